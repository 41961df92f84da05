- name: a new value
  person: higher
  turns:
    - say: "what if my glucose were 120?"
      kinds: [what_if]
      keeps: true
      has: [from about 79 in 100 to about 36 in 100, not a small chance]
      data: {what_if.flips: true, what_if.changes.0.target: 120}

- name: it is the feature last spoken of
  person: higher
  turns:
    - {say: "why?", kinds: [contrast]}
    - {say: "and if it were 120?", kinds: [what_if], keeps: true, data: {what_if.changes.0.feature: Glucose}}
    - {say: "and 110?", kinds: [what_if], keeps: true, data: {what_if.changes.0.target: 110}}
    - {say: "why?", kinds: [contrast], has: [about the what-if], data: {contrast.fact: no diabetes}}
    - {say: "why diabetes instead of no diabetes?", kinds: [contrast], data: {contrast.rule.0.value: 172}}

- name: a step and a percentage
  audience: clinician
  person: higher
  turns:
    - {say: "what if glucose dropped by 30?", kinds: [what_if], keeps: true, has: [90% CI], data: {what_if.changes.0.target: 142}}
    - {say: "what if BMI were 10% lower?", kinds: [what_if], keeps: true, data: {what_if.changes.0.target: [31, 31.1]}}

- name: weight, on top of another change
  person: higher
  turns:
    - {say: "I'm 165 cm and 94 kg", kinds: [values, prediction], has: ["BMI: 34.5"]}
    - {say: "what if my sugar was 130", kinds: [what_if]}
    - say: and 5 kg less too
      kinds: [what_if]
      keeps: true
      data: {what_if.changes.0.target: 130, what_if.changes.1.target: [32.6, 32.8]}
    - {say: back to my real values, kinds: [prediction], has: [about 79 in 100]}

- name: a change of weight needs a height
  person: higher
  turns:
    - {say: "what if I lost 10 kg?", kinds: [clarify], has: [height], keeps: true}
    - {say: "165 cm", kinds: [values, what_if], keeps: true, data: {what_if.changes.0.target: [30.7, 30.9]}}

- name: a percentage of weight needs none
  person: higher
  turns:
    - {say: "what if I lost 10% of my weight?", kinds: [what_if], keeps: true, data: {what_if.changes.0.target: [31, 31.1]}}

- name: however it is worded, nothing is overwritten
  person: higher
  turns:
    - {say: say my BMI is 27, kinds: [what_if], keeps: true}
    - {say: pretend I am 30, kinds: [what_if], keeps: true}
    - {say: suppose glucose 100, kinds: [what_if], keeps: true}
    - {say: "BMI 27 instead?", kinds: [what_if], keeps: true}
    - {say: "glucose 110?", kinds: [what_if], keeps: true}

- name: a correction after a what-if is stored
  person: higher
  turns:
    - {say: "what if my BMI was 27?", kinds: [what_if]}
    - {say: "actually my glucose is 150", kinds: [values, prediction], has: [it was 172]}

- name: no amount is given
  person: higher
  turns:
    - {say: "what if my BMI was lower?", kinds: [clarify], keeps: true}
    - {say: 28, kinds: [what_if], keeps: true, data: {what_if.changes.0.feature: BMI}}

- name: an impossible what-if
  person: higher
  turns:
    - {say: "what if my BMI was 400?", kinds: [clarify], keeps: true, has: [does not seem possible]}

- name: what would have to change
  person: higher
  turns:
    - say: "what would I have to change?"
      kinds: [how_to_change]
      has: [describes the model, not a promise]
      data: {how_to_change.status: reachable, how_to_change.plan.changes.0.feature: Glucose}

- name: no realistic change is enough
  audience: clinician
  turns:
    - {say: "10 pregnancies, glucose 195, bp 70, skin fold 40, insulin 200, BMI 24, pedigree 1.3, age 64", kinds: [values, prediction]}
    - {say: "what would have to change, apart from glucose?", kinds: [how_to_change], has: [no realistic change is enough]}

- name: how much room there is
  person: lower
  turns:
    - {press: "How much room do I have?", kinds: [how_to_keep], has: [not safe limits], data: {how_to_keep.margins.0.condition.op: "<"}}
    - {say: "how can I lower my risk?", kinds: [how_to_change], data: {how_to_change.status: same_class}}

- name: how much room, for a clinician
  audience: clinician
  person: nearly
  turns:
    - {say: "how much room is there before it flips?", kinds: [how_to_keep], has: [margin, 90% CI]}

- name: values that go on from a what-if stay supposed
  person: higher
  turns:
    - {say: "what if glucose was 110", kinds: [what_if]}
    - {say: ok and bmi 25, kinds: [what_if], keeps: true, data: {what_if.changes.0.target: 110, what_if.changes.1.target: 25}}
    - {say: sorry i meant bmi 29, kinds: [what_if], keeps: true}
    - {say: hba1c 52, kinds: [alert, values], keeps: true}

- name: a goal is not a value
  person: higher
  turns:
    - {say: my goal is a bmi of 26, kinds: [what_if], keeps: true}

- name: steps of weight do not pile up unasked
  person: higher
  turns:
    - {say: "90kg 165cm", kinds: [values, prediction]}
    - {say: "what if i lost a stone and a half", kinds: [what_if], has: [1.5 stone less], data: {what_if.changes.0.target: 29.6}}
    - {say: "what if i lost half a stone", kinds: [what_if], data: {what_if.changes.0.target: 31.9}}

- name: a supposition with no if
  person: higher
  turns:
    - {say: had her skinfold been 18 would it have come out the same, kinds: [what_if], keeps: true}
    - {say: why, kinds: [contrast]}
    - {say: "counterfactual: Glucose=105, BMI=25", kinds: [what_if], keeps: true}
    - {say: plus insulin 100, kinds: [what_if], has: [were 100], keeps: true}

- name: a weight keeps its unit, and advice is given as a weight
  turns:
    - {say: "age 50, glucose 165, 90kg, 165cm, that's all", kinds: [values, prediction]}
    - {say: say I got down to 12 stone, kinds: [what_if], has: [were 28]}
    - {say: "and 11?", kinds: [what_if], has: [were 25.7], keeps: true}
    - {say: what if everything was normal, kinds: [what_if], has: [were 139, were 24.9], keeps: true}
    - {say: how much weight do i need to lose to be low risk, kinds: [how_to_keep], has: [No change in your weight alone]}

- name: a chance to aim for is no HbA1c, and gets its own plan
  person: higher
  turns:
    - {say: what would my glucose need to be for a 20% risk, kinds: [how_to_change], has: [under 20 in 100], keeps: true}
    - {say: how can i get my chance down to 40 in 100, kinds: [how_to_change], data: {how_to_change.under: 0.4}}
    - {say: "my risk is 79%, how do I lower it", kinds: [how_to_change], has: [a lower risk]}
    - {say: "my a1c is 12%, what is my risk?", kinds: [alert, values, prediction], has: [HbA1c is very high], keeps: true}

- name: so many in 100 is a chance, with no word for it
  person: higher
  turns:
    - {say: "what would it take to get below 30 in 100?", kinds: [how_to_change], data: {how_to_change.under: 0.3}}
