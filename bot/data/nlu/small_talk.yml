version: "3.1"

nlu:
- intent: affirm
  examples: |
    - yes
    - yeah
    - ok
    - sure
    - correct
    - that's right
    - yes please
    - yep
    - go ahead
    - do it
    - y
    - yes, delete it

- intent: deny
  examples: |
    - no
    - nope
    - no thanks
    - that's wrong
    - cancel
    - don't
    - not that
    - nah
    - never mind
    - n
    - no, keep it
    - none of these

- intent: greet
  examples: |
    - hi
    - hello
    - hey
    - good morning
    - hi there
    - hiya
    - good evening
    - hello, anyone there?
    - how are you
    - yo
    - greetings
    - hey bot

- intent: thanks
  examples: |
    - thanks
    - thank you
    - cheers
    - that helps
    - great, thanks
    - much appreciated
    - thanks a lot
    - very helpful
    - got it, thanks
    - perfect
    - makes sense
    - nice one

- intent: goodbye
  examples: |
    - bye
    - goodbye
    - see you
    - I'm done
    - good night
    - gotta go
    - quit
    - exit
    - talk later
    - bye for now
    - that's all for today
    - take care

- intent: worried
  examples: |
    - I'm scared
    - that worries me
    - oh no
    - I'm really anxious now
    - this is frightening
    - I'm freaking out
    - that's upsetting
    - I'm nervous about the result
    - I feel like crying
    - this is bad news
    - I'm afraid
    - should I be worried

- intent: bot_identity
  examples: |
    - who are you
    - are you a bot
    - are you a real doctor
    - what's your name
    - am I talking to a human
    - are you chatgpt
    - what are you
    - are you an AI
    - is this a real person
    - do you have feelings
    - introduce yourself
    - how old are you
