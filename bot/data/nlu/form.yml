version: "3.1"

nlu:
- intent: dont_know
  examples: |
    - I don't know
    - skip
    - no idea
    - not sure
    - skip this one
    - never had that measured
    - pass
    - dunno
    - can't remember
    - unknown
    - n/a
    - I don't have that

- intent: skip_rest
  examples: |
    - that's all I have
    - skip the rest
    - I don't know any of the others
    - nothing else
    - that's everything
    - just use what you have
    - no more values
    - stop asking questions
    - go with what I gave you
    - skip all
    - that's all I know
    - I don't have the rest

- intent: show_values
  examples: |
    - show my values
    - what did I enter
    - what values do you have for me
    - what did I say my bmi was
    - list my numbers
    - read back my values
    - what do you have so far
    - which values are missing
    - show me my inputs
    - what's my glucose again
    - my values
    - what have I told you

- intent: remove_value
  examples: |
    - drop my insulin
    - I don't actually know my BMI
    - remove the glucose
    - forget my age
    - ignore the blood pressure I gave
    - take out skin thickness
    - delete the insulin value
    - clear bmi
    - mark insulin as unknown
    - scratch the cholesterol
    - that bmi was a guess, leave it out
    - unset income

- intent: example
  examples: |
    - try an example
    - show me an example
    - use sample values
    - demo
    - give me a demo
    - example please
    - can I try it with made up numbers
    - load the example
    - use an example patient
    - fill in some dummy data
    - example
    - run a test case

- intent: next_person
  examples: |
    - next patient
    - start over
    - new patient
    - reset
    - start again
    - another person
    - let's do my sister now
    - clear the values and restart
    - begin again
    - I want to check someone else
    - restart
    - next one

- intent: ask_prediction
  examples: |
    - let's start
    - check my risk
    - what's the result
    - what is my risk
    - predict
    - what does the model say
    - am I high risk
    - give me my prediction
    - what are my chances
    - run the model
    - result please
    - how likely am I to get diabetes
