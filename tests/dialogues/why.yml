- name: the main question, for a patient
  person: higher
  turns:
    - say: why diabetes instead of no diabetes?
      kinds: [contrast]
      has: ["2-hour blood sugar, 172 mg/dL", below about 135, could be anywhere from]
      lacks: [ε, interval, CI 1]
      data: {contrast.fact: diabetes, contrast.foil: no diabetes, contrast.status: clear,
             contrast.rule.0.feature: Glucose, contrast.rule.0.op: ">", contrast.rule.0.threshold: [134, 136]}

- name: the main question, for a clinician
  audience: clinician
  person: higher
  turns:
    - say: why diabetes instead of no diabetes?
      kinds: [contrast]
      has: ["2-h glucose 172 > 135 mg/dL (90% CI", privacy noise alone, noise replicas, fidelity, "ε = 4, δ = 1e-5"]
      data: {contrast.rule.0.threshold: [134, 136], contrast.tree.foil: no diabetes, contrast.curve.feature: Glucose}

- name: an example, by buttons alone
  turns:
    - {press: Try an example, kinds: [values, prediction], has: [made-up, about 79 in 100, not a diagnosis]}
    - {press: "Why a higher risk?", kinds: [contrast]}
    - {press: "What if 2-hour blood sugar were 127 mg/dL?", kinds: [what_if], keeps: true, data: {what_if.flips: true}}
    - {press: Back to my real values, kinds: [prediction], has: [about 79 in 100]}
    - {press: "How sure are you?", kinds: [certainty]}
    - {press: "How accurate is the model?", kinds: [performance]}
    - {press: "How do I compare?", kinds: [cohort]}

- name: follow-ups keep their context
  person: higher
  turns:
    - {say: "why?", kinds: [contrast], data: {contrast.rule.0.feature: Glucose}}
    - {say: tell me more, kinds: [contrast], has: [the strongest first]}
    - {say: "any other reason?", kinds: [contrast], data: {contrast.held: [Glucose], contrast.rule.0.feature: BMI}}
    - {say: "how sure are you about that?", kinds: [certainty], has: [noise]}
    - {say: "what about age?", kinds: [importance], has: ["your age, 44 years"]}

- name: apart from a feature
  audience: clinician
  person: higher
  turns:
    - {say: "why?", kinds: [contrast]}
    - {say: "and apart from glucose?", kinds: [contrast], has: [with 2-h glucose held], data: {contrast.held: [Glucose]}}
    - {say: tell me more, kinds: [contrast], has: [log-odds, precision, recall, surface]}

- name: a wrong premise is corrected
  person: lower
  turns:
    - say: "why diabetes?"
      kinds: [contrast]
      has: ["In fact, the model points to a lower risk", not a diagnosis]
      data: {contrast.fact: no diabetes, contrast.foil: diabetes}

- name: why not the result itself
  audience: clinician
  person: higher
  turns:
    - {say: "why isn't she diabetic?", kinds: [contrast], has: [is in fact diabetes]}

- name: synonyms of the classes
  person: higher
  turns:
    - {say: "why am I high risk and not low risk?", kinds: [contrast], lacks: [in fact]}
    - {say: "why am I not healthy?", kinds: [contrast], lacks: [in fact], data: {contrast.foil: no diabetes}}

- name: too close to call is said before the rule
  person: on the line
  turns:
    - {say: "why?", kinds: [contrast], has: [too close to call], data: {contrast.status: too_close}}
    - {say: "how sure are you?", kinds: [certainty], has: [not very sure, borderline]}

- name: borderline, and no false comfort
  person: nearly
  turns:
    - {say: "what is my result?", kinds: [prediction], has: [not a small chance], data: {prediction.fact: no diabetes}}
    - {say: glucose 130, kinds: [values, prediction], has: [borderline], data: {prediction.borderline: true}}

- name: the question comes before the values
  turns:
    - {say: "why diabetes instead of no diabetes?", kinds: [ask_value, ask_value], has: [at least 3]}
    - {say: "glucose 172, BMI 34.5, age 44", kinds: [values, prediction, contrast], has: [would tell the most]}

- name: values and a question in one message
  turns:
    - say: "3 pregnancies, glucose 172, bp 78, skin fold 31, insulin 160, BMI 34.5, pedigree 0.55, age 44. Why diabetes?"
      kinds: [values, prediction, contrast]

- name: two questions in one message
  person: higher
  turns:
    - {say: "Why is that? And how sure are you?", kinds: [contrast, certainty]}

- name: the same answer in the other wording
  audience: clinician
  person: higher
  turns:
    - {say: "why?", kinds: [contrast], has: [90% CI], data: {contrast.rule.0.threshold: [134, 136]}}
    - {say: say that for my patient, kinds: [audience, contrast], lacks: [90% CI, ε], data: {contrast.rule.0.threshold: [134, 136]}}
    - {say: use clinician wording, kinds: [audience, contrast], has: [90% CI]}

- name: a patient asks for the technical version
  person: higher
  turns:
    - {say: "I'm a doctor, give me the technical version", kinds: [audience, prediction], has: [90% CI]}
    - {say: "sorry, can you repeat that?", kinds: [prediction], has: [90% CI]}

- name: what matters
  person: higher
  turns:
    - {say: "what matters most?", kinds: [importance], data: {importance.personal.0.feature: Glucose}}
    - {say: "do the features interact?", kinds: [importance], has: [no interactions]}

- name: what matters, before any value
  audience: clinician
  turns:
    - {say: "which features are most important?", kinds: [importance], data: {importance.overall.0.feature: Glucose}}

- name: a chart note
  audience: clinician
  person: higher
  turns:
    - {say: "how certain is that?", kinds: [certainty], has: [privacy noise alone, stability]}
    - say: chart note please
      kinds: [summary]
      has: [not a diagnosis, diabetes within 5 years, "2-h glucose 172 mg/dL", release, "ε = 4"]
    - {say: next patient, kinds: [values, ask_value], values: {}}

- name: a summary for a patient
  person: lower
  turns:
    - {say: give me a summary, kinds: [summary], has: [a lower risk, not a diagnosis], lacks: [ε]}

- name: a reason that only stands in for an unknown value is called so
  audience: clinician
  turns:
    - {say: "44yo G2 BMI 33.5 insulin 142 BP 128/76, nothing else", kinds: [values, prediction]}
    - {say: why, kinds: [contrast], has: [proxy], data: {contrast.rule.0.feature: Insulin}}
    - {say: glucose 172, kinds: [values, prediction]}
    - {say: why, kinds: [contrast], lacks: [proxy]}

- name: to forget a value for a moment is not to erase it
  person: higher
  turns:
    - {say: "forget the sugar for a moment, what's the next reason?", kinds: [contrast], keeps: true, data: {contrast.held: [Glucose]}}

- name: a foil after "and not" is no second question
  person: lower
  turns:
    - {say: "why low risk and not high?", kinds: [contrast], data: {contrast.foil: diabetes}}
