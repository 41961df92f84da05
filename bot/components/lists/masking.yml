# What the sentence embedder reads in place of a placeholder. It knows words, so any typical one will do.
stand_ins: {FEATURE: cholesterol, CLASS: diabetes, CATEGORY: smoker, UNIT: mg, NUMBER: "50"}

number_words: >-
  zero two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen
  eighteen nineteen twenty thirty forty fourty fifty sixty seventy eighty ninety hundred thousand

# These mean something to the dialogue itself, even where a schema uses them as a name.
never_masked: [
  "yes", "no", none, never, "true", "false", other, others, unknown, normal, good, bad, high, low, some, all,
  a, i, m, s, t, f, "y", "n", is, in, as, us, do, it, its, "on", "off", up, down, own, more, less, ok, not, one,
  result, results, risk, model, data, value, values, score, class, test, patient, person, people, record,
  "%", percent, kg, kgs, cm, lb, lbs, year, years, years old, year old, yo, yrs, day, days, hours, times,
  man, woman, men, women, male, female, males, females, weight, weigh, weighs, weighed, height, tall,
  high risk, higher risk, low risk, lower risk, medium risk, at risk, not at risk, healthy, positive, negative,
  false positive, false positives, false negative, false negatives, true positive, true positives,
  true negative, true negatives, positive predictive, negative predictive, privacy budget,
]
