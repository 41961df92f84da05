- name: those people are the last group
  turns:
    - say: "how many people are over 50?"
      kinds: [cohort]
      has: [estimate from private statistics, likely]
      data: {cohort.count.value: [55, 110]}
    - {say: "what is the average BMI of those people?", kinds: [cohort], has: [age above 50], data: {cohort.mean.value: [28, 35]}}
    - {say: "what does the model predict for them?", kinds: [cohort], has: [age above 50], data: {cohort.statistic: predictions}}
    - {say: "what matters most for them?", kinds: [importance], data: {importance.influences.0.feature: Glucose}}
    - {say: "how accurate is it for them?", kinds: [performance], has: [age above 50]}

- name: and for another group
  audience: clinician
  turns:
    - {say: "mean glucose for patients with BMI between 30 and 40", kinds: [cohort], has: [BMI from 30 to 40], data: {cohort.statistic: mean}}
    - {say: "and for people under 30?", kinds: [cohort], has: [age < 30, 2-h glucose], data: {cohort.statistic: mean}}

- name: rates, for either of two conditions
  audience: clinician
  turns:
    - {say: "what proportion of people with glucose over 160 or BMI over 40 had diabetes?", kinds: [cohort], has: [", or BMI > 40"], data: {cohort.rates.diabetes.value: [0.5, 0.8]}}

- name: spread
  turns:
    - {say: "what is the median BMI of people with diabetes?", kinds: [cohort], data: {cohort.median.value: [31, 37]}}

- name: a group too small for the noise
  turns:
    - {say: "how many people over 63 have glucose under 70?", kinds: [cohort], has: [too small]}

- name: a change for a group
  audience: clinician
  turns:
    - {say: "what if everyone over 50 lowered their BMI by 5?", kinds: [what_if], has: [age > 50, 5 kg/m² less]}

- name: where the person stands
  person: higher
  turns:
    - {say: "how do I compare with other people?", kinds: [cohort], data: {cohort.lower_chance.value: [0.8, 0.97]}}
    - {say: "is my BMI high compared to the others?", kinds: [cohort], has: [healthy range], lacks: [blood sugar]}

- name: accuracy and mistakes
  audience: clinician
  turns:
    - {say: "what are the sensitivity and specificity of the model?", kinds: [performance], has: [Sensitivity, Specificity, training data], lacks: [PPV], data: {performance.auc.value: [0.78, 0.88]}}
    - {say: "where does it tend to be wrong?", kinds: [performance], data: {performance.statistic: weak_spots}}

- name: groups side by side, and one that the data cannot pick out
  audience: clinician
  turns:
    - {say: "diabetes rate with bmi over 40 vs under 25", kinds: [cohort, cohort], has: [BMI > 40, BMI < 25]}
    - {say: "how many smokers are in the data?", kinds: [clarify]}

- name: a follow-up about a group is no what-if
  person: higher
  turns:
    - {say: "how many people over 50 have diabetes?", kinds: [cohort]}
    - {say: "what about bmi over 35", kinds: [cohort], has: [BMI above 35], means: {statistic: count, classes: [diabetes]}, keeps: true}

- name: a group in everyday words and other units
  turns:
    - {say: how many are in their thirties, kinds: [cohort], has: [30 to 39]}
    - {say: how many had glucose over 7.8, kinds: [cohort], has: ["140.5"]}
