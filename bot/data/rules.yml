version: "3.1"

# Any other message gets `action_answer`: see `config.yml`.
rules:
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
