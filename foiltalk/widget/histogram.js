// How a value is spread over a group.
import { Scale, figure, legend } from "./chart.js";
import { h } from "./dom.js";
import { SOURCE, shares, whom } from "./groups.js";
import { inHundred } from "./vocabulary.js";

/** A histogram, with the person's own value marked when it is known. */
export function histogram({ size, feature, bars }, own, words) {
  if (!bars.length) return null;
  const { unit } = words.unit(feature);
  const title = `${words.label(feature)}${unit && ` (${unit})`}: ${whom(size).toLowerCase()}`;
  if (bars[0].low === null) {
    const name = (label) => (label === own ? words.marked(feature, own) : label);
    return shares(
      title,
      bars.map(({ label, share }) => [name(label), share]),
      words,
    );
  }

  const number = (amount) => words.number(feature, amount);
  const edges = bars.map(({ low, high, edges }) => edges ?? [low, high]); // older transcripts have none
  const across = new Scale(edges[0][0], edges.at(-1)[1]);
  const upward = new Scale(0, Math.max(...bars.map(({ share }) => share.interval[1])));
  const columns = bars.map(({ share: { value, interval } }, index) => {
    const column = across.band("column", edges[index]);
    const [bottom, top] = interval.map((share) => upward.at(share));
    column.append(
      h("i", { class: "bar", style: { height: `${upward.at(value)}%` } }),
      h("i", { class: "whisker", style: { bottom: `${bottom}%`, height: `${top - bottom}%` } }),
    );
    return column;
  });
  const person = own != null && words.marked(feature, own);
  const spoken = bars.map(({ low, high, share }) => {
    const range = words.span(...share.interval.map(inHundred));
    return `${words.span(number(low), number(high))}: ${words.per100(inHundred(share.value))} (${range}).`;
  });
  const ticks = [...new Set([bars[0].low, bars[Math.floor(bars.length / 2)].low, bars.at(-1).high])];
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
      h(
        "div",
        { class: "axis" },
        ticks.map((tick) => across.label("", tick, number(tick))),
      ),
      legend(
        ["bar", words.clinical ? "% of people" : "People in 100"],
        ["whisker", words.clinical ? "90% interval" : "Likely range"],
      ),
    ],
    note: `${SOURCE} The end bars include values past the ends.`,
  });
}
