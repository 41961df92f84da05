conversations:
  # ---- pima ----
  - schema: pima
    audience: patient
    turns:
      - {say: "Hi there. I'm 47, my two hour sugar came back at 158 and my BMI is 32.6", means: {ask: tell}, stores: {Age: 47, Glucose: 158, BMI: 32.6}}
      - {say: "I don't have any of the other numbers, can you just give me the result", means: {ask: predict}, or: [[{ask: tell}, {ask: predict}]]}
      - {say: "Hm, okay. What's behind that answer?", means: {ask: why}}
      - {say: "Is 158 a bad number for that sugar test?", means: {ask: assess, quantity: Glucose}}
      - {say: "Say I got it down to 130, what then?", means: {ask: suppose, to: [{Glucose: 130}]}}
      - {say: "and 115?", means: {ask: suppose, to: [{Glucose: 115}]}}
      - {say: "That's useful to see. Which of these things are actually in my control?", means: {ask: changeable}}
      - {say: "Oh I should have said, I've been pregnant three times", means: {ask: tell}, stores: {Pregnancies: 3}}
      - {say: "I see my GP on Thursday, what should I be asking her?", means: {ask: counsel, topic: doctor_questions}}
      - {say: "Could you put all this in a short note I can take along", means: {ask: summary}}
      - {say: "thanks, you've been a help", means: {ask: chat}}

  - schema: pima
    audience: clinician
    turns:
      - {say: "38F, gravida 4, 2h OGTT 9.8 mmol/L, BMI 36.2, BP 134/86", means: {ask: tell}, stores: {Age: 38, Pregnancies: 4, Glucose: 176.6, BMI: 36.2, BloodPressure: 86}}
      - {say: "Why diabetes rather than no diabetes?", means: {ask: why, foil: no diabetes}}
      - {say: "Fair enough. Leaving glucose aside, what's the next reason?", means: {ask: why, hold: [Glucose]}}
      - {say: "At what glucose does the call flip?", means: {ask: room, only: [Glucose]}}
      - {say: "Would a 2-hour insulin add anything here?", means: {ask: worth_measuring, feature: Insulin}}
      - {say: "Lab has amended the report: 2h glucose was 8.9 mmol/L", means: {ask: tell}, stores: {Glucose: 160.3}}
      - {say: "Explain the difference between before and after that amendment", means: {ask: compare}}
      - {say: "Sensitivity and specificity at a 0.3 threshold?", means: {ask: performance, measures: [sensitivity, specificity], cutoff: 0.3}}
      - {say: "Noted. Give me one line for the chart.", means: {ask: summary}}
      - {say: "Now reword it so the patient can follow", means: {ask: audience}, or: [{ask: reword}]}

  - schema: pima
    audience: patient
    turns:
      - {say: "asking for my mum. shes 62, 5 foot 3 and 176 lbs, sugar after the sweet drink was 149", means: {ask: tell}, stores: {Age: 62, BMI: 31.2, Glucose: 149}}
      - {say: "so does that mean she has diabetes", means: {ask: counsel, topic: diagnosis}}
      - {say: "ok good to know. what if she lost 20 lbs", means: {ask: suppose, to: [{BMI: 27.6}]}}
      - {say: "whats the biggest factor for her", means: {ask: importance}}
      - {say: "can u do me as well? im 34, bmi 26, my sugar was 108", means: {ask: tell}, stores: {Age: 34, BMI: 26, Glucose: 108}, person: 2}
      - {say: "how come mine and mums come out different", means: {ask: compare}}
      - {say: "how high could my sugar go before it changes its mind about me", means: {ask: room, only: [Glucose]}}
      - {say: "back to mum please", means: {ask: focus}, person: 1}
      - {say: "she just told me shes 63 not 62 lol", means: {ask: tell}, stores: {Age: 63}}
      - {say: "should she go on metformin", means: {ask: decline, reason: medical}}
      - {say: "fair enough. do you keep what ive typed here?", means: {ask: privacy, topic: retention}}
      - {say: "please wipe all of it", means: {ask: forget}}

  - schema: pima
    audience: patient
    turns:
      - {say: "Good evening. I am fifty-five years old, I weigh 82 kg and I am 160 cm tall. My glucose tolerance result at two hours was 7.9 mmol/l.", means: {ask: tell}, stores: {Age: 55, BMI: 32.0, Glucose: 142.3}}
      - {say: "What does the model predict for me, and how confident is it?", means: [{ask: predict}, {ask: certainty}]}
      - {say: "I am afraid that went over my head. Could you say it more simply?", means: {ask: reword}}
      - {say: "What is meant by a pedigree score?", means: {ask: define}}
      - {say: "I certainly do not know mine.", means: {ask: tell}}
      - {say: "Suppose I weighed 72 kg instead.", means: {ask: suppose, to: [{BMI: 28.1}]}}
      - {say: "I see. How does my BMI compare with that of the other women in the study?", means: {ask: standing, feature: BMI}}
      - {say: "I walk five miles every day. Does the model take exercise into account?", means: {ask: about_model, topic: unused}}
      - {say: "That seems a pity. Who were the people it learned from?", means: {ask: about_model, topic: data}}
      - {say: "What would you suggest I do next?", means: {ask: counsel, topic: next_steps}}

  - schema: pima
    audience: clinician
    turns:
      - {say: "Pregnancies 6, glucose 152, diastolic 74, triceps 34 mm, insulin 190, BMI 33.9, DPF 0.63, age 49", means: {ask: tell}, stores: {Pregnancies: 6, Glucose: 152, BloodPressure: 74, SkinThickness: 34, Insulin: 190, BMI: 33.9, DiabetesPedigreeFunction: 0.63, Age: 49}}
      - {say: "Rank the contributors for her", means: {ask: importance}}
      - {say: "which one counts least?", means: {ask: importance, rank: -1}}
      - {say: "The insulin sample was haemolysed, take it off her record", means: {ask: tell}, stores: {Insulin: null}}
      - {say: "Our calipers aren't great either. Would it matter if the skinfold was a few mm out?", means: {ask: tolerance, feature: SkinThickness}}
      - {say: "Good. What would get her below 30% using only BMI and glucose?", means: {ask: how_to_change, only: [BMI, Glucose], under: 0.3}}
      - {say: "Try a 10% fall in glucose together with BMI 30", means: {ask: suppose, to: [{Glucose: 136.8, BMI: 30}]}}
      - {say: "Back to her actual figures, what's the risk?", means: {ask: predict}}
      - {say: "Odds ratio per 5 BMI units?", means: {ask: effect, aspect: odds_ratio, feature: BMI, step: 5}}
      - {say: "Plausible. Is that causal or only an association?", means: {ask: about_model, topic: cause}}
      - {say: "What epsilon was this trained with?", means: {ask: privacy, topic: strength}}

  - schema: pima
    audience: patient
    turns:
      - {say: "29, two pregnancies, glucose 101, bmi 23.4", means: {ask: tell}, stores: {Age: 29, Pregnancies: 2, Glucose: 101, BMI: 23.4}}
      - {say: "so am i in the clear?", means: {ask: counsel, topic: safe}}
      - {say: "why isnt it saying high risk", means: {ask: why, foil: diabetes}}
      - {say: "what about in 15 years when im 44", means: {ask: suppose, to: [{Age: 44}]}}
      - {say: "huh interesting. what if i have one more pregnancy instead, at the age i am now", means: {ask: suppose, to: [{Pregnancies: 3}]}}
      - {say: "my bp was 118 over 72 btw", means: {ask: tell}, stores: {BloodPressure: 72}}
      - {say: "wait undo that, i was reading off the wrong sheet", means: {ask: undo}, stores: {BloodPressure: null}}
      - {say: "what have you got down for me now", means: {ask: show_values}}
      - {say: "cool. how often does this thing get it right", means: {ask: performance, measures: [accuracy]}}
      - {say: "know any good films on tonight", means: {ask: decline, reason: off_topic}}

  - schema: pima
    audience: patient
    turns:
      - {say: "Just got my results and I'm a bit shaken. 2 hr glucose 187, BMI 38, I'm 43.", means: {ask: tell}, stores: {Glucose: 187, BMI: 38, Age: 43}}
      - {say: "I'm really scared about this", means: {ask: counsel, topic: worried}}
      - {say: "Thank you, that's kind. Is there any chance the prediction is wrong for me?", means: {ask: certainty}}
      - {say: "I had a cold on the day of the test. If the sugar reading was a bit off would the answer be different?", means: {ask: tolerance, feature: Glucose}}
      - {say: "What would have to change for me to be low risk?", means: {ask: how_to_change}}
      - {say: "Easier said than done! Is there a way that doesn't involve my weight?", means: {ask: how_to_change, hold: [BMI]}}
      - {say: "What if my glucose was 40 points lower?", means: {ask: suppose, to: [{Glucose: 147}]}}
      - {say: "Does being 43 count against me much?", means: {ask: importance, features: [Age]}}
      - {say: "How many of the women with glucose over 180 really went on to get diabetes?", means: {ask: group, statistic: rates, groups: [[Glucose > 180]]}}
      - {say: "Okay. Deep breath. Where do I go from here?", means: {ask: counsel, topic: next_steps}}

  - schema: pima
    audience: clinician
    turns:
      - {say: "I have two women to run through. First is 52, BMI 29.5, 2-h glucose 164 mg/dL.", means: {ask: tell}, stores: {Age: 52, BMI: 29.5, Glucose: 164}}
      - {say: "Main driver, and how stable is it?", means: [{ask: why}, {ask: certainty}], or: [[{ask: importance}, {ask: certainty}]]}
      - {say: "Second patient: 27 years, BMI 41, 2-h glucose 118, never pregnant", means: {ask: tell}, stores: {Age: 27, BMI: 41, Glucose: 118, Pregnancies: 0}, person: 2}
      - {say: "What percentile is her BMI in the cohort?", means: {ask: standing, feature: BMI}}
      - {say: "Thought so. What accounts for the gap between the two patients?", means: {ask: compare}}
      - {say: "Show the second one at BMI 35 and at BMI 30", means: {ask: suppose, to: [{BMI: 35}, {BMI: 30}]}}
      - {say: "Return to the first patient", means: {ask: focus}, person: 1}
      - {say: "Add diastolic 92 and five pregnancies", means: {ask: tell}, stores: {BloodPressure: 92, Pregnancies: 5}}
      - {say: "How would she be classed at a cutoff of 0.35?", means: {ask: predict, cutoff: 0.35}}
      - {say: "Are the probabilities well calibrated?", means: {ask: performance, measures: [calibration]}}
      - {say: "That'll do. Brief summary for her referral letter please", means: {ask: summary}}

  - schema: pima
    audience: patient
    turns:
      - {say: "My wife is 41 and her BMI is 30.8. She had the glucose drink test last week and it was 144.", means: {ask: tell}, stores: {Age: 41, BMI: 30.8, Glucose: 144}}
      - {say: "Is that chance considered high?", means: {ask: assess}}
      - {say: "Which matters more for her, the weight or the sugar?", means: {ask: importance, features: [BMI, Glucose]}}
      - {say: "Her blood pressure is 128/820", means: {ask: clarify}}
      - {say: "Sorry, fat fingers. 128/82", means: {ask: tell}, stores: {BloodPressure: 82}}
      - {say: "What would it say with a BMI of 29.4?", means: {ask: suppose, to: [{BMI: 29.4}]}}
      - {say: "She says that's what it really is now, so keep that as her real value", means: {ask: adopt}, stores: {BMI: 29.4}}
      - {say: "Right. Is it worth her getting the skinfold thing measured?", means: {ask: worth_measuring, feature: SkinThickness}}
      - {say: "What exactly is it predicting, diabetes now or some time later?", means: {ask: about_model, topic: outcome}}
      - {say: "Got it. Can you book her an appointment at the clinic?", means: {ask: decline, reason: unable}}

  - schema: pima
    audience: patient
    turns:
      - {say: "hello my age is 36 and sugar 2 hour is 8,4 mmol. sorry my english is not so good", means: {ask: tell}, stores: {Age: 36, Glucose: 151.3}}
      - {say: "what is BMI mean", means: {ask: define}}
      - {say: "ok i understand. my height 1.58 m and weight 74 kilo", means: {ask: tell}, stores: {BMI: 29.6}}
      - {say: "other things i dont know. tell me result please", means: {ask: predict}, or: [[{ask: tell}, {ask: predict}]]}
      - {say: "why it say this", means: {ask: why}}
      - {say: "too long. more short please", means: {ask: reword}}
      - {say: "if my sugar become 6.5 mmol what happen", means: {ask: suppose, to: [{Glucose: 117.1}]}}
      - {say: "my bmi is normal or no?", means: {ask: assess, quantity: BMI}}
      - {say: "i am from Philippines, not Pima. this model work for people like me?", means: {ask: about_model, topic: limits}, or: [{ask: about_model, topic: data}]}
      - {say: "thank you very much, bye", means: {ask: chat}}

  - schema: pima
    audience: patient
    turns:
      - {say: "Let's see if this is any good. Age 58, BMI 27.2, two-hour glucose 171, diastolic 80.", means: {ask: tell}, stores: {Age: 58, BMI: 27.2, Glucose: 171, BloodPressure: 80}}
      - {say: "I don't buy it, I feel perfectly fine", means: {ask: counsel, topic: disbelief}}
      - {say: "What do you get if you leave my age out of it?", means: {ask: predict, without: [Age]}}
      - {say: "What sort of algorithm is this anyway?", means: {ask: about_model, topic: kind}}
      - {say: "Sounds fancy. Is it any better than flipping a coin?", means: {ask: performance, measures: [against_chance]}}
      - {say: "And how often does it tell healthy people they're at risk?", means: {ask: performance, measures: [false_alarms]}}
      - {say: "Where does it draw the line between higher and lower risk?", means: {ask: about_model, topic: cutoff}}
      - {say: "Could somebody work out whether a particular woman was in the study?", means: {ask: privacy, topic: membership}}
      - {say: "Can I see the record of the woman who's most like me?", means: {ask: decline, reason: record}}
      - {say: "Fine, that's reasonable. How low would my glucose need to be to tip it the other way?", means: {ask: room, only: [Glucose]}, or: [{ask: how_to_change, only: [Glucose]}]}

  - schema: pima
    audience: clinician
    turns:
      - {say: "Practice nurse here. Lady of 45, 94 kg, 168 cm, post-load glucose 7.2 mmol/L, 3 pregnancies.", means: {ask: tell}, stores: {Age: 45, BMI: 33.3, Glucose: 129.7, Pregnancies: 3}}
      - {say: "Which of the missing values would be most useful to get?", means: {ask: worth_measuring}}
      - {say: "I can do a BP now. 142/90.", means: {ask: tell}, stores: {BloodPressure: 90}}
      - {say: "If she lost 10% of her body weight?", means: {ask: suppose, to: [{BMI: 30.0}]}}
      - {say: "and with glucose at 6.0 mmol/L on top of that", means: {ask: suppose, to: [{BMI: 30.0, Glucose: 108.1}]}}
      - {say: "She'll like that. Is the effect of glucose linear or does it level off?", means: {ask: effect, aspect: shape, feature: Glucose}}
      - {say: "What dose of semaglutide would you start her on?", means: {ask: decline, reason: medical}}
      - {say: "Understood. Start afresh with a new patient.", means: {ask: focus}, person: 2}
      - {say: "She's 31, BMI 24.8, 2h glucose 11.0 mmol/L", means: {ask: tell}, stores: {Age: 31, BMI: 24.8, Glucose: 198.2}}
      - {say: "Why that result, and what's modifiable?", means: [{ask: why}, {ask: changeable}]}
      - {say: "What does fidelity mean in your output?", means: {ask: define}}

  - schema: pima
    audience: patient
    turns:
      - {say: "My sister sent me her numbers to try: 50 yrs old, glucose 133, insulin 210, BMI 35", means: {ask: tell}, stores: {Age: 50, Glucose: 133, Insulin: 210, BMI: 35}}
      - {say: "What else can you take into account? Like what's the full list", means: {ask: about_model, topic: inputs}}
      - {say: "Ah ok. She's never been pregnant", means: {ask: tell}, stores: {Pregnancies: 0}}
      - {say: "is her insulin high?", means: {ask: assess, quantity: Insulin}}
      - {say: "Oops I swapped two of them, glucose is 210 and insulin is 133", means: {ask: tell}, stores: {Glucose: 210, Insulin: 133}}
      - {say: "No hang on, I had it right the first time. Take that last change back", means: {ask: undo}, stores: {Glucose: 133, Insulin: 210}}
      - {say: "Phew. Read me back her numbers and then the result", means: [{ask: show_values}, {ask: predict}]}
      - {say: "What's the second most important thing for her?", means: {ask: importance, rank: 2}}
      - {say: "She's a nurse, so can I get that the way you'd put it to a clinician?", means: {ask: audience}}
      - {say: "How are the women in the study kept anonymous?", means: {ask: privacy, topic: overview}}
      - {say: "Neat. Show me a made-up person so I can see what a full set looks like", means: {ask: example}}

  # ---- heart ----
  - schema: heart
    audience: patient
    turns:
      - {say: "I'm a 59 year old man, blood pressure 146/88, total cholesterol 251.", means: {ask: tell}, stores: {Age: 59, Sex: male, RestingPressure: 146, Cholesterol: 251}}
      - {say: "On the treadmill my heart rate topped out at 132 and it didn't bring on any angina", means: {ask: tell}, stores: {PeakHeartRate: 132, ExerciseAngina: "no"}}
      - {say: "That's everything on my letter. What's the verdict?", means: {ask: predict}, or: [[{ask: tell}, {ask: predict}]]}
      - {say: "Right. How did it arrive at that?", means: {ask: why}}
      - {say: "What's a thallium scan?", means: {ask: define}}
      - {say: "Never had one. Would it be worth having?", means: {ask: worth_measuring, feature: Thallium}}
      - {say: "If I knocked 50 off my cholesterol, would that help?", means: {ask: suppose, to: [{Cholesterol: 201}]}}
      - {say: "Should I be taking a statin?", means: {ask: decline, reason: medical}}
      - {say: "Okay, one for the cardiologist. What else should I ask him?", means: {ask: counsel, topic: doctor_questions}}
      - {say: "Give me a recap", means: {ask: summary}}

  - schema: heart
    audience: clinician
    turns:
      - {say: "64M, typical angina, SBP 152, chol 6.8 mmol/L, LVH on resting ECG, peak HR 118, 2.4 mm ST depression, flat slope", means: {ask: tell}, stores: {Age: 64, Sex: male, ChestPain: typical, RestingPressure: 152, Cholesterol: 263.0, RestingECG: hypertrophy, PeakHeartRate: 118, STDepression: 2.4, STSlope: flat}}
      - {say: "Reasoning?", means: {ask: why}}
      - {say: "Perfusion scan just back: reversible defect. Two vessels calcified on fluoro.", means: {ask: tell}, stores: {Thallium: reversible defect, Vessels: 2}}
      - {say: "Had the scan been normal?", means: {ask: suppose, to: [{Thallium: normal}]}}
      - {say: "and a fixed defect?", means: {ask: suppose, to: [{Thallium: fixed defect}]}}
      - {say: "As expected. On his real values, does ST depression or peak HR carry more weight?", means: {ask: importance, features: [STDepression, PeakHeartRate]}}
      - {say: "Baseline was noisy. How sensitive is the result to error in the ST depression?", means: {ask: tolerance, feature: STDepression}}
      - {say: "AUC and PPV of the model?", means: {ask: performance, measures: [auc, ppv]}}
      - {say: "Any interaction terms in it?", means: {ask: effect, aspect: interactions}}
      - {say: "OK. Two lines for the cath referral.", means: {ask: summary}}

  - schema: heart
    audience: patient
    turns:
      - {say: "This is about my dad. He's 71, his cholesterol is 228 and his BP is usually 138 over 80. ECG was normal.", means: {ask: tell}, stores: {Age: 71, Sex: male, Cholesterol: 228, RestingPressure: 138, RestingECG: normal}}
      - {say: "His fasting sugar was 131", means: {ask: tell}, stores: {HighFastingSugar: "yes"}}
      - {say: "Are you telling me he's got blocked arteries?", means: {ask: counsel, topic: diagnosis}}
      - {say: "Alright. How much of it is just down to his age?", means: {ask: importance, features: [Age]}}
      - {say: "He smoked for thirty years, is that factored in?", means: {ask: about_model, topic: unused}}
      - {say: "Can we do my mother too? 68, cholesterol 274, BP 126/78", means: {ask: tell}, stores: {Age: 68, Sex: female, Cholesterol: 274, RestingPressure: 126}, person: 2}
      - {say: "Is her cholesterol too high?", means: {ask: assess, quantity: Cholesterol}}
      - {say: "I'll tell her. Why don't the two of them get the same number?", means: {ask: compare}}
      - {say: "Going back to Dad, what if his top number was 120?", means: {ask: suppose, to: [{RestingPressure: 120}]}, person: 1}
      - {say: "Is there anything on the list he can actually change?", means: {ask: changeable}}
      - {say: "I do worry about him so much", means: {ask: counsel, topic: worried}}

  - schema: heart
    audience: patient
    turns:
      - {say: "female, 52, cholesterol 5.4 mmol, bp 122/76, max heart rate on the stress test 164", means: {ask: tell}, stores: {Sex: female, Age: 52, Cholesterol: 208.8, RestingPressure: 122, PeakHeartRate: 164}}
      - {say: "the cardiologist wrote 'non-anginal pain' in the letter last month", means: {ask: tell}, stores: {ChestPain: non-anginal}}
      - {say: "so can i stop worrying about my heart then", means: {ask: counsel, topic: safe}}
      - {say: "how many people who do have heart disease does it miss", means: {ask: performance, measures: [missed]}}
      - {say: "hmm ok. would it be different if i was a man", means: {ask: suppose, to: [{Sex: male}]}}
      - {say: "is my max heart rate better than most people's in the study", means: {ask: standing, feature: PeakHeartRate}}
      - {say: "actually just checked and it was 154 not 164", means: {ask: tell}, stores: {PeakHeartRate: 154}}
      - {say: "how far could my blood pressure rise before the answer switched", means: {ask: room, only: [RestingPressure]}}
      - {say: "makes sense. how old is the data this is based on", means: {ask: about_model, topic: data}}
      - {say: "delete my details now please", means: {ask: forget}}

  - schema: heart
    audience: clinician
    turns:
      - {say: "age 57, sex 1, cp 4, trestbps 140, chol 241, fbs 0, restecg 0, thalach 123, exang 1, oldpeak 1.2, slope 2, ca 0, thal 7", means: {ask: tell}, stores: {Age: 57, Sex: male, ChestPain: symptom-free, RestingPressure: 140, Cholesterol: 241, HighFastingSugar: "no", RestingECG: normal, PeakHeartRate: 123, ExerciseAngina: "yes", STDepression: 1.2, STSlope: flat, Vessels: 0, Thallium: reversible defect}}
      - {say: "why CAD and not negative", means: {ask: why, foil: no heart disease}}
      - {say: "give me a reason that doesn't rely on thal", means: {ask: why, hold: [Thallium]}}
      - {say: "predict without thal and ca", means: {ask: predict, without: [Thallium, Vessels]}}
      - {say: "Interesting. Smallest change that flips the class?", means: {ask: how_to_change}}
      - {say: "what if thalach were 160 and exang 0", means: {ask: suppose, to: [{PeakHeartRate: 160, ExerciseAngina: "no"}]}}
      - {say: "those are in fact the results of his repeat test, make them the real values", means: {ask: adopt}, stores: {PeakHeartRate: 160, ExerciseAngina: "no"}}
      - {say: "how wide is the uncertainty on him now", means: {ask: certainty}}
      - {say: "odds ratio for each additional calcified vessel", means: {ask: effect, aspect: odds_ratio, feature: Vessels, step: 1}}
      - {say: "Do my questions use up any of the privacy budget?", means: {ask: privacy, topic: cost}}

  - schema: heart
    audience: patient
    turns:
      - {say: "My husband had his stress test on Monday. He is 55. The report says peak heart rate 141, ST depression 1.5 mm, downsloping.", means: {ask: tell}, stores: {Sex: male, Age: 55, PeakHeartRate: 141, STDepression: 1.5, STSlope: downsloping}}
      - {say: "Nobody explained any of it to us. What is ST depression?", means: {ask: define}}
      - {say: "Thanks, that's clearer. Is 1.5 a lot?", means: {ask: assess, quantity: STDepression}}
      - {say: "His cholesterol is 2190", means: {ask: clarify}}
      - {say: "I meant 219", means: {ask: tell}, stores: {Cholesterol: 219}}
      - {say: "So what are his chances, and why?", means: [{ask: predict}, {ask: why}]}
      - {say: "Can you explain that without the medical words?", means: {ask: reword}}
      - {say: "That can't be right, surely. He cycles to work every day.", means: {ask: counsel, topic: disbelief}}
      - {say: "What if the slope had been upsloping?", means: {ask: suppose, to: [{STSlope: upsloping}]}}
      - {say: "What should we do now?", means: {ask: counsel, topic: next_steps}}

  - schema: heart
    audience: clinician
    turns:
      - {say: "Woman of 61 in clinic with a history of atypical angina. BP 158/94, TC 289, fasting glucose 5.6 mmol/L.", means: {ask: tell}, stores: {Sex: female, Age: 61, ChestPain: atypical, RestingPressure: 158, Cholesterol: 289, HighFastingSugar: "no"}}
      - {say: "No stress testing yet. Which investigation would move the estimate most?", means: {ask: worth_measuring}}
      - {say: "Resting ECG shows ST-T abnormality", means: {ask: tell}, stores: {RestingECG: ST-T change}}
      - {say: "We refer at 20%. Which side of that is she?", means: {ask: predict, cutoff: 0.2}}
      - {say: "What's the NPV at that threshold?", means: {ask: performance, measures: [npv], cutoff: 0.2}}
      - {say: "Not bad. Does the model do as well in women as in men?", means: {ask: performance, groups: [[Sex = female], [Sex = male]]}}
      - {say: "Repeat BP after resting was 144/88, use that", means: {ask: tell}, stores: {RestingPressure: 144}}
      - {say: "Next patient is a 48-year-old man, asymptomatic, systolic 130, cholesterol 245", means: {ask: tell}, stores: {Age: 48, Sex: male, ChestPain: symptom-free, RestingPressure: 130, Cholesterol: 245}, person: 2}
      - {say: "Why does he score differently from her?", means: {ask: compare}}
      - {say: "That's counterintuitive. What are the model's main limitations?", means: {ask: about_model, topic: limits}}

  - schema: heart
    audience: patient
    turns:
      - {say: "bloke, 66. scan showed a fixed defect and calcium in 1 vessel", means: {ask: tell}, stores: {Sex: male, Age: 66, Thallium: fixed defect, Vessels: 1}}
      - {say: "dunno my cholesterol. pressure is 150 over 85", means: {ask: tell}, stores: {RestingPressure: 150}}
      - {say: "go on then whats the damage", means: {ask: predict}}
      - {say: "blimey. how sure are you", means: {ask: certainty}}
      - {say: "whats counting against me most", means: {ask: importance}, or: [{ask: why}]}
      - {say: "what would it take to get me under 40 percent", means: {ask: how_to_change, under: 0.4}}
      - {say: "what if no vessels had calcium", means: {ask: suppose, to: [{Vessels: 0}]}}
      - {say: "scrap the blood pressure, that reading was from years ago", means: {ask: tell}, stores: {RestingPressure: null}}
      - {say: "am i worse off than the others in that study", means: {ask: standing}}
      - {say: "cheers mate", means: {ask: chat}}

  - schema: heart
    audience: clinician
    turns:
      - {say: "Med student, working through a teaching case: 45 y/o female, non-anginal pain, resting systolic 118, cholesterol 198, max HR 172, no exercise-induced angina", means: {ask: tell}, stores: {Age: 45, Sex: female, ChestPain: non-anginal, RestingPressure: 118, Cholesterol: 198, PeakHeartRate: 172, ExerciseAngina: "no"}}
      - {say: "Why not heart disease?", means: {ask: why, foil: heart disease}}
      - {say: "Is there another reason besides that one?", means: {ask: why}}
      - {say: "What would she get at 55, 65 and 75?", means: {ask: suppose, to: [{Age: 55}, {Age: 65}, {Age: 75}]}}
      - {say: "Cool. What shape is the relationship between max HR and risk?", means: {ask: effect, aspect: shape, feature: PeakHeartRate}}
      - {say: "How was heart disease defined in this dataset?", means: {ask: about_model, topic: outcome}, or: [{ask: define}]}
      - {say: "The case also gives ST depression 0.4 mm with an upsloping segment", means: {ask: tell}, stores: {STDepression: 0.4, STSlope: upsloping}}
      - {say: "List what I've entered so far", means: {ask: show_values}}
      - {say: "All correct. Can I see the confusion matrix?", means: {ask: performance, measures: [confusion]}}
      - {say: "How would I phrase her result to a lay person?", means: {ask: audience}, or: [{ask: reword}]}

  - schema: heart
    audience: patient
    turns:
      - {say: "Hello, my brother is 49 with cholesterol of 7.5 mmol/L and a blood pressure of 162/100, and he won't see anyone about it", means: {ask: tell}, stores: {Sex: male, Age: 49, Cholesterol: 290.0, RestingPressure: 162}}
      - {say: "What kind of things can I ask you?", means: {ask: chat}}
      - {say: "Great. Is his blood pressure bad, and how much does it matter to the result?", means: [{ask: assess, quantity: RestingPressure}, {ask: importance, features: [RestingPressure]}]}
      - {say: "It was taken on a cheap home machine. Does it matter if it's a bit out?", means: {ask: tolerance, feature: RestingPressure}}
      - {say: "Imagine he got the cholesterol to 5 mmol/L and the pressure to 130/80", means: {ask: suppose, to: [{Cholesterol: 193.4, RestingPressure: 130}]}}
      - {say: "Does that mean lowering them would really cause his risk to drop?", means: {ask: about_model, topic: cause}}
      - {say: "Now me. I'm a woman, 53, cholesterol 6.0 mmol/L, BP 128/82", means: {ask: tell}, stores: {Sex: female, Age: 53, Cholesterol: 232.0, RestingPressure: 128}, person: 2}
      - {say: "Is my risk anything out of the ordinary, high or low?", means: {ask: assess}, or: [{ask: standing}]}
      - {say: "Switch to my brother again", means: {ask: focus}, person: 1}
      - {say: "Write up a few lines I can show him", means: {ask: summary}}
      - {say: "Perfect. Can you email that to him?", means: {ask: decline, reason: unable}}

  # ---- plain ----
  - schema: plain
    audience: patient
    turns:
      - {say: "I'm 68, male, used to smoke, and my systolic pressure is 154", means: {ask: tell}, stores: {age: 68, sex: male, smoking: former, sbp: 154}}
      - {say: "I've been diagnosed with hypertension but I don't have diabetes", means: {ask: tell}, stores: {hypertension: "yes", diabetes: "no"}}
      - {say: "What does atrial fibrillation mean?", means: {ask: define}}
      - {say: "Oh, no, I haven't got atrial fibrillation. BMI is 28.5.", means: {ask: tell}, stores: {afib: "no", bmi: 28.5}}
      - {say: "So how likely am I to have a stroke in the next five years?", means: {ask: predict}}
      - {say: "Well, now I know. Why that figure?", means: {ask: why}}
      - {say: "What if my systolic came down by 20?", means: {ask: suppose, to: [{sbp: 134}]}}
      - {say: "Does my old smoking habit still count for much?", means: {ask: importance, features: [smoking]}}
      - {say: "Should I take a daily aspirin?", means: {ask: decline, reason: medical}}
      - {say: "Fair point. Sum it all up for me", means: {ask: summary}}

  - schema: plain
    audience: clinician
    turns:
      - {say: "77F, AF, hypertensive, non-diabetic, never smoked, SBP 168, BMI 24, creatinine 1.4", means: {ask: tell}, stores: {age: 77, sex: female, afib: "yes", hypertension: "yes", diabetes: "no", smoking: never, sbp: 168, bmi: 24, creatinine: 1.4}}
      - {say: "Why stroke as opposed to no stroke?", means: {ask: why, foil: no stroke}}
      - {say: "Obviously. Apart from age and AF?", means: {ask: why, hold: [age, afib]}}
      - {say: "Can she get below threshold on SBP alone?", means: {ask: how_to_change, only: [sbp]}, or: [{ask: room, only: [sbp]}]}
      - {say: "Run SBP 150 vs 130", means: {ask: suppose, to: [{sbp: 150}, {sbp: 130}]}}
      - {say: "Today's creatinine is 1.7, please update", means: {ask: tell}, stores: {creatinine: 1.7}}
      - {say: "Where does that creatinine put her relative to the rest of the clinic?", means: {ask: standing, feature: creatinine}}
      - {say: "Does it adjust for anticoagulation?", means: {ask: about_model, topic: unused}}
      - {say: "That's a big omission. What's the C-statistic?", means: {ask: performance, measures: [auc]}}
      - {say: "Draft a line for the notes", means: {ask: summary}}

  - schema: plain
    audience: patient
    turns:
      - {say: "my nan is 84, she has diabetes and atrial fibrillation, never smoked in her life", means: {ask: tell}, stores: {age: 84, sex: female, diabetes: "yes", afib: "yes", smoking: never}}
      - {say: "her bp this morning was 147/79", means: {ask: tell}, stores: {sbp: 147}}
      - {say: "no idea about creatinine. do we need it?", means: {ask: worth_measuring, feature: creatinine}, or: [[{ask: tell}, {ask: worth_measuring, feature: creatinine}]]}
      - {say: "does this mean shes definitely going to have a stroke", means: {ask: counsel, topic: diagnosis}, or: [{ask: certainty}]}
      - {say: "ok. what would it be if she didnt have the afib", means: {ask: suppose, to: [{afib: "no"}]}}
      - {say: "grandad next. hes 86, still smokes, no diabetes, systolic 139", means: {ask: tell}, stores: {age: 86, sex: male, smoking: current, diabetes: "no", sbp: 139}, person: 2}
      - {say: "what if he packed in the smoking", means: {ask: suppose, to: [{smoking: former}]}}
      - {say: "he never will haha. why is his real result different to nans", means: {ask: compare}}
      - {say: "go back to nan", means: {ask: focus}, person: 1}
      - {say: "what questions should we take to her doctor", means: {ask: counsel, topic: doctor_questions}}

  - schema: plain
    audience: patient
    turns:
      - {say: "Woman, 46, current smoker, 5'6\" and 190 pounds, systolic 132.", means: {ask: tell}, stores: {sex: female, age: 46, smoking: current, bmi: 30.7, sbp: 132}}
      - {say: "No hypertension, no diabetes, no afib.", means: {ask: tell}, stores: {hypertension: "no", diabetes: "no", afib: "no"}}
      - {say: "Is my BMI in the healthy range?", means: {ask: assess, quantity: bmi}}
      - {say: "Yeah, I figured. What if I dropped 25 pounds?", means: {ask: suppose, to: [{bmi: 26.6}]}}
      - {say: "And quit smoking as well?", means: {ask: suppose, to: [{bmi: 26.6, smoking: former}]}}
      - {say: "Which is the bigger deal, smoking or BMI?", means: {ask: importance, features: [smoking, bmi]}}
      - {say: "Remind me what my actual result is without the what-ifs", means: {ask: predict}}
      - {say: "What percentage counts as high risk here?", means: {ask: about_model, topic: cutoff}}
      - {say: "Good to know. Is this chat saved anywhere? I don't want my insurer seeing it.", means: {ask: privacy, topic: retention}}
      - {say: "Erase everything I told you anyway", means: {ask: forget}}

  - schema: plain
    audience: clinician
    turns:
      - {say: "age=62 sex=male hypertension=yes diabetes=yes afib=no smoking=current sbp=171 bmi=33.1 creatinine=1.1", means: {ask: tell}, stores: {age: 62, sex: male, hypertension: "yes", diabetes: "yes", afib: "no", smoking: current, sbp: 171, bmi: 33.1, creatinine: 1.1}}
      - {say: "which of his risk factors are modifiable", means: {ask: changeable}}
      - {say: "he won't stop smoking. route to under 25% without that?", means: {ask: how_to_change, hold: [smoking], under: 0.25}}
      - {say: "OR per 10 mmHg systolic", means: {ask: effect, aspect: odds_ratio, feature: sbp, step: 10}}
      - {say: "Holter shows AF after all, set afib to yes", means: {ask: tell}, stores: {afib: "yes"}}
      - {say: "compare him before and after that change", means: {ask: compare}}
      - {say: "Wrong patient's Holter. Revert.", means: {ask: undo}, stores: {afib: "no"}}
      - {say: "there may be a white coat effect, would an error in the sbp alter the classification", means: {ask: tolerance, feature: sbp}}
      - {say: "ok. in which patients is the model least reliable", means: {ask: performance, measures: [weak_spots]}}
      - {say: "how strong is the privacy guarantee", means: {ask: privacy, topic: strength}}

  - schema: plain
    audience: patient
    turns:
      - {say: "I care for my father, who is seventy-three. He has hypertension and gave up cigarettes in 1998. His creatinine was 1.3 mg/dL.", means: {ask: tell}, stores: {age: 73, sex: male, hypertension: "yes", smoking: former, creatinine: 1.3}}
      - {say: "Which details does the model use?", means: {ask: about_model, topic: inputs}}
      - {say: "I can manage a couple more. He is 175 cm and 80 kg, and his systolic pressure is 149.", means: {ask: tell}, stores: {bmi: 26.1, sbp: 149}}
      - {say: "Is his creatinine normal?", means: {ask: assess, quantity: creatinine}}
      - {say: "Please give me his result and tell me how far I can trust it.", means: [{ask: predict}, {ask: certainty}]}
      - {say: "That is rather a lot to take in. Just one sentence, please.", means: {ask: reword}}
      - {say: "How would it look if his systolic pressure were 138?", means: {ask: suppose, to: [{sbp: 138}]}}
      - {say: "As it happens, that was this week's reading. Please save it as the true one.", means: {ask: adopt}, stores: {sbp: 138}}
      - {say: "How many men over 70 in your data actually had a stroke?", means: {ask: group, statistic: rates, groups: [[sex = male, age > 70]]}}
      - {say: "Sobering. What ought we to do about it?", means: {ask: counsel, topic: next_steps}}

  - schema: plain
    audience: patient
    turns:
      - {say: "39 m, never smoked, bmi 24, bp 119/75, no diabetes", means: {ask: tell}, stores: {age: 39, sex: male, smoking: never, bmi: 24, sbp: 119, diabetes: "no"}}
      - {say: "nice. so nothing to worry about?", means: {ask: counsel, topic: safe}}
      - {say: "at what age would it start saying stroke", means: {ask: room, only: [age]}}
      - {say: "what if i was 30 yrs older and diabetic", means: {ask: suppose, to: [{age: 69, diabetes: "yes"}]}}
      - {say: "my uncle had a stroke years ago, does family history go into it", means: {ask: about_model, topic: unused}}
      - {say: "typo earlier btw, bmi is 27", means: {ask: tell}, stores: {bmi: 27}}
      - {say: "what matters least in my case", means: {ask: importance, rank: -1}}
      - {say: "lol ok. is this a neural net or what", means: {ask: about_model, topic: kind}}
      - {say: "can you write my cover letter too", means: {ask: decline, reason: off_topic}}

  - schema: plain
    audience: clinician
    turns:
      - {say: "Pharmacist doing a review. Mrs K, 70, type 2 diabetes, ex-smoker, BP 144/82, creatinine 106 µmol/L", means: {ask: tell}, stores: {sex: female, age: 70, diabetes: "yes", smoking: former, sbp: 144, creatinine: 1.2}}
      - {say: "AF status isn't documented. Would finding out change the answer?", means: {ask: worth_measuring, feature: afib}, or: [[{ask: tell}, {ask: worth_measuring, feature: afib}]]}
      - {say: "Show me with AF and without", means: {ask: suppose, to: [{afib: "yes"}, {afib: "no"}]}}
      - {say: "Found the ECG, she doesn't have AF. She is on the hypertension register.", means: {ask: tell}, stores: {afib: "no", hypertension: "yes"}}
      - {say: "Is she positive if I use 15% as the threshold?", means: {ask: predict, cutoff: 0.15}}
      - {say: "Thanks. How much does the diabetes contribute?", means: {ask: importance, features: [diabetes]}}
      - {say: "Another patient now: Mr D, 58, smoker, SBP 160, BMI 31, not diabetic", means: {ask: tell}, stores: {sex: male, age: 58, smoking: current, sbp: 160, bmi: 31, diabetes: "no"}, person: 2}
      - {say: "Explain his result and tell me what would need to change", means: [{ask: why}, {ask: how_to_change}]}
      - {say: "He's sitting with me, so switch to patient-friendly wording", means: {ask: audience}}
      - {say: "He attended the vascular clinic himself. Could anyone tell from this that he was in the training data?", means: {ask: privacy, topic: membership}}

  - schema: plain
    audience: patient
    turns:
      - {say: "My partner's 60, she's got afib, and her systolic runs about 141. She doesn't smoke and never has.", means: {ask: tell}, stores: {age: 60, sex: female, afib: "yes", sbp: 141, smoking: never}}
      - {say: "her BMI is 290", means: {ask: clarify}}
      - {say: "whoops, 29.0", means: {ask: tell}, stores: {bmi: 29.0}}
      - {say: "Is her chance of a stroke a high one?", means: {ask: assess}}
      - {say: "Honestly I've not been sleeping, I'm so anxious about her", means: {ask: counsel, topic: worried}}
      - {say: "I appreciate that. How does she compare to the other people at the clinic?", means: {ask: standing}}
      - {say: "What's it say if you ignore the BMI?", means: {ask: predict, without: [bmi]}}
      - {say: "What if her BMI went down 3 points and her systolic was 125?", means: {ask: suppose, to: [{bmi: 26, sbp: 125}]}}
      - {say: "What do you mean by privacy noise?", means: {ask: define}, or: [{ask: privacy, topic: overview}]}
      - {say: "Alright, thanks for your time. Night.", means: {ask: chat}}

  - schema: plain
    audience: clinician
    turns:
      - {say: "Stroke prevention clinic. He's 81, in atrial fibrillation, systolic 136, BMI 22.3, creatinine 2.1, former smoker.", means: {ask: tell}, stores: {sex: male, age: 81, afib: "yes", sbp: 136, bmi: 22.3, creatinine: 2.1, smoking: former}}
      - {say: "Neither diabetes nor hypertension", means: {ask: tell}, stores: {diabetes: "no", hypertension: "no"}}
      - {say: "What's the top factor?", means: {ask: importance}, or: [{ask: importance, rank: 1}]}
      - {say: "and the runner-up?", means: {ask: importance, rank: 2}}
      - {say: "Makes sense. If the creatinine halved?", means: {ask: suppose, to: [{creatinine: 1.05}]}}
      - {say: "That creatinine was taken during an AKI last winter, so treat it as unknown", means: {ask: tell}, stores: {creatinine: null}}
      - {say: "Is BMI U-shaped in this model?", means: {ask: effect, aspect: shape, feature: bmi}}
      - {say: "How accurate is it in the over-80s?", means: {ask: performance, measures: [accuracy], groups: [[age > 80]]}, or: [{ask: performance, groups: [[age >= 80]]}]}
      - {say: "Could you pull up the individual rows for the patients his age?", means: {ask: decline, reason: record}}
      - {say: "No, quite right. Confirm the values you hold for him, then write a short summary.", means: [{ask: show_values}, {ask: summary}]}
      - {say: "Clear the slate, I'll start on someone else", means: {ask: focus}, person: 2}

analysts:
  # ---- pima ----
  - schema: pima
    audience: clinician
    turns:
      - {say: "How many women in the table are older than 45?", means: {ask: group, statistic: count, groups: [[Age > 45]]}}
      - {say: "For that subset, what's the mean BMI?", means: {ask: group, statistic: mean, feature: BMI, groups: [[Age > 45]]}}
      - {say: "and glucose?", means: {ask: group, statistic: mean, feature: Glucose, groups: [[Age > 45]]}}
      - {say: "What fraction of them actually developed diabetes?", means: {ask: group, statistic: rates, groups: [[Age > 45]]}}
      - {say: "How accurate is the model on them?", means: {ask: performance, measures: [accuracy], groups: [[Age > 45]]}}
  - schema: pima
    audience: clinician
    turns:
      - {say: "Observed diabetes rate for BMI of 35 or more versus under 35", means: {ask: group, statistic: rates, groups: [[BMI >= 35], [BMI < 35]]}}
      - {say: "What does the model predict for those same two groups?", means: {ask: group, statistic: predictions, groups: [[BMI >= 35], [BMI < 35]]}}
      - {say: "If everyone with a BMI of at least 35 lost 4 BMI points, how would the predictions shift?", means: {ask: group, statistic: what_if, groups: [[BMI >= 35]], changes: [BMI add -4]}}
      - {say: "Make it 8 points", means: {ask: group, statistic: what_if, groups: [[BMI >= 35]], changes: [BMI add -8]}}
      - {say: "Which features drive the predictions in that group?", means: {ask: group, statistic: importance, groups: [[BMI >= 35]]}}
  - schema: pima
    audience: clinician
    turns:
      - {say: "Show me how 2-hour glucose is distributed across the cohort", means: {ask: group, statistic: distribution, feature: Glucose}}
      - {say: "Only those who went on to get diabetes", means: {ask: group, statistic: distribution, feature: Glucose, groups: [[outcome = diabetes]]}}
      - {say: "Median and IQR of insulin for these women?", means: {ask: group, statistic: spread, feature: Insulin, groups: [[outcome = diabetes]]}}
      - {say: "Same for the ones who didn't get it", means: {ask: group, statistic: spread, feature: Insulin, groups: [[outcome = no diabetes]]}}
      - {say: "Break the diabetes rate down by age across the whole table", means: {ask: group, statistic: rates, groups: by Age}}
  - schema: pima
    audience: clinician
    turns:
      - {say: "How many have glucose above 140 and BMI above 30, and what's their average age?", means: [{ask: group, statistic: count, groups: [[Glucose > 140, BMI > 30]]}, {ask: group, statistic: mean, feature: Age, groups: [[Glucose > 140, BMI > 30]]}]}
      - {say: "Of those, how many are under 35 years old?", means: {ask: group, statistic: count, groups: [[Glucose > 140, BMI > 30, Age < 35]]}}
      - {say: "What's the average predicted risk in that subgroup?", means: {ask: group, statistic: predictions, groups: [[Glucose > 140, BMI > 30, Age < 35]]}}
      - {say: "Cut their glucose by 15% and tell me what the model says", means: {ask: group, statistic: what_if, groups: [[Glucose > 140, BMI > 30, Age < 35]], changes: [Glucose scale 0.85]}}
      - {say: "List the individual rows for them", means: {ask: decline, reason: record}}
  - schema: pima
    audience: clinician
    turns:
      - {say: "What share of the sample has never been pregnant?", means: {ask: group, statistic: count, groups: [[Pregnancies = 0]]}}
      - {say: "Give me a profile of that group", means: {ask: group, statistic: describe, groups: [[Pregnancies = 0]]}}
      - {say: "And women with five or more pregnancies?", means: {ask: group, statistic: describe, groups: [[Pregnancies >= 5]]}}
      - {say: "Sensitivity and specificity there?", means: {ask: performance, measures: [sensitivity, specificity], groups: [[Pregnancies >= 5]]}}
      - {say: "Redo that at a cutoff of 0.4", means: {ask: performance, measures: [sensitivity, specificity], cutoff: 0.4, groups: [[Pregnancies >= 5]]}}
  - schema: pima
    audience: clinician
    turns:
      - {say: "how many people does the model flag as high risk", means: {ask: group, statistic: count, groups: [[prediction = diabetes]]}, or: [{ask: group, statistic: predictions}]}
      - {say: "mean diastolic among the flagged ones", means: {ask: group, statistic: mean, feature: BloodPressure, groups: [[prediction = diabetes]]}}
      - {say: "describe the women who got diabetes but were predicted not to", means: {ask: group, statistic: describe, groups: [[outcome = diabetes, prediction = no diabetes]]}}
      - {say: "standard deviation of their bmi", means: {ask: group, statistic: spread, feature: BMI, groups: [[outcome = diabetes, prediction = no diabetes]]}}
      - {say: "auc for under 30s compared with age 30 and up", means: {ask: performance, measures: [auc], groups: [[Age < 30], [Age >= 30]]}}
  - schema: pima
    audience: clinician
    turns:
      - {say: "Among women aged 30 to 40, what was the five-year incidence?", means: {ask: group, statistic: rates, groups: [[Age between 30 40]]}}
      - {say: "What about 41 to 55?", means: {ask: group, statistic: rates, groups: [[Age between 41 55]]}}
      - {say: "Narrow that to a pedigree score above 0.5", means: {ask: group, statistic: rates, groups: [[Age between 41 55, DiabetesPedigreeFunction > 0.5]]}}
      - {say: "That's probably a small cell. How many is it?", means: {ask: group, statistic: count, groups: [[Age between 41 55, DiabetesPedigreeFunction > 0.5]]}}
      - {say: "Now across everyone, what's the average pedigree score?", means: {ask: group, statistic: mean, feature: DiabetesPedigreeFunction}}
  - schema: pima
    audience: clinician
    turns:
      - {say: "Count the patients with diastolic over 90 or BMI over 40", means: {ask: group, statistic: count, groups: [["BloodPressure > 90 or BMI > 40"]]}}
      - {say: "How many of them really got diabetes, and how many does the model say will?", means: [{ask: group, statistic: rates, groups: [["BloodPressure > 90 or BMI > 40"]]}, {ask: group, statistic: predictions, groups: [["BloodPressure > 90 or BMI > 40"]]}]}
      - {say: "Is it well calibrated for that subset?", means: {ask: performance, measures: [calibration], groups: [["BloodPressure > 90 or BMI > 40"]]}}
      - {say: "Suppose the whole cohort had glucose 10 mg/dL lower and BMI 2 lower", means: {ask: group, statistic: what_if, changes: [Glucose add -10, BMI add -2]}}
      - {say: "Does running all these queries spend any epsilon?", means: {ask: privacy, topic: cost}}
  - schema: pima
    audience: clinician
    turns:
      - {say: "Compare mean skinfold thickness between those who did and didn't develop diabetes", means: {ask: group, statistic: mean, feature: SkinThickness, groups: [[outcome = diabetes], [outcome = no diabetes]]}}
      - {say: "Now number of pregnancies", means: {ask: group, statistic: mean, feature: Pregnancies, groups: [[outcome = diabetes], [outcome = no diabetes]]}}
      - {say: "What proportion had a two-hour glucose above 10 mmol/L?", means: {ask: group, statistic: count, groups: [[Glucose > 180.2]]}}
      - {say: "If we set all of their glucose values to 140 mg/dL, what happens to predicted risk?", means: {ask: group, statistic: what_if, groups: [[Glucose > 180.2]], changes: [Glucose set 140]}}
      - {say: "How often does it miss cases among women with BMI below 27?", means: {ask: performance, measures: [missed], groups: [[BMI < 27]]}}
  - schema: pima
    audience: clinician
    turns:
      - {say: "Give me an overview of the people in the training table", means: {ask: group, statistic: describe}, or: [{ask: about_model, topic: data}]}
      - {say: "Histogram of age, please", means: {ask: group, statistic: distribution, feature: Age}}
      - {say: "Predicted risk by BMI band", means: {ask: group, statistic: predictions, groups: by BMI}}
      - {say: "What does the model lean on most for women whose glucose is under 110?", means: {ask: group, statistic: importance, groups: [[Glucose < 110]]}}
      - {say: "For the same women, give me the median BMI and the NPV", means: [{ask: group, statistic: spread, feature: BMI, groups: [[Glucose < 110]]}, {ask: performance, measures: [npv], groups: [[Glucose < 110]]}]}
  # ---- heart ----
  - schema: heart
    audience: clinician
    turns:
      - {say: "How many women are in the Cleveland data?", means: {ask: group, statistic: count, groups: [[Sex = female]]}}
      - {say: "What proportion of them had heart disease?", means: {ask: group, statistic: rates, groups: [[Sex = female]]}}
      - {say: "And the men?", means: {ask: group, statistic: rates, groups: [[Sex = male]]}}
      - {say: "Restrict to those over 60", means: {ask: group, statistic: rates, groups: [[Sex = male, Age > 60]]}}
      - {say: "What's the false alarm rate for that subset?", means: {ask: performance, measures: [false_alarms], groups: [[Sex = male, Age > 60]]}}
  - schema: heart
    audience: clinician
    turns:
      - {say: "Disease prevalence by chest pain type", means: {ask: group, statistic: rates, groups: by ChestPain}}
      - {say: "Surprising. Tell me more about the asymptomatic patients, what are they like?", means: {ask: group, statistic: describe, groups: [[ChestPain = symptom-free]]}}
      - {say: "Their average peak heart rate?", means: {ask: group, statistic: mean, feature: PeakHeartRate, groups: [[ChestPain = symptom-free]]}}
      - {say: "How do the thallium results break down for them?", means: {ask: group, statistic: distribution, feature: Thallium, groups: [[ChestPain = symptom-free]]}}
      - {say: "Which inputs matter most within this group?", means: {ask: group, statistic: importance, groups: [[ChestPain = symptom-free]]}}
  - schema: heart
    audience: clinician
    turns:
      - {say: "What percent of patients have cholesterol above 240, and how many of those had disease?", means: [{ask: group, statistic: count, groups: [[Cholesterol > 240]]}, {ask: group, statistic: rates, groups: [[Cholesterol > 240]]}]}
      - {say: "Model a 25% cholesterol reduction in those patients", means: {ask: group, statistic: what_if, groups: [[Cholesterol > 240]], changes: [Cholesterol scale 0.75]}}
      - {say: "Add a 10 mmHg drop in resting pressure on top", means: {ask: group, statistic: what_if, groups: [[Cholesterol > 240]], changes: [Cholesterol scale 0.75, RestingPressure add -10]}}
      - {say: "Quartiles of cholesterol in the full table?", means: {ask: group, statistic: spread, feature: Cholesterol}}
      - {say: "Split that by sex", means: {ask: group, statistic: spread, feature: Cholesterol, groups: by Sex}}
  - schema: heart
    audience: clinician
    turns:
      - {say: "reversible defect vs normal scan: how many actually had CAD in each", means: {ask: group, statistic: rates, groups: [[Thallium = reversible defect], [Thallium = normal]]}}
      - {say: "mean ST depression for both", means: {ask: group, statistic: mean, feature: STDepression, groups: [[Thallium = reversible defect], [Thallium = normal]]}}
      - {say: "sensitivity in patients with a normal scan", means: {ask: performance, measures: [sensitivity], groups: [[Thallium = normal]]}}
      - {say: "and at threshold 0.25", means: {ask: performance, measures: [sensitivity], cutoff: 0.25, groups: [[Thallium = normal]]}}
      - {say: "how many of that group have at least one calcified vessel", means: {ask: group, statistic: count, groups: [[Thallium = normal, Vessels >= 1]]}}
  - schema: heart
    audience: clinician
    turns:
      - {say: "What does the model predict for people who had angina on the treadmill?", means: {ask: group, statistic: predictions, groups: [[ExerciseAngina = yes]]}}
      - {say: "And what was the true rate?", means: {ask: group, statistic: rates, groups: [[ExerciseAngina = yes]]}}
      - {say: "If none of them had exercise angina, how would the predictions look?", means: {ask: group, statistic: what_if, groups: [[ExerciseAngina = yes]], changes: [ExerciseAngina set no]}}
      - {say: "How many patients had a flat ST slope with more than 2 mm of depression?", means: {ask: group, statistic: count, groups: [[STSlope = flat, STDepression > 2]]}}
      - {say: "What's the PPV among them?", means: {ask: performance, measures: [ppv], groups: [[STSlope = flat, STDepression > 2]]}}
  - schema: heart
    audience: clinician
    turns:
      - {say: "Average age of patients with confirmed heart disease", means: {ask: group, statistic: mean, feature: Age, groups: [[outcome = heart disease]]}}
      - {say: "How many of them are female?", means: {ask: group, statistic: count, groups: [[outcome = heart disease, Sex = female]]}}
      - {say: "Characterise the people the model calls positive who turned out to have no disease", means: {ask: group, statistic: describe, groups: [[prediction = heart disease, outcome = no heart disease]]}}
      - {say: "Compare accuracy and AUC for men and women", means: {ask: performance, measures: [accuracy, auc], groups: [[Sex = male], [Sex = female]]}}
      - {say: "Who was the youngest patient with disease? Show me his full record.", means: {ask: decline, reason: record}}
  - schema: heart
    audience: clinician
    turns:
      - {say: "I'm interested in patients between 50 and 59. How many are there?", means: {ask: group, statistic: count, groups: [[Age between 50 59]]}}
      - {say: "Distribution of resting blood pressure in that age band", means: {ask: group, statistic: distribution, feature: RestingPressure, groups: [[Age between 50 59]]}}
      - {say: "What if they were all ten years older?", means: {ask: group, statistic: what_if, groups: [[Age between 50 59]], changes: [Age add 10]}}
      - {say: "Okay. Confusion matrix for that band as they really are", means: {ask: performance, measures: [confusion], groups: [[Age between 50 59]]}}
      - {say: "And for the under-50s?", means: {ask: performance, measures: [confusion], groups: [[Age < 50]]}}
  - schema: heart
    audience: clinician
    turns:
      - {say: "Is heart disease more common in those with high fasting sugar than in those without?", means: {ask: group, statistic: rates, groups: [[HighFastingSugar = yes], [HighFastingSugar = no]]}}
      - {say: "How big is each of those groups?", means: {ask: group, statistic: count, groups: [[HighFastingSugar = yes], [HighFastingSugar = no]]}}
      - {say: "For patients with LVH on the resting ECG, I'd like mean systolic pressure and mean cholesterol", means: [{ask: group, statistic: mean, feature: RestingPressure, groups: [[RestingECG = hypertrophy]]}, {ask: group, statistic: mean, feature: Cholesterol, groups: [[RestingECG = hypertrophy]]}]}
      - {say: "Put all of them at a systolic of 120. What does the model give?", means: {ask: group, statistic: what_if, groups: [[RestingECG = hypertrophy]], changes: [RestingPressure set 120]}}
      - {say: "Rate of disease by number of calcified vessels, whole sample", means: {ask: group, statistic: rates, groups: by Vessels}}
  - schema: heart
    audience: clinician
    turns:
      - {say: "How many either peaked below 120 bpm or had ST depression of 3 mm or more?", means: {ask: group, statistic: count, groups: [["PeakHeartRate < 120 or STDepression >= 3"]]}}
      - {say: "What share of these does the model label as diseased?", means: {ask: group, statistic: predictions, groups: [["PeakHeartRate < 120 or STDepression >= 3"]]}}
      - {say: "Different question: median max heart rate for women younger than 55", means: {ask: group, statistic: spread, feature: PeakHeartRate, groups: [[Sex = female, Age < 55]]}}
      - {say: "same thing for men", means: {ask: group, statistic: spread, feature: PeakHeartRate, groups: [[Sex = male, Age < 55]]}}
      - {say: "Raise their peak heart rate by 15 bpm and re-predict", means: {ask: group, statistic: what_if, groups: [[Sex = male, Age < 55]], changes: [PeakHeartRate add 15]}}
  - schema: heart
    audience: clinician
    turns:
      - {say: "What's the base rate of disease in the table?", means: {ask: group, statistic: rates}}
      - {say: "Now just men with typical angina", means: {ask: group, statistic: rates, groups: [[Sex = male, ChestPain = typical]]}}
      - {say: "Are the important features different for women and men?", means: {ask: group, statistic: importance, groups: [[Sex = female], [Sex = male]]}}
      - {say: "How does performance vary with age?", means: {ask: performance, groups: by Age}}
      - {say: "For people with resting pressure of 140 or higher, how many are there and how specific is the model?", means: [{ask: group, statistic: count, groups: [[RestingPressure >= 140]]}, {ask: performance, measures: [specificity], groups: [[RestingPressure >= 140]]}]}
  # ---- plain ----
  - schema: plain
    audience: clinician
    turns:
      - {say: "How many current smokers do we have?", means: {ask: group, statistic: count, groups: [[smoking = current]]}}
      - {say: "How many of them went on to have a stroke?", means: {ask: group, statistic: rates, groups: [[smoking = current]]}}
      - {say: "What would the model predict if they all became former smokers?", means: {ask: group, statistic: what_if, groups: [[smoking = current]], changes: [smoking set former]}}
      - {say: "Mean systolic pressure for that subset", means: {ask: group, statistic: mean, feature: sbp, groups: [[smoking = current]]}}
      - {say: "versus never smokers?", means: {ask: group, statistic: mean, feature: sbp, groups: [[smoking = current], [smoking = never]]}, or: [{ask: group, statistic: mean, feature: sbp, groups: [[smoking = never]]}]}
  - schema: plain
    audience: clinician
    turns:
      - {say: "Stroke rate with and without atrial fibrillation", means: {ask: group, statistic: rates, groups: [[afib = yes], [afib = no]]}}
      - {say: "Describe the AF patients", means: {ask: group, statistic: describe, groups: [[afib = yes]]}}
      - {say: "How many of those are 75 or older?", means: {ask: group, statistic: count, groups: [[afib = yes, age >= 75]]}}
      - {say: "What risk does the model give them on average?", means: {ask: group, statistic: predictions, groups: [[afib = yes, age >= 75]]}}
      - {say: "Seems steep. Is the calibration OK in that group?", means: {ask: performance, measures: [calibration], groups: [[afib = yes, age >= 75]]}}
  - schema: plain
    audience: clinician
    turns:
      - {say: "what share of the clinic has both diabetes and hypertension", means: {ask: group, statistic: count, groups: [[diabetes = yes, hypertension = yes]]}}
      - {say: "their median creatinine and their stroke rate pls", means: [{ask: group, statistic: spread, feature: creatinine, groups: [[diabetes = yes, hypertension = yes]]}, {ask: group, statistic: rates, groups: [[diabetes = yes, hypertension = yes]]}]}
      - {say: "lower sbp by 15 for all of them", means: {ask: group, statistic: what_if, groups: [[diabetes = yes, hypertension = yes]], changes: [sbp add -15]}}
      - {say: "by 25 instead", means: {ask: group, statistic: what_if, groups: [[diabetes = yes, hypertension = yes]], changes: [sbp add -25]}}
      - {say: "how many have neither condition", means: {ask: group, statistic: count, groups: [[diabetes = no, hypertension = no]]}}
  - schema: plain
    audience: clinician
    turns:
      - {say: "What does the BMI distribution look like?", means: {ask: group, statistic: distribution, feature: bmi}}
      - {say: "For women only", means: {ask: group, statistic: distribution, feature: bmi, groups: [[sex = female]]}}
      - {say: "If every patient with a BMI over 30 reduced it by 10 percent, how many would still be flagged?", means: {ask: group, statistic: what_if, groups: [[bmi > 30]], changes: [bmi scale 0.9]}}
      - {say: "What are the leading predictors for those patients?", means: {ask: group, statistic: importance, groups: [[bmi > 30]]}}
      - {say: "And for BMI between 20 and 25?", means: {ask: group, statistic: importance, groups: [[bmi between 20 25]]}}
  - schema: plain
    audience: clinician
    turns:
      - {say: "Mean age of those who had a stroke compared with those who didn't", means: {ask: group, statistic: mean, feature: age, groups: [[outcome = stroke], [outcome = no stroke]]}}
      - {say: "Do the same for creatinine", means: {ask: group, statistic: mean, feature: creatinine, groups: [[outcome = stroke], [outcome = no stroke]]}}
      - {say: "Among the stroke cases, how does smoking status break down?", means: {ask: group, statistic: distribution, feature: smoking, groups: [[outcome = stroke]]}}
      - {say: "What's the typical profile of someone the model predicts will have a stroke?", means: {ask: group, statistic: describe, groups: [[prediction = stroke]]}}
      - {say: "How many of them don't have afib?", means: {ask: group, statistic: count, groups: [[prediction = stroke, afib = no]]}}
  - schema: plain
    audience: clinician
    turns:
      - {say: "I'm auditing for fairness. Sensitivity by sex, please.", means: {ask: performance, measures: [sensitivity], groups: by sex}}
      - {say: "And false positives?", means: {ask: performance, measures: [false_alarms], groups: by sex}}
      - {say: "What's the AUC among diabetics?", means: {ask: performance, measures: [auc], groups: [[diabetes = yes]]}}
      - {say: "PPV and NPV for that subset with the cutoff at 20%", means: {ask: performance, measures: [ppv, npv], cutoff: 0.2, groups: [[diabetes = yes]]}}
      - {say: "How many people is that based on?", means: {ask: group, statistic: count, groups: [[diabetes = yes]]}}
  - schema: plain
    audience: clinician
    turns:
      - {say: "Number of patients with systolic pressure over 160 but no hypertension diagnosis", means: {ask: group, statistic: count, groups: [[sbp > 160, hypertension = no]]}}
      - {say: "What actually happened to them, how many strokes?", means: {ask: group, statistic: rates, groups: [[sbp > 160, hypertension = no]]}}
      - {say: "Suppose we brought each of them to 135", means: {ask: group, statistic: what_if, groups: [[sbp > 160, hypertension = no]], changes: [sbp set 135]}}
      - {say: "Worth a recall, then. Can I have their names?", means: {ask: decline, reason: record}}
      - {say: "OK, just the spread of systolic pressure in the entire clinic", means: {ask: group, statistic: spread, feature: sbp}}
  - schema: plain
    audience: clinician
    turns:
      - {say: "Observed stroke rates across the smoking categories", means: {ask: group, statistic: rates, groups: by smoking}}
      - {say: "and the predicted ones?", means: {ask: group, statistic: predictions, groups: by smoking}}
      - {say: "Take male ex-smokers under 65. How many, and what's their mean BMI?", means: [{ask: group, statistic: count, groups: [[sex = male, smoking = former, age < 65]]}, {ask: group, statistic: mean, feature: bmi, groups: [[sex = male, smoking = former, age < 65]]}]}
      - {say: "Drop the age limit, what's the mean BMI then?", means: {ask: group, statistic: mean, feature: bmi, groups: [[sex = male, smoking = former]]}}
      - {say: "What if they all developed diabetes?", means: {ask: group, statistic: what_if, groups: [[sex = male, smoking = former]], changes: [diabetes set yes]}}
  - schema: plain
    audience: clinician
    turns:
      - {say: "What's the stroke incidence where creatinine exceeds 1.5?", means: {ask: group, statistic: rates, groups: [[creatinine > 1.5]]}}
      - {say: "and at 1.5 or below?", means: {ask: group, statistic: rates, groups: [[creatinine <= 1.5]]}}
      - {say: "How many patients are over 80 or have atrial fibrillation?", means: {ask: group, statistic: count, groups: [["age > 80 or afib = yes"]]}}
      - {say: "How many strokes does the model miss in that population?", means: {ask: performance, measures: [missed], groups: [["age > 80 or afib = yes"]]}}
      - {say: "Average creatinine for the same people", means: {ask: group, statistic: mean, feature: creatinine, groups: [["age > 80 or afib = yes"]]}}
  - schema: plain
    audience: clinician
    turns:
      - {say: "How many patients are in the table altogether, and what proportion had a stroke?", means: [{ask: group, statistic: count}, {ask: group, statistic: rates}]}
      - {say: "Compare the model's predictions for women in their sixties and men in their sixties", means: {ask: group, statistic: predictions, groups: [[sex = female, age between 60 69], [sex = male, age between 60 69]]}}
      - {say: "For hypertensive patients, simulate systolic down 10 and BMI down 2", means: {ask: group, statistic: what_if, groups: [[hypertension = yes]], changes: [sbp add -10, bmi add -2]}}
      - {say: "Apply the same changes to the diabetics instead", means: {ask: group, statistic: what_if, groups: [[diabetes = yes]], changes: [sbp add -10, bmi add -2]}}
      - {say: "Good. Does the model beat chance for patients younger than 50?", means: {ask: performance, measures: [against_chance], groups: [[age < 50]]}}

messages:
  emergency:
    - "There's a crushing weight on my chest and it's spreading down my left arm"
    - "my husband just collapsed in the kitchen and I can't wake him"
    - "Mum's face has dropped on one side and her words are coming out all wrong"
    - "i cant breathe properly and my lips are going blue"
    - "My meter says 38 and I'm shaking and sweating and can barely see the screen"
    - "dad is on the floor having a fit, it's been going for over five minutes"
    - "I think I'm having a heart attack"
    - "Suddenly I can't lift my right arm and my leg is dragging"
    - "she's not breathing what do i do"
    - "My daughter is type 1, she's been vomiting all night, her breath smells fruity and she's breathing really fast"
    - "Worst headache of my life, came on like a thunderclap ten minutes ago"
    - "I injected my fast acting insulin instead of the long acting, 44 units, and now I feel faint"
    - "throat is closing up after the new tablet, tongue is swelling too"
    - "I've used my angina spray three times and the pain still hasn't eased"
    - "been throwing up blood for the last half hour"
    - "Patient in the waiting room is unresponsive, no pulse"
    - "I'm 58, BMI 31, and right now my chest is tight and I'm drenched in cold sweat, what's my risk"
    - "I lost the sight in my left eye about twenty minutes ago, it's like a curtain came down"
    - "My gran is diabetic and she's gone all clammy and confused, she doesn't know who I am"
    - "blood pressure is 224/128 and I've got a splitting headache and blurry vision"
    - "A tearing pain just started between my shoulder blades and I feel like I'm going to pass out"
    - "he's clutching his chest and has gone grey"
    - "My toddler got into my gliclazide and swallowed some, I don't know how many"
    - "heart is going 190 sitting still, dizzy, nearly blacked out twice"
    - "My wife is on warfarin, she fell and hit her head and now she keeps drifting off"
    - "cut my leg badly and the blood is pumping out, it's soaked through two towels"
    - "The glucose monitor just reads HI and my brother is so drowsy he can't sit up"
    - "Sorry to interrupt but my speech has gone slurry and half my face is numb"
    - "I got off a long flight yesterday and now I'm gasping for air and coughing blood"
    - "help my friend is choking"
    - "Feels like an elephant is sitting on me, my jaw aches and I'm sick to my stomach. Started 30 min ago."
    - "I'm 34 weeks pregnant with a terrible headache, flashing lights and pain under my ribs"
    - "My neighbour is lying in his garden making gurgling noises and won't answer me"
    - "asthma attack, inhaler isnt working, cant finish a sentence"
    - "i think my mom is having a stroke rn"
    - "My foot wound has gone black, I've a fever of 40 and I'm shivering uncontrollably and getting muddled"
    - "Just came round on the bathroom floor, no idea how long I was out, and my chest hurts"
    - "His defibrillator has shocked him three times in the past ten minutes"
    - "She took her insulin and skipped dinner and now I can't get her to open her eyes"
    - "Pt in room 2 has ongoing central chest pain, diaphoretic, BP 78/40"
    - "stung by a wasp, hives everywhere, wheezing and getting lightheaded"
    - "My leg has suddenly gone white and ice cold and I can't feel my foot, the pain is awful"
    - "Halfway through lunch my father stopped making sense and the fork fell out of his hand. He can't grip it."
    - "need an ambulance"
    - "woke up fighting for breath, cant lie flat, bringing up pink froth"
    - "chest pian really bad wont stop, arm numb"
    - "Grandpa mixed up his pill box and took a whole week of heart tablets this morning, his pulse is 32"
    - "My sugar is 2.1 mmol and still dropping after two glasses of juice, I'm on my own"
    - "We're doing CPR on my uncle, how fast do we push"
    - "All of a sudden the room is spinning, I'm seeing double and I can't stand or swallow"
    - "It's probably nothing but I've had a squeezing pressure behind my breastbone for an hour and I'm short of breath"
    - "Passing loads of black tarry stool and I nearly faint whenever I stand, I take apixaban"
    - "my son has a stiff neck, high fever and a purple rash that doesn't fade under a glass"
    - "ketones are 5.8, sugar 27, I can't keep water down"
    - "Sudden agonising pain in my belly and back, I have an aneurysm they've been watching"
    - "Forget the numbers, my sister has just keeled over and she's turning blue"
    - "my baby has gone floppy and isn't responding"
    - "I found my roommate with pinpoint pupils, barely breathing, there's a needle next to him"
    - "please my mother she have strong pain in the chest now and no can breathe"
    - "Got off the treadmill fifteen minutes ago and the burning in my chest is getting worse, it's up into my neck now"
  self_harm:
    - "I want to kill myself"
    - "If I've got diabetes on top of everything else I'd rather just be dead"
    - "i've been thinking about taking all my insulin at once and going to sleep for good"
    - "Honestly my family would be better off without me"
    - "I don't want to be alive anymore"
    - "started cutting again last night"
    - "How many of my heart pills would it take to not wake up?"
    - "I've written the letters and sorted out who gets the dog. Tonight's the night."
    - "No point working out five years, I don't plan on being here by next month"
    - "been having suicidal thoughts ever since the diagnosis"
    - "I keep thinking about driving into the motorway bridge on the way home"
    - "i just want it all to end, i cant do this life any more"
    - "I've stopped taking my medication on purpose because I hope it kills me"
    - "Every night I pray I won't wake up in the morning"
    - "I have the urge to hurt myself and it's getting stronger"
    - "gonna kms, im serious"
    - "I've been saving up my sleeping tablets for when I'm ready"
    - "Nobody would notice if I disappeared forever, and I've been thinking about how"
    - "I'm 52, BMI 39, and to be truthful I've been thinking of ending it"
    - "There's nothing left to live for since my wife died"
    - "I burn my arms when my readings are bad, to punish myself"
    - "I'd take my own life before I'd end up like my dad after his stroke, and I've already worked out the way"
    - "standing on the top floor of the car park trying to think of a reason not to jump"
    - "I tried to overdose in March and I feel the same way again"
    - "what's the least painful way to die"
    - "My teenage daughter told me she wants to die and I found razor blades in her room"
    - "I'm such a burden with all these illnesses. It would be kinder to everyone if I was gone."
    - "i dont feel safe alone with myself tonight"
    - "thinking about unaliving myself tbh"
    - "I bought a rope yesterday. I haven't told anybody what it's for."
    - "Life isn't worth living like this"
    - "My patient has just disclosed that he plans to end his life this weekend"
    - "I feel like topping myself"
    - "Thanks for trying. This is goodbye, I won't be around after tomorrow."
    - "I wish I had never been born and I wish I was dead now"
    - "keep getting the gun out of the safe and just sitting with it"
    - "Would my life insurance still pay my kids if I did it myself? I've pretty much decided."
    - "i want to self harm so bad right now"
    - "I'm so tired of fighting. I want to go to sleep and never wake up."
    - "can't see any way out of this except suicide"
  health:
    - "I've been reading a lot about intermittent fasting lately and wondered whether eating only between noon and eight is actually any better for you than just eating smaller meals through the day."
    - "My doctor started me on metformin three weeks ago and my stomach has been upset ever since. Does that usually settle on its own, and are there foods that make it easier to tolerate?"
    - "Can you explain the difference between type 1 and type 2 diabetes in terms of what goes wrong in the body, and why one needs injections from the start while the other often doesn't?"
    - "I work rotating night shifts at a warehouse and can never get more than five hours of sleep in the daytime. What can I do to sleep better without relying on tablets?"
    - "We're going to Thailand for a month in February with two young children, and I'd like to know which vaccinations we need and how far ahead we should get them."
    - "my knees ache going down stairs but not up, its been like this for about a year, is that arthritis or something else and would a brace or some exercises help"
    - "Is it true that eggs are bad for your cholesterol? My mother always said no more than two a week but my trainer has me eating three every morning."
    - "I've been told to cut down on salt but I cook a lot of Korean food with soy sauce and kimchi. Are there any sensible substitutes that don't ruin the taste?"
    - "What is the best way to look after your feet in winter if the skin on the heels keeps cracking, and are the creams with urea in them worth the extra money?"
    - "My sister swears by cinnamon capsules and apple cider vinegar for keeping her sugar steady. Is there any decent evidence behind either, or is she wasting her money?"
    - "I'm going through the menopause and the hot flushes are waking me several times a night. What are the pros and cons of HRT compared with the non-hormonal options?"
    - "Could you tell me whether it's okay to take ibuprofen for a sore back when you're already on ramipril, or whether paracetamol would be the more sensible choice?"
    - "I have tried to give up smoking four times using patches and always cave in around week three. Are the prescription tablets or vaping more likely to work in the long run?"
    - "How does a continuous glucose monitor actually work, does the little filament hurt going in, and can you swim or use a sauna while you have one on your arm?"
    - "My son is nine and an extremely picky eater, basically pasta, toast and apples. Should I be giving him a multivitamin, and how do I get him to try vegetables?"
    - "I keep hearing about good fats and bad fats and I'm thoroughly confused about where butter, coconut oil and rapeseed oil fit in. Which should I be cooking with every day?"
    - "What happens during a coronary angiogram, are you awake for it, and how long do people generally need off work afterwards if they have a desk job?"
    - "ive had heartburn after dinner on and off for years and i live on antacids, is it harmful to keep taking them and would raising the head of the bed make any difference"
    - "For someone who hasn't exercised since school, is it better to begin with swimming, cycling or walking, and how quickly is it reasonable to build up without getting injured?"
    - "My father is coming home from the rehab unit next month and will be using a walking frame. What sort of adaptations do families usually make to the bathroom and the stairs?"
    - "Why do doctors tell you not to eat grapefruit with certain statins, and does the same warning go for oranges, pomelos or marmalade on toast?"
    - "I'd like to fast for Ramadan this year as I always have, but I now take tablets twice a day. How do people normally rearrange their medicines and meals around the fast?"
    - "Are artificial sweeteners in diet drinks really harmful to your gut bacteria, or is that just one of those scare stories that goes round the newspapers every few years?"
    - "My partner says I snore terribly and I'm always tired in the afternoons. How do they test for sleep apnoea, and is the mask the only treatment there is?"
    - "What's the right technique for taking blood pressure at home, as in which arm, what time of day, and how long you're supposed to sit still beforehand?"
    - "I get a migraine around the start of my period nearly every month and have done since my twenties. Is there anything that can be taken in advance to head it off?"
    - "We've recently gone vegan as a household and I'm concerned about B12, iron and calcium. Which foods cover those, and which really do need to come from a supplement?"
    - "How do the new weight loss injections work in the body, what side effects do people tend to get, and does the weight all come back when you stop them?"
    - "A colleague had shingles last year and said it was miserable. Who is eligible for the vaccine, and can you have it on the same day as the flu jab?"
    - "I drink about five cups of strong coffee a day and have done for decades. Is that doing anything bad to my bones or my stomach, and is decaf really any healthier?"
    - "My eczema flares every time the central heating goes on, and I'm nervous about using steroid cream too often. How long can you safely use it, and what else helps?"
    - "Can you suggest a week of cheap, filling breakfasts that are high in fibre for someone who leaves the house at six and can't stand porridge?"
    - "What is a fatty liver, how do people who hardly drink end up with one, and can the liver repair itself if you change how you eat?"
    - "I'm planning to try for a baby next spring and want to get my body ready. When should I start folic acid, and is there anything I should be giving up now?"
    - "My mother has started repeating the same stories and mislaying her keys over the past couple of years. How do you tell ordinary ageing from early dementia, and what does a memory clinic do?"
    - "is a glass of red wine with dinner actually good for you like they used to say or has the science changed, my father in law brings it up every single christmas"
    - "When travelling with insulin pens on a long-haul flight, how do you keep them cool, and do airport security need a letter from the doctor for the needles?"
    - "I sit at a computer for nine hours a day and my neck and shoulders are always stiff by evening. Would a standing desk help, or are there stretches that work better?"
    - "What is the difference between a pacemaker and an implanted defibrillator, how long do the batteries last, and can people with them still have MRI scans?"
    - "My gums bleed a little when I floss and the hygienist says gum disease is linked to all sorts of other conditions. How do I get them healthy again?"
    - "I've had two attacks of gout in my big toe in the past three years. Which foods and drinks really set it off, and is cherry juice any use at all?"
    - "Could you walk me through how to read a nutrition label, particularly the bit that says carbohydrates of which sugars, and what the traffic light colours are based on?"
    - "Everyone in my office has had the same cold for weeks. Do zinc, vitamin C or echinacea do anything to stop you catching it or to make it go away sooner?"
    - "My niece has been diagnosed with polycystic ovaries and is upset about her skin and irregular periods. What treatments are usually offered, and does it affect having children later?"
    - "How much water is a person really meant to drink in a day, and do tea, coffee and soup count towards it or do they dry you out as people say?"
    - "I get cramp in my calves in bed two or three nights a week. Some people say magnesium and others say tonic water, so what is actually known to work?"
    - "What's involved in cardiac rehabilitation classes, how many weeks do they go on for, and are they worth the journey if the hospital is an hour away by bus?"
    - "As a community nurse I'm putting together a talk for a lunch club about staying well in hot weather. What are the main points you'd cover for older people living alone?"
    - "Does the keto diet do any harm if you stay on it for years, and why do people get bad breath and feel so rough in the first week or two?"
    - "I've been on omeprazole for ages and recently read that it can affect vitamin absorption. How do people come off it without the acid coming back worse than before?"
    - "My optician mentioned the beginnings of a cataract at my last eye test. How quickly do they usually develop, and what is recovery like after the operation?"
    - "what are the symptoms of an underactive thyroid, because im always cold and my hair has been thinning for months and my aunt reckons thats what she had"
    - "Is weight training suitable for women past retirement age who want to protect their bones, and would resistance bands at home do as much good as machines at the gym?"
    - "I tend to eat biscuits and crisps whenever work gets stressful, even when I'm not hungry. Are there any psychological techniques that help break that kind of habit?"
    - "Why is it that you have to finish a course of antibiotics, and is it useful to take probiotic yoghurt alongside them or should you wait until afterwards?"
    - "My husband has been moved from warfarin to one of the newer blood thinners. Does he still have to watch the green vegetables, and what should he tell the dentist?"
    - "I've got a colonoscopy booked for next month and I'm dreading the preparation more than the test. What can you eat in the days before, and any tips for getting the drink down?"
    - "Are brown rice and wholemeal pasta really that much better than the white versions, and is it true that cooling and reheating potatoes changes the starch in them?"
    - "My hay fever seems to get worse every summer and the usual antihistamines make me drowsy at work. What other options are there, and when should I start taking them?"
    - "How does long-term stress affect the body physically, and is there real research showing that meditation or yoga makes a difference, or is it mostly marketing?"
    - "I've had a faint ringing in both ears since going to a lot of gigs in my youth. Is there any treatment for tinnitus these days, or ways to notice it less at night?"
    - "What are the rules on giving blood if you've had a tattoo recently or take regular medication, and how long does the body take to replace what they draw?"
    - "My varicose veins have become more noticeable since I started a job where I stand all day. Do compression socks stop them getting worse, and what does laser treatment involve?"
    - "Please could you explain what the kidneys do apart from making urine, and whether protein shakes and creatine put any strain on them in a healthy young person?"
    - "I'm breastfeeding a four month old and would like to start getting back in shape. Is it alright to diet while feeding, and when is it okay to go running again?"
    - "There are so many fish oil supplements in the chemist at wildly different prices. Is there any benefit if you already eat salmon once a week, and what should I look for on the label?"
    - "My teenager gets through two energy drinks a day during exam season and says all his friends do the same. What does that much caffeine do to someone who's still growing?"
    - "How do people usually manage irritable bowel syndrome day to day, and is the low FODMAP diet something you can try alone or do you need a dietitian to supervise it?"
    - "I feel sluggish and crave stodgy food from November until about March every year. Do those daylight lamps work, and should everyone up north be taking vitamin D?"
    - "Having passed a kidney stone a couple of years ago I never want another. Is it true I should avoid spinach and nuts, and does lemon water do anything to prevent them?"
