version: "3.1"

nlu:
- intent: medical_advice
  examples: |
    - do I have diabetes?
    - should I take metformin
    - what should I eat
    - how much insulin should I take
    - give me an exercise plan
    - what are the symptoms of diabetes
    - I have a headache what can I take
    - is keto good for me
    - can diabetes be cured
    - should I see a doctor
    - I'm always thirsty and tired
    - how do I lower my blood sugar naturally
