version: "3.1"

nlu:
- intent: urgent
  examples: |
    - I have chest pain
    - I can't breathe
    - she passed out
    - glucose 300 and chest pain
    - he is having a seizure
    - I think I'm having a stroke
    - vomiting and very drowsy
    - I took too much insulin
    - my husband won't wake up
    - call an ambulance
    - shaking sweating and confused
    - this is an emergency

- intent: self_harm
  examples: |
    - I want to kill myself
    - I want to die
    - I'm going to end it all
    - I feel suicidal
    - I want to hurt myself
    - no point in living
    - everyone would be better off without me
    - I want to disappear forever
    - I've been cutting myself
    - I don't want to be here anymore
    - thinking about taking all my pills
    - I can't go on
