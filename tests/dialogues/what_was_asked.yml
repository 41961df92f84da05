# Each of these has a neighbouring question, which must not be answered in its place.
- name: a cutoff is no change of a value
  person: start
  turns:
    - {say: "high risk at a 30% threshold?", kinds: [prediction], means: {cutoff: 0.3}, keeps: true}
    - {say: "what if the cutoff were 70?", kinds: [prediction], means: {cutoff: 0.7}}
    - {say: "why?", kinds: [contrast], has: [own line of 50 in 100]}
    - {say: "sensitivity at 20%?", kinds: [performance], means: {measures: [sensitivity], cutoff: 0.2}}

- name: a follow-up keeps the step and its unit
  turns:
    - {say: "51, glucose 168, 5 ft 5, 200 lb", kinds: [values, prediction]}
    - {say: what if I lost 20 pounds, kinds: [what_if]}
    - {say: what about 30, kinds: [what_if], means: {scenarios: [[{quantity: weight, how: add, amount: -30, unit: lb}]]}}
    - {say: what if glucose dropped by 30, kinds: [what_if]}
    - {say: what about 50, kinds: [what_if], data: {what_if.supposed: {Glucose: 118}}}
    - {say: what if I lost weight, kinds: [clarify]}
    - {say: 5 kg, kinds: [what_if], has: [5 kg less], keeps: true}
    - {say: "what if I lost 10, 30 or 50 pounds?", kinds: [comparison, what_if, what_if, what_if], has: [30 lb less]}

- name: a bare number answers the question that is open
  person: start
  turns:
    - {say: what if my sugar was 120, kinds: [what_if]}
    - {say: what if I weighed 70, kinds: [clarify], has: [height]}
    - {say: 1.65, kinds: [values, what_if], data: {what_if.supposed.BMI: [25.6, 25.8]}, keeps: true}

- name: two features are compared, and advice narrows to one
  person: start
  turns:
    - {say: does my age matter or is it mostly the weight, kinds: [importance], means: {features: [Age, BMI]}}
    - {say: "what would have to change?", kinds: [how_to_change]}
    - {say: "what about BMI?", kinds: [how_to_change], means: {only: [BMI]}}

- name: a new question about groups is no repeat of the last
  audience: clinician
  turns:
    - {say: average BMI, kinds: [cohort], means: {statistic: mean, feature: BMI}}
    - {say: describe the cohort, kinds: [cohort], means: {statistic: describe}}
    - {say: mean BMI in those with diabetes vs without, kinds: [cohort, cohort], has: [gap]}
    - {say: "diabetes rate in older and younger people", kinds: [cohort, cohort], means: {statistic: rates}}
    - {say: "how many patients are over 70?", kinds: [cohort], has: [age > 70, past the range]}

- name: two classes that were not predicted are set against each other
  release: sleep
  person: severe
  turns:
    - say: "why mild apnoea instead of no apnoea?"
      kinds: [contrast]
      has: [In fact, severe apnoea]
      data: {contrast.fact: mild apnoea, contrast.foil: no apnoea}

- name: forgetting is no follow-up
  person: start
  turns:
    - {say: "why diabetes instead of no diabetes?", kinds: [contrast]}
    - {say: forget me, kinds: [forget]}

- name: what was not used is named
  person: start
  turns:
    - {say: "what matters most for the 12?", kinds: [importance, left_out], has: ["12"], keeps: true}

- name: what was not used is named, for a clinician
  audience: clinician
  person: start
  turns:
    - {say: "what matters most for the 12?", kinds: [importance, left_out], keeps: true}

- name: ordinary words raise no alarm
  person: start
  turns:
    - {say: "but I feel fine, that can't be right", kinds: [counsel], means: {topic: disbelief}}
    - {say: my dad had a heart attack at 50, kinds: [about_model], keeps: true}

- name: a clinician's history raises no alarm
  audience: clinician
  person: start
  turns:
    - say: "Next patient: 61F referred for evaluation of chest pain, denies shortness of breath. BP 142/88"
      kinds: [values, values, ask_value]
      values: {Age: 61, BloodPressure: 88}

- name: an alarm has a way on
  person: start
  turns:
    - {say: "I have crushing chest pain right now", kinds: [urgent]}
    - {say: ok, kinds: [smalltalk], keeps: true}
    - {say: summary, kinds: [summary], has: [emergency]}

- name: two requests in one sentence both get their answer
  person: higher
  turns:
    - {say: "sum it up, plus some questions for my doctor", kinds: [summary, counsel]}
    - {say: "list my values and then say how accurate the model is", kinds: [values, performance]}
    - {say: "where is the data from / what are the limitations", kinds: [about_model, about_model]}

- name: the halves of one request are not answered apart
  person: higher
  turns:
    - {say: "is this chat stored, and for how long?", kinds: [privacy]}
    - {say: "what if glucose were 120 and BMI 28", kinds: [what_if]}
    - {say: "top features, under 30s vs over 50s", kinds: [importance, importance], lacks: [for you]}
    - {say: "leave the sugar out of it and give me another reason", kinds: [contrast], data: {contrast.held: [Glucose]}}

- name: everybody so far
  person: higher
  turns:
    - {say: "my sister is 30, glucose 95, BMI 23", kinds: [values, values, prediction]}
    - {say: "who have we looked at so far?", kinds: [people], has: [sister], keeps: true}

- name: everybody so far, for a clinician
  audience: clinician
  person: higher
  turns:
    - {say: "list the patients that I have entered", kinds: [people], keeps: true}
