// The parts that pictures share. They are laid out in HTML, so their labels stay legible at any width.
import { h } from "./dom.js";

/** A titled picture. `alternative` says in words all that `drawing` shows. */
export function figure({ title, alternative, drawing, note, kind }) {
  return h(
    "figure",
    { class: kind },
    h("figcaption", {}, title),
    h("div", { role: "img", "aria-label": alternative }, drawing),
    note && h("p", { class: "hint" }, note),
  );
}

/** Places amounts along a line, as percentages of its length. */
export class Scale {
  constructor(low, high) {
    this.low = low;
    this.high = high;
  }

  at(amount) {
    return Math.min(100, Math.max(0, (100 * (amount - this.low)) / (this.high - this.low || 1)));
  }

  mark(kind, amount) {
    return h("i", { class: kind, style: { left: `${this.at(amount)}%` } });
  }

  /** An end that is null runs off the line. */
  band(kind, [low, high]) {
    const [from, to] = [this.at(low ?? this.low), this.at(high ?? this.high)];
    return h("i", { class: kind, style: { left: `${from}%`, width: `${to - from}%` } });
  }

  /** A label that always lies over its amount, and never past an end of the line. */
  label(kind, amount, text) {
    const at = this.at(amount);
    const shift = at < 20 ? at * 2.5 : at > 80 ? 100 - (100 - at) * 2.5 : 50;
    return h("span", { class: kind, style: { left: `${at}%`, translate: `-${shift}%` } }, text);
  }
}

/** Entries are [the class of the swatch, its meaning]; those that are not lists are left out. */
export function legend(...entries) {
  const keys = entries
    .filter(Array.isArray)
    .map(([kind, text]) => h("span", {}, h("i", { class: kind }), text));
  return h("div", { class: "legend" }, keys);
}

export const ends = (...labels) =>
  h(
    "div",
    { class: "ends" },
    labels.map((label) => h("span", {}, label)),
  );

/** One line of a bar chart: a name, its figures, and marks along a track. */
export function row(name, figures, marks) {
  return h(
    "div",
    { class: "row" },
    h("span", { class: "row-name" }, name),
    h("span", { class: "row-figures" }, figures),
    h("div", { class: "track" }, marks),
  );
}

/** Rows of {name, value, interval, text, range, line}: a dot for each, within its interval, beside a line. */
export function estimates({ title, rows, scale, axis, note }) {
  const drawn = rows.map(({ name, value, interval, text, range, line }) =>
    row(
      name,
      [h("b", {}, text), range && ` (${range})`],
      [
        interval && scale.band("interval", interval),
        line != null && scale.mark("cutoff", line),
        scale.mark("dot", value),
      ],
    ),
  );
  const spoken = rows.map(
    ({ name, text, range }) => `${name}: ${text}${range ? `, likely range ${range}` : ""}.`,
  );
  return figure({
    kind: "estimates",
    title,
    note,
    alternative: spoken.join(" "),
    drawing: [drawn, ends(...axis)],
  });
}
