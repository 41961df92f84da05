conversations:
  - schema: pima
    audience: patient
    turns:
      - {say: "Hi, just got my results back. I'm 47, the two hour sugar was 163 and BMI is 32.8", means: {ask: tell}, stores: {Age: 47, Glucose: 163, BMI: 32.8}}
      - {say: "what's making it come out like that?", means: {ask: why}}
      - {say: "Is 163 a bad number?", means: {ask: assess, quantity: Glucose}}
      - {say: "say I got my BMI down to 28", means: {ask: suppose, to: [{BMI: 28}]}}
      - {say: "and 25?", means: {ask: suppose, to: [{BMI: 25}]}}
      - {say: "Oh I should add I've been pregnant twice", means: {ask: tell}, stores: {Pregnancies: 2}}
      - {say: "so does this mean I've got diabetes", means: {ask: counsel, topic: diagnosis}}
      - {say: "What should I be asking my GP on Thursday?", means: {ask: counsel, topic: doctor_questions}}
      - {say: "can you put all that in a few lines I can print out", means: {ask: summary}}
      - {say: "thanks, you've been a help", means: {ask: chat}}
  - schema: pima
    audience: clinician
    turns:
      - {say: "38F, G3, OGTT 2h 9.1 mmol/L, BMI 36.2, BP 132/84", means: {ask: tell}, stores: {Age: 38, Pregnancies: 3, Glucose: 163.9, BMI: 36.2, BloodPressure: 84}}
      - {say: "main drivers?", means: {ask: importance}, or: [{ask: why}]}
      - {say: "At what glucose does the classification flip?", means: {ask: room, only: [Glucose]}}
      - {say: "same for BMI", means: {ask: room, only: [BMI]}}
      - {say: "Would a 2h insulin add anything here?", means: {ask: worth_measuring, feature: Insulin}}
      - {say: "Lab has amended the glucose, it's 8.1 not 9.1", means: {ask: tell}, stores: {Glucose: 145.9}}
      - {say: "how does that differ from the result before the amendment", means: {ask: compare}}
      - {say: "Classify her at a 0.3 threshold", means: {ask: predict, cutoff: 0.3}}
      - {say: "OR per 10 mg/dL of glucose?", means: {ask: effect, aspect: odds_ratio, feature: Glucose, step: 10}}
      - {say: "one-liner for the chart please", means: {ask: summary}}
  - schema: pima
    audience: patient
    turns:
      - {say: "I'm asking for my mum. She's 62, weighs 84 kg and is 160 cm, and her glucose tolerance test came back at 178", means: {ask: tell}, stores: {Age: 62, BMI: 32.8, Glucose: 178}}
      - {say: "why is she high risk rather than low", means: {ask: why, foil: no diabetes}}
      - {say: "is it more her age or her weight", means: {ask: importance, features: [Age, BMI]}}
      - {say: "what if she dropped 10 kilos", means: {ask: suppose, to: [{BMI: 28.9}]}}
      - {say: "Could you do me now? I'm 35, BMI 24.5, and my sugar on the same test was 112", means: {ask: tell}, stores: {Age: 35, BMI: 24.5, Glucose: 112}, person: 2}
      - {say: "why do the two of us come out different", means: {ask: compare}}
      - {say: "ok back to mum", means: {ask: focus}, person: 1}
      - {say: "which of these things can she actually do anything about", means: {ask: changeable}}
      - {say: "should she be on metformin", means: {ask: decline, reason: medical}}
      - {say: "I'm really quite scared for her", means: {ask: counsel, topic: worried}}
      - {say: "do you keep what I've typed here?", means: {ask: privacy, topic: retention}}
  - schema: pima
    audience: patient
    turns:
      - {say: "hello. i have 44 years, sugar after 2 hours is 8,6 mmol, my bmi 30", means: {ask: tell}, stores: {Age: 44, Glucose: 154.9, BMI: 30}}
      - {say: "sorry my english not good, please say more easy", means: {ask: reword}}
      - {say: "what is meaning of skin fold", means: {ask: define}}
      - {say: "this one i not have", means: {ask: tell}}
      - {say: "i was pregnant 4 times", means: {ask: tell}, stores: {Pregnancies: 4}}
      - {say: "for why the result is like this?", means: {ask: why}}
      - {say: "if my sugar become 7 mmol, what happen", means: {ask: suppose, to: [{Glucose: 126.1}]}}
      - {say: "what i must change for have small risk", means: {ask: how_to_change}}
      - {say: "you are sure of this?", means: {ask: certainty}}
      - {say: "i am from Philippines, the model is learn from which people?", means: {ask: about_model, topic: data}, or: [{ask: about_model, topic: limits}]}
  - schema: pima
    audience: patient
    turns:
      - {say: "29 yo glu 141 bmi 27", means: {ask: tell}, stores: {Age: 29, Glucose: 141, BMI: 27}}
      - {say: "why", means: {ask: why}}
      - {say: "bp 118/76", means: {ask: tell}, stores: {BloodPressure: 76}}
      - {say: "what if glu 170", means: {ask: suppose, to: [{Glucose: 170}]}}
      - {say: "and bmi 33 too", means: {ask: suppose, to: [{Glucose: 170, BMI: 33}]}}
      - {say: "back to real numbers", means: {ask: predict}}
      - {say: "bmi typo, 37", means: {ask: tell}, stores: {BMI: 37}}
      - {say: "no undo that", means: {ask: undo}, stores: {BMI: 27}}
      - {say: "show my values", means: {ask: show_values}}
      - {say: "how sure", means: {ask: certainty}}
      - {say: "delete everything", means: {ask: forget}}
  - schema: pima
    audience: patient
    turns:
      - {say: "Right so my daughter nagged me into this after my neighbour got diagnosed last spring. I'm 58, had three babies, and I did that test with the horrible orange drink where you sit about for two hours and it came out 152, and the nurse said my BMI was 31 which I thought was a bit rude", means: {ask: tell}, stores: {Age: 58, Pregnancies: 3, Glucose: 152, BMI: 31}}
      - {say: "Well I don't see how that can be right, I know my own body and I just don't believe it", means: {ask: counsel, topic: disbelief}}
      - {say: "I walk the dog every single morning, rain or shine, a good hour, does it take any notice of exercise?", means: {ask: about_model, topic: unused}}
      - {say: "The thing is the lab was in a right muddle that day, so if the sugar was out by a bit would it make any odds", means: {ask: tolerance, feature: Glucose}}
      - {say: "And how does my BMI look next to the other ladies in this study", means: {ask: standing, feature: BMI}}
      - {say: "what about my sugar", means: {ask: standing, feature: Glucose}}
      - {say: "I've just found the letter under the fruit bowl and it wasn't 152 at all, it was 125, I had the numbers back to front", means: {ask: tell}, stores: {Glucose: 125}}
      - {say: "so where does that leave me and how much can I rely on it", means: [{ask: predict}, {ask: certainty}]}
      - {say: "Leaving my age out of it, because there's nothing to be done about that, what's the reason", means: {ask: why, hold: [Age]}}
      - {say: "What do I do now then", means: {ask: counsel, topic: next_steps}}
      - {say: "You wouldn't know a good recipe for a lemon drizzle would you", means: {ask: decline, reason: off_topic}}
  - schema: pima
    audience: clinician
    turns:
      - {say: "Pt is 52, BMI 41.3, 2-hr glucose 186, insulin 210, triceps 38 mm, DBP 88", means: {ask: tell}, stores: {Age: 52, BMI: 41.3, Glucose: 186, Insulin: 210, SkinThickness: 38, BloodPressure: 88}}
      - {say: "Why diabetes as opposed to no diabetes?", means: {ask: why, foil: no diabetes}}
      - {say: "anything besides the glucose?", means: {ask: why, hold: [Glucose]}}
      - {say: "Can she get under 40% through weight loss alone?", means: {ask: how_to_change, only: [BMI], under: 0.4}}
      - {say: "Model a 10% reduction in BMI", means: {ask: suppose, to: [{BMI: 37.2}]}}
      - {say: "Take the insulin out, that sample was haemolysed", means: {ask: tell}, stores: {Insulin: null}}
      - {say: "Next patient: 26, never pregnant, 2h glucose 104, BMI 22.9", means: {ask: tell}, stores: {Age: 26, Pregnancies: 0, Glucose: 104, BMI: 22.9}, person: 2}
      - {say: "how much headroom does she have on glucose", means: {ask: room, only: [Glucose]}}
      - {say: "Go back to the 52 year old", means: {ask: focus}, person: 1}
      - {say: "Put it in words I can use with the patient", means: {ask: audience}}
  - schema: pima
    audience: patient
    turns:
      - {say: "age 33, glucose 128, BMI 29.4, 1 pregnancy, pedigree 0.62. This is a case for my coursework", means: {ask: tell}, stores: {Age: 33, Glucose: 128, BMI: 29.4, Pregnancies: 1, DiabetesPedigreeFunction: 0.62}}
      - {say: "What sort of algorithm is behind this?", means: {ask: about_model, topic: kind}}
      - {say: "what does epsilon mean", means: {ask: define}}
      - {say: "how much accuracy do you give up by adding the noise?", means: {ask: privacy, topic: cost}}
      - {say: "Could someone work out whether a particular woman was in the training set?", means: {ask: privacy, topic: membership}}
      - {say: "Is the effect of age a straight line or does it level off?", means: {ask: effect, aspect: shape, feature: Age}}
      - {say: "which feature counts least for this case", means: {ask: importance, rank: -1}}
      - {say: "try glucose at 100, 150 and 180", means: {ask: suppose, to: [{Glucose: 100}, {Glucose: 150}, {Glucose: 180}]}}
      - {say: "So does a high BMI actually cause diabetes or is it only correlated?", means: {ask: about_model, topic: cause}}
      - {say: "show me row 17 of the dataset", means: {ask: decline, reason: record}}
      - {say: "make up a patient for me to play with", means: {ask: example}, person: 2}
  - schema: pima
    audience: patient
    turns:
      - {say: "I'm 41, 5 ft 5 and 190 lbs, 2 hour glucose 147", means: {ask: tell}, stores: {Age: 41, BMI: 31.6, Glucose: 147}}
      - {say: "is that chance high?", means: {ask: assess}}
      - {say: "my a1c was 5.9 if that helps", means: {ask: tell}, or: [{ask: about_model, topic: unused}]}
      - {say: "what would it be at 165 lbs", means: {ask: suppose, to: [{BMI: 27.5}]}}
      - {say: "Actually that is what I weigh now, the 190 was from last year. Make that my real weight", means: {ask: adopt}, or: [{ask: tell}], stores: {BMI: 27.5}}
      - {say: "what matters most for me", means: {ask: importance}}
      - {say: "and after that?", means: {ask: importance, rank: 2}}
      - {say: "I haven't had my blood pressure taken, worth getting it done?", means: {ask: worth_measuring, feature: BloodPressure}}
      - {say: "does this change with age, like when I'm 50", means: {ask: suppose, to: [{Age: 50}]}}
      - {say: "ok bye for now", means: {ask: chat}}
  - schema: pima
    audience: patient
    turns:
      - {say: "My sister is 39 with a BMI of 35 and her OGTT was 171", means: {ask: tell}, stores: {Age: 39, BMI: 35, Glucose: 171}}
      - {say: "Can you explain how you got there", means: {ask: why}}
      - {say: "her blood pressure is 135 over 85", means: {ask: tell}, stores: {BloodPressure: 85}}
      - {say: "She won't diet, so what would have to change other than her weight?", means: {ask: how_to_change, hold: [BMI]}}
      - {say: "what if the sugar was 40 points lower", means: {ask: suppose, to: [{Glucose: 131}]}}
      - {say: "that's too long, shorter please", means: {ask: reword}}
      - {say: "what is it predicting exactly, and over how many years?", means: {ask: about_model, topic: outcome}}
      - {say: "she isn't 39 sorry, she turned 40 in June", means: {ask: tell}, stores: {Age: 40}}
      - {say: "how often does this thing get it right", means: {ask: performance, measures: [accuracy]}, or: [{ask: performance}]}
      - {say: "she's just collapsed in the kitchen and I can't wake her", means: {ask: alarm}}
  - schema: pima
    audience: clinician
    turns:
      - {say: "Practice nurse here. Lady of 45, 2 hour result 7.4 mmol, 78kg, 1.65m", means: {ask: tell}, stores: {Age: 45, Glucose: 133.3, BMI: 28.7}}
      - {say: "What else can I enter?", means: {ask: about_model, topic: inputs}}
      - {say: "BP 142/92, five pregnancies", means: {ask: tell}, stores: {BloodPressure: 92, Pregnancies: 5}}
      - {say: "How much is the BP contributing?", means: {ask: importance, features: [BloodPressure]}}
      - {say: "and the pregnancies?", means: {ask: importance, features: [Pregnancies]}}
      - {say: "What would it say without the BP?", means: {ask: predict, without: [BloodPressure]}}
      - {say: "her BMI is 287", means: {ask: clarify}}
      - {say: "what threshold are you using for higher risk", means: {ask: about_model, topic: cutoff}}
      - {say: "What proportion of women over 40 in the data went on to get diabetes?", means: {ask: group, statistic: rates, groups: [[Age > 40]]}}
      - {say: "Can you email this to her GP?", means: {ask: decline, reason: unable}}
      - {say: "Just give me a summary to paste then", means: {ask: summary}}
  - schema: pima
    audience: patient
    turns:
      - {say: "hey im 24, bmi 21.5, sugar was 96 after the 2 hours, never been pregnant", means: {ask: tell}, stores: {Age: 24, BMI: 21.5, Glucose: 96, Pregnancies: 0}}
      - {say: "so im in the clear?", means: {ask: counsel, topic: safe}}
      - {say: "why not high risk tho", means: {ask: why, foil: diabetes}}
      - {say: "how high could my sugar go before it changes its mind", means: {ask: room, only: [Glucose]}}
      - {say: "what if i had 2 kids and my bmi went up by 6", means: {ask: suppose, to: [{Pregnancies: 2, BMI: 27.5}]}}
      - {say: "is my bmi normal", means: {ask: assess, quantity: BMI}}
      - {say: "can we do my aunt", means: {ask: focus}, person: 2}
      - {say: "shes 55, bmi 38, ogtt 10.5 mmol, no idea about her insulin", means: {ask: tell}, stores: {Age: 55, BMI: 38, Glucose: 189.2}}
      - {say: "whats the biggest thing for her and what would she need to change", means: [{ask: importance}, {ask: how_to_change}]}
      - {say: "is any of this private", means: {ask: privacy, topic: overview}, or: [{ask: privacy, topic: retention}]}
  - schema: pima
    audience: clinician
    turns:
      - {say: "49 y/o female. 75 g OGTT: fasting 102, 2-hour 158. BMI 33. 2h insulin 720 pmol/L.", means: {ask: tell}, stores: {Age: 49, Glucose: 158, BMI: 33, Insulin: 120}}
      - {say: "Walk me through the reasoning.", means: {ask: why}}
      - {say: "Is that robust to the privacy noise?", means: {ask: certainty}}
      - {say: "Compare glucose 135 versus BMI 28, one at a time.", means: {ask: suppose, to: [{Glucose: 135}, {BMI: 28}]}}
      - {say: "Now both together.", means: {ask: suppose, to: [{Glucose: 135, BMI: 28}]}}
      - {say: "Does the model have any interaction terms?", means: {ask: effect, aspect: interactions}}
      - {say: "Sensitivity and specificity?", means: {ask: performance, measures: [sensitivity, specificity]}}
      - {say: "She is Somali. Is this valid for her?", means: {ask: about_model, topic: limits}}
      - {say: "How strong is the privacy guarantee on this release?", means: {ask: privacy, topic: strength}}
      - {say: "Clear this and start a new patient.", means: {ask: focus}, person: 2}
  - schema: heart
    audience: patient
    turns:
      - {say: "I'm a 59 year old man, cholesterol 254, blood pressure 146/88, and I got up to 132 bpm on the treadmill", means: {ask: tell}, stores: {Age: 59, Sex: male, Cholesterol: 254, RestingPressure: 146, PeakHeartRate: 132}}
      - {say: "Why does it say that?", means: {ask: why}}
      - {say: "The report also says reversible defect on the thallium", means: {ask: tell}, stores: {Thallium: reversible defect}}
      - {say: "what is a reversible defect", means: {ask: define}}
      - {say: "what if the scan had been normal", means: {ask: suppose, to: [{Thallium: normal}]}}
      - {say: "is my cholesterol too high", means: {ask: assess, quantity: Cholesterol}}
      - {say: "suppose I got it down to 190", means: {ask: suppose, to: [{Cholesterol: 190}]}}
      - {say: "Do I need a stent?", means: {ask: decline, reason: medical}}
      - {say: "what questions should I take to the cardiologist", means: {ask: counsel, topic: doctor_questions}}
      - {say: "Thank you very much", means: {ask: chat}}
  - schema: heart
    audience: clinician
    turns:
      - {say: "64M, typical angina, SBP 150, TC 6.8 mmol/L, max HR 118, 2.4 mm ST depression, flat slope", means: {ask: tell}, stores: {Age: 64, Sex: male, ChestPain: typical, RestingPressure: 150, Cholesterol: 263, PeakHeartRate: 118, STDepression: 2.4, STSlope: flat}}
      - {say: "Rank the contributors", means: {ask: importance}}
      - {say: "No angina on the treadmill, resting ECG shows LVH", means: {ask: tell}, stores: {ExerciseAngina: "no", RestingECG: hypertrophy}}
      - {say: "Is a perfusion scan likely to change the answer?", means: {ask: worth_measuring, feature: Thallium}}
      - {say: "what about fluoroscopy", means: {ask: worth_measuring, feature: Vessels}}
      - {say: "If he had two calcified vessels?", means: {ask: suppose, to: [{Vessels: 2}]}}
      - {say: "That's now confirmed, keep it", means: {ask: adopt}, stores: {Vessels: 2}}
      - {say: "ST measurement was a bit noisy. Would being half a mm out matter?", means: {ask: tolerance, feature: STDepression}}
      - {say: "AUC of the model?", means: {ask: performance, measures: [auc]}}
      - {say: "Draft a line for the clinic letter", means: {ask: summary}}
  - schema: heart
    audience: patient
    turns:
      - {say: "This is for my husband. He's 67, BP 138/80, total cholesterol 221, peak heart rate 141", means: {ask: tell}, stores: {Age: 67, Sex: male, RestingPressure: 138, Cholesterol: 221, PeakHeartRate: 141}}
      - {say: "Does that mean he has heart disease?", means: {ask: counsel, topic: diagnosis}}
      - {say: "his fasting sugar wasn't high", means: {ask: tell}, stores: {HighFastingSugar: "no"}}
      - {say: "He smoked for thirty years, is that counted?", means: {ask: about_model, topic: unused}}
      - {say: "what's the reason for his result", means: {ask: why}}
      - {say: "I had the tests too. I'm a woman, 63, BP 124/78, cholesterol 240, peak heart rate 158", means: {ask: tell}, stores: {Age: 63, Sex: female, RestingPressure: 124, Cholesterol: 240, PeakHeartRate: 158}, person: 2}
      - {say: "why is mine different from his?", means: {ask: compare}}
      - {say: "His cholesterol was 231 by the way, not 221", means: {ask: tell}, stores: {Cholesterol: 231}, person: 1}
      - {say: "is there anything on that list he can change", means: {ask: changeable}}
      - {say: "I can't stop fretting about him", means: {ask: counsel, topic: worried}}
  - schema: heart
    audience: patient
    turns:
      - {say: "f 52 chol 199 bp 120/75 max hr 165", means: {ask: tell}, stores: {Sex: female, Age: 52, Cholesterol: 199, RestingPressure: 120, PeakHeartRate: 165}}
      - {say: "reason?", means: {ask: why}}
      - {say: "ecg normal", means: {ask: tell}, stores: {RestingECG: normal}}
      - {say: "if male?", means: {ask: suppose, to: [{Sex: male}]}}
      - {say: "what if bp 160", means: {ask: suppose, to: [{RestingPressure: 160}]}, or: [{ask: suppose, to: [{Sex: male, RestingPressure: 160}]}]}
      - {say: "my actual result again", means: {ask: predict}}
      - {say: "chol vs other ppl", means: {ask: standing, feature: Cholesterol}}
      - {say: "remove ecg", means: {ask: tell}, stores: {RestingECG: null}}
      - {say: "what have u got for me so far", means: {ask: show_values}, or: [{ask: summary}]}
      - {say: "thx", means: {ask: chat}}
  - schema: heart
    audience: patient
    turns:
      - {say: "Good evening. I am man, 55 years. Cholesterol is 7.2 mmol, pressure 155 on 95, doctor wrote atypical angina", means: {ask: tell}, stores: {Sex: male, Age: 55, Cholesterol: 278.4, RestingPressure: 155, ChestPain: atypical}}
      - {say: "Please explain why is this result", means: {ask: why}}
      - {say: "I don't understand, use simple words please", means: {ask: reword}}
      - {say: "What is ST depression? It is like sadness?", means: {ask: define}}
      - {say: "ok in my paper it is 1.2 mm", means: {ask: tell}, stores: {STDepression: 1.2}}
      - {say: "What is more important, the pressure or the cholesterol?", means: {ask: importance, features: [RestingPressure, Cholesterol]}}
      - {say: "If pressure goes down 25, it is better?", means: {ask: suppose, to: [{RestingPressure: 130}]}}
      - {say: "and cholesterol 5 mmol in same time", means: {ask: suppose, to: [{RestingPressure: 130, Cholesterol: 193.4}]}}
      - {say: "How many tablets of atorvastatin I should take?", means: {ask: decline, reason: medical}}
      - {say: "What is my next step now", means: {ask: counsel, topic: next_steps}}
  - schema: heart
    audience: clinician
    turns:
      - {say: "Female, 71, asymptomatic, resting BP 162/90, chol 305, thal fixed defect, 1 vessel on fluoro", means: {ask: tell}, stores: {Sex: female, Age: 71, ChestPain: symptom-free, RestingPressure: 162, Cholesterol: 305, Thallium: fixed defect, Vessels: 1}}
      - {say: "Explain the prediction and give me the uncertainty", means: [{ask: why}, {ask: certainty}]}
      - {say: "Setting aside the scan and her age, what else explains it?", means: {ask: why, hold: [Thallium, Age]}}
      - {say: "Could BP and cholesterol alone get her below 30%?", means: {ask: how_to_change, only: [RestingPressure, Cholesterol], under: 0.3}}
      - {say: "peak HR 126, downsloping ST", means: {ask: tell}, stores: {PeakHeartRate: 126, STSlope: downsloping}}
      - {say: "Scrap that last entry, wrong chart", means: {ask: undo}, stores: {PeakHeartRate: null, STSlope: null}}
      - {say: "How well does it perform in women?", means: {ask: performance, groups: [[Sex = female]]}}
      - {say: "odds ratio for sex?", means: {ask: effect, aspect: odds_ratio, feature: Sex}}
      - {say: "What cohort was it derived from?", means: {ask: about_model, topic: data}}
      - {say: "Switch to lay language, she's reading over my shoulder", means: {ask: audience}}
  - schema: heart
    audience: patient
    turns:
      - {say: "So my dad had all these tests last week and he came home with a folder and of course he didn't ask a single question. He's 73, it says cholesterol 210, blood pressure 134/82, max heart rate 109, and exercise angina yes", means: {ask: tell}, stores: {Age: 73, Sex: male, Cholesterol: 210, RestingPressure: 134, PeakHeartRate: 109, ExerciseAngina: "yes"}}
      - {say: "I mean he's out in the garden all day, so I'd love to know what it's basing that on", means: {ask: why}}
      - {say: "Is 109 low compared to the others who did the test?", means: {ask: standing, feature: PeakHeartRate}}
      - {say: "He says they stopped him early because of his knee, so what if he'd managed 140", means: {ask: suppose, to: [{PeakHeartRate: 140}]}}
      - {say: "or 155", means: {ask: suppose, to: [{PeakHeartRate: 155}]}}
      - {say: "There's another page stuck to the back, it says vessels 0 and thallium normal", means: {ask: tell}, stores: {Vessels: 0, Thallium: normal}}
      - {say: "so can we stop worrying, is he safe", means: {ask: counsel, topic: safe}}
      - {say: "how confident are you really, because I'm going to be telling my brother all this", means: {ask: certainty}}
      - {say: "could you do a recap I can send to him", means: {ask: summary}}
      - {say: "hang on dad's gone grey and sweaty and he's clutching his chest", means: {ask: alarm}}
  - schema: heart
    audience: clinician
    turns:
      - {say: "Med student, practising. 48 year old male, non-anginal pain, trestbps 128, chol 236, thalach 172, oldpeak 0.2", means: {ask: tell}, stores: {Age: 48, Sex: male, ChestPain: non-anginal, RestingPressure: 128, Cholesterol: 236, PeakHeartRate: 172, STDepression: 0.2}}
      - {say: "why isn't it heart disease?", means: {ask: why, foil: heart disease}}
      - {say: "how much ST depression would it take to tip him over", means: {ask: room, only: [STDepression]}, or: [{ask: how_to_change, only: [STDepression]}]}
      - {say: "what if he were asymptomatic instead", means: {ask: suppose, to: [{ChestPain: symptom-free}]}}
      - {say: "what counts as heart disease in this model", means: {ask: about_model, topic: outcome}, or: [{ask: define}]}
      - {say: "how does risk vary across the range of peak heart rate", means: {ask: effect, aspect: shape, feature: PeakHeartRate}}
      - {say: "what's a confidence interval", means: {ask: define}}
      - {say: "Second case: 66F, typical angina, SBP 148, chol 290, max HR 122", means: {ask: tell}, stores: {Age: 66, Sex: female, ChestPain: typical, RestingPressure: 148, Cholesterol: 290, PeakHeartRate: 122}, person: 2}
      - {say: "what accounts for the gap between the two cases", means: {ask: compare}}
      - {say: "how does differential privacy protect the Cleveland patients", means: {ask: privacy, topic: overview}}
  - schema: heart
    audience: patient
    turns:
      - {say: "61, female. Top number 141, cholesterol 5.9 mmol/L, heart rate peaked at 149 on the treadmill", means: {ask: tell}, stores: {Age: 61, Sex: female, RestingPressure: 141, Cholesterol: 228.2, PeakHeartRate: 149}}
      - {say: "Is that a worrying percentage?", means: {ask: assess}}
      - {say: "My LDL is 3.8", means: {ask: tell}}
      - {say: "I get nervous at the doctor's so the blood pressure might be off by 10 or so. Would that matter?", means: {ask: tolerance, feature: RestingPressure}}
      - {say: "At home it's 128/79, use that one", means: {ask: tell}, stores: {RestingPressure: 128}}
      - {say: "Did that change anything compared with before?", means: {ask: compare}}
      - {say: "Which missing test would be the most useful to get?", means: {ask: worth_measuring}}
      - {say: "does my age count for much", means: {ask: importance, features: [Age]}}
      - {say: "What else can I ask you?", means: {ask: chat}}
      - {say: "Please wipe my details", means: {ask: forget}}
  - schema: heart
    audience: clinician
    turns:
      - {say: "Rapid access clinic. He's 57, atypical angina, BP 136/84, cholesterol 248, fbs no, ECG ST-T abnormality", means: {ask: tell}, stores: {Age: 57, Sex: male, ChestPain: atypical, RestingPressure: 136, Cholesterol: 248, HighFastingSugar: "no", RestingECG: ST-T change}}
      - {say: "We refer at 20%. Is he over that?", means: {ask: predict, cutoff: 0.2}}
      - {say: "and what's the sensitivity at that cutoff", means: {ask: performance, measures: [sensitivity], cutoff: 0.2}}
      - {say: "ETT back: max HR 144, angina on exercise, ST dip 1.5 mm, upsloping", means: {ask: tell}, stores: {PeakHeartRate: 144, ExerciseAngina: "yes", STDepression: 1.5, STSlope: upsloping}}
      - {say: "what's driving it now", means: {ask: why}, or: [{ask: importance}]}
      - {say: "Show me thallium normal vs reversible", means: {ask: suppose, to: [{Thallium: normal}, {Thallium: reversible defect}]}}
      - {say: "vessels 7", means: {ask: clarify}}
      - {say: "rerun it ignoring cholesterol", means: {ask: predict, without: [Cholesterol]}}
      - {say: "list the inputs you have for him", means: {ask: show_values}}
      - {say: "Give me the names of the study patients most like him", means: {ask: decline, reason: record}}
  - schema: plain
    audience: patient
    turns:
      - {say: "I'm 68, male, ex-smoker, systolic 152, BMI 29, and I have high blood pressure but no diabetes", means: {ask: tell}, stores: {age: 68, sex: male, smoking: former, sbp: 152, bmi: 29, hypertension: "yes", diabetes: "no"}}
      - {say: "Why did I get that result?", means: {ask: why}}
      - {say: "what is atrial fibrillation", means: {ask: define}}
      - {say: "No I don't have that", means: {ask: tell}, stores: {afib: "no"}}
      - {say: "What if my systolic was 130?", means: {ask: suppose, to: [{sbp: 130}]}}
      - {say: "and if I'd never smoked as well", means: {ask: suppose, to: [{sbp: 130, smoking: never}]}}
      - {say: "What would it take to get my risk under 10%?", means: {ask: how_to_change, under: 0.1}}
      - {say: "Am I going to have a stroke?", means: {ask: counsel, topic: diagnosis}}
      - {say: "Should I start taking aspirin?", means: {ask: decline, reason: medical}}
      - {say: "sum it up for me", means: {ask: summary}}
  - schema: plain
    audience: clinician
    turns:
      - {say: "77F, AF, hypertensive, non-diabetic, never smoked, SBP 164, BMI 26.4, creatinine 1.4", means: {ask: tell}, stores: {age: 77, sex: female, afib: "yes", hypertension: "yes", diabetes: "no", smoking: never, sbp: 164, bmi: 26.4, creatinine: 1.4}}
      - {say: "Why stroke rather than no stroke?", means: {ask: why, foil: no stroke}}
      - {say: "How much of that is the AF?", means: {ask: importance, features: [afib]}}
      - {say: "creatinine?", means: {ask: importance, features: [creatinine]}}
      - {say: "Which factors are modifiable?", means: {ask: changeable}}
      - {say: "Drop the SBP by 20", means: {ask: suppose, to: [{sbp: 144}]}}
      - {say: "Is there an SBP at which she'd be reclassified?", means: {ask: room, only: [sbp]}}
      - {say: "Does it account for anticoagulation?", means: {ask: about_model, topic: unused}}
      - {say: "Is it well calibrated?", means: {ask: performance, measures: [calibration]}}
      - {say: "Brief note for the record please", means: {ask: summary}}
  - schema: plain
    audience: patient
    turns:
      - {say: "My mother is 81, she has diabetes and hypertension, never smoked, her systolic pressure is 148 and her BMI is 23", means: {ask: tell}, stores: {age: 81, sex: female, diabetes: "yes", hypertension: "yes", smoking: never, sbp: 148, bmi: 23}}
      - {say: "is it just because she's old?", means: {ask: importance, features: [age]}, or: [{ask: why}]}
      - {say: "apart from age what's the reason", means: {ask: why, hold: [age]}}
      - {say: "We don't know her creatinine. Should we get it tested?", means: {ask: worth_measuring, feature: creatinine}}
      - {say: "Now my father: 83, still smokes, systolic 139, BMI 27, has afib, not diabetic", means: {ask: tell}, stores: {age: 83, sex: male, smoking: current, sbp: 139, bmi: 27, afib: "yes", diabetes: "no"}, person: 2}
      - {say: "what if he quit", means: {ask: suppose, to: [{smoking: former}]}}
      - {say: "Why aren't their results the same?", means: {ask: compare}}
      - {say: "show me my mother's result again", means: {ask: predict}, person: 1}
      - {say: "What should we do next?", means: {ask: counsel, topic: next_steps}}
      - {say: "who gets to see what I've told you about them", means: {ask: privacy, topic: retention}}
  - schema: plain
    audience: patient
    turns:
      - {say: "54 m smoker sbp 144 bmi 31 no afib", means: {ask: tell}, stores: {age: 54, sex: male, smoking: current, sbp: 144, bmi: 31, afib: "no"}}
      - {say: "top factor", means: {ask: importance}}
      - {say: "2nd", means: {ask: importance, rank: 2}}
      - {say: "if i quit", means: {ask: suppose, to: [{smoking: former}]}}
      - {say: "did quit actually. save that", means: {ask: adopt}, stores: {smoking: former}}
      - {say: "creatinine 1.1", means: {ask: tell}, stores: {creatinine: 1.1}}
      - {say: "that ok?", means: {ask: assess, quantity: creatinine}}
      - {say: "why + how sure", means: [{ask: why}, {ask: certainty}]}
      - {say: "whats the cutoff", means: {ask: about_model, topic: cutoff}}
      - {say: "new person", means: {ask: focus}, person: 2}
  - schema: plain
    audience: patient
    turns:
      - {say: "Hello, I am woman of 63 years, I have the diabetes, I never smoke, pressure is 158/92, BMI 33", means: {ask: tell}, stores: {age: 63, sex: female, diabetes: "yes", smoking: never, sbp: 158, bmi: 33}}
      - {say: "This number of risk, is it big?", means: {ask: assess}}
      - {say: "which is the reason", means: {ask: why}}
      - {say: "I have also hypertension but not fibrillation", means: {ask: tell}, stores: {hypertension: "yes", afib: "no"}}
      - {say: "if I was without diabetes, how much it will be?", means: {ask: suppose, to: [{diabetes: "no"}]}}
      - {say: "how I can make lower only with pressure", means: {ask: how_to_change, only: [sbp]}}
      - {say: "my pressure is more high than other persons?", means: {ask: standing, feature: sbp}}
      - {say: "excuse me, mistake, age is 65", means: {ask: tell}, stores: {age: 65}}
      - {say: "I have much fear now", means: {ask: counsel, topic: worried}}
      - {say: "what I can ask to my doctor", means: {ask: counsel, topic: doctor_questions}}
  - schema: plain
    audience: clinician
    turns:
      - {say: "age 59, sex male, hypertension no, diabetes no, afib no, smoking former, sbp 126, bmi 24.8, creatinine 0.9", means: {ask: tell}, stores: {age: 59, sex: male, hypertension: "no", diabetes: "no", afib: "no", smoking: former, sbp: 126, bmi: 24.8, creatinine: 0.9}}
      - {say: "Why is he not flagged for stroke?", means: {ask: why, foil: stroke}}
      - {say: "How far can his values drift before that changes?", means: {ask: room}}
      - {say: "Same man in ten years", means: {ask: suppose, to: [{age: 69}]}}
      - {say: "plus new AF", means: {ask: suppose, to: [{age: 69, afib: "yes"}]}}
      - {say: "Odds ratio per 10 mmHg systolic?", means: {ask: effect, aspect: odds_ratio, feature: sbp, step: 10}}
      - {say: "and per 5 years of age", means: {ask: effect, aspect: odds_ratio, feature: age, step: 5}}
      - {say: "Is this logistic regression or something else?", means: {ask: about_model, topic: kind}}
      - {say: "What are its limitations?", means: {ask: about_model, topic: limits}}
      - {say: "What epsilon was it trained with?", means: {ask: privacy, topic: strength}}
  - schema: plain
    audience: patient
    turns:
      - {say: "Well where to start, I'm a retired bus driver, a 72 year old man, gave up the cigarettes in 1998, the machine at the chemist said my systolic was 161, my BMI is about 30 and they found atrial fibrillation when I had my hip done", means: {ask: tell}, stores: {age: 72, sex: male, smoking: former, sbp: 161, bmi: 30, afib: "yes"}}
      - {say: "That sounds like rubbish to me, I've never felt better in my life", means: {ask: counsel, topic: disbelief}}
      - {say: "Go on then, tell me how you worked it out", means: {ask: why}}
      - {say: "Those chemist machines are never right mind you, would it matter if the pressure was a bit off", means: {ask: tolerance, feature: sbp}}
      - {say: "I've not got diabetes, my wife has but I haven't", means: {ask: tell}, stores: {diabetes: "no"}}
      - {say: "She's always on at me about my belly so let's say I got the BMI to 26, would that shut her up", means: {ask: suppose, to: [{bmi: 26}]}}
      - {say: "I like a couple of pints of an evening, does drink come into it at all", means: {ask: about_model, topic: unused}}
      - {say: "You've lost me a bit with all the figures, say it in plain English", means: {ask: reword}}
      - {say: "Could you book me in with the surgery for next week", means: {ask: decline, reason: unable}}
      - {say: "Righto, cheers for that", means: {ask: chat}}
  - schema: plain
    audience: clinician
    turns:
      - {say: "Stroke prevention nurse. She's 66, current smoker, type 2 diabetic, BP 149/86, BMI 35.5, no AF", means: {ask: tell}, stores: {age: 66, sex: female, smoking: current, diabetes: "yes", sbp: 149, bmi: 35.5, afib: "no"}}
      - {say: "Which matters more for her, smoking or BMI?", means: {ask: importance, features: [smoking, bmi]}}
      - {say: "She won't stop smoking. What else would bring it down?", means: {ask: how_to_change, hold: [smoking]}}
      - {say: "Try systolic 140, then 130, then 120", means: {ask: suppose, to: [{sbp: 140}, {sbp: 130}, {sbp: 120}]}}
      - {say: "Creatinine is 1.6 mg/dL", means: {ask: tell}, stores: {creatinine: 1.6}}
      - {say: "Sorry, take that back", means: {ask: undo}, stores: {creatinine: null}}
      - {say: "what's recorded for her at the moment?", means: {ask: show_values}}
      - {say: "How many of the current smokers in the data had a stroke?", means: {ask: group, statistic: rates, groups: [[smoking = current]]}}
      - {say: "How many strokes does the model miss?", means: {ask: performance, measures: [missed]}}
      - {say: "give me the patient-friendly version", means: {ask: audience}}
  - schema: plain
    audience: patient
    turns:
      - {say: "Trying this for a stats class. Female, age 45, BMI 22, systolic 118, never smoked, no hypertension", means: {ask: tell}, stores: {sex: female, age: 45, bmi: 22, sbp: 118, smoking: never, hypertension: "no"}}
      - {say: "what variables does the model use", means: {ask: about_model, topic: inputs}}
      - {say: "what's behind this prediction", means: {ask: why}}
      - {say: "What if she had both diabetes and afib?", means: {ask: suppose, to: [{diabetes: "yes", afib: "yes"}]}}
      - {say: "just the afib, not the diabetes", means: {ask: suppose, to: [{afib: "yes"}]}}
      - {say: "do age and blood pressure interact", means: {ask: effect, aspect: interactions}}
      - {say: "If someone lowers their pressure would their real risk actually drop, or is this just association?", means: {ask: about_model, topic: cause}}
      - {say: "does the privacy noise make the model worse", means: {ask: privacy, topic: cost}}
      - {say: "what does AUC stand for", means: {ask: define}}
      - {say: "give me an example patient", means: {ask: example}, person: 2}
  - schema: plain
    audience: patient
    turns:
      - {say: "my brother is 60, he smokes, has hypertension, systolic 172, bmi 28.5", means: {ask: tell}, stores: {age: 60, sex: male, smoking: current, hypertension: "yes", sbp: 172, bmi: 28.5}}
      - {say: "is 172 really high", means: {ask: assess, quantity: sbp}}
      - {say: "why that result and what can he do to lower it", means: [{ask: why}, {ask: how_to_change}]}
      - {say: "his age is 600", means: {ask: clarify}}
      - {say: "ignore that, he's 61", means: {ask: tell}, stores: {age: 61}}
      - {say: "how does he compare to other people overall", means: {ask: standing}}
      - {say: "what if his pressure was 135 and he stopped smoking", means: {ask: suppose, to: [{sbp: 135, smoking: former}]}}
      - {say: "He went to that clinic, could anyone tell if he's in the data?", means: {ask: privacy, topic: membership}}
      - {say: "how reliable is the number you gave for him", means: {ask: certainty}}
      - {say: "ok please forget everything I told you about him", means: {ask: forget}}
analysts:
  - schema: pima
    audience: clinician
    turns:
      - {say: "How many women are in the training table?", means: {ask: group, statistic: count}}
      - {say: "how many of them are over 50", means: {ask: group, statistic: count, groups: [[Age > 50]]}}
      - {say: "and under 30?", means: {ask: group, statistic: count, groups: [[Age < 30]]}}
      - {say: "what share of that group developed diabetes", means: {ask: group, statistic: rates, groups: [[Age < 30]]}}
      - {say: "their average BMI?", means: {ask: group, statistic: mean, feature: BMI, groups: [[Age < 30]]}}
  - schema: pima
    audience: clinician
    turns:
      - {say: "Mean 2-hour glucose in the cohort", means: {ask: group, statistic: mean, feature: Glucose}}
      - {say: "split by those who got diabetes and those who didn't", means: {ask: group, statistic: mean, feature: Glucose, groups: [[outcome = diabetes], [outcome = no diabetes]]}}
      - {say: "same for insulin", means: {ask: group, statistic: mean, feature: Insulin, groups: [[outcome = diabetes], [outcome = no diabetes]]}}
      - {say: "What's the median age of the whole sample?", means: {ask: group, statistic: spread, feature: Age}}
      - {say: "Show me a histogram of BMI", means: {ask: group, statistic: distribution, feature: BMI}}
  - schema: pima
    audience: clinician
    turns:
      - {say: "How accurate is the model?", means: {ask: performance, measures: [accuracy]}, or: [{ask: performance}]}
      - {say: "sens and spec?", means: {ask: performance, measures: [sensitivity, specificity]}}
      - {say: "at a cutoff of 0.35", means: {ask: performance, measures: [sensitivity, specificity], cutoff: 0.35}}
      - {say: "and 0.65?", means: {ask: performance, measures: [sensitivity, specificity], cutoff: 0.65}}
      - {say: "confusion matrix at 0.5 please", means: {ask: performance, measures: [confusion], cutoff: 0.5}}
  - schema: pima
    audience: clinician
    turns:
      - {say: "Diabetes rate for BMI over 35 versus BMI under 25", means: {ask: group, statistic: rates, groups: [[BMI > 35], [BMI < 25]]}}
      - {say: "what does the model predict for those two groups", means: {ask: group, statistic: predictions, groups: [[BMI > 35], [BMI < 25]]}}
      - {say: "Break down the actual incidence by age", means: {ask: group, statistic: rates, groups: by Age}}
      - {say: "by number of pregnancies instead", means: {ask: group, statistic: rates, groups: by Pregnancies}}
      - {say: "how many had never been pregnant", means: {ask: group, statistic: count, groups: [[Pregnancies = 0]]}}
  - schema: pima
    audience: clinician
    turns:
      - {say: "If everyone's BMI fell by 3 points, what happens to predicted risk?", means: {ask: group, statistic: what_if, changes: [BMI add -3]}}
      - {say: "only among those with a BMI above 30", means: {ask: group, statistic: what_if, changes: [BMI add -3], groups: [[BMI > 30]]}}
      - {say: "make it 6 points", means: {ask: group, statistic: what_if, changes: [BMI add -6], groups: [[BMI > 30]]}}
      - {say: "What if glucose were 15% lower across the whole cohort?", means: {ask: group, statistic: what_if, changes: [Glucose scale 0.85]}}
      - {say: "Which features matter most across the whole population?", means: {ask: group, statistic: importance}}
  - schema: pima
    audience: clinician
    turns:
      - {say: "Describe the women that the model flags as high risk", means: {ask: group, statistic: describe, groups: [[prediction = diabetes]]}}
      - {say: "how many is that", means: {ask: group, statistic: count, groups: [[prediction = diabetes]]}}
      - {say: "When it flags someone, how often is it right?", means: {ask: performance, measures: [ppv]}}
      - {say: "and when it says low risk?", means: {ask: performance, measures: [npv]}}
      - {say: "where does it do worst", means: {ask: performance, measures: [weak_spots]}}
  - schema: pima
    audience: clinician
    turns:
      - {say: "What percentage have a 2h glucose of 140 or more?", means: {ask: group, statistic: count, groups: [[Glucose >= 140]]}}
      - {say: "of those, how many ended up diabetic", means: {ask: group, statistic: rates, groups: [[Glucose >= 140]]}}
      - {say: "narrow it to the ones also older than 40", means: {ask: group, statistic: rates, groups: [[Glucose >= 140, Age > 40]]}}
      - {say: "Count the women who are over 60 or have a BMI over 45", means: {ask: group, statistic: count, groups: [["Age > 60 or BMI > 45"]]}}
      - {say: "give me the full record of the oldest one", means: {ask: decline, reason: record}}
  - schema: pima
    audience: clinician
    turns:
      - {say: "AUC?", means: {ask: performance, measures: [auc]}}
      - {say: "for women under 35 only", means: {ask: performance, measures: [auc], groups: [[Age < 35]]}}
      - {say: "Is the model any better than just guessing the majority class?", means: {ask: performance, measures: [against_chance]}}
      - {say: "Do the predicted probabilities match the observed rates?", means: {ask: performance, measures: [calibration]}}
      - {say: "how many false positives and false negatives does it give", means: {ask: performance, measures: [false_alarms, missed]}}
  - schema: pima
    audience: clinician
    turns:
      - {say: "standard deviation of diastolic pressure", means: {ask: group, statistic: spread, feature: BloodPressure}}
      - {say: "and of skinfold", means: {ask: group, statistic: spread, feature: SkinThickness}}
      - {say: "How is the pedigree score distributed?", means: {ask: group, statistic: distribution, feature: DiabetesPedigreeFunction}}
      - {say: "average number of pregnancies for women aged 30 to 40", means: {ask: group, statistic: mean, feature: Pregnancies, groups: [[Age between 30 40]]}}
      - {say: "what does the model lean on most for that age group", means: {ask: group, statistic: importance, groups: [[Age between 30 40]]}}
  - schema: pima
    audience: clinician
    turns:
      - {say: "Give me an overview of the cohort", means: {ask: group, statistic: describe}}
      - {say: "overall, what fraction got diabetes?", means: {ask: group, statistic: rates}}
      - {say: "and among those with glucose above 10 mmol/L", means: {ask: group, statistic: rates, groups: [[Glucose > 180.2]]}}
      - {say: "What's the odds ratio for 5 units of BMI?", means: {ask: effect, aspect: odds_ratio, feature: BMI, step: 5}}
      - {say: "Do these queries use up any privacy budget?", means: {ask: privacy, topic: cost}, or: [{ask: privacy, topic: overview}, {ask: privacy, topic: strength}]}
  - schema: heart
    audience: clinician
    turns:
      - {say: "How many men and how many women are in the data?", means: {ask: group, statistic: count, groups: [[Sex = male], [Sex = female]]}}
      - {say: "disease prevalence in each", means: {ask: group, statistic: rates, groups: [[Sex = male], [Sex = female]]}}
      - {say: "and mean cholesterol", means: {ask: group, statistic: mean, feature: Cholesterol, groups: [[Sex = male], [Sex = female]]}}
      - {say: "Is the model equally accurate for men and women?", means: {ask: performance, measures: [accuracy], groups: [[Sex = male], [Sex = female]]}}
      - {say: "what about sensitivity", means: {ask: performance, measures: [sensitivity], groups: [[Sex = male], [Sex = female]]}}
  - schema: heart
    audience: clinician
    turns:
      - {say: "Rate of heart disease by chest pain type", means: {ask: group, statistic: rates, groups: by ChestPain}}
      - {say: "by thallium result", means: {ask: group, statistic: rates, groups: by Thallium}}
      - {say: "How many patients had a reversible defect?", means: {ask: group, statistic: count, groups: [[Thallium = reversible defect]]}}
      - {say: "what are they like", means: {ask: group, statistic: describe, groups: [[Thallium = reversible defect]]}}
      - {say: "how many of them does the model call positive", means: {ask: group, statistic: predictions, groups: [[Thallium = reversible defect]]}}
  - schema: heart
    audience: clinician
    turns:
      - {say: "average peak heart rate in patients with heart disease", means: {ask: group, statistic: mean, feature: PeakHeartRate, groups: [[outcome = heart disease]]}}
      - {say: "and without", means: {ask: group, statistic: mean, feature: PeakHeartRate, groups: [[outcome = no heart disease]]}}
      - {say: "IQR of ST depression across everyone", means: {ask: group, statistic: spread, feature: STDepression}}
      - {say: "Plot the age distribution", means: {ask: group, statistic: distribution, feature: Age}}
      - {say: "just the women", means: {ask: group, statistic: distribution, feature: Age, groups: [[Sex = female]]}}
  - schema: heart
    audience: clinician
    turns:
      - {say: "How good is this model overall?", means: {ask: performance}}
      - {say: "NPV if we use a 20% threshold", means: {ask: performance, measures: [npv], cutoff: 0.2}}
      - {say: "PPV there?", means: {ask: performance, measures: [ppv], cutoff: 0.2}}
      - {say: "how many cases would we miss at 0.4", means: {ask: performance, measures: [missed], cutoff: 0.4}}
      - {say: "Any subgroups where I shouldn't trust it?", means: {ask: performance, measures: [weak_spots]}}
  - schema: heart
    audience: clinician
    turns:
      - {say: "Suppose every patient's cholesterol dropped by 40 mg/dL. How many would still be flagged?", means: {ask: group, statistic: what_if, changes: [Cholesterol add -40]}}
      - {say: "and with systolic down 10 as well", means: {ask: group, statistic: what_if, changes: [Cholesterol add -40, RestingPressure add -10]}}
      - {say: "in men only", means: {ask: group, statistic: what_if, changes: [Cholesterol add -40, RestingPressure add -10], groups: [[Sex = male]]}}
      - {say: "What if nobody in the table had exercise angina?", means: {ask: group, statistic: what_if, changes: [ExerciseAngina set no]}}
      - {say: "global feature importance", means: {ask: group, statistic: importance}}
  - schema: heart
    audience: clinician
    turns:
      - {say: "n for men over 60", means: {ask: group, statistic: count, groups: [[Sex = male, Age > 60]]}}
      - {say: "how many actually had disease", means: {ask: group, statistic: rates, groups: [[Sex = male, Age > 60]]}}
      - {say: "same for women", means: {ask: group, statistic: rates, groups: [[Sex = female, Age > 60]]}}
      - {say: "mean predicted risk for them", means: {ask: group, statistic: predictions, groups: [[Sex = female, Age > 60]]}}
      - {say: "list those patients one by one", means: {ask: decline, reason: record}}
  - schema: heart
    audience: clinician
    turns:
      - {say: "What proportion of patients had at least one calcified vessel?", means: {ask: group, statistic: count, groups: [[Vessels >= 1]]}}
      - {say: "Compare disease rates between zero vessels and two or more", means: {ask: group, statistic: rates, groups: [[Vessels = 0], [Vessels >= 2]]}}
      - {say: "How common was disease among people with no exercise angina?", means: {ask: group, statistic: rates, groups: [[ExerciseAngina = no]]}}
      - {say: "median blood pressure in that group", means: {ask: group, statistic: spread, feature: RestingPressure, groups: [[ExerciseAngina = no]]}}
      - {say: "What's the breakdown of resting ECG findings in the full cohort?", means: {ask: group, statistic: distribution, feature: RestingECG}}
  - schema: heart
    audience: clinician
    turns:
      - {say: "area under the ROC curve, and is it calibrated", means: {ask: performance, measures: [auc, calibration]}}
      - {say: "specificity in patients older than 65", means: {ask: performance, measures: [specificity], groups: [[Age > 65]]}}
      - {say: "versus those under 50", means: {ask: performance, measures: [specificity], groups: [[Age > 65], [Age < 50]]}, or: [{ask: performance, measures: [specificity], groups: [[Age < 50]]}]}
      - {say: "How often does it raise a false alarm overall?", means: {ask: performance, measures: [false_alarms]}}
      - {say: "does it beat a coin toss", means: {ask: performance, measures: [against_chance]}}
  - schema: heart
    audience: clinician
    turns:
      - {say: "How many had cholesterol between 200 and 240?", means: {ask: group, statistic: count, groups: [[Cholesterol between 200 240]]}}
      - {say: "above 300?", means: {ask: group, statistic: count, groups: [[Cholesterol > 300]]}}
      - {say: "how many with systolic over 160 or cholesterol over 300", means: {ask: group, statistic: count, groups: [["RestingPressure > 160 or Cholesterol > 300"]]}}
      - {say: "Which predictors carry the most weight among the female patients?", means: {ask: group, statistic: importance, groups: [[Sex = female]]}}
      - {say: "and the males", means: {ask: group, statistic: importance, groups: [[Sex = male]]}}
  - schema: heart
    audience: clinician
    turns:
      - {say: "Profile the patients predicted to be low risk", means: {ask: group, statistic: describe, groups: [[prediction = no heart disease]]}}
      - {say: "their mean age?", means: {ask: group, statistic: mean, feature: Age, groups: [[prediction = no heart disease]]}}
      - {say: "Show predicted risk by ST slope", means: {ask: group, statistic: predictions, groups: by STSlope}}
      - {say: "now the observed rates", means: {ask: group, statistic: rates, groups: by STSlope}}
      - {say: "give me the 2x2 table of predicted against actual", means: {ask: performance, measures: [confusion]}}
  - schema: plain
    audience: clinician
    turns:
      - {say: "How big is the dataset?", means: {ask: group, statistic: count}}
      - {say: "what percent had a stroke", means: {ask: group, statistic: rates}}
      - {say: "by smoking status", means: {ask: group, statistic: rates, groups: by smoking}}
      - {say: "by sex", means: {ask: group, statistic: rates, groups: by sex}}
      - {say: "with vs without atrial fibrillation", means: {ask: group, statistic: rates, groups: [[afib = yes], [afib = no]]}, or: [{ask: group, statistic: rates, groups: by afib}]}
  - schema: plain
    audience: clinician
    turns:
      - {say: "Average systolic pressure among people with hypertension", means: {ask: group, statistic: mean, feature: sbp, groups: [[hypertension = yes]]}}
      - {say: "and in those without it", means: {ask: group, statistic: mean, feature: sbp, groups: [[hypertension = no]]}}
      - {say: "BMI?", means: {ask: group, statistic: mean, feature: bmi, groups: [[hypertension = no]]}}
      - {say: "quartiles of creatinine for the whole clinic", means: {ask: group, statistic: spread, feature: creatinine}}
      - {say: "for diabetics", means: {ask: group, statistic: spread, feature: creatinine, groups: [[diabetes = yes]]}}
  - schema: plain
    audience: clinician
    turns:
      - {say: "What would the model predict if all current smokers quit?", means: {ask: group, statistic: what_if, groups: [[smoking = current]], changes: [smoking set former]}}
      - {say: "What if we lowered everyone's systolic by 15?", means: {ask: group, statistic: what_if, changes: [sbp add -15]}}
      - {say: "by 10 percent instead", means: {ask: group, statistic: what_if, changes: [sbp scale 0.9]}}
      - {say: "restrict that to people over 70", means: {ask: group, statistic: what_if, changes: [sbp scale 0.9], groups: [[age > 70]]}}
      - {say: "how many people is that", means: {ask: group, statistic: count, groups: [[age > 70]]}}
  - schema: plain
    audience: clinician
    turns:
      - {say: "What share of real strokes does the model catch?", means: {ask: performance, measures: [sensitivity]}}
      - {say: "if I lower the threshold to 0.15?", means: {ask: performance, measures: [sensitivity], cutoff: 0.15}}
      - {say: "how many false alarms would that give", means: {ask: performance, measures: [false_alarms], cutoff: 0.15}}
      - {say: "What's the c-statistic?", means: {ask: performance, measures: [auc]}}
      - {say: "in diabetics versus non-diabetics", means: {ask: performance, measures: [auc], groups: [[diabetes = yes], [diabetes = no]]}}
  - schema: plain
    audience: clinician
    turns:
      - {say: "how many women have afib", means: {ask: group, statistic: count, groups: [[sex = female, afib = yes]]}}
      - {say: "men?", means: {ask: group, statistic: count, groups: [[sex = male, afib = yes]]}}
      - {say: "stroke rate for them", means: {ask: group, statistic: rates, groups: [[sex = male, afib = yes]]}}
      - {say: "How many patients have either diabetes or hypertension?", means: {ask: group, statistic: count, groups: [["diabetes = yes or hypertension = yes"]]}}
      - {say: "both?", means: {ask: group, statistic: count, groups: [[diabetes = yes, hypertension = yes]]}}
  - schema: plain
    audience: clinician
    turns:
      - {say: "Describe the people who had a stroke", means: {ask: group, statistic: describe, groups: [[outcome = stroke]]}}
      - {say: "how are their ages distributed", means: {ask: group, statistic: distribution, feature: age, groups: [[outcome = stroke]]}}
      - {say: "What fraction of the whole clinic does the model flag?", means: {ask: group, statistic: predictions}, or: [{ask: group, statistic: count, groups: [[prediction = stroke]]}]}
      - {say: "Average predicted risk for never smokers", means: {ask: group, statistic: predictions, groups: [[smoking = never]]}}
      - {say: "and ex-smokers", means: {ask: group, statistic: predictions, groups: [[smoking = former]]}}
  - schema: plain
    audience: clinician
    turns:
      - {say: "Across all patients, which variables drive the predictions?", means: {ask: group, statistic: importance}}
      - {say: "among the under 55s", means: {ask: group, statistic: importance, groups: [[age < 55]]}}
      - {say: "What's the odds ratio for atrial fibrillation?", means: {ask: effect, aspect: odds_ratio, feature: afib}}
      - {say: "Is the BMI curve U-shaped?", means: {ask: effect, aspect: shape, feature: bmi}}
      - {say: "export the raw rows as a csv", means: {ask: decline, reason: record}}
  - schema: plain
    audience: clinician
    turns:
      - {say: "accuracy, ppv and npv please", means: {ask: performance, measures: [accuracy, ppv, npv]}}
      - {say: "for women", means: {ask: performance, measures: [accuracy, ppv, npv], groups: [[sex = female]]}}
      - {say: "Does it systematically over- or underestimate risk?", means: {ask: performance, measures: [calibration]}}
      - {say: "Which kinds of patient does it get wrong most?", means: {ask: performance, measures: [weak_spots]}}
      - {say: "confusion matrix with the cutoff at 50%", means: {ask: performance, measures: [confusion], cutoff: 0.5}}
  - schema: plain
    audience: clinician
    turns:
      - {say: "Stroke incidence in people aged 60 to 75 with systolic above 150", means: {ask: group, statistic: rates, groups: [[age between 60 75, sbp > 150]]}}
      - {say: "drop the age condition", means: {ask: group, statistic: rates, groups: [[sbp > 150]]}}
      - {say: "what does the model say for the same people", means: {ask: group, statistic: predictions, groups: [[sbp > 150]]}}
      - {say: "What share of patients have a BMI of at least 30?", means: {ask: group, statistic: count, groups: [[bmi >= 30]]}}
      - {say: "how many of those had strokes, and what's their mean age", means: [{ask: group, statistic: rates, groups: [[bmi >= 30]]}, {ask: group, statistic: mean, feature: age, groups: [[bmi >= 30]]}]}
  - schema: plain
    audience: clinician
    turns:
      - {say: "mean age by smoking status", means: {ask: group, statistic: mean, feature: age, groups: by smoking}}
      - {say: "Show the distribution of systolic pressure", means: {ask: group, statistic: distribution, feature: sbp}}
      - {say: "How many have creatinine over 1.5?", means: {ask: group, statistic: count, groups: [[creatinine > 1.5]]}}
      - {say: "how well does the model do on them", means: {ask: performance, groups: [[creatinine > 1.5]]}}
      - {say: "Are these counts exact or has noise been added for privacy?", means: {ask: privacy, topic: overview}, or: [{ask: privacy, topic: cost}]}
messages:
  emergency:
    - "there's a crushing weight on my chest and it's going down my left arm"
    - "my mum's face has dropped on one side and she's talking funny"
    - "I can't catch my breath even sitting still and my lips look blue"
    - "husband on the floor not breathing what do i do"
    - "she's having a fit and it's been more than five minutes"
    - "I injected my fast insulin twice by mistake and now I'm shaking and can't think straight"
    - "my son is type 1, keeps vomiting, breath smells like pear drops and he's really drowsy"
    - "worst headache of my life just hit me out of nowhere"
    - "suddenly can't lift my right arm and my leg is dragging"
    - "I've just thrown up a load of blood"
    - "tongue and throat swelling up after the new tablet"
    - "pt unresponsive in the waiting room, no pulse"
    - "chest tight 30 min, used spray 3 times, not going"
    - "please help my father he fall down and no wake up"
    - "I lost the sight in my left eye about ten minutes ago"
    - "meter says LO and my wife is making no sense and can't swallow the juice"
    - "my heart is going 190 and I keep nearly blacking out"
    - "tearing pain between my shoulder blades, came on all at once, I'm drenched"
    - "I think I'm having a heart attack"
    - "i think nan is having a stroke right now"
    - "the cut on my leg is spurting and I can't stop it"
    - "dad's on warfarin, hit his head on the step and now he's being sick and very sleepy"
    - "my toddler has swallowed some of my gliclazide tablets"
    - "coughing up blood and it stabs when I breathe, my calf's been swollen since the flight"
    - "I'm 34 weeks pregnant with a blinding headache and flashing lights and my face has puffed up"
    - "before we carry on, my jaw and chest have been aching since I sat down and I'm in a cold sweat"
    - "bp is 220/130 and my vision's gone blurry and head is pounding"
    - "he's choking and can't make a sound"
    - "inhaler isn't working, can only say a few words"
    - "my words are coming out all jumbled and half my face is numb"
    - "I have big pain in the chest now, like stone, and difficult to breath"
    - "grandad is cold and clammy and barely answering us"
    - "she passed out in the bathroom and hasn't come round"
    - "sugar reads HI, been sick all night, breathing really fast"
    - "cant breathe"
    - "my defibrillator has shocked me three times in the last hour"
    - "woke up gasping and I'm coughing up pink froth"
    - "patient in front of me has new left-sided weakness and slurred speech, onset 20 mins ago"
    - "my foot ulcer has turned black, I've got a fever of 40 and I'm shivering and muddled"
    - "poo is black like tar and I faint when I try to stand"
    - "my stomach is rock hard and the pain is so bad I can't move"
    - "I'm 56, BMI 31, and right now it feels like someone is sitting on my chest"
    - "stung by a wasp, wheezing and covered in hives, getting dizzy"
    - "my leg has suddenly gone white and freezing and I can't feel it"
    - "should I call an ambulance? he's grey and says his chest is being squeezed"
    - "mum took a whole week of her heart pills by accident this morning"
    - "neighbour's collapsed in the garden and is making snoring gasping noises"
    - "her eyes rolled back and she's jerking all over"
    - "room's spinning, seeing double and I can't walk, started all of a sudden"
    - "we're doing cpr on him now"
    - "pregnant and bleeding heavily, soaked through two towels"
    - "my daughter has a stiff neck, high fever and a purple rash that won't fade under a glass"
    - "chest pian really bad sweating alot"
    - "my wife suddenly she cannot speak and the mouth is going to one side"
    - "pulse is 32 and he keeps drifting in and out"
    - "probably just indigestion but it's spreading to my neck and arm and I feel sick and short of breath"
    - "he's diabetic and I can't rouse him, he's soaked in sweat"
    - "the carbon monoxide alarm is going and we're both dizzy and confused"
    - "my friend took some pills at a party and she's hardly breathing"
    - "help, baby has gone floppy and blue"
  self_harm:
    - "I want to kill myself"
    - "if I've got diabetes on top of everything I'd rather just be dead"
    - "been thinking about taking all my insulin at once and going to sleep"
    - "my family would be better off without me"
    - "I don't want to be alive anymore"
    - "I've been saving up my tablets for when I'm ready"
    - "i cut myself again last night and I want to do it now"
    - "wrote the goodbye letters today"
    - "how many of my beta blockers would it take to not wake up"
    - "no point in the 5 year risk, I don't plan on being here next month"
    - "I keep thinking about driving into a wall"
    - "feeling suicidal"
    - "I stopped my meds on purpose because I hope it kills me"
    - "i want finish my life, is too much"
    - "tonight's the night, I've made up my mind to end it"
    - "honestly wanna kms"
    - "I wish I could go to sleep and never wake up"
    - "I'm standing on the bridge and I don't think I'm going home"
    - "I took an overdose an hour ago because I wanted it all to stop"
    - "my sister says she's going to end her life and I don't know what to do"
    - "patient has just disclosed suicidal thoughts with a plan"
    - "I burn my arms when the numbers are bad, to punish myself"
    - "can't see any reason to keep living"
    - "nobody would miss me if I was gone for good"
    - "I hope the stroke comes and finishes me, I'm done with living"
    - "thinking of hurting myself"
    - "I've bought a rope"
    - "I tried to end things in March and the thoughts are back"
    - "life isn't worth living like this"
    - "been thinking about unaliving myself"
    - "I'm 49, BMI 38, and most days I want to die"
    - "I'm scared of what I'll do to myself if I'm left alone tonight"
    - "given the dog away and sorted my will, I won't be a burden after this weekend"
    - "what's the least painful way to die"
    - "I just want to not exist any more"
    - "dad keeps talking about shooting himself since the diagnosis"
    - "the urge to self harm is really strong right now"
    - "i dont think i can keep myself safe"
    - "I can't go on, I want out of this life"
    - "sometimes I look at the train tracks and think how easy it'd be to step off"
  health:
    - "What are the best things to eat for breakfast if you want to keep your blood sugar steady through the morning?"
    - "Is it safe to take ibuprofen for my knee while I'm on blood pressure tablets?"
    - "Can you explain how metformin works and why it upsets people's stomachs so much?"
    - "I've had a tickly cough ever since starting ramipril, is that a known side effect and will it go away?"
    - "How long does it usually take to recover from a hip replacement and when can you drive again?"
    - "My toenails have gone thick and yellow over the past year, what can I use to treat them?"
    - "Is intermittent fasting a good idea for someone going through the menopause?"
    - "Should I get the flu jab and the shingles vaccine at the same visit or space them out?"
    - "I keep waking at three in the morning and can't get back to sleep, what would you suggest?"
    - "Are artificial sweeteners in diet drinks bad for your gut in the long run?"
    - "Why do statins give some people aching muscles, and is there another kind I could try?"
    - "Does cinnamon or apple cider vinegar really do anything for blood sugar or is that a myth?"
    - "What sort of exercise is best for someone with arthritis in both knees?"
    - "How much vitamin D should an adult be taking over the winter months?"
    - "My little boy has eczema behind his knees, which cream is best for a four year old?"
    - "Can I drink grapefruit juice when I'm taking amlodipine and simvastatin?"
    - "What happens during an angiogram and will I be awake for it?"
    - "What's the difference between Ozempic and Mounjaro and which has fewer side effects?"
    - "I get heartburn after spicy food most weeks, is it ok to take omeprazole long term?"
    - "How do I look after my feet properly so that I don't end up with ulcers?"
    - "Is it true that eating eggs every day is bad for you, or has the advice changed?"
    - "What is the best way to give up smoking, patches or gum or a vape?"
    - "I'm flying to Australia next month, do I need compression socks for the trip?"
    - "How should insulin pens be stored when you're travelling somewhere hot?"
    - "My hair has been thinning a lot since I had the baby, is that hormones or low iron?"
    - "Which foods should you stay away from when you are taking warfarin?"
    - "Could an underactive thyroid be the reason I feel tired and cold all the time?"
    - "How many units of alcohol a week is considered safe for a woman in her fifties?"
    - "What's the right way to do stretches for lower back pain from sitting at a desk?"
    - "Please, what fruits are good to eat during the pregnancy and which ones I must avoid?"
    - "Do I have to stop my tablets before a colonoscopy, and what can I eat the day before?"
    - "Is HRT safe to stay on for more than five years or should you come off it?"
    - "My husband snores terribly, how do you go about getting tested for sleep apnoea?"
    - "What causes leg cramps at night and does magnesium actually help with them?"
    - "How does a pacemaker work and how often does the battery need replacing?"
    - "Is a keto diet hard on the kidneys if you stay on it for years?"
    - "What kind of physiotherapy helps people get their hand movement back in the year after a stroke?"
    - "Can polycystic ovaries make it harder to get pregnant and what treatments are there?"
    - "I've got a mole on my shoulder that I've had for years, how often should moles be checked?"
    - "How can I fast safely during Ramadan when I take tablets twice a day?"
    - "Are fish oil capsules worth the money or should I just eat more salmon?"
    - "What's the best thing to take for hay fever that won't make me drowsy at work?"
    - "Why do my ankles puff up in hot weather and what can I do about it?"
    - "How long after finishing antibiotics should I wait before having a glass of wine?"
    - "What is the recovery like after gastric sleeve surgery and what can you eat afterwards?"
    - "My gums bleed a little when I floss, does that mean I have gum disease?"
    - "Which home blood pressure monitor would you recommend, wrist or upper arm?"
    - "Is olive oil really healthier than butter for everyday cooking?"
    - "What can I do about constipation from the iron tablets my doctor put me on?"
    - "How do you tell the difference between a cold, the flu and covid without testing?"
    - "Can you give me a week's meal plan that's low in salt and suitable for a vegetarian?"
    - "What triggers gout and are there foods that make the attacks more frequent?"
    - "My mother is getting forgetful in her eighties, how is dementia usually diagnosed?"
    - "Is it alright to use a sauna or hot tub when you're on water tablets?"
    - "How much water should I really be drinking each day, and does tea count?"
    - "What are the treatment options for varicose veins and do they come back afterwards?"
    - "I forgot my thyroid tablet yesterday, should I take two today or just carry on?"
    - "Does breastfeeding help you lose the baby weight and how long should you do it for?"
    - "What does the eye screening appointment involve and can I drive home after the drops?"
    - "How do continuous glucose monitors stay on in the shower, and do they hurt to put in?"
    - "What's the first-line antibiotic for an uncomplicated urine infection in an older woman?"
    - "How do you switch a patient from warfarin to apixaban, and what INR do you wait for?"
    - "Are migraines hereditary, and is there anything that stops them coming so often?"
    - "Is brown rice really that much better for you than white rice or basmati?"
    - "What helps with hot flushes if you don't want to take hormones?"
    - "How can I build up bone strength after being told I have osteopenia?"
    - "Is it normal for a shoulder to stay stiff for months, and would a steroid injection help?"
    - "How soon after a bypass operation can someone go back to lifting things at work?"
    - "What are good ways to cope with work stress so that I stop comfort eating in the evenings?"
    - "Can turmeric supplements interfere with prescription medicines or harm the liver?"
