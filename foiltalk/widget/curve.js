// The risk curve: the chance as one value runs over its range, within its band.
import { chances } from "./chance.js";
import { Scale, ends, figure, legend } from "./chart.js";
import { h, svg } from "./dom.js";
import { inHundred } from "./vocabulary.js";

export function riskCurve(curve, words) {
  const { feature, class_name: className, value, cutoff, values } = curve;
  const title = `${words.chanceOf(className)}, by ${words.spokenName(feature)}`;
  if (words.feature(feature).categories) {
    return chances(
      title,
      values.map((category, index) => [category, curve.chances[index]]),
      words,
    );
  }

  const scale = new Scale(values[0], values.at(-1));
  const points = (pick) =>
    curve.chances.map((chance, index) => `${scale.at(values[index])},${100 - 100 * pick(chance)}`);
  const band = (name, kind) =>
    curve.chances[0][name] &&
    svg("polygon", {
      class: kind,
      points: [...points((chance) => chance[name][0]), ...points((chance) => chance[name][1]).reverse()].join(
        " ",
      ),
    });
  const [total, noise] = [band("total", "interval"), words.clinical && band("noise", "noise")];
  const height = (chance) => ({ bottom: `${100 * chance}%` });
  const person = value !== null && scale.mark("dot person", value);
  if (person) Object.assign(person.style, height(chanceAt(curve, value)));

  const middle = Math.floor(values.length / 2);
  const spoken = [0, middle, values.length - 1].map((index) => {
    const { value: chance, total: interval } = curve.chances[index];
    const range = interval ? ` (${words.span(...interval.map(inHundred))})` : "";
    return `${words.chance(chance)}${range} at ${words.amount(feature, values[index])}`;
  });
  const own = person && words.withUnit(feature, words.marked(feature, value));
  return figure({
    kind: "curve",
    title,
    alternative: `A curve through ${spoken.join(", ")}.${own ? ` ${own}.` : ""}`,
    drawing: [
      h(
        "div",
        { class: "plot" },
        [0, 0.5, 1].map((chance) => h("span", { style: height(chance) }, `${100 * chance}%`)),
        svg(
          "svg",
          { viewBox: "0 0 100 100", preserveAspectRatio: "none" },
          total,
          noise,
          cutoff !== null && svg("path", { class: "level", d: `M0 ${100 - 100 * cutoff}H100` }),
          svg("polyline", { points: points((chance) => chance.value).join(" ") }),
        ),
        person,
      ),
      ends(
        ...[scale.low, (scale.low + scale.high) / 2].map((at) => words.number(feature, at)),
        words.amount(feature, scale.high),
      ),
      legend(
        own && ["person", own],
        total && ["interval", words.clinical ? "90% CI" : "Likely range"],
        noise && ["noise", "Privacy noise alone"],
        cutoff !== null && ["level", words.clinical ? "Cutoff" : "Where the result changes"],
      ),
    ],
    note: "Other values held as they are.",
  });
}

/** The height of the drawn line at `amount`. Past the range the model takes the nearer end. */
function chanceAt({ values, chances: estimates }, amount) {
  const next = values.findIndex((value) => value >= amount);
  if (next <= 0) return estimates.at(next).value;
  const share = (amount - values[next - 1]) / (values[next] - values[next - 1]);
  return estimates[next - 1].value * (1 - share) + estimates[next].value * share;
}
