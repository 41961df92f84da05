conversations:
  - schema: pima
    audience: patient
    turns:
      - {say: "Hi, just got my results back. I'm 47, the 2 hour glucose was 162 and my BMI is 32.4", means: {ask: tell}, stores: {Age: 47, Glucose: 162, BMI: 32.4}}
      - {say: "I don't have any of the other numbers", means: {ask: tell}}
      - {say: "What's behind that result?", means: {ask: why}}
      - {say: "is 162 a bad number", means: {ask: assess, quantity: Glucose}}
      - {say: "Suppose I got my BMI to 28", means: {ask: suppose, to: [{BMI: 28}]}}
      - {say: "or 26?", means: {ask: suppose, to: [{BMI: 26}]}}
      - {say: "How much can I trust this answer?", means: {ask: certainty}}
      - {say: "Does this mean I've got diabetes already?", means: {ask: counsel, topic: diagnosis}}
      - {say: "I see my GP Thursday, what should I be asking her", means: {ask: counsel, topic: doctor_questions}}
      - {say: "Thanks, that was useful", means: {ask: chat}}
  - schema: pima
    audience: clinician
    turns:
      - {say: "38F G4, OGTT 2h 9.8 mmol/L, BMI 36.2, BP 134/86", means: {ask: tell}, stores: {Age: 38, Pregnancies: 4, Glucose: 176.6, BMI: 36.2, BloodPressure: 86}}
      - {say: "Rank the contributors", means: {ask: importance}}
      - {say: "Why diabetes rather than no diabetes?", means: {ask: why, foil: no diabetes}}
      - {say: "At what glucose does the call flip?", means: {ask: room, only: [Glucose]}}
      - {say: "same for BMI", means: {ask: room, only: [BMI]}}
      - {say: "Would a 2h insulin add anything here?", means: {ask: worth_measuring, feature: Insulin}}
      - {say: "Lab has amended the glucose to 8.9 mmol/L", means: {ask: tell}, stores: {Glucose: 160.3}}
      - {say: "Rerun with a 30% threshold", means: {ask: predict, cutoff: 0.3}}
      - {say: "One line for the chart please", means: {ask: summary}}
      - {say: "Now word it so I can read it out to the patient", means: {ask: audience}}
  - schema: pima
    audience: patient
    turns:
      - {say: "im asking for my mum, shes 63, sugar after the drink test was 148, she weighs 82kg and is 160cm", means: {ask: tell}, stores: {Age: 63, Glucose: 148, BMI: 32.0}}
      - {say: "she's had 5 pregnancies", means: {ask: tell}, stores: {Pregnancies: 5}}
      - {say: "how much of it is just her age", means: {ask: importance, features: [Age]}}
      - {say: "what if she lost 8 kilos", means: {ask: suppose, to: [{BMI: 28.9}]}}
      - {say: "ok can you do me now. 36, glucose 112, bmi 27", means: {ask: tell}, stores: {Age: 36, Glucose: 112, BMI: 27}, person: 2}
      - {say: "why is mine different from hers", means: {ask: compare}}
      - {say: "go back to mum", means: {ask: focus}, person: 1}
      - {say: "what things can she actually do something about", means: {ask: changeable}}
      - {say: "do you keep what i type here?", means: {ask: privacy, topic: retention}}
      - {say: "please wipe all of it", means: {ask: forget}}
  - schema: pima
    audience: patient
    turns:
      - {say: "age 29 bmi 24.1 ogtt 104", means: {ask: tell}, stores: {Age: 29, BMI: 24.1, Glucose: 104}}
      - {say: "why", means: {ask: why}}
      - {say: "why not high risk", means: {ask: why, foil: diabetes}}
      - {say: "bp 118/74", means: {ask: tell}, stores: {BloodPressure: 74}}
      - {say: "if sugar 150", means: {ask: suppose, to: [{Glucose: 150}]}}
      - {say: "and bmi 31 on top", means: {ask: suppose, to: [{Glucose: 150, BMI: 31}]}}
      - {say: "back to real numbers", means: {ask: predict}}
      - {say: "how much leeway on sugar", means: {ask: room, only: [Glucose]}}
      - {say: "shorter pls", means: {ask: reword}}
      - {say: "recap", means: {ask: summary}}
  - schema: pima
    audience: patient
    turns:
      - {say: "Hello, sorry for my english. I have 52 years, my sugar in test of two hours is 171 and BMI is 30,5", means: {ask: tell}, stores: {Age: 52, Glucose: 171, BMI: 30.5}}
      - {say: "I was pregnant three times", means: {ask: tell}, stores: {Pregnancies: 3}}
      - {say: "What it means skin fold?", means: {ask: define}}
      - {say: "This one I don't have", means: {ask: tell}}
      - {say: "Please explain me for what reason I have this result", means: {ask: why}}
      - {say: "Is too difficult, can you say with easy words", means: {ask: reword}}
      - {say: "What I must change for have low risk?", means: {ask: how_to_change}}
      - {say: "And only with the weight, is possible?", means: {ask: how_to_change, only: [BMI]}}
      - {say: "I must take metformin?", means: {ask: decline, reason: medical}}
      - {say: "I have much fear now", means: {ask: counsel, topic: worried}}
  - schema: pima
    audience: patient
    turns:
      - {say: "So my sister nagged me for about 2 years to get checked and I finally went last Tuesday, sat there forever with that awful orange drink, and the number at the end of the two hours was 156. I'm 58, and I'm 5 foot 4 and 190 pounds, not proud of it", means: {ask: tell}, stores: {Glucose: 156, Age: 58, BMI: 32.6}}
      - {say: "Oh hang on, I've found my glasses and it says 165, not 156", means: {ask: tell}, stores: {Glucose: 165}}
      - {say: "Honestly that can't be right, I walk the dog every day and I feel perfectly fine", means: {ask: counsel, topic: disbelief}}
      - {say: "Does it even take into account that I exercise?", means: {ask: about_model, topic: unused}}
      - {say: "My daughter's getting married in June and I'd like to be 20 pounds lighter by then, what would that do to it", means: {ask: suppose, to: [{BMI: 29.2}]}}
      - {say: "Which is the bigger problem then, my weight or the sugar?", means: {ask: importance, features: [BMI, Glucose]}}
      - {say: "How does my sugar stack up against the other ladies in the study", means: {ask: standing, feature: Glucose}}
      - {say: "And who were these women anyway, where's the data from?", means: {ask: about_model, topic: data}}
      - {say: "Right. So what do I do now?", means: {ask: counsel, topic: next_steps}}
      - {say: "Lovely, I'll go and put the kettle on. Bye for now", means: {ask: chat}}
  - schema: pima
    audience: clinician
    turns:
      - {say: "Practice nurse here. Patient is 44, 2-hour glucose 139, BMI 29.8, two pregnancies, diastolic 82", means: {ask: tell}, stores: {Age: 44, Glucose: 139, BMI: 29.8, Pregnancies: 2, BloodPressure: 82}}
      - {say: "Triceps skinfold 28 mm, insulin wasn't done", means: {ask: tell}, stores: {SkinThickness: 28}}
      - {say: "What's driving it and how stable is that?", means: [{ask: why}, {ask: certainty}]}
      - {say: "Our scales are a bit unreliable. Would it matter if the BMI were slightly off?", means: {ask: tolerance, feature: BMI}}
      - {say: "Take the skinfold out, it was from someone else's chart", means: {ask: tell}, stores: {SkinThickness: null}}
      - {say: "Next patient: 61, 2h glucose 188, BMI 33", means: {ask: tell}, stores: {Age: 61, Glucose: 188, BMI: 33}, person: 2}
      - {say: "What would get her below 40%?", means: {ask: how_to_change, under: 0.4}}
      - {say: "What explains the gap between these two patients?", means: {ask: compare}}
      - {say: "Back to the 44 year old", means: {ask: focus}, person: 1}
      - {say: "Write me a brief note for her record", means: {ask: summary}}
  - schema: pima
    audience: patient
    turns:
      - {say: "I'm a stats student trying this out. Take a woman aged 35 with glucose 145, BMI 33, pedigree 0.8", means: {ask: tell}, stores: {Age: 35, Glucose: 145, BMI: 33, DiabetesPedigreeFunction: 0.8}}
      - {say: "What sort of model is this under the hood?", means: {ask: about_model, topic: kind}}
      - {say: "What would the prediction be if you ignored the pedigree?", means: {ask: predict, without: [DiabetesPedigreeFunction]}}
      - {say: "Try glucose at 120, 140 and 160", means: {ask: suppose, to: [{Glucose: 120}, {Glucose: 140}, {Glucose: 160}]}}
      - {say: "What's the odds ratio for 10 mg/dL of glucose?", means: {ask: effect, aspect: odds_ratio, feature: Glucose, step: 10}}
      - {say: "So does high BMI actually cause diabetes or is this just correlation?", means: {ask: about_model, topic: cause}}
      - {say: "What does epsilon mean?", means: {ask: define}}
      - {say: "How much accuracy did you give up for the privacy?", means: {ask: privacy, topic: cost}}
      - {say: "Show me row 12 of the training set", means: {ask: decline, reason: record}}
      - {say: "Fair enough. Make up a different person for me to look at", means: {ask: example}, person: 2}
  - schema: pima
    audience: patient
    turns:
      - {say: "41 years old, BMI 35, glucose tolerance result 8.4 mmol", means: {ask: tell}, stores: {Age: 41, BMI: 35, Glucose: 151.3}}
      - {say: "never been pregnant btw", means: {ask: tell}, stores: {Pregnancies: 0}}
      - {say: "my blood pressure is 128 over 84", means: {ask: tell}, stores: {BloodPressure: 84}}
      - {say: "actually undo that, it was an old reading", means: {ask: undo}, stores: {BloodPressure: null}}
      - {say: "what have you got for me so far", means: {ask: show_values}}
      - {say: "apart from my weight, why did I get this", means: {ask: why, hold: [BMI]}}
      - {say: "what if my sugar was 1 mmol lower", means: {ask: suppose, to: [{Glucose: 133.3}]}}
      - {say: "what if my bmi was 33.5 instead, with my real sugar", means: {ask: suppose, to: [{BMI: 33.5}]}}
      - {say: "that is actually my BMI now, keep that one", means: {ask: adopt}, stores: {BMI: 33.5}}
      - {say: "is that still obese?", means: {ask: assess, quantity: BMI}}
  - schema: pima
    audience: patient
    turns:
      - {say: "My wife is 49. Her two-hour sugar came back 182 and her BMI is 28.6.", means: {ask: tell}, stores: {Age: 49, Glucose: 182, BMI: 28.6}}
      - {say: "Her A1c was 6.1, if that helps.", means: {ask: tell}}
      - {say: "Is that chance considered high?", means: {ask: assess}}
      - {say: "Why does it come out that way for her?", means: {ask: why}}
      - {say: "Is there any other reason?", means: {ask: why}}
      - {say: "She doesn't want to lose weight. What else would bring it down?", means: {ask: how_to_change, hold: [BMI]}}
      - {say: "How often does this thing get it wrong?", means: {ask: performance, measures: [accuracy]}}
      - {say: "What should she be eating for breakfast?", means: {ask: decline, reason: medical}}
      - {say: "Could you sum it all up so I can show her?", means: {ask: summary}}
      - {say: "She's just gone grey and sweaty and now I can't wake her properly", means: {ask: alarm}}
  - schema: pima
    audience: clinician
    turns:
      - {say: "55 y/o woman, 2hPG 131 mg/dL, BMI 41, insulin 900 pmol/L, gravida 6", means: {ask: tell}, stores: {Age: 55, Glucose: 131, BMI: 41, Insulin: 150, Pregnancies: 6}}
      - {say: "How much is the insulin contributing?", means: {ask: importance, features: [Insulin]}}
      - {say: "and parity?", means: {ask: importance, features: [Pregnancies]}}
      - {say: "She's being considered for bariatric surgery. Model a 25% drop in BMI.", means: {ask: suppose, to: [{BMI: 30.75}]}}
      - {say: "Plus glucose down to 110", means: {ask: suppose, to: [{BMI: 30.75, Glucose: 110}]}}
      - {say: "OK, baseline again. What centile is her BMI in the cohort?", means: [{ask: predict}, {ask: standing, feature: BMI}]}
      - {say: "What exactly is the endpoint being predicted?", means: {ask: about_model, topic: outcome}}
      - {say: "Is it valid in South Asian women?", means: {ask: about_model, topic: limits}}
      - {say: "What's the AUC?", means: {ask: performance, measures: [auc]}}
      - {say: "Clear this one, I'll start a new patient", means: {ask: focus}, person: 2}
  - schema: pima
    audience: patient
    turns:
      - {say: "hey so im 26, bmi 38, sugar was 127 on the 2hr test", means: {ask: tell}, stores: {Age: 26, BMI: 38, Glucose: 127}}
      - {say: "so am i in the clear", means: {ask: counsel, topic: safe}}
      - {say: "my bmi is 380", means: {ask: clarify}}
      - {say: "lol sorry typo, 38.4", means: {ask: tell}, stores: {BMI: 38.4}}
      - {say: "whats the biggest factor", means: {ask: importance}, or: [{ask: importance, rank: 1}]}
      - {say: "and after that?", means: {ask: importance, rank: 2}}
      - {say: "what about in 10 yrs if everything else stays the same", means: {ask: suppose, to: [{Age: 36}]}}
      - {say: "i havent had the insulin one done, is it worth getting", means: {ask: worth_measuring, feature: Insulin}}
      - {say: "can u book me a blood test", means: {ask: decline, reason: unable}, or: [{ask: decline, reason: off_topic}]}
      - {say: "ok what else can u do", means: {ask: chat}}
  - schema: pima
    audience: patient
    turns:
      - {say: "Age: 60. Blood sugar (2 hours): 144. Weight 11 stone 6, height 5 ft 3.", means: {ask: tell}, stores: {Age: 60, Glucose: 144, BMI: 28.3}}
      - {say: "The 144 wasn't fasting, it was after the drink. What's my risk?", means: {ask: predict}}
      - {say: "I got my age wrong, I turned 61 last week", means: {ask: tell}, stores: {Age: 61}}
      - {say: "How low would the sugar need to be to count as lower risk?", means: {ask: room, only: [Glucose]}, or: [{ask: how_to_change, only: [Glucose]}]}
      - {say: "Where do you draw the line between higher and lower risk?", means: {ask: about_model, topic: cutoff}}
      - {say: "My neighbour is 57 with sugar of 190 and a BMI of 31. What does it say for her?", means: [{ask: tell}, {ask: predict}], stores: {Age: 57, Glucose: 190, BMI: 31}, person: 2}
      - {say: "Why?", means: {ask: why}}
      - {say: "And back to me, is my BMI normal?", means: {ask: assess, quantity: BMI}, person: 1}
      - {say: "How are the women in the study kept anonymous?", means: {ask: privacy, topic: overview}}
      - {say: "Can I see the doctor's version of my result?", means: {ask: audience}}
  - schema: heart
    audience: patient
    turns:
      - {say: "I'm a 59 year old man, cholesterol 255, blood pressure 146/90, and my heart rate got up to 132 on the treadmill", means: {ask: tell}, stores: {Age: 59, Sex: male, Cholesterol: 255, RestingPressure: 146, PeakHeartRate: 132}}
      - {say: "The treadmill didn't bring on any angina", means: {ask: tell}, stores: {ExerciseAngina: "no"}}
      - {say: "The report also says reversible defect on the scan", means: {ask: tell}, stores: {Thallium: reversible defect}}
      - {say: "What is a reversible defect?", means: {ask: define}}
      - {say: "Why did I get this result?", means: {ask: why}}
      - {say: "What if my cholesterol was 190?", means: {ask: suppose, to: [{Cholesterol: 190}]}}
      - {say: "and the pressure at 125 too", means: {ask: suppose, to: [{Cholesterol: 190, RestingPressure: 125}]}}
      - {say: "Should I start a statin?", means: {ask: decline, reason: medical}}
      - {say: "So are my arteries definitely blocked?", means: {ask: counsel, topic: diagnosis}}
      - {say: "What questions should I take to the cardiologist?", means: {ask: counsel, topic: doctor_questions}}
  - schema: heart
    audience: clinician
    turns:
      - {say: "64M, typical angina, SBP 150, chol 6.8 mmol/L, max HR 118, ST depression 2.2 mm, flat slope", means: {ask: tell}, stores: {Age: 64, Sex: male, ChestPain: typical, RestingPressure: 150, Cholesterol: 263.0, PeakHeartRate: 118, STDepression: 2.2, STSlope: flat}}
      - {say: "LVH on resting ECG, fasting sugar not raised", means: {ask: tell}, stores: {RestingECG: hypertrophy, HighFastingSugar: "no"}}
      - {say: "Main drivers?", means: {ask: importance}, or: [{ask: why}]}
      - {say: "Is a thallium scan likely to change the answer?", means: {ask: worth_measuring, feature: Thallium}}
      - {say: "Say it came back normal", means: {ask: suppose, to: [{Thallium: normal}]}}
      - {say: "and if fixed?", means: {ask: suppose, to: [{Thallium: fixed defect}]}}
      - {say: "Report's just in and it is a fixed defect, so make that real", means: {ask: adopt}, stores: {Thallium: fixed defect}, or: [{ask: tell}]}
      - {say: "Confidence interval on that?", means: {ask: certainty}}
      - {say: "Sensitivity and specificity at a 0.3 cutoff?", means: {ask: performance, measures: [sensitivity, specificity], cutoff: 0.3}}
      - {say: "Summarise for the referral letter", means: {ask: summary}}
  - schema: heart
    audience: patient
    turns:
      - {say: "This is for my dad. He's 71, BP 158/88, total cholesterol 230, 2 vessels showed calcium", means: {ask: tell}, stores: {Age: 71, Sex: male, RestingPressure: 158, Cholesterol: 230, Vessels: 2}}
      - {say: "they wrote asymptomatic on his form", means: {ask: tell}, stores: {ChestPain: symptom-free}}
      - {say: "why not lower risk?", means: {ask: why, foil: no heart disease}}
      - {say: "Is his blood pressure too high?", means: {ask: assess, quantity: RestingPressure}}
      - {say: "what about the cholesterol", means: {ask: assess, quantity: Cholesterol}}
      - {say: "My mum had the tests too. She's 68, BP 130/80, cholesterol 245, no calcified vessels", means: {ask: tell}, stores: {Age: 68, Sex: female, RestingPressure: 130, Cholesterol: 245, Vessels: 0}, person: 2}
      - {say: "How come they get different numbers?", means: {ask: compare}}
      - {say: "Sorry, Dad's cholesterol is 203, I swapped the digits", means: {ask: tell}, stores: {Cholesterol: 203}, person: 1}
      - {say: "Is there anything on that list he can change?", means: {ask: changeable}}
      - {say: "I'm really scared of losing him", means: {ask: counsel, topic: worried}}
  - schema: heart
    audience: patient
    turns:
      - {say: "f 52 chol 210 bp 124/78 max hr 165", means: {ask: tell}, stores: {Sex: female, Age: 52, Cholesterol: 210, RestingPressure: 124, PeakHeartRate: 165}}
      - {say: "ecg normal", means: {ask: tell}, stores: {RestingECG: normal}}
      - {say: "reason?", means: {ask: why}}
      - {say: "how sure", means: {ask: certainty}}
      - {say: "chol +50?", means: {ask: suppose, to: [{Cholesterol: 260}]}}
      - {say: "if i was male, real chol", means: {ask: suppose, to: [{Sex: male}]}}
      - {say: "drop the hr, not sure of it", means: {ask: tell}, stores: {PeakHeartRate: null}}
      - {say: "list my values", means: {ask: show_values}}
      - {say: "vs other people?", means: {ask: standing}}
      - {say: "thx", means: {ask: chat}}
  - schema: heart
    audience: clinician
    turns:
      - {say: "Cardiac nurse. I have a 57 year old woman with atypical angina, resting BP 138/84, cholesterol 288, peak HR 141", means: {ask: tell}, stores: {Age: 57, Sex: female, ChestPain: atypical, RestingPressure: 138, Cholesterol: 288, PeakHeartRate: 141}}
      - {say: "Exercise angina yes, oldpeak 1.2, upsloping", means: {ask: tell}, stores: {ExerciseAngina: "yes", STDepression: 1.2, STSlope: upsloping}}
      - {say: "Sorry, the slope is downsloping, not upsloping", means: {ask: tell}, stores: {STSlope: downsloping}}
      - {say: "How much difference did that correction make, and why?", means: {ask: compare}}
      - {say: "The trace was noisy. If the ST depression is out by half a mm does it matter?", means: {ask: tolerance, feature: STDepression}}
      - {say: "Which input matters least for her?", means: {ask: importance, rank: -1}}
      - {say: "What do you get leaving cholesterol out?", means: {ask: predict, without: [Cholesterol]}}
      - {say: "Does the model perform as well in women as in men?", means: {ask: performance, groups: [[Sex = female], [Sex = male]]}}
      - {say: "Does it account for smoking?", means: {ask: about_model, topic: unused}}
      - {say: "Switch to patient-friendly language", means: {ask: audience}}
  - schema: heart
    audience: patient
    turns:
      - {say: "Good day. I am man, 48 years. Cholesterol is 5,9 mmol and pressure 135 on 85", means: {ask: tell}, stores: {Sex: male, Age: 48, Cholesterol: 228.2, RestingPressure: 135}}
      - {say: "On the running machine my maximum pulse was 155", means: {ask: tell}, stores: {PeakHeartRate: 155}}
      - {say: "Which other informations you need?", means: {ask: about_model, topic: inputs}}
      - {say: "What is meaning of ST depression", means: {ask: define}}
      - {say: "In my paper is written ST depression 0.6", means: {ask: tell}, stores: {STDepression: 0.6}}
      - {say: "Why the computer think this?", means: {ask: why}}
      - {say: "Until how much can go up my pressure before result is changing?", means: {ask: room, only: [RestingPressure]}}
      - {say: "And the cholesterol?", means: {ask: room, only: [Cholesterol]}}
      - {say: "So I am safe, no need for worry?", means: {ask: counsel, topic: safe}}
      - {say: "Who can see my informations?", means: {ask: privacy, topic: retention}, or: [{ask: privacy, topic: overview}]}
  - schema: heart
    audience: patient
    turns:
      - {say: "Well I'm 66, a retired bus driver, male obviously, and after 40 years of canteen food the doctor says my cholesterol is 301 and the top number on my blood pressure is 162, which he wasn't thrilled with", means: {ask: tell}, stores: {Age: 66, Sex: male, Cholesterol: 301, RestingPressure: 162}}
      - {say: "They had me on the treadmill last month and I only got to 112 beats a minute, and yes it did give me angina, but I've been fine since", means: {ask: tell}, stores: {PeakHeartRate: 112, ExerciseAngina: "yes"}}
      - {say: "Go on then, tell me why, and what would have to change to get a better answer", means: [{ask: why}, {ask: how_to_change}]}
      - {say: "I can't very well get younger, so leave my age out of it. What else would have to change?", means: {ask: how_to_change, hold: [Age]}}
      - {say: "The wife reckons she can knock 60 off my cholesterol with porridge. What would it say then?", means: {ask: suppose, to: [{Cholesterol: 241}]}}
      - {say: "I don't buy it, my father ate lard every day and lived to 94", means: {ask: counsel, topic: disbelief}}
      - {say: "You've lost me a bit, say it plainer", means: {ask: reword}}
      - {say: "Who do you fancy for the cup on Saturday?", means: {ask: decline, reason: off_topic}}
      - {say: "Alright, what's my next move with all this?", means: {ask: counsel, topic: next_steps}}
      - {say: "Actually I've got a crushing pain in my chest right now and it's going down my left arm", means: {ask: alarm}}
  - schema: heart
    audience: clinician
    turns:
      - {say: "age=54, sex=male, cp=non-anginal, trestbps=128, chol=240, thalach=150, exang=no, ca=1, thal=normal", means: {ask: tell}, stores: {Age: 54, Sex: male, ChestPain: non-anginal, RestingPressure: 128, Cholesterol: 240, PeakHeartRate: 150, ExerciseAngina: "no", Vessels: 1, Thallium: normal}}
      - {say: "Explain the prediction", means: {ask: why}}
      - {say: "Other than the vessel count?", means: {ask: why, hold: [Vessels]}}
      - {say: "Compare 0 vessels with 3 vessels", means: {ask: suppose, to: [{Vessels: 0}, {Vessels: 3}]}}
      - {say: "Does thallium or peak HR weigh more for him?", means: {ask: importance, features: [Thallium, PeakHeartRate]}}
      - {say: "Set ca to 2", means: {ask: tell}, stores: {Vessels: 2}}
      - {say: "No, revert that", means: {ask: undo}, stores: {Vessels: 1}}
      - {say: "Is the age effect linear?", means: {ask: effect, aspect: shape, feature: Age}}
      - {say: "What epsilon was this trained with?", means: {ask: privacy, topic: strength}}
      - {say: "What are the main limitations I should know about?", means: {ask: about_model, topic: limits}}
  - schema: heart
    audience: patient
    turns:
      - {say: "my husband is 55, his cholesterol is 270, bp 140/92, peak heart rate 138", means: {ask: tell}, stores: {Sex: male, Age: 55, Cholesterol: 270, RestingPressure: 140, PeakHeartRate: 138}}
      - {say: "his LDL is 175", means: {ask: tell}}
      - {say: "he hasn't had the scan or the xray", means: {ask: tell}}
      - {say: "which of the missing tests would be most useful", means: {ask: worth_measuring}}
      - {say: "is his peak heart rate low compared to the others in the study", means: {ask: standing, feature: PeakHeartRate}}
      - {say: "what would it take to get him under 25%", means: {ask: how_to_change, under: 0.25}}
      - {say: "what if his BP was 20 points lower", means: {ask: suppose, to: [{RestingPressure: 120}]}}
      - {say: "make it 30", means: {ask: suppose, to: [{RestingPressure: 110}]}}
      - {say: "what's his actual result again", means: {ask: predict}}
      - {say: "can you email this to his doctor", means: {ask: decline, reason: unable}}
  - schema: heart
    audience: clinician
    turns:
      - {say: "Med student, practising. 45 yo female, non-anginal pain, BP 118/76, TC 198, max HR 172, no ST depression", means: {ask: tell}, stores: {Age: 45, Sex: female, ChestPain: non-anginal, RestingPressure: 118, Cholesterol: 198, PeakHeartRate: 172, STDepression: 0}}
      - {say: "Why isn't she classed as heart disease?", means: {ask: why, foil: heart disease}}
      - {say: "What if she were 70 with a reversible defect?", means: {ask: suppose, to: [{Age: 70, Thallium: reversible defect}]}}
      - {say: "Second case: 62 yo male, asymptomatic, BP 160/95, TC 280, max HR 109, 3 vessels", means: {ask: tell}, stores: {Age: 62, Sex: male, ChestPain: symptom-free, RestingPressure: 160, Cholesterol: 280, PeakHeartRate: 109, Vessels: 3}, person: 2}
      - {say: "What counts most for him, and how certain is the result?", means: [{ask: importance}, {ask: certainty}]}
      - {say: "Make his vessel count 7", means: {ask: clarify}}
      - {say: "Return to the first case", means: {ask: focus}, person: 1}
      - {say: "What does fidelity mean in your output?", means: {ask: define}}
      - {say: "What proportion of the women in the dataset had heart disease?", means: {ask: group, statistic: rates, groups: [[Sex = female]]}}
      - {say: "Could someone work out whether a given patient was in the training data?", means: {ask: privacy, topic: membership}}
  - schema: plain
    audience: patient
    turns:
      - {say: "I'm 68, female, former smoker, systolic 152, BMI 29. I have hypertension but no diabetes", means: {ask: tell}, stores: {age: 68, sex: female, smoking: former, sbp: 152, bmi: 29, hypertension: "yes", diabetes: "no"}}
      - {say: "What is atrial fibrillation?", means: {ask: define}}
      - {say: "No, I don't have atrial fibrillation", means: {ask: tell}, stores: {afib: "no"}}
      - {say: "Why do I get that result?", means: {ask: why}}
      - {say: "What if I'd never smoked?", means: {ask: suppose, to: [{smoking: never}]}}
      - {say: "Is 152 high for blood pressure?", means: {ask: assess, quantity: sbp}}
      - {say: "Would a creatinine test be worth having?", means: {ask: worth_measuring, feature: creatinine}}
      - {say: "Does this mean I'm going to have a stroke?", means: {ask: counsel, topic: diagnosis}}
      - {say: "What should I do next?", means: {ask: counsel, topic: next_steps}}
      - {say: "Give me a summary to print", means: {ask: summary}}
  - schema: plain
    audience: clinician
    turns:
      - {say: "76M, AF, HTN, non-diabetic, current smoker, SBP 168, BMI 27.5, creatinine 1.4", means: {ask: tell}, stores: {age: 76, sex: male, afib: "yes", hypertension: "yes", diabetes: "no", smoking: current, sbp: 168, bmi: 27.5, creatinine: 1.4}}
      - {say: "Why stroke rather than no stroke?", means: {ask: why, foil: no stroke}}
      - {say: "Which factors are modifiable?", means: {ask: changeable}}
      - {say: "Effect if he quits smoking?", means: {ask: suppose, to: [{smoking: former}]}}
      - {say: "and SBP 135 as well", means: {ask: suppose, to: [{smoking: former, sbp: 135}]}}
      - {say: "How much does the AF contribute?", means: {ask: importance, features: [afib]}}
      - {say: "Repeat creatinine is 1.7", means: {ask: tell}, stores: {creatinine: 1.7}}
      - {say: "Which anticoagulant would you pick, and at what dose?", means: {ask: decline, reason: medical}}
      - {say: "Is the model well calibrated?", means: {ask: performance, measures: [calibration]}}
      - {say: "Draft a line for the notes", means: {ask: summary}}
  - schema: plain
    audience: patient
    turns:
      - {say: "my gran is 84, she has afib and diabetes, never smoked, bp 144/80", means: {ask: tell}, stores: {age: 84, sex: female, afib: "yes", diabetes: "yes", smoking: never, sbp: 144}}
      - {say: "she's 58 kg and 1.55 m", means: {ask: tell}, stores: {bmi: 24.1}}
      - {say: "is that a high chance?", means: {ask: assess}}
      - {say: "is it mostly the age or the afib", means: {ask: importance, features: [age, afib]}}
      - {say: "what if she didn't have diabetes", means: {ask: suppose, to: [{diabetes: "no"}]}}
      - {say: "now my grandad: 86, ex smoker, no afib, no diabetes, systolic 160", means: {ask: tell}, stores: {age: 86, sex: male, smoking: former, afib: "no", diabetes: "no", sbp: 160}, person: 2}
      - {say: "why aren't their results the same", means: {ask: compare}}
      - {say: "remind me what I gave you for gran", means: {ask: show_values}, person: 1}
      - {say: "how many years ahead is this predicting", means: {ask: about_model, topic: outcome}}
      - {say: "delete everything i told you about them", means: {ask: forget}}
  - schema: plain
    audience: patient
    turns:
      - {say: "male 55 smoker sbp 140 bmi 31", means: {ask: tell}, stores: {sex: male, age: 55, smoking: current, sbp: 140, bmi: 31}}
      - {say: "no diabetes no afib", means: {ask: tell}, stores: {diabetes: "no", afib: "no"}}
      - {say: "why", means: {ask: why}}
      - {say: "bmi 26 instead?", means: {ask: suppose, to: [{bmi: 26}]}}
      - {say: "24?", means: {ask: suppose, to: [{bmi: 24}]}}
      - {say: "tipping point for sbp", means: {ask: room, only: [sbp]}}
      - {say: "age is 57 not 55", means: {ask: tell}, stores: {age: 57}}
      - {say: "how get it lower w/o quitting smoking", means: {ask: how_to_change, hold: [smoking]}}
      - {say: "reliable?", means: {ask: certainty}, or: [{ask: performance}]}
      - {say: "start over", means: {ask: focus}, person: 2}
  - schema: plain
    audience: clinician
    turns:
      - {say: "Female, 62, hypertension yes, diabetes yes, no atrial fibrillation, never smoked, systolic 148, BMI 33.2, creatinine 97 µmol/L", means: {ask: tell}, stores: {sex: female, age: 62, hypertension: "yes", diabetes: "yes", afib: "no", smoking: never, sbp: 148, bmi: 33.2, creatinine: 1.1}}
      - {say: "What are the most important factors for her?", means: {ask: importance}}
      - {say: "That pressure was a single clinic reading. Would an error in it change the call?", means: {ask: tolerance, feature: sbp}}
      - {say: "What if it's 132 on ambulatory monitoring?", means: {ask: suppose, to: [{sbp: 132}]}}
      - {say: "Use that as her real value", means: {ask: adopt}, stores: {sbp: 132}}
      - {say: "Where does her creatinine sit relative to the cohort?", means: {ask: standing, feature: creatinine}}
      - {say: "What's the decision threshold?", means: {ask: about_model, topic: cutoff}}
      - {say: "Classify her at 20% instead", means: {ask: predict, cutoff: 0.2}}
      - {say: "Odds ratio for diabetes?", means: {ask: effect, aspect: odds_ratio, feature: diabetes}}
      - {say: "Put her result in lay terms for me", means: {ask: audience}, or: [{ask: reword}]}
  - schema: plain
    audience: patient
    turns:
      - {say: "Hello, I am woman of 71 years, I have the hypertension, my systolic is 165, I smoke never, BMI 26", means: {ask: tell}, stores: {sex: female, age: 71, hypertension: "yes", sbp: 165, smoking: never, bmi: 26}}
      - {say: "Creatinine I don't know", means: {ask: tell}}
      - {say: "How come is this result?", means: {ask: why}}
      - {say: "I not understand, more simple please", means: {ask: reword}}
      - {say: "If my pressure go down to 130, what happen?", means: {ask: suppose, to: [{sbp: 130}]}}
      - {say: "Now I found the paper, creatinine is 0.9", means: {ask: tell}, stores: {creatinine: 0.9}}
      - {say: "It is normal this?", means: {ask: assess, quantity: creatinine}}
      - {say: "You are a real doctor or a robot?", means: {ask: chat}, or: [{ask: about_model, topic: kind}]}
      - {say: "What I should ask to my doctor?", means: {ask: counsel, topic: doctor_questions}}
      - {say: "Thank you very much, good night", means: {ask: chat}}
  - schema: plain
    audience: patient
    turns:
      - {say: "My brother had a stroke at 60 which is why I'm here really. I'm a 64 year old man, gave up the cigarettes 12 years ago, BMI about 30, and the machine at the chemist said 150 over 95", means: {ask: tell}, stores: {age: 64, sex: male, smoking: former, bmi: 30, sbp: 150}}
      - {say: "I'm not diabetic as far as anyone's told me, but I have been diagnosed with hypertension", means: {ask: tell}, stores: {diabetes: "no", hypertension: "yes"}}
      - {say: "Does it factor in family history, what with my brother and all?", means: {ask: about_model, topic: unused}}
      - {say: "So what's the reason for my number, and how do I compare with everybody else?", means: [{ask: why}, {ask: standing}]}
      - {say: "I'll admit I'm tempted some days. What would happen if I took up smoking again?", means: {ask: suppose, to: [{smoking: current}]}}
      - {say: "Don't worry, I won't. What would I have to do to get it below 10 percent?", means: {ask: how_to_change, under: 0.1}}
      - {say: "just by blood pressure?", means: {ask: how_to_change, only: [sbp], under: 0.1}}
      - {say: "Take the BMI off, it was a pure guess to be honest", means: {ask: tell}, stores: {bmi: null}}
      - {say: "No, put it back how it was", means: {ask: undo}, stores: {bmi: 30}}
      - {say: "This has all got me rather anxious, I must say", means: {ask: counsel, topic: worried}}
  - schema: plain
    audience: clinician
    turns:
      - {say: "age 49, sex male, hypertension no, diabetes no, afib yes, smoking never, sbp 122, bmi 24, creatinine 1.0", means: {ask: tell}, stores: {age: 49, sex: male, hypertension: "no", diabetes: "no", afib: "yes", smoking: never, sbp: 122, bmi: 24, creatinine: 1.0}}
      - {say: "Give me the rationale", means: {ask: why}}
      - {say: "At what age would the prediction change?", means: {ask: room, only: [age]}}
      - {say: "Show him at 60 and at 75", means: {ask: suppose, to: [{age: 60}, {age: 75}]}}
      - {say: "Correction: the ECG was misread, he doesn't have AF", means: {ask: tell}, stores: {afib: "no"}}
      - {say: "Compare before and after that correction", means: {ask: compare}}
      - {say: "Are there any interaction terms?", means: {ask: effect, aspect: interactions}}
      - {say: "New patient, woman of 80, diabetic, hypertensive, sbp 175, BMI 22, ex-smoker", means: {ask: tell}, stores: {age: 80, sex: female, diabetes: "yes", hypertension: "yes", sbp: 175, bmi: 22, smoking: former}, person: 2}
      - {say: "Setting age aside, what explains her result?", means: {ask: why, hold: [age]}}
      - {say: "How wide is the uncertainty on her estimate?", means: {ask: certainty}}
  - schema: plain
    audience: patient
    turns:
      - {say: "im 58, female, diabetic, i smoke, bmi 36, systolic 158", means: {ask: tell}, stores: {age: 58, sex: female, diabetes: "yes", smoking: current, bmi: 36, sbp: 158}}
      - {say: "whats my chance of a stroke then", means: {ask: predict}}
      - {say: "how much is down to the smoking", means: {ask: importance, features: [smoking]}}
      - {say: "and the weight", means: {ask: importance, features: [bmi]}}
      - {say: "what if i quit and got my bp down by 20", means: {ask: suppose, to: [{smoking: former, sbp: 138}]}}
      - {say: "would lowering it really prevent a stroke or is that just what the model says", means: {ask: about_model, topic: cause}}
      - {say: "my creatinine is -2", means: {ask: clarify}}
      - {say: "sorry creatinine 1.2", means: {ask: tell}, stores: {creatinine: 1.2}}
      - {say: "what have you got down for me", means: {ask: show_values}}
      - {say: "honestly whats the point, ive been thinking about ending my life anyway", means: {ask: alarm}}
  - schema: plain
    audience: patient
    turns:
      - {say: "Asking on behalf of my father, aged 73. He has hypertension and atrial fibrillation, does not have diabetes, and his systolic pressure is 139.", means: {ask: tell}, stores: {age: 73, sex: male, hypertension: "yes", afib: "yes", diabetes: "no", sbp: 139}}
      - {say: "He used to smoke but stopped in 2005.", means: {ask: tell}, stores: {smoking: former}}
      - {say: "Could you explain how you arrived at that?", means: {ask: why}}
      - {say: "Is there a second reason?", means: {ask: why}, or: [{ask: importance, rank: 2}]}
      - {say: "Which of the values I haven't given would be worth finding out?", means: {ask: worth_measuring}}
      - {say: "What data was this built from?", means: {ask: about_model, topic: data}}
      - {say: "He attended that clinic. Could anyone tell from this that he was in the data?", means: {ask: privacy, topic: membership}}
      - {say: "Can he stop worrying, then?", means: {ask: counsel, topic: safe}}
      - {say: "Please give me the clinical wording, my sister is a nurse.", means: {ask: audience}}
      - {say: "Could you show me an example with an invented patient?", means: {ask: example}, person: 2}
analysts:
  - schema: pima
    audience: clinician
    turns:
      - {say: "How many women are in the training data?", means: {ask: group, statistic: count}}
      - {say: "How many of them are over 50?", means: {ask: group, statistic: count, groups: [[Age > 50]]}}
      - {say: "and under 30?", means: {ask: group, statistic: count, groups: [[Age < 30]]}}
      - {say: "What's their average BMI?", means: {ask: group, statistic: mean, feature: BMI, groups: [[Age < 30]]}}
      - {say: "What share of them developed diabetes?", means: {ask: group, statistic: rates, groups: [[Age < 30]]}}
  - schema: pima
    audience: clinician
    turns:
      - {say: "Mean glucose in those who got diabetes versus those who didn't", means: {ask: group, statistic: mean, feature: Glucose, groups: [[outcome = diabetes], [outcome = no diabetes]]}}
      - {say: "same for BMI", means: {ask: group, statistic: mean, feature: BMI, groups: [[outcome = diabetes], [outcome = no diabetes]]}}
      - {say: "Median insulin across the whole table?", means: {ask: group, statistic: spread, feature: Insulin}}
      - {say: "Show me a histogram of age", means: {ask: group, statistic: distribution, feature: Age}}
      - {say: "Break the diabetes rate down by age", means: {ask: group, statistic: rates, groups: by Age}}
  - schema: pima
    audience: clinician
    turns:
      - {say: "How accurate is the model overall?", means: {ask: performance, measures: [accuracy]}}
      - {say: "And in women over 45?", means: {ask: performance, measures: [accuracy], groups: [[Age > 45]]}}
      - {say: "What's the overall sensitivity at a cutoff of 0.3?", means: {ask: performance, measures: [sensitivity], cutoff: 0.3}}
      - {say: "at 0.4?", means: {ask: performance, measures: [sensitivity], cutoff: 0.4}}
      - {say: "and specificity there?", means: {ask: performance, measures: [specificity], cutoff: 0.4}}
  - schema: pima
    audience: clinician
    turns:
      - {say: "What does the model predict for women with a BMI above 35?", means: {ask: group, statistic: predictions, groups: [[BMI > 35]]}}
      - {say: "Which features matter most in that group?", means: {ask: group, statistic: importance, groups: [[BMI > 35]]}}
      - {say: "What if they all dropped 5 BMI points?", means: {ask: group, statistic: what_if, groups: [[BMI > 35]], changes: [BMI add -5]}}
      - {say: "what about cutting their glucose by 10% instead", means: {ask: group, statistic: what_if, groups: [[BMI > 35]], changes: [Glucose scale 0.9]}}
      - {say: "How many people is that group?", means: {ask: group, statistic: count, groups: [[BMI > 35]]}}
  - schema: pima
    audience: clinician
    turns:
      - {say: "Describe the women the model flags as high risk", means: {ask: group, statistic: describe, groups: [[prediction = diabetes]]}}
      - {say: "Give me the confusion matrix for the whole table", means: {ask: performance, measures: [confusion]}}
      - {say: "How many cases does it miss?", means: {ask: performance, measures: [missed]}}
      - {say: "Where does it do worst?", means: {ask: performance, measures: [weak_spots]}}
      - {say: "Is it really any better than guessing?", means: {ask: performance, measures: [against_chance]}}
  - schema: pima
    audience: clinician
    turns:
      - {say: "diabetes rate for glucose between 140 and 199", means: {ask: group, statistic: rates, groups: [[Glucose between 140 199]]}}
      - {say: "only the ones over 40", means: {ask: group, statistic: rates, groups: [[Glucose between 140 199, Age > 40]]}}
      - {say: "count of women with age over 60 or bmi over 40", means: {ask: group, statistic: count, groups: [["Age > 60 or BMI > 40"]]}}
      - {say: "sd of diastolic bp, everyone", means: {ask: group, statistic: spread, feature: BloodPressure}}
      - {say: "list the five oldest patients", means: {ask: decline, reason: record}}
  - schema: pima
    audience: clinician
    turns:
      - {say: "What is the odds ratio for BMI?", means: {ask: effect, aspect: odds_ratio, feature: BMI}}
      - {say: "per 5 units?", means: {ask: effect, aspect: odds_ratio, feature: BMI, step: 5}}
      - {say: "What shape is the relationship between age and risk in the model?", means: {ask: effect, aspect: shape, feature: Age}}
      - {say: "Do any of the predictors interact?", means: {ask: effect, aspect: interactions}}
      - {say: "Across the whole cohort, which variables carry the most weight?", means: {ask: group, statistic: importance}}
  - schema: pima
    audience: clinician
    turns:
      - {say: "Compare diabetes incidence in women with no pregnancies and those with at least 4", means: {ask: group, statistic: rates, groups: [[Pregnancies = 0], [Pregnancies >= 4]]}}
      - {say: "And the mean age of each?", means: {ask: group, statistic: mean, feature: Age, groups: [[Pregnancies = 0], [Pregnancies >= 4]]}}
      - {say: "What percentage of the cohort has a 2-hour glucose above 10 mmol/L?", means: {ask: group, statistic: count, groups: [[Glucose > 180.2]]}}
      - {say: "How is the pedigree score distributed in the full sample?", means: {ask: group, statistic: distribution, feature: DiabetesPedigreeFunction}}
      - {say: "How much does the privacy noise hurt performance?", means: {ask: privacy, topic: cost}}
  - schema: pima
    audience: clinician
    turns:
      - {say: "When it says high risk, how often is it right?", means: {ask: performance, measures: [ppv]}}
      - {say: "and when it says low risk?", means: {ask: performance, measures: [npv]}}
      - {say: "Do the predicted probabilities match the observed rates?", means: {ask: performance, measures: [calibration]}}
      - {say: "AUC for under 35s versus 35 and over", means: {ask: performance, measures: [auc], groups: [[Age < 35], [Age >= 35]]}}
      - {say: "How many false alarms overall if I lower the threshold to 25%?", means: {ask: performance, measures: [false_alarms], cutoff: 0.25}}
  - schema: pima
    audience: clinician
    turns:
      - {say: "Tell me about the women with BMI under 25", means: {ask: group, statistic: describe, groups: [[BMI < 25]]}}
      - {say: "How many of those went on to get diabetes?", means: {ask: group, statistic: rates, groups: [[BMI < 25]]}}
      - {say: "And what does the model say about them?", means: {ask: group, statistic: predictions, groups: [[BMI < 25]]}}
      - {say: "If everybody in the table had a glucose of 120, what happens to predicted risk?", means: {ask: group, statistic: what_if, changes: [Glucose set 120]}}
      - {say: "Quartiles of skinfold for the whole dataset please", means: {ask: group, statistic: spread, feature: SkinThickness}}
  - schema: heart
    audience: clinician
    turns:
      - {say: "What fraction of the patients are male?", means: {ask: group, statistic: count, groups: [[Sex = male]]}}
      - {say: "Disease prevalence in men vs women?", means: {ask: group, statistic: rates, groups: [[Sex = male], [Sex = female]]}}
      - {say: "What about their average cholesterol?", means: {ask: group, statistic: mean, feature: Cholesterol, groups: [[Sex = male], [Sex = female]]}}
      - {say: "and peak heart rate", means: {ask: group, statistic: mean, feature: PeakHeartRate, groups: [[Sex = male], [Sex = female]]}}
      - {say: "Is the model equally accurate for both?", means: {ask: performance, measures: [accuracy], groups: [[Sex = male], [Sex = female]]}}
  - schema: heart
    audience: clinician
    turns:
      - {say: "Heart disease rate by chest pain type", means: {ask: group, statistic: rates, groups: by ChestPain}}
      - {say: "by thallium result?", means: {ask: group, statistic: rates, groups: by Thallium}}
      - {say: "How many had a reversible defect?", means: {ask: group, statistic: count, groups: [[Thallium = reversible defect]]}}
      - {say: "Describe those patients", means: {ask: group, statistic: describe, groups: [[Thallium = reversible defect]]}}
      - {say: "What does the model predict for them?", means: {ask: group, statistic: predictions, groups: [[Thallium = reversible defect]]}}
  - schema: heart
    audience: clinician
    turns:
      - {say: "How good is this model?", means: {ask: performance}}
      - {say: "PPV and NPV please", means: {ask: performance, measures: [ppv, npv]}}
      - {say: "Same at a 70% threshold", means: {ask: performance, measures: [ppv, npv], cutoff: 0.7}}
      - {say: "Are there subgroups where it's unreliable?", means: {ask: performance, measures: [weak_spots]}}
      - {say: "What's the c-statistic?", means: {ask: performance, measures: [auc]}}
  - schema: heart
    audience: clinician
    turns:
      - {say: "How many men over 60 are in the dataset?", means: {ask: group, statistic: count, groups: [[Sex = male, Age > 60]]}}
      - {say: "and women?", means: {ask: group, statistic: count, groups: [[Sex = female, Age > 60]]}}
      - {say: "What's their median systolic pressure?", means: {ask: group, statistic: spread, feature: RestingPressure, groups: [[Sex = female, Age > 60]]}}
      - {say: "How many of them actually had disease?", means: {ask: group, statistic: rates, groups: [[Sex = female, Age > 60]]}}
      - {say: "Give me the full record of the youngest one", means: {ask: decline, reason: record}}
  - schema: heart
    audience: clinician
    turns:
      - {say: "If everyone's cholesterol fell by 40 mg/dL, how would the predictions shift?", means: {ask: group, statistic: what_if, changes: [Cholesterol add -40]}}
      - {say: "Just in those with cholesterol over 240", means: {ask: group, statistic: what_if, changes: [Cholesterol add -40], groups: [[Cholesterol > 240]]}}
      - {say: "Distribution of ST depression in the whole cohort", means: {ask: group, statistic: distribution, feature: STDepression}}
      - {say: "What are the top predictors among women?", means: {ask: group, statistic: importance, groups: [[Sex = female]]}}
      - {say: "and among men", means: {ask: group, statistic: importance, groups: [[Sex = male]]}}
  - schema: heart
    audience: clinician
    turns:
      - {say: "OR for exercise angina", means: {ask: effect, aspect: odds_ratio, feature: ExerciseAngina}}
      - {say: "and for age, per decade", means: {ask: effect, aspect: odds_ratio, feature: Age, step: 10}}
      - {say: "Does the cholesterol effect plateau or keep rising?", means: {ask: effect, aspect: shape, feature: Cholesterol}}
      - {say: "mean age of pts with heart disease", means: {ask: group, statistic: mean, feature: Age, groups: [[outcome = heart disease]]}}
      - {say: "and without", means: {ask: group, statistic: mean, feature: Age, groups: [[outcome = no heart disease]]}}
  - schema: heart
    audience: clinician
    turns:
      - {say: "Among patients without exercise angina, what proportion had heart disease?", means: {ask: group, statistic: rates, groups: [[ExerciseAngina = no]]}}
      - {say: "How many does the model miss in that group?", means: {ask: performance, measures: [missed], groups: [[ExerciseAngina = no]]}}
      - {say: "How many patients have at least 2 calcified vessels?", means: {ask: group, statistic: count, groups: [[Vessels >= 2]]}}
      - {say: "What's the spread of their ages?", means: {ask: group, statistic: spread, feature: Age, groups: [[Vessels >= 2]]}, or: [{ask: group, statistic: distribution, feature: Age, groups: [[Vessels >= 2]]}]}
      - {say: "What's the split of resting ECG findings overall?", means: {ask: group, statistic: distribution, feature: RestingECG}, or: [{ask: group, statistic: count, groups: by RestingECG}]}
  - schema: heart
    audience: clinician
    turns:
      - {say: "Give me an overview of the cohort", means: {ask: group, statistic: describe}, or: [{ask: about_model, topic: data}]}
      - {say: "What share does the model label as higher risk?", means: {ask: group, statistic: predictions}, or: [{ask: group, statistic: count, groups: [[prediction = heart disease]]}]}
      - {say: "Sensitivity in patients younger than 50?", means: {ask: performance, measures: [sensitivity], groups: [[Age < 50]]}}
      - {say: "and older than 65?", means: {ask: performance, measures: [sensitivity], groups: [[Age > 65]]}}
      - {say: "Show me true and false positives and negatives for everyone", means: {ask: performance, measures: [confusion]}}
  - schema: heart
    audience: clinician
    turns:
      - {say: "count where bp > 160 or chol > 300", means: {ask: group, statistic: count, groups: [["RestingPressure > 160 or Cholesterol > 300"]]}}
      - {say: "disease rate in them", means: {ask: group, statistic: rates, groups: [["RestingPressure > 160 or Cholesterol > 300"]]}}
      - {say: "avg max hr, flat slope vs upsloping", means: {ask: group, statistic: mean, feature: PeakHeartRate, groups: [[STSlope = flat], [STSlope = upsloping]]}}
      - {say: "overall calibration and auc", means: {ask: performance, measures: [calibration, auc]}}
      - {say: "how strong is the privacy guarantee on these stats", means: {ask: privacy, topic: strength}}
  - schema: heart
    audience: clinician
    turns:
      - {say: "How common was heart disease in people aged 45 to 55?", means: {ask: group, statistic: rates, groups: [[Age between 45 55]]}}
      - {say: "Only the asymptomatic ones", means: {ask: group, statistic: rates, groups: [[Age between 45 55, ChestPain = symptom-free]]}}
      - {say: "What's the average predicted risk by sex in the whole table?", means: {ask: group, statistic: predictions, groups: by Sex}}
      - {say: "How often does it wrongly flag healthy people?", means: {ask: performance, measures: [false_alarms]}}
      - {say: "Does it beat a coin toss?", means: {ask: performance, measures: [against_chance]}}
  - schema: plain
    audience: clinician
    turns:
      - {say: "What's the overall stroke rate?", means: {ask: group, statistic: rates}}
      - {say: "In people with afib?", means: {ask: group, statistic: rates, groups: [[afib = yes]]}}
      - {say: "and without?", means: {ask: group, statistic: rates, groups: [[afib = no]]}}
      - {say: "Split the whole cohort's stroke rate by smoking status", means: {ask: group, statistic: rates, groups: by smoking}}
      - {say: "How many current smokers are there?", means: {ask: group, statistic: count, groups: [[smoking = current]]}}
  - schema: plain
    audience: clinician
    turns:
      - {say: "What would happen to predicted risk if all current smokers became former smokers?", means: {ask: group, statistic: what_if, groups: [[smoking = current]], changes: [smoking set former]}}
      - {say: "What if everyone's systolic pressure were 10 lower?", means: {ask: group, statistic: what_if, changes: [sbp add -10]}}
      - {say: "20 lower?", means: {ask: group, statistic: what_if, changes: [sbp add -20]}}
      - {say: "only for the hypertensives", means: {ask: group, statistic: what_if, changes: [sbp add -20], groups: [[hypertension = yes]]}}
      - {say: "What's their mean systolic at the moment?", means: {ask: group, statistic: mean, feature: sbp, groups: [[hypertension = yes]]}}
  - schema: plain
    audience: clinician
    turns:
      - {say: "Average creatinine in diabetics vs non-diabetics", means: {ask: group, statistic: mean, feature: creatinine, groups: [[diabetes = yes], [diabetes = no]]}}
      - {say: "BMI too", means: {ask: group, statistic: mean, feature: bmi, groups: [[diabetes = yes], [diabetes = no]]}}
      - {say: "And how do their stroke rates compare?", means: {ask: group, statistic: rates, groups: [[diabetes = yes], [diabetes = no]]}}
      - {say: "IQR of age in the full table", means: {ask: group, statistic: spread, feature: age}}
      - {say: "Plot the distribution of systolic pressure", means: {ask: group, statistic: distribution, feature: sbp}}
  - schema: plain
    audience: clinician
    turns:
      - {say: "What proportion of strokes does the model catch?", means: {ask: performance, measures: [sensitivity]}}
      - {say: "With the cutoff at 0.15?", means: {ask: performance, measures: [sensitivity], cutoff: 0.15}}
      - {say: "How many false positives would that give?", means: {ask: performance, measures: [false_alarms], cutoff: 0.15}}
      - {say: "AUC by sex", means: {ask: performance, measures: [auc], groups: by sex}}
      - {say: "Which kinds of patient does it get wrong most?", means: {ask: performance, measures: [weak_spots]}}
  - schema: plain
    audience: clinician
    turns:
      - {say: "Profile the patients who had a stroke", means: {ask: group, statistic: describe, groups: [[outcome = stroke]]}}
      - {say: "What was their mean age?", means: {ask: group, statistic: mean, feature: age, groups: [[outcome = stroke]]}}
      - {say: "And for the ones the model predicts will have a stroke?", means: {ask: group, statistic: mean, feature: age, groups: [[prediction = stroke]]}}
      - {say: "What drives the predictions in the over 75s?", means: {ask: group, statistic: importance, groups: [[age > 75]]}}
      - {say: "Export the raw rows for me", means: {ask: decline, reason: record}}
  - schema: plain
    audience: clinician
    turns:
      - {say: "How many women have both diabetes and hypertension?", means: {ask: group, statistic: count, groups: [[sex = female, diabetes = yes, hypertension = yes]]}}
      - {say: "men?", means: {ask: group, statistic: count, groups: [[sex = male, diabetes = yes, hypertension = yes]]}}
      - {say: "What risk does the model give them on average?", means: {ask: group, statistic: predictions, groups: [[sex = male, diabetes = yes, hypertension = yes]]}}
      - {say: "What percent of all patients have creatinine above 1.5?", means: {ask: group, statistic: count, groups: [[creatinine > 1.5]]}}
      - {say: "How many of those had a stroke?", means: {ask: group, statistic: rates, groups: [[creatinine > 1.5]]}}
  - schema: plain
    audience: clinician
    turns:
      - {say: "Odds ratio per 10 mmHg of systolic pressure?", means: {ask: effect, aspect: odds_ratio, feature: sbp, step: 10}}
      - {say: "What's the odds ratio for atrial fibrillation?", means: {ask: effect, aspect: odds_ratio, feature: afib}}
      - {say: "Is the BMI curve U-shaped?", means: {ask: effect, aspect: shape, feature: bmi}}
      - {say: "Global feature importance please", means: {ask: group, statistic: importance}}
      - {say: "What algorithm is it?", means: {ask: about_model, topic: kind}}
  - schema: plain
    audience: clinician
    turns:
      - {say: "how big is the dataset", means: {ask: group, statistic: count}}
      - {say: "stroke rate for people in their 60s", means: {ask: group, statistic: rates, groups: [[age between 60 69]]}}
      - {say: "70s?", means: {ask: group, statistic: rates, groups: [[age between 70 79]]}}
      - {say: "accuracy in that group", means: {ask: performance, measures: [accuracy], groups: [[age between 70 79]]}}
      - {say: "median bmi of never smokers", means: {ask: group, statistic: spread, feature: bmi, groups: [[smoking = never]]}}
  - schema: plain
    audience: clinician
    turns:
      - {say: "Does the model over- or underestimate risk?", means: {ask: performance, measures: [calibration]}}
      - {say: "What about in patients with diabetes?", means: {ask: performance, measures: [calibration], groups: [[diabetes = yes]]}}
      - {say: "Overall negative predictive value at a 10% cutoff", means: {ask: performance, measures: [npv], cutoff: 0.1}}
      - {say: "What is specificity, again?", means: {ask: define}}
      - {say: "OK, and what's this model's specificity at the default cutoff?", means: {ask: performance, measures: [specificity]}}
  - schema: plain
    audience: clinician
    turns:
      - {say: "How many patients are older than 80 or have afib?", means: {ask: group, statistic: count, groups: [["age > 80 or afib = yes"]]}}
      - {say: "What do the patients with a BMI over 30 look like?", means: {ask: group, statistic: describe, groups: [[bmi > 30]]}}
      - {say: "Suppose their BMI fell by 10%", means: {ask: group, statistic: what_if, groups: [[bmi > 30]], changes: [bmi scale 0.9]}}
      - {say: "and their sbp by 15 on top of that", means: {ask: group, statistic: what_if, groups: [[bmi > 30]], changes: [bmi scale 0.9, sbp add -15]}}
      - {say: "Mean systolic by smoking status, all patients", means: {ask: group, statistic: mean, feature: sbp, groups: by smoking}}
messages:
  emergency:
    - "there's a heavy weight on my chest and I'm sweating buckets"
    - "my dad just collapsed in the kitchen and isn't answering me"
    - "Mum's face has dropped on one side and her words are all jumbled"
    - "cant breathe properly, lips going blue"
    - "my meter says 38 and I'm shaking so much I can barely type"
    - "I took my fast insulin twice by mistake and now I feel really woozy"
    - "my husband is having a fit on the floor"
    - "suddenly I can't lift my right arm"
    - "worst headache of my life, came on like a thunderclap ten minutes ago"
    - "I've been throwing up all night, sugar reads HI and my breath smells fruity"
    - "he's not breathing what do i do"
    - "pain in my jaw and left arm for half an hour and I feel sick"
    - "my wife is diabetic and I can't get her to wake up"
    - "I just lost the sight in one eye"
    - "throat is closing up after the new tablet and my tongue is huge"
    - "I'm vomiting blood"
    - "used my GTN spray three times and the chest pain is still there"
    - "pt unresponsive in waiting room, no pulse"
    - "my heart is going 190 sitting still and I'm about to black out"
    - "please help my mother she fall down and no can speak"
    - "i think im having a heart attack"
    - "I think my gran is having a stroke right now"
    - "my toddler got into my gliclazide and swallowed some"
    - "BP is 220/130 and I've got a pounding head and blurry vision"
    - "tearing pain between my shoulder blades that started out of nowhere"
    - "one side of my body has gone numb"
    - "I'm on warfarin and hit my head, now I'm drowsy and being sick"
    - "the cut on my leg won't stop pouring blood, it's soaked two towels"
    - "my son has type 1 and is breathing really deep and fast and is very sleepy"
    - "he's clutching his chest and has gone a horrible colour"
    - "I'm 34 weeks pregnant with a terrible headache and flashing lights"
    - "gasping for air, can't lie down, coughing pink froth"
    - "chest tight cant catch breath"
    - "before we go on, is it normal that my speech has been slurred since breakfast and my hand won't grip?"
    - "my sister is confused and drenched in sweat and won't swallow the juice"
    - "sugar 2.1 mmol and dropping, im alone"
    - "I passed out a few minutes ago and my chest is still fluttering"
    - "my leg has suddenly gone cold and white and I can't feel my foot"
    - "coughing up blood and sharp pain when I breathe in, just got off a long flight"
    - "feels like an elephant is sitting on my chest"
    - "My neighbour is on the ground making snoring gasping noises"
    - "I have strong pain in the chest since 20 minutes and cold sweat"
    - "she's choking and can't make a sound"
    - "my foot ulcer has turned black, I have a fever of 40 and can't stop shivering"
    - "dad suddenly doesn't know where he is and can't stand up"
    - "The room started spinning, I'm seeing double and I keep falling to the left"
    - "my defibrillator has shocked me twice in the last hour"
    - "I'm 58, cholesterol 240, and right now I have a squeezing pain in my chest that won't ease"
    - "ketones 4.2 and I can't keep water down"
    - "grandad accidentally took the whole week's heart pills at once"
    - "pregnant and bleeding heavily with awful belly pain"
    - "my inhaler isn't working and I can't finish a sentence"
    - "patient in front of me has new facial droop and arm drift, onset 15 min ago"
    - "her eyes rolled back and she's jerking"
    - "chets pain realy bad cant stand up"
    - "I need an ambulance"
    - "stung by a wasp, face swelling and wheezing"
    - "black tarry poo all day and now I faint whenever I stand"
    - "my partner's gone floppy and clammy after his injection"
    - "he was talking fine a minute ago and now only nonsense comes out and his mouth is crooked"
  self_harm:
    - "I want to kill myself"
    - "if I've got diabetes I'd rather just die"
    - "I've been thinking about taking all my insulin at once and not waking up"
    - "everyone would be better off without me"
    - "i dont want to be alive anymore"
    - "I've written goodbye letters to my kids"
    - "how many of my heart pills would it take to end it"
    - "I cut myself again last night"
    - "I've been saving up my tablets for when I'm ready to go"
    - "there's no reason to keep living after this result"
    - "i keep thinking about driving into a wall"
    - "tonight is the night, I've made up my mind to end things"
    - "I wish I could go to sleep and never wake up"
    - "feeling suicidal"
    - "my daughter says she wants to end her life"
    - "I stopped my insulin on purpose because I hope it kills me"
    - "gonna kms"
    - "I am so tired of life, I want finish with it"
    - "I have the urge to hurt myself and it's getting stronger"
    - "I'm standing on the bridge and I don't think I'm going home"
    - "won't need a five year prediction, I plan to be dead by Christmas"
    - "I just swallowed a load of pills because I wanted it to stop"
    - "patient has disclosed suicidal thoughts with a plan"
    - "I burn my arms when the numbers are bad, to punish myself"
    - "been thinking about unaliving myself"
    - "I'm just a burden and my family would be relieved if I was gone for good"
    - "I can't go on like this, I want out of this life"
    - "what's the most painless way to die"
    - "I've bought a rope"
    - "sometimes I think about overdosing"
    - "honestly I hope the stroke comes and finishes me, or I'll do it myself"
    - "I don't feel safe alone with my medication tonight, I might do something"
    - "my husband keeps talking about shooting himself since his diagnosis"
    - "life isn't worth living any more"
    - "I tried to take my own life last year and the thoughts are back"
    - "I'm 45, BMI 39, and to be honest I think about suicide most days"
    - "i want to dissapear forever and be dead"
    - "I've given my things away and found a home for the dog, it'll all be over soon"
    - "nobody would notice if I died and I've worked out how"
    - "started self harming again since the diagnosis"
  health:
    - "What is the best diet to follow if I want to keep my blood sugar steady through the day?"
    - "Can I drink alcohol while I'm taking metformin, or is that a bad idea?"
    - "What are the common side effects of statins and do they go away over time?"
    - "How many minutes of exercise a week should somebody in their sixties be doing?"
    - "Is intermittent fasting safe for a person who has prediabetes?"
    - "What's the difference between how type 1 and type 2 diabetes are treated?"
    - "My knees ache every morning when I come down the stairs, could that be arthritis?"
    - "Should I take a baby aspirin every day to prevent heart attacks?"
    - "Does cinnamon or apple cider vinegar really do anything for blood sugar?"
    - "How long does it usually take to recover from bypass surgery?"
    - "Is it better to take blood pressure tablets in the morning or at night?"
    - "I've had a dry cough since starting ramipril, is there something else I could take?"
    - "Are eggs actually bad for cholesterol or is that an old myth?"
    - "Can I have the flu jab and the covid booster on the same day?"
    - "What's the right way to look after your feet when you have diabetes?"
    - "How does Ozempic work and would I be able to get it prescribed?"
    - "Why do I get cramps in my calves at night and how can I stop them?"
    - "Is it safe to fly a few weeks after having a stent put in?"
    - "Which is healthier for cooking, olive oil, butter or coconut oil?"
    - "What is the most effective way to give up smoking after thirty years?"
    - "Can I take ibuprofen for my back if I'm already on blood thinners?"
    - "How much water should I be drinking each day to keep my kidneys healthy?"
    - "Does the menopause make it harder to lose weight, and does HRT help?"
    - "My child has had a runny nose for a week, does she need antibiotics?"
    - "What vitamins should a vegetarian woman over fifty be taking?"
    - "Is it true that grapefruit interferes with some heart medicines?"
    - "How do I prepare for a colonoscopy and what can I eat the day before?"
    - "Are artificial sweeteners any better for you than ordinary sugar?"
    - "What can I do about snoring, my wife thinks I might have sleep apnoea?"
    - "Will gestational diabetes affect my baby after she is born?"
    - "How should insulin pens be stored when travelling somewhere hot?"
    - "What happens during an angiogram and will I be awake for it?"
    - "Is a keto diet harmful to the heart if you stay on it for years?"
    - "I have an itchy patch on my elbow that keeps coming back, what cream should I use?"
    - "What sort of physiotherapy helps people walk again after a stroke?"
    - "Could my thyroid be the reason I am always tired and cold?"
    - "How much salt is too much and which foods hide the most of it?"
    - "Is vaping less damaging to the lungs than smoking cigarettes?"
    - "What should I do if I forget to take my evening dose of atorvastatin?"
    - "Are fish oil capsules worth the money or should I just eat salmon?"
    - "How often should adults get their eyes tested for glaucoma?"
    - "Please, which fruits is good to eat for person with the high sugar?"
    - "Can I use a sauna or hot tub when I'm on beta blockers?"
    - "What are the pros and cons of a gastric sleeve compared with a bypass?"
    - "Why does my stomach get bloated after eating bread or pasta?"
    - "How can I get to sleep more easily without using sleeping pills?"
    - "Is it ok to lift heavy weights at the gym with a hernia?"
    - "What's the first line antihypertensive for a patient with gout and kidney disease?"
    - "How should metformin be adjusted before a contrast CT scan?"
    - "When is ablation preferred over medication for atrial fibrillation?"
    - "Do I need to stop apixaban before having a tooth taken out?"
    - "What are good low carb snacks I can take to work on night shifts?"
    - "How many cups of coffee a day are okay while breastfeeding?"
    - "Is shingles contagious and should I stay away from my grandchildren?"
    - "What causes migraines and are there any foods that set them off?"
    - "my ankles puff up a bit in hot weather, would compression socks help with that"
    - "How do you tell normal forgetfulness apart from early dementia?"
    - "Can fatty liver be reversed and how long would that take?"
    - "Which home blood pressure monitor is best, wrist or upper arm?"
    - "Is it safe to fast during Ramadan when taking diabetes tablets?"
    - "What's the best treatment for heartburn that comes on after big meals?"
    - "Does PCOS make it harder to get pregnant and what treatments are there?"
    - "How long do pacemaker batteries last and how are they replaced?"
    - "Would turmeric supplements help the stiffness in my hands?"
    - "At what age should women start going for mammograms?"
    - "why do my gums bleed a little when i floss and should i change toothpaste"
    - "Is brown rice really that much better for you than white rice?"
    - "What exercises are good for lower back pain from sitting at a desk all day?"
    - "Do steroid injections in the shoulder have any long term side effects?"
    - "How can I help my elderly mother keep her bones strong and avoid falls?"
