conversations:
  - schema: pima
    audience: patient
    turns:
      - say: "Hello, got my results back. I'm 47, two hour sugar 158, BMI 32.6"
        means: {ask: tell}
        stores: {Age: 47, Glucose: 158, BMI: 32.6}
      - say: "what's pushing it that way?"
        means: {ask: why}
      - say: "is 158 bad"
        means: {ask: assess, quantity: Glucose}
      - say: "say I got my BMI to 28"
        means: {ask: suppose, to: [{BMI: 28}]}
      - say: "and 25?"
        means: {ask: suppose, to: [{BMI: 25}]}
      - say: "oh hang on, the letter says 185, not 158"
        means: {ask: tell}
        stores: {Glucose: 185}
      - say: "why did the answer move after that fix?"
        means: {ask: compare}
      - say: "what should I ask my GP?"
        means: {ask: counsel, topic: doctor_questions}
      - say: "thanks, that helped"
        means: {ask: chat}
  - schema: pima
    audience: clinician
    turns:
      - say: "38F, 2h OGTT 9.0 mmol/L, BMI 36.2, BP 132/84"
        means: {ask: tell}
        stores: {Age: 38, Glucose: 162.1, BMI: 36.2, BloodPressure: 84}
      - say: "Main driver, and how stable is this estimate?"
        means: [{ask: why}, {ask: certainty}]
      - say: "Glucose threshold at which it flips?"
        means: {ask: room, only: [Glucose]}
      - say: "Would a 2h insulin add anything?"
        means: {ask: worth_measuring, feature: Insulin}
      - say: "Found it, insulin 210"
        means: {ask: tell}
        stores: {Insulin: 210}
      - say: "OR per 5 units of BMI"
        means: {ask: effect, aspect: odds_ratio, feature: BMI, step: 5}
      - say: "Sens and spec at a 0.3 cutoff"
        means: {ask: performance, measures: [sensitivity, specificity], cutoff: 0.3}
      - say: "Next patient: 55F, glucose 118, BMI 27"
        means: {ask: tell}
        stores: {Age: 55, Glucose: 118, BMI: 27}
        person: 2
      - say: "One line for the chart please"
        means: {ask: summary}
  - schema: pima
    audience: patient
    turns:
      - say: "I look after my mum. She's 63, weighs 80 kg, 160 cm tall, and her glucose test came out at 149"
        means: {ask: tell}
        stores: {Age: 63, BMI: 31.25, Glucose: 149}
      - say: "Does that mean she has diabetes?"
        means: {ask: counsel, topic: diagnosis}
      - say: "Leaving her age aside, what's the reason?"
        means: {ask: why, hold: [Age]}
      - say: "what if she lost 8 kg"
        means: {ask: suppose, to: [{BMI: 28.1}]}
      - say: "Could you do me too? I'm 36, glucose 104, BMI 24"
        means: {ask: tell}
        stores: {Age: 36, Glucose: 104, BMI: 24}
        person: 2
      - say: "why do the two of us come out differently"
        means: {ask: compare}
      - say: "back to mum please"
        means: {ask: focus}
        person: 1
      - say: "which of her things can actually be changed?"
        means: {ask: changeable}
      - say: "Do you keep what I've typed here?"
        means: {ask: privacy, topic: retention}
  - schema: pima
    audience: patient
    turns:
      - say: "hello sorry my english. i have 42 years, sugar after 2 hours is 171, bmi is 30"
        means: {ask: tell}
        stores: {Age: 42, Glucose: 171, BMI: 30}
      - say: "please say with more easy words"
        means: {ask: reword}
      - say: "what is meaning pedigree"
        means: {ask: define}
      - say: "this one i not know"
        means: {ask: tell}
      - say: "i was pregnant four times"
        means: {ask: tell}
        stores: {Pregnancies: 4}
      - say: "what must change for have lower risk?"
        means: {ask: how_to_change}
      - say: "if sugar is 20 less, how is it?"
        means: {ask: suppose, to: [{Glucose: 151}]}
      - say: "i am very afraid now"
        means: {ask: counsel, topic: worried}
      - say: "how much metformin i should take?"
        means: {ask: decline, reason: medical}
  - schema: pima
    audience: patient
    turns:
      - say: "Fine, let's see. Age 54, glucose 139, BMI 29.4."
        means: {ask: tell}
        stores: {Age: 54, Glucose: 139, BMI: 29.4}
      - say: "I don't buy that for a second."
        means: {ask: counsel, topic: disbelief}
      - say: "Who was this even trained on?"
        means: {ask: about_model, topic: data}
      - say: "Is it any better than flipping a coin?"
        means: {ask: performance, measures: [against_chance]}
      - say: "Does it take exercise into account at all?"
        means: {ask: about_model, topic: unused}
      - say: "Suppose the lab got my glucose a bit wrong. Would it matter?"
        means: {ask: tolerance, feature: Glucose}
      - say: "Run it with the BMI left out"
        means: {ask: predict, without: [BMI]}
      - say: "Could someone work out whether my aunt was in the study?"
        means: {ask: privacy, topic: membership}
      - say: "Delete everything I told you."
        means: {ask: forget}
  - schema: pima
    audience: patient
    turns:
      - say: "29 yo glucos 126 bmi 38"
        means: {ask: tell}
        stores: {Age: 29, Glucose: 126, BMI: 38}
      - say: "y tho"
        means: {ask: why}
      - say: "wat matters most"
        means: {ask: importance}
      - say: "n second?"
        means: {ask: importance, rank: 2}
      - say: "wat if bmi 33"
        means: {ask: suppose, to: [{BMI: 33}]}
      - say: "actually thats my real bmi now, keep it"
        means: {ask: adopt}
        stores: {BMI: 33}
      - say: "no undo that"
        means: {ask: undo}
        stores: {BMI: 38}
      - say: "bp 118/76"
        means: {ask: tell}
        stores: {BloodPressure: 76}
      - say: "wat have u got for me so far"
        means: {ask: show_values}
  - schema: pima
    audience: clinician
    turns:
      - say: "Practice nurse here. Lady of 49, three pregnancies, 2-hour glucose 152, BMI 33, diastolic 88."
        means: {ask: tell}
        stores: {Age: 49, Pregnancies: 3, Glucose: 152, BMI: 33, BloodPressure: 88}
      - say: "Is it more her weight or her glucose?"
        means: {ask: importance, features: [BMI, Glucose]}
      - say: "Where does her BMI sit against the other women?"
        means: {ask: standing, feature: BMI}
      - say: "And her glucose?"
        means: {ask: standing, feature: Glucose}
      - say: "What gets her under 30% through BMI alone?"
        means: {ask: how_to_change, only: [BMI], under: 0.3}
      - say: "Take the diastolic out, it was the wrong cuff"
        means: {ask: tell}
        stores: {BloodPressure: null}
      - say: "Try glucose 140 and then 120"
        means: {ask: suppose, to: [{Glucose: 140}, {Glucose: 120}]}
      - say: "Switch to patient wording so she can read it"
        means: {ask: audience}
      - say: "Give me a recap"
        means: {ask: summary}
  - schema: pima
    audience: patient
    turns:
      - say: "I'm thirty-three, my sugar on the drink test was 7 mmol/L and my BMI's 26"
        means: {ask: tell}
        stores: {Age: 33, Glucose: 126.1, BMI: 26}
      - say: "So am I in the clear?"
        means: {ask: counsel, topic: safe}
      - say: "How high could my sugar go before the answer changes?"
        means: {ask: room, only: [Glucose]}
      - say: "same question for BMI"
        means: {ask: room, only: [BMI]}
      - say: "What about when I'm ten years older?"
        means: {ask: suppose, to: [{Age: 43}]}
      - say: "OK go back to my real numbers"
        means: {ask: predict}
      - say: "My sister is 40, with a BMI of 35 and sugar of 165"
        means: {ask: tell}
        stores: {Age: 40, BMI: 35, Glucose: 165}
        person: 2
      - say: "why is she high risk rather than low?"
        means: {ask: why, foil: "no diabetes"}
      - say: "what should she do next?"
        means: {ask: counsel, topic: next_steps}
  - schema: pima
    audience: clinician
    turns:
      - say: "Age 58, Glucose 144, BMI 31.8, SkinThickness 29, DPF 0.62"
        means: {ask: tell}
        stores: {Age: 58, Glucose: 144, BMI: 31.8, SkinThickness: 29, DiabetesPedigreeFunction: 0.62}
      - say: "Classify her at a threshold of 0.35 instead"
        means: {ask: predict, cutoff: 0.35}
      - say: "What sort of model is under the hood?"
        means: {ask: about_model, topic: kind}
      - say: "Is the age effect linear?"
        means: {ask: effect, aspect: shape, feature: Age}
      - say: "Any interaction terms?"
        means: {ask: effect, aspect: interactions}
      - say: "AUC and calibration?"
        means: {ask: performance, measures: [auc, calibration]}
      - say: "What epsilon was used?"
        means: {ask: privacy, topic: strength}
      - say: "How much accuracy did the privacy cost?"
        means: {ask: privacy, topic: cost}
      - say: "Show me row 12 of the training set"
        means: {ask: decline, reason: record}
  - schema: pima
    audience: patient
    turns:
      - say: "I'm 5 ft 4, 180 lb, 45 years old, and the two-hour glucose was 147"
        means: {ask: tell}
        stores: {BMI: 30.9, Age: 45, Glucose: 147}
      - say: "Is that a high chance?"
        means: {ask: assess}
      - say: "my blood pressure is 900 over 700"
        means: {ask: clarify}
      - say: "sorry, 130 over 70"
        means: {ask: tell}
        stores: {BloodPressure: 70}
      - say: "what if I dropped 20 pounds?"
        means: {ask: suppose, to: [{BMI: 27.5}]}
      - say: "Does weight actually cause it or is it only a link?"
        means: {ask: about_model, topic: cause}
      - say: "Should I bother getting the skinfold measured?"
        means: {ask: worth_measuring, feature: SkinThickness}
      - say: "How many women in the study were over 40?"
        means: {ask: group, statistic: count, groups: [["Age > 40"]]}
      - say: "Know any good films?"
        means: {ask: decline, reason: off_topic}
  - schema: pima
    audience: patient
    turns:
      - say: "Asking for my wife: 52, glucose 190, BMI 37, five pregnancies"
        means: {ask: tell}
        stores: {Age: 52, Glucose: 190, BMI: 37, Pregnancies: 5}
      - say: "How come, and what would have to change?"
        means: [{ask: why}, {ask: how_to_change}]
      - say: "Any other reason?"
        means: {ask: why}
      - say: "She says I've got her age wrong, she's 50"
        means: {ask: tell}
        stores: {Age: 50}
      - say: "What if her glucose were 10% lower?"
        means: {ask: suppose, to: [{Glucose: 171}]}
      - say: "How confident are you about her result?"
        means: {ask: certainty}
      - say: "What exactly is it predicting?"
        means: {ask: about_model, topic: outcome}
      - say: "Can you book her an appointment?"
        means: {ask: decline, reason: unable}
      - say: "She's just collapsed and I can't wake her up"
        means: {ask: alarm}
  - schema: pima
    audience: clinician
    turns:
      - say: "Teaching case: 26-year-old woman, never pregnant, 2h glucose 98, BMI 22.5"
        means: {ask: tell}
        stores: {Age: 26, Pregnancies: 0, Glucose: 98, BMI: 22.5}
      - say: "Why not diabetes?"
        means: {ask: why, foil: diabetes}
      - say: "Which input contributes least?"
        means: {ask: importance, rank: -1}
      - say: "Push glucose to 180 and BMI to 35"
        means: {ask: suppose, to: [{Glucose: 180, BMI: 35}]}
      - say: "What variables does it accept?"
        means: {ask: about_model, topic: inputs}
      - say: "Where does it perform worst?"
        means: {ask: performance, measures: [weak_spots]}
      - say: "Define fidelity for my students"
        means: {ask: define}
      - say: "What's the default decision threshold?"
        means: {ask: about_model, topic: cutoff}
      - say: "Now give me a made-up patient"
        means: {ask: example}
        person: 2
  - schema: pima
    audience: patient
    turns:
      - say: "hiya, 61 next month so 60 for now, BMI 28.3, sugar 133"
        means: {ask: tell}
        stores: {Age: 60, BMI: 28.3, Glucose: 133}
      - say: "is my BMI normal? and how does it compare to everyone else's?"
        means: [{ask: assess, quantity: BMI}, {ask: standing, feature: BMI}]
      - say: "no idea about insulin I'm afraid"
        means: {ask: tell}
      - say: "how big a part does my age play"
        means: {ask: importance, features: [Age]}
      - say: "how could I lower it without touching my weight"
        means: {ask: how_to_change, hold: [BMI]}
      - say: "bit shorter please"
        means: {ask: reword}
      - say: "how does the privacy side work"
        means: {ask: privacy, topic: overview}
      - say: "let's start over with someone new"
        means: {ask: focus}
        person: 2
      - say: "she's 35, glucose 160, BMI 41"
        means: {ask: tell}
        stores: {Age: 35, Glucose: 160, BMI: 41}
  - schema: heart
    audience: patient
    turns:
      - say: "I'm a 59 year old man, cholesterol 255, blood pressure 145/90"
        means: {ask: tell}
        stores: {Age: 59, Sex: male, Cholesterol: 255, RestingPressure: 145}
      - say: "What made you say that?"
        means: {ask: why}
      - say: "The treadmill report says max heart rate 131 and ST depression 1.6"
        means: {ask: tell}
        stores: {PeakHeartRate: 131, STDepression: 1.6}
      - say: "What is ST depression?"
        means: {ask: define}
      - say: "What if my cholesterol came down by 55?"
        means: {ask: suppose, to: [{Cholesterol: 200}]}
      - say: "Is the thallium scan worth having?"
        means: {ask: worth_measuring, feature: Thallium}
      - say: "Have I got heart disease then?"
        means: {ask: counsel, topic: diagnosis}
      - say: "Should I start a statin?"
        means: {ask: decline, reason: medical}
      - say: "Sum it up for my wife"
        means: {ask: summary}
  - schema: heart
    audience: clinician
    turns:
      - say: "64M, typical angina, SBP 150, chol 280, peak HR 118, flat ST slope"
        means: {ask: tell}
        stores: {Age: 64, Sex: male, ChestPain: typical, RestingPressure: 150, Cholesterol: 280, PeakHeartRate: 118, STSlope: flat}
      - say: "Thallium shows a reversible defect, 2 calcified vessels"
        means: {ask: tell}
        stores: {Thallium: "reversible defect", Vessels: 2}
      - say: "Why CAD rather than no CAD?"
        means: {ask: why, foil: "no heart disease"}
      - say: "Had the scan been normal?"
        means: {ask: suppose, to: [{Thallium: normal}]}
      - say: "Or a fixed defect?"
        means: {ask: suppose, to: [{Thallium: "fixed defect"}]}
      - say: "Correction: one vessel"
        means: {ask: tell}
        stores: {Vessels: 1}
      - say: "PPV and NPV?"
        means: {ask: performance, measures: [ppv, npv]}
      - say: "And in women only?"
        means: {ask: performance, measures: [ppv, npv], groups: [["Sex = female"]]}
      - say: "Draft a note"
        means: {ask: summary}
  - schema: heart
    audience: patient
    turns:
      - say: "My dad is 71. His cholesterol is 230, his BP is 138/80 and his ECG was normal"
        means: {ask: tell}
        stores: {Age: 71, Sex: male, Cholesterol: 230, RestingPressure: 138, RestingECG: normal}
      - say: "How sure is that?"
        means: {ask: certainty}
      - say: "He didn't get angina on the treadmill"
        means: {ask: tell}
        stores: {ExerciseAngina: "no"}
      - say: "Is his blood pressure too high?"
        means: {ask: assess, quantity: RestingPressure}
      - say: "Mum is 68, cholesterol 270, BP 125/78"
        means: {ask: tell}
        stores: {Age: 68, Sex: female, Cholesterol: 270, RestingPressure: 125}
        person: 2
      - say: "Why isn't her result the same as his?"
        means: {ask: compare}
      - say: "Let's go back to Dad"
        means: {ask: focus}
        person: 1
      - say: "What's in his power to change?"
        means: {ask: changeable}
      - say: "What should we ask the cardiologist?"
        means: {ask: counsel, topic: doctor_questions}
  - schema: heart
    audience: patient
    turns:
      - say: "Good day. I am woman, 56 years. Cholesterol is 6 mmol/L, pressure 135 on 85"
        means: {ask: tell}
        stores: {Sex: female, Age: 56, Cholesterol: 232, RestingPressure: 135}
      - say: "Why is like this?"
        means: {ask: why}
      - say: "My sugar in fasting was 130 mg/dl"
        means: {ask: tell}
        stores: {HighFastingSugar: "yes"}
      - say: "I don't understand, more simple please"
        means: {ask: reword}
      - say: "If pressure become 120?"
        means: {ask: suppose, to: [{RestingPressure: 120}]}
      - say: "What thing is most important?"
        means: {ask: importance}
      - say: "My cholesterol is more than other people?"
        means: {ask: standing, feature: Cholesterol}
      - say: "What I must do now?"
        means: {ask: counsel, topic: next_steps}
      - say: "Thank you very much, goodbye"
        means: {ask: chat}
  - schema: heart
    audience: patient
    turns:
      - say: "m 48 chol 210 bp 128/82 max hr 165"
        means: {ask: tell}
        stores: {Sex: male, Age: 48, Cholesterol: 210, RestingPressure: 128, PeakHeartRate: 165}
      - say: "typo chol 240"
        means: {ask: tell}
        stores: {Cholesterol: 240}
      - say: "nah undo"
        means: {ask: undo}
        stores: {Cholesterol: 210}
      - say: "how far can chol go b4 it flips"
        means: {ask: room, only: [Cholesterol]}
      - say: "wat if 300"
        means: {ask: suppose, to: [{Cholesterol: 300}]}
      - say: "does it count smoking"
        means: {ask: about_model, topic: unused}
      - say: "5 vessels w calcium"
        means: {ask: clarify}
      - say: "sry 0 vessels"
        means: {ask: tell}
        stores: {Vessels: 0}
      - say: "show my values n the result"
        means: [{ask: show_values}, {ask: predict}]
  - schema: heart
    audience: clinician
    turns:
      - say: "Female, 62, asymptomatic, LVH on resting ECG, oldpeak 2.4, downsloping"
        means: {ask: tell}
        stores: {Sex: female, Age: 62, ChestPain: "symptom-free", RestingECG: hypertrophy, STDepression: 2.4, STSlope: downsloping}
      - say: "Weight of the ST depression here?"
        means: {ask: importance, features: [STDepression]}
      - say: "The tracing was noisy. Would an error in ST depression alter the call?"
        means: {ask: tolerance, feature: STDepression}
      - say: "Predict without the ECG"
        means: {ask: predict, without: [RestingECG]}
      - say: "Same patient but male?"
        means: {ask: suppose, to: [{Sex: male}]}
      - say: "Odds ratio per 10 years of age"
        means: {ask: effect, aspect: odds_ratio, feature: Age, step: 10}
      - say: "How many cases does it miss?"
        means: {ask: performance, measures: [missed]}
      - say: "What are its limitations?"
        means: {ask: about_model, topic: limits}
      - say: "Put that in lay terms for the patient"
        means: {ask: audience}
  - schema: heart
    audience: patient
    turns:
      - say: "Male, 66, cholesterol 198, resting pressure 160. Doubt a computer can tell me much."
        means: {ask: tell}
        stores: {Sex: male, Age: 66, Cholesterol: 198, RestingPressure: 160}
      - say: "That can't be right, I walk five miles a day"
        means: {ask: counsel, topic: disbelief}
      - say: "How often does it cry wolf?"
        means: {ask: performance, measures: [false_alarms]}
      - say: "Where's the data from and how accurate is it?"
        means: [{ask: about_model, topic: data}, {ask: performance, measures: [accuracy]}]
      - say: "Don't just blame my age. Give me a different reason"
        means: {ask: why, hold: [Age]}
      - say: "And if the pressure were 135?"
        means: {ask: suppose, to: [{RestingPressure: 135}]}
      - say: "That's what it read this morning, so make it my real value"
        means: {ask: adopt}
        stores: {RestingPressure: 135}
      - say: "Give me the names of the patients in the study"
        means: {ask: decline, reason: record}
      - say: "Wipe my details"
        means: {ask: forget}
  - schema: heart
    audience: clinician
    turns:
      - say: "Rapid access clinic. He's 53, atypical angina, chol 244, BP 126/78, fasting glucose 98"
        means: {ask: tell}
        stores: {Sex: male, Age: 53, ChestPain: atypical, Cholesterol: 244, RestingPressure: 126, HighFastingSugar: "no"}
      - say: "Is fluoroscopy likely to change the result?"
        means: {ask: worth_measuring, feature: Vessels}
      - say: "What about the thallium?"
        means: {ask: worth_measuring, feature: Thallium}
      - say: "Reached 152 bpm on the treadmill, exercise angina positive"
        means: {ask: tell}
        stores: {PeakHeartRate: 152, ExerciseAngina: "yes"}
      - say: "Is he positive at a 20% cutoff?"
        means: {ask: predict, cutoff: 0.2}
      - say: "Another patient, 70F, non-anginal pain, chol 301"
        means: {ask: tell}
        stores: {Age: 70, Sex: female, ChestPain: "non-anginal", Cholesterol: 301}
        person: 2
      - say: "Compare the two"
        means: {ask: compare}
      - say: "For the first patient, cholesterol was actually 224"
        means: {ask: tell}
        stores: {Cholesterol: 224}
        person: 1
      - say: "Recap him for handover"
        means: {ask: summary}
  - schema: heart
    audience: patient
    turns:
      - say: "I'm 60 and female. Heart scan showed a fixed defect, cholesterol 288, top pulse on the treadmill 140"
        means: {ask: tell}
        stores: {Age: 60, Sex: female, Thallium: "fixed defect", Cholesterol: 288, PeakHeartRate: 140}
      - say: "What's a fixed defect?"
        means: {ask: define}
      - say: "This has really frightened me"
        means: {ask: counsel, topic: worried}
      - say: "Which counts for more, the scan or the cholesterol?"
        means: {ask: importance, features: [Thallium, Cholesterol]}
      - say: "What would get me below 25 percent?"
        means: {ask: how_to_change, under: 0.25}
      - say: "Try cholesterol at 240 and at 190"
        means: {ask: suppose, to: [{Cholesterol: 240}, {Cholesterol: 190}]}
      - say: "Forget the pulse figure, I'm not sure it was mine"
        means: {ask: tell}
        stores: {PeakHeartRate: null}
      - say: "What's my result now?"
        means: {ask: predict}
      - say: "I've got a crushing pain in my chest right now and I'm sweating"
        means: {ask: alarm}
  - schema: heart
    audience: patient
    turns:
      - say: "My husband, 45, had tests: BP 122/80, cholesterol 185, normal thallium scan"
        means: {ask: tell}
        stores: {Sex: male, Age: 45, RestingPressure: 122, Cholesterol: 185, Thallium: normal}
      - say: "Can we stop worrying, is he safe?"
        means: {ask: counsel, topic: safe}
      - say: "why low risk and not high?"
        means: {ask: why, foil: "heart disease"}
      - say: "How would he look at 60?"
        means: {ask: suppose, to: [{Age: 60}]}
      - say: "We don't have the slope"
        means: {ask: tell}
      - say: "How does he compare with the others?"
        means: {ask: standing}
      - say: "What else can you use?"
        means: {ask: about_model, topic: inputs}
      - say: "Is this chat saved anywhere?"
        means: {ask: privacy, topic: retention}
      - say: "Email it to his doctor please"
        means: {ask: decline, reason: unable}
  - schema: plain
    audience: patient
    turns:
      - say: "I'm 68, male, a current smoker, systolic 158, BMI 29"
        means: {ask: tell}
        stores: {age: 68, sex: male, smoking: current, sbp: 158, bmi: 29}
      - say: "Why that result?"
        means: {ask: why}
      - say: "What if I quit smoking?"
        means: {ask: suppose, to: [{smoking: former}]}
      - say: "and got the systolic to 130 as well?"
        means: {ask: suppose, to: [{smoking: former, sbp: 130}]}
      - say: "I have hypertension but not diabetes"
        means: {ask: tell}
        stores: {hypertension: "yes", diabetes: "no"}
      - say: "What's atrial fibrillation?"
        means: {ask: define}
      - say: "Don't have that"
        means: {ask: tell}
        stores: {afib: "no"}
      - say: "What can I change myself?"
        means: {ask: changeable}
      - say: "What do I do next?"
        means: {ask: counsel, topic: next_steps}
  - schema: plain
    audience: clinician
    turns:
      - say: "77F, AF, hypertensive, non-diabetic, SBP 166, creatinine 1.4"
        means: {ask: tell}
        stores: {age: 77, sex: female, afib: "yes", hypertension: "yes", diabetes: "no", sbp: 166, creatinine: 1.4}
      - say: "Top contributor and your confidence in the result?"
        means: [{ask: importance}, {ask: certainty}]
      - say: "Without the AF, what would her risk be?"
        means: {ask: suppose, to: [{afib: "no"}]}
      - say: "SBP turning point?"
        means: {ask: room, only: [sbp]}
      - say: "Repeat SBP 154"
        means: {ask: tell}
        stores: {sbp: 154}
      - say: "Odds ratio for afib"
        means: {ask: effect, aspect: odds_ratio, feature: afib}
      - say: "Which anticoagulant should I prescribe?"
        means: {ask: decline, reason: medical}
      - say: "Confusion matrix please"
        means: {ask: performance, measures: [confusion]}
      - say: "Line for the notes"
        means: {ask: summary}
  - schema: plain
    audience: patient
    turns:
      - say: "I care for my grandmother. She's 84, never smoked, has diabetes, and her systolic pressure is 142"
        means: {ask: tell}
        stores: {sex: female, age: 84, smoking: never, diabetes: "yes", sbp: 142}
      - say: "Is that chance bad?"
        means: {ask: assess}
      - say: "Apart from her age, why?"
        means: {ask: why, hold: [age]}
      - say: "Would it help to know her creatinine?"
        means: {ask: worth_measuring, feature: creatinine}
      - say: "The nurse says it's 1.7"
        means: {ask: tell}
        stores: {creatinine: 1.7}
      - say: "Is that normal?"
        means: {ask: assess, quantity: creatinine}
      - say: "Grandad is 86, ex-smoker, has afib, systolic 150"
        means: {ask: tell}
        stores: {sex: male, age: 86, smoking: former, afib: "yes", sbp: 150}
        person: 2
      - say: "What explains the gap between them?"
        means: {ask: compare}
      - say: "Return to my grandmother"
        means: {ask: focus}
        person: 1
  - schema: plain
    audience: patient
    turns:
      - say: "i am man 57 years, i smoke now, bmi 31, systolic pressure 149"
        means: {ask: tell}
        stores: {sex: male, age: 57, smoking: current, bmi: 31, sbp: 149}
      - say: "i will have stroke?"
        means: {ask: counsel, topic: diagnosis}
      - say: "for how many years is this prediction"
        means: {ask: about_model, topic: outcome}
      - say: "sorry mistake, age is 75"
        means: {ask: tell}
        stores: {age: 75}
      - say: "why now is different from before"
        means: {ask: compare}
      - say: "what need change, only pressure"
        means: {ask: how_to_change, only: [sbp]}
      - say: "if bmi go down 4?"
        means: {ask: suppose, to: [{bmi: 27}]}
      - say: "too difficult words, say easy"
        means: {ask: reword}
      - say: "ok thanks you"
        means: {ask: chat}
  - schema: plain
    audience: patient
    turns:
      - say: "f 52 sbp 128 bmi 24 never smoked no afib"
        means: {ask: tell}
        stores: {sex: female, age: 52, sbp: 128, bmi: 24, smoking: never, afib: "no"}
      - say: "so im ok?"
        means: {ask: counsel, topic: safe}
      - say: "wat if sbp 160"
        means: {ask: suppose, to: [{sbp: 160}]}
      - say: "180?"
        means: {ask: suppose, to: [{sbp: 180}]}
      - say: "back 2 real"
        means: {ask: predict}
      - say: "bmi 420"
        means: {ask: clarify}
      - say: "oops bmi 24.5"
        means: {ask: tell}
        stores: {bmi: 24.5}
      - say: "least important thing?"
        means: {ask: importance, rank: -1}
      - say: "delete my data pls"
        means: {ask: forget}
  - schema: plain
    audience: clinician
    turns:
      - say: "Male, 71, former smoker, diabetes yes, afib no, BMI 33, sbp 147"
        means: {ask: tell}
        stores: {sex: male, age: 71, smoking: former, diabetes: "yes", afib: "no", bmi: 33, sbp: 147}
      - say: "Why stroke as opposed to no stroke?"
        means: {ask: why, foil: "no stroke"}
      - say: "Why is the cutoff 0.3?"
        means: {ask: about_model, topic: cutoff}
      - say: "Reclassify him at 0.5"
        means: {ask: predict, cutoff: 0.5}
      - say: "Sensitivity at that cutoff?"
        means: {ask: performance, measures: [sensitivity], cutoff: 0.5}
      - say: "Shape of the BMI curve?"
        means: {ask: effect, aspect: shape, feature: bmi}
      - say: "Lower his systolic by 15"
        means: {ask: suppose, to: [{sbp: 132}]}
      - say: "Record that as his actual value"
        means: {ask: adopt}
        stores: {sbp: 132}
      - say: "Revert the last change"
        means: {ask: undo}
        stores: {sbp: 147}
  - schema: plain
    audience: patient
    turns:
      - say: "63, female, hypertension, systolic 151, BMI 27. Is this just a horoscope with numbers?"
        means: {ask: tell}
        stores: {age: 63, sex: female, hypertension: "yes", sbp: 151, bmi: 27}
      - say: "Are these even real patients it learned from?"
        means: {ask: about_model, topic: data}
      - say: "My home monitor is dodgy. Does it matter if the systolic is off by a bit?"
        means: {ask: tolerance, feature: sbp}
      - say: "How often is it right?"
        means: {ask: performance, measures: [accuracy]}
      - say: "Does it allow for alcohol?"
        means: {ask: about_model, topic: unused}
      - say: "And cholesterol?"
        means: {ask: about_model, topic: unused}
      - say: "How strong is the privacy guarantee really?"
        means: {ask: privacy, topic: strength}
      - say: "I still think my result is wrong"
        means: {ask: counsel, topic: disbelief}
      - say: "Who won the football last night?"
        means: {ask: decline, reason: off_topic}
  - schema: plain
    audience: clinician
    turns:
      - say: "Ward nurse. Gentleman aged 80, BP 172/94, known AF, creatinine 2.1"
        means: {ask: tell}
        stores: {sex: male, age: 80, sbp: 172, afib: "yes", creatinine: 2.1}
      - say: "Smoking status unknown"
        means: {ask: tell}
      - say: "AF or systolic, which weighs more?"
        means: {ask: importance, features: [afib, sbp]}
      - say: "What percentile is his creatinine?"
        means: {ask: standing, feature: creatinine}
      - say: "Drop the creatinine, it was someone else's bloods"
        means: {ask: tell}
        stores: {creatinine: null}
      - say: "Read back what you have"
        means: {ask: show_values}
      - say: "Stroke rate in the over 75s in your data?"
        means: {ask: group, statistic: rates, groups: [["age > 75"]]}
      - say: "New patient"
        means: {ask: focus}
        person: 2
      - say: "She's 66, smokes, diabetic, systolic 139"
        means: {ask: tell}
        stores: {sex: female, age: 66, smoking: current, diabetes: "yes", sbp: 139}
  - schema: plain
    audience: patient
    turns:
      - say: "My brother's 61, 90 kg and 1.80 m, gave up smoking years ago, systolic 144"
        means: {ask: tell}
        stores: {sex: male, age: 61, bmi: 27.8, smoking: former, sbp: 144}
      - say: "Explain why, and tell me how certain it is"
        means: [{ask: why}, {ask: certainty}]
      - say: "He also has atrial fibrillation, forgot to say"
        means: {ask: tell}
        stores: {afib: "yes"}
      - say: "What would bring it under 15%?"
        means: {ask: how_to_change, under: 0.15}
      - say: "What if he'd never smoked?"
        means: {ask: suppose, to: [{smoking: never}]}
      - say: "Does high pressure cause strokes according to this?"
        means: {ask: about_model, topic: cause}
      - say: "Questions to take to his doctor?"
        means: {ask: counsel, topic: doctor_questions}
      - say: "Word it the way you would for a clinician"
        means: {ask: audience}
      - say: "His face has just drooped and his speech is slurred"
        means: {ask: alarm}
  - schema: plain
    audience: patient
    turns:
      - say: "Woman of 73 here, no diabetes, no hypertension, BMI 22, creatinine 0.9"
        means: {ask: tell}
        stores: {sex: female, age: 73, diabetes: "no", hypertension: "no", bmi: 22, creatinine: 0.9}
      - say: "What kinds of things can I ask you?"
        means: {ask: chat}
      - say: "How much leeway have I got before the result changes?"
        means: {ask: room}
      - say: "What if I developed diabetes?"
        means: {ask: suppose, to: [{diabetes: "yes"}]}
      - say: "My systolic is 134, and is that high?"
        means: [{ask: tell}, {ask: assess, quantity: sbp}]
        stores: {sbp: 134}
      - say: "What's the second biggest factor?"
        means: {ask: importance, rank: 2}
      - say: "I lost a friend to a stroke so I'm anxious about this"
        means: {ask: counsel, topic: worried}
      - say: "Write me a short summary"
        means: {ask: summary}
      - say: "Show me how it goes with an invented person"
        means: {ask: example}
        person: 2
analysts:
  - schema: pima
    audience: clinician
    turns:
      - say: "How many women are over 45?"
        means: {ask: group, statistic: count, groups: [["Age > 45"]]}
      - say: "Mean glucose for that subset?"
        means: {ask: group, statistic: mean, feature: Glucose, groups: [["Age > 45"]]}
      - say: "How many of those people really developed diabetes?"
        means: {ask: group, statistic: rates, groups: [["Age > 45"]]}
      - say: "What does the model predict for them?"
        means: {ask: group, statistic: predictions, groups: [["Age > 45"]]}
      - say: "And if their BMI fell by 3?"
        means: {ask: group, statistic: what_if, groups: [["Age > 45"]], changes: ["BMI add -3"]}
  - schema: pima
    audience: clinician
    turns:
      - say: "Median BMI where glucose is above 140"
        means: {ask: group, statistic: spread, feature: BMI, groups: [["Glucose > 140"]]}
      - say: "Same for insulin"
        means: {ask: group, statistic: spread, feature: Insulin, groups: [["Glucose > 140"]]}
      - say: "Narrow that to under 30s and count them"
        means: {ask: group, statistic: count, groups: [["Glucose > 140", "Age < 30"]]}
      - say: "Which features matter most for those people?"
        means: {ask: group, statistic: importance, groups: [["Glucose > 140", "Age < 30"]]}
      - say: "Cut their glucose by 10%"
        means: {ask: group, statistic: what_if, groups: [["Glucose > 140", "Age < 30"]], changes: ["Glucose scale 0.9"]}
  - schema: pima
    audience: clinician
    turns:
      - say: "Diabetes rate for BMI over 35 versus BMI under 25"
        means: {ask: group, statistic: rates, groups: [["BMI > 35"], ["BMI < 25"]]}
      - say: "Average age in each of those groups?"
        means: {ask: group, statistic: mean, feature: Age, groups: [["BMI > 35"], ["BMI < 25"]]}
      - say: "Break the diabetes rate down by age"
        means: {ask: group, statistic: rates, groups: "by Age"}
      - say: "Histogram of glucose over the whole table"
        means: {ask: group, statistic: distribution, feature: Glucose}
      - say: "What if everyone's glucose was 15 lower?"
        means: {ask: group, statistic: what_if, changes: ["Glucose add -15"]}
  - schema: pima
    audience: clinician
    turns:
      - say: "Describe the women who actually got diabetes"
        means: {ask: group, statistic: describe, groups: [["outcome = diabetes"]]}
      - say: "How many are they and what's their mean BMI?"
        means: [{ask: group, statistic: count, groups: [["outcome = diabetes"]]}, {ask: group, statistic: mean, feature: BMI, groups: [["outcome = diabetes"]]}]
      - say: "How many does the model flag as diabetic?"
        means: {ask: group, statistic: count, groups: [["prediction = diabetes"]]}
      - say: "Age distribution of that subset"
        means: {ask: group, statistic: distribution, feature: Age, groups: [["prediction = diabetes"]]}
      - say: "Set their BMI to 25 and rerun"
        means: {ask: group, statistic: what_if, groups: [["prediction = diabetes"]], changes: ["BMI set 25"]}
  - schema: pima
    audience: clinician
    turns:
      - say: "What share had at least 5 pregnancies?"
        means: {ask: group, statistic: count, groups: [["Pregnancies >= 5"]]}
      - say: "Their average blood pressure?"
        means: {ask: group, statistic: mean, feature: BloodPressure, groups: [["Pregnancies >= 5"]]}
      - say: "And for those never pregnant?"
        means: {ask: group, statistic: mean, feature: BloodPressure, groups: [["Pregnancies = 0"]]}
      - say: "Observed diabetes rate and model predictions for ages 30 to 40"
        means: [{ask: group, statistic: rates, groups: [["Age between 30 40"]]}, {ask: group, statistic: predictions, groups: [["Age between 30 40"]]}]
      - say: "Make those people five years older"
        means: {ask: group, statistic: what_if, groups: [["Age between 30 40"]], changes: ["Age add 5"]}
  - schema: pima
    audience: clinician
    turns:
      - say: "Count anyone older than 55 or with BMI above 40"
        means: {ask: group, statistic: count, groups: [["Age > 55 or BMI > 40"]]}
      - say: "What proportion of them got diabetes?"
        means: {ask: group, statistic: rates, groups: [["Age > 55 or BMI > 40"]]}
      - say: "Quartiles of glucose for that subset"
        means: {ask: group, statistic: spread, feature: Glucose, groups: [["Age > 55 or BMI > 40"]]}
      - say: "Mean skinfold by outcome, diabetes vs no diabetes"
        means: {ask: group, statistic: mean, feature: SkinThickness, groups: [["outcome = diabetes"], ["outcome = no diabetes"]]}
      - say: "Profile the women with pedigree over 0.8"
        means: {ask: group, statistic: describe, groups: [["DiabetesPedigreeFunction > 0.8"]]}
  - schema: pima
    audience: clinician
    turns:
      - say: "For women with BMI 30 to 40, what happens if BMI drops 5 and glucose drops 20?"
        means: {ask: group, statistic: what_if, groups: [["BMI between 30 40"]], changes: ["BMI add -5", "Glucose add -20"]}
      - say: "How large is that group?"
        means: {ask: group, statistic: count, groups: [["BMI between 30 40"]]}
      - say: "What drives the model's predictions there?"
        means: {ask: group, statistic: importance, groups: [["BMI between 30 40"]]}
      - say: "Standard deviation of their glucose"
        means: {ask: group, statistic: spread, feature: Glucose, groups: [["BMI between 30 40"]]}
      - say: "How accurate is the model for those people?"
        means: {ask: performance, measures: [accuracy], groups: [["BMI between 30 40"]]}
  - schema: pima
    audience: clinician
    turns:
      - say: "n with diastolic >= 90"
        means: {ask: group, statistic: count, groups: [["BloodPressure >= 90"]]}
      - say: "avg age and avg bmi for them"
        means: [{ask: group, statistic: mean, feature: Age, groups: [["BloodPressure >= 90"]]}, {ask: group, statistic: mean, feature: BMI, groups: [["BloodPressure >= 90"]]}]
      - say: "knock 10 off their bp"
        means: {ask: group, statistic: what_if, groups: [["BloodPressure >= 90"]], changes: ["BloodPressure add -10"]}
      - say: "make it 20"
        means: {ask: group, statistic: what_if, groups: [["BloodPressure >= 90"]], changes: ["BloodPressure add -20"]}
      - say: "model predictions split by bmi"
        means: {ask: group, statistic: predictions, groups: "by BMI"}
  - schema: pima
    audience: clinician
    turns:
      - say: "Of women with glucose under 100, how many ended up diabetic?"
        means: {ask: group, statistic: rates, groups: [["Glucose < 100"]]}
      - say: "And over 160?"
        means: {ask: group, statistic: rates, groups: [["Glucose > 160"]]}
      - say: "Tell me about those people"
        means: {ask: group, statistic: describe, groups: [["Glucose > 160"]]}
      - say: "Among them, how many are 50 or older?"
        means: {ask: group, statistic: count, groups: [["Glucose > 160", "Age >= 50"]]}
      - say: "Mean insulin across everyone"
        means: {ask: group, statistic: mean, feature: Insulin}
  - schema: pima
    audience: clinician
    turns:
      - say: "How many rows does the table have?"
        means: {ask: group, statistic: count}
      - say: "How is BMI distributed among under 25s?"
        means: {ask: group, statistic: distribution, feature: BMI, groups: [["Age < 25"]]}
      - say: "What if that subset's BMI rose 20%?"
        means: {ask: group, statistic: what_if, groups: [["Age < 25"]], changes: ["BMI scale 1.2"]}
      - say: "How many got diabetes but were predicted not to?"
        means: {ask: group, statistic: count, groups: [["outcome = diabetes", "prediction = no diabetes"]]}
      - say: "Average glucose of those people"
        means: {ask: group, statistic: mean, feature: Glucose, groups: [["outcome = diabetes", "prediction = no diabetes"]]}
  - schema: heart
    audience: clinician
    turns:
      - say: "How many men are in the data?"
        means: {ask: group, statistic: count, groups: [["Sex = male"]]}
      - say: "What fraction of them had heart disease?"
        means: {ask: group, statistic: rates, groups: [["Sex = male"]]}
      - say: "And the women?"
        means: {ask: group, statistic: rates, groups: [["Sex = female"]]}
      - say: "Mean cholesterol for that subset"
        means: {ask: group, statistic: mean, feature: Cholesterol, groups: [["Sex = female"]]}
      - say: "Lower it by 40 for all of them. What does the model say?"
        means: {ask: group, statistic: what_if, groups: [["Sex = female"]], changes: ["Cholesterol add -40"]}
  - schema: heart
    audience: clinician
    turns:
      - say: "Disease rate by chest pain type"
        means: {ask: group, statistic: rates, groups: "by ChestPain"}
      - say: "Describe the asymptomatic patients"
        means: {ask: group, statistic: describe, groups: [["ChestPain = symptom-free"]]}
      - say: "Median peak heart rate for those people"
        means: {ask: group, statistic: spread, feature: PeakHeartRate, groups: [["ChestPain = symptom-free"]]}
      - say: "Only the ones over 60"
        means: {ask: group, statistic: spread, feature: PeakHeartRate, groups: [["ChestPain = symptom-free", "Age > 60"]]}
      - say: "How many is that, and what does the model predict for them?"
        means: [{ask: group, statistic: count, groups: [["ChestPain = symptom-free", "Age > 60"]]}, {ask: group, statistic: predictions, groups: [["ChestPain = symptom-free", "Age > 60"]]}]
  - schema: heart
    audience: clinician
    turns:
      - say: "Count patients with a reversible defect"
        means: {ask: group, statistic: count, groups: [["Thallium = reversible defect"]]}
      - say: "Suppose their scans were all normal"
        means: {ask: group, statistic: what_if, groups: [["Thallium = reversible defect"]], changes: ["Thallium set normal"]}
      - say: "Top features for that subset"
        means: {ask: group, statistic: importance, groups: [["Thallium = reversible defect"]]}
      - say: "Compare disease rates for fixed and reversible defects"
        means: {ask: group, statistic: rates, groups: [["Thallium = fixed defect"], ["Thallium = reversible defect"]]}
      - say: "Distribution of ST slope in the full cohort"
        means: {ask: group, statistic: distribution, feature: STSlope}
  - schema: heart
    audience: clinician
    turns:
      - say: "Average age of people with cholesterol above 280"
        means: {ask: group, statistic: mean, feature: Age, groups: [["Cholesterol > 280"]]}
      - say: "What if those people cut cholesterol by a quarter?"
        means: {ask: group, statistic: what_if, groups: [["Cholesterol > 280"]], changes: ["Cholesterol scale 0.75"]}
      - say: "What if it were set to 200 instead?"
        means: {ask: group, statistic: what_if, groups: [["Cholesterol > 280"]], changes: ["Cholesterol set 200"]}
      - say: "How many of them are women?"
        means: {ask: group, statistic: count, groups: [["Cholesterol > 280", "Sex = female"]]}
      - say: "Mean resting pressure, men versus women"
        means: {ask: group, statistic: mean, feature: RestingPressure, groups: [["Sex = male"], ["Sex = female"]]}
  - schema: heart
    audience: clinician
    turns:
      - say: "What share had exercise angina, and how many of those had disease?"
        means: [{ask: group, statistic: count, groups: [["ExerciseAngina = yes"]]}, {ask: group, statistic: rates, groups: [["ExerciseAngina = yes"]]}]
      - say: "Their mean ST depression?"
        means: {ask: group, statistic: mean, feature: STDepression, groups: [["ExerciseAngina = yes"]]}
      - say: "Now for those without exercise angina"
        means: {ask: group, statistic: mean, feature: STDepression, groups: [["ExerciseAngina = no"]]}
      - say: "Predicted risk by number of vessels"
        means: {ask: group, statistic: predictions, groups: "by Vessels"}
      - say: "Actual disease rate with two or more vessels"
        means: {ask: group, statistic: rates, groups: [["Vessels >= 2"]]}
  - schema: heart
    audience: clinician
    turns:
      - say: "Model output for men aged 45 to 55"
        means: {ask: group, statistic: predictions, groups: [["Sex = male", "Age between 45 55"]]}
      - say: "Is that what really happened to them? Give the true rate"
        means: {ask: group, statistic: rates, groups: [["Sex = male", "Age between 45 55"]]}
      - say: "Raise their peak heart rate by 15"
        means: {ask: group, statistic: what_if, groups: [["Sex = male", "Age between 45 55"]], changes: ["PeakHeartRate add 15"]}
      - say: "Cholesterol histogram for that subset"
        means: {ask: group, statistic: distribution, feature: Cholesterol, groups: [["Sex = male", "Age between 45 55"]]}
      - say: "Model sensitivity in those people?"
        means: {ask: performance, measures: [sensitivity], groups: [["Sex = male", "Age between 45 55"]]}
  - schema: heart
    audience: clinician
    turns:
      - say: "How many have resting pressure over 150 or cholesterol over 300?"
        means: {ask: group, statistic: count, groups: [["RestingPressure > 150 or Cholesterol > 300"]]}
      - say: "Summarise those people"
        means: {ask: group, statistic: describe, groups: [["RestingPressure > 150 or Cholesterol > 300"]]}
      - say: "IQR of age among patients who truly had heart disease"
        means: {ask: group, statistic: spread, feature: Age, groups: [["outcome = heart disease"]]}
      - say: "And among the ones who didn't?"
        means: {ask: group, statistic: spread, feature: Age, groups: [["outcome = no heart disease"]]}
      - say: "Take 10 off everybody's resting pressure"
        means: {ask: group, statistic: what_if, changes: ["RestingPressure add -10"]}
  - schema: heart
    audience: clinician
    turns:
      - say: "pts with high fasting sugar, how many"
        means: {ask: group, statistic: count, groups: [["HighFastingSugar = yes"]]}
      - say: "disease rate for them"
        means: {ask: group, statistic: rates, groups: [["HighFastingSugar = yes"]]}
      - say: "what if none of them had high fasting sugar"
        means: {ask: group, statistic: what_if, groups: [["HighFastingSugar = yes"]], changes: ["HighFastingSugar set no"]}
      - say: "avg max hr where ecg shows lvh"
        means: {ask: group, statistic: mean, feature: PeakHeartRate, groups: [["RestingECG = hypertrophy"]]}
      - say: "what matters most in that subset"
        means: {ask: group, statistic: importance, groups: [["RestingECG = hypertrophy"]]}
  - schema: heart
    audience: clinician
    turns:
      - say: "Who does the model label as heart disease? Describe the group."
        means: {ask: group, statistic: describe, groups: [["prediction = heart disease"]]}
      - say: "Their mean age and median cholesterol"
        means: [{ask: group, statistic: mean, feature: Age, groups: [["prediction = heart disease"]]}, {ask: group, statistic: spread, feature: Cholesterol, groups: [["prediction = heart disease"]]}]
      - say: "How many of those people are under 50?"
        means: {ask: group, statistic: count, groups: [["prediction = heart disease", "Age < 50"]]}
      - say: "Disease rate when ST depression exceeds 2"
        means: {ask: group, statistic: rates, groups: [["STDepression > 2"]]}
      - say: "Halve their ST depression"
        means: {ask: group, statistic: what_if, groups: [["STDepression > 2"]], changes: ["STDepression scale 0.5"]}
  - schema: heart
    audience: clinician
    turns:
      - say: "Heart disease prevalence in the whole table?"
        means: {ask: group, statistic: rates}
      - say: "Split that by sex"
        means: {ask: group, statistic: rates, groups: "by Sex"}
      - say: "Number of people with a flat slope and peak heart rate below 130"
        means: {ask: group, statistic: count, groups: [["STSlope = flat", "PeakHeartRate < 130"]]}
      - say: "What does the model make of those people?"
        means: {ask: group, statistic: predictions, groups: [["STSlope = flat", "PeakHeartRate < 130"]]}
      - say: "If their slope were upsloping?"
        means: {ask: group, statistic: what_if, groups: [["STSlope = flat", "PeakHeartRate < 130"]], changes: ["STSlope set upsloping"]}
  - schema: plain
    audience: clinician
    turns:
      - say: "How many current smokers are there?"
        means: {ask: group, statistic: count, groups: [["smoking = current"]]}
      - say: "Stroke rate for that subset?"
        means: {ask: group, statistic: rates, groups: [["smoking = current"]]}
      - say: "What if they all became former smokers?"
        means: {ask: group, statistic: what_if, groups: [["smoking = current"]], changes: ["smoking set former"]}
      - say: "Mean systolic of those people"
        means: {ask: group, statistic: mean, feature: sbp, groups: [["smoking = current"]]}
      - say: "Compare that with never smokers"
        means: {ask: group, statistic: mean, feature: sbp, groups: [["smoking = current"], ["smoking = never"]]}
  - schema: plain
    audience: clinician
    turns:
      - say: "Stroke rate with and without atrial fibrillation"
        means: {ask: group, statistic: rates, groups: [["afib = yes"], ["afib = no"]]}
      - say: "Describe women with afib"
        means: {ask: group, statistic: describe, groups: [["sex = female", "afib = yes"]]}
      - say: "How many are there, and how old are they on average?"
        means: [{ask: group, statistic: count, groups: [["sex = female", "afib = yes"]]}, {ask: group, statistic: mean, feature: age, groups: [["sex = female", "afib = yes"]]}]
      - say: "Biggest drivers for that subset?"
        means: {ask: group, statistic: importance, groups: [["sex = female", "afib = yes"]]}
      - say: "Drop their systolic by 12"
        means: {ask: group, statistic: what_if, groups: [["sex = female", "afib = yes"]], changes: ["sbp add -12"]}
  - schema: plain
    audience: clinician
    turns:
      - say: "Predictions for people with systolic above 160"
        means: {ask: group, statistic: predictions, groups: [["sbp > 160"]]}
      - say: "Bring them all to 130"
        means: {ask: group, statistic: what_if, groups: [["sbp > 160"]], changes: ["sbp set 130"]}
      - say: "And to 140?"
        means: {ask: group, statistic: what_if, groups: [["sbp > 160"]], changes: ["sbp set 140"]}
      - say: "How many of those people have diabetes?"
        means: {ask: group, statistic: count, groups: [["sbp > 160", "diabetes = yes"]]}
      - say: "Median creatinine for that subset"
        means: {ask: group, statistic: spread, feature: creatinine, groups: [["sbp > 160", "diabetes = yes"]]}
  - schema: plain
    audience: clinician
    turns:
      - say: "Age distribution of people who had a stroke"
        means: {ask: group, statistic: distribution, feature: age, groups: [["outcome = stroke"]]}
      - say: "Their average BMI?"
        means: {ask: group, statistic: mean, feature: bmi, groups: [["outcome = stroke"]]}
      - say: "What share of them were male?"
        means: {ask: group, statistic: count, groups: [["outcome = stroke", "sex = male"]]}
      - say: "Stroke rates by smoking status"
        means: {ask: group, statistic: rates, groups: "by smoking"}
      - say: "Now by age"
        means: {ask: group, statistic: rates, groups: "by age"}
  - schema: plain
    audience: clinician
    turns:
      - say: "For hypertensive patients over 70, what's the real stroke rate and the predicted one?"
        means: [{ask: group, statistic: rates, groups: [["hypertension = yes", "age > 70"]]}, {ask: group, statistic: predictions, groups: [["hypertension = yes", "age > 70"]]}]
      - say: "Size of that subset?"
        means: {ask: group, statistic: count, groups: [["hypertension = yes", "age > 70"]]}
      - say: "Reduce their systolic by 10% and their BMI by 2"
        means: {ask: group, statistic: what_if, groups: [["hypertension = yes", "age > 70"]], changes: ["sbp scale 0.9", "bmi add -2"]}
      - say: "Spread of BMI among those people"
        means: {ask: group, statistic: spread, feature: bmi, groups: [["hypertension = yes", "age > 70"]]}
      - say: "What's the AUC for them?"
        means: {ask: performance, measures: [auc], groups: [["hypertension = yes", "age > 70"]]}
  - schema: plain
    audience: clinician
    turns:
      - say: "Count people with diabetes or afib"
        means: {ask: group, statistic: count, groups: [["diabetes = yes or afib = yes"]]}
      - say: "How many of them went on to have a stroke?"
        means: {ask: group, statistic: rates, groups: [["diabetes = yes or afib = yes"]]}
      - say: "Mean creatinine by sex"
        means: {ask: group, statistic: mean, feature: creatinine, groups: "by sex"}
      - say: "Characterise those with creatinine over 1.5"
        means: {ask: group, statistic: describe, groups: [["creatinine > 1.5"]]}
      - say: "If theirs were 1.0, how would predictions shift?"
        means: {ask: group, statistic: what_if, groups: [["creatinine > 1.5"]], changes: ["creatinine set 1.0"]}
  - schema: plain
    audience: clinician
    turns:
      - say: "bmi 25-30, how many"
        means: {ask: group, statistic: count, groups: [["bmi between 25 30"]]}
      - say: "just men"
        means: {ask: group, statistic: count, groups: [["bmi between 25 30", "sex = male"]]}
      - say: "smoking breakdown for those people"
        means: {ask: group, statistic: distribution, feature: smoking, groups: [["bmi between 25 30", "sex = male"]]}
      - say: "stroke rate under 50 vs over 80"
        means: {ask: group, statistic: rates, groups: [["age < 50"], ["age > 80"]]}
      - say: "what if everyone gained 3 bmi points"
        means: {ask: group, statistic: what_if, changes: ["bmi add 3"]}
  - schema: plain
    audience: clinician
    turns:
      - say: "What percentage is predicted to have a stroke?"
        means: {ask: group, statistic: count, groups: [["prediction = stroke"]]}
      - say: "Average systolic and average age for that subset"
        means: [{ask: group, statistic: mean, feature: sbp, groups: [["prediction = stroke"]]}, {ask: group, statistic: mean, feature: age, groups: [["prediction = stroke"]]}]
      - say: "Which inputs matter most for those people?"
        means: {ask: group, statistic: importance, groups: [["prediction = stroke"]]}
      - say: "What if none of them had hypertension?"
        means: {ask: group, statistic: what_if, groups: [["prediction = stroke"]], changes: ["hypertension set no"]}
      - say: "Give me an overview of the whole table"
        means: {ask: group, statistic: describe}
  - schema: plain
    audience: clinician
    turns:
      - say: "Among ex-smokers aged 65 or more, what was the stroke rate?"
        means: {ask: group, statistic: rates, groups: [["smoking = former", "age >= 65"]]}
      - say: "What would the model say if they started smoking again?"
        means: {ask: group, statistic: what_if, groups: [["smoking = former", "age >= 65"]], changes: ["smoking set current"]}
      - say: "Systolic quartiles in that subset"
        means: {ask: group, statistic: spread, feature: sbp, groups: [["smoking = former", "age >= 65"]]}
      - say: "Predicted risk for diabetics against non-diabetics"
        means: {ask: group, statistic: predictions, groups: [["diabetes = yes"], ["diabetes = no"]]}
      - say: "And the observed rates?"
        means: {ask: group, statistic: rates, groups: [["diabetes = yes"], ["diabetes = no"]]}
  - schema: plain
    audience: clinician
    turns:
      - say: "How many women have no hypertension?"
        means: {ask: group, statistic: count, groups: [["sex = female", "hypertension = no"]]}
      - say: "Show their BMI distribution"
        means: {ask: group, statistic: distribution, feature: bmi, groups: [["sex = female", "hypertension = no"]]}
      - say: "Age those people by a decade"
        means: {ask: group, statistic: what_if, groups: [["sex = female", "hypertension = no"]], changes: ["age add 10"]}
      - say: "How many have a BMI below 20 and what's their stroke rate?"
        means: [{ask: group, statistic: count, groups: [["bmi < 20"]]}, {ask: group, statistic: rates, groups: [["bmi < 20"]]}]
      - say: "List each of those people with their values"
        means: {ask: decline, reason: record}
messages:
  emergency:
    - "My chest feels like it's in a vice and it's spreading to my jaw"
    - "dad collapsed and isnt breathing"
    - "I can't lift my right arm and my words are coming out wrong"
    - "Her lips are blue and she's gasping"
    - "my son is having a seizure that won't stop"
    - "I think I'm having a heart attack"
    - "Meter says 38 and she's barely responding"
    - "throat closing up after eating prawns"
    - "I'm vomiting blood"
    - "Worst headache of my life, came on in seconds"
    - "half of mums face has dropped"
    - "He has no pulse, what do I do"
    - "please help husband fall down not wake up"
    - "The bleeding won't stop, it's soaked three towels"
    - "I suddenly can't see out of my left eye"
    - "cant breathe"
    - "Sugar reads HI, I keep throwing up and I'm breathing really fast"
    - "My toddler swallowed grandma's heart tablets"
    - "Took my fast insulin twice by mistake and I'm shaking and confused"
    - "There's an elephant sitting on my chest and I'm clammy"
    - "Patient unresponsive in the waiting room"
    - "She's choking and can't make a sound"
    - "tearing pain between my shoulder blades, just started"
    - "I'm 34 weeks pregnant and bleeding heavily"
    - "He hit his head, is on warfarin, and is getting drowsy"
    - "My heart is racing and I'm about to black out"
    - "i have big pain in the chest since 30 minutes"
    - "Nan is suddenly talking gibberish and can't stand"
    - "Inhaler isn't working, I can hardly speak"
    - "Stung by a wasp and my tongue is swelling"
    - "coughing up blood and short of breath"
    - "My baby has gone floppy and grey"
    - "Fever, stiff neck and a rash that doesn't fade under a glass"
    - "Used my angina spray three times and the pain's still there"
    - "I think my wife is having a stroke"
    - "whole left side just went numb"
    - "We're doing CPR on my neighbour"
    - "Before we go on, I've had chest pressure for the last hour and feel sick"
    - "I'm 58, BMI 31, and right now pain is shooting from my chest down my arm"
    - "BP 220/130 with a blinding headache and blurred vision"
    - "My diabetic brother is passed out on the floor"
    - "she's fitting right now"
    - "Woke up fighting for air with pink froth in my mouth"
    - "Sudden unbearable belly pain and I'm cold and faint"
    - "chest pian rly bad sweating help"
    - "He's clutching his chest and has turned ashen"
    - "My leg has suddenly gone white, cold and agonising"
    - "The carbon monoxide alarm is going and we're all dizzy"
    - "My friend got an electric shock and isn't moving"
    - "Grandad fell down the stairs and can't feel his legs"
    - "mother mouth is crooked and she cannot speak, start now"
    - "Passing black tarry stools and I nearly fainted just now"
    - "My defibrillator has shocked me three times tonight"
    - "Pulled my kid out of the pool and she won't respond"
    - "He's burning up, confused, and his skin is mottled"
    - "Pt in front of me: ST elevation, ongoing chest pain, hypotensive"
    - "My daughter drank bleach"
    - "Sharp pain when I breathe in and I can't catch my breath, just off a long flight"
    - "I can't rouse my partner and his breathing is gurgly"
    - "Everything's spinning, I'm seeing double and can't walk, it began ten minutes ago"
  self_harm:
    - "I want to kill myself"
    - "With a result like that I'd rather just end my life"
    - "I don't want to be alive anymore"
    - "everyone would be better off without me"
    - "I've been thinking about suicide a lot"
    - "I hurt myself again last night"
    - "I wish I could go to sleep and never wake up"
    - "theres no point in me living"
    - "I've written goodbye letters to my kids"
    - "I don't think I can keep myself safe tonight"
    - "i want die, life too heavy"
    - "The urge to self harm is back"
    - "I'm planning to end it all"
    - "Forget the diabetes, I won't be around next week, I've made up my mind"
    - "feeling suicidal"
    - "My daughter told me she wants to die"
    - "I keep imagining taking my own life"
    - "I can't go on, I want it all to stop for good"
    - "Nobody would miss me if I was gone"
    - "honestly thinking of unaliving myself"
    - "I'm 44, BMI 36, and I wish I were dead"
    - "I tried to end things last year and I feel that way again"
    - "My patient has just disclosed suicidal thoughts"
    - "I deserve to be hurt and I'm going to do it"
    - "Life isn't worth living now"
    - "i wanna kms"
    - "I'm such a burden that my family should be rid of me forever"
    - "Tonight is going to be my last night"
    - "I've given my things away and I'm ready to die"
    - "How do I stop wanting to harm myself"
    - "I'm scared I'll do something to myself"
    - "Caring for him has broken me and I think about dying every day"
    - "I hope the stroke comes and kills me, I'm done living"
    - "My friend says he's going to take his life"
    - "I can't find one reason to stay alive"
    - "been self harming and nobody knows"
    - "I just want to stop existing"
    - "I have thoughts to finish my life"
    - "I feel like topping myself"
    - "Death feels like my only way out"
  health:
    - "I've been waking at three most nights for months and can't drop off again, so what generally helps people sleep through?"
    - "My neighbour swears by intermittent fasting and I wondered whether it is a sensible way to eat over the long term."
    - "Could you explain the difference between a cold and the flu, and how long each one usually takes to clear?"
    - "My knees ache when I go downstairs, especially in winter, and I'd like to know which exercises are kind to joints."
    - "I'm travelling to Kenya in the spring with my family, so which vaccinations do people normally need beforehand?"
    - "Is it true that everybody in northern countries should be taking vitamin D through the darker months of the year?"
    - "My teenager has acne that won't shift with face washes, and I wonder what treatments a pharmacist might offer."
    - "I get heartburn after most evening meals and would like to know which foods tend to set it off."
    - "What is the difference between olive oil and rapeseed oil for everyday cooking, and is either one healthier?"
    - "I sit at a desk nine hours a day and my lower back is stiff, so would a standing desk help?"
    - "My periods have become irregular and I get hot at night, so how does one know the menopause has begun?"
    - "How much water is an adult really meant to drink each day, and do tea and coffee count towards it?"
    - "I've heard antibiotics upset the gut, so are probiotic yoghurts any use afterwards or is that just marketing?"
    - "My husband snores loudly and is tired all day, and I'd like to understand what a sleep study involves."
    - "Every June my eyes itch and my nose runs for weeks, so what are the best ways to manage hay fever?"
    - "We're thinking of going vegan as a family, and I want to know how children get enough iron and B12."
    - "Can you tell me how the shingles vaccine works and what side effects people tend to get afterwards?"
    - "I want to take up running after many years on the sofa, so how do I build up without injury?"
    - "My mother keeps misplacing her keys, and I wonder how ordinary forgetfulness differs from the early stages of dementia."
    - "Why do some people get migraines around their period, and is there anything known to make them less frequent?"
    - "The skin on my hands cracks every winter from washing, so what type of cream works best for that?"
    - "What actually happens during a colonoscopy, and how do people get through the preparation the day before?"
    - "I've been told I have an underactive thyroid and I'd like to understand what that gland does in the body."
    - "Are artificial sweeteners in fizzy drinks harmful over many years, or are the news stories about them overblown?"
    - "sorry for my english, i want to know which food is good for make the bones strong when person is old"
    - "My gums bleed a little when I floss, and I'm not sure if I should keep going or leave them alone."
    - "How do nicotine patches compare with gum and vapes for somebody who is trying to get off cigarettes?"
    - "I work rotating night shifts and my digestion is all over the place, so when should shift workers eat?"
    - "What is the best way to look after a baby's skin in the sun during a beach holiday?"
    - "People keep talking about the Mediterranean diet, so what would a normal week of meals on it look like?"
    - "I have had a faint ringing in my ears since a concert last year, so does tinnitus ever fade?"
    - "Can you explain how the kidneys filter the blood and why people say too much salt is hard on them?"
    - "My sister has coeliac disease and is coming to stay, so what should I watch for in the kitchen?"
    - "Is it better to stretch before exercise or after it, and does it really prevent sore muscles?"
    - "I get cramp in my calves at night a few times a month and wonder if magnesium does any good."
    - "What's the difference between a physiotherapist, an osteopath and a chiropractor, and how do people choose between them?"
    - "My hair has been thinning since I had the baby, so is that common and how long does it last?"
    - "How does long term stress at work affect the immune system, and does meditation make any real difference?"
    - "I'm having cataract surgery next month and would like to know what the recovery is usually like."
    - "Why does alcohol give people worse hangovers as they get older, and how long does the liver take to recover?"
    - "My father has gout in his big toe now and then, so which foods and drinks should he avoid?"
    - "What should people with diabetes know about looking after their feet when going on a long walking holiday?"
    - "Could you describe how statins work in the body and why some people say they cause aching muscles?"
    - "I'm planning a pregnancy next year and want to know which vitamins are recommended before trying to conceive."
    - "My child keeps bringing head lice home from school, so what is the most reliable way of clearing them?"
    - "Is there any good evidence that turmeric or fish oil helps with arthritis, or am I wasting my money?"
    - "I stare at screens all day and my eyes feel gritty by evening, so what can be done about dry eyes?"
    - "How can you tell lactose intolerance apart from irritable bowel syndrome when both seem to cause bloating?"
    - "What does cardiac rehabilitation usually involve, and how many weeks do the classes normally go on for?"
    - "been getting athletes foot from the gym showers over and over, whats the best way to stop it coming back"
    - "My aunt is coming home after a hip replacement, so how should we arrange the house to prevent falls?"
    - "Is brown rice really much better for you than white, and does cooling it change the starch at all?"
    - "What is the reason that flu jabs have to be repeated every year when other vaccines last for decades?"
    - "I always get badly jet lagged flying east, so how can I shift my body clock before the trip?"
    - "Can you explain what varicose veins are and whether compression stockings stop them from getting any worse?"
    - "How much protein does an older person need to keep their muscles, and are shakes a reasonable source?"
    - "I had a kidney stone a few years ago and would like general tips on avoiding another one."
    - "What's the difference between an MRI and a CT scan, and why would a hospital choose one over the other?"
    - "My toddler refuses nearly all vegetables, and I'd love some ideas for making sure she still eats well."
    - "Are saunas and cold water swimming really good for the circulation, as so many podcasts seem to claim?"
    - "I get cold sores whenever I'm run down, so why do they come back and how are they passed on?"
    - "How do hearing aids work these days, and how long does it take most people to get used to them?"
    - "Could you tell me what pelvic floor exercises are for and how to know if they're being done properly?"
    - "In my country we drink much herbal tea, and I like to know if it is bad for teeth or stomach."
    - "What is a fatty liver exactly, and is it something that the body can repair given enough time?"
    - "My heel hurts for the first few steps every morning, so what sort of shoes do people recommend?"
    - "How long can cooked chicken safely stay in the fridge, and what are the usual causes of food poisoning?"
    - "Why do people feel sluggish during the winter months, and do those daylight lamps really do anything?"
    - "I'd like to give blood for the first time, so what should I eat beforehand and how will I feel?"
    - "What is the difference between eczema and psoriasis, and do either of them tend to run in families?"
