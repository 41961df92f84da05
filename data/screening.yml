# The second demo. Ranges and directions are from general knowledge of adults, not from the rows.
dataset: screening
budget: {epsilon: 10, delta: 1.0e-4}
model: additive
population: US adults aged 20 or over, in a health survey
source: the US National Health and Nutrition Examination Survey (CDC), from the R package NHANES
collected: 2009 to 2012
intended_use: This is a demo, not for patient care. It estimates who reported a diagnosis in a survey. It is not a forecast.
eligibility: Aged 20 or over, with an answer to the question on diabetes. The survey's weights are not used.
fewest_values: 3
example: {Age: 58, Sex: male, BMI: 32.5, Systolic: 138, Diastolic: 84, Exercise: "no", Smoking: former, HDL: 42}

outcome:
  column: Diabetes
  cutoff: 0.15  # about the share of US adults with diabetes; at 0.5, almost nobody would be flagged
  definition: >-
    Here it means that a person said in a survey that a doctor had told them that they have diabetes.
    It is not a forecast, and it misses people who have it and do not know. Only a blood test can tell.
  classes:
    - name: no diabetes
      label: a lower chance
      values: ["no"]
      synonyms: [low risk, lower risk, low chance, lower chance, healthy, not diabetic, non-diabetic, not diabetes,
                 negative, not at risk]
    - name: diabetes
      label: a higher chance
      values: ["yes"]
      synonyms: [high risk, higher risk, high chance, higher chance, diabetic, positive, at risk, t2dm, t2d,
                 type 2 diabetes]

exclusions:
  - phrases: [already have diabetes, already diabetic, already have type, known diabetic, have type 1, have type 2]
    conditions: [73211009, 44054006, 46635009]  # diabetes mellitus, type 2 and type 1
    message: The model only guesses who has been told that they have diabetes. It adds nothing if you know that you do.
    clinician_message: Estimates a reported diagnosis; not applicable with known diabetes.
  - phrases: [am pregnant, "i'm pregnant", is pregnant, weeks pregnant, months pregnant]
    conditions: [77386006, 72892002]  # pregnancy, and normal pregnancy
    message: The model says nothing about diabetes in pregnancy. Ask your midwife or doctor about that.
    clinician_message: Not applicable in pregnancy; gestational diabetes is not part of the outcome.
  - feature: Age
    below: 20
    message: The model learned from adults aged 20 or over. It may be far off for someone younger.
    clinician_message: Outside the training population (age ≥ 20).

features:
  - {name: Age, quantity: age, effect: rises, range: [20, 80]}  # the survey writes 80 for anybody older
  - {name: Sex, quantity: sex}
  - {name: BMI, quantity: bmi, effect: rises}
  - {name: Systolic, quantity: systolic_pressure, effect: rises}
  - {name: Diastolic, quantity: diastolic_pressure, effect: rises, missing: [0]}

  - name: Exercise
    label: exercise
    aliases: [regular exercise, exercises, exercising, exercised, physical activity, physically active, active, sport, sports, workout,
              work out, working out]
    definition: It means sport or exercise in your free time that makes you breathe harder, such as a brisk walk.
    question: In a usual week, do you do any sport or exercise, such as a brisk walk?
    categories: ["no", "yes"]
    effect: falls
    phrases: {sedentary: "no", inactive: "no", never exercise: "no", i exercise: "yes", go to the gym: "yes"}

  - {name: Smoking, quantity: smoking, effect: rises}
  - {name: HDL, quantity: hdl_cholesterol, effect: falls}
