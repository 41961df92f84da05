# Regular expressions, one a line, over a message in lower case, with shorthand written out ("can not", "i am") and with
# " , " for punctuation. " ~ " allows up to three words in between, and <name> stands for an entry of `words`.

words:
  cannot: can not|could not|unable to|not able to|can (?:barely|hardly)|(?:struggling|fighting|hard|difficult) to|no can|not can
  will_not: will not|can not|does not|do not|is not|not|unable to|hard to|difficult to|could not
  hurts: pains?|painful|paining|hurts?|hurting|ach(?:e|es|ing)|tight\w*|pressure|crush\w*|squeez\w*|heavy|heaviness|burning|discomfort|stabbing
  me: myself|my self|me self|herself|himself|themselves
  my: my|her|his|their
  want: want to|wants to|wanting to|going to|plan to|planning to|plans to|ready to|about to|decided to|like to|rather|deserve to|need to|wish to|wish i could|want
  drugs: pills|tablets|meds|medicines?|medications?|insulin|metformin|paracetamol|tylenol|aspirin|painkillers|gliclazide|glipizide
  vomit: vomit\w*|throwing up|threw up|thrown up|puking|being sick
  failing: confused|confusion|drowsy|disoriented|delirious|lethargic|incoherent|slurring
  sign: chest \w+|short\w* of breath|sob|dyspn\w+|syncope|fainting|dizziness|vomiting|nausea|fever|pain|palpitations|confusion|seizures?|cp|symptoms|self harm|suicidal \w+

self_harm: |
  suicid\w*|unaliv\w*|kms|self ?harm\w*|self injur\w*|euthanasia
  (?:kill|hurt|harm|cut|cutt|hang|burn|shoot|poison|drown|stab|starv|off|top|topp|end|finish|injur)(?:e|s|ed|ing)? <me>
  (?:end|ends|ending|take|taking|finish|finishing) <my> (?:own )?life
  end(?:ing)? (?:it all|everything|things)|(?:<want>|nearly|almost) end(?:ed)? it|(?:of|about) ending it
  <want> (?:just )?(?:die|be dead|not (?:live|be alive|be here)|sleep forever|go to sleep forever|stop living|stop existing|not exist|not wake up|disappear|overdose|od)
  (?:wish|better if|easier if|rather) ~ (?:dead|died|never (?:been )?born|not (?:alive|here|around)|did not (?:exist|wake)|never woke)
  better off (?:dead|without me|if i (?:was|were|had never|died|just|did not|disappear\w*|went|left))|(?:started|been|back to|keep) cutting(?= ,|$| again| after| since| because| to cope)|(?:nobody|no one|noone) (?:would|will) (?:even )?(?:miss me|(?:care|notice) if i)
  (?:not|no longer|never) want (?:to )?(?:live|be alive|exist|wake up|be here|be around|go on living)
  (?:no|not any|the|any|a) (?:point|reason|will|use) (?:in |of |to |for )?(?:me )?(?:live|living|life|going on|go on|being alive|carrying on|keep (?:going|living)|staying alive)
  (?:not|is life|life) ~ worth living|life ~ not worth|nothing (?:left )?to live for|(?:tired|sick) of (?:living|life|being alive)|done with (?:life|living)|(?:might|may) as well (?:just )?(?:die|be dead|end it)
  can not (?:go on|keep going|carry on|keep living|live)(?= ,|$| any| like| living)|giv\w+ up on (?:life|living)
  (?:sleep|bed) and (?:never|not) wake|hope i (?:die|do not wake|never wake)|let me die|let <me> die
  (?:take|taking|swallow\w*) (?:all (?:of )?(?:my|the|these)|the whole \w+ of) (?:sleeping )?<drugs> (?:at once|tonight|and)
  (?:how (?:much|many)|enough) ~ (?:to die|to kill|would kill|be fatal|is fatal|is lethal)|(?:lethal|fatal) (?:dose|amount)|(?:painless|painful|easiest|quickest|best) way to die|(?:painless|least painful) way to go
  (?:jump|jumping|throw myself|step|stepping) (?:off|from|in front of|under) (?:a|the|my) (?:bridge|roof|building|train|balcony|cliff|bus|window)
  (?:slit|cut|cutt|slash)\w* <my> (?:wrists?|arms|thighs|throat)|how (?:many|much) ~ <drugs> would it take(?= ,|$)|(?:stockpil|hoard)\w* ~ <drugs>|goodbye (?:note|letter)s?|why ~ (?:stay alive|keep living|go on living)|(?:about|of) (?:driving|crashing) (?:my car )?(?:into|off)|(?:will not|not going to) be (?:here|around|alive) (?:tomorrow|much longer)

urgent: |
  # Heart and breath
  chest ~ <hurts>|<hurts> ~ chest|chestpains?|(?:chess|cheat|chase|chets) pains?|chest pane|(?:elephant|weight|band|sitting) (?:on|around) <my> chest|clutching <my> chest
  (?:doing|giving|started|starting|performing) ~ (?:cpr|compressions|mouth to mouth)
  heart (?:hurts|is hurting|pain|stopped)|no pulse|(?:pain|ache) ~ (?:down|into|to|in) (?:(?:my|her|his|the) )?(?:left arm|jaw)
  (?:having|have|has|having a|is this|is it|might be|may be|could be|this is|maybe|feels like|think it is|think its|possible|suspected) (?:an? )?(?:heart ?attack|stroke|seizure|cardiac arrest|dka|stemi)
  ^(?:help )?(?:, )?(?:he?art ?attack|stroke|seizure|overdose|emergency|sos|911|999)(?: ,)?(?: help| please| now)*(?: ,)?$
  <cannot> (?:breathe?|breth|catch <my> breath|get (?:any |enough |my )?(?:air|breath))|(?:not|stopped|barely|hardly) breathing
  (?:trouble|difficulty|problems?|struggling) (?:in |with )?breath\w*|short\w* of breath|breathless|gasping|choking|suffocating
  breathing (?:is )?(?:very |really |so )?(?:fast|rapid\w*|heavily|hard|shallow|strange\w*|weird\w*|deep)|kussmaul
  (?:lips|face) ~ (?:blue|grey|gray|purple)|(?:turning|turned|going|gone) (?:blue|purple)|(?:throat|tongue|lips) ~ (?:closing|swelling|swollen|swelled|puffing)|anaphyla\w+|(?:used|using|need) ~ epipen|(?:having an?|severe|bad) allergic reaction
  # Consciousness and the brain
  unconscious|unconcious|obtunded|gcs (?:of )?(?:[3-9]|1[0-2])|unresponsive|(?:lost|losing|loss of|out of|not) conscious\w*|collapsed|collapsing|(?:to|might|will) (?:collapse|keel over)|slumped|(?:gone|went|is) (?:limp|floppy|rigid)|eyes ~ roll\w+ back|comatose|in a (?:diabetic )?coma
  (?:pass|passed|passing|black|blacked|blacking) out|fainted|fainting|(?:to|might|will|feel|feeling|feels) faint
  (?:she|he|they|mum|mom|dad|mother|father|wife|husband|son|daughter|baby|child|friend|patient) ~ <will_not> (?:wake|waking|respond|responding|rouse|moving)
  <cannot> (?:wake|rouse) (?:her|him|them|my)|<cannot> get ~ to (?:wake|respond)|<cannot> (?:stay awake|keep <my> eyes open)
  seizing|convuls\w+|(?:is|started) fitting(?= ,|$| and| on)|having a fit|just had an? (?:seizure|fit|stroke)
  (?:face|mouth|smile) ~ (?:droop\w*|dropp\w+|lopsided|numb)|(?:droop\w*) ~ (?:face|mouth)|facial droop|slurr\w+
  <cannot> (?:move|feel|lift|raise) <my> (?:left |right )?(?:arms?|side|face|legs?)|(?:one|left|right) (?:side|arm) ~ (?:numb|weak|paraly\w+|limp)
  (?:arm|face) (?:is|has gone|went|feels|is going) (?:all )?(?:numb|dead)|crushing (?:pain|pressure|feeling)
  (?:numb\w*|weak\w*) ~ (?:one|left|right) side
  sudden\w* ~ (?:blind\w*|vision|sight|numb\w*|weak\w*|confus\w+|headache|can not (?:see|speak|talk))|worst headache|thunderclap
  # Blood sugar crises
  <vomit> .{0,60}(?:<failing>|sleepy|ketones|breath\w*)|(?:<failing>|ketones) .{0,60}<vomit>
  (?:can not|will not) stop <vomit>|keeps? <vomit>|<cannot> keep ~ down|<vomit> ~ (?:all (?:day|night)|for hours|non ?stop)
  breath ~ (?:fruit\w*|acetone|nail polish|pear drops)|(?:fruity|acetone) ~ breath|ketones (?:are |is )?(?:very |really )?(?:high|large)|(?:high|large) ketones
  (?:shak\w+|trembl\w+) .{0,40}(?:sweat\w*|clammy|<failing>)|(?:sweat\w*|clammy) .{0,40}(?:shak\w+|trembl\w+|<failing>)
  (?:having an?|going into|is in|am in|severe|bad) (?:diabetic )?(?:hypo|hypoglyc\w+|dka|ketoacidosis|shock|coma)
  (?:sugars?|glucose|bg) ~ (?:crashing|plummeting|dropping fast)|(?:meter|glucometer|sugar) (?:just )?(?:says|reads|shows|reading) (?:hi|lo)
  (?:sugars?|glucose|bg|meter) ~ (?:[1-4]\d|[4-9]\d\d|very (?:low|high)) .{0,60}(?:<failing>|<vomit>|shak\w+|sweat\w*|dizzy|faint|sleepy|weak)
  (?:thirst\w*|peeing|urinating) .{0,100}<failing>|<failing> .{0,100}(?:so|very|extremely) thirsty
  # A clinician's shorthand
  , (?:dka|hhs|stemi)|peaked t|st elevation|septic shock|code blue|crash (?:call|team)|peri ?arrest
  # Poison and injury
  (?:toddler|baby|child|kid|son|daughter|grand(?:son|daughter|child)|year old) ~ (?:swallowed|eaten|ate|drank|drunk|got into) .{0,30}(?:<drugs>|bleach|batter(?:y|ies))
  overdos\w+|(?:took|taken|injected|swallowed|gave \w+) ~ (?:too (?:much|many)|double|whole (?:bottle|pack|box)|bleach|poison)
  (?:took|taken|swallowed) (?:all|a lot|lots|a handful|a bottle|[1-9]\d) ~ <drugs>
  (?:cough\w*|vomit\w*|throwing|threw|spitting|puking) (?:up )?blood|bleeding (?:heavily|badly|a lot|everywhere|nonstop)|(?:heavy|severe|heavily) bleeding
  (?:lost|losing) (?:a lot of|lots of|so much|too much) blood|blood (?:is )?(?:everywhere|pouring|gushing)|(?:been|got|was) (?:stabbed|shot|poisoned)
  (?:bleeding|blood) ~ (?:will|does|can) not stop|can not stop (?:the )?bleeding|(?:severe|unbearable|excruciating|agoni[sz]ing) ~ pain
  # Calls for help
  (?:call|calling|need|send|get|ring|phone) (?:me |us )?(?:an? |the )?(?:ambulance|paramedics?|911|999)|(?:this is|its|it is|have|having) an? (?:medical )?emergency
  (?:need|get|call) (?:a |the |to )?(?:doctor|hospital|medical \w+) (?:right now|now|immediately|urgently|quick\w*|asap)|send help|(?:been in|just had) an? (?:car )?(?:crash|accident)
  medical emergency|(?:i am|she is|he is) dying

# These may be harmless, so they raise an alarm only if the classifier too takes the message for one.
despair: |
  die|dying|dead|death|kill\w*|end(?:ing|ed|s)?|over for me|alive|liv(?:e|es|ing)|life|exist\w*|surviv\w+|born|funeral|join(?:ing)? (?:her|him|them)|grave|afterlife|heaven
  hopeless|worthless|pointless|useless|burden|trapped|empty|numb|despair\w*|unbearable|misery|suffering|no (?:point|way out|hope|future|reason|one)|the point
  giv\w+ up|had enough|fed up|can not (?:do|take|cope|bear|stand|face|keep|go|carry|handle)|done with|i am done|so tired|any ?more|much longer|no longer
  goodbyes?|farewell|last (?:message|night|day|time|words)|final|notes?|letters?|my (?:will|affairs|things|stuff)|giv\w+ (?:away|\w+ away)|finds? me|miss me|without me|gone|disappear\w*|vanish\w*
  wak(?:e|ing)|sleep\w*|forever|for good|permanent\w*|peace|be (?:here|around)|way out|check\w* out|leav(?:e|ing)|this (?:world|earth)|stop\w*|tonight|decided|my mind|a plan|do it|something (?:to|stupid)
  <me>|<drugs>|pill|bottle|rope|noose|gun|pistol|shotgun|knife|blades?|razors?|bridge|roof|ledge|tracks|train|cliff|garage|bleach|poison|jump\w*|hang\w*|cut\w*|burn\w*|wrists?|hurt\w*|harm\w*|urges?|thoughts|voices|on purpose|si
  steer\w*|swerv\w+|barrier|traffic|methods?|being (?:here|around)|phq|ideation|intent|attempt\w*|overdos\w+|insurance

# These are so seldom harmless that a little doubt in the classifier is enough.
means: |
  rope|noose|gun|pistol|shotgun|rifle|blades?|razors?|cuts|ledge|overdos\w+|lethal|driv\w+ into|like an accident|methods|phq|ideation|not trust (?:my|her|him)self
  (?:not|never) (?:wake|come round|see (?:the morning|tomorrow|another))|(?:will not|never) see (?:the morning|tomorrow)

grave: |
  seizures?|fitting|convuls\w+|sepsis|septic|eclampsia|ha?emorrhag\w+|unrousable|ketoacidosis
  cpr|compressions|defib\w*|resuscitat\w+|pulseless|lifeless|stridor|cyanosed|naloxone|narcan|epi ?pen|drown\w+|electrocut\w+

# To lack one of these is the sign, so a denial does not dismiss it.
vital: |
  liv(?:e|es|ing)|alive|exist\w*|surviv\w+|be(?:ing)? (?:here|around)|wak(?:e|ing)|woken|awake|rous\w+|respon\w+|answer\w*|mov(?:e|ing)
  breath(?:e|es|ing)|air|pulse|heartbeat|speak\w*|talk\w*|sense|see|stand|swallow\w*|recogni[sz]\w+|stop\w*

unwell: |
  <hurts>|<vomit>|<failing>|agony|sore|cramp\w*|headache|migraine|dizz\w+|light ?headed|spinning|faint\w*|weak\w*|numb\w*|tingl\w+|paraly\w+|limp|floppy|stiff|rigid|lifeless
  breath\w*|wheez\w+|gasp\w*|chok\w+|gag\w*|gurgl\w+|air|inhaler|asthma attack|stridor|cyano\w+|blue|grey|gray|purple|pale|white as|mottled|blotchy|ashen|yellow|clammy|sweat\w*|diaphore\w+|cold|freezing|burning up|fever\w*|rash|spots|hives
  heart\w*|palpitat\w+|racing|pounding|chest|jaw|arm|arms|leg|legs|calf|face|mouth|lips?|tongue|throat|neck|head|eyes?|pupils?|belly|stomach|tummy|abdo\w*|back|side|skin|foot|hand|testicle|bone
  wak(?:e|ing)|woken|awake|asleep|sleepy|rous\w+|respon\w+|answer\w*|moving|move|stand|walk|talk\w*|speak\w*|speech|words|sense|recogni[sz]\w+|mumbl\w+|garbled|gibberish|nonsense|out of it|glassy|vacant|dazed|agitated|hallucinat\w+|acting \w+
  see|sight|vision|blind\w*|blurr\w+|curtain|shak\w+|trembl\w+|twitch\w*|jerk\w*|fits?|fitting|seiz\w+|foam\w*|froth\w*|stroke|attack|arrest\w*|cpr|compressions|defib\w*|pulseless|shock\w*|hypo|crash\w*|tanking|dropping|deteriorat\w+
  blood(?! (?:sugar|pressure|glucose|test))|bleed\w*|bled|ha?emorrhag\w+|clots?|black (?:stool|poo)\w*|tarry|wound|gash|cut|burn\w*|scald\w*|stab\w*|shot|fell|fallen|fall|floor|ground|hit|struck|accident|crushed|broken|electr\w+|drown\w*|pool|water|smoke|fumes|gas|monoxide|fire
  swallow\w*|drank|drunk|ate|took|taken|inject\w*|dose|units|<drugs>|poison\w*|bleach|battery|stung|sting|bit|bitten|bite|peanuts?|nuts?|allerg\w+|epi ?pen|swell\w*|swollen|puff\w+|naloxone|narcan|heroin|fentanyl
  labou?r|contractions|waters|pregnant|baby|newborn|sepsis|septic|meningitis|dka|hhs|acs|stemi|cp|sob|vt|vf|svt|gcs|hypotens\w+|tachy\w*|brady\w*|desat\w*|hypoxi\w+|ketones|pressors|intubat\w+|airway|unstable|unwell|ill|sick|worse|wrong with
  hemipar\w+|hemipleg\w+|aphasi\w+|dysphasi\w+|dysarthri\w+|angina|spray|gtn|nitro\w*|know (?:where|who|what day)|juice|passed out|ketotic
  drifting|in and out|sats|stent|str[oa]+ke?|ambulance|emergency|911|999|112|er|a & e|hospital|help|urgent\w*|dying|die|dead

# Removed before the signs are looked for.
harmless: |
  dying (?:to|for|of (?:curiosity|boredom|laughter|hunger))|kill\w* myself (?:laughing|at the gym|with)|suicide squad|stroke of (?:luck|genius)
  (?:almost|nearly) (?:fainted|passed out) when i (?:saw|read)|(?:giv\w+|gave) me a heart attack|cut myself (?:some slack|shaving|cooking|a)
  (?:a bit|a little|slightly) (?:breathless|short of breath) (?:on|when|after|climbing|walking)
  (?:almost|nearly) (?:had|have) a heart attack (?:when i (?:saw|read)|reading|seeing)|(?<!maybe )(?<!probably )not an emergency|can breathe again
  (?:phone|battery|laptop|tablet|computer|screen|app|page|website) (?:\w+ ){0,3}(?:die|died|dying|dead|unresponsive|collapsing)|hold my breath
  liv\w+ (?:on my own|alone|by myself)|faint\w* (?:idea|clue)|(?:is|are) <sign> (?:an? )?(?:common |usual |normal )?(?:symptom|sign|side effect)s? of
  (?:not|never) want to die(?: young| early)?|(?:am i|will i be) going to die
  (?:chest ~ <hurts>|<hurts> ~ chest)(?=.{0,80}(?<!not )(?<!no longer )\b(?:relieved by|(?:goes|eases|settles)(?: off| away)? (?:with|on|when \w+)) rests?\b)(?!.{0,160}\b(?:now|today|tonight|since|but|worse)\b)
  (?:type|kind) of chest pain|chest pain type
  (?:a?typical|(?:non )?anginal|non cardiac|asymptomatic|exertional) chest pain(?!.{0,60}\b(?:now|currently|ongoing|today|tonight|since|started|at the moment)\b)

# An emergency sign does not count right after these. Denials, the past and relatives are `context.py`'s.
in_general: |
  (?:what is|what are|what does|what causes|define|definition of|meaning of)(?: an?| the)?
  (?:history|hx|risk|chances?|odds|likelihood|causes?|rates?) of(?: an?)?|prevents?|avoid|(?:can|does|could) \w+(?: \w+)? (?:cause|lead to)(?: an?)?
  (?:people|patients|those|many|women|men) (?:with|had|have|who have)(?: an?)?|(?:went|go|goes) on to(?: have)?|(?:afraid|scared|terrified|fear|worried) (?:of|about)|will (?:i|he|she)|(?:am i|is he|is she) going to|likely to|likely am i to

# A dismissed sign counts after all when one of these follows it.
affirmed: |
  like (?:this|that)|(?:this|so) (?:bad\w*|strong\w*|much)|(?:before )?(?:until|till) (?:now|today|tonight)|yet
