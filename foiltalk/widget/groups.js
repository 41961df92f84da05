// Pictures of answers about groups. Each figure is an estimate from private statistics, with its interval.
import { Scale, estimates } from "./chart.js";
import { capital, inHundred, rounded } from "./vocabulary.js";

export const SOURCE = "Estimated from private statistics.";
const note = (words) =>
  `${SOURCE} ${words.clinical ? "Bands: 90% intervals." : "The band shows the likely range."}`;

const count = (people) => Math.round(people).toLocaleString("en");

/** Rows of [name, estimate, any words before the figure, any line]. Those with no estimate are left out. */
function plot(title, named, words, { scale, number, withUnit = String, more = "" }) {
  const rows = named
    .filter(([, estimate]) => estimate)
    .map(([name, { value, interval }, relation = "", line]) => ({
      name,
      line,
      value,
      interval,
      text: relation + withUnit(number(value)),
      range: number(interval[0]) !== number(interval[1]) && words.span(...interval.map(number)),
    }));
  if (!rows.length) return null;
  scale ??= new Scale(0, Math.max(...rows.map(({ interval }) => interval[1])));
  return estimates({
    title,
    rows,
    scale,
    axis: [number(scale.low), withUnit(number(scale.high))],
    note: note(words) + more,
  });
}

export function shares(title, named, words, settings) {
  const withUnit = (text) => words.per100(text);
  return plot(title, named, words, { scale: new Scale(0, 1), number: inHundred, withUnit, ...settings });
}

function amounts(feature, named, words) {
  return plot(words.label(feature), named, words, {
    scale: new Scale(...words.feature(feature).range),
    number: (amount) => words.number(feature, amount),
    withUnit: (text) => words.withUnit(feature, text),
  });
}

/** On the scale that the text uses: 0.83, not 83%. */
function areas(title, named, words) {
  return plot(title, named, words, { scale: new Scale(0, 1), number: (area) => area.toFixed(2) });
}

const isEverybody = ({ group }) => !group.any_of.length;
export const whom = (size) => (isEverybody(size) ? "Everyone" : "This group");
const shownClasses = (words) => (words.event ? [words.event] : words.classes);

/** One row for each class worth showing, in each of some [name, estimates by class] pairs. */
function byClass(sets, words) {
  return shownClasses(words).flatMap((className) =>
    sets.map(([name, figures]) => [words.event ? name : `${name}: ${className}`, figures[className]]),
  );
}

export function groupSize(size, words) {
  if (!isEverybody(size))
    return shares("Share of the people in the study", [["This group", size.share]], words);
  return plot("People in the study", [["Everyone", size.count]], words, { number: count });
}

export function sideBySide({ sides, scale, feature, title }, words) {
  const named = sides.map(({ label, estimate }) => [capital(label), estimate]);
  if (scale === "amount") return amounts(feature, named, words);
  if (scale === "auc") return areas(title ?? "AUC", named, words);
  if (scale === "count") return plot(title ?? "People", named, words, { number: count });
  return shares(title ?? "Side by side", named, words);
}

export function average({ feature, mean }, words) {
  return amounts(feature, [["Average", mean]], words);
}

export function spread({ feature, lower_quartile: lower, median, upper_quartile: upper }, words) {
  const names = words.clinical
    ? ["Lower quartile", "Median", "Upper quartile"]
    : ["A quarter are below", "Half are below", "Three quarters are below"];
  return amounts(
    feature,
    [lower, median, upper].map((estimate, index) => [names[index], estimate]),
    words,
  );
}

export function outcomeRates({ size, rates, everybody }, words) {
  const sets = isEverybody(size)
    ? [["Everyone", rates]]
    : [
        ["This group", rates],
        ["Everyone", everybody],
      ];
  return shares(`How many had ${words.event ?? "each result"}`, byClass(sets, words), words);
}

export function standing({ places, lower_chance: lowerChance }, words) {
  const named = places.map(({ feature, lower, same }) =>
    lower ? [words.label(feature), lower, "above "] : [words.label(feature), same, "same as "],
  );
  const title = `${words.person}, compared with people in the study`;
  return shares(title, [...named, ["The model’s result", lowerChance, "above "]], words);
}

export function predictions({ size, predicted }, words) {
  const title = `How many the model gives ${words.event ?? "each result"}`;
  return shares(title, byClass([[whom(size), predicted]], words), words);
}

export function groupWhatIf({ before, after }, words) {
  const sets = [
    ["As things are", before.predicted],
    ["After the change", after.predicted],
  ];
  return shares(`How many the model gives ${words.event ?? "each result"}`, byClass(sets, words), words);
}

export function groupImportance({ influences }, words) {
  const named = influences.map(({ feature, effect }) => [words.label(feature), effect]);
  return shares("How far each value moves the chance, on average", named, words, { scale: null });
}

export function interactions({ pairs }, words) {
  const named = pairs.map(({ features, strength }) => [
    features.map((name) => words.label(name)).join(" with "),
    strength,
  ]);
  return plot("Strength of interactions, in log-odds", named, words, { number: (size) => rounded(size, 2) });
}

export function performance({ size, classes, accuracy, auc, cutoff, calibration }, words) {
  if (calibration) return null; // that was the question, and it has its own picture
  const measures = (name) => [
    ["sensitivity", "Sensitivity", `Found, of those with ${name}`],
    ["specificity", "Specificity", "Cleared, of the others"],
    ["positive_predictive_value", "PPV", `Right when it says ${name}`],
    ["negative_predictive_value", "NPV", "Right when it does not"],
  ];
  const named = shownClasses(words).flatMap((className) =>
    measures(className)
      .slice(0, words.event ? undefined : 1)
      .map(([key, clinical, plain]) => {
        const label = words.event ? clinical : `${clinical}: ${className}`;
        return [words.clinical ? label : plain, classes[className]?.[key]];
      }),
  );
  const overall = [words.clinical ? "Accuracy" : "Right overall", accuracy];
  const title = words.clinical ? "Performance on the training data" : "How often the model was right";
  const isOwnCutoff = cutoff == null || cutoff === words.outcome.cutoff;
  const atCutoff = isOwnCutoff ? "" : `, at a cutoff of ${words.per100(rounded(100 * cutoff, 1))}`;
  return [
    shares(`${title}${isEverybody(size) ? "" : ", in this group"}${atCutoff}`, [overall, ...named], words),
    words.clinical && areas("Discrimination", [["AUC", auc]], words),
  ];
}

export function weakSpots({ error_rate: everybody, spots }, words) {
  const named = spots.map(({ size, error_rate: rate }) => [describe(size.group, words), rate]);
  return shares("How often the model was wrong", [...named, ["Everyone", everybody]], words);
}

export function calibration({ outcome_class: className, bins }, words) {
  const given = ({ low, high }) => `Given ${words.per100(words.span(inHundred(low), inHundred(high)))}`;
  return shares(
    `How many really had ${className}`,
    bins.map((bin) => [given(bin), bin.observed, "", bin.mean_chance]),
    words,
    { more: " The line is the chance that the model gave." },
  );
}

function describe(group, words) {
  const comparisons = { ">": "over", ">=": "at least", "<": "under", "<=": "up to", "=": "is", in: "is" };
  function condition({ feature, op, value }) {
    const operands = [value].flat();
    if (!words.feature(feature)) return operands.join(" or "); // a class, real or predicted
    const numbers = operands.map((operand) => words.number(feature, operand));
    const test = op === "between" ? words.span(...numbers) : `${comparisons[op]} ${numbers.join(" or ")}`;
    return words.withUnit(feature, `${words.spokenName(feature)} ${test}`);
  }
  return capital(group.any_of.map((conditions) => conditions.map(condition).join(" and ")).join(", or "));
}
