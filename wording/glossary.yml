- term: differential privacy
  aliases: [dp, differentially private]
  patient: It is a way to learn from a group without giving away any one person. A little random noise is added, so the model comes out much the same with or without you.
  clinician: A guarantee that adding or removing one person's row changes the probability of any released output by a factor of at most e^ε, apart from a probability δ.
- term: epsilon
  aliases: [ε, privacy budget]
  patient: It is a number that says how much any one person in the study can affect the model. Smaller means more private.
  clinician: The privacy budget. It bounds, at e^ε, the likelihood ratio that the release gives for a person having been in the training table.
- term: delta
  aliases: [δ]
  patient: It is the tiny chance that the privacy promise does not hold.
  clinician: The slack in the guarantee, roughly the probability that the e^ε bound fails. It should be well below one over the number of rows.
- term: privacy noise
  aliases: [noise]
  patient: It is a small random change made when the model was built. It hides the people in the study, and makes the result a bit less exact.
  clinician: Random noise added once, in training, to meet the privacy guarantee. The noise interval shows where noise-free training would have put a figure.
- term: foil
  aliases: [fact, contrastive, contrast, counterfactual]
  patient: When you ask "why this and not that?", the fact is the result you got. The foil is the result you did not get.
  clinician: The fact is the predicted class, and the foil the class set against it. A contrastive rule names only what separates the two.
- term: foil tree
  aliases: [decision tree, tree]
  patient: It is how I find a reason. I try the model on many made-up people like you, and look for the simplest line between the two results.
  clinician: A shallow tree fitted to the model's foil-or-not labels around this person. Its paths propose rules; each threshold is then located on the model itself.
- term: turning point
  aliases: [threshold, tipping point]
  patient: It is the value where the model changes its result, if all else stays the same. It is not a health target.
  clinician: The value at which the predicted class changes for this person, the other values held fixed. It is not a clinical cut-off.
- term: cutoff
  aliases: [cut-off, cut off, the line]
  patient: It is the line that the model draws between its two results. A chance just under the line is much like one just over it.
  clinician: The probability above which the event is predicted. The schema sets it.
- term: interval
  aliases: [confidence interval, ci, range, total interval, noise interval, "90%", privacy noise alone, brackets]
  patient: It is the range that the true figure is likely to be in. It is right about 90 times in 100.
  clinician: Both are 90% intervals. Quote the CI, which is for the true figure and allows for the study's size and the privacy noise together. "Privacy noise alone" is the part of that due to the noise, and covers what training without it would give. Neither covers a misspecified model or another population.
- term: stability
  aliases: [stable, unstable, noise replica, replica]
  patient: It is how often I would give the same main reason if the model were built again with new noise.
  clinician: The share of replicas of the privacy noise under which the rule leads with the same feature and direction.
- term: fidelity
  aliases: []
  patient: It is how well my simple reason matches what the full model does for people like you.
  clinician: How often the simple tree behind the rule gives the same class as the full model, for made-up people near this one. The lower it is, the less the rule carries over to them. For this person, the rule is always checked on the model itself.
- term: borderline
  aliases: [too close, too close to call]
  patient: It means that your chance is so near the model's line that the result could go either way.
  clinician: Borderline means that the total interval spans the cutoff. Too close means that the noise interval does.
- term: sensitivity
  aliases: [recall, true positive rate]
  patient: Take 100 people who do have the outcome. It is how many of them the model picks out.
  clinician: The share of people with the outcome for whom it is predicted.
- term: specificity
  aliases: [true negative rate]
  patient: Take 100 people who do not have the outcome. It is how many of them the model gets right.
  clinician: The share of people without the outcome for whom it is not predicted.
- term: predictive value
  aliases: [ppv, npv, precision]
  patient: Take 100 people who get the same result. It is how many of those results turn out right.
  clinician: The share of positive (PPV) or negative (NPV) predictions that are right. Both depend on prevalence.
- term: AUC
  aliases: [auroc, roc, area under the curve, c-statistic]
  patient: It is a score for how well the model sorts people by risk. A coin toss gets 50 in 100, and a perfect model gets 100.
  clinician: The probability that a random person with the outcome scores above a random person without it.
- term: false positive
  aliases: [false negative, false alarm]
  patient: A false positive is a warning that turns out wrong. A false negative is a case that the model misses.
  clinician: A false positive is the event predicted but absent; a false negative is the event present but not predicted.
- term: log-odds
  aliases: [log odds, logit, evidence, odds]
  patient: It is the scale on which the model adds up the push from each of your values.
  clinician: ln(p / (1 − p)). Evidence is a value's contribution on that scale, relative to the cohort's mean.
- term: atrial fibrillation
  aliases: []
  patient: It is a heartbeat that is uneven, and often fast. A doctor finds it with a heart trace. If your heart flutters, tell a doctor.
  clinician: An irregular atrial rhythm. The schema does not say whether paroxysmal AF counts.
- term: hypertension
  aliases: []
  patient: It means high blood pressure that a doctor has found. People on tablets for it still have it.
  clinician: Diagnosed high blood pressure, which commonly includes treated cases. The schema gives no criteria.
- term: push
  aliases: [largest push, pushes, typical person]
  patient: I compare each of your values with that of a typical person in the study. A push is how much the gap moves your chance, up or down. Typical does not mean healthy.
  clinician: A value's contribution to this prediction, against the cohort's average for that input. It may raise or lower the risk, and does not say that the value is abnormal.
- term: chance
  aliases: [probability, in 100, out of 100, percentage]
  patient: Think of 100 people with the same values as yours. The chance is how many of them the model expects to have the outcome. It cannot say which ones.
  clinician: The model's predicted probability for people with these values, in the training population.
- term: cohort
  aliases: [the study, training data]
  patient: It is the group of people whose records the model learned from.
  clinician: The people in the training table. Only private statistics about them are held here.
- term: logistic regression
  aliases: [classifier, machine learning]
  patient: It is a simple kind of model. It gives each value a weight, adds them up, and turns the sum into a chance.
  clinician: A model whose log-odds are a weighted sum of the inputs.
- term: averaged out
  aliases: [average out, imputed, imputation]
  patient: When you do not know a value, I use the range of values seen in people like you.
  clinician: A missing input is not taken as normal. The result is averaged over the values that people with the same known inputs are likely to have.
- term: synthetic data
  aliases: [synthetic]
  patient: They are made-up people who follow the same broad patterns as the study. None of them is real.
  clinician: Rows simulated from the release's private statistics. They cost no budget and match no real record.
