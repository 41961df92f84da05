# Ranges are the survey's own scales, or from general knowledge, not from the rows.
dataset: brfss
budget: {epsilon: 10, delta: 1.0e-6}
population: adults in the United States who answered a telephone survey in 2015
source: the Behavioral Risk Factor Surveillance System (CDC), as cleaned by A. Teboul (UCI data set 891)
outcome:
  column: Diabetes_012
  classes:
    - {name: no diabetes, values: [0]}
    - {name: prediabetes, values: [1]}
    - {name: diabetes, values: [2]}
features:
  - {name: BMI, unit: kg/m², integer: true, range: [17, 45], healthy: [19, 24]}
  - {name: GenHlth, label: general health from 1 (excellent) to 5 (poor), integer: true, range: [1, 5]}
  - {name: MentHlth, label: days of poor mental health, integer: true, range: [0, 30]}
  - {name: PhysHlth, label: days of poor physical health, integer: true, range: [0, 30]}
  - {name: Age, label: age band, integer: true, range: [1, 13]}
  - {name: Education, label: education band, integer: true, range: [1, 6]}
  - {name: Income, label: income band, integer: true, range: [1, 8]}
  - {name: Sex, categories: [female, male], category_aliases: {female: [0], male: [1]}}
  - {name: HighBP, categories: ["no", "yes"], category_aliases: {"no": [0], "yes": [1]}}
  - {name: HighChol, categories: ["no", "yes"], category_aliases: {"no": [0], "yes": [1]}}
  - {name: CholCheck, categories: ["no", "yes"], category_aliases: {"no": [0], "yes": [1]}}
  - {name: Smoker, categories: ["no", "yes"], category_aliases: {"no": [0], "yes": [1]}}
  - {name: Stroke, categories: ["no", "yes"], category_aliases: {"no": [0], "yes": [1]}}
  - {name: HeartDiseaseorAttack, categories: ["no", "yes"], category_aliases: {"no": [0], "yes": [1]}}
  - {name: PhysActivity, categories: ["no", "yes"], category_aliases: {"no": [0], "yes": [1]}}
  - {name: Fruits, categories: ["no", "yes"], category_aliases: {"no": [0], "yes": [1]}}
  - {name: Veggies, categories: ["no", "yes"], category_aliases: {"no": [0], "yes": [1]}}
  - {name: HvyAlcoholConsump, categories: ["no", "yes"], category_aliases: {"no": [0], "yes": [1]}}
  - {name: AnyHealthcare, categories: ["no", "yes"], category_aliases: {"no": [0], "yes": [1]}}
  - {name: NoDocbcCost, categories: ["no", "yes"], category_aliases: {"no": [0], "yes": [1]}}
  - {name: DiffWalk, categories: ["no", "yes"], category_aliases: {"no": [0], "yes": [1]}}
