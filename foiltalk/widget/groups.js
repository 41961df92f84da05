// Pictures of answers about groups. Each figure is an estimate from private statistics, with its interval.
import { Scale, ends, estimates, figure, legend } from "./chart.js";
import { h } from "./dom.js";
import { capital, inHundred, rounded } from "./vocabulary.js";

const SOURCE = "Estimated from private statistics.";
const note = (words) =>
  `${SOURCE} ${words.clinical ? "Bands: 90% intervals." : "The band shows the likely range."}`;

/** Rows of [name, estimate, any words before the figure] on one scale. Those with no estimate are left out. */
function plot(title, named, words, { scale, number, withUnit = String }) {
  const rows = named
    .filter(([, estimate]) => estimate)
    .map(([name, { value, interval }, relation = ""]) => ({
      name,
      value,
      interval,
      text: relation + withUnit(number(value)),
      range: words.span(...interval.map(number)),
    }));
  if (!rows.length) return null;
  scale ??= new Scale(0, Math.max(...rows.map(({ interval }) => interval[1])));
  return estimates({
    title,
    rows,
    scale,
    axis: [number(scale.low), withUnit(number(scale.high))],
    note: note(words),
  });
}

function shares(title, named, words, scale = new Scale(0, 1)) {
  return plot(title, named, words, { scale, number: inHundred, withUnit: (text) => words.per100(text) });
}

function amounts(feature, named, words) {
  return plot(words.label(feature), named, words, {
    scale: new Scale(...words.feature(feature).range),
    number: (amount) => words.number(feature, amount),
    withUnit: (text) => words.withUnit(feature, text),
  });
}

const isEverybody = ({ group }) => !group.any_of.length;
const whom = (size) => (isEverybody(size) ? "Everyone" : "This group");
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
  return plot("People in the study", [["Everyone", size.count]], words, { number: Math.round });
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
  const title = `How ${words.clinical ? "this patient compares" : "you compare"} with people in the study`;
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
  return shares("How far each value moves the chance, on average", named, words, null);
}

export function interactions({ pairs }, words) {
  const named = pairs.map(({ features, strength }) => [
    features.map((name) => words.label(name)).join(" with "),
    strength,
  ]);
  return plot("Strength of interactions, in log-odds", named, words, { number: (size) => rounded(size, 2) });
}

export function performance({ classes, accuracy, auc }, words) {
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
  return shares(title, [overall, ...named, ["AUC", words.clinical && auc]], words);
}

export function weakSpots({ error_rate: everybody, spots }, words) {
  const named = spots.map(({ size, error_rate: rate }) => [describe(size.group, words), rate]);
  return shares("How often the model was wrong", [...named, ["Everyone", everybody]], words);
}

export function calibration({ outcome_class: className, bins }, words) {
  const given = ({ low, high }) => `Given ${words.per100(words.span(inHundred(low), inHundred(high)))}`;
  return shares(
    `How many really had ${className}`,
    bins.map((bin) => [given(bin), bin.observed]),
    words,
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

/** A histogram, with the person's own value marked when it is known. */
export function histogram({ size, feature, bars }, own, words) {
  if (!bars.length) return null;
  const { unit } = words.unit(feature);
  const title = `${words.label(feature)}${unit && ` (${unit})`}: ${whom(size).toLowerCase()}`;
  if (bars[0].low === null) {
    const name = (label) => (label === own ? `${label} (${words.person.toLowerCase()})` : label);
    return shares(
      title,
      bars.map(({ label, share }) => [name(label), share]),
      words,
    );
  }

  const number = (amount) => words.number(feature, amount);
  const across = new Scale(bars[0].low, bars.at(-1).high);
  const upward = new Scale(0, Math.max(...bars.map(({ share }) => share.interval[1])));
  const columns = bars.map(({ low, high, share: { value, interval } }) => {
    const column = across.band("column", [low, high]);
    const [bottom, top] = interval.map((share) => upward.at(share));
    column.append(
      h("i", { class: "bar", style: { height: `${upward.at(value)}%` } }),
      h("i", { class: "whisker", style: { bottom: `${bottom}%`, height: `${top - bottom}%` } }),
    );
    return column;
  });
  const person = own != null && `${words.person}: ${words.own(feature, own)}`;
  const spoken = bars.map(({ low, high, share }) => {
    const range = words.span(...share.interval.map(inHundred));
    return `${number(low)} to ${number(high)}: ${words.per100(inHundred(share.value))} (${range}).`;
  });
  return figure({
    kind: "histogram",
    title,
    alternative: `A histogram. ${spoken.join(" ")}${person ? ` ${person}.` : ""}`,
    drawing: [
      h(
        "div",
        { class: "plot" },
        [0, upward.high].map((share) =>
          h("span", { style: { bottom: `${upward.at(share)}%` } }, `${inHundred(share)}`),
        ),
        columns,
        person && [across.mark("here", own), across.label("above", own, person)],
      ),
      ends(number(across.low), number((across.low + across.high) / 2), number(across.high)),
      legend(
        ["bar", words.clinical ? "% of people" : "People in 100"],
        ["whisker", words.clinical ? "90% interval" : "Likely range"],
      ),
    ],
    note: `${SOURCE} The end bars include values past the ends.`,
  });
}
