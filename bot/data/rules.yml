version: "3.1"

# Each action ends by naming what follows it: another action, the form, or the user.
rules:
  - rule: about_model
    steps: [{intent: about_model}, {action: action_about_model}]
  - rule: affirm
    steps: [{intent: affirm}, {action: action_yes_or_no}]
  - rule: ask_about_feature
    steps: [{intent: ask_about_feature}, {action: action_about_feature}]
  - rule: ask_more
    steps: [{intent: ask_more}, {action: action_tell_more}]
  - rule: ask_other_reason
    steps: [{intent: ask_other_reason}, {action: action_other_reason}]
  - rule: ask_prediction
    steps: [{intent: ask_prediction}, {action: action_predict}]
  - rule: ask_why
    steps: [{intent: ask_why}, {action: action_contrast}]
  - rule: audience_clinician
    steps: [{intent: audience_clinician}, {action: action_set_audience}]
  - rule: audience_patient
    steps: [{intent: audience_patient}, {action: action_set_audience}]
  - rule: bot_identity
    steps: [{intent: bot_identity}, {action: action_small_talk}]
  - rule: certainty
    steps: [{intent: certainty}, {action: action_certainty}]
  - rule: cohort
    steps: [{intent: cohort}, {action: action_cohort}]
  - rule: cohort_prediction
    steps: [{intent: cohort_prediction}, {action: action_cohort_prediction}]
  - rule: compare
    steps: [{intent: compare}, {action: action_compare}]
  - rule: define
    steps: [{intent: define}, {action: action_define}]
  - rule: deny
    steps: [{intent: deny}, {action: action_yes_or_no}]
  - rule: dont_know
    steps: [{intent: dont_know}, {action: action_skip_value}]
  - rule: example
    steps: [{intent: example}, {action: action_try_example}]
  - rule: forget
    steps: [{intent: forget}, {action: action_forget}]
  - rule: goodbye
    steps: [{intent: goodbye}, {action: action_small_talk}]
  - rule: greet
    steps: [{intent: greet}, {action: action_small_talk}]
  - rule: help
    steps: [{intent: help}, {action: action_help}]
  - rule: how_to_change
    steps: [{intent: how_to_change}, {action: action_how_to_change}]
  - rule: how_to_keep
    steps: [{intent: how_to_keep}, {action: action_how_to_keep}]
  - rule: importance
    steps: [{intent: importance}, {action: action_importance}]
  - rule: inform
    steps: [{intent: inform}, {action: action_store_values}]
  - rule: interactions
    steps: [{intent: interactions}, {action: action_interactions}]
  - rule: medical_advice
    steps: [{intent: medical_advice}, {action: action_refer}]
  - rule: next_person
    steps: [{intent: next_person}, {action: action_next_person}]
  - rule: nlu_fallback
    steps: [{intent: nlu_fallback}, {action: action_clarify}]
  - rule: open
    steps: [{intent: open}, {action: action_help}]
  - rule: out_of_scope
    steps: [{intent: out_of_scope}, {action: action_out_of_scope}]
  - rule: performance
    steps: [{intent: performance}, {action: action_performance}]
  - rule: privacy
    steps: [{intent: privacy}, {action: action_privacy}]
  - rule: record_request
    steps: [{intent: record_request}, {action: action_refuse_record}]
  - rule: remove_value
    steps: [{intent: remove_value}, {action: action_skip_value}]
  - rule: repeat
    steps: [{intent: repeat}, {action: action_repeat}]
  - rule: reset_what_if
    steps: [{intent: reset_what_if}, {action: action_predict}]
  - rule: self_harm
    steps: [{intent: self_harm}, {action: action_urgent}]
  - rule: show_values
    steps: [{intent: show_values}, {action: action_show_values}]
  - rule: skip_rest
    steps: [{intent: skip_rest}, {action: action_skip_rest}]
  - rule: summary
    steps: [{intent: summary}, {action: action_summarise}]
  - rule: thanks
    steps: [{intent: thanks}, {action: action_small_talk}]
  - rule: urgent
    steps: [{intent: urgent}, {action: action_urgent}]
  - rule: what_if
    steps: [{intent: what_if}, {action: action_what_if}]
  - rule: worried
    steps: [{intent: worried}, {action: action_small_talk}]

  - rule: the form asks for values
    steps:
      - action: values_form
      - active_loop: values_form

  - rule: the form is done
    condition:
      - active_loop: values_form
    steps:
      - action: values_form
      - active_loop: null
      - slot_was_set:
          - requested_slot: null
