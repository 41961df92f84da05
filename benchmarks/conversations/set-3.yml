conversations:
  - schema: pima
    audience: patient
    turns:
      - {say: "Hello, I'm 47 and just had the glucose tolerance test, it came back 162. My BMI is 33.4", means: {ask: tell}, stores: {Age: 47, Glucose: 162, BMI: 33.4}}
      - {say: "I've had three pregnancies as well if that matters", means: {ask: tell}, stores: {Pregnancies: 3}, or: [[{ask: tell}, {ask: importance, features: [Pregnancies]}]]}
      - {say: "What's the reason for that result?", means: {ask: why}}
      - {say: "So have I got diabetes?", means: {ask: counsel, topic: diagnosis}}
      - {say: "What if I got my BMI down to 29?", means: {ask: suppose, to: [{BMI: 29}]}}
      - {say: "and 26?", means: {ask: suppose, to: [{BMI: 26}]}}
      - {say: "Which of these things can I actually do something about?", means: {ask: changeable}}
      - {say: "What should I be asking my GP when I see her?", means: {ask: counsel, topic: doctor_questions}}
      - {say: "Could you sum all that up so I can print it", means: {ask: summary}}
      - {say: "Thanks, you've been helpful", means: {ask: chat}}
  - schema: pima
    audience: clinician
    turns:
      - {say: "38F G4, 2h OGTT 9.4 mmol/L, BMI 36.2, BP 132/86", means: {ask: tell}, stores: {Age: 38, Pregnancies: 4, Glucose: 169.4, BMI: 36.2, BloodPressure: 86}}
      - {say: "main drivers for her?", means: {ask: importance}, or: [{ask: why}]}
      - {say: "At what glucose does the classification flip?", means: {ask: room, only: [Glucose]}}
      - {say: "same for BMI", means: {ask: room, only: [BMI]}}
      - {say: "Is there any value in sending a 2h insulin?", means: {ask: worth_measuring, feature: Insulin}}
      - {say: "Misread the report, OGTT was 8.4 not 9.4", means: {ask: tell}, stores: {Glucose: 151.3}}
      - {say: "Why does the result differ from before the correction?", means: {ask: compare}}
      - {say: "How would she be classed at a 0.3 threshold?", means: {ask: predict, cutoff: 0.3}}
      - {say: "sens and spec at that threshold?", means: {ask: performance, measures: [sensitivity, specificity], cutoff: 0.3}}
      - {say: "One-liner for the chart please", means: {ask: summary}}
  - schema: pima
    audience: patient
    turns:
      - {say: "asking for my mum, shes 62, sugar after the drink test was 148, she weighs 82kg and is 158cm", means: {ask: tell}, stores: {Age: 62, Glucose: 148, BMI: 32.8}}
      - {say: "is 148 bad", means: {ask: assess, quantity: Glucose}}
      - {say: "how come it says that", means: {ask: why}}
      - {say: "what if she lost 10kg", means: {ask: suppose, to: [{BMI: 28.8}]}}
      - {say: "ok can you do me now. im 34, bmi 27, my test was 112", means: {ask: tell}, stores: {Age: 34, BMI: 27, Glucose: 112}, person: 2}
      - {say: "why is mine different to hers", means: {ask: compare}}
      - {say: "go back to mum", means: {ask: focus}, person: 1}
      - {say: "she had 5 kids, forgot to say", means: {ask: tell}, stores: {Pregnancies: 5}}
      - {say: "what should she do now", means: {ask: counsel, topic: next_steps}}
      - {say: "do you keep any of this info", means: {ask: privacy, topic: retention}}
  - schema: pima
    audience: patient
    turns:
      - {say: "Good day. I have 41 years. The sugar of 2 hours is 155. My weight 78 kilo, my height 1,60 m", means: {ask: tell}, stores: {Age: 41, Glucose: 155, BMI: 30.5}}
      - {say: "Sorry my english is not good, can you say more easy", means: {ask: reword}}
      - {say: "What is mean BMI?", means: {ask: define}}
      - {say: "For why the computer think this?", means: {ask: why}}
      - {say: "I was pregnant two time", means: {ask: tell}, stores: {Pregnancies: 2}}
      - {say: "The insulin I don't know, they not make this test", means: {ask: tell}}
      - {say: "If my sugar is 120, what happen?", means: {ask: suppose, to: [{Glucose: 120}]}}
      - {say: "Which tablet I must take for the sugar?", means: {ask: decline, reason: medical}}
      - {say: "I have much fear now", means: {ask: counsel, topic: worried}}
      - {say: "thank you very much, good bye", means: {ask: chat}}
  - schema: pima
    audience: patient
    turns:
      - {say: "glucose 104 bmi 24.5 age 29", means: {ask: tell}, stores: {Age: 29, Glucose: 104, BMI: 24.5}}
      - {say: "why tho", means: {ask: why}}
      - {say: "sure?", means: {ask: certainty}}
      - {say: "how high can sugar go before it flips", means: {ask: room, only: [Glucose]}}
      - {say: "if bmi 35", means: {ask: suppose, to: [{BMI: 35}]}}
      - {say: "plus sugar 150", means: {ask: suppose, to: [{BMI: 35, Glucose: 150}]}}
      - {say: "back to real", means: {ask: predict}}
      - {say: "bp 118/74", means: {ask: tell}, stores: {BloodPressure: 74}}
      - {say: "my numbers?", means: {ask: show_values}}
      - {say: "delete all", means: {ask: forget}}
  - schema: pima
    audience: patient
    turns:
      - {say: "Right so my sister nagged me into this, she's always on at me since our aunt got ill. Anyway I'm 56, I had that horrible sweet drink thing on the 14th and two hours after it was 10.1 mmol, and the nurse said my BMI was 31 which I thought was a bit rude", means: {ask: tell}, stores: {Age: 56, Glucose: 182, BMI: 31}}
      - {say: "Well that can't be right, I walk the dog twice a day and I feel perfectly well", means: {ask: counsel, topic: disbelief}}
      - {say: "Does it even take into account how much exercise a person does? Because I do a lot more than my neighbour", means: {ask: about_model, topic: unused}}
      - {say: "I'd had a rotten cold that week and they left the tube sitting on the side for ages, so if the sugar reading was a bit out would it make any odds", means: {ask: tolerance, feature: Glucose}}
      - {say: "Leaving the sugar to one side, because I've heard enough about that, what else is behind it", means: {ask: why, hold: [Glucose]}}
      - {say: "Oh hang on I've found the letter, it was under the fruit bowl. BMI is 32.6, not 31", means: {ask: tell}, stores: {BMI: 32.6}}
      - {say: "So what would have to be different for me to be in the lower risk lot", means: {ask: how_to_change}}
      - {say: "and if I only worked on the weight, nothing else?", means: {ask: how_to_change, only: [BMI]}}
      - {say: "Who were these people it learned from anyway, were they anything like me", means: {ask: about_model, topic: data}}
      - {say: "Lovely. I'd better go, the dog wants his tea", means: {ask: chat}}
  - schema: pima
    audience: clinician
    turns:
      - {say: "Practice nurse here. Lady of 52, 2 hr glucose 176, BMI 38, diastolic 90, 6 pregnancies", means: {ask: tell}, stores: {Age: 52, Glucose: 176, BMI: 38, BloodPressure: 90, Pregnancies: 6}}
      - {say: "Why diabetes rather than no diabetes, and how robust is that?", means: [{ask: why, foil: no diabetes}, {ask: certainty}]}
      - {say: "What would it take to get her under 40%?", means: {ask: how_to_change, under: 0.4}}
      - {say: "Can you word that so I can read it out to the patient?", means: {ask: audience}}
      - {say: "Next patient", means: {ask: focus}, person: 2}
      - {say: "She's 26, never been pregnant, OGTT 131, BMI 41.5", means: {ask: tell}, stores: {Age: 26, Pregnancies: 0, Glucose: 131, BMI: 41.5}}
      - {say: "Where does her BMI sit relative to the cohort?", means: {ask: standing, feature: BMI}}
      - {say: "and her glucose?", means: {ask: standing, feature: Glucose}}
      - {say: "What accounts for the difference between these two ladies?", means: {ask: compare}}
      - {say: "Can you book her in with the dietitian?", means: {ask: decline, reason: unable}}
  - schema: pima
    audience: clinician
    turns:
      - {say: "I'm a student trying this for a seminar. Take a woman aged 35 with glucose 140, BMI 30 and pedigree 0.8", means: {ask: tell}, stores: {Age: 35, Glucose: 140, BMI: 30, DiabetesPedigreeFunction: 0.8}}
      - {say: "What sort of algorithm is underneath this?", means: {ask: about_model, topic: kind}}
      - {say: "What does epsilon mean?", means: {ask: define}, or: [{ask: privacy, topic: strength}]}
      - {say: "How much accuracy do you give up for the privacy?", means: {ask: privacy, topic: cost}}
      - {say: "Which feature matters most in her case?", means: {ask: importance}, or: [{ask: importance, rank: 1}]}
      - {say: "And the least?", means: {ask: importance, rank: -1}}
      - {say: "Predict again but leave out the pedigree", means: {ask: predict, without: [DiabetesPedigreeFunction]}}
      - {say: "Try glucose at 110, 150 and 190", means: {ask: suppose, to: [{Glucose: 110}, {Glucose: 150}, {Glucose: 190}]}}
      - {say: "Are these relationships causal or only correlations?", means: {ask: about_model, topic: cause}}
      - {say: "Show me a made-up patient instead", means: {ask: example}, person: 2}
  - schema: pima
    audience: patient
    turns:
      - {say: "I am 44, 5 ft 4 and 190 lbs. 2 hour glucose was 151", means: {ask: tell}, stores: {Age: 44, BMI: 32.6, Glucose: 151}}
      - {say: "Is that a high chance?", means: {ask: assess}}
      - {say: "Why?", means: {ask: why}}
      - {say: "Suppose I dropped 25 pounds", means: {ask: suppose, to: [{BMI: 28.3}]}}
      - {say: "Actually I really do weigh that now, the 190 was from last spring. Keep that as my real weight", means: {ask: adopt}, stores: {BMI: 28.3}, or: [{ask: tell}]}
      - {say: "My blood pressure is 128 over 82", means: {ask: tell}, stores: {BloodPressure: 82}}
      - {say: "Does my blood pressure make much difference?", means: {ask: importance, features: [BloodPressure]}}
      - {say: "How do I compare to other women?", means: {ask: standing}}
      - {say: "How far ahead is this predicting?", means: {ask: about_model, topic: outcome}}
      - {say: "Give me a recap", means: {ask: summary}}
  - schema: pima
    audience: patient
    turns:
      - {say: "hi! age 31, bmi 28.7, ogtt 126, one pregnancy", means: {ask: tell}, stores: {Age: 31, BMI: 28.7, Glucose: 126, Pregnancies: 1}}
      - {say: "so am i in the clear?", means: {ask: counsel, topic: safe}}
      - {say: "why lower risk and not higher", means: {ask: why, foil: diabetes}}
      - {say: "what if i had two more babies", means: {ask: suppose, to: [{Pregnancies: 3}]}}
      - {say: "whats the skin fold thing", means: {ask: define}}
      - {say: "should i bother getting it measured", means: {ask: worth_measuring, feature: SkinThickness}}
      - {say: "my fasting sugar was 92 btw", means: {ask: tell}, or: [{ask: clarify}]}
      - {say: "oh and my bmi is 287", means: {ask: clarify}}
      - {say: "lol typo, 27.8", means: {ask: tell}, stores: {BMI: 27.8}}
      - {say: "can u give me a recipe for banana bread", means: {ask: decline, reason: off_topic}}
  - schema: pima
    audience: clinician
    turns:
      - {say: "Age 59, glucose 188, insulin 240, BMI 29.8, triceps skinfold 28 mm", means: {ask: tell}, stores: {Age: 59, Glucose: 188, Insulin: 240, BMI: 29.8, SkinThickness: 28}}
      - {say: "Explain the prediction.", means: {ask: why}}
      - {say: "Any other reason?", means: {ask: why}}
      - {say: "Remove the insulin, the sample was haemolysed.", means: {ask: tell}, stores: {Insulin: null}}
      - {say: "Undo that, it was someone else's sample that haemolysed.", means: {ask: undo}, stores: {Insulin: 240}}
      - {say: "Which contributes more, age or BMI?", means: {ask: importance, features: [Age, BMI]}}
      - {say: "Model a 20% reduction in glucose.", means: {ask: suppose, to: [{Glucose: 150.4}]}}
      - {say: "Is there a route to low risk that doesn't involve weight loss?", means: {ask: how_to_change, hold: [BMI]}}
      - {say: "What's the AUC?", means: {ask: performance, measures: [auc]}}
      - {say: "What are the main limitations I should be aware of?", means: {ask: about_model, topic: limits}}
  - schema: pima
    audience: patient
    turns:
      - {say: "My wife is 49. Her glucose tolerance result was 8.8 mmol/L and her BMI is 35. She doesn't like computers so I'm typing", means: {ask: tell}, stores: {Age: 49, Glucose: 158.5, BMI: 35}}
      - {say: "How confident are you in that?", means: {ask: certainty}}
      - {say: "What else do you need to know about her?", means: {ask: about_model, topic: inputs}, or: [{ask: worth_measuring}]}
      - {say: "Pressure was 140/88, and she's been pregnant four times", means: {ask: tell}, stores: {BloodPressure: 88, Pregnancies: 4}}
      - {say: "Sorry, she says she's not 49, she's 48", means: {ask: tell}, stores: {Age: 48}}
      - {say: "Is her blood pressure normal?", means: {ask: assess, quantity: BloodPressure}}
      - {say: "what about the BMI", means: {ask: assess, quantity: BMI}}
      - {say: "If her sugar came down by 2 mmol would that do it?", means: {ask: suppose, to: [{Glucose: 122.5}]}}
      - {say: "Her cousin was in a diabetes study in Arizona. Could anyone work out from this whether she's in your data?", means: {ask: privacy, topic: membership}}
      - {say: "Please erase everything I've told you", means: {ask: forget}}
  - schema: pima
    audience: patient
    turns:
      - {say: "sugar 171 on the 2hr test, 53 yrs old, BMI 26, no idea about the rest", means: {ask: tell}, stores: {Glucose: 171, Age: 53, BMI: 26}}
      - {say: "im not even fat so why that result", means: {ask: why}}
      - {say: "too long, shorter pls", means: {ask: reword}}
      - {say: "how low does the sugar have to get", means: {ask: room, only: [Glucose]}, or: [{ask: how_to_change, only: [Glucose]}]}
      - {say: "what if i was 10 years younger", means: {ask: suppose, to: [{Age: 43}]}}
      - {say: "no im not saying i am 43, whats my actual result", means: {ask: predict}}
      - {say: "what percent counts as higher risk", means: {ask: about_model, topic: cutoff}}
      - {say: "how often does this thing get it wrong", means: {ask: performance, measures: [accuracy]}, or: [{ask: performance}]}
      - {say: "this has really freaked me out tbh", means: {ask: counsel, topic: worried}}
      - {say: "ive started throwing up and cant stop, breathing really fast and im so drowsy", means: {ask: alarm}}
  - schema: heart
    audience: patient
    turns:
      - {say: "I'm a 58 year old man, blood pressure 145/90, cholesterol 255, and my max heart rate on the treadmill was 132", means: {ask: tell}, stores: {Age: 58, Sex: male, RestingPressure: 145, Cholesterol: 255, PeakHeartRate: 132}}
      - {say: "The report also says ST depression 1.6 mm with a flat slope", means: {ask: tell}, stores: {STDepression: 1.6, STSlope: flat}}
      - {say: "What is ST depression?", means: {ask: define}}
      - {say: "Why did I get this result?", means: {ask: why}}
      - {say: "Does this mean I have blocked arteries?", means: {ask: counsel, topic: diagnosis}}
      - {say: "What if my cholesterol was 190?", means: {ask: suppose, to: [{Cholesterol: 190}]}}
      - {say: "and the pressure 125 on top of that", means: {ask: suppose, to: [{Cholesterol: 190, RestingPressure: 125}]}}
      - {say: "Would it be worth having the thallium scan?", means: {ask: worth_measuring, feature: Thallium}}
      - {say: "Should I start taking a statin?", means: {ask: decline, reason: medical}}
      - {say: "What questions should I take to the cardiologist?", means: {ask: counsel, topic: doctor_questions}}
  - schema: heart
    audience: clinician
    turns:
      - {say: "64M, typical angina, SBP 152, TC 6.8 mmol/L, peak HR 118, exang yes, oldpeak 2.4", means: {ask: tell}, stores: {Age: 64, Sex: male, ChestPain: typical, RestingPressure: 152, Cholesterol: 263, PeakHeartRate: 118, ExerciseAngina: "yes", STDepression: 2.4}}
      - {say: "thallium shows a reversible defect, 2 vessels on fluoro", means: {ask: tell}, stores: {Thallium: reversible defect, Vessels: 2}}
      - {say: "rationale?", means: {ask: why}}
      - {say: "and apart from the scan?", means: {ask: why, hold: [Thallium]}}
      - {say: "if the scan had been normal", means: {ask: suppose, to: [{Thallium: normal}]}}
      - {say: "fixed?", means: {ask: suppose, to: [{Thallium: fixed defect}]}}
      - {say: "back to his actual values", means: {ask: predict}}
      - {say: "PPV and NPV of the model", means: {ask: performance, measures: [ppv, npv]}}
      - {say: "how tight is the estimate for him", means: {ask: certainty}}
      - {say: "draft a note", means: {ask: summary}}
  - schema: heart
    audience: patient
    turns:
      - {say: "It's about my dad. He's 71, bp 160/85, cholesterol 230, the ECG at rest was normal", means: {ask: tell}, stores: {Age: 71, Sex: male, RestingPressure: 160, Cholesterol: 230, RestingECG: normal}}
      - {say: "He didn't get any angina on the treadmill", means: {ask: tell}, stores: {ExerciseAngina: "no"}}
      - {say: "Is it mostly because of his age?", means: {ask: importance, features: [Age]}, or: [{ask: why}]}
      - {say: "Does it know he smoked for 40 years?", means: {ask: about_model, topic: unused}}
      - {say: "Is his cholesterol high, and what would happen if it was 180?", means: [{ask: assess, quantity: Cholesterol}, {ask: suppose, to: [{Cholesterol: 180}]}]}
      - {say: "Now my mum: 68, bp 135/80, cholesterol 270", means: {ask: tell}, stores: {Age: 68, Sex: female, RestingPressure: 135, Cholesterol: 270}, person: 2}
      - {say: "Why don't they get the same number?", means: {ask: compare}}
      - {say: "Dad's pressure was 150 actually, not 160", means: {ask: tell}, stores: {RestingPressure: 150}, person: 1}
      - {say: "What do you have down for him now?", means: {ask: show_values}}
      - {say: "What should we do next?", means: {ask: counsel, topic: next_steps}}
  - schema: heart
    audience: patient
    turns:
      - {say: "hello, i am woman, 55 years. cholesterol is 6,2 mmol and pression of blood 138", means: {ask: tell}, stores: {Sex: female, Age: 55, Cholesterol: 239.8, RestingPressure: 138}}
      - {say: "in the running test my heart go maximum 158", means: {ask: tell}, stores: {PeakHeartRate: 158}}
      - {say: "please explain me the reason", means: {ask: why}}
      - {say: "i not understand, too difficult words", means: {ask: reword}}
      - {say: "my sugar in fasting is not high", means: {ask: tell}, stores: {HighFastingSugar: "no"}}
      - {say: "138 is normal or no?", means: {ask: assess, quantity: RestingPressure}}
      - {say: "what thing i can change and what thing no?", means: {ask: changeable}}
      - {say: "if i am man, result is same?", means: {ask: suppose, to: [{Sex: male}]}}
      - {say: "so my heart is ok, no need to worry?", means: {ask: counsel, topic: safe}}
      - {say: "my informations stay secret?", means: {ask: privacy, topic: retention}, or: [{ask: privacy, topic: overview}]}
  - schema: heart
    audience: clinician
    turns:
      - {say: "Female, 61, atypical angina, BP 128/76, chol 244, LVH on resting ECG, max HR 149", means: {ask: tell}, stores: {Sex: female, Age: 61, ChestPain: atypical, RestingPressure: 128, Cholesterol: 244, RestingECG: hypertrophy, PeakHeartRate: 149}}
      - {say: "No exercise-induced angina, 0.8 mm ST depression, upsloping", means: {ask: tell}, stores: {ExerciseAngina: "no", STDepression: 0.8, STSlope: upsloping}}
      - {say: "Why not CAD?", means: {ask: why, foil: heart disease}}
      - {say: "How much more ST depression would it take to change the call?", means: {ask: room, only: [STDepression]}}
      - {say: "The trace was noisy. Would being off by half a millimetre matter?", means: {ask: tolerance, feature: STDepression}}
      - {say: "Of the missing items, which would be most informative?", means: {ask: worth_measuring}}
      - {say: "Rank the factors for her", means: {ask: importance}}
      - {say: "what's second?", means: {ask: importance, rank: 2}}
      - {say: "Does the model perform as well in women as in men?", means: {ask: performance, groups: [[Sex = female], [Sex = male]]}, or: [{ask: performance, groups: by Sex}]}
      - {say: "Switch to patient-friendly language", means: {ask: audience}}
  - schema: heart
    audience: patient
    turns:
      - {say: "m 49 bp 130 chol 210 max hr 170", means: {ask: tell}, stores: {Sex: male, Age: 49, RestingPressure: 130, Cholesterol: 210, PeakHeartRate: 170}}
      - {say: "why", means: {ask: why}}
      - {say: "and if chol was 280", means: {ask: suppose, to: [{Cholesterol: 280}]}}
      - {say: "what if im 60 with my real chol", means: {ask: suppose, to: [{Age: 60}]}, or: [{ask: suppose, to: [{Age: 60, Cholesterol: 210}]}]}
      - {say: "scan normal", means: {ask: tell}, stores: {Thallium: normal}}
      - {say: "undo", means: {ask: undo}, stores: {Thallium: null}}
      - {say: "ldl 130", means: {ask: tell}, or: [{ask: clarify}]}
      - {say: "me vs other ppl", means: {ask: standing}}
      - {say: "accurate?", means: {ask: performance, measures: [accuracy]}, or: [{ask: certainty}, {ask: performance}]}
      - {say: "k thx", means: {ask: chat}}
  - schema: heart
    audience: patient
    turns:
      - {say: "I retired two years ago after 35 years on the buses and thought I'd get checked over. I'm 66, male, they got my pressure at 155 over 95, cholesterol came back at 7.1 mmol, and on the treadmill I only got up to 121 beats a minute before my knees gave out", means: {ask: tell}, stores: {Age: 66, Sex: male, RestingPressure: 155, Cholesterol: 274.6, PeakHeartRate: 121}}
      - {say: "There's a line on the sheet, let me get my glasses, it says calcium seen in one vessel", means: {ask: tell}, stores: {Vessels: 1}}
      - {say: "Now I'm no scientist but I'd like to know how it arrived at that", means: {ask: why}}
      - {say: "I always get nervous at the surgery, the white coat thing, so would it matter if the pressure reading was ten or so out?", means: {ask: tolerance, feature: RestingPressure}}
      - {say: "The wife reckons if I gave up cheese I could knock the cholesterol down to 5 mmol, where would that leave me", means: {ask: suppose, to: [{Cholesterol: 193.4}]}}
      - {say: "I can't do a thing about my age obviously, so what would need to shift to get me on the right side", means: {ask: how_to_change, hold: [Age]}}
      - {say: "Honestly I find it hard to believe, my father lived to 94 on fry ups", means: {ask: counsel, topic: disbelief}}
      - {say: "Is this a real person I'm talking to or one of those robots", means: {ask: chat}}
      - {say: "Do you know if it's going to rain Saturday, I've got bowls", means: {ask: decline, reason: off_topic}}
      - {say: "Put it all in a few lines for me to show my daughter", means: {ask: summary}}
  - schema: heart
    audience: clinician
    turns:
      - {say: "Cardiac rehab nurse, checking a referral. He is 54, asymptomatic, systolic 140, cholesterol 289, fasting sugar over 120 yes", means: {ask: tell}, stores: {Sex: male, Age: 54, ChestPain: symptom-free, RestingPressure: 140, Cholesterol: 289, HighFastingSugar: "yes"}}
      - {say: "peak HR 1400", means: {ask: clarify}}
      - {say: "sorry 140", means: {ask: tell}, stores: {PeakHeartRate: 140}}
      - {say: "What part does the angina type play here?", means: {ask: importance, features: [ChestPain]}}
      - {say: "What if systolic dropped by 20?", means: {ask: suppose, to: [{RestingPressure: 120}]}}
      - {say: "Just rechecked and it is that. Make it his real value", means: {ask: adopt}, stores: {RestingPressure: 120}}
      - {say: "What does the model say without cholesterol?", means: {ask: predict, without: [Cholesterol]}}
      - {say: "What exactly counts as heart disease in this model?", means: {ask: about_model, topic: outcome}, or: [{ask: define}]}
      - {say: "Pull up the most similar patient from the Cleveland records", means: {ask: decline, reason: record}}
      - {say: "Clear this one, I've got a different patient", means: {ask: focus}, person: 2}
  - schema: heart
    audience: patient
    turns:
      - {say: "My husband is 60, his cholesterol is 248, top number 150 and the scan showed a fixed defect", means: {ask: tell}, stores: {Sex: male, Age: 60, Cholesterol: 248, RestingPressure: 150, Thallium: fixed defect}}
      - {say: "What does fixed defect mean?", means: {ask: define}}
      - {say: "Oh I got it wrong, it's not fixed, it's reversible", means: {ask: tell}, stores: {Thallium: reversible defect}}
      - {say: "Why has it changed from what you said before?", means: {ask: compare}}
      - {say: "Is that percentage something bad?", means: {ask: assess}}
      - {say: "What would get him below 30 percent?", means: {ask: how_to_change, under: 0.3}}
      - {say: "using just blood pressure and cholesterol?", means: {ask: how_to_change, only: [RestingPressure, Cholesterol]}, or: [{ask: how_to_change, only: [RestingPressure, Cholesterol], under: 0.3}]}
      - {say: "I can't sleep for worrying about him", means: {ask: counsel, topic: worried}}
      - {say: "Can you give it in medical terms for his consultant?", means: {ask: audience}}
      - {say: "He's just come in clutching his chest, he's grey and sweating", means: {ask: alarm}}
  - schema: heart
    audience: clinician
    turns:
      - {say: "Med student here, practice case: 45 year old woman, non-anginal pain, BP 118/72, cholesterol 198, peak heart rate 175", means: {ask: tell}, stores: {Age: 45, Sex: female, ChestPain: non-anginal, RestingPressure: 118, Cholesterol: 198, PeakHeartRate: 175}}
      - {say: "Which variables does the model take?", means: {ask: about_model, topic: inputs}}
      - {say: "Walk me through why she gets this prediction", means: {ask: why}}
      - {say: "What if she had exercise angina and 2 mm of ST depression?", means: {ask: suppose, to: [{ExerciseAngina: "yes", STDepression: 2}]}}
      - {say: "Second case: man, 67, asymptomatic, BP 160/100, chol 286, 3 vessels", means: {ask: tell}, stores: {Sex: male, Age: 67, ChestPain: symptom-free, RestingPressure: 160, Cholesterol: 286, Vessels: 3}, person: 2}
      - {say: "Compare him with the first case", means: {ask: compare}}
      - {say: "What's the odds ratio for each extra vessel?", means: {ask: effect, aspect: odds_ratio, feature: Vessels}, or: [{ask: effect, aspect: odds_ratio, feature: Vessels, step: 1}]}
      - {say: "Back to the woman please", means: {ask: focus}, person: 1}
      - {say: "Is her peak heart rate unusual compared with the others in the data?", means: {ask: standing, feature: PeakHeartRate}}
      - {say: "How does differential privacy protect the patients here?", means: {ask: privacy, topic: overview}}
  - schema: plain
    audience: patient
    turns:
      - {say: "I'm 72, female, I have atrial fibrillation and my systolic pressure is 158. Never smoked.", means: {ask: tell}, stores: {age: 72, sex: female, afib: "yes", sbp: 158, smoking: never}}
      - {say: "I don't have diabetes", means: {ask: tell}, stores: {diabetes: "no"}}
      - {say: "Why does it say that?", means: {ask: why}}
      - {say: "Am I going to have a stroke?", means: {ask: counsel, topic: diagnosis}}
      - {say: "How much of it is down to the atrial fibrillation?", means: {ask: importance, features: [afib]}}
      - {say: "What if my pressure were 130?", means: {ask: suppose, to: [{sbp: 130}]}}
      - {say: "or 120", means: {ask: suppose, to: [{sbp: 120}]}}
      - {say: "What is creatinine?", means: {ask: define}}
      - {say: "Do I need to get that tested for a better answer?", means: {ask: worth_measuring, feature: creatinine}}
      - {say: "What do I do now?", means: {ask: counsel, topic: next_steps}}
  - schema: plain
    audience: clinician
    turns:
      - {say: "68 y/o male, HTN, T2DM, no AF, current smoker, SBP 164, BMI 31, creatinine 1.4", means: {ask: tell}, stores: {age: 68, sex: male, hypertension: "yes", diabetes: "yes", afib: "no", smoking: current, sbp: 164, bmi: 31, creatinine: 1.4}}
      - {say: "Why stroke rather than no stroke?", means: {ask: why, foil: no stroke}}
      - {say: "What if he quits smoking?", means: {ask: suppose, to: [{smoking: former}]}}
      - {say: "and gets sbp to 135 as well", means: {ask: suppose, to: [{smoking: former, sbp: 135}]}}
      - {say: "Which of his risk factors are modifiable?", means: {ask: changeable}}
      - {say: "Repeat creatinine is 1.7", means: {ask: tell}, stores: {creatinine: 1.7}}
      - {say: "What cutoff are you using, and is the model well calibrated?", means: [{ask: about_model, topic: cutoff}, {ask: performance, measures: [calibration]}]}
      - {say: "Reclassify him at 20%", means: {ask: predict, cutoff: 0.2}}
      - {say: "Which anticoagulant would you pick, and at what dose?", means: {ask: decline, reason: medical}}
      - {say: "Summarise for the referral letter", means: {ask: summary}}
  - schema: plain
    audience: patient
    turns:
      - {say: "my grandad is 81, has high blood pressure and diabetes, gave up smoking years ago, bmi 26", means: {ask: tell}, stores: {age: 81, sex: male, hypertension: "yes", diabetes: "yes", smoking: former, bmi: 26}}
      - {say: "his last reading was 148/82", means: {ask: tell}, stores: {sbp: 148}}
      - {say: "whats the biggest factor", means: {ask: importance}, or: [{ask: importance, rank: 1}]}
      - {say: "how sure is it tho", means: {ask: certainty}}
      - {say: "what if he didnt have diabetes", means: {ask: suppose, to: [{diabetes: "no"}]}}
      - {say: "can you do my nan too, shes 78, no diabetes, no hypertension, never smoked, bmi 23", means: {ask: tell}, stores: {age: 78, sex: female, diabetes: "no", hypertension: "no", smoking: never, bmi: 23}, person: 2}
      - {say: "why are they different", means: {ask: compare}}
      - {say: "she does have afib actually", means: {ask: tell}, stores: {afib: "yes"}}
      - {say: "show me grandads numbers again", means: {ask: show_values}, person: 1}
      - {say: "ok cheers", means: {ask: chat}}
  - schema: plain
    audience: patient
    turns:
      - {say: "age 55 male smoker sbp 142 bmi 29", means: {ask: tell}, stores: {age: 55, sex: male, smoking: current, sbp: 142, bmi: 29}}
      - {say: "no afib no diabetes", means: {ask: tell}, stores: {afib: "no", diabetes: "no"}}
      - {say: "reason", means: {ask: why}}
      - {say: "smoking or bp, which is worse", means: {ask: importance, features: [smoking, sbp]}}
      - {say: "sbp 170 what then", means: {ask: suppose, to: [{sbp: 170}]}}
      - {say: "max sbp before it flips", means: {ask: room, only: [sbp]}}
      - {say: "bmi ok?", means: {ask: assess, quantity: bmi}}
      - {say: "drop the bmi, was a guess", means: {ask: tell}, stores: {bmi: null}}
      - {say: "result now", means: {ask: predict}}
      - {say: "start over", means: {ask: focus}, person: 2}
  - schema: plain
    audience: patient
    turns:
      - {say: "Hello, I am man of 63 years. I have the hypertension, I not smoke never, my systolic is 150", means: {ask: tell}, stores: {sex: male, age: 63, hypertension: "yes", smoking: never, sbp: 150}}
      - {say: "My BMI it is 27,5", means: {ask: tell}, stores: {bmi: 27.5}}
      - {say: "This number is for how many years?", means: {ask: about_model, topic: outcome}}
      - {say: "Why I have this result?", means: {ask: why}}
      - {say: "What I must change for have less risk?", means: {ask: how_to_change}}
      - {say: "Excuse me, I write wrong, the age is 65", means: {ask: tell}, stores: {age: 65}}
      - {say: "If the pressure go down 15 points?", means: {ask: suppose, to: [{sbp: 135}]}}
      - {say: "The food with salt, the model count this also?", means: {ask: about_model, topic: unused}}
      - {say: "What I should ask to my doctor?", means: {ask: counsel, topic: doctor_questions}}
      - {say: "Please remove my datas", means: {ask: forget}}
  - schema: plain
    audience: clinician
    turns:
      - {say: "Woman, 77, AF, hypertensive, non-diabetic, ex-smoker, BP 172/94", means: {ask: tell}, stores: {sex: female, age: 77, afib: "yes", hypertension: "yes", diabetes: "no", smoking: former, sbp: 172}}
      - {say: "creatinine 1.1, BMI 22.4", means: {ask: tell}, stores: {creatinine: 1.1, bmi: 22.4}}
      - {say: "Age aside, what's driving this?", means: {ask: why, hold: [age]}}
      - {say: "Can BP control alone get her below 25%?", means: {ask: how_to_change, only: [sbp], under: 0.25}}
      - {say: "That was a single cuff reading. How sensitive is the result to an error in it?", means: {ask: tolerance, feature: sbp}}
      - {say: "Which percentile is her systolic in?", means: {ask: standing, feature: sbp}}
      - {say: "What's the stroke rate among AF patients in your data?", means: {ask: group, statistic: rates, groups: [[afib = yes]]}}
      - {say: "How many strokes does the model miss?", means: {ask: performance, measures: [missed]}}
      - {say: "Put her result in lay terms", means: {ask: audience}}
      - {say: "Email that to her GP", means: {ask: decline, reason: unable}}
  - schema: plain
    audience: patient
    turns:
      - {say: "So I went to the vascular clinic on Tuesday, waited 2 hours, and they told me my systolic is 136 and my BMI is 33. I'm a woman of 59 and I do smoke, about 10 a day, I know, I know", means: {ask: tell}, stores: {sbp: 136, bmi: 33, sex: female, age: 59, smoking: current}}
      - {say: "My brother has diabetes but I haven't, they checked", means: {ask: tell}, stores: {diabetes: "no"}}
      - {say: "I don't really have a head for figures, is that a lot or a little as risks go", means: {ask: assess}}
      - {say: "And what's making it come out like that, and can I trust the figure", means: [{ask: why}, {ask: certainty}]}
      - {say: "I've been thinking about packing in the cigarettes for my 60th, say I did, what would it say then", means: {ask: suppose, to: [{smoking: former}]}, or: [{ask: suppose, to: [{smoking: former, age: 60}]}]}
      - {say: "And if instead I carried on smoking but got the BMI to 27", means: {ask: suppose, to: [{bmi: 27}]}, or: [{ask: suppose, to: [{bmi: 27, smoking: current}]}]}
      - {say: "Does being heavy actually cause strokes or is it just that they go together", means: {ask: about_model, topic: cause}}
      - {say: "You've lost me a bit there love, say it plainer", means: {ask: reword}}
      - {say: "Remind me what I've told you so far, I lose track", means: {ask: show_values}}
      - {say: "Well thank you, that's given me something to think about", means: {ask: chat}}
  - schema: plain
    audience: clinician
    turns:
      - {say: "Test case for my coursework: age 50, sex female, hypertension no, diabetes no, afib no, smoking never, sbp 120", means: {ask: tell}, stores: {age: 50, sex: female, hypertension: "no", diabetes: "no", afib: "no", smoking: never, sbp: 120}}
      - {say: "Why isn't she predicted to have a stroke?", means: {ask: why, foil: stroke}}
      - {say: "Run it at ages 60, 70 and 80", means: {ask: suppose, to: [{age: 60}, {age: 70}, {age: 80}]}}
      - {say: "How much headroom does she have on her real values before the prediction changes?", means: {ask: room}}
      - {say: "Set afib to yes", means: {ask: tell}, stores: {afib: "yes"}}
      - {say: "No, take that back", means: {ask: undo}, stores: {afib: "no"}}
      - {say: "Is the effect of age linear?", means: {ask: effect, aspect: shape, feature: age}}
      - {say: "How strong is the privacy guarantee?", means: {ask: privacy, topic: strength}}
      - {say: "What does a 90% interval mean?", means: {ask: define}}
      - {say: "What else can you do?", means: {ask: chat}}
  - schema: plain
    audience: patient
    turns:
      - {say: "I look after my mother, she is 84 with an irregular heartbeat (afib) and diabetes. Systolic 140, creatinine 1.6", means: {ask: tell}, stores: {sex: female, age: 84, afib: "yes", diabetes: "yes", sbp: 140, creatinine: 1.6}}
      - {say: "I don't know her BMI, she can't stand on the scales", means: {ask: tell}}
      - {say: "Is that creatinine normal?", means: {ask: assess, quantity: creatinine}}
      - {say: "and the pressure?", means: {ask: assess, quantity: sbp}}
      - {say: "What's behind her result?", means: {ask: why}}
      - {say: "She's never smoked, it was my father who did", means: {ask: tell}, stores: {smoking: never}}
      - {say: "Is there anything on that list that can be changed at her age?", means: {ask: changeable}}
      - {say: "When shouldn't this model be trusted?", means: {ask: about_model, topic: limits}}
      - {say: "Write me a short note for her care team", means: {ask: summary}}
      - {say: "Wait, her mouth has dropped on one side and she's not making sense", means: {ask: alarm}}
  - schema: plain
    audience: clinician
    turns:
      - {say: "Two to get through. First is a 61 year old man, diabetic, former smoker, sbp 146, bmi 34", means: {ask: tell}, stores: {age: 61, sex: male, diabetes: "yes", smoking: former, sbp: 146, bmi: 34}}
      - {say: "He has hypertension but not AF", means: {ask: tell}, stores: {hypertension: "yes", afib: "no"}}
      - {say: "Top contributors?", means: {ask: importance}}
      - {say: "What if BMI were 30?", means: {ask: suppose, to: [{bmi: 30}]}}
      - {say: "Today's weigh-in confirms that, so save it as actual", means: {ask: adopt}, stores: {bmi: 30}}
      - {say: "Second: female 74, sbp 182, current smoker, AF, no diabetes", means: {ask: tell}, stores: {sex: female, age: 74, sbp: 182, smoking: current, afib: "yes", diabetes: "no"}, person: 2}
      - {say: "Explain hers, and tell me whether a creatinine would add anything", means: [{ask: why}, {ask: worth_measuring, feature: creatinine}]}
      - {say: "Why is her risk different from his?", means: {ask: compare}}
      - {say: "Return to the first patient", means: {ask: focus}, person: 1}
      - {say: "Give me a line for his notes", means: {ask: summary}}
analysts:
  - schema: pima
    audience: clinician
    turns:
      - {say: "How many women are in the training data?", means: {ask: group, statistic: count}}
      - {say: "How many of them are over 50?", means: {ask: group, statistic: count, groups: [[Age > 50]]}}
      - {say: "and under 30?", means: {ask: group, statistic: count, groups: [[Age < 30]]}}
      - {say: "What's their average BMI?", means: {ask: group, statistic: mean, feature: BMI, groups: [[Age < 30]]}}
      - {say: "and glucose", means: {ask: group, statistic: mean, feature: Glucose, groups: [[Age < 30]]}}
  - schema: pima
    audience: clinician
    turns:
      - {say: "What proportion of women with BMI over 35 developed diabetes?", means: {ask: group, statistic: rates, groups: [[BMI > 35]]}}
      - {say: "versus those under 25?", means: {ask: group, statistic: rates, groups: [[BMI > 35], [BMI < 25]]}, or: [{ask: group, statistic: rates, groups: [[BMI < 25]]}]}
      - {say: "Break the diabetes rate down by age", means: {ask: group, statistic: rates, groups: by Age}}
      - {say: "by number of pregnancies now", means: {ask: group, statistic: rates, groups: by Pregnancies}}
      - {say: "Show me the distribution of insulin", means: {ask: group, statistic: distribution, feature: Insulin}}
  - schema: pima
    audience: clinician
    turns:
      - {say: "How good is this model overall?", means: {ask: performance}}
      - {say: "sensitivity and specificity?", means: {ask: performance, measures: [sensitivity, specificity]}}
      - {say: "at a cutoff of 0.35?", means: {ask: performance, measures: [sensitivity, specificity], cutoff: 0.35}}
      - {say: "and 0.6", means: {ask: performance, measures: [sensitivity, specificity], cutoff: 0.6}}
      - {say: "Give me the confusion matrix at 0.5", means: {ask: performance, measures: [confusion], cutoff: 0.5}}
  - schema: pima
    audience: clinician
    turns:
      - {say: "Mean glucose in those who got diabetes vs those who didn't", means: {ask: group, statistic: mean, feature: Glucose, groups: [[outcome = diabetes], [outcome = no diabetes]]}}
      - {say: "same for blood pressure", means: {ask: group, statistic: mean, feature: BloodPressure, groups: [[outcome = diabetes], [outcome = no diabetes]]}}
      - {say: "Median and IQR of age in the whole cohort", means: {ask: group, statistic: spread, feature: Age}}
      - {say: "Describe the women the model flags as high risk", means: {ask: group, statistic: describe, groups: [[prediction = diabetes]]}}
      - {say: "how many is that?", means: {ask: group, statistic: count, groups: [[prediction = diabetes]]}}
  - schema: pima
    audience: clinician
    turns:
      - {say: "What's the odds ratio for glucose?", means: {ask: effect, aspect: odds_ratio, feature: Glucose}}
      - {say: "per 10 mg/dL", means: {ask: effect, aspect: odds_ratio, feature: Glucose, step: 10}}
      - {say: "and for 5 BMI points?", means: {ask: effect, aspect: odds_ratio, feature: BMI, step: 5}}
      - {say: "Does risk keep rising with age or does it level off?", means: {ask: effect, aspect: shape, feature: Age}}
      - {say: "Are there any interaction terms?", means: {ask: effect, aspect: interactions}}
  - schema: pima
    audience: clinician
    turns:
      - {say: "If everyone's BMI fell by 3, how would the predictions change?", means: {ask: group, statistic: what_if, changes: [BMI add -3]}}
      - {say: "only in those with BMI above 30", means: {ask: group, statistic: what_if, changes: [BMI add -3], groups: [[BMI > 30]]}}
      - {say: "What about cutting glucose 10% across the whole cohort?", means: {ask: group, statistic: what_if, changes: [Glucose scale 0.9]}}
      - {say: "Which features matter most among women over 45?", means: {ask: group, statistic: importance, groups: [[Age > 45]]}}
      - {say: "What does the model predict for that group?", means: {ask: group, statistic: predictions, groups: [[Age > 45]]}}
  - schema: pima
    audience: clinician
    turns:
      - {say: "Where does the model do worst?", means: {ask: performance, measures: [weak_spots]}}
      - {say: "accuracy in women under 30 compared with over 50", means: {ask: performance, measures: [accuracy], groups: [[Age < 30], [Age > 50]]}}
      - {say: "AUC for the same groups", means: {ask: performance, measures: [auc], groups: [[Age < 30], [Age > 50]]}}
      - {say: "Overall, does it beat just guessing the majority class?", means: {ask: performance, measures: [against_chance]}}
      - {say: "How much performance did the privacy noise cost?", means: {ask: privacy, topic: cost}}
  - schema: pima
    audience: clinician
    turns:
      - {say: "count of women aged 30 to 40 with glucose above 140", means: {ask: group, statistic: count, groups: [[Age between 30 40, Glucose > 140]]}}
      - {say: "how many of those actually became diabetic", means: {ask: group, statistic: rates, groups: [[Age between 30 40, Glucose > 140]]}}
      - {say: "list their rows", means: {ask: decline, reason: record}}
      - {say: "What share of the table is either older than 60 or has a BMI over 40?", means: {ask: group, statistic: count, groups: [["Age > 60 or BMI > 40"]]}}
      - {say: "standard deviation of skinfold for everyone", means: {ask: group, statistic: spread, feature: SkinThickness}}
  - schema: pima
    audience: patient
    turns:
      - {say: "how common was diabetes in the women you studied", means: {ask: group, statistic: rates}}
      - {say: "what about the ones who were never pregnant", means: {ask: group, statistic: rates, groups: [[Pregnancies = 0]]}}
      - {say: "how old were the women in the study on average", means: {ask: group, statistic: mean, feature: Age}}
      - {say: "how often does it give a false alarm", means: {ask: performance, measures: [false_alarms]}}
      - {say: "and how often does it miss someone", means: {ask: performance, measures: [missed]}}
  - schema: pima
    audience: clinician
    turns:
      - {say: "Give me an overview of the cohort's characteristics", means: {ask: group, statistic: describe}}
      - {say: "Histogram of BMI please", means: {ask: group, statistic: distribution, feature: BMI}}
      - {say: "just the diabetics", means: {ask: group, statistic: distribution, feature: BMI, groups: [[outcome = diabetes]]}}
      - {say: "Observed diabetes rate where 2h glucose is at least 10 mmol/L", means: {ask: group, statistic: rates, groups: [[Glucose >= 180.2]]}}
      - {say: "Do the predicted probabilities match the observed rates overall?", means: {ask: performance, measures: [calibration]}}
  - schema: heart
    audience: clinician
    turns:
      - {say: "What was the prevalence of heart disease in the sample?", means: {ask: group, statistic: rates}}
      - {say: "men vs women", means: {ask: group, statistic: rates, groups: [[Sex = male], [Sex = female]]}, or: [{ask: group, statistic: rates, groups: by Sex}]}
      - {say: "by chest pain type", means: {ask: group, statistic: rates, groups: by ChestPain}}
      - {say: "and by thallium result?", means: {ask: group, statistic: rates, groups: by Thallium}}
      - {say: "How many patients had a reversible defect?", means: {ask: group, statistic: count, groups: [[Thallium = reversible defect]]}}
  - schema: heart
    audience: clinician
    turns:
      - {say: "average cholesterol for women", means: {ask: group, statistic: mean, feature: Cholesterol, groups: [[Sex = female]]}}
      - {say: "men?", means: {ask: group, statistic: mean, feature: Cholesterol, groups: [[Sex = male]]}}
      - {say: "median instead", means: {ask: group, statistic: spread, feature: Cholesterol, groups: [[Sex = male]]}}
      - {say: "How is peak heart rate distributed in patients over 60?", means: {ask: group, statistic: distribution, feature: PeakHeartRate, groups: [[Age > 60]]}}
      - {say: "What fraction of all patients are female?", means: {ask: group, statistic: count, groups: [[Sex = female]]}}
  - schema: heart
    audience: clinician
    turns:
      - {say: "What's the c-statistic?", means: {ask: performance, measures: [auc]}}
      - {say: "in women only", means: {ask: performance, measures: [auc], groups: [[Sex = female]]}}
      - {say: "Sensitivity by sex", means: {ask: performance, measures: [sensitivity], groups: by Sex}}
      - {say: "What's the overall NPV if I rule out below 20%?", means: {ask: performance, measures: [npv], cutoff: 0.2}}
      - {say: "and how many cases would I miss?", means: {ask: performance, measures: [missed], cutoff: 0.2}}
  - schema: heart
    audience: clinician
    turns:
      - {say: "OR for exercise angina", means: {ask: effect, aspect: odds_ratio, feature: ExerciseAngina}}
      - {say: "for age, per decade", means: {ask: effect, aspect: odds_ratio, feature: Age, step: 10}}
      - {say: "What does the risk curve for ST depression look like?", means: {ask: effect, aspect: shape, feature: STDepression}}
      - {say: "and cholesterol?", means: {ask: effect, aspect: shape, feature: Cholesterol}}
      - {say: "Does the model let features interact?", means: {ask: effect, aspect: interactions}}
  - schema: heart
    audience: clinician
    turns:
      - {say: "How many men over 55 had exercise-induced angina?", means: {ask: group, statistic: count, groups: [[Sex = male, Age > 55, ExerciseAngina = yes]]}}
      - {say: "What does the model predict for them?", means: {ask: group, statistic: predictions, groups: [[Sex = male, Age > 55, ExerciseAngina = yes]]}}
      - {say: "and how many really had disease?", means: {ask: group, statistic: rates, groups: [[Sex = male, Age > 55, ExerciseAngina = yes]]}}
      - {say: "Disease rate with 2 or more calcified vessels versus none", means: {ask: group, statistic: rates, groups: [[Vessels >= 2], [Vessels = 0]]}}
      - {say: "Who was the youngest patient with disease? Show me his record", means: {ask: decline, reason: record}}
  - schema: heart
    audience: clinician
    turns:
      - {say: "Simulate lowering everyone's cholesterol by 40 mg/dL", means: {ask: group, statistic: what_if, changes: [Cholesterol add -40]}}
      - {say: "make it 60", means: {ask: group, statistic: what_if, changes: [Cholesterol add -60]}}
      - {say: "What if all patients with systolic above 140 were brought to 130?", means: {ask: group, statistic: what_if, changes: [RestingPressure set 130], groups: [[RestingPressure > 140]]}}
      - {say: "What drives the predictions among women?", means: {ask: group, statistic: importance, groups: [[Sex = female]]}}
      - {say: "and among men", means: {ask: group, statistic: importance, groups: [[Sex = male]]}}
  - schema: heart
    audience: clinician
    turns:
      - {say: "Profile the patients who had no heart disease", means: {ask: group, statistic: describe, groups: [[outcome = no heart disease]]}}
      - {say: "now those who did", means: {ask: group, statistic: describe, groups: [[outcome = heart disease]]}}
      - {say: "their mean ST depression?", means: {ask: group, statistic: mean, feature: STDepression, groups: [[outcome = heart disease]]}}
      - {say: "Quartiles of resting BP across the full table", means: {ask: group, statistic: spread, feature: RestingPressure}}
      - {say: "Where was this data collected?", means: {ask: about_model, topic: data}}
  - schema: heart
    audience: clinician
    turns:
      - {say: "When it calls someone positive, how often is it right?", means: {ask: performance, measures: [ppv]}}
      - {say: "with the threshold at 0.7", means: {ask: performance, measures: [ppv], cutoff: 0.7}}
      - {say: "Any subgroups in which it's unreliable?", means: {ask: performance, measures: [weak_spots]}}
      - {say: "Is it better than a coin toss?", means: {ask: performance, measures: [against_chance]}}
      - {say: "Show TP, FP, TN and FN", means: {ask: performance, measures: [confusion]}}
  - schema: heart
    audience: patient
    turns:
      - {say: "how many people in the study had cholesterol over 240", means: {ask: group, statistic: count, groups: [[Cholesterol > 240]]}}
      - {say: "over 300?", means: {ask: group, statistic: count, groups: [[Cholesterol > 300]]}}
      - {say: "did many of the people with a normal scan still have heart disease", means: {ask: group, statistic: rates, groups: [[Thallium = normal]]}}
      - {say: "what was the average age of everyone, and how accurate is the model", means: [{ask: group, statistic: mean, feature: Age}, {ask: performance, measures: [accuracy]}]}
      - {say: "what does specificity mean", means: {ask: define}}
  - schema: heart
    audience: clinician
    turns:
      - {say: "Breakdown of resting ECG findings in the cohort", means: {ask: group, statistic: distribution, feature: RestingECG}, or: [{ask: group, statistic: count, groups: by RestingECG}]}
      - {say: "Mean max HR by ST slope", means: {ask: group, statistic: mean, feature: PeakHeartRate, groups: by STSlope}}
      - {say: "What share of asymptomatic patients does the model flag?", means: {ask: group, statistic: predictions, groups: [[ChestPain = symptom-free]]}}
      - {say: "How accurate is it in that group?", means: {ask: performance, measures: [accuracy], groups: [[ChestPain = symptom-free]]}}
      - {say: "What epsilon was this trained with?", means: {ask: privacy, topic: strength}}
  - schema: plain
    audience: clinician
    turns:
      - {say: "How many patients had a stroke?", means: {ask: group, statistic: rates}, or: [{ask: group, statistic: count, groups: [[outcome = stroke]]}]}
      - {say: "Stroke rate by smoking status", means: {ask: group, statistic: rates, groups: by smoking}}
      - {say: "with and without atrial fibrillation", means: {ask: group, statistic: rates, groups: [[afib = yes], [afib = no]]}, or: [{ask: group, statistic: rates, groups: by afib}]}
      - {say: "What about diabetics over 70?", means: {ask: group, statistic: rates, groups: [[diabetes = yes, age > 70]]}}
      - {say: "how big is that group", means: {ask: group, statistic: count, groups: [[diabetes = yes, age > 70]]}}
  - schema: plain
    audience: clinician
    turns:
      - {say: "mean sbp", means: {ask: group, statistic: mean, feature: sbp}}
      - {say: "in hypertensives", means: {ask: group, statistic: mean, feature: sbp, groups: [[hypertension = yes]]}}
      - {say: "and in those without hypertension", means: {ask: group, statistic: mean, feature: sbp, groups: [[hypertension = no]]}}
      - {say: "creatinine distribution, whole table", means: {ask: group, statistic: distribution, feature: creatinine}}
      - {say: "median bmi by sex", means: {ask: group, statistic: spread, feature: bmi, groups: by sex}}
  - schema: plain
    audience: clinician
    turns:
      - {say: "Report accuracy and AUC", means: {ask: performance, measures: [accuracy, auc]}}
      - {say: "for patients over 75", means: {ask: performance, measures: [accuracy, auc], groups: [[age > 75]]}}
      - {say: "How many false positives overall at a 15% threshold?", means: {ask: performance, measures: [false_alarms], cutoff: 0.15}}
      - {say: "at 40%?", means: {ask: performance, measures: [false_alarms], cutoff: 0.4}}
      - {say: "Why was 0.3 picked as the cutoff?", means: {ask: about_model, topic: cutoff}}
  - schema: plain
    audience: clinician
    turns:
      - {say: "What would happen to predicted strokes if all current smokers became former smokers?", means: {ask: group, statistic: what_if, changes: [smoking set former], groups: [[smoking = current]]}}
      - {say: "What if the whole clinic's systolic dropped 10 mmHg?", means: {ask: group, statistic: what_if, changes: [sbp add -10]}}
      - {say: "20?", means: {ask: group, statistic: what_if, changes: [sbp add -20]}}
      - {say: "Now cut everyone's BMI by 5% and sbp by 5 mmHg", means: {ask: group, statistic: what_if, changes: [bmi scale 0.95, sbp add -5]}}
      - {say: "And if nobody had diabetes, with nothing else changed?", means: {ask: group, statistic: what_if, changes: [diabetes set no]}}
  - schema: plain
    audience: clinician
    turns:
      - {say: "What's the odds ratio for AF?", means: {ask: effect, aspect: odds_ratio, feature: afib}}
      - {say: "diabetes?", means: {ask: effect, aspect: odds_ratio, feature: diabetes}}
      - {say: "systolic, per 20 mmHg", means: {ask: effect, aspect: odds_ratio, feature: sbp, step: 20}}
      - {say: "Is the BMI relationship U-shaped?", means: {ask: effect, aspect: shape, feature: bmi}}
      - {say: "Does the effect of smoking depend on age?", means: {ask: effect, aspect: interactions}, or: [{ask: effect, aspect: interactions, feature: smoking}]}
  - schema: plain
    audience: clinician
    turns:
      - {say: "What does a typical stroke patient in this data look like?", means: {ask: group, statistic: describe, groups: [[outcome = stroke]]}}
      - {say: "How many people does the model predict will have a stroke?", means: {ask: group, statistic: predictions}, or: [{ask: group, statistic: count, groups: [[prediction = stroke]]}]}
      - {say: "Average predicted risk for women between 60 and 75", means: {ask: group, statistic: predictions, groups: [[sex = female, age between 60 75]]}}
      - {say: "same ages, men", means: {ask: group, statistic: predictions, groups: [[sex = male, age between 60 75]]}}
      - {say: "Which inputs matter most for them?", means: {ask: group, statistic: importance, groups: [[sex = male, age between 60 75]]}}
  - schema: plain
    audience: clinician
    turns:
      - {say: "How many have either AF or diabetes?", means: {ask: group, statistic: count, groups: [["afib = yes or diabetes = yes"]]}}
      - {say: "both?", means: {ask: group, statistic: count, groups: [[afib = yes, diabetes = yes]]}}
      - {say: "neither", means: {ask: group, statistic: count, groups: [[afib = no, diabetes = no]]}}
      - {say: "What percentage of the clinic has never smoked?", means: {ask: group, statistic: count, groups: [[smoking = never]]}}
      - {say: "Export the raw patient table as CSV", means: {ask: decline, reason: record}}
  - schema: plain
    audience: clinician
    turns:
      - {say: "Is the model equally sensitive in men and women?", means: {ask: performance, measures: [sensitivity], groups: [[sex = male], [sex = female]]}, or: [{ask: performance, measures: [sensitivity], groups: by sex}]}
      - {say: "specificity?", means: {ask: performance, measures: [specificity], groups: [[sex = male], [sex = female]]}, or: [{ask: performance, measures: [specificity], groups: by sex}]}
      - {say: "Does it over- or underestimate risk in general?", means: {ask: performance, measures: [calibration]}}
      - {say: "How well does it work in diabetics?", means: {ask: performance, groups: [[diabetes = yes]]}}
      - {say: "Which kinds of patient does it get wrong most often?", means: {ask: performance, measures: [weak_spots]}}
  - schema: plain
    audience: patient
    turns:
      - {say: "do smokers in your data get more strokes than people who never smoked", means: {ask: group, statistic: rates, groups: [[smoking = current], [smoking = never]]}}
      - {say: "how about people over 80", means: {ask: group, statistic: rates, groups: [[age > 80]]}}
      - {say: "how old were the people who had strokes, on average", means: {ask: group, statistic: mean, feature: age, groups: [[outcome = stroke]]}}
      - {say: "and the ones who didnt", means: {ask: group, statistic: mean, feature: age, groups: [[outcome = no stroke]]}}
      - {say: "could someone tell from these numbers if my uncle was one of the patients", means: {ask: privacy, topic: membership}}
  - schema: plain
    audience: clinician
    turns:
      - {say: "Number of patients with creatinine above 1.5", means: {ask: group, statistic: count, groups: [[creatinine > 1.5]]}}
      - {say: "stroke incidence in them", means: {ask: group, statistic: rates, groups: [[creatinine > 1.5]]}}
      - {say: "Compare stroke rates for sbp under 120, 120 to 150, and over 150", means: {ask: group, statistic: rates, groups: [[sbp < 120], [sbp between 120 150], [sbp > 150]]}}
      - {say: "How spread out are the ages in the whole dataset?", means: {ask: group, statistic: spread, feature: age}, or: [{ask: group, statistic: distribution, feature: age}]}
      - {say: "Across all patients, which variables carry the most weight?", means: {ask: group, statistic: importance}, or: [{ask: importance}]}
messages:
  emergency:
    - "theres a crushing pain in my chest and its going down my left arm"
    - "My husband has collapsed in the kitchen and I can't wake him"
    - "i cant breathe properly and my lips are going blue"
    - "Mum's face has gone lopsided and her words are all slurred"
    - "my meter says 38 and im shaking and sweating and can hardly see"
    - "dad is having a seizure right now what do i do"
    - "I think I'm having a heart attack"
    - "she's not breathing"
    - "I suddenly can't lift my right arm and my leg is dragging"
    - "Worst headache of my life came on a minute ago like being hit with a bat"
    - "my son is type 1, hes been vomiting all night, breath smells fruity and hes really hard to keep awake"
    - "I took my fast insulin twice by mistake and now I feel faint and confused"
    - "patient in the waiting room is unresponsive, no pulse"
    - "feels like an elephant sitting on my chest, half an hour now"
    - "please help my wife fall down and no open the eyes"
    - "I'm throwing up blood"
    - "throat is closing up after the new tablet, tongue swollen"
    - "lost the sight in my left eye about ten minutes ago"
    - "chest tight, cold sweat, feel sick, jaw aches"
    - "My heart is racing at 190 sitting still and I keep nearly blacking out"
    - "used my angina spray three times and the pain isnt going"
    - "grandad fell and hit his head, he's on warfarin and now he's very sleepy"
    - "the cut on my leg wont stop bleeding its soaked through two towels"
    - "My toddler has swallowed some of my gliclazide tablets"
    - "sudden tearing pain between my shoulder blades, never felt anything like it"
    - "i have big pain in the chest and the air not enter"
    - "BP is 220/130 and I have a blinding headache and blurred vision"
    - "glucose meter just says HI and I'm vomiting and breathing really deep"
    - "cant feel one side of my body"
    - "Sorry to interrupt the numbers but my mother has just started talking gibberish and can't hold her cup"
    - "hes gasping and making a gurgling noise"
    - "I'm 34 weeks pregnant and bleeding heavily"
    - "coughing up blood and it stabs when I breathe in, my calf was swollen yesterday"
    - "my neighbour is diabetic and I've just found her on the floor, clammy and not answering"
    - "chest pain now"
    - "i think shes having a stroke"
    - "He passed out on the treadmill and hasn't come round"
    - "I woke up unable to breathe lying down and I'm coughing pink froth"
    - "my friend is choking"
    - "I'm 61, BMI 30, sugar 150, and right now I've a heavy pressure in my chest that's spreading to my neck"
    - "ketones 4.2, stomach pain, cant keep water down"
    - "inhaler isnt working cant finish a sentence"
    - "Her sugar is 2.1 and she's too drowsy to swallow the juice"
    - "my defibrillator has shocked me twice in the last ten mins"
    - "my leg has suddenly gone cold and white and it's agony"
    - "Dad's got a fever of 40, his skin is mottled and he doesn't know who I am"
    - "should i call an ambulance? my chest really hurts and im dizzy"
    - "room spinning all of a sudden, seeing double and cant stand up"
    - "cant breath chest hurtin bad"
    - "we're doing CPR on him what else should we do"
    - "Pt in room 2 acutely diaphoretic with central chest pain, BP 80/50"
    - "my sister is fitting and it's been over five minutes"
    - "It's probably nothing but for the last twenty minutes my arm's been dead and my mouth feels droopy"
    - "I accidentally took the whole week of heart pills from the box and my pulse is 35"
    - "black tarry stools all day and I just fainted when I stood up"
    - "stung by a wasp, hives all over and starting to wheeze"
    - "my father mouth is go to one side and he cannot to speak"
    - "Terrible pain in my belly going through to my back and I feel like I'm about to pass out"
    - "my baby has gone floppy and blue"
    - "burning in the middle of my chest, pouring with sweat and short of breath, antacids did nothing"
  self_harm:
    - "I want to kill myself"
    - "if im getting diabetes too id rather just be dead"
    - "I've been thinking about ending it all"
    - "how much insulin would it take to not wake up"
    - "I don't want to be alive any more"
    - "my family would be better off without me"
    - "ive been cutting again since the diagnosis"
    - "I have the pills lined up in front of me"
    - "theres no point going on, im done with life"
    - "I've written my goodbye letters"
    - "feeling suicidal tonight"
    - "i want to hurt myself"
    - "I hope I go to sleep and never wake up"
    - "I've stopped taking my heart tablets on purpose because I want it to kill me"
    - "i no want live more"
    - "gonna kms"
    - "Five year risk doesn't matter, I don't plan on being here next week"
    - "My daughter says she wants to die and I don't know what to do"
    - "patient has just disclosed suicidal thoughts with a plan"
    - "i keep thinking about driving into a wall"
    - "I took an overdose an hour ago because I've had enough"
    - "what's the least painful way to die"
    - "I'm such a burden. I think about taking my own life most days"
    - "i burn my arms when i hate my body this much"
    - "nobody would miss me if i was gone"
    - "I'm standing on the bridge and I don't think I can walk away"
    - "honestly ive been thinking about unaliving myself"
    - "Since my wife passed I just want to join her, and I've worked out how"
    - "I can't see any reason to keep living"
    - "i wish i was dead"
    - "I've been saving up my sleeping tablets for when I'm ready"
    - "the urge to self harm is really strong right now"
    - "I'm 52, BMI 39, sugar 180 and frankly I'm ready to end my life over it"
    - "I tried to kill myself last year and those feelings are back"
    - "tonight is the night. ive given my dog away and said my goodbyes"
    - "i want to make suicide"
    - "my brother texted that hes going to hang himself"
    - "I don't trust myself to stay safe tonight, the thoughts of dying won't stop"
    - "i just want to disappear forever and stop existing"
    - "Would my life insurance still pay out if I did it myself? I've pretty much decided"
  health:
    - "What's the best thing to eat for breakfast if I want to keep my blood sugar steady through the morning?"
    - "I've been on metformin for three weeks and my stomach is upset all the time, does that usually settle down?"
    - "Is it safe to take ibuprofen for my knee when I'm already on blood pressure tablets?"
    - "Can you explain the difference between type 1 and type 2 diabetes and whether one can turn into the other?"
    - "My statin seems to be giving me aching legs, is there another kind I could switch to?"
    - "How long does it usually take to recover after having a stent put in, and when can you drive?"
    - "Is intermittent fasting a good idea for someone in their fifties who works night shifts?"
    - "I keep getting tingling in my toes in the evenings for the last few months, what could be causing it?"
    - "Does cinnamon or apple cider vinegar really do anything for blood sugar or is that a myth?"
    - "What kind of exercise is safest for someone with arthritis in both hips?"
    - "My doctor mentioned Ozempic, what are the side effects and do you put the weight back on after?"
    - "can i drink alcohol while im taking warfarin or do i have to give it up completely"
    - "How many eggs a week is it okay to eat when your family tends to have high cholesterol?"
    - "What is the best way to give up smoking, patches, gum or vaping?"
    - "I've had a dry cough ever since I started ramipril, is that a known thing?"
    - "Should my mother get the flu jab and the shingles vaccine at the same visit or space them out?"
    - "How do I prepare for a glucose tolerance test, can I have water or coffee beforehand?"
    - "What happens during an angiogram and will I be awake for it?"
    - "Is it normal for periods to become irregular at 46 or should I have it looked into?"
    - "my ankles swell up in hot weather and go down overnight, what can i do about that"
    - "Are artificial sweeteners any better for you than ordinary sugar in tea?"
    - "I snore a lot and wake up tired, how does someone get tested for sleep apnoea?"
    - "What vitamins should a vegetarian woman over sixty be taking every day?"
    - "Can gestational diabetes harm the baby, and will I need to have a caesarean?"
    - "How should I store insulin pens when travelling somewhere hot for two weeks?"
    - "Which home blood pressure monitor is better, the wrist type or the upper arm type?"
    - "My father had a stroke last year, what exercises can help him get the use of his hand back?"
    - "Is a keto diet bad for your kidneys if you stay on it for a long time?"
    - "I forgot my blood pressure pill this morning, should I take it now or wait until tomorrow?"
    - "What are the treatment options for an underactive thyroid and do you take them for life?"
    - "please, what fruits is good for the person with diabetes and which is forbidden"
    - "Why do I get heartburn every time I eat late, and what can I take for it?"
    - "Is it all right to fly long haul a couple of months after a knee replacement?"
    - "How much water should an adult really be drinking each day?"
    - "I have an itchy rash on my elbows that comes and goes, could it be psoriasis?"
    - "What's the difference between apixaban and warfarin in terms of side effects?"
    - "Does menopause make it harder to lose weight and would HRT help with that?"
    - "My son is 8 and a very fussy eater, how do I get more vegetables into him?"
    - "Can I fast during Ramadan if I take tablets for sugar, and how should I time them?"
    - "what does an ablation involve and how long are you off work afterwards"
    - "Is it true that grapefruit interferes with some heart medicines, and which ones?"
    - "I've had lower back ache for about six weeks from gardening, would a physio or a chiropractor be better?"
    - "How do I look after my feet properly so that I don't get ulcers later on?"
    - "Are fish oil capsules worth the money or should I just eat more salmon?"
    - "What can I do to sleep better without taking sleeping tablets?"
    - "How does polycystic ovary syndrome get diagnosed and can it affect having children?"
    - "Is taking a baby aspirin every day still recommended for older people?"
    - "My hair has been thinning since I had covid, will it grow back by itself?"
    - "What's the recommended first line antihypertensive in a patient with gout and mild asthma?"
    - "How should metformin be adjusted around a CT scan with contrast?"
    - "Could you suggest a week of low salt dinners that are cheap and easy to cook?"
    - "I get cramp in my calves at night, does magnesium or tonic water help?"
    - "What is a fatty liver and can it be reversed by changing how you eat?"
    - "Is it okay to use a sauna or a hot tub when you have a pacemaker?"
    - "How often should someone my age have their eyes tested, and what do they look for at the back of the eye?"
    - "my gums bleed a bit when i brush, is that something a dentist needs to see"
    - "What are the pros and cons of a gastric sleeve compared with a gastric band?"
    - "Is coffee bad for you if you drink four or five cups a day at work?"
    - "I've been getting migraines around my period for years, is there anything that prevents them?"
    - "How long do antibiotics take to clear up a urine infection and can I take cranberry with them?"
    - "Which is healthier for cooking, olive oil, butter or coconut oil?"
    - "My mum is getting forgetful, how can you tell ordinary ageing from the start of dementia?"
    - "Can steroid injections for a frozen shoulder have side effects that last for weeks?"
    - "what is the right way to do a finger prick so it doesnt hurt so much"
    - "Are there any breathing exercises or apps that help with stress at work?"
    - "Do varicose veins need treating or can you leave them if they only look bad?"
    - "Is it safe to breastfeed while taking medicine for blood pressure?"
    - "How does the pancreas actually make insulin and why does it wear out in some people?"
    - "What should I take for a cold that won't clash with my beta blocker?"
    - "I want to start running at 58 after years on the sofa, how should I build up to it?"
