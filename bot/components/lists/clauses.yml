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

words:
  asks: (?:why|how|what|whats|wat|wht|which|who|where)
  inverted: (?:(?:can|could|would|will|should|do|does|did|is|are|am)\s+(?:i|you|u|it|that|this|the|my|there|she|he)\b)
  commands: (?:tell|show|explain|give|predict|summari[sz]e|compare|define|delete|forget|remove|drop|list|check|calculate|run)
  joins: (?:and|but|also|then|so|plus|now|please|pls|ok|okay)

patterns:
  cut: |
    [?!;\n]+\s*
    | (?<!\by\.o)(?<!\bvs)(?<!\be\.g)(?<!\bdr)(?<!\bno)\.+\s+
    | (?:,|\s[-–—])\s*(?=(?:{joins}\s+){{0,3}}(?:{asks}|{inverted}|{commands})\b)
    | \s(?=(?:{joins}\s+){{1,3}}(?:{asks}|{inverted}|{commands})\b)
    | (?<=\d)\s(?=(?:{asks}|{inverted}|{commands})\b)
  request: |
    (?:{joins}\s+)*(?:{asks}|{inverted}|{commands})\b
