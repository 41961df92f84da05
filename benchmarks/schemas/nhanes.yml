# Ranges are from general knowledge of adults, not from the rows.
dataset: nhanes
budget: {epsilon: 10, delta: 1.0e-4}
population: adults aged 20 or over in the United States, 2009-2012
source: the US National Health and Nutrition Examination Survey (CDC)
outcome:
  column: Diabetes
  classes:
    - {name: no diabetes, values: ["No"]}
    - {name: diabetes, values: ["Yes"]}
features:
  - {name: Age, unit: years, integer: true, range: [20, 80]}
  - {name: Gender, categories: [female, male]}
  - {name: Race1, label: ethnic group, categories: [White, Black, Mexican, Hispanic, Other]}
  - {name: BMI, unit: kg/m², decimals: 1, range: [17, 45], healthy: [18.5, 24.9]}
  - {name: BPSysAve, label: systolic pressure, unit: mmHg, integer: true, range: [90, 180], healthy: [100, 129]}
  - {name: BPDiaAve, label: diastolic pressure, unit: mmHg, integer: true, range: [40, 100], missing: [0]}
  - {name: Pulse, unit: bpm, integer: true, range: [45, 105]}
  - {name: TotChol, label: total cholesterol, unit: mmol/L, decimals: 1, range: [3, 8]}
  - {name: DirectChol, label: HDL cholesterol, unit: mmol/L, decimals: 2, range: [0.6, 2.4], healthy: [1.0, 2.0]}
  - {name: Poverty, label: income over the poverty line, decimals: 1, range: [0, 5]}
  - {name: PhysActive, label: regular exercise, categories: ["No", "Yes"]}
  - {name: Smoke100, label: ever smoked, categories: ["No", "Yes"]}
