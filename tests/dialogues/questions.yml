# Every sort of question, on two schemas.
- name: two people and two states, for a patient
  person: higher
  turns:
    - {say: "sorry, glucose is 150", kinds: [values, prediction]}
    - {say: "did that correction matter?", kinds: [comparison], data: {comparison.parts.0.feature: Glucose}}
    - {say: "my sister is 40, her glucose is 100 and her BMI is 25", kinds: [values, values, prediction]}
    - {say: "why is she lower than me?", kinds: [comparison], means: {person: 2, other: 1}}
    - {say: "why this result?", kinds: [contrast], means: {person: 2}}
    - {say: "make it simpler", kinds: [prediction], means: {person: 2, level: simpler}}
    - {say: shorter, kinds: [prediction], means: {level: shorter}}
    - {say: a line for the notes, kinds: [summary], means: {person: 2, one_line: true}}

- name: scenarios, turning points and parts, for a patient
  person: higher
  turns:
    - {say: "glucose at 100, 140 and 180?", kinds: [comparison, what_if, what_if, what_if], keeps: true}
    - {say: "which helps more, glucose 120 or BMI 27?", kinds: [comparison, what_if, what_if]}
    - {say: "both?", kinds: [what_if], data: {what_if.supposed: {Glucose: 120, BMI: 27}}}
    - {say: "which change did most?", kinds: [comparison, what_if, what_if]}
    - {say: "what is the turning point for glucose in mmol/L?", kinds: [how_to_keep], has: [mmol/L], means: {only: [Glucose]}}
    - {say: "what would have to change without touching glucose?", kinds: [how_to_change], means: {hold: [Glucose]}}
    - {say: "what can I not change?", kinds: [about_model], has: [age], means: {ask: changeable}}
    - {say: "does age matter more than glucose?", kinds: [importance], means: {features: [Age, Glucose]}}
    - {say: "what matters most?", kinds: [importance]}
    - {say: "and second?", kinds: [importance], means: {rank: 2}}
    - {say: "leave glucose out", kinds: [prediction], means: {without: [Glucose]}, keeps: true}

- name: a value and its measurement, for a patient
  person: higher
  turns:
    - {say: "is 172 bad?", kinds: [assessment], has: [healthy range], means: {quantity: Glucose}, keeps: true}
    - {say: "for my age?", kinds: [assessment], means: {quantity: Glucose}}
    - {say: "what if the glucose measurement was a bit off?", kinds: [measurement], means: {ask: tolerance}}
    - {say: "I don't know my insulin", kinds: [values, prediction]}
    - {say: "is it worth measuring insulin?", kinds: [measurement], means: {ask: worth_measuring, feature: Insulin}}

- name: the model and its record, for a patient
  person: higher
  turns:
    - {say: "false alarms per 1,000?", kinds: [performance], means: {measures: [false_alarms], per: 1000}}
    - {say: "is it calibrated?", kinds: [performance], means: {measures: [calibration]}}
    - {say: confusion matrix, kinds: [performance], has: ["Of 1,000 people"]}
    - {say: "is it better than a coin?", kinds: [performance], has: ["Yes."]}
    - {say: "odds ratio per 10 mg/dL of glucose?", kinds: [importance], means: {aspect: odds_ratio, feature: Glucose, step: 10}}
    - {say: "is the effect linear?", kinds: [importance], means: {aspect: shape, feature: Glucose}}
    - {say: "what kind of model is it?", kinds: [about_model], means: {topic: kind}}
    - {say: "what are its limits?", kinds: [about_model], means: {topic: limits}}
    - {say: "mean glucose by class", kinds: [cohort, cohort], means: {statistic: mean, feature: Glucose}}
    - {say: "does it allow for my medicine?", kinds: [about_model], means: {topic: unused}}
    - {say: "does glucose cause it?", kinds: [about_model], means: {topic: cause, quantity: Glucose}}

- name: what it means for me, and privacy, for a patient
  person: higher
  turns:
    - {say: "so have I got it?", kinds: [counsel], has: [cannot diagnose]}
    - {say: "am I safe?", kinds: [counsel], means: {topic: safe}}
    - {say: "what do I do now?", kinds: [counsel], means: {topic: next_steps}}
    - {say: "what should I ask my doctor?", kinds: [counsel], has: ["172"]}
    - {say: "is that epsilon strong?", kinds: [privacy], means: {topic: strength}}
    - {say: "could someone tell that I was in the data?", kinds: [privacy], means: {topic: membership}}
    - {say: "what did privacy cost?", kinds: [privacy], means: {topic: cost}}
    - {say: "how long do you keep this?", kinds: [privacy], has: [60 minutes]}

- name: two people and two states, with three classes
  release: sleep
  audience: clinician
  person: severe
  turns:
    - {say: "sorry, neck is 44 cm", kinds: [values, prediction]}
    - {say: "did that correction matter?", kinds: [comparison], data: {comparison.parts.0.feature: Neck}}
    - {say: "next patient: woman of 40, neck 33 cm, snoring rarely", kinds: [values, values, prediction]}
    - {say: "why is she lower than the first patient?", kinds: [comparison], means: {person: 2, other: 1}}
    - {say: "why this result?", kinds: [contrast], means: {person: 2}}
    - {say: "make it simpler", kinds: [prediction], means: {person: 2, level: simpler}}
    - {say: shorter, kinds: [prediction], means: {level: shorter}}
    - {say: a line for the notes, kinds: [summary], means: {person: 2, one_line: true}}

- name: scenarios, turning points and parts, with three classes
  release: sleep
  audience: clinician
  person: severe
  turns:
    - {say: "neck size at 36, 40 and 44?", kinds: [comparison, what_if, what_if, what_if], keeps: true}
    - {say: "which helps more, neck 38 or sleepiness 5?", kinds: [comparison, what_if, what_if]}
    - {say: "both?", kinds: [what_if], data: {what_if.supposed: {Neck: 38, Sleepiness: 5}}}
    - {say: "which change did most?", kinds: [comparison, what_if, what_if]}
    - {say: "what is the turning point for neck size in inch?", kinds: [how_to_keep], has: [inch], means: {only: [Neck]}}
    - {say: "what would have to change without touching neck size?", kinds: [how_to_change], means: {hold: [Neck]}}
    - {say: "what can I not change?", kinds: [about_model], has: [age], means: {ask: changeable}}
    - {say: "does age matter more than neck size?", kinds: [importance], means: {features: [Age, Neck]}}
    - {say: "what matters most?", kinds: [importance]}
    - {say: "and second?", kinds: [importance], means: {rank: 2}}
    - {say: "leave neck size out", kinds: [prediction], means: {without: [Neck]}, keeps: true}

- name: a value and its measurement, with three classes
  release: sleep
  audience: clinician
  person: severe
  turns:
    - {say: "is 46 bad?", kinds: [assessment], has: [healthy range], means: {quantity: Neck}, keeps: true}
    - {say: "for my age?", kinds: [assessment], means: {quantity: Neck}}
    - {say: "what if the neck size measurement was a bit off?", kinds: [measurement], means: {ask: tolerance}}
    - {say: "I don't know my sleepiness score", kinds: [values, prediction]}
    - {say: "is it worth measuring sleepiness score?", kinds: [measurement], means: {ask: worth_measuring, feature: Sleepiness}}

- name: the model and its record, with three classes
  release: sleep
  audience: clinician
  person: severe
  turns:
    - {say: "false alarms per 1,000?", kinds: [performance], means: {measures: [false_alarms], per: 1000}}
    - {say: "is it calibrated?", kinds: [performance], means: {measures: [calibration]}}
    - {say: confusion matrix, kinds: [performance], has: ["Of 1,000 people"]}
    - {say: "is it better than a coin?", kinds: [performance], has: ["Yes."]}
    - {say: "odds ratio per 10 cm of neck size?", kinds: [importance], means: {aspect: odds_ratio, feature: Neck, step: 10}}
    - {say: "is the effect linear?", kinds: [importance], means: {aspect: shape, feature: Neck}}
    - {say: "what kind of model is it?", kinds: [about_model], means: {topic: kind}}
    - {say: "what are its limits?", kinds: [about_model], means: {topic: limits}}
    - {say: "mean neck size by class", kinds: [cohort, cohort, cohort], means: {statistic: mean, feature: Neck}}
    - {say: "does it allow for my medicine?", kinds: [about_model], means: {topic: unused}}
    - {say: "does neck size cause it?", kinds: [about_model], means: {topic: cause, quantity: Neck}}

- name: what it means for me, and privacy, with three classes
  release: sleep
  audience: clinician
  person: severe
  turns:
    - {say: "so have I got it?", kinds: [counsel], has: [cannot diagnose]}
    - {say: "am I safe?", kinds: [counsel], means: {topic: safe}}
    - {say: "what do I do now?", kinds: [counsel], means: {topic: next_steps}}
    - {say: "what should I ask my doctor?", kinds: [counsel], has: ["46"]}
    - {say: "is that epsilon strong?", kinds: [privacy], means: {topic: strength}}
    - {say: "could someone tell that I was in the data?", kinds: [privacy], means: {topic: membership}}
    - {say: "what did privacy cost?", kinds: [privacy], means: {topic: cost}}
    - {say: "how long do you keep this?", kinds: [privacy], has: [60 minutes]}
