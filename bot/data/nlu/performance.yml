version: "3.1"

nlu:
- intent: performance
  examples: |
    - how accurate is the model
    - what's the AUC
    - sensitivity and specificity
    - how often is it wrong
    - where does it make mistakes
    - accuracy for people over 50
    - false positive rate
    - how good is the model
    - confusion matrix
    - how many cases does it miss
    - is the model reliable
    - precision and recall
