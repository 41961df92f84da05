version: "3.1"

nlu:
- intent: inform
  examples: |
    - 148
    - glucose 148
    - my bmi is 31.2
    - I'm 45
    - glucose 168, BMI 34.1, age 51
    - sorry it's 140
    - I'm a man
    - hba1c 7.2%
    - 130/85
    - 5 foot 4 and 180 lbs
    - smoker
    - 52F G3 BMI 33 BP 140/90
    - my blood sugar was 9.1 mmol/L
    - never been pregnant
    - about thirty
    - I am 52 years old and weigh 80 kg
