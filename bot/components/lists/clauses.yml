# Intents that end in the same kind of answer. They add up their confidence before the bot gives up.
pools:
  - [ask_why, ask_other_reason, ask_about_feature, ask_more]
  - [cohort, cohort_prediction, compare]
  - [importance, interactions]
  - [dont_know, skip_rest]
  - [urgent, self_harm]
  - [greet, thanks, goodbye]

# Beside a question, these are politeness or background.
never_alone: [greet, thanks, goodbye, affirm, deny, worried, out_of_scope, ask_more, help, repeat]

# These need an answer even as a plain statement. Any other statement is background.
said_without_asking: [what_if, reset_what_if, audience_patient, audience_clinician, next_person, skip_rest,
                      remove_value, forget, summary, record_request]

# Two of these in a row are two questions if each names a feature. Any other repeat is one question said twice.
asked_by_feature: [define, ask_about_feature, what_if, cohort, compare]

continued_by:
  what_if: [ask_prediction, cohort_prediction]
  record_request: [inform, ask_prediction, ask_why, ask_other_reason, what_if, how_to_change, importance]

# After a what-if, these continue it when they match the pattern `later`: "how many would be flagged?"
asked_of_a_supposition: [cohort, compare, ask_about_feature]

words:
  asks: (?:why|how|what|whats|wat|wht)
  relates: (?:which|who|where)
  inverted: (?:(?:can|could|would|will|should|do|does|did|is|are|am)\s+(?:i|you|u|it|that|this|the|my|there|she|he)\b)
  commands: (?:tell|show|explain|give|predict|summari[sz]e|compare|define|delete|forget|remove|list|check|calculate|run)
  joins: (?:and|but|also|then|so|plus|now|please|pls|ok|okay)

# `cut` reads the raw text, and the others read masked words.
patterns:
  cut: |
    [?!;\n]+\s*
    | (?<!\by\.o)(?<!\bvs)(?<!\be\.g)(?<!\bdr)(?<!\.)\.+\s+
    | (?:,|\s[-–—])\s*(?=(?:{joins}\s+){{0,3}}(?:{asks}|{relates}|{inverted}|{commands})\b)
    | \s(?=(?:{joins}\s+){{1,3}}(?:{asks}|{relates}|{inverted}|{commands})\b)
    | (?<=\d)(?:\s?(?:years\ old|years|yo|kg|lbs|cm|mg/dl|mmol/l|mmol))?\s(?=(?:{asks}|{inverted}|{commands})\b)
    | \b(?:next\ \w+|new\ \w+|another\ one|start\ over|doctor|nurse|physician|clinician|gp|risk|result)[,:]\s*
    | (?:\b(?:anyway|anyhow|basically|question|wondering)|,\ so|\b(?:sorry|not\ sure|no\ idea)\b[^.?!]{{0,40}}?\ but)[,:]?\s+
  request: |
    (?:{joins}\s+)*(?:{asks}|{relates}|{inverted}|{commands})\b
  supposition: |
    \b(?:what\ if|suppos(?:e|ing)(?!\ to)|pretend|imagine|hypothetical\w*|let\ us\ say|scenario)\b
  condition: |
    \b(?:if|lose|losing|lost|gain\w*|drop\w*|less|more|lower|higher)\b
  group: |
    \b(?:people|patients|women|men|those|everyone|everybody|anyone|among|cases|participants)\b
    | ^(?:for\ |with\ |where\ |when\ )?FEATURE\ (?:is\ |of\ )?(?:over|above|under|below|between|\w+\ than)\ NUMBER
  model: |
    \b(?:model|results?|predict\w*|risk|chances?|CLASS|healthy|says?|said|score|sure|data|accura\w+|matters?)\b
  setting_aside: |
    \bfor\ (?:now|a\ (?:sec\w*|moment|minute|bit))\b|\baside\b|^(?:\w+\ )?(?:ignor\w+|never\ mind)\b
  later: |
    \b(?:would|will|then|still|change\w*)\b
  unknown: |
    \b(?:unknown|not|no|never)\b
