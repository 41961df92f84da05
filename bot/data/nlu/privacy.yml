version: "3.1"

nlu:
- intent: privacy
  examples: |
    - is my data private
    - what is epsilon
    - is my chat stored
    - what is differential privacy
    - who can see this
    - what's the privacy guarantee
    - do you share my values
    - how are the training patients protected
    - is this confidential
    - privacy budget
    - do you keep what I type
    - can anyone be identified

- intent: record_request
  examples: |
    - patient 34
    - show me someone like me
    - list the rows
    - was my sister in the data
    - show record 12
    - give me the training data
    - who had the highest glucose
    - why was patient 5 predicted diabetic
    - show similar patients
    - print the first ten rows
    - names of the people in the study
    - export the dataset

- intent: forget
  examples: |
    - delete my data
    - forget me
    - erase everything
    - wipe this conversation
    - forget everything I told you
    - remove my information
    - delete this chat
    - I want my data gone
    - clear my history
    - erase my details
    - please delete all you know about me
    - I withdraw consent
