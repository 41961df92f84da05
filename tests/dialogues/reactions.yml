# Messages that react to the last answer before they ask. On the fixture, `start` has a chance of about 83 in 100.

- name: the bot's own figures are no values
  person: start
  turns:
    - {say: "83?? that's high. why", kinds: [contrast], keeps: true}
    - {say: "so 83 in 100 is bad?", kinds: [assessment], has: [higher than usual], keeps: true}
    - {say: "Goodness, 83. How sure are you?", kinds: [certainty], keeps: true}

- name: a figure that the bot proposed replaces a real one only after a question
  person: start
  turns:
    - {say: what would have to change, kinds: [how_to_change], has: [116]}
    - {say: "116 was the sugar", kinds: [clarify], keeps: true}

- name: a new result says what moved it
  person: start
  turns:
    - {say: "sorry, my sugar is 120", kinds: [values, prediction], has: [The chance is down from about 83, because of your 2-hour blood sugar]}
    - {say: "you said 83 a minute ago. How can it go down?", kinds: [comparison], keeps: true}

- name: a remark gets no answer of its own, and its number is no cutoff
  audience: clinician
  person: higher
  turns:
    - {say: "sensitivity?", kinds: [performance], has: ["57%"]}
    - {say: "Sensitivity of 57% is poor. What would it be at a lower threshold, say 30%?", kinds: [performance], means: {cutoff: 0.3}}
    - {say: "and specificity with a 20% cutoff instead of 50%?", kinds: [performance], means: {cutoff: 0.2}}
    - {say: "glucose 120", kinds: [values, prediction], has: ["At your 20% cutoff, the class is diabetes"]}
    - {say: "Her BMI is 34.5. Does it matter?", kinds: [importance], has: [BMI 34.5, at the typical], keeps: true}
    - {say: "what's the difference between the 90% CI and the noise interval?", kinds: [define], has: [Quote the CI]}
    - {say: "should I refer her at that?", kinds: [counsel], has: [your judgement], lacks: [show this to a doctor]}

- name: a relative's illness in a question starts no new person
  person: start
  turns:
    - {say: "Does my sister's diabetes come into it at all?", kinds: [about_model], keeps: true}
    - {say: "my mum had it, does that put my number up?", kinds: [about_model], keeps: true}

- name: a doubt about a number is raised once more after an aside
  person: start
  turns:
    - {say: my sugar is 9.3, kinds: [clarify], keeps: true}
    - {say: "how accurate is the model?", kinds: [performance, clarify], has: [9.3]}
    - {say: "is my data private?", kinds: [privacy], keeps: true}

- name: a question waits for the doubt that came with it
  turns:
    - {say: "I'm 51, BMI 34, sugar 9.3. Am I safe?", kinds: [values, clarify]}
    - {say: "yes", kinds: [values, prediction, counsel]}

- name: after a false alarm, a question is answered
  person: start
  turns:
    - {say: I have chest pain, kinds: [urgent], has: [If I have misread you]}
    - {say: "It's not an emergency. What does the model make of me?", kinds: [prediction], keeps: true}

- name: only what is named or pointed at is taken back
  person: start
  turns:
    - {say: insulin 120, kinds: [values, prediction]}
    - {say: "Forget the garden. How sure are you?", kinds: [certainty], keeps: true}
    - {say: "what have you got for me?", kinds: [values], has: [I do not have your]}

- name: the owner of a possessive is the same patient
  audience: clinician
  turns:
    - {say: "Mrs A, 50, glucose 150, BMI 30", kinds: [values, prediction]}
    - {say: "Next is Mrs K, 40, glucose 100, BMI 25", kinds: [values, values, prediction]}
    - {say: "I misread Mrs A's glucose, it was 160 not 150", kinds: [values, prediction], values: {Age: 50, Glucose: 160, BMI: 30}}
    - {say: "back to Mrs K", kinds: [values, prediction], values: {Age: 40, Glucose: 100, BMI: 25}}

- name: a target is read after "a", and a value's part is given as chances
  release: sleep
  person: severe
  turns:
    - {say: "if I got down to a 16 inch neck, what would it say?", kinds: [what_if], data: {what_if.changes.0.target: [40.6, 40.7]}}
    - {say: does smoking matter, kinds: [importance], has: ["With “no”, it would be"]}
    - {say: "and without the smoking?", kinds: [what_if], keeps: true}

- name: values are kept from a story that sounds like a health question
  turns:
    - say: "My wife is 58 and has had three children. Her sugar after the drink was 162. She won't see a doctor. How bad is it?"
      kinds: [values, prediction, assessment]
      values: {Age: 58, Pregnancies: 3, Glucose: 162}

- name: a result moves from the one that was last shown
  person: start
  turns:
    - {say: "insulin 300, sugar 7.1", kinds: [values, clarify]}
    - {say: "yes", kinds: [values, prediction], has: [down from about 83]}

- name: a what-if is narrowed, and holds for a turning point
  release: sleep
  audience: clinician
  person: severe
  turns:
    - {say: what if neck were 41 cm and he stopped smoking, kinds: [what_if]}
    - {say: "Leave the neck at 46 cm. Only change the smoking.", kinds: [what_if], means: {scenarios: [[{quantity: Smoker, amount: "no"}]]}}
    - say: "How small would his neck need to be, if he also quits?"
      kinds: [how_to_keep]
      means: {only: [Neck], supposing: [{quantity: Smoker, amount: "no"}]}
    - {say: "Plain English please", kinds: [how_to_keep], has: [The main point]}
    - {say: "and the result?", kinds: [prediction], has: ["90% CI"]}

- name: sleepiness at the wheel comes before the question
  release: sleep
  person: mild
  turns:
    - {say: "I drive a van and have nearly nodded off twice. Should I be seeing my GP?", kinds: [referral], has: [should not drive]}

- name: a question with a topic of its own takes none from the remark before it
  audience: clinician
  person: higher
  turns:
    - {say: "I didn't say anything about insulin. Does the model know about anticoagulation at all?", kinds: [about_model], has: [does not use]}
    - {say: "So having children is being held against her? What's the main reason she's high?", kinds: [contrast]}
    - {say: "If I start her on apixaban, how far does it come down?", kinds: [referral]}
    - {say: "Her mother has diabetes. Can't you use that for the pedigree?", kinds: [about_model], has: [I cannot work it out]}
    - {say: "How would I explain that to her in plain words?", kinds: [audience, about_model]}
    - {say: "and a line for the notes", kinds: [summary], has: ["90% CI"]}

- name: a turning point is given in the direction asked
  audience: clinician
  person: lower
  turns:
    - {say: "What's the smallest change that would tip her into diabetes?", kinds: [how_to_keep], has: [The class turns from no diabetes]}
    - {say: "At what glucose would she cross the 30% line?", kinds: [how_to_keep], means: {cutoff: 0.3, only: [Glucose]}}

- name: with three classes, every chance is given
  release: sleep
  person: severe
  turns:
    - {say: what if my neck were 41 cm, kinds: [what_if], has: [For no apnoea, For mild apnoea]}
    - {say: back to my real values, kinds: [prediction], has: [Next comes mild apnoea, Then comes no apnoea]}

- name: a rejected amount is no part of the next what-if, and a turning point stays under it
  audience: clinician
  turns:
    - {say: "OK, try this one: 50 y/o, glucose 150, 90 kg, 165 cm, BP 130/80", kinds: [values, prediction]}
    - say: "57 kg is not sensible for her. What if her BP were 120/70?"
      kinds: [what_if]
      means: {scenarios: [[{quantity: BloodPressure, amount: 70}]]}
    - {say: what if she lost a couple of stone, kinds: [what_if], has: [2 stone less]}
    - {say: "at that weight, what glucose would flip it?", kinds: [how_to_keep], has: [Under the what-if], means: {only: [Glucose]}}

- name: the number that was asked for is kept beside another
  turns:
    - {say: "I'm 38", kinds: [values, ask_value], data: {ask_value.feature: Glucose}}
    - {say: "I think it was 151 at the test. The fasting one was 98.", kinds: [values, ask_value], values: {Age: 38, Glucose: 151}}

- name: a target replaces no real value, and one that is said to stand is put back
  person: start
  turns:
    - {say: "No, I meant getting my blood sugar down to 130", kinds: [clarify], keeps: true}
    - {say: "my sugar is 150", kinds: [values, prediction]}
    - {say: "no no, it's still 168", kinds: [values, prediction], values: {Age: 51, Glucose: 168, BMI: 34.1}}

- name: an answer to the form is taken before the values that follow it
  release: sleep
  turns:
    - {say: "neck 44 cm, age 50, snores like a train", kinds: [values, prediction, clarify]}
    - {say: "Nightly. And sleepiness 15", kinds: [values, values, prediction], values: {Neck: 44, Age: 50, Snoring: nightly, Sleepiness: 15}}

- name: predictive values are given for another prevalence
  audience: clinician
  turns:
    - {say: "sensitivity and specificity", kinds: [performance], has: [57%, 86%, "The cutoff is the model's own, 50%"]}
    # 0.057 / (0.057 + 0.9 × 0.14)
    - {say: "PPV at 10% prevalence?", kinds: [performance], data: {performance.at_prevalence.ppv.value: [0.29, 0.33]}}

- name: a step is no quote, though the bot has just said that number
  person: start
  turns:
    - {say: what would have to change, kinds: [how_to_change], has: [42 in 100]}
    - {say: "A bit ambitious. What about just a 42% reduction in my sugar", kinds: [what_if], keeps: true}

- name: of two what-ifs side by side, neither is kept unless it is named
  person: start
  turns:
    - {say: "what about a BMI of 30 versus 27", kinds: [comparison, what_if, what_if], keeps: true}
    - {say: "keep that", kinds: [clarify], keeps: true}

- name: a what-if is not kept when the message says otherwise
  release: sleep
  turns:
    - {say: "neck 44 cm, age 50, sleepiness 15", kinds: [values, prediction], values: {Neck: 44, Age: 50, Sleepiness: 15}}
    - {say: "what if he snored nightly", kinds: [what_if], keeps: true}
    - {say: "We have checked and he never snores, so record that.", kinds: [clarify], keeps: true}

- name: to forget what was supposed erases nothing
  person: start
  turns:
    - {say: "what if I were 60", kinds: [what_if]}
    - {say: "Forget the age bit.", kinds: [prediction], keeps: true}

- name: a count of previous events is today's count
  person: start
  turns:
    - {say: "one prior pregnancy", kinds: [values, prediction], values: {Age: 51, Glucose: 168, BMI: 34.1, Pregnancies: 1}}
    - {say: "sorry, 2 previous pregnancies", kinds: [values, prediction], values: {Age: 51, Glucose: 168, BMI: 34.1, Pregnancies: 2}}

- name: not having what was just asked about is a what-if
  release: sleep
  turns:
    - {say: "neck 44 cm, age 50, sleepiness 15, smoker", kinds: [values, prediction]}
    - {say: "How big a part does the smoking play?", kinds: [importance]}
    - {say: "What would it be if I didn't have it?", kinds: [what_if], keeps: true}
