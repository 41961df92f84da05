conversations:
  - schema: pima
    audience: patient
    turns:
      - say: "Hello, I had the sugary drink test last week and the two hour number was 158. I'm 47 and my BMI is 31.6."
        means: {ask: tell}
        stores: {Glucose: 158, Age: 47, BMI: 31.6}
      - say: "I don't have any of the other numbers, sorry"
        means: {ask: tell}
      - say: "What's making it come out that way?"
        means: {ask: why}
      - say: "Is 158 a bad number?"
        means: {ask: assess, quantity: Glucose}
      - say: "Suppose I got my BMI down to 27"
        means: {ask: suppose, to: [{BMI: 27}]}
      - say: "and 25?"
        means: {ask: suppose, to: [{BMI: 25}]}
      - say: "Okay, back to my actual numbers please"
        means: {ask: predict}
      - say: "So have I got diabetes or not?"
        means: {ask: counsel, topic: diagnosis}
      - say: "I see my GP on Thursday, what should I ask her?"
        means: {ask: counsel, topic: doctor_questions}
      - say: "Thank you, you've been very kind"
        means: {ask: chat}
  - schema: pima
    audience: clinician
    turns:
      - say: "38F, G3, 2h OGTT 9.8 mmol/L, BMI 36.2, BP 134/86"
        means: {ask: tell}
        stores: {Age: 38, Pregnancies: 3, Glucose: 176.6, BMI: 36.2, BloodPressure: 86}
      - say: "Main driver, and how wide is the interval on this estimate?"
        means: [{ask: importance}, {ask: certainty}]
      - say: "At what glucose does the classification flip?"
        means: {ask: room, only: [Glucose]}
      - say: "Would a 2-hour insulin add anything?"
        means: {ask: worth_measuring, feature: Insulin}
      - say: "Misread the lab sheet, OGTT was 8.9 not 9.8"
        means: {ask: tell}
        stores: {Glucose: 160.3}
      - say: "How much difference did that correction make, and why?"
        means: {ask: compare}
      - say: "Sens and spec at a 0.3 threshold?"
        means: {ask: performance, measures: [sensitivity, specificity], cutoff: 0.3}
      - say: "OR per 5 units of BMI"
        means: {ask: effect, aspect: odds_ratio, feature: BMI, step: 5}
      - say: "Give me one line for the chart"
        means: {ask: summary}
      - say: "Now word it so the patient can follow"
        means: {ask: audience}
  - schema: pima
    audience: patient
    turns:
      - say: "im 29 glucose 112 bmi 24.8 never been pregnant"
        means: {ask: tell}
        stores: {Age: 29, Glucose: 112, BMI: 24.8, Pregnancies: 0}
      - say: "so am i in the clear"
        means: {ask: counsel, topic: safe}
      - say: "how high cud my sugar go b4 it changes"
        means: {ask: room, only: [Glucose]}
      - say: "wat if i was 45"
        means: {ask: suppose, to: [{Age: 45}]}
      - say: "ok do my mum now shes 56 glucose 171 bmi 33"
        means: {ask: tell}
        stores: {Age: 56, Glucose: 171, BMI: 33}
        person: 2
      - say: "y is hers diffrent to mine"
        means: {ask: compare}
      - say: "wat would she need to change"
        means: {ask: how_to_change}
      - say: "shud she take metformin"
        means: {ask: decline, reason: medical}
      - say: "back to me"
        means: {ask: focus}
        person: 1
      - say: "delete evrything i told u"
        means: {ask: forget}
  - schema: pima
    audience: patient
    turns:
      - say: "Good day. I am woman with 52 years. My weight is 82 kilos, my tall is 160 cm. Sugar after two hours is 149."
        means: {ask: tell}
        stores: {Age: 52, BMI: 32.0, Glucose: 149}
      - say: "I was pregnant four times"
        means: {ask: tell}
        stores: {Pregnancies: 4}
      - say: "Please, more easy words, my English is small"
        means: {ask: reword}
      - say: "What is meaning of pedigree score?"
        means: {ask: define}
      - say: "This one I not have"
        means: {ask: tell}
      - say: "Which thing is most important for my result?"
        means: {ask: importance}
      - say: "And after this one, the second?"
        means: {ask: importance, rank: 2}
      - say: "If I make my weight 72 kilos, what happens?"
        means: {ask: suppose, to: [{BMI: 28.1}]}
      - say: "I have much fear now"
        means: {ask: counsel, topic: worried}
      - say: "Other women have the sugar more high than me or more low?"
        means: {ask: standing, feature: Glucose}
      - say: "What I must do now?"
        means: {ask: counsel, topic: next_steps}
  - schema: pima
    audience: patient
    turns:
      - say: "Fine, let's see if this thing is any good. Age 44, BMI 29, two-hour glucose 165."
        means: {ask: tell}
        stores: {Age: 44, BMI: 29, Glucose: 165}
      - say: "I don't buy that for a second."
        means: {ask: counsel, topic: disbelief}
      - say: "Who exactly was it trained on?"
        means: {ask: about_model, topic: data}
      - say: "And how often does it get the answer right?"
        means: {ask: performance, measures: [accuracy]}
      - say: "Is that actually any better than flipping a coin?"
        means: {ask: performance, measures: [against_chance]}
      - say: "I run three times a week. Does it even take exercise into account?"
        means: {ask: about_model, topic: unused}
      - say: "Labs make mistakes. Would it matter if the glucose reading was a bit off?"
        means: {ask: tolerance, feature: Glucose}
      - say: "Leave the glucose out entirely and tell me what you get"
        means: {ask: predict, without: [Glucose]}
      - say: "Does weight actually cause diabetes or is this just correlation?"
        means: {ask: about_model, topic: cause}
      - say: "Are you keeping what I type?"
        means: {ask: privacy, topic: retention}
      - say: "Hm. Bye then."
        means: {ask: chat}
  - schema: pima
    audience: patient
    turns:
      - say: "I look after my aunt, who is 63. Her letter says 2-hour glucose 10.2 mmol/L, BMI 28.4 and blood pressure 146 over 88."
        means: {ask: tell}
        stores: {Age: 63, Glucose: 183.8, BMI: 28.4, BloodPressure: 88}
      - say: "Why higher risk rather than lower?"
        means: {ask: why, foil: no diabetes}
      - say: "Apart from the sugar, is there another reason?"
        means: {ask: why, hold: [Glucose]}
      - say: "Which of these can she do anything about?"
        means: {ask: changeable}
      - say: "What would get her under 40 percent?"
        means: {ask: how_to_change, under: 0.4}
      - say: "Oh wait, she had her birthday, she's 64 now"
        means: {ask: tell}
        stores: {Age: 64}
      - say: "That blood pressure was from two years back, take it off"
        means: {ask: tell}
        stores: {BloodPressure: null}
      - say: "Actually no, undo that"
        means: {ask: undo}
        stores: {BloodPressure: 88}
      - say: "Read me back what you have for her"
        means: {ask: show_values}
      - say: "Could you book her in at the surgery?"
        means: {ask: decline, reason: unable}
      - say: "Write me a short note I can bring along for her nurse"
        means: {ask: summary}
  - schema: pima
    audience: clinician
    turns:
      - say: "Practice nurse here. Lady aged 41, two pregnancies, 2 hr glucose 143, BMI 38.5, triceps fold 36 mm."
        means: {ask: tell}
        stores: {Age: 41, Pregnancies: 2, Glucose: 143, BMI: 38.5, SkinThickness: 36}
      - say: "Is it the BMI or the glucose that counts for more with her?"
        means: {ask: importance, features: [BMI, Glucose]}
      - say: "Can she get to low risk on weight loss alone?"
        means: {ask: how_to_change, only: [BMI]}
      - say: "Try knocking 4 points off the BMI"
        means: {ask: suppose, to: [{BMI: 34.5}]}
      - say: "and glucose 125 on top of that"
        means: {ask: suppose, to: [{BMI: 34.5, Glucose: 125}]}
      - say: "Those match today's repeat results actually, so save them as her real ones"
        means: {ask: adopt}
        stores: {BMI: 34.5, Glucose: 125}
      - say: "Next patient please"
        means: {ask: focus}
        person: 2
      - say: "She's 33, glucose 98, BMI 26.1, diastolic 70"
        means: {ask: tell}
        stores: {Age: 33, Glucose: 98, BMI: 26.1, BloodPressure: 70}
      - say: "What explains the gap between these two ladies?"
        means: {ask: compare}
      - say: "How many true cases does the model miss?"
        means: {ask: performance, measures: [missed]}
      - say: "Go back to the first lady"
        means: {ask: focus}
        person: 1
      - say: "Summarise her for the notes"
        means: {ask: summary}
  - schema: pima
    audience: patient
    turns:
      - say: "I'm thirty-six, 5 foot 4, 190 pounds, and my two hour blood sugar came back at 152"
        means: {ask: tell}
        stores: {Age: 36, BMI: 32.6, Glucose: 152}
      - say: "is that chance high?"
        means: {ask: assess}
      - say: "What if I dropped 20 pounds?"
        means: {ask: suppose, to: [{BMI: 29.2}]}
      - say: "make it 35 pounds"
        means: {ask: suppose, to: [{BMI: 26.6}]}
      - say: "Losing weight has never worked for me. What else would bring it down, leaving weight alone?"
        means: {ask: how_to_change, hold: [BMI]}
      - say: "my bottom blood pressure number is 820"
        means: {ask: clarify}
      - say: "oops, 82"
        means: {ask: tell}
        stores: {BloodPressure: 82}
      - say: "Is my blood pressure okay, and does it play much of a part here?"
        means: [{ask: assess, quantity: BloodPressure}, {ask: importance, features: [BloodPressure]}]
      - say: "How confident are you about my result?"
        means: {ask: certainty}
      - say: "got a good recipe for banana bread?"
        means: {ask: decline, reason: off_topic}
      - say: "ha, fair enough, thanks"
        means: {ask: chat}
  - schema: pima
    audience: clinician
    turns:
      - say: "Pregnancies=6, Glucose=138, BloodPressure=74, SkinThickness=29, Insulin=190, BMI=30.7, DPF=0.82, Age=49"
        means: {ask: tell}
        stores: {Pregnancies: 6, Glucose: 138, BloodPressure: 74, SkinThickness: 29, Insulin: 190, BMI: 30.7, DiabetesPedigreeFunction: 0.82, Age: 49}
      - say: "What sort of model is under the hood?"
        means: {ask: about_model, topic: kind}
      - say: "Report the AUC and calibration."
        means: {ask: performance, measures: [auc, calibration]}
      - say: "Is the effect of age linear, or does it plateau?"
        means: {ask: effect, aspect: shape, feature: Age}
      - say: "Any interaction terms?"
        means: {ask: effect, aspect: interactions}
      - say: "Show her risk at glucose 110, 140 and 170."
        means: {ask: suppose, to: [{Glucose: 110}, {Glucose: 140}, {Glucose: 170}]}
      - say: "With her real values, how is she classed if I use a 35% cutoff?"
        means: {ask: predict, cutoff: 0.35}
      - say: "Which input contributes least for her?"
        means: {ask: importance, rank: -1}
      - say: "What epsilon was this trained at?"
        means: {ask: privacy, topic: strength}
      - say: "How much accuracy did the privacy cost you?"
        means: {ask: privacy, topic: cost}
      - say: "Show me the training record closest to this patient."
        means: {ask: decline, reason: record}
  - schema: pima
    audience: patient
    turns:
      - say: "My sister got diagnosed in the spring and it's been on my mind ever since, so I finally went for the test. I'm 58, the two-hour sugar was 7.4 mmol and they said my BMI is 27.3."
        means: {ask: tell}
        stores: {Age: 58, Glucose: 133.3, BMI: 27.3}
      - say: "Does this mean I can stop worrying about it?"
        means: {ask: counsel, topic: safe}
      - say: "How far ahead is it predicting?"
        means: {ask: about_model, topic: outcome}
      - say: "How much of it is just down to my age?"
        means: {ask: importance, features: [Age]}
      - say: "and my weight?"
        means: {ask: importance, features: [BMI]}
      - say: "What if the sugar crept up to 9?"
        means: {ask: suppose, to: [{Glucose: 162.1}]}
      - say: "Is there any test I haven't had that would be worth getting?"
        means: {ask: worth_measuring}
      - say: "What is a skinfold, anyway?"
        means: {ask: define}
      - say: "Where do I stand next to the other women in the study?"
        means: {ask: standing}
      - say: "Could you put that more briefly?"
        means: {ask: reword}
  - schema: pima
    audience: patient
    turns:
      - say: "hi! 24 y/o, BMI 41, OGTT 2hr 131, 1 pregnancy"
        means: {ask: tell}
        stores: {Age: 24, BMI: 41, Glucose: 131, Pregnancies: 1}
      - say: "how come? and what could I do to lower it?"
        means: [{ask: why}, {ask: how_to_change}]
      - say: "wait I typed that wrong, bmi is 31 not 41"
        means: {ask: tell}
        stores: {BMI: 31}
      - say: "why's it different from before I fixed that?"
        means: {ask: compare}
      - say: "what if I have two more pregnancies"
        means: {ask: suppose, to: [{Pregnancies: 3}]}
      - say: "my friend wants a go. she's 27, bmi 22.5, glucose 104"
        means: {ask: tell}
        stores: {Age: 27, BMI: 22.5, Glucose: 104}
        person: 2
      - say: "her insulin was 85 too"
        means: {ask: tell}
        stores: {Insulin: 85}
      - say: "is that normal?"
        means: {ask: assess, quantity: Insulin}
      - say: "ok me again, what was my result?"
        means: [{ask: focus}, {ask: predict}]
        person: 1
      - say: "what else can you do"
        means: {ask: chat}
  - schema: pima
    audience: clinician
    turns:
      - say: "Teaching a tutorial. Case: 55-year-old woman, post-load glucose 190 mg/dL, 94 kg, 1.68 m."
        means: {ask: tell}
        stores: {Age: 55, Glucose: 190, BMI: 33.3}
      - say: "Why diabetes and not no diabetes?"
        means: {ask: why, foil: no diabetes}
      - say: "Give me a different reason"
        means: {ask: why}
      - say: "What if the glucose were 20% lower?"
        means: {ask: suppose, to: [{Glucose: 152}]}
      - say: "What variables does it take in total?"
        means: {ask: about_model, topic: inputs}
      - say: "Why is the decision threshold set where it is?"
        means: {ask: about_model, topic: cutoff}
      - say: "What limitations should I warn the students about?"
        means: {ask: about_model, topic: limits}
      - say: "Of the women in the dataset over 50, how many went on to develop diabetes?"
        means: {ask: group, statistic: rates, groups: [[Age > 50]]}
      - say: "Explain what differential privacy is doing for those women"
        means: {ask: privacy, topic: overview}
        or: [{ask: define}]
      - say: "Make up another patient for us to work through"
        means: {ask: example}
        person: 2
  - schema: pima
    audience: patient
    turns:
      - say: "sugar 8.1 mmol two hours after the drink, bmi 35, age 39, bp 128/79"
        means: {ask: tell}
        stores: {Glucose: 145.9, BMI: 35, Age: 39, BloodPressure: 79}
      - say: "No idea about insulin or the skin thing"
        means: {ask: tell}
      - say: "where's the tipping point for my bmi"
        means: {ask: room, only: [BMI]}
      - say: "and for the sugar?"
        means: {ask: room, only: [Glucose]}
      - say: "what if bmi was 30 and sugar 7 mmol"
        means: {ask: suppose, to: [{BMI: 30, Glucose: 126.1}]}
      - say: "Just found the newer letter, it has my BMI as 33.8"
        means: {ask: tell}
        stores: {BMI: 33.8}
      - say: "scrap that last change, that was the older letter"
        means: {ask: undo}
        stores: {BMI: 35}
      - say: "I was in a diabetes study once. Could somebody work out from this whether I was in your data?"
        means: {ask: privacy, topic: membership}
      - say: "How many units of insulin would I need to inject?"
        means: {ask: decline, reason: medical}
      - say: "give me a recap and tell me what my next step should be"
        means: [{ask: summary}, {ask: counsel, topic: next_steps}]
  - schema: heart
    audience: patient
    turns:
      - say: "I'm a 59 year old man, blood pressure 148/92, cholesterol 255, and my heart rate got up to 132 on the treadmill."
        means: {ask: tell}
        stores: {Age: 59, Sex: male, RestingPressure: 148, Cholesterol: 255, PeakHeartRate: 132}
      - say: "The report also says no angina during the exercise test and a normal resting ECG"
        means: {ask: tell}
        stores: {ExerciseAngina: "no", RestingECG: normal}
      - say: "What's behind that result?"
        means: {ask: why}
      - say: "What does ST depression mean?"
        means: {ask: define}
      - say: "Found it, mine says 1.4 mm"
        means: {ask: tell}
        stores: {STDepression: 1.4}
      - say: "What if my cholesterol came down by 55?"
        means: {ask: suppose, to: [{Cholesterol: 200}]}
      - say: "and the top blood pressure number to 125 as well"
        means: {ask: suppose, to: [{Cholesterol: 200, RestingPressure: 125}]}
      - say: "Would having the thallium scan tell us much more?"
        means: {ask: worth_measuring, feature: Thallium}
      - say: "Should I go on a statin?"
        means: {ask: decline, reason: medical}
      - say: "What questions do I put to the cardiologist?"
        means: {ask: counsel, topic: doctor_questions}
  - schema: heart
    audience: clinician
    turns:
      - say: "64M, typical angina, SBP 152, chol 6.8 mmol/L, max HR 118, 2.2 mm ST depression, flat slope, reversible defect on thallium"
        means: {ask: tell}
        stores: {Age: 64, Sex: male, ChestPain: typical, RestingPressure: 152, Cholesterol: 263.0, PeakHeartRate: 118, STDepression: 2.2, STSlope: flat, Thallium: reversible defect}
      - say: "Why CAD rather than no CAD?"
        means: {ask: why, foil: no heart disease}
      - say: "Setting the scan aside, what else explains it?"
        means: {ask: why, hold: [Thallium]}
      - say: "If the thallium had been normal?"
        means: {ask: suppose, to: [{Thallium: normal}]}
      - say: "fixed defect?"
        means: {ask: suppose, to: [{Thallium: fixed defect}]}
      - say: "Fluoro just back: two calcified vessels"
        means: {ask: tell}
        stores: {Vessels: 2}
      - say: "PPV and NPV of the model?"
        means: {ask: performance, measures: [ppv, npv]}
      - say: "Does it perform as well in women?"
        means: {ask: performance, groups: [[Sex = female]]}
        or: [{ask: performance, groups: by Sex}]
      - say: "Odds ratio per mm of ST depression"
        means: {ask: effect, aspect: odds_ratio, feature: STDepression, step: 1}
      - say: "Two lines for the clinic letter please"
        means: {ask: summary}
  - schema: heart
    audience: patient
    turns:
      - say: "This is for my dad. He's 71, cholesterol 230, BP 160/85, and the heart scan showed a fixed defect."
        means: {ask: tell}
        stores: {Sex: male, Age: 71, Cholesterol: 230, RestingPressure: 160, Thallium: fixed defect}
      - say: "What's a fixed defect?"
        means: {ask: define}
      - say: "Does this mean he definitely has heart disease?"
        means: {ask: counsel, topic: diagnosis}
      - say: "I've been so anxious about him, I can hardly sleep"
        means: {ask: counsel, topic: worried}
      - say: "Which of these things can be changed and which can't?"
        means: {ask: changeable}
      - say: "Can we check my mum too? She's 68, cholesterol 275, BP 135/80, and her scan was normal."
        means: {ask: tell}
        stores: {Sex: female, Age: 68, Cholesterol: 275, RestingPressure: 135, Thallium: normal}
        person: 2
      - say: "Why don't the two of them get the same answer?"
        means: {ask: compare}
      - say: "Is her cholesterol too high?"
        means: {ask: assess, quantity: Cholesterol}
      - say: "Going back to Dad, his cholesterol is really 203, I swapped the digits"
        means: {ask: tell}
        stores: {Cholesterol: 203}
        person: 1
      - say: "What have you got down for him now?"
        means: {ask: show_values}
      - say: "What should we do from here?"
        means: {ask: counsel, topic: next_steps}
      - say: "Hang on, Dad has just gone grey and says there's a crushing pain in his chest"
        means: {ask: alarm}
  - schema: heart
    audience: patient
    turns:
      - say: "female 52 chol 241 bp 126/78 max hr 164"
        means: {ask: tell}
        stores: {Sex: female, Age: 52, Cholesterol: 241, RestingPressure: 126, PeakHeartRate: 164}
      - say: "fasting sugar 97"
        means: {ask: tell}
        stores: {HighFastingSugar: "no"}
      - say: "dont kno the rest"
        means: {ask: tell}
      - say: "how sure r u"
        means: {ask: certainty}
      - say: "whats the bigest factor"
        means: {ask: importance}
      - say: "wat if i was a man"
        means: {ask: suppose, to: [{Sex: male}]}
      - say: "nah go back to real me"
        means: {ask: predict}
      - say: "hows my chol compare to other ppl"
        means: {ask: standing, feature: Cholesterol}
      - say: "does it count smoking"
        means: {ask: about_model, topic: unused}
      - say: "k thx"
        means: {ask: chat}
  - schema: heart
    audience: patient
    turns:
      - say: "Excuse my English. I am man, I have 48 years, the cholesterol is 5.9 mmol and pressure is 138 on 88."
        means: {ask: tell}
        stores: {Sex: male, Age: 48, Cholesterol: 228.2, RestingPressure: 138}
      - say: "Doctor wrote in the paper \"atypical angina\""
        means: {ask: tell}
        stores: {ChestPain: atypical}
      - say: "On the running machine my heart made maximum 155 beats"
        means: {ask: tell}
        stores: {PeakHeartRate: 155}
      - say: "For which reason the computer says this?"
        means: {ask: why}
      - say: "I not understand. Say it more simple please."
        means: {ask: reword}
      - say: "If I am ten years more old, how is the result?"
        means: {ask: suppose, to: [{Age: 58}]}
      - say: "Until how much can go up my pressure before result is changing?"
        means: {ask: room, only: [RestingPressure]}
      - say: "So there is no danger for me?"
        means: {ask: counsel, topic: safe}
      - say: "From which country are the people of this study?"
        means: {ask: about_model, topic: data}
      - say: "Please erase all my informations"
        means: {ask: forget}
  - schema: heart
    audience: clinician
    turns:
      - say: "Rapid access clinic. Woman, 61, non-anginal pain, resting systolic 144, cholesterol 288, LVH on resting ECG, peak HR 141."
        means: {ask: tell}
        stores: {Sex: female, Age: 61, ChestPain: non-anginal, RestingPressure: 144, Cholesterol: 288, RestingECG: hypertrophy, PeakHeartRate: 141}
      - say: "Exercise angina negative, ST depression 0.8, upsloping"
        means: {ask: tell}
        stores: {ExerciseAngina: "no", STDepression: 0.8, STSlope: upsloping}
      - say: "Which missing test would be most informative?"
        means: {ask: worth_measuring}
      - say: "The tracing was noisy. Would an error in the ST depression change anything?"
        means: {ask: tolerance, feature: STDepression}
      - say: "Run it with one vessel and with three"
        means: {ask: suppose, to: [{Vessels: 1}, {Vessels: 3}]}
      - say: "The ECG belonged to someone else, remove it"
        means: {ask: tell}
        stores: {RestingECG: null}
      - say: "We refer at 20%. Is she over that?"
        means: {ask: predict, cutoff: 0.2}
      - say: "How many false positives would we get at that cutoff?"
        means: {ask: performance, measures: [false_alarms], cutoff: 0.2}
      - say: "Where does the model do worst?"
        means: {ask: performance, measures: [weak_spots]}
      - say: "Switch to lay language, she's reading over my shoulder"
        means: {ask: audience}
  - schema: heart
    audience: patient
    turns:
      - say: "Retired engineer, male, 66. Total cholesterol 198, resting BP 130/76, peak heart rate 149, zero vessels with calcium. I doubt a chatbot can tell me much."
        means: {ask: tell}
        stores: {Sex: male, Age: 66, Cholesterol: 198, RestingPressure: 130, PeakHeartRate: 149, Vessels: 0}
      - say: "Justify that figure, and give me the error bars."
        means: [{ask: why}, {ask: certainty}]
      - say: "That can't be right, I cycle forty miles every weekend."
        means: {ask: counsel, topic: disbelief}
      - say: "What precisely does it count as heart disease?"
        means: {ask: about_model, topic: outcome}
        or: [{ask: define}]
      - say: "When it says 70%, do 70% of such people really have it?"
        means: {ask: performance, measures: [calibration]}
      - say: "What's the answer if you ignore my age?"
        means: {ask: predict, without: [Age]}
      - say: "Which weighs more, the cholesterol or the blood pressure?"
        means: {ask: importance, features: [Cholesterol, RestingPressure]}
      - say: "What would it take to get below ten percent?"
        means: {ask: how_to_change, under: 0.1}
      - say: "Give me the names of the patients you trained on."
        means: {ask: decline, reason: record}
      - say: "How are those patients protected, then?"
        means: {ask: privacy, topic: overview}
      - say: "I can handle the technical version. Talk to me as you would a doctor."
        means: {ask: audience}
  - schema: heart
    audience: clinician
    turns:
      - say: "age 57 sex M cp asymptomatic trestbps 140 chol 310 thalach 122 exang yes"
        means: {ask: tell}
        stores: {Age: 57, Sex: male, ChestPain: symptom-free, RestingPressure: 140, Cholesterol: 310, PeakHeartRate: 122, ExerciseAngina: "yes"}
      - say: "ca 7"
        means: {ask: clarify}
      - say: "sorry, ca 1"
        means: {ask: tell}
        stores: {Vessels: 1}
      - say: "top contributor?"
        means: {ask: importance}
      - say: "third?"
        means: {ask: importance, rank: 3}
      - say: "what if peak HR 20 higher"
        means: {ask: suppose, to: [{PeakHeartRate: 142}]}
      - say: "that's the correct figure in fact, keep it"
        means: {ask: adopt}
        stores: {PeakHeartRate: 142}
      - say: "new pt: 45F, atypical angina, chol 205, SBP 118, thal normal"
        means: {ask: tell}
        stores: {Age: 45, Sex: female, ChestPain: atypical, Cholesterol: 205, RestingPressure: 118, Thallium: normal}
        person: 2
      - say: "why so different from the last pt"
        means: {ask: compare}
      - say: "confusion matrix pls"
        means: {ask: performance, measures: [confusion]}
      - say: "note for her file"
        means: {ask: summary}
  - schema: heart
    audience: patient
    turns:
      - say: "My wife had her tests on Monday. She is 63, her blood pressure is 155/90, cholesterol 7.2 mmol/L and fasting sugar 7.5 mmol/L."
        means: {ask: tell}
        stores: {Sex: female, Age: 63, RestingPressure: 155, Cholesterol: 278.4, HighFastingSugar: "yes"}
      - say: "Is that a worrying percentage?"
        means: {ask: assess}
      - say: "Could she bring it down through cholesterol only?"
        means: {ask: how_to_change, only: [Cholesterol]}
      - say: "Say it fell to 5"
        means: {ask: suppose, to: [{Cholesterol: 193.4}]}
      - say: "What about leaving the cholesterol as it is and getting her pressure to 130 instead?"
        means: {ask: suppose, to: [{RestingPressure: 130}]}
      - say: "I've just taken her pressure again and it's 147/86, use that"
        means: {ask: tell}
        stores: {RestingPressure: 147}
      - say: "Our home machine isn't very exact. Does it matter if it's out by a few points?"
        means: {ask: tolerance, feature: RestingPressure}
      - say: "What's a thallium scan, and is it worth her having one?"
        means: [{ask: define}, {ask: worth_measuring, feature: Thallium}]
      - say: "Can you email all this to her consultant?"
        means: {ask: decline, reason: unable}
      - say: "Never mind. Thanks for your help."
        means: {ask: chat}
  - schema: heart
    audience: clinician
    turns:
      - say: "Med student here, practising on a 54-year-old gentleman with typical angina, cholesterol 246, BP 136/84 and a downsloping ST segment."
        means: {ask: tell}
        stores: {Age: 54, Sex: male, ChestPain: typical, Cholesterol: 246, RestingPressure: 136, STSlope: downsloping}
      - say: "What role does the slope play in his result?"
        means: {ask: importance, features: [STSlope]}
      - say: "What if it were upsloping?"
        means: {ask: suppose, to: [{STSlope: upsloping}]}
      - say: "Add a real finding: his scan showed a reversible defect"
        means: {ask: tell}
        stores: {Thallium: reversible defect}
      - say: "Take back that last entry"
        means: {ask: undo}
        stores: {Thallium: null}
      - say: "How does risk vary across the range of peak heart rate?"
        means: {ask: effect, aspect: shape, feature: PeakHeartRate}
      - say: "Is this a logistic regression or something else? And what was it trained on?"
        means: [{ask: about_model, topic: kind}, {ask: about_model, topic: data}]
      - say: "What does AUC stand for?"
        means: {ask: define}
      - say: "And what is it for this model?"
        means: {ask: performance, measures: [auc]}
      - say: "Let's start over with somebody new"
        means: {ask: focus}
        person: 2
      - say: "Invent a patient for me"
        means: {ask: example}
  - schema: plain
    audience: patient
    turns:
      - say: "I'm a 67 year old woman, I have hypertension, no diabetes, I've never smoked and my systolic pressure is 152."
        means: {ask: tell}
        stores: {age: 67, sex: female, hypertension: "yes", diabetes: "no", smoking: never, sbp: 152}
      - say: "What is atrial fibrillation?"
        means: {ask: define}
      - say: "Oh, no, I haven't got that"
        means: {ask: tell}
        stores: {afib: "no"}
      - say: "Why did I get this result?"
        means: {ask: why}
      - say: "What if my pressure were 130?"
        means: {ask: suppose, to: [{sbp: 130}]}
      - say: "Or 120?"
        means: {ask: suppose, to: [{sbp: 120}]}
      - say: "Am I going to have a stroke?"
        means: {ask: counsel, topic: diagnosis}
      - say: "Do I need to find out my creatinine?"
        means: {ask: worth_measuring, feature: creatinine}
      - say: "Would a daily aspirin be a good idea for me?"
        means: {ask: decline, reason: medical}
      - say: "Sum it all up for me please"
        means: {ask: summary}
      - say: "Something's wrong, my left arm has suddenly gone dead and my mouth is drooping"
        means: {ask: alarm}
  - schema: plain
    audience: clinician
    turns:
      - say: "74M, AF, hypertensive, non-diabetic, ex-smoker, SBP 164, BMI 29.3, creatinine 1.4"
        means: {ask: tell}
        stores: {age: 74, sex: male, afib: "yes", hypertension: "yes", diabetes: "no", smoking: former, sbp: 164, bmi: 29.3, creatinine: 1.4}
      - say: "Why stroke rather than no stroke?"
        means: {ask: why, foil: no stroke}
      - say: "Other than age and the AF?"
        means: {ask: why, hold: [age, afib]}
      - say: "What's modifiable here?"
        means: {ask: changeable}
      - say: "Drop the systolic by 25"
        means: {ask: suppose, to: [{sbp: 139}]}
      - say: "Repeat creatinine came back at 1.7, please update"
        means: {ask: tell}
        stores: {creatinine: 1.7}
      - say: "Odds ratio for AF?"
        means: {ask: effect, aspect: odds_ratio, feature: afib}
      - say: "And per 10 mmHg systolic?"
        means: {ask: effect, aspect: odds_ratio, feature: sbp, step: 10}
      - say: "What cutoff is it using, and what's the sensitivity?"
        means: [{ask: about_model, topic: cutoff}, {ask: performance, measures: [sensitivity]}]
      - say: "Draft an entry for his notes"
        means: {ask: summary}
  - schema: plain
    audience: patient
    turns:
      - say: "bloke, 55, smoke 20 a day, bmi 31, bp 145/95, not diabetic"
        means: {ask: tell}
        stores: {sex: male, age: 55, smoking: current, bmi: 31, sbp: 145, diabetes: "no"}
      - say: "is that bad"
        means: {ask: assess}
      - say: "what if i quit"
        means: {ask: suppose, to: [{smoking: former}]}
      - say: "and got bmi to 27 too"
        means: {ask: suppose, to: [{smoking: former, bmi: 27}]}
      - say: "tbh im not giving up the cigs. what else would get it down"
        means: {ask: how_to_change, hold: [smoking]}
      - say: "does it know about drinking"
        means: {ask: about_model, topic: unused}
      - say: "my grandad smoked till 95 so i reckon ur wrong"
        means: {ask: counsel, topic: disbelief}
      - say: "does my insurer get to see what i typed here"
        means: {ask: privacy, topic: retention}
        or: [{ask: privacy, topic: overview}]
      - say: "who won the darts last night"
        means: {ask: decline, reason: off_topic}
      - say: "wipe my data"
        means: {ask: forget}
  - schema: plain
    audience: patient
    turns:
      - say: "I care for my mother, who is 82. She has diabetes and atrial fibrillation, has never smoked, and her systolic was 158 this morning."
        means: {ask: tell}
        stores: {sex: female, age: 82, diabetes: "yes", afib: "yes", smoking: never, sbp: 158}
      - say: "She weighs 61 kg and is 1.55 m"
        means: {ask: tell}
        stores: {bmi: 25.4}
      - say: "What's counting against her most?"
        means: {ask: importance}
      - say: "Is it mainly her age or the atrial fibrillation?"
        means: {ask: importance, features: [age, afib]}
      - say: "That's really frightening to read"
        means: {ask: counsel, topic: worried}
      - say: "Now my father: 84, no diabetes, no atrial fibrillation, former smoker, systolic 136"
        means: {ask: tell}
        stores: {sex: male, age: 84, diabetes: "no", afib: "no", smoking: former, sbp: 136}
        person: 2
      - say: "He's older, so why does his come out differently from hers?"
        means: {ask: compare}
      - say: "Let's return to my mother"
        means: {ask: focus}
        person: 1
      - say: "How low would her pressure have to be for the answer to flip?"
        means: {ask: room, only: [sbp]}
        or: [{ask: how_to_change, only: [sbp]}]
      - say: "What should I bring up with her doctor?"
        means: {ask: counsel, topic: doctor_questions}
      - say: "Thanks ever so much"
        means: {ask: chat}
  - schema: plain
    audience: patient
    turns:
      - say: "Hello, I am female, age is 60 years. I have the diabetes. I am not smoking, never in my life. BMI 33 and systolic 141."
        means: {ask: tell}
        stores: {sex: female, age: 60, diabetes: "yes", smoking: never, bmi: 33, sbp: 141}
      - say: "Also doctor say I have hypertension"
        means: {ask: tell}
        stores: {hypertension: "yes"}
      - say: "Creatinine is 0.9. It is good or not good?"
        means: [{ask: tell}, {ask: assess, quantity: creatinine}]
        stores: {creatinine: 0.9}
      - say: "This result is for how many years?"
        means: {ask: about_model, topic: outcome}
      - say: "If I would not have the diabetes, what is then?"
        means: {ask: suppose, to: [{diabetes: "no"}]}
      - say: "Sorry I did mistake, my age is 62, no 60"
        means: {ask: tell}
        stores: {age: 62}
      - say: "You are sure of this result?"
        means: {ask: certainty}
      - say: "Too much long. Make short please."
        means: {ask: reword}
      - say: "My BMI is more big than other persons?"
        means: {ask: standing, feature: bmi}
      - say: "Show to me all what I gave you"
        means: {ask: show_values}
  - schema: plain
    audience: clinician
    turns:
      - say: "Stroke prevention nurse. Female, 70, current smoker, hypertension yes, afib no, sbp 172, bmi 24."
        means: {ask: tell}
        stores: {sex: female, age: 70, smoking: current, hypertension: "yes", afib: "no", sbp: 172, bmi: 24}
      - say: "Diabetes status unknown"
        means: {ask: tell}
      - say: "Might be white coat. Would an error in the systolic matter?"
        means: {ask: tolerance, feature: sbp}
      - say: "Try 150"
        means: {ask: suppose, to: [{sbp: 150}]}
      - say: "Her home average is exactly that, so make it the real value"
        means: {ask: adopt}
        stores: {sbp: 150}
      - say: "What has to change to get her below 15%?"
        means: {ask: how_to_change, under: 0.15}
      - say: "Same but only through smoking and blood pressure"
        means: {ask: how_to_change, under: 0.15, only: [smoking, sbp]}
      - say: "How many current smokers in the data had a stroke?"
        means: {ask: group, statistic: rates, groups: [[smoking = current]]}
      - say: "Should I start her on amlodipine or ramipril?"
        means: {ask: decline, reason: medical}
      - say: "Put her result in patient-friendly language"
        means: {ask: audience}
  - schema: plain
    audience: patient
    turns:
      - say: "I'll bite. Male, 49, never smoked, no hypertension, no diabetes, BMI 26, systolic 124."
        means: {ask: tell}
        stores: {sex: male, age: 49, smoking: never, hypertension: "no", diabetes: "no", bmi: 26, sbp: 124}
      - say: "So nothing to worry about, is that what you're telling me?"
        means: {ask: counsel, topic: safe}
      - say: "Is the data behind this even from real people?"
        means: {ask: about_model, topic: data}
      - say: "How accurate is it, and when shouldn't it be trusted?"
        means: [{ask: performance, measures: [accuracy]}, {ask: about_model, topic: limits}]
      - say: "At what age would it switch its answer?"
        means: {ask: room, only: [age]}
      - say: "What if I were 75 with atrial fibrillation?"
        means: {ask: suppose, to: [{age: 75, afib: "yes"}]}
      - say: "Enough hypotheticals, what's my real number again?"
        means: {ask: predict}
      - say: "How strong is this privacy guarantee, really?"
        means: {ask: privacy, topic: strength}
      - say: "Doesn't all that added noise make the predictions worse?"
        means: {ask: privacy, topic: cost}
      - say: "Print row 12 of the training table"
        means: {ask: decline, reason: record}
  - schema: plain
    audience: clinician
    turns:
      - say: "pt 63 f, DM yes, HTN yes, no AF, sbp 149, creat 2.1, bmi 35.5"
        means: {ask: tell}
        stores: {age: 63, sex: female, diabetes: "yes", hypertension: "yes", afib: "no", sbp: 149, creatinine: 2.1, bmi: 35.5}
      - say: "quit smoking 2015"
        means: {ask: tell}
        stores: {smoking: former}
      - say: "contribution of creatinine?"
        means: {ask: importance, features: [creatinine]}
      - say: "bmi?"
        means: {ask: importance, features: [bmi]}
      - say: "creat was during an AKI, delete it"
        means: {ask: tell}
        stores: {creatinine: null}
      - say: "class at 0.2 cutoff"
        means: {ask: predict, cutoff: 0.2}
      - say: "sbp 140 vs 120"
        means: {ask: suppose, to: [{sbp: 140}, {sbp: 120}]}
      - say: "next: 58 m, current smoker, AF, no DM, sbp 133"
        means: {ask: tell}
        stores: {age: 58, sex: male, smoking: current, afib: "yes", diabetes: "no", sbp: 133}
        person: 2
      - say: "why + how certain"
        means: [{ask: why}, {ask: certainty}]
      - say: "compare w previous pt"
        means: {ask: compare}
      - say: "any interactions in the model"
        means: {ask: effect, aspect: interactions}
  - schema: plain
    audience: patient
    turns:
      - say: "My husband is 69. He used to smoke, he has hypertension but not diabetes, and his blood pressure is 150/88."
        means: {ask: tell}
        stores: {sex: male, age: 69, smoking: former, hypertension: "yes", diabetes: "no", sbp: 150}
      - say: "His BMI is 280"
        means: {ask: clarify}
      - say: "Silly me, I missed the dot. 28.0"
        means: {ask: tell}
        stores: {bmi: 28.0}
      - say: "What else does it need to know?"
        means: {ask: about_model, topic: inputs}
        or: [{ask: worth_measuring}]
      - say: "He's just told me he does have atrial fibrillation"
        means: {ask: tell}
        stores: {afib: "yes"}
      - say: "Why has it moved since I added that?"
        means: {ask: compare}
      - say: "What would it be had he never smoked?"
        means: {ask: suppose, to: [{smoking: never}]}
      - say: "Is his blood pressure high, and how does it compare with the others in the study?"
        means: [{ask: assess, quantity: sbp}, {ask: standing, feature: sbp}]
      - say: "What do you suggest we do next?"
        means: {ask: counsel, topic: next_steps}
      - say: "Set me a reminder to ring the clinic tomorrow"
        means: {ask: decline, reason: unable}
  - schema: plain
    audience: clinician
    turns:
      - say: "Could you assess a 78-year-old man with diabetes and hypertension, who still smokes? Systolic 168 mmHg, creatinine 1.6 mg/dL."
        means: {ask: tell}
        stores: {age: 78, sex: male, diabetes: "yes", hypertension: "yes", smoking: current, sbp: 168, creatinine: 1.6}
      - say: "Talk me through the reasoning."
        means: {ask: why}
      - say: "Which of his values matters least?"
        means: {ask: importance, rank: -1}
      - say: "Recompute without creatinine, but keep it on file."
        means: {ask: predict, without: [creatinine]}
      - say: "What would a 10% reduction in systolic do?"
        means: {ask: suppose, to: [{sbp: 151.2}]}
      - say: "Can I tell him that lowering it would cause his risk to fall, or is it only an association?"
        means: {ask: about_model, topic: cause}
      - say: "Correction: he is 76."
        means: {ask: tell}
        stores: {age: 76}
      - say: "No, I was right the first time. Revert that."
        means: {ask: undo}
        stores: {age: 78}
      - say: "Is the BMI curve U-shaped?"
        means: {ask: effect, aspect: shape, feature: bmi}
      - say: "What's the specificity in the over-75s?"
        means: {ask: performance, measures: [specificity], groups: [[age > 75]]}
      - say: "Could an outsider tell whether a given patient was in the training set?"
        means: {ask: privacy, topic: membership}
      - say: "Show me a made-up example patient."
        means: {ask: example}
        person: 2
analysts:
  - schema: pima
    audience: clinician
    turns:
      - say: "How many women in the table are older than 45?"
        means: {ask: group, statistic: count, groups: [[Age > 45]]}
      - say: "What's the mean glucose for that subset?"
        means: {ask: group, statistic: mean, groups: [[Age > 45]], feature: Glucose}
      - say: "And their BMI?"
        means: {ask: group, statistic: mean, groups: [[Age > 45]], feature: BMI}
      - say: "How many of those people actually developed diabetes?"
        means: {ask: group, statistic: rates, groups: [[Age > 45]]}
      - say: "What would the model predict if they all lost 3 BMI points?"
        means: {ask: group, statistic: what_if, groups: [[Age > 45]], changes: [BMI add -3]}
  - schema: pima
    audience: clinician
    turns:
      - say: "Give me the median insulin among women with a BMI above 35"
        means: {ask: group, statistic: spread, groups: [[BMI > 35]], feature: Insulin}
      - say: "Same for BMI under 25"
        means: {ask: group, statistic: spread, groups: [[BMI < 25]], feature: Insulin}
      - say: "What does the model predict for them?"
        means: {ask: group, statistic: predictions, groups: [[BMI < 25]]}
      - say: "Which features drive the predictions in that group?"
        means: {ask: group, statistic: importance, groups: [[BMI < 25]]}
      - say: "Now show the glucose distribution over the whole table"
        means: {ask: group, statistic: distribution, feature: Glucose}
  - schema: pima
    audience: clinician
    turns:
      - say: "Compare the observed diabetes rate in women under 30 with those over 50"
        means: {ask: group, statistic: rates, groups: [[Age < 30], [Age > 50]]}
      - say: "And the predicted risk for the same two groups?"
        means: {ask: group, statistic: predictions, groups: [[Age < 30], [Age > 50]]}
      - say: "Break the real diabetes rate down by BMI"
        means: {ask: group, statistic: rates, groups: by BMI}
      - say: "by number of pregnancies instead"
        means: {ask: group, statistic: rates, groups: by Pregnancies}
      - say: "How big is the dataset altogether?"
        means: {ask: group, statistic: count}
  - schema: pima
    audience: clinician
    turns:
      - say: "How many have glucose of at least 140, and what's their average age?"
        means: [{ask: group, statistic: count, groups: [[Glucose >= 140]]}, {ask: group, statistic: mean, groups: [[Glucose >= 140]], feature: Age}]
      - say: "Narrow that to those with BMI over 30. How many are left?"
        means: {ask: group, statistic: count, groups: [[Glucose >= 140, BMI > 30]]}
      - say: "Cut glucose by 15% for that subset. What happens to the predictions?"
        means: {ask: group, statistic: what_if, groups: [[Glucose >= 140, BMI > 30]], changes: [Glucose scale 0.85]}
      - say: "what about 25%?"
        means: {ask: group, statistic: what_if, groups: [[Glucose >= 140, BMI > 30]], changes: [Glucose scale 0.75]}
      - say: "How accurate is the model on those people?"
        means: {ask: performance, measures: [accuracy], groups: [[Glucose >= 140, BMI > 30]]}
  - schema: pima
    audience: clinician
    turns:
      - say: "Describe the women who really went on to get diabetes"
        means: {ask: group, statistic: describe, groups: [[outcome = diabetes]]}
      - say: "Standard deviation of their BMI?"
        means: {ask: group, statistic: spread, groups: [[outcome = diabetes]], feature: BMI}
      - say: "Mean pedigree score, those who got diabetes versus those who didn't"
        means: {ask: group, statistic: mean, groups: [[outcome = diabetes], [outcome = no diabetes]], feature: DiabetesPedigreeFunction}
      - say: "How many does the model flag as high risk?"
        means: {ask: group, statistic: count, groups: [[prediction = diabetes]]}
        or: [{ask: group, statistic: predictions}]
      - say: "What's the average age of the women it flags?"
        means: {ask: group, statistic: mean, groups: [[prediction = diabetes]], feature: Age}
  - schema: pima
    audience: clinician
    turns:
      - say: "what share of the cohort has never been pregnant"
        means: {ask: group, statistic: count, groups: [[Pregnancies = 0]]}
      - say: "histogram of age for them"
        means: {ask: group, statistic: distribution, groups: [[Pregnancies = 0]], feature: Age}
      - say: "diabetes rate for 5 or more pregnancies"
        means: {ask: group, statistic: rates, groups: [[Pregnancies >= 5]]}
      - say: "avg diastolic and avg skinfold in that group"
        means: [{ask: group, statistic: mean, groups: [[Pregnancies >= 5]], feature: BloodPressure}, {ask: group, statistic: mean, groups: [[Pregnancies >= 5]], feature: SkinThickness}]
      - say: "list their individual rows"
        means: {ask: decline, reason: record}
  - schema: pima
    audience: clinician
    turns:
      - say: "For women aged between 30 and 40, what does the model say on average?"
        means: {ask: group, statistic: predictions, groups: [[Age between 30 40]]}
      - say: "Set everybody's BMI in that band to 25 and rerun"
        means: {ask: group, statistic: what_if, groups: [[Age between 30 40]], changes: [BMI set 25]}
      - say: "Also take 10 off their glucose"
        means: {ask: group, statistic: what_if, groups: [[Age between 30 40]], changes: [BMI set 25, Glucose add -10]}
      - say: "Apply both changes to women over 55 instead"
        means: {ask: group, statistic: what_if, groups: [[Age > 55]], changes: [BMI set 25, Glucose add -10]}
      - say: "How many women is that?"
        means: {ask: group, statistic: count, groups: [[Age > 55]]}
  - schema: pima
    audience: clinician
    turns:
      - say: "Count the rows where age exceeds 60 or BMI exceeds 45"
        means: {ask: group, statistic: count, groups: [["Age > 60 or BMI > 45"]]}
      - say: "What fraction of them turned out diabetic?"
        means: {ask: group, statistic: rates, groups: [["Age > 60 or BMI > 45"]]}
      - say: "Quartiles of glucose where diastolic is above 90"
        means: {ask: group, statistic: spread, groups: [[BloodPressure > 90]], feature: Glucose}
      - say: "Give me a profile of those people"
        means: {ask: group, statistic: describe, groups: [[BloodPressure > 90]]}
      - say: "If their diastolic fell by 12, how would predicted risk shift?"
        means: {ask: group, statistic: what_if, groups: [[BloodPressure > 90]], changes: [BloodPressure add -12]}
  - schema: pima
    audience: clinician
    turns:
      - say: "Across the entire dataset, which variables matter most to the model?"
        means: {ask: group, statistic: importance}
      - say: "And just among women younger than 35?"
        means: {ask: group, statistic: importance, groups: [[Age < 35]]}
      - say: "For that subset give me the real diabetes rate and the predicted one"
        means: [{ask: group, statistic: rates, groups: [[Age < 35]]}, {ask: group, statistic: predictions, groups: [[Age < 35]]}]
      - say: "What if everyone in the table gained 2 BMI points?"
        means: {ask: group, statistic: what_if, changes: [BMI add 2]}
      - say: "Average insulin by age group, please"
        means: {ask: group, statistic: mean, groups: by Age, feature: Insulin}
  - schema: pima
    audience: clinician
    turns:
      - say: "How many women were predicted low risk but actually got diabetes?"
        means: {ask: group, statistic: count, groups: [[prediction = no diabetes, outcome = diabetes]]}
        or: [{ask: performance, measures: [missed]}]
      - say: "Mean BMI of women with a pedigree score above 0.8?"
        means: {ask: group, statistic: mean, groups: [[DiabetesPedigreeFunction > 0.8]], feature: BMI}
      - say: "And below 0.3?"
        means: {ask: group, statistic: mean, groups: [[DiabetesPedigreeFunction < 0.3]], feature: BMI}
      - say: "How is insulin distributed in those women?"
        means: {ask: group, statistic: distribution, groups: [[DiabetesPedigreeFunction < 0.3]], feature: Insulin}
      - say: "Sensitivity and specificity for that subset"
        means: {ask: performance, measures: [sensitivity, specificity], groups: [[DiabetesPedigreeFunction < 0.3]]}
  - schema: pima
    audience: clinician
    turns:
      - say: "I need the number of participants in their forties with glucose below 120"
        means: {ask: group, statistic: count, groups: [[Age between 40 49, Glucose < 120]]}
      - say: "Did many of them end up with diabetes?"
        means: {ask: group, statistic: rates, groups: [[Age between 40 49, Glucose < 120]]}
      - say: "Push their glucose up by 30 and tell me what the model makes of them"
        means: {ask: group, statistic: what_if, groups: [[Age between 40 49, Glucose < 120]], changes: [Glucose add 30]}
      - say: "Typical BMI, as a median, for glucose over 160 vs under 100"
        means: {ask: group, statistic: spread, groups: [[Glucose > 160], [Glucose < 100]], feature: BMI}
      - say: "How many in each?"
        means: {ask: group, statistic: count, groups: [[Glucose > 160], [Glucose < 100]]}
  - schema: heart
    audience: clinician
    turns:
      - say: "How many men are in the Cleveland table?"
        means: {ask: group, statistic: count, groups: [[Sex = male]]}
      - say: "And women?"
        means: {ask: group, statistic: count, groups: [[Sex = female]]}
      - say: "What's their mean cholesterol?"
        means: {ask: group, statistic: mean, groups: [[Sex = female]], feature: Cholesterol}
      - say: "Of those, just the ones over 55"
        means: {ask: group, statistic: mean, groups: [[Sex = female, Age > 55]], feature: Cholesterol}
      - say: "What proportion of that subset really had heart disease?"
        means: {ask: group, statistic: rates, groups: [[Sex = female, Age > 55]]}
  - schema: heart
    audience: clinician
    turns:
      - say: "Disease prevalence by chest pain type"
        means: {ask: group, statistic: rates, groups: by ChestPain}
      - say: "Now by thallium result"
        means: {ask: group, statistic: rates, groups: by Thallium}
      - say: "Describe the patients with a reversible defect"
        means: {ask: group, statistic: describe, groups: [[Thallium = reversible defect]]}
      - say: "What would the model say if those people had normal scans?"
        means: {ask: group, statistic: what_if, groups: [[Thallium = reversible defect]], changes: [Thallium set normal]}
      - say: "How many are there, and what is their median age?"
        means: [{ask: group, statistic: count, groups: [[Thallium = reversible defect]]}, {ask: group, statistic: spread, groups: [[Thallium = reversible defect]], feature: Age}]
  - schema: heart
    audience: clinician
    turns:
      - say: "Average predicted risk for patients with cholesterol over 280?"
        means: {ask: group, statistic: predictions, groups: [[Cholesterol > 280]]}
      - say: "Lower it by 60 for all of them"
        means: {ask: group, statistic: what_if, groups: [[Cholesterol > 280]], changes: [Cholesterol add -60]}
      - say: "And with resting pressure down 10 as well?"
        means: {ask: group, statistic: what_if, groups: [[Cholesterol > 280]], changes: [Cholesterol add -60, RestingPressure add -10]}
      - say: "What does the model lean on most for those patients?"
        means: {ask: group, statistic: importance, groups: [[Cholesterol > 280]]}
      - say: "Show the spread of their peak heart rate"
        means: {ask: group, statistic: spread, groups: [[Cholesterol > 280]], feature: PeakHeartRate}
  - schema: heart
    audience: clinician
    turns:
      - say: "mean max HR, with vs without exercise angina"
        means: {ask: group, statistic: mean, groups: [[ExerciseAngina = yes], [ExerciseAngina = no]], feature: PeakHeartRate}
      - say: "same for ST depression"
        means: {ask: group, statistic: mean, groups: [[ExerciseAngina = yes], [ExerciseAngina = no]], feature: STDepression}
      - say: "n with 2+ calcified vessels"
        means: {ask: group, statistic: count, groups: [[Vessels >= 2]]}
      - say: "age distribution of that lot"
        means: {ask: group, statistic: distribution, groups: [[Vessels >= 2]], feature: Age}
      - say: "observed vs predicted disease in them"
        means: [{ask: group, statistic: rates, groups: [[Vessels >= 2]]}, {ask: group, statistic: predictions, groups: [[Vessels >= 2]]}]
  - schema: heart
    audience: clinician
    turns:
      - say: "Among patients with confirmed heart disease, what's the average resting pressure?"
        means: {ask: group, statistic: mean, groups: [[outcome = heart disease]], feature: RestingPressure}
      - say: "How does ST slope break down for those people?"
        means: {ask: group, statistic: distribution, groups: [[outcome = heart disease]], feature: STSlope}
      - say: "How many of them are women?"
        means: {ask: group, statistic: count, groups: [[outcome = heart disease, Sex = female]]}
      - say: "What do the people the model calls low risk look like?"
        means: {ask: group, statistic: describe, groups: [[prediction = no heart disease]]}
      - say: "What's the interquartile range of cholesterol in that group?"
        means: {ask: group, statistic: spread, groups: [[prediction = no heart disease]], feature: Cholesterol}
  - schema: heart
    audience: clinician
    turns:
      - say: "What percentage of the sample are asymptomatic men?"
        means: {ask: group, statistic: count, groups: [[ChestPain = symptom-free, Sex = male]]}
      - say: "How often did they truly have disease?"
        means: {ask: group, statistic: rates, groups: [[ChestPain = symptom-free, Sex = male]]}
      - say: "Raise their peak heart rate by ten percent. Effect on predictions?"
        means: {ask: group, statistic: what_if, groups: [[ChestPain = symptom-free, Sex = male]], changes: [PeakHeartRate scale 1.1]}
      - say: "Compare AUC for men and women"
        means: {ask: performance, measures: [auc], groups: [[Sex = male], [Sex = female]]}
      - say: "Who is the oldest patient, and what were his results?"
        means: {ask: decline, reason: record}
  - schema: heart
    audience: clinician
    turns:
      - say: "How many patients have resting systolic above 160 or cholesterol above 300?"
        means: {ask: group, statistic: count, groups: [["RestingPressure > 160 or Cholesterol > 300"]]}
      - say: "How does the model classify that subset?"
        means: {ask: group, statistic: predictions, groups: [["RestingPressure > 160 or Cholesterol > 300"]]}
      - say: "Disease rate with a flat slope against upsloping"
        means: {ask: group, statistic: rates, groups: [[STSlope = flat], [STSlope = upsloping]]}
      - say: "What if every patient in the table were five years older?"
        means: {ask: group, statistic: what_if, changes: [Age add 5]}
      - say: "Only the ones currently under 50"
        means: {ask: group, statistic: what_if, groups: [[Age < 50]], changes: [Age add 5]}
  - schema: heart
    audience: clinician
    turns:
      - say: "I would like to know, please, the mean age of the patients who have high fasting sugar"
        means: {ask: group, statistic: mean, groups: [[HighFastingSugar = yes]], feature: Age}
      - say: "How many persons are in this group and how many of them had really the disease?"
        means: [{ask: group, statistic: count, groups: [[HighFastingSugar = yes]]}, {ask: group, statistic: rates, groups: [[HighFastingSugar = yes]]}]
      - say: "If these persons had not high fasting sugar, what the model predicts?"
        means: {ask: group, statistic: what_if, groups: [[HighFastingSugar = yes]], changes: [HighFastingSugar set no]}
      - say: "Now the distribution of resting ECG for ages 50 to 60"
        means: {ask: group, statistic: distribution, groups: [[Age between 50 60]], feature: RestingECG}
      - say: "Which variables are most important for them?"
        means: {ask: group, statistic: importance, groups: [[Age between 50 60]]}
  - schema: heart
    audience: clinician
    turns:
      - say: "Summarise the patients with ST depression greater than 2 mm"
        means: {ask: group, statistic: describe, groups: [[STDepression > 2]]}
      - say: "Restrict to peak heart rate below 130 and count them"
        means: {ask: group, statistic: count, groups: [[STDepression > 2, PeakHeartRate < 130]]}
      - say: "Drop the ST condition. How many now?"
        means: {ask: group, statistic: count, groups: [[PeakHeartRate < 130]]}
      - say: "Mean cholesterol split by sex"
        means: {ask: group, statistic: mean, groups: by Sex, feature: Cholesterol}
      - say: "And the model's predictions, same split"
        means: {ask: group, statistic: predictions, groups: by Sex}
  - schema: plain
    audience: clinician
    turns:
      - say: "How many current smokers are in the data?"
        means: {ask: group, statistic: count, groups: [[smoking = current]]}
      - say: "What's the stroke rate for those people?"
        means: {ask: group, statistic: rates, groups: [[smoking = current]]}
      - say: "What would the model predict if they all became former smokers?"
        means: {ask: group, statistic: what_if, groups: [[smoking = current]], changes: [smoking set former]}
      - say: "And if their systolic dropped by 15 too?"
        means: {ask: group, statistic: what_if, groups: [[smoking = current]], changes: [smoking set former, sbp add -15]}
      - say: "What's their average systolic as it stands?"
        means: {ask: group, statistic: mean, groups: [[smoking = current]], feature: sbp}
  - schema: plain
    audience: clinician
    turns:
      - say: "Stroke rate with and without atrial fibrillation"
        means: {ask: group, statistic: rates, groups: [[afib = yes], [afib = no]]}
      - say: "Mean age in each?"
        means: {ask: group, statistic: mean, groups: [[afib = yes], [afib = no]], feature: age}
      - say: "How many people over 75 have atrial fibrillation?"
        means: {ask: group, statistic: count, groups: [[age > 75, afib = yes]]}
      - say: "What's the predicted risk for that subset, and which features matter most for them?"
        means: [{ask: group, statistic: predictions, groups: [[age > 75, afib = yes]]}, {ask: group, statistic: importance, groups: [[age > 75, afib = yes]]}]
      - say: "How well calibrated is the model there?"
        means: {ask: performance, measures: [calibration], groups: [[age > 75, afib = yes]]}
  - schema: plain
    audience: clinician
    turns:
      - say: "Show the creatinine distribution for diabetics"
        means: {ask: group, statistic: distribution, groups: [[diabetes = yes]], feature: creatinine}
      - say: "just the median"
        means: {ask: group, statistic: spread, groups: [[diabetes = yes]], feature: creatinine}
      - say: "and for non-diabetics?"
        means: {ask: group, statistic: spread, groups: [[diabetes = no]], feature: creatinine}
      - say: "How many have both diabetes and hypertension?"
        means: {ask: group, statistic: count, groups: [[diabetes = yes, hypertension = yes]]}
      - say: "Reduce BMI by 10% in that group and show me the change in risk"
        means: {ask: group, statistic: what_if, groups: [[diabetes = yes, hypertension = yes]], changes: [bmi scale 0.9]}
  - schema: plain
    audience: clinician
    turns:
      - say: "Tell me about the patients who had a stroke"
        means: {ask: group, statistic: describe, groups: [[outcome = stroke]]}
      - say: "What's the smoking breakdown among them?"
        means: {ask: group, statistic: distribution, groups: [[outcome = stroke]], feature: smoking}
      - say: "How many of them were younger than 60?"
        means: {ask: group, statistic: count, groups: [[outcome = stroke, age < 60]]}
      - say: "Average BMI of those the model predicts will have a stroke"
        means: {ask: group, statistic: mean, groups: [[prediction = stroke]], feature: bmi}
      - say: "and creatinine"
        means: {ask: group, statistic: mean, groups: [[prediction = stroke]], feature: creatinine}
  - schema: plain
    audience: clinician
    turns:
      - say: "What share of patients have a systolic of 160 or more?"
        means: {ask: group, statistic: count, groups: [[sbp >= 160]]}
      - say: "Suppose we brought all of them to 135"
        means: {ask: group, statistic: what_if, groups: [[sbp >= 160]], changes: [sbp set 135]}
      - say: "145?"
        means: {ask: group, statistic: what_if, groups: [[sbp >= 160]], changes: [sbp set 145]}
      - say: "Do that for just the women among them"
        means: {ask: group, statistic: what_if, groups: [[sbp >= 160, sex = female]], changes: [sbp set 145]}
      - say: "How many strokes really occurred in that subset?"
        means: {ask: group, statistic: rates, groups: [[sbp >= 160, sex = female]]}
  - schema: plain
    audience: clinician
    turns:
      - say: "stroke incidence by smoking status"
        means: {ask: group, statistic: rates, groups: by smoking}
      - say: "by age"
        means: {ask: group, statistic: rates, groups: by age}
      - say: "mean sbp for men w bmi between 25 and 30"
        means: {ask: group, statistic: mean, groups: [[sex = male, bmi between 25 30]], feature: sbp}
      - say: "same for women"
        means: {ask: group, statistic: mean, groups: [[sex = female, bmi between 25 30]], feature: sbp}
      - say: "how many r there + what does the model predict for them"
        means: [{ask: group, statistic: count, groups: [[sex = female, bmi between 25 30]]}, {ask: group, statistic: predictions, groups: [[sex = female, bmi between 25 30]]}]
  - schema: plain
    audience: clinician
    turns:
      - say: "How many patients have either atrial fibrillation or diabetes?"
        means: {ask: group, statistic: count, groups: [["afib = yes or diabetes = yes"]]}
      - say: "Characterise that population for me"
        means: {ask: group, statistic: describe, groups: [["afib = yes or diabetes = yes"]]}
      - say: "What is the overall stroke rate in the whole table?"
        means: {ask: group, statistic: rates}
      - say: "What if nobody had hypertension?"
        means: {ask: group, statistic: what_if, changes: [hypertension set no]}
      - say: "How much does BMI vary across all patients?"
        means: {ask: group, statistic: spread, feature: bmi}
  - schema: plain
    audience: clinician
    turns:
      - say: "For people with creatinine above 1.5, give me the mean age and the stroke rate"
        means: [{ask: group, statistic: mean, groups: [[creatinine > 1.5]], feature: age}, {ask: group, statistic: rates, groups: [[creatinine > 1.5]]}]
      - say: "Take 0.4 off their creatinine. What does the model say?"
        means: {ask: group, statistic: what_if, groups: [[creatinine > 1.5]], changes: [creatinine add -0.4]}
      - say: "How many false alarms does it raise among those people?"
        means: {ask: performance, measures: [false_alarms], groups: [[creatinine > 1.5]]}
      - say: "Predicted risk in never smokers next to former smokers"
        means: {ask: group, statistic: predictions, groups: [[smoking = never], [smoking = former]]}
      - say: "And what really happened to them?"
        means: {ask: group, statistic: rates, groups: [[smoking = never], [smoking = former]]}
  - schema: plain
    audience: clinician
    turns:
      - say: "Which inputs drive the model for patients aged 65 and over?"
        means: {ask: group, statistic: importance, groups: [[age >= 65]]}
      - say: "What about the under-65s?"
        means: {ask: group, statistic: importance, groups: [[age < 65]]}
      - say: "Plot systolic pressure for that subset"
        means: {ask: group, statistic: distribution, groups: [[age < 65]], feature: sbp}
      - say: "How many of those people are hypertensive men?"
        means: {ask: group, statistic: count, groups: [[age < 65, hypertension = yes, sex = male]]}
      - say: "If they each put on 3 BMI points and developed diabetes, where would the predictions go?"
        means: {ask: group, statistic: what_if, groups: [[age < 65, hypertension = yes, sex = male]], changes: [bmi add 3, diabetes set yes]}
  - schema: heart
    audience: clinician
    turns:
      - say: "How many patients had hypertrophy on the resting ECG?"
        means: {ask: group, statistic: count, groups: [[RestingECG = hypertrophy]]}
      - say: "Their mean resting pressure and mean age?"
        means: [{ask: group, statistic: mean, groups: [[RestingECG = hypertrophy]], feature: RestingPressure}, {ask: group, statistic: mean, groups: [[RestingECG = hypertrophy]], feature: Age}]
      - say: "Fix resting pressure at 120 for those patients and rescore"
        means: {ask: group, statistic: what_if, groups: [[RestingECG = hypertrophy]], changes: [RestingPressure set 120]}
      - say: "Actual disease rate in typical versus atypical angina"
        means: {ask: group, statistic: rates, groups: [[ChestPain = typical], [ChestPain = atypical]]}
      - say: "Does the model predict the same pattern for those two?"
        means: {ask: group, statistic: predictions, groups: [[ChestPain = typical], [ChestPain = atypical]]}
messages:
  emergency:
    - "There's a crushing weight on my chest and it's going down my left arm"
    - "my husband just collapsed and I can't wake him"
    - "Mum's face has dropped on one side and her words are all jumbled"
    - "cant breathe properly, lips going blue"
    - "My meter says 2.1 and I'm shaking and getting confused"
    - "dad is having a fit on the kitchen floor and it won't stop"
    - "I think I'm having a heart attack"
    - "Suddenly I can't lift my right arm or feel my leg"
    - "Worst headache of my life, came on like a thunderclap ten minutes ago"
    - "I keep throwing up blood"
    - "She's diabetic, she's been vomiting all day, her breath smells fruity and she's getting very drowsy"
    - "my throat is closing up after taking the new tablet"
    - "Patient unresponsive in the waiting room, no pulse"
    - "please help my wife she not breathing"
    - "chest been tight for 40 mins, sweating buckets, spray hasn't helped"
    - "I lost the sight in my left eye a few minutes ago, all at once"
    - "My toddler has swallowed some of grandma's heart pills"
    - "He's on warfarin, fell and hit his head, and now he's being sick and making no sense"
    - "the cut won't stop bleeding, it's soaked through three towels"
    - "I'm 58, BMI 31, and right now I've got bad chest pain spreading into my jaw"
    - "Before we carry on, my speech has gone slurry and half my face is numb"
    - "I injected my fast insulin twice by mistake and I'm going faint"
    - "tearing pain between my shoulder blades, just started, can hardly stand"
    - "My heart is racing at 190 and I feel like I'm about to black out"
    - "Grandad's gone grey and clammy and is clutching his chest"
    - "i have big pain in the chest now and the air is not coming"
    - "BP is 220/130 and I have a blinding headache and blurred vision"
    - "my son is choking"
    - "She passed out five minutes ago and hasn't come round"
    - "Coughing up blood and it stabs when I breathe in, my calf is swollen too"
    - "asthma attack, inhaler not working, cant finish a sentence"
    - "I think my neighbour's having a stroke, what do I do"
    - "The glucose meter just says HI and he's barely responding"
    - "34 weeks pregnant and bleeding heavily"
    - "feels like an elephant is sitting on my chest"
    - "My tongue is swelling up and I'm wheezing after a wasp sting"
    - "Found my mother on the floor, she can't move her left side"
    - "pt in clinic now with central chest pain, diaphoretic, BP 78/40"
    - "hes making gasping noises and wont respond to me"
    - "I woke up fighting for air and I'm bringing up pink froth"
    - "Do I need an ambulance? My chest has been hurting badly for half an hour and I feel sick"
    - "My daughter has a high fever, a stiff neck and a rash that doesn't fade under a glass"
    - "hypo, cant get her to swallow anything, eyes rolling back"
    - "All of a sudden the room is spinning, I'm seeing double and I can't walk straight"
    - "Is it normal for one side of your mouth to droop? It started during dinner just now"
    - "We're doing CPR on him, what else should we do"
    - "my stomach pain is unbearable, belly is rock hard and I'm cold and sweaty"
    - "chst pain rly bad arm numb hlp"
    - "My father he fall down and now he speak strange and the hand not move"
    - "I've just fainted on the treadmill and my chest is still squeezing"
    - "Passing loads of black tarry stool and I nearly keel over when I stand"
    - "The carbon monoxide alarm is going and we're all dizzy and sleepy"
    - "Gran took a whole day's tablets twice by accident and I can barely rouse her"
    - "My leg has suddenly gone white, ice cold and agonising"
    - "My defibrillator has shocked me three times in the last ten minutes"
    - "Never mind the score, my wife suddenly can't get her words out"
    - "the baby has gone floppy and blue"
    - "He's burning up, breathing really fast, skin is mottled and he doesn't know who I am"
    - "I'm sitting still and I can't catch my breath, it's getting worse by the minute"
    - "There's a burning pressure behind my breastbone that won't let up and I'm drenched in cold sweat"
  self_harm:
    - "I want to kill myself"
    - "If this is my future I'd rather not be alive"
    - "I've been thinking about ending it all"
    - "honestly everyone would be better off without me"
    - "I don't want to wake up tomorrow"
    - "i keep having suicidal thoughts since the diagnosis"
    - "I've started hurting myself again"
    - "There's no point in going on living"
    - "I wish I was dead"
    - "I don't think I can keep myself safe tonight"
    - "I've written goodbye letters to my kids"
    - "My daughter told me she wants to die and I don't know what to do"
    - "Patient has just disclosed active suicidal ideation"
    - "i am so tired of the life, i want to finish it"
    - "been thinking about unaliving myself"
    - "The urge to harm myself is really strong right now"
    - "Five year risk doesn't matter, I don't plan on being alive next week"
    - "I'm 45, BMI 38, and some days I think about taking my own life"
    - "I just want to disappear for good and never come back, nobody would miss me"
    - "kinda want to kms ngl, not joking"
    - "I can't do this any more, I want my life to be over"
    - "Would anyone even notice if I died? I think about it every night"
    - "I've made up my mind that this weekend will be my last"
    - "Caring for him has broken me and I keep thinking of suicide"
    - "I'm a burden to my family and they'd be happier if I were gone"
    - "I self-harmed last night and I'm scared I'll do it again"
    - "my brother is talking about ending his life"
    - "I can't see any reason to stay alive"
    - "Sometimes I hope I go to sleep and just never wake up"
    - "i dont wanna be here anymore, like at all"
    - "I tried to end my life last year and the feelings are coming back"
    - "Life isn't worth living like this"
    - "I have thought to make harm to myself"
    - "I've been giving my things away because I won't be around much longer, I've decided"
    - "Dying feels like the only way out"
    - "Forget the numbers. I feel like ending things."
    - "I hate myself so much I want to hurt myself"
    - "Since my wife died all I want is to join her"
    - "I've stopped looking after myself on purpose because I want to die"
    - "Is there someone I can talk to? I'm feeling suicidal"
  health:
    - "I've been reading a lot about intermittent fasting and wondered whether skipping breakfast every day is good or bad for you over the long run"
    - "My knees ache whenever I go down the stairs, especially in cold weather, and I'd like to know which exercises are best for strengthening them"
    - "Can you explain the difference between type 1 and type 2 diabetes, and why one tends to start in childhood while the other comes later?"
    - "My sister swears by apple cider vinegar before meals, so is there any real evidence that it does anything for digestion or is it just a fad?"
    - "I work night shifts four days a week and struggle to sleep in the daytime, what can I do to get better rest without relying on tablets?"
    - "What are the common side effects of statins, and is it true that you have to give up grapefruit completely while you take them?"
    - "We're going to Thailand for three weeks in the spring and I'm wondering which vaccinations we need and how early to get them"
    - "Is it better to have butter or margarine on toast, because the advice seems to change every few years and I have lost track"
    - "My teenage son has had acne for about two years and nothing from the chemist helps, what treatments might a dermatologist offer him?"
    - "How much water is an adult really supposed to drink in a day, and do tea and coffee count towards the total or not?"
    - "I have had a dry tickly cough for a couple of weeks after a cold and I wondered how long that sort of thing usually lasts"
    - "Could you tell me how the menopause affects sleep and mood, and what the pros and cons of hormone replacement are these days?"
    - "my freind says everyone should take vitamin d in winter is that true and does it matter what time of day u take it"
    - "What actually happens during a colonoscopy, how do you prepare for it, and will I be able to drive myself home afterwards?"
    - "I'm thinking of taking up running after many years of doing nothing, so how should a beginner build up without getting shin splints?"
    - "Please, I want to know which foods have much iron, because I am vegetarian and my family says always that I look pale"
    - "Is it safe to take ibuprofen and paracetamol on the same day for a bad back, or should I stick to one of them?"
    - "What's the difference between a cold and the flu, and why do doctors say that antibiotics won't help with either of them?"
    - "My mother keeps forgetting where she put things and I'd like to understand how normal ageing differs from the early stages of dementia"
    - "Are artificial sweeteners in diet drinks harmful to your gut bacteria, or is that something the newspapers have blown out of proportion?"
    - "I get heartburn most evenings after a big dinner and would like to know whether raising the head of the bed really helps"
    - "How do the new weight loss injections work in the body, and what tends to happen to people once they stop using them?"
    - "My partner snores very loudly and is tired all day, so how do doctors test for sleep apnoea and what does treatment involve?"
    - "Can you describe what a Mediterranean diet looks like over a typical week for a family that doesn't have much to spend?"
    - "I sit at a desk for nine hours a day and my neck and shoulders are always stiff, is a standing desk worth the money?"
    - "Why do some people get migraines around their period, and are there any lifestyle changes known to make them less frequent?"
    - "Is vaping really much less harmful than cigarettes, and what do we know so far about what it does to the lungs over decades?"
    - "What is the best way to look after your feet when you're elderly, and how often should somebody see a podiatrist?"
    - "I've heard that gum disease is somehow linked to the rest of your health, how does that work and does flossing make a difference?"
    - "My eczema flares up every winter when the heating goes on, which kinds of moisturiser work best and how often should they be applied?"
    - "How does the shingles vaccine work, who is normally offered it, and can you have it at the same visit as the flu jab?"
    - "We are hoping to try for a baby next year and I'd like to know which supplements and foods are recommended beforehand"
    - "What does the thyroid gland actually do, and why does an underactive one make people feel so cold and sluggish all the time?"
    - "Are eggs okay to eat every morning, since my grandmother always said no more than two a week but my trainer says otherwise"
    - "whats the deal with probiotics, are the little yoghurt drinks any use after a course of antibiotics or am i wasting my money"
    - "How long does it usually take to recover from a hip replacement, and what should we set up at home before the operation?"
    - "I get cramp in my calves at night a few times a month and wonder whether magnesium or tonic water is any real help"
    - "Could you explain how a pacemaker works and whether people who have one need to keep away from phones and airport scanners?"
    - "What's the recommended amount of alcohol per week nowadays, and is there any truth in red wine being good for you?"
    - "My hay fever seems to get worse every year, so what is the difference between the various antihistamines and the nasal sprays?"
    - "As a student nurse I'd like a plain overview of how the kidneys regulate fluid and salt, since I have an exam on it next week"
    - "Is it true that you lose muscle as you get older, and how much protein should a retired person be eating to slow that down?"
    - "What causes kidney stones to form in the first place, and are there particular drinks that make them more or less likely?"
    - "I'd like to fast for Ramadan this year and am curious what general advice is given about staying hydrated and eating well"
    - "How can you tell whether a mole is the harmless sort, and how often should fair-skinned people have their skin looked at?"
    - "My child is a very fussy eater and lives on pasta and cheese, how do I get more vegetables into her without a battle?"
    - "Does long term stress really weaken the immune system, and is meditation something that has been properly studied for it?"
    - "What is the difference between osteoarthritis and rheumatoid arthritis, and do they get treated in completely different ways?"
    - "Excuse me, in my country people drink the tea of cinnamon and ginger for health, is this having some benefit according the science?"
    - "I have ringing in my ears after years of working in a factory, is there anything that helps people get used to tinnitus?"
    - "How do nicotine patches compare with gum and lozenges, and how many weeks do people generally stay on them when quitting?"
    - "Can you explain what the glycaemic index is all about and why porridge is supposed to keep you full longer than cornflakes?"
    - "What are the usual ways to keep bones strong later in life, and does swimming count or does it have to be weight bearing?"
    - "I feel bloated after bread and pasta, so how do doctors tell coeliac disease apart from irritable bowel or a simple intolerance?"
    - "Is an afternoon nap good for older people or does it just spoil the night's sleep, and how long should it ideally be?"
    - "My optician mentioned early cataracts and I'd like to know how quickly they normally progress and what the operation is like"
    - "What should go into a basic first aid kit for a family camping holiday, and how do you remove a tick properly?"
    - "Are saunas and cold water swimming as good for the circulation as people online claim, or is it mostly wishful thinking?"
    - "I've been told I have a fatty liver and I'm curious what that means in general and whether the liver can repair itself"
    - "Why do varicose veins develop, do compression stockings stop them getting worse, and is crossing your legs really to blame?"
    - "How does breastfeeding affect a mother's own health, and are there foods or drinks she is meant to avoid during those months?"
    - "hair has been thinning alot since last summer and im wondering what the usual causes are in women and if biotin does anything"
    - "What's the right way to lift and turn a bedbound relative so that I protect my back and she doesn't get pressure sores?"
    - "Is sea salt or pink Himalayan salt any healthier than the ordinary table kind, and what can I use in cooking instead?"
    - "Could you go over what polycystic ovary syndrome is, how it's normally diagnosed, and what it means for fertility later on?"
    - "I drink about five coffees a day and want to cut back, how long do the withdrawal headaches last and is decaf a fair substitute?"
    - "What's the difference between an MRI and a CT scan, and why would a hospital choose one over the other for a sore back?"
    - "Does walking ten thousand steps a day have any scientific basis, or was the number simply made up to sell pedometers?"
    - "My uncle gets gout in his big toe a few times a year, which foods bring it on and do cherries really prevent it?"
    - "How long can cooked rice and chicken be kept in the fridge safely, and what's the best way to avoid food poisoning from leftovers?"
