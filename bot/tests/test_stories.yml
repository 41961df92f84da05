# For `rasa test`. It runs no custom action, so these check the NLU and the rules, one question each.
version: "3.1"

stories:
  - story: inform
    steps: [{user: "my glucose is 168 and my BMI is 34", intent: inform}, {action: action_store_values}]
  - story: dont_know
    steps: [{user: "I don't know", intent: dont_know}, {action: action_skip_value}]
  - story: skip_rest
    steps: [{user: "that's all I have", intent: skip_rest}, {action: action_skip_rest}]
  - story: show_values
    steps: [{user: "show my values", intent: show_values}, {action: action_show_values}]
  - story: remove_value
    steps: [{user: "remove my insulin", intent: remove_value}, {action: action_skip_value}]
  - story: example
    steps: [{user: "try an example", intent: example}, {action: action_try_example}]
  - story: next_person
    steps: [{user: "next patient", intent: next_person}, {action: action_next_person}]
  - story: ask_prediction
    steps: [{user: "what is my result?", intent: ask_prediction}, {action: action_predict}]
  - story: ask_why
    steps: [{user: "why diabetes instead of no diabetes?", intent: ask_why}, {action: action_contrast}]
  - story: ask_other_reason
    steps: [{user: "any other reason?", intent: ask_other_reason}, {action: action_other_reason}]
  - story: ask_more
    steps: [{user: "tell me more", intent: ask_more}, {action: action_tell_more}]
  - story: ask_about_feature
    steps: [{user: "what about BMI?", intent: ask_about_feature}, {action: action_about_feature}]
  - story: what_if
    steps: [{user: "what if my glucose were 120?", intent: what_if}, {action: action_what_if}]
  - story: reset_what_if
    steps: [{user: "back to my real values", intent: reset_what_if}, {action: action_predict}]
  - story: how_to_change
    steps: [{user: "what would have to change?", intent: how_to_change}, {action: action_how_to_change}]
  - story: how_to_keep
    steps: [{user: "how much room do I have?", intent: how_to_keep}, {action: action_how_to_keep}]
  - story: importance
    steps: [{user: "what matters most?", intent: importance}, {action: action_importance}]
  - story: interactions
    steps: [{user: "do the features interact?", intent: interactions}, {action: action_interactions}]
  - story: certainty
    steps: [{user: "how sure are you?", intent: certainty}, {action: action_certainty}]
  - story: performance
    steps: [{user: "how accurate is the model?", intent: performance}, {action: action_performance}]
  - story: cohort
    steps: [{user: "how many people are over 50?", intent: cohort}, {action: action_cohort}]
  - story: cohort_prediction
    steps: [{user: "what does the model predict for them?", intent: cohort_prediction}, {action: action_cohort_prediction}]
  - story: compare
    steps: [{user: "how do I compare?", intent: compare}, {action: action_compare}]
  - story: define
    steps: [{user: "what does BMI mean?", intent: define}, {action: action_define}]
  - story: about_model
    steps: [{user: "tell me about the model", intent: about_model}, {action: action_about_model}]
  - story: privacy
    steps: [{user: "how is privacy protected?", intent: privacy}, {action: action_privacy}]
  - story: record_request
    steps: [{user: "show me patient 34", intent: record_request}, {action: action_refuse_record}]
  - story: medical_advice
    steps: [{user: "should I take metformin?", intent: medical_advice}, {action: action_refer}]
  - story: urgent
    steps: [{user: "I have crushing chest pain", intent: urgent}, {action: action_urgent}]
  - story: self_harm
    steps: [{user: "I want to end my life", intent: self_harm}, {action: action_urgent}]
  - story: audience_patient
    steps: [{user: "say that for my patient", intent: audience_patient}, {action: action_set_audience}]
  - story: audience_clinician
    steps: [{user: "use clinician wording", intent: audience_clinician}, {action: action_set_audience}]
  - story: summary
    steps: [{user: "give me a summary", intent: summary}, {action: action_summarise}]
  - story: forget
    steps: [{user: "forget me", intent: forget}, {action: action_forget}]
  - story: affirm
    steps: [{user: "yes", intent: affirm}, {action: action_yes_or_no}]
  - story: deny
    steps: [{user: "no", intent: deny}, {action: action_yes_or_no}]
  - story: repeat
    steps: [{user: "can you repeat that?", intent: repeat}, {action: action_repeat}]
  - story: help
    steps: [{user: "what can I ask?", intent: help}, {action: action_help}]
  - story: greet
    steps: [{user: "hello", intent: greet}, {action: action_small_talk}]
  - story: out_of_scope
    steps: [{user: "what is the weather in Paris?", intent: out_of_scope}, {action: action_out_of_scope}]

  - story: a question interrupts the form
    steps:
      - action: values_form
      - active_loop: values_form
      - user: why diabetes instead of no diabetes?
        intent: ask_why
      - action: action_contrast
      - action: values_form
