version: "3.1"

session_config:
  session_expiration_time: 0  # the gateway decides when a conversation ends
  carry_over_slots_to_new_session: true

intents:
  - about_model
  - affirm
  - ask_about_feature
  - ask_more
  - ask_other_reason
  - ask_prediction
  - ask_why
  - audience_clinician
  - audience_patient
  - bot_identity
  - certainty
  - cohort
  - cohort_prediction
  - compare
  - define
  - deny
  - dont_know
  - example
  - forget
  - goodbye
  - greet
  - help
  - how_to_change
  - how_to_keep
  - importance
  - inform
  - interactions
  - medical_advice
  - next_person
  - nlu_fallback
  - open
  - out_of_scope
  - performance
  - privacy
  - record_request
  - remove_value
  - repeat
  - reset_what_if
  - self_harm
  - show_values
  - skip_rest
  - summary
  - thanks
  - urgent
  - what_if
  - worried

slots:
  # Everything that a conversation remembers, so that one bot serves every schema.
  dialogue:
    type: any
    influence_conversation: false
    mappings:
      - type: custom
  values_complete:
    type: any
    influence_conversation: false
    mappings:
      - type: custom

forms:
  values_form:
    required_slots:
      - values_complete

actions:
  - action_about_feature
  - action_about_model
  - action_alert
  - action_ask_values_complete
  - action_ask_whose_values
  - action_certainty
  - action_clarify
  - action_cohort
  - action_cohort_prediction
  - action_compare
  - action_contrast
  - action_define
  - action_forget
  - action_group_importance
  - action_group_what_if
  - action_help
  - action_how_to_change
  - action_how_to_keep
  - action_importance
  - action_interactions
  - action_next_person
  - action_other_reason
  - action_out_of_scope
  - action_performance
  - action_predict
  - action_privacy
  - action_refer
  - action_refuse_record
  - action_repeat
  - action_set_audience
  - action_show_values
  - action_skip_rest
  - action_skip_value
  - action_small_talk
  - action_store_values
  - action_summarise
  - action_tell_more
  - action_try_example
  - action_urgent
  - action_what_if
  - action_yes_or_no
  - validate_values_form
