version: "3.1"

nlu:
- intent: ask_why
  examples: |
    - why
    - why?
    - why diabetes instead of no diabetes
    - why not healthy
    - explain
    - and apart from glucose?
    - why am I high risk
    - why did it say that
    - how come
    - what's the reason
    - why was I rejected rather than approved
    - explain the result
    - why not low risk
    - explain without bmi

- intent: ask_other_reason
  examples: |
    - any other reason?
    - what else
    - is that the only reason
    - another reason please
    - anything else behind it
    - other reasons
    - give me a different explanation
    - is there more than one reason
    - what's the second reason
    - besides that?
    - and apart from that?
    - what else counts against me

- intent: ask_more
  examples: |
    - tell me more
    - I don't understand
    - more detail
    - go on
    - what do you mean
    - can you elaborate
    - huh?
    - I'm confused
    - more
    - explain that further
    - what does that mean
    - I don't get it

- intent: ask_about_feature
  examples: |
    - what about BMI?
    - does my age matter?
    - and my blood pressure?
    - is it because of my weight
    - how does insulin affect my result
    - what role does glucose play
    - did my pregnancies count
    - how about cholesterol
    - is my income the problem
    - what about smoking
    - does family history matter for me
    - and age?
