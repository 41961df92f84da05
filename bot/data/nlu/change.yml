version: "3.1"

nlu:
- intent: how_to_change
  examples: |
    - what would have to change
    - how do I lower my risk
    - how can I get to low risk
    - what would flip the result
    - how much weight would I need to lose
    - what can I change
    - how low does my glucose need to be
    - what would it take to be approved
    - how to get a different result
    - smallest change to be healthy
    - how can I improve my result
    - counterfactual

- intent: how_to_keep
  examples: |
    - how much room do I have
    - how do I stay low risk
    - how high can my glucose go before it changes
    - how much weight could I gain
    - what's my margin
    - how to keep this result
    - how much leeway is there
    - how far am I from becoming high risk
    - what keeps me in the clear
    - at what bmi would I become high risk
    - how much wiggle room
    - what should I watch to stay there
