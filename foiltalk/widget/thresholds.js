// A number line for each condition of a rule: the person's value, the threshold, and the healthy range.
import { Scale, figure, legend } from "./chart.js";
import { h } from "./dom.js";

export function numberLine(condition, words, note) {
  return (condition.op === "in" ? categoryLine : amountLine)(condition, words, note);
}

/** A line must not look firmer than its rule is. */
export function ruleLines({ rule, status }, words) {
  const caveats = [
    rule.length > 1 && `This holds only if the other ${rule.length > 2 ? "values move" : "value moves"} too.`,
    ["too_close", "unstable"].includes(status) && "This reason is not firm.",
  ];
  return rule.map((condition) => numberLine(condition, words, caveats.filter(Boolean).join(" ")));
}

function amountLine(condition, words, note) {
  const { feature, value, threshold, noise, total } = condition;
  const { range, healthy } = words.feature(feature);
  const scale = new Scale(Math.min(range[0], value), Math.max(range[1], value));
  const number = (amount) => words.number(feature, amount);

  function span([low, high]) {
    if (low === null) return high === null ? "anywhere on this line" : `up to ${number(high)}`;
    return high === null ? `${number(low)} or more` : words.span(number(low), number(high));
  }

  const person = words.marked(feature, value);
  const line = `${words.clinical ? "Threshold" : "Turning point"}: ${words.threshold(condition)}`;
  const bands = [
    total && ["interval", `${words.clinical ? "90% CI:" : "It could be"} ${span(total)}`, total],
    words.clinical && noise && ["noise", `Privacy noise alone: ${span(noise)}`, noise],
    healthy && ["healthy", `Healthy range: ${span(healthy)}`, healthy],
  ].filter(Boolean);
  const { unit } = words.unit(feature);
  return figure({
    kind: "number-line",
    note,
    title: `${words.label(feature)}${unit && ` (${unit})`}`,
    alternative: `${[person, line, ...bands.map(([, text]) => text)].join(". ")}.`,
    drawing: [
      h(
        "div",
        { class: "line" },
        h("span", {}, number(scale.low)),
        h(
          "div",
          { class: "track" },
          bands.map(([kind, , bounds]) => scale.band(kind, bounds)),
          scale.mark("threshold", threshold),
          scale.mark("dot person", value),
          scale.label("above", value, person),
          scale.label("below", threshold, line),
        ),
        h("span", {}, number(scale.high)),
      ),
      legend(...bands),
    ],
  });
}

function categoryLine({ feature, value, threshold: sameSide }, words, note) {
  const { categories } = words.feature(feature);
  const otherSide = categories.filter((category) => !sameSide.includes(category));
  const chip = (category) =>
    category === value ? h("b", {}, words.marked(feature, value)) : h("span", {}, category);
  return figure({
    kind: "categories",
    title: words.label(feature),
    alternative: `${words.marked(feature, value)}. This side: ${sameSide.join(", ")}. Other side: ${otherSide.join(", ")}.`,
    drawing: [h("div", {}, sameSide.map(chip)), h("div", {}, otherSide.map(chip))],
    note: `The model draws its line between these. ${note ?? ""}`,
  });
}
