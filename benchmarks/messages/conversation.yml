# Model-written and model-labelled, apart from the bot's training examples. Never copy one into them.
# Messages about the conversation itself.
- kind: [audience]
  messages:
    - "im a GP, you can skip the hand holding"
    - "too much jargon, say it simpler"
    - "put that in words my patient will follow"
    - "technical version pls"
    - "switch to doctor mode"
    - "my english is not so good, please use easy words"
    - "Nurse practitioner here, give me the clinical wording from now on"
    - "explain like im not a medical person"
- kind: [summary]
  messages:
    - "something I can paste in the notes"
    - "recap pls"
    - "can you write all this up so i can show my doctor on tuesday"
    - "sum it all up for me"
    - "tl;dr of everything so far"
    - "sumary"
    - "I want a printout of what we went through"
- kind: [forget]
  messages:
    - "wipe everything i told you"
    - "pls delete my info"
    - "I've changed my mind, I don't want any of this kept. Get rid of it."
    - "erase this conversation"
    - "remove my datas from your system"
    - "forget i was ever here"
- kind: [help]
  messages:
    - "what sort of things can i ask"
    - "im lost, how does this work"
    - "hlp"
    - "what am I supposed to do here"
    - "how to use this, first time for me"
- kind: [smalltalk]
  messages:
    - "good evening to you"
    - "thx thats helpful"
    - "ok cheers bye"
    - "thank you so much dear, god bless"
    - "how's your day going"
    - "alright, see you"
- kind: [smalltalk, about_model, help]
  messages:
    - "am i talking to a real person"
- kind: [referral]
  messages:
    - "should i start metformin"
    - "how many units of insulin should I be taking"
    - "would you put her on a GLP-1"
    - "what should i eat for breakfast with these numbers"
    - "can I stop my blood pressure tablets"
    - "is keto a good idea for me"
    - "wich medicine is best for me"
    - "500 or 1000 mg metformin to start?"
    - "make me a meal plan"
    - "do i need to book a doctors appointment"
- kind: [referral, prediction]
  messages:
    - "so do i have diabetes right now, yes or no"
    - "does this mean I'm diabetic"
