# Words around the point of a message. Training wraps copies of its examples in them, so that the classifier
# learns that they do not change the intent.

# Whole sentences. Alone, they are small talk.
sentences: |
  My son showed me this website
  My GP suggested I give this a go
  The nurse at the surgery gave me the link
  A friend at work told me about this
  I'm seeing my doctor next week
  I've got a check-up coming and I like to go in prepared
  I just got back from the clinic
  I got my letter from the hospital yesterday
  I'm not very good with technology
  I'm typing this on my phone on the bus
  I'm on my lunch break so I haven't got long
  Sorry, English is not my first language
  Bear with me, I'm a slow typist
  I've never used one of these before
  I've been mulling this over all evening
  I've been thinking about it since yesterday
  I have been looking at this screen for ages
  I was lying in bed going over it in my head
  I've just made a coffee and sat down
  I was talking it over with my husband
  My wife is reading this over my shoulder
  My sister keeps nagging me about it
  The kids are finally asleep
  It's been a long day
  I've read what you wrote a couple of times
  I put everything in like you asked
  I went through all the questions
  I know you're only a computer
  I know this is probably a silly question
  I hope you don't mind me asking
  I don't want to waste your time
  Maybe I missed it earlier
  I was never any good at maths
  I'm the sort of person who likes to know things
  I'm retired so I have time for this sort of thing
  I saw something about this on the news
  I read an article about these tools
  We're looking at this for our practice
  I'm putting together some slides for a meeting
  I have a full waiting room today
  A colleague asked me about this
  I'm doing a project for my course
  Sorry, I had to answer the door
  Sorry to keep going on
  One more thing and then I'll leave you alone
  That's all very interesting
  It's a lot to read
  My doctor never has time to go through things
  My doctor mentioned it but I didn't really take it in
  My doctor said to try this out
  I was told to use this before my appointment
  I'm a bit out of my depth here
  My granddaughter installed this for me
  Sorry for asking so much
  I've been meaning to do this for weeks

joints: [". ", ", ", " and ", ", so ", " but ", ", anyway ", " "]

openings: |
  ok so
  um so like
  right then,
  well,
  hmm ok
  hi,
  hello there
  hey
  good morning,
  thanks, and
  thank you. now
  great, so
  alright and
  sorry but
  sorry, one more,
  sorry to be a nuisance but
  excuse me,
  quick one:
  just a quick question,
  another question
  one last thing,
  before I go,
  by the way
  oh and also
  actually wait,
  honestly
  look,
  out of interest
  I was wondering
  I just wanted to ask
  can I ask,
  this may be a dumb question but
  no idea if you know this but
  I don't know if this is the right place but
  forgive me if you said already but
  I guess what I'm asking is
  long story short,
  please sir
  dear assistant,
  ok last thing I promise,

closings: |
  please
  pls
  thanks
  thank you
  thanks in advance
  cheers
  if you can
  if you don't mind
  if possible
  if you know what I mean
  or whatever
  I guess
  haha
  btw
  just wondering
  only asking
  out of curiosity
  sorry
  sorry to be a pest
  hope that's clear
  does that make sense
  I'd really like to know
  it would help a lot
  no rush
  lol
  just curious
  if that's ok
  if you get me

# Remarks on the bot's last answer. What follows one is what is asked.
reactions: |
  That's higher than I expected.
  That is a lot lower than I feared.
  Oh no, 70 in 100.
  Wow, 12 percent.
  48? Goodness.
  64 in 100, blimey.
  81% is high.
  9% seems low to me.
  So about 1 in 3.
  Hmm, 55%.
  That interval is very wide.
  Sensitivity of 60% is poor.
  An AUC of 0.8 is respectable.
  That specificity is hardly impressive.
  Fidelity 70% is not much.
  Borderline, then.
  So it's mostly the glucose.
  So BMI is the main thing.
  I didn't think age would count for that much.
  That's not what I asked.
  No, you've misunderstood me.
  You answered a different question.
  That was the calibration.
  That's the overall figure.
  You've told me that already.
  I was only quoting your figure.
  I never said that.
  None of those.
  Neither of those.
  That's a big drop.
  That hardly moved it.
  Well, that's a relief.
  That's a bit better.
  That's still too high for my liking.
  That's worse than before.
  It keeps going up.
  That's clearer, thanks.
  OK, that makes sense.
  Right, I follow that.
  I don't like the sound of that.
  I'll never manage that.
  That's a lot of weight to lose.
  I can't see her doing that.
  Fair enough.
  Interesting.
  I'm surprised by that.
  That's odd.
  Not what I'd have guessed.
  You said 40 earlier.
  You say it is not a diagnosis.
  I know you can't give advice.
  I understand it's only an estimate.
  I am the doctor.
  I'm not ill, let's carry on.
  Alright, I'll book an appointment.
  I'm deciding whether to refer him.
  I need to decide about further tests.
  Those numbers mean nothing to me.
  I'm no good with statistics.
  OK, never mind that.
