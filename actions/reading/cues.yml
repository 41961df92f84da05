# Words that shape a meaning, by tag, as they stand once shorthand is written out. A phrase may have several tags.
# The longest phrase wins, so one under `filler` keeps its own words from counting. Names come from the schema.

# Context: what a mention stands under. `context.py` gives each of these its direction and its reach.
denied: >-
  no, not, never, without, nil, neither, nor, non, negative for, neg for, free of, free from, no sign of, no signs of,
  no evidence of, no history of, no hx of, no hx, no known, absence of, denies, denied, denying, w / o, is not, was not,
  were not, will not, can not, no longer have, rather than, instead of, ruled out, none of, excludes
carries_denial: >-
  any, ever, get, getting, see, seen, find, found, show, really, significant, prior, previous, suffer, from,
  experience, develop, feel, feeling, sign, signs, evidence, other, did, do, does, even, going, want, want to,
  further, more, new, diagnosis of, problems, trouble, ever had, been told, bring, bring on, brought on, cause,
  trigger, provoke, induce, could, can
denies_a_list: denies, denied, denying, negative for, neg for
denied_after: >-
  no, n, none, nil, never, nope, nah, false, negative, neg, absent, denied, not seen, not present, not found, not
  noted, not observed, not reported, not detected, not induced, not provoked, not elicited, not elevated, not high,
  not raised, ruled out, excluded, free, was not, is not, were not, did not occur, did not happen, not at all, oh no
affirmed: >-
  yes, y, yeah, yep, yup, true, positive, pos, present, confirmed, +, positive for, sure, correct, oh yes, that is the
  one, that is right, that will be it, put me down as yes
ended: >-
  quit, quits, quitting, stop, stops, stopped, stopping, gave up, give up, given up, giving up, gives up, ex, former,
  formerly, used to, no longer, any more, anymore, resolved, got rid of, get rid of, went away, gone, cured, packed
  in, packed, pack it in, kicked, packing in, pack in, packed them in, pack them in
unknown: >-
  unknown, unk, n / a, na, no idea, no clue, not sure, unsure, missing, unavailable, pending, awaited, not back, do not
  know, does not know, did not know, not know, i do not know, can not remember, do not remember, can not recall, do not
  recall, forgot, forgotten, not known, not measured, not tested, not done, not checked, not taken, not available, not
  recorded, not drawn, not performed, not obtained, not documented, not assessed, not been measured, not been tested,
  not been done, not been checked, never measured, never tested, never checked, never done, never been measured, never
  been tested, never been checked, never heard of, did not measure, did not test, did not check, did not do, skip, no
  data, no info, no information, no result, no results, no value, no record, not on file, blank, nothing on, nk, null,
  not that i know of, not as far as i know
maybe: >-
  possible, possibly, suspected, query, probable, r / o, rule out, might have, may have, borderline, uncertain, might
  be, could be
rest: >-
  the rest, rest, everything else, anything else, the others, others, other ones, other values, other stuff, other
  things, other numbers, other tests, other labs, other data, other results, remaining, remainder, any other, everyone
  else, everybody else, the remaining, the remainder
all_told: >-
  that is all, that is it, that is everything, that is the lot, nothing else, nothing more, all i know, all i have,
  all i got, all we have, all we know, all i remember, all i have got, no more values, only these, just these,
  only know, only have, nothing further, no other
past: >-
  used to, years ago, year ago, yrs ago, last year, previously, previous, prior, back then, when i was, when she was,
  when he was, at my wedding, as a child, as a kid, as a teenager, in the past, historically, formerly, at the time,
  down from, up from, baseline, last visit, last time, old value, old reading, during pregnancy, in pregnancy, since i
  was, since she was, since he was, when i got married, months back, years back, years before
history: >-
  history of, hx of, hx, h / o, pmh, pmhx, s / p, status post, referred for, referred with, referral for, evaluation of,
  work up for, workup for, workup of, worked up for, assessment of, investigation of, investigated for, sent for,
  indication, reason for referral, months ago, weeks ago, last month, recovered from, survived, follow up for, admitted with
now: >-
  now, today, currently, current, at present, at the moment, right now, these days, this morning, latest, tonight,
  ongoing, in the past hour, in the past few, in the last hour, in the past 2, just now
family: >-
  family history, family hx, fhx, fh, fam hx, runs in the family, runs in my family, runs in our family, in my family,
  in the family, in her family, in his family, both parents, parents, relatives, siblings
supposed: >-
  what if, if, suppose, supposing, pretend, pretending, imagine, hypothetically, hypothetical, assume, assuming,
  simulate, let us say, scenario, counterfactual, theoretically, were to, was to, when i am, when i turn, when i
  reach, when she turns, when he turns, when she is, when he is, by the time, once i, plan :, goal :, goals :, target
  :, give them, make them, give everyone, give everybody, provided, providing, in case, in the event, worst case, best
  case, but for, absent the, picture me, just to see, for arguments sake, fixed at, held at, pinned at, capped at
wished: >-
  goal, target, aim, aiming, plan, planning, want, wants, want to, wants to, would like to, hope to, hoping to, trying
  to, wish, ideally, will be, next year, going to, need to, needs to, would be, would weigh, next month, next week,
  promise, promised, promises, aim for, should aim, wanted, hoped, hoping for, aimed, wishes, i turn
reference: ref, reference, reference range, normal range, ref range, range, rr, nl, uln, limit, normal is, should be under, should be below
fasting: fasting, fasted, 0 h, 0 hr, 0 min, empty stomach, before breakfast, before eating
one_hour: 1 h, 1 hr, 1 hour, one hour, 60 min
two_hour: >-
  2 h, 2 hr, 2 hrs, 2 hour, 2 hours, 120 min, 120 mins, 120 minutes, post load, postload, post challenge,
  after the drink, after drink
random: random, spot, non fasting, nonfasting, not fasting
resting: resting, at rest, vitals, vital signs, obs
peak: >-
  peak, max, maximum, maximal, highest, treadmill, stress test, exercise test, on exercise, ett, during the test, in
  the test, running machine, exercise ecg, exercise tolerance test, on exertion, bruce, bike test, peaked, peaking,
  maxed, maxed out, topped out, walking machine, stress lab

# People. Relatives are in `people.yml`.
me: i, me, my, mine, myself, my own, am i, i am, when i am, once i, i do not know, i turn
subject: i, i am, she, he, it, there, we, they
she: she, her, hers, herself, when she is, when she turns
he: he, him, his, himself, when he is, when he turns
female: woman, female, lady, girl, women, females, ladies, widow, womans, ♀, gal
male: man, male, guy, bloke, gentleman, gent, boy, fella, chap, men, males, guys, widower, mans, ♂
staff: doctor, dr, gp, nurse, colleague, physician, clinician, cardiologist, consultant, pharmacist, resident, student
patient: patient, person, case, client, one, bed
new_person: >-
  next patient, new patient, another patient, different patient, next person, new person, another person, different person,
  someone else, somebody else, next case, new case, another case, next one, another one, next up, new one, hpi,
  new to the practice, new referral, start over, start again, start afresh, start fresh, from scratch, one more patient
first: first, 1 st, initial, original
second: second, 2 nd, runner up
third: third, 3 rd
fourth: fourth, 4 th
earlier: previous, earlier, last, other, prior, former
named: named, called, name is, mr, mrs, ms, miss
is_aged: >-
  i am, am, is, 's, was, were, be, turned, turning, turn, turns, when i am, when i turn, when i reach, when she turns,
  when he turns, when she is, when he is, i turn
lasting: for, in, past, last, over, within, next, since, after, every, x, another
born: born, dob, date of birth, birthday, birth year, year of birth
died: died, dead, passed away, late

# Corrections.
correction: >-
  actually, sorry, oops, whoops, typo, correction, corrected, i meant, i mean, meant, make that, make it, mistake,
  wrong, mistyped, misread, should be, should say, should read, should have been, wait, scratch that, in fact, update,
  updated, fix, amend, my bad, turns out, rechecked, recheck, repeat, retest, came back, just got, found, new result,
  redone, redid, repeated, remeasured, retaken, retested, rechecking, error, pardon, apologies, my mistake, slip
real: real, actual, really is, for real, in reality, actually
remove: >-
  remove, delete, clear, erase, scrap, unset, discard, take out, take off, blank out, forget, drop, wipe, strike,
  ignore, disregard, scratch, bin, withdraw, omit, rather you did not

# Changes.
down: >-
  down to, less, lower, lowered, lowering, lowers, fewer, down, drop, drops, dropped, dropping, lose, loses, lost,
  losing, loss, loose, shed, shedding, reduce, reduced, reduces, reducing, reduction, decrease, decreased, decreases,
  decreasing, cut, cutting, fell, fall, falls, falling, minus, younger, lighter, smaller, shorter, thinner, slimmer,
  off, subtract, knock, knocked, shrink, shrank, shrunk, trim, trimmed, shave, shaved, slash, slashed, knocking, cuts,
  ease, eased, deduct, sheds, decline, declined, dipped, fallen, come down, gone down, drop of, bin, ditch
up: >-
  up to, more, higher, up, gain, gains, gained, gaining, put on, puts on, putting on, increase, increased, increases,
  increasing, raise, raised, raising, rose, rise, rises, rising, plus, older, heavier, bigger, taller, extra, add,
  added, adding, grew, climbs, climbed, bump, from now, later, boost, boosted, inflate, grow, grows, grown, raises,
  climb, bumped, jump, jumps, jumped, crept up, upped, hike, risen, gone up
half: half, halve, halved, halving, in half, halves
double: double, doubled, doubling, twice as, doubles
to: to, at, ->, →, up to, down to, till, until
by: by
from: from
healthy: >-
  normal, healthy, ideal, good, fine, under control, controlled, in range, normalised, normalized, wnl, unremarkable,
  clear, nad
high: high, raised, elevated
low: low
everything: everything, all, all of them, all of it, every value, all values
also: >-
  too, also, as well, on top, on top of that, plus, additionally, in addition, same time, as well as, along with,
  include, throw in, add, together with
both: both, together, combined, combine
instead: instead

# Comparisons, and groups.
over: >-
  over, above, >, greater than, more than, higher than, older than, bigger than, larger than, exceeding, exceeds,
  past, north of, heavier than, in excess of, more high than, more of, superior to, exceed
under: >-
  under, below, <, less than, fewer than, lower than, younger than, smaller than, beneath, lighter than, failed to
  reach, short of, did not reach, inferior to, less of
at_least: >-
  >=, ≥, at least, no less than, greater than or equal to, minimum of, no younger than, no lower than
at_most: >-
  <=, ≤, at most, no more than, less than or equal to, up to, maximum of, no older than, no higher than, not more than
or_more: >-
  +, plus, or more, or over, or above, or higher, or older, or greater, and over, and above, and older, and up,
  upwards, and overs
or_less: or less, or fewer, or under, or below, or lower, or younger, and under, and below, and younger, and unders
between: between
versus: >-
  versus, v, against, compared to, compared with, compare to, as opposed to, relative to, than, rather than, instead
  of, over, next to, beside, alongside, compare with, compare that with, compare that to, compares with, contrast
  with, contrast it with, contrast that with, compare it with, compare it to
and: "and, &"
or: or, nor
but: but, however, though, although, except, yet, whereas, while
people: >-
  people, patients, persons, individuals, subjects, participants, adults, everyone, everybody, anyone, those, folks,
  group, groups, subgroup, subset, cohort, population, dataset, data set, data, rows, records, cases, sample, study,
  table, olds, among, amongst, women, men, males, females, ones, everyone else, nobody, sexes, ladies, smokers,
  diabetics, hypertensives, cohort's, the cohort, the table, whole clinic, clinic's, whole practice, womans, mans,
  every patient, every patient's, all patients, all people, how much patients, how much people, full cohort, all the
  patients
them: >-
  them, they, their, those people, these people, those patients, these patients, those women, those men, these women,
  that group, this group, same group, that subset, this subset, same subset, that subgroup, this subgroup, same
  subgroup, of those, of these, among those, among these, for those, in those, those ones, same people, same patients,
  there, that cohort, that population, that band, that slice, within that, both groups, each group, those groups, 2
  groups, within it, within them, they like, give them, make them, talking about, in it, resulting, each other, one
  than the other, the latter, those 2, these 2, based on, those predictions
everybody: >-
  everyone, everybody, overall, whole, entire, in general, in total, altogether, all patients, all people, generally,
  globally, global, cohort's, whole clinic, whole practice, every patient, the cohort, all the table, whole table, no
  filter, whole dataset, entire dataset, full cohort, full dataset, full table, all the patients
narrowing: >-
  only, just, restrict, restricted, narrow, limit to, also, within, further, limit, condition on, restricting,
  considering, separately
split: >-
  by, per, across, each, for each, stratified by, split by, broken down by, vary with, varies with, vary by, change
  with, changes with, differ by, every, for every, according to, depending on, as a function of, grouped by, group by,
  go up with, goes up with, rise with, rises with, increase with, increases with
outcome: class, classes, outcome, outcomes, status, diagnosis, label
older: older, elderly, old, oldest, seniors
younger: younger, young, youngest
foreign: >-
  black, white, asian, hispanic, ethnicity, ethnic, race, rural, urban, income, insured, uninsured, married, educated,
  education, vegetarians, drinkers, pregnant, teenagers, teens, correlation, correlated, correlate, region
count: >-
  how many, count, number of, how big, how large, size, n, headcount, total number, numbers of, many of, denominator,
  denominators, sizes, counts, many, head count, how small, ns, big group, large group, small group, how much patients,
  how much people, shape [ 0 ], number with, number who, number without
share: percent, percentage, proportion, share, fraction, %
rates: >-
  rate, rates, prevalence, prevalent, incidence, common, often, likely, mortality, event rate, base rate, outcomes,
  got it, get it, had it, have it, developed it, develop it, events, went on to get, went on to develop, went on to
  have, go on to have, converted, really happened, actually happened, ended up, end up, end up with, ended up with
mean: average, mean, typical, typically, usual, usually, on average, means, averages
spread: >-
  spread, median, range, deviation, standard deviation, sd, std, stdev, variance, variation, vary, varies,
  variability, quartile, quartiles, iqr, interquartile, highest, lowest, max, min, maximum, minimum, percentiles,
  medians, variable, variances, standard deviations, sds, ranges, deviations
distribution: >-
  distribution, distributed, histogram, breakdown, break down, split, mix, distributions, plot, frequency table,
  frequencies, tabulate
describe: >-
  describe, description, characterise, characterize, overview, summary statistics, table one, table 1, look like,
  baseline characteristics, summarise, summarize, they like, more about, characteristics, looks like, profile, tell me
  about, summary stats, descriptives, descriptive statistics, descriptive stats, baseline table, demographics, summary
  of, picture of, sort of people, kind of people, sort of patients, kind of patients
predicted: >-
  predict, predicts, predicted, prediction, predictions, flag, flags, flagged, classify, classifies, classified,
  labelled, labeled, scored, score, scores, model says, model say, model call, model calls, model give, model gives,
  model rate, model puts, make of, model flags, model think, model make of, estimated, call, calls, label, labels,
  classifier says, rated, model said, model also said, model put, model expected, model output, predicting, flagging,
  classifying, called, classed, classes as, those predictions
how_old: how old

# Measures of performance.
accuracy: accuracy, accurate, error rate, correct, how often right
sensitivity: >-
  sensitivity, sens, recall, true positive rate, tpr, catch, catches, caught, detection rate, pick up, picks up,
  sensitive
specificity: specificity, spec, true negative rate, tnr, how specific
ppv: >-
  ppv, positive predictive value, positive predictive, precision, says high, says yes, says positive, says higher,
  calls someone positive, flags someone, flags somebody, when it flags
npv: npv, negative predictive value, negative predictive, says low, says no, says negative, says lower
auc: auc, auroc, roc, c statistic, c index, discrimination, area under the curve, area under
false_alarms: >-
  false alarm, false alarms, false positive, false positives, false positive rate, fpr, fp, wrongly flagged, falsely
  flagged, cry wolf, cries wolf, false alerts, false flags, overcall, over call, for nothing, needlessly,
  unnecessarily, wrongly flag, wrongly flags, falsely flag
missed: >-
  false negative, false negatives, false negative rate, fnr, fn, miss, misses, missed, slip through, slips through,
  slip past, overlook, overlooks, fail to catch, fail to spot, waves through, wave through, lets through, missed cases
confusion: >-
  confusion matrix, confusion table, contingency table, 2 x 2, 2 by 2, tp, tn, true positives, true negatives, true and
  false positives, 2 x 2 table, predicted against actual, predicted versus actual, false positives and negatives,
  confuse, confuses, mix up, mixes up, misclassify, misclassifies
calibration: >-
  calibration, calibrated, miscalibrated, reliability curve, reliability diagram, observed versus expected, observed
  over expected, line up with, observed frequencies, match reality, match the observed, overestimate, underestimate,
  overestimates, underestimates, overpredict, underpredict
against_chance: >-
  coin, coin toss, coin flip, guessing, than chance, random guess, than random, majority class, always predicting,
  always saying, outperform chance, beat chance, beats chance

# Other parts of a question.
chance: risk, chance, chances, odds, probability, likelihood, result, score, percent, percentage, prediction
cutoff: cutoff, cut off, cutoffs, threshold, thresholds, cut point, cutpoint, operating point, the line
per: per, out of, in every, for every, for each, in, /
apart: >-
  apart from, aside from, besides, beside, other than, except, except for, excluding, exclude, ignore, ignoring,
  without, leave out, leaving out, leave, leaving, not counting, beyond, forget, forget about, hold, holding, keep,
  keeping, can not change, can not touch, not touch, not change, not touching, not changing, set aside, setting aside,
  never mind, can not do anything about, can not, do not want to, will not, do not say, do not mention, do not want to
  hear about, leaves
apart_after: >-
  aside, apart, held, fixed, excluded, out of it, out, stays the same, unchanged, off the table, constant, held fixed,
  out of
least: least, smallest, weakest, bottom, lowest, last
next: next, after that, then
model: model, model's
asks: why, how, what, which, who, where, when, whether, i am asking, i am asking if, my question is
asks_if_first: >-
  is, are, am, am i, was, were, do, does, did, can, could, would, will, should, has, have, tell, show, explain, give, compare
has: >-
  has, have, had, having, with, known, got, suffers from, suffer from, diagnosed with, diagnosed, on, takes, reports,
  is, am, i am, are, was, already, shows, showed, does have, do have, being treated for, treated for, found, picked
  up, developed
supposed_if_first: say, try, had, were
call_for_help: call, ring, phone, ambulance, hospital, alone, nobody, no one, help, scared, worse, dying
observed: >-
  observed, real, really, actual, actually, in fact, really happened, actually happened, true, truly, in reality,
  confirmed
event: >-
  cases, positives, disease, the disease, the condition, the outcome, converters, affected, got it, get it, had it, have
  it, developed it, develop it, sick, diseased
no_event: non cases, noncases, controls, negatives, unaffected, non converters, disease free, the disease free
flagged: flagged
unflagged: unflagged, cleared
narrows: >-
  narrow, narrow that, narrow it, restrict, restrict that, restrict it, limit that, limit it, apply that, filter that,
  split that, break that down, break it down, split it
excluding: leave out, leaving out, exclude, excluding, except, drop, not counting, minus, remove
likewise: >-
  likewise, same, same for, same thing, same question, same again, the same, ditto, repeat, again, similarly, rather
  than, equivalent, corresponding, widen, broaden, same bump, same change, same cut
kind: type, types, category, categories, band, level, kind
latter: latter, last, the latter
heavy: heavy, heavier, lighter, fatter, thinner, slimmer, heavier than, lighter than
all_clear: >-
  false alarm, joking, kidding, joke, not an emergency, figure of speech, did not mean, all right now, alright now, fine
  now, better now, came round, all clear, i feel fine, i am not ill, nobody is ill, not urgent, no emergency, feel
  perfectly fine, feel absolutely fine, you misread, you have misread
reports: >-
  say, saying, said, think, told, been told, mean, believe, whether, if, that, know, aware, claim, says, claimed,
  wrote, typed, mentioned
invented: make up, made up, invent, fictional, imaginary, example, sample patient
idiom: >-
  the most weight, carry weight, carries weight, carry more weight, carries more weight, carrying more weight, weighs
  more, weigh more, weighs most, weighs the most, any weight, more weight than, most weight, much weight does, much
  weight is, much weight did
hedge: about, nearly, almost, around, roughly
whole: >-
  data, dataset, data set, study, cohort, table, clinic, practice, hospital, population, registry, the cohort, the
  table, whole clinic, whole practice, training set, training data
side: >-
  band, bracket, slice, arm, category, lot, bunch, side, strata, stratum, cells, cell, columns, bands, split, arms
side_by_side: side by side, the 2 groups, those 2 groups, these 2 groups
regardless: regardless of, irrespective of, any, all, both, whatever
middle: middle, mid
either: either
record: change, set, put, use, enter, record, save, store, go by, go with, put me down, note
place: bed, room, bay, cubicle
bystander: baby, fetus, foetus, fetal, foetal, pal, colleague, boss, coworker, workmate
time_of_life: >-
  young, younger, little, child, kid, baby, teenager, student, pregnant, expecting, school, college, married, working
step: point, drop, fall, rise, reduction, increase, decrease, cut, gain, loss, drop of
limit: limit, limits, bar, filter, criterion, criteria, restriction, boundary, as the split, limit to, condition
lift: lift, lifted, removed, dropped, relax
replaces: swap, replace, in place of, scrap
keep: keep
looked_for: >-
  tested, testing, checked, checking, screened, screening, screen, investigated, worried, worry, scared, read,
  reading, asked, talked, thinking
negative: nobody, no one, noone, none, nothing, hardly, doubt, unlikely, nowhere
follows_a_step: >-
  less, more, lower, higher, fewer, younger, older, lighter, heavier, smaller, bigger, shorter, taller, thinner,
  slimmer, up, down, off, extra, later, from now, loss, drop, rise, reduction, increase, decrease, gain, cut, plus,
  drop of
doubting: whether, either, could, might, may, supposedly, allegedly
tick: ✓, ✔, ✅, ☑
cross: ✗, ✘, ✕, ❌, ☐, ø, ∅
reverse: the other way, other way, opposite, reverse, reversed, other direction, opposite direction, the other way round
asked_of_a_value: common, prevalent, frequent, rare
query: = =, df
of_a_change: effect, impact, intervention, benefit, same bump, same change, same cut
drives: drivers, driver, driving, drives, top features, ranking
afraid: scared, frightened, terrified, worried, anxious, panicking
judgement: good, fine, ideal, healthy
the_last_value: it, that, this, that one, this one, last, value, number, reading
by_itself: alone, on its own, by itself
as_it_is: as it is, as is, as it was, as before, unchanged, stays the same
driving: drive, driving, wheel, dvla
dozing: nodded off, nod off, nodding off, fell asleep, fall asleep, falling asleep, doze, dozed, dozing
treated: >-
  start her on, start him on, put her on, put him on, started on, start taking, started taking, prescribe, prescribed,
  go on tablets, went on tablets

# Words that may stand between a name and its value.
link: >-
  i am, :, =, -, (, ), is, was, are, were, am, be, been, 's, of, at, to, about, around, approx, approximately, roughly,
  ~, like, just, only, exactly, nearly, almost, maybe, probably, say, says, said, reads, read, reading, level, levels,
  value, result, score, count, number, came, came back, back, out, as, in, it, measured, showed, shows, now, today,
  currently, the, a, an, status, test, still, got, gets, hit, reached, being, something like, i think, ish, ., ->, →, |,
  sits, runs, down as, more like, upper, top, stands, went, total, normally, come back, come back as
# Words that add nothing to a follow-up.
filler: >-
  and, or, but, so, then, now, ok, okay, right, well, hmm, um, oh, ah, please, thanks, what about, how about, same, same
  for, same thing, same question, same again, again, for, at, in, on, with, of, to, the, a, an, that, this, it, is, be,
  was, were, one, ones, instead, just, only, maybe, say, try, do, let us, can you, could you, give, me, my, her, his, ?,
  ., !, -, (, ), :, 's, about, around, who, using, use, terms, go, what, alone, even, exactly, no, yes, sorry, i meant,
  i mean, make it, make that, actually, if that helps, if it helps, if that matters, if it matters, if i remember, if i
  recall, if possible, if you can, if you need, if that is, not sure if, wondering if, wonder if, know if, see if, check
  if, find out if, tell me if, want to know, wants to know, would like to know, want to check, want to see, want to
  understand, trying to understand, want to ask, want to find out, would like to check, would like to see, supposed to,
  oh man, oh boy, no one, one more, which one, this one, that one, one thing, one line, one sentence, one liner, one by
  one, one of, at all, no worries, no problem, not only, not just, 2 hours ago, one hour ago, a bit, a little, a lot,
  first time, first of all, would say, would you, would it be possible, n, forgot to, forgotten to, forgot to say,
  forgot to mention, forgot to add, in ages, for ages, btw, plus, either way, possible to, setting, putting, i suppose,
  i guess, so i suppose, asking if, asks if, ask if, try this one, try this, among the predictors, among the inputs,
  among the features, among the variables
