# Common quantities, which a schema takes up with `quantity: KEY`. Each has the keys of a feature.
# `range` and `healthy` are for adults in general, from general knowledge and from no table.
# No two entries share a label or an alias. `loose_aliases` are vaguer words, which a feature gets
# only if no other feature of its schema has a better claim. UCUM codes are among the unit aliases.

age:
  label: age
  aliases: [aged, age in years]
  definition: It is your age in years.
  question: How old are you?
  unit: years
  unit_aliases: [year, years old, year old, year-old, yrs old, yrs, yr, yo, y/o, y.o., years of age]
  integer: true
  range: [18, 90]
  valid: [0, 120]
  bands: {older: [50, null], elderly: [60, null], younger: [null, 30], young: [null, 30]}

sex:
  label: sex
  aliases: [gender, sex at birth, biological sex]
  definition: It is your sex, as a health record gives it.
  question: Are you female or male?
  categories: [female, male]
  category_aliases: {female: [f, woman], male: [m, man]}
  phrases: {woman: female, female: female, man: male, male: male}

height:
  label: height
  aliases: [ht, body height, stature]
  loose_aliases: [tall]
  loinc: [8302-2]
  definition: It is how tall you are with no shoes on.
  question: How tall are you?
  unit: cm
  unit_aliases: [cms, centimetres, centimeters]
  other_units:
    - {unit: m, factor: 100, aliases: [metres, meters], decimals: 2}
    - {unit: inch, factor: 2.54, aliases: [inches, "[in_i]"], decimals: 0}
    - {unit: ft, factor: 30.48, aliases: [feet, foot]}
  decimals: 0
  range: [145, 195]
  valid: [110, 230]

weight:
  label: weight
  aliases: [wt, body weight]
  loose_aliases: [weigh, weighs, weighed, weighing]
  loinc: [29463-7]
  definition: It is how much you weigh.
  question: How much do you weigh?
  unit: kg
  unit_aliases: [kgs, kilos, kilograms]
  other_units:
    - {unit: lb, factor: 0.45359237, aliases: [lbs, pounds, "[lb_av]"], decimals: 0}
    - {unit: stone, factor: 6.35029318, aliases: [st, stones]}
  decimals: 1
  range: [45, 135]
  valid: [25, 350]

bmi:
  label: BMI
  aliases: [body mass index]
  loose_aliases: [body mass]
  loinc: [39156-5]
  definition: It is short for body mass index, and compares your weight with your height.
  question: What is your BMI? You can give your height and weight instead.
  unit: kg/m²
  unit_aliases: [kg/m2, kg/m^2]
  decimals: 1
  range: [17, 45]
  valid: [10, 90]
  healthy: [18.5, 24.9]
  bands: {obese: [30, null], obesity: [30, null], overweight: [25, 30], fat: [25, null], underweight: [null, 18.5]}
  derived_from:
    - {quantity: weight, power: 1, aliases: [weigh, weighs, weighed, weighing]}
    - {quantity: height, unit: m, power: -2, aliases: [tall]}

waist:
  label: waist size
  short_label: waist
  aliases: [waist circumference, waistline, waist measurement]
  definition: It is how far it is round your waist, just above the hips.
  question: What is your waist size?
  unit: cm
  unit_aliases: [cms, centimetres, centimeters]
  other_units: [{unit: inch, factor: 2.54, aliases: [inches, "[in_i]"], decimals: 0}]
  decimals: 0
  range: [65, 140]
  valid: [40, 250]

skinfold:
  label: skin fold
  short_label: triceps skinfold
  aliases: [skin fold thickness, skin thickness, triceps, tricep, tsf]
  loose_aliases: [skinfold, skinfold thickness, triceps skin fold]
  loinc: [8354-3]
  definition: It is how thick a pinch of skin is at the back of your upper arm. It is a rough guide to body fat.
  question: Has a skin fold on the back of your arm been measured? If so, how thick was it?
  unit: mm
  decimals: 0
  range: [5, 50]
  valid: [2, 100]

systolic_pressure:
  label: upper blood pressure number
  short_label: systolic BP
  aliases: [systolic pressure, systolic, systolic blood pressure, sbp, sys, sys bp, bp sys, bp systolic, top number,
            upper number, blood pressure, bp, home cuff]
  loose_aliases: [tension, pression, cuff, pressure]
  loinc: [8480-6]
  definition: It is the first number of a blood pressure reading, the 120 in 120/80. Doctors call it systolic.
  question: What is your blood pressure? You can give both numbers, such as 120/80.
  unit: mmHg
  unit_aliases: &mmhg [mm hg, "mm[Hg]"]
  decimals: 0
  place_in_pair: 1
  range: [90, 180]
  valid: [50, 300]
  healthy: [100, 129]
  alerts:
    - at_least: 180
      message: &high_pressure That blood pressure is very high. If it is that high now, please get medical help today.
      clinician_message: Systolic pressure ≥ 180 mmHg is severe hypertension and needs same-day assessment.
    - &low_pressure
      below: 85
      message: That blood pressure is very low. If you feel faint or ill, please get medical help now.
      clinician_message: That pressure is markedly low, and needs assessment if it is current.
  confusables:
    - quantity: diastolic_pressure
      name: diastolic pressure
      explanation: The model needs the upper blood pressure number. You can give both numbers, such as 120/80.

diastolic_pressure:
  label: lower blood pressure number
  short_label: diastolic BP
  aliases: [diastolic pressure, diastolic, diastolic blood pressure, dbp, dia, dia bp, bp dia, bp diastolic,
            bottom number, lower number]
  loose_aliases: [blood pressure, bp, pressure]
  loinc: [8462-4]
  definition: It is the second number of a blood pressure reading, the 80 in 120/80. Doctors call it diastolic.
  question: What is your blood pressure? You can give both numbers, such as 120/80.
  unit: mmHg
  unit_aliases: *mmhg
  decimals: 0
  place_in_pair: 2
  range: [45, 105]
  valid: [20, 160]
  healthy: [60, 79]
  alerts:
    - at_least: 120
      message: *high_pressure
      clinician_message: Diastolic pressure ≥ 120 mmHg is severe hypertension and needs same-day assessment.
    - {<<: *low_pressure, below: 45}
  confusables:
    - quantity: systolic_pressure
      name: systolic pressure
      explanation: The model needs the lower blood pressure number. You can give both numbers, such as 120/80.
      assumed_from: 110

mean_arterial_pressure:
  label: mean blood pressure
  short_label: MAP
  aliases: [mean arterial pressure, mean bp, mean pressure]
  definition: It is your blood pressure, taken as a mean over a whole heartbeat.
  question: What is your mean blood pressure? A chart may call it MAP.
  unit: mmHg
  unit_aliases: *mmhg
  decimals: 0
  range: [50, 140]
  valid: [10, 260]
  healthy: [70, 100]

pulse:
  label: pulse
  cues: ["p {}"]
  short_label: heart rate
  aliases: [hr, pulse rate, resting heart rate, resting pulse, resting hr, heartbeat]
  loinc: [8867-4]
  definition: It is how many times your heart beats in a minute, at rest.
  question: What is your pulse at rest?
  unit: bpm
  unit_aliases: [beats per minute, beats a minute, beats/min, /min, "{beats}/min"]
  integer: true
  range: [45, 120]
  valid: [15, 300]
  healthy: [60, 100]
  alerts:
    - at_least: 130
      message: That pulse is very fast. If it is that fast now while you rest, please get medical help now.
      clinician_message: A resting heart rate ≥ 130 bpm needs prompt assessment if it is current.
    - below: 40
      message: That pulse is very slow. If you feel faint or ill, please get medical help now.
      clinician_message: A heart rate < 40 bpm needs prompt assessment if it is current.

temperature:
  label: temperature
  cues: ["fever of {}", "t {}"]
  aliases: [temp, body temperature, body temp]
  definition: It is how warm your body is.
  question: How high is your temperature? You can give it in °C or °F.
  unit: °C
  unit_aliases: [C, Cel, celsius, degrees C, deg C, degrees celsius]
  other_units:
    - {unit: °F, factor: 0.5555555555555556, offset: -17.77777777777778,
       aliases: [F, fahrenheit, degrees F, deg F, degrees fahrenheit, "[degF]"]}
  decimals: 1
  range: [35, 40]
  valid: [24, 45]
  healthy: [36.1, 37.5]
  alerts:
    - at_least: 40
      message: That is a very high fever. If it is that high now, please get medical help today.
      clinician_message: A temperature ≥ 40 °C (104 °F) needs same-day assessment.
    - below: 35
      message: That is too cold for a body. If it is that low now, please get medical help now.
      clinician_message: A temperature < 35 °C (95 °F) is hypothermia.

respiratory_rate:
  label: breathing rate
  short_label: respiratory rate
  aliases: [rr, resp rate, resp, resps, respirations, respiration rate]
  definition: It is how many breaths you take in a minute, at rest.
  question: How many breaths do you take in a minute?
  unit: breaths/min
  unit_aliases: [breaths per minute, breaths a minute, /min, "{breaths}/min"]
  integer: true
  range: [8, 35]
  valid: [2, 100]
  healthy: [12, 20]
  alerts:
    - at_least: 30
      message: That is very fast breathing. If it is that fast now while you rest, please get medical help now.
      clinician_message: A respiratory rate ≥ 30/min needs urgent assessment if it is current.
    - below: 8
      message: That is very slow breathing. If it is that slow now, please get medical help now.
      clinician_message: A respiratory rate < 8/min needs urgent assessment if it is current.

oxygen_saturation:
  label: blood oxygen level
  short_label: SpO2
  aliases: [oxygen saturation, o2 saturation, o2 sat, o2 sats, sats, sao2, pulse ox, blood oxygen, oxygen level]
  loose_aliases: [oxygen, o2, saturation]
  definition: It shows how much oxygen your blood holds. A clip on your finger can read it.
  question: What is your blood oxygen level?
  unit: "%"
  decimals: 0
  range: [85, 100]
  valid: [40, 100]
  healthy: [95, 100]
  alerts:
    - below: 90
      message: That oxygen level is very low. If it is that low now, please get medical help now.
      clinician_message: SpO2 < 90% needs urgent assessment if it is current.

smoking:
  label: smoking
  aliases: [smoking status, smoking history, tobacco use]
  loose_aliases: [tobacco]
  loinc: [72166-2]
  definition: It says if you smoke now, used to smoke, or never did.
  question: Do you smoke now, did you use to, or have you never smoked?
  categories: [never, former, current]
  category_aliases:  # the numbers are SNOMED CT codes
    never: [never smoked, never smoker, 266919005]
    former: [ex-smoker, former smoker, formerly smoked, past smoker, 8517006]
    current: [current smoker, smokes, 77176002, 449868002, 428041000124106]
  phrases: {never smoked: never, never smoker: never, ex-smoker: former, former smoker: former, used to smoke: former,
            quit smoking: former, gave up smoking: former, stopped smoking: former, current smoker: current,
            i smoke: current}

smoker:
  label: smoking now
  short_label: current smoker
  aliases: [smoker, smokes]
  loose_aliases: [smoking, smoke]
  definition: It says if you smoke now.
  question: Do you smoke?
  categories: [no, yes]
  phrases: {non-smoker: no, never smoked: no, ex-smoker: no, former smoker: no, used to smoke: no, i smoke: yes}

pregnancies:
  label: number of pregnancies
  short_label: pregnancies
  aliases: [pregs, times pregnant, number of times pregnant, gravida, gravidity]
  loose_aliases: [preg, pregnant, pregnancy, kids, children, child, babies, baby, births]
  loinc: [11996-6]
  definition: It is how many times you have been pregnant.
  question: How many times have you been pregnant? Count every time, however it ended.
  cues: ["G{}"]
  phrases: {never been pregnant: 0, never pregnant: 0, was never pregnant: 0, nulligravida: 0, nulligravid: 0}
  integer: true
  range: [0, 10]
  valid: [0, 25]

glucose:
  label: blood sugar
  short_label: glucose
  aliases: [blood glucose, plasma glucose, serum glucose, sugar, sugars, glu, gluc, bg, bgl, bs, random glucose,
            random blood sugar, random sugar, random blood glucose, rbs, rbg, capillary glucose, cbg, fsbg]
  loinc: [2345-7, 2339-0]
  definition: It is your blood sugar at any time of day, as from a home meter.
  question: What is your blood sugar?
  unit: mg/dL
  unit_aliases: &mg_dl [mgdl, mg dl, mg per dl, mg%]
  other_units: &glucose_units
    - {unit: mmol/L, factor: 18.016, aliases: &mmol [mmol, mmoll, mmol l, mmol per litre, mmol per liter]}
  decimals: 0
  range: [60, 250]
  valid: [25, 900]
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
      message: That blood sugar is high. Please see a doctor soon.
      clinician_message: Random glucose ≥ 200 mg/dL is in the diagnostic range when there are symptoms.
  confusables:
    - {quantity: hba1c, explanation: The model needs a blood sugar reading. It cannot use HbA1c.}

fasting_glucose:
  label: fasting blood sugar
  short_label: fasting glucose
  aliases: [fasting sugar, fasting blood glucose, fasting plasma glucose, fbg, fbs, fpg, morning sugar, morning glucose]
  loose_aliases: [blood sugar, glucose, sugar, sugars, blood glucose, plasma glucose, glu, gluc, bg, bgl, bs]
  loinc: [1558-6, 14771-0]
  definition: It is your blood sugar after a night with no food.
  question: What was your blood sugar after a night with no food?
  unit: mg/dL
  unit_aliases: *mg_dl
  other_units: *glucose_units
  decimals: 0
  range: [65, 200]
  valid: [25, 900]
  healthy: [70, 99]
  alerts:
    - *very_low
    - *very_high
    - at_least: 126
      message: A fasting blood sugar this high is in the range that doctors use to find diabetes. Please see a doctor soon.
      clinician_message: Fasting glucose ≥ 126 mg/dL is in the diagnostic range.
  confusables:
    - quantity: glucose
      name: random glucose
      aliases: &spot_check [finger prick, fingerstick, finger stick, glucometer, meter, cgm, libre, dexcom]
      explanation: The model needs blood sugar after a night with no food. A spot check is a different thing.
    - quantity: two_hour_glucose
      explanation: The model needs blood sugar after a night with no food. A value after a sweet drink is a different thing.
    - {quantity: hba1c, explanation: The model needs blood sugar after a night with no food. It cannot use HbA1c.}

two_hour_glucose:
  label: 2-hour blood sugar
  short_label: 2-h glucose
  aliases: [2-hour glucose, two-hour glucose, ogtt, gtt, 2hpg, glucose tolerance test, tolerance test]
  loose_aliases: [blood sugar, glucose, sugar, sugars, blood glucose, plasma glucose, glu, gluc, bg, bgl, bs, 2h pg,
                  sugary drink, sugar drink, sweet drink, glucose drink]
  loinc: [1518-0, 14995-5, 20436-2, 14759-5]
  definition: It is the sugar in your blood two hours after a sweet drink, in a lab test. It is not the same as a fasting test.
  question: What was your blood sugar two hours into a glucose tolerance test?
  cues: ["2 hour {}", "2-hour {}", "2 hours {}", "2 hr {}", "2hr {}", "2h {}", "2 h {}", "120 min {}",
         "{} after 2 hours", "{} after the 2 hours", "{} at 2 hours", "{} at 2h", "{} 2 hours later"]
  unit: mg/dL
  unit_aliases: *mg_dl
  other_units: *glucose_units
  decimals: 0
  range: [60, 200]
  valid: [35, 900]
  healthy: [70, 139]
  alerts:
    - *very_low
    - *very_high
    - at_least: 200
      message: A 2-hour blood sugar this high is in the range that doctors use to find diabetes. Please see a doctor soon, whatever the model says.
      clinician_message: 2-h glucose ≥ 200 mg/dL is itself in the diagnostic range, whatever the model predicts.
  confusables:
    - quantity: fasting_glucose
      name: fasting glucose
      aliases: [fasting, fasted, before breakfast, empty stomach, 0h, woke up, wake up, on waking, in the morning,
                in morning, every morning, before eat, before eating, before food]
      explanation: The model needs blood sugar from two hours into a glucose tolerance test. A fasting value is a different thing.
    - quantity: glucose
      name: random glucose
      aliases: *spot_check
      explanation: The model needs blood sugar from two hours into a glucose tolerance test. A spot check is a different thing.
    - name: 1-hour glucose
      aliases: [1h, 1 hr, 1 hour, 60 min]
      explanation: The model needs blood sugar from two hours into a glucose tolerance test. The value at one hour is a different thing.
      unit: mg/dL
      other_units: *glucose_units
      valid: [25, 900]
      alerts: [*very_low, *very_high]
    - {quantity: ketones, explanation: The model does not use ketones.}
    - quantity: hba1c
      explanation: The model needs blood sugar from two hours into a glucose tolerance test. It cannot use HbA1c.

hba1c:
  label: HbA1c
  aliases: [a1c, hb a1c, hgba1c, glycated haemoglobin, glycated hemoglobin, hemoglobin a1c, haemoglobin a1c]
  loinc: [4548-4, 59261-8]
  definition: It is a blood test that shows your average blood sugar over the last few months.
  question: What was your last HbA1c?
  unit: "%"
  other_units: [{unit: mmol/mol, factor: 0.09148, offset: 2.152, decimals: 0}]
  decimals: 1
  range: [4.5, 11]
  valid: [3, 20]
  healthy: [4.5, 5.6]
  alerts:
    - at_least: 10
      message: That HbA1c is very high. Please speak to a doctor today or tomorrow.
      clinician_message: HbA1c ≥ 10% is well into the diagnostic range and needs prompt assessment.
    - at_least: 6.5
      message: An HbA1c this high is in the range that doctors use to find diabetes. Please see a doctor soon.
      clinician_message: HbA1c ≥ 6.5% is in the diagnostic range.

ketones:
  label: ketones
  aliases: [ketone, blood ketones]
  definition: Your body makes them when it burns fat in place of sugar.
  question: What is your blood ketone level?
  unit: mmol/L
  unit_aliases: *mmol
  decimals: 1
  range: [0, 3]
  valid: [0, 25]
  alerts:
    - at_least: 1.5
      message: Ketones this high can be dangerous. Please get medical help now.
      clinician_message: Blood ketones ≥ 1.5 mmol/L need urgent assessment for ketoacidosis.

two_hour_insulin:
  label: 2-hour insulin level
  short_label: 2-h insulin
  aliases: [2-hour insulin, two-hour insulin]
  loose_aliases: [insulin, ins, insulin level, serum insulin]
  loinc: [27826-7]
  definition: It is the insulin in your blood two hours after a sweet drink, in a lab test. It is not a dose that you take.
  question: What was your insulin level two hours into that kind of test?
  unit: µU/mL
  unit_aliases: [uU/mL, mU/L, mIU/L, uIU/mL, µIU/mL, mu U/ml, microunits, "u[IU]/mL"]
  other_units: [{unit: pmol/L, factor: 0.16666667, aliases: [pmol], decimals: 0}]
  range: [0, 300]
  valid: [1, 1500]
  confusables:
    - name: insulin dose
      aliases: [units of insulin, dose, inject, injecting, injection, units, take insulin, lantus, basal]
      explanation: The model needs the insulin level from a blood test. A dose that you take is a different thing.
    - name: fasting insulin
      aliases: [fasting insulin level, fasting serum insulin]
      explanation: The model needs insulin from two hours into a glucose tolerance test. A fasting value is a different thing.

total_cholesterol:
  label: total cholesterol
  short_label: cholesterol
  aliases: [chol, tot chol, total chol, serum cholesterol, tc]
  loinc: [2093-3, 14647-2]
  definition: It is a kind of fat in your blood. A blood test shows how much there is.
  question: What is your total cholesterol?
  unit: mg/dL
  unit_aliases: *mg_dl
  other_units: [{unit: mmol/L, factor: 38.67, aliases: *mmol}]
  decimals: 0
  range: [110, 320]
  valid: [50, 1000]
  healthy: [140, 199]
  confusables:
    - {quantity: ldl_cholesterol, explanation: &parts The model needs your total cholesterol. LDL and HDL are only parts of it.}
    - {quantity: hdl_cholesterol, explanation: *parts}

hdl_cholesterol:
  label: HDL cholesterol
  short_label: HDL
  aliases: [hdl-c, hdl chol, good cholesterol]
  loinc: [2085-9, 14646-4]
  definition: It is the good kind of cholesterol. It helps to clear fat from your blood.
  question: What is your HDL, the good cholesterol?
  unit: mg/dL
  unit_aliases: *mg_dl
  other_units: [{unit: mmol/L, factor: 38.67, aliases: *mmol, decimals: 2}]
  decimals: 0
  range: [25, 100]
  valid: [5, 200]
  healthy: [40, 80]
  confusables:
    - {quantity: total_cholesterol, explanation: The model needs your HDL. Total cholesterol is a different thing.}
    - {quantity: ldl_cholesterol, explanation: The model needs your HDL. LDL is a different thing.}

ldl_cholesterol:
  label: LDL cholesterol
  short_label: LDL
  aliases: [ldl-c, ldl chol, bad cholesterol]
  definition: It is the bad kind of cholesterol. It can build up in your blood vessels.
  question: What is your LDL, the bad cholesterol?
  unit: mg/dL
  unit_aliases: *mg_dl
  other_units: [{unit: mmol/L, factor: 38.67, aliases: *mmol}]
  decimals: 0
  range: [40, 220]
  valid: [5, 800]
  healthy: [40, 99]
  confusables:
    - {quantity: total_cholesterol, explanation: The model needs your LDL. Total cholesterol is a different thing.}
    - {quantity: hdl_cholesterol, explanation: The model needs your LDL. HDL is a different thing.}

triglycerides:
  label: triglycerides
  aliases: [triglyceride, trig, trigs, tg]
  definition: They are a kind of fat in your blood. A blood test shows how much there is.
  question: What did your blood test show for triglycerides?
  unit: mg/dL
  unit_aliases: *mg_dl
  other_units: [{unit: mmol/L, factor: 88.57, aliases: *mmol}]
  decimals: 0
  range: [35, 450]
  valid: [10, 10000]
  healthy: [40, 149]

creatinine:
  label: creatinine
  aliases: [serum creatinine, creat, crea, cr, scr]
  definition: It is a waste that your kidneys clear from your blood. It goes up when they work less well.
  question: What did your blood test show for creatinine?
  unit: mg/dL
  unit_aliases: *mg_dl
  other_units: [{unit: µmol/L, factor: 0.011312, aliases: &umol [umol/L, umol, µmol, micromol/L], decimals: 0}]
  decimals: 2
  range: [0.4, 3]
  valid: [0.1, 30]
  healthy: [0.6, 1.2]

egfr:
  label: kidney filter rate
  short_label: eGFR
  aliases: [gfr, estimated gfr, glomerular filtration rate]
  definition: It shows how fast your kidneys clean your blood. Doctors call it eGFR.
  question: What did your blood test show for eGFR?
  unit: mL/min/1.73m²
  unit_aliases: [mL/min/1.73m2, mL/min, "mL/min/{1.73_m2}"]
  decimals: 0
  range: [15, 130]
  valid: [1, 250]
  healthy: [90, 120]

urea_nitrogen:
  label: urea nitrogen
  short_label: BUN
  aliases: [blood urea nitrogen]
  definition: It is a waste that your kidneys clear from your blood. A lab report may call it BUN.
  question: What did your blood test show for BUN?
  unit: mg/dL
  unit_aliases: *mg_dl
  other_units: [{unit: mmol/L, factor: 2.801, aliases: *mmol}]
  decimals: 0
  range: [5, 60]
  valid: [1, 300]
  healthy: [7, 20]

urea:  # in mg/dL it is 2.14 times urea nitrogen, so the two are kept apart
  label: urea
  aliases: [blood urea, serum urea]
  definition: It is a waste that your kidneys clear from your blood.
  question: What did your blood test show for urea?
  unit: mmol/L
  unit_aliases: *mmol
  other_units: [{unit: mg/dL, factor: 0.1665, aliases: *mg_dl, decimals: 0}]
  decimals: 1
  range: [2, 20]
  valid: [0.3, 110]
  healthy: [2.5, 7.8]

uric_acid:
  label: uric acid
  aliases: [urate, serum urate]
  definition: It is a waste in your blood. Too much of it can cause gout.
  question: What did your blood test show for uric acid?
  unit: mg/dL
  unit_aliases: *mg_dl
  other_units: [{unit: µmol/L, factor: 0.016812, aliases: *umol, decimals: 0}]
  decimals: 1
  range: [2.5, 10]
  valid: [0.3, 30]
  healthy: [3, 6.8]

sodium:
  label: sodium
  aliases: [serum sodium, na, na+, sod]
  definition: It is a salt in your blood. It helps to keep the right amount of water in your body.
  question: What did your blood test show for sodium?
  unit: mmol/L
  unit_aliases: &milliequivalents [mmol, mEq/L, meq]
  decimals: 0
  range: [125, 150]
  valid: [95, 190]
  healthy: [135, 145]
  alerts:
    - &sodium
      below: 125
      message: &far_off That result is far from the usual range. If it is new, please speak to a doctor today.
      clinician_message: Sodium < 125 or ≥ 155 mmol/L needs same-day assessment.
    - {<<: *sodium, below: null, at_least: 155}

potassium:
  label: potassium
  aliases: [serum potassium, k, k+]
  definition: It is a salt in your blood. Your heart and nerves need the right amount.
  question: What did your blood test show for potassium?
  unit: mmol/L
  unit_aliases: *milliequivalents
  decimals: 1
  range: [2.8, 6]
  valid: [1, 12]
  healthy: [3.5, 5]
  alerts:
    - &potassium
      below: 2.5
      message: *far_off
      clinician_message: Potassium < 2.5 or ≥ 6.5 mmol/L needs urgent assessment.
    - {<<: *potassium, below: null, at_least: 6.5}

calcium:
  label: blood calcium
  short_label: calcium
  aliases: [serum calcium, total calcium]
  definition: It is the calcium in your blood. Your bones, heart and nerves need it.
  question: What did your blood test show for calcium?
  unit: mg/dL
  unit_aliases: *mg_dl
  other_units: [{unit: mmol/L, factor: 4.008, aliases: *mmol, decimals: 2}]
  decimals: 1
  range: [7.5, 11.5]
  valid: [3, 20]
  healthy: [8.5, 10.2]

bicarbonate:
  label: bicarbonate
  aliases: [bicarb, hco3]
  definition: It is a salt that keeps your blood from turning acid.
  question: What did your blood test show for bicarbonate?
  unit: mmol/L
  unit_aliases: *milliequivalents
  decimals: 0
  range: [14, 36]
  valid: [2, 60]
  healthy: [22, 29]

ph:
  label: blood pH
  short_label: pH
  aliases: [arterial ph]
  definition: It shows how acid your blood is. A lower number means more acid.
  question: What is the pH of your blood?
  decimals: 2
  range: [7.1, 7.6]
  valid: [6.5, 8]
  healthy: [7.35, 7.45]

lactate:
  label: lactate
  aliases: [lactic acid, serum lactate, lac]
  definition: It is an acid that builds up in your blood when your body is short of oxygen.
  question: What did your blood test show for lactate?
  unit: mmol/L
  unit_aliases: *mmol
  other_units: [{unit: mg/dL, factor: 0.111, aliases: *mg_dl, decimals: 0}]
  decimals: 1
  range: [0.4, 8]
  valid: [0.1, 35]
  healthy: [0.5, 2]

bilirubin:
  label: bilirubin
  aliases: [total bilirubin, serum bilirubin, bili, tbili]
  definition: It is a yellow waste that your liver clears from your blood.
  question: What did your blood test show for bilirubin?
  unit: mg/dL
  unit_aliases: *mg_dl
  other_units: [{unit: µmol/L, factor: 0.058466, aliases: *umol, decimals: 0}]
  decimals: 1
  range: [0.2, 5]
  valid: [0.05, 80]
  healthy: [0.2, 1.2]

albumin:
  label: albumin
  aliases: [serum albumin, alb]
  definition: It is the main protein in your blood. Your liver makes it.
  question: What did your blood test show for albumin?
  unit: g/dL
  unit_aliases: &g_dl [g dl, g per dl, gm/dl]
  other_units: &g_l [{unit: g/L, factor: 0.1, decimals: 0}]
  decimals: 1
  range: [2, 5.2]
  valid: [0.3, 7]
  healthy: [3.5, 5]

alt:
  label: ALT
  aliases: [sgpt, alanine aminotransferase, alanine transaminase]
  definition: &liver_test It is a liver test. It goes up when liver cells are hurt.
  question: What did your blood test show for ALT?
  unit: U/L
  unit_aliases: &enzyme [IU/L, "[IU]/L", units/L]
  decimals: 0
  range: [5, 120]
  valid: [1, 20000]
  healthy: [7, 40]

ast:
  label: AST
  aliases: [sgot, aspartate aminotransferase, aspartate transaminase]
  definition: *liver_test
  question: What did your blood test show for AST?
  unit: U/L
  unit_aliases: *enzyme
  decimals: 0
  range: [8, 120]
  valid: [1, 20000]
  healthy: [10, 40]

alkaline_phosphatase:
  label: ALP
  aliases: [alkaline phosphatase, alk phos]
  definition: It is a blood test of your liver and bones.
  question: What did your blood test show for ALP?
  unit: U/L
  unit_aliases: *enzyme
  decimals: 0
  range: [30, 250]
  valid: [5, 15000]
  healthy: [40, 130]

haemoglobin:
  label: haemoglobin
  short_label: Hb
  aliases: [hemoglobin, hgb]
  definition: It is the part of your red blood cells that carries oxygen.
  question: What did your blood count show for haemoglobin?
  unit: g/dL
  unit_aliases: *g_dl
  other_units: *g_l
  decimals: 1
  range: [8, 18]
  valid: [2, 25]
  healthy: [12, 17]
  alerts:
    - {below: 7, message: *far_off, clinician_message: Haemoglobin < 7 g/dL is severe anaemia and needs same-day assessment.}

haematocrit:
  label: haematocrit
  short_label: Hct
  aliases: [hematocrit, packed cell volume, pcv]
  definition: It is the share of your blood that is red cells.
  question: What did your blood count show for haematocrit?
  unit: "%"
  other_units: [{unit: L/L, factor: 100, decimals: 2}]
  decimals: 0
  range: [24, 54]
  valid: [2, 80]
  healthy: [36, 50]

white_cells:
  label: white cell count
  short_label: WBC
  aliases: [white blood cells, white blood cell count, white cells, white count, wcc, leukocytes, leucocytes]
  definition: It counts the cells in your blood that fight germs.
  question: What is your white cell count?
  unit: 10⁹/L
  unit_aliases: &cell_count [10^9/L, x10^9/L, 10*9/L, 10^3/uL, x10^3/uL, 10*3/uL, K/uL, K/µL]
  other_units: &per_microlitre [{unit: /µL, factor: 0.001, aliases: [/uL, cells/uL, cells/µL, /mm3, cells/mm3], decimals: 0}]
  decimals: 1
  range: [2, 20]
  valid: [0, 500]
  healthy: [4, 11]

platelets:
  label: platelet count
  short_label: platelets
  aliases: [platelet, plt, plts, thrombocytes]
  definition: It counts the cells that help your blood to clot.
  question: What is your platelet count?
  unit: 10⁹/L
  unit_aliases: *cell_count
  other_units: *per_microlitre
  decimals: 0
  range: [50, 500]
  valid: [1, 2500]
  healthy: [150, 400]

prothrombin_time:
  label: clotting time
  short_label: prothrombin time
  aliases: [protime]
  definition: It is how long your blood takes to clot in a lab test.
  question: What did your blood test show for prothrombin time?
  unit: seconds
  unit_aliases: [s, sec, secs]
  decimals: 1
  range: [9, 20]
  valid: [5, 150]
  healthy: [10, 13.5]

inr:
  label: INR
  aliases: [international normalised ratio, international normalized ratio]
  definition: It shows how fast your blood clots. A higher number means that it takes longer.
  question: What is your INR?
  decimals: 1
  range: [0.8, 4]
  valid: [0.5, 20]

crp:
  label: CRP
  aliases: [c-reactive protein, hs-crp]
  definition: It is a blood test. It goes up when your body is fighting germs or harm.
  question: What did your blood test show for CRP?
  unit: mg/L
  other_units: [{unit: mg/dL, factor: 10, aliases: *mg_dl, decimals: 2}]
  decimals: 1
  range: [0, 50]
  valid: [0, 700]
  healthy: [0, 5]

tsh:
  label: TSH
  aliases: [thyroid stimulating hormone, thyrotropin]
  definition: It is a blood test of your thyroid, a gland in your neck.
  question: What did your blood test show for TSH?
  unit: mIU/L
  unit_aliases: [mU/L, uIU/mL, µIU/mL, "m[IU]/L"]
  decimals: 2
  range: [0.1, 10]
  valid: [0, 500]
  healthy: [0.4, 4]
