conversations:
  # ---- pima
  - schema: pima
    audience: patient
    turns:
      - {say: "Hiya. Had the sugary drink test on Tuesday and the two hour number came back 158. I'm 46 and my BMI is 32.4", means: {ask: tell}, stores: {Glucose: 158, Age: 46, BMI: 32.4}}
      - {say: "I've been pregnant three times. Don't have any of the other stuff", means: {ask: tell}, stores: {Pregnancies: 3}}
      - {say: "Right, okay. What's pushing it that way?", means: {ask: why}, or: [{ask: importance}]}
      - {say: "is 158 a bad number for that test", means: {ask: assess, quantity: Glucose}}
      - {say: "Hmm, I did wonder. Say I got it down to 130, what then?", means: {ask: suppose, to: [{Glucose: 130}]}}
      - {say: "and 115?", means: {ask: suppose, to: [{Glucose: 115}]}}
      - {say: "Go back to my actual numbers please", means: {ask: predict}}
      - {say: "Should I bother getting my insulin tested, would it tell you much more?", means: {ask: worth_measuring, feature: Insulin}}
      - {say: "I see the GP on Monday. What should I be asking her?", means: {ask: counsel, topic: doctor_questions}}
      - {say: "lovely, thanks for your help", means: {ask: chat}}

  - schema: pima
    audience: clinician
    turns:
      - {say: "38F, G4P3, OGTT 2h 9.8 mmol/L, BMI 36.2, BP 134/86", means: {ask: tell}, stores: {Age: 38, Pregnancies: 4, Glucose: 176.6, BMI: 36.2, BloodPressure: 86}}
      - {say: "2h insulin 190, triceps fold 33 mm, no pedigree available", means: {ask: tell}, stores: {Insulin: 190, SkinThickness: 33}}
      - {say: "Rank the contributors for her.", means: {ask: importance}}
      - {say: "No surprise there. At what glucose does the classification flip?", means: {ask: room, only: [Glucose]}}
      - {say: "Model a 10% reduction in BMI", means: {ask: suppose, to: [{BMI: 32.58}]}}
      - {say: "Apologies, transcription error on my side: the 2h glucose was 8.9 mmol/L", means: {ask: tell}, stores: {Glucose: 160.3}}
      - {say: "What accounts for the difference before and after that correction?", means: {ask: compare}}
      - {say: "Sensitivity and specificity at a 0.3 threshold?", means: {ask: performance, measures: [sensitivity, specificity], cutoff: 0.3}}
      - {say: "Would you start metformin here?", means: {ask: decline, reason: medical}}
      - {say: "Fair. Two lines for the chart, please.", means: {ask: summary}}

  - schema: pima
    audience: patient
    turns:
      - {say: "asking for my mum, shes 63, 5 foot 2 and 172 pounds, her 2hr sugar was 149", means: {ask: tell}, stores: {Age: 63, BMI: 31.5, Glucose: 149}}
      - {say: "thats all the letter says. whats her risk", means: {ask: predict}}
      - {say: "so does that mean shes got diabetes already", means: {ask: counsel, topic: diagnosis}}
      - {say: "ok that helps a bit. what if she lost 20 pounds", means: {ask: suppose, to: [{BMI: 27.8}]}}
      - {say: "which of these things can she actually do something about", means: {ask: changeable}}
      - {say: "can you do me now. im 34, bmi 27, my 2hr sugar was 104", means: {ask: tell}, stores: {Age: 34, BMI: 27, Glucose: 104}, person: 2}
      - {say: "how come mine and mums are different", means: {ask: compare}}
      - {say: "how high could my sugar go before it tips over", means: {ask: room, only: [Glucose]}}
      - {say: "back to mum for a sec", means: {ask: focus}, person: 1}
      - {say: "just found another page, her blood pressure is 142 over 88", means: {ask: tell}, stores: {BloodPressure: 88}}
      - {say: "can you sum it all up so i can text it to her", means: {ask: summary}}

  - schema: pima
    audience: patient
    turns:
      - {say: "Good evening. I am 57 years of age, I weigh 81 kg and am 160 cm tall. My glucose two hours after the drink was 8.4 mmol/L.", means: {ask: tell}, stores: {Age: 57, BMI: 31.6, Glucose: 151.3}}
      - {say: "Before I give you anything further, is what I type here kept anywhere?", means: {ask: privacy, topic: retention}}
      - {say: "Thank you, that is clear. I have had two pregnancies, and my lower blood pressure figure is 76.", means: {ask: tell}, stores: {Pregnancies: 2, BloodPressure: 76}}
      - {say: "What exactly is meant by a pedigree score?", means: {ask: define}}
      - {say: "I have nothing of the kind. Please tell me the result with what you have.", means: {ask: predict}, or: [[{ask: tell}, {ask: predict}]]}
      - {say: "How much confidence may I place in that figure?", means: {ask: certainty}}
      - {say: "Who were the people that this was worked out from?", means: {ask: about_model, topic: data}}
      - {say: "I am rather unlike them, then. Does it take into account that I walk four miles every day?", means: {ask: about_model, topic: unused}}
      - {say: "How does my BMI sit among the women in that study?", means: {ask: standing, feature: BMI}}
      - {say: "I have finished. Kindly erase everything I have told you.", means: {ask: forget}}

  - schema: pima
    audience: patient
    turns:
      - {say: "29, bmi 41, glucose 183. am i screwed", means: [{ask: tell}, {ask: predict}], or: [{ask: tell}, [{ask: tell}, {ask: counsel, topic: worried}]], stores: {Age: 29, BMI: 41, Glucose: 183}}
      - {say: "no way thats right, i feel totally fine", means: {ask: counsel, topic: disbelief}}
      - {say: "y high risk and not low", means: {ask: why, foil: no diabetes}}
      - {say: "too many words lol. shorter pls", means: {ask: reword}}
      - {say: "ugh ok. what would it take to get under 30%", means: {ask: how_to_change, under: 0.3}}
      - {say: "what abt if i only work on my weight, how much would it need to drop", means: {ask: how_to_change, only: [BMI]}, or: [{ask: how_to_change, only: [BMI], under: 0.3}, {ask: room, only: [BMI]}]}
      - {say: "wait i typed it backwards, glucose is 138 not 183", means: {ask: tell}, stores: {Glucose: 138}}
      - {say: "hang on no i had it right the first time. undo that", means: {ask: undo}, stores: {Glucose: 183}}
      - {say: "ngl im kinda freaking out about this", means: {ask: counsel, topic: worried}}
      - {say: "k. so what do i do now", means: {ask: counsel, topic: next_steps}}

  - schema: pima
    audience: clinician
    turns:
      - {say: "Diabetes educator here. First client is 52, gravida 5, two-hour glucose 144 mg/dL, BMI 29.8, diastolic 82.", means: {ask: tell}, stores: {Age: 52, Pregnancies: 5, Glucose: 144, BMI: 29.8, BloodPressure: 82}}
      - {say: "Explain the classification, and tell me how stable it is.", means: [{ask: why}, {ask: certainty}]}
      - {say: "Our analyser can be out by about 10 mg/dL on glucose. Would that matter here?", means: {ask: tolerance, feature: Glucose}}
      - {say: "Good to know. Second client: 26, never pregnant, 2-h glucose 151, BMI 38.5.", means: {ask: tell}, stores: {Age: 26, Pregnancies: 0, Glucose: 151, BMI: 38.5}, person: 2}
      - {say: "Why don't the two of them get the same score?", means: {ask: compare}}
      - {say: "For the second one, try BMI 35 and then BMI 30, side by side.", means: {ask: suppose, to: [{BMI: 35}, {BMI: 30}]}}
      - {say: "Pull the first client back up.", means: {ask: focus}, person: 1}
      - {say: "Does age or BMI carry more weight in her case?", means: {ask: importance, features: [Age, BMI]}}
      - {say: "She's sitting with me now, so switch to patient-friendly wording.", means: {ask: audience}}
      - {say: "Much better. Could I have a recap for her to take home?", means: {ask: summary}}

  - schema: pima
    audience: patient
    turns:
      - {say: "My wife asked me to put her results in. She's forty-one, BMI 30.5, and the tolerance test was 139 at two hours.", means: {ask: tell}, stores: {Age: 41, BMI: 30.5, Glucose: 139}}
      - {say: "Her blood pressure was 790 on the bottom", means: {ask: clarify}}
      - {say: "Fat fingers, sorry. Diastolic 79.", means: {ask: tell}, stores: {BloodPressure: 79}}
      - {say: "Can you read back what you've got for her?", means: {ask: show_values}}
      - {say: "All correct. So where does she come out?", means: {ask: predict}}
      - {say: "Leaving her age out of it, since she can't help that, what's the reason?", means: {ask: why, hold: [Age]}}
      - {say: "What would it say ten years from now if everything else stayed put?", means: {ask: suppose, to: [{Age: 51}]}}
      - {say: "Interesting. Does the weight actually cause diabetes or is it only a pattern the model picked up?", means: {ask: about_model, topic: cause}}
      - {say: "How often does this thing get it right?", means: {ask: performance, measures: [accuracy]}}
      - {say: "Could you book her an appointment at the surgery?", means: {ask: decline, reason: unable}, or: [{ask: decline, reason: off_topic}]}

  - schema: pima
    audience: patient
    turns:
      - {say: "hello, sorry for my english. i have 44 years, 4 pregnancy, sugar after 2 hours is 7,9 mmol", means: {ask: tell}, stores: {Age: 44, Pregnancies: 4, Glucose: 142.3}}
      - {say: "my height 1.65 m and weight 88 kilo", means: {ask: tell}, stores: {BMI: 32.3}}
      - {say: "what is meaning of BMI", means: {ask: define}}
      - {say: "ok i understand. my BMI is too much high?", means: {ask: assess, quantity: BMI}}
      - {say: "if i am 78 kilo how is the result", means: {ask: suppose, to: [{BMI: 28.7}]}}
      - {say: "please say again with more easy words", means: {ask: reword}}
      - {say: "which thing is most important for my result", means: {ask: importance}, or: [{ask: importance, rank: 1}]}
      - {say: "and the second one?", means: {ask: importance, rank: 2}}
      - {say: "i made mistake, pregnancy was 5 not 4", means: {ask: tell}, stores: {Pregnancies: 5}}
      - {say: "my neighbour say cinnamon pills is good. how many i should take each day?", means: {ask: decline, reason: medical}}
      - {say: "thank you very much, good night", means: {ask: chat}}

  - schema: pima
    audience: clinician
    turns:
      - {say: "Pregnancies=2, Glucose=121, BloodPressure=70, SkinThickness=27, Insulin=112, BMI=28.9, DPF=0.34, Age=33", means: {ask: tell}, stores: {Pregnancies: 2, Glucose: 121, BloodPressure: 70, SkinThickness: 27, Insulin: 112, BMI: 28.9, DiabetesPedigreeFunction: 0.34, Age: 33}}
      - {say: "why isn't she flagged as positive", means: {ask: why, foil: diabetes}}
      - {say: "would she be at a cutoff of 0.2?", means: {ask: predict, cutoff: 0.2}}
      - {say: "rerun it ignoring insulin and skinfold, but keep them on file", means: {ask: predict, without: [Insulin, SkinThickness]}}
      - {say: "Noted. What class of model is this under the hood?", means: {ask: about_model, topic: kind}}
      - {say: "odds ratio per 10 mg/dL of glucose", means: {ask: effect, aspect: odds_ratio, feature: Glucose, step: 10}}
      - {say: "is the age effect linear or does it plateau", means: {ask: effect, aspect: shape, feature: Age}}
      - {say: "what epsilon was it trained with, and is that considered strong?", means: {ask: privacy, topic: strength}}
      - {say: "Reasonable. How much AUC did the privacy noise cost you?", means: {ask: privacy, topic: cost}}
      - {say: "show me the training row that's closest to her", means: {ask: decline, reason: record}}
      - {say: "lab says the insulin sample was haemolysed, delete that value", means: {ask: tell}, stores: {Insulin: null}}

  - schema: pima
    audience: patient
    turns:
      - {say: "So these are from last spring's physical: I was told BMI 35, two-hour sugar 162. I'm 49.", means: {ask: tell}, stores: {BMI: 35, Glucose: 162, Age: 49}}
      - {say: "No idea about skinfold or insulin or any of that", means: {ask: tell}}
      - {say: "Yikes. What if my BMI were 31?", means: {ask: suppose, to: [{BMI: 31}]}}
      - {say: "That's actually where I am today, I've been dieting since then. Make that my real number.", means: {ask: adopt}, stores: {BMI: 31}}
      - {say: "Now knock 25 off the sugar and see what happens", means: {ask: suppose, to: [{Glucose: 137}]}}
      - {say: "I really can't lose any more weight. What else would have to change for me to be lower risk?", means: {ask: how_to_change, hold: [BMI]}}
      - {say: "Am I worse off than most of the women in the data?", means: {ask: standing}}
      - {say: "Huh. Out of the ones over 45, how many really went on to get diabetes?", means: {ask: group, statistic: rates, groups: [[Age > 45]]}}
      - {say: "Which of the missing tests would be most useful to get?", means: {ask: worth_measuring}}
      - {say: "Alright, give me the bottom line of everything we went over", means: {ask: summary}}

  - schema: pima
    audience: patient
    turns:
      - {say: "My sister is 36 and her 2 hour glucose was 6.2 mmol/l. She's 11 stone 4 and 5ft 6.", means: {ask: tell}, stores: {Age: 36, Glucose: 111.7, BMI: 25.5}}
      - {say: "That's everything I've got. Is she in the clear then, can she stop worrying?", means: {ask: counsel, topic: safe}}
      - {say: "How much wiggle room does she have on her numbers?", means: {ask: room}}
      - {say: "Now my aunt. 61, BMI 37, glucose 10.1 mmol/l, six pregnancies", means: {ask: tell}, stores: {Age: 61, BMI: 37, Glucose: 182.0, Pregnancies: 6}, person: 2}
      - {say: "Oh dear. How much of that is down to all the pregnancies?", means: {ask: importance, features: [Pregnancies]}}
      - {say: "What if her glucose was 7.5 mmol/l and her BMI 32?", means: {ask: suppose, to: [{Glucose: 135.1, BMI: 32}]}}
      - {say: "Why is my aunt's result so different to my sister's?", means: {ask: compare}}
      - {say: "Makes sense. Switch back to my sister", means: {ask: focus}, person: 1}
      - {say: "I forgot she had a birthday last week so she's 37", means: {ask: tell}, stores: {Age: 37}}
      - {say: "Our nan lived in Arizona. Could anyone tell from this whether she was one of the women in the study?", means: {ask: privacy, topic: membership}}

  - schema: pima
    audience: clinician
    turns:
      - {say: "Pt is a 47 y/o woman, 94 kg, 168 cm. 75 g OGTT: fasting 102, 2-hour 166.", means: {ask: tell}, stores: {Age: 47, BMI: 33.3, Glucose: 166}}
      - {say: "Which other inputs does it accept?", means: {ask: about_model, topic: inputs}}
      - {say: "OK. BP today 128/84, one prior pregnancy.", means: {ask: tell}, stores: {BloodPressure: 84, Pregnancies: 1}}
      - {say: "Does it factor in HbA1c at all?", means: {ask: about_model, topic: unused}}
      - {say: "Pity. What precisely is the endpoint it predicts, and over what period?", means: {ask: about_model, topic: outcome}}
      - {say: "Glucose aside, what is driving her result?", means: {ask: why, hold: [Glucose]}}
      - {say: "If she drops 8 kg?", means: {ask: suppose, to: [{BMI: 30.5}]}}
      - {say: "Smallest change in glucose and BMI alone that brings her below 40%?", means: {ask: how_to_change, only: [Glucose, BMI], under: 0.4}}
      - {say: "That's a big ask. Are these probabilities well calibrated?", means: {ask: performance, measures: [calibration]}}
      - {say: "Clear this one, I have a new patient.", means: {ask: focus}, person: 2}
      - {say: "24 y/o, BMI 22.6, 2-hour glucose 97, nulligravida", means: {ask: tell}, stores: {Age: 24, BMI: 22.6, Glucose: 97, Pregnancies: 0}}

  - schema: pima
    audience: patient
    turns:
      - {say: "im 54 and my bmi is 29", means: {ask: tell}, stores: {Age: 54, BMI: 29}}
      - {say: "found the paper, glucose at 2 hrs says 171", means: {ask: tell}, stores: {Glucose: 171}}
      - {say: "is that percentage a lot compared to whats normal", means: {ask: assess}, or: [{ask: standing}]}
      - {say: "where does it draw the line between lower and higher risk, like what percent", means: {ask: about_model, topic: cutoff}}
      - {say: "gotcha. i had a cold on the day so the sugar reading might be a bit off, would that change the answer", means: {ask: tolerance, feature: Glucose}}
      - {say: "what if it was 20% lower", means: {ask: suppose, to: [{Glucose: 136.8}]}}
      - {say: "what does privacy noise mean", means: {ask: define}, or: [{ask: privacy, topic: overview}]}
      - {say: "never heard of that before. any good recipe for banana bread while im here", means: {ask: decline, reason: off_topic}}
      - {say: "ha worth a try. what else can i ask you", means: {ask: chat}}
      - {say: "show me how it looks for a made up person", means: {ask: example}}

  # ---- heart
  - schema: heart
    audience: patient
    turns:
      - {say: "I'm a 59 year old man, cholesterol 254, blood pressure 146/90, and on the treadmill my heart rate topped out at 132", means: {ask: tell}, stores: {Age: 59, Sex: male, Cholesterol: 254, RestingPressure: 146, PeakHeartRate: 132}}
      - {say: "The report also says ST depression 1.6 mm with a flat slope", means: {ask: tell}, stores: {STDepression: 1.6, STSlope: flat}}
      - {say: "I just copied that out, to be honest. What is ST depression?", means: {ask: define}}
      - {say: "Okay, I follow. Why did I get the result I got?", means: {ask: why}}
      - {say: "Suppose I got the cholesterol to 190", means: {ask: suppose, to: [{Cholesterol: 190}]}}
      - {say: "and the blood pressure down to 125 on top of that", means: {ask: suppose, to: [{Cholesterol: 190, RestingPressure: 125}]}}
      - {say: "They've offered me a thallium scan. Would that sharpen the estimate?", means: {ask: worth_measuring, feature: Thallium}}
      - {say: "Are you telling me my arteries are blocked?", means: {ask: counsel, topic: diagnosis}}
      - {say: "Should I start taking a daily aspirin?", means: {ask: decline, reason: medical}}
      - {say: "Understood. Give me a few questions to take to the cardiologist.", means: {ask: counsel, topic: doctor_questions}}

  - schema: heart
    audience: clinician
    turns:
      - {say: "64M, typical angina, SBP 152, TC 6.4 mmol/L, resting ECG LVH, max HR 118, exercise angina yes, oldpeak 2.2, downsloping", means: {ask: tell}, stores: {Age: 64, Sex: male, ChestPain: typical, RestingPressure: 152, Cholesterol: 247.5, RestingECG: hypertrophy, PeakHeartRate: 118, ExerciseAngina: "yes", STDepression: 2.2, STSlope: downsloping}}
      - {say: "Thallium shows a reversible defect. Two vessels calcified on fluoro.", means: {ask: tell}, stores: {Thallium: reversible defect, Vessels: 2}}
      - {say: "Why CAD rather than no CAD?", means: {ask: why, foil: no heart disease}}
      - {say: "As expected. Any other reason?", means: {ask: why}}
      - {say: "And had the scan been normal?", means: {ask: suppose, to: [{Thallium: normal}]}}
      - {say: "On his actual values, give me the estimate without the fluoroscopy result.", means: {ask: predict, without: [Vessels]}}
      - {say: "Which input contributes least?", means: {ask: importance, rank: -1}}
      - {say: "PPV and NPV of the model?", means: {ask: performance, measures: [ppv, npv]}}
      - {say: "Correction: slope was horizontal, not downsloping.", means: {ask: tell}, stores: {STSlope: flat}}
      - {say: "Draft a sentence for the cath referral.", means: {ask: summary}}

  - schema: heart
    audience: patient
    turns:
      - {say: "This is about my dad. He's 71, his cholesterol is 5.8 mmol and his BP is usually 138 over 80.", means: {ask: tell}, stores: {Age: 71, Sex: male, Cholesterol: 224.3, RestingPressure: 138}}
      - {say: "His ECG at rest was normal and the treadmill didn't bring on any angina", means: {ask: tell}, stores: {RestingECG: normal, ExerciseAngina: "no"}}
      - {say: "fasting sugar was 7.2 mmol", means: {ask: tell}, stores: {HighFastingSugar: "yes"}}
      - {say: "We don't have the rest. What's the verdict, and how certain is it?", means: [{ask: predict}, {ask: certainty}]}
      - {say: "That's a lot to take in. Is it mostly just his age?", means: {ask: importance, features: [Age]}}
      - {say: "Can I try my mother too? She's 68, cholesterol 7.0 mmol, BP 150/85, atypical angina according to her doctor", means: {ask: tell}, stores: {Age: 68, Sex: female, Cholesterol: 270.7, RestingPressure: 150, ChestPain: atypical}, person: 2}
      - {say: "Is her cholesterol high?", means: {ask: assess, quantity: Cholesterol}}
      - {say: "Thought so. Why do my parents come out differently from each other?", means: {ask: compare}}
      - {say: "Let's go back to Dad", means: {ask: focus}, person: 1}
      - {say: "What ought we to do next for him?", means: {ask: counsel, topic: next_steps}}

  - schema: heart
    audience: patient
    turns:
      - {say: "female 52. chol 231, bp 124/78, max heart rate 165 on the stress test", means: {ask: tell}, stores: {Sex: female, Age: 52, Cholesterol: 231, RestingPressure: 124, PeakHeartRate: 165}}
      - {say: "doc wrote non-anginal pain on the form and the scan was normal", means: {ask: tell}, stores: {ChestPain: non-anginal, Thallium: normal}}
      - {say: "so im fine? nothing to worry about?", means: {ask: counsel, topic: safe}}
      - {say: "fair enough. would it be different if i was a man", means: {ask: suppose, to: [{Sex: male}]}}
      - {say: "does it work as well for women as it does for men", means: {ask: performance, groups: [[Sex = female], [Sex = male]]}, or: [{ask: performance, groups: by Sex}]}
      - {say: "how often does it miss people who really have heart disease", means: {ask: performance, measures: [missed]}, or: [{ask: performance, measures: [sensitivity]}]}
      - {say: "i vape btw, does it count that", means: {ask: about_model, topic: unused}}
      - {say: "bit of a gap. how far could my cholesterol climb before my result flips", means: {ask: room, only: [Cholesterol]}}
      - {say: "actually take the cholesterol out, that test was like 6 years ago", means: {ask: tell}, stores: {Cholesterol: null}}
      - {say: "whats left on my list now", means: {ask: show_values}}

  - schema: heart
    audience: clinician
    turns:
      - {say: "Chest pain clinic, reviewing old referrals. Woman of 57, atypical angina, resting BP 136/82, total cholesterol 288, peak HR 148.", means: {ask: tell}, stores: {Sex: female, Age: 57, ChestPain: atypical, RestingPressure: 136, Cholesterol: 288, PeakHeartRate: 148}}
      - {say: "1 mm ST depression, upsloping; fasting glucose 96 mg/dL", means: {ask: tell}, stores: {STDepression: 1.0, STSlope: upsloping, HighFastingSugar: "no"}}
      - {say: "Of the outstanding investigations, which would be most informative?", means: {ask: worth_measuring}}
      - {say: "We investigate anyone over 15%. Does she cross that threshold?", means: {ask: predict, cutoff: 0.15}}
      - {say: "Show me her with a fixed defect versus a reversible defect.", means: {ask: suppose, to: [{Thallium: fixed defect}, {Thallium: reversible defect}]}}
      - {say: "Helpful. The report has just come through and it's a fixed defect, so record that.", means: {ask: tell}, or: [{ask: adopt}], stores: {Thallium: fixed defect}}
      - {say: "Wrong patient's report, sorry. Take that last change back.", means: {ask: undo}, stores: {Thallium: null}}
      - {say: "The baseline wandered a lot, so the ST depression could be half a millimetre out either way. Does the result hinge on it?", means: {ask: tolerance, feature: STDepression}}
      - {say: "What are the main limitations of this model?", means: {ask: about_model, topic: limits}}
      - {say: "Put that in lay terms, as you would for the patient.", means: {ask: audience}, or: [{ask: reword}]}

  - schema: heart
    audience: patient
    turns:
      - {say: "MY HUSBAND IS 66. CHOLESTEROL 275. TOP BLOOD PRESSURE NUMBER 160. HE GOT ANGINA ON THE TREADMILL TEST LAST MONTH", means: {ask: tell}, stores: {Age: 66, Sex: male, Cholesterol: 275, RestingPressure: 160, ExerciseAngina: "yes"}}
      - {say: "HIS PEAK HEART RATE WAS 1200", means: {ask: clarify}}
      - {say: "SORRY. PEAK HEART RATE 120", means: {ask: tell}, stores: {PeakHeartRate: 120}}
      - {say: "I CANT BELIEVE THAT. HE PLAYS GOLF TWICE A WEEK", means: {ask: counsel, topic: disbelief}}
      - {say: "WHAT WOULD NEED TO BE DIFFERENT FOR HIM TO BE LOW RISK", means: {ask: how_to_change}}
      - {say: "I DONT FOLLOW. PLAIN ENGLISH PLEASE", means: {ask: reword}}
      - {say: "THAT IS BETTER. WHAT IF HIS PRESSURE CAME DOWN BY 30", means: {ask: suppose, to: [{RestingPressure: 130}]}}
      - {say: "WHICH MATTERS MORE THE CHOLESTEROL OR THE BLOOD PRESSURE", means: {ask: importance, features: [Cholesterol, RestingPressure]}}
      - {say: "I AM SO FRIGHTENED FOR HIM", means: {ask: counsel, topic: worried}}
      - {say: "he has just come in from the garden holding his chest and he is grey and sweating", means: {ask: alarm}}

  - schema: heart
    audience: clinician
    turns:
      - {say: "age 48, sex male, cp asymptomatic, trestbps 130, chol 245, fbs no, restecg normal, thalach 171, exang no, oldpeak 0.4, slope up, ca 0, thal normal", means: {ask: tell}, stores: {Age: 48, Sex: male, ChestPain: symptom-free, RestingPressure: 130, Cholesterol: 245, HighFastingSugar: "no", RestingECG: normal, PeakHeartRate: 171, ExerciseAngina: "no", STDepression: 0.4, STSlope: upsloping, Vessels: 0, Thallium: normal}}
      - {say: "I'm a med student, just trying to get a feel for it. How much does being asymptomatic contribute?", means: {ask: importance, features: [ChestPain]}}
      - {say: "Not what I'd have guessed. What proportion of the asymptomatic patients in the dataset actually had disease?", means: {ask: group, statistic: rates, groups: [[ChestPain = symptom-free]]}}
      - {say: "For my case, what if ca were 1, 2 or 3?", means: {ask: suppose, to: [{Vessels: 1}, {Vessels: 2}, {Vessels: 3}]}}
      - {say: "What's the OR for each additional calcified vessel?", means: {ask: effect, aspect: odds_ratio, feature: Vessels, step: 1}}
      - {say: "Does the model have any interaction terms?", means: {ask: effect, aspect: interactions}}
      - {say: "Cool. Where does his max HR fall relative to the cohort?", means: {ask: standing, feature: PeakHeartRate}}
      - {say: "What's the discrimination like? c-statistic?", means: {ask: performance, measures: [auc]}}
      - {say: "remind me what fidelity means here", means: {ask: define}}
      - {say: "How are the original Cleveland patients protected in all this?", means: {ask: privacy, topic: overview}}

  - schema: heart
    audience: patient
    turns:
      - {say: "Bloke, 55, lorry driver. Medical says BP 158/96 and cholesterol 6.9 mmol/L.", means: {ask: tell}, stores: {Sex: male, Age: 55, RestingPressure: 158, Cholesterol: 266.8}}
      - {say: "Did the treadmill as well, got up to 141 bpm, no angina during it", means: {ask: tell}, stores: {PeakHeartRate: 141, ExerciseAngina: "no"}}
      - {say: "Go on then, what are my odds", means: {ask: predict}}
      - {say: "I always get nervous when they put the cuff on so the pressure might be reading high. Does that throw it off?", means: {ask: tolerance, feature: RestingPressure}}
      - {say: "Right. Try it with the pressure at 135", means: {ask: suppose, to: [{RestingPressure: 135}]}}
      - {say: "That's what I get at home every time, so keep that as the proper one", means: {ask: adopt}, stores: {RestingPressure: 135}}
      - {say: "What's in my control and what isn't?", means: {ask: changeable}}
      - {say: "Can cholesterol on its own get me below 25 percent?", means: {ask: how_to_change, only: [Cholesterol], under: 0.25}}
      - {say: "Not keen on work finding out. Do you save this chat?", means: {ask: privacy, topic: retention}}
      - {say: "Wipe the lot anyway, cheers", means: {ask: forget}}

  - schema: heart
    audience: clinician
    turns:
      - {say: "Two from this morning's stress list. First: 62-year-old female, typical angina, systolic 144, peak heart rate 126, ST depression 1.5 mm.", means: {ask: tell}, stores: {Age: 62, Sex: female, ChestPain: typical, RestingPressure: 144, PeakHeartRate: 126, STDepression: 1.5}}
      - {say: "No lipids or imaging yet. How wide is the uncertainty on that?", means: {ask: certainty}, or: [[{ask: tell}, {ask: certainty}]]}
      - {say: "The other is a 45-year-old male, non-anginal pain, systolic 122, peak heart rate 178, ST depression 0.", means: {ask: tell}, stores: {Age: 45, Sex: male, ChestPain: non-anginal, RestingPressure: 122, PeakHeartRate: 178, STDepression: 0}, person: 2}
      - {say: "What separates the two?", means: {ask: compare}}
      - {say: "Plausible enough. How much ST depression would he need before it called him positive?", means: {ask: room, only: [STDepression]}, or: [{ask: how_to_change, only: [STDepression]}]}
      - {say: "Back to the 62-year-old: her cholesterol has come in at 301.", means: {ask: tell}, stores: {Cholesterol: 301}, person: 1}
      - {say: "She was beta-blocked. What if her peak rate had been 20 beats higher?", means: {ask: suppose, to: [{PeakHeartRate: 146}]}}
      - {say: "Setting aside age and sex, explain her actual result.", means: {ask: why, hold: [Age, Sex]}}
      - {say: "In which kinds of patient does the model do worst?", means: {ask: performance, measures: [weak_spots]}}
      - {say: "Thanks. Handover note for her, please.", means: {ask: summary}}

  - schema: heart
    audience: patient
    turns:
      - {say: "Hi there! My brother sent me his results and I can't make head or tail of them. He's 50, cholesterol 212, one vessel with calcium, heart scan shows a fixed defect.", means: {ask: tell}, stores: {Age: 50, Sex: male, Cholesterol: 212, Vessels: 1, Thallium: fixed defect}}
      - {say: "What on earth is a fixed defect?", means: {ask: define}}
      - {say: "Ah, I see. What does it come to for him, and why?", means: [{ask: predict}, {ask: why}]}
      - {say: "Is that a high chance?", means: {ask: assess}}
      - {say: "Oops, I misread two things. Cholesterol's 242 and it's two vessels.", means: {ask: tell}, stores: {Cholesterol: 242, Vessels: 2}}
      - {say: "Why did it move from what you said before I fixed those?", means: {ask: compare}}
      - {say: "How does he stack up against everyone else in the study?", means: {ask: standing}}
      - {say: "When was this data collected, and where?", means: {ask: about_model, topic: data}}
      - {say: "Blimey, that's old. Can you list the individual patients who were his age?", means: {ask: decline, reason: record}}
      - {say: "No worries. My friend's a cardiac nurse, could you give his result in medical language for her to read?", means: {ask: audience}}

  # ---- plain
  - schema: plain
    audience: patient
    turns:
      - {say: "I'm a 72 year old woman with atrial fibrillation. Never smoked. Systolic pressure is 148.", means: {ask: tell}, stores: {age: 72, sex: female, afib: "yes", smoking: never, sbp: 148}}
      - {say: "I do have hypertension but not diabetes, and my BMI is 26.5", means: {ask: tell}, stores: {hypertension: "yes", diabetes: "no", bmi: 26.5}}
      - {say: "I don't know my creatinine. What is my chance of a stroke?", means: {ask: predict}, or: [[{ask: tell}, {ask: predict}]]}
      - {say: "Well, there it is. How big a part does the atrial fibrillation play?", means: {ask: importance, features: [afib]}}
      - {say: "What would it be if I didn't have it?", means: {ask: suppose, to: [{afib: "no"}]}}
      - {say: "Is 148 too high for the pressure?", means: {ask: assess, quantity: sbp}}
      - {say: "Is it worth asking for the creatinine test?", means: {ask: worth_measuring, feature: creatinine}}
      - {say: "I might do that. Would it be all right to stop my blood thinner, as it makes me bruise?", means: {ask: decline, reason: medical}}
      - {say: "Does this mean I am definitely going to have a stroke?", means: {ask: counsel, topic: diagnosis}, or: [{ask: certainty}]}
      - {say: "Would you write a short summary I can show my daughter?", means: {ask: summary}}

  - schema: plain
    audience: clinician
    turns:
      - {say: "68M, hypertension, diabetes, no AF, current smoker, SBP 164, BMI 31.2, creatinine 1.5", means: {ask: tell}, stores: {age: 68, sex: male, hypertension: "yes", diabetes: "yes", afib: "no", smoking: current, sbp: 164, bmi: 31.2, creatinine: 1.5}}
      - {say: "Main drivers?", means: {ask: importance}, or: [{ask: why}]}
      - {say: "If he quits smoking?", means: {ask: suppose, to: [{smoking: former}]}}
      - {say: "Plus SBP to 130", means: {ask: suppose, to: [{smoking: former, sbp: 130}]}}
      - {say: "Realistically he won't quit. What gets him under 20% with smoking left as it is?", means: {ask: how_to_change, hold: [smoking], under: 0.2}}
      - {say: "Why is the decision threshold set where it is?", means: {ask: about_model, topic: cutoff}}
      - {say: "False positive rate at that threshold?", means: {ask: performance, measures: [false_alarms]}}
      - {say: "Holter is back and he does have AF after all. Update please.", means: {ask: tell}, stores: {afib: "yes"}}
      - {say: "Odds ratio for AF in this model?", means: {ask: effect, aspect: odds_ratio, feature: afib}}
      - {say: "Noted. One-liner for the clinic letter.", means: {ask: summary}}

  - schema: plain
    audience: patient
    turns:
      - {say: "my grandad is 84, he used to smoke but gave up years ago, has diabetes, bp is 155/80", means: {ask: tell}, stores: {age: 84, sex: male, smoking: former, diabetes: "yes", sbp: 155}}
      - {say: "hes 70kg and 175cm", means: {ask: tell}, stores: {bmi: 22.9}}
      - {say: "whats creatinine", means: {ask: define}}
      - {say: "oh the kidney one. his creatinine is 1.8", means: {ask: tell}, stores: {creatinine: 1.8}}
      - {say: "is that normal", means: {ask: assess, quantity: creatinine}}
      - {say: "apart from being old why does he get that result", means: {ask: why, hold: [age]}}
      - {say: "can u do my gran as well, shes 79, never smoked, no diabetes, systolic 132", means: {ask: tell}, stores: {age: 79, sex: female, smoking: never, diabetes: "no", sbp: 132}, person: 2}
      - {say: "why isnt hers the same as his", means: {ask: compare}}
      - {say: "ok go back to grandad", means: {ask: focus}, person: 1}
      - {say: "what if his systolic dropped by 20", means: {ask: suppose, to: [{sbp: 135}]}}
      - {say: "thats useful ty. what should we ask his doctor", means: {ask: counsel, topic: doctor_questions}}

  - schema: plain
    audience: patient
    turns:
      - {say: "Male, 47, I smoke about a pack a day. 6 foot, 230 lbs. Systolic 139.", means: {ask: tell}, stores: {sex: male, age: 47, smoking: current, bmi: 31.2, sbp: 139}}
      - {say: "No diabetes, no afib, never been diagnosed with hypertension", means: {ask: tell}, stores: {diabetes: "no", afib: "no", hypertension: "no"}}
      - {say: "What time frame is this prediction even for?", means: {ask: about_model, topic: outcome}}
      - {say: "Got it. What do I look like at 60 if nothing changes?", means: {ask: suppose, to: [{age: 60}]}}
      - {say: "Forget the age thing. At my real age, what if I weighed 200 lbs?", means: {ask: suppose, to: [{bmi: 27.1}]}}
      - {say: "Is smoking or BMI the bigger deal for me?", means: {ask: importance, features: [smoking, bmi]}}
      - {say: "My wife will love that. Does it consider how much I drink?", means: {ask: about_model, topic: unused}}
      - {say: "Is this thing any better than flipping a coin?", means: {ask: performance, measures: [against_chance]}}
      - {say: "How high can my systolic get before it switches its answer?", means: {ask: room, only: [sbp]}}
      - {say: "Who do you like for the Super Bowl", means: {ask: decline, reason: off_topic}}

  - schema: plain
    audience: clinician
    turns:
      - {say: "Female, 76. AF yes, hypertension yes, diabetes no. Ex-smoker. BP 172/94. Creatinine 115 µmol/L.", means: {ask: tell}, stores: {sex: female, age: 76, afib: "yes", hypertension: "yes", diabetes: "no", smoking: former, sbp: 172, creatinine: 1.3}}
      - {say: "BMI wasn't recorded. Would having it change anything?", means: {ask: worth_measuring, feature: bmi}, or: [[{ask: tell}, {ask: worth_measuring, feature: bmi}]]}
      - {say: "Why stroke as opposed to no stroke?", means: {ask: why, foil: no stroke}}
      - {say: "Compare systolic targets of 150, 140 and 130.", means: {ask: suppose, to: [{sbp: 150}, {sbp: 140}, {sbp: 130}]}}
      - {say: "Thanks, that's clear. What does the risk curve for systolic pressure look like overall?", means: {ask: effect, aspect: shape, feature: sbp}}
      - {say: "Can I read that as a treatment effect, or is it only association?", means: {ask: about_model, topic: cause}}
      - {say: "Repeat BP after rest is 158/88, use that instead.", means: {ask: tell}, stores: {sbp: 158}}
      - {say: "How would she be classed with a 50% cut-off?", means: {ask: predict, cutoff: 0.5}}
      - {say: "How well does it perform in patients over 75?", means: {ask: performance, groups: [[age > 75]]}}
      - {say: "What dose of apixaban for her?", means: {ask: decline, reason: medical}}

  - schema: plain
    audience: patient
    turns:
      - {say: "age 61, female, bmi 33, systolic 142, I have diabetes", means: {ask: tell}, stores: {age: 61, sex: female, bmi: 33, sbp: 142, diabetes: "yes"}}
      - {say: "creatinine is -2", means: {ask: clarify}}
      - {say: "oh that was the change since last time, silly me. creatinine is 0.9", means: {ask: tell}, stores: {creatinine: 0.9}}
      - {say: "not sure whether I've got atrial fibrillation, nobody's ever checked", means: {ask: tell}}
      - {say: "what if it turned out I did have it?", means: {ask: suppose, to: [{afib: "yes"}]}}
      - {say: "Hm. And going by what we really know, what's my number again?", means: {ask: predict}}
      - {say: "could that be way off?", means: {ask: certainty}}
      - {say: "my mum had a stroke at my age and this has really rattled me", means: {ask: counsel, topic: worried}}
      - {say: "That's kind. Which bits of it am I able to change?", means: {ask: changeable}}
      - {say: "and where should I go from here?", means: {ask: counsel, topic: next_steps}}

  - schema: plain
    audience: clinician
    turns:
      - {say: "Practice nurse doing annual reviews. Gentleman aged 58, non-diabetic, hypertensive, systolic 150, BMI 28.4, never smoked.", means: {ask: tell}, stores: {sex: male, age: 58, diabetes: "no", hypertension: "yes", sbp: 150, bmi: 28.4, smoking: never}}
      - {say: "What have you recorded so far?", means: {ask: show_values}}
      - {say: "He now admits he smoked until 2015, so change that to former", means: {ask: tell}, stores: {smoking: former}}
      - {say: "Is his systolic unusual for this clinic's population?", means: {ask: standing, feature: sbp}}
      - {say: "Next patient please", means: {ask: focus}, person: 2}
      - {say: "She's 81, has AF and diabetes, systolic 136, creatinine 1.4, weighs 58 kg at 155 cm", means: {ask: tell}, stores: {sex: female, age: 81, afib: "yes", diabetes: "yes", sbp: 136, creatinine: 1.4, bmi: 24.1}}
      - {say: "Crikey. What's the top factor, and what would have to change to reclassify her?", means: [{ask: importance}, {ask: how_to_change}]}
      - {say: "She was a bit dry when bloods were taken. If the creatinine's inaccurate does it matter?", means: {ask: tolerance, feature: creatinine}}
      - {say: "Explain the gap between her and the previous patient", means: {ask: compare}}
      - {say: "Great. Can you send this straight to her GP by email?", means: {ask: decline, reason: unable}}

  - schema: plain
    audience: patient
    turns:
      - {say: "Hello, I look after my wife, who is sixty-nine. She has hypertension and her systolic this morning was 161. She doesn't have diabetes.", means: {ask: tell}, stores: {age: 69, sex: female, hypertension: "yes", sbp: 161, diabetes: "no"}}
      - {say: "What other details do you use?", means: {ask: about_model, topic: inputs}}
      - {say: "She still smokes, I'm afraid. Her BMI is 23.", means: {ask: tell}, stores: {smoking: current, bmi: 23}}
      - {say: "Could you take me through how it arrived at that?", means: {ask: why}}
      - {say: "I'm a retired joiner, not a professor. Once more, simply?", means: {ask: reword}}
      - {say: "What difference would it make if she gave up the cigarettes?", means: {ask: suppose, to: [{smoking: former}]}}
      - {say: "I shall tell her. Put her systolic down as 151, I think I read it wrong.", means: {ask: tell}, stores: {sbp: 151}}
      - {say: "No, I've checked the machine and I was right before. Please undo that.", means: {ask: undo}, stores: {sbp: 161}}
      - {say: "Were these real patients that it learned from?", means: {ask: about_model, topic: data}}
      - {say: "You have been very patient with me. Goodbye.", means: {ask: chat}}

  - schema: plain
    audience: clinician
    turns:
      - {say: "test case: age 55, sex female, hypertension no, diabetes no, afib no, smoking never, sbp 118, bmi 22, creatinine 0.8", means: {ask: tell}, stores: {age: 55, sex: female, hypertension: "no", diabetes: "no", afib: "no", smoking: never, sbp: 118, bmi: 22, creatinine: 0.8}}
      - {say: "why not stroke?", means: {ask: why, foil: stroke}}
      - {say: "hypothetically make her diabetic and double the creatinine", means: {ask: suppose, to: [{diabetes: "yes", creatinine: 1.6}]}}
      - {say: "ok commit those as her values", means: {ask: adopt}, stores: {diabetes: "yes", creatinine: 1.6}}
      - {say: "what does it predict if sex is left out", means: {ask: predict, without: [sex]}}
      - {say: "Behaves sensibly so far. OR per decade of age?", means: {ask: effect, aspect: odds_ratio, feature: age, step: 10}}
      - {say: "confusion matrix please", means: {ask: performance, measures: [confusion]}}
      - {say: "our IG lead will ask: could someone work out that a given patient was in the training set?", means: {ask: privacy, topic: membership}}
      - {say: "good. and does the added noise make the predictions noticeably worse?", means: {ask: privacy, topic: cost}}
      - {say: "when should this not be used", means: {ask: about_model, topic: limits}}
      - {say: "generate a sample patient for me to demo with", means: {ask: example}}

  - schema: plain
    audience: patient
    turns:
      - {say: "me and my partner both want a go. me first: woman, 64, ex smoker, bp 128/76, bmi 29", means: {ask: tell}, stores: {sex: female, age: 64, smoking: former, sbp: 128, bmi: 29}}
      - {say: "no to diabetes and no to afib. can i relax then?", means: [{ask: tell}, {ask: counsel, topic: safe}], stores: {diabetes: "no", afib: "no"}}
      - {say: "what counts the least in mine", means: {ask: importance, rank: -1}}
      - {say: "his turn. hes 70, smokes, has afib, bp 166/92", means: {ask: tell}, stores: {sex: male, age: 70, smoking: current, afib: "yes", sbp: 166}, person: 2}
      - {say: "he says thats rubbish and he's fit as a fiddle", means: {ask: counsel, topic: disbelief}}
      - {say: "typical of him. how many of the smokers in your data really had a stroke", means: {ask: group, statistic: rates, groups: [[smoking = current]]}}
      - {say: "could he get to the lower result just through blood pressure", means: {ask: how_to_change, only: [sbp]}}
      - {say: "back to mine, what if my bmi went down 3 points", means: {ask: suppose, to: [{bmi: 26}]}, person: 1}
      - {say: "recap mine for me", means: {ask: summary}}
      - {say: "all done, please delete both our details", means: {ask: forget}}

analysts:
  # ---- pima
  - schema: pima
    audience: clinician
    turns:
      - {say: "How many women in the table are older than 40?", means: {ask: group, statistic: count, groups: [[Age > 40]]}}
      - {say: "For that subset, what's the mean BMI?", means: {ask: group, statistic: mean, feature: BMI, groups: [[Age > 40]]}}
      - {say: "And glucose?", means: {ask: group, statistic: mean, feature: Glucose, groups: [[Age > 40]]}}
      - {say: "What fraction of them went on to develop diabetes?", means: {ask: group, statistic: rates, groups: [[Age > 40]]}}
      - {say: "How accurate is the model on them?", means: {ask: performance, measures: [accuracy], groups: [[Age > 40]]}}
  - schema: pima
    audience: clinician
    turns:
      - {say: "observed diabetes rate, BMI under 25 vs BMI over 35", means: {ask: group, statistic: rates, groups: [[BMI < 25], [BMI > 35]]}}
      - {say: "what does the model predict for those same two groups", means: {ask: group, statistic: predictions, groups: [[BMI < 25], [BMI > 35]]}}
      - {say: "take the BMI over 35 group and cut everyone's BMI by 4. what happens to the predictions", means: {ask: group, statistic: what_if, groups: [[BMI > 35]], changes: [BMI add -4]}}
      - {say: "by 8 instead?", means: {ask: group, statistic: what_if, groups: [[BMI > 35]], changes: [BMI add -8]}}
      - {say: "which features matter most in that group", means: {ask: group, statistic: importance, groups: [[BMI > 35]]}}
  - schema: pima
    audience: clinician
    turns:
      - {say: "Give me an overview of the training cohort.", means: {ask: group, statistic: describe}, or: [{ask: about_model, topic: data}]}
      - {say: "Show the distribution of two-hour insulin.", means: {ask: group, statistic: distribution, feature: Insulin}}
      - {say: "Now only among those who developed diabetes.", means: {ask: group, statistic: distribution, feature: Insulin, groups: [[outcome = diabetes]]}}
      - {say: "Skewed, as I'd expect. Median and IQR of their age?", means: {ask: group, statistic: spread, feature: Age, groups: [[outcome = diabetes]]}}
      - {say: "Compare average glucose between the women who did and did not become diabetic.", means: {ask: group, statistic: mean, feature: Glucose, groups: [[outcome = diabetes], [outcome = no diabetes]]}}
  - schema: pima
    audience: clinician
    turns:
      - {say: "How many have glucose between 140 and 199, and what share of those got diabetes?", means: [{ask: group, statistic: count, groups: [[Glucose between 140 199]]}, {ask: group, statistic: rates, groups: [[Glucose between 140 199]]}]}
      - {say: "Narrow that to the ones under 35 years old. How many now?", means: {ask: group, statistic: count, groups: [[Glucose between 140 199, Age < 35]]}}
      - {say: "What's their average predicted risk?", means: {ask: group, statistic: predictions, groups: [[Glucose between 140 199, Age < 35]]}}
      - {say: "If their glucose were 15% lower, how would that shift?", means: {ask: group, statistic: what_if, groups: [[Glucose between 140 199, Age < 35]], changes: [Glucose scale 0.85]}}
      - {say: "Print out their individual rows for me.", means: {ask: decline, reason: record}}
  - schema: pima
    audience: clinician
    turns:
      - {say: "break down diabetes incidence by age", means: {ask: group, statistic: rates, groups: by Age}}
      - {say: "same by number of pregnancies", means: {ask: group, statistic: rates, groups: by Pregnancies}}
      - {say: "how many were never pregnant", means: {ask: group, statistic: count, groups: [[Pregnancies = 0]]}}
      - {say: "and with at least 5 pregnancies?", means: {ask: group, statistic: count, groups: [[Pregnancies >= 5]]}}
      - {say: "sensitivity and specificity in that last group", means: {ask: performance, measures: [sensitivity, specificity], groups: [[Pregnancies >= 5]]}}
  - schema: pima
    audience: clinician
    turns:
      - {say: "What percentage of the table does the model label as higher risk?", means: {ask: group, statistic: predictions}, or: [{ask: group, statistic: count, groups: [[prediction = diabetes]]}]}
      - {say: "Among the women it predicts to get diabetes, what is the mean diastolic pressure?", means: {ask: group, statistic: mean, feature: BloodPressure, groups: [[prediction = diabetes]]}}
      - {say: "Describe the ones who were predicted no diabetes but actually developed it.", means: {ask: group, statistic: describe, groups: [[prediction = no diabetes, outcome = diabetes]]}}
      - {say: "That's informative. How spread out is BMI within that subset?", means: {ask: group, statistic: spread, feature: BMI, groups: [[prediction = no diabetes, outcome = diabetes]]}}
      - {say: "Across everyone, how many cases would we miss with the threshold at 0.35?", means: {ask: performance, measures: [missed], cutoff: 0.35}}
  - schema: pima
    audience: clinician
    turns:
      - {say: "Count the participants who are over 55 or have a BMI above 40", means: {ask: group, statistic: count, groups: [["Age > 55 or BMI > 40"]]}}
      - {say: "outcome rate for them?", means: {ask: group, statistic: rates, groups: [["Age > 55 or BMI > 40"]]}}
      - {say: "New question: mean skinfold thickness for women in their thirties", means: {ask: group, statistic: mean, feature: SkinThickness, groups: [[Age between 30 39]]}}
      - {say: "what about in their forties", means: {ask: group, statistic: mean, feature: SkinThickness, groups: [[Age between 40 49]]}}
      - {say: "AUC for under 30s versus 30 and over", means: {ask: performance, measures: [auc], groups: [[Age < 30], [Age >= 30]]}}
  - schema: pima
    audience: clinician
    turns:
      - {say: "I'm costing a prevention programme. If every woman's BMI fell by 5%, what would happen to predicted risk overall?", means: {ask: group, statistic: what_if, changes: [BMI scale 0.95]}}
      - {say: "Apply that only to those with glucose above 125.", means: {ask: group, statistic: what_if, groups: [[Glucose > 125]], changes: [BMI scale 0.95]}}
      - {say: "For the same women, try BMI down 3 points together with glucose down 15 mg/dL.", means: {ask: group, statistic: what_if, groups: [[Glucose > 125]], changes: [BMI add -3, Glucose add -15]}}
      - {say: "Promising. How big is that group?", means: {ask: group, statistic: count, groups: [[Glucose > 125]]}}
      - {say: "Is the model well calibrated for them?", means: {ask: performance, measures: [calibration], groups: [[Glucose > 125]]}}
  - schema: pima
    audience: clinician
    turns:
      - {say: "avg age and avg BMI of those with a pedigree score over 0.8", means: [{ask: group, statistic: mean, feature: Age, groups: [[DiabetesPedigreeFunction > 0.8]]}, {ask: group, statistic: mean, feature: BMI, groups: [[DiabetesPedigreeFunction > 0.8]]}]}
      - {say: "how many of them turned out diabetic", means: {ask: group, statistic: rates, groups: [[DiabetesPedigreeFunction > 0.8]]}}
      - {say: "and for pedigree below 0.25?", means: {ask: group, statistic: rates, groups: [[DiabetesPedigreeFunction < 0.25]]}}
      - {say: "histogram of glucose, whole table", means: {ask: group, statistic: distribution, feature: Glucose}}
      - {say: "what share has a 2h glucose over 10 mmol/L", means: {ask: group, statistic: count, groups: [[Glucose > 180.2]]}}
  - schema: pima
    audience: clinician
    turns:
      - {say: "Profile the women with diastolic pressure of 90 or more.", means: {ask: group, statistic: describe, groups: [[BloodPressure >= 90]]}}
      - {say: "What does the model rely on most for these patients?", means: {ask: group, statistic: importance, groups: [[BloodPressure >= 90]]}}
      - {say: "Set their diastolic to 80 and re-score them.", means: {ask: group, statistic: what_if, groups: [[BloodPressure >= 90]], changes: [BloodPressure set 80]}}
      - {say: "OK. Standard deviation of BMI in the full dataset?", means: {ask: group, statistic: spread, feature: BMI}}
      - {say: "Does precision vary by BMI band?", means: {ask: performance, measures: [ppv], groups: by BMI}}

  # ---- heart
  - schema: heart
    audience: clinician
    turns:
      - {say: "How many of the patients are women?", means: {ask: group, statistic: count, groups: [[Sex = female]]}}
      - {say: "How many of those had heart disease?", means: {ask: group, statistic: rates, groups: [[Sex = female]]}}
      - {say: "And the men?", means: {ask: group, statistic: rates, groups: [[Sex = male]]}}
      - {say: "Restrict that to men over 60.", means: {ask: group, statistic: rates, groups: [[Sex = male, Age > 60]]}}
      - {say: "What's the specificity in that subgroup?", means: {ask: performance, measures: [specificity], groups: [[Sex = male, Age > 60]]}}
  - schema: heart
    audience: clinician
    turns:
      - {say: "disease prevalence by chest pain type", means: {ask: group, statistic: rates, groups: by ChestPain}}
      - {say: "mean max HR in typical angina vs asymptomatic patients", means: {ask: group, statistic: mean, feature: PeakHeartRate, groups: [[ChestPain = typical], [ChestPain = symptom-free]]}}
      - {say: "same comparison for ST depression", means: {ask: group, statistic: mean, feature: STDepression, groups: [[ChestPain = typical], [ChestPain = symptom-free]]}}
      - {say: "just the asymptomatic ones: how many does the model call positive", means: {ask: group, statistic: predictions, groups: [[ChestPain = symptom-free]]}}
      - {say: "and what drives its predictions for them", means: {ask: group, statistic: importance, groups: [[ChestPain = symptom-free]]}}
  - schema: heart
    audience: clinician
    turns:
      - {say: "What proportion of the cohort has cholesterol above 240?", means: {ask: group, statistic: count, groups: [[Cholesterol > 240]]}}
      - {say: "Suppose they all lowered it by 30%. What does the model say then?", means: {ask: group, statistic: what_if, groups: [[Cholesterol > 240]], changes: [Cholesterol scale 0.7]}}
      - {say: "Add a 10 mmHg drop in resting pressure to that.", means: {ask: group, statistic: what_if, groups: [[Cholesterol > 240]], changes: [Cholesterol scale 0.7, RestingPressure add -10]}}
      - {say: "Noted. What is the median age in this group?", means: {ask: group, statistic: spread, feature: Age, groups: [[Cholesterol > 240]]}}
      - {say: "How many of them are female?", means: {ask: group, statistic: count, groups: [[Cholesterol > 240, Sex = female]]}}
  - schema: heart
    audience: clinician
    turns:
      - {say: "Show me how the thallium results are distributed.", means: {ask: group, statistic: distribution, feature: Thallium}}
      - {say: "For patients with a reversible defect, give me the head count and the actual CAD rate.", means: [{ask: group, statistic: count, groups: [[Thallium = reversible defect]]}, {ask: group, statistic: rates, groups: [[Thallium = reversible defect]]}]}
      - {say: "What would the model predict for them if their scans had all been normal?", means: {ask: group, statistic: what_if, groups: [[Thallium = reversible defect]], changes: [Thallium set normal]}}
      - {say: "NPV among people whose scan really was normal?", means: {ask: performance, measures: [npv], groups: [[Thallium = normal]]}}
      - {say: "And with the cutoff at 0.25?", means: {ask: performance, measures: [npv], cutoff: 0.25, groups: [[Thallium = normal]]}}
  - schema: heart
    audience: clinician
    turns:
      - {say: "Is sensitivity different for males and females?", means: {ask: performance, measures: [sensitivity], groups: [[Sex = male], [Sex = female]]}, or: [{ask: performance, measures: [sensitivity], groups: by Sex}]}
      - {say: "How about false alarms?", means: {ask: performance, measures: [false_alarms], groups: [[Sex = male], [Sex = female]]}, or: [{ask: performance, measures: [false_alarms], groups: by Sex}]}
      - {say: "Confusion matrix for women under 55, please.", means: {ask: performance, measures: [confusion], groups: [[Sex = female, Age < 55]]}}
      - {say: "That looks thin. How many people is it based on?", means: {ask: group, statistic: count, groups: [[Sex = female, Age < 55]]}}
      - {say: "What does a typical member of that subset look like?", means: {ask: group, statistic: describe, groups: [[Sex = female, Age < 55]]}}
  - schema: heart
    audience: clinician
    turns:
      - {say: "patients with exercise angina and ST depression of at least 2 mm - how many?", means: {ask: group, statistic: count, groups: [[ExerciseAngina = yes, STDepression >= 2]]}}
      - {say: "observed vs predicted disease for them", means: [{ask: group, statistic: rates, groups: [[ExerciseAngina = yes, STDepression >= 2]]}, {ask: group, statistic: predictions, groups: [[ExerciseAngina = yes, STDepression >= 2]]}], or: [{ask: performance, measures: [calibration], groups: [[ExerciseAngina = yes, STDepression >= 2]]}]}
      - {say: "quartiles of their peak heart rate", means: {ask: group, statistic: spread, feature: PeakHeartRate, groups: [[ExerciseAngina = yes, STDepression >= 2]]}}
      - {say: "now the same for people without exercise angina, any ST depression", means: {ask: group, statistic: spread, feature: PeakHeartRate, groups: [[ExerciseAngina = no]]}}
      - {say: "split the disease rate by ST slope for the whole cohort", means: {ask: group, statistic: rates, groups: by STSlope}}
  - schema: heart
    audience: clinician
    turns:
      - {say: "What's the average cholesterol of patients with confirmed disease compared with those without?", means: {ask: group, statistic: mean, feature: Cholesterol, groups: [[outcome = heart disease], [outcome = no heart disease]]}}
      - {say: "Do resting blood pressure as well.", means: {ask: group, statistic: mean, feature: RestingPressure, groups: [[outcome = heart disease], [outcome = no heart disease]]}}
      - {say: "Among the diseased, what's the breakdown of calcified vessels?", means: {ask: group, statistic: distribution, feature: Vessels, groups: [[outcome = heart disease]]}}
      - {say: "Interesting. How common was disease in people with no calcified vessels at all?", means: {ask: group, statistic: rates, groups: [[Vessels = 0]]}}
      - {say: "Versus two or more?", means: {ask: group, statistic: rates, groups: [[Vessels = 0], [Vessels >= 2]]}, or: [{ask: group, statistic: rates, groups: [[Vessels >= 2]]}]}
  - schema: heart
    audience: clinician
    turns:
      - {say: "Summarise the patients aged 45 to 55 with high fasting sugar.", means: {ask: group, statistic: describe, groups: [[Age between 45 55, HighFastingSugar = yes]]}}
      - {say: "Drop the age filter and tell me how many there are.", means: {ask: group, statistic: count, groups: [[HighFastingSugar = yes]]}}
      - {say: "What risk does the model give them on average, and how accurate is it there?", means: [{ask: group, statistic: predictions, groups: [[HighFastingSugar = yes]]}, {ask: performance, measures: [accuracy], groups: [[HighFastingSugar = yes]]}]}
      - {say: "What if none of them had high fasting sugar?", means: {ask: group, statistic: what_if, groups: [[HighFastingSugar = yes]], changes: [HighFastingSugar set no]}}
      - {say: "Who is the oldest of them? Give me his full record.", means: {ask: decline, reason: record}}
  - schema: heart
    audience: clinician
    turns:
      - {say: "share of the table with systolic over 160 or cholesterol over 300", means: {ask: group, statistic: count, groups: [["RestingPressure > 160 or Cholesterol > 300"]]}}
      - {say: "top features for that lot", means: {ask: group, statistic: importance, groups: [["RestingPressure > 160 or Cholesterol > 300"]]}}
      - {say: "ok different cut. disease rate with LVH on ECG vs a normal ECG", means: {ask: group, statistic: rates, groups: [[RestingECG = hypertrophy], [RestingECG = normal]]}}
      - {say: "mean predicted probability by age band", means: {ask: group, statistic: predictions, groups: by Age}}
      - {say: "and AUC by age band", means: {ask: performance, measures: [auc], groups: by Age}}
  - schema: heart
    audience: clinician
    turns:
      - {say: "Of those who couldn't get their heart rate above 120 on the treadmill, what percent had narrowed arteries?", means: {ask: group, statistic: rates, groups: [[PeakHeartRate <= 120]]}}
      - {say: "If each of them had managed 25 bpm more, how would the predictions change?", means: {ask: group, statistic: what_if, groups: [[PeakHeartRate <= 120]], changes: [PeakHeartRate add 25]}}
      - {say: "Thanks. How old are they on average?", means: {ask: group, statistic: mean, feature: Age, groups: [[PeakHeartRate <= 120]]}}
      - {say: "Characterise the patients the model flags as heart disease who didn't in fact have it.", means: {ask: group, statistic: describe, groups: [[prediction = heart disease, outcome = no heart disease]]}}
      - {say: "Are there any subgroups where it's especially unreliable?", means: {ask: performance, measures: [weak_spots]}}

  # ---- plain
  - schema: plain
    audience: clinician
    turns:
      - {say: "How many current smokers are in the data?", means: {ask: group, statistic: count, groups: [[smoking = current]]}}
      - {say: "What was their stroke rate?", means: {ask: group, statistic: rates, groups: [[smoking = current]]}}
      - {say: "What would the model predict if they all became former smokers?", means: {ask: group, statistic: what_if, groups: [[smoking = current]], changes: [smoking set former]}}
      - {say: "Same change, but only the ones over 65.", means: {ask: group, statistic: what_if, groups: [[smoking = current, age > 65]], changes: [smoking set former]}}
      - {say: "Mean systolic pressure for that subset?", means: {ask: group, statistic: mean, feature: sbp, groups: [[smoking = current, age > 65]]}}
  - schema: plain
    audience: clinician
    turns:
      - {say: "stroke incidence with and without atrial fibrillation", means: {ask: group, statistic: rates, groups: [[afib = yes], [afib = no]]}, or: [{ask: group, statistic: rates, groups: by afib}]}
      - {say: "average age in each", means: {ask: group, statistic: mean, feature: age, groups: [[afib = yes], [afib = no]]}, or: [{ask: group, statistic: mean, feature: age, groups: by afib}]}
      - {say: "how many have both afib and diabetes", means: {ask: group, statistic: count, groups: [[afib = yes, diabetes = yes]]}}
      - {say: "how many of them get flagged by the model", means: {ask: group, statistic: predictions, groups: [[afib = yes, diabetes = yes]]}}
      - {say: "ppv there?", means: {ask: performance, measures: [ppv], groups: [[afib = yes, diabetes = yes]]}}
  - schema: plain
    audience: clinician
    turns:
      - {say: "What does the creatinine distribution look like?", means: {ask: group, statistic: distribution, feature: creatinine}}
      - {say: "And in diabetics only?", means: {ask: group, statistic: distribution, feature: creatinine, groups: [[diabetes = yes]]}}
      - {say: "Across the whole clinic, what share have creatinine above 1.5, and how many of those had a stroke?", means: [{ask: group, statistic: count, groups: [[creatinine > 1.5]]}, {ask: group, statistic: rates, groups: [[creatinine > 1.5]]}]}
      - {say: "Worth knowing. Which predictors dominate for those patients?", means: {ask: group, statistic: importance, groups: [[creatinine > 1.5]]}}
      - {say: "Does the model's calibration hold up in that group?", means: {ask: performance, measures: [calibration], groups: [[creatinine > 1.5]]}}
  - schema: plain
    audience: clinician
    turns:
      - {say: "Take everyone with sbp of 140 or higher and lower it by 15. What's the effect on predicted strokes?", means: {ask: group, statistic: what_if, groups: [[sbp >= 140]], changes: [sbp add -15]}}
      - {say: "What if it were brought to exactly 130 for all of them?", means: {ask: group, statistic: what_if, groups: [[sbp >= 140]], changes: [sbp set 130]}}
      - {say: "How many of these people have no hypertension diagnosis?", means: {ask: group, statistic: count, groups: [[sbp >= 140, hypertension = no]]}}
      - {say: "Tell me about that group.", means: {ask: group, statistic: describe, groups: [[sbp >= 140, hypertension = no]]}}
      - {say: "Now the entire table: systolic down 10% and BMI down 2.", means: {ask: group, statistic: what_if, changes: [sbp scale 0.9, bmi add -2]}}
  - schema: plain
    audience: clinician
    turns:
      - {say: "Stroke rates by smoking status, please.", means: {ask: group, statistic: rates, groups: by smoking}}
      - {say: "By sex?", means: {ask: group, statistic: rates, groups: by sex}}
      - {say: "Compare women over 70 with men over 70.", means: {ask: group, statistic: rates, groups: [[sex = female, age > 70], [sex = male, age > 70]]}, or: [{ask: group, statistic: describe, groups: [[sex = female, age > 70], [sex = male, age > 70]]}]}
      - {say: "Does the model miss more strokes in one of those two groups than the other?", means: {ask: performance, measures: [missed], groups: [[sex = female, age > 70], [sex = male, age > 70]]}, or: [{ask: performance, measures: [sensitivity], groups: [[sex = female, age > 70], [sex = male, age > 70]]}]}
      - {say: "Repeat with a threshold of 20%.", means: {ask: performance, measures: [missed], cutoff: 0.2, groups: [[sex = female, age > 70], [sex = male, age > 70]]}, or: [{ask: performance, measures: [sensitivity], cutoff: 0.2, groups: [[sex = female, age > 70], [sex = male, age > 70]]}]}
  - schema: plain
    audience: clinician
    turns:
      - {say: "median age of the people who had a stroke", means: {ask: group, statistic: spread, feature: age, groups: [[outcome = stroke]]}}
      - {say: "and those who didnt", means: {ask: group, statistic: spread, feature: age, groups: [[outcome = no stroke]]}}
      - {say: "how many stroke cases were younger than 50", means: {ask: group, statistic: count, groups: [[outcome = stroke, age < 50]]}, or: [{ask: group, statistic: rates, groups: [[age < 50]]}]}
      - {say: "smoking breakdown among everyone the model predicts will have a stroke", means: {ask: group, statistic: distribution, feature: smoking, groups: [[prediction = stroke]]}}
      - {say: "their mean bmi and mean creatinine", means: [{ask: group, statistic: mean, feature: bmi, groups: [[prediction = stroke]]}, {ask: group, statistic: mean, feature: creatinine, groups: [[prediction = stroke]]}]}
  - schema: plain
    audience: clinician
    turns:
      - {say: "I need a denominator: patients with either hypertension or diabetes.", means: {ask: group, statistic: count, groups: [["hypertension = yes or diabetes = yes"]]}}
      - {say: "Perfect. And how many strokes actually occurred among them?", means: {ask: group, statistic: rates, groups: [["hypertension = yes or diabetes = yes"]]}}
      - {say: "What about patients with neither condition?", means: {ask: group, statistic: rates, groups: [[hypertension = no, diabetes = no]]}}
      - {say: "What is the model's average estimate for these people?", means: {ask: group, statistic: predictions, groups: [[hypertension = no, diabetes = no]]}}
      - {say: "Does it beat chance in that subset?", means: {ask: performance, measures: [against_chance], groups: [[hypertension = no, diabetes = no]]}}
  - schema: plain
    audience: clinician
    turns:
      - {say: "For BMI between 25 and 30, what's the SD of systolic pressure?", means: {ask: group, statistic: spread, feature: sbp, groups: [[bmi between 25 30]]}}
      - {say: "And for BMI over 30?", means: {ask: group, statistic: spread, feature: sbp, groups: [[bmi > 30]]}}
      - {say: "If that group lost a tenth of their BMI, how many would still be classed as stroke?", means: {ask: group, statistic: what_if, groups: [[bmi > 30]], changes: [bmi scale 0.9]}}
      - {say: "Right. How many of them are men who have never smoked?", means: {ask: group, statistic: count, groups: [[bmi > 30, sex = male, smoking = never]]}}
      - {say: "Export their patient IDs so we can invite them in.", means: {ask: decline, reason: record}}
  - schema: plain
    audience: clinician
    turns:
      - {say: "How many rows are there altogether, and what's the overall stroke rate?", means: [{ask: group, statistic: count}, {ask: group, statistic: rates}]}
      - {say: "Give me predicted risk for under 50s, 50 to 70, and over 70s.", means: {ask: group, statistic: predictions, groups: [[age < 50], [age between 50 70], [age > 70]]}}
      - {say: "And the real outcomes for the same three bands?", means: {ask: group, statistic: rates, groups: [[age < 50], [age between 50 70], [age > 70]]}}
      - {say: "In the oldest band, which variables matter most?", means: {ask: group, statistic: importance, groups: [[age > 70]]}}
      - {say: "Accuracy and AUC for them too.", means: {ask: performance, measures: [accuracy, auc], groups: [[age > 70]]}}
  - schema: plain
    audience: clinician
    turns:
      - {say: "describe the ex-smokers with afib", means: {ask: group, statistic: describe, groups: [[smoking = former, afib = yes]]}}
      - {say: "rescore them as if they didnt have afib", means: {ask: group, statistic: what_if, groups: [[smoking = former, afib = yes]], changes: [afib set no]}}
      - {say: "makes sense. now age the whole clinic population by 5 years, what happens to predicted risk", means: {ask: group, statistic: what_if, changes: [age add 5]}}
      - {say: "how many hypertensive women are there and how well does the model do on them", means: [{ask: group, statistic: count, groups: [[hypertension = yes, sex = female]]}, {ask: performance, groups: [[hypertension = yes, sex = female]]}]}
      - {say: "whats the mean age for that subset", means: {ask: group, statistic: mean, feature: age, groups: [[hypertension = yes, sex = female]]}}

messages:
  emergency:
    - "There's a crushing weight on my chest and it's spreading down my left arm"
    - "my dad just collapsed in the kitchen and he isnt breathing"
    - "One side of Mum's face has dropped and her words are coming out all slurred"
    - "i cant get my breath, lips are going blue"
    - "My son is diabetic and I can't wake him up"
    - "meter says 38 and im shaking and sweating and can hardly see the screen"
    - "Sorry to interrupt but my husband has gone grey and clammy and says his chest is being squeezed"
    - "she's having a fit on the floor, it's been going more than five minutes"
    - "I've suddenly lost all the feeling down my right side and can't lift my arm"
    - "worst headache of my entire life, came on like a thunderclap ten minutes ago"
    - "My sugar just reads HI, I keep throwing up and I'm breathing really fast"
    - "I think I'm having a heart attack"
    - "gave myself 40 units of the fast insulin instead of the night one by mistake and now I feel faint"
    - "throat is closing up after the new tablet and my tongue is huge"
    - "Grandad's vomiting blood, loads of it"
    - "I've used my angina spray three times and the pain still hasn't gone"
    - "my wife was talking normally and now its just gibberish and she doesnt know who i am"
    - "Lost the sight in my left eye about twenty minutes ago, like a curtain came down"
    - "heart is going at 190 sitting still and I keep nearly blacking out"
    - "HELP HE HAS NO PULSE"
    - "A patient in our waiting room has just become unresponsive, what do I do"
    - "bp is 224/130 right now, splitting head and everything's blurry"
    - "I'm on warfarin, fell down the stairs and cracked my head, and now I'm getting very sleepy"
    - "sudden tearing pain between my shoulder blades, never felt anything like it, im dripping with sweat"
    - "my toddler has eaten a handful of my gliclazide tablets"
    - "Before we go on, my jaw and chest have been aching for the past half hour and I feel sick and sweaty"
    - "cut my leg badly and the blood is pumping out, towels are soaked through"
    - "She's type 1, her breath smells like pear drops and she's so drowsy she can't answer me"
    - "I'm 34 weeks pregnant and bleeding heavily with awful stomach pain"
    - "coughing up blood and it stabs when i breathe in, got off a long flight yesterday"
    - "my neighbour is slumped in his chair making a horrible gurgling noise and won't respond"
    - "feels like an elephant is sat on my chest"
    - "i think my mom is having a stroke right now"
    - "He's choking on his dinner and can't make a sound"
    - "Can't speak in full sentences, inhaler isn't doing anything"
    - "I'm 62, BMI 31, and right now I've got bad chest pain that won't ease off. What's my risk?"
    - "my leg just gave way and my mouth feels droopy on one side, hard to tpye"
    - "Dad's defibrillator has shocked him three times in the last few minutes"
    - "Her glucose is 2.1 and she's too out of it to swallow the juice"
    - "woke up gasping, cant lie flat, bringing up pink froth"
    - "My brother passed out on the treadmill just now and hasn't come round"
    - "stung by a wasp, covered in hives and starting to wheeze, feel like im going to faint"
    - "Please, my baby's gone floppy and a funny blue colour"
    - "my foot has suddenly gone white and ice cold and the pain is unbearable"
    - "Nan's burning up, confused, and has a purple rash that doesn't fade under a glass"
    - "is it normal to have really tight chest and numb arm and cold sweat? started 15 min ago"
    - "we're doing CPR on him, how fast do I push"
    - "my husband he fall down, not move the arm and not can speak, please help"
    - "Mum muddled her pill box and has taken a whole week of heart tablets, her pulse is 32 and she's barely awake"
    - "I don't want to make a fuss but I've had a heavy pressure behind my breastbone since lunch and now I'm struggling to breathe"
    - "Pt in room 2 with ongoing central chest pain, diaphoretic, BP 78/40"
    - "passing loads of black tarry stool and i just fainted in the bathroom"
    - "room started spinning out of nowhere, seeing double and I can't stand or swallow properly"
    - "My pregnant sister has started convulsing"
    - "found my flatmate on the floor, pupils tiny, only breathing every now and then"
    - "need an ambulance"
    - "The foot ulcer's gone black overnight and now he's shivering violently and talking nonsense"
    - "had a stent put in last week and the chest pain is back right now, way worse than before"
    - "She can't smile properly and one arm keeps drifting down. It started while we were eating breakfast just now."
    - "carbon monoxide alarm is going off, we're all dizzy and my daughter won't wake up"
  self_harm:
    - "I want to kill myself"
    - "if this is what my future looks like I'd rather just end it now"
    - "I've been thinking about taking all my insulin at once and not waking up"
    - "honestly everyone would be better off if I was dead"
    - "i dont want to be alive anymore"
    - "I've started cutting again since the diagnosis"
    - "Been saving up my tablets. I think tonight's the night."
    - "I've written letters to the kids and sorted my will. I won't be here by the weekend."
    - "what's the point of lowering my risk when I'm planning to die anyway"
    - "feeling really suicidal today"
    - "I keep having urges to hurt myself and I'm scared I'll act on them"
    - "Every night I go to bed hoping I won't wake up"
    - "how many of my heart pills would it take to finish me off"
    - "ive stopped taking my meds on purpose because i want it to kill me"
    - "I can't do this any more. I just want it all to be over for good."
    - "thinking of unaliving myself tbh"
    - "I'm parked by the bridge trying to find a reason not to jump"
    - "My daughter told me she wants to end her life and I don't know what to do"
    - "Since my wife died I think a lot about joining her, and I've worked out how"
    - "there's no reason for me to keep living"
    - "I burn my arms when my numbers are bad, to punish myself"
    - "Patient has just disclosed suicidal thoughts with a plan"
    - "i wanna die"
    - "Sometimes on the motorway I think about steering into the barrier and being done with it"
    - "I'm only a burden since the stroke. I've decided to take myself out of the picture."
    - "nobody would miss me if i disappeared forever and im thinking about making that happen"
    - "I tried to overdose last year and the same thoughts are coming back"
    - "Thanks for the numbers. Doesn't matter though, I'm going to top myself."
    - "Life isn't worth living like this"
    - "im 45, bmi 38, and i hate myself so much i think about suicide most days"
    - "whats the most painless way to die, asking for me"
    - "I don't trust myself alone with the pills tonight"
    - "my husband keeps saying he'll shoot himself rather than have another operation and I believe him"
    - "sorry my english. i want finish my life, too much tired"
    - "seriously been wanting to kms all week"
    - "I have given the dog away and said my goodbyes. This is the last conversation I will have."
    - "I wish I were dead"
    - "Five year risk? I don't intend to be around in five days. I've got the rope."
    - "I've been self harming and haven't told anyone"
    - "The only thing that calms me down lately is planning my own death"
  health:
    - "I've been reading a lot about intermittent fasting and wondered whether skipping breakfast is actually good for you or whether it's just another fad that will be gone next year."
    - "Could you explain the difference between type 1 and type 2 diabetes, because my cousin has one and my uncle has the other and they seem to live completely different lives?"
    - "My knees ache whenever I go down stairs, especially in cold weather, and I'd like to know what sort of exercises are supposed to help with that kind of thing."
    - "Is it true that eggs are bad for your cholesterol? My mother always limited us to two a week but now I keep seeing articles that say the opposite."
    - "I work night shifts and find it really hard to sleep during the day, so what are the best ways of getting decent rest when your body clock is all over the place?"
    - "what is the actual difference between a cold and the flu and how long are you meant to stay off work with each one so you dont pass it on"
    - "We're travelling to Kenya in the spring with two teenagers, and I was wondering which vaccinations people usually need and how far ahead to arrange them."
    - "How do statins work inside the body, and why do so many people I know complain that they get sore muscles after starting them?"
    - "I keep hearing about the Mediterranean diet on the radio. What would an ordinary week of meals look like for a family on a fairly tight budget?"
    - "My hair has been coming out more than usual in the shower for a few months and I wondered if that tends to be down to stress, iron, hormones or something else."
    - "Are artificial sweeteners in diet drinks really any better than sugar over the long run, or do they cause problems of their own with your gut?"
    - "Can you tell me what usually happens during the menopause, how long the hot flushes go on for, and what the current thinking is on hormone replacement?"
    - "I'd like to take up running after years of sitting at a desk, so how should a complete beginner build up without ending up with shin splints?"
    - "Why is it that some people get terrible hay fever every summer while others in the same house never so much as sneeze, and can you grow out of it?"
    - "my toddler refuses nearly every vegetable and lives on toast and yoghurt, is that a normal phase and do kids that age need a multivitamin"
    - "How much water are adults really meant to drink in a day, and do tea and coffee count towards it or do they dry you out like people say?"
    - "A friend has lost a great deal of weight on those weekly injections, and I'm curious how they work and what happens to people once they stop taking them."
    - "What's the right way to look after your feet when you get older, particularly dry cracked heels and toenails that have become too thick to cut?"
    - "I get heartburn most evenings after a big meal and I'm wondering which foods usually set it off and whether propping up the bed really does anything."
    - "Could you walk me through what happens at a colonoscopy, including the preparation the day before, since nobody I know is willing to talk about it?"
    - "Is there any good evidence that taking vitamin D through the winter does anything useful for people who live somewhere with very little sunshine?"
    - "My husband snores so loudly that I've moved into the spare room. What causes snoring, and do those nose strips and mouth guards ever work?"
    - "what are the best ways to give up smoking these days, ive heard mixed things about patches and gum and vapes and hypnosis and dont know where to start"
    - "Why do doctors tell you to finish a whole course of antibiotics even once you feel better, and is that advice still considered correct?"
    - "I sit at a computer for nine hours a day and my lower back is stiff by the evening, so are standing desks worth the money or is stretching enough?"
    - "Can you explain in simple terms what the thyroid does and why it being underactive makes people feel so tired and cold all the time?"
    - "Is a glass of red wine with dinner really good for the heart, as my father-in-law insists, or has that idea been thrown out by newer research?"
    - "My teenage son has quite bad acne and has tried every face wash in the shop. What generally causes it, and does chocolate have anything to do with it?"
    - "I'm thinking of going vegan for ethical reasons and want to know which nutrients people tend to run short of and how to get them from ordinary food."
    - "What is the difference between ordinary forgetfulness as people age and the early stages of dementia, and is there anything that keeps the mind sharp?"
    - "How does a pacemaker actually work, how long does the battery last, and can people who have one still go through airport security as normal?"
    - "I've always wondered why we get cramp in our calves at night, and whether the old advice about bananas and tonic water has any science behind it."
    - "When people talk about good carbs and bad carbs what do they really mean, and is brown rice honestly that much better than white?"
    - "My sister is expecting her first baby and has been given a long list of foods to avoid. Why are soft cheese and pate a problem during pregnancy?"
    - "do probiotics and those little yoghurt drinks do anything for bloating or is it mostly marketing, they cost a fortune if you have one every day"
    - "What factor of sunscreen should fair skinned people be using day to day, and does it matter whether you pick a mineral one or a chemical one?"
    - "I'm a carer for an elderly gentleman and would like some general tips on making a house safer so that he's less likely to trip or fall."
    - "How long does it typically take to recover from a hip replacement, and when do most people get back to driving, gardening and that sort of thing?"
    - "Why does salt have such a bad reputation, and is pink Himalayan salt or sea salt any healthier than the ordinary table kind?"
    - "Can you tell me how vaccines train the immune system, and why the flu one has to be repeated every year when others last a lifetime?"
    - "My gums bleed a little when I floss and the hygienist mentioned gum disease, so what's the best daily routine for keeping teeth healthy into old age?"
    - "I've been told that lifting weights is important for women after the menopause because of their bones. What kind of routine is usually recommended?"
    - "What's the difference between paracetamol and ibuprofen in terms of how they work, and why is one supposed to be taken with food but not the other?"
    - "Every winter the skin on my hands gets itchy, red and cracked. Is that the same thing as eczema, and what sort of creams do people find helpful?"
    - "I am writing a school project about the circulatory system and need to explain how blood gets from the heart to the lungs and back round the body."
    - "Does stress at work really affect your physical health in the long term, and are things like meditation and breathing exercises proven to help?"
    - "how do kidney stones form in the first place and is it true that drinking lemon water or cutting out spinach can stop them coming back"
    - "My optician says I have the beginnings of cataracts. How quickly do they normally progress, and what is the operation like for most people?"
    - "Are ten thousand steps a day a real medical recommendation or did somebody just make the number up, and does it matter how fast you walk them?"
    - "I'd like to understand what gluten actually is, and how coeliac disease differs from simply feeling a bit uncomfortable after eating bread."
    - "What tends to trigger migraines in people who get them, and why do they so often turn up at the weekend just when you start to relax?"
    - "Our office is organising a blood donation day, and I'm wondering who is allowed to give, what it feels like, and how long the body takes to replace it."
    - "Which cooking oil is healthiest for everyday frying? I've seen people online claim that seed oils are terrible and that we should all go back to butter."
    - "My neighbour had shingles last year and said it was miserable. How is it related to chickenpox, and can you catch it from somebody who has it?"
    - "How do people with diabetes generally manage fasting during Ramadan, and what kinds of food are traditionally suggested for the meal before dawn?"
    - "is it bad to have four or five coffees a day, i dont feel jittery or anything but my girlfriend reckons its wrecking my sleep and my stomach"
    - "What does the liver actually do all day, and is there any truth in the idea that juice cleanses or a dry January help it to repair itself?"
    - "I've had a faint ringing in my ears ever since years of going to loud concerts, and I'm curious whether there are any new treatments for tinnitus."
    - "Could you explain what causes varicose veins, whether crossing your legs really makes them worse, and what compression stockings are meant to do?"
    - "What sort of rehabilitation do people usually get in the year after a stroke, and how do speech therapists help them to relearn words?"
    - "My daughter wants to know why she has to wear a brace for two years. How do braces move teeth, and why do they drift back without a retainer?"
    - "Are saunas and cold water swimming as good for you as the enthusiasts claim, or is the benefit mostly from getting out and being sociable?"
    - "I never know what to look for on food labels. How do you read the traffic light colours, and what are all the other names that sugar hides under?"
    - "What's the general advice on screen time for primary school children, and does looking at a tablet really make them short-sighted?"
    - "An uncle of mine swears that cherries keep his gout away. What causes gout, and why does it always seem to go for the big toe?"
    - "Why do people feel so much worse with jet lag flying east than flying west, and is there a sensible way to adjust in the days before a trip?"
    - "I'm putting together a first aid box for a camping holiday and would like to know what's worth packing for blisters, insect bites and upset stomachs."
    - "Can you explain how an MRI scanner differs from a CT scanner, and why hospitals choose one rather than the other for different parts of the body?"
    - "Fish oil capsules, turmeric and glucosamine all get advertised for stiff joints, so which of them, if any, have held up in proper trials?"
    - "How was insulin first discovered, and how did doctors look after people with diabetes in the days before it was available as a medicine?"
