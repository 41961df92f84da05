version: "3.1"

nlu:
- intent: cohort
  examples: |
    - how many people are in the data
    - average glucose
    - how many are over 50
    - what share had diabetes
    - mean bmi of diabetics
    - and for them?
    - distribution of age
    - diabetes rate for bmi above 30
    - how many smokers
    - what about those under 30
    - standard deviation of insulin
    - describe people with glucose between 100 and 140

- intent: cohort_prediction
  examples: |
    - what does the model predict for people over 50
    - predictions for bmi above 35
    - how many are predicted diabetic
    - what would it say for those people
    - average predicted risk for smokers
    - show predictions for the whole data set
    - what share does the model flag
    - predicted risk for women under 30
    - how does it classify older patients
    - what does it predict for them
    - model output for glucose over 140
    - what fraction get labelled high risk

- intent: compare
  examples: |
    - how do I compare
    - is my BMI high
    - is my glucose normal
    - where do I stand
    - am I above average
    - what percentile am I
    - compare me to the others
    - is that high
    - how does my age compare with the rest
    - am I typical
    - is my risk higher than most
    - how do I compare to women my age
