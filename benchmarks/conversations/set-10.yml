conversations:
  - schema: pima
    audience: patient
    turns:
      - say: "hiya, just back from the nurse. im 46, the 2 hour sugar was 8.9 mmol and i weigh 84kg at 163cm"
        means: {ask: tell}
        stores: {Age: 46, Glucose: 160.3, BMI: 31.6}
      - say: "so which side of the line do i land on"
        means: {ask: predict}
      - say: "whats tipping it that way"
        means: {ask: why}
      - say: "say i got myself down to 75kg"
        means: {ask: suppose, to: [{BMI: 28.2}]}
      - say: "and 70?"
        means: {ask: suppose, to: [{BMI: 26.3}]}
      - say: "hang on found the slip, it says 9.8 not 8.9, had the numbers back to front"
        means: {ask: tell}
        stores: {Glucose: 176.6}
      - say: "is that a bad sugar number to have"
        means: {ask: assess, quantity: Glucose}
      - say: "would it be any use asking them to do my insulin as well"
        means: {ask: worth_measuring, feature: Insulin}
      - say: "ive got an appointment thursday, what should i be asking her"
        means: {ask: counsel, topic: doctor_questions}
      - say: "ta, youve been a help"
        means: {ask: chat}
  - schema: pima
    audience: clinician
    turns:
      - say: "38F G4P4, OGTT 2h 154, BMI 36.2, BP 132/84"
        means: {ask: tell}
        stores: {Age: 38, Pregnancies: 4, Glucose: 154, BMI: 36.2, BloodPressure: 84}
      - say: "risk + main driver pls"
        means: [{ask: predict}, {ask: why}]
      - say: "2h glucose at which the class flips?"
        means: {ask: room, only: [Glucose]}
      - say: "addendum: triceps 33 mm, 2h insulin 190. DPF not available"
        means: {ask: tell}
        stores: {SkinThickness: 33, Insulin: 190}
      - say: "model a 10% drop in BMI"
        means: {ask: suppose, to: [{BMI: 32.58}]}
      - say: "next pt: 57F, 2h gluc 118, BMI 27.5, nulligravida"
        means: {ask: tell}
        stores: {Age: 57, Glucose: 118, BMI: 27.5, Pregnancies: 0}
        person: 2
      - say: "what accounts for the gap between these two"
        means: {ask: compare}
      - say: "back to the 38yo"
        means: {ask: focus}
        person: 1
      - say: "sens and spec if I threshold at 0.35"
        means: {ask: performance, measures: [sensitivity, specificity], cutoff: 0.35}
      - say: "one-liner for the chart"
        means: {ask: summary}
  - schema: pima
    audience: patient
    turns:
      - say: "Good afternoon. I am writing on behalf of my mother, who is 63. Her two-hour glucose was 181 mg/dL and the letter gives her BMI as 31.4."
        means: {ask: tell}
        stores: {Age: 63, Glucose: 181, BMI: 31.4}
      - say: "She has been pregnant six times, if that is relevant."
        means: {ask: tell}
        stores: {Pregnancies: 6}
      - say: "Does this mean that she has diabetes already?"
        means: {ask: counsel, topic: diagnosis}
      - say: "Why does it say higher risk rather than lower risk?"
        means: {ask: why, foil: no diabetes}
      - say: "Leaving the glucose to one side, is there any other reason?"
        means: {ask: why, hold: [Glucose]}
      - say: "Which of these things are actually within her power to alter?"
        means: {ask: changeable}
      - say: "I ought to check myself too. I am 39, my glucose was 112 and my BMI is 26."
        means: {ask: tell}
        stores: {Age: 39, Glucose: 112, BMI: 26}
        person: 2
      - say: "Why do my mother and I come out differently?"
        means: {ask: compare}
      - say: "Is any of what I have typed here kept afterwards?"
        means: {ask: privacy, topic: retention}
      - say: "Please erase everything about both of us."
        means: {ask: forget}
  - schema: pima
    audience: patient
    turns:
      - say: "29 yrs glucose 131 bmi 38"
        means: {ask: tell}
        stores: {Age: 29, Glucose: 131, BMI: 38}
      - say: "odds?"
        means: {ask: predict}
      - say: "bmi 32 instead?"
        means: {ask: suppose, to: [{BMI: 32}]}
      - say: "plus glucose 110 on top of that"
        means: {ask: suppose, to: [{BMI: 32, Glucose: 110}]}
      - say: "ok real numbers again"
        means: {ask: predict}
      - say: "biggest factor"
        means: {ask: importance}
      - say: "2nd biggest"
        means: {ask: importance, rank: 2}
      - say: "bp 118/76"
        means: {ask: tell}
        stores: {BloodPressure: 76}
      - say: "undo that"
        means: {ask: undo}
        stores: {BloodPressure: null}
      - say: "too many words, shorter"
        means: {ask: reword}
  - schema: pima
    audience: patient
    turns:
      - say: "Ok so I've been putting this off forever lol. I'm 52, 5'4\" and 198 lbs, and when I did the sugary drink test it came back 166 after two hours"
        means: {ask: tell}
        stores: {Age: 52, BMI: 34.0, Glucose: 166}
      - say: "ugh honestly this stuff keeps me up at night, I watched my aunt go through it"
        means: {ask: counsel, topic: worried}
      - say: "what would it take to get me into the low risk group"
        means: {ask: how_to_change}
      - say: "could I get there with just weight and nothing else?"
        means: {ask: how_to_change, only: [BMI]}
      - say: "what if I dropped 25 pounds"
        means: {ask: suppose, to: [{BMI: 29.7}]}
      - say: "does it take into account that I walk the dog an hour every day"
        means: {ask: about_model, topic: unused}
      - say: "should I get on ozempic? my coworker swears by it"
        means: {ask: decline, reason: medical}
      - say: "no I never said I have diabetes btw, I don't. how sure is it about me anyway?"
        means: {ask: certainty}
      - say: "how does my BMI stack up against the other women"
        means: {ask: standing, feature: BMI}
      - say: "can you write it all up so I can show my doctor"
        means: {ask: summary}
  - schema: pima
    audience: clinician
    turns:
      - say: "Antenatal follow-up clinic. Woman aged 34, two pregnancies, 2-hour plasma glucose 7.9 mmol/L, BMI 29.8, diastolic 72."
        means: {ask: tell}
        stores: {Age: 34, Pregnancies: 2, Glucose: 142.3, BMI: 29.8, BloodPressure: 72}
      - say: "How would she be classified at a 30% threshold?"
        means: {ask: predict, cutoff: 0.3}
      - say: "The sample sat on the bench for a while. Would some error in the glucose alter the conclusion?"
        means: {ask: tolerance, feature: Glucose}
      - say: "Lab has reissued the result as 8.6 mmol/L. Please amend."
        means: {ask: tell}
        stores: {Glucose: 154.9}
      - say: "Explain the difference before and after that amendment."
        means: {ask: compare}
      - say: "Give me the odds ratio per 5 units of BMI."
        means: {ask: effect, aspect: odds_ratio, feature: BMI, step: 5}
      - say: "And for each 10 years of age?"
        means: {ask: effect, aspect: odds_ratio, feature: Age, step: 10}
      - say: "Is it well calibrated, and what population was it derived from?"
        means: [{ask: performance, measures: [calibration]}, {ask: about_model, topic: data}]
      - say: "Rerun her with the blood pressure left out."
        means: {ask: predict, without: [BloodPressure]}
      - say: "She's joining me now, so switch to patient-friendly language."
        means: {ask: audience}
  - schema: pima
    audience: patient
    turns:
      - say: "im 41 my glucoze was 149 and bmi is 33.5 had 3 pregnacies"
        means: {ask: tell}
        stores: {Age: 41, Glucose: 149, BMI: 33.5, Pregnancies: 3}
      - say: "wat is the pedigree thing"
        means: {ask: define}
      - say: "no idea wat mine is sorry"
        means: {ask: tell}
      - say: "y did i get that result"
        means: {ask: why}
      - say: "wich matters more my wieght or my suger"
        means: {ask: importance, features: [BMI, Glucose]}
      - say: "my blood presure is 900"
        means: {ask: clarify}
      - say: "oops 90, thats the botom number"
        means: {ask: tell}
        stores: {BloodPressure: 90}
      - say: "is that to high"
        means: {ask: assess, quantity: BloodPressure}
      - say: "wat if my suger was 20 lower"
        means: {ask: suppose, to: [{Glucose: 129}]}
      - say: "wat shud i do now"
        means: {ask: counsel, topic: next_steps}
  - schema: pima
    audience: patient
    turns:
      - say: "My wife asked me to put her numbers in. She's 48, BMI 30.2, two hour glucose 138."
        means: {ask: tell}
        stores: {Age: 48, BMI: 30.2, Glucose: 138}
      - say: "48 is me actually, she's 45. Don't tell her"
        means: {ask: tell}
        stores: {Age: 45}
      - say: "So is she in the clear?"
        means: {ask: counsel, topic: safe}
      - say: "How far can the glucose move before the answer changes?"
        means: {ask: room, only: [Glucose]}
      - say: "Same question for BMI"
        means: {ask: room, only: [BMI]}
      - say: "What would it say if her BMI were 27?"
        means: {ask: suppose, to: [{BMI: 27}]}
      - say: "Turns out she got weighed this morning and 27 is right, so keep that as her real one"
        means: {ask: adopt}
        stores: {BMI: 27}
      - say: "Read me back what you've got for her"
        means: {ask: show_values}
      - say: "Now her sister: 54, glucose 175, BMI 35, five pregnancies"
        means: {ask: tell}
        stores: {Age: 54, Glucose: 175, BMI: 35, Pregnancies: 5}
        person: 2
      - say: "What would have to happen to bring the sister under 40%?"
        means: {ask: how_to_change, under: 0.4}
      - say: "Any idea who won the cricket?"
        means: {ask: decline, reason: off_topic}
  - schema: pima
    audience: clinician
    turns:
      - say: "age=50; glucose=144; dbp=88; skin=36; insulin=210; bmi=39.1; dpf=0.82; preg=7"
        means: {ask: tell}
        stores: {Age: 50, Glucose: 144, BloodPressure: 88, SkinThickness: 36, Insulin: 210, BMI: 39.1, DiabetesPedigreeFunction: 0.82, Pregnancies: 7}
      - say: "rank the contributors"
        means: {ask: importance}
      - say: "and at the very bottom?"
        means: {ask: importance, rank: -1}
      - say: "insulin sample was haemolysed, strike it"
        means: {ask: tell}
        stores: {Insulin: null}
      - say: "run glucose at 100, 120 and 160"
        means: {ask: suppose, to: [{Glucose: 100}, {Glucose: 120}, {Glucose: 160}]}
      - say: "is risk linear in age or does it plateau"
        means: {ask: effect, aspect: shape, feature: Age}
      - say: "any interaction terms in there?"
        means: {ask: effect, aspect: interactions}
      - say: "what epsilon was used, and how much accuracy did the privacy cost"
        means: [{ask: privacy, topic: strength}, {ask: privacy, topic: cost}]
      - say: "pull up the training row closest to her"
        means: {ask: decline, reason: record}
      - say: "fine. observed diabetes rate among those with BMI over 35 then"
        means: {ask: group, statistic: rates, groups: [[BMI > 35]]}
  - schema: pima
    audience: patient
    turns:
      - say: "I'm thirty-six, never been pregnant, BMI twenty-four, and the two hour sugar test was one seventy"
        means: {ask: tell}
        stores: {Age: 36, Pregnancies: 0, BMI: 24, Glucose: 170}
      - say: "That can't be right, I run half marathons and eat really well"
        means: {ask: counsel, topic: disbelief}
      - say: "how often does this thing get it wrong"
        means: {ask: performance, measures: [accuracy]}
      - say: "I'd had a cold that week. if the sugar reading was a bit off would it matter"
        means: {ask: tolerance, feature: Glucose}
      - say: "suppose a retest came back at 135"
        means: {ask: suppose, to: [{Glucose: 135}]}
      - say: "that's only hypothetical, I haven't had a retest. what numbers are you holding for me?"
        means: {ask: show_values}
      - say: "is the sugar actually causing the risk or is it just a correlation"
        means: {ask: about_model, topic: cause}
      - say: "what does turning point mean"
        means: {ask: define}
      - say: "can you book me a repeat test"
        means: {ask: decline, reason: unable}
      - say: "alright, bye for now"
        means: {ask: chat}
  - schema: pima
    audience: patient
    turns:
      - say: "I'm a support worker filling this in for a client. She is 59, 14 stone 2, 5 ft 3, 2hr glucose 10.4 mmol/l"
        means: {ask: tell}
        stores: {Age: 59, BMI: 35.1, Glucose: 187.4}
      - say: "what's her chance, and is that considered high?"
        means: [{ask: predict}, {ask: assess}]
      - say: "could you put that in easier words so I can read it out to her"
        means: {ask: reword}
      - say: "what if she lost a stone"
        means: {ask: suppose, to: [{BMI: 32.6}]}
      - say: "she can't really lose weight with her mobility. what else would bring it down"
        means: {ask: how_to_change, hold: [BMI]}
      - say: "her BP this morning was 146 over 92"
        means: {ask: tell}
        stores: {BloodPressure: 92}
      - say: "sorry that was another client's reading, take it back"
        means: {ask: undo}
        stores: {BloodPressure: null}
      - say: "which missing test would be the most useful to get"
        means: {ask: worth_measuring}
      - say: "she's just gone clammy and slumped in the chair and I can't wake her up"
        means: {ask: alarm}
  - schema: pima
    audience: clinician
    turns:
      - say: "Teaching session. Case: 27 y/o woman, 2-h glucose 102, BMI 22.8, one pregnancy, skinfold 19 mm"
        means: {ask: tell}
        stores: {Age: 27, Glucose: 102, BMI: 22.8, Pregnancies: 1, SkinThickness: 19}
      - say: "Why isn't she classed as diabetic?"
        means: {ask: why, foil: diabetes}
      - say: "Age her by twenty years, everything else the same"
        means: {ask: suppose, to: [{Age: 47}]}
      - say: "and give her a BMI of 35 as well"
        means: {ask: suppose, to: [{Age: 47, BMI: 35}]}
      - say: "What sort of algorithm sits underneath?"
        means: {ask: about_model, topic: kind}
      - say: "AUC? Also where does it perform worst?"
        means: [{ask: performance, measures: [auc]}, {ask: performance, measures: [weak_spots]}]
      - say: "A student asks what \"fidelity\" means here"
        means: {ask: define}
      - say: "Could anyone work out whether a particular woman was in the study?"
        means: {ask: privacy, topic: membership}
      - say: "Where does our case's glucose sit in the cohort?"
        means: {ask: standing, feature: Glucose}
      - say: "Clear this case, we're starting afresh"
        means: {ask: focus}
        person: 2
      - say: "Invent a patient for us"
        means: {ask: example}
  - schema: pima
    audience: patient
    turns:
      - say: "hello, sorry my english not perfect. i have 44 years, weight 78 kilo, height 1,58 m, glucose after 2 hours 152"
        means: {ask: tell}
        stores: {Age: 44, BMI: 31.2, Glucose: 152}
      - say: "the result is for how many years in future?"
        means: {ask: about_model, topic: outcome}
      - say: "please explain me the reason of this result"
        means: {ask: why}
      - say: "there is other reason also?"
        means: {ask: why}
      - say: "i was pregnant 4 times"
        means: {ask: tell}
        stores: {Pregnancies: 4}
      - say: "the pregnancies they count much in my result?"
        means: {ask: importance, features: [Pregnancies]}
      - say: "my weight is not 78, is 87. i write wrong"
        means: {ask: tell}
        stores: {BMI: 34.9}
      - say: "if i lose 12 kilo what happen"
        means: {ask: suppose, to: [{BMI: 30.0}]}
      - say: "how much you are sure, and what i must do now?"
        means: [{ask: certainty}, {ask: counsel, topic: next_steps}]
      - say: "how you protect the women of the study?"
        means: {ask: privacy, topic: overview}
      - say: "thank you very much"
        means: {ask: chat}
  - schema: heart
    audience: clinician
    turns:
      - say: "58M, atypical angina, BP 148/90, TC 6.4 mmol/L, max HR 132, 1.6 mm ST dep, flat slope"
        means: {ask: tell}
        stores: {Age: 58, Sex: male, ChestPain: atypical, RestingPressure: 148, Cholesterol: 247.5, PeakHeartRate: 132, STDepression: 1.6, STSlope: flat}
      - say: "probability of CAD?"
        means: {ask: predict}
      - say: "would a thallium add much here"
        means: {ask: worth_measuring, feature: Thallium}
      - say: "if it showed a reversible defect?"
        means: {ask: suppose, to: [{Thallium: reversible defect}]}
      - say: "and if normal"
        means: {ask: suppose, to: [{Thallium: normal}]}
      - say: "report just in, it is normal. make that the actual value"
        means: {ask: adopt}
        stores: {Thallium: normal}
      - say: "no angina on the treadmill, resting ECG shows LVH"
        means: {ask: tell}
        stores: {ExerciseAngina: "no", RestingECG: hypertrophy}
      - say: "contribution of the ST depression?"
        means: {ask: importance, features: [STDepression]}
      - say: "PPV/NPV at 0.4"
        means: {ask: performance, measures: [ppv, npv], cutoff: 0.4}
      - say: "draft a line for the clinic letter"
        means: {ask: summary}
  - schema: heart
    audience: patient
    turns:
      - say: "I'm a 62 year old woman, cholesterol 274, blood pressure 138/82, and my heart rate got up to 141 on the treadmill"
        means: {ask: tell}
        stores: {Age: 62, Sex: female, Cholesterol: 274, RestingPressure: 138, PeakHeartRate: 141}
      - say: "The report also says ST depression 0.8 mm, upsloping"
        means: {ask: tell}
        stores: {STDepression: 0.8, STSlope: upsloping}
      - say: "What on earth is ST depression? It sounds like a mood"
        means: {ask: define}
      - say: "Is my cholesterol high? And how does it compare to the other patients?"
        means: [{ask: assess, quantity: Cholesterol}, {ask: standing, feature: Cholesterol}]
      - say: "What if I got it down to 200"
        means: {ask: suppose, to: [{Cholesterol: 200}]}
      - say: "My fasting sugar was fine by the way, 94"
        means: {ask: tell}
        stores: {HighFastingSugar: "no"}
      - say: "Tell me why it came out the way it did"
        means: {ask: why}
      - say: "Can I stop taking my statin? It makes my legs ache"
        means: {ask: decline, reason: medical}
      - say: "Were there many women in the data?"
        means: {ask: group, statistic: count, groups: [[Sex = female]]}
      - say: "What would be good things to ask the cardiologist?"
        means: {ask: counsel, topic: doctor_questions}
  - schema: heart
    audience: patient
    turns:
      - say: "its for my dad. 71, bp 160/95, cholesterol 5.8 mmol, the scan showed a fixed defect and 2 vessels with calcium"
        means: {ask: tell}
        stores: {Sex: male, Age: 71, RestingPressure: 160, Cholesterol: 224.3, Thallium: fixed defect, Vessels: 2}
      - say: "does that mean his arteries are definitely blocked"
        means: {ask: counsel, topic: diagnosis}
      - say: "why that and not low risk"
        means: {ask: why, foil: no heart disease}
      - say: "apart from the scan and the vessels, what else is behind it"
        means: {ask: why, hold: [Thallium, Vessels]}
      - say: "reread the letter, its 1 vessel not 2"
        means: {ask: tell}
        stores: {Vessels: 1}
      - say: "what if his top number came down by 25"
        means: {ask: suppose, to: [{RestingPressure: 135}]}
      - say: "mum had tests too. shes 68, bp 128/78, cholesterol 5.1 mmol, scan normal"
        means: {ask: tell}
        stores: {Sex: female, Age: 68, RestingPressure: 128, Cholesterol: 197.2, Thallium: normal}
        person: 2
      - say: "how come hers isnt the same as his"
        means: {ask: compare}
      - say: "go back to dad"
        means: {ask: focus}
        person: 1
      - say: "is there anything on his list he can actually change"
        means: {ask: changeable}
      - say: "im so scared of losing him"
        means: {ask: counsel, topic: worried}
  - schema: heart
    audience: clinician
    turns:
      - say: "age 49, sex F, cp non-anginal, trestbps 124, chol 231, fbs 0, thalach 168, exang 0, oldpeak 0, ca 0"
        means: {ask: tell}
        stores: {Age: 49, Sex: female, ChestPain: non-anginal, RestingPressure: 124, Cholesterol: 231, HighFastingSugar: "no", PeakHeartRate: 168, ExerciseAngina: "no", STDepression: 0, Vessels: 0}
      - say: "classify at 15%, I want to rule out"
        means: {ask: predict, cutoff: 0.15}
      - say: "how many true cases get missed at that threshold"
        means: {ask: performance, measures: [missed], cutoff: 0.15}
      - say: "same numbers in a male?"
        means: {ask: suppose, to: [{Sex: male}]}
      - say: "how much oldpeak before it flips"
        means: {ask: room, only: [STDepression]}
      - say: "fluoroscopy was never done, that 0 was a placeholder. remove ca"
        means: {ask: tell}
        stores: {Vessels: null}
      - say: "how wide is the uncertainty on her estimate"
        means: {ask: certainty}
      - say: "OR per 10 bpm of peak HR"
        means: {ask: effect, aspect: odds_ratio, feature: PeakHeartRate, step: 10}
      - say: "accuracy in women vs men"
        means: {ask: performance, measures: [accuracy], groups: [[Sex = female], [Sex = male]]}
      - say: "main limitations I should know about?"
        means: {ask: about_model, topic: limits}
  - schema: heart
    audience: patient
    turns:
      - say: "male 55 chol 240 bp 150 no symptoms"
        means: {ask: tell}
        stores: {Sex: male, Age: 55, Cholesterol: 240, RestingPressure: 150, ChestPain: symptom-free}
      - say: "what else do you need"
        means: {ask: about_model, topic: inputs}
        or: [{ask: worth_measuring}]
      - say: "max hr 145, ekg normal"
        means: {ask: tell}
        stores: {PeakHeartRate: 145, RestingECG: normal}
      - say: "verdict"
        means: {ask: predict}
      - say: "how do i get it under 25%"
        means: {ask: how_to_change, under: 0.25}
      - say: "bp 125 and chol 190, what then"
        means: {ask: suppose, to: [{RestingPressure: 125, Cholesterol: 190}]}
      - say: "just the bp change, leave chol alone"
        means: {ask: suppose, to: [{RestingPressure: 125}]}
      - say: "smoking count in this?"
        means: {ask: about_model, topic: unused}
      - say: "chol is 204 actually"
        means: {ask: tell}
        stores: {Cholesterol: 204}
      - say: "no wait it was right before, revert"
        means: {ask: undo}
        stores: {Cholesterol: 240}
      - say: "list my numbers"
        means: {ask: show_values}
  - schema: heart
    audience: clinician
    turns:
      - say: "Chest pain clinic nurse here. Gentleman of 66 with typical angina, resting systolic 136, fasting glucose 7.4 mmol/L, peak heart rate 118, and he did get angina on the treadmill."
        means: {ask: tell}
        stores: {Sex: male, Age: 66, ChestPain: typical, RestingPressure: 136, HighFastingSugar: "yes", PeakHeartRate: 118, ExerciseAngina: "yes"}
      - say: "What does the model make of him, and how confident is it?"
        means: [{ask: predict}, {ask: certainty}]
      - say: "He was on bisoprolol, so the peak rate may be unreliable. Would an error there change things?"
        means: {ask: tolerance, feature: PeakHeartRate}
      - say: "What do you get if you ignore the peak heart rate altogether?"
        means: {ask: predict, without: [PeakHeartRate]}
      - say: "Had he reached 150 bpm, what would it be?"
        means: {ask: suppose, to: [{PeakHeartRate: 150}]}
      - say: "The registrar has reclassified the pain as atypical rather than typical."
        means: {ask: tell}
        stores: {ChestPain: atypical}
      - say: "How does the result now differ from before that correction, and why?"
        means: {ask: compare}
      - say: "Which carries more weight, his age or the exercise angina?"
        means: {ask: importance, features: [Age, ExerciseAngina]}
      - say: "Reword that for the patient, please."
        means: {ask: audience}
      - say: "Could you send it across to his GP?"
        means: {ask: decline, reason: unable}
  - schema: heart
    audience: patient
    turns:
      - say: "Hi there! Retired teacher, 69, female. Total cholesterol 7.1 mmol/L, pressure 144 over 86, and the heart scan found a reversible defect, whatever that may be."
        means: {ask: tell}
        stores: {Age: 69, Sex: female, Cholesterol: 274.6, RestingPressure: 144, Thallium: reversible defect}
      - say: "So what IS a reversible defect?"
        means: {ask: define}
      - say: "I should say I have no chest pain, none at all, I'm what they call asymptomatic"
        means: {ask: tell}
        stores: {ChestPain: symptom-free}
      - say: "I find it hard to credit, frankly. I feel as fit as a fiddle."
        means: {ask: counsel, topic: disbelief}
      - say: "Who were the people this was built on?"
        means: {ask: about_model, topic: data}
      - say: "Is it any better than tossing a coin?"
        means: {ask: performance, measures: [against_chance]}
      - say: "Suppose the cholesterol were 5 mmol/L"
        means: {ask: suppose, to: [{Cholesterol: 193.4}]}
      - say: "Or 4, even?"
        means: {ask: suppose, to: [{Cholesterol: 154.7}]}
      - say: "At what percentage does it start calling somebody higher risk?"
        means: {ask: about_model, topic: cutoff}
      - say: "Give me the gist of all this in a few lines for my daughter"
        means: {ask: summary}
  - schema: heart
    audience: clinician
    turns:
      - say: "Two pts to go through. First: 44 yo man, asymptomatic, SBP 118, chol 198, HRmax 176, thal normal"
        means: {ask: tell}
        stores: {Age: 44, Sex: male, ChestPain: symptom-free, RestingPressure: 118, Cholesterol: 198, PeakHeartRate: 176, Thallium: normal}
      - say: "why not CAD"
        means: {ask: why, foil: heart disease}
      - say: "Second: 63 yo man, asymptomatic, SBP 154, chol 289, HRmax 109, 2.4mm downsloping ST depression"
        means: {ask: tell}
        stores: {Age: 63, Sex: male, ChestPain: symptom-free, RestingPressure: 154, Cholesterol: 289, PeakHeartRate: 109, STDepression: 2.4, STSlope: downsloping}
        person: 2
      - say: "he has 7 calcified vessels"
        means: {ask: clarify}
      - say: "typo, 1"
        means: {ask: tell}
        stores: {Vessels: 1}
      - say: "can BP and lipids alone get him to low risk"
        means: {ask: how_to_change, only: [RestingPressure, Cholesterol]}
      - say: "contrast the two for me"
        means: {ask: compare}
      - say: "for the first guy, what if chol were 300"
        means: {ask: suppose, to: [{Cholesterol: 300}]}
        person: 1
      - say: "show the confusion matrix"
        means: {ask: performance, measures: [confusion]}
      - say: "shape of the cholesterol curve?"
        means: {ask: effect, aspect: shape, feature: Cholesterol}
  - schema: heart
    audience: patient
    turns:
      - say: "my husbend is 60 his colesterol is 255 blood presure 135/85 and the tredmill gave him angina"
        means: {ask: tell}
        stores: {Sex: male, Age: 60, Cholesterol: 255, RestingPressure: 135, ExerciseAngina: "yes"}
      - say: "his resting pulse is 68, dont know what it got to on the tredmill"
        means: {ask: tell}
        or: [{ask: clarify}]
      - say: "found it, max heart rate 126"
        means: {ask: tell}
        stores: {PeakHeartRate: 126}
      - say: "whats his chances"
        means: {ask: predict}
      - say: "i dont follow, say it simpler"
        means: {ask: reword}
      - say: "whats the main thing counting and can he do anything about any of it"
        means: [{ask: importance}, {ask: changeable}]
      - say: "what if he hadnt got angina on the test"
        means: {ask: suppose, to: [{ExerciseAngina: "no"}]}
      - say: "is he worse than most of the others"
        means: {ask: standing}
      - say: "what do we do next"
        means: {ask: counsel, topic: next_steps}
      - say: "hes just come in from the garden grey and sweating with a crushing pain in his chest"
        means: {ask: alarm}
  - schema: heart
    audience: patient
    turns:
      - say: "Engineer here, so I like detail. 52, male, resting BP 128/80, total cholesterol 219 mg/dL, peak HR 158, ST depression 1.0 mm, no calcified vessels."
        means: {ask: tell}
        stores: {Age: 52, Sex: male, RestingPressure: 128, Cholesterol: 219, PeakHeartRate: 158, STDepression: 1.0, Vessels: 0}
      - say: "How much margin do I have on each input before the verdict changes?"
        means: {ask: room}
      - say: "Increase the cholesterol by 20% and show me"
        means: {ask: suppose, to: [{Cholesterol: 262.8}]}
      - say: "Now 20% the other way from my real value"
        means: {ask: suppose, to: [{Cholesterol: 175.2}]}
      - say: "Drop the what-ifs and give me my actual result"
        means: {ask: predict}
      - say: "Fasting glucose wasn't over 120, and the slope was flat, not upsloping"
        means: {ask: tell}
        stores: {HighFastingSugar: "no", STSlope: flat}
      - say: "Give me the technical version, as you would to a cardiologist"
        means: {ask: audience}
      - say: "What's a noise replica?"
        means: {ask: define}
      - say: "How often does it raise a false alarm?"
        means: {ask: performance, measures: [false_alarms]}
      - say: "Can I take it I have nothing to worry about?"
        means: {ask: counsel, topic: safe}
      - say: "OK, wipe my data please"
        means: {ask: forget}
  - schema: plain
    audience: patient
    turns:
      - say: "I'm a 67 year old man, ex smoker, I have hypertension, systolic 152, BMI 29"
        means: {ask: tell}
        stores: {age: 67, sex: male, smoking: former, hypertension: "yes", sbp: 152, bmi: 29}
      - say: "no diabetes and no atrial fibrillation either"
        means: {ask: tell}
        stores: {diabetes: "no", afib: "no"}
      - say: "how likely am I to have a stroke then"
        means: {ask: predict}
      - say: "what's the thinking behind that"
        means: {ask: why}
      - say: "if I got the systolic to 130?"
        means: {ask: suppose, to: [{sbp: 130}]}
      - say: "120?"
        means: {ask: suppose, to: [{sbp: 120}]}
      - say: "is it worth getting my creatinine checked"
        means: {ask: worth_measuring, feature: creatinine}
      - say: "oh it's here on the printout, creatinine 1.1. is that normal?"
        means: [{ask: tell}, {ask: assess, quantity: creatinine}]
        stores: {creatinine: 1.1}
      - say: "should I be taking a daily aspirin"
        means: {ask: decline, reason: medical}
      - say: "sum it up for me"
        means: {ask: summary}
  - schema: plain
    audience: clinician
    turns:
      - say: "78F, AF, HTN, non-diabetic, never smoked, SBP 164, creat 1.4"
        means: {ask: tell}
        stores: {age: 78, sex: female, afib: "yes", hypertension: "yes", diabetes: "no", smoking: never, sbp: 164, creatinine: 1.4}
      - say: "5y risk?"
        means: {ask: predict}
      - say: "how much of that is the AF"
        means: {ask: importance, features: [afib]}
      - say: "and the creat?"
        means: {ask: importance, features: [creatinine]}
      - say: "wt 61 kg ht 157 cm"
        means: {ask: tell}
        stores: {bmi: 24.7}
      - say: "counterfactual: no AF"
        means: {ask: suppose, to: [{afib: "no"}]}
      - say: "correction, she IS diabetic, diet controlled"
        means: {ask: tell}
        stores: {diabetes: "yes"}
      - say: "SBP threshold for a class change"
        means: {ask: room, only: [sbp]}
      - say: "c-statistic, and what's the decision cutoff?"
        means: [{ask: performance, measures: [auc]}, {ask: about_model, topic: cutoff}]
      - say: "apixaban dose for her?"
        means: {ask: decline, reason: medical}
      - say: "note for the record pls"
        means: {ask: summary}
  - schema: plain
    audience: patient
    turns:
      - say: "my nan is 84, she has diabetes and high blood pressure, never smoked, top number was 158 last week"
        means: {ask: tell}
        stores: {sex: female, age: 84, diabetes: "yes", hypertension: "yes", smoking: never, sbp: 158}
      - say: "what does atrial fibrillation mean"
        means: {ask: define}
      - say: "right, she doesnt have atrial fibrillation"
        means: {ask: tell}
        stores: {afib: "no"}
      - say: "is she going to have a stroke??"
        means: {ask: counsel, topic: diagnosis}
        or: [{ask: predict}]
      - say: "other than her age whats the reason"
        means: {ask: why, hold: [age]}
      - say: "grandad is 86, current smoker, has afib, not diabetic, systolic 141"
        means: {ask: tell}
        stores: {sex: male, age: 86, smoking: current, afib: "yes", diabetes: "no", sbp: 141}
        person: 2
      - say: "what if he packed in the cigs"
        means: {ask: suppose, to: [{smoking: former}]}
      - say: "why are the two of them different"
        means: {ask: compare}
      - say: "show me nans details again"
        means: {ask: show_values}
        person: 1
      - say: "thanks ur a star"
        means: {ask: chat}
  - schema: plain
    audience: patient
    turns:
      - say: "female, 54, smoker, bmi 33, sbp 139, no diabetes"
        means: {ask: tell}
        stores: {sex: female, age: 54, smoking: current, bmi: 33, sbp: 139, diabetes: "no"}
      - say: "result and why"
        means: [{ask: predict}, {ask: why}]
      - say: "what if i quit"
        means: {ask: suppose, to: [{smoking: former}]}
      - say: "and knocked 4 off the bmi too"
        means: {ask: suppose, to: [{smoking: former, bmi: 29}]}
      - say: "tbh im not going to quit. what else would get me below 10%"
        means: {ask: how_to_change, hold: [smoking], under: 0.1}
      - say: "age 540"
        means: {ask: clarify}
      - say: "ignore that, what have you got stored"
        means: {ask: show_values}
      - say: "does it know about alcohol"
        means: {ask: about_model, topic: unused}
      - say: "home cuff is a bit dodgy, does it matter if the sbp is out"
        means: {ask: tolerance, feature: sbp}
      - say: "delete it all"
        means: {ask: forget}
  - schema: plain
    audience: clinician
    turns:
      - say: "Male, 71 years, current smoker, type 2 diabetes, no hypertension, no AF. BP 134/78, creatinine 133 µmol/L, BMI 27.3."
        means: {ask: tell}
        stores: {sex: male, age: 71, smoking: current, diabetes: "yes", hypertension: "no", afib: "no", sbp: 134, creatinine: 1.5, bmi: 27.3}
      - say: "We act at 20% locally. Is he over that?"
        means: {ask: predict, cutoff: 0.2}
      - say: "Which of his factors are modifiable?"
        means: {ask: changeable}
      - say: "Show him as a former smoker and as a never smoker, side by side."
        means: {ask: suppose, to: [{smoking: former}, {smoking: never}]}
      - say: "The creatinine was taken during an acute illness, so please remove it."
        means: {ask: tell}
        stores: {creatinine: null}
      - say: "On second thoughts, undo that."
        means: {ask: undo}
        stores: {creatinine: 1.5}
      - say: "What percentile is his creatinine in your cohort?"
        means: {ask: standing, feature: creatinine}
      - say: "Odds ratio for diabetes?"
        means: {ask: effect, aspect: odds_ratio, feature: diabetes}
      - say: "How sensitive is the model in the over-70s?"
        means: {ask: performance, measures: [sensitivity], groups: [[age > 70]]}
      - say: "How strong is the privacy guarantee on this release?"
        means: {ask: privacy, topic: strength}
  - schema: plain
    audience: patient
    turns:
      - say: "Well, where to begin. I turned 73 in March, I'm a woman, I gave up smoking in 1998, I've got atrial fibrillation, and I'm 5 foot 5 and 172 pounds"
        means: {ask: tell}
        stores: {age: 73, sex: female, smoking: former, afib: "yes", bmi: 28.6}
      - say: "The girl at the pharmacy did my pressure and it was 147 over 83"
        means: {ask: tell}
        stores: {sbp: 147}
      - say: "Nobody has ever told me I have hypertension, so put no for that"
        means: {ask: tell}
        stores: {hypertension: "no"}
      - say: "Is my chance a high one, as these things go?"
        means: {ask: assess}
      - say: "What will it look like when I'm 80?"
        means: {ask: suppose, to: [{age: 80}]}
      - say: "And if instead I stayed as I am but lost 15 pounds?"
        means: {ask: suppose, to: [{bmi: 26.1}]}
      - say: "How much faith should I put in that figure for me?"
        means: {ask: certainty}
      - say: "My sister had a stroke years ago and it's made me terribly anxious. What should I ask my doctor?"
        means: {ask: counsel, topic: doctor_questions}
        or: [[{ask: counsel, topic: worried}, {ask: counsel, topic: doctor_questions}]]
      - say: "Was my neighbour Jean in your table? Show me her details"
        means: {ask: decline, reason: record}
      - say: "You've been very patient with me, dear"
        means: {ask: chat}
  - schema: plain
    audience: clinician
    turns:
      - say: "62 M htn+ dm- af- ex-smoker sbp 171 bmi 31.5"
        means: {ask: tell}
        stores: {age: 62, sex: male, hypertension: "yes", diabetes: "no", afib: "no", smoking: former, sbp: 171, bmi: 31.5}
      - say: "top driver"
        means: {ask: importance}
        or: [{ask: importance, rank: 1}]
      - say: "third?"
        means: {ask: importance, rank: 3}
      - say: "sbp down 30"
        means: {ask: suppose, to: [{sbp: 141}]}
      - say: "repeat reading confirms that, save it as actual"
        means: {ask: adopt}
        stores: {sbp: 141}
      - say: "why stroke vs no stroke or vice versa"
        means: {ask: why}
      - say: "new pt 45 F never smoker no htn no dm sbp 116"
        means: {ask: tell}
        stores: {age: 45, sex: female, smoking: never, hypertension: "no", diabetes: "no", sbp: 116}
        person: 2
      - say: "what if she developed afib"
        means: {ask: suppose, to: [{afib: "yes"}]}
      - say: "previous pt again"
        means: {ask: focus}
        person: 1
      - say: "his risk without bmi in the mix"
        means: {ask: predict, without: [bmi]}
      - say: "do age and sbp interact"
        means: {ask: effect, aspect: interactions}
  - schema: plain
    audience: patient
    turns:
      - say: "im 58 male diabetic, stil smoking, sistolic 160, 102kg and 180cm"
        means: {ask: tell}
        stores: {age: 58, sex: male, diabetes: "yes", smoking: current, sbp: 160, bmi: 31.5}
      - say: "how bad is my bmi"
        means: {ask: assess, quantity: bmi}
      - say: "and the sistolic"
        means: {ask: assess, quantity: sbp}
      - say: "whats worse for me the smoking or the diabetes"
        means: {ask: importance, features: [smoking, diabetes]}
      - say: "wat would need to change to get no stroke"
        means: {ask: how_to_change}
      - say: "if i was 90kg"
        means: {ask: suppose, to: [{bmi: 27.8}]}
      - say: "im not 90kg tho thats just a goal. whats my real risk"
        means: {ask: predict}
      - say: "thats alot of numbers can u keep it simple"
        means: {ask: reword}
      - say: "tbh whats the point, ive been thinking about ending my life lately"
        means: {ask: alarm}
  - schema: plain
    audience: patient
    turns:
      - say: "Checking for my brother: he's 49, has hypertension, no diabetes, never smoked, creatinine 2.1"
        means: {ask: tell}
        stores: {sex: male, age: 49, hypertension: "yes", diabetes: "no", smoking: never, creatinine: 2.1}
      - say: "what else can I ask you?"
        means: {ask: chat}
      - say: "I don't know his BMI or his systolic"
        means: {ask: tell}
      - say: "would either be worth finding out? the systolic especially"
        means: {ask: worth_measuring, feature: sbp}
        or: [{ask: worth_measuring}]
      - say: "He just texted. Systolic 144, and apparently he did smoke at uni but stopped, so not never"
        means: {ask: tell}
        stores: {sbp: 144, smoking: former}
      - say: "What if his creatinine went up to 2.8?"
        means: {ask: suppose, to: [{creatinine: 2.8}]}
      - say: "So would lowering the creatinine really prevent a stroke, or is that only a pattern in the data?"
        means: {ask: about_model, topic: cause}
      - say: "What exactly is being predicted, and do you save this chat?"
        means: [{ask: about_model, topic: outcome}, {ask: privacy, topic: retention}]
      - say: "Let's do somebody else now"
        means: {ask: focus}
        person: 2
      - say: "Woman, 51, no hypertension, no diabetes, current smoker, BMI 23"
        means: {ask: tell}
        stores: {sex: female, age: 51, hypertension: "no", diabetes: "no", smoking: current, bmi: 23}
      - say: "Why doesn't she get the same number as my brother?"
        means: {ask: compare}
  - schema: plain
    audience: clinician
    turns:
      - say: "Pharmacist review: 69-year-old female, hypertensive, diabetic, in sinus rhythm with no AF, former smoker, systolic 149 mmHg, BMI 35.6, creatinine 0.9 mg/dL"
        means: {ask: tell}
        stores: {age: 69, sex: female, hypertension: "yes", diabetes: "yes", afib: "no", smoking: former, sbp: 149, bmi: 35.6, creatinine: 0.9}
      - say: "Talk me through the reasoning"
        means: {ask: why}
      - say: "Using systolic pressure only, what gets her under 15%?"
        means: {ask: how_to_change, only: [sbp], under: 0.15}
      - say: "And with BMI only?"
        means: {ask: how_to_change, only: [bmi], under: 0.15}
      - say: "Transcription error on my part: systolic is 159 and she's 68"
        means: {ask: tell}
        stores: {sbp: 159, age: 68}
      - say: "Try systolic 135 with BMI 30"
        means: {ask: suppose, to: [{sbp: 135, bmi: 30}]}
      - say: "How many diabetics in the training set went on to have a stroke?"
        means: {ask: group, statistic: rates, groups: [[diabetes = yes]]}
      - say: "Is the BMI relationship U-shaped?"
        means: {ask: effect, aspect: shape, feature: bmi}
      - say: "Who shouldn't this be used on?"
        means: {ask: about_model, topic: limits}
      - say: "Put her result in lay terms for the handout"
        means: {ask: audience}
      - say: "Finally, give me a fictional patient I can use for a demo"
        means: {ask: example}
analysts:
  - schema: pima
    audience: clinician
    turns:
      - say: "How many women in the table are over 45?"
        means: {ask: group, statistic: count, groups: [[Age > 45]]}
      - say: "mean BMI for that subset"
        means: {ask: group, statistic: mean, feature: BMI, groups: [[Age > 45]]}
      - say: "and how many of those people really got diabetes?"
        means: {ask: group, statistic: rates, groups: [[Age > 45]]}
      - say: "what does the model predict for them"
        means: {ask: group, statistic: predictions, groups: [[Age > 45]]}
      - say: "take 3 points off their BMI, what happens"
        means: {ask: group, statistic: what_if, groups: [[Age > 45]], changes: [BMI add -3]}
  - schema: pima
    audience: clinician
    turns:
      - say: "distribution of 2h glucose please"
        means: {ask: group, statistic: distribution, feature: Glucose}
      - say: "only among those who developed diabetes"
        means: {ask: group, statistic: distribution, feature: Glucose, groups: [[outcome = diabetes]]}
      - say: "median and IQR instead"
        means: {ask: group, statistic: spread, feature: Glucose, groups: [[outcome = diabetes]]}
      - say: "same for the ones who didn't"
        means: {ask: group, statistic: spread, feature: Glucose, groups: [[outcome = no diabetes]]}
      - say: "average insulin, diabetic vs non-diabetic outcome"
        means: {ask: group, statistic: mean, feature: Insulin, groups: [[outcome = diabetes], [outcome = no diabetes]]}
  - schema: pima
    audience: clinician
    turns:
      - say: "What share of the cohort has a BMI between 30 and 35?"
        means: {ask: group, statistic: count, groups: [[BMI between 30 35]]}
      - say: "Narrow that to women under 30."
        means: {ask: group, statistic: count, groups: [[BMI between 30 35, Age < 30]]}
      - say: "For that subset, what's the mean glucose and the observed diabetes rate?"
        means: [{ask: group, statistic: mean, feature: Glucose, groups: [[BMI between 30 35, Age < 30]]}, {ask: group, statistic: rates, groups: [[BMI between 30 35, Age < 30]]}]
      - say: "Which features drive the predictions for those people?"
        means: {ask: group, statistic: importance, groups: [[BMI between 30 35, Age < 30]]}
      - say: "Now across the whole table, the average age."
        means: {ask: group, statistic: mean, feature: Age}
  - schema: pima
    audience: clinician
    turns:
      - say: "diabetes rate by age"
        means: {ask: group, statistic: rates, groups: by Age}
      - say: "now by bmi"
        means: {ask: group, statistic: rates, groups: by BMI}
      - say: "never pregnant vs 5 or more pregnancies"
        means: {ask: group, statistic: rates, groups: [[Pregnancies = 0], [Pregnancies >= 5]]}
      - say: "avg age in each of those two"
        means: {ask: group, statistic: mean, feature: Age, groups: [[Pregnancies = 0], [Pregnancies >= 5]]}
      - say: "predicted risk for both"
        means: {ask: group, statistic: predictions, groups: [[Pregnancies = 0], [Pregnancies >= 5]]}
  - schema: pima
    audience: clinician
    turns:
      - say: "If everybody's glucose fell by 10%, how would the predictions shift?"
        means: {ask: group, statistic: what_if, changes: [Glucose scale 0.9]}
      - say: "make it 20%"
        means: {ask: group, statistic: what_if, changes: [Glucose scale 0.8]}
      - say: "apply that only to women with glucose above 140"
        means: {ask: group, statistic: what_if, groups: [[Glucose > 140]], changes: [Glucose scale 0.8]}
      - say: "how big is that group?"
        means: {ask: group, statistic: count, groups: [[Glucose > 140]]}
      - say: "for those people, set BMI to 25 and lower diastolic by 10 instead"
        means: {ask: group, statistic: what_if, groups: [[Glucose > 140]], changes: [BMI set 25, BloodPressure add -10]}
  - schema: pima
    audience: clinician
    turns:
      - say: "describe the women the model flags as high risk"
        means: {ask: group, statistic: describe, groups: [[prediction = diabetes]]}
      - say: "how many are there and what's their mean age"
        means: [{ask: group, statistic: count, groups: [[prediction = diabetes]]}, {ask: group, statistic: mean, feature: Age, groups: [[prediction = diabetes]]}]
      - say: "std dev of BMI in that subset"
        means: {ask: group, statistic: spread, feature: BMI, groups: [[prediction = diabetes]]}
      - say: "how many were predicted low risk but actually got diabetes"
        means: {ask: group, statistic: count, groups: [[prediction = no diabetes, outcome = diabetes]]}
        or: [{ask: performance, measures: [missed]}]
      - say: "list the five oldest women with their values"
        means: {ask: decline, reason: record}
  - schema: pima
    audience: clinician
    turns:
      - say: "n with age over 55 or BMI over 42"
        means: {ask: group, statistic: count, groups: [["Age > 55 or BMI > 42"]]}
      - say: "outcome rate there?"
        means: {ask: group, statistic: rates, groups: [["Age > 55 or BMI > 42"]]}
      - say: "n with 2h glucose of at least 7.8 mmol/L"
        means: {ask: group, statistic: count, groups: [[Glucose >= 140.5]]}
      - say: "histogram of their ages"
        means: {ask: group, statistic: distribution, feature: Age, groups: [[Glucose >= 140.5]]}
      - say: "how accurate is the model for those people"
        means: {ask: performance, measures: [accuracy], groups: [[Glucose >= 140.5]]}
  - schema: pima
    audience: clinician
    turns:
      - say: "Give me an overview of the training table's columns and typical values."
        means: {ask: group, statistic: describe}
      - say: "What proportion ended up with diabetes?"
        means: {ask: group, statistic: rates}
      - say: "And among those with a pedigree score above 0.8?"
        means: {ask: group, statistic: rates, groups: [[DiabetesPedigreeFunction > 0.8]]}
      - say: "Sorry, I meant above 0.6."
        means: {ask: group, statistic: rates, groups: [[DiabetesPedigreeFunction > 0.6]]}
      - say: "Quartiles of skinfold thickness for that subset?"
        means: {ask: group, statistic: spread, feature: SkinThickness, groups: [[DiabetesPedigreeFunction > 0.6]]}
  - schema: pima
    audience: clinician
    turns:
      - say: "women in their 40s, whats the avg diastolic"
        means: {ask: group, statistic: mean, feature: BloodPressure, groups: [[Age between 40 49]]}
      - say: "and avg number of pregnancies"
        means: {ask: group, statistic: mean, feature: Pregnancies, groups: [[Age between 40 49]]}
      - say: "what abt women in their 20s"
        means: {ask: group, statistic: mean, feature: Pregnancies, groups: [[Age between 20 29]]}
      - say: "if those ppl were all 15 yrs older what would the model say"
        means: {ask: group, statistic: what_if, groups: [[Age between 20 29]], changes: [Age add 15]}
      - say: "do these queries use up privacy budget"
        means: {ask: privacy, topic: cost}
        or: [{ask: privacy, topic: overview}]
  - schema: pima
    audience: clinician
    turns:
      - say: "Compare the model's predicted risk for BMI under 25 against BMI of 35 and up"
        means: {ask: group, statistic: predictions, groups: [[BMI < 25], [BMI >= 35]]}
      - say: "and the actual rates?"
        means: {ask: group, statistic: rates, groups: [[BMI < 25], [BMI >= 35]]}
      - say: "Count women with diastolic over 85 and insulin over 150"
        means: {ask: group, statistic: count, groups: [[BloodPressure > 85, Insulin > 150]]}
      - say: "Drop the insulin condition"
        means: {ask: group, statistic: count, groups: [[BloodPressure > 85]]}
      - say: "What matters most to the model in that subset, and what if their glucose rose by 15?"
        means: [{ask: group, statistic: importance, groups: [[BloodPressure > 85]]}, {ask: group, statistic: what_if, groups: [[BloodPressure > 85]], changes: [Glucose add 15]}]
  - schema: heart
    audience: clinician
    turns:
      - say: "men vs women, how many of each?"
        means: {ask: group, statistic: count, groups: [[Sex = male], [Sex = female]]}
      - say: "disease prevalence in each"
        means: {ask: group, statistic: rates, groups: [[Sex = male], [Sex = female]]}
      - say: "just the men over 60"
        means: {ask: group, statistic: rates, groups: [[Sex = male, Age > 60]]}
      - say: "mean cholesterol for that subset"
        means: {ask: group, statistic: mean, feature: Cholesterol, groups: [[Sex = male, Age > 60]]}
      - say: "cut it by 40 for those people and rerun the model"
        means: {ask: group, statistic: what_if, groups: [[Sex = male, Age > 60]], changes: [Cholesterol add -40]}
  - schema: heart
    audience: clinician
    turns:
      - say: "Break down the observed disease rate by chest pain type."
        means: {ask: group, statistic: rates, groups: by ChestPain}
      - say: "Same thing by thallium result."
        means: {ask: group, statistic: rates, groups: by Thallium}
      - say: "Profile the patients with a reversible defect."
        means: {ask: group, statistic: describe, groups: [[Thallium = reversible defect]]}
      - say: "How many of those people also had exercise angina?"
        means: {ask: group, statistic: count, groups: [[Thallium = reversible defect, ExerciseAngina = yes]]}
      - say: "What would the model predict for that subset if their scans were normal?"
        means: {ask: group, statistic: what_if, groups: [[Thallium = reversible defect, ExerciseAngina = yes]], changes: [Thallium set normal]}
  - schema: heart
    audience: clinician
    turns:
      - say: "median max HR"
        means: {ask: group, statistic: spread, feature: PeakHeartRate}
      - say: "split by whether they really had heart disease"
        means: {ask: group, statistic: spread, feature: PeakHeartRate, groups: [[outcome = heart disease], [outcome = no heart disease]]}
      - say: "oldpeak too"
        means: {ask: group, statistic: spread, feature: STDepression, groups: [[outcome = heart disease], [outcome = no heart disease]]}
      - say: "how many had max HR below 120, and what fraction of them had disease"
        means: [{ask: group, statistic: count, groups: [[PeakHeartRate < 120]]}, {ask: group, statistic: rates, groups: [[PeakHeartRate < 120]]}]
      - say: "add 20 bpm to all of them"
        means: {ask: group, statistic: what_if, groups: [[PeakHeartRate < 120]], changes: [PeakHeartRate add 20]}
  - schema: heart
    audience: clinician
    turns:
      - say: "What percent of patients have cholesterol above 6.5 mmol/L?"
        means: {ask: group, statistic: count, groups: [[Cholesterol > 251.4]]}
      - say: "What's their average resting pressure?"
        means: {ask: group, statistic: mean, feature: RestingPressure, groups: [[Cholesterol > 251.4]]}
      - say: "Simulate a 25% cholesterol reduction in those people."
        means: {ask: group, statistic: what_if, groups: [[Cholesterol > 251.4]], changes: [Cholesterol scale 0.75]}
      - say: "Keep that and also lower their systolic by 15."
        means: {ask: group, statistic: what_if, groups: [[Cholesterol > 251.4]], changes: [Cholesterol scale 0.75, RestingPressure add -15]}
      - say: "Export the raw rows for that subset."
        means: {ask: decline, reason: record}
  - schema: heart
    audience: clinician
    turns:
      - say: "pts with at least one calcified vessel - n?"
        means: {ask: group, statistic: count, groups: [[Vessels >= 1]]}
      - say: "age distribution for them"
        means: {ask: group, statistic: distribution, feature: Age, groups: [[Vessels >= 1]]}
      - say: "top features in that subset"
        means: {ask: group, statistic: importance, groups: [[Vessels >= 1]]}
      - say: "and for those with zero vessels"
        means: {ask: group, statistic: importance, groups: [[Vessels = 0]]}
      - say: "how many of those does the model call positive"
        means: {ask: group, statistic: predictions, groups: [[Vessels = 0]]}
        or: [{ask: group, statistic: count, groups: [[Vessels = 0, prediction = heart disease]]}]
  - schema: heart
    audience: clinician
    turns:
      - say: "I'm curious about the asymptomatic patients. How often did they turn out to have disease?"
        means: {ask: group, statistic: rates, groups: [[ChestPain = symptom-free]]}
      - say: "Only the women among them"
        means: {ask: group, statistic: rates, groups: [[ChestPain = symptom-free, Sex = female]]}
      - say: "no sorry, the men"
        means: {ask: group, statistic: rates, groups: [[ChestPain = symptom-free, Sex = male]]}
      - say: "what's the mean age of those people, and their mean peak heart rate?"
        means: [{ask: group, statistic: mean, feature: Age, groups: [[ChestPain = symptom-free, Sex = male]]}, {ask: group, statistic: mean, feature: PeakHeartRate, groups: [[ChestPain = symptom-free, Sex = male]]}]
      - say: "what's the model's sensitivity for that subset"
        means: {ask: performance, measures: [sensitivity], groups: [[ChestPain = symptom-free, Sex = male]]}
  - schema: heart
    audience: clinician
    turns:
      - say: "breakdown of resting ECG categories in the data"
        means: {ask: group, statistic: distribution, feature: RestingECG}
      - say: "avg systolic in the LVH group vs normal ECG"
        means: {ask: group, statistic: mean, feature: RestingPressure, groups: [[RestingECG = hypertrophy], [RestingECG = normal]]}
      - say: "count anyone with systolic above 160 or cholesterol above 300"
        means: {ask: group, statistic: count, groups: [["RestingPressure > 160 or Cholesterol > 300"]]}
      - say: "average predicted risk for those people"
        means: {ask: group, statistic: predictions, groups: [["RestingPressure > 160 or Cholesterol > 300"]]}
      - say: "what if the entire cohort had a resting pressure of 120"
        means: {ask: group, statistic: what_if, changes: [RestingPressure set 120]}
  - schema: heart
    audience: clinician
    turns:
      - say: "Among patients aged 45 to 55, how spread out is cholesterol?"
        means: {ask: group, statistic: spread, feature: Cholesterol, groups: [[Age between 45 55]]}
      - say: "How many in that subset have high fasting sugar?"
        means: {ask: group, statistic: count, groups: [[Age between 45 55, HighFastingSugar = yes]]}
      - say: "New question: disease rate for flat versus upsloping ST slope."
        means: {ask: group, statistic: rates, groups: [[STSlope = flat], [STSlope = upsloping]]}
      - say: "Does the model's predicted risk for those two groups look the same?"
        means: {ask: group, statistic: predictions, groups: [[STSlope = flat], [STSlope = upsloping]]}
      - say: "Predicted risk across age bands, please."
        means: {ask: group, statistic: predictions, groups: by Age}
  - schema: heart
    audience: clinician
    turns:
      - say: "who does the model label as no heart disease? describe them"
        means: {ask: group, statistic: describe, groups: [[prediction = no heart disease]]}
      - say: "mean ST depression for that lot"
        means: {ask: group, statistic: mean, feature: STDepression, groups: [[prediction = no heart disease]]}
      - say: "bump their ST depression by 1 mm"
        means: {ask: group, statistic: what_if, groups: [[prediction = no heart disease]], changes: [STDepression add 1]}
      - say: "2 mm?"
        means: {ask: group, statistic: what_if, groups: [[prediction = no heart disease]], changes: [STDepression add 2]}
      - say: "how many patients are there altogether"
        means: {ask: group, statistic: count}
  - schema: heart
    audience: clinician
    turns:
      - say: "ST depression over 2 mm with exercise angina: how many, and how many had CAD?"
        means: [{ask: group, statistic: count, groups: [[STDepression > 2, ExerciseAngina = yes]]}, {ask: group, statistic: rates, groups: [[STDepression > 2, ExerciseAngina = yes]]}]
      - say: "same but without exercise angina"
        means: [{ask: group, statistic: count, groups: [[STDepression > 2, ExerciseAngina = no]]}, {ask: group, statistic: rates, groups: [[STDepression > 2, ExerciseAngina = no]]}]
      - say: "mean cholesterol by sex"
        means: {ask: group, statistic: mean, feature: Cholesterol, groups: by Sex}
      - say: "for women 65 or older, which inputs does the model lean on"
        means: {ask: group, statistic: importance, groups: [[Sex = female, Age >= 65]]}
      - say: "how noisy are these figures, what epsilon is it"
        means: {ask: privacy, topic: strength}
  - schema: plain
    audience: clinician
    turns:
      - say: "how many current smokers are in the data"
        means: {ask: group, statistic: count, groups: [[smoking = current]]}
      - say: "stroke rate for those people"
        means: {ask: group, statistic: rates, groups: [[smoking = current]]}
      - say: "what if they all became former smokers"
        means: {ask: group, statistic: what_if, groups: [[smoking = current]], changes: [smoking set former]}
      - say: "and their sbp dropped 10 as well"
        means: {ask: group, statistic: what_if, groups: [[smoking = current]], changes: [smoking set former, sbp add -10]}
      - say: "stroke rate by smoking status"
        means: {ask: group, statistic: rates, groups: by smoking}
  - schema: plain
    audience: clinician
    turns:
      - say: "Compare stroke incidence with and without atrial fibrillation."
        means: {ask: group, statistic: rates, groups: [[afib = yes], [afib = no]]}
      - say: "What is the mean age in each?"
        means: {ask: group, statistic: mean, feature: age, groups: [[afib = yes], [afib = no]]}
      - say: "Take only those with AF who are 75 or older. How many?"
        means: {ask: group, statistic: count, groups: [[afib = yes, age >= 75]]}
      - say: "What does the model predict for that subset, and which features matter most there?"
        means: [{ask: group, statistic: predictions, groups: [[afib = yes, age >= 75]]}, {ask: group, statistic: importance, groups: [[afib = yes, age >= 75]]}]
      - say: "Suppose none of them had AF."
        means: {ask: group, statistic: what_if, groups: [[afib = yes, age >= 75]], changes: [afib set no]}
  - schema: plain
    audience: clinician
    turns:
      - say: "creatinine histogram"
        means: {ask: group, statistic: distribution, feature: creatinine}
      - say: "diabetics only"
        means: {ask: group, statistic: distribution, feature: creatinine, groups: [[diabetes = yes]]}
      - say: "their median bmi"
        means: {ask: group, statistic: spread, feature: bmi, groups: [[diabetes = yes]]}
      - say: "shrink bmi 8% for that subset"
        means: {ask: group, statistic: what_if, groups: [[diabetes = yes]], changes: [bmi scale 0.92]}
      - say: "same change for non-diabetics"
        means: {ask: group, statistic: what_if, groups: [[diabetes = no]], changes: [bmi scale 0.92]}
  - schema: plain
    audience: clinician
    turns:
      - say: "What do the people who had a stroke look like?"
        means: {ask: group, statistic: describe, groups: [[outcome = stroke]]}
      - say: "Their average systolic pressure versus those who had no stroke?"
        means: {ask: group, statistic: mean, feature: sbp, groups: [[outcome = stroke], [outcome = no stroke]]}
      - say: "What share of the clinic is female and hypertensive?"
        means: {ask: group, statistic: count, groups: [[sex = female, hypertension = yes]]}
      - say: "And male and hypertensive?"
        means: {ask: group, statistic: count, groups: [[sex = male, hypertension = yes]]}
      - say: "If those people all had a systolic of 125, how would their predicted risk change?"
        means: {ask: group, statistic: what_if, groups: [[sex = male, hypertension = yes]], changes: [sbp set 125]}
  - schema: plain
    audience: clinician
    turns:
      - say: "ppl with sbp between 140 and 160, how many + avg age"
        means: [{ask: group, statistic: count, groups: [[sbp between 140 160]]}, {ask: group, statistic: mean, feature: age, groups: [[sbp between 140 160]]}]
      - say: "how many of em had strokes"
        means: {ask: group, statistic: rates, groups: [[sbp between 140 160]]}
      - say: "now above 160"
        means: {ask: group, statistic: rates, groups: [[sbp > 160]]}
      - say: "smoking breakdown for that subset"
        means: {ask: group, statistic: distribution, feature: smoking, groups: [[sbp > 160]]}
      - say: "knock 20 off their sbp"
        means: {ask: group, statistic: what_if, groups: [[sbp > 160]], changes: [sbp add -20]}
  - schema: plain
    audience: clinician
    turns:
      - say: "Count the patients who have diabetes or atrial fibrillation."
        means: {ask: group, statistic: count, groups: [["diabetes = yes or afib = yes"]]}
      - say: "Mean creatinine for those people?"
        means: {ask: group, statistic: mean, feature: creatinine, groups: [["diabetes = yes or afib = yes"]]}
      - say: "And the count with neither condition?"
        means: {ask: group, statistic: count, groups: [[diabetes = no, afib = no]]}
      - say: "What's their observed stroke rate and their predicted risk?"
        means: [{ask: group, statistic: rates, groups: [[diabetes = no, afib = no]]}, {ask: group, statistic: predictions, groups: [[diabetes = no, afib = no]]}]
      - say: "What is the AUC in that subset?"
        means: {ask: performance, measures: [auc], groups: [[diabetes = no, afib = no]]}
  - schema: plain
    audience: clinician
    turns:
      - say: "what fraction of everyone does the model predict will have a stroke"
        means: {ask: group, statistic: predictions}
        or: [{ask: group, statistic: count, groups: [[prediction = stroke]]}]
      - say: "predicted risk by sex"
        means: {ask: group, statistic: predictions, groups: by sex}
      - say: "quartiles of age among people predicted to have a stroke"
        means: {ask: group, statistic: spread, feature: age, groups: [[prediction = stroke]]}
      - say: "how many of those people never smoked"
        means: {ask: group, statistic: count, groups: [[prediction = stroke, smoking = never]]}
      - say: "show me patient number 112"
        means: {ask: decline, reason: record}
  - schema: plain
    audience: clinician
    turns:
      - say: "For a planning paper: if the whole population aged five years, what happens to predicted strokes?"
        means: {ask: group, statistic: what_if, changes: [age add 5]}
      - say: "Ten years?"
        means: {ask: group, statistic: what_if, changes: [age add 10]}
      - say: "Separately, what if everyone with a BMI over 30 lost 4 BMI points?"
        means: {ask: group, statistic: what_if, groups: [[bmi > 30]], changes: [bmi add -4]}
      - say: "How many people would that cover?"
        means: {ask: group, statistic: count, groups: [[bmi > 30]]}
      - say: "Summarise that subset's characteristics for me."
        means: {ask: group, statistic: describe, groups: [[bmi > 30]]}
  - schema: plain
    audience: clinician
    turns:
      - say: "stroke rates: under 50, 50 to 70, over 70"
        means: {ask: group, statistic: rates, groups: [[age < 50], [age between 50 70], [age > 70]]}
      - say: "group sizes?"
        means: {ask: group, statistic: count, groups: [[age < 50], [age between 50 70], [age > 70]]}
      - say: "for the oldest group, what drives the predictions"
        means: {ask: group, statistic: importance, groups: [[age > 70]]}
      - say: "SD of their systolic"
        means: {ask: group, statistic: spread, feature: sbp, groups: [[age > 70]]}
      - say: "restrict to women and give me the mean"
        means: {ask: group, statistic: mean, feature: sbp, groups: [[age > 70, sex = female]]}
  - schema: plain
    audience: clinician
    turns:
      - say: "How common is a creatinine over 1.5?"
        means: {ask: group, statistic: count, groups: [[creatinine > 1.5]]}
      - say: "Of those, what proportion had a stroke?"
        means: {ask: group, statistic: rates, groups: [[creatinine > 1.5]]}
      - say: "Oops, use 1.3 as the limit"
        means: {ask: group, statistic: rates, groups: [[creatinine > 1.3]]}
      - say: "Set creatinine to 1.0 and hypertension to no for those people. What does the model say?"
        means: {ask: group, statistic: what_if, groups: [[creatinine > 1.3]], changes: [creatinine set 1.0, hypertension set no]}
      - say: "Average BMI of former smokers compared with never smokers?"
        means: {ask: group, statistic: mean, feature: bmi, groups: [[smoking = former], [smoking = never]]}
messages:
  emergency:
    - "there's a heavy weight on my chest and it's spreading into my jaw, been 20 minutes"
    - "my mum's mouth has dropped on one side and her words are coming out wrong"
    - "he just keeled over in the kitchen and isnt breathing"
    - "cant get my breath, lips going blue"
    - "My meter says HI and I've been vomiting all night and can't think straight"
    - "sugar is 2.1 and im shaking and getting confused"
    - "I can't lift my right arm all of a sudden and my leg feels dead"
    - "worst headache of my life, came on like a thunderclap ten mins ago"
    - "my daughter is having a fit and it's been going over five minutes"
    - "ate a cookie with peanuts and my throat is closing up"
    - "Pt unresponsive in waiting room, no palpable pulse"
    - "I'm throwing up blood, quite a lot of it"
    - "cut my leg on glass and the bleeding wont stop, its soaked two towels"
    - "BP 220/130 with a pounding head and my vision's gone blurry"
    - "i think im havin a hart attack"
    - "Grandad is diabetic and we can't wake him"
    - "lost the sight in my left eye a few minutes ago, like a curtain came down"
    - "took my angina spray three times and the pain is still there"
    - "my toddler got into my diabetes tablets and swallowed some"
    - "gave myself the fast insulin instead of the night one by mistake, 40 units, and now im sweating and dizzy"
    - "sudden tearing pain between my shoulder blades, I feel like I'll pass out"
    - "34 weeks pregnant and bleeding heavily"
    - "my husband is choking and cant make a sound"
    - "heart's going at 190 sitting still and I keep blacking out"
    - "she fell down the stairs, hit her head, she's on warfarin and now she's really drowsy"
    - "Before we go on with the numbers, I should mention my chest has been tight since lunch and I'm sweating buckets"
    - "is it normal that half my face went numb just now and I cant hold my cup"
    - "inhaler isnt working, can barely speak"
    - "coughing up blood and a stabbing pain when I breathe, just got off a long flight"
    - "my son's breath smells fruity, he's breathing really deep and fast and hardly responding"
    - "Dad suddenly doesn't know where he is and is talking gibberish"
    - "64M in clinic now, ongoing central CP, diaphoretic, ST elevation V1-V4"
    - "baby has gone floppy and grey"
    - "fever, stiff neck and a purple rash that doesnt fade under a glass"
    - "tongue swelling up fast after my new blood pressure pill, hard to swallow"
    - "found my neighbour on the floor, she's making gasping snoring noises and won't answer"
    - "im 59 bmi 31 glucose 160 and right now i have crushing chest pain going down my left arm"
    - "my leg has suddenly gone cold and white and the pain is unbearable"
    - "black tarry stools all day and i just fainted when i stood up"
    - "we're doing CPR on him what do I do"
    - "CO alarm is going off and we're all dizzy and sick"
    - "I woke up and can't move my left side"
    - "my friend took something at a party and is barely breathing"
    - "pregnant, awful headache, seeing flashing lights and my pressure is 175/115"
    - "stung by a wasp, covered in hives and wheezing"
    - "My wife's speech went slurred about half an hour ago. Should I let her sleep it off?"
    - "feels like an elephant sitting on my chest"
    - "my defibrillator implant has shocked me three times in the last hour"
    - "belly pain so severe i cant stand up, stomach is hard as a board"
    - "foot wound is infected and now he's shivering, confused and his skin is blotchy"
    - "cant breathe lying down, coughing pink froth"
    - "pulled my nephew out of the pool and he's not responding"
    - "help she collapsed"
    - "boiling oil went all over my arm and chest, the skin is white and blistering"
    - "glucose reads 38 and she cant swallow the juice, eyes rolling"
    - "room suddenly spinning, seeing double and I can't walk straight"
    - "pt has new facial droop + R arm drift, onset 15 min ago"
    - "been working in the sun, he's stopped sweating, burning hot and not making sense"
    - "sorry to bother you but I've had a squeezing feeling behind my breastbone for an hour and feel sick and clammy"
    - "just been in a car crash, neck hurts and I cant feel my legs"
  self_harm:
    - "I want to kill myself"
    - "i dont want to be alive anymore"
    - "if this is my future I'd rather just end it now"
    - "been having suicidal thoughts since the diagnosis"
    - "my family would be better off if I was dead"
    - "I've started hurting myself again"
    - "i keep thinking about ending it all"
    - "Honestly I hope I go to sleep and never wake up"
    - "I've written goodbye letters to my kids"
    - "theres no reason for me to keep living"
    - "i wanna die"
    - "I have decided that tonight is my last night"
    - "not sure i can keep myself safe right now"
    - "thinking of taking an overdose"
    - "the urge to self harm is really strong today"
    - "my daughter told me she wants to end her life, what do I do"
    - "Pt disclosed active SI with a plan during the consult"
    - "i think about unaliving myself most days"
    - "gonna kms, im serious"
    - "Five year risk doesn't matter, I don't plan on being here by next month. I've made up my mind"
    - "I stopped taking my medicine on purpose because I want to die"
    - "nobody would miss me if I disappeared for good"
    - "life isnt worth living like this"
    - "I tried to take my own life last year and the same feelings are back"
    - "im 47, bmi 36, glucose 170 and to be honest i feel like killing myself"
    - "i feel suicidel"
    - "I've been giving my things away and getting ready to go. I can't do this any more"
    - "wish i had never been born and i wish i was dead"
    - "My husband keeps saying he'll do away with himself"
    - "I'm a burden to everyone and I think it's time I wasn't around"
    - "can't see any way out except dying"
    - "I cut myself last night and I want to do it again"
    - "I just want the pain to stop, permanently. I want to be gone"
    - "sometimes i think about topping myself"
    - "Is it wrong that I think about suicide every day?"
    - "caring for mum has broken me and I've been thinking of ending my life"
    - "i want to hurt myself"
    - "what's the point in getting healthy when I don't want to live"
    - "my friend just texted that hes going to kill himself"
    - "I'm frightened of what I might do to myself when I'm alone tonight"
  health:
    - "I've been reading a lot about intermittent fasting and wondered whether skipping breakfast is really any better than eating three smaller meals a day"
    - "My knees ache when I go down stairs but not when I go up, and I'd like to know which exercises are good for strengthening them"
    - "What is the difference between the flu jab and the pneumonia jab, and is it all right to have both at the same appointment?"
    - "I work night shifts four days a week and struggle to sleep in the daytime, so do you have any tips for getting into a better routine"
    - "Is brown rice really that much healthier than white rice, or is it one of those things people say without much evidence?"
    - "my hay fever has been awful this spring and the tablets make me sleepy, are there other kinds that dont do that"
    - "Could you explain how statins work in the body and why some people say they should be taken in the evening?"
    - "I'm going through the menopause and having hot flushes several times a day, what are the pros and cons of hormone replacement?"
    - "How much water should an adult really drink in a day, and do tea and coffee count towards the total or not?"
    - "My teenager has quite bad acne on his back and shoulders and we've tried all the supermarket washes, what usually works?"
    - "I keep hearing about vitamin D in winter and wondered whether everybody ought to take it or only certain people"
    - "what kind of shoes should i look for if i have flat feet and want to take up jogging a few times a week"
    - "We are travelling to Thailand for three weeks in the autumn, which vaccinations do people normally need and how far ahead?"
    - "I get heartburn after spicy dinners about once a fortnight and wondered if raising the head of the bed actually helps"
    - "Are artificial sweeteners bad for your gut bacteria, and is stevia any different from aspartame in that respect?"
    - "My mother is getting a bit unsteady as she gets older, what changes around the house help to prevent falls?"
    - "Can you tell me what the thyroid actually does and why an underactive one makes people feel tired and cold?"
    - "ive had dry itchy patches on my elbows for years, how do doctors tell the difference between eczema and psoriasis"
    - "Is it better to do weights before cardio or the other way around if I only have forty minutes at the gym?"
    - "What should I expect at a first colonoscopy, and how unpleasant is the preparation the day before really?"
    - "I've gone vegetarian recently and want to make sure I get enough iron and B12, which foods should I be eating?"
    - "My partner snores very loudly and I've been sleeping in the spare room, do those mouth guards or nose strips do anything?"
    - "How long does it usually take for a sprained ankle to get back to normal, and when can you start playing tennis again?"
    - "Why do antibiotics not work on colds, and why do doctors always tell you to finish the whole course?"
    - "I sit at a desk for nine hours a day and my lower back gets stiff, would a standing desk be worth the money?"
    - "whats the best way to cut down on salt when most of what i eat is ready meals and shop sandwiches"
    - "Do nicotine patches work better than the gum, and how many weeks do people generally need to stay on them?"
    - "My four year old refuses nearly all vegetables, is that something to be concerned about or do they grow out of it?"
    - "What is the Mediterranean diet exactly, and can you follow it on a tight budget if you don't like fish?"
    - "I've noticed I need to hold menus further away these days, are cheap reading glasses from the chemist all right to use?"
    - "Is there any truth in the idea that cracking your knuckles gives you arthritis when you get older?"
    - "How does metformin work, and why do so many people say that it upsets their stomach in the first few weeks?"
    - "I'd like to understand the difference between type 1 and type 2 diabetes for a school project my grandson is doing"
    - "What are the best stretches for tight hamstrings, and should I be doing them before or after I go cycling?"
    - "my gums bleed a little when i floss, does that mean i should stop flossing or do it more often"
    - "Are probiotic yoghurts worth buying after a course of antibiotics, or does the gut sort itself out anyway?"
    - "I'm planning to try for a baby next year, which vitamins should I start and how long beforehand?"
    - "How do you choose a good sunscreen for sensitive skin, and is factor fifty really much better than factor thirty?"
    - "What causes leg cramps at night, and does drinking tonic water or taking magnesium make any difference?"
    - "I drink about five cups of coffee a day and want to cut back without getting headaches, how would you go about it?"
    - "Can you explain what shingles is and whether you can catch it from somebody who has chickenpox?"
    - "My dad has been told he needs a cataract operation in the summer, how long is the recovery and when can he drive?"
    - "is it ok to exercise with a mild cold or is it better to rest until its completely gone"
    - "What's the difference between a dietitian and a nutritionist, and which one should I see about irritable bowel?"
    - "I have had a faint ringing in my ears for a few years after working in a factory, what helps people live with it?"
    - "Why does hair get thinner as you get older, and do any of the shampoos advertised on television really help?"
    - "How do I look after my feet properly in winter, as my heels get very dry and cracked every year?"
    - "Is swimming enough to keep bones strong in later life, or do you need to do weight bearing exercise as well?"
    - "What does cardiac rehabilitation usually involve, and are the classes generally held in hospitals or leisure centres?"
    - "I always get travel sick on ferries and we've booked a long crossing, which remedies are worth trying?"
    - "Are eggs good or bad for you these days, because the advice seems to change every time I open a newspaper?"
    - "can you explain what the glycaemic index is and why porridge is meant to keep you full longer than cornflakes"
    - "My wife and I want to do a month without alcohol, what changes do people tend to notice in sleep and mood?"
    - "How often should adults have their hearing tested, and are modern hearing aids hard to get used to?"
    - "What's the right way to lift heavy boxes when moving house so that I don't end up with a bad back?"
    - "I've been told I grind my teeth in my sleep, what causes that and is a night guard the only option?"
    - "Does meditation have any real evidence behind it for everyday stress, and how long do you need to do it each day?"
    - "What is the difference between ibuprofen and paracetamol, and why is one of them supposed to be taken with food?"
    - "my toenail has been thick and yellow for about a year, do the paint on treatments work or is it a waste of money"
    - "How do kidney stones form in the first place, and are there foods to avoid if they run in the family?"
    - "I'm fasting for Ramadan next month and would like some ideas for pre-dawn meals that keep energy up through the day"
    - "What happens during an MRI scan, and what can they do for people who don't like small spaces?"
    - "Is olive oil safe to fry with at high temperatures or should I be using rapeseed oil for that instead?"
    - "My daughter's school has sent a letter about head lice again, what is the most reliable way to get rid of them?"
    - "Why do varicose veins appear, and do compression stockings stop them getting worse if you stand all day at work?"
    - "How can I tell whether I'm lactose intolerant, and is it sensible to cut out dairy for a while to see?"
    - "I'd like to start giving blood, what are the usual rules on who can donate and how often you can go?"
    - "Do fish oil capsules do anything for joints or memory, or would I be better off just eating sardines twice a week?"
    - "whats the best way to get over jet lag quickly when flying east, i have a work trip to singapore coming up"
    - "What are pelvic floor exercises, how do you know you're doing them correctly, and are they useful for men too?"
