# For the Cleveland heart disease table (Detrano et al., 1989; UCI Machine Learning Repository).
# The table is not bundled. Its own column names and codes are the aliases, so it reads as published.
dataset: cleveland heart
budget: {epsilon: 12, delta: 1.0e-4}
population: adults sent for an X-ray of the heart's arteries at the Cleveland Clinic in the 1980s
source: the Cleveland Clinic Foundation (Detrano et al., 1989)
fewest_values: 4
example: {Age: 61, Sex: male, ChestPain: symptom-free, RestingPressure: 142, Cholesterol: 262, HighFastingSugar: no,
          RestingECG: normal, PeakHeartRate: 128, ExerciseAngina: yes, STDepression: 1.8, STSlope: flat, Vessels: 1,
          Thallium: reversible defect}

outcome:
  column: Disease
  aliases: [num, diagnosis]
  definition: Heart disease here means that an artery of the heart is narrowed by more than half. Only a clinician can tell if you have it.
  classes:
    - name: no heart disease
      label: a lower risk
      values: [0, no, absent]
      synonyms: [low risk, lower risk, healthy, no disease, negative, no cad, clear arteries]
    - name: heart disease
      label: a higher risk
      values: [1, 2, 3, 4, yes, present]
      synonyms: [high risk, higher risk, positive, cad, coronary disease, coronary artery disease, narrowed arteries]

exclusions:
  - feature: Age
    below: 29
    above: 77
    message: The model learned from people aged 29 to 77. It may be far off at other ages.
    clinician_message: Outside the training population (age 29-77).
  - phrases: [stent, stents, bypass, cabg]
    message: The model learned from people who were not known to have heart disease. It may be far off after heart treatment.
    clinician_message: Outside the training population (no known coronary disease); not validated after revascularisation.

features:
  - name: Age
    quantity: age
    range: [30, 75]
    valid: [1, 120]

  - {name: Sex, quantity: sex, category_aliases: {female: [0], male: [1]}}

  - name: ChestPain
    label: type of angina
    short_label: angina type
    aliases: [cp, angina type, type of pain, pain type, chest pain type]
    definition: Angina is a tight feeling in the chest. It is typical if effort brings it on and rest eases it.
    question: Which type of angina did your clinician note, if any?
    categories: [typical, atypical, non-anginal, symptom-free]
    category_aliases:
      typical: [1, typical angina, classic angina, stable angina]
      atypical: [2, atypical angina, atypical pain]
      non-anginal: [3, non-anginal pain, not angina]
      symptom-free: [4, asymptomatic, none, no symptoms]
    phrases: {typical angina: typical, atypical angina: atypical, asymptomatic: symptom-free}

  - name: RestingPressure
    quantity: systolic_pressure
    aliases: [trestbps]
    question: What is your blood pressure at rest? You can give both numbers, such as 120/80.
    range: [95, 180]
    valid: [60, 300]
    missing: [0]

  - {name: Cholesterol, quantity: total_cholesterol, range: [140, 360], missing: [0]}

  - name: HighFastingSugar
    label: high fasting blood sugar
    short_label: fasting glucose over 120
    aliases: [fbs, high blood sugar, high sugar]
    definition: It says if your blood sugar was over 120 mg/dL after a night with no food.
    question: Was your fasting blood sugar over 120 mg/dL (6.7 mmol/L)?
    categories: [no, yes]
    category_aliases: {no: [0], yes: [1]}
    threshold: {quantity: fasting_glucose, above: 120}

  - name: RestingECG
    label: heart trace at rest
    short_label: resting ECG
    aliases: [restecg, ecg, ekg, heart trace]
    definition: An ECG is a trace of the signals that make your heart beat. This one is taken at rest.
    question: What did your heart trace (ECG) show at rest?
    categories: [normal, ST-T change, hypertrophy]
    category_aliases: {normal: [0], ST-T change: [1, ST-T abnormality], hypertrophy: [2, lvh]}

  - name: PeakHeartRate
    label: peak heart rate
    short_label: peak HR
    aliases: [thalach, max heart rate, maximum heart rate, max hr, top pulse]
    definition: It is the fastest that your heart beat in a treadmill test.
    question: What was your highest heart rate in a treadmill test?
    unit: bpm
    unit_aliases: [beats per minute, beats a minute, beats]
    integer: true
    range: [90, 200]
    valid: [50, 230]
    confusables:
      - quantity: pulse
        name: resting heart rate
        explanation: The model needs your highest heart rate in a treadmill test. Your pulse at rest is a different thing.

  - name: ExerciseAngina
    label: angina on the treadmill
    short_label: exercise angina
    aliases: [exang, exercise-induced angina, angina on exercise, chest pain on exercise]
    definition: It says if the treadmill test brought on a tight feeling in your chest.
    question: Did the treadmill test bring on angina?
    categories: [no, yes]
    category_aliases: {no: [0], yes: [1]}

  - name: STDepression
    label: dip in the heart trace
    short_label: ST depression
    aliases: [oldpeak, st dip, dip]
    definition: It is how far one part of your heart trace drops when you work hard. Doctors call it ST depression.
    question: How much ST depression does your treadmill report give?
    unit: mm
    decimals: 1
    range: [0, 4]
    valid: [-3, 10]

  - name: STSlope
    label: slope of the heart trace
    short_label: ST slope
    aliases: [slope]
    definition: It is the way that one part of your heart trace tilts when you work hard.
    question: Which ST slope does your treadmill report give?
    categories: [upsloping, flat, downsloping]
    category_aliases: {upsloping: [1, up, rising], flat: [2, horizontal], downsloping: [3, down, falling]}

  - name: Vessels
    label: number of vessels with calcium
    short_label: calcified vessels
    aliases: [ca, calcified vessels, major vessels, fluoroscopy]
    definition: It is how many of the heart's three main vessels showed calcium on an X-ray.
    question: How many heart vessels showed calcium on the X-ray, from 0 to 3?
    integer: true
    range: [0, 3]
    valid: [0, 3]

  - name: Thallium
    label: heart scan
    short_label: thallium scan
    aliases: [thal, thallium scan, heart scan, perfusion scan, scan]
    definition: It is a scan of blood flow in your heart. A fixed defect is always there. A reversible one shows only with effort.
    question: What did your thallium heart scan show?
    categories: [normal, fixed defect, reversible defect]
    category_aliases: {normal: [3], fixed defect: [6, fixed], reversible defect: [7, reversible]}
    phrases: {fixed defect: fixed defect, reversible defect: reversible defect}
