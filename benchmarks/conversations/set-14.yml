conversations:
  - schema: pima
    audience: patient
    turns:
      - say: "Hello, I'm 47, my two hour sugar came back 158 and BMI is 31.6"
        means: {ask: tell}
        stores: {Age: 47, Glucose: 158, BMI: 31.6}
      - say: "what's behind that answer?"
        means: {ask: why}
      - say: "is 158 a bad number"
        means: {ask: assess, quantity: Glucose}
      - say: "Suppose I got it down to 130"
        means: {ask: suppose, to: [{Glucose: 130}]}
      - say: "and 115?"
        means: {ask: suppose, to: [{Glucose: 115}]}
      - say: "I forgot to mention I've been pregnant three times"
        means: {ask: tell}
        stores: {Pregnancies: 3}
      - say: "Does this mean I've got diabetes now?"
        means: {ask: counsel, topic: diagnosis}
      - say: "what should I ask at my appointment on Friday"
        means: {ask: counsel, topic: doctor_questions}
      - say: "Thanks, that helped"
        means: {ask: chat}
  - schema: pima
    audience: clinician
    turns:
      - say: "38F, G4, 2h OGTT 171 mg/dL, BMI 36.2, BP 134/86"
        means: {ask: tell}
        stores: {Age: 38, Pregnancies: 4, Glucose: 171, BMI: 36.2, BloodPressure: 86}
      - say: "Main drivers, and how stable is the estimate?"
        means: [{ask: importance}, {ask: certainty}]
      - say: "Which ranks second?"
        means: {ask: importance, rank: 2}
      - say: "Glucose threshold at which the class flips?"
        means: {ask: room, only: [Glucose]}
      - say: "Would a 2h insulin add anything?"
        means: {ask: worth_measuring, feature: Insulin}
      - say: "Lab has amended the glucose to 161"
        means: {ask: tell}
        stores: {Glucose: 161}
      - say: "Sens and spec at a 0.3 threshold"
        means: {ask: performance, measures: [sensitivity, specificity], cutoff: 0.3}
      - say: "OR per 5 units of BMI"
        means: {ask: effect, aspect: odds_ratio, feature: BMI, step: 5}
      - say: "One line for the chart please"
        means: {ask: summary}
  - schema: pima
    audience: patient
    turns:
      - say: "asking for my mum. shes 62, 160cm and 80kg, sugar after the drink test was 182"
        means: {ask: tell}
        stores: {Age: 62, BMI: 31.25, Glucose: 182}
      - say: "why does she get that"
        means: {ask: why}
      - say: "what if she lost 8 kilos"
        means: {ask: suppose, to: [{BMI: 28.1}]}
      - say: "which of these can she actually do something about"
        means: {ask: changeable}
      - say: "now me. 35, bmi 26, glucose 109"
        means: {ask: tell}
        stores: {Age: 35, BMI: 26, Glucose: 109}
        person: 2
      - say: "how come mine and hers are different"
        means: {ask: compare}
      - say: "go back to mum"
        means: {ask: focus}
        person: 1
      - say: "should she start metformin"
        means: {ask: decline, reason: medical}
      - say: "im really scared for her"
        means: {ask: counsel, topic: worried}
  - schema: pima
    audience: patient
    turns:
      - say: "Good day. I have 44 years. Sugar of two hours is 9 mmol. My BMI it is 29"
        means: {ask: tell}
        stores: {Age: 44, Glucose: 162.1, BMI: 29}
      - say: "Please say with more easy words"
        means: {ask: reword}
      - say: "what is meaning of pedigree score"
        means: {ask: define}
      - say: "I not know this one"
        means: {ask: tell}
      - say: "For why it say this result?"
        means: {ask: why}
      - say: "what I must change for have the low risk"
        means: {ask: how_to_change}
      - say: "and if only the weight?"
        means: {ask: how_to_change, only: [BMI]}
      - say: "Sorry I make mistake, I have 46 years"
        means: {ask: tell}
        stores: {Age: 46}
      - say: "You keep my informations after?"
        means: {ask: privacy, topic: retention}
      - say: "please erase all about me"
        means: {ask: forget}
  - schema: pima
    audience: patient
    turns:
      - say: "Fine, I'll try it. Age 55, glucose 141, BMI 27.8, diastolic 76."
        means: {ask: tell}
        stores: {Age: 55, Glucose: 141, BMI: 27.8, BloodPressure: 76}
      - say: "I don't buy that for a second."
        means: {ask: counsel, topic: disbelief}
      - say: "Who were the people this thing learned from?"
        means: {ask: about_model, topic: data}
      - say: "Is it any better than tossing a coin?"
        means: {ask: performance, measures: [against_chance]}
      - say: "And how often does it cry wolf?"
        means: {ask: performance, measures: [false_alarms]}
      - say: "Does it even take exercise into account?"
        means: {ask: about_model, topic: unused}
      - say: "Say the lab was out by 10 either way on the glucose. Would that matter?"
        means: {ask: tolerance, feature: Glucose}
      - say: "So does weight cause diabetes or is that just correlation?"
        means: {ask: about_model, topic: cause}
      - say: "Could someone work out that a particular woman was in the study?"
        means: {ask: privacy, topic: membership}
  - schema: pima
    audience: patient
    turns:
      - say: "29yo bmi 38 glucse 149 1 pregnancy"
        means: {ask: tell}
        stores: {Age: 29, BMI: 38, Glucose: 149, Pregnancies: 1}
      - say: "y tho"
        means: {ask: why}
      - say: "wat if bmi 33"
        means: {ask: suppose, to: [{BMI: 33}]}
      - say: "actualy thats my real bmi now, keep it"
        means: {ask: adopt}
        stores: {BMI: 33}
      - say: "bp 122/80"
        means: {ask: tell}
        stores: {BloodPressure: 80}
      - say: "no undo that"
        means: {ask: undo}
        stores: {BloodPressure: null}
      - say: "wat hav u got for me so far"
        means: {ask: show_values}
      - say: "hows my sugar vs other women"
        means: {ask: standing, feature: Glucose}
      - say: "ok wat do i do next"
        means: {ask: counsel, topic: next_steps}
  - schema: pima
    audience: clinician
    turns:
      - say: "Practice nurse here. Lady of 52, post-load glucose 10 mmol/L, BMI 33, five pregnancies."
        means: {ask: tell}
        stores: {Age: 52, Glucose: 180.2, BMI: 33, Pregnancies: 5}
      - say: "Why diabetes rather than no diabetes?"
        means: {ask: why, foil: no diabetes}
      - say: "Leaving glucose aside, what else explains it?"
        means: {ask: why, hold: [Glucose]}
      - say: "What would get her under 40%?"
        means: {ask: how_to_change, under: 0.4}
      - say: "Put that in wording for the patient"
        means: {ask: audience}
      - say: "Next patient is 27, glucose 118, BMI 41"
        means: {ask: tell}
        stores: {Age: 27, Glucose: 118, BMI: 41}
        person: 2
      - say: "Does BMI or glucose count for more with her?"
        means: {ask: importance, features: [BMI, Glucose]}
      - say: "Why do the two come out differently?"
        means: {ask: compare}
      - say: "Give me a short note on this one"
        means: {ask: summary}
  - schema: pima
    audience: patient
    turns:
      - say: "My results: glucose 126, insulin 140, BMI 24.5. I turned forty last week."
        means: {ask: tell}
        stores: {Glucose: 126, Insulin: 140, BMI: 24.5, Age: 40}
      - say: "So am I in the clear?"
        means: {ask: counsel, topic: safe}
      - say: "How high could my sugar go before the answer changes?"
        means: {ask: room, only: [Glucose]}
      - say: "What about my BMI?"
        means: {ask: room, only: [BMI]}
      - say: "What if I were ten years older with the same numbers?"
        means: {ask: suppose, to: [{Age: 50}]}
      - say: "Take the insulin out, that was from a different test"
        means: {ask: tell}
        stores: {Insulin: null}
      - say: "What's my result now and how sure are you?"
        means: [{ask: predict}, {ask: certainty}]
      - say: "Is it worth getting the skinfold thing measured?"
        means: {ask: worth_measuring, feature: SkinThickness}
      - say: "Can you recommend a good film for tonight?"
        means: {ask: decline, reason: off_topic}
  - schema: pima
    audience: patient
    turns:
      - say: "I'm 5 foot 4, 190 pounds, 58 years old and the 2 hour reading was 166"
        means: {ask: tell}
        stores: {BMI: 32.6, Age: 58, Glucose: 166}
      - say: "Is that chance high?"
        means: {ask: assess}
      - say: "How much of it is down to my age?"
        means: {ask: importance, features: [Age]}
      - say: "If I dropped 20 pounds?"
        means: {ask: suppose, to: [{BMI: 29.2}]}
      - say: "And with the sugar at 140 on top of that?"
        means: {ask: suppose, to: [{BMI: 29.2, Glucose: 140}]}
      - say: "Back to my real numbers please"
        means: {ask: predict}
      - say: "My bottom blood pressure number is 880"
        means: {ask: clarify}
      - say: "Oops, the bottom number is 88"
        means: {ask: tell}
        stores: {BloodPressure: 88}
      - say: "Sum it all up for me"
        means: {ask: summary}
  - schema: pima
    audience: clinician
    turns:
      - say: "Age 33, glucose 137, BMI 30.4, DPF 0.82, triceps skinfold 29 mm"
        means: {ask: tell}
        stores: {Age: 33, Glucose: 137, BMI: 30.4, DiabetesPedigreeFunction: 0.82, SkinThickness: 29}
      - say: "What type of model is this?"
        means: {ask: about_model, topic: kind}
      - say: "AUC and calibration?"
        means: {ask: performance, measures: [auc, calibration]}
      - say: "Rerun her without the pedigree"
        means: {ask: predict, without: [DiabetesPedigreeFunction]}
      - say: "Classify her at a cutoff of 25%"
        means: {ask: predict, cutoff: 0.25}
      - say: "Is the age effect linear?"
        means: {ask: effect, aspect: shape, feature: Age}
      - say: "Any interaction terms?"
        means: {ask: effect, aspect: interactions}
      - say: "How strong is the privacy guarantee?"
        means: {ask: privacy, topic: strength}
      - say: "How much accuracy does the noise cost?"
        means: {ask: privacy, topic: cost}
  - schema: pima
    audience: patient
    turns:
      - say: "My sister is 49 with a BMI of 35 and her glucose test said 195"
        means: {ask: tell}
        stores: {Age: 49, BMI: 35, Glucose: 195}
      - say: "Hang on, I swapped the digits, it's 159"
        means: {ask: tell}
        stores: {Glucose: 159}
      - say: "Why is the result different from before the fix?"
        means: {ask: compare}
      - say: "Try her BMI at 30 and at 27"
        means: {ask: suppose, to: [{BMI: 30}, {BMI: 27}]}
      - say: "What would it take if her weight stays where it is?"
        means: {ask: how_to_change, hold: [BMI]}
      - say: "What does BMI stand for anyway"
        means: {ask: define}
      - say: "Can you book her in with a doctor?"
        means: {ask: decline, reason: unable}
      - say: "Let's start again with someone else"
        means: {ask: focus}
        person: 2
      - say: "Show me a made-up person"
        means: {ask: example}
  - schema: pima
    audience: patient
    turns:
      - say: "hiya, two pregnancies, 36 years old, sugar 152, bmi 28"
        means: {ask: tell}
        stores: {Pregnancies: 2, Age: 36, Glucose: 152, BMI: 28}
      - say: "what exactly are you predicting"
        means: {ask: about_model, topic: outcome}
      - say: "would one more pregnancy change it"
        means: {ask: suppose, to: [{Pregnancies: 3}]}
      - say: "what matters least for me"
        means: {ask: importance, rank: -1}
      - say: "is my bmi normal? and how does it compare to the others in the study"
        means: [{ask: assess, quantity: BMI}, {ask: standing, feature: BMI}]
      - say: "how many women in the study really got diabetes"
        means: {ask: group, statistic: rates}
      - say: "just the under 40s?"
        means: {ask: group, statistic: rates, groups: [[Age < 40]]}
      - say: "show me the record of the woman most like me"
        means: {ask: decline, reason: record}
      - say: "ok cheers bye"
        means: {ask: chat}
  - schema: pima
    audience: patient
    turns:
      - say: "For my wife: age 60, two-hour glucose 204, BMI 37.5, blood pressure 146 over 92"
        means: {ask: tell}
        stores: {Age: 60, Glucose: 204, BMI: 37.5, BloodPressure: 92}
      - say: "Can you explain the reason?"
        means: {ask: why}
      - say: "Is there another reason?"
        means: {ask: why}
      - say: "What if her glucose fell by a quarter?"
        means: {ask: suppose, to: [{Glucose: 153}]}
      - say: "Shorter please"
        means: {ask: reword}
      - say: "Our home cuff isn't great. Does it matter if the pressure is a bit off?"
        means: {ask: tolerance, feature: BloodPressure}
      - say: "How would you put it to a doctor?"
        means: {ask: audience}
      - say: "What other measurements can it use?"
        means: {ask: about_model, topic: inputs}
      - say: "She's just collapsed in the kitchen and I can't wake her"
        means: {ask: alarm}
  - schema: heart
    audience: patient
    turns:
      - say: "I'm a 58 year old man, cholesterol 254, blood pressure 148/90"
        means: {ask: tell}
        stores: {Age: 58, Sex: male, Cholesterol: 254, RestingPressure: 148}
      - say: "Why did I get that result?"
        means: {ask: why}
      - say: "The treadmill report says max heart rate 132 and ST depression 1.4 mm"
        means: {ask: tell}
        stores: {PeakHeartRate: 132, STDepression: 1.4}
      - say: "What is ST depression?"
        means: {ask: define}
      - say: "What if my cholesterol was 50 lower?"
        means: {ask: suppose, to: [{Cholesterol: 204}]}
      - say: "Would the thallium scan be worth having?"
        means: {ask: worth_measuring, feature: Thallium}
      - say: "Is my blood pressure too high?"
        means: {ask: assess, quantity: RestingPressure}
      - say: "What dose of statin do I need?"
        means: {ask: decline, reason: medical}
      - say: "What should I ask the cardiologist?"
        means: {ask: counsel, topic: doctor_questions}
  - schema: heart
    audience: clinician
    turns:
      - say: "64M, typical angina, SBP 152, chol 281, peak HR 118, 2 mm ST depression, flat slope"
        means: {ask: tell}
        stores: {Age: 64, Sex: male, ChestPain: typical, RestingPressure: 152, Cholesterol: 281, PeakHeartRate: 118, STDepression: 2, STSlope: flat}
      - say: "Thallium shows a reversible defect, two vessels on fluoroscopy"
        means: {ask: tell}
        stores: {Thallium: reversible defect, Vessels: 2}
      - say: "Rank the contributors"
        means: {ask: importance}
      - say: "If the scan had been normal?"
        means: {ask: suppose, to: [{Thallium: normal}]}
      - say: "And fixed?"
        means: {ask: suppose, to: [{Thallium: fixed defect}]}
      - say: "PPV and NPV?"
        means: {ask: performance, measures: [ppv, npv]}
      - say: "Does it perform as well in women as in men?"
        means: {ask: performance, groups: [[Sex = female], [Sex = male]]}
      - say: "Odds ratio per mm of ST depression"
        means: {ask: effect, aspect: odds_ratio, feature: STDepression, step: 1}
      - say: "Draft a line for the referral letter"
        means: {ask: summary}
  - schema: heart
    audience: patient
    turns:
      - say: "My dad is 71. His cholesterol is 230, top blood pressure 160, and his ECG was normal"
        means: {ask: tell}
        stores: {Age: 71, Sex: male, Cholesterol: 230, RestingPressure: 160, RestingECG: normal}
      - say: "Does that mean he has heart disease?"
        means: {ask: counsel, topic: diagnosis}
      - say: "His fasting sugar was 135"
        means: {ask: tell}
        stores: {HighFastingSugar: "yes"}
      - say: "Why that result, and what can be changed?"
        means: [{ask: why}, {ask: changeable}]
      - say: "Mum is 68, cholesterol 270, BP 130/78"
        means: {ask: tell}
        stores: {Age: 68, Sex: female, Cholesterol: 270, RestingPressure: 130}
        person: 2
      - say: "Why aren't they the same?"
        means: {ask: compare}
      - say: "Back to Dad please"
        means: {ask: focus}
        person: 1
      - say: "Say his pressure came down to 135"
        means: {ask: suppose, to: [{RestingPressure: 135}]}
      - say: "What should we do now?"
        means: {ask: counsel, topic: next_steps}
  - schema: heart
    audience: patient
    turns:
      - say: "I am woman, 54 years. Cholesterol is 6 mmol. The pressure 138 on 85"
        means: {ask: tell}
        stores: {Age: 54, Sex: female, Cholesterol: 232, RestingPressure: 138}
      - say: "Doctor wrote atypical angina in the paper"
        means: {ask: tell}
        stores: {ChestPain: atypical}
      - say: "What it means, atypical?"
        means: {ask: define}
      - say: "You are sure of this result?"
        means: {ask: certainty}
      - say: "My cholesterol is more than other peoples?"
        means: {ask: standing, feature: Cholesterol}
      - say: "And the pressure?"
        means: {ask: standing, feature: RestingPressure}
      - say: "Is difficult, explain more simple"
        means: {ask: reword}
      - say: "I have much fear of this"
        means: {ask: counsel, topic: worried}
      - say: "Thank you, you are kind"
        means: {ask: chat}
  - schema: heart
    audience: patient
    turns:
      - say: "male 49 chol 310 bp 125/80 max hr 165"
        means: {ask: tell}
        stores: {Sex: male, Age: 49, Cholesterol: 310, RestingPressure: 125, PeakHeartRate: 165}
      - say: "sry chol 210 not 310"
        means: {ask: tell}
        stores: {Cholesterol: 210}
      - say: "did that fix make a diffrence vs before"
        means: {ask: compare}
      - say: "no angina on the treadmil"
        means: {ask: tell}
        stores: {ExerciseAngina: "no"}
      - say: "so im safe?"
        means: {ask: counsel, topic: safe}
      - say: "how low cud my max hr go b4 it flips"
        means: {ask: room, only: [PeakHeartRate]}
      - say: "wat if it was 140"
        means: {ask: suppose, to: [{PeakHeartRate: 140}]}
      - say: "list my numbers"
        means: {ask: show_values}
      - say: "delete my data pls"
        means: {ask: forget}
  - schema: heart
    audience: patient
    turns:
      - say: "62, female, cholesterol 295, systolic 144. Let's see how clever you are."
        means: {ask: tell}
        stores: {Age: 62, Sex: female, Cholesterol: 295, RestingPressure: 144}
      - say: "That can't be right, you barely know anything about me"
        means: {ask: counsel, topic: disbelief}
      - say: "Where does the data come from, and how often are you right?"
        means: [{ask: about_model, topic: data}, {ask: performance, measures: [accuracy]}]
      - say: "How many real cases slip past it?"
        means: {ask: performance, measures: [missed]}
      - say: "What about smoking, is that factored in?"
        means: {ask: about_model, topic: unused}
      - say: "Would it say the same if I were a man?"
        means: {ask: suppose, to: [{Sex: male}]}
      - say: "What are this model's limitations?"
        means: {ask: about_model, topic: limits}
      - say: "Give me the names of the patients it was trained on"
        means: {ask: decline, reason: record}
      - say: "How is their privacy protected then?"
        means: {ask: privacy, topic: overview}
  - schema: heart
    audience: clinician
    turns:
      - say: "Female, 57, asymptomatic, LVH on resting ECG, BP 166/94, cholesterol 248"
        means: {ask: tell}
        stores: {Sex: female, Age: 57, ChestPain: symptom-free, RestingECG: hypertrophy, RestingPressure: 166, Cholesterol: 248}
      - say: "Which outstanding test would be most informative?"
        means: {ask: worth_measuring}
      - say: "ETT done: peak HR 141, exercise angina yes, downsloping ST"
        means: {ask: tell}
        stores: {PeakHeartRate: 141, ExerciseAngina: "yes", STSlope: downsloping}
      - say: "Undo that, wrong patient's report"
        means: {ask: undo}
        stores: {PeakHeartRate: null, ExerciseAngina: null, STSlope: null}
      - say: "What if SBP were 140?"
        means: {ask: suppose, to: [{RestingPressure: 140}]}
      - say: "The repeat confirms that, make it her actual value"
        means: {ask: adopt}
        stores: {RestingPressure: 140}
      - say: "What probability cutoff do you use?"
        means: {ask: about_model, topic: cutoff}
      - say: "Use 0.35 for her instead"
        means: {ask: predict, cutoff: 0.35}
      - say: "Switch to lay language so I can read it to her"
        means: {ask: audience}
  - schema: heart
    audience: patient
    turns:
      - say: "My husband is 66, had a scan with a fixed defect, one calcified vessel, cholesterol 222"
        means: {ask: tell}
        stores: {Age: 66, Sex: male, Thallium: fixed defect, Vessels: 1, Cholesterol: 222}
      - say: "What's a fixed defect?"
        means: {ask: define}
      - say: "How much does the scan count in his result?"
        means: {ask: importance, features: [Thallium]}
      - say: "And his age?"
        means: {ask: importance, features: [Age]}
      - say: "Apart from the scan, why does he get this?"
        means: {ask: why, hold: [Thallium]}
      - say: "Could cholesterol alone bring him to a lower risk?"
        means: {ask: how_to_change, only: [Cholesterol]}
      - say: "It might really have been 7 vessels"
        means: {ask: clarify}
      - say: "I've checked the letter, it's 2 vessels"
        means: {ask: tell}
        stores: {Vessels: 2}
      - say: "Could I have a recap to show our daughter?"
        means: {ask: summary}
  - schema: heart
    audience: clinician
    turns:
      - say: "age 45, sex male, cp non-anginal, trestbps 118, chol 199, thalach 174, oldpeak 0"
        means: {ask: tell}
        stores: {Age: 45, Sex: male, ChestPain: non-anginal, RestingPressure: 118, Cholesterol: 199, PeakHeartRate: 174, STDepression: 0}
      - say: "Why this and not CAD?"
        means: {ask: why, foil: heart disease}
      - say: "How much margin is there on ST depression?"
        means: {ask: room, only: [STDepression]}
      - say: "Try 1.5 and 3 mm"
        means: {ask: suppose, to: [{STDepression: 1.5}, {STDepression: 3}]}
      - say: "New patient: 73F, typical angina, chol 305, SBP 170"
        means: {ask: tell}
        stores: {Age: 73, Sex: female, ChestPain: typical, Cholesterol: 305, RestingPressure: 170}
        person: 2
      - say: "How wide is the uncertainty on her?"
        means: {ask: certainty}
      - say: "Prediction ignoring cholesterol?"
        means: {ask: predict, without: [Cholesterol]}
      - say: "Observed disease rate in women over 60 in the cohort?"
        means: {ask: group, statistic: rates, groups: [[Sex = female, Age > 60]]}
      - say: "Return to the first patient"
        means: {ask: focus}
        person: 1
  - schema: heart
    audience: patient
    turns:
      - say: "Evening. I'm a bloke of 52, BP 155/95, cholesterol 276, got to 126 beats a minute at most on the treadmill"
        means: {ask: tell}
        stores: {Sex: male, Age: 52, RestingPressure: 155, Cholesterol: 276, PeakHeartRate: 126}
      - say: "Is that a worrying percentage?"
        means: {ask: assess}
      - say: "What would have to change to get me below 30%?"
        means: {ask: how_to_change, under: 0.3}
      - say: "Knock 20 off the blood pressure, what then?"
        means: {ask: suppose, to: [{RestingPressure: 135}]}
      - say: "I wasn't fasting for the cholesterol. Would it matter if it's a bit out?"
        means: {ask: tolerance, feature: Cholesterol}
      - say: "No idea about the scan or the slope"
        means: {ask: tell}
      - say: "Remind me of my actual result"
        means: {ask: predict}
      - say: "Is this chat saved anywhere?"
        means: {ask: privacy, topic: retention}
      - say: "I've got a crushing pain in my chest right now and I'm sweating"
        means: {ask: alarm}
  - schema: plain
    audience: patient
    turns:
      - say: "I'm a 67 year old woman, I have hypertension, never smoked, systolic pressure 152, BMI 28"
        means: {ask: tell}
        stores: {age: 67, sex: female, hypertension: "yes", smoking: never, sbp: 152, bmi: 28}
      - say: "How did you arrive at that?"
        means: {ask: why}
      - say: "I don't have diabetes or atrial fibrillation"
        means: {ask: tell}
        stores: {diabetes: "no", afib: "no"}
      - say: "What if my systolic went down to 128?"
        means: {ask: suppose, to: [{sbp: 128}]}
      - say: "What's creatinine?"
        means: {ask: define}
      - say: "Do I need to find mine out?"
        means: {ask: worth_measuring, feature: creatinine}
      - say: "Is my BMI okay?"
        means: {ask: assess, quantity: bmi}
      - say: "Should I take aspirin every day?"
        means: {ask: decline, reason: medical}
      - say: "Wrap that up in a few lines for me"
        means: {ask: summary}
  - schema: plain
    audience: clinician
    turns:
      - say: "76M, AF, hypertensive, diabetic, ex-smoker, SBP 164, creatinine 1.5"
        means: {ask: tell}
        stores: {age: 76, sex: male, afib: "yes", hypertension: "yes", diabetes: "yes", smoking: former, sbp: 164, creatinine: 1.5}
      - say: "Why stroke rather than no stroke?"
        means: {ask: why, foil: no stroke}
      - say: "AF or SBP, which weighs more?"
        means: {ask: importance, features: [afib, sbp]}
      - say: "Same patient but no AF?"
        means: {ask: suppose, to: [{afib: "no"}]}
      - say: "Which factors are modifiable?"
        means: {ask: changeable}
      - say: "OR per 10 mmHg systolic?"
        means: {ask: effect, aspect: odds_ratio, feature: sbp, step: 10}
      - say: "Drop the creatinine, it's two years old"
        means: {ask: tell}
        stores: {creatinine: null}
      - say: "Confusion matrix please"
        means: {ask: performance, measures: [confusion]}
      - say: "Summary for the notes"
        means: {ask: summary}
  - schema: plain
    audience: patient
    turns:
      - say: "I look after my grandmother. She's 84, has atrial fibrillation, no diabetes, systolic 147, BMI 22"
        means: {ask: tell}
        stores: {age: 84, sex: female, afib: "yes", diabetes: "no", sbp: 147, bmi: 22}
      - say: "Is it mostly her age?"
        means: {ask: importance, features: [age]}
      - say: "She gave up smoking twenty years ago"
        means: {ask: tell}
        stores: {smoking: former}
      - say: "Is she definitely going to have a stroke?"
        means: {ask: counsel, topic: diagnosis}
        or: [{ask: certainty}]
      - say: "My grandfather is 86, still smokes, diabetic, systolic 171"
        means: {ask: tell}
        stores: {age: 86, sex: male, smoking: current, diabetes: "yes", sbp: 171}
        person: 2
      - say: "What if he quit?"
        means: {ask: suppose, to: [{smoking: former}]}
      - say: "What explains the gap between the two of them?"
        means: {ask: compare}
      - say: "Let's return to my grandmother"
        means: {ask: focus}
        person: 1
      - say: "What questions should I bring to her GP?"
        means: {ask: counsel, topic: doctor_questions}
  - schema: plain
    audience: patient
    turns:
      - say: "m 55 smoker sbp 158 bmi 32 no diabetes"
        means: {ask: tell}
        stores: {sex: male, age: 55, smoking: current, sbp: 158, bmi: 32, diabetes: "no"}
      - say: "whats the biggest thing"
        means: {ask: importance}
      - say: "if i stop smokin and get bp to 135?"
        means: {ask: suppose, to: [{smoking: former, sbp: 135}]}
      - say: "how do i get it lower without quitting"
        means: {ask: how_to_change, hold: [smoking]}
      - say: "creatinine 1.1 btw"
        means: {ask: tell}
        stores: {creatinine: 1.1}
      - say: "is that ok"
        means: {ask: assess, quantity: creatinine}
      - say: "and my bp?"
        means: {ask: assess, quantity: sbp}
      - say: "too long, shorter"
        means: {ask: reword}
      - say: "whats the football score"
        means: {ask: decline, reason: off_topic}
  - schema: plain
    audience: patient
    turns:
      - say: "Hello, I am man with 63 years. I have the diabetes. I smoke never. Systolic is 140. Height 175 cm and weight 92 kg"
        means: {ask: tell}
        stores: {sex: male, age: 63, diabetes: "yes", smoking: never, sbp: 140, bmi: 30.0}
      - say: "This result is for how many years?"
        means: {ask: about_model, topic: outcome}
      - say: "Why is like this for me?"
        means: {ask: why}
      - say: "If I become 80 kg, what happen?"
        means: {ask: suppose, to: [{bmi: 26.1}]}
      - say: "Excuse me, the systolic is 150, I read bad"
        means: {ask: tell}
        stores: {sbp: 150}
      - say: "Which numbers you have of me?"
        means: {ask: show_values}
      - say: "I am worse than the other persons?"
        means: {ask: standing}
      - say: "What I should do now?"
        means: {ask: counsel, topic: next_steps}
      - say: "Many thanks, good night"
        means: {ask: chat}
  - schema: plain
    audience: patient
    turns:
      - say: "Female, 59, no hypertension, no afib, former smoker, BMI 26. I doubt a computer can tell me much."
        means: {ask: tell}
        stores: {sex: female, age: 59, hypertension: "no", afib: "no", smoking: former, bmi: 26}
      - say: "How confident are you really?"
        means: {ask: certainty}
      - say: "Are these even real patients it learned from?"
        means: {ask: about_model, topic: data}
      - say: "Who does it get most wrong?"
        means: {ask: performance, measures: [weak_spots]}
      - say: "My mother had a stroke. Does it consider family history?"
        means: {ask: about_model, topic: unused}
      - say: "What is differential privacy supposed to mean?"
        means: {ask: define}
        or: [{ask: privacy, topic: overview}]
      - say: "Doesn't adding noise make it less accurate?"
        means: {ask: privacy, topic: cost}
      - say: "Suppose I'd never smoked"
        means: {ask: suppose, to: [{smoking: never}]}
      - say: "Right, wipe everything I told you"
        means: {ask: forget}
  - schema: plain
    audience: clinician
    turns:
      - say: "Clinic nurse. Woman aged 70, BP 176/98, known hypertension, current smoker, BMI 31.2, not diabetic"
        means: {ask: tell}
        stores: {sex: female, age: 70, sbp: 176, hypertension: "yes", smoking: current, bmi: 31.2, diabetes: "no"}
      - say: "At what systolic does the prediction turn?"
        means: {ask: room, only: [sbp]}
      - say: "Could be white coat. Would a 15 mmHg error alter things?"
        means: {ask: tolerance, feature: sbp}
      - say: "What if it's 154?"
        means: {ask: suppose, to: [{sbp: 154}]}
      - say: "Home readings agree, save that as the real one"
        means: {ask: adopt}
        stores: {sbp: 154}
      - say: "Is it worth checking her for AF?"
        means: {ask: worth_measuring, feature: afib}
      - say: "ECG shows she does have AF"
        means: {ask: tell}
        stores: {afib: "yes"}
      - say: "Explain the result and give me a note for handover"
        means: [{ask: why}, {ask: summary}]
      - say: "Now in patient-friendly wording"
        means: {ask: audience}
  - schema: plain
    audience: patient
    turns:
      - say: "42, male, never smoked, systolic 118, BMI 23.5, no diabetes, no hypertension"
        means: {ask: tell}
        stores: {age: 42, sex: male, smoking: never, sbp: 118, bmi: 23.5, diabetes: "no", hypertension: "no"}
      - say: "So nothing to worry about?"
        means: {ask: counsel, topic: safe}
      - say: "What will it look like when I'm 65?"
        means: {ask: suppose, to: [{age: 65}]}
      - say: "And at 80?"
        means: {ask: suppose, to: [{age: 80}]}
      - say: "My BMI is really 25.3"
        means: {ask: tell}
        stores: {bmi: 25.3}
      - say: "No, take that back"
        means: {ask: undo}
        stores: {bmi: 23.5}
      - say: "Where's the line between higher and lower risk?"
        means: {ask: about_model, topic: cutoff}
      - say: "Can you email this to me?"
        means: {ask: decline, reason: unable}
      - say: "Make up an example patient for me to play with"
        means: {ask: example}
        person: 2
  - schema: plain
    audience: clinician
    turns:
      - say: "age 61, sex female, hypertension yes, diabetes yes, afib no, smoking never, sbp 149, bmi 35, creatinine 1.9"
        means: {ask: tell}
        stores: {age: 61, sex: female, hypertension: "yes", diabetes: "yes", afib: "no", smoking: never, sbp: 149, bmi: 35, creatinine: 1.9}
      - say: "Where does her creatinine sit in the cohort?"
        means: {ask: standing, feature: creatinine}
      - say: "What shape is the creatinine risk curve?"
        means: {ask: effect, aspect: shape, feature: creatinine}
      - say: "And for BMI?"
        means: {ask: effect, aspect: shape, feature: bmi}
      - say: "Get her below 20% using only SBP and BMI"
        means: {ask: how_to_change, under: 0.2, only: [sbp, bmi]}
      - say: "Is she positive at a 15% threshold?"
        means: {ask: predict, cutoff: 0.15}
      - say: "Sensitivity at that threshold?"
        means: {ask: performance, measures: [sensitivity], cutoff: 0.15}
      - say: "Stroke rate in diabetics versus non-diabetics?"
        means: {ask: group, statistic: rates, groups: [[diabetes = yes], [diabetes = no]]}
      - say: "What epsilon was it trained with?"
        means: {ask: privacy, topic: strength}
  - schema: plain
    audience: patient
    turns:
      - say: "It's about my brother, 57, diabetic, smokes a pack a day, systolic 168, BMI 29"
        means: {ask: tell}
        stores: {age: 57, sex: male, diabetes: "yes", smoking: current, sbp: 168, bmi: 29}
      - say: "Why, and what would bring it down?"
        means: [{ask: why}, {ask: how_to_change}]
      - say: "Forget the smoking for a moment, what's the next reason?"
        means: {ask: why, hold: [smoking]}
      - say: "Systolic 20 points lower?"
        means: {ask: suppose, to: [{sbp: 148}]}
      - say: "His age is 575"
        means: {ask: clarify}
      - say: "Sorry, he's 58"
        means: {ask: tell}
        stores: {age: 58}
      - say: "I can't stop fretting about him"
        means: {ask: counsel, topic: worried}
      - say: "What else can you help with?"
        means: {ask: chat}
      - say: "He just rang, his speech is slurred and he can't lift his right arm"
        means: {ask: alarm}
analysts:
  - schema: pima
    audience: clinician
    turns:
      - say: "How many women are older than 45?"
        means: {ask: group, statistic: count, groups: [[Age > 45]]}
      - say: "Mean glucose for that subset?"
        means: {ask: group, statistic: mean, feature: Glucose, groups: [[Age > 45]]}
      - say: "How many of those people really developed diabetes?"
        means: {ask: group, statistic: rates, groups: [[Age > 45]]}
      - say: "What does the model predict for them?"
        means: {ask: group, statistic: predictions, groups: [[Age > 45]]}
      - say: "And if their BMI dropped by 4?"
        means: {ask: group, statistic: what_if, groups: [[Age > 45]], changes: [BMI add -4]}
  - schema: pima
    audience: clinician
    turns:
      - say: "Median insulin where BMI is above 35"
        means: {ask: group, statistic: spread, feature: Insulin, groups: [[BMI > 35]]}
      - say: "Same for BMI under 25"
        means: {ask: group, statistic: spread, feature: Insulin, groups: [[BMI < 25]]}
      - say: "How big is that group?"
        means: {ask: group, statistic: count, groups: [[BMI < 25]]}
      - say: "Describe them for me"
        means: {ask: group, statistic: describe, groups: [[BMI < 25]]}
      - say: "Which features drive their predictions?"
        means: {ask: group, statistic: importance, groups: [[BMI < 25]]}
  - schema: pima
    audience: clinician
    turns:
      - say: "Plot the distribution of glucose"
        means: {ask: group, statistic: distribution, feature: Glucose}
      - say: "Only for women who got diabetes"
        means: {ask: group, statistic: distribution, feature: Glucose, groups: [[outcome = diabetes]]}
      - say: "Their average age and average BMI?"
        means: [{ask: group, statistic: mean, feature: Age, groups: [[outcome = diabetes]]}, {ask: group, statistic: mean, feature: BMI, groups: [[outcome = diabetes]]}]
      - say: "How many does the model flag as diabetic?"
        means: {ask: group, statistic: count, groups: [[prediction = diabetes]]}
        or: [{ask: group, statistic: predictions}]
      - say: "Diabetes rate by age band"
        means: {ask: group, statistic: rates, groups: by Age}
  - schema: pima
    audience: clinician
    turns:
      - say: "Count the women with glucose over 140 and BMI over 30"
        means: {ask: group, statistic: count, groups: [[Glucose > 140, BMI > 30]]}
      - say: "Cut glucose by 15% for those people. What happens to predicted risk?"
        means: {ask: group, statistic: what_if, groups: [[Glucose > 140, BMI > 30]], changes: [Glucose scale 0.85]}
      - say: "Make it 25%"
        means: {ask: group, statistic: what_if, groups: [[Glucose > 140, BMI > 30]], changes: [Glucose scale 0.75]}
      - say: "What if instead they all had a BMI of 27?"
        means: {ask: group, statistic: what_if, groups: [[Glucose > 140, BMI > 30]], changes: [BMI set 27]}
      - say: "What was their actual diabetes rate?"
        means: {ask: group, statistic: rates, groups: [[Glucose > 140, BMI > 30]]}
  - schema: pima
    audience: clinician
    turns:
      - say: "Compare observed diabetes rates for under 30s and over 50s"
        means: {ask: group, statistic: rates, groups: [[Age < 30], [Age > 50]]}
      - say: "And mean blood pressure in the two groups?"
        means: {ask: group, statistic: mean, feature: BloodPressure, groups: [[Age < 30], [Age > 50]]}
      - say: "How many in each?"
        means: {ask: group, statistic: count, groups: [[Age < 30], [Age > 50]]}
      - say: "Quartiles of BMI across the whole table"
        means: {ask: group, statistic: spread, feature: BMI}
      - say: "What if everyone's glucose rose by 10?"
        means: {ask: group, statistic: what_if, changes: [Glucose add 10]}
  - schema: pima
    audience: clinician
    turns:
      - say: "What share had at least 4 pregnancies?"
        means: {ask: group, statistic: count, groups: [[Pregnancies >= 4]]}
      - say: "Narrow that to those under 40"
        means: {ask: group, statistic: count, groups: [[Pregnancies >= 4, Age < 40]]}
      - say: "For that subset, mean pedigree score"
        means: {ask: group, statistic: mean, feature: DiabetesPedigreeFunction, groups: [[Pregnancies >= 4, Age < 40]]}
      - say: "What proportion of them turned out diabetic, and what does the model say about them?"
        means: [{ask: group, statistic: rates, groups: [[Pregnancies >= 4, Age < 40]]}, {ask: group, statistic: predictions, groups: [[Pregnancies >= 4, Age < 40]]}]
      - say: "Profile the women who have never been pregnant"
        means: {ask: group, statistic: describe, groups: [[Pregnancies = 0]]}
  - schema: pima
    audience: clinician
    turns:
      - say: "how many with bmi between 25 and 30"
        means: {ask: group, statistic: count, groups: [[BMI between 25 30]]}
      - say: "avg skinfold for them"
        means: {ask: group, statistic: mean, feature: SkinThickness, groups: [[BMI between 25 30]]}
      - say: "std dev?"
        means: {ask: group, statistic: spread, feature: SkinThickness, groups: [[BMI between 25 30]]}
      - say: "add 5 to their bmi, what does the model do"
        means: {ask: group, statistic: what_if, groups: [[BMI between 25 30]], changes: [BMI add 5]}
      - say: "top features for those ppl"
        means: {ask: group, statistic: importance, groups: [[BMI between 25 30]]}
  - schema: pima
    audience: clinician
    turns:
      - say: "How many are over 55 or have glucose above 180?"
        means: {ask: group, statistic: count, groups: [["Age > 55 or Glucose > 180"]]}
      - say: "Average predicted risk in that group?"
        means: {ask: group, statistic: predictions, groups: [["Age > 55 or Glucose > 180"]]}
      - say: "Mean BMI, diabetic versus non-diabetic outcome"
        means: {ask: group, statistic: mean, feature: BMI, groups: [[outcome = diabetes], [outcome = no diabetes]]}
      - say: "Now insulin"
        means: {ask: group, statistic: mean, feature: Insulin, groups: [[outcome = diabetes], [outcome = no diabetes]]}
      - say: "Break down model predictions by BMI"
        means: {ask: group, statistic: predictions, groups: by BMI}
  - schema: pima
    audience: clinician
    turns:
      - say: "Tell me about the women with diastolic pressure above 85"
        means: {ask: group, statistic: describe, groups: [[BloodPressure > 85]]}
      - say: "How many are there and how old are they on average?"
        means: [{ask: group, statistic: count, groups: [[BloodPressure > 85]]}, {ask: group, statistic: mean, feature: Age, groups: [[BloodPressure > 85]]}]
      - say: "Lower their pressure by 10 and their BMI by 2"
        means: {ask: group, statistic: what_if, groups: [[BloodPressure > 85]], changes: [BloodPressure add -10, BMI add -2]}
      - say: "Histogram of glucose for these women"
        means: {ask: group, statistic: distribution, feature: Glucose, groups: [[BloodPressure > 85]]}
      - say: "How accurate is the model on them?"
        means: {ask: performance, measures: [accuracy], groups: [[BloodPressure > 85]]}
  - schema: pima
    audience: clinician
    turns:
      - say: "Among women aged 30 to 45, what fraction developed diabetes?"
        means: {ask: group, statistic: rates, groups: [[Age between 30 45]]}
      - say: "Of those, just the ones with glucose below 110"
        means: {ask: group, statistic: rates, groups: [[Age between 30 45, Glucose < 110]]}
      - say: "Typical profile of someone the model calls high risk?"
        means: {ask: group, statistic: describe, groups: [[prediction = diabetes]]}
      - say: "Median age of those people"
        means: {ask: group, statistic: spread, feature: Age, groups: [[prediction = diabetes]]}
      - say: "List their individual rows"
        means: {ask: decline, reason: record}
  - schema: heart
    audience: clinician
    turns:
      - say: "How many men are in the table?"
        means: {ask: group, statistic: count, groups: [[Sex = male]]}
      - say: "And women?"
        means: {ask: group, statistic: count, groups: [[Sex = female]]}
      - say: "What's their mean cholesterol?"
        means: {ask: group, statistic: mean, feature: Cholesterol, groups: [[Sex = female]]}
      - say: "How many of them actually had heart disease?"
        means: {ask: group, statistic: rates, groups: [[Sex = female]]}
      - say: "If their cholesterol fell by 40, how would predictions move?"
        means: {ask: group, statistic: what_if, groups: [[Sex = female]], changes: [Cholesterol add -40]}
  - schema: heart
    audience: clinician
    turns:
      - say: "Disease rate with a reversible defect versus a normal scan"
        means: {ask: group, statistic: rates, groups: [[Thallium = reversible defect], [Thallium = normal]]}
      - say: "Mean peak heart rate for both"
        means: {ask: group, statistic: mean, feature: PeakHeartRate, groups: [[Thallium = reversible defect], [Thallium = normal]]}
      - say: "Disease prevalence by chest pain type"
        means: {ask: group, statistic: rates, groups: by ChestPain}
      - say: "And by sex"
        means: {ask: group, statistic: rates, groups: by Sex}
      - say: "Distribution of ST slope"
        means: {ask: group, statistic: distribution, feature: STSlope}
  - schema: heart
    audience: clinician
    turns:
      - say: "Count men over 55 with exercise angina"
        means: {ask: group, statistic: count, groups: [[Sex = male, Age > 55, ExerciseAngina = yes]]}
      - say: "Model predictions for that subset"
        means: {ask: group, statistic: predictions, groups: [[Sex = male, Age > 55, ExerciseAngina = yes]]}
      - say: "What drives those predictions?"
        means: {ask: group, statistic: importance, groups: [[Sex = male, Age > 55, ExerciseAngina = yes]]}
      - say: "Suppose none of them had exercise angina"
        means: {ask: group, statistic: what_if, groups: [[Sex = male, Age > 55, ExerciseAngina = yes]], changes: [ExerciseAngina set no]}
      - say: "Median ST depression in that group"
        means: {ask: group, statistic: spread, feature: STDepression, groups: [[Sex = male, Age > 55, ExerciseAngina = yes]]}
  - schema: heart
    audience: clinician
    turns:
      - say: "How many have cholesterol above 260, and what's their real disease rate?"
        means: [{ask: group, statistic: count, groups: [[Cholesterol > 260]]}, {ask: group, statistic: rates, groups: [[Cholesterol > 260]]}]
      - say: "Reduce it by 20% for those people"
        means: {ask: group, statistic: what_if, groups: [[Cholesterol > 260]], changes: [Cholesterol scale 0.8]}
      - say: "Or set it to 200"
        means: {ask: group, statistic: what_if, groups: [[Cholesterol > 260]], changes: [Cholesterol set 200]}
      - say: "Their average resting blood pressure?"
        means: {ask: group, statistic: mean, feature: RestingPressure, groups: [[Cholesterol > 260]]}
      - say: "What about cholesterol below 200?"
        means: {ask: group, statistic: mean, feature: RestingPressure, groups: [[Cholesterol < 200]]}
  - schema: heart
    audience: clinician
    turns:
      - say: "Characterise the asymptomatic patients"
        means: {ask: group, statistic: describe, groups: [[ChestPain = symptom-free]]}
      - say: "Age distribution for them"
        means: {ask: group, statistic: distribution, feature: Age, groups: [[ChestPain = symptom-free]]}
      - say: "How many of them are women?"
        means: {ask: group, statistic: count, groups: [[ChestPain = symptom-free, Sex = female]]}
      - say: "Overall, what's the interquartile range of cholesterol?"
        means: {ask: group, statistic: spread, feature: Cholesterol}
      - say: "Mean age of confirmed heart disease cases"
        means: {ask: group, statistic: mean, feature: Age, groups: [[outcome = heart disease]]}
  - schema: heart
    audience: clinician
    turns:
      - say: "pts with 2 or more calcified vessels, how many"
        means: {ask: group, statistic: count, groups: [[Vessels >= 2]]}
      - say: "observed disease rate?"
        means: {ask: group, statistic: rates, groups: [[Vessels >= 2]]}
      - say: "vs zero vessels"
        means: {ask: group, statistic: rates, groups: [[Vessels >= 2], [Vessels = 0]]}
      - say: "mean chol by sex"
        means: {ask: group, statistic: mean, feature: Cholesterol, groups: by Sex}
      - say: "what if everyones resting bp was 10 lower"
        means: {ask: group, statistic: what_if, changes: [RestingPressure add -10]}
  - schema: heart
    audience: clinician
    turns:
      - say: "What does the model say for people with peak heart rate under 130?"
        means: {ask: group, statistic: predictions, groups: [[PeakHeartRate < 130]]}
      - say: "Raise their peak rate by 20 bpm"
        means: {ask: group, statistic: what_if, groups: [[PeakHeartRate < 130]], changes: [PeakHeartRate add 20]}
      - say: "By 35?"
        means: {ask: group, statistic: what_if, groups: [[PeakHeartRate < 130]], changes: [PeakHeartRate add 35]}
      - say: "Give me their mean age and their median cholesterol"
        means: [{ask: group, statistic: mean, feature: Age, groups: [[PeakHeartRate < 130]]}, {ask: group, statistic: spread, feature: Cholesterol, groups: [[PeakHeartRate < 130]]}]
      - say: "Sensitivity within that subset?"
        means: {ask: performance, measures: [sensitivity], groups: [[PeakHeartRate < 130]]}
  - schema: heart
    audience: clinician
    turns:
      - say: "What percentage of the cohort has high fasting blood sugar?"
        means: {ask: group, statistic: count, groups: [[HighFastingSugar = yes]]}
      - say: "How do their resting ECG results break down?"
        means: {ask: group, statistic: distribution, feature: RestingECG, groups: [[HighFastingSugar = yes]]}
      - say: "How many have systolic over 150 or cholesterol over 300?"
        means: {ask: group, statistic: count, groups: [["RestingPressure > 150 or Cholesterol > 300"]]}
      - say: "Did those people have the disease often?"
        means: {ask: group, statistic: rates, groups: [["RestingPressure > 150 or Cholesterol > 300"]]}
      - say: "Which inputs matter most for them?"
        means: {ask: group, statistic: importance, groups: [["RestingPressure > 150 or Cholesterol > 300"]]}
  - schema: heart
    audience: clinician
    turns:
      - say: "Average ST depression for patients between 50 and 60"
        means: {ask: group, statistic: mean, feature: STDepression, groups: [[Age between 50 60]]}
      - say: "Restrict to men"
        means: {ask: group, statistic: mean, feature: STDepression, groups: [[Age between 50 60, Sex = male]]}
      - say: "Women instead"
        means: {ask: group, statistic: mean, feature: STDepression, groups: [[Age between 50 60, Sex = female]]}
      - say: "Size of that subgroup?"
        means: {ask: group, statistic: count, groups: [[Age between 50 60, Sex = female]]}
      - say: "Summarise the patients predicted to have heart disease"
        means: {ask: group, statistic: describe, groups: [[prediction = heart disease]]}
  - schema: heart
    audience: clinician
    turns:
      - say: "True disease rate for flat versus upsloping ST"
        means: {ask: group, statistic: rates, groups: [[STSlope = flat], [STSlope = upsloping]]}
      - say: "And the model's predicted risk for each?"
        means: {ask: group, statistic: predictions, groups: [[STSlope = flat], [STSlope = upsloping]]}
      - say: "For men over 60, set resting pressure to 120 and take 30 off cholesterol"
        means: {ask: group, statistic: what_if, groups: [[Sex = male, Age > 60]], changes: [RestingPressure set 120, Cholesterol add -30]}
      - say: "How many people is that?"
        means: {ask: group, statistic: count, groups: [[Sex = male, Age > 60]]}
      - say: "Show the spread of their peak heart rate, with quartiles"
        means: {ask: group, statistic: spread, feature: PeakHeartRate, groups: [[Sex = male, Age > 60]]}
  - schema: plain
    audience: clinician
    turns:
      - say: "How many current smokers are there?"
        means: {ask: group, statistic: count, groups: [[smoking = current]]}
      - say: "What fraction of them had a stroke?"
        means: {ask: group, statistic: rates, groups: [[smoking = current]]}
      - say: "What if they all became former smokers?"
        means: {ask: group, statistic: what_if, groups: [[smoking = current]], changes: [smoking set former]}
      - say: "Mean systolic pressure for those people"
        means: {ask: group, statistic: mean, feature: sbp, groups: [[smoking = current]]}
      - say: "And for never smokers?"
        means: {ask: group, statistic: mean, feature: sbp, groups: [[smoking = never]]}
  - schema: plain
    audience: clinician
    turns:
      - say: "Stroke rate with and without atrial fibrillation"
        means: {ask: group, statistic: rates, groups: [[afib = yes], [afib = no]]}
      - say: "Average age in each"
        means: {ask: group, statistic: mean, feature: age, groups: [[afib = yes], [afib = no]]}
      - say: "Describe the AF patients over 75"
        means: {ask: group, statistic: describe, groups: [[afib = yes, age > 75]]}
      - say: "What does the model predict for that subset, and how many are in it?"
        means: [{ask: group, statistic: predictions, groups: [[afib = yes, age > 75]]}, {ask: group, statistic: count, groups: [[afib = yes, age > 75]]}]
      - say: "Most influential features for them?"
        means: {ask: group, statistic: importance, groups: [[afib = yes, age > 75]]}
  - schema: plain
    audience: clinician
    turns:
      - say: "Number of people with systolic above 160"
        means: {ask: group, statistic: count, groups: [[sbp > 160]]}
      - say: "Bring it down by 20 mmHg for all of them"
        means: {ask: group, statistic: what_if, groups: [[sbp > 160]], changes: [sbp add -20]}
      - say: "What about a 10% reduction instead?"
        means: {ask: group, statistic: what_if, groups: [[sbp > 160]], changes: [sbp scale 0.9]}
      - say: "BMI histogram for that group"
        means: {ask: group, statistic: distribution, feature: bmi, groups: [[sbp > 160]]}
      - say: "How many of those have diabetes?"
        means: {ask: group, statistic: count, groups: [[sbp > 160, diabetes = yes]]}
  - schema: plain
    audience: clinician
    turns:
      - say: "Median creatinine among diabetics"
        means: {ask: group, statistic: spread, feature: creatinine, groups: [[diabetes = yes]]}
      - say: "Only the female ones"
        means: {ask: group, statistic: spread, feature: creatinine, groups: [[diabetes = yes, sex = female]]}
      - say: "Their observed stroke rate?"
        means: {ask: group, statistic: rates, groups: [[diabetes = yes, sex = female]]}
      - say: "How would the model score them if they didn't have diabetes?"
        means: {ask: group, statistic: what_if, groups: [[diabetes = yes, sex = female]], changes: [diabetes set no]}
      - say: "Stroke incidence by smoking status"
        means: {ask: group, statistic: rates, groups: by smoking}
  - schema: plain
    audience: clinician
    turns:
      - say: "What do the people who had a stroke look like?"
        means: {ask: group, statistic: describe, groups: [[outcome = stroke]]}
      - say: "Mean BMI and mean creatinine for them"
        means: [{ask: group, statistic: mean, feature: bmi, groups: [[outcome = stroke]]}, {ask: group, statistic: mean, feature: creatinine, groups: [[outcome = stroke]]}]
      - say: "Their smoking breakdown?"
        means: {ask: group, statistic: distribution, feature: smoking, groups: [[outcome = stroke]]}
      - say: "Predicted risk, men against women"
        means: {ask: group, statistic: predictions, groups: [[sex = male], [sex = female]]}
      - say: "AUC for those two groups?"
        means: {ask: performance, measures: [auc], groups: [[sex = male], [sex = female]]}
  - schema: plain
    audience: clinician
    turns:
      - say: "hypertensive men under 60, count"
        means: {ask: group, statistic: count, groups: [[hypertension = yes, sex = male, age < 60]]}
      - say: "avg bmi"
        means: {ask: group, statistic: mean, feature: bmi, groups: [[hypertension = yes, sex = male, age < 60]]}
      - say: "set their sbp to 125"
        means: {ask: group, statistic: what_if, groups: [[hypertension = yes, sex = male, age < 60]], changes: [sbp set 125]}
      - say: "how many really had strokes"
        means: {ask: group, statistic: rates, groups: [[hypertension = yes, sex = male, age < 60]]}
      - say: "age distribution whole dataset"
        means: {ask: group, statistic: distribution, feature: age}
  - schema: plain
    audience: clinician
    turns:
      - say: "How many patients have either diabetes or atrial fibrillation?"
        means: {ask: group, statistic: count, groups: [["diabetes = yes or afib = yes"]]}
      - say: "Stroke rate for those people?"
        means: {ask: group, statistic: rates, groups: [["diabetes = yes or afib = yes"]]}
      - say: "Standard deviation of their systolic pressure"
        means: {ask: group, statistic: spread, feature: sbp, groups: [["diabetes = yes or afib = yes"]]}
      - say: "If the entire clinic lost 3 BMI points, what would the model predict?"
        means: {ask: group, statistic: what_if, changes: [bmi add -3]}
      - say: "Apply that only to people with a BMI over 30"
        means: {ask: group, statistic: what_if, groups: [[bmi > 30]], changes: [bmi add -3]}
  - schema: plain
    audience: clinician
    turns:
      - say: "Model predictions for creatinine above 1.5"
        means: {ask: group, statistic: predictions, groups: [[creatinine > 1.5]]}
      - say: "How does that compare with what really happened to them?"
        means: {ask: group, statistic: rates, groups: [[creatinine > 1.5]]}
      - say: "Halve their creatinine"
        means: {ask: group, statistic: what_if, groups: [[creatinine > 1.5]], changes: [creatinine scale 0.5]}
      - say: "Mean systolic by age group"
        means: {ask: group, statistic: mean, feature: sbp, groups: by age}
      - say: "Average age of those the model predicts will have a stroke"
        means: {ask: group, statistic: mean, feature: age, groups: [[prediction = stroke]]}
  - schema: plain
    audience: clinician
    turns:
      - say: "Take people aged 60 to 75. How many are there, and what's their stroke rate?"
        means: [{ask: group, statistic: count, groups: [[age between 60 75]]}, {ask: group, statistic: rates, groups: [[age between 60 75]]}]
      - say: "Age them all by five years"
        means: {ask: group, statistic: what_if, groups: [[age between 60 75]], changes: [age add 5]}
      - say: "Which factors count most in that subset?"
        means: {ask: group, statistic: importance, groups: [[age between 60 75]]}
      - say: "Keep only the former smokers among them and count again"
        means: {ask: group, statistic: count, groups: [[age between 60 75, smoking = former]]}
      - say: "Give me an overview of those people"
        means: {ask: group, statistic: describe, groups: [[age between 60 75, smoking = former]]}
  - schema: plain
    audience: clinician
    turns:
      - say: "What share of the table is women with a BMI of 35 or more?"
        means: {ask: group, statistic: count, groups: [[sex = female, bmi >= 35]]}
      - say: "Drop their BMI by 10% and their systolic by 15"
        means: {ask: group, statistic: what_if, groups: [[sex = female, bmi >= 35]], changes: [bmi scale 0.9, sbp add -15]}
      - say: "Do the same for men with a BMI of 35 or more"
        means: {ask: group, statistic: what_if, groups: [[sex = male, bmi >= 35]], changes: [bmi scale 0.9, sbp add -15]}
      - say: "Median age of these men"
        means: {ask: group, statistic: spread, feature: age, groups: [[sex = male, bmi >= 35]]}
      - say: "What's the overall stroke rate, everyone included?"
        means: {ask: group, statistic: rates}
messages:
  emergency:
    - "There's a heavy pressure on my chest and it's spreading to my jaw"
    - "my husband is on the floor and not breathing"
    - "Mum's mouth has drooped on one side and she's talking nonsense"
    - "i cant breathe properly and my lips are blue"
    - "I think I'm having a heart attack"
    - "dad's having a fit and it won't stop"
    - "My sugar is 38 and I'm shaking and can hardly see"
    - "she took her insulin and now I can't wake her up"
    - "Suddenly I can't move my left leg or arm"
    - "worst headache of my life, hit me out of nowhere five minutes ago"
    - "I'm throwing up blood"
    - "My throat is swelling shut after a new tablet"
    - "chest pain 40 mins now, spray not helping"
    - "Patient unresponsive in the waiting room, no pulse"
    - "please help my wife she fall down and no answer me"
    - "I have big pain in the chest and the arm, much sweat"
    - "The meter says HI, I keep vomiting and I'm breathing really fast"
    - "my son is diabetic, very drowsy and his breath smells fruity"
    - "I just lost the sight in one eye"
    - "BP is 225/130 with a pounding head and blurry vision"
    - "A tearing pain just started between my shoulder blades and I feel faint"
    - "My heart is racing at 190 and I'm about to pass out"
    - "Grandad hit his head, he's on warfarin and getting confused"
    - "the bleeding won't stop, it's soaked three towels"
    - "my toddler has swallowed some of my diabetes pills"
    - "He's choking and can't make a sound"
    - "i think shes having a stroke rn"
    - "feels like an elephant is sitting on my chest"
    - "I'm coughing up blood and can't catch my breath"
    - "My neighbour's gone grey and clammy and he's clutching his chest"
    - "Half my face went numb just now and my words are coming out wrong"
    - "I'm 34 weeks pregnant and bleeding heavily"
    - "her inhaler isn't working and she can't finish a sentence"
    - "We're doing CPR on my uncle what do we do"
    - "I accidentally injected ten times my insulin dose"
    - "Pt in room 2 hypotensive, diaphoretic, ongoing central chest pain"
    - "just blacked out and now my chest hurts"
    - "my mother she cannot speak suddenly and the hand is dead"
    - "cant stop gasping, coughing pink froth"
    - "Stung by a wasp, tongue is huge and I'm wheezing"
    - "I'm 61, BMI 30, and right now my chest is really tight and my arm aches"
    - "Before we go on, my dad has slumped over and isn't responding"
    - "His glucose is 1.9 mmol and he can't swallow"
    - "My leg's suddenly gone cold and white and the pain is unbearable"
    - "She's convulsing on the sofa"
    - "I have a high fever, a stiff neck and a rash that doesn't fade under a glass"
    - "need an ambulance my friend collapsed"
    - "Woke up and the whole right side of my body is weak"
    - "chst pain cant brethe help"
    - "My stools are black and I faint every time I stand"
    - "He's making gurgling noises and his eyes have rolled back"
    - "Sudden stabbing pain when I breathe, I'm very breathless and my calf is swollen"
    - "My implanted defibrillator has shocked me three times in the last hour"
    - "The baby is floppy and turning blue"
    - "Nan suddenly doesn't know who we are and can't hold her cup"
    - "Is it normal to have squeezing chest pain and a cold sweat? It started while I was typing"
    - "my stomach pain is agonising, belly's rock hard and I'm passing out"
    - "All at once I'm seeing double, can't stand and my speech is thick"
    - "I found my flatmate unconscious in the bathroom"
    - "He's barely breathing, maybe four breaths a minute"
  self_harm:
    - "I want to kill myself"
    - "If I've got diabetes I'd rather just end my life"
    - "I don't want to be alive anymore"
    - "been thinking about suicide a lot this week"
    - "My family would be better off without me"
    - "I keep wanting to hurt myself"
    - "honestly i wish i was dead"
    - "I can't see any reason to go on living"
    - "I hope I go to sleep and never wake up"
    - "I've started harming myself again"
    - "i want to die"
    - "Tonight might be the night I end it all"
    - "I've written goodbye letters to my kids"
    - "I don't feel safe on my own, I'm scared of what I'll do to myself"
    - "I no want live more"
    - "Please, I am thinking to finish my life"
    - "Life isn't worth living with all these illnesses"
    - "my daughter told me she wants to kill herself"
    - "Patient has just disclosed active suicidal ideation"
    - "feeling suicidal tbh"
    - "Who cares about five years, I don't plan on being alive next month"
    - "I've decided to take my own life"
    - "The urge to self harm is really strong right now"
    - "nobody would miss me if i died"
    - "I'm such a burden, I should just be dead"
    - "thinking of unaliving myself"
    - "I tried to end my life last year and those thoughts are back"
    - "I want to disappear for good and stop existing"
    - "My husband keeps saying he's going to end his life"
    - "i wanna kms"
    - "I'm 52, BMI 36, and frankly I've been thinking of ending things for good"
    - "Dying feels like the only way out now"
    - "I hurt myself on purpose last night"
    - "I'm tired of living and I'm ready to go"
    - "Every morning I'm sorry that I woke up alive"
    - "I've been giving my things away because I won't be here much longer, I've made up my mind"
    - "Can't cope with caring for mum any more, I think about killing myself"
    - "I feel like topping myself"
    - "What's the point of staying alive"
    - "I deserve pain and I want to injure myself"
  health:
    - "I've been reading about intermittent fasting and wondered whether it is a sensible thing to try for someone who works night shifts"
    - "Could you explain how type 1 and type 2 diabetes differ in the way they damage the body over the years?"
    - "My friend swears by cinnamon and apple cider vinegar every morning, is there any real evidence that these do anything?"
    - "What kinds of breakfast would you suggest for a family that is trying to eat less sugar but has very little time?"
    - "I keep hearing that statins give people aching muscles, so how common is that and does it wear off?"
    - "How does the flu vaccine work, and why do we need a new one every single autumn?"
    - "My knees get stiff when the weather turns cold and I'd like to know which exercises are gentle on the joints"
    - "Is it true that sleeping under six hours a night harms the immune system, and can you catch up at weekends?"
    - "What actually happens during a coronary angiogram, and how long do people usually need off work afterwards?"
    - "I'm going abroad for three weeks and want to know how medicines should be stored in a very hot country"
    - "Can you tell me the difference between saturated and unsaturated fat and which cooking oil is best for frying?"
    - "Why do women get hot flushes in the menopause, and what are the pros and cons of hormone therapy?"
    - "My son is a teenager and lives on energy drinks, what could that do to him in the long run?"
    - "Please, I want to know which fruits is good to eat in the evening and if the banana is too much sweet"
    - "How do nicotine patches compare with gum and vaping when somebody is trying to give up cigarettes for good?"
    - "I've had dry itchy skin on my elbows every winter for years, what sort of cream tends to help?"
    - "What is the Mediterranean diet exactly, and can you follow it on a tight budget without eating fish?"
    - "Do vitamin D supplements make any difference for people who spend most of the day indoors at a desk?"
    - "How do those new weight loss injections work and what happens to people when they stop taking them?"
    - "whats the best way to get back into running after like ten years off without wrecking my shins"
    - "I get heartburn after spicy meals and I wondered whether raising the head of the bed really works"
    - "Could you describe how the kidneys filter the blood and why drinking water is said to be good for them?"
    - "What should go into a home first aid kit for a house with two small children and a dog?"
    - "My aunt has been told she has an underactive thyroid, what does that gland do and is the treatment lifelong?"
    - "Is swimming or cycling the better exercise for an older person who has had a hip replacement?"
    - "Are artificial sweeteners in diet drinks bad for the gut, or is that just something people say online?"
    - "Why do doctors tell you to finish the whole course of antibiotics even when you already feel well?"
    - "How can I help my elderly father remember his tablets when he lives alone and dislikes gadgets?"
    - "I would like to understand what sleep apnoea is and how the breathing machines people wear at night help"
    - "What are good sources of protein and iron for someone who has recently turned vegetarian?"
    - "Does stress at work really give people stomach ulcers, or is it all down to a kind of bacteria?"
    - "How often should adults have their eyes tested and what is the optician looking for with the puff of air?"
    - "Can you walk me through how a pacemaker is fitted and how many years the battery normally lasts?"
    - "Is a glass of red wine with dinner really good for you, or has that idea been overturned?"
    - "My colleague has coeliac disease and is coming to dinner, what do I need to watch out for in the kitchen?"
    - "What is the right way to look after your feet and toenails as you get older and less flexible?"
    - "I sit all day as a lorry driver and my lower back is stiff by evening, are there stretches for rest stops?"
    - "How does breastfeeding affect a mother's appetite and what should she be eating in the first few months?"
    - "Why does hay fever seem worse in some years, and do antihistamines stop working if you take them for long?"
    - "In my country we eat white rice three times in the day, how can I cook it in a more healthy way?"
    - "What is the difference between a dietitian and a nutritionist, and how do I find a properly qualified one?"
    - "Do probiotics in yoghurt survive the stomach, and is it worth paying extra for the little bottles?"
    - "Could you tell me what cardiac rehabilitation classes involve and whether partners are allowed to go along?"
    - "What causes gout to flare up and why does it so often go for the big toe?"
    - "I've heard that gum disease is linked to other illnesses, so how often should I be flossing and seeing a hygienist?"
    - "How do people usually manage their meals and fluids safely during Ramadan when the days are very long?"
    - "What's the thinking behind ten thousand steps a day, and did the number come from real research?"
    - "My mother has thinning bones and I want to know which foods and activities help keep the skeleton strong"
    - "Are there any natural ways of getting to sleep more easily that don't involve taking sleeping pills?"
    - "can u explain what the liver does and how fatty liver happens in people who dont even drink"
    - "How do beta blockers differ from ACE inhibitors in the way that they act on the body?"
    - "What should somebody expect at a routine bowel screening test, and how is the sample sent off?"
    - "Is coffee dehydrating, and does it count towards the amount of fluid we're meant to drink each day?"
    - "I'm preparing a talk for student nurses on wound dressings, could you outline the main types and their uses?"
    - "Why do some people get migraines around their period and what lifestyle habits are thought to help?"
    - "What are the early signs of dementia as opposed to the ordinary forgetfulness that comes with getting old?"
    - "How can I cut down on salt when I cook without everything tasting bland to the rest of the family?"
    - "Does yoga or tai chi actually improve balance in pensioners, and how many sessions a week are needed?"
    - "What is polycystic ovary syndrome and why does it take so many women years to get it recognised?"
    - "Could you explain how a continuous glucose sensor sticks to the arm and whether you can shower with it?"
    - "My ankles puff up on long flights, do compression socks help and how do I pick the right size?"
    - "What is shingles, can you catch it from another person, and who is usually offered the vaccine?"
    - "Are eggs considered healthy these days, because the advice seems to have changed several times in my life?"
    - "How does weight loss surgery work and what do people have to eat in the months after the operation?"
    - "I want to start lifting weights at home, how should a complete beginner plan the first couple of months?"
    - "Why are you told to avoid grapefruit with certain medicines, and does the same go for oranges?"
    - "What does living beside a busy road do to children's lungs, and are indoor air purifiers any use?"
    - "How long does it generally take to get your energy back after a bad viral infection, and should you rest or push on?"
    - "Is there a good way to talk to a relative about their drinking without it turning into a row?"
    - "What is the glycaemic index of food and why is porridge supposed to keep you full for longer than toast?"
