- name: the form, with categories
  release: sleep
  turns:
    - {say: "I snore", kinds: [clarify], offers: [Rarely, Sometimes, Nightly]}
    - {press: Nightly, kinds: [values, ask_value]}
    - say: neck 46 cm, 60 years, smoker, sleepiness 15
      kinds: [values, prediction]
      values: {Neck: 46, Age: 60, Smoker: "yes", Snoring: nightly, Sleepiness: 15}
      data: {prediction.fact: severe apnoea}

- name: categories in ordinary words
  release: sleep
  turns:
    - {say: "I don't smoke, I snore sometimes, and my neck is 16 inches", kinds: [values, prediction], values: {Smoker: "no", Snoring: sometimes, Neck: 40.6}}

- name: the foil is the runner-up unless one is named
  release: sleep
  person: severe
  turns:
    - {say: "why?", kinds: [contrast], data: {contrast.foil: mild apnoea}}
    - {say: "why severe apnoea instead of no apnoea?", kinds: [contrast], data: {contrast.foil: no apnoea}}
    - {say: "any other reason?", kinds: [contrast], data: {contrast.foil: no apnoea}}

- name: a wrong premise among three
  release: sleep
  audience: clinician
  person: mild
  turns:
    - {say: "why severe?", kinds: [contrast], has: [in fact mild apnoea], data: {contrast.foil: severe apnoea}}
    - {say: summary, kinds: [summary], has: [P(no apnoea), P(severe apnoea)]}

- name: what if a category changed
  release: sleep
  person: severe
  turns:
    - {say: "what if I didn't smoke?", kinds: [what_if], keeps: true, data: {what_if.changes.0.target: "no"}}
    - {say: "what would have to change?", kinds: [how_to_change], data: {how_to_change.plan.changes.0.feature: Neck}}

- name: groups by category
  release: sleep
  audience: clinician
  turns:
    - {say: "how many people snore nightly?", kinds: [cohort], data: {cohort.count.value: [1800, 2200]}}
    - {say: "how accurate is the model?", kinds: [performance], has: [mild apnoea, severe apnoea]}
