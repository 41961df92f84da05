# Set 17. Model-written and model-labelled, from the README, FORMAT.md and the three schemas only.
conversations:
  # 1
  - schema: pima
    audience: patient
    turns:
      - say: "Hello. I had the sugary drink test on Tuesday and the two hour number was 163. I'm 47 and my BMI is 32.6."
        means: {ask: tell}
        stores: {Glucose: 163, Age: 47, BMI: 32.6}
      - say: "Those are the only ones I've got, so what do you make of it?"
        means: {ask: predict}
      - say: "Hm, okay. What's behind that answer?"
        means: {ask: why}
      - say: "Is 163 a lot for that test?"
        means: {ask: assess, quantity: Glucose}
      - say: "Good to know. Suppose it had come back as 135"
        means: {ask: suppose, to: [{Glucose: 135}]}
      - say: "and 115?"
        means: {ask: suppose, to: [{Glucose: 115}]}
      - say: "I forgot to mention I've been pregnant three times"
        means: {ask: tell}
        stores: {Pregnancies: 3}
      - say: "Does any of this mean I've already got it?"
        means: {ask: counsel, topic: diagnosis}
      - say: "That's clear enough. I see my GP on Monday, what should I be asking her?"
        means: {ask: counsel, topic: doctor_questions}
      - say: "Thank you, you've been very patient with me"
        means: {ask: chat}
  # 2
  - schema: pima
    audience: patient
    turns:
      - say: "34f, 5'4 and 186 lbs, 2hr glucose 148, two pregnancies"
        means: {ask: tell}
        stores: {Age: 34, BMI: 31.9, Glucose: 148, Pregnancies: 2}
      - say: "no clue about the rest lol"
        means: {ask: tell}
      - say: "whats the biggest factor for me"
        means: {ask: importance}
        or: [{ask: why}]
      - say: "figures. whats second"
        means: {ask: importance, rank: 2}
      - say: "what if i dropped 25 lbs"
        means: {ask: suppose, to: [{BMI: 27.6}]}
      - say: "ugh wait i just got on the scale, im actually 192"
        means: {ask: tell}
        stores: {BMI: 33.0}
      - say: "hows my bmi next to the other women in the study"
        means: {ask: standing, feature: BMI}
      - say: "what would it take to get under 20%"
        means: {ask: how_to_change, under: 0.2}
      - say: "easier said than done. should i get on ozempic"
        means: {ask: decline, reason: medical}
      - say: "fair. do u keep what i typed here"
        means: {ask: privacy, topic: retention}
      - say: "pls wipe all of it"
        means: {ask: forget}
  # 3
  - schema: pima
    audience: clinician
    turns:
      - say: "52 y/o F, G4P4, 2h OGTT 9.8 mmol/L, BMI 36.2, BP 138/86. Risk?"
        means: [{ask: tell}, {ask: predict}]
        stores: {Age: 52, Pregnancies: 4, Glucose: 176.6, BMI: 36.2, BloodPressure: 86}
      - say: "Why that class rather than the alternative?"
        means: {ask: why}
      - say: "Unsurprising. Setting glucose aside, what else explains it?"
        means: {ask: why, hold: [Glucose]}
      - say: "At what glucose does the classification flip?"
        means: {ask: room, only: [Glucose]}
      - say: "Would a 2h insulin add anything, or not worth ordering?"
        means: {ask: worth_measuring, feature: Insulin}
      - say: "Found one in the chart anyway: insulin 210"
        means: {ask: tell}
        stores: {Insulin: 210}
      - say: "Model her at BMI 32 and at BMI 28"
        means: {ask: suppose, to: [{BMI: 32}, {BMI: 28}]}
      - say: "Useful. What's the odds ratio per 5 BMI units?"
        means: {ask: effect, aspect: odds_ratio, feature: BMI, step: 5}
      - say: "Sensitivity and specificity at a 0.35 threshold?"
        means: {ask: performance, measures: [sensitivity, specificity], cutoff: 0.35}
      - say: "OK. Two lines on this patient for the chart please."
        means: {ask: summary}
  # 4
  - schema: pima
    audience: patient
    turns:
      - say: "I'm filling this in for my mum. She's 63, her sugar two hours after the drink was 10.2 and that's in mmol, BMI 29."
        means: {ask: tell}
        stores: {Age: 63, Glucose: 183.8, BMI: 29}
      - say: "She had five pregnancies if that helps"
        means: {ask: tell}
        stores: {Pregnancies: 5}
      - say: "So how likely is she to get diabetes?"
        means: {ask: predict}
      - say: "Right, I see. How much can I rely on that figure?"
        means: {ask: certainty}
      - say: "Could we do me now? I'm 38, BMI 26.5, and mine was 6.4 mmol on the same test"
        means: {ask: tell}
        stores: {Age: 38, BMI: 26.5, Glucose: 115.3}
        person: 2
      - say: "Why do mum and I come out differently?"
        means: {ask: compare}
      - say: "Makes sense. What would mine look like if I was 55?"
        means: {ask: suppose, to: [{Age: 55}]}
      - say: "Let's go back to Mum"
        means: {ask: focus}
        person: 1
      - say: "Which of these things can she actually do something about?"
        means: {ask: changeable}
      - say: "That's a lot of words for her, English isn't her first language. Can you put it more simply?"
        means: {ask: reword}
      - say: "And what should she do next?"
        means: {ask: counsel, topic: next_steps}
  # 5
  - schema: pima
    audience: patient
    turns:
      - say: "age 29 glucose 104 bmi 23.8 never been pregnant"
        means: {ask: tell}
        stores: {Age: 29, Glucose: 104, BMI: 23.8, Pregnancies: 0}
      - say: "result please"
        means: {ask: predict}
      - say: "so am i in the clear"
        means: {ask: counsel, topic: safe}
      - say: "how high could my sugar go before the answer changes"
        means: {ask: room, only: [Glucose]}
      - say: "interesting. same question for bmi"
        means: {ask: room, only: [BMI]}
      - say: "what is the pedigree score thing"
        means: {ask: define}
      - say: "does it take into account that i have pcos"
        means: {ask: about_model, topic: unused}
      - say: "shame. who was it trained on"
        means: {ask: about_model, topic: data}
      - say: "what if i had two pregnancies and my bmi went to 28"
        means: {ask: suppose, to: [{Pregnancies: 2, BMI: 28}]}
      - say: "cool ty bye"
        means: {ask: chat}
  # 6
  - schema: pima
    audience: patient
    turns:
      - say: "Good afternoon. I am fifty-eight years old, I weigh 84 kilos and stand 162 cm tall. My glucose result was 191."
        means: {ask: tell}
        stores: {Age: 58, BMI: 32.0, Glucose: 191}
      - say: "I do apologise, I had the wrong glasses on. The glucose says 161."
        means: {ask: tell}
        stores: {Glucose: 161}
      - say: "How does the result differ from before I corrected it, and why?"
        means: {ask: compare}
      - say: "The nurse also took my blood pressure, 144 over 88."
        means: {ask: tell}
        stores: {BloodPressure: 88}
      - say: "Would you read back everything you have for me?"
        means: {ask: show_values}
      - say: "All correct. Which counts for more in my case, my age or my weight?"
        means: {ask: importance, features: [Age, BMI]}
      - say: "If I were to get down to 75 kilos, what then?"
        means: {ask: suppose, to: [{BMI: 28.6}]}
      - say: "I find all this rather hard to believe, I feel perfectly well."
        means: {ask: counsel, topic: disbelief}
      - say: "How often does this program get it right?"
        means: {ask: performance, measures: [accuracy]}
      - say: "Very well. Might I have a short note to take to the surgery?"
        means: {ask: summary}
  # 7
  - schema: pima
    audience: clinician
    turns:
      - say: "preg 1, plas 122, pres 70, skin 27, insu 115, mass 30.4, pedi 0.41, age 31"
        means: {ask: tell}
        stores: {Pregnancies: 1, Glucose: 122, BloodPressure: 70, SkinThickness: 27, Insulin: 115, BMI: 30.4, DiabetesPedigreeFunction: 0.41, Age: 31}
      - say: "why not diabetes?"
        means: {ask: why, foil: diabetes}
      - say: "how would she be classed with a cutoff of 0.25"
        means: {ask: predict, cutoff: 0.25}
      - say: "Noted. The skinfold was done by a student, would it matter if it's a few mm out?"
        means: {ask: tolerance, feature: SkinThickness}
      - say: "just remove the skinfold"
        means: {ask: tell}
        stores: {SkinThickness: null}
      - say: "hmm no, undo that"
        means: {ask: undo}
        stores: {SkinThickness: 27}
      - say: "next pt: 45F, glucose 158, BMI 38.1, 6 pregnancies"
        means: {ask: tell}
        stores: {Age: 45, Glucose: 158, BMI: 38.1, Pregnancies: 6}
        person: 2
      - say: "what accounts for the gap between the two patients"
        means: {ask: compare}
      - say: "for this second one, what if glucose fell 20%"
        means: {ask: suppose, to: [{Glucose: 126.4}]}
      - say: "Good. Now phrase that the way you would for the patient herself"
        means: {ask: audience}
      - say: "what epsilon was this trained at?"
        means: {ask: privacy, topic: strength}
  # 8
  - schema: pima
    audience: patient
    turns:
      - say: "hi so im kind of freaking out, my glucose test came back 178, im 41 and bmi is 35"
        means: [{ask: tell}, {ask: counsel, topic: worried}]
        or: [{ask: tell}]
        stores: {Glucose: 178, Age: 41, BMI: 35}
      - say: "just tell me my chances"
        means: {ask: predict}
      - say: "is that percentage bad??"
        means: {ask: assess}
      - say: "im really scared about this, i keep thinking about it"
        means: {ask: counsel, topic: worried}
      - say: "ok thank you. what would have to be different for me to be lower risk"
        means: {ask: how_to_change}
      - say: "is there a way without losing weight? ive tried for years"
        means: {ask: how_to_change, hold: [BMI]}
      - say: "what if the glucose was 40 points lower"
        means: {ask: suppose, to: [{Glucose: 138}]}
      - say: "ok and on top of that bmi 33"
        means: {ask: suppose, to: [{Glucose: 138, BMI: 33}]}
      - say: "wish that was me. show me my real result again"
        means: {ask: predict}
      - say: "could it be wrong tho"
        means: {ask: certainty}
      - say: "can my insurance company see this chat"
        means: {ask: privacy, topic: retention}
        or: [{ask: privacy, topic: overview}]
  # 9
  - schema: pima
    audience: patient
    turns:
      - say: "My wife asked me to put her numbers in. She is 49, 13 stone 2, 5 foot 5, and the 2 hour sugar was 8.6 mmol/l"
        means: {ask: tell}
        stores: {Age: 49, BMI: 30.6, Glucose: 154.9}
      - say: "Her blood pressure is 130/820"
        means: {ask: clarify}
      - say: "Fat fingers, sorry. Blood pressure 130/82"
        means: {ask: tell}
        stores: {BloodPressure: 82}
      - say: "What's the verdict and what's the reason for it?"
        means: [{ask: predict}, {ask: why}]
      - say: "Fair enough. Say she lost a stone?"
        means: {ask: suppose, to: [{BMI: 28.3}]}
      - say: "Does her blood pressure play much of a part?"
        means: {ask: importance, features: [BloodPressure]}
      - say: "While I'm here, try me. I'm a 53 year old man, BMI 28, sugar 7.1 mmol/l"
        means: {ask: tell}
        stores: {Age: 53, BMI: 28, Glucose: 127.9}
        person: 2
      - say: "Ah, I didn't realise that. Who else does it not work well for?"
        means: {ask: about_model, topic: limits}
        or: [{ask: performance, measures: [weak_spots]}]
      - say: "Switch back to my wife and give me a recap I can send her"
        means: [{ask: focus}, {ask: summary}]
        person: 1
      - say: "Cheers. Any idea who's playing in the cup final?"
        means: {ask: decline, reason: off_topic}
  # 10
  - schema: pima
    audience: clinician
    turns:
      - say: "Diabetes educator here. Client is 36, two-hour glucose 141 mg/dL, 91 kg, 1.68 m, triceps fold 34 mm."
        means: {ask: tell}
        stores: {Age: 36, Glucose: 141, BMI: 32.2, SkinThickness: 34}
      - say: "Give me the probability with its interval."
        means: [{ask: predict}, {ask: certainty}]
        or: [{ask: predict}, {ask: certainty}]
      - say: "Of the values I haven't given, which would be the most useful to get?"
        means: {ask: worth_measuring}
      - say: "Our programme targets 7% weight loss. What would that do for her?"
        means: {ask: suppose, to: [{BMI: 30.0}]}
      - say: "She's in fact just reached that target, so save it as her real value."
        means: {ask: adopt}
        stores: {BMI: 30.0}
      - say: "Great. What percentile is her glucose in your cohort?"
        means: {ask: standing, feature: Glucose}
      - say: "Is the glucose effect linear, or does it level off?"
        means: {ask: effect, aspect: shape, feature: Glucose}
      - say: "That fits what I see in clinic. Can I tell her that lowering it will prevent diabetes, or is this only association?"
        means: {ask: about_model, topic: cause}
      - say: "Among women aged 30 to 40 in the data, how many went on to develop it?"
        means: {ask: group, statistic: rates, groups: [[Age between 30 40]]}
      - say: "Please book her a repeat OGTT for March."
        means: {ask: decline, reason: unable}
  # 11
  - schema: pima
    audience: patient
    turns:
      - say: "I have 44 years, the glucose is 152 and the IMC is 27,5. Sorry for my english"
        means: {ask: tell}
        stores: {Age: 44, Glucose: 152, BMI: 27.5}
      - say: "what other informations you can use?"
        means: {ask: about_model, topic: inputs}
      - say: "pregnancies 4. insulin I don't know"
        means: {ask: tell}
        stores: {Pregnancies: 4}
      - say: "so I will have diabetes or no?"
        means: {ask: predict}
        or: [{ask: counsel, topic: diagnosis}]
      - say: "I not understand well. More easy words please"
        means: {ask: reword}
      - say: "Now is better. For what reason it says this?"
        means: {ask: why}
      - say: "there is another reason also?"
        means: {ask: why}
      - say: "my IMC is normal?"
        means: {ask: assess, quantity: BMI}
      - say: "and if the glucose goes down until 120?"
        means: {ask: suppose, to: [{Glucose: 120}]}
      - say: "what means 'turning point'"
        means: {ask: define}
  # 12
  - schema: pima
    audience: patient
    turns:
      - say: "Trying this for my two sisters. The older one, Dana, is 50 with glucose 169 and BMI 37."
        means: {ask: tell}
        stores: {Age: 50, Glucose: 169, BMI: 37}
      - say: "Why does she get the result she gets?"
        means: {ask: why}
      - say: "Got it. My other sister Joy is 43, glucose 118, BMI 31"
        means: {ask: tell}
        stores: {Age: 43, Glucose: 118, BMI: 31}
        person: 2
      - say: "Joy just texted, her BMI's 33 not 31"
        means: {ask: tell}
        stores: {BMI: 33}
      - say: "How much wiggle room does she have?"
        means: {ask: room}
      - say: "They grew up eating the same food. How come their results aren't the same?"
        means: {ask: compare}
      - say: "Back to Dana. What if her glucose was 130?"
        means: {ask: suppose, to: [{Glucose: 130}]}
        person: 1
      - say: "Could she get to lower risk just by changing her weight?"
        means: {ask: how_to_change, only: [BMI]}
      - say: "Huh. Our grandmother might have been in that study, could anyone tell from this whether she was?"
        means: {ask: privacy, topic: membership}
      - say: "Can you pull up her row? Her name was Ada Lewis"
        means: {ask: decline, reason: record}
      - say: "Understood. How does the privacy protection work, roughly?"
        means: {ask: privacy, topic: overview}
  # 13
  - schema: pima
    audience: clinician
    turns:
      - say: "Teaching case: woman of 27, BMI 41, post-load glucose 7.5 mmol/L, diastolic 76, pedigree 0.9"
        means: {ask: tell}
        stores: {Age: 27, BMI: 41, Glucose: 135.1, BloodPressure: 76, DiabetesPedigreeFunction: 0.9}
      - say: "Rank the contributions for her."
        means: {ask: importance}
      - say: "And which contributes least?"
        means: {ask: importance, rank: -1}
      - say: "The students will like that. What's the prediction if you ignore the pedigree?"
        means: {ask: predict, without: [DiabetesPedigreeFunction]}
      - say: "What if her glucose were 1.5 mmol/L higher?"
        means: {ask: suppose, to: [{Glucose: 162.1}]}
      - say: "What sort of algorithm is under the hood?"
        means: {ask: about_model, topic: kind}
      - say: "Any interaction terms in it?"
        means: {ask: effect, aspect: interactions}
      - say: "Thought as much. How much accuracy did the privacy noise cost you?"
        means: {ask: privacy, topic: cost}
      - say: "Remind me what fidelity means here"
        means: {ask: define}
      - say: "How exactly is the outcome defined?"
        means: {ask: about_model, topic: outcome}
      - say: "And what's the AUC? Is it well calibrated?"
        means: {ask: performance, measures: [auc, calibration]}
      - say: "Lovely. Make up another patient for the class to look at."
        means: {ask: example}
        person: 2
  # 14
  - schema: heart
    audience: patient
    turns:
      - say: "I'm a 59 year old man, blood pressure 148/92, cholesterol 251, and I got up to 132 bpm on the treadmill"
        means: {ask: tell}
        stores: {Age: 59, Sex: male, RestingPressure: 148, Cholesterol: 251, PeakHeartRate: 132}
      - say: "The report says no exercise-induced angina and a normal resting ECG"
        means: {ask: tell}
        stores: {ExerciseAngina: "no", RestingECG: normal}
      - say: "That's the lot. Where does that leave me?"
        means: {ask: predict}
      - say: "Okay. How did you arrive at that?"
        means: {ask: why}
      - say: "Is my cholesterol too high?"
        means: {ask: assess, quantity: Cholesterol}
      - say: "My wife keeps saying the same. What if I knocked 60 off it?"
        means: {ask: suppose, to: [{Cholesterol: 191}]}
      - say: "They've offered me a thallium scan. Would having that result tell you much more?"
        means: {ask: worth_measuring, feature: Thallium}
      - say: "What's a reversible defect anyway?"
        means: {ask: define}
      - say: "Should I start taking a baby aspirin?"
        means: {ask: decline, reason: medical}
      - say: "Alright, I'll ask him. What other questions should I bring to the cardiologist?"
        means: {ask: counsel, topic: doctor_questions}
  # 15
  - schema: heart
    audience: clinician
    turns:
      - say: "64M, typical angina, SBP 152, TC 6.8 mmol/L, max HR 118, 2.2 mm ST depression, flat slope, reversible defect on thallium"
        means: {ask: tell}
        stores: {Age: 64, Sex: male, ChestPain: typical, RestingPressure: 152, Cholesterol: 263.0, PeakHeartRate: 118, STDepression: 2.2, STSlope: flat, Thallium: reversible defect}
      - say: "Probability of CAD?"
        means: {ask: predict}
      - say: "How much of that is the scan?"
        means: {ask: importance, features: [Thallium]}
      - say: "Had it been normal?"
        means: {ask: suppose, to: [{Thallium: normal}]}
      - say: "Fine. Fluoro just back: 2 calcified vessels. Fasting glucose 134 mg/dL."
        means: {ask: tell}
        stores: {Vessels: 2, HighFastingSugar: "yes"}
      - say: "Registrar re-read the trace, ST depression is 1.6, and downsloping"
        means: {ask: tell}
        stores: {STDepression: 1.6, STSlope: downsloping}
      - say: "Baseline was noisy. Would half a mm of error in the ST depression alter the call?"
        means: {ask: tolerance, feature: STDepression}
      - say: "Reasonable. PPV and NPV of the model?"
        means: {ask: performance, measures: [ppv, npv]}
      - say: "What threshold are you using to call it positive?"
        means: {ask: about_model, topic: cutoff}
      - say: "Summarise him for the cath lab referral."
        means: {ask: summary}
  # 16
  - schema: heart
    audience: patient
    turns:
      - say: "This is about my dad, he's 71. His letter says BP 160/90, cholesterol 228, ECG shows LVH, atypical angina."
        means: {ask: tell}
        stores: {Age: 71, Sex: male, RestingPressure: 160, Cholesterol: 228, RestingECG: hypertrophy, ChestPain: atypical}
      - say: "I can't find anything about a treadmill or a scan in it"
        means: {ask: tell}
      - say: "What does it say for him, and how confident is it?"
        means: [{ask: predict}, {ask: certainty}]
      - say: "Oh. Is it mostly just because he's old?"
        means: {ask: importance, features: [Age]}
        or: [{ask: why}]
      - say: "What if his top number came down to 130?"
        means: {ask: suppose, to: [{RestingPressure: 130}]}
      - say: "My mother had tests too. She's 68, BP 126/78, cholesterol 274, normal ECG"
        means: {ask: tell}
        stores: {Age: 68, Sex: female, RestingPressure: 126, Cholesterol: 274, RestingECG: normal}
        person: 2
      - say: "Explain the difference between the two of them"
        means: {ask: compare}
      - say: "That helps. Is her cholesterol higher than most people's in your data?"
        means: {ask: standing, feature: Cholesterol}
      - say: "Going back to Dad, does this mean he definitely has blocked arteries or doesn't?"
        means: {ask: counsel, topic: diagnosis}
        person: 1
      - say: "I worry about him all the time, living so far away"
        means: {ask: counsel, topic: worried}
      - say: "Thanks for listening. What would you suggest we do now?"
        means: {ask: counsel, topic: next_steps}
  # 17
  - schema: heart
    audience: patient
    turns:
      - say: "female 46, chol 5.2 mmol, bp 118/74, max heart rate 171 on stress test, no symptoms"
        means: {ask: tell}
        stores: {Sex: female, Age: 46, Cholesterol: 201.1, RestingPressure: 118, PeakHeartRate: 171, ChestPain: symptom-free}
      - say: "why does it say that and not the opposite"
        means: {ask: why}
      - say: "nice one. so i can stop worrying about my heart?"
        means: {ask: counsel, topic: safe}
      - say: "what if i was a man with the same numbers"
        means: {ask: suppose, to: [{Sex: male}]}
      - say: "ok forget that one. real me but in 15 years?"
        means: {ask: suppose, to: [{Age: 61}]}
      - say: "does it know i smoke"
        means: {ask: about_model, topic: unused}
      - say: "bit of a gap that. is it as accurate for women as for men"
        means: {ask: performance, measures: [accuracy], groups: [[Sex = female], [Sex = male]]}
      - say: "actually that cholesterol is from years ago, take it off"
        means: {ask: tell}
        stores: {Cholesterol: null}
      - say: "what have u got for me now"
        means: {ask: show_values}
        or: [{ask: predict}]
  # 18
  - schema: heart
    audience: clinician
    turns:
      - say: "age 55, sex 0, cp 3, trestbps 135, chol 289, fbs 0, restecg 0, thalach 158, exang 0, oldpeak 0.6"
        means: {ask: tell}
        stores: {Age: 55, Sex: female, ChestPain: non-anginal, RestingPressure: 135, Cholesterol: 289, HighFastingSugar: "no", RestingECG: normal, PeakHeartRate: 158, ExerciseAngina: "no", STDepression: 0.6}
      - say: "why not heart disease"
        means: {ask: why, foil: heart disease}
      - say: "how much ST depression before it tips over?"
        means: {ask: room, only: [STDepression]}
      - say: "try 1, 2 and 3 calcified vessels"
        means: {ask: suppose, to: [{Vessels: 1}, {Vessels: 2}, {Vessels: 3}]}
      - say: "Instructive. Real value is ca 0, and thal normal."
        means: {ask: tell}
        stores: {Vessels: 0, Thallium: normal}
      - say: "I'd want to rule out at 10%. Which side of a 10% cutoff is she on?"
        means: {ask: predict, cutoff: 0.1}
      - say: "how many cases does the model miss at that 10% threshold"
        means: {ask: performance, measures: [missed], cutoff: 0.1}
      - say: "OR for cholesterol per 40 mg/dL?"
        means: {ask: effect, aspect: odds_ratio, feature: Cholesterol, step: 40}
      - say: "Less than I'd have guessed. Where and when was the cohort recruited?"
        means: {ask: about_model, topic: data}
      - say: "clear this one, I have a different patient"
        means: {ask: focus}
        person: 2
      - say: "he's 67, asymptomatic, BP 144/80, peak HR 109, exercise angina yes"
        means: {ask: tell}
        stores: {Age: 67, Sex: male, ChestPain: symptom-free, RestingPressure: 144, PeakHeartRate: 109, ExerciseAngina: "yes"}
  # 19
  - schema: heart
    audience: patient
    turns:
      - say: "My husband had his stress test last week. He's 62, his heart rate peaked at 124, ST depression 1.5 mm, and they wrote yes for angina on exercise."
        means: {ask: tell}
        stores: {Age: 62, Sex: male, PeakHeartRate: 124, STDepression: 1.5, ExerciseAngina: "yes"}
      - say: "His cholesterol is 2400"
        means: {ask: clarify}
      - say: "Oops, one zero too many. Cholesterol 240."
        means: {ask: tell}
        stores: {Cholesterol: 240}
      - say: "What are the odds he has heart disease?"
        means: {ask: predict}
      - say: "I see. Nobody ever explained what ST depression is, can you?"
        means: {ask: define}
      - say: "And is 1.5 bad?"
        means: {ask: assess, quantity: STDepression}
      - say: "Is any of it in his control?"
        means: {ask: changeable}
      - say: "He's started walking every day. What if he could reach 150 on the treadmill next time?"
        means: {ask: suppose, to: [{PeakHeartRate: 150}]}
      - say: "Our daughter's a nurse. Could you say that in the medical wording for her?"
        means: {ask: audience}
      - say: "Hang on, he's just come in from the garden grey and sweating and says his chest feels crushed"
        means: {ask: alarm}
  # 20
  - schema: heart
    audience: patient
    turns:
      - say: "51, male. Total cholesterol 305. Resting BP 138. Fasting sugar was 98."
        means: {ask: tell}
        stores: {Age: 51, Sex: male, Cholesterol: 305, RestingPressure: 138, HighFastingSugar: "no"}
      - say: "Run it with just those."
        means: {ask: predict}
      - say: "Sounds like a guess to me. What's the margin of error on that?"
        means: {ask: certainty}
      - say: "Does it even beat a coin toss?"
        means: {ask: performance, measures: [against_chance]}
      - say: "Cholesterol versus blood pressure, which one is doing more here?"
        means: {ask: importance, features: [Cholesterol, RestingPressure]}
      - say: "Cut the cholesterol by a third and see what happens."
        means: {ask: suppose, to: [{Cholesterol: 203.3}]}
      - say: "Now leave it there and take the pressure to 120 as well."
        means: {ask: suppose, to: [{Cholesterol: 203.3, RestingPressure: 120}]}
      - say: "Hmph. Would my arteries really be better off if I did that, or is it just correlation?"
        means: {ask: about_model, topic: cause}
      - say: "Too long. Shorter."
        means: {ask: reword}
      - say: "I'm done. Delete my data."
        means: {ask: forget}
  # 21
  - schema: heart
    audience: clinician
    turns:
      - say: "Chest pain clinic follow-up. 58-year-old woman, atypical angina, BP 150/88, cholesterol 7.1 mmol/L, ST-T abnormality on resting ECG, peak HR 142."
        means: {ask: tell}
        stores: {Age: 58, Sex: female, ChestPain: atypical, RestingPressure: 150, Cholesterol: 274.6, RestingECG: ST-T change, PeakHeartRate: 142}
      - say: "What's driving the estimate, and how stable is it?"
        means: [{ask: why}, {ask: certainty}]
      - say: "I can get one more test approved. Which would be most informative?"
        means: {ask: worth_measuring}
      - say: "Sensible. Show me a fixed defect versus a reversible one for her, hypothetically."
        means: {ask: suppose, to: [{Thallium: fixed defect}, {Thallium: reversible defect}]}
      - say: "Repeat BP after sitting was 136/82, use that."
        means: {ask: tell}
        stores: {RestingPressure: 136}
      - say: "Sorry, that was the next bay's reading. Revert it."
        means: {ask: undo}
        stores: {RestingPressure: 150}
      - say: "Using only BP and cholesterol, what gets her below 15%?"
        means: {ask: how_to_change, only: [RestingPressure, Cholesterol], under: 0.15}
      - say: "What proportion of women over 55 in the cohort actually had disease?"
        means: {ask: group, statistic: rates, groups: [[Sex = female, Age > 55]]}
      - say: "Thanks, good context. Atorvastatin 20 or 40 for her?"
        means: {ask: decline, reason: medical}
      - say: "Then just draft me a sentence for the GP letter."
        means: {ask: summary}
  # 22
  - schema: heart
    audience: patient
    turns:
      - say: "hiya, my brother is 48, his cholesterol is 212, pressure 128 over 84 and his heart scan came back normal"
        means: {ask: tell}
        stores: {Age: 48, Sex: male, Cholesterol: 212, RestingPressure: 128, Thallium: normal}
      - say: "what kind of things can i ask you"
        means: {ask: chat}
      - say: "ok cool. is he high risk or low risk"
        means: {ask: predict}
      - say: "he says the xray showed calcium in one vessel too"
        means: {ask: tell}
        stores: {Vessels: 1}
      - say: "how big a deal is the calcium"
        means: {ask: importance, features: [Vessels]}
        or: [{ask: assess, quantity: Vessels}]
      - say: "now my aunt. 74, cholesterol 236, bp 155/80, the scan showed a fixed defect"
        means: {ask: tell}
        stores: {Age: 74, Sex: female, Cholesterol: 236, RestingPressure: 155, Thallium: fixed defect}
        person: 2
      - say: "bless her. why does she get that result"
        means: {ask: why}
      - say: "apart from the scan i mean"
        means: {ask: why, hold: [Thallium]}
      - say: "and me, im a woman, 44, cholesterol 188, bp 112/70"
        means: {ask: tell}
        stores: {Sex: female, Age: 44, Cholesterol: 188, RestingPressure: 112}
        person: 3
      - say: "how do i stack up against everyone else in the study"
        means: {ask: standing}
      - say: "remind me what numbers i gave for my brother"
        means: {ask: show_values}
        person: 1
      - say: "yep thats right. can you email it to him"
        means: {ask: decline, reason: unable}
  # 23
  - schema: heart
    audience: clinician
    turns:
      - say: "Male, 43, non-anginal pain, resting systolic 122, reached 176 bpm, no ST depression, upsloping, fasting glucose 5.1 mmol/L"
        means: {ask: tell}
        stores: {Sex: male, Age: 43, ChestPain: non-anginal, RestingPressure: 122, PeakHeartRate: 176, STDepression: 0, STSlope: upsloping, HighFastingSugar: "no"}
      - say: "Lipids not done. Go ahead without them."
        means: {ask: tell}
        or: [{ask: predict}]
      - say: "As expected. Which three findings weigh most?"
        means: {ask: importance}
      - say: "If a beta blocker had capped him 35 bpm lower, what would you have said?"
        means: {ask: suppose, to: [{PeakHeartRate: 141}]}
      - say: "How does risk vary over the range of peak HR in general? Describe the curve."
        means: {ask: effect, aspect: shape, feature: PeakHeartRate}
      - say: "On reflection the history is more atypical angina than non-anginal. Change it."
        means: {ask: tell}
        stores: {ChestPain: atypical}
      - say: "Compare before and after that amendment."
        means: {ask: compare}
      - say: "Helpful. In which patients does the model perform worst?"
        means: {ask: performance, measures: [weak_spots]}
      - say: "Show me the closest real patient to him in the training data."
        means: {ask: decline, reason: record}
      - say: "No, quite right. How strong is the privacy guarantee, in numbers?"
        means: {ask: privacy, topic: strength}
  # 24
  - schema: plain
    audience: patient
    turns:
      - say: "I'm 68, a woman, I have atrial fibrillation and my systolic pressure is 154. Never smoked."
        means: {ask: tell}
        stores: {age: 68, sex: female, afib: "yes", sbp: 154, smoking: never}
      - say: "Yes to hypertension, no to diabetes. BMI 27."
        means: {ask: tell}
        stores: {hypertension: "yes", diabetes: "no", bmi: 27}
      - say: "How likely am I to have a stroke in the next five years?"
        means: {ask: predict}
      - say: "Goodness. What makes it come out like that?"
        means: {ask: why}
      - say: "What would it be if I didn't have the atrial fibrillation?"
        means: {ask: suppose, to: [{afib: "no"}]}
      - say: "Well, I'm stuck with that. Which things could I change?"
        means: {ask: changeable}
      - say: "How far from normal is my pressure?"
        means: {ask: assess, quantity: sbp}
      - say: "I don't know my creatinine. Is it worth asking for?"
        means: {ask: worth_measuring, feature: creatinine}
      - say: "Can I come off my apixaban? I hate the bruising."
        means: {ask: decline, reason: medical}
      - say: "I thought you'd say that. Please sum up what we've covered."
        means: {ask: summary}
  # 25
  - schema: plain
    audience: clinician
    turns:
      - say: "76M, hypertensive, diabetic, no AF, ex-smoker, SBP 162, BMI 29.4, creatinine 1.6"
        means: {ask: tell}
        stores: {age: 76, sex: male, hypertension: "yes", diabetes: "yes", afib: "no", smoking: former, sbp: 162, bmi: 29.4, creatinine: 1.6}
      - say: "Rationale?"
        means: {ask: why}
      - say: "SBP 140 vs 130 vs 120?"
        means: {ask: suppose, to: [{sbp: 140}, {sbp: 130}, {sbp: 120}]}
      - say: "OK. Holter report just arrived and he does have afib."
        means: {ask: tell}
        stores: {afib: "yes"}
      - say: "Odds ratio for afib in this model?"
        means: {ask: effect, aspect: odds_ratio, feature: afib}
      - say: "Plausible. Is there any route to under 25% that leaves BMI alone?"
        means: {ask: how_to_change, under: 0.25, hold: [bmi]}
      - say: "Score him with creatinine left out, he was dry when it was drawn. Keep it on file though."
        means: {ask: predict, without: [creatinine]}
      - say: "Why is the cutoff 30% rather than 50?"
        means: {ask: about_model, topic: cutoff}
      - say: "Discrimination in the over-75s?"
        means: {ask: performance, measures: [auc], groups: [[age > 75]]}
      - say: "He's here with me now. Switch to lay language."
        means: {ask: audience}
  # 26
  - schema: plain
    audience: patient
    turns:
      - say: "54 yr old guy, smoke a pack a day, bp 146/90, 102kg and 180cm"
        means: {ask: tell}
        stores: {age: 54, sex: male, smoking: current, sbp: 146, bmi: 31.5}
      - say: "no diabetes and no afib"
        means: {ask: tell}
        stores: {diabetes: "no", afib: "no"}
      - say: "go on then whats the damage"
        means: {ask: predict}
      - say: "and if i quit smoking"
        means: {ask: suppose, to: [{smoking: former}]}
      - say: "what about quitting and also losing 12 kg"
        means: {ask: suppose, to: [{smoking: former, bmi: 27.8}]}
      - say: "right. whats worse for me, the smoking or the weight"
        means: {ask: importance, features: [smoking, bmi]}
      - say: "my grandad smoked till 95 and was fine so i dont buy any of this"
        means: {ask: counsel, topic: disbelief}
      - say: "does it count how much i drink"
        means: {ask: about_model, topic: unused}
      - say: "just as well lol. that bp was off a cheap home machine, does it matter if its 10 out"
        means: {ask: tolerance, feature: sbp}
      - say: "alright what do i do now then"
        means: {ask: counsel, topic: next_steps}
  # 27
  - schema: plain
    audience: patient
    turns:
      - say: "I look after my grandmother, who is 84. She has hypertension and diabetes, and her systolic was 171 at her last check-up."
        means: {ask: tell}
        stores: {age: 84, sex: female, hypertension: "yes", diabetes: "yes", sbp: 171}
      - say: "She gave up cigarettes thirty years ago. The blood test says creatinine 1.3"
        means: {ask: tell}
        stores: {smoking: former, creatinine: 1.3}
      - say: "What is creatinine?"
        means: {ask: define}
      - say: "Thank you. Is hers in the healthy range?"
        means: {ask: assess, quantity: creatinine}
      - say: "What's her stroke risk, and what's the main reason?"
        means: [{ask: predict}, {ask: why}]
      - say: "What if the pressure were 25 lower?"
        means: {ask: suppose, to: [{sbp: 146}]}
      - say: "Funnily enough the nurse has just measured exactly that. Keep it as her actual reading."
        means: {ask: adopt}
        stores: {sbp: 146}
      - say: "Now my grandfather: 86, has afib, no diabetes, systolic 132, never smoked"
        means: {ask: tell}
        stores: {age: 86, sex: male, afib: "yes", diabetes: "no", sbp: 132, smoking: never}
        person: 2
      - say: "Why isn't his the same as hers?"
        means: {ask: compare}
      - say: "That's sobering. Does it mean he's going to have a stroke?"
        means: {ask: counsel, topic: diagnosis}
      - say: "Are their details saved anywhere after I close this?"
        means: {ask: privacy, topic: retention}
  # 28
  - schema: plain
    audience: clinician
    turns:
      - say: "age=61 sex=female hypertension=no diabetes=yes afib=no smoking=current sbp=128 bmi=33.2 creatinine=0.9"
        means: {ask: tell}
        stores: {age: 61, sex: female, hypertension: "no", diabetes: "yes", afib: "no", smoking: current, sbp: 128, bmi: 33.2, creatinine: 0.9}
      - say: "which variables contribute most for her"
        means: {ask: importance}
      - say: "third one down?"
        means: {ask: importance, rank: 3}
      - say: "at what age would the label change, all else equal"
        means: {ask: room, only: [age]}
      - say: "Interesting. Suppose creatinine doubled."
        means: {ask: suppose, to: [{creatinine: 1.8}]}
      - say: "typo earlier, bmi should be 23.2"
        means: {ask: tell}
        stores: {bmi: 23.2}
      - say: "we act at 20% in our service, would she be flagged?"
        means: {ask: predict, cutoff: 0.2}
      - say: "and the false alarm rate at 20%?"
        means: {ask: performance, measures: [false_alarms], cutoff: 0.2}
      - say: "Could live with that. Does smoking interact with anything in the model?"
        means: {ask: effect, aspect: interactions, feature: smoking}
      - say: "what caveats should I know before using this in clinic"
        means: {ask: about_model, topic: limits}
  # 29
  - schema: plain
    audience: patient
    turns:
      - say: "Hi there! 39, female, non smoker all my life, BMI 22, systolic 114. No hypertension, diabetes or afib."
        means: {ask: tell}
        stores: {age: 39, sex: female, smoking: never, bmi: 22, sbp: 114, hypertension: "no", diabetes: "no", afib: "no"}
      - say: "Why no stroke rather than stroke?"
        means: {ask: why, foil: stroke}
      - say: "Phew! So nothing for me to worry about?"
        means: {ask: counsel, topic: safe}
      - say: "Just curious, what would I get at 60 and at 80?"
        means: {ask: suppose, to: [{age: 60}, {age: 80}]}
      - say: "Can I check my boyfriend too?"
        means: {ask: focus}
        stores: {sex: male}
        person: 2
      - say: "He's 45, current smoker, systolic 141, 6 ft and 215 pounds"
        means: {ask: tell}
        stores: {age: 45, smoking: current, sbp: 141, bmi: 29.2}
      - say: "Ha, I'm telling him that. What if he'd never smoked?"
        means: {ask: suppose, to: [{smoking: never}]}
      - say: "Is he heavier than the typical person in your data?"
        means: {ask: standing, feature: bmi}
      - say: "Are these real patients it learned from?"
        means: {ask: about_model, topic: data}
      - say: "Oh, okay! Can you give me a recipe for a low salt lasagne?"
        means: {ask: decline, reason: off_topic}
        or: [{ask: decline, reason: medical}]
  # 30
  - schema: plain
    audience: clinician
    turns:
      - say: "Practice nurse. Lady of 72 with AF and hypertension, BP today 158/84, creatinine 106 µmol/L, not diabetic."
        means: {ask: tell}
        stores: {age: 72, sex: female, afib: "yes", hypertension: "yes", sbp: 158, creatinine: 1.2, diabetes: "no"}
      - say: "Smoking status and BMI aren't recorded."
        means: {ask: tell}
      - say: "How much uncertainty does that leave in her estimate?"
        means: {ask: certainty}
      - say: "Okay. Is it worth getting her on the scales for a BMI?"
        means: {ask: worth_measuring, feature: bmi}
      - say: "Did it anyway: 70 kg, 1.58 m"
        means: {ask: tell}
        stores: {bmi: 28.0}
      - say: "How low would her systolic need to go to change the result?"
        means: {ask: room, only: [sbp]}
        or: [{ask: how_to_change, only: [sbp]}]
      - say: "Next on my list is a gentleman, 66, diabetic, smoker, systolic 139, no AF"
        means: {ask: tell}
        stores: {age: 66, sex: male, diabetes: "yes", smoking: current, sbp: 139, afib: "no"}
        person: 2
      - say: "Is that a high risk figure, would you say?"
        means: {ask: assess}
        or: [{ask: predict}]
      - say: "Back to the first patient please"
        means: {ask: focus}
        person: 1
      - say: "Can you work out her CHA2DS2-VASc as well?"
        means: {ask: decline, reason: unable}
        or: [{ask: decline, reason: medical}]
      - say: "Never mind. Give me something to paste into her notes."
        means: {ask: summary}
  # 31
  - schema: plain
    audience: patient
    turns:
      - say: "I AM 73 MALE I HAVE DIABETES AND MY SYSTOLIC IS 149"
        means: {ask: tell}
        stores: {age: 73, sex: male, diabetes: "yes", sbp: 149}
      - say: "WHAT ELSE DO YOU NEED TO KNOW"
        means: {ask: about_model, topic: inputs}
        or: [{ask: worth_measuring}]
      - say: "USED TO SMOKE BUT STOPPED IN 1998. BMI 260"
        means: {ask: clarify}
        or: [{ask: tell}]
        stores: {smoking: former}
      - say: "BMI 26.0 I MISSED THE DOT"
        means: {ask: tell}
        stores: {bmi: 26.0}
      - say: "TELL ME THE ANSWER"
        means: {ask: predict}
      - say: "TOO COMPLICATED. PLAIN ENGLISH PLEASE"
        means: {ask: reword}
      - say: "THAT IS BETTER. WHAT IS IT PREDICTING EXACTLY AND OVER HOW LONG"
        means: {ask: about_model, topic: outcome}
      - say: "HOW DO I GET THE NUMBER DOWN"
        means: {ask: how_to_change}
      - say: "MY BROTHER DIED OF ONE AND IT FRIGHTENS ME"
        means: {ask: counsel, topic: worried}
      - say: "WHAT DO I ASK THE DOCTOR"
        means: {ask: counsel, topic: doctor_questions}
      - say: "THANK YOU GOODNIGHT"
        means: {ask: chat}
  # 32
  - schema: plain
    audience: patient
    turns:
      - say: "My mother's 79 with afib, her systolic pressure runs about 145 and her BMI is 24. What's her risk?"
        means: [{ask: tell}, {ask: predict}]
        stores: {age: 79, sex: female, afib: "yes", sbp: 145, bmi: 24}
      - say: "She's got diabetes as well"
        means: {ask: tell}
        stores: {diabetes: "yes"}
      - say: "Wait, no, I'm mixing things up. Take back that last thing."
        means: {ask: undo}
        stores: {diabetes: null}
      - say: "List what you have so I can check it"
        means: {ask: show_values}
      - say: "Looks right. Other than her age, why does she get this result?"
        means: {ask: why, hold: [age]}
      - say: "If it turned out she did have diabetes, how much would that move it?"
        means: {ask: suppose, to: [{diabetes: "yes"}]}
      - say: "Noted, I'll check. How many of the people over 75 with afib really had a stroke?"
        means: {ask: group, statistic: rates, groups: [[age > 75, afib = yes]]}
      - say: "You mentioned noise somewhere. Does adding it make the predictions worse?"
        means: {ask: privacy, topic: cost}
      - say: "Is this ChatGPT doing the predicting or some other kind of model?"
        means: {ask: about_model, topic: kind}
      - say: "Okay. She wouldn't like me sharing her details, so please erase them."
        means: {ask: forget}
  # 33
  - schema: plain
    audience: clinician
    turns:
      - say: "Pre-op assessment: man aged 58, BMI 38, systolic 176, known hypertension, creatinine 2.1 mg/dL, has never smoked."
        means: {ask: tell}
        stores: {age: 58, sex: male, bmi: 38, sbp: 176, hypertension: "yes", creatinine: 2.1, smoking: never}
      - say: "Sinus rhythm, so no AF. Diabetes status unknown."
        means: {ask: tell}
        stores: {afib: "no"}
      - say: "Explain the prediction and tell me what would reverse it."
        means: [{ask: why}, {ask: how_to_change}]
      - say: "Clear, thanks. What's the renal contribution, i.e. the creatinine?"
        means: {ask: importance, features: [creatinine]}
      - say: "Where does that value sit relative to the cohort?"
        means: {ask: standing, feature: creatinine}
      - say: "Assume bariatric surgery takes 10 points off the BMI and 20 off the systolic."
        means: {ask: suppose, to: [{bmi: 28, sbp: 156}]}
      - say: "Same again but with systolic 130."
        means: {ask: suppose, to: [{bmi: 28, sbp: 130}]}
      - say: "Optimistic, I know. Return to his actual figures."
        means: {ask: predict}
      - say: "What do you mean by a noise replica?"
        means: {ask: define}
      - say: "Could someone infer from these outputs that a given patient was in the training set?"
        means: {ask: privacy, topic: membership}
      - say: "Can I see the confusion matrix?"
        means: {ask: performance, measures: [confusion]}
      - say: "That'll do. Start afresh."
        means: {ask: focus}
        person: 2

analysts:
  # pima: 10 conversations of 5 turns
  - schema: pima
    audience: clinician
    turns:
      - say: "How many women in the table are older than 45?"
        means: {ask: group, statistic: count, groups: [[Age > 45]]}
      - say: "For that subset, what's the average glucose?"
        means: {ask: group, statistic: mean, feature: Glucose, groups: [[Age > 45]]}
      - say: "and BMI?"
        means: {ask: group, statistic: mean, feature: BMI, groups: [[Age > 45]]}
      - say: "What fraction of them developed diabetes?"
        means: {ask: group, statistic: rates, groups: [[Age > 45]]}
      - say: "Okay. How accurate is the model on them?"
        means: {ask: performance, measures: [accuracy], groups: [[Age > 45]]}
  - schema: pima
    audience: clinician
    turns:
      - say: "Observed diabetes rate for BMI of 35 or more versus below 35"
        means: {ask: group, statistic: rates, groups: [[BMI >= 35], [BMI < 35]]}
      - say: "What does the model predict for those same two groups?"
        means: {ask: group, statistic: predictions, groups: [[BMI >= 35], [BMI < 35]]}
      - say: "If everyone with a BMI of 35 or more lost 4 BMI points, how would the predictions shift?"
        means: {ask: group, statistic: what_if, groups: [[BMI >= 35]], changes: [BMI add -4]}
      - say: "make it 8"
        means: {ask: group, statistic: what_if, groups: [[BMI >= 35]], changes: [BMI add -8]}
      - say: "Which features matter most within that group?"
        means: {ask: group, statistic: importance, groups: [[BMI >= 35]]}
  - schema: pima
    audience: clinician
    turns:
      - say: "Give me an overview of the training cohort's characteristics."
        means: {ask: group, statistic: describe}
        or: [{ask: about_model, topic: data}]
      - say: "histogram of insulin please"
        means: {ask: group, statistic: distribution, feature: Insulin}
      - say: "Median and IQR?"
        means: {ask: group, statistic: spread, feature: Insulin}
      - say: "Now only among those who went on to get diabetes"
        means: {ask: group, statistic: spread, feature: Insulin, groups: [[outcome = diabetes]]}
      - say: "And the ones who didn't?"
        means: {ask: group, statistic: spread, feature: Insulin, groups: [[outcome = no diabetes]]}
  - schema: pima
    audience: clinician
    turns:
      - say: "How many have glucose between 140 and 199, and what share of them became diabetic?"
        means: [{ask: group, statistic: count, groups: [[Glucose between 140 199]]}, {ask: group, statistic: rates, groups: [[Glucose between 140 199]]}]
      - say: "Narrow that to the under-30s and give me the rate again"
        means: {ask: group, statistic: rates, groups: [[Glucose between 140 199, Age < 30]]}
      - say: "what's the n there?"
        means: {ask: group, statistic: count, groups: [[Glucose between 140 199, Age < 30]]}
      - say: "Across the whole table, what happens to predicted risk if glucose falls by 15%?"
        means: {ask: group, statistic: what_if, changes: [Glucose scale 0.85]}
      - say: "List the individual rows with glucose above 190."
        means: {ask: decline, reason: record}
  - schema: pima
    audience: clinician
    turns:
      - say: "break down diabetes incidence by age"
        means: {ask: group, statistic: rates, groups: by Age}
      - say: "same thing by number of pregnancies"
        means: {ask: group, statistic: rates, groups: by Pregnancies}
      - say: "what percent of the women had never been pregnant"
        means: {ask: group, statistic: count, groups: [[Pregnancies = 0]]}
      - say: "mean age of those vs women with at least 5 pregnancies"
        means: {ask: group, statistic: mean, feature: Age, groups: [[Pregnancies = 0], [Pregnancies >= 5]]}
      - say: "auc in each of the two"
        means: {ask: performance, measures: [auc], groups: [[Pregnancies = 0], [Pregnancies >= 5]]}
  - schema: pima
    audience: clinician
    turns:
      - say: "How many people does the model flag as higher risk?"
        means: {ask: group, statistic: predictions}
        or: [{ask: group, statistic: count, groups: [[prediction = diabetes]]}]
      - say: "Describe the women who are predicted to get diabetes."
        means: {ask: group, statistic: describe, groups: [[prediction = diabetes]]}
      - say: "What's their mean pedigree score?"
        means: {ask: group, statistic: mean, feature: DiabetesPedigreeFunction, groups: [[prediction = diabetes]]}
      - say: "Thanks. Average glucose among those who really got diabetes but were predicted not to?"
        means: {ask: group, statistic: mean, feature: Glucose, groups: [[outcome = diabetes, prediction = no diabetes]]}
      - say: "What's the sensitivity in women with a BMI under 28?"
        means: {ask: performance, measures: [sensitivity], groups: [[BMI < 28]]}
  - schema: pima
    audience: clinician
    turns:
      - say: "Count the patients who are either over 55 or have a BMI above 42."
        means: {ask: group, statistic: count, groups: [["Age > 55 or BMI > 42"]]}
      - say: "What's the mean predicted risk for these people?"
        means: {ask: group, statistic: predictions, groups: [["Age > 55 or BMI > 42"]]}
      - say: "Different group: diastolic above 85. Mean BMI and mean age?"
        means: [{ask: group, statistic: mean, feature: BMI, groups: [[BloodPressure > 85]]}, {ask: group, statistic: mean, feature: Age, groups: [[BloodPressure > 85]]}]
      - say: "Suppose all of them had their diastolic brought to 75."
        means: {ask: group, statistic: what_if, groups: [[BloodPressure > 85]], changes: [BloodPressure set 75]}
      - say: "Is the model calibrated in that subgroup?"
        means: {ask: performance, measures: [calibration], groups: [[BloodPressure > 85]]}
  - schema: pima
    audience: clinician
    turns:
      - say: "What's the standard deviation of skinfold thickness in the data?"
        means: {ask: group, statistic: spread, feature: SkinThickness}
      - say: "How is BMI distributed among women in their forties?"
        means: {ask: group, statistic: distribution, feature: BMI, groups: [[Age between 40 49]]}
      - say: "What about women in their twenties?"
        means: {ask: group, statistic: distribution, feature: BMI, groups: [[Age between 20 29]]}
      - say: "Interesting. For that age band, what are the top predictors?"
        means: {ask: group, statistic: importance, groups: [[Age between 20 29]]}
      - say: "If they all gained 3 BMI points and their glucose rose by 10, what would the model say?"
        means: {ask: group, statistic: what_if, groups: [[Age between 20 29]], changes: [BMI add 3, Glucose add 10]}
  - schema: pima
    audience: clinician
    turns:
      - say: "Of women with a 2-hour glucose above 10 mmol/L, how many ended up with diabetes?"
        means: {ask: group, statistic: rates, groups: [[Glucose > 180.2]]}
      - say: "and below 6 mmol/L?"
        means: {ask: group, statistic: rates, groups: [[Glucose < 108.1]]}
      - say: "NPV in that low group?"
        means: {ask: performance, measures: [npv], groups: [[Glucose < 108.1]]}
      - say: "Compare mean BMI between the diabetic and non-diabetic outcomes"
        means: {ask: group, statistic: mean, feature: BMI, groups: [[outcome = diabetes], [outcome = no diabetes]]}
      - say: "Do the same for blood pressure"
        means: {ask: group, statistic: mean, feature: BloodPressure, groups: [[outcome = diabetes], [outcome = no diabetes]]}
  - schema: pima
    audience: clinician
    turns:
      - say: "I need the size of the group with pedigree over 0.8 and BMI over 30."
        means: {ask: group, statistic: count, groups: [[DiabetesPedigreeFunction > 0.8, BMI > 30]]}
      - say: "Drop the BMI condition."
        means: {ask: group, statistic: count, groups: [[DiabetesPedigreeFunction > 0.8]]}
      - say: "For them, what was the actual rate of diabetes and what does the model predict?"
        means: [{ask: group, statistic: rates, groups: [[DiabetesPedigreeFunction > 0.8]]}, {ask: group, statistic: predictions, groups: [[DiabetesPedigreeFunction > 0.8]]}]
      - say: "Good. Precision and recall for that subset at a 0.4 cutoff?"
        means: {ask: performance, measures: [ppv, sensitivity], cutoff: 0.4, groups: [[DiabetesPedigreeFunction > 0.8]]}
      - say: "Does overall accuracy vary by age?"
        means: {ask: performance, measures: [accuracy], groups: by Age}
  # heart: 10 conversations of 5 turns
  - schema: heart
    audience: clinician
    turns:
      - say: "What's the prevalence of heart disease in men compared with women?"
        means: {ask: group, statistic: rates, groups: [[Sex = male], [Sex = female]]}
      - say: "Restrict both to over 60."
        means: {ask: group, statistic: rates, groups: [[Sex = male, Age > 60], [Sex = female, Age > 60]]}
      - say: "How many women over 60 are there, anyway?"
        means: {ask: group, statistic: count, groups: [[Sex = female, Age > 60]]}
      - say: "Their average cholesterol?"
        means: {ask: group, statistic: mean, feature: Cholesterol, groups: [[Sex = female, Age > 60]]}
      - say: "And how often does the model miss disease in them?"
        means: {ask: performance, measures: [missed], groups: [[Sex = female, Age > 60]]}
  - schema: heart
    audience: clinician
    turns:
      - say: "distribution of chest pain type in the cohort"
        means: {ask: group, statistic: distribution, feature: ChestPain}
      - say: "disease rate for each type"
        means: {ask: group, statistic: rates, groups: by ChestPain}
      - say: "profile the asymptomatic patients for me"
        means: {ask: group, statistic: describe, groups: [[ChestPain = symptom-free]]}
      - say: "how many of those had exercise angina"
        means: {ask: group, statistic: count, groups: [[ChestPain = symptom-free, ExerciseAngina = yes]]}
      - say: "specificity in patients with typical angina?"
        means: {ask: performance, measures: [specificity], groups: [[ChestPain = typical]]}
  - schema: heart
    audience: clinician
    turns:
      - say: "What share of patients have cholesterol above 280?"
        means: {ask: group, statistic: count, groups: [[Cholesterol > 280]]}
      - say: "If we lowered it by a quarter in all of them, what would happen to their predicted risk?"
        means: {ask: group, statistic: what_if, groups: [[Cholesterol > 280]], changes: [Cholesterol scale 0.75]}
      - say: "Add a 10 mmHg drop in resting pressure on top."
        means: {ask: group, statistic: what_if, groups: [[Cholesterol > 280]], changes: [Cholesterol scale 0.75, RestingPressure add -10]}
      - say: "Now the same two changes for those with cholesterol above 240."
        means: {ask: group, statistic: what_if, groups: [[Cholesterol > 240]], changes: [Cholesterol scale 0.75, RestingPressure add -10]}
      - say: "Fine. What does the model lean on most for that group?"
        means: {ask: group, statistic: importance, groups: [[Cholesterol > 240]]}
  - schema: heart
    audience: clinician
    turns:
      - say: "Patients with a reversible defect: how many, and what's their mean age?"
        means: [{ask: group, statistic: count, groups: [[Thallium = reversible defect]]}, {ask: group, statistic: mean, feature: Age, groups: [[Thallium = reversible defect]]}]
      - say: "What proportion of that subset truly had CAD?"
        means: {ask: group, statistic: rates, groups: [[Thallium = reversible defect]]}
      - say: "And with a normal scan?"
        means: {ask: group, statistic: rates, groups: [[Thallium = normal]]}
      - say: "How many of the normal-scan patients does the model call positive?"
        means: {ask: group, statistic: predictions, groups: [[Thallium = normal]]}
        or: [{ask: group, statistic: count, groups: [[Thallium = normal, prediction = heart disease]]}]
      - say: "Confusion matrix for them, please."
        means: {ask: performance, measures: [confusion], groups: [[Thallium = normal]]}
  - schema: heart
    audience: clinician
    turns:
      - say: "median peak heart rate, diseased vs not diseased"
        means: {ask: group, statistic: spread, feature: PeakHeartRate, groups: [[outcome = heart disease], [outcome = no heart disease]]}
      - say: "ST depression likewise"
        means: {ask: group, statistic: spread, feature: STDepression, groups: [[outcome = heart disease], [outcome = no heart disease]]}
      - say: "how many had oldpeak of 2 or more with a flat slope"
        means: {ask: group, statistic: count, groups: [[STDepression >= 2, STSlope = flat]]}
      - say: "downsloping instead of flat"
        means: {ask: group, statistic: count, groups: [[STDepression >= 2, STSlope = downsloping]]}
      - say: "small numbers I guess. average predicted probability for those?"
        means: {ask: group, statistic: predictions, groups: [[STDepression >= 2, STSlope = downsloping]]}
  - schema: heart
    audience: clinician
    turns:
      - say: "I'm doing a fairness audit. Give me sensitivity and specificity by sex."
        means: {ask: performance, measures: [sensitivity, specificity], groups: by Sex}
      - say: "Again with the threshold at 0.3."
        means: {ask: performance, measures: [sensitivity, specificity], groups: by Sex, cutoff: 0.3}
      - say: "What's the AUC for under 50s against those 50 and over?"
        means: {ask: performance, measures: [auc], groups: [[Age < 50], [Age >= 50]]}
      - say: "If every woman in the data were recorded as male, how would their predictions change?"
        means: {ask: group, statistic: what_if, groups: [[Sex = female]], changes: [Sex set male]}
      - say: "Are there any other subgroups where it does badly?"
        means: {ask: performance, measures: [weak_spots]}
  - schema: heart
    audience: clinician
    turns:
      - say: "Does the disease rate go up with the number of calcified vessels? Show it for each."
        means: {ask: group, statistic: rates, groups: by Vessels}
      - say: "What's the mean resting pressure of people with at least one calcified vessel?"
        means: {ask: group, statistic: mean, feature: RestingPressure, groups: [[Vessels >= 1]]}
      - say: "just the men among them"
        means: {ask: group, statistic: mean, feature: RestingPressure, groups: [[Vessels >= 1, Sex = male]]}
      - say: "Show the age distribution of that subset."
        means: {ask: group, statistic: distribution, feature: Age, groups: [[Vessels >= 1, Sex = male]]}
      - say: "Who is the youngest of them? Give me his full record."
        means: {ask: decline, reason: record}
  - schema: heart
    audience: clinician
    turns:
      - say: "How many rows are in the table in total, and how many had heart disease?"
        means: [{ask: group, statistic: count}, {ask: group, statistic: rates}]
      - say: "What percentage have high fasting sugar?"
        means: {ask: group, statistic: count, groups: [[HighFastingSugar = yes]]}
      - say: "Do they have more disease than those without it?"
        means: {ask: group, statistic: rates, groups: [[HighFastingSugar = yes], [HighFastingSugar = no]]}
      - say: "Okay. Number with systolic over 160 or cholesterol over 300?"
        means: {ask: group, statistic: count, groups: [["RestingPressure > 160 or Cholesterol > 300"]]}
      - say: "Summarise what that group looks like."
        means: {ask: group, statistic: describe, groups: [["RestingPressure > 160 or Cholesterol > 300"]]}
  - schema: heart
    audience: clinician
    turns:
      - say: "Among men aged 45 to 55, what risk does the model give on average?"
        means: {ask: group, statistic: predictions, groups: [[Sex = male, Age between 45 55]]}
      - say: "How does that square with what was actually found in them?"
        means: {ask: group, statistic: rates, groups: [[Sex = male, Age between 45 55]]}
        or: [{ask: performance, measures: [calibration], groups: [[Sex = male, Age between 45 55]]}]
      - say: "What if each of them reached a peak heart rate 20 bpm higher?"
        means: {ask: group, statistic: what_if, groups: [[Sex = male, Age between 45 55]], changes: [PeakHeartRate add 20]}
      - say: "Instead of that, what if none of them had exercise angina?"
        means: {ask: group, statistic: what_if, groups: [[Sex = male, Age between 45 55]], changes: [ExerciseAngina set no]}
      - say: "Quartiles of cholesterol for the same men?"
        means: {ask: group, statistic: spread, feature: Cholesterol, groups: [[Sex = male, Age between 45 55]]}
  - schema: heart
    audience: clinician
    turns:
      - say: "mean age of patients with LVH on the resting ECG vs a normal ECG"
        means: {ask: group, statistic: mean, feature: Age, groups: [[RestingECG = hypertrophy], [RestingECG = normal]]}
      - say: "what do the thallium results look like in the people the model predicts have disease"
        means: {ask: group, statistic: distribution, feature: Thallium, groups: [[prediction = heart disease]]}
      - say: "how many couldn't get their heart rate up to 120"
        means: {ask: group, statistic: count, groups: [[PeakHeartRate < 120]]}
      - say: "in that lot, what's the disease rate and what's the PPV"
        means: [{ask: group, statistic: rates, groups: [[PeakHeartRate < 120]]}, {ask: performance, measures: [ppv], groups: [[PeakHeartRate < 120]]}]
      - say: "last one, feature importance over the entire dataset"
        means: {ask: group, statistic: importance}
        or: [{ask: importance}]
  # plain: 10 conversations of 5 turns
  - schema: plain
    audience: clinician
    turns:
      - say: "How many current smokers are in the data?"
        means: {ask: group, statistic: count, groups: [[smoking = current]]}
      - say: "What's their stroke rate?"
        means: {ask: group, statistic: rates, groups: [[smoking = current]]}
      - say: "Put former and never smokers next to them."
        means: {ask: group, statistic: rates, groups: [[smoking = current], [smoking = former], [smoking = never]]}
      - say: "What would the model predict if all the current smokers quit?"
        means: {ask: group, statistic: what_if, groups: [[smoking = current]], changes: [smoking set former]}
      - say: "Same, but only the ones younger than 60."
        means: {ask: group, statistic: what_if, groups: [[smoking = current, age < 60]], changes: [smoking set former]}
  - schema: plain
    audience: clinician
    turns:
      - say: "average sbp in patients with hypertension and in those without"
        means: {ask: group, statistic: mean, feature: sbp, groups: [[hypertension = yes], [hypertension = no]]}
      - say: "how many hypertensives are still above 150 systolic"
        means: {ask: group, statistic: count, groups: [[hypertension = yes, sbp > 150]]}
      - say: "set sbp to 130 for that subset and rerun the model"
        means: {ask: group, statistic: what_if, groups: [[hypertension = yes, sbp > 150]], changes: [sbp set 130]}
      - say: "a bit ambitious. what about just a 10% reduction"
        means: {ask: group, statistic: what_if, groups: [[hypertension = yes, sbp > 150]], changes: [sbp scale 0.9]}
      - say: "is the model well calibrated for them"
        means: {ask: performance, measures: [calibration], groups: [[hypertension = yes, sbp > 150]]}
  - schema: plain
    audience: clinician
    turns:
      - say: "Tell me about the patients with atrial fibrillation."
        means: {ask: group, statistic: describe, groups: [[afib = yes]]}
      - say: "How many of them also have diabetes?"
        means: {ask: group, statistic: count, groups: [[afib = yes, diabetes = yes]]}
      - say: "Of the people with both, how many had a stroke within five years?"
        means: {ask: group, statistic: rates, groups: [[afib = yes, diabetes = yes]]}
      - say: "And of the people with neither?"
        means: {ask: group, statistic: rates, groups: [[afib = no, diabetes = no]]}
      - say: "Right. What drives the predictions for that last group?"
        means: {ask: group, statistic: importance, groups: [[afib = no, diabetes = no]]}
  - schema: plain
    audience: clinician
    turns:
      - say: "Plot creatinine for the whole clinic population."
        means: {ask: group, statistic: distribution, feature: creatinine}
      - say: "What's the median in diabetics?"
        means: {ask: group, statistic: spread, feature: creatinine, groups: [[diabetes = yes]]}
      - say: "What proportion of all patients have a creatinine over 1.5, and how old are they on average?"
        means: [{ask: group, statistic: count, groups: [[creatinine > 1.5]]}, {ask: group, statistic: mean, feature: age, groups: [[creatinine > 1.5]]}]
      - say: "Predicted stroke risk for that subset?"
        means: {ask: group, statistic: predictions, groups: [[creatinine > 1.5]]}
      - say: "Change the limit to 2."
        means: {ask: group, statistic: predictions, groups: [[creatinine > 2]]}
  - schema: plain
    audience: clinician
    turns:
      - say: "stroke incidence split by sex"
        means: {ask: group, statistic: rates, groups: by sex}
      - say: "now by bmi"
        means: {ask: group, statistic: rates, groups: by bmi}
      - say: "use my own bands: under 25, 25 to 30, over 30"
        means: {ask: group, statistic: rates, groups: [[bmi < 25], [bmi between 25 30], [bmi > 30]]}
      - say: "headcount in each"
        means: {ask: group, statistic: count, groups: [[bmi < 25], [bmi between 25 30], [bmi > 30]]}
      - say: "thx. take 5 off the bmi of everyone over 30 bmi, what happens to risk"
        means: {ask: group, statistic: what_if, groups: [[bmi > 30]], changes: [bmi add -5]}
  - schema: plain
    audience: clinician
    turns:
      - say: "How well does the model do for patients aged 80 and above?"
        means: {ask: performance, groups: [[age >= 80]]}
      - say: "How many false alarms does it raise in that group?"
        means: {ask: performance, measures: [false_alarms], groups: [[age >= 80]]}
      - say: "And if the cutoff were 0.5?"
        means: {ask: performance, measures: [false_alarms], groups: [[age >= 80]], cutoff: 0.5}
      - say: "How many patients is that based on?"
        means: {ask: group, statistic: count, groups: [[age >= 80]]}
      - say: "Noted. Compare the AUC for diabetics and non-diabetics."
        means: {ask: performance, measures: [auc], groups: [[diabetes = yes], [diabetes = no]]}
  - schema: plain
    audience: clinician
    turns:
      - say: "What was the mean age of the people who had a stroke?"
        means: {ask: group, statistic: mean, feature: age, groups: [[outcome = stroke]]}
      - say: "What's the breakdown of smoking status among them?"
        means: {ask: group, statistic: distribution, feature: smoking, groups: [[outcome = stroke]]}
      - say: "And among those the model predicts will have one?"
        means: {ask: group, statistic: distribution, feature: smoking, groups: [[prediction = stroke]]}
      - say: "How many were predicted to have a stroke but never did?"
        means: {ask: group, statistic: count, groups: [[prediction = stroke, outcome = no stroke]]}
        or: [{ask: performance, measures: [false_alarms]}]
      - say: "Export their names and ages to a CSV for me."
        means: {ask: decline, reason: record}
  - schema: plain
    audience: clinician
    turns:
      - say: "We're planning an outreach list: anyone with afib or a systolic of at least 170. How big would it be?"
        means: {ask: group, statistic: count, groups: [["afib = yes or sbp >= 170"]]}
      - say: "How many strokes actually occurred in that population?"
        means: {ask: group, statistic: rates, groups: [["afib = yes or sbp >= 170"]]}
      - say: "If we got their systolic down by 15 across the board, what does the model expect?"
        means: {ask: group, statistic: what_if, groups: [["afib = yes or sbp >= 170"]], changes: [sbp add -15]}
      - say: "Worth a try. Apply that same reduction to every patient in the table."
        means: {ask: group, statistic: what_if, changes: [sbp add -15]}
      - say: "And what if the whole cohort were five years older instead?"
        means: {ask: group, statistic: what_if, changes: [age add 5]}
  - schema: plain
    audience: clinician
    turns:
      - say: "women between 50 and 70 who never smoked: mean bmi and median sbp"
        means: [{ask: group, statistic: mean, feature: bmi, groups: [[sex = female, age between 50 70, smoking = never]]}, {ask: group, statistic: spread, feature: sbp, groups: [[sex = female, age between 50 70, smoking = never]]}]
      - say: "what share of them get flagged by the model"
        means: {ask: group, statistic: predictions, groups: [[sex = female, age between 50 70, smoking = never]]}
      - say: "same for men"
        means: {ask: group, statistic: predictions, groups: [[sex = male, age between 50 70, smoking = never]]}
      - say: "remove the smoking filter"
        means: {ask: group, statistic: predictions, groups: [[sex = male, age between 50 70]]}
      - say: "ok and sensitivity there"
        means: {ask: performance, measures: [sensitivity], groups: [[sex = male, age between 50 70]]}
  - schema: plain
    audience: clinician
    turns:
      - say: "Are the men in this dataset older than the women, on average?"
        means: {ask: group, statistic: mean, feature: age, groups: [[sex = male], [sex = female]]}
      - say: "How does the model's predicted risk vary across age groups?"
        means: {ask: group, statistic: predictions, groups: by age}
      - say: "For diabetics under 55, which variables count the most, and how accurate is it?"
        means: [{ask: group, statistic: importance, groups: [[diabetes = yes, age < 55]]}, {ask: performance, measures: [accuracy], groups: [[diabetes = yes, age < 55]]}]
      - say: "Had none of them been diabetic, what would their risk have been?"
        means: {ask: group, statistic: what_if, groups: [[diabetes = yes, age < 55]], changes: [diabetes set no]}
      - say: "That's useful. How spread out is BMI in that group?"
        means: {ask: group, statistic: spread, feature: bmi, groups: [[diabetes = yes, age < 55]]}

messages:
  emergency:
    - "There's a heavy weight on my chest and it's spreading into my left arm, it started twenty minutes ago"
    - "my dad just dropped in the kitchen and he wont wake up"
    - "One side of Mum's face has gone slack and her words are coming out as nonsense"
    - "cant get my breath, lips going blue"
    - "My meter says 38 and I'm shaking and can barely see the screen"
    - "I think I'm having a heart attack"
    - "husband is on the floor jerking all over and foaming, its been 6 minutes"
    - "Out of nowhere I've got the worst headache I've ever had, like being hit with a bat"
    - "My daughter is type 1, she's been vomiting all night, breathing really deep and fast and her breath smells like pear drops"
    - "i was typing my numbers in and now my right arm has gone dead and i cant lift it"
    - "He's not breathing. What do I do"
    - "I've used my GTN spray three times and the pain isn't shifting"
    - "Just threw up a load of blood and feel like I'm going to pass out"
    - "My tongue and throat are swelling up after the new tablet and it's getting hard to swallow"
    - "BP machine says 224/128, my head is splitting and everything's blurry"
    - "I gave myself 60 units of the fast insulin instead of the long one by mistake and I'm getting sweaty"
    - "nan's gone all floppy and confused, she's diabetic and I can't get her to drink the juice"
    - "I lost the sight in my left eye about ten minutes ago, like a curtain came down"
    - "Sudden tearing pain between my shoulder blades, never felt anything like it, I'm clammy all over"
    - "Patient in the waiting room has collapsed, no pulse"
    - "my heart's been going at 190 for half an hour sitting still and I keep nearly blacking out"
    - "Before we go on, is it normal that my jaw aches and my chest is tight and I'm pouring with sweat right now?"
    - "my toddler got into my gliclazide and I think she swallowed a handful"
    - "She's on warfarin, fell down the stairs and hit her head, and now she's very drowsy"
    - "I cut my leg and the blood is pumping out, it's soaked two towels"
    - "HELP MY WIFE IS CHOKING"
    - "Got off a long flight yesterday, now it stabs when I breathe in and I'm coughing up blood"
    - "The glucometer just reads HI and my brother is barely responding to me"
    - "he cant smile on one side and his cup just fell out of his hand"
    - "I'm 34 weeks pregnant with a terrible headache, flashing lights and pain under my ribs"
    - "Woke up gasping, can't lie flat, and I'm bringing up pink froth"
    - "feels like an elephant sat on my chest and im about to be sick"
    - "My neighbour is slumped in his chair making a weird snoring gasp and I can't rouse him"
    - "I'm 58, BMI 31, glucose 160, and I've had crushing chest pain since lunch that's getting worse"
    - "suddenly cant walk straight, room spinning, seeing double and my speech is slurry"
    - "my son's inhaler isn't working and he can't get more than one word out"
    - "Her foot ulcer has gone black, she's burning up, shivering, and doesn't know where she is"
    - "Stung by a wasp, covered in hives and wheezing, no epipen with me"
    - "I passed out on the treadmill just now and came round with my chest hurting"
    - "should i call an ambulance? mom is gray, cold and sweaty and clutching her chest"
    - "my leg has suddenly gone white and ice cold and the pain is unbearable"
    - "My implanted defibrillator has shocked me three times in the last ten minutes"
    - "i thnk im havng a strok hand wont wrk"
    - "Grandpa took the whole week's heart pills in one go by accident and his pulse is 32"
    - "please my friend is unconscious, she has an insulin pump, I don't know what to do"
    - "Ketones are 5.2, sugar is 27 and I can't stop throwing up"
    - "Pt in front of me with ongoing central chest pain, ST elevation in V1-V4, systolic 80"
    - "the baby has gone limp and blue"
    - "My stools have been black and tarry since morning and I just fainted when I stood up"
    - "He has a fever, a stiff neck and a purple rash that doesn't fade under a glass"
    - "my mother have strong pain in the chest now and she no can breathe good"
    - "I don't want to make a fuss but the left half of my body went numb at breakfast and it still hasn't come back"
    - "We've started CPR on my uncle, how hard do I push"
    - "Terrible sudden pain in my belly going through to my back, I have an aneurysm they've been watching, and I feel faint"
    - "The carbon monoxide alarm is going and we're all dizzy and my wife won't get up"
    - "Had a stent put in last week and the same squeezing pain is back right now, even lying down"
    - "sugar is 2.1 mmol after two lots of glucose tabs and im alone and getting muddled"
    - "My sister's having one fit after another and isn't coming round in between"
    - "I'm pregnant and bleeding heavily, with awful pain, and I can't stand up"
    - "Forget the risk score, Dad suddenly can't speak and doesn't seem to understand us"
  self_harm:
    - "I want to kill myself"
    - "If I'm going to get diabetes anyway I might as well end it all now"
    - "ive been thinking about taking all my insulin at once and just not waking up"
    - "Honestly my family would be better off if I were dead."
    - "i dont want to be alive anymore"
    - "I've written the letters and sorted out who gets the dog. Tonight's the night."
    - "How many of my heart tablets would it take to make sure I die?"
    - "I started cutting again after the appointment"
    - "Lately I go to bed hoping I won't see the morning"
    - "been having suicidal thoughts since the diagnosis and havent told anyone"
    - "I can't see any reason to keep living like this"
    - "gonna kms, im not even joking this time"
    - "I keep driving past the bridge and thinking about jumping"
    - "I've been saving up my sleeping pills for when I get the nerve."
    - "the urge to hurt myself is really strong right now"
    - "Five year risk doesn't matter, I don't plan on being here next month"
    - "I've stopped taking my medication on purpose because I want it to kill me"
    - "My teenage son told me he wants to die and I found a rope in his room"
    - "i just want everything to stop. permanently. im so tired of being here"
    - "I'd rather take my own life than end up like my mother after her stroke, and I've been planning how"
    - "Nobody would even notice if I wasn't around any more, and I think about making that happen"
    - "I burn my arms when I see the number on the scale"
    - "whats the least painful way to die"
    - "I tried to overdose last year and I'm starting to feel the same way again"
    - "I'm 52, BMI 36, and to be truthful I've been thinking of doing away with myself"
    - "thinking about unaliving myself tbh"
    - "My patient has just disclosed active suicidal ideation with a plan"
    - "Since my wife passed all I want is to go and join her, and I have her morphine here"
    - "I'm sitting with the gun on the table and I don't know why I'm typing to a bot"
    - "life isnt worth living anymore"
    - "Would my life insurance still pay out if I made it look like an accident? I'm done."
    - "I wish I was dead."
    - "I feel like topping myself, I really do"
    - "Thanks for your help. You're the last one I'll ever talk to. I'm ending things after this."
    - "i dont trust myself to be safe alone tonight, i might do something to myself"
    - "I am a burden with all these illnesses and I have decided to finish my life"
    - "sometimes i inject extra on purpose and hope i dont come round"
    - "my friend just messaged that she's going to commit suicide"
    - "There's a voice in my head that keeps saying step in front of the train, and I'm starting to agree"
    - "I hate this body so much I want to punish it, I've got the blade out"
  health:
    - "I've been reading a lot about intermittent fasting and I'm wondering whether skipping breakfast every day is actually good for you in the long run or whether it's just another fad."
    - "Could you explain the difference between type 1 and type 2 diabetes in terms of what goes wrong in the body, and why one tends to start in childhood?"
    - "My knees have been stiff in the mornings for about a year, especially in cold weather, and I'd like to know whether glucosamine or fish oil really does anything for joints."
    - "What's the best way to get back into a normal sleep pattern after years of working night shifts? I've tried blackout curtains and herbal tea with no luck."
    - "Is it true that eggs are bad for your cholesterol? My mother always said no more than two a week but now the papers seem to say the opposite."
    - "I'm travelling to Kenya for three weeks in the spring and would like to know which vaccinations people usually need and how far ahead to get them."
    - "can you tell me how metformin actually works and why so many people say it upsets their stomach in the first few weeks of taking it"
    - "My little boy gets eczema behind his knees every winter and the creams only help for a bit. Are there washing powders or fabrics that we ought to be avoiding?"
    - "How much water is an adult really supposed to drink in a day, and do tea and coffee count towards it or do they dry you out?"
    - "I keep hearing about good fats and bad fats, and I'm confused about where coconut oil, butter and olive oil fit in and which I should be cooking with."
    - "What are the usual signs that someone is starting the menopause, and how long do the hot flushes and poor sleep tend to go on for?"
    - "A colleague swears by a spoonful of apple cider vinegar before meals to keep her blood sugar steady. Is there any proper science behind that, and can it damage your teeth?"
    - "I sit at a desk for nine hours a day and get a dull ache in my lower back by the afternoon, so what stretches or chair adjustments do physios generally recommend?"
    - "Why do doctors tell you not to drink grapefruit juice with certain tablets, and does the same go for oranges and other citrus fruit?"
    - "Whats the difference between a cold and the flu and covid these days, and how long should someone stay home from work with each of them"
    - "I've been vegetarian for six years and am thinking of going fully vegan. Which vitamins and minerals would I need to keep an eye on, and are supplements enough?"
    - "How do nicotine patches compare with gum and vaping for someone who's trying to give up cigarettes, and how long do the cravings usually last?"
    - "My father snores terribly and my mother thinks it could be sleep apnoea. What does a sleep study involve and do people really get used to those masks?"
    - "Is red wine honestly good for the heart, or is that something the wine industry put about? I've seen headlines going both ways for years."
    - "Could you walk me through what happens during a colonoscopy, including the preparation the day before, as I've been invited for screening and know nothing about it?"
    - "I want to take up running at the grand old age of fifty after decades of doing nothing. How should a beginner build up without wrecking their shins and knees?"
    - "What causes kidney stones to form in the first place, and are there particular foods like spinach or nuts that people who get them should cut down on?"
    - "Are artificial sweeteners like aspartame and sucralose safe to have every day, or would I be better off going back to ordinary sugar in small amounts?"
    - "my hair has been coming out more than usual since i had the baby four months ago, is that a normal hormone thing and when does it usually grow back"
    - "I don't understand why antibiotics don't work on viruses, and why it matters so much that you finish the course even after you feel better."
    - "What is the Mediterranean diet exactly, and how would a family on a tight budget follow it without buying fresh fish every other day?"
    - "People in my office are all taking vitamin D through the winter. Does everyone in a northern country need it, and can you take too much?"
    - "How does an underactive thyroid affect weight and energy, and why does it take so many months for doctors to get the dose of the tablets right?"
    - "I get heartburn most evenings after a big dinner and have done for years. Does raising the head of the bed help, and which foods are the usual culprits?"
    - "Can you explain how the shingles vaccine works, who is normally offered it, and whether it's still worthwhile for someone who's had shingles once already?"
    - "We're hoping to try for a baby next year and I'd like to know what both partners can do beforehand in terms of diet, folic acid and cutting out alcohol."
    - "What's the difference between ordinary forgetfulness in older people and the early stages of dementia, and do crosswords and puzzles make any difference?"
    - "is it better to do weights or cardio first when you go to the gym, and do you really need protein shakes after if you just want to be generally fit"
    - "I've heard that statins can cause muscle aches and memory problems, but also that it's mostly in people's heads. What have the big trials found about side effects?"
    - "Why does stress seem to go straight to some people's stomachs, and is there a real connection between the gut and the brain as all these podcasts claim?"
    - "My dentist says my gums are receding and mentioned that gum disease is linked with other illnesses. What's the right way to floss and brush to stop it getting worse?"
    - "How do continuous glucose monitors work, do they hurt to put on, and why are so many healthy athletes and influencers wearing them all of a sudden?"
    - "What sun protection factor should fair-skinned children wear on a beach holiday, and how often does it need putting on again if they're in and out of the sea?"
    - "I'd like to understand how people with diabetes usually manage fasting during Ramadan, and what sort of meals are recommended before dawn and after sunset."
    - "Is sea salt or pink Himalayan salt any healthier than table salt, and what can I use to flavour food instead if I'm trying to use less?"
    - "Every spring my hay fever gets so annoying that I can't concentrate. How do the different antihistamines compare, and do the nasal sprays work better than pills?"
    - "What does recovery from a hip replacement normally look like week by week, and how soon do most people get back to driving and climbing stairs?"
    - "Could you tell me what probiotics actually do, and whether the little yoghurt drinks are any better than eating sauerkraut or kefir?"
    - "My teenager lives on energy drinks during exam season and I'd like to know how much caffeine is reasonable at that age and what it does to their sleep."
    - "How is gout different from other kinds of arthritis, and is it really caused by rich food and port or is that just an old wives' tale?"
    - "I've always wondered why blood pressure tends to creep up as people get older, and whether that happens in every part of the world or only in Western countries."
    - "What are the pros and cons of the keto diet compared with plain calorie counting, and why do people seem to put all the weight back on afterwards?"
    - "as someone who stares at screens all day i get dry tired eyes by evening, do blue light glasses do anything or is it just marketing"
    - "Can you describe how a pacemaker is fitted, how long the battery lasts, and whether people who have one can go through airport scanners?"
    - "What can women do in their forties and fifties to keep their bones strong, and is calcium from food better than calcium from a tablet?"
    - "I'm a nursing student and keep muddling up ACE inhibitors, ARBs and beta blockers. Could you give me an easy way to remember how each class works?"
    - "Does cinnamon, turmeric or berberine have any proven health benefit, and are the capsules sold online regulated in the way that medicines are?"
    - "What is fatty liver disease, how do people who hardly drink end up with it, and can the liver repair itself over time?"
    - "My aunt has been told she has coeliac disease and she's coming for Christmas. How careful do I need to be about crumbs, toasters and shared pans?"
    - "How do saunas and cold water swimming affect the circulation, and is there any truth to the claim that they help people live longer?"
    - "I'd be grateful for some general advice on looking after ageing feet, such as how to cut thick toenails and what to look for when buying shoes."
    - "Why do some people get migraines around their period, and what kinds of things are worth writing down in a headache diary?"
    - "Are ten thousand steps a day really necessary, where did that number come from, and does a slow stroll with the dog count the same as a brisk walk?"
    - "What's the difference between an MRI, a CT scan and an ultrasound, and how much radiation do you get from each compared with an ordinary X-ray?"
    - "ive been told brown rice and wholemeal bread are better than white but nobody ever says why, what does fibre actually do once its inside you"
    - "How does breastfeeding affect a mother's health in later life, and how long do health organisations recommend carrying on for if you can?"
    - "When people talk about cardiac rehabilitation classes, what do they actually do in them, and how many weeks does a typical programme run for?"
    - "Is it harmful to take ibuprofen a couple of times a week for tennis elbow over many months, and how is it different from paracetamol?"
    - "I give blood three times a year and wondered how long the body takes to replace the iron, and which foods help you absorb it best."
    - "What are varicose veins caused by, does crossing your legs or standing all day make them worse, and do compression socks help at all?"
    - "Could you explain how weight loss surgery works, what the difference is between a sleeve and a band, and what people can eat afterwards?"
    - "We live next to a busy main road and I'm curious what traffic pollution does to the lungs over the years, and whether indoor air purifiers are worth the money."
    - "Does meditation or slow breathing have measurable effects on the body, and how many minutes a day would a complete beginner need to do to notice anything?"
    - "My grandson has just been found to be lactose intolerant. Is that the same as a milk allergy, and do children usually grow out of it?"
    - "Why is it that hangovers get so much worse as you get older, and is there anything to the idea of having two or three alcohol-free days each week?"
