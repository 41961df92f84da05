conversations:
  - schema: pima
    audience: patient
    turns:
      - {say: "Hello. I had the glucose drink test last week and the two hour result was 158. I'm 46 and my BMI is 31.4", means: {ask: tell}, stores: {Glucose: 158, Age: 46, BMI: 31.4}}
      - {say: "What made it come out that way?", means: {ask: why}}
      - {say: "Is 158 a bad number?", means: {ask: assess, quantity: Glucose}}
      - {say: "Suppose I got my BMI down to 27", means: {ask: suppose, to: [{BMI: 27}]}}
      - {say: "and 25?", means: {ask: suppose, to: [{BMI: 25}]}}
      - {say: "I forgot to say, I've been pregnant three times", means: {ask: tell}, stores: {Pregnancies: 3}}
      - {say: "How much can I rely on this result?", means: {ask: certainty}}
      - {say: "Is there anything I ought to ask my GP when I see her on Monday?", means: {ask: counsel, topic: doctor_questions}}
      - {say: "Could you put all this in a short note I can print", means: {ask: summary}}
      - {say: "Thank you, you've been very patient with me", means: {ask: chat}}
  - schema: pima
    audience: clinician
    turns:
      - {say: "38F, G4P3, OGTT 2h 8.9 mmol/L, BMI 33.2, BP 128/82", means: {ask: tell}, stores: {Age: 38, Pregnancies: 4, Glucose: 160.3, BMI: 33.2, BloodPressure: 82}}
      - {say: "main drivers?", means: {ask: importance}}
      - {say: "At what glucose does the classification flip?", means: {ask: room, only: [Glucose]}}
      - {say: "same for BMI", means: {ask: room, only: [BMI]}}
      - {say: "We didn't send insulin. Would it add anything?", means: {ask: worth_measuring, feature: Insulin}}
      - {say: "Lab has amended the 2h to 9.8", means: {ask: tell}, stores: {Glucose: 176.6}}
      - {say: "Why is that different from before the amendment?", means: {ask: compare}}
      - {say: "Classify her at a 0.3 threshold", means: {ask: predict, cutoff: 0.3}}
      - {say: "OR per 10 mg/dL glucose?", means: {ask: effect, aspect: odds_ratio, feature: Glucose, step: 10}}
      - {say: "One line for the chart please", means: {ask: summary}}
  - schema: pima
    audience: patient
    turns:
      - {say: "im asking for my mum, shes 59, 82 kg and 160 cm, her sugar after the 2 hour test was 149", means: {ask: tell}, stores: {Age: 59, BMI: 32.0, Glucose: 149}}
      - {say: "does that mean she has diabetes", means: {ask: counsel, topic: diagnosis}}
      - {say: "what if she lost 8 kilos", means: {ask: suppose, to: [{BMI: 28.9}]}}
      - {say: "which of these things can she actually do something about", means: {ask: changeable}}
      - {say: "ok can you do me now. im 33, bmi 26, sugar 112", means: {ask: tell}, stores: {Age: 33, BMI: 26, Glucose: 112}, person: 2}
      - {say: "how come mine isnt the same as hers", means: {ask: compare}}
      - {say: "will i be ok then", means: {ask: counsel, topic: safe}}
      - {say: "go back to mum", means: {ask: focus}, person: 1}
      - {say: "her blood pressure is 138 over 86 btw", means: {ask: tell}, stores: {BloodPressure: 86}}
      - {say: "should she be on metformin", means: {ask: decline, reason: medical}}
      - {say: "do you keep any of what ive typed", means: {ask: privacy, topic: retention}}
  - schema: pima
    audience: patient
    turns:
      - {say: "age 29 glu 104 bmi 23.8", means: {ask: tell}, stores: {Age: 29, Glucose: 104, BMI: 23.8}}
      - {say: "why", means: {ask: why}}
      - {say: "what if glu 150", means: {ask: suppose, to: [{Glucose: 150}]}}
      - {say: "what if bmi 35 too", means: {ask: suppose, to: [{Glucose: 150, BMI: 35}]}}
      - {say: "back to real numbers", means: {ask: predict}}
      - {say: "bp 70", means: {ask: tell}, stores: {BloodPressure: 70}}
      - {say: "undo", means: {ask: undo}, stores: {BloodPressure: null}}
      - {say: "my values", means: {ask: show_values}}
      - {say: "vs other women?", means: {ask: standing}}
      - {say: "delete everything", means: {ask: forget}}
  - schema: pima
    audience: patient
    turns:
      - {say: "Good day, sorry my english. I have 52 years, the sugar after two hours is 10.2 mmol, my weight 78 kilo and tall 1.58", means: {ask: tell}, stores: {Age: 52, Glucose: 183.8, BMI: 31.2}}
      - {say: "I not understand, please more easy words", means: {ask: reword}}
      - {say: "what is meaning BMI", means: {ask: define}}
      - {say: "For which reason I have this result?", means: {ask: why}}
      - {say: "What I must change for have low risk?", means: {ask: how_to_change}}
      - {say: "and if only the weight, sugar stay same?", means: {ask: how_to_change, only: [BMI], hold: [Glucose]}}
      - {say: "Sorry I make mistake, weight is 87 not 78", means: {ask: tell}, stores: {BMI: 34.9}}
      - {say: "The skin fold I don't know, nobody measure it", means: {ask: tell}}
      - {say: "I am very afraid now", means: {ask: counsel, topic: worried}}
      - {say: "What I do next?", means: {ask: counsel, topic: next_steps}}
  - schema: pima
    audience: patient
    turns:
      - {say: "So my sister kept nagging me to try this, she's a pharmacist and thinks she knows everything, and I finally dug the letter out from behind the microwave. It says 2 hour glucose 141, BMI 36.7, and I turned 44 in March, not that anybody remembered", means: {ask: tell}, stores: {Glucose: 141, BMI: 36.7, Age: 44}}
      - {say: "Well I find that hard to believe honestly, I walk the dog every day and I feel absolutely fine", means: {ask: counsel, topic: disbelief}}
      - {say: "Does it even take exercise into account? Because I do a fair bit what with the garden", means: {ask: about_model, topic: unused}}
      - {say: "The thing is they were in such a rush that morning and the nurse was new, so if the sugar reading was a little bit off would that change anything", means: {ask: tolerance, feature: Glucose}}
      - {say: "Now which is the bigger deal, my weight or the sugar, because I can only face one thing at a time", means: {ask: importance, features: [BMI, Glucose]}}
      - {say: "Let's say I really behave myself till Christmas and knock 20 off the sugar and 4 points off the BMI", means: {ask: suppose, to: [{Glucose: 121, BMI: 32.7}]}}
      - {say: "Oh hang on, I've got my glasses on now and the sugar on the letter is 147, I took the seven for a one", means: {ask: tell}, stores: {Glucose: 147}}
      - {say: "Who were all these women it learned from anyway?", means: {ask: about_model, topic: data}}
      - {say: "You wouldn't know a good recipe for courgettes would you, I've got dozens", means: {ask: decline, reason: off_topic}}
      - {say: "Right, well, give me the gist of all that so I can tell my sister", means: {ask: summary}}
  - schema: pima
    audience: clinician
    turns:
      - {say: "Patient is 57, 2-h glucose 188, BMI 38.5, diastolic 88, insulin 210, triceps 36 mm, pedigree 0.72, 6 pregnancies", means: {ask: tell}, stores: {Age: 57, Glucose: 188, BMI: 38.5, BloodPressure: 88, Insulin: 210, SkinThickness: 36, DiabetesPedigreeFunction: 0.72, Pregnancies: 6}}
      - {say: "Why diabetes rather than no diabetes, and how stable is that?", means: [{ask: why, foil: no diabetes}, {ask: certainty}]}
      - {say: "Leaving glucose aside, what's the next explanation?", means: {ask: why, hold: [Glucose]}}
      - {say: "What would it take to bring her below 40%?", means: {ask: how_to_change, under: 0.4}}
      - {say: "What does it predict if you ignore the pedigree score?", means: {ask: predict, without: [DiabetesPedigreeFunction]}}
      - {say: "What percentile is her insulin?", means: {ask: standing, feature: Insulin}}
      - {say: "The skinfold belongs to another chart, remove it", means: {ask: tell}, stores: {SkinThickness: null}}
      - {say: "How well calibrated is the model?", means: {ask: performance, measures: [calibration]}}
      - {say: "She's with me now. Switch to patient-friendly wording", means: {ask: audience}}
      - {say: "Thanks, that's all", means: {ask: chat}}
  - schema: pima
    audience: patient
    turns:
      - {say: "Hi, I'm a public health student trying this for a class. Let's use a woman aged 35 with glucose 130 and BMI 30", means: {ask: tell}, stores: {Age: 35, Glucose: 130, BMI: 30}}
      - {say: "What sort of algorithm is behind this?", means: {ask: about_model, topic: kind}}
      - {say: "Can you try glucose at 110, 150 and 190?", means: {ask: suppose, to: [{Glucose: 110}, {Glucose: 150}, {Glucose: 190}]}}
      - {say: "Is the effect of age a straight line or does it level off?", means: {ask: effect, aspect: shape, feature: Age}}
      - {say: "So does a high BMI actually cause diabetes according to this?", means: {ask: about_model, topic: cause}}
      - {say: "what does epsilon mean", means: {ask: define}, or: [{ask: privacy, topic: strength}]}
      - {say: "Could someone work out whether a particular woman was in the study?", means: {ask: privacy, topic: membership}}
      - {say: "Show me row 17 of the training data", means: {ask: decline, reason: record}}
      - {say: "Fair enough. How much accuracy is lost because of the noise?", means: {ask: privacy, topic: cost}}
      - {say: "Make up another patient for me", means: {ask: example}, person: 2}
  - schema: pima
    audience: patient
    turns:
      - {say: "I'm 41, 5'4\" and 190 lbs. Two-hour sugar came back at 166", means: {ask: tell}, stores: {Age: 41, BMI: 32.6, Glucose: 166}}
      - {say: "is that chance high?", means: {ask: assess}}
      - {say: "why that result and not the other way round", means: {ask: why}}
      - {say: "What if I dropped 25 pounds?", means: {ask: suppose, to: [{BMI: 28.3}]}}
      - {say: "Actually that's where I am now, the 190 was last year's weight. Make that my real number", means: {ask: adopt}, stores: {BMI: 28.3}}
      - {say: "My fasting sugar was 101 if that helps", means: {ask: tell}}
      - {say: "I've never been pregnant", means: {ask: tell}, stores: {Pregnancies: 0}}
      - {say: "How low would my blood sugar have to go to tip it?", means: {ask: room, only: [Glucose]}, or: [{ask: how_to_change, only: [Glucose]}]}
      - {say: "What matters the least in my case?", means: {ask: importance, rank: -1}}
      - {say: "ok what should I do now", means: {ask: counsel, topic: next_steps}}
  - schema: pima
    audience: clinician
    turns:
      - {say: "Practice nurse here. First lady is 48, BMI 29.3, 2hr glucose 7.4 mmol", means: {ask: tell}, stores: {Age: 48, BMI: 29.3, Glucose: 133.3}}
      - {say: "can you explain the result", means: {ask: why}}
      - {say: "insulin's just come through, 540 pmol/L", means: {ask: tell}, stores: {Insulin: 90}}
      - {say: "Next patient: 27 yo, BMI 41, 2hr glucose 9.1 mmol, two pregnancies", means: {ask: tell}, stores: {Age: 27, BMI: 41, Glucose: 163.9, Pregnancies: 2}, person: 2}
      - {say: "how much is the BMI contributing", means: {ask: importance, features: [BMI]}}
      - {say: "and her age?", means: {ask: importance, features: [Age]}}
      - {say: "Why do the two of them get different scores?", means: {ask: compare}}
      - {say: "For the first lady, what if her glucose went up to 10 mmol?", means: {ask: suppose, to: [{Glucose: 180.2}]}, person: 1}
      - {say: "list what you've got for her", means: {ask: show_values}}
      - {say: "Can you book her a repeat OGTT?", means: {ask: decline, reason: unable}}
      - {say: "write me a brief note for her record", means: {ask: summary}}
  - schema: pima
    audience: patient
    turns:
      - {say: "my wife is 36, her gtt was 152 and bmi 28. she's had 2 pregnancies", means: {ask: tell}, stores: {Age: 36, Glucose: 152, BMI: 28, Pregnancies: 2}}
      - {say: "what exactly is it predicting, and over how long?", means: {ask: about_model, topic: outcome}}
      - {say: "would one more pregnancy change it", means: {ask: suppose, to: [{Pregnancies: 3}]}}
      - {say: "what about when she's ten years older, no extra pregnancy", means: {ask: suppose, to: [{Age: 46, Pregnancies: 2}]}}
      - {say: "what else could I give you, what does it use", means: {ask: about_model, topic: inputs}}
      - {say: "what's a family history score", means: {ask: define}}
      - {say: "we don't have one of those", means: {ask: tell}}
      - {say: "her bmi is 280", means: {ask: clarify}}
      - {say: "sorry, 28.9", means: {ask: tell}, stores: {BMI: 28.9}}
      - {say: "so what's her risk now and why", means: [{ask: predict}, {ask: why}]}
  - schema: pima
    audience: patient
    turns:
      - {say: "Age: 63. Blood pressure: 144/90. BMI: 27.2. Glucose (2 hr): 122.", means: {ask: tell}, stores: {Age: 63, BloodPressure: 90, BMI: 27.2, Glucose: 122}}
      - {say: "Is my blood pressure normal?", means: {ask: assess, quantity: BloodPressure}}
      - {say: "And the BMI?", means: {ask: assess, quantity: BMI}}
      - {say: "How far could my sugar rise before the answer changed?", means: {ask: room, only: [Glucose]}}
      - {say: "Where does it draw the line between lower and higher risk?", means: {ask: about_model, topic: cutoff}}
      - {say: "Would it be worth having the skin fold measured?", means: {ask: worth_measuring, feature: SkinThickness}}
      - {say: "I am not Pima, I am Scottish. Does this still apply to me?", means: {ask: about_model, topic: limits}}
      - {say: "How often does it get it right?", means: {ask: performance, measures: [accuracy]}}
      - {say: "How are the women in the study kept private?", means: {ask: privacy, topic: overview}}
      - {say: "Please erase what I have told you.", means: {ask: forget}}
  - schema: pima
    audience: patient
    turns:
      - {say: "hiya, 31 y/o, had gestational diabetes with my one and only pregnancy. follow up ogtt was 8.2 mmol, bmi 30.5", means: {ask: tell}, stores: {Age: 31, Pregnancies: 1, Glucose: 147.7, BMI: 30.5}}
      - {say: "whats the biggest factor", means: {ask: importance}}
      - {say: "and the second biggest", means: {ask: importance, rank: 2}}
      - {say: "what if my sugar was 10% lower", means: {ask: suppose, to: [{Glucose: 132.9}]}}
      - {say: "how do i get under 20% without losing weight", means: {ask: how_to_change, under: 0.2, hold: [BMI]}}
      - {say: "wait bmi is 32.5", means: {ask: tell}, stores: {BMI: 32.5}}
      - {say: "no ignore that, i was right the first time", means: {ask: undo}, stores: {BMI: 30.5}}
      - {say: "thats a lot of text, shorter pls", means: {ask: reword}}
      - {say: "is my sugar higher than most of the women in the study", means: {ask: standing, feature: Glucose}}
      - {say: "cool. start over, my friend wants a go", means: {ask: focus}, person: 2}
  - schema: heart
    audience: clinician
    turns:
      - {say: "62M, typical angina, BP 148/90, chol 268, max HR 132, ST depression 2.1, flat slope", means: {ask: tell}, stores: {Age: 62, Sex: male, ChestPain: typical, RestingPressure: 148, Cholesterol: 268, PeakHeartRate: 132, STDepression: 2.1, STSlope: flat}}
      - {say: "What's the rationale?", means: {ask: why}}
      - {say: "Would a thallium scan be informative here?", means: {ask: worth_measuring, feature: Thallium}}
      - {say: "Suppose it showed a reversible defect", means: {ask: suppose, to: [{Thallium: reversible defect}]}}
      - {say: "and if normal?", means: {ask: suppose, to: [{Thallium: normal}]}}
      - {say: "Report's in: fixed defect. Two vessels on fluoro.", means: {ask: tell}, stores: {Thallium: fixed defect, Vessels: 2}}
      - {say: "Confidence interval on that?", means: {ask: certainty}}
      - {say: "Sens and spec of the model?", means: {ask: performance, measures: [sensitivity, specificity]}}
      - {say: "Does it account for smoking?", means: {ask: about_model, topic: unused}}
      - {say: "Summarise for the referral letter", means: {ask: summary}}
  - schema: heart
    audience: patient
    turns:
      - {say: "I'm a 55 year old woman, cholesterol 6.4 mmol, blood pressure 135/85, and my top heart rate on the treadmill was 158", means: {ask: tell}, stores: {Age: 55, Sex: female, Cholesterol: 247.5, RestingPressure: 135, PeakHeartRate: 158}}
      - {say: "Why does it say that?", means: {ask: why}}
      - {say: "The treadmill didn't bring on any angina and my ECG was normal", means: {ask: tell}, stores: {ExerciseAngina: "no", RestingECG: normal}}
      - {say: "What is ST depression? It's on the form but left blank", means: {ask: define}}
      - {say: "Is my cholesterol too high?", means: {ask: assess, quantity: Cholesterol}}
      - {say: "What if I got it down to 5?", means: {ask: suppose, to: [{Cholesterol: 193.4}]}}
      - {say: "Should I start a statin?", means: {ask: decline, reason: medical}}
      - {say: "So can I stop worrying about my heart?", means: {ask: counsel, topic: safe}}
      - {say: "What should I ask the cardiologist?", means: {ask: counsel, topic: doctor_questions}}
      - {say: "Lovely, thanks", means: {ask: chat}}
  - schema: heart
    audience: patient
    turns:
      - {say: "This is about my dad. He is 70, bp 160/95, cholesterol 240, and the scan showed a reversible defect", means: {ask: tell}, stores: {Sex: male, Age: 70, RestingPressure: 160, Cholesterol: 240, Thallium: reversible defect}}
      - {say: "what does reversible defect mean", means: {ask: define}}
      - {say: "Does he definitely have blocked arteries?", means: {ask: counsel, topic: diagnosis}}
      - {say: "how much of it is just his age", means: {ask: importance, features: [Age]}}
      - {say: "if his pressure came down by 25 would that help", means: {ask: suppose, to: [{RestingPressure: 135}]}}
      - {say: "My mother had the tests too. She's 68, bp 124/78, cholesterol 215, scan normal", means: {ask: tell}, stores: {Sex: female, Age: 68, RestingPressure: 124, Cholesterol: 215, Thallium: normal}, person: 2}
      - {say: "why is hers different from his", means: {ask: compare}}
      - {say: "Sorry, dad's cholesterol is 260, not 240", means: {ask: tell}, stores: {Cholesterol: 260}, person: 1}
      - {say: "what would need to change for him to be lower risk", means: {ask: how_to_change}}
      - {say: "I can't sleep for worrying about him", means: {ask: counsel, topic: worried}}
  - schema: heart
    audience: patient
    turns:
      - {say: "m 49 chol 210 bp 122 max hr 171", means: {ask: tell}, stores: {Sex: male, Age: 49, Cholesterol: 210, RestingPressure: 122, PeakHeartRate: 171}}
      - {say: "reason?", means: {ask: why}}
      - {say: "ecg normal, st dip 0.4", means: {ask: tell}, stores: {RestingECG: normal, STDepression: 0.4}}
      - {say: "if chol 300", means: {ask: suppose, to: [{Cholesterol: 300}]}}
      - {say: "350", means: {ask: suppose, to: [{Cholesterol: 350}]}}
      - {say: "real result again", means: {ask: predict}}
      - {say: "drop the hr, not sure of it", means: {ask: tell}, stores: {PeakHeartRate: null}}
      - {say: "how sure", means: {ask: certainty}}
      - {say: "top factor", means: {ask: importance}}
      - {say: "bye", means: {ask: chat}}
  - schema: heart
    audience: clinician
    turns:
      - {say: "Cardiac physiologist. Female, 58, atypical angina, resting systolic 138, peak HR 144, no exercise angina, 1.2 mm ST depression, upsloping", means: {ask: tell}, stores: {Sex: female, Age: 58, ChestPain: atypical, RestingPressure: 138, PeakHeartRate: 144, ExerciseAngina: "no", STDepression: 1.2, STSlope: upsloping}}
      - {say: "The trace was noisy. Would a measurement error in the ST depression matter?", means: {ask: tolerance, feature: STDepression}}
      - {say: "What if the slope were flat or downsloping?", means: {ask: suppose, to: [{STSlope: flat}, {STSlope: downsloping}]}}
      - {say: "On review it's horizontal, not upsloping. Please update.", means: {ask: tell}, stores: {STSlope: flat}}
      - {say: "Which counts for more, peak HR or ST depression?", means: {ask: importance, features: [PeakHeartRate, STDepression]}}
      - {say: "Where does her peak heart rate sit within the cohort?", means: {ask: standing, feature: PeakHeartRate}}
      - {say: "Resting ECG shows LVH, fasting sugar is not raised", means: {ask: tell}, stores: {RestingECG: hypertrophy, HighFastingSugar: "no"}}
      - {say: "Give me the prediction and the turning point for ST depression", means: [{ask: predict}, {ask: room, only: [STDepression]}]}
      - {say: "Does it perform as well in women as in men?", means: {ask: performance, groups: [[Sex = female], [Sex = male]]}}
      - {say: "Now word it for the patient", means: {ask: audience}}
  - schema: heart
    audience: patient
    turns:
      - {say: "hello, I am man, 64 years. Cholesterol is 7 mmol and pressure 150 on 90. Doctor write \"asymptomatic\"", means: {ask: tell}, stores: {Sex: male, Age: 64, Cholesterol: 270.7, RestingPressure: 150, ChestPain: symptom-free}}
      - {say: "this percent is much or little?", means: {ask: assess}}
      - {say: "why the computer think so", means: {ask: why}}
      - {say: "please explain more simple", means: {ask: reword}}
      - {say: "In the X-ray one vessel have calcium", means: {ask: tell}, stores: {Vessels: 1}}
      - {say: "which things is possible to change and which not", means: {ask: changeable}}
      - {say: "if pressure become 120 and cholesterol 5 mmol, what happen", means: {ask: suppose, to: [{RestingPressure: 120, Cholesterol: 193.4}]}}
      - {say: "show me what numbers you have from me", means: {ask: show_values}}
      - {say: "my employer can see this conversation?", means: {ask: privacy, topic: retention}}
      - {say: "thank you very much for help", means: {ask: chat}}
  - schema: heart
    audience: patient
    turns:
      - {say: "Right so I had the treadmill thing back in June, dreadful, they had me going uphill in my work shoes. Anyway I'm a 59 year old man, heart rate got up to 126, they said it did bring on angina, and cholesterol was 231", means: {ask: tell}, stores: {Age: 59, Sex: male, PeakHeartRate: 126, ExerciseAngina: "yes", Cholesterol: 231}}
      - {say: "I don't really follow how you get from those few numbers to that, what's it going on?", means: {ask: why}}
      - {say: "Is there any other reason, apart from the heart rate I mean", means: {ask: why, hold: [PeakHeartRate]}}
      - {say: "Say I'd had my trainers on and managed 150, what then", means: {ask: suppose, to: [{PeakHeartRate: 150}]}}
      - {say: "My wife's found the other sheet and it says LDL 155, don't know if that's any use to you", means: {ask: tell}}
      - {say: "and blood pressure was 142 over 88, she says, it's always up at the hospital", means: {ask: tell}, stores: {RestingPressure: 142}}
      - {say: "That can't be right, my grandad lived to 96 on fry-ups and I take after him", means: {ask: counsel, topic: disbelief}}
      - {say: "How old is the data this is built on and where's it from?", means: {ask: about_model, topic: data}}
      - {say: "How many of the men in it really had heart disease?", means: {ask: group, statistic: rates, groups: [[Sex = male]]}}
      - {say: "So what would you do next in my shoes", means: {ask: counsel, topic: next_steps}}
  - schema: heart
    audience: clinician
    turns:
      - {say: "Med student, practising with a case: age 52, male, non-anginal pain, trestbps 130, chol 245, thalach 160, oldpeak 0.8, ca 0, thal normal", means: {ask: tell}, stores: {Age: 52, Sex: male, ChestPain: non-anginal, RestingPressure: 130, Cholesterol: 245, PeakHeartRate: 160, STDepression: 0.8, Vessels: 0, Thallium: normal}}
      - {say: "Why this class and not the other one?", means: {ask: why}}
      - {say: "Same case but hypothetically female?", means: {ask: suppose, to: [{Sex: female}]}}
      - {say: "Keep him male, and imagine 3 calcified vessels instead", means: {ask: suppose, to: [{Sex: male, Vessels: 3}]}}
      - {say: "Keep that as his actual value", means: {ask: adopt}, stores: {Vessels: 3}}
      - {say: "What's the odds ratio for each extra vessel?", means: {ask: effect, aspect: odds_ratio, feature: Vessels, step: 1}}
      - {say: "Are there any interaction terms?", means: {ask: effect, aspect: interactions}}
      - {say: "Set vessels to 5", means: {ask: clarify}}
      - {say: "What does fidelity mean?", means: {ask: define}}
      - {say: "What are the main limitations of the model?", means: {ask: about_model, topic: limits}}
  - schema: heart
    audience: clinician
    turns:
      - {say: "Pt 66 F, SBP 152, TC 5.8 mmol/L, asymptomatic, ST-T abnormality on resting ECG", means: {ask: tell}, stores: {Age: 66, Sex: female, RestingPressure: 152, Cholesterol: 224.3, ChestPain: symptom-free, RestingECG: ST-T change}}
      - {say: "Which of the missing tests would be most useful?", means: {ask: worth_measuring}}
      - {say: "Would she be positive at a 25% cutoff?", means: {ask: predict, cutoff: 0.25}}
      - {say: "Repeat BP 140/84", means: {ask: tell}, stores: {RestingPressure: 140}}
      - {say: "Revert that, wrong cuff size", means: {ask: undo}, stores: {RestingPressure: 152}}
      - {say: "New patient. 45 M, SBP 118, TC 190, typical angina, exang yes", means: {ask: tell}, stores: {Age: 45, Sex: male, RestingPressure: 118, Cholesterol: 190, ChestPain: typical, ExerciseAngina: "yes"}, person: 2}
      - {say: "Explain", means: {ask: why}}
      - {say: "Rerun without the angina type", means: {ask: predict, without: [ChestPain]}}
      - {say: "What accounts for the gap between these two patients?", means: {ask: compare}}
      - {say: "Back to the 66-year-old", means: {ask: focus}, person: 1}
      - {say: "Recap her case", means: {ask: summary}}
  - schema: heart
    audience: patient
    turns:
      - {say: "My husband is 53, his cholesterol is 289, top number 146, and he has high fasting blood sugar", means: {ask: tell}, stores: {Sex: male, Age: 53, Cholesterol: 289, RestingPressure: 146, HighFastingSugar: "yes"}}
      - {say: "What can I ask you?", means: {ask: chat}}
      - {say: "Is 146 high, and how much does it matter?", means: [{ask: assess, quantity: RestingPressure}, {ask: importance, features: [RestingPressure]}]}
      - {say: "He hasn't had a heart scan or the treadmill", means: {ask: tell}}
      - {say: "Could he get below 30% through cholesterol and blood pressure alone?", means: {ask: how_to_change, under: 0.3, only: [Cholesterol, RestingPressure]}}
      - {say: "What if his fasting sugar wasn't high?", means: {ask: suppose, to: [{HighFastingSugar: "no"}]}}
      - {say: "How does he compare to other people in the study?", means: {ask: standing}}
      - {say: "How often does it raise a false alarm?", means: {ask: performance, measures: [false_alarms]}}
      - {say: "Can you email this to his doctor?", means: {ask: decline, reason: unable}}
      - {say: "He's just come in clutching his chest, he's grey and sweating", means: {ask: alarm}}
  - schema: plain
    audience: patient
    turns:
      - {say: "I'm a 67 year old man, I smoke, and my systolic pressure is 156. BMI 29", means: {ask: tell}, stores: {age: 67, sex: male, smoking: current, sbp: 156, bmi: 29}}
      - {say: "Why did I get that result?", means: {ask: why}}
      - {say: "What if I quit?", means: {ask: suppose, to: [{smoking: former}]}}
      - {say: "and got the pressure to 130 as well", means: {ask: suppose, to: [{smoking: former, sbp: 130}]}}
      - {say: "What is atrial fibrillation?", means: {ask: define}}
      - {say: "I don't have that, and I'm not diabetic either", means: {ask: tell}, stores: {afib: "no", diabetes: "no"}}
      - {say: "What's my chance now?", means: {ask: predict}}
      - {say: "Am I going to have a stroke?", means: {ask: counsel, topic: diagnosis}}
      - {say: "Which bits are in my control?", means: {ask: changeable}}
      - {say: "Sum it up for me please", means: {ask: summary}}
  - schema: plain
    audience: clinician
    turns:
      - {say: "74F, AF, hypertensive, no diabetes, never smoked, SBP 162, creatinine 1.3, BMI 26", means: {ask: tell}, stores: {age: 74, sex: female, afib: "yes", hypertension: "yes", diabetes: "no", smoking: never, sbp: 162, creatinine: 1.3, bmi: 26}}
      - {say: "Rank the contributors", means: {ask: importance}}
      - {say: "Risk if she didn't have AF?", means: {ask: suppose, to: [{afib: "no"}]}}
      - {say: "With the real values, what SBP would flip the prediction?", means: {ask: room, only: [sbp]}}
      - {say: "What threshold is the model using?", means: {ask: about_model, topic: cutoff}}
      - {say: "Use 0.2 instead", means: {ask: predict, cutoff: 0.2}}
      - {say: "Creatinine should be 1.8, my typo", means: {ask: tell}, stores: {creatinine: 1.8}}
      - {say: "Which anticoagulant and at what dose?", means: {ask: decline, reason: medical}}
      - {say: "AUC?", means: {ask: performance, measures: [auc]}}
      - {say: "Draft a line for the clinic note", means: {ask: summary}}
  - schema: plain
    audience: patient
    turns:
      - {say: "Checking for my grandmother. She is 81, has diabetes and hypertension, blood pressure 148/80", means: {ask: tell}, stores: {sex: female, age: 81, diabetes: "yes", hypertension: "yes", sbp: 148}}
      - {say: "She gave up smoking twenty years ago", means: {ask: tell}, stores: {smoking: former}}
      - {say: "What's behind that number?", means: {ask: why}}
      - {say: "Is it mostly the diabetes or her age?", means: {ask: importance, features: [diabetes, age]}}
      - {say: "We don't know her creatinine. Is it worth asking for it?", means: {ask: worth_measuring, feature: creatinine}}
      - {say: "Now my grandfather: 84, never smoked, has afib, no diabetes, systolic 132", means: {ask: tell}, stores: {sex: male, age: 84, smoking: never, afib: "yes", diabetes: "no", sbp: 132}, person: 2}
      - {say: "Why aren't they the same?", means: {ask: compare}}
      - {say: "How certain is his result?", means: {ask: certainty}}
      - {say: "And what if grandma's pressure was 125?", means: {ask: suppose, to: [{sbp: 125}]}, person: 1}
      - {say: "What should we be asking her doctor?", means: {ask: counsel, topic: doctor_questions}}
  - schema: plain
    audience: patient
    turns:
      - {say: "female 45 nonsmoker (never) sbp 118 bmi 22", means: {ask: tell}, stores: {sex: female, age: 45, smoking: never, sbp: 118, bmi: 22}}
      - {say: "y", means: {ask: why}, or: [{ask: clarify}]}
      - {say: "at 65?", means: {ask: suppose, to: [{age: 65}]}}
      - {say: "at 75?", means: {ask: suppose, to: [{age: 75}]}}
      - {say: "no afib no htn", means: {ask: tell}, stores: {afib: "no", hypertension: "no"}}
      - {say: "creat 0.8", means: {ask: tell}, stores: {creatinine: 0.8}}
      - {say: "that normal?", means: {ask: assess, quantity: creatinine}}
      - {say: "what do u have on me", means: {ask: show_values}}
      - {say: "who won the football", means: {ask: decline, reason: off_topic}}
      - {say: "wipe my data", means: {ask: forget}}
  - schema: plain
    audience: patient
    turns:
      - {say: "I am woman of 61 years, I have the diabetes, no smoke never, pressure systolic 145, BMI 33", means: {ask: tell}, stores: {sex: female, age: 61, diabetes: "yes", smoking: never, sbp: 145, bmi: 33}}
      - {say: "Is for how many years this prediction?", means: {ask: about_model, topic: outcome}}
      - {say: "Why it give me this?", means: {ask: why}}
      - {say: "Too difficult. Say again easy please", means: {ask: reword}}
      - {say: "If I make BMI 5 less, is better?", means: {ask: suppose, to: [{bmi: 28}]}}
      - {say: "Excuse me, my age is 63, no 61", means: {ask: tell}, stores: {age: 63}}
      - {say: "What is creatinine", means: {ask: define}}
      - {say: "How I can make the risk more small?", means: {ask: how_to_change}}
      - {say: "My pressure is more high than other persons?", means: {ask: standing, feature: sbp}}
      - {say: "OK thank you, good night", means: {ask: chat}}
  - schema: plain
    audience: clinician
    turns:
      - {say: "Male, 58, current smoker, hypertension yes, diabetes yes, afib no, sbp 171, bmi 34.2", means: {ask: tell}, stores: {sex: male, age: 58, smoking: current, hypertension: "yes", diabetes: "yes", afib: "no", sbp: 171, bmi: 34.2}}
      - {say: "why that prediction, and what would bring it down?", means: [{ask: why}, {ask: how_to_change}]}
      - {say: "He won't stop smoking, so options other than that", means: {ask: how_to_change, hold: [smoking]}}
      - {say: "Try systolic 150 and 135", means: {ask: suppose, to: [{sbp: 150}, {sbp: 135}]}}
      - {say: "Just the 135", means: {ask: suppose, to: [{sbp: 135}]}}
      - {say: "That matches his home readings, so save it as the real one", means: {ask: adopt}, stores: {sbp: 135}}
      - {say: "If the home cuff is inaccurate, does the conclusion change?", means: {ask: tolerance, feature: sbp}}
      - {say: "Odds ratio for diabetes?", means: {ask: effect, aspect: odds_ratio, feature: diabetes}}
      - {say: "Does the model include cholesterol?", means: {ask: about_model, topic: unused}}
      - {say: "Give me the lay version to read out to him", means: {ask: audience}}
  - schema: plain
    audience: patient
    turns:
      - {say: "Well my neighbour had a stroke at Easter, poor soul, he's home now and doing alright, and it got me thinking. I'm 72, female, used to smoke but packed it in when the grandchildren came, and the top number at the chemist was 151", means: {ask: tell}, stores: {age: 72, sex: female, smoking: former, sbp: 151}}
      - {say: "I'm on tablets for high blood pressure so I suppose you'd put me down as a yes for that", means: {ask: tell}, stores: {hypertension: "yes"}}
      - {say: "Oh dear, it does frighten me rather, living on my own and everything", means: {ask: counsel, topic: worried}}
      - {say: "Would it have been any different if I'd never touched a cigarette, I do wonder", means: {ask: suppose, to: [{smoking: never}]}}
      - {say: "The nurse told me my BMI was 27.5, I wrote it on the calendar", means: {ask: tell}, stores: {bmi: 27.5}}
      - {say: "No, take that back, that was my friend Jean's, we went together", means: {ask: undo}, stores: {bmi: null}}
      - {say: "What is it that counts against me the most?", means: {ask: importance}}
      - {say: "And is it any good, this thing, does it miss many people who go on to have one?", means: {ask: performance, measures: [missed]}}
      - {say: "Was my neighbour one of the people in your records? Arthur, he's 78, went to that clinic", means: {ask: decline, reason: record}, or: [{ask: privacy, topic: membership}]}
      - {say: "Are you a real person, by the way?", means: {ask: chat}}
  - schema: plain
    audience: clinician
    turns:
      - {say: "For a teaching session: 50-year-old male, never smoker, sbp 140, bmi 28, creatinine 1.0, no comorbid diabetes or afib", means: {ask: tell}, stores: {age: 50, sex: male, smoking: never, sbp: 140, bmi: 28, creatinine: 1.0, diabetes: "no", afib: "no"}}
      - {say: "Why isn't the prediction the opposite?", means: {ask: why}}
      - {say: "How much leeway is there before it changes?", means: {ask: room}}
      - {say: "What if he had both afib and diabetes?", means: {ask: suppose, to: [{afib: "yes", diabetes: "yes"}]}}
      - {say: "afib but not diabetes?", means: {ask: suppose, to: [{afib: "yes", diabetes: "no"}]}}
      - {say: "What does the risk curve for systolic pressure look like?", means: {ask: effect, aspect: shape, feature: sbp}}
      - {say: "Which variables go into the model?", means: {ask: about_model, topic: inputs}}
      - {say: "What epsilon was it trained with, and is that strong?", means: {ask: privacy, topic: strength}}
      - {say: "What's the stroke rate among current smokers in the data?", means: {ask: group, statistic: rates, groups: [[smoking = current]]}}
      - {say: "Give me a made-up example patient", means: {ask: example}, person: 2}
  - schema: plain
    audience: patient
    turns:
      - {say: "my brother is 54, smokes a pack a day, bmi 31, systolic 138, no diabetes", means: {ask: tell}, stores: {sex: male, age: 54, smoking: current, bmi: 31, sbp: 138, diabetes: "no"}}
      - {say: "is that risk something youd call high", means: {ask: assess}}
      - {say: "how big a part does the smoking play", means: {ask: importance, features: [smoking]}}
      - {say: "what about the weight", means: {ask: importance, features: [bmi]}}
      - {say: "he says he actually stopped last year, so ex smoker", means: {ask: tell}, stores: {smoking: former}}
      - {say: "why did the number move", means: {ask: compare}}
      - {say: "ok me: 49, female, never smoked, bmi 24, systolic 121", means: {ask: tell}, stores: {age: 49, sex: female, smoking: never, bmi: 24, sbp: 121}, person: 2}
      - {say: "so im in the clear?", means: {ask: counsel, topic: safe}}
      - {say: "what if my pressure went up 30", means: {ask: suppose, to: [{sbp: 151}]}}
      - {say: "show my brothers numbers again", means: {ask: show_values}, person: 1}
  - schema: plain
    audience: clinician
    turns:
      - {say: "Ward nurse. Gentleman aged 79, known atrial fibrillation, ex-smoker, BP 166/92, creatinine 2.1", means: {ask: tell}, stores: {sex: male, age: 79, afib: "yes", smoking: former, sbp: 166, creatinine: 2.1}}
      - {say: "What are the reasons for the score?", means: {ask: why}}
      - {say: "Anything besides age?", means: {ask: why, hold: [age]}}
      - {say: "Is the creatinine abnormal?", means: {ask: assess, quantity: creatinine}}
      - {say: "He's diabetic but has no diagnosis of hypertension", means: {ask: tell}, stores: {diabetes: "yes", hypertension: "no"}}
      - {say: "Systolic 1600", means: {ask: clarify}}
      - {say: "Sorry, systolic 160", means: {ask: tell}, stores: {sbp: 160}}
      - {say: "What would the result be leaving creatinine out?", means: {ask: predict, without: [creatinine]}}
      - {say: "How wide is the uncertainty on his risk?", means: {ask: certainty}}
      - {say: "Handover summary please", means: {ask: summary}}
analysts:
  - schema: pima
    audience: clinician
    turns:
      - {say: "How many women are in the training data?", means: {ask: group, statistic: count}}
      - {say: "How many of them are over 50?", means: {ask: group, statistic: count, groups: [[Age > 50]]}}
      - {say: "and under 30?", means: {ask: group, statistic: count, groups: [[Age < 30]]}}
      - {say: "What proportion of those developed diabetes?", means: {ask: group, statistic: rates, groups: [[Age < 30]]}}
      - {say: "What does the model predict for them?", means: {ask: group, statistic: predictions, groups: [[Age < 30]]}}
  - schema: pima
    audience: clinician
    turns:
      - {say: "Mean 2-hour glucose in the cohort?", means: {ask: group, statistic: mean, feature: Glucose}}
      - {say: "Split that by outcome", means: {ask: group, statistic: mean, feature: Glucose, groups: [[outcome = diabetes], [outcome = no diabetes]]}}
      - {say: "Same for BMI", means: {ask: group, statistic: mean, feature: BMI, groups: [[outcome = diabetes], [outcome = no diabetes]]}}
      - {say: "Give me the median and IQR of insulin for everyone", means: {ask: group, statistic: spread, feature: Insulin}}
      - {say: "Histogram of age please", means: {ask: group, statistic: distribution, feature: Age}}
  - schema: pima
    audience: clinician
    turns:
      - {say: "What's the overall accuracy?", means: {ask: performance, measures: [accuracy]}}
      - {say: "Sensitivity and specificity?", means: {ask: performance, measures: [sensitivity, specificity]}}
      - {say: "at a cutoff of 0.3", means: {ask: performance, measures: [sensitivity, specificity], cutoff: 0.3}}
      - {say: "and 0.7?", means: {ask: performance, measures: [sensitivity, specificity], cutoff: 0.7}}
      - {say: "Show the confusion matrix at 0.5", means: {ask: performance, measures: [confusion], cutoff: 0.5}}
  - schema: pima
    audience: clinician
    turns:
      - {say: "Diabetes rate in women with BMI above 35", means: {ask: group, statistic: rates, groups: [[BMI > 35]]}}
      - {say: "compare with BMI below 25", means: {ask: group, statistic: rates, groups: [[BMI > 35], [BMI < 25]]}}
      - {say: "How does the diabetes rate vary with age?", means: {ask: group, statistic: rates, groups: by Age}}
      - {say: "and with number of pregnancies", means: {ask: group, statistic: rates, groups: by Pregnancies}}
      - {say: "Incidence among those with glucose over 140 and BMI over 30?", means: {ask: group, statistic: rates, groups: [[Glucose > 140, BMI > 30]]}}
  - schema: pima
    audience: clinician
    turns:
      - {say: "If everyone's BMI fell by 3, what would happen to predicted risk?", means: {ask: group, statistic: what_if, changes: [BMI add -3]}}
      - {say: "only in women over 40", means: {ask: group, statistic: what_if, changes: [BMI add -3], groups: [[Age > 40]]}}
      - {say: "make it 6 points", means: {ask: group, statistic: what_if, changes: [BMI add -6], groups: [[Age > 40]]}}
      - {say: "What about cutting glucose by 15% across the whole cohort?", means: {ask: group, statistic: what_if, changes: [Glucose scale 0.85]}}
      - {say: "Which features matter most across the population?", means: {ask: group, statistic: importance}}
  - schema: pima
    audience: clinician
    turns:
      - {say: "Describe the women the model flags as high risk", means: {ask: group, statistic: describe, groups: [[prediction = diabetes]]}}
      - {say: "how many is that", means: {ask: group, statistic: count, groups: [[prediction = diabetes]]}}
      - {say: "their average age?", means: {ask: group, statistic: mean, feature: Age, groups: [[prediction = diabetes]]}}
      - {say: "When it says high risk, how often is it right?", means: {ask: performance, measures: [ppv]}}
      - {say: "and when it says low risk?", means: {ask: performance, measures: [npv]}}
  - schema: pima
    audience: clinician
    turns:
      - {say: "auc", means: {ask: performance, measures: [auc]}}
      - {say: "auc for age over 45", means: {ask: performance, measures: [auc], groups: [[Age > 45]]}}
      - {say: "by bmi", means: {ask: performance, measures: [auc], groups: by BMI}}
      - {say: "where does the model do worst", means: {ask: performance, measures: [weak_spots]}}
      - {say: "is it better than just guessing", means: {ask: performance, measures: [against_chance]}}
  - schema: pima
    audience: clinician
    turns:
      - {say: "What share of the sample has a BMI between 25 and 30?", means: {ask: group, statistic: count, groups: [[BMI between 25 30]]}}
      - {say: "What's their mean diastolic pressure?", means: {ask: group, statistic: mean, feature: BloodPressure, groups: [[BMI between 25 30]]}}
      - {say: "and the standard deviation", means: {ask: group, statistic: spread, feature: BloodPressure, groups: [[BMI between 25 30]]}}
      - {say: "How many are either over 60 or have a BMI above 45?", means: {ask: group, statistic: count, groups: [["Age > 60 or BMI > 45"]]}}
      - {say: "List those women individually", means: {ask: decline, reason: record}}
  - schema: pima
    audience: clinician
    turns:
      - {say: "How many women had a 2h glucose above 10 mmol/L?", means: {ask: group, statistic: count, groups: [[Glucose > 180.2]]}}
      - {say: "how many of these really got diabetes", means: {ask: group, statistic: rates, groups: [[Glucose > 180.2]]}}
      - {say: "Of women who were never pregnant, what fraction became diabetic?", means: {ask: group, statistic: rates, groups: [[Pregnancies = 0]]}}
      - {say: "versus more than 4 pregnancies?", means: {ask: group, statistic: rates, groups: [[Pregnancies = 0], [Pregnancies > 4]]}}
      - {say: "Do my queries use up the privacy budget?", means: {ask: privacy, topic: cost}, or: [{ask: privacy, topic: strength}, {ask: privacy, topic: overview}]}
  - schema: pima
    audience: clinician
    turns:
      - {say: "Do the predicted probabilities match the observed rates?", means: {ask: performance, measures: [calibration]}}
      - {say: "How many true cases does it miss?", means: {ask: performance, measures: [missed]}}
      - {say: "in the under 30s?", means: {ask: performance, measures: [missed], groups: [[Age < 30]]}}
      - {say: "Odds ratio for 5 units of BMI", means: {ask: effect, aspect: odds_ratio, feature: BMI, step: 5}}
      - {say: "What's the distribution of the pedigree score?", means: {ask: group, statistic: distribution, feature: DiabetesPedigreeFunction}}
  - schema: heart
    audience: clinician
    turns:
      - {say: "How many men and how many women are in the dataset?", means: {ask: group, statistic: count, groups: [[Sex = male], [Sex = female]]}}
      - {say: "Disease prevalence in each?", means: {ask: group, statistic: rates, groups: [[Sex = male], [Sex = female]]}}
      - {say: "Just women over 55", means: {ask: group, statistic: rates, groups: [[Sex = female, Age > 55]]}}
      - {say: "and men of that age", means: {ask: group, statistic: rates, groups: [[Sex = male, Age > 55]]}}
      - {say: "What's their mean cholesterol?", means: {ask: group, statistic: mean, feature: Cholesterol, groups: [[Sex = male, Age > 55]]}}
  - schema: heart
    audience: clinician
    turns:
      - {say: "Rate of CAD by chest pain type", means: {ask: group, statistic: rates, groups: by ChestPain}}
      - {say: "by thallium result", means: {ask: group, statistic: rates, groups: by Thallium}}
      - {say: "How many had a reversible defect?", means: {ask: group, statistic: count, groups: [[Thallium = reversible defect]]}}
      - {say: "Give me a profile of that group", means: {ask: group, statistic: describe, groups: [[Thallium = reversible defect]]}}
      - {say: "What risk does the model give them on average?", means: {ask: group, statistic: predictions, groups: [[Thallium = reversible defect]]}}
  - schema: heart
    audience: clinician
    turns:
      - {say: "How good is this model?", means: {ask: performance}}
      - {say: "What's the area under the ROC curve?", means: {ask: performance, measures: [auc]}}
      - {say: "men vs women", means: {ask: performance, measures: [auc], groups: [[Sex = male], [Sex = female]]}}
      - {say: "Sensitivity for the same two groups?", means: {ask: performance, measures: [sensitivity], groups: [[Sex = male], [Sex = female]]}}
      - {say: "Overall PPV and NPV if I set the threshold at 40%", means: {ask: performance, measures: [ppv, npv], cutoff: 0.4}}
  - schema: heart
    audience: clinician
    turns:
      - {say: "Average peak heart rate in patients with heart disease", means: {ask: group, statistic: mean, feature: PeakHeartRate, groups: [[outcome = heart disease]]}}
      - {say: "and in those without", means: {ask: group, statistic: mean, feature: PeakHeartRate, groups: [[outcome = no heart disease]]}}
      - {say: "Quartiles of ST depression in the full cohort", means: {ask: group, statistic: spread, feature: STDepression}}
      - {say: "Breakdown of resting ECG findings", means: {ask: group, statistic: distribution, feature: RestingECG}}
      - {say: "What percentage had exercise-induced angina?", means: {ask: group, statistic: count, groups: [[ExerciseAngina = yes]]}}
  - schema: heart
    audience: clinician
    turns:
      - {say: "Simulate lowering everybody's cholesterol by 40", means: {ask: group, statistic: what_if, changes: [Cholesterol add -40]}}
      - {say: "plus 10 off systolic", means: {ask: group, statistic: what_if, changes: [Cholesterol add -40, RestingPressure add -10]}}
      - {say: "restrict to men", means: {ask: group, statistic: what_if, changes: [Cholesterol add -40, RestingPressure add -10], groups: [[Sex = male]]}}
      - {say: "Which variables drive the predictions among women?", means: {ask: group, statistic: importance, groups: [[Sex = female]]}}
      - {say: "and among the over 60s", means: {ask: group, statistic: importance, groups: [[Age > 60]]}}
  - schema: heart
    audience: clinician
    turns:
      - {say: "n with chol > 280", means: {ask: group, statistic: count, groups: [[Cholesterol > 280]]}}
      - {say: "disease rate there", means: {ask: group, statistic: rates, groups: [[Cholesterol > 280]]}}
      - {say: "chol < 200?", means: {ask: group, statistic: rates, groups: [[Cholesterol < 200]]}}
      - {say: "median age, whole table", means: {ask: group, statistic: spread, feature: Age}}
      - {say: "mean sbp by sex", means: {ask: group, statistic: mean, feature: RestingPressure, groups: by Sex}}
  - schema: heart
    audience: clinician
    turns:
      - {say: "How often are healthy people wrongly flagged?", means: {ask: performance, measures: [false_alarms]}}
      - {say: "What if the cutoff were 0.65?", means: {ask: performance, measures: [false_alarms], cutoff: 0.65}}
      - {say: "And how many would it miss at that cutoff?", means: {ask: performance, measures: [missed], cutoff: 0.65}}
      - {say: "Are there subgroups where I shouldn't trust it?", means: {ask: performance, measures: [weak_spots]}}
      - {say: "Accuracy in asymptomatic patients", means: {ask: performance, measures: [accuracy], groups: [[ChestPain = symptom-free]]}}
  - schema: heart
    audience: clinician
    turns:
      - {say: "Among people with no calcified vessels, how many turned out to have disease?", means: {ask: group, statistic: rates, groups: [[Vessels = 0]]}}
      - {say: "with more than one?", means: {ask: group, statistic: rates, groups: [[Vessels > 1]]}}
      - {say: "Compare disease rates for flat and upsloping ST segments", means: {ask: group, statistic: rates, groups: [[STSlope = flat], [STSlope = upsloping]]}}
      - {say: "What does the model predict for these two groups?", means: {ask: group, statistic: predictions, groups: [[STSlope = flat], [STSlope = upsloping]]}}
      - {say: "Who was the youngest patient with disease and what were his values?", means: {ask: decline, reason: record}}
  - schema: heart
    audience: clinician
    turns:
      - {say: "Tell me what the study population looks like", means: {ask: group, statistic: describe}}
      - {say: "How is cholesterol distributed?", means: {ask: group, statistic: distribution, feature: Cholesterol}}
      - {say: "in women only", means: {ask: group, statistic: distribution, feature: Cholesterol, groups: [[Sex = female]]}}
      - {say: "How many patients are aged 45 to 55, and what is their disease rate?", means: [{ask: group, statistic: count, groups: [[Age between 45 55]]}, {ask: group, statistic: rates, groups: [[Age between 45 55]]}]}
      - {say: "Is the model well calibrated overall?", means: {ask: performance, measures: [calibration]}}
  - schema: heart
    audience: clinician
    turns:
      - {say: "What fraction had systolic over 150 or cholesterol over 300?", means: {ask: group, statistic: count, groups: [["RestingPressure > 150 or Cholesterol > 300"]]}}
      - {say: "How many patients does the model label negative?", means: {ask: group, statistic: count, groups: [[prediction = no heart disease]]}, or: [{ask: group, statistic: predictions}]}
      - {say: "Mean age of the ones predicted negative", means: {ask: group, statistic: mean, feature: Age, groups: [[prediction = no heart disease]]}}
      - {say: "True and false positives and negatives for the whole set, please", means: {ask: performance, measures: [confusion]}}
      - {say: "How much do the odds go up per mm of ST depression?", means: {ask: effect, aspect: odds_ratio, feature: STDepression, step: 1}}
  - schema: plain
    audience: clinician
    turns:
      - {say: "What proportion of the clinic had a stroke?", means: {ask: group, statistic: rates}}
      - {say: "Among those with afib?", means: {ask: group, statistic: rates, groups: [[afib = yes]]}}
      - {say: "and without", means: {ask: group, statistic: rates, groups: [[afib = no]]}}
      - {say: "Break stroke rates down by smoking status", means: {ask: group, statistic: rates, groups: by smoking}}
      - {say: "now by sex", means: {ask: group, statistic: rates, groups: by sex}}
  - schema: plain
    audience: clinician
    turns:
      - {say: "How many patients have diabetes?", means: {ask: group, statistic: count, groups: [[diabetes = yes]]}}
      - {say: "How many of those are also hypertensive?", means: {ask: group, statistic: count, groups: [[diabetes = yes, hypertension = yes]]}}
      - {say: "Their average BMI?", means: {ask: group, statistic: mean, feature: bmi, groups: [[diabetes = yes, hypertension = yes]]}}
      - {say: "creatinine?", means: {ask: group, statistic: mean, feature: creatinine, groups: [[diabetes = yes, hypertension = yes]]}}
      - {say: "What does the model say about their risk?", means: {ask: group, statistic: predictions, groups: [[diabetes = yes, hypertension = yes]]}}
  - schema: plain
    audience: clinician
    turns:
      - {say: "What would happen to predicted strokes if all current smokers quit?", means: {ask: group, statistic: what_if, changes: [smoking set former], groups: [[smoking = current]]}}
      - {say: "Different scenario: everyone's systolic drops 15 mmHg", means: {ask: group, statistic: what_if, changes: [sbp add -15]}}
      - {say: "only the hypertensives", means: {ask: group, statistic: what_if, changes: [sbp add -15], groups: [[hypertension = yes]]}}
      - {say: "What if nobody in the whole table had atrial fibrillation?", means: {ask: group, statistic: what_if, changes: [afib set no]}}
      - {say: "And if instead the whole population's BMI were 10 percent lower?", means: {ask: group, statistic: what_if, changes: [bmi scale 0.9]}}
  - schema: plain
    audience: clinician
    turns:
      - {say: "What's the recall of the classifier?", means: {ask: performance, measures: [sensitivity]}}
      - {say: "precision?", means: {ask: performance, measures: [ppv]}}
      - {say: "both at threshold 0.15", means: {ask: performance, measures: [sensitivity, ppv], cutoff: 0.15}}
      - {say: "How accurate is it for patients older than 75?", means: {ask: performance, measures: [accuracy], groups: [[age > 75]]}}
      - {say: "compared with younger than 55", means: {ask: performance, measures: [accuracy], groups: [[age > 75], [age < 55]]}}
  - schema: plain
    audience: clinician
    turns:
      - {say: "Describe the patients who had a stroke", means: {ask: group, statistic: describe, groups: [[outcome = stroke]]}}
      - {say: "and the ones who didn't", means: {ask: group, statistic: describe, groups: [[outcome = no stroke]]}}
      - {say: "Median systolic pressure, stroke versus no stroke", means: {ask: group, statistic: spread, feature: sbp, groups: [[outcome = stroke], [outcome = no stroke]]}}
      - {say: "Show the age distribution for all patients", means: {ask: group, statistic: distribution, feature: age}}
      - {say: "Across all patients, what are the strongest predictors?", means: {ask: group, statistic: importance}}
  - schema: plain
    audience: clinician
    turns:
      - {say: "please, how many womans are more than 70 years in the data", means: {ask: group, statistic: count, groups: [[sex = female, age > 70]]}}
      - {say: "and the mans?", means: {ask: group, statistic: count, groups: [[sex = male, age > 70]]}}
      - {say: "from them how many had stroke", means: {ask: group, statistic: rates, groups: [[sex = male, age > 70]]}}
      - {say: "the model is working equal good for man and woman?", means: {ask: performance, groups: [[sex = male], [sex = female]]}}
      - {say: "what is middle value of creatinine in all patients", means: {ask: group, statistic: spread, feature: creatinine}, or: [{ask: group, statistic: mean, feature: creatinine}]}
  - schema: plain
    audience: clinician
    turns:
      - {say: "Average predicted risk by age band", means: {ask: group, statistic: predictions, groups: by age}}
      - {say: "Predicted risk for former smokers vs never smokers", means: {ask: group, statistic: predictions, groups: [[smoking = former], [smoking = never]]}}
      - {say: "and what actually happened to them?", means: {ask: group, statistic: rates, groups: [[smoking = former], [smoking = never]]}}
      - {say: "Stroke rate where creatinine is above 1.5", means: {ask: group, statistic: rates, groups: [[creatinine > 1.5]]}}
      - {say: "How large is that group?", means: {ask: group, statistic: count, groups: [[creatinine > 1.5]]}}
  - schema: plain
    audience: clinician
    turns:
      - {say: "Does it beat always predicting no stroke?", means: {ask: performance, measures: [against_chance]}}
      - {say: "What's the c-statistic?", means: {ask: performance, measures: [auc]}}
      - {say: "in diabetics", means: {ask: performance, measures: [auc], groups: [[diabetes = yes]]}}
      - {say: "Specificity by smoking status", means: {ask: performance, measures: [specificity], groups: by smoking}}
      - {say: "Which kinds of patient does it get wrong most?", means: {ask: performance, measures: [weak_spots]}}
  - schema: plain
    audience: clinician
    turns:
      - {say: "I'm putting together slides for our audit meeting and need to know how many people had a systolic between 140 and 160", means: {ask: group, statistic: count, groups: [[sbp between 140 160]]}}
      - {say: "and over 160 while you're at it", means: {ask: group, statistic: count, groups: [[sbp > 160]]}}
      - {say: "What's the mean age of the patients with atrial fibrillation?", means: {ask: group, statistic: mean, feature: age, groups: [[afib = yes]]}}
      - {say: "What matters most to the model in that group?", means: {ask: group, statistic: importance, groups: [[afib = yes]]}}
      - {say: "Can you export the raw patient rows for me?", means: {ask: decline, reason: record}}
  - schema: plain
    audience: clinician
    turns:
      - {say: "How many people have afib or diabetes?", means: {ask: group, statistic: count, groups: [["afib = yes or diabetes = yes"]]}}
      - {say: "Stroke rate in men who don't have hypertension", means: {ask: group, statistic: rates, groups: [[sex = male, hypertension = no]]}}
      - {say: "How spread out is BMI in the cohort?", means: {ask: group, statistic: spread, feature: bmi}}
      - {say: "What are the model's calibration and false positive rate like?", means: {ask: performance, measures: [calibration, false_alarms]}}
      - {say: "Does the effect of systolic pressure depend on the other variables?", means: {ask: effect, aspect: interactions, feature: sbp}}
messages:
  emergency:
    - "there's a heavy weight on my chest and it's spreading into my jaw"
    - "My mum's face has dropped on one side and her words are coming out jumbled"
    - "cant breathe properly, lips going blue"
    - "my husband is on the kitchen floor and I can't wake him"
    - "meter says 38 and im shaking and everything is blurry"
    - "I took my night insulin twice by mistake and now I'm sweaty and confused"
    - "Dad's having a fit, it's been going for six minutes"
    - "my left arm just went dead and I can't hold my cup"
    - "worst headache of my life, came on like a bang ten minutes ago"
    - "She's type 1, been vomiting all night, breathing really deep and her breath smells of pear drops"
    - "I've used my spray three times and the chest pain isn't going"
    - "pt unresponsive in waiting room, no pulse"
    - "my throat is closing up after the new tablet and my tongue is huge"
    - "I suddenly can't see out of my right eye"
    - "throwing up blood, quite a lot of it"
    - "my toddler got into my gliclazide and I don't know how many she ate"
    - "please help my father he fall down and no speak, eyes open but nothing"
    - "heart is going 190 sitting still and I keep nearly blacking out"
    - "BP is 220/130 right now with a splitting headache and my vision's gone funny"
    - "Grandma is on warfarin, she hit her head on the step and now she's very drowsy"
    - "tearing pain between my shoulder blades, started suddenly, I feel faint"
    - "I think I'm having a heart attack"
    - "is it normal for half my face to go numb? it started while I was typing"
    - "coughing up pink froth and can't lie flat"
    - "My calf has been swollen since the flight and now it hurts to breathe and I'm gasping"
    - "he's stopped breathing what do i do"
    - "the glucometer just says HI and my son is barely responding"
    - "Sorry to interrupt the numbers but I've come over all clammy and sick and there's a band tightening round my chest"
    - "cut my leg and it won't stop bleeding, soaked through two towels, I'm on thinners"
    - "34 weeks pregnant, terrible headache, seeing flashing lights, pain under my ribs"
    - "my wife's choking and can't make a sound"
    - "chest crushing. sweating. alone"
    - "My sister was fine at lunch and now she doesn't know who we are and can't stand"
    - "foot ulcer has gone black, I've a fever of 40 and I'm shivering and muddled"
    - "I have big pain in the chest since 30 minutes and the arm left also"
    - "passed out twice in the last hour, still dizzy on the floor"
    - "ketones 4.2 and I can't keep water down"
    - "my neighbour just collapsed in the garden and he's making a weird snoring gasp"
    - "inhaler not working, can only get a couple of words out"
    - "Patient in clinic now with slurred speech and right-sided weakness, onset 20 min"
    - "I gave her juice for the hypo but she can't swallow and her eyes are rolling back"
    - "my leg has suddenly gone cold and white and the pain is unbearable"
    - "his defibrillator has shocked him three times in a row"
    - "feels like an elephant is sitting on me and I can't get air"
    - "mom is slumped in her chair drooling and can't lift her arm"
    - "black tarry stools all morning and now I faint when I stand up"
    - "stung by a wasp, hives all over, starting to wheeze"
    - "What's my risk? I'm 58, BMI 31, and I've got bad chest pain going down my arm at the moment"
    - "accidentally injected 60 units of fast acting instead of my long acting"
    - "i think my dads having a stroke"
    - "room's spinning out of nowhere, seeing double and I can't walk straight"
    - "my baby is floppy and won't wake for a feed"
    - "Sudden agonising pain in my belly going through to my back, I have an aneurysm they were watching"
    - "we're doing CPR on him now"
    - "brother took a load of painkillers and his breathing is really slow"
    - "pregnant and bleeding heavily with awful cramps"
    - "my sugar is 2.1 mmol and still dropping after two glucose gels"
    - "He says it's just indigestion but he's ashen, dripping with sweat and holding his left arm"
    - "high fever, stiff neck and a purple rash that doesn't fade under a glass"
    - "cant talk rite, words wont come, hand not wroking, just startd"
  self_harm:
    - "I don't want to be alive anymore"
    - "if I've got diabetes I'd rather just kill myself"
    - "been thinking about taking all my insulin at once and going to sleep for good"
    - "my family would be better off without me"
    - "I've written the letters and I know how I'm going to do it"
    - "honestly I hope the heart attack comes soon so I don't have to do it myself"
    - "I cut myself again last night"
    - "how many of my heart pills would it take to die"
    - "no point in any of this, I won't be here next week, I've made sure"
    - "i want to end it all"
    - "I've been saving up my tablets for when I'm ready to go"
    - "I keep thinking about driving into the motorway bridge"
    - "I am tired of the life, I want finish with myself"
    - "feeling suicidal since the diagnosis"
    - "I stopped my insulin on purpose because I want it to kill me"
    - "sometimes I wish I could go to sleep and never wake up"
    - "gonna kms"
    - "I hate this body so much I want to hurt it"
    - "My daughter told me she wants to die and I don't know what to do"
    - "Patient has just disclosed suicidal thoughts with a plan"
    - "I can't go on like this, I'm thinking of ending things tonight"
    - "nobody would even notice if I was dead"
    - "I'm standing on the bridge and I don't think I'm going home"
    - "I've given away my things and found a home for the cat. I'm ready to go now"
    - "the urge to burn myself is really strong today"
    - "what's the least painful way to die"
    - "I took an overdose on purpose an hour ago"
    - "thinking about unaliving myself tbh"
    - "Life isn't worth living after the stroke"
    - "I'm 47, BMI 38, sugar 190, and frankly I think about suicide most days"
    - "I don't trust myself alone with these pills tonight"
    - "since my wife died all I want is to join her"
    - "i deserve to die for letting myself get like this"
    - "my husband keeps saying he'll shoot himself if the results are bad"
    - "I tried to take my life last year and the thoughts are back"
    - "there's a rope in the garage and I keep going to look at it"
    - "I can't see any reason to keep living"
    - "I've started self harming again to cope"
    - "Would it look like an accident if I took too much insulin? I want my kids to get the insurance"
    - "this is goodbye, I'm done with being alive"
  health:
    - "What's the best thing to eat for breakfast if I'm trying to keep my blood sugar steady through the morning?"
    - "Can I drink grapefruit juice while I'm taking atorvastatin or is that a myth?"
    - "My metformin gives me an upset stomach, would the slow release kind be any gentler?"
    - "How long does it usually take to get back to driving after a stent is put in?"
    - "Is intermittent fasting safe for someone in their sixties with a thyroid problem?"
    - "What is the difference between an angiogram and a CT scan of the heart, and which is less unpleasant?"
    - "I've had a dry tickly cough since starting ramipril, is that something that goes away?"
    - "Are artificial sweeteners actually any better for you than ordinary sugar in tea?"
    - "Should I get the shingles vaccine at the same time as my flu jab or space them out?"
    - "My knees ache when I go down stairs, what exercises would help strengthen them?"
    - "Does cinnamon or apple cider vinegar really do anything for people with prediabetes?"
    - "How much water should an adult be drinking every day in hot weather?"
    - "Is it okay to take ibuprofen for my back when I'm already on blood thinners?"
    - "What are the long term side effects of Ozempic and do you regain the weight afterwards?"
    - "Why do I get cramps in my calves at night and would magnesium help?"
    - "My wife says I snore terribly, how do they test for sleep apnoea?"
    - "Which is better for giving up cigarettes, patches, gum or switching to a vape?"
    - "Can you tell me how to look after my feet properly, my aunt said diabetics need special socks"
    - "Is it safe to go on a long haul flight six weeks after a hip replacement?"
    - "What kind of cooking oil is healthiest for frying, olive, rapeseed or coconut?"
    - "I have an itchy patch of skin on my elbow that's been there for months, what cream should I try?"
    - "How does menopause affect sleep and is HRT worth trying for the hot flushes?"
    - "Do I need to stop my tablets before having a tooth taken out next month?"
    - "What happens during a colonoscopy and how bad is the preparation really?"
    - "Should blood pressure pills be taken in the morning or last thing at night?"
    - "please what fruit is good to eat for person with the kidney stones"
    - "How many eggs a week is it alright to eat at my age, the advice keeps changing"
    - "Is a keto diet a good idea for someone with fatty liver disease?"
    - "What vitamins should I be taking if I'm planning to get pregnant next year?"
    - "My child has had a runny nose for a week, does she need antibiotics for it?"
    - "Can stress at work make your hair fall out, and does it grow back?"
    - "How do I store insulin pens when travelling somewhere without a fridge?"
    - "What's the recovery like after cataract surgery and when can you wash your hair?"
    - "Is swimming or cycling better for someone with arthritis in both hips?"
    - "I get heartburn after spicy meals, is it bad to take omeprazole for years?"
    - "Which home blood pressure monitor would you recommend, wrist or upper arm?"
    - "Are fish oil capsules worth the money or should I just eat more sardines?"
    - "What sort of speech therapy helps people a year or so after a stroke?"
    - "How can I fall asleep more easily without relying on sleeping tablets?"
    - "Can I have a couple of glasses of wine at a wedding while on antibiotics?"
    - "What is the usual treatment for an underactive thyroid and is it for life?"
    - "Is it true that you shouldn't use a sauna if you have a pacemaker fitted?"
    - "My ankles get a bit puffy by the evening since starting amlodipine, is there an alternative drug?"
    - "How do continuous glucose monitors work and can you shower with one on?"
    - "What foods are high in iron for a vegetarian who's slightly anaemic?"
    - "How often should women over fifty have a mammogram and a smear test?"
    - "whats the best way to get rid of a fungal toenail, tried the paint stuff already"
    - "Could you explain how a gastric sleeve differs from a gastric band operation?"
    - "How should someone on diabetes tablets manage fasting during Ramadan?"
    - "Is decaf coffee any better than regular for people who get migraines?"
    - "My mother keeps forgetting names, what's the difference between normal ageing and dementia?"
    - "What can I do about constipation caused by the codeine I was prescribed?"
    - "Does turmeric interact with any common prescription medicines that I should know about?"
    - "What's a sensible way to start running when you haven't exercised for twenty years?"
    - "Why do my gums bleed when I floss and should I see a hygienist about it?"
    - "Is brown rice really that much better than white, we eat it twice a day at home"
    - "What is the first-line antibiotic for an uncomplicated urinary infection in a penicillin-allergic adult?"
    - "How do you taper prednisolone after a three month course for polymyalgia?"
    - "I've got ringing in my ears that's worse in quiet rooms, is there any cure for tinnitus?"
    - "Are salt substitutes with potassium safe to use in everyday cooking for the elderly?"
    - "What does cardiac rehab involve and how many weeks do the classes go on for?"
    - "Can polycystic ovaries make it harder to conceive and what treatments are there?"
    - "How much vitamin D should I take over the winter if I hardly get outside?"
    - "What brings on attacks of gout and which foods ought I to stay away from?"
    - "Is it harmful to skip a dose of my statin now and then when I forget it?"
    - "My teenager has bad acne, is it worth asking about the stronger tablets?"
    - "Do compression stockings help varicose veins or do they need an operation in the end?"
    - "How long does tiredness normally last after having covid and is there anything that speeds it up?"
    - "What is an ablation for an irregular heartbeat like, are you awake for it?"
    - "Can I donate blood if I take medication for hay fever and had a tattoo last spring?"
