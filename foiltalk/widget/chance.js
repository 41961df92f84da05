// Pictures of one person's chance.
import { Scale, estimates, figure, legend } from "./chart.js";
import { h, svg } from "./dom.js";
import { capital, inHundred } from "./vocabulary.js";

const COLUMNS = 20;
const [CELL_WIDTH, CELL_HEIGHT] = [14, 22];
const PERSON =
  "M4.7 5.2a2.3 2.3 0 1 0 4.6 0 2.3 2.3 0 0 0-4.6 0M3.2 11.2a2.7 2.7 0 0 1 2.7-2.7h2.2a2.7 2.7 0 0 1 2.7 2.7v3.6H9.3V19H4.7v-4.2H3.2z";

/** 100 figures, with as many filled as the chance. The range lies behind them as a band. */
export function hundredFigures({ fact, probabilities }, words) {
  const className = words.event ?? fact;
  const { value, total } = probabilities[className];
  const count = inHundred(value);
  const [low, high] = total?.map(inHundred) ?? [];
  const cells = Array.from({ length: 100 }, (_, index) => {
    const [x, y] = [(index % COLUMNS) * CELL_WIDTH, Math.floor(index / COLUMNS) * CELL_HEIGHT];
    const inRange = index + 1 >= low && index + 1 <= high;
    return svg(
      "g",
      { transform: `translate(${x} ${y})` },
      inRange && svg("rect", { y: 1, width: CELL_WIDTH, height: CELL_HEIGHT - 2 }),
      svg("path", { d: PERSON, class: index < count ? "filled" : "empty" }),
    );
  });

  const headline = `${words.clinical || count === 0 || count === 100 ? "" : "About "}${words.chance(value)}`;
  const range = total && `${words.clinical ? "90% CI" : "Could be"} ${words.per100(words.span(low, high))}`;
  const viewBox = `0 0 ${COLUMNS * CELL_WIDTH} ${(100 / COLUMNS) * CELL_HEIGHT}`;
  return figure({
    kind: "hundred",
    title: words.chanceOf(className) + words.supposedly,
    alternative: `100 figures, of which ${count} are filled. ${headline}.${range ? ` ${range}.` : ""}`,
    drawing: [
      h("p", { class: "headline" }, headline),
      svg("svg", { viewBox }, cells),
      legend(
        ["filled", capital(className)],
        ["empty", words.event ? capital(words.classes[0]) : "Another result"],
        range && ["range", range],
      ),
    ],
  });
}

/** Chances one above another, from [name, estimate] pairs. */
export function chances(title, named, words) {
  const cutoff = words.event ? words.outcome.cutoff : null;
  const rows = named.map(([name, { value, total }]) => ({
    name,
    value,
    interval: total,
    line: cutoff,
    text: words.chance(value),
    range: total && words.span(...total.map(inHundred)),
  }));
  const notes = [
    rows[0].interval && (words.clinical ? "Bands: 90% CI." : "The band shows the likely range."),
    cutoff && `The result changes at the line, ${words.per100(inHundred(cutoff))}.`,
  ];
  const axis = [0, words.per100(100)];
  return estimates({
    title,
    rows,
    scale: new Scale(0, 1),
    axis,
    note: notes.filter(Boolean).join(" "),
  });
}

export function everyClass({ probabilities }, words) {
  const named = Object.entries(probabilities).map(([name, estimate]) => [capital(name), estimate]);
  return chances(words.chanceOf("each result") + words.supposedly, named, words);
}

/** The chance as things are, and after each plan of changes. */
export function beforeAndAfter(className, before, plans, words) {
  const describe = ({ feature, target }) =>
    `${words.label(feature)} ${target === null ? "not known" : words.amount(feature, target)}`;
  const after = plans.map((plan) => [plan.changes.map(describe).join(", "), plan.probabilities[className]]);
  return chances(words.chanceOf(className), [["As things are", before[className]], ...after], words);
}
