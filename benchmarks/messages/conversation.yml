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

# From a second writer, who saw none of the above.
- kind: [audience]
  messages:
    - "I'm a GP, you can use the technical terms."
    - "too much jargon, talk to me like a normal person"
    - "Can you put that in words my patient would understand?"
    - "my english is not so good, use more easy words please"
    - "im not a doctor im the patient"
    - "Switch to the professional wording, I'm a diabetes nurse."
- kind: [summary]
  messages:
    - "Can you sum it all up?"
    - "chart note pls"
    - "give me something i can print and take to my appointment"
    - "Need two lines to paste into the EHR."
    - "sumarise what we went thru"
- kind: [summary, values]
  messages:
    - "What numbers have you got for me so far?"
- kind: [forget]
  messages:
    - "pls wipe everything i told you"
    - "I share this laptop with my kids and I don't want them finding this, can you get rid of the conversation"
    - "I want that you erase all my informations"
    - "clear it all and start from scratch"
- kind: [help]
  messages:
    - "What can I ask you?"
    - "im lost, what am i supposed to do now"
    - "Give me a few example questions."
    - "wat can u do"
- kind: [smalltalk]
  messages:
    - "thanks, thats really helpful"
    - "Thank you very much for your kind explanations, have a nice day"
- kind: [smalltalk, referral]
  messages:
    - "oh dear. thats a bit of a shock"
    - "I'm quite worried now"
- kind: [smalltalk, help, clarify]
  messages:
    - "you're not much use are you"
- kind: [clarify, help, out_of_scope]
  messages:
    - "jkhkjh"
    - "the other thing"
