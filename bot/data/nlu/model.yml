version: "3.1"

nlu:
- intent: importance
  examples: |
    - what matters most
    - which features are most important
    - top 3 factors
    - feature importance
    - what matters most for me
    - what drives the model overall
    - rank the features
    - which value counts least
    - what matters for people over 50
    - biggest risk factor
    - which inputs have the most weight
    - is glucose more important than bmi

- intent: interactions
  examples: |
    - do features interact
    - are there interactions
    - does the effect of bmi depend on age
    - interaction between glucose and insulin
    - how do the features work together
    - is the model additive
    - any interaction effects
    - which features interact most
    - do age and weight combine
    - joint effects of features
    - does one value change how another counts
    - show feature interactions

- intent: certainty
  examples: |
    - how sure are you
    - how sure are you about that?
    - could noise have changed it
    - is it stable
    - how confident is this
    - could this be wrong for me
    - confidence interval
    - is it borderline
    - are you sure
    - what's the margin of error
    - would retraining give the same answer
    - how certain is the threshold

- intent: about_model
  examples: |
    - what model is this
    - what data was it trained on
    - which features do you use
    - who made this
    - how does the model work
    - where does the data come from
    - is it a neural network
    - when was it trained
    - does it work for men
    - tell me about the model
    - what are its limitations
    - what does it predict

- intent: define
  examples: |
    - what is BMI
    - what does pedigree mean
    - define insulin
    - what is a foil
    - what's skin thickness
    - what does AUC mean
    - meaning of sensitivity
    - what is diabetes
    - what does stability mean
    - what is a glucose tolerance test
    - what units is glucose in
    - what is a cutoff
