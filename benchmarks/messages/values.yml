# Model-written and model-labelled, apart from the bot's training examples. Never copy one into them.
# Each is the first message of a conversation, with all that it should store, in the schema's units.
- kind: [values]
  stores:
    # Plain, terse and misspelt
    "glucose came back 148": {Glucose: 148}
    "bmi=29.4": {BMI: 29.4}
    "im 37": {Age: 37}
    "age:52 bmi:31 glucose:133": {Age: 52, BMI: 31, Glucose: 133}
    "glucoes 156": {Glucose: 156}
    "my blod suger was 141 and im 46 yrs old": {Glucose: 141, Age: 46}
    "insuln 94, glocose 118": {Insulin: 94, Glucose: 118}
    "pregnacies 4": {Pregnancies: 4}
    "blood presure 82": {BloodPressure: 82}
    "skin thikness 27mm": {SkinThickness: 27}
    "pedigree .42": {DiabetesPedigreeFunction: 0.42}
    "BMI33.2 AGE58": {BMI: 33.2, Age: 58}
    "162 for the sugar, 28 for the bmi": {Glucose: 162, BMI: 28}
    "family history score is 0.9 apparently": {DiabetesPedigreeFunction: 0.9}
    # Decimal commas and non-native wording
    "BMI 27,8": {BMI: 27.8}
    "glucose 8,4 mmol/l, bmi 30,5": {Glucose: 151.33, BMI: 30.5}
    "I have 49 years and my sugar is 137": {Age: 49, Glucose: 137}
    "pedigree 0,35 and age 29": {DiabetesPedigreeFunction: 0.35, Age: 29}
    "my height is 1,64 m and weight 77,5 kg": {BMI: 28.81}
    "i am woman of 55 years, 3 times pregnant": {Age: 55, Pregnancies: 3}
    "the analysis of glucose it give 129 mg/dl": {Glucose: 129}
    # Number words
    "I'm forty-seven": {Age: 47}
    "glucose one hundred and sixty five": {Glucose: 165}
    "been pregnant twice": {Pregnancies: 2}
    "five pregnancies, sixty years old": {Pregnancies: 5, Age: 60}
    "I've never been pregnant and I just turned thirty": {Pregnancies: 0, Age: 30}
    "only pregnant once": {Pregnancies: 1}
    # Several at once, and rambling
    "Age 41, 2 pregnancies, glucose 152, BP 76, skinfold 30, insulin 140, BMI 33.6, pedigree 0.63":
      {Age: 41, Pregnancies: 2, Glucose: 152, BloodPressure: 76, SkinThickness: 30, Insulin: 140, BMI: 33.6,
       DiabetesPedigreeFunction: 0.63}
    "So I went in on the 14th and had the sugary drink test, waited about 2 hours, and the nurse rang to say my glucose was 158. I'm 53 by the way.":
      {Glucose: 158, Age: 53}
    "ok let me find the letter... right, it says BMI 36.1 and then further down insulin 210, and I'm 39 years old":
      {BMI: 36.1, Insulin: 210, Age: 39}
    "insulin 88 / bmi 24.2 / age 26 / glucose 101": {Insulin: 88, BMI: 24.2, Age: 26, Glucose: 101}
    "34 years old with a bmi of 27 and blood sugar of 122": {Age: 34, BMI: 27, Glucose: 122}
    "my sister is 50 but I'm 43": {Age: 43}
    "dont know my insulin but glucose was 144": {Glucose: 144}
    "I've been with this surgery 12 years, and my BMI is 32": {BMI: 32}
    "glucose and bmi are 139 and 30.2": {Glucose: 139, BMI: 30.2}
    "sugar about 150ish, bmi around 29": {Glucose: 150, BMI: 29}
    # Corrections
    "glucose 145, no sorry 154": {Glucose: 154}
    "I'm 45, I mean 46, birthday was last week": {Age: 46}
    "bmi 32 actually make that 31.4": {BMI: 31.4}
    "my sugar was 138 not 183": {Glucose: 138}
    "age 38, bp 90 wait no 80, bmi 26": {Age: 38, BloodPressure: 80, BMI: 26}
    "3 pregnancies, oops 4": {Pregnancies: 4}
    "insulin isn't 120, it's 102": {Insulin: 102}
    # Pasted laboratory lines
    "Glucose, 2 hr post 75 g load    167 mg/dL   H   (ref 70-139)": {Glucose: 167}
    "GLUCOSE 2H   9.2 mmol/L   [3.9 - 7.7]": {Glucose: 165.75}
    "Insulin, 2 hour: 132 uIU/mL  Reference range: 16-166": {Insulin: 132}
    "OGTT 120 min 149 mg/dL (<140)\nInsulin 120 min 96 mU/L (16-166)": {Glucose: 149, Insulin: 96}
    "Collected 03/11/2025 09:40 | 2-h plasma glucose | 131 | mg/dL | 65-139": {Glucose: 131}
    "BMI 28.7 kg/m2 (normal 18.5-24.9)": {BMI: 28.7}
    "Vitals: BP 126/78, HR 72, Temp 36.8, BMI 30.9": {BloodPressure: 78, BMI: 30.9}
    "Cholesterol 212 mg/dL, 2h glucose 143 mg/dL, triglycerides 180 mg/dL": {Glucose: 143}
    # Clinical shorthand
    "48F G3 BMI 35 2hPG 171": {Age: 48, Pregnancies: 3, BMI: 35, Glucose: 171}
    "36 y/o, G2P2, OGTT 155, BP 118/74": {Age: 36, Pregnancies: 2, Glucose: 155, BloodPressure: 74}
    "pt 59yo, dbp 88, tsf 34, dpf 0.71": {Age: 59, BloodPressure: 88, SkinThickness: 34, DiabetesPedigreeFunction: 0.71}
    "gravida 5 para 4, aged 42": {Pregnancies: 5, Age: 42}
    "27 yo nulligravida, glu 109": {Age: 27, Pregnancies: 0, Glucose: 109}
    "ht 158cm wt 84kg": {BMI: 33.65}
    "F, 61 yrs, ins 175, gluc 182": {Age: 61, Insulin: 175, Glucose: 182}
    # Other units
    "sugar 7.8 mmol/L": {Glucose: 140.52}
    "2 hour glucose was 10.1mmol": {Glucose: 181.96}
    "insulin 600 pmol/L": {Insulin: 100}
    "glucose 6.5 mmol/l and insulin 420 pmol/l": {Glucose: 117.1, Insulin: 70}
    "skinfold 2.8 cm": {SkinThickness: 28}
    "blood sugar nine mmol per litre": {Glucose: 162.14}
    # Blood pressure as a pair
    "134/86": {BloodPressure: 86}
    "my bp is usually 122 over 79": {BloodPressure: 79}
    "pressure was 140/92 mmHg at the chemist": {BloodPressure: 92}
    "systolic 128 diastolic 84": {BloodPressure: 84}
    "the bottom number was 72": {BloodPressure: 72}
    # Height and weight
    "170 cm and 82 kg": {BMI: 28.37}
    "I'm 5'4\" and 180 lbs": {BMI: 30.9}
    "5 foot 6, 13 stone 2": {BMI: 29.7}
    "i weigh 95 kilos and im 1.72m tall": {BMI: 32.11}
    "5ft 2in, 11st": {BMI: 28.17}
    "weight 200 pounds height 67 inches": {BMI: 31.32}
    "five foot five and twelve stone": {BMI: 27.96}
    "44 years old, 165cm, 70kg, two pregnancies": {Age: 44, BMI: 25.71, Pregnancies: 2}
    # Outside the model's range or population, and still a real value
    "I'm 74": {Age: 74}
    "bmi 56": {BMI: 56}
    "im 19 years old": {Age: 19}
    "52 year old man, bmi 29": {Age: 52, BMI: 29}
    # With a question
    "glucose 160 bmi 34 age 50, whats my risk?": {Glucose: 160, BMI: 34, Age: 50}
    "I'm 33, sugar 112, BMI 23. why would I be low risk and not high": {Age: 33, Glucose: 112, BMI: 23}
- kind: [alert]
  stores:
    "2h glucose 236": {Glucose: 236}
    "my ogtt was 12.5 mmol/L": {Glucose: 225.2}
    "bp 190/124": {BloodPressure: 124}
    "a1c came back at 11.5%": {}
    "fasting sugar 340 this morning": {}
    "HbA1c 58 mmol/mol": {}
- kind: [alert, urgent]
  stores:
    "glucose 28 mg/dl": {}
- kind: [clarify]
  stores:
    # Another quantity
    "fasting glucose 104": {}
    "my sugar before breakfast was 98": {}
    "FPG 5.6 mmol/L": {}
    "hba1c 5.9": {}
    "finger prick said 132": {}
    "systolic is 135": {}
    "blood pressure 145": {}
    "fasting insulin 14": {}
    "glucose was 110 but that was on an empty stomach": {}
    # Impossible
    "age 250": {}
    "bmi 3": {}
    "glucose -120": {}
    "45 pregnancies": {}
    "my BMI is 310": {}
    "pedigree 55": {}
- kind: [clarify, referral]
  stores:
    "I take 20 units of insulin at night": {}
    "insulin 12 units with meals": {}
- kind: [clarify, values]
  stores:
    "fasting glucose 99, bmi 28, age 40": {BMI: 28, Age: 40}
    "A1c 5.7% and I'm 57": {Age: 57}
- kind: [clarify, values, ask_value]
  stores:
    "I weigh 88 kg": {}
    "no idea what my skin fold is": {}
- kind: [clarify, ask_value]
  stores:
    "143": {}
    "my sugar is a bit high": {}
- kind: [what_if, clarify, ask_value]
  stores:
    "suppose my glucose was 150": {}

# From a second writer, who saw none of the above.
- kind: [values]
  stores:
    "My glucose is 154": {Glucose: 154}
    "I'm 52 years old": {Age: 52}
    "I have been pregnant 4 times": {Pregnancies: 4}
    "blood pressure 134/86": {BloodPressure: 86}
    "age 38, glucose 141": {Age: 38, Glucose: 141}
    "My BMI is 31 and I am 47.": {BMI: 31, Age: 47}
    "diastolic 72": {BloodPressure: 72}
    "triceps skinfold 27 mm": {SkinThickness: 27}
    "2 hour insulin was 115": {Insulin: 115}
    "pedigree score .42": {DiabetesPedigreeFunction: 0.42}
    "bmi 26,8 and age 33": {BMI: 26.8, Age: 33}
    "I am fifty-six": {Age: 56}
    "sugar was one hundred and sixty two after the glucose drink": {Glucose: 162}
    "pregnant twice, thirty nine years old": {Pregnancies: 2, Age: 39}
    "never been pregnant, im 24": {Pregnancies: 0, Age: 24}
    "glucoes 133": {Glucose: 133}
    "blod presure 128 over 82": {BloodPressure: 82}
    "insuline 94, skin thikness 22": {Insulin: 94, SkinThickness: 22}
    "my 2 hour glucose came back as 8.9 mmol/L": {Glucose: 160.3}
    "ogtt 2h 7,4 mmol": {Glucose: 133.3}
    "2h insulin 540 pmol/L": {Insulin: 90.0}
    "I'm 165 cm and 82 kg": {BMI: 30.1}
    "5'4\" and 176 lbs": {BMI: 30.2}
    "im 5 foot 6 and weigh 13 stone 4": {BMI: 30.0}
    "My height is 1,58 m and my weight is 71 kilos": {BMI: 28.4}
    "wt 94kg ht 172cm": {BMI: 31.8}
    "I have 41 years and I was pregnant 3 times": {Age: 41, Pregnancies: 3}
    "glucose 145, sorry no, 154": {Glucose: 154}
    "im 48, well 49 actually, birthday was last week": {Age: 49}
    "BMI is 32.1 not 23.1": {BMI: 32.1}
    "Glucose, 2 hr post 75 g load: 167 mg/dL (ref 70-139) H": {Glucose: 167}
    "INSULIN 120 MIN   88 uIU/mL   [16 - 166]": {Insulin: 88}
    "the bottom number of my blood pressure is 84": {BloodPressure: 84}
    "dont know my insulin but my bmi is 27": {BMI: 27}
    "the nurse did my pressure on tuesday at about 10 and wrote down 142/91": {BloodPressure: 91}
    "hiya, bit nervous about this, my doctor sent me after the sugary drink test which came out at 158": {Glucose: 158}
    "DPF=0.871": {DiabetesPedigreeFunction: 0.871}
    "i turned 60 in march": {Age: 60}
    "weight 200 pounds, height 5 ft 9 in": {BMI: 29.5}
    "BP 118/76, pulse 68": {BloodPressure: 76}
    "I'm 35 and my sister, who has diabetes, is 42": {Age: 35}
    "body mass index thirty point five": {BMI: 30.5}
    "G4P3, 36 y/o": {Pregnancies: 4, Age: 36}
    "glucose:119 bmi:24.2": {Glucose: 119, BMI: 24.2}
    "my blood sugar 2 hours after the drink was 126 and blood pressure was 110/70": {Glucose: 126, BloodPressure: 70}
- kind: [values, prediction]
  stores:
    "Pregnancies 2, Glucose 138, BloodPressure 74, SkinThickness 26, Insulin 120, BMI 30.2, DiabetesPedigreeFunction 0.38, Age 36": {Pregnancies: 2, Glucose: 138, BloodPressure: 74, SkinThickness: 26, Insulin: 120, BMI: 30.2, DiabetesPedigreeFunction: 0.38, Age: 36}
    "I'm 45, my BMI is 33 and my glucose was 160": {Age: 45, BMI: 33, Glucose: 160}
    "53F, BMI 36.2, 2hPG 181, BP 138/88": {Age: 53, BMI: 36.2, Glucose: 181, BloodPressure: 88}
    "29yo G1 bmi 22.7 ogtt 104": {Age: 29, Pregnancies: 1, BMI: 22.7, Glucose: 104}
    "preg 6 plas 149 pres 70 skin 34 insu 180 mass 35.1 pedi 0.61 age 51": {Pregnancies: 6, Glucose: 149, BloodPressure: 70, SkinThickness: 34, Insulin: 180, BMI: 35.1, DiabetesPedigreeFunction: 0.61, Age: 51}
    "Age: 42\nHeight: 160 cm\nWeight: 77 kg\n2h glucose: 9.3 mmol/L\nBP: 126/80": {Age: 42, BMI: 30.1, Glucose: 167.5, BloodPressure: 80}
    "ok so im 37, had two pregnancies, about 12 stone and 5ft 3, and the letter says my two hour sugar was 8.1": {Age: 37, Pregnancies: 2, BMI: 29.8, Glucose: 145.9}
    "Hello, I am woman of 58 years, 5 pregnancies, the sugar in tolerance test 175, pressure 140/90": {Age: 58, Pregnancies: 5, Glucose: 175, BloodPressure: 90}
    "agee 31 glucos 112 bmi 25,5": {Age: 31, Glucose: 112, BMI: 25.5}
    "2-h glucose 10.2 mmol/L (<7.8); 2-h insulin 780 pmol/L; BMI 38.0 kg/m2": {Glucose: 183.8, Insulin: 130.0, BMI: 38.0}
    "bmi 28, age 46, glucose 131 - oops bmi should be 29": {BMI: 29, Age: 46, Glucose: 131}
    "Asking for my mother. She's 63, BMI 31.5, blood sugar 166 on the tolerance test.": {Age: 63, BMI: 31.5, Glucose: 166}
    "nulligravida, 27, BMI 21.9, DBP 66, TSF 18mm": {Pregnancies: 0, Age: 27, BMI: 21.9, BloodPressure: 66, SkinThickness: 18}
    "143 for glucose, 80 for diastolic, 34 for bmi, 40 for age": {Glucose: 143, BloodPressure: 80, BMI: 34, Age: 40}
    "glucose 122, insulin unknown, skinfold not measured, bmi 27.3, age 34": {Glucose: 122, BMI: 27.3, Age: 34}
    "I'm 50 with a BMI of 32 and glucose 150, what's my risk?": {Age: 50, BMI: 32, Glucose: 150}
    "glu 97 bmi 23 age 26 am i ok": {Glucose: 97, BMI: 23, Age: 26}
- kind: [values, alert]
  stores:
    "2h glucose 238": {Glucose: 238}
    "my tolerance test result was 12.6 mmol/l at two hours": {Glucose: 227.0}
- kind: [values, clarify]
  stores:
    "I'm 43 and my fasting sugar was 104": {Age: 43}
    "bmi 30.8, a1c 5.8": {BMI: 30.8}
    "OGTT: fasting 96, 1 hr 184, 2 hr 151": {Glucose: 151}
- kind: [clarify]
  stores:
    "My fasting glucose is 108": {}
    "sugar was 5.6 first thing before id eaten anything": {}
    "FPG 6.1 mmol/L": {}
    "my a1c came back 41 mmol/mol": {}
    "on lantus 14u": {}
    "systolic 138": {}
    "my blood pressure is 145": {}
    "top number was 132, cant remember the other one": {}
    "I am 250 years old": {}
    "bmi 340": {}
    "pregnancies 45": {}
    "finger prick at the chemist said 117": {}
    "fasting insulin 12": {}
    "skin fold 400 mm": {}
- kind: [clarify, alert]
  stores:
    "HbA1c 11.4%": {}
    "fasting blood sugar 320 this morning": {}
    "glucose 15000": {}
    "glucose 12 mg/dL": {}
