version: "3.1"

session_config:
  session_expiration_time: 0  # the gateway decides when a conversation ends
  carry_over_slots_to_new_session: true

intents:
  - about_model
  - adopt
  - affirm
  - am_i_safe
  - ask_about_feature
  - ask_more
  - ask_other_reason
  - ask_prediction
  - ask_why
  - asked
  - assess
  - audience_clinician
  - audience_patient
  - background
  - bot_identity
  - cannot_do
  - causation
  - certainty
  - changeable
  - cohort
  - cohort_describe
  - cohort_prediction
  - compare
  - compare_before
  - compare_people
  - define
  - deny
  - diagnosis
  - disbelief
  - doctor_questions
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
  - leave_out
  - list_people
  - medical_advice
  - model_cutoff
  - model_data
  - model_inputs
  - model_limits
  - model_outcome
  - model_unused
  - next_person
  - next_steps
  - note_line
  - odds_ratio
  - open
  - out_of_scope
  - performance
  - privacy
  - privacy_cost
  - privacy_membership
  - privacy_strength
  - record_request
  - remove_value
  - repeat
  - reset_what_if
  - retention
  - self_harm
  - shape
  - shorter
  - show_values
  - simpler
  - skip_rest
  - summary
  - switch_person
  - thanks
  - tolerance
  - turning_point
  - undo
  - urgent
  - value_in_passing
  - weak_spots
  - what_if
  - which_change
  - worried
  - worth_measuring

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
  - action_answer
  - action_ask_values_complete
  - validate_values_form
