version: "3.1"

nlu:
- intent: what_if
  examples: |
    - what if my glucose was 120
    - and if it were 120?
    - and 5 kg less too
    - suppose my BMI was 27
    - BMI 27 instead?
    - pretend I'm 30
    - say glucose is 110
    - what if I lost 10 pounds
    - what if my BMI was 27 and glucose 120
    - if glucose dropped by 10% what would happen
    - what if everyone over 50 lowered bmi by 3
    - what if I quit smoking

- intent: reset_what_if
  examples: |
    - back to my real values
    - undo that
    - go back to my actual numbers
    - reset the what if
    - forget that scenario
    - stop pretending
    - use my real numbers again
    - back to the original
    - undo the change
    - cancel the what-if
    - revert
    - back to reality
