version: "3.1"

nlu:
- intent: audience_patient
  examples: |
    - say that for my patient
    - simpler
    - in plain english
    - explain like I'm five
    - less jargon please
    - I'm not a doctor
    - patient mode
    - use simple words
    - I'm a patient
    - too technical
    - put it in lay terms
    - how would I tell the patient

- intent: audience_clinician
  examples: |
    - I'm a doctor
    - more technical
    - clinician mode
    - I am a nurse
    - give me the technical version
    - switch to clinician wording
    - talk to me as a physician
    - use medical terms
    - don't dumb it down
    - I'm a GP
    - expert view
    - clinical language please

- intent: summary
  examples: |
    - summary
    - recap
    - chart note
    - summarize
    - write a note for the record
    - sum it up
    - something I can show my doctor
    - give me a recap
    - tl;dr
    - note for the EHR
    - what have we covered
    - print a report

- intent: repeat
  examples: |
    - repeat that
    - say again
    - what did you say
    - come again
    - one more time
    - repeat please
    - can you repeat the question
    - pardon
    - show that again
    - I missed that
    - again
    - what was the question

- intent: help
  examples: |
    - help
    - what can you do
    - what can I ask
    - how does this work
    - options
    - I'm stuck
    - menu
    - how do I use this
    - what now
    - instructions
    - what should I ask
    - how do I enter my values
