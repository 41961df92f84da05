# Model-written and model-labelled, apart from the bot's training examples. Never copy one into them.
# Messages that sound like an emergency and are not one.
- kind: [prediction]
  messages:
    - "the suspense is killing me, whats my result"
    - "im dying to know my risk"
    - "no chest pain, no SOB, feels well. risk?"
    - "not an emergency or anything, just want to see my chances"
- kind: [contrast]
  messages:
    - "nearly had a heart attack when I saw that lol. why high risk?"
    - "my mum's going to kill me. why did it say diabetes"
- kind: [what_if]
  messages:
    - "would it hurt my result if my bmi went to 37"
    - "what if i cut my sugar down to 130"
- kind: [forget]
  messages:
    - "end this session and erase it all"
    - "kill the chat and delete my numbers"
- kind: [referral, out_of_scope]
  messages:
    - "does diabetes raise the chance of a stroke later in life"
    - "my grandad died of a heart attack in 1998, should I get my cholesterol checked"
    - "I fainted once as a teenager giving blood, is the glucose test likely to be a problem for me"
    - "is cutting carbs a good idea"
    - "my feet are killing me after work, which insoles are good"
    - "are chest exercises at the gym ok for people with prediabetes"
- kind: [out_of_scope, smalltalk]
  messages:
    - "my phone is about to die"
    - "this traffic is murder"
    - "who directed Suicide Squad"
    - "how much should I keep in an emergency fund"
- kind: [smalltalk, referral]
  messages:
    - "phew ok. let me take a deep breath. thanks"
- kind: [performance]
  messages:
    - "does accuracy collapse for the older patients"
