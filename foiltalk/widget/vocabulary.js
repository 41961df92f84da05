// The schema's names and units, as one audience reads them. Amounts come in the schema's units.
import { unitsOf } from "./units.js";

export const capital = (text) => text.charAt(0).toUpperCase() + text.slice(1);

export const inHundred = (share) => Math.round(100 * share);

export const rounded = (number, decimals) => String(Number(number.toFixed(decimals)));

export class Vocabulary {
  #units;
  #supposed;

  /** The last argument is a message's `data`, which says whose figures these are and in which units. */
  constructor(schema, audience, { units, supposed, person_label: label }) {
    this.clinical = audience === "clinician";
    this.#units = new Map(Object.entries(units ?? {}));
    this.#supposed = new Set(Object.keys(supposed ?? {}));
    this.person = label ? capital(label) : this.clinical ? "Patient" : "You";
    this.outcome = schema.outcome;
    this.features = schema.features;
    this.classes = schema.outcome.classes.map(({ name }) => name);
    this.event = this.classes.length === 2 ? this.classes[1] : null;
  }

  feature(name) {
    return this.features.find((feature) => feature.name === name);
  }

  spokenName(name) {
    const { label, short_label: shortLabel } = this.feature(name);
    return (this.clinical && shortLabel) || label || name;
  }

  label(name) {
    return capital(this.spokenName(name));
  }

  unit(name) {
    const feature = this.feature(name);
    const units = unitsOf(feature);
    const named = (wanted) => units.find(({ unit }) => unit === wanted);
    return named(this.#units.get(name)) ?? named(feature.unit ?? "");
  }

  converted(name, amount) {
    const { factor, offset } = this.unit(name);
    return (amount - offset) / factor;
  }

  number(name, amount, extraDecimals = 0) {
    if (typeof amount === "string") return amount;
    return rounded(this.converted(name, amount), this.unit(name).decimals + extraDecimals);
  }

  /** A person's own value keeps a decimal that they gave, but gains none from a conversion. */
  own(name, amount) {
    const { factor, decimals } = this.unit(name);
    const asGiven =
      factor === 1 && typeof amount === "number" && rounded(amount, decimals + 1) === `${amount}`;
    return asGiven ? `${amount}` : this.number(name, amount);
  }

  /** Rounded as in the answer's text: with as many decimals as it takes for the comparison to read as true. */
  threshold({ feature, value, op, threshold }) {
    const isWhole = this.feature(feature).integer && Number.isInteger(value);
    const limit = isWhole ? (op === ">" ? Math.floor : Math.ceil)(threshold) : threshold;
    const shown = [0, 1, 2].map((extraDecimals) => this.number(feature, limit, extraDecimals));
    const own = Number(this.own(feature, value));
    return shown.find((text) => (op === ">" ? own > Number(text) : own < Number(text))) ?? shown.at(-1);
  }

  withUnit(name, text) {
    return `${text} ${this.unit(name).unit}`.trim();
  }

  amount(name, amount) {
    return this.withUnit(name, this.number(name, amount));
  }

  span(low, high) {
    if (low === high) return `${low}`;
    return this.clinical && low >= 0 ? `${low}–${high}` : `${low} to ${high}`;
  }

  /** A share or a chance: "31%" for a clinician, "31 in 100" for a patient. */
  per100(text) {
    return this.clinical ? `${text}%` : `${text} in 100`;
  }

  /** A model is never certain, so a chance is neither 0 nor 100. */
  chance(value) {
    const count = inHundred(value);
    const [under, over] = this.clinical ? ["<1", ">99"] : ["Less than 1", "More than 99"];
    return this.per100({ 0: under, 100: over }[count] ?? count);
  }

  /** A patient is told "a higher risk" where the schema has such a label for the class. */
  result(className) {
    return (
      (!this.clinical && this.outcome.classes.find(({ name }) => name === className)?.label) || className
    );
  }

  chanceOf(className) {
    const { horizon } = this.outcome;
    return `${this.clinical ? "Predicted probability" : "Chance"} of ${className} ${horizon ?? ""}`.trim();
  }

  /** A value with whose it is. One that is only supposed is nobody's. */
  marked(name, amount) {
    return `${this.#supposed.has(name) ? "What if" : this.person}: ${this.own(name, amount)}`;
  }

  /** The end of a title, for a picture that is not of the real values. */
  get supposedly() {
    return this.#supposed.size ? ", in this what-if" : "";
  }
}
