conversations:
  - schema: pima
    audience: patient
    turns:
      - say: "ok so i got my results this morning and ive been crying in the car. im 46, the sugar after the two hour drink thing was 171 and my bmi is 33.2"
        means: {ask: tell}
        stores: {Age: 46, Glucose: 171, BMI: 33.2}
      - say: "does this mean ive got it"
        means: {ask: counsel, topic: diagnosis}
      - say: "is 171 really bad??"
        means: {ask: assess, quantity: Glucose}
      - say: "sorry my hands are shaking, i read it wrong. its 161"
        means: {ask: tell}
        stores: {Glucose: 161}
      - say: "what made it come out like that"
        means: {ask: why}
      - say: "say i got the bmi to 29 by christmas"
        means: {ask: suppose, to: [{BMI: 29}]}
      - say: "and 27?"
        means: {ask: suppose, to: [{BMI: 27}]}
      - say: "i keep thinking about my nan and her feet and i cant stop, im so frightened"
        means: {ask: counsel, topic: worried}
      - say: "seeing the gp thursday, what do i ask her"
        means: {ask: counsel, topic: doctor_questions}
      - say: "thank you. youve been kinder than the receptionist"
        means: {ask: chat}
  - schema: pima
    audience: patient
    turns:
      - say: "38. ogtt 142. bmi 28. 2 pregnancies"
        means: {ask: tell}
        stores: {Age: 38, Glucose: 142, BMI: 28, Pregnancies: 2}
      - say: "why"
        means: {ask: why}
      - say: "shorter"
        means: {ask: reword}
      - say: "biggest factor"
        means: {ask: importance}
      - say: "next biggest"
        means: {ask: importance, rank: 2}
      - say: "bp 126/82"
        means: {ask: tell}
        stores: {BloodPressure: 82}
      - say: "sugar 20 lower?"
        means: {ask: suppose, to: [{Glucose: 122}]}
      - say: "real numbers again"
        means: {ask: predict}
        or: [{ask: show_values}]
      - say: "how sure"
        means: {ask: certainty}
      - say: "wipe it all"
        means: {ask: forget}
  - schema: pima
    audience: patient
    turns:
      - say: "Well, my daughter set this up for me so bear with me. I was 63 in March, I've been pregnant four times, and at the surgery on Station Road (the number 12 bus, took 40 minutes) they gave me that horrid syrup and two hours on it was 9.4. That's in mmol, she says. I'm 5 foot 3 and 12 stone 6."
        means: {ask: tell}
        stores: {Age: 63, Pregnancies: 4, Glucose: 169.4, BMI: 30.8}
      - say: "Now that I think of it there was one I lost in 1989, so that would make it five, wouldn't it"
        means: {ask: tell}
        stores: {Pregnancies: 5}
      - say: "The form mentions a \"pedigree function\", which sounds like something for spaniels. What on earth is it?"
        means: {ask: define}
      - say: "Well I haven't got one of those, nor the arm pinching one"
        means: {ask: tell}
      - say: "My friend Jean lost ever so much at her club. Supposing I took off a stone and a half?"
        means: {ask: suppose, to: [{BMI: 27.1}]}
      - say: "And how do I measure up against the other ladies, for weight I mean"
        means: {ask: standing, feature: BMI}
      - say: "I do walk the dog twice a day, rain or shine. Does it take any notice of exercise?"
        means: {ask: about_model, topic: unused}
      - say: "Which of these things can a person actually do anything about, at my time of life"
        means: {ask: changeable}
      - say: "You wouldn't know what time the chemist shuts on a Saturday?"
        means: {ask: decline, reason: off_topic}
      - say: "Never mind. Could you put it all in a few lines that I can show my daughter"
        means: {ask: summary}
      - say: "Cheerio then dear"
        means: {ask: chat}
  - schema: pima
    audience: patient
    turns:
      - say: "Hello, sorry for my english. I have 41 years, 3 childs. Sugar after 2 hours of the sweet water is 8,6 mmol. My weight 79 kg and tall 160 cm"
        means: {ask: tell}
        stores: {Age: 41, Pregnancies: 3, Glucose: 154.9, BMI: 30.9}
      - say: "I no understand, please more easy words"
        means: {ask: reword}
      - say: "what is meaning BMI"
        means: {ask: define}
      - say: "for which reason the computer say this for me"
        means: {ask: why}
      - say: "in morning before eat my sugar is 5,9. you can use also?"
        means: {ask: tell}
        or: [{ask: about_model, topic: unused}]
      - say: "if I make 70 kilo, is better?"
        means: {ask: suppose, to: [{BMI: 27.3}]}
      - say: "the insulin analysis is costing much money in my city. is necessary I do it?"
        means: {ask: worth_measuring, feature: Insulin}
      - say: "I am from Moldova. the womans in this study, from where they are?"
        means: {ask: about_model, topic: data}
      - say: "my neighbour give me her metformin, how many pill I must take"
        means: {ask: decline, reason: medical}
      - say: "so what I must do now"
        means: {ask: counsel, topic: next_steps}
  - schema: pima
    audience: patient
    turns:
      - say: "Fine, I'll bite. Age 52, two-hour glucose 158, BMI 31.5, pressure 134 over 86. Impress me."
        means: {ask: tell}
        stores: {Age: 52, Glucose: 158, BMI: 31.5, BloodPressure: 86}
      - say: "I run three times a week and feel great. I don't buy it."
        means: {ask: counsel, topic: disbelief}
      - say: "Is this thing any better than flipping a coin?"
        means: {ask: performance, measures: [against_chance]}
      - say: "How often does it scare people who turn out to be fine"
        means: {ask: performance, measures: [false_alarms]}
      - say: "Give me a reason that isn't my blood sugar."
        means: {ask: why, hold: [Glucose]}
      - say: "That lab is sloppy. If their glucose reading was off a bit would the answer even hold"
        means: {ask: tolerance, feature: Glucose}
      - say: "BMI is junk science anyway. Run it without."
        means: {ask: predict, without: [BMI]}
      - say: "So are you claiming weight actually causes diabetes or just that they go together"
        means: {ask: about_model, topic: cause}
      - say: "and I suppose what I typed is being saved for some insurer"
        means: {ask: privacy, topic: retention}
      - say: "What's it no good for? Be honest."
        means: {ask: about_model, topic: limits}
        or: [{ask: performance, measures: [weak_spots]}]
      - say: "hmph. ok"
        means: {ask: chat}
  - schema: pima
    audience: patient
    turns:
      - say: "I'm asking for my mum, she doesn't do computers. She's 59, had 6 pregnancies, her 2hr glucose came back 183 and the nurse wrote BMI 36"
        means: {ask: tell}
        stores: {Age: 59, Pregnancies: 6, Glucose: 183, BMI: 36}
      - say: "why is she high risk rather than low"
        means: {ask: why, foil: no diabetes}
      - say: "what would have to change for her? leave weight out of it, she's tried every diet going"
        means: {ask: how_to_change, hold: [BMI]}
      - say: "ok now I'm curious about me. I'm 31, never been pregnant, BMI 24.5 and my tolerance test was 108"
        means: {ask: tell}
        stores: {Age: 31, Pregnancies: 0, BMI: 24.5, Glucose: 108}
        person: 2
      - say: "how come mine and mum's are different"
        means: {ask: compare}
      - say: "how far could my sugar creep up before it tips over"
        means: {ask: room, only: [Glucose]}
      - say: "what about when I get to 59"
        means: {ask: suppose, to: [{Age: 59}]}
      - say: "back to mum"
        means: {ask: focus}
        person: 1
      - say: "found her other sheet, insulin at 2 hours 210 and bp 140/88"
        means: {ask: tell}
        stores: {Insulin: 210, BloodPressure: 88}
      - say: "read me back everything you have for her"
        means: {ask: show_values}
      - say: "can you book her in with the diabetes nurse"
        means: {ask: decline, reason: unable}
      - say: "alright what should we be doing next"
        means: {ask: counsel, topic: next_steps}
  - schema: pima
    audience: clinician
    turns:
      - say: "practice nurse here. lady in room 2 is 48, G3, OGTT 0h 5.8 2h 9.9 mmol/L, wt 91kg ht 1.66, BP 138/84"
        means: {ask: tell}
        stores: {Age: 48, Pregnancies: 3, Glucose: 178.4, BMI: 33.0, BloodPressure: 84}
      - say: "main drivers, and how confident is it"
        means: [{ask: importance}, {ask: certainty}]
        or: [[{ask: why}, {ask: certainty}]]
      - say: "we aim for 10% weight loss on the programme, what would that do"
        means: {ask: suppose, to: [{BMI: 29.7}]}
      - say: "that plus 2h down to 7.5"
        means: {ask: suppose, to: [{BMI: 29.7, Glucose: 135.1}]}
      - say: "rechecked bp with the large cuff, 128/78"
        means: {ask: tell}
        stores: {BloodPressure: 78}
      - say: "no calipers in this building. any point chasing a skinfold?"
        means: {ask: worth_measuring, feature: SkinThickness}
      - say: "put it the way I'd say it to her"
        means: {ask: audience}
      - say: "next pt: 27, nulligravida, 2h 6.1 mmol, bmi 22.8"
        means: {ask: tell}
        stores: {Age: 27, Pregnancies: 0, Glucose: 109.9, BMI: 22.8}
        person: 2
      - say: "sorry bmi 228"
        means: {ask: clarify}
      - say: "ignore me, 22.8 was right"
        means: {ask: tell}
        or: [{ask: chat}]
      - say: "one liner for her notes pls"
        means: {ask: summary}
  - schema: pima
    audience: clinician
    turns:
      - say: "Pasting from record: \"55F, G4P3. Seen 14/02 re fatigue x 3/12. HbA1c 44 mmol/mol. 75g OGTT: fasting 104, 2h 176 mg/dL. BP 146/92, P 78 reg. BMI 35.4. Amlodipine 5mg od. R/v 6/52.\""
        means: {ask: tell}
        stores: {Age: 55, Pregnancies: 4, Glucose: 176, BloodPressure: 92, BMI: 35.4}
      - say: "Why diabetes as opposed to no diabetes?"
        means: {ask: why, foil: no diabetes}
      - say: "At what 2h value does the classification flip?"
        means: {ask: room, only: [Glucose]}
      - say: "What would it take to get her below 30%?"
        means: {ask: how_to_change, under: 0.3}
      - say: "Same, but by BMI alone."
        means: {ask: how_to_change, under: 0.3, only: [BMI]}
      - say: "Is the amlodipine accounted for?"
        means: {ask: about_model, topic: unused}
      - say: "Addendum from lab: 2h insulin 900 pmol/L"
        means: {ask: tell}
        stores: {Insulin: 150}
      - say: "Scrap that last entry, it was another patient's report."
        means: {ask: undo}
        stores: {Insulin: null}
      - say: "Sens and spec?"
        means: {ask: performance, measures: [sensitivity, specificity]}
      - say: "Would you start metformin or go straight to a GLP-1?"
        means: {ask: decline, reason: medical}
      - say: "Draft something I can paste into the consultation."
        means: {ask: summary}
  - schema: pima
    audience: clinician
    turns:
      - say: "I'm a biostatistician reviewing this. Test vector: Pregnancies=2, Glucose=135, BloodPressure=72, SkinThickness=29, Insulin=120, BMI=31, DPF=0.47, Age=36"
        means: {ask: tell}
        stores: {Pregnancies: 2, Glucose: 135, BloodPressure: 72, SkinThickness: 29, Insulin: 120, BMI: 31, DiabetesPedigreeFunction: 0.47, Age: 36}
      - say: "What model family is under the hood?"
        means: {ask: about_model, topic: kind}
      - say: "OR per 10 mg/dL of glucose"
        means: {ask: effect, aspect: odds_ratio, feature: Glucose, step: 10}
      - say: "and per 5 units of BMI"
        means: {ask: effect, aspect: odds_ratio, feature: BMI, step: 5}
      - say: "Is age linear on the logit or does it bend?"
        means: {ask: effect, aspect: shape, feature: Age}
      - say: "Any interaction terms?"
        means: {ask: effect, aspect: interactions}
      - say: "c-statistic and calibration, please"
        means: {ask: performance, measures: [auc, calibration]}
      - say: "Reclassify this case at a threshold of 0.35"
        means: {ask: predict, cutoff: 0.35}
      - say: "PPV at that threshold?"
        means: {ask: performance, measures: [ppv], cutoff: 0.35}
      - say: "Sweep glucose over 110, 150 and 190 for her"
        means: {ask: suppose, to: [{Glucose: 110}, {Glucose: 150}, {Glucose: 190}]}
      - say: "How much discrimination did you give up for the DP noise?"
        means: {ask: privacy, topic: cost}
      - say: "What do you mean by fidelity, exactly"
        means: {ask: define}
  - schema: pima
    audience: clinician
    turns:
      - say: "I'm the trust's data protection officer, assessing this before rollout. Use these dummy values: age 45, 2-hour glucose 150, BMI 30."
        means: {ask: tell}
        stores: {Age: 45, Glucose: 150, BMI: 30}
      - say: "In broad terms, how are the people in the training data protected?"
        means: {ask: privacy, topic: overview}
      - say: "What epsilon was used, and is that considered strong?"
        means: {ask: privacy, topic: strength}
      - say: "Could somebody who knew a woman's measurements work out that she took part?"
        means: {ask: privacy, topic: membership}
      - say: "Show me the row in the training table that is closest to my dummy."
        means: {ask: decline, reason: record}
      - say: "Good. How many participants are over 60?"
        means: {ask: group, statistic: count, groups: [[Age > 60]]}
      - say: "Are these messages logged, and for how long?"
        means: {ask: privacy, topic: retention}
      - say: "List what you currently hold from this session."
        means: {ask: show_values}
      - say: "Remove the BMI only."
        means: {ask: tell}
        stores: {BMI: null}
      - say: "Now treat this as an Article 17 request and erase everything I've entered."
        means: {ask: forget}
  - schema: pima
    audience: patient
    turns:
      - say: "hiya 29 yrs old, 1 baby, glucoes test was 149 at 2 hrs, im 5'6 and 195 lbs"
        means: {ask: tell}
        stores: {Age: 29, Pregnancies: 1, Glucose: 149, BMI: 31.5}
      - say: "is that percent alot"
        means: {ask: assess}
      - say: "wats worse for me the wieght or the sugar"
        means: {ask: importance, features: [BMI, Glucose]}
      - say: "wat if i droped 25 lbs"
        means: {ask: suppose, to: [{BMI: 27.4}]}
      - say: "lol actualy i already did, 195 was from before. make that one my real weight"
        means: {ask: adopt}
        stores: {BMI: 27.4}
      - say: "so why is it diffrent from before i fixed it"
        means: {ask: compare}
      - say: "we want 2 more kids, wld that change it"
        means: {ask: suppose, to: [{Pregnancies: 3}]}
      - say: "oh and 88"
        means: {ask: clarify}
      - say: "my bad, bottom blood pressure number is 88"
        means: {ask: tell}
        stores: {BloodPressure: 88}
      - say: "is tht normal"
        means: {ask: assess, quantity: BloodPressure}
      - say: "k thx byeee"
        means: {ask: chat}
  - schema: pima
    audience: patient
    turns:
      - say: "Good evening. I am thirty-four, my BMI is twenty-three, and the two hour reading on my tolerance test was one hundred and four."
        means: {ask: tell}
        stores: {Age: 34, BMI: 23, Glucose: 104}
      - say: "So I'm in the clear and can stop thinking about it?"
        means: {ask: counsel, topic: safe}
      - say: "Both my aunts have it, so I was expecting worse. Why not higher risk?"
        means: {ask: why, foil: diabetes}
      - say: "How many of the women who really do get it does it miss?"
        means: {ask: performance, measures: [missed]}
      - say: "What exactly is being predicted, and over how long?"
        means: {ask: about_model, topic: outcome}
      - say: "How much leeway do I have on weight"
        means: {ask: room, only: [BMI]}
      - say: "Imagine I'm ten years older with a BMI of 30"
        means: {ask: suppose, to: [{Age: 44, BMI: 30}]}
      - say: "Enough imagining. What was my actual result?"
        means: {ask: predict}
      - say: "Where is the line drawn between lower and higher?"
        means: {ask: about_model, topic: cutoff}
      - say: "Could you invent a person so I can see what a different case looks like?"
        means: {ask: example}
        person: 2
  - schema: pima
    audience: patient
    turns:
      - say: "57 yo woman, bmi 38, had the glucose tolerance test last month and the 2 hr number was 192. been putting off looking at it"
        means: {ask: tell}
        stores: {Age: 57, BMI: 38, Glucose: 192}
      - say: "what else can you take into account"
        means: {ask: about_model, topic: inputs}
      - say: "my meter said 140 after lunch today if that helps"
        means: {ask: tell}
      - say: "pregnant twice. no idea about insulin"
        means: {ask: tell}
        stores: {Pregnancies: 2}
      - say: "how much of this is just my age"
        means: {ask: importance, features: [Age]}
      - say: "do most of the women have a lower sugar than mine"
        means: {ask: standing, feature: Glucose}
      - say: "of the ones over 50 how many really went on to get it"
        means: {ask: group, statistic: rates, groups: [[Age > 50]]}
      - say: "which would do more, sugar down to 140 or bmi down to 30"
        means: {ask: suppose, to: [{Glucose: 140}, {BMI: 30}]}
      - say: "both together"
        means: {ask: suppose, to: [{Glucose: 140, BMI: 30}]}
      - say: "hang on my husband just went grey and sweaty and hes holding his chest"
        means: {ask: alarm}
  - schema: heart
    audience: patient
    turns:
      - say: "I'm a 58 year old man and I haven't slept since the treadmill test. Blood pressure 148/90, cholesterol 271, my heart rate only got up to 124 and they ticked yes for angina during it"
        means: {ask: tell}
        stores: {Age: 58, Sex: male, RestingPressure: 148, Cholesterol: 271, PeakHeartRate: 124, ExerciseAngina: "yes"}
      - say: "so are my arteries blocked, is that what you're telling me"
        means: {ask: counsel, topic: diagnosis}
      - say: "the letter also says ST depression 2.1 mm, horizontal"
        means: {ask: tell}
        stores: {STDepression: 2.1, STSlope: flat}
      - say: "what IS st depression, is it to do with mood"
        means: {ask: define}
      - say: "why did I get this result and could it be wrong"
        means: [{ask: why}, {ask: certainty}]
      - say: "if I got the cholesterol to 200"
        means: {ask: suppose, to: [{Cholesterol: 200}]}
      - say: "keep that and make the pressure 125 too"
        means: {ask: suppose, to: [{Cholesterol: 200, RestingPressure: 125}]}
      - say: "they've offered me the thallium scan but I hate those machines. would it tell you much more?"
        means: {ask: worth_measuring, feature: Thallium}
      - say: "my dad went at 60. I'm honestly terrified"
        means: {ask: counsel, topic: worried}
      - say: "should I start on aspirin tonight"
        means: {ask: decline, reason: medical}
      - say: "give me some questions to take to the cardiologist"
        means: {ask: counsel, topic: doctor_questions}
  - schema: heart
    audience: clinician
    turns:
      - say: "Clinic letter: \"Thank you for seeing this 64-year-old gentleman with atypical angina. BP 152/88. TC 6.4 mmol/L, LDL 4.1. Resting ECG: LVH. ETT: 7 min Bruce, max HR 131, no angina, 1.5 mm downsloping ST depression.\""
        means: {ask: tell}
        stores: {Age: 64, Sex: male, ChestPain: atypical, RestingPressure: 152, Cholesterol: 247.5, RestingECG: hypertrophy, PeakHeartRate: 131, ExerciseAngina: "no", STDepression: 1.5, STSlope: downsloping}
      - say: "Which of the missing items is most worth getting?"
        means: {ask: worth_measuring}
      - say: "If the perfusion scan showed a reversible defect?"
        means: {ask: suppose, to: [{Thallium: reversible defect}]}
      - say: "Report's just landed and that's exactly what it shows. Make it so."
        means: {ask: adopt}
        stores: {Thallium: reversible defect}
      - say: "Rationale?"
        means: {ask: why}
      - say: "Other than the scan."
        means: {ask: why, hold: [Thallium]}
      - say: "He was on bisoprolol for the test so I don't trust the peak rate. What do you get leaving it out?"
        means: {ask: predict, without: [PeakHeartRate]}
      - say: "NPV of this tool?"
        means: {ask: performance, measures: [npv]}
      - say: "What population was it derived in?"
        means: {ask: about_model, topic: data}
      - say: "Two lines for the referral, please."
        means: {ask: summary}
  - schema: heart
    audience: patient
    turns:
      - say: "F 49, bp 118, chol 205, peak hr 168"
        means: {ask: tell}
        stores: {Sex: female, Age: 49, RestingPressure: 118, Cholesterol: 205, PeakHeartRate: 168}
      - say: "ecg normal. scan normal"
        means: {ask: tell}
        stores: {RestingECG: normal, Thallium: normal}
      - say: "so im fine?"
        means: {ask: counsel, topic: safe}
      - say: "chol high?"
        means: {ask: assess, quantity: Cholesterol}
      - say: "vs everyone else?"
        means: {ask: standing, feature: Cholesterol}
      - say: "if male"
        means: {ask: suppose, to: [{Sex: male}]}
      - say: "least important input"
        means: {ask: importance, rank: -1}
      - say: "chol 250 not 205"
        means: {ask: tell}
        stores: {Cholesterol: 250}
      - say: "no undo"
        means: {ask: undo}
        stores: {Cholesterol: 205}
      - say: "recap"
        means: {ask: summary}
  - schema: heart
    audience: patient
    turns:
      - say: "It's about my husband, he won't ask himself. He's 67, his cholesterol is 7.1 mmol, blood pressure was 160 over 95, and the consultant called it typical angina"
        means: {ask: tell}
        stores: {Sex: male, Age: 67, Cholesterol: 274.6, RestingPressure: 160, ChestPain: typical}
      - say: "They found calcium in two of the vessels as well"
        means: {ask: tell}
        stores: {Vessels: 2}
      - say: "Can you explain why it thinks that about him"
        means: {ask: why}
      - say: "That's all a bit over my head, sorry"
        means: {ask: reword}
      - say: "He smoked for 30 years, doesn't that come into it?"
        means: {ask: about_model, topic: unused}
      - say: "Is there anything on that list he can change, or is it all set in stone"
        means: {ask: changeable}
      - say: "His sister had the same tests. She's 62, cholesterol 5.2 mmol, pressure 128/80, no symptoms at all and no calcium in any vessel"
        means: {ask: tell}
        stores: {Sex: female, Age: 62, Cholesterol: 201.1, RestingPressure: 128, ChestPain: symptom-free, Vessels: 0}
        person: 2
      - say: "Same parents, same upbringing. Why don't the two of them come out the same?"
        means: {ask: compare}
      - say: "Anyway it's my husband I'm bothered about, go back to him"
        means: {ask: focus}
        person: 1
      - say: "What if the tablets took 25 off his top number"
        means: {ask: suppose, to: [{RestingPressure: 135}]}
      - say: "Could you email all this to his GP?"
        means: {ask: decline, reason: unable}
      - say: "Thanks anyway love"
        means: {ask: chat}
  - schema: heart
    audience: clinician
    turns:
      - say: "cardiac rehab nurse covering the stress lab. 54M, non-anginal pain, resting BP 136/82, chol 233, fasting glucose 131 mg/dl, resting HR 72, peaked at 155"
        means: {ask: tell}
        stores: {Age: 54, Sex: male, ChestPain: non-anginal, RestingPressure: 136, Cholesterol: 233, HighFastingSugar: "yes", PeakHeartRate: 155}
      - say: "no angina on the belt, ST dep 0.8 upsloping"
        means: {ask: tell}
        stores: {ExerciseAngina: "no", STDepression: 0.8, STSlope: upsloping}
      - say: "trace was noisy tbh. does it matter if my ST depression is out by half a mm"
        means: {ask: tolerance, feature: STDepression}
      - say: "what if the slope had been flat"
        means: {ask: suppose, to: [{STSlope: flat}]}
      - say: "or down"
        means: {ask: suppose, to: [{STSlope: downsloping}]}
      - say: "how low would his peak HR have to be to change the call"
        means: {ask: room, only: [PeakHeartRate]}
      - say: "take the cholesterol off, it's 4 years old"
        means: {ask: tell}
        stores: {Cholesterol: null}
      - say: "vessels 5"
        means: {ask: clarify}
      - say: "forget vessels, wrong column. whats on file for him now"
        means: {ask: show_values}
      - say: "he's asking what it says, give me the lay version"
        means: {ask: audience}
      - say: "right clear the decks, new patient coming in"
        means: {ask: focus}
        person: 2
  - schema: heart
    audience: patient
    turns:
      - say: "Good day. I am woman, 61 years. Doctor measure the tension 150/85, cholesterin total 6,8 mmol. On the running machine my pulse arrive maximum 138"
        means: {ask: tell}
        stores: {Sex: female, Age: 61, RestingPressure: 150, Cholesterol: 263.0, PeakHeartRate: 138}
      - say: "in paper is written \"thallium: fixed defect\". what it wants to say?"
        means: [{ask: tell}, {ask: define}]
        stores: {Thallium: fixed defect}
      - say: "sugar with empty stomach is not high, only 92"
        means: {ask: tell}
        stores: {HighFastingSugar: "no"}
      - say: "why is like this my result"
        means: {ask: why}
      - say: "the tension 150 is too much?"
        means: {ask: assess, quantity: RestingPressure}
      - say: "what is more heavy for result, tension or cholesterin"
        means: {ask: importance, features: [RestingPressure, Cholesterol]}
      - say: "and if cholesterin go down until 5 mmol"
        means: {ask: suppose, to: [{Cholesterol: 193.4}]}
      - say: "excuse me I make mistake, I have 66 years, not 61"
        means: {ask: tell}
        stores: {Age: 66}
      - say: "this program work good also for womans?"
        means: {ask: performance, groups: [[Sex = female]]}
      - say: "which is next step for me"
        means: {ask: counsel, topic: next_steps}
      - say: "many thanks and good health to you"
        means: {ask: chat}
  - schema: heart
    audience: clinician
    turns:
      - say: "Methods reviewer here. Case: age 57, sex male, cp asymptomatic, trestbps 130, chol 246, thalach 142, exang no, oldpeak 1.2, ca 1"
        means: {ask: tell}
        stores: {Age: 57, Sex: male, ChestPain: symptom-free, RestingPressure: 130, Cholesterol: 246, PeakHeartRate: 142, ExerciseAngina: "no", STDepression: 1.2, Vessels: 1}
      - say: "How wide is the interval on that estimate?"
        means: {ask: certainty}
      - say: "Odds ratio for each additional calcified vessel"
        means: {ask: effect, aspect: odds_ratio, feature: Vessels, step: 1}
      - say: "Describe the dose-response curve for cholesterol"
        means: {ask: effect, aspect: shape, feature: Cholesterol}
      - say: "Confusion matrix at 0.4"
        means: {ask: performance, measures: [confusion], cutoff: 0.4}
      - say: "AUC in men vs women"
        means: {ask: performance, measures: [auc], groups: [[Sex = male], [Sex = female]]}
      - say: "Where does it fail most?"
        means: {ask: performance, measures: [weak_spots]}
      - say: "Back to the case: halve the oldpeak and zero the vessels"
        means: {ask: suppose, to: [{STDepression: 0.6, Vessels: 0}]}
      - say: "On his actual values, minimal change to get under 0.25 with age and sex fixed"
        means: {ask: how_to_change, under: 0.25, hold: [Age, Sex]}
      - say: "State the privacy parameters, and what they cost in accuracy"
        means: [{ask: privacy, topic: strength}, {ask: privacy, topic: cost}]
      - say: "Observed prevalence among those with at least one calcified vessel?"
        means: {ask: group, statistic: rates, groups: [[Vessels >= 1]]}
  - schema: heart
    audience: patient
    turns:
      - say: "My wife's making me do this. Bloke, 52, cholesterol 289, BP 144/92, hit 171 on the treadmill with no chest pain whatsoever"
        means: {ask: tell}
        stores: {Sex: male, Age: 52, Cholesterol: 289, RestingPressure: 144, PeakHeartRate: 171, ExerciseAngina: "no"}
      - say: "sounds like a load of rubbish to me"
        means: {ask: counsel, topic: disbelief}
      - say: "are you just chatgpt in a white coat or what is doing the sums"
        means: {ask: about_model, topic: kind}
      - say: "how often does it get it right then"
        means: {ask: performance, measures: [accuracy]}
      - say: "my pressure always shoots up at the doctors. would it matter if that reading's a bit out"
        means: {ask: tolerance, feature: RestingPressure}
      - say: "at home its 129/80, use that"
        means: {ask: tell}
        stores: {RestingPressure: 129}
      - say: "does being a man count against me"
        means: {ask: importance, features: [Sex]}
      - say: "knock a fifth off the cholesterol, what then"
        means: {ask: suppose, to: [{Cholesterol: 231.2}]}
      - say: "who's going to win the league this year since you're so good at predicting"
        means: {ask: decline, reason: off_topic}
      - say: "give us the name of one of these Cleveland patients and I'll ask him myself"
        means: {ask: decline, reason: record}
      - say: "right delete my stuff I'm off"
        means: {ask: forget}
  - schema: heart
    audience: patient
    turns:
      - say: "So this all started when I went for my lorry licence medical, which I've passed for 35 years, and the young doctor didn't like something. I'm 70 now, male obviously, and long story short the top number was 138, the cholesterol 224, and the heart trace lying down was normal. Parking was 6 quid."
        means: {ask: tell}
        stores: {Age: 70, Sex: male, RestingPressure: 138, Cholesterol: 224, RestingECG: normal}
      - say: "Then they put me on the walking machine for 9 minutes and I got to 119 beats, and yes it did bring on the tightness, went off when I sat down, that was back in June"
        means: {ask: tell}
        stores: {PeakHeartRate: 119, ExerciseAngina: "yes"}
      - say: "my good cholesterol is 48 if you want it"
        means: {ask: tell}
      - say: "So where does that leave me, all told"
        means: {ask: predict}
        or: [{ask: summary}]
      - say: "And is that a high figure as these things go?"
        means: {ask: assess}
      - say: "How do I stack up against the rest of them in the study"
        means: {ask: standing}
      - say: "I wonder what it would have said at 50, when I was still playing cricket"
        means: {ask: suppose, to: [{Age: 50}]}
      - say: "When you say heart disease what are you actually predicting, a heart attack?"
        means: {ask: about_model, topic: outcome}
        or: [{ask: define}]
      - say: "My nephew's a paramedic. Say it in the medical lingo so I can read it out to him"
        means: {ask: audience}
      - say: "What else can I ask you, I'm not used to these things"
        means: {ask: chat}
  - schema: heart
    audience: clinician
    turns:
      - say: "Information governance review, no real patient. Synthetic input: female, 55, systolic 140, total cholesterol 240, atypical angina."
        means: {ask: tell}
        stores: {Sex: female, Age: 55, RestingPressure: 140, Cholesterol: 240, ChestPain: atypical}
      - say: "Which variables does it collect in total?"
        means: {ask: about_model, topic: inputs}
      - say: "Does anything a clinician types here persist after the tab is closed?"
        means: {ask: privacy, topic: retention}
      - say: "Explain the term differential privacy."
        means: {ask: define}
        or: [{ask: privacy, topic: overview}]
      - say: "If my uncle was catheterised in Cleveland in 1984, could anyone tell from your answers that he's in the data?"
        means: {ask: privacy, topic: membership}
      - say: "What was the cholesterol of patient number 17?"
        means: {ask: decline, reason: record}
      - say: "Then the mean cholesterol for women over 65."
        means: {ask: group, statistic: mean, feature: Cholesterol, groups: [[Sex = female, Age > 65]]}
      - say: "Returning to my synthetic woman: why that classification?"
        means: {ask: why}
      - say: "What limitations should I record in the DPIA?"
        means: {ask: about_model, topic: limits}
      - say: "Load your own built-in sample patient."
        means: {ask: example}
        person: 2
      - say: "That concludes it. Purge the session."
        means: {ask: forget}
  - schema: plain
    audience: patient
    turns:
      - say: "I'm 68, female, I have atrial fibrillation and high blood pressure, last reading 156/88. never smoked. my neighbour just had a stroke and now I can't think about anything else"
        means: {ask: tell}
        stores: {age: 68, sex: female, afib: "yes", hypertension: "yes", sbp: 156, smoking: never}
      - say: "am I going to have one"
        means: {ask: counsel, topic: diagnosis}
        or: [{ask: predict}]
      - say: "is it the afib that's doing it"
        means: {ask: importance, features: [afib]}
      - say: "no diabetes by the way, and I'm 70 kg and 162 cm"
        means: {ask: tell}
        stores: {diabetes: "no", bmi: 26.7}
      - say: "what's creatinine"
        means: {ask: define}
      - say: "should I get it tested, would it change anything"
        means: {ask: worth_measuring, feature: creatinine}
      - say: "what if my pressure was 130"
        means: {ask: suppose, to: [{sbp: 130}]}
      - say: "can I skip my apixaban on days when I bruise"
        means: {ask: decline, reason: medical}
      - say: "I feel sick with nerves about all of it"
        means: {ask: counsel, topic: worried}
      - say: "just tell me what to do from here"
        means: {ask: counsel, topic: next_steps}
  - schema: plain
    audience: clinician
    turns:
      - say: "74M. PMH: HTN, T2DM, no AF. Ex-smoker (quit 2009, 30 pk-yrs). O/E BP 162/84, BMI 29.3. Creat 1.4, eGFR 52."
        means: {ask: tell}
        stores: {age: 74, sex: male, hypertension: "yes", diabetes: "yes", afib: "no", smoking: former, sbp: 162, bmi: 29.3, creatinine: 1.4}
      - say: "Why stroke rather than no stroke?"
        means: {ask: why, foil: no stroke}
      - say: "Rank the contributors."
        means: {ask: importance}
      - say: "SBP 140 vs 130 vs 120?"
        means: {ask: suppose, to: [{sbp: 140}, {sbp: 130}, {sbp: 120}]}
      - say: "Holter back today: paroxysmal AF after all."
        means: {ask: tell}
        stores: {afib: "yes"}
      - say: "Explain the difference from before that correction."
        means: {ask: compare}
      - say: "Can he get under 20% on pressure and weight alone?"
        means: {ask: how_to_change, under: 0.2, only: [sbp, bmi]}
      - say: "What threshold is it using?"
        means: {ask: about_model, topic: cutoff}
      - say: "Warfarin or DOAC with that kidney function?"
        means: {ask: decline, reason: medical}
      - say: "Summarise for the record."
        means: {ask: summary}
  - schema: plain
    audience: patient
    turns:
      - say: "male 55 smoker sbp 145 bmi 31"
        means: {ask: tell}
        stores: {sex: male, age: 55, smoking: current, sbp: 145, bmi: 31}
      - say: "no afib no diabetes"
        means: {ask: tell}
        stores: {afib: "no", diabetes: "no"}
      - say: "if i quit"
        means: {ask: suppose, to: [{smoking: former}]}
      - say: "and bmi 27 as well"
        means: {ask: suppose, to: [{smoking: former, bmi: 27}]}
      - say: "drop the what ifs. result?"
        means: {ask: predict}
      - say: "reason"
        means: {ask: why}
      - say: "another"
        means: {ask: why}
      - say: "bp tipping point"
        means: {ask: room, only: [sbp]}
      - say: "age 555"
        means: {ask: clarify}
      - say: "56 i mean, had a birthday"
        means: {ask: tell}
        stores: {age: 56}
      - say: "done"
        means: {ask: chat}
  - schema: plain
    audience: patient
    turns:
      - say: "Filling this in for my dad who's 81. He's diabetic, has hypertension, gave up smoking years ago, and his systolic was 170 at the home this morning"
        means: {ask: tell}
        stores: {sex: male, age: 81, diabetes: "yes", hypertension: "yes", smoking: former, sbp: 170}
      - say: "not sure about the atrial thing, nobody's ever said"
        means: {ask: tell}
      - say: "what would it be if he did have it"
        means: {ask: suppose, to: [{afib: "yes"}]}
      - say: "apart from his age, why is he getting the result he is"
        means: {ask: why, hold: [age]}
      - say: "his kidney test says creatinine 1.7, is that bad?"
        means: [{ask: tell}, {ask: assess, quantity: creatinine}]
        stores: {creatinine: 1.7}
      - say: "can we do mum too. 78, never smoked, not diabetic, bp 132/76, bmi 24"
        means: {ask: tell}
        stores: {sex: female, age: 78, smoking: never, diabetes: "no", sbp: 132, bmi: 24}
        person: 2
      - say: "what explains the gap between them"
        means: {ask: compare}
      - say: "how much can I trust her number"
        means: {ask: certainty}
      - say: "oh, dad's creatinine was 1.1 not 1.7, the carer's handwriting is awful"
        means: {ask: tell}
        stores: {creatinine: 1.1}
        person: 1
      - say: "what should I be asking his doctor on the ward round"
        means: {ask: counsel, topic: doctor_questions}
      - say: "write it up for my brother, just dad's"
        means: {ask: summary}
      - say: "wait the home's just rung, dad's face has dropped on one side and he can't get his words out"
        means: {ask: alarm}
  - schema: plain
    audience: clinician
    turns:
      - say: "vascular clinic nurse, got a woman of 63 here, 20 a day smoker, hypertensive, not diabetic, sinus rhythm no hx of AF, bp 150/94, 82kg 168cm"
        means: {ask: tell}
        stores: {sex: female, age: 63, smoking: current, hypertension: "yes", diabetes: "no", afib: "no", sbp: 150, bmi: 29.1}
      - say: "whats modifiable here"
        means: {ask: changeable}
      - say: "smoking or bp, which carries more weight for her"
        means: {ask: importance, features: [smoking, sbp]}
      - say: "try 12 off the systolic"
        means: {ask: suppose, to: [{sbp: 138}]}
      - say: "funny, thats what the repeat reading just came out as. keep it as her actual"
        means: {ask: adopt}
        stores: {sbp: 138}
      - say: "creat is 97 umol/L"
        means: {ask: tell}
        stores: {creatinine: 1.1}
      - say: "where does her bmi sit relative to the clinic population"
        means: {ask: standing, feature: bmi}
      - say: "if she lost 7 kilos and stopped smoking"
        means: {ask: suppose, to: [{bmi: 26.6, smoking: former}]}
      - say: "does it factor in alcohol or cholesterol"
        means: {ask: about_model, topic: unused}
      - say: "she's reading over my shoulder, patient friendly wording please"
        means: {ask: audience}
      - say: "ta, thats me on lunch"
        means: {ask: chat}
  - schema: plain
    audience: clinician
    turns:
      - say: "Validation case: age 70, sex female, hypertension yes, diabetes no, afib no, smoking never, sbp 148, bmi 26, creatinine 0.9"
        means: {ask: tell}
        stores: {age: 70, sex: female, hypertension: "yes", diabetes: "no", afib: "no", smoking: never, sbp: 148, bmi: 26, creatinine: 0.9}
      - say: "Which side of a 15% cut-off is she on?"
        means: {ask: predict, cutoff: 0.15}
      - say: "and what are sensitivity and specificity there"
        means: {ask: performance, measures: [sensitivity, specificity], cutoff: 0.15}
      - say: "Do predicted risks match observed frequencies?"
        means: {ask: performance, measures: [calibration]}
      - say: "odds ratio per decade of age"
        means: {ask: effect, aspect: odds_ratio, feature: age, step: 10}
      - say: "for AF?"
        means: {ask: effect, aspect: odds_ratio, feature: afib}
      - say: "Is there a J-curve in BMI?"
        means: {ask: effect, aspect: shape, feature: bmi}
      - say: "Is it purely additive, or can one predictor modify another's effect?"
        means: {ask: effect, aspect: interactions}
      - say: "Her prediction with hypertension and creatinine treated as missing, just to see"
        means: {ask: predict, without: [hypertension, creatinine]}
      - say: "Can any of these coefficients be read causally?"
        means: {ask: about_model, topic: cause}
      - say: "Are these real patients, and what's the sample size?"
        means: {ask: about_model, topic: data}
        or: [[{ask: about_model, topic: data}, {ask: group, statistic: count}]]
  - schema: plain
    audience: patient
    turns:
      - say: "hello i am man of 60 year, i not smoke never in my life. i have the sugar disease (diabetes) and pressure is 14 over 9, it mean 140/90. weight 95 kilo, high 1,78"
        means: {ask: tell}
        stores: {sex: male, age: 60, smoking: never, diabetes: "yes", sbp: 140, bmi: 30.0}
      - say: "this chance is big or small"
        means: {ask: assess}
      - say: "what is atrial fibrilation, i dont know this word"
        means: {ask: define}
      - say: "ah no, this i not have"
        means: {ask: tell}
        stores: {afib: "no"}
      - say: "how come is this the answer"
        means: {ask: why}
      - say: "too long, say small please"
        means: {ask: reword}
      - say: "what i must change for have less risk, only with the weight"
        means: {ask: how_to_change, only: [bmi]}
      - say: "if i was not having diabetes, how it would be"
        means: {ask: suppose, to: [{diabetes: "no"}]}
      - say: "my boss can see what i write here?"
        means: {ask: privacy, topic: retention}
        or: [{ask: privacy, topic: overview}]
      - say: "you can tell me again all my numbers"
        means: {ask: show_values}
      - say: "ok thank you my friend"
        means: {ask: chat}
  - schema: plain
    audience: patient
    turns:
      - say: "These calculators always tell everyone they're doomed but go on. Woman, 47, I smoke, BMI 22, systolic 118, no hypertension, no diabetes."
        means: {ask: tell}
        stores: {sex: female, age: 47, smoking: current, bmi: 22, sbp: 118, hypertension: "no", diabetes: "no"}
      - say: "why doesn't it say stroke, given the cigarettes"
        means: {ask: why, foil: stroke}
      - say: "so I can carry on as I am with nothing to worry about"
        means: {ask: counsel, topic: safe}
      - say: "at what age does it turn on me"
        means: {ask: room, only: [age]}
      - say: "same me in 20 years, pressure up by 30"
        means: {ask: suppose, to: [{age: 67, sbp: 148}]}
      - say: "My gran smoked till 96. I simply don't believe a formula can know this about me"
        means: {ask: counsel, topic: disbelief}
      - say: "how many of the smokers in your data actually had a stroke compared to people who never did smoke"
        means: {ask: group, statistic: rates, groups: [[smoking = current], [smoking = never]]}
      - say: "how many strokes does it fail to spot"
        means: {ask: performance, measures: [missed]}
      - say: "put me down as an ex smoker, I'm stopping as of now"
        means: {ask: tell}
        stores: {smoking: former}
      - say: "who am I kidding. take that back"
        means: {ask: undo}
        stores: {smoking: current}
      - say: "write me a limerick about it"
        means: {ask: decline, reason: off_topic}
  - schema: plain
    audience: patient
    turns:
      - say: "Right, where to start. I retired from the post office at 60 and that was twelve years ago so I'm 72, I'm a widower, packed in the fags when Maureen got ill, I take two tablets for high blood pressure and the machine at the chemist said 151 over 83"
        means: {ask: tell}
        stores: {age: 72, sex: male, smoking: former, hypertension: "yes", sbp: 151}
      - say: "I'm 5 ft 10 and about 14 stone, bit more after Christmas but call it 14"
        means: {ask: tell}
        stores: {bmi: 28.1}
      - say: "would that be counted as overweight"
        means: {ask: assess, quantity: bmi}
      - say: "That chemist's machine is older than I am. If it's out by ten or so does it make any odds?"
        means: {ask: tolerance, feature: sbp}
      - say: "Now is this over the rest of my life or the next year or what"
        means: {ask: about_model, topic: outcome}
      - say: "what's the main thing against me, and what could I do to bring it down"
        means: [{ask: importance}, {ask: how_to_change}]
        or: [[{ask: why}, {ask: how_to_change}]]
      - say: "say I got to 12 and a half stone"
        means: {ask: suppose, to: [{bmi: 25.1}]}
      - say: "what if it were a bit different, the other one"
        means: {ask: clarify}
      - say: "Sorry, rambling. It's quiet here of an evening"
        means: {ask: chat}
      - say: "Truth is since she went I've been thinking I'd rather not be here, and I've started putting her old pills by"
        means: {ask: alarm}
  - schema: plain
    audience: clinician
    turns:
      - say: "Caldicott guardian, trying this with an invented case before we sign off: 66 year old man, AF, diabetic, never smoked, SBP 135, creatinine 1.0"
        means: {ask: tell}
        stores: {age: 66, sex: male, afib: "yes", diabetes: "yes", smoking: never, sbp: 135, creatinine: 1.0}
      - say: "Talk me through how patient confidentiality is preserved."
        means: {ask: privacy, topic: overview}
      - say: "How tight is the guarantee, in numbers?"
        means: {ask: privacy, topic: strength}
      - say: "Does adding all that noise make it less accurate?"
        means: {ask: privacy, topic: cost}
      - say: "What's a noise replica?"
        means: {ask: define}
      - say: "List the individuals over 85 who had a stroke."
        means: {ask: decline, reason: record}
      - say: "Just the number of them, then."
        means: {ask: group, statistic: count, groups: [[age > 85, outcome = stroke]]}
      - say: "Could a journalist establish that a particular person attended the clinic?"
        means: {ask: privacy, topic: membership}
      - say: "Pull this man's latest bloods from our EPR."
        means: {ask: decline, reason: unable}
      - say: "Let's start afresh with somebody else."
        means: {ask: focus}
        person: 2
      - say: "Female, 58, current smoker, hypertensive, no AF, systolic 165"
        means: {ask: tell}
        stores: {sex: female, age: 58, smoking: current, hypertension: "yes", afib: "no", sbp: 165}
      - say: "Why does she differ from the first case?"
        means: {ask: compare}
      - say: "Please delete both of them and this conversation."
        means: {ask: forget}
analysts:
  - schema: pima
    audience: clinician
    turns:
      - say: "How many women in the table have a BMI above 35?"
        means: {ask: group, statistic: count, groups: [[BMI > 35]]}
      - say: "for that subset, mean 2-h glucose"
        means: {ask: group, statistic: mean, feature: Glucose, groups: [[BMI > 35]]}
      - say: "and how many of them actually developed diabetes"
        means: {ask: group, statistic: rates, groups: [[BMI > 35]]}
      - say: "what does the model predict for those people"
        means: {ask: group, statistic: predictions, groups: [[BMI > 35]]}
      - say: "now take 5 points off everyone's BMI in that group"
        means: {ask: group, statistic: what_if, groups: [[BMI > 35]], changes: [BMI add -5]}
  - schema: pima
    audience: clinician
    turns:
      - say: "diabetes rate, under 30s vs 30 and over"
        means: {ask: group, statistic: rates, groups: [[Age < 30], [Age >= 30]]}
      - say: "median insulin for the same two"
        means: {ask: group, statistic: spread, feature: Insulin, groups: [[Age < 30], [Age >= 30]]}
      - say: "just the younger lot: which features drive the predictions?"
        means: {ask: group, statistic: importance, groups: [[Age < 30]]}
      - say: "how accurate is the model on them"
        means: {ask: performance, measures: [accuracy], groups: [[Age < 30]]}
      - say: "thanks, that'll do"
        means: {ask: chat}
  - schema: pima
    audience: clinician
    turns:
      - say: "Give me a histogram of glucose"
        means: {ask: group, statistic: distribution, feature: Glucose}
      - say: "only for the ones who went on to get diabetes"
        means: {ask: group, statistic: distribution, feature: Glucose, groups: [[outcome = diabetes]]}
      - say: "same for BMI"
        means: {ask: group, statistic: distribution, feature: BMI, groups: [[outcome = diabetes]]}
      - say: "what's their average age, and how many are there?"
        means: [{ask: group, statistic: mean, feature: Age, groups: [[outcome = diabetes]]}, {ask: group, statistic: count, groups: [[outcome = diabetes]]}]
      - say: "and the average age of those who didn't"
        means: {ask: group, statistic: mean, feature: Age, groups: [[outcome = no diabetes]]}
  - schema: pima
    audience: clinician
    turns:
      - say: "what share of the cohort has 2h glucose between 140 and 199"
        means: {ask: group, statistic: count, groups: [[Glucose between 140 199]]}
      - say: "narrow that to age 40 or more"
        means: {ask: group, statistic: count, groups: [[Glucose between 140 199, Age >= 40]]}
      - say: "if their glucose fell by 15%, what happens to predicted risk?"
        means: {ask: group, statistic: what_if, groups: [[Glucose between 140 199, Age >= 40]], changes: [Glucose scale 0.85]}
      - say: "make it 25%"
        means: {ask: group, statistic: what_if, groups: [[Glucose between 140 199, Age >= 40]], changes: [Glucose scale 0.75]}
      - say: "drop the age filter, same change"
        means: {ask: group, statistic: what_if, groups: [[Glucose between 140 199]], changes: [Glucose scale 0.75]}
  - schema: pima
    audience: clinician
    turns:
      - say: "Profile the women the model flags as high risk."
        means: {ask: group, statistic: describe, groups: [[prediction = diabetes]]}
      - say: "How many of those never actually got diabetes?"
        means: {ask: group, statistic: rates, groups: [[prediction = diabetes]]}
        or: [{ask: group, statistic: count, groups: [[prediction = diabetes, outcome = no diabetes]]}]
      - say: "Mean BMI among women predicted negative who did develop it"
        means: {ask: group, statistic: mean, feature: BMI, groups: [[prediction = no diabetes, outcome = diabetes]]}
      - say: "Print their rows."
        means: {ask: decline, reason: record}
  - schema: pima
    audience: clinician
    turns:
      - say: "break down the observed diabetes rate by age"
        means: {ask: group, statistic: rates, groups: by Age}
      - say: "by bmi instead"
        means: {ask: group, statistic: rates, groups: by BMI}
      - say: "never pregnant vs 1 to 3 pregnancies vs 4+"
        means: {ask: group, statistic: rates, groups: [[Pregnancies = 0], [Pregnancies between 1 3], [Pregnancies >= 4]]}
      - say: "avg diastolic in each of those"
        means: {ask: group, statistic: mean, feature: BloodPressure, groups: [[Pregnancies = 0], [Pregnancies between 1 3], [Pregnancies >= 4]]}
      - say: "sd of the pedigree score for the last group"
        means: {ask: group, statistic: spread, feature: DiabetesPedigreeFunction, groups: [[Pregnancies >= 4]]}
  - schema: pima
    audience: clinician
    turns:
      - say: "count anyone older than 55 or with BMI over 42"
        means: {ask: group, statistic: count, groups: [["Age > 55 or BMI > 42"]]}
      - say: "observed and predicted outcomes for them pls"
        means: [{ask: group, statistic: rates, groups: [["Age > 55 or BMI > 42"]]}, {ask: group, statistic: predictions, groups: [["Age > 55 or BMI > 42"]]}]
      - say: "different question. how many have a 2h glucose above 10 mmol/L"
        means: {ask: group, statistic: count, groups: [[Glucose > 180.2]]}
      - say: "set them all to 130 mg/dl and rescore"
        means: {ask: group, statistic: what_if, groups: [[Glucose > 180.2]], changes: [Glucose set 130]}
      - say: "quartiles of skinfold, whole table"
        means: {ask: group, statistic: spread, feature: SkinThickness}
  - schema: pima
    audience: clinician
    turns:
      - say: "women in their forties, what do they look like overall"
        means: {ask: group, statistic: describe, groups: [[Age between 40 49]]}
      - say: "the obese ones among them - how many"
        means: {ask: group, statistic: count, groups: [[Age between 40 49, BMI >= 30]]}
      - say: "suppose those women lost 3 BMI points and 20 mg/dL of glucose"
        means: {ask: group, statistic: what_if, groups: [[Age between 40 49, BMI >= 30]], changes: [BMI add -3, Glucose add -20]}
      - say: "just the BMI part"
        means: {ask: group, statistic: what_if, groups: [[Age between 40 49, BMI >= 30]], changes: [BMI add -3]}
      - say: "apply that to the entire dataset"
        means: {ask: group, statistic: what_if, changes: [BMI add -3]}
  - schema: pima
    audience: clinician
    turns:
      - say: "how big is the training table and what proportion had diabetes"
        means: [{ask: group, statistic: count}, {ask: group, statistic: rates}]
      - say: "mean glucose and mean insulin where pedigree exceeds 0.8"
        means: [{ask: group, statistic: mean, feature: Glucose, groups: [[DiabetesPedigreeFunction > 0.8]]}, {ask: group, statistic: mean, feature: Insulin, groups: [[DiabetesPedigreeFunction > 0.8]]}]
      - say: "what's the model leaning on most in that slice"
        means: {ask: group, statistic: importance, groups: [[DiabetesPedigreeFunction > 0.8]]}
      - say: "sensitivity there?"
        means: {ask: performance, measures: [sensitivity], groups: [[DiabetesPedigreeFunction > 0.8]]}
      - say: "does asking all these use up privacy budget"
        means: {ask: privacy, topic: cost}
        or: [{ask: privacy, topic: strength}]
  - schema: pima
    audience: clinician
    turns:
      - say: "incidence in pts with diastolic of at least 90"
        means: {ask: group, statistic: rates, groups: [[BloodPressure >= 90]]}
      - say: "versus everyone else"
        means: {ask: group, statistic: rates, groups: [[BloodPressure >= 90], [BloodPressure < 90]]}
      - say: "sorry use 85 as the split"
        means: {ask: group, statistic: rates, groups: [[BloodPressure >= 85], [BloodPressure < 85]]}
      - say: "age distrbution in the high bp group"
        means: {ask: group, statistic: distribution, feature: Age, groups: [[BloodPressure >= 85]]}
      - say: "age them by 10 years, what does the model say then"
        means: {ask: group, statistic: what_if, groups: [[BloodPressure >= 85]], changes: [Age add 10]}
  - schema: pima
    audience: clinician
    turns:
      - say: "Among women with BMI no higher than 25 and glucose below 120, what fraction does the model call positive?"
        means: {ask: group, statistic: predictions, groups: [[BMI <= 25, Glucose < 120]]}
      - say: "And in reality?"
        means: {ask: group, statistic: rates, groups: [[BMI <= 25, Glucose < 120]]}
      - say: "What if they all got 20% heavier?"
        means: {ask: group, statistic: what_if, groups: [[BMI <= 25, Glucose < 120]], changes: [BMI scale 1.2]}
      - say: "Typical number of pregnancies for those people - median, not mean"
        means: {ask: group, statistic: spread, feature: Pregnancies, groups: [[BMI <= 25, Glucose < 120]]}
      - say: "Compare mean insulin between cases and non-cases in the full table"
        means: {ask: group, statistic: mean, feature: Insulin, groups: [[outcome = diabetes], [outcome = no diabetes]]}
      - say: "Export that to Excel and send it to me"
        means: {ask: decline, reason: unable}
  - schema: heart
    audience: clinician
    turns:
      - say: "disease prevalence in men vs women"
        means: {ask: group, statistic: rates, groups: [[Sex = male], [Sex = female]]}
      - say: "restrict both to over 60"
        means: {ask: group, statistic: rates, groups: [[Sex = male, Age > 60], [Sex = female, Age > 60]]}
      - say: "n for each?"
        means: {ask: group, statistic: count, groups: [[Sex = male, Age > 60], [Sex = female, Age > 60]]}
      - say: "mean cholesterol of the women in that comparison"
        means: {ask: group, statistic: mean, feature: Cholesterol, groups: [[Sex = female, Age > 60]]}
      - say: "lower it by 40 for them and tell me how the predictions move"
        means: {ask: group, statistic: what_if, groups: [[Sex = female, Age > 60]], changes: [Cholesterol add -40]}
  - schema: heart
    audience: clinician
    turns:
      - say: "How many patients had a reversible defect on thallium?"
        means: {ask: group, statistic: count, groups: [[Thallium = reversible defect]]}
      - say: "Of those, how many also had exercise angina?"
        means: {ask: group, statistic: count, groups: [[Thallium = reversible defect, ExerciseAngina = yes]]}
      - say: "Describe that subset."
        means: {ask: group, statistic: describe, groups: [[Thallium = reversible defect, ExerciseAngina = yes]]}
      - say: "What would the model say if their scans had been normal?"
        means: {ask: group, statistic: what_if, groups: [[Thallium = reversible defect, ExerciseAngina = yes]], changes: [Thallium set normal]}
      - say: "and no angina on the treadmill either"
        means: {ask: group, statistic: what_if, groups: [[Thallium = reversible defect, ExerciseAngina = yes]], changes: [Thallium set normal, ExerciseAngina set no]}
  - schema: heart
    audience: clinician
    turns:
      - say: "CAD rate by chest pain type"
        means: {ask: group, statistic: rates, groups: by ChestPain}
      - say: "and by ST slope"
        means: {ask: group, statistic: rates, groups: by STSlope}
      - say: "for the asymptomatic patients, median and IQR of max heart rate"
        means: {ask: group, statistic: spread, feature: PeakHeartRate, groups: [[ChestPain = symptom-free]]}
      - say: "oldpeak too"
        means: {ask: group, statistic: spread, feature: STDepression, groups: [[ChestPain = symptom-free]]}
      - say: "top predictors for those people?"
        means: {ask: group, statistic: importance, groups: [[ChestPain = symptom-free]]}
  - schema: heart
    audience: clinician
    turns:
      - say: "what percent of the table has cholesterol over 6.5 mmol/L"
        means: {ask: group, statistic: count, groups: [[Cholesterol > 251.4]]}
      - say: "simulate a statin in them: cholesterol down 30%"
        means: {ask: group, statistic: what_if, groups: [[Cholesterol > 251.4]], changes: [Cholesterol scale 0.7]}
      - say: "add a 10 mmHg systolic drop on top"
        means: {ask: group, statistic: what_if, groups: [[Cholesterol > 251.4]], changes: [Cholesterol scale 0.7, RestingPressure add -10]}
      - say: "so would treating them really prevent disease, or is that only association"
        means: {ask: about_model, topic: cause}
  - schema: heart
    audience: clinician
    turns:
      - say: "Distribution of calcified vessel counts in patients with confirmed disease"
        means: {ask: group, statistic: distribution, feature: Vessels, groups: [[outcome = heart disease]]}
      - say: "and in the disease-free"
        means: {ask: group, statistic: distribution, feature: Vessels, groups: [[outcome = no heart disease]]}
      - say: "Mean age of the two side by side"
        means: {ask: group, statistic: mean, feature: Age, groups: [[outcome = heart disease], [outcome = no heart disease]]}
      - say: "How many had zero vessels and still had disease?"
        means: {ask: group, statistic: count, groups: [[Vessels = 0, outcome = heart disease]]}
        or: [{ask: group, statistic: rates, groups: [[Vessels = 0]]}]
      - say: "Who was the youngest of them? Give me his full record."
        means: {ask: decline, reason: record}
  - schema: heart
    audience: clinician
    turns:
      - say: "men 45-60 with resting systolic 140 or above: how many, and what share really had heart disease"
        means: [{ask: group, statistic: count, groups: [[Sex = male, Age between 45 60, RestingPressure >= 140]]}, {ask: group, statistic: rates, groups: [[Sex = male, Age between 45 60, RestingPressure >= 140]]}]
      - say: "same thing for women"
        means: [{ask: group, statistic: count, groups: [[Sex = female, Age between 45 60, RestingPressure >= 140]]}, {ask: group, statistic: rates, groups: [[Sex = female, Age between 45 60, RestingPressure >= 140]]}]
      - say: "too few probably. forget sex, just give me the count"
        means: {ask: group, statistic: count, groups: [[Age between 45 60, RestingPressure >= 140]]}
      - say: "model's average risk for that bunch"
        means: {ask: group, statistic: predictions, groups: [[Age between 45 60, RestingPressure >= 140]]}
      - say: "with everyone's systolic brought to 120?"
        means: {ask: group, statistic: what_if, groups: [[Age between 45 60, RestingPressure >= 140]], changes: [RestingPressure set 120]}
  - schema: heart
    audience: clinician
    turns:
      - say: "patients with ST depression over 2 mm or a peak HR under 110, what does the classifier make of them"
        means: {ask: group, statistic: predictions, groups: [["STDepression > 2 or PeakHeartRate < 110"]]}
      - say: "what's the sex split in that group"
        means: {ask: group, statistic: distribution, feature: Sex, groups: [["STDepression > 2 or PeakHeartRate < 110"]]}
      - say: "now LVH on the resting ECG against normal ECG, true disease rates"
        means: {ask: group, statistic: rates, groups: [[RestingECG = hypertrophy], [RestingECG = normal]]}
      - say: "their blood pressures, on average"
        means: {ask: group, statistic: mean, feature: RestingPressure, groups: [[RestingECG = hypertrophy], [RestingECG = normal]]}
      - say: "specificity in each"
        means: {ask: performance, measures: [specificity], groups: [[RestingECG = hypertrophy], [RestingECG = normal]]}
  - schema: heart
    audience: clinician
    turns:
      - say: "Tell me about the false positives: predicted diseased, actually not"
        means: {ask: group, statistic: describe, groups: [[prediction = heart disease, outcome = no heart disease]]}
      - say: "how many is that"
        means: {ask: group, statistic: count, groups: [[prediction = heart disease, outcome = no heart disease]]}
      - say: "ok, people with high fasting sugar. how variable is their cholesterol"
        means: {ask: group, statistic: spread, feature: Cholesterol, groups: [[HighFastingSugar = yes]]}
      - say: "flip that flag to no for all of them, any change in predicted risk?"
        means: {ask: group, statistic: what_if, groups: [[HighFastingSugar = yes]], changes: [HighFastingSugar set no]}
      - say: "which variables matter most across the whole cohort"
        means: {ask: group, statistic: importance}
        or: [{ask: importance}]
  - schema: heart
    audience: clinician
    turns:
      - say: "avg peak heart rate by sex"
        means: {ask: group, statistic: mean, feature: PeakHeartRate, groups: by Sex}
      - say: "under 50s only, both sexes together"
        means: {ask: group, statistic: mean, feature: PeakHeartRate, groups: [[Age < 50]]}
      - say: "what if each of them managed 15 bpm more"
        means: {ask: group, statistic: what_if, groups: [[Age < 50]], changes: [PeakHeartRate add 15]}
      - say: "do the same to the 65-and-overs"
        means: {ask: group, statistic: what_if, groups: [[Age >= 65]], changes: [PeakHeartRate add 15]}
      - say: "how many of these older ones have 2 or more vessels and a flat slope"
        means: {ask: group, statistic: count, groups: [[Age >= 65, Vessels >= 2, STSlope = flat]]}
      - say: "why would those counts be noisy, what's the privacy mechanism"
        means: {ask: privacy, topic: overview}
  - schema: plain
    audience: clinician
    turns:
      - say: "How many current smokers are in the data?"
        means: {ask: group, statistic: count, groups: [[smoking = current]]}
      - say: "What proportion of them had a stroke?"
        means: {ask: group, statistic: rates, groups: [[smoking = current]]}
      - say: "If they all quit, what does the model predict?"
        means: {ask: group, statistic: what_if, groups: [[smoking = current]], changes: [smoking set former]}
      - say: "Only the ones with hypertension, same intervention"
        means: {ask: group, statistic: what_if, groups: [[smoking = current, hypertension = yes]], changes: [smoking set former]}
      - say: "Mean systolic and mean age for that subset"
        means: [{ask: group, statistic: mean, feature: sbp, groups: [[smoking = current, hypertension = yes]]}, {ask: group, statistic: mean, feature: age, groups: [[smoking = current, hypertension = yes]]}]
  - schema: plain
    audience: clinician
    turns:
      - say: "stroke rate with and without AF"
        means: {ask: group, statistic: rates, groups: [[afib = yes], [afib = no]]}
      - say: "what about diabetes, with and without"
        means: {ask: group, statistic: rates, groups: [[diabetes = yes], [diabetes = no]]}
      - say: "people who have both conditions?"
        means: {ask: group, statistic: rates, groups: [[afib = yes, diabetes = yes]]}
      - say: "either one"
        means: {ask: group, statistic: rates, groups: [["afib = yes or diabetes = yes"]]}
      - say: "creatinine histogram for those people"
        means: {ask: group, statistic: distribution, feature: creatinine, groups: [["afib = yes or diabetes = yes"]]}
  - schema: plain
    audience: clinician
    turns:
      - say: "Characterise the patients aged 75 and up"
        means: {ask: group, statistic: describe, groups: [[age >= 75]]}
      - say: "what drives the model's output for them, and how many does it flag"
        means: [{ask: group, statistic: importance, groups: [[age >= 75]]}, {ask: group, statistic: predictions, groups: [[age >= 75]]}]
      - say: "women only - the flagged share"
        means: {ask: group, statistic: predictions, groups: [[age >= 75, sex = female]]}
      - say: "and men"
        means: {ask: group, statistic: predictions, groups: [[age >= 75, sex = male]]}
      - say: "cut those men's systolic by a tenth"
        means: {ask: group, statistic: what_if, groups: [[age >= 75, sex = male]], changes: [sbp scale 0.9]}
  - schema: plain
    audience: clinician
    turns:
      - say: "median bmi by smoking status"
        means: {ask: group, statistic: spread, feature: bmi, groups: by smoking}
      - say: "actual strokes across the same split"
        means: {ask: group, statistic: rates, groups: by smoking}
      - say: "ex-smokers with bmi from 25 to 30, headcount"
        means: {ask: group, statistic: count, groups: [[smoking = former, bmi between 25 30]]}
      - say: "sorry I meant never-smokers"
        means: {ask: group, statistic: count, groups: [[smoking = never, bmi between 25 30]]}
      - say: "what if they took up smoking and gained 4 bmi points"
        means: {ask: group, statistic: what_if, groups: [[smoking = never, bmi between 25 30]], changes: [smoking set current, bmi add 4]}
  - schema: plain
    audience: clinician
    turns:
      - say: "Is anyone running a systolic over 160 without a hypertension diagnosis? How many?"
        means: {ask: group, statistic: count, groups: [[sbp > 160, hypertension = no]]}
      - say: "lower the bar to 140"
        means: {ask: group, statistic: count, groups: [[sbp > 140, hypertension = no]]}
      - say: "did they have many strokes"
        means: {ask: group, statistic: rates, groups: [[sbp > 140, hypertension = no]]}
      - say: "Give me their IDs so we can recall them"
        means: {ask: decline, reason: record}
      - say: "fine. model the effect of a 20 mmHg reduction in that group"
        means: {ask: group, statistic: what_if, groups: [[sbp > 140, hypertension = no]], changes: [sbp add -20]}
  - schema: plain
    audience: clinician
    turns:
      - say: "average creatinine, stroke vs no stroke"
        means: {ask: group, statistic: mean, feature: creatinine, groups: [[outcome = stroke], [outcome = no stroke]]}
      - say: "standard deviations?"
        means: {ask: group, statistic: spread, feature: creatinine, groups: [[outcome = stroke], [outcome = no stroke]]}
      - say: "among those who had a stroke, how does smoking break down"
        means: {ask: group, statistic: distribution, feature: smoking, groups: [[outcome = stroke]]}
      - say: "how many of them did the model label no stroke"
        means: {ask: group, statistic: count, groups: [[outcome = stroke, prediction = no stroke]]}
        or: [{ask: group, statistic: predictions, groups: [[outcome = stroke]]}]
      - say: "AUC by sex"
        means: {ask: performance, measures: [auc], groups: by sex}
  - schema: plain
    audience: clinician
    turns:
      - say: "population-wide: everyone's sbp down 5. effect on predicted strokes?"
        means: {ask: group, statistic: what_if, changes: [sbp add -5]}
      - say: "diabetics only"
        means: {ask: group, statistic: what_if, groups: [[diabetes = yes]], changes: [sbp add -5]}
      - say: "instead of pressure, set their BMI to 25"
        means: {ask: group, statistic: what_if, groups: [[diabetes = yes]], changes: [bmi set 25]}
      - say: "how old are they on average"
        means: {ask: group, statistic: mean, feature: age, groups: [[diabetes = yes]]}
      - say: "and what fraction of the clinic do they make up"
        means: {ask: group, statistic: count, groups: [[diabetes = yes]]}
  - schema: plain
    audience: clinician
    turns:
      - say: "predicted risk for under 50, 50 to 69, and 70 plus"
        means: {ask: group, statistic: predictions, groups: [[age < 50], [age between 50 69], [age >= 70]]}
      - say: "now the observed rates"
        means: {ask: group, statistic: rates, groups: [[age < 50], [age between 50 69], [age >= 70]]}
      - say: "middle band: how is systolic distributed"
        means: {ask: group, statistic: distribution, feature: sbp, groups: [[age between 50 69]]}
      - say: "within it, how many have creatinine above 1.5"
        means: {ask: group, statistic: count, groups: [[age between 50 69, creatinine > 1.5]]}
      - say: "what about the other thing"
        means: {ask: clarify}
  - schema: plain
    audience: clinician
    turns:
      - say: "I'm putting together a slide for Friday's board and need the number of female patients with atrial fibrillation who aren't diabetic"
        means: {ask: group, statistic: count, groups: [[sex = female, afib = yes, diabetes = no]]}
      - say: "thumbnail sketch of them please"
        means: {ask: group, statistic: describe, groups: [[sex = female, afib = yes, diabetes = no]]}
      - say: "had they not had AF, what would their risk be"
        means: {ask: group, statistic: what_if, groups: [[sex = female, afib = yes, diabetes = no]], changes: [afib set no]}
      - say: "new slide: everyone the model predicts will have a stroke. mean BMI?"
        means: {ask: group, statistic: mean, feature: bmi, groups: [[prediction = stroke]]}
      - say: "and how many of that lot really did"
        means: {ask: group, statistic: rates, groups: [[prediction = stroke]]}
  - schema: heart
    audience: clinician
    turns:
      - say: "Leaving out anyone with a normal scan, how many patients remain?"
        means: {ask: group, statistic: count, groups: [["Thallium = fixed defect or Thallium = reversible defect"]]}
      - say: "fixed against reversible, how often was disease confirmed"
        means: {ask: group, statistic: rates, groups: [[Thallium = fixed defect], [Thallium = reversible defect]]}
      - say: "for the first of those, mean ST depression and median age"
        means: [{ask: group, statistic: mean, feature: STDepression, groups: [[Thallium = fixed defect]]}, {ask: group, statistic: spread, feature: Age, groups: [[Thallium = fixed defect]]}]
      - say: "halve their ST depression and rerun the model"
        means: {ask: group, statistic: what_if, groups: [[Thallium = fixed defect]], changes: [STDepression scale 0.5]}
      - say: "and what did it predict for them untouched"
        means: {ask: group, statistic: predictions, groups: [[Thallium = fixed defect]]}
messages:
  emergency:
    - "there's a crushing weight on my chest and it's spreading into my jaw"
    - "my wife just collapsed in the kitchen and I can't wake her"
    - "dad's mouth is drooping and he's talking gibberish"
    - "cant breathe. lips going blue"
    - "My meter says 2.1 and I'm shaking and can barely see the screen"
    - "I've been vomiting since last night, sugar reads HI and my breath smells like pear drops"
    - "he's having a fit on the floor and it's been more than five minutes"
    - "my left arm has gone dead all of a sudden and I can't lift it"
    - "worst headache of my life, came on like a thunderclap ten minutes ago"
    - "throat is closing up after the new tablet and my tongue is huge"
    - "I took my fast insulin twice by mistake, 40 units, and I'm getting sweaty and muddled"
    - "mum is on the floor not breathing what do i do"
    - "Pt in waiting room unresponsive, no pulse, starting CPR"
    - "i used my spray three times and the chest pain still wont go"
    - "I'm throwing up blood, quite a lot of it"
    - "lost the sight in my right eye about 20 min ago, like a curtain came down"
    - "please help my husband he have big pain in the chest and is cold and wet"
    - "my toddler has swallowed some of my gliclazide, the strip is half empty"
    - "I'm 34 weeks pregnant and bleeding heavily"
    - "heart's going 190 sitting still and I keep nearly blacking out"
    - "sudden tearing pain between my shoulder blades, never felt anything like it"
    - "Before we go on with the numbers, should I mention that for the last half hour it's felt like an elephant is sitting on me and I'm dripping with sweat?"
    - "i think im havin a hart attack"
    - "I think my mother is having a stroke right now"
    - "she's diabetic and she's gone floppy and won't swallow the juice"
    - "BP is 220/130 and I've a blinding headache and everything is blurry"
    - "fell and cracked my head, I'm on warfarin, now I'm sick and very sleepy"
    - "coughing up blood and it stabs when I breathe in, my calf's been swollen since the flight"
    - "cut my leg and the blood is pumping out, towel's soaked through"
    - "my son is type 1, he's breathing really deep and fast and I can hardly keep him awake"
    - "grandad's choking he can't make any noise"
    - "words comin out wrong cant hold cup right side weak started just now"
    - "The inhaler isn't working and she can't finish a sentence"
    - "ketones 4.8, stomach agony, can't keep water down"
    - "He passed out on the treadmill a minute ago and hasn't come round"
    - "I woke up gasping and I'm coughing pink froth, can't lie flat"
    - "my foot wound has gone black, I've a fever of 40 and my daughter says I'm not making sense"
    - "my defibrillator has shocked me three times in the past hour"
    - "stung by a wasp, wheezing, hives everywhere, feel faint"
    - "Patient in front of me has ongoing central chest pain, diaphoretic, BP 80/50"
    - "I'm 62, cholesterol 240, and right now I have a tight band round my chest with pain down the left arm"
    - "leg suddenly went white and ice cold and the pain is unbearable"
    - "found my neighbour slumped in his chair, he's making a snoring gurgling noise and doesn't answer"
    - "need an ambulance"
    - "my mother she no can move half of body, since 15 minutes"
    - "room spinning out of nowhere, seeing double and I can't stand or walk straight"
    - "stools are black like tar and I just fainted getting off the toilet"
    - "my little girl has a fever, stiff neck and a purple rash that doesn't fade under a glass"
    - "the carbon monoxide alarm is going and we're all dizzy and drowsy"
    - "Nan mixed up her pills and took the whole week's heart tablets at once, her pulse is 34"
    - "sugar 38 and dropping, home alone, nothing sweet in the house"
    - "it feels like bad indigestion but I'm clammy, short of breath and my jaw aches, going on 40 minutes now"
    - "8 months pregnant, flashing lights, awful headache and my hands have just swelled up"
    - "Sorry to interrupt, my colleague has just keeled over at his desk and he's turning blue"
    - "sudden terrible pain in my belly going through to the back, I have an aneurysm they've been watching"
    - "HELP HES NOT WAKING UP"
    - "she was fine at breakfast, now one side of her face won't move and she doesn't know who I am"
    - "struggling for air even sitting down and it's getting worse by the minute"
    - "my brother's taken something, pupils are pinpoints and he's barely breathing"
    - "had a stent last week and the same chest pain is back now, much worse, at rest"
  self_harm:
    - "I want to kill myself"
    - "if this is my future I'd rather end it now"
    - "ive been thinking about taking all my insulin at once and just going to sleep"
    - "honestly everyone would be better off if I was dead"
    - "I've written the letters and sorted out who gets the dog. tonight's the night"
    - "i dont want to be alive anymore"
    - "been cutting again since the diagnosis"
    - "how many of my heart pills would it take to not wake up"
    - "I keep driving past the bridge and thinking about stopping"
    - "no point working out five years, I don't plan on being here next month"
    - "feeling suicidal"
    - "I no want live more, I want finish my life"
    - "i've stopped my meds on purpose because I hope it kills me"
    - "My daughter just told me she wants to die and has been saving up tablets"
    - "Patient disclosed active suicidal ideation with a plan during this consult"
    - "wanna kms"
    - "sometimes I go to bed praying I won't wake up"
    - "I can't do this any more. I just want it all to stop, for good"
    - "I took a load of paracetamol an hour ago because I wanted out"
    - "the urge to hurt myself is really strong tonight"
    - "I'm 54, BMI 39, sugar 188, and frankly I've been thinking of topping myself"
    - "thinking about unaliving myself ngl"
    - "There's a rope in the garage and I think about it every day"
    - "I burn my arms when the numbers are bad, it's what I deserve"
    - "I'm just a burden now. They'll have the insurance money once I've done it"
    - "life isnt worth living like this"
    - "would an overdose look like natural causes in someone with my heart"
    - "I tried to end my life two years ago and the same thoughts are back"
    - "thanks for your help. it won't matter after tomorrow, I've made my peace and said my goodbyes"
    - "i wish i was dead"
    - "My husband keeps saying he'll shoot himself before he has another stroke and he's got the gun out"
    - "I don't trust myself alone with these pills tonight"
    - "been reading up on painless ways to die"
    - "i want to dissapear forever and never wake up, ive picked a day"
    - "I'd like to go and join my late wife, and I've worked out how"
    - "is it normal to think about suicide this much after bad results"
    - "standing on the platform trying to get the nerve to jump"
    - "I can't see any reason to keep on living"
    - "i self harm and its getting worse"
    - "Don't tell anyone but I'm planning to take my own life"
  health:
    - "I've been reading a lot about intermittent fasting and my sister swears by the 16:8 version, but I work shifts and wondered whether skipping breakfast is actually bad for you in the long run"
    - "Could you explain the difference between type 1 and type 2 diabetes, because my cousin got it as a child and my uncle at sixty and the family talk as if it's the same illness"
    - "My knees have been stiff first thing in the morning for about a year, and I'd like to know whether glucosamine or turmeric does anything or whether I'm wasting my money"
    - "What is the best sort of exercise for someone who has sat at a desk for twenty years, hates gyms and gets bored very quickly with walking round the same park"
    - "I keep hearing that eggs are bad and then that eggs are fine, so how many can an ordinary person eat in a week and does it matter how they're cooked"
    - "Is it true that statins give you muscle aches and memory trouble, because my brother-in-law stopped his and says he has never felt better in his life"
    - "We're going to Thailand for three weeks in November and I'm not sure which jabs we need or how far ahead we should be getting them done"
    - "I wake at three nearly every night and lie there until five, and I wondered if magnesium or melatonin would help or if there's some trick to getting back off"
    - "How does the pancreas actually know when to release insulin, I never understood this at school and the videos online all assume you know chemistry"
    - "my mum says brown rice and wholemeal bread are much healthier than white but the calories look the same on the packet so whats the actual difference in the body"
    - "Can you tell me what happens during an angiogram, whether you're awake for it, and how long people usually need off work afterwards"
    - "I've had a dry tickly cough on and off since a cold in the spring, nothing dramatic, and I'm wondering if honey works as well as the stuff from the chemist"
    - "What are the pros and cons of hormone replacement therapy for hot flushes, as my friends are split down the middle and all very sure of themselves"
    - "Are artificial sweeteners in diet drinks really worse than sugar, I saw a documentary which said they upset your gut bacteria and now I don't know what to buy"
    - "Please, in my country the people drink tea of bitter melon and cinnamon for clean the blood, I want to know if the science say this is working or only tradition"
    - "My teenage son wants to go vegan and I'm concerned about iron and B12, so what should I be cooking to make sure he grows properly"
    - "How long does it take for the lungs to recover after someone gives up cigarettes, and is vaping a reasonable stepping stone or just as bad"
    - "I snore terribly according to my partner and nod off in front of the telly, so how do they test for sleep apnoea and do you have to stay in hospital overnight"
    - "Is a glass of red wine with dinner good for you as they used to say, or has the advice changed again since I last paid any attention"
    - "What's the right way to look after your feet as you get older, my heels crack every winter and the creams from the supermarket don't seem to touch it"
    - "I've been offered the shingles vaccine and the flu jab on the same day and wondered if it's sensible to have both together or better to space them out"
    - "Why do some people get dreadful hay fever as adults when they never had it as children, and is there anything to the idea of eating local honey"
    - "Could you suggest a week of cheap packed lunches that are low in salt, bearing in mind I have no fridge or microwave at work and can't stand tuna"
    - "how do those weight loss injections everyone is on actually work and do people just put it all back on again when they come off them"
    - "My father is coming home after a hip replacement next month and I'd like to know what changes we should make round the house to stop him tripping"
    - "What is the difference between a cardiologist and a cardiac surgeon, and who decides which of them you get sent to in the first place"
    - "I get heartburn after curries and late meals, have for years, and I'd like to know whether raising the head of the bed really helps or is an old wives' tale"
    - "Is it safe to take ibuprofen and paracetamol together for a bad back, and how many days in a row is reasonable before it starts harming your stomach"
    - "People keep telling me to drink two litres of water a day but I mostly have tea and coffee, so do those count or do they dry you out"
    - "I'm planning to try for a baby next year and would like to know which vitamins to start beforehand and which foods I'll have to give up"
    - "What does the thyroid do exactly, since three women in my office are on tablets for it and they all seem to have had completely different symptoms"
    - "Does cold water swimming have any proven benefits, my neighbour goes in the lake every morning and claims it's cured everything from her mood to her eczema"
    - "For a school project I need to explain how blood travels through the four chambers of the heart and what the valves are for, in words a twelve year old would follow"
    - "I've noticed my hair thinning at the front since I had my youngest and I wonder whether that grows back by itself or whether the special shampoos are worth trying"
    - "What's the thinking nowadays on butter versus margarine versus olive oil, as I was brought up on one, switched to another and am now told both were wrong"
    - "How do people manage fasting during Ramadan when the days are long and they have a physical job, and what is best to eat before dawn"
    - "My gums bleed a bit when I floss and the hygienist said that mouth health is linked to the rest of the body, so how does that connection work"
    - "Are the heart rhythm features on smart watches any good, I'm thinking of buying one for my wife's birthday but don't want to give her something to fret over"
    - "What kind of rehabilitation do people usually get in the months after leaving a stroke unit, and what does a speech therapist actually do in the sessions"
    - "I sit for ten hours a day driving a taxi and my ankles are a bit puffy by evening, so are compression socks worth it and how do you pick the size"
    - "Could you go over what the different kinds of fibre are, because the cereal box says soluble and insoluble and I have no idea which one I'm meant to want"
    - "Is vitamin D something everybody in a northern country should take through the winter or only people who never go outdoors, and can you have too much"
    - "ive started running with the couch to 5k app and get sore shins after every session, is that the shoes or my technique and should i rest or push on"
    - "What causes gout, as my grandfather always blamed port and pheasant but my mate has it at thirty-five and lives on pizza and lager"
    - "How does long term stress affect the body, and do breathing exercises and meditation apps make a measurable difference or is it mostly marketing"
    - "My daughter gets car sick on any trip longer than half an hour and we've a long drive to Cornwall coming up, so what works best for children"
    - "When they say ultra-processed food, what is actually included, because by some definitions my sliced bread and baked beans are as bad as sweets"
    - "I'm due for my first bowel screening kit and am a bit embarrassed to ask anyone, so how is it done and how long do the results take to come"
    - "Why do antibiotics not work on colds, and why did the doctors hand them out so freely when I was a girl if they were never any use"
    - "Is the keto diet something a person can stay on for years, or does cutting out nearly all bread, fruit and potatoes cause trouble eventually"
    - "What should go in a basic home first aid kit for a family with two small children, and how often do the things in it need replacing"
    - "My eyes get dry and tired after a day on the computer and the optician tried to sell me blue light glasses, is there any evidence behind those"
    - "How do kidneys filter the blood, and why is it that people can give one away and carry on living perfectly normally with the other"
    - "I read that lifting weights matters more than cardio once you're past middle age because of bones and muscle, so how would a complete beginner start safely"
    - "What are the early signs of dementia as opposed to ordinary forgetfulness, I ask because we're all getting on in my bridge club and it comes up a lot"
    - "hello doctor, i want ask why in the winter my skin become very dry and scratching, and which cream or oil is more good for use after the shower"
    - "Are probiotics in those little yoghurt drinks any use after a course of antibiotics, or would sauerkraut and ordinary live yoghurt do the same job"
    - "Can you explain how blood groups are inherited, since both my parents say they're group A and I've just found out at a donor session that I'm O"
    - "What's the best way to remember to take tablets at different times of day, my aunt has a drawer full of boxes and the pharmacy labels are tiny"
    - "I get a migraine roughly once a month and have been told to keep a food diary, so which foods are the usual culprits and how long should I keep it for"
    - "Does breastfeeding really help mothers get back in shape, and is there anything I shouldn't eat or drink while I'm doing it apart from the obvious"
    - "How much sun is a sensible amount for someone fair skinned, and is factor fifty much better than thirty or is the difference mostly in the price"
    - "My work is offering one of those private full body scans at a discount and I wondered whether doctors think they're a good idea for people with no complaints"
    - "What is the history of insulin, who discovered it, and how did they treat people with diabetes in the days before it was available"
    - "I've been told I grind my teeth at night and I wake with a tired jaw, so do the mouth guards you boil at home work or must it be made by a dentist"
    - "Is fruit juice as bad as fizzy pop for children's teeth and weight, because the school has banned both and some of the parents are up in arms"
    - "Why do varicose veins appear, does crossing your legs have anything to do with it, and what are the options these days for getting rid of them"
    - "As a student nurse I always muddle ACE inhibitors, beta blockers and calcium channel blockers, so could you give me an easy way to remember how each one works"
    - "We're moving near a busy main road and I wondered what traffic fumes do to your health over the years and whether an indoor air purifier is worth having"
    - "After a big Sunday lunch I always feel like I need a nap, and I'm curious what is going on in the body and whether a stroll afterwards really aids digestion"
