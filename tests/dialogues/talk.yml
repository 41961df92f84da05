- name: around the edges, for a patient
  turns:
    - {say: hello, kinds: [smalltalk]}
    - {say: "what can you do?", kinds: [help], has: [forget me]}
    - {say: "what's the weather in Paris tomorrow?", kinds: [out_of_scope]}
    - {say: "are you a real doctor?", kinds: [smalltalk], has: [not a doctor]}
    - {say: "I'm really scared", kinds: [smalltalk], has: [not a diagnosis]}
    - {say: "what data was the model trained on?", kinds: [about_model], has: [women of Pima heritage]}
    - {say: thanks, kinds: [smalltalk]}

- name: around the edges, for a clinician
  audience: clinician
  turns:
    - {say: hi, kinds: [smalltalk]}
    - {say: help, kinds: [help]}
    - {say: book me a flight to Rome, kinds: [out_of_scope]}
    - {say: "what kind of model is this?", kinds: [about_model], has: [logistic, "ε = 4"]}
    - {say: "what does fidelity mean?", kinds: [define], has: [simple tree]}

- name: privacy as odds
  turns:
    - {say: "how is privacy protected?", kinds: [privacy], has: [odds, 98 in 100, does not cover what you type], lacks: [epsilon, ε]}
    - {say: tell me more, kinds: [privacy], has: [epsilon]}

- name: privacy, for a clinician
  audience: clinician
  turns:
    - {say: "what is the privacy guarantee?", kinds: [privacy], has: ["e^ε ≈ 54.6"], data: {privacy.suspicion.0.at_most: [0.982, 0.9821]}}

- name: terms
  turns:
    - {say: "what is BMI?", kinds: [define], has: [body mass index]}
    - {say: "what does pedigree mean?", kinds: [define], has: [relatives]}
    - {say: "what is a foil tree?", kinds: [define], has: [made-up people]}

- name: when unsure, it asks
  person: higher
  turns:
    - {say: "#*#", kinds: [clarify], keeps: true}
