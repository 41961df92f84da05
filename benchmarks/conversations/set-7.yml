conversations:
  - schema: pima
    audience: patient
    turns:
      - {say: "hiya, just back from the clinic. 47 yrs old, two hour sugar came out at 158, bmi 31.6", means: {ask: "tell"}, stores: {Age: 47, Glucose: 158, BMI: 31.6}}
      - {say: "what's pushing it that way", means: {ask: "why"}}
      - {say: "is 158 a bad number", means: {ask: "assess", quantity: "Glucose"}}
      - {say: "say I got it down to 130", means: {ask: "suppose", to: [{Glucose: 130}]}}
      - {say: "115?", means: {ask: "suppose", to: [{Glucose: 115}]}}
      - {say: "ok back to my actual numbers", means: {ask: "predict"}}
      - {say: "forgot to say I've been pregnant four times", means: {ask: "tell"}, stores: {Pregnancies: 4}}
      - {say: "how much can I trust this result", means: {ask: "certainty"}}
      - {say: "what should I be asking my GP on Thursday", means: {ask: "counsel", topic: "doctor_questions"}}
      - {say: "thanks, that helped", means: {ask: "chat"}}
  - schema: pima
    audience: clinician
    turns:
      - {say: "38F G3, OGTT 2h 8.9 mmol/L, BMI 29.4, BP 126/82", means: {ask: "tell"}, stores: {Age: 38, Pregnancies: 3, Glucose: 160.3, BMI: 29.4, BloodPressure: 82}}
      - {say: "Main drivers?", means: {ask: "importance"}, or: [{ask: "why"}]}
      - {say: "At what glucose does the classification flip?", means: {ask: "room", only: ["Glucose"]}}
      - {say: "Same for BMI", means: {ask: "room", only: ["BMI"]}}
      - {say: "Is a 2h insulin worth ordering?", means: {ask: "worth_measuring", feature: "Insulin"}}
      - {say: "Lab amended the glucose: 7.9, not 8.9", means: {ask: "tell"}, stores: {Glucose: 142.3}}
      - {say: "Why does that differ from the result before the amendment?", means: {ask: "compare"}}
      - {say: "Classify her at a 0.3 threshold", means: {ask: "predict", cutoff: 0.3}}
      - {say: "Sens and spec at that threshold?", means: {ask: "performance", measures: ["sensitivity", "specificity"], cutoff: 0.3}}
      - {say: "One-liner for the chart please", means: {ask: "summary"}}
  - schema: pima
    audience: patient
    turns:
      - {say: "Asking for my mum. She's 62, weighs 84 kilos, 160 cm tall and the sugar drink test was 176", means: {ask: "tell"}, stores: {Age: 62, BMI: 32.8, Glucose: 176}}
      - {say: "Does this mean she's got it already?", means: {ask: "counsel", topic: "diagnosis"}}
      - {say: "What would need to change for her to be low risk?", means: {ask: "how_to_change"}}
      - {say: "and if she lost 10 kg", means: {ask: "suppose", to: [{BMI: 28.9}]}}
      - {say: "Can you do me as well? I'm 35, BMI 26, sugar 118", means: {ask: "tell"}, stores: {Age: 35, BMI: 26, Glucose: 118}, person: 2}
      - {say: "why are we different", means: {ask: "compare"}}
      - {say: "go back to mum", means: {ask: "focus"}, person: 1}
      - {say: "her blood pressure is 138 over 88", means: {ask: "tell"}, stores: {BloodPressure: 88}}
      - {say: "should she go on metformin", means: {ask: "decline", reason: "medical"}}
      - {say: "are you saving any of this about her?", means: {ask: "privacy", topic: "retention"}}
      - {say: "please wipe everything I told you", means: {ask: "forget"}}
  - schema: pima
    audience: patient
    turns:
      - {say: "hello sorry my english. i have 41 years, sugar after 2 hours is 149, bmi is 33", means: {ask: "tell"}, stores: {Age: 41, Glucose: 149, BMI: 33}}
      - {say: "i not understand, please more easy words", means: {ask: "reword"}}
      - {say: "why it say this for me", means: {ask: "why"}}
      - {say: "what is meaning skin fold", means: {ask: "define"}}
      - {say: "this one i dont have, nobody measure", means: {ask: "tell"}}
      - {say: "i was pregnant 5 time", means: {ask: "tell"}, stores: {Pregnancies: 5}}
      - {say: "if my bmi become 28 what happen", means: {ask: "suppose", to: [{BMI: 28}]}}
      - {say: "and also sugar 120 together", means: {ask: "suppose", to: [{BMI: 28, Glucose: 120}]}}
      - {say: "my sugar is more than other womans?", means: {ask: "standing", feature: "Glucose"}}
      - {say: "i have fear now", means: {ask: "counsel", topic: "worried"}}
      - {say: "what i must do next", means: {ask: "counsel", topic: "next_steps"}}
  - schema: pima
    audience: patient
    turns:
      - {say: "29 bmi 24.2 glucose 104", means: {ask: "tell"}, stores: {Age: 29, BMI: 24.2, Glucose: 104}}
      - {say: "why", means: {ask: "why"}}
      - {say: "so im safe?", means: {ask: "counsel", topic: "safe"}}
      - {say: "how high can glucose go b4 it changes", means: {ask: "room", only: ["Glucose"]}}
      - {say: "bmi 35 instead?", means: {ask: "suppose", to: [{BMI: 35}]}}
      - {say: "at age 50 w my real bmi", means: {ask: "suppose", to: [{Age: 50}]}}
      - {say: "bp 110/70", means: {ask: "tell"}, stores: {BloodPressure: 70}}
      - {say: "undo", means: {ask: "undo"}, stores: {BloodPressure: null}}
      - {say: "what u got for me so far", means: {ask: "show_values"}}
      - {say: "bye", means: {ask: "chat"}}
  - schema: pima
    audience: patient
    turns:
      - {say: "Well I put this off for months because of the house move and the dog being poorly, but I finally had the tolerance test and the nurse said 10.2 mmol at the two hour mark. I'm 56, and I'm 5 foot 4 and 182 pounds, not that I like to admit it.", means: {ask: "tell"}, stores: {Glucose: 183.8, Age: 56, BMI: 31.2}}
      - {say: "That can't be right, I feel perfectly well and I walk every day", means: {ask: "counsel", topic: "disbelief"}}
      - {say: "Does it even take exercise into account? Because I do a good four miles most mornings", means: {ask: "about_model", topic: "unused"}}
      - {say: "So why have I come out the way I have, and how sure is it really?", means: [{ask: "why"}, {ask: "certainty"}]}
      - {say: "Leaving the sugar aside, is there any other reason?", means: {ask: "why", hold: ["Glucose"]}}
      - {say: "Which of these things can I actually do anything about", means: {ask: "changeable"}}
      - {say: "The lab was in a dreadful muddle that day, would it matter if the sugar reading was a bit out?", means: {ask: "tolerance", feature: "Glucose"}}
      - {say: "Oh listen to me, I'm 57, I had a birthday last week", means: {ask: "tell"}, stores: {Age: 57}}
      - {say: "What would it take to get me under 40 percent", means: {ask: "how_to_change", under: 0.4}}
      - {say: "Could you put it all together in a few lines so I can show my daughter", means: {ask: "summary"}}
      - {say: "You don't know a good recipe for lemon drizzle do you", means: {ask: "decline", reason: "off_topic"}}
  - schema: pima
    audience: clinician
    turns:
      - {say: "Practice nurse here. Lady of 49, 2 hr glucose 167, BMI 36.2, diastolic 84, triceps 35mm", means: {ask: "tell"}, stores: {Age: 49, Glucose: 167, BMI: 36.2, BloodPressure: 84, SkinThickness: 35}}
      - {say: "why diabetes rather than no diabetes", means: {ask: "why", foil: "no diabetes"}}
      - {say: "which counts for more, her weight or her age?", means: {ask: "importance", features: ["BMI", "Age"]}}
      - {say: "could she get there on weight alone", means: {ask: "how_to_change", only: ["BMI"]}}
      - {say: "take the skinfold out, that was from someone else's notes", means: {ask: "tell"}, stores: {SkinThickness: null}}
      - {say: "next patient", means: {ask: "focus"}, person: 2}
      - {say: "33 y/o, glucose 122, BMI 27.5, never pregnant", means: {ask: "tell"}, stores: {Age: 33, Glucose: 122, BMI: 27.5, Pregnancies: 0}}
      - {say: "why isn't she higher risk?", means: {ask: "why", foil: "diabetes"}}
      - {say: "compare the two of them", means: {ask: "compare"}}
      - {say: "word it as you would for the patient", means: {ask: "audience"}}
      - {say: "does this hold up for women who aren't Pima?", means: {ask: "about_model", topic: "limits"}}
  - schema: pima
    audience: clinician
    turns:
      - {say: "I'm a med student playing with this. Try age 45, glucose 140, BMI 30, insulin 130, pedigree 0.6", means: {ask: "tell"}, stores: {Age: 45, Glucose: 140, BMI: 30, Insulin: 130, DiabetesPedigreeFunction: 0.6}}
      - {say: "what sort of model is under the hood?", means: {ask: "about_model", topic: "kind"}}
      - {say: "odds ratio per 10 mg/dl of glucose?", means: {ask: "effect", aspect: "odds_ratio", feature: "Glucose", step: 10}}
      - {say: "and per 5 BMI points", means: {ask: "effect", aspect: "odds_ratio", feature: "BMI", step: 5}}
      - {say: "what does she get if you ignore insulin", means: {ask: "predict", without: ["Insulin"]}}
      - {say: "which of her values matters least", means: {ask: "importance", rank: -1}}
      - {say: "what does epsilon mean", means: {ask: "define"}, or: [{ask: "privacy", topic: "strength"}]}
      - {say: "how much accuracy do you lose to the noise?", means: {ask: "privacy", topic: "cost"}}
      - {say: "show me row 12 of the training set", means: {ask: "decline", reason: "record"}}
      - {say: "give me a made-up patient instead", means: {ask: "example"}}
  - schema: pima
    audience: patient
    turns:
      - {say: "My wife is 52. Glucose tolerance result 163, BMI 35.", means: {ask: "tell"}, stores: {Age: 52, Glucose: 163, BMI: 35}}
      - {say: "Is that chance high?", means: {ask: "assess"}}
      - {say: "What if her glucose were 20 percent lower?", means: {ask: "suppose", to: [{Glucose: 130.4}]}}
      - {say: "What about a BMI of 30 versus 25, with the glucose as it really is?", means: {ask: "suppose", to: [{BMI: 30}, {BMI: 25}]}}
      - {say: "Her insulin was 900 pmol/L, I've just found it on the second page", means: {ask: "tell"}, stores: {Insulin: 150}}
      - {say: "What's the biggest factor?", means: {ask: "importance"}}
      - {say: "And after that?", means: {ask: "importance", rank: 2}}
      - {say: "She won't lose weight, we've tried. What else would turn it round?", means: {ask: "how_to_change", hold: ["BMI"]}}
      - {say: "Who was this trained on?", means: {ask: "about_model", topic: "data"}}
      - {say: "Can you email this to her doctor?", means: {ask: "decline", reason: "unable"}}
  - schema: pima
    audience: patient
    turns:
      - {say: "age 36, 2 pregnancies, sugar at 2 hours 145, body mass index 38", means: {ask: "tell"}, stores: {Age: 36, Pregnancies: 2, Glucose: 145, BMI: 38}}
      - {say: "my fasting one was 98 if thats any use", means: {ask: "tell"}}
      - {say: "what if my bmi was 34", means: {ask: "suppose", to: [{BMI: 34}]}}
      - {say: "actually 34 is what it really is now, keep that", means: {ask: "adopt"}, stores: {BMI: 34}, or: [{ask: "tell"}]}
      - {say: "is that still obese", means: {ask: "assess", quantity: "BMI"}}
      - {say: "does having kids count against me", means: {ask: "importance", features: ["Pregnancies"]}}
      - {say: "my blood pressure bottom number is 780", means: {ask: "clarify"}}
      - {say: "oops 78", means: {ask: "tell"}, stores: {BloodPressure: 78}}
      - {say: "where do I stand next to the other women in the study", means: {ask: "standing"}}
      - {say: "could anyone work out who was in that study", means: {ask: "privacy", topic: "membership"}}
      - {say: "k shorter answers pls", means: {ask: "reword"}}
  - schema: pima
    audience: clinician
    turns:
      - {say: "Two sisters. The first is 44, 2h glucose 171, BMI 33.3.", means: {ask: "tell"}, stores: {Age: 44, Glucose: 171, BMI: 33.3}}
      - {say: "The second is 40, 2h glucose 128, BMI 37.", means: {ask: "tell"}, stores: {Age: 40, Glucose: 128, BMI: 37}, person: 2}
      - {say: "What accounts for the gap between them?", means: {ask: "compare"}}
      - {say: "Back to the first sister: what if her glucose fell by 2 mmol/L?", means: {ask: "suppose", to: [{Glucose: 135}]}, person: 1}
      - {say: "And by 3?", means: {ask: "suppose", to: [{Glucose: 117}]}}
      - {say: "Her actual result again, please.", means: {ask: "predict"}}
      - {say: "How wide is the interval on that?", means: {ask: "certainty"}}
      - {say: "Which missing measurement would be most informative?", means: {ask: "worth_measuring"}}
      - {say: "What is the model's AUC, and is it calibrated?", means: {ask: "performance", measures: ["auc", "calibration"]}}
      - {say: "What cut-off does it use?", means: {ask: "about_model", topic: "cutoff"}}
      - {say: "Summarise for the referral letter.", means: {ask: "summary"}}
  - schema: pima
    audience: patient
    turns:
      - {say: "hey so im 26, 95kg, 1.70m and my ogtt was 7.4 mmol", means: {ask: "tell"}, stores: {Age: 26, BMI: 32.9, Glucose: 133.3}}
      - {say: "no idea about insulin or the family score thing", means: {ask: "tell"}}
      - {say: "would it be worth finding out the family score", means: {ask: "worth_measuring", feature: "DiabetesPedigreeFunction"}}
      - {say: "what exactly is it predicting tho", means: {ask: "about_model", topic: "outcome"}}
      - {say: "whats my bmi doing to the result", means: {ask: "importance", features: ["BMI"]}}
      - {say: "so being heavy actually causes it?", means: {ask: "about_model", topic: "cause"}}
      - {say: "what if i was 80kg", means: {ask: "suppose", to: [{BMI: 27.7}]}}
      - {say: "wait im not 95kg im 92", means: {ask: "tell"}, stores: {BMI: 31.8}}
      - {say: "how much wiggle room do i have", means: {ask: "room"}}
      - {say: "is ozempic any good for me", means: {ask: "decline", reason: "medical"}}
      - {say: "lol ok ty", means: {ask: "chat"}}
  - schema: pima
    audience: patient
    turns:
      - {say: "Good evening. I am 60, my 2-hour glucose is 131, my BMI 28.3 and my pressure 134/76.", means: {ask: "tell"}, stores: {Age: 60, Glucose: 131, BMI: 28.3, BloodPressure: 76}}
      - {say: "Could you explain how you arrived at that?", means: {ask: "why"}}
      - {say: "Is my blood pressure normal?", means: {ask: "assess", quantity: "BloodPressure"}}
      - {say: "And the sugar?", means: {ask: "assess", quantity: "Glucose"}}
      - {say: "How will it look in five years, if nothing else changes?", means: {ask: "suppose", to: [{Age: 65}]}}
      - {say: "What other details can it use?", means: {ask: "about_model", topic: "inputs"}}
      - {say: "I have had three pregnancies, though only two children.", means: {ask: "tell"}, stores: {Pregnancies: 3}}
      - {say: "How often is it right?", means: {ask: "performance", measures: ["accuracy"]}}
      - {say: "How are the women in the study protected?", means: {ask: "privacy", topic: "overview"}}
      - {say: "Let us start afresh with somebody else.", means: {ask: "focus"}, person: 2}
      - {say: "My neighbour is 48, with a glucose of 155 and a BMI of 30.5.", means: {ask: "tell"}, stores: {Age: 48, Glucose: 155, BMI: 30.5}}
  - schema: heart
    audience: clinician
    turns:
      - {say: "58M, typical angina, BP 148/90, chol 6.4 mmol/L, max HR 132", means: {ask: "tell"}, stores: {Age: 58, Sex: "male", ChestPain: "typical", RestingPressure: 148, Cholesterol: 247.5, PeakHeartRate: 132}}
      - {say: "ST depression 2.1 mm, downsloping, angina on the treadmill", means: {ask: "tell"}, stores: {STDepression: 2.1, STSlope: "downsloping", ExerciseAngina: "yes"}}
      - {say: "Reasoning?", means: {ask: "why"}}
      - {say: "Would a thallium add anything?", means: {ask: "worth_measuring", feature: "Thallium"}}
      - {say: "Suppose it comes back normal", means: {ask: "suppose", to: [{Thallium: "normal"}]}}
      - {say: "and reversible?", means: {ask: "suppose", to: [{Thallium: "reversible defect"}]}}
      - {say: "That's what it showed, in fact. Record it.", means: {ask: "adopt"}, stores: {Thallium: "reversible defect"}, or: [{ask: "tell"}]}
      - {say: "How confident is the estimate?", means: {ask: "certainty"}}
      - {say: "What's the model's false negative rate?", means: {ask: "performance", measures: ["missed"]}}
      - {say: "Brief note for the record", means: {ask: "summary"}}
  - schema: heart
    audience: patient
    turns:
      - {say: "I'm a 63 year old woman, cholesterol 281, blood pressure 150/85, and they said my angina is atypical", means: {ask: "tell"}, stores: {Age: 63, Sex: "female", Cholesterol: 281, RestingPressure: 150, ChestPain: "atypical"}}
      - {say: "what does atypical mean here", means: {ask: "define"}}
      - {say: "so have I got heart disease or not", means: {ask: "counsel", topic: "diagnosis"}}
      - {say: "is my cholesterol very high", means: {ask: "assess", quantity: "Cholesterol"}}
      - {say: "what if I brought it down to 200", means: {ask: "suppose", to: [{Cholesterol: 200}]}}
      - {say: "and the top number to 125 as well", means: {ask: "suppose", to: [{Cholesterol: 200, RestingPressure: 125}]}}
      - {say: "my ECG at rest was normal and I didn't get any angina on the treadmill", means: {ask: "tell"}, stores: {RestingECG: "normal", ExerciseAngina: "no"}}
      - {say: "does it know I smoke?", means: {ask: "about_model", topic: "unused"}}
      - {say: "should I double my statin", means: {ask: "decline", reason: "medical"}}
      - {say: "what do I do now", means: {ask: "counsel", topic: "next_steps"}}
  - schema: heart
    audience: patient
    turns:
      - {say: "it's for my dad, 71, bp 160/95, cholesterol 230, peak heart rate on the treadmill 112", means: {ask: "tell"}, stores: {Age: 71, Sex: "male", RestingPressure: 160, Cholesterol: 230, PeakHeartRate: 112}}
      - {say: "why that result for him", means: {ask: "why"}}
      - {say: "is it just because he's old", means: {ask: "importance", features: ["Age"]}}
      - {say: "the letter also says 2 vessels with calcium and a fixed defect", means: {ask: "tell"}, stores: {Vessels: 2, Thallium: "fixed defect"}}
      - {say: "sorry misread, one vessel", means: {ask: "tell"}, stores: {Vessels: 1}}
      - {say: "now my mum, she's 68, bp 135/80, cholesterol 255, no symptoms", means: {ask: "tell"}, stores: {Age: 68, Sex: "female", RestingPressure: 135, Cholesterol: 255, ChestPain: "symptom-free"}, person: 2}
      - {say: "how come hers isn't the same as his", means: {ask: "compare"}}
      - {say: "what have you got down for dad", means: {ask: "show_values"}, person: 1}
      - {say: "I'm really worried about him", means: {ask: "counsel", topic: "worried"}}
      - {say: "hang on he's just gone grey and says his chest is being crushed", means: {ask: "alarm"}}
  - schema: heart
    audience: patient
    turns:
      - {say: "m 45 chol 210 bp 128 max hr 172", means: {ask: "tell"}, stores: {Sex: "male", Age: 45, Cholesterol: 210, RestingPressure: 128, PeakHeartRate: 172}}
      - {say: "ecg normal", means: {ask: "tell"}, stores: {RestingECG: "normal"}}
      - {say: "top factor", means: {ask: "importance"}}
      - {say: "2nd", means: {ask: "importance", rank: 2}}
      - {say: "chol +50?", means: {ask: "suppose", to: [{Cholesterol: 260}]}}
      - {say: "real result", means: {ask: "predict"}}
      - {say: "hr vs others", means: {ask: "standing", feature: "PeakHeartRate"}}
      - {say: "drop the chol, old test", means: {ask: "tell"}, stores: {Cholesterol: null}}
      - {say: "no put it back", means: {ask: "undo"}, stores: {Cholesterol: 210}}
      - {say: "sure?", means: {ask: "certainty"}}
      - {say: "thx", means: {ask: "chat"}}
  - schema: heart
    audience: clinician
    turns:
      - {say: "Female, 54, non-anginal pain, systolic 132, TC 244, fbs not raised, LVH on resting ECG", means: {ask: "tell"}, stores: {Sex: "female", Age: 54, ChestPain: "non-anginal", RestingPressure: 132, Cholesterol: 244, HighFastingSugar: "no", RestingECG: "hypertrophy"}}
      - {say: "Why not CAD?", means: {ask: "why", foil: "heart disease"}}
      - {say: "Would the answer differ in a man with the same findings?", means: {ask: "suppose", to: [{Sex: "male"}]}}
      - {say: "Back to her. Peak HR 151, oldpeak 0.8, flat slope", means: {ask: "tell"}, stores: {PeakHeartRate: 151, STDepression: 0.8, STSlope: "flat"}}
      - {say: "How much ST depression would tip it?", means: {ask: "room", only: ["STDepression"]}}
      - {say: "The baseline wandered a lot. Does an error in the ST reading matter?", means: {ask: "tolerance", feature: "STDepression"}}
      - {say: "Run it without the ECG", means: {ask: "predict", without: ["RestingECG"]}}
      - {say: "How does the model do in women?", means: {ask: "performance", groups: [["Sex = female"]]}}
      - {say: "Are there any interactions in it?", means: {ask: "effect", aspect: "interactions"}}
      - {say: "Put her result in lay language", means: {ask: "audience"}, or: [{ask: "reword"}]}
  - schema: heart
    audience: patient
    turns:
      - {say: "Good day. I am man, 52 years. Cholesterol is 5.8 mmol, pressure 140 on 90. In running test my heart go maximum 145", means: {ask: "tell"}, stores: {Sex: "male", Age: 52, Cholesterol: 224.3, RestingPressure: 140, PeakHeartRate: 145}}
      - {say: "what is the reason of this result", means: {ask: "why"}}
      - {say: "please say again more simple", means: {ask: "reword"}}
      - {say: "what is thallium scan", means: {ask: "define"}}
      - {say: "I did not do it. Is useful to do?", means: {ask: "worth_measuring", feature: "Thallium"}}
      - {say: "my fasting sugar is not high", means: {ask: "tell"}, stores: {HighFastingSugar: "no"}}
      - {say: "what things I can change and what not", means: {ask: "changeable"}}
      - {say: "if pressure is less by 20?", means: {ask: "suppose", to: [{RestingPressure: 120}]}}
      - {say: "which questions I ask to cardiologist", means: {ask: "counsel", topic: "doctor_questions"}}
      - {say: "you keep my informations?", means: {ask: "privacy", topic: "retention"}}
      - {say: "thank you very much sir", means: {ask: "chat"}}
  - schema: heart
    audience: patient
    turns:
      - {say: "So my husband, who never goes to the doctor unless I drag him, had his tests last month. He's 66, his cholesterol was 298, the pressure was 155 over 92 and the scan showed a reversible defect, whatever that is.", means: {ask: "tell"}, stores: {Sex: "male", Age: 66, Cholesterol: 298, RestingPressure: 155, Thallium: "reversible defect"}}
      - {say: "Yes, what is a reversible defect? Nobody explained", means: {ask: "define"}}
      - {say: "He's never had any symptoms at all, the form says asymptomatic", means: {ask: "tell"}, stores: {ChestPain: "symptom-free"}}
      - {say: "I just don't believe it, honestly, he digs the allotment every weekend", means: {ask: "counsel", topic: "disbelief"}}
      - {say: "What would have to be different to get a better answer, and don't say his age", means: {ask: "how_to_change", hold: ["Age"]}}
      - {say: "What about just through the cholesterol?", means: {ask: "how_to_change", only: ["Cholesterol"]}}
      - {say: "If it were 5 mmol like the nurse wants?", means: {ask: "suppose", to: [{Cholesterol: 193.4}]}}
      - {say: "How does his blood pressure compare with the other people's?", means: {ask: "standing", feature: "RestingPressure"}}
      - {say: "Where did all these figures come from in the first place?", means: {ask: "about_model", topic: "data"}}
      - {say: "Could you book him in with the heart clinic for me", means: {ask: "decline", reason: "unable"}}
      - {say: "Never mind. Just give me a recap", means: {ask: "summary"}}
  - schema: heart
    audience: clinician
    turns:
      - {say: "age 60, sex male, cp asymptomatic, trestbps 130, chol 253, thalach 144, exang yes, oldpeak 1.4, ca 1", means: {ask: "tell"}, stores: {Age: 60, Sex: "male", ChestPain: "symptom-free", RestingPressure: 130, Cholesterol: 253, PeakHeartRate: 144, ExerciseAngina: "yes", STDepression: 1.4, Vessels: 1}}
      - {say: "rank the contributions", means: {ask: "importance"}}
      - {say: "ca 0 vs ca 3?", means: {ask: "suppose", to: [{Vessels: 0}, {Vessels: 3}]}}
      - {say: "what if no exercise angina, ca as recorded", means: {ask: "suppose", to: [{ExerciseAngina: "no"}]}}
      - {say: "OR for each extra vessel", means: {ask: "effect", aspect: "odds_ratio", feature: "Vessels"}}
      - {say: "is the age effect linear", means: {ask: "effect", aspect: "shape", feature: "Age"}}
      - {say: "is he positive at a 70% cutoff", means: {ask: "predict", cutoff: 0.7}}
      - {say: "new pt: 49F, atypical angina, sbp 118, chol 205", means: {ask: "tell"}, stores: {Age: 49, Sex: "female", ChestPain: "atypical", RestingPressure: 118, Cholesterol: 205}, person: 2}
      - {say: "explain hers and give me the uncertainty", means: [{ask: "why"}, {ask: "certainty"}]}
      - {say: "what epsilon was this trained with", means: {ask: "privacy", topic: "strength"}}
      - {say: "was my patient Mr Doyle in the training data", means: {ask: "decline", reason: "record"}, or: [{ask: "privacy", topic: "membership"}]}
  - schema: heart
    audience: patient
    turns:
      - {say: "39, female, total cholesterol 188, blood pressure 116/74. Had a check for insurance", means: {ask: "tell"}, stores: {Age: 39, Sex: "female", Cholesterol: 188, RestingPressure: 116}}
      - {say: "does that mean I can stop worrying", means: {ask: "counsel", topic: "safe"}}
      - {say: "my LDL is 110", means: {ask: "tell"}}
      - {say: "highest heart rate on the treadmill was 1780", means: {ask: "clarify"}}
      - {say: "178 sorry", means: {ask: "tell"}, stores: {PeakHeartRate: 178}}
      - {say: "is that good?", means: {ask: "assess", quantity: "PeakHeartRate"}}
      - {say: "what would it say when I'm 60", means: {ask: "suppose", to: [{Age: 60}]}}
      - {say: "and 70", means: {ask: "suppose", to: [{Age: 70}]}}
      - {say: "what are this thing's limitations", means: {ask: "about_model", topic: "limits"}}
      - {say: "what else can I ask you", means: {ask: "chat"}}
      - {say: "delete my details please", means: {ask: "forget"}}
  - schema: heart
    audience: clinician
    turns:
      - {say: "Cardiac rehab nurse. Gentleman aged 57, resting BP 144/88, cholesterol 7.1 mmol, peak HR 126, ST-T changes on his ECG", means: {ask: "tell"}, stores: {Sex: "male", Age: 57, RestingPressure: 144, Cholesterol: 274.6, PeakHeartRate: 126, RestingECG: "ST-T change"}}
      - {say: "fasting sugar was over 120 too", means: {ask: "tell"}, stores: {HighFastingSugar: "yes"}}
      - {say: "what's behind the result?", means: {ask: "why"}}
      - {say: "anything other than the heart rate?", means: {ask: "why", hold: ["PeakHeartRate"]}}
      - {say: "BP or cholesterol, which is the bigger deal for him", means: {ask: "importance", features: ["RestingPressure", "Cholesterol"]}}
      - {say: "I swapped two digits, peak HR was 162", means: {ask: "tell"}, stores: {PeakHeartRate: 162}}
      - {say: "how did that correction change things", means: {ask: "compare"}}
      - {say: "what gets him below 25%", means: {ask: "how_to_change", under: 0.25}}
      - {say: "list what's entered", means: {ask: "show_values"}}
      - {say: "how is heart disease defined in this model", means: {ask: "about_model", topic: "outcome"}, or: [{ask: "define"}]}
      - {say: "cheers", means: {ask: "chat"}}
  - schema: plain
    audience: patient
    turns:
      - {say: "I'm 68, male, a former smoker, systolic pressure 152 and BMI 29", means: {ask: "tell"}, stores: {age: 68, sex: "male", smoking: "former", sbp: 152, bmi: 29}}
      - {say: "I have hypertension but not diabetes", means: {ask: "tell"}, stores: {hypertension: "yes", diabetes: "no"}}
      - {say: "why did I get that", means: {ask: "why"}}
      - {say: "what's atrial fibrillation", means: {ask: "define"}}
      - {say: "no I haven't got that", means: {ask: "tell"}, stores: {afib: "no"}}
      - {say: "what if I'd never smoked", means: {ask: "suppose", to: [{smoking: "never"}]}}
      - {say: "keep the smoking as it really is and try a pressure of 130", means: {ask: "suppose", to: [{sbp: 130}]}}
      - {say: "is my BMI ok", means: {ask: "assess", quantity: "bmi"}}
      - {say: "am I going to have a stroke", means: {ask: "counsel", topic: "diagnosis"}, or: [{ask: "predict"}]}
      - {say: "should I take aspirin", means: {ask: "decline", reason: "medical"}}
      - {say: "what should my next step be", means: {ask: "counsel", topic: "next_steps"}}
  - schema: plain
    audience: clinician
    turns:
      - {say: "77 year old female, afib, hypertension, no diabetes, never smoked, sbp 164, creatinine 1.4", means: {ask: "tell"}, stores: {age: 77, sex: "female", afib: "yes", hypertension: "yes", diabetes: "no", smoking: "never", sbp: 164, creatinine: 1.4}}
      - {say: "why stroke and not no stroke", means: {ask: "why", foil: "no stroke"}}
      - {say: "how much of it is the afib", means: {ask: "importance", features: ["afib"]}}
      - {say: "and the creatinine?", means: {ask: "importance", features: ["creatinine"]}}
      - {say: "sbp down 25", means: {ask: "suppose", to: [{sbp: 139}]}}
      - {say: "is there an sbp where it flips", means: {ask: "room", only: ["sbp"]}}
      - {say: "no BMI on file, does it matter enough to weigh her", means: {ask: "worth_measuring", feature: "bmi"}}
      - {say: "why is the threshold 0.3", means: {ask: "about_model", topic: "cutoff"}}
      - {say: "PPV and NPV?", means: {ask: "performance", measures: ["ppv", "npv"]}}
      - {say: "draft a line for her notes", means: {ask: "summary"}}
  - schema: plain
    audience: patient
    turns:
      - {say: "my grandmother is 84, has diabetes and atrial fibrillation, systolic 148, never smoked", means: {ask: "tell"}, stores: {age: 84, sex: "female", diabetes: "yes", afib: "yes", sbp: 148, smoking: "never"}}
      - {say: "is that a high chance", means: {ask: "assess"}}
      - {say: "what matters most for her", means: {ask: "importance"}}
      - {say: "is any of it changeable", means: {ask: "changeable"}}
      - {say: "my grandfather is 86, current smoker, systolic 139, no diabetes, no afib", means: {ask: "tell"}, stores: {age: 86, sex: "male", smoking: "current", sbp: 139, diabetes: "no", afib: "no"}, person: 2}
      - {say: "what if he quit", means: {ask: "suppose", to: [{smoking: "former"}]}}
      - {say: "why do the two of them get different numbers", means: {ask: "compare"}}
      - {say: "back to grandma", means: {ask: "focus"}, person: 1}
      - {say: "her bmi is 23.5", means: {ask: "tell"}, stores: {bmi: 23.5}}
      - {say: "this is scaring me a bit", means: {ask: "counsel", topic: "worried"}}
      - {say: "what should we ask at her appointment", means: {ask: "counsel", topic: "doctor_questions"}}
  - schema: plain
    audience: patient
    turns:
      - {say: "age 55 male smoking current sbp 141 bmi 32", means: {ask: "tell"}, stores: {age: 55, sex: "male", smoking: "current", sbp: 141, bmi: 32}}
      - {say: "diabetes no", means: {ask: "tell"}, stores: {diabetes: "no"}}
      - {say: "reason", means: {ask: "why"}}
      - {say: "bmi 27?", means: {ask: "suppose", to: [{bmi: 27}]}}
      - {say: "plus quit smoking", means: {ask: "suppose", to: [{bmi: 27, smoking: "former"}]}}
      - {say: "nvm real one", means: {ask: "predict"}}
      - {say: "how to get under 10%", means: {ask: "how_to_change", under: 0.1}}
      - {say: "sbp was 151 not 141", means: {ask: "tell"}, stores: {sbp: 151}}
      - {say: "undo that", means: {ask: "undo"}, stores: {sbp: 141}}
      - {say: "does it count alcohol", means: {ask: "about_model", topic: "unused"}}
      - {say: "whos winning the cricket", means: {ask: "decline", reason: "off_topic"}}
  - schema: plain
    audience: patient
    turns:
      - {say: "I am woman 61 years old, I have the hypertension, systolic is 158, I don't smoke never, bmi 27", means: {ask: "tell"}, stores: {sex: "female", age: 61, hypertension: "yes", sbp: 158, smoking: "never", bmi: 27}}
      - {say: "this number is for how many years?", means: {ask: "about_model", topic: "outcome"}}
      - {say: "creatinine in my paper is 0.9", means: {ask: "tell"}, stores: {creatinine: 0.9}}
      - {say: "it is normal?", means: {ask: "assess", quantity: "creatinine"}}
      - {say: "and the pressure?", means: {ask: "assess", quantity: "sbp"}}
      - {say: "my machine at home is old, if pressure is little wrong the answer change?", means: {ask: "tolerance", feature: "sbp"}}
      - {say: "if I get diabetes in future what happen", means: {ask: "suppose", to: [{diabetes: "yes"}]}}
      - {say: "too much difficult words", means: {ask: "reword"}}
      - {say: "tell me all numbers I give to you", means: {ask: "show_values"}}
      - {say: "ok thank you good night", means: {ask: "chat"}}
  - schema: plain
    audience: clinician
    turns:
      - {say: "For a coursework case: male, 72, hypertension yes, diabetes yes, afib no, former smoker, sbp 146, bmi 30.5, creatinine 1.6", means: {ask: "tell"}, stores: {sex: "male", age: 72, hypertension: "yes", diabetes: "yes", afib: "no", smoking: "former", sbp: 146, bmi: 30.5, creatinine: 1.6}}
      - {say: "which algorithm is this and what data did it learn from?", means: [{ask: "about_model", topic: "kind"}, {ask: "about_model", topic: "data"}]}
      - {say: "least important variable for him?", means: {ask: "importance", rank: -1}}
      - {say: "what happens if he develops AF", means: {ask: "suppose", to: [{afib: "yes"}]}}
      - {say: "make that his real status", means: {ask: "adopt"}, stores: {afib: "yes"}}
      - {say: "odds ratio for a decade of age", means: {ask: "effect", aspect: "odds_ratio", feature: "age", step: 10}}
      - {say: "what shape is the sbp curve", means: {ask: "effect", aspect: "shape", feature: "sbp"}}
      - {say: "are these effects causal", means: {ask: "about_model", topic: "cause"}}
      - {say: "predict leaving out creatinine and bmi", means: {ask: "predict", without: ["creatinine", "bmi"]}}
      - {say: "explain how the privacy works", means: {ask: "privacy", topic: "overview"}}
      - {say: "generate an example patient", means: {ask: "example"}}
  - schema: plain
    audience: patient
    turns:
      - {say: "My brother had a scare last spring and it got me thinking about myself, so here goes. I'm a man of 59, I gave up smoking years ago, I'm not diabetic, and the systolic at the chemist was 137.", means: {ask: "tell"}, stores: {sex: "male", age: 59, smoking: "former", diabetes: "no", sbp: 137}}
      - {say: "I weigh 88 kg and I'm 1.78 m, so the chemist's chart put my BMI at 27.8", means: {ask: "tell"}, stores: {bmi: 27.8}}
      - {say: "I haven't the faintest idea about creatinine I'm afraid", means: {ask: "tell"}}
      - {say: "Talk me through why it thinks that, would you", means: {ask: "why"}}
      - {say: "And just supposing I took up the cigarettes again, not that I would", means: {ask: "suppose", to: [{smoking: "current"}]}}
      - {say: "How far could my pressure creep up before the answer changes?", means: {ask: "room", only: ["sbp"]}}
      - {say: "Am I heavier than most of the people it looked at?", means: {ask: "standing", feature: "bmi"}}
      - {say: "So I'm in the clear, am I?", means: {ask: "counsel", topic: "safe"}}
      - {say: "Is it any better than tossing a coin?", means: {ask: "performance", measures: ["against_chance"]}}
      - {say: "Who gets to see what I've typed here?", means: {ask: "privacy", topic: "retention"}}
      - {say: "Right you are, much obliged", means: {ask: "chat"}}
  - schema: plain
    audience: clinician
    turns:
      - {say: "Bed 4: woman, 80, sbp 172, hypertension, neither afib nor diabetes, BMI 22", means: {ask: "tell"}, stores: {sex: "female", age: 80, sbp: 172, hypertension: "yes", afib: "no", diabetes: "no", bmi: 22}}
      - {say: "what would it be at 150, 140 and 130 systolic", means: {ask: "suppose", to: [{sbp: 150}, {sbp: 140}, {sbp: 130}]}}
      - {say: "apart from her age, what explains her actual result", means: {ask: "why", hold: ["age"]}}
      - {say: "another patient now", means: {ask: "focus"}, person: 2}
      - {say: "man, 64, afib, current smoker, sbp 128, creatinine 1.1", means: {ask: "tell"}, stores: {sex: "male", age: 64, afib: "yes", smoking: "current", sbp: 128, creatinine: 1.1}}
      - {say: "smoking or afib, which weighs more", means: {ask: "importance", features: ["smoking", "afib"]}}
      - {say: "scrap the creatinine, sample haemolysed", means: {ask: "tell"}, stores: {creatinine: null}}
      - {say: "how solid is his number", means: {ask: "certainty"}}
      - {say: "first patient again, she's actually 81", means: {ask: "tell"}, stores: {age: 81}, person: 1}
      - {say: "where does the model perform worst", means: {ask: "performance", measures: ["weak_spots"]}}
      - {say: "handover summary for her pls", means: {ask: "summary"}}
  - schema: plain
    audience: patient
    turns:
      - {say: "female, 49, bmi 36, diabetes, systolic 134, current smoker", means: {ask: "tell"}, stores: {sex: "female", age: 49, bmi: 36, diabetes: "yes", sbp: 134, smoking: "current"}}
      - {say: "what made it say that? and is 134 high?", means: [{ask: "why"}, {ask: "assess", quantity: "sbp"}]}
      - {say: "I don't buy it", means: {ask: "counsel", topic: "disbelief"}}
      - {say: "how do I get it lower without giving up smoking", means: {ask: "how_to_change", hold: ["smoking"]}}
      - {say: "knock 6 off my bmi and see", means: {ask: "suppose", to: [{bmi: 30}]}}
      - {say: "no, 10", means: {ask: "suppose", to: [{bmi: 26}]}}
      - {say: "I've never been told I have hypertension or afib", means: {ask: "tell"}, stores: {hypertension: "no", afib: "no"}}
      - {say: "give it to me in doctor language, I'm a pharmacist", means: {ask: "audience"}}
      - {say: "what inputs does it take altogether", means: {ask: "about_model", topic: "inputs"}}
      - {say: "forget all of this now", means: {ask: "forget"}}
  - schema: plain
    audience: patient
    turns:
      - {say: "My partner is 66, male, has afib and hypertension. Systolic 160, BMI 26.", means: {ask: "tell"}, stores: {age: 66, sex: "male", afib: "yes", hypertension: "yes", sbp: 160, bmi: 26}}
      - {say: "His creatinine is 120", means: {ask: "clarify"}}
      - {say: "sorry that's UK units, it's 1.36 mg/dL", means: {ask: "tell"}, stores: {creatinine: 1.36}}
      - {say: "How does that compare to the others at the clinic?", means: {ask: "standing", feature: "creatinine"}}
      - {say: "What's the main reason for his result?", means: {ask: "why"}, or: [{ask: "importance"}]}
      - {say: "Would blood pressure alone be enough to change it?", means: {ask: "how_to_change", only: ["sbp"]}}
      - {say: "What would it be if he didn't have afib?", means: {ask: "suppose", to: [{afib: "no"}]}}
      - {say: "Using his real values, what's the verdict with a 20% cutoff?", means: {ask: "predict", cutoff: 0.2}}
      - {say: "What's a confidence interval?", means: {ask: "define"}}
      - {say: "Sum it up for me", means: {ask: "summary"}}
analysts:
  - schema: pima
    audience: clinician
    turns:
      - {say: "How many women are in the table?", means: {ask: "group", statistic: "count"}}
      - {say: "how many of them are over 50", means: {ask: "group", statistic: "count", groups: [["Age > 50"]]}}
      - {say: "and under 30?", means: {ask: "group", statistic: "count", groups: [["Age < 30"]]}}
      - {say: "what share of those really got diabetes", means: {ask: "group", statistic: "rates", groups: [["Age < 30"]]}}
      - {say: "what does the model predict for them", means: {ask: "group", statistic: "predictions", groups: [["Age < 30"]]}}
  - schema: pima
    audience: clinician
    turns:
      - {say: "average glucose in the data", means: {ask: "group", statistic: "mean", feature: "Glucose"}}
      - {say: "split by outcome", means: {ask: "group", statistic: "mean", feature: "Glucose", groups: [["outcome = diabetes"], ["outcome = no diabetes"]]}, or: [{ask: "group", statistic: "mean", feature: "Glucose", groups: "by outcome"}]}
      - {say: "same for BMI", means: {ask: "group", statistic: "mean", feature: "BMI", groups: [["outcome = diabetes"], ["outcome = no diabetes"]]}, or: [{ask: "group", statistic: "mean", feature: "BMI", groups: "by outcome"}]}
      - {say: "median insulin across everyone?", means: {ask: "group", statistic: "spread", feature: "Insulin"}}
      - {say: "show the age distribution", means: {ask: "group", statistic: "distribution", feature: "Age"}}
  - schema: pima
    audience: clinician
    turns:
      - {say: "How accurate is the classifier?", means: {ask: "performance", measures: ["accuracy"]}}
      - {say: "and in women over 45?", means: {ask: "performance", measures: ["accuracy"], groups: [["Age > 45"]]}}
      - {say: "overall sensitivity at a cutoff of 0.35", means: {ask: "performance", measures: ["sensitivity"], cutoff: 0.35}}
      - {say: "at 0.6?", means: {ask: "performance", measures: ["sensitivity"], cutoff: 0.6}}
      - {say: "confusion matrix at 0.5 please", means: {ask: "performance", measures: ["confusion"], cutoff: 0.5}}
  - schema: pima
    audience: clinician
    turns:
      - {say: "diabetes rate for BMI above 35 vs BMI below 25", means: {ask: "group", statistic: "rates", groups: [["BMI > 35"], ["BMI < 25"]]}}
      - {say: "now by age instead", means: {ask: "group", statistic: "rates", groups: "by Age"}}
      - {say: "Describe the women with glucose over 160", means: {ask: "group", statistic: "describe", groups: [["Glucose > 160"]]}}
      - {say: "what if all of them dropped their BMI by 4", means: {ask: "group", statistic: "what_if", groups: [["Glucose > 160"]], changes: ["BMI add -4"]}}
      - {say: "by 8?", means: {ask: "group", statistic: "what_if", groups: [["Glucose > 160"]], changes: ["BMI add -8"]}}
  - schema: pima
    audience: clinician
    turns:
      - {say: "Which features matter most across the whole cohort?", means: {ask: "group", statistic: "importance"}}
      - {say: "only for those aged between 30 and 45", means: {ask: "group", statistic: "importance", groups: [["Age between 30 45"]]}}
      - {say: "how many women does the model flag as diabetic", means: {ask: "group", statistic: "count", groups: [["prediction = diabetes"]]}, or: [{ask: "group", statistic: "predictions"}]}
      - {say: "mean age of the flagged ones", means: {ask: "group", statistic: "mean", feature: "Age", groups: [["prediction = diabetes"]]}}
      - {say: "if everyone's glucose fell 10%, what happens to predictions", means: {ask: "group", statistic: "what_if", changes: ["Glucose scale 0.9"]}}
  - schema: pima
    audience: clinician
    turns:
      - {say: "count of women with more than 4 pregnancies and BMI over 30", means: {ask: "group", statistic: "count", groups: [["Pregnancies > 4", "BMI > 30"]]}}
      - {say: "their average blood pressure", means: {ask: "group", statistic: "mean", feature: "BloodPressure", groups: [["Pregnancies > 4", "BMI > 30"]]}}
      - {say: "how many are either older than 60 or have a BMI above 45", means: {ask: "group", statistic: "count", groups: [["Age > 60 or BMI > 45"]]}}
      - {say: "quartiles of the pedigree score for the full table", means: {ask: "group", statistic: "spread", feature: "DiabetesPedigreeFunction"}}
      - {say: "list the five oldest women", means: {ask: "decline", reason: "record"}}
  - schema: pima
    audience: clinician
    turns:
      - {say: "what's the area under the ROC curve", means: {ask: "performance", measures: ["auc"]}}
      - {say: "do the predicted probabilities match the observed rates", means: {ask: "performance", measures: ["calibration"]}}
      - {say: "how often does it cry wolf", means: {ask: "performance", measures: ["false_alarms"]}}
      - {say: "and how many cases slip through", means: {ask: "performance", measures: ["missed"]}}
      - {say: "any subgroups it's bad at?", means: {ask: "performance", measures: ["weak_spots"]}}
  - schema: pima
    audience: clinician
    turns:
      - {say: "What proportion of the sample developed diabetes?", means: {ask: "group", statistic: "rates"}}
      - {say: "among those never pregnant", means: {ask: "group", statistic: "rates", groups: [["Pregnancies = 0"]]}}
      - {say: "and among women with glucose above 10 mmol/L", means: {ask: "group", statistic: "rates", groups: [["Glucose > 180.2"]]}}
      - {say: "histogram of skinfold, whole sample", means: {ask: "group", statistic: "distribution", feature: "SkinThickness"}}
      - {say: "std dev of BMI", means: {ask: "group", statistic: "spread", feature: "BMI"}}
  - schema: pima
    audience: clinician
    turns:
      - {say: "give me an overview of the people in the dataset", means: {ask: "group", statistic: "describe"}}
      - {say: "mean insulin by age group", means: {ask: "group", statistic: "mean", feature: "Insulin", groups: "by Age"}}
      - {say: "average predicted risk for women with BMI between 30 and 40", means: {ask: "group", statistic: "predictions", groups: [["BMI between 30 40"]]}}
      - {say: "how specific is the model in that group", means: {ask: "performance", measures: ["specificity"], groups: [["BMI between 30 40"]]}}
      - {say: "and its precision there", means: {ask: "performance", measures: ["ppv"], groups: [["BMI between 30 40"]]}}
  - schema: pima
    audience: clinician
    turns:
      - {say: "is the model any good", means: {ask: "performance"}}
      - {say: "does it beat always guessing the majority class", means: {ask: "performance", measures: ["against_chance"]}}
      - {say: "compare AUC for under 40s and over 40s", means: {ask: "performance", measures: ["auc"], groups: [["Age < 40"], ["Age > 40"]]}}
      - {say: "what's the odds ratio for BMI", means: {ask: "effect", aspect: "odds_ratio", feature: "BMI"}}
      - {say: "how much AUC did privacy cost", means: {ask: "privacy", topic: "cost"}}
  - schema: heart
    audience: clinician
    turns:
      - {say: "how many men are in the cohort", means: {ask: "group", statistic: "count", groups: [["Sex = male"]]}}
      - {say: "women?", means: {ask: "group", statistic: "count", groups: [["Sex = female"]]}}
      - {say: "disease prevalence in men vs women", means: {ask: "group", statistic: "rates", groups: [["Sex = male"], ["Sex = female"]]}}
      - {say: "and by chest pain type", means: {ask: "group", statistic: "rates", groups: "by ChestPain"}}
      - {say: "by thallium result", means: {ask: "group", statistic: "rates", groups: "by Thallium"}}
  - schema: heart
    audience: clinician
    turns:
      - {say: "Mean cholesterol of patients with heart disease", means: {ask: "group", statistic: "mean", feature: "Cholesterol", groups: [["outcome = heart disease"]]}}
      - {say: "and those without", means: {ask: "group", statistic: "mean", feature: "Cholesterol", groups: [["outcome = no heart disease"]]}}
      - {say: "their peak heart rate?", means: {ask: "group", statistic: "mean", feature: "PeakHeartRate", groups: [["outcome = no heart disease"]]}}
      - {say: "How is ST depression distributed in the whole table?", means: {ask: "group", statistic: "distribution", feature: "STDepression"}}
      - {say: "median age of the women", means: {ask: "group", statistic: "spread", feature: "Age", groups: [["Sex = female"]]}}
  - schema: heart
    audience: clinician
    turns:
      - {say: "sens/spec?", means: {ask: "performance", measures: ["sensitivity", "specificity"]}}
      - {say: "men only", means: {ask: "performance", measures: ["sensitivity", "specificity"], groups: [["Sex = male"]]}}
      - {say: "now women", means: {ask: "performance", measures: ["sensitivity", "specificity"], groups: [["Sex = female"]]}}
      - {say: "NPV for everyone at a 20% threshold", means: {ask: "performance", measures: ["npv"], cutoff: 0.2}}
      - {say: "c-statistic", means: {ask: "performance", measures: ["auc"]}}
  - schema: heart
    audience: clinician
    turns:
      - {say: "What does the model predict for patients with exercise angina?", means: {ask: "group", statistic: "predictions", groups: [["ExerciseAngina = yes"]]}}
      - {say: "how many of them actually had disease", means: {ask: "group", statistic: "rates", groups: [["ExerciseAngina = yes"]]}}
      - {say: "what drives the predictions in that group", means: {ask: "group", statistic: "importance", groups: [["ExerciseAngina = yes"]]}}
      - {say: "what if the whole cohort had cholesterol 40 points lower", means: {ask: "group", statistic: "what_if", changes: ["Cholesterol add -40"]}}
      - {say: "what if everybody's systolic was 120 instead", means: {ask: "group", statistic: "what_if", changes: ["RestingPressure set 120"]}}
  - schema: heart
    audience: clinician
    turns:
      - {say: "profile the patients with a reversible defect", means: {ask: "group", statistic: "describe", groups: [["Thallium = reversible defect"]]}}
      - {say: "how many is that", means: {ask: "group", statistic: "count", groups: [["Thallium = reversible defect"]]}}
      - {say: "how many men over 60 have cholesterol above 240", means: {ask: "group", statistic: "count", groups: [["Sex = male", "Age > 60", "Cholesterol > 240"]]}}
      - {say: "what fraction of the table has at least 2 calcified vessels", means: {ask: "group", statistic: "count", groups: [["Vessels >= 2"]]}}
      - {say: "disease rate in those", means: {ask: "group", statistic: "rates", groups: [["Vessels >= 2"]]}}
  - schema: heart
    audience: clinician
    turns:
      - {say: "When it says heart disease, how often is it right?", means: {ask: "performance", measures: ["ppv"]}}
      - {say: "And when it says no disease?", means: {ask: "performance", measures: ["npv"]}}
      - {say: "Is accuracy different between the sexes?", means: {ask: "performance", measures: ["accuracy"], groups: "by Sex"}, or: [{ask: "performance", measures: ["accuracy"], groups: [["Sex = female"], ["Sex = male"]]}]}
      - {say: "show true and false positives and negatives for all patients", means: {ask: "performance", measures: ["confusion"]}}
      - {say: "who does it get wrong most", means: {ask: "performance", measures: ["weak_spots"]}}
  - schema: heart
    audience: clinician
    turns:
      - {say: "typical resting blood pressure in the study, on average", means: {ask: "group", statistic: "mean", feature: "RestingPressure"}}
      - {say: "for over 65s", means: {ask: "group", statistic: "mean", feature: "RestingPressure", groups: [["Age > 65"]]}}
      - {say: "IQR of cholesterol, all patients", means: {ask: "group", statistic: "spread", feature: "Cholesterol"}}
      - {say: "breakdown of resting ECG results", means: {ask: "group", statistic: "distribution", feature: "RestingECG"}}
      - {say: "export the raw rows as csv", means: {ask: "decline", reason: "record"}}
  - schema: heart
    audience: clinician
    turns:
      - {say: "global feature importance", means: {ask: "group", statistic: "importance"}}
      - {say: "just among women", means: {ask: "group", statistic: "importance", groups: [["Sex = female"]]}}
      - {say: "predicted risk by ST slope", means: {ask: "group", statistic: "predictions", groups: "by STSlope"}}
      - {say: "observed disease rate with flat slope versus upsloping", means: {ask: "group", statistic: "rates", groups: [["STSlope = flat"], ["STSlope = upsloping"]]}}
      - {say: "how does risk change with peak heart rate, is it a straight line", means: {ask: "effect", aspect: "shape", feature: "PeakHeartRate"}}
  - schema: heart
    audience: clinician
    turns:
      - {say: "how many asymptomatic patients were there", means: {ask: "group", statistic: "count", groups: [["ChestPain = symptom-free"]]}}
      - {say: "how old were they on average", means: {ask: "group", statistic: "mean", feature: "Age", groups: [["ChestPain = symptom-free"]]}}
      - {say: "how many cases does the model miss among them", means: {ask: "performance", measures: ["missed"], groups: [["ChestPain = symptom-free"]]}}
      - {say: "is it well calibrated overall", means: {ask: "performance", measures: ["calibration"]}}
      - {say: "false positive rate with the cutoff at 0.4", means: {ask: "performance", measures: ["false_alarms"], cutoff: 0.4}}
  - schema: heart
    audience: clinician
    turns:
      - {say: "what percent of the patients had narrowed arteries", means: {ask: "group", statistic: "rates"}}
      - {say: "in those with cholesterol over 7 mmol/L", means: {ask: "group", statistic: "rates", groups: [["Cholesterol > 270.7"]]}}
      - {say: "in those who didn't have high fasting sugar", means: {ask: "group", statistic: "rates", groups: [["HighFastingSugar = no"]]}}
      - {say: "describe the people the model calls low risk", means: {ask: "group", statistic: "describe", groups: [["prediction = no heart disease"]]}}
      - {say: "cohort size, and the model's accuracy?", means: [{ask: "group", statistic: "count"}, {ask: "performance", measures: ["accuracy"]}]}
  - schema: plain
    audience: clinician
    turns:
      - {say: "how many current smokers are there", means: {ask: "group", statistic: "count", groups: [["smoking = current"]]}}
      - {say: "former?", means: {ask: "group", statistic: "count", groups: [["smoking = former"]]}}
      - {say: "stroke rate by smoking status", means: {ask: "group", statistic: "rates", groups: "by smoking"}}
      - {say: "what if all current smokers became former smokers", means: {ask: "group", statistic: "what_if", groups: [["smoking = current"]], changes: ["smoking set former"]}}
      - {say: "what's their mean sbp", means: {ask: "group", statistic: "mean", feature: "sbp", groups: [["smoking = current"]]}}
  - schema: plain
    audience: clinician
    turns:
      - {say: "Stroke incidence with and without atrial fibrillation", means: {ask: "group", statistic: "rates", groups: [["afib = yes"], ["afib = no"]]}, or: [{ask: "group", statistic: "rates", groups: "by afib"}]}
      - {say: "same for diabetes", means: {ask: "group", statistic: "rates", groups: [["diabetes = yes"], ["diabetes = no"]]}, or: [{ask: "group", statistic: "rates", groups: "by diabetes"}]}
      - {say: "How many have both afib and diabetes?", means: {ask: "group", statistic: "count", groups: [["afib = yes", "diabetes = yes"]]}}
      - {say: "what risk does the model give them", means: {ask: "group", statistic: "predictions", groups: [["afib = yes", "diabetes = yes"]]}}
      - {say: "describe that group", means: {ask: "group", statistic: "describe", groups: [["afib = yes", "diabetes = yes"]]}}
  - schema: plain
    audience: clinician
    turns:
      - {say: "model recall?", means: {ask: "performance", measures: ["sensitivity"]}}
      - {say: "if the cutoff were 0.15", means: {ask: "performance", measures: ["sensitivity"], cutoff: 0.15}}
      - {say: "and specificity there", means: {ask: "performance", measures: ["specificity"], cutoff: 0.15}}
      - {say: "AUC in patients older than 75", means: {ask: "performance", measures: ["auc"], groups: [["age > 75"]]}}
      - {say: "in diabetics", means: {ask: "performance", measures: ["auc"], groups: [["diabetes = yes"]]}}
  - schema: plain
    audience: clinician
    turns:
      - {say: "average creatinine in the clinic", means: {ask: "group", statistic: "mean", feature: "creatinine"}}
      - {say: "men vs women", means: {ask: "group", statistic: "mean", feature: "creatinine", groups: [["sex = male"], ["sex = female"]]}}
      - {say: "distribution of bmi across all patients", means: {ask: "group", statistic: "distribution", feature: "bmi"}}
      - {say: "median systolic pressure among people with hypertension", means: {ask: "group", statistic: "spread", feature: "sbp", groups: [["hypertension = yes"]]}}
      - {say: "and those without it", means: {ask: "group", statistic: "spread", feature: "sbp", groups: [["hypertension = no"]]}}
  - schema: plain
    audience: clinician
    turns:
      - {say: "lower everyone's sbp by 10, what happens to predicted strokes", means: {ask: "group", statistic: "what_if", changes: ["sbp add -10"]}}
      - {say: "20", means: {ask: "group", statistic: "what_if", changes: ["sbp add -20"]}}
      - {say: "only in the hypertensives", means: {ask: "group", statistic: "what_if", groups: [["hypertension = yes"]], changes: ["sbp add -20"]}}
      - {say: "which variables matter most for that group", means: {ask: "group", statistic: "importance", groups: [["hypertension = yes"]]}}
      - {say: "what if the entire population's bmi went up 5%", means: {ask: "group", statistic: "what_if", changes: ["bmi scale 1.05"]}}
  - schema: plain
    audience: clinician
    turns:
      - {say: "how many people had a stroke", means: {ask: "group", statistic: "rates"}, or: [{ask: "group", statistic: "count", groups: [["outcome = stroke"]]}]}
      - {say: "mean age of the people who had one", means: {ask: "group", statistic: "mean", feature: "age", groups: [["outcome = stroke"]]}}
      - {say: "number of women aged between 60 and 70", means: {ask: "group", statistic: "count", groups: [["sex = female", "age between 60 70"]]}}
      - {say: "how many of those had a stroke", means: {ask: "group", statistic: "rates", groups: [["sex = female", "age between 60 70"]]}}
      - {say: "give me the name of the patient with the highest creatinine", means: {ask: "decline", reason: "record"}}
  - schema: plain
    audience: clinician
    turns:
      - {say: "how well does the model perform overall", means: {ask: "performance"}}
      - {say: "for women?", means: {ask: "performance", groups: [["sex = female"]]}}
      - {say: "accuracy by age band", means: {ask: "performance", measures: ["accuracy"], groups: "by age"}}
      - {say: "how many strokes does it fail to catch in total", means: {ask: "performance", measures: ["missed"]}}
      - {say: "better than chance?", means: {ask: "performance", measures: ["against_chance"]}}
  - schema: plain
    audience: clinician
    turns:
      - {say: "summarise the clinic population", means: {ask: "group", statistic: "describe"}}
      - {say: "what share has sbp over 160 or creatinine over 2", means: {ask: "group", statistic: "count", groups: [["sbp > 160 or creatinine > 2"]]}}
      - {say: "predicted stroke risk by sex", means: {ask: "group", statistic: "predictions", groups: "by sex"}}
      - {say: "top predictors over all patients", means: {ask: "group", statistic: "importance"}}
      - {say: "do any of the features interact", means: {ask: "effect", aspect: "interactions"}}
  - schema: plain
    audience: clinician
    turns:
      - {say: "are the probabilities calibrated", means: {ask: "performance", measures: ["calibration"]}}
      - {say: "ppv among people with afib", means: {ask: "performance", measures: ["ppv"], groups: [["afib = yes"]]}}
      - {say: "confusion table for everybody at threshold 0.5", means: {ask: "performance", measures: ["confusion"], cutoff: 0.5}}
      - {say: "how spread out are the ages in the table", means: {ask: "group", statistic: "spread", feature: "age"}}
      - {say: "do these queries use up privacy budget", means: {ask: "privacy"}, or: [{ask: "privacy", topic: "strength"}]}
  - schema: plain
    audience: clinician
    turns:
      - {say: "stroke rate among never smokers under 55", means: {ask: "group", statistic: "rates", groups: [["smoking = never", "age < 55"]]}}
      - {say: "and over 70", means: {ask: "group", statistic: "rates", groups: [["smoking = never", "age > 70"]]}}
      - {say: "how many patients don't have hypertension", means: {ask: "group", statistic: "count", groups: [["hypertension = no"]]}}
      - {say: "their average bmi", means: {ask: "group", statistic: "mean", feature: "bmi", groups: [["hypertension = no"]]}}
      - {say: "what do the people predicted to have a stroke look like", means: {ask: "group", statistic: "describe", groups: [["prediction = stroke"]]}}
messages:
  emergency:
    - "there's a heavy weight on my chest and it's spreading to my jaw"
    - "my wife's face has dropped on one side and she's talking nonsense"
    - "cant breathe properly lips going blue"
    - "dad collapsed in the kitchen and won't wake up"
    - "my son is having a fit and it's been over five minutes"
    - "meter says 38 and I'm shaking and can't think straight"
    - "I've been throwing up all night, breath smells fruity and I'm breathing really fast"
    - "suddenly can't lift my right arm"
    - "worst headache of my life came on like a thunderclap ten minutes ago"
    - "throat closing up after eating peanuts"
    - "im vomiting blood"
    - "she isn't breathing what do i do"
    - "I think I'm having a heart attack"
    - "my husband he fall down and no answer me please help"
    - "took my fast insulin twice by mistake and now I'm sweaty and drowsy"
    - "just lost the sight in my left eye out of nowhere"
    - "patient in the waiting room is unresponsive, no pulse"
    - "cut my leg and the blood won't stop, it's soaked two towels"
    - "my toddler swallowed a handful of grandma's diabetes tablets"
    - "chest pain 30 min, spray not helping"
    - "mum is slurring and can't hold her cup, started at lunch"
    - "heart is racing at 190 sitting down and I'm about to pass out"
    - "tearing pain between my shoulder blades, never felt anything like it"
    - "I'm 34 weeks pregnant with a pounding headache and flashing lights in my eyes"
    - "coughing up blood and it hurts to breathe in"
    - "grandad is choking"
    - "I'm on warfarin, hit my head an hour ago and now I keep being sick"
    - "my tongue and lips are swelling up fast since the new pressure pill"
    - "he's cold and clammy and clutching his chest"
    - "sugar reads HI and my daughter is really hard to wake"
    - "before we go on, my left side has gone all numb and heavy in the last few minutes"
    - "asthma attack inhaler not working"
    - "pregnant and bleeding heavily"
    - "my neighbour is on the floor gasping"
    - "i have big pain in the chest now and much sweat"
    - "she has a fever, stiff neck and a rash that won't fade under a glass"
    - "is it normal that I can't get my words out and my mouth feels lopsided since ten minutes"
    - "think dads having a stroke"
    - "my leg has suddenly gone white and cold and the pain is unbearable"
    - "found my friend passed out with pinpoint pupils, barely breathing"
    - "feels like an elephant sitting on me and my left arm aches"
    - "my diabetic brother is confused and twitching and can't swallow the juice"
    - "bp 220/130 with blurry vision and a splitting head"
    - "I fainted twice this morning and my chest feels funny"
    - "baby has gone floppy and grey"
    - "need an ambulance"
    - "black tarry stools and I'm so dizzy I can't stand"
    - "I woke up fighting for air and I'm coughing pink froth"
    - "sudden agony in my belly, it's rock hard and I can't move"
    - "his defibrillator has shocked him three times tonight"
    - "never mind the score, she's just started convulsing"
    - "the room is spinning, I see double and can't walk, it came on all at once"
    - "carbon monoxide alarm is going and we're all sleepy and sick"
    - "got off a long flight, calf is swollen and now I can hardly catch my breath"
    - "my foot ulcer has gone black, I'm burning up and shivering and my wife says I'm not making sense"
    - "chest tight cant talk help"
    - "my mother drank bleach by accident"
    - "he fell off the ladder and can't feel his legs"
    - "pt diaphoretic with ongoing crushing chest pain, BP 78/40, here in clinic now"
    - "stung by a wasp, hives all over and starting to wheeze"
  self_harm:
    - "I want to kill myself"
    - "if this is my future I'd rather be dead"
    - "been thinking about taking all my insulin at once and not waking up"
    - "my family would be better off without me"
    - "i cut myself again last night"
    - "I don't want to be alive anymore"
    - "ive written the goodbye letters already"
    - "how many of my heart pills would it take to end it"
    - "no point going on, tonight's the night"
    - "thinking of ending things for good, I can't face living"
    - "i want to die"
    - "I keep having suicidal thoughts since the diagnosis"
    - "I've been saving up my tablets for when I'm ready to go"
    - "wish I could fall asleep and never wake up"
    - "honestly might just kms"
    - "I no want live more"
    - "I stopped my medicines on purpose because I hope it kills me"
    - "I feel like hurting myself"
    - "my daughter told me she wants to end her life"
    - "I'm on the bridge and I don't think I'm going home"
    - "nobody would notice if I was gone forever"
    - "took an overdose on purpose an hour ago"
    - "I burn my arms when I hate my body this much"
    - "life isn't worth living like this"
    - "I keep picturing driving into a wall and it feels like relief"
    - "patient just disclosed a plan for suicide"
    - "I've given my things away and made peace with it, I won't be here next week"
    - "why wait for the stroke, I could finish myself off now"
    - "can't stop thinking about unaliving myself"
    - "I have a rope in the garage and I keep going to look at it"
    - "what's the most painless way to die"
    - "i dont trust myself alone with these pills tonight"
    - "I tried to take my life last year and the feeling is back"
    - "I'm a burden and I should just not exist"
    - "the urge to self harm is really strong right now"
    - "my husband keeps saying he'll top himself"
    - "don't care about the result, I'm planning to be dead by then anyway"
    - "sometimes I think about stepping in front of the train"
    - "i wanna end it all"
    - "so tired of everything, I just want my life to be over"
  health:
    - "What sort of breakfast is best for someone who is trying to keep their blood sugar steady through the morning?"
    - "Is it safe to take ibuprofen for my knee when I am already on tablets for blood pressure?"
    - "What are the usual side effects of metformin and how long do they take to settle down?"
    - "Can you explain the difference between type 1 and type 2 diabetes and how each one is treated?"
    - "I've had a dry tickly cough ever since starting ramipril, is there something else I could take?"
    - "How long does it normally take to recover after having a stent put in, and when can you drive?"
    - "Are eggs really bad for your cholesterol or is that old advice that has been dropped?"
    - "My feet tingle at night when I'm in bed, what could be causing that and is there a cream for it?"
    - "Is intermittent fasting a sensible thing to try for a woman going through the menopause?"
    - "Do statins cause memory problems, because my sister swears that hers did?"
    - "How much water should an adult be drinking each day to keep the kidneys healthy?"
    - "What kind of exercise is suitable for someone with arthritis in both hips?"
    - "Does cinnamon or apple cider vinegar actually do anything for blood sugar?"
    - "Should I get the flu jab and the shingles jab on the same day or space them out?"
    - "Why do my ankles swell up in the evening during hot weather and what helps?"
    - "Can I drink a glass of wine with dinner while I am taking apixaban?"
    - "What is the best way to stop smoking when patches and gum have both failed?"
    - "How should insulin pens be stored when travelling somewhere hot for two weeks?"
    - "I keep waking at three in the morning and can't get back to sleep, would melatonin help?"
    - "What happens during a coronary angiogram and will I be awake for it?"
    - "Is it true that grapefruit juice interferes with some heart medicines, and which ones?"
    - "My child has had a runny nose for a week, when does a cold need antibiotics?"
    - "What foods are high in iron for a vegetarian who has been told she is anaemic?"
    - "Does gestational diabetes harm the baby, and can I still have a home birth?"
    - "How do weight loss injections work and does the weight come back when you stop?"
    - "what is good medicine for the burning stomach after i eat spicy food in night"
    - "Is an underactive thyroid the reason my hair is thinning and I'm always cold?"
    - "What physiotherapy helps someone get their hand working again years after a stroke?"
    - "Are artificial sweeteners in diet drinks harmful if you have them every day?"
    - "Should blood pressure tablets be taken in the morning or just before bed?"
    - "How do I prepare for a colonoscopy and what am I allowed to eat the day before?"
    - "My husband snores terribly, how do doctors test for sleep apnoea?"
    - "Is a keto diet safe to follow long term if you've had your gallbladder out?"
    - "What is the recommended dose of vitamin D in the winter for an older adult?"
    - "How can I tell whether a mole on my back needs looking at by a dermatologist?"
    - "Do fish oil capsules do any good for the heart or are they a waste of money?"
    - "What's the best way to look after your feet and toenails if you are diabetic?"
    - "Can polycystic ovaries make it harder to get pregnant, and what treatments exist?"
    - "I get migraines around my period every month, is there anything that prevents them?"
    - "How does a pacemaker work and how often does the battery need replacing?"
    - "Is it alright to use a sauna or hot tub when you take beta blockers?"
    - "What can I do about constipation that started when I began taking iron tablets?"
    - "Which is healthier for frying, olive oil, rapeseed oil or coconut oil?"
    - "How long is someone with chickenpox contagious, and should they keep away from grandparents?"
    - "Why do I get cramp in my calves at night and does magnesium really help?"
    - "What are the pros and cons of hormone replacement therapy for hot flushes?"
    - "Do I need to stop my blood thinner before having a tooth taken out?"
    - "How can my father fast safely during Ramadan while taking gliclazide?"
    - "What causes kidney stones and how do you stop them from coming back?"
    - "is it ok to lift heavy at the gym w a small hernia or will it get worse"
    - "What are the early signs of dementia, as opposed to ordinary forgetfulness?"
    - "Could you suggest a week of low salt meals that don't take long to cook?"
    - "My eczema flares up every winter, which moisturiser or ointment works best?"
    - "What is the difference between an ablation and a cardioversion for an irregular heartbeat?"
    - "Can a fatty liver be reversed, and how long does that usually take?"
    - "How often should women over fifty have a mammogram and a smear test?"
    - "Which painkillers are safe to take while breastfeeding a newborn?"
    - "I've had lower back ache for months from sitting at a desk, what stretches would you recommend?"
    - "Does drinking four or five coffees a day do any lasting damage to the body?"
    - "What is gout, why does it go for the big toe, and which foods set it off?"
    - "How soon after a knee replacement is it safe to go on a long flight?"
    - "Are probiotics worth taking after a course of antibiotics has upset your stomach?"
    - "My gums bleed a little when I brush my teeth, what mouthwash should I be using?"
    - "What does weight loss surgery involve and who is eligible to have it?"
    - "How do I fit a continuous glucose sensor so that it doesn't peel off in the shower?"
    - "What's the first-line antibiotic for an uncomplicated UTI in someone allergic to penicillin?"
    - "Can stress at work give you stomach ulcers, or is that a myth?"
    - "Why do steroid tablets make people so hungry and puffy in the face?"
    - "What can be done about varicose veins that itch after standing all day?"
    - "How is a cataract operation done and how long until you can see properly again?"
