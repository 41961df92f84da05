dataset: pima
budget: {epsilon: 10, delta: 1.0e-4}
population: women of Pima heritage, aged 21 or over
source: the US National Institute of Diabetes and Digestive and Kidney Diseases (Smith et al., 1988)
intended_use: Showing how a private model explains itself. It is not for the care of patients.
eligibility: No diabetes at the examination, and a later one that showed whether it had begun within five years.
fewest_values: 3
example: {Pregnancies: 3, Glucose: 172, BloodPressure: 78, SkinThickness: 31, Insulin: 160, BMI: 34.5,
          DiabetesPedigreeFunction: 0.55, Age: 44}

outcome:
  column: Outcome
  aliases: [class, test, resultat, "Class variable (0 or 1)"]
  cutoff: 0.5
  horizon: within 5 years
  definition: Diabetes means that the body can no longer keep blood sugar in a healthy range. Only a clinician can tell if you have it.
  classes:
    - name: no diabetes
      label: a lower risk
      values: [0, neg, negative, tested_negative, "no", "false"]
      synonyms: [low risk, lower risk, healthy, not diabetic, non-diabetic, nondiabetic, not diabetes, negative,
                 not at risk]
    - name: diabetes
      label: a higher risk
      values: [1, pos, positive, tested_positive, "yes", "true"]
      synonyms: [high risk, higher risk, diabetic, positive, at risk, t2dm, t2d, type 2 diabetes]

exclusions:
  - phrases: [man, men, male, guy, old boy, gentleman, bloke, husband, father, dad, son, brother, "{}M", "{} yo M"]
    unless: [am a woman, "i'm a woman", im a woman, am female, "i'm female", im female, not a man]
    skips: [Pregnancies]
    message: The model learned from women only. It may be far off for a man.
    clinician_message: Outside the training population (women only); not validated in men.
  - phrases: [already have diabetes, already diabetic, already have type, known diabetic, have type 1, have type 2]
    conditions: [73211009, 44054006, 46635009]  # diabetes mellitus, type 2 and type 1
    message: The model is for people who do not have diabetes yet. It does not apply if you have it.
    clinician_message: Predicts onset; not applicable with known diabetes.
  - feature: Age
    below: 21
    message: The model learned from adults aged 21 or over. It may be far off for someone younger.
    clinician_message: Outside the training population (age ≥ 21).

# Each `effect` is the textbook direction. Insulin has none: it rises with resistance, and falls as the pancreas fails.
features:
  - {name: Pregnancies, quantity: pregnancies, effect: rises, aliases: [grossesses]}

  - name: Glucose
    quantity: two_hour_glucose
    effect: rises
    aliases: [plas, plasma glucose concentration,
              Plasma glucose concentration a 2 hours in an oral glucose tolerance test]
    missing: [0]

  - name: BloodPressure
    quantity: diastolic_pressure
    effect: rises
    aliases: [pres, press_art, "Diastolic blood pressure (mm Hg)"]
    missing: [0]

  - name: SkinThickness
    quantity: skinfold
    effect: rises
    aliases: [skin, peau, "Triceps skin fold thickness (mm)"]
    missing: [0]

  - name: Insulin
    quantity: two_hour_insulin
    effect: free
    aliases: [insu, insuline, "2-Hour serum insulin (mu U/ml)"]
    missing: [0]

  - name: BMI
    quantity: bmi
    effect: rises
    aliases: [mass, imc, "Body mass index (weight in kg/(height in m)^2)"]
    range: [18, 50]
    missing: [0]

  - name: DiabetesPedigreeFunction
    label: family history score
    short_label: pedigree
    aliases: [ped, pedi, pedigree, diabetes pedigree, pedigree function, pedigree score, dpf, family history, family score,
              fctDiabete, diabetes]
    definition: It is a score that the study made from which relatives had diabetes. Most people do not know theirs.
    question: Do you have a family history score, also called a pedigree score? Most people do not.
    effect: rises
    decimals: 2
    range: [0, 1.3]
    valid: [0, 3]

  - name: Age
    quantity: age
    effect: rises
    aliases: ["Age (years)"]
    range: [21, 65]
    valid: [1, 120]
