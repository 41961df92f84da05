// Bars for evidence: which way each value pushes, and how much each feature matters overall.
import { Scale, figure, legend, row } from "./chart.js";
import { inHundred } from "./vocabulary.js";

const MOST_BARS = 8;
// For a patient, a push is put in words by its size in log-odds: 0.7 doubles the odds, 0.05 moves them by 5%.
const STRENGTHS = [
  [0.7, "strongly"],
  [0.25, "somewhat"],
  [0.05, "a little"],
];

const leftOut = (items) =>
  items.length > MOST_BARS ? ` The ${MOST_BARS} largest of ${items.length} are shown.` : "";

/** Bars of {name, size, text} on both sides of zero. The scale always takes in `reach` on each side. */
export function divergingBars({ title, bars, sides: [left, right], reach, note }) {
  if (!bars.length) return null;
  const shown = bars.toSorted((one, other) => Math.abs(other.size) - Math.abs(one.size)).slice(0, MOST_BARS);
  const sizes = shown.map(({ size }) => size);
  const scale = new Scale(Math.min(-reach, ...sizes), Math.max(reach, ...sizes));
  const drawn = shown.map(({ name, size, text }) =>
    row(name, text, [
      size < 0 ? scale.band("bar away", [size, 0]) : scale.band("bar toward", [0, size]),
      scale.mark("cutoff", 0),
    ]),
  );
  return figure({
    kind: "bars",
    title,
    alternative: shown
      .map(({ name, size, text }) => `${name}: ${text}. ${size < 0 ? left : right}.`)
      .join(" "),
    drawing: [drawn, legend(["bar away", left], ["bar toward", right])],
    note: note + leftOut(bars),
  });
}

/** `pushes` are [feature, log-odds toward the fact]. The event is always on the right. */
export function evidenceBars(pushes, { fact, foil }, words) {
  const [left, right] = foil === words.event ? [fact, foil] : [foil, fact];

  function strength(push) {
    if (words.clinical) return `${push < 0 ? "−" : "+"}${Math.abs(push).toFixed(2)}`;
    return STRENGTHS.find(([least]) => Math.abs(push) >= least)?.[1] ?? "hardly";
  }

  const basis = words.clinical
    ? "Log-odds, against the cohort’s mean."
    : "Compared with a typical person in the study.";
  return divergingBars({
    title: `${words.clinical ? "Evidence" : "Which way each value points"}${words.supposedly}`,
    bars: pushes.map(([feature, push]) => {
      const size = right === fact ? push : -push;
      return { name: words.label(feature), size, text: strength(size) };
    }),
    sides: [left, right].map((className) => `Toward ${words.result(className)}`),
    reach: STRENGTHS[0][0] / 2, // or weak pushes would be drawn as if they were strong
    note: basis,
  });
}

export function influenceBars(influences, words) {
  const shown = influences.slice(0, MOST_BARS);
  const scale = new Scale(0, Math.max(...shown.map(({ share }) => share)));
  const text = (share) => `${share < 0.005 ? "<1" : inHundred(share)}%`;
  return figure({
    kind: "bars",
    title: words.clinical ? "Share of the model’s influence" : "What matters most, across everyone",
    alternative: shown.map(({ feature, share }) => `${words.label(feature)}: ${text(share)}.`).join(" "),
    drawing: shown.map(({ feature, share }) =>
      row(words.label(feature), text(share), scale.band("bar", [0, share])),
    ),
    note: leftOut(influences).trim(),
  });
}
