# As plain as a custodian's first schema: no cues, phrases or other units. Its rows are made up.
dataset: made-up stroke clinic
budget: {epsilon: 10, delta: 1.0e-4}
population: made-up adults at a vascular clinic
outcome:
  column: stroke5y
  horizon: within 5 years
  cutoff: 0.3
  classes:
    - {name: no stroke, values: [0]}
    - {name: stroke, values: [1]}
features:
  - {name: age, unit: years, integer: true, range: [30, 90]}
  - {name: sex, categories: [female, male]}
  - {name: hypertension, categories: [no, yes]}
  - {name: diabetes, categories: [no, yes]}
  - {name: afib, label: atrial fibrillation, categories: [no, yes]}
  - {name: smoking, categories: [never, former, current]}
  - {name: sbp, label: systolic pressure, unit: mmHg, range: [95, 190], healthy: [100, 129]}
  - {name: bmi, label: BMI, unit: kg/m², range: [17, 45], healthy: [18.5, 24.9]}
  - {name: creatinine, unit: mg/dL, range: [0.4, 3], healthy: [0.6, 1.2]}
