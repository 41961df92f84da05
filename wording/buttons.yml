# A button sends ordinary words. `clinician` or `patient` replaces `text` for that audience.
buttons:
  begin: {text: Check my risk, clinician: Enter a patient's values and predict}
  example: {text: Try an example}
  prediction: {text: "What is my result?", clinician: "What is the prediction?"}
  why: {text: "Why this result?"}
  contrast: {text: "Why {fact} instead of {foil}?"}
  other_reason: {text: "Any other reason?"}
  more: {text: Tell me more}
  about_feature: {text: "Does {name} matter?"}
  what_if: {text: "What if {changes}?"}
  a_what_if: {text: "What if a value were different?"}
  real_values: {text: Back to my real values, clinician: Back to the real values}
  how_to_change: {text: "What would have to change?"}
  how_to_keep: {text: "How much room do I have?", clinician: "How much room is there?"}
  importance: {text: "What matters most?"}
  interactions: {text: "Do the features interact?"}
  certainty: {text: "How sure are you?"}
  performance: {text: "How accurate is the model?"}
  weak_spots: {text: "Where does the model make mistakes?"}
  compare: {text: "How do I compare?", clinician: "How does this patient compare?"}
  cohort: {text: "How common is each outcome in the data?"}
  cohort_prediction: {text: "What does the model predict for them?"}
  group_importance: {text: "What matters most for them?"}
  group_performance: {text: "How accurate is it for them?"}
  define: {text: "What does {name} mean?"}
  a_term: {text: Define a term}
  about_model: {text: Tell me about the model}
  privacy: {text: "How is privacy protected?"}
  update: {text: Update the real values}
  as_what_if: {text: Try it as a what-if}
  other_person: {text: It is another person}
  advice: {text: I want medical advice}
  summary: {text: Give me a summary}
  other_audience: {text: Use clinician wording, clinician: Use patient wording}
  patient_wording: {text: Use patient wording}
  clinician_wording: {text: Use clinician wording}
  my_values: {text: Show my values, clinician: Show the values}
  give_values: {text: Here are my values}
  remove: {text: "Remove {name}"}
  dont_know: {text: I don't know, clinician: Unknown}
  skip_rest: {text: Skip the rest}
  next_person: {text: Start over, clinician: Next patient}
  forget: {text: Forget me, clinician: Delete this conversation}
  forget_yes: {text: "Yes, delete it"}
  forget_no: {text: "No, keep it"}
  "yes": {text: "Yes"}
  "no": {text: "No"}
  help: {text: "What can I ask?"}

# The button that offers each intent, when it is not clear what was meant.
meanings:
  inform: give_values
  dont_know: dont_know
  skip_rest: skip_rest
  show_values: my_values
  example: example
  next_person: next_person
  ask_prediction: prediction
  ask_why: why
  ask_other_reason: other_reason
  ask_more: more
  ask_about_feature: importance
  what_if: a_what_if
  reset_what_if: real_values
  how_to_change: how_to_change
  how_to_keep: how_to_keep
  importance: importance
  interactions: interactions
  certainty: certainty
  performance: performance
  cohort: cohort
  cohort_prediction: cohort_prediction
  compare: compare
  define: a_term
  about_model: about_model
  privacy: privacy
  medical_advice: advice
  audience_patient: patient_wording
  audience_clinician: clinician_wording
  summary: summary
  forget: forget
