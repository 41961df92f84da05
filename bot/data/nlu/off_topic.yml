version: "3.1"

nlu:
- intent: out_of_scope
  examples: |
    - what's the weather
    - tell me a joke
    - book a flight to Rome
    - who won the match
    - write me a poem
    - what is 12 times 7
    - capital of France
    - order a pizza
    - why is the sky blue
    - asdfgh
    - write python code to sort a list
    - play some music
