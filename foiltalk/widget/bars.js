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

/** `pushes` are [feature, log-odds toward the fact]. The event is always on the right. */
export function evidenceBars(pushes, { fact, foil }, words) {
  if (!pushes.length) return null;
  const [left, right] = foil === words.event ? [fact, foil] : [foil, fact];
  const bars = pushes
    .map(([feature, push]) => ({ name: words.label(feature), push: right === fact ? push : -push }))
    .sort((one, other) => Math.abs(other.push) - Math.abs(one.push))
    .slice(0, MOST_BARS);
  const sizes = bars.map(({ push }) => push);
  // The scale always has room for a strong push, or weak ones would be drawn as if they were strong.
  const room = STRENGTHS[0][0] / 2;
  const scale = new Scale(Math.min(-room, ...sizes), Math.max(room, ...sizes));

  function strength(push) {
    if (words.clinical) return `${push < 0 ? "−" : "+"}${Math.abs(push).toFixed(2)}`;
    return STRENGTHS.find(([least]) => Math.abs(push) >= least)?.[1] ?? "hardly";
  }

  const drawn = bars.map(({ name, push }) =>
    row(name, strength(push), [
      push < 0 ? scale.band("bar away", [push, 0]) : scale.band("bar toward", [0, push]),
      scale.mark("cutoff", 0),
    ]),
  );
  const spoken = bars.map(
    ({ name, push }) => `${name}: ${strength(push)}, toward ${words.result(push < 0 ? left : right)}.`,
  );
  const basis = words.clinical
    ? "Log-odds, against the cohort’s mean."
    : "Compared with a typical person in the study.";
  return figure({
    kind: "bars",
    title: words.clinical ? "Evidence" : "Which way each value points",
    alternative: spoken.join(" "),
    drawing: [
      drawn,
      legend(["bar away", `Toward ${words.result(left)}`], ["bar toward", `Toward ${words.result(right)}`]),
    ],
    note: basis + leftOut(pushes),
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
