# The names that the training examples use, from several imaginary tables. It is read only in training:
# a running bot masks the names of the release that it serves.
outcome:
  classes:
    - name: diabetes
      synonyms: [no diabetes, not diabetes, diabetic, not diabetic, non-diabetic, nondiabetic, type 2 diabetes, t2dm, t2d]
    - name: heart disease
      synonyms: [no heart disease]
    - name: stroke
      synonyms: [no stroke]
    - name: approved
      synonyms: [rejected, declined]
features:
  - name: glucose
    aliases: [blood sugar, sugar, blood glucose, plasma glucose, 2-hour glucose, 2-h glucose, 2-hour blood sugar, glu,
              gluc, bg, bs, ogtt, glucose tolerance test, fasting, fasting glucose, fasting sugar, fasting blood sugar,
              fbs, fpg, random glucose, finger prick, glucometer, hba1c, a1c]
    unit: mg/dL
    unit_aliases: [mgdl, mmol/L, mmol, mmol/mol]
  - name: BloodPressure
    aliases: [pressure, bp, dbp, sbp, diastolic, systolic, diastolic blood pressure, diastolic bp, top number, bottom number]
    unit: mmHg
  - name: SkinThickness
    aliases: [skin, skinfold, skin fold, triceps, triceps skinfold]
    unit: mm
  - name: insulin
    aliases: [insulin level, serum insulin, ins, units, units of insulin, dose, inject, injection, take insulin, lantus]
    unit: uU/mL
    unit_aliases: [pmol/L, pmol, mU/L]
  - name: BMI
    aliases: [body mass index, body mass, wt, ht]
    unit: kg/m2
  - name: pregnancies
    aliases: [number of pregnancies, pregnancy, pregnant, times pregnant, preg, gravida, kids, children, child, baby, babies]
  - name: DiabetesPedigreeFunction
    aliases: [pedigree, diabetes pedigree, pedigree function, pedigree score, dpf, family history, family history score]
  - name: age
    aliases: [aged]
  - name: cholesterol
    aliases: [chol, ldl, hdl, triglycerides]
  - name: heart rate
    aliases: [max heart rate, pulse]
    unit: bpm
  - name: waist
  - name: hypertension
    aliases: [hypertensive, high blood pressure, atrial fibrillation, af, afib]
  - name: ecg
    aliases: [resting ecg, st depression, oldpeak, st slope, slope, vessels, exercise angina, peak heart rate, sex]
  - name: income
    aliases: [salary]
  - name: loan amount
    aliases: [debt, credit score]
  - name: smoking
    aliases: [smoking status]
    categories: [smoker, non-smoker, ex-smoker, former smoker, current smoker]
  - name: activity
    aliases: [activity level]
    categories: [sedentary, moderate, active]
  - name: employment
    aliases: [housing]
    categories: [employed, unemployed, self-employed, retired, renting]
  - name: pain type
    categories: [typical angina, atypical, asymptomatic]
