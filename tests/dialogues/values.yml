- name: the form, one value at a time
  turns:
    - {press: Check my risk, kinds: [ask_value, ask_value], has: [pregnant]}
    - {say: none, kinds: [values, ask_value], values: {Pregnancies: 0}}
    - {say: 168, kinds: [values, ask_value], has: [168 mg/dL]}
    - {say: 130/85, kinds: [values, ask_value], has: [85 mmHg]}
    - {say: "I don't know", kinds: [values, ask_value], has: [skin fold as not known]}
    - {say: no idea, kinds: [values, ask_value]}
    - {say: "thirty four point one", kinds: [values, ask_value]}
    - {say: "no", kinds: [values, ask_value], has: [how old]}
    - say: 51
      kinds: [values, prediction]
      has: [used the average, would tell the most]
      values: {Pregnancies: 0, Glucose: 168, BloodPressure: 85, BMI: 34.1, Age: 51}

- name: a question in the middle of the form
  turns:
    - {say: 2 pregnancies, kinds: [values, ask_value], data: {ask_value.feature: Age}}
    - {say: "I'd rather skip that", kinds: [values, ask_value], data: {ask_value.feature: Glucose}}
    - {say: "what is a glucose tolerance test?", kinds: [define], has: [sweet drink]}
    - {say: "is my data private?", kinds: [privacy], has: [60 minutes]}
    - {say: 150, kinds: [values, ask_value], values: {Pregnancies: 2, Glucose: 150}}

- name: the result comes with the third value, and the form does not press for more
  turns:
    - {say: "glucose 168, BMI 34.1, age 51", kinds: [values, prediction]}
    - {say: "why?", kinds: [contrast]}
    - {say: "how sure are you?", kinds: [certainty]}
    - {say: "what matters most?", kinds: [importance]}
    - {say: "how do I compare?", kinds: [cohort]}
    - {say: bp 120/80, kinds: [values, prediction]}

- name: no class on too few values
  turns:
    - {say: "I'm 51", kinds: [values, ask_value]}
    - {say: "what's my risk?", kinds: [ask_value, ask_value], has: [too few, 2-hour blood sugar would tell the most], lacks: [points to]}
    - {say: "I don't know any of the rest", kinds: [values, ask_value], lacks: [points to], offers: [Try an example]}

- name: decimal commas, number words and typos
  turns:
    - {say: "glucos one sixty eight, bmi 34,1 and im fifty one", kinds: [values, prediction], values: {Glucose: 168, BMI: 34.1, Age: 51}}

- name: a correction in mid-sentence
  turns:
    - {say: "my sugar is 150, sorry, 160", kinds: [values, ask_value], values: {Glucose: 160}}

- name: pasted lab lines
  audience: clinician
  turns:
    - say: "Glucose, 2 hr: 182 mg/dL (70-139) H\nInsulin 2h 95 uIU/mL [16-166]\nCholesterol 220 mg/dL (ref <200)"
      kinds: [values, ask_value]
      has: ["Not used by the model: cholesterol"]
      values: {Glucose: 182, Insulin: 95}

- name: clinical shorthand
  audience: clinician
  turns:
    - say: 45F G3P2 BMI 31.2 BP 130/85 2h OGTT 9.3 mmol/L ins 600 pmol/L
      kinds: [values, prediction]
      values: {Age: 45, Pregnancies: 3, BMI: 31.2, BloodPressure: 85, Glucose: 167.5, Insulin: 100}

- name: their own units come back
  turns:
    - {say: "blood sugar 9,3 mmol/L, BMI 34, age 51", kinds: [values, prediction], has: [9.3 mmol/L (168 mg/dL)]}
    - {say: "why?", kinds: [contrast], has: ["2-hour blood sugar, 9.3 mmol/L"]}

- name: a unit is asked for, not guessed
  turns:
    - {say: sugar 9.3, kinds: [clarify], has: [did you mean 9.3 mmol/L], values: {}}
    - {say: "yes", kinds: [values, ask_value], values: {Glucose: 167.5}}

- name: feet and stone
  turns:
    - {say: "I'm 5'6\" and weigh 12 stone 4", kinds: [values, ask_value], has: [5 ft 6 in], values: {BMI: 27.8}}

- name: a weight, then the height
  turns:
    - {say: I weigh 180 lbs, kinds: [values, ask_value], has: [height], values: {}}
    - {say: 5 4, kinds: [values, ask_value], values: {BMI: 30.9}}

- name: an impossible value
  turns:
    - {say: age 250, kinds: [clarify], has: [does not seem possible], values: {}}
    - {say: 25, kinds: [values, ask_value], values: {Age: 25}}

- name: other quantities are not stored
  audience: clinician
  turns:
    - {say: fasting glucose 105, kinds: [clarify], has: [fasting], values: {}}
    - {say: HbA1c 5.6%, kinds: [clarify], has: [HbA1c], values: {}}
    - {say: insulin 20 units, kinds: [clarify], has: [dose], values: {}}
    - {say: blood pressure 140, kinds: [clarify], has: [lower blood pressure number], values: {}}

- name: a value outside the model's range
  turns:
    - {say: BMI 58, kinds: [values, ask_value], has: [outside the model's range, counts as 50], values: {BMI: 58}}

- name: a man
  turns:
    - {say: "I'm a 52 year old man, BMI 31, glucose 150", kinds: [values, prediction], has: [women only]}
    - {say: skip the rest, kinds: [values, prediction], has: [women only]}

- name: someone under 21
  audience: clinician
  turns:
    - {say: "age 17", kinds: [values, ask_value], has: [outside the training population]}

- name: showing and removing values
  person: higher
  turns:
    - {say: "what values do you have for me?", kinds: [values], has: ["Age: 44 years"], keeps: true}
    - {say: remove my insulin, kinds: [values, prediction], has: [do not know your 2-hour insulin level]}

- name: an example does not replace real values
  person: lower
  turns:
    - {say: try an example, kinds: [values, prediction], has: [made-up person]}
    - {say: back to me, kinds: [values, prediction], has: [92 mg/dL], lacks: [made up]}

- name: the next patient, with her values
  audience: clinician
  person: higher
  turns:
    - {say: "Next patient. Glucose 110, age 30", kinds: [values, values, ask_value], values: {Glucose: 110, Age: 30}}

- name: a correction is not an answer to the open question
  turns:
    - {say: im 52, kinds: [values, ask_value]}
    - {say: sorry 54 not 52, kinds: [values, ask_value], values: {Age: 54}}
    - {say: "2 boys and a girl", kinds: [clarify], keeps: true}

- name: a relative's value does not replace the person's
  person: higher
  turns:
    - {say: "my sister's glucose is 190", kinds: [values, values, ask_value], values: {Glucose: 190}}
    - {press: Back to me, kinds: [values, prediction], has: [172 mg/dL]}

- name: two patients are not mixed
  audience: clinician
  turns:
    - {say: "62F BMI 31 2hPG 180 FPG 112 BP 150/95", kinds: [values, prediction]}
    - {say: "pt B 44F glu 99", kinds: [values, values, ask_value], values: {Age: 44, Glucose: 99}}
    - {say: "next pt 40F BMI 24", kinds: [values, values, ask_value], values: {Age: 40, BMI: 24}}

- name: leaving a feature aside does not remove it
  person: higher
  turns:
    - {say: "leave out my glucose for now. why is it high risk?", kinds: [contrast], keeps: true, data: {contrast.held: [Glucose]}}

- name: words that are not understood never replace a value unasked
  person: higher
  turns:
    - {say: i weighed 60kg at my wedding, kinds: [smalltalk], has: [not stored], keeps: true}
    - {say: "BMI 24 as per the gym gadget thing", kinds: [clarify], keeps: true}
    - {say: update, kinds: [values, prediction], data: {values.values.BMI: 24}}

- name: a man is not asked about pregnancies, and the caution can be taken back
  turns:
    - {say: "I'm a 58 year old bloke", kinds: [values, ask_value], has: [women only], lacks: [pregnant]}
    - {say: "I'm a woman", kinds: [values, ask_value]}
    - {say: "glucose 150, bmi 30, that's all", kinds: [values, prediction], lacks: [for a man]}

- name: a relative's illness is no value
  turns:
    - {say: "I'm 40", kinds: [values, ask_value]}
    - {say: my dad has diabetes, kinds: [about_model], has: [family history], keeps: true}
    - {say: never been pregnant, kinds: [values, ask_value], values: {Age: 40, Pregnancies: 0}}

- name: the next patient in shorthand
  audience: clinician
  person: higher
  turns:
    - say: "another one: 19F bmi 41 ogtt 130"
      kinds: [values, values, prediction]
      values: {Age: 19, BMI: 41, Glucose: 130}

- name: a date of birth is asked about, and a unit is explained
  turns:
    - {say: my dob is 12/03/1979, kinds: [clarify], has: [the age itself], values: {}}
    - {say: "what does mg/dL mean?", kinds: [define], has: [1 mmol/L is about 18 mg/dL]}

- name: an earlier patient is no training record
  person: higher
  turns:
    - {say: go back to the previous patient, kinds: [clarify], has: [Nobody else], keeps: true}

- name: values go to whoever is turned to first
  audience: clinician
  turns:
    - {say: "age 32, BMI 30, glucose 150", kinds: [values, prediction]}
    - {say: "Next patient: age 22, BMI 21, glucose 99", kinds: [values, values, prediction]}
    - say: back to the first one. Her glucose is 130
      kinds: [values, values, prediction]
      values: {Age: 32, BMI: 30, Glucose: 130}
    - {say: show patient 2, kinds: [values], values: {Age: 22, BMI: 21, Glucose: 99}}

- name: a value that turns out to be another quantity is taken out after a yes
  person: higher
  turns:
    - {say: "that sugar was fasting, does it matter?", kinds: [about_model, clarify], has: [different thing], keeps: true}
    - {say: "yes", kinds: [values, prediction], data: {values.unknown: [Glucose]}}

- name: a remark before a what-if does not make it real
  person: higher
  turns:
    - {say: "19 is unrealistic. what about BMI 28 and glucose 135", kinds: [what_if], keeps: true}

- name: the number after a no is the old one if it is held
  person: higher
  turns:
    - {say: "sorry, my age is 54 no 44", kinds: [values, prediction], data: {values.values.Age: 54}}

- name: a category in other words is asked about
  release: sleep
  turns:
    - {say: "age 52, neck 44 cm, sleepiness 15, snores like a train", kinds: [values, prediction, clarify], has: [nightly]}
    - {say: every night, kinds: [values, prediction], has: ["Snoring: nightly"]}

- name: a yes counts before another question
  person: higher
  turns:
    - {say: "glucose 9.1", kinds: [clarify]}
    - {say: "yes. what matters most?", kinds: [values, prediction, importance], data: {values.values.Glucose: [163, 165]}}

- name: a shrug may come before a yes
  person: higher
  turns:
    - {say: "glucose 8", kinds: [clarify]}
    - {say: "I suppose yes", kinds: [values, prediction], data: {values.values.Glucose: [143, 145]}}

- name: a value may be the same as another person's
  person: higher
  turns:
    - {say: "my sister is 30 and her glucose is 95", kinds: [values, values, ask_value], has: [BMI]}
    - {say: "same as mine", kinds: [values, prediction], values: {Age: 30, Glucose: 95, BMI: 34.5}}

- name: a newcomer's values are not taken for a follow-up, and an age leads back
  audience: clinician
  person: higher
  turns:
    - {say: "now her sister, 52, same BMI, glucose 101", kinds: [values, values, ask_value], values: {Age: 52, Glucose: 101}}
    - {say: "back to the 44yo", kinds: [values, prediction], means: {person: 1}}
