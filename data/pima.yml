dataset: pima
budget: {epsilon: 10, delta: 1.0e-4}
population: women of Pima heritage, aged 21 or over
source: the US National Institute of Diabetes and Digestive and Kidney Diseases (Smith et al., 1988)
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
    message: The model is for people who do not have diabetes yet. It does not apply if you have it.
    clinician_message: Predicts onset; not applicable with known diabetes.
  - feature: Age
    below: 21
    message: The model learned from adults aged 21 or over. It may be far off for someone younger.
    clinician_message: Outside the training population (age ≥ 21).

features:
  - name: Pregnancies
    label: number of pregnancies
    short_label: pregnancies
    aliases: [preg, pregs, pregnant, pregnancy, times pregnant, number of times pregnant, grossesses, gravida,
              gravidity, kids, children, child, babies, baby, births]
    definition: It is how many times you have been pregnant.
    question: How many times have you been pregnant? Count every time, however it ended.
    cues: ["G{}"]
    phrases: {never been pregnant: 0, never pregnant: 0, was never pregnant: 0, nulligravida: 0, nulligravid: 0}
    integer: true
    range: [0, 10]
    valid: [0, 25]

  - name: Glucose
    label: 2-hour blood sugar
    short_label: 2-h glucose
    aliases: [plas, blood sugar, sugar, sugars, blood glucose, plasma glucose, glu, gluc, bg, bgl, bs, ogtt, gtt,
              2hpg, 2h pg, glucose tolerance test, 2-hour glucose, tolerance test, sugary drink, sugar drink,
              sweet drink, glucose drink,
              Plasma glucose concentration a 2 hours in an oral glucose tolerance test]
    definition: It is the sugar in your blood two hours after a sweet drink, in a lab test. It is not the same as a fasting test.
    question: What was your blood sugar two hours into a glucose tolerance test?
    cues: ["2 hour {}", "2-hour {}", "2 hours {}", "2 hr {}", "2hr {}", "2h {}", "2 h {}", "120 min {}",
           "{} after 2 hours", "{} after the 2 hours", "{} at 2 hours", "{} at 2h", "{} 2 hours later"]
    unit: mg/dL
    unit_aliases: [mgdl, mg dl, mg per dl, mg%]
    other_units:
      - {unit: mmol/L, factor: 18.016, aliases: [mmol, mmoll, mmol l, mmol per litre, mmol per liter]}
    range: [60, 200]
    valid: [35, 900]
    missing: [0]
    healthy: [70, 139]
    alerts:
      - &very_low
        below: 54
        message: That blood sugar is dangerously low. If it is that low now, get medical help right away.
        clinician_message: Glucose < 54 mg/dL is clinically significant hypoglycaemia and needs immediate attention.
      - &very_high
        at_least: 300
        message: That blood sugar is very high. Please speak to a doctor today. If you feel ill, get help right away.
        clinician_message: Glucose ≥ 300 mg/dL is marked hyperglycaemia and needs same-day assessment.
      - at_least: 200
        message: A 2-hour blood sugar this high is in the range that doctors use to find diabetes. Please see a doctor soon, whatever the model says.
        clinician_message: 2-h glucose ≥ 200 mg/dL is itself in the diagnostic range, whatever the model predicts.
    confusables:
      - name: fasting glucose
        aliases: [fasting, fasted, fasting blood sugar, fasting sugar, fasting blood glucose, fasting plasma glucose,
                  fbg, fbs, fpg, before breakfast, empty stomach, morning sugar, morning glucose, 0h,
                  woke up, wake up, on waking, in the morning, in morning, every morning, before eat, before eating,
                  before food]
        definition: It is your blood sugar after a night with no food.
        explanation: The model needs blood sugar from two hours into a glucose tolerance test. A fasting value is a different thing.
        unit: mg/dL
        other_units: &mmol [{unit: mmol/L, factor: 18.016, aliases: [mmol]}]
        valid: [25, 900]
        alerts:
          - *very_low
          - *very_high
          - at_least: 126
            message: A fasting blood sugar this high is in the range that doctors use to find diabetes. Please see a doctor soon.
            clinician_message: Fasting glucose ≥ 126 mg/dL is in the diagnostic range.
      - name: random glucose
        aliases: [random blood sugar, random sugar, random blood glucose, rbs, rbg, finger prick, fingerstick,
                  finger stick, glucometer, meter, cgm, libre, dexcom, cbg, fsbg, capillary glucose]
        definition: It is your blood sugar at any time of day, as from a home meter.
        explanation: The model needs blood sugar from two hours into a glucose tolerance test. A spot check is a different thing.
        unit: mg/dL
        other_units: *mmol
        valid: [25, 900]
        alerts:
          - *very_low
          - *very_high
          - at_least: 200
            message: That blood sugar is high. Please see a doctor soon.
            clinician_message: Random glucose ≥ 200 mg/dL is in the diagnostic range when there are symptoms.
      - name: 1-hour glucose
        aliases: [1h, 1 hr, 1 hour, 60 min]
        explanation: The model needs blood sugar from two hours into a glucose tolerance test. The value at one hour is a different thing.
        unit: mg/dL
        other_units: *mmol
        valid: [25, 900]
        alerts: [*very_low, *very_high]
      - name: ketones
        aliases: [ketone, blood ketones]
        explanation: The model does not use ketones.
        unit: mmol/L
        valid: [0, 25]
        alerts:
          - at_least: 1.5
            message: Ketones this high can be dangerous. Please get medical help now.
            clinician_message: Blood ketones ≥ 1.5 mmol/L need urgent assessment for ketoacidosis.
      - name: HbA1c
        aliases: [a1c, hb a1c, hgba1c, glycated haemoglobin, glycated hemoglobin, hemoglobin a1c, haemoglobin a1c]
        definition: It is a blood test that shows your average blood sugar over the last few months.
        explanation: The model needs blood sugar from two hours into a glucose tolerance test. It cannot use HbA1c.
        unit: "%"
        other_units: [{unit: mmol/mol, factor: 0.09148, offset: 2.152, decimals: 0}]
        valid: [3, 20]
        alerts:
          - at_least: 10
            message: That HbA1c is very high. Please speak to a doctor today or tomorrow.
            clinician_message: HbA1c ≥ 10% is well into the diagnostic range and needs prompt assessment.
          - at_least: 6.49  # 48 mmol/mol and 6.5% are the same limit, rounded differently
            message: An HbA1c this high is in the range that doctors use to find diabetes. Please see a doctor soon.
            clinician_message: HbA1c ≥ 6.5% is in the diagnostic range.

  - name: BloodPressure
    label: lower blood pressure number
    short_label: diastolic BP
    aliases: [pres, pressure, bp, dbp, dia, diastolic, diastolic blood pressure, diastolic pressure, press_art,
              bottom number, lower number, "Diastolic blood pressure (mm Hg)"]
    definition: It is the second number of a blood pressure reading, the 80 in 120/80. Doctors call it diastolic.
    question: What is your blood pressure? You can give both numbers, such as 120/80.
    unit: mmHg
    unit_aliases: [mm hg]
    decimals: 0
    place_in_pair: 2
    range: [45, 105]
    valid: [20, 160]
    missing: [0]
    healthy: [60, 79]
    alerts:
      - at_least: 120
        message: That blood pressure is very high. If it is that high now, please get medical help today.
        clinician_message: Diastolic pressure ≥ 120 mmHg is severe hypertension and needs same-day assessment.
      - &low_pressure
        below: 45
        message: That blood pressure is very low. If you feel faint or ill, please get medical help now.
        clinician_message: That pressure is markedly low, and needs assessment if it is current.
    confusables:
      - name: systolic pressure
        aliases: [systolic, sys, sbp, systolic blood pressure, systolic bp, top number, upper number]
        definition: It is the first number of a blood pressure reading, the 120 in 120/80.
        explanation: The model needs the lower blood pressure number. You can give both numbers, such as 120/80.
        unit: mmHg
        assumed_from: 110
        valid: [50, 300]
        alerts:
          - at_least: 180
            message: That blood pressure is very high. If it is that high now, please get medical help today.
            clinician_message: Systolic pressure ≥ 180 mmHg is severe hypertension and needs same-day assessment.
          - {<<: *low_pressure, below: 85}

  - name: SkinThickness
    label: skin fold
    short_label: triceps skinfold
    aliases: [skin, skinfold, skin fold thickness, skinfold thickness, triceps, tricep, triceps skin fold, tsf, peau,
              "Triceps skin fold thickness (mm)"]
    definition: It is how thick a pinch of skin is at the back of your upper arm. It is a rough guide to body fat.
    question: Has a skin fold on the back of your arm been measured? If so, how thick was it?
    unit: mm
    decimals: 0
    range: [5, 50]
    valid: [2, 100]
    missing: [0]

  - name: Insulin
    label: 2-hour insulin level
    short_label: 2-h insulin
    aliases: [insu, ins, insuline, insulin level, serum insulin, 2-hour insulin, "2-Hour serum insulin (mu U/ml)"]
    definition: It is the insulin in your blood two hours after a sweet drink, in a lab test. It is not a dose that you take.
    question: What was your insulin level two hours into that kind of test?
    unit: µU/mL
    unit_aliases: [uU/mL, mU/L, mIU/L, uIU/mL, µIU/mL, mu U/ml, microunits]
    other_units: [{unit: pmol/L, factor: 0.16666667, aliases: [pmol], decimals: 0}]
    range: [0, 300]
    valid: [1, 1500]
    missing: [0]
    confusables:
      - name: insulin dose
        aliases: [units of insulin, dose, inject, injecting, injection, units, take insulin, lantus, basal]
        explanation: The model needs the insulin level from a blood test. A dose that you take is a different thing.
      - name: fasting insulin
        aliases: [fasting insulin level, fasting serum insulin]
        explanation: The model needs insulin from two hours into a glucose tolerance test. A fasting value is a different thing.

  - name: BMI
    aliases: [mass, body mass index, body mass, imc, "Body mass index (weight in kg/(height in m)^2)"]
    definition: It is short for body mass index, and compares your weight with your height.
    question: What is your BMI? You can give your height and weight instead.
    unit: kg/m²
    unit_aliases: [kg/m2, kg/m^2]
    decimals: 1
    range: [18, 50]
    valid: [10, 90]
    missing: [0]
    healthy: [18.5, 24.9]
    bands: {obese: [30, null], obesity: [30, null], overweight: [25, 30], fat: [25, null], underweight: [null, 18.5]}
    derived_from:
      - {name: weight, unit: kg, power: 1, valid: [25, 350], aliases: [weigh, weighs, weighed, weighing, wt]}
      - {name: height, unit: m, power: -2, valid: [1.1, 2.3], aliases: [tall, ht]}

  - name: DiabetesPedigreeFunction
    label: family history score
    short_label: pedigree
    aliases: [ped, pedi, pedigree, diabetes pedigree, pedigree function, pedigree score, dpf, family history, family score,
              fctDiabete, diabetes]
    definition: It is a score that the study made from which relatives had diabetes. Most people do not know theirs.
    question: Do you have a family history score, also called a pedigree score? Most people do not.
    decimals: 2
    range: [0, 1.3]
    valid: [0, 3]

  - name: Age
    aliases: [aged, "Age (years)"]
    definition: It is your age in years.
    question: How old are you?
    unit: years
    unit_aliases: [year, years old, year old, year-old, yrs old, yrs, yr, yo, y/o, y.o., years of age]
    cues: ["i am {}", "i'm {}", "im {}", "she is {}", "she's {}", "he is {}", "he's {}", "turn {}", "turned {}", "turning {}",
           "{}F", "{}M", "F{}", "woman of {}", "female {}", "woman {}", "patient is {}", "pt is {}", "and is {}",
           "mum is {}", "mum's {}", "mums {}", "mom is {}", "mom's {}", "moms {}", "mother is {}", "wife is {}",
           "sister is {}", "daughter is {}"]
    integer: true
    bands: {older: [50, null], elderly: [60, null], younger: [null, 30], young: [null, 30]}
    range: [21, 65]
    valid: [1, 120]
