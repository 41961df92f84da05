// One row of the values form. It holds an entry: {text, minor, unit}, as typed.
import { fill, h, options, write } from "./dom.js";
import { readAmount, unitsOf } from "./units.js";
import { rounded } from "./vocabulary.js";

export class Field {
  #label;
  #note;
  #minor;
  #minorRow;
  #unit;
  #spokenUnit;
  #minorUnit;

  /** `feature` is the quantity itself, or the one that it is an ingredient of. */
  constructor({ quantity, feature, id, onEdit, onUnit }) {
    const { name, categories, valid, range } = quantity;
    Object.assign(this, { name, quantity, feature, units: unitsOf(quantity) });
    // A phone's keypad for decimals has no minus sign.
    const inputmode = (valid ?? range ?? [0])[0] < 0 ? "text" : "decimal";
    const described = `${id}-unit ${id}-note`;
    const choices = options(["", ...(categories ?? [])], "", (category) => category || "Not known");
    this.input = categories
      ? h("select", { id, onchange: onEdit, "aria-describedby": `${id}-note` }, choices)
      : h("input", { id, inputmode, maxlength: 30, oninput: onEdit, "aria-describedby": described });
    this.#label = h("label", { for: id });
    this.#note = h("p", { class: "note", id: `${id}-note` });
    this.#minor = h("input", { inputmode, maxlength: 30, oninput: onEdit });
    this.#minorUnit = h("span", { class: "unit" });
    this.#minorRow = h("div", { class: "minor" }, this.#minor, this.#minorUnit);
    this.#spokenUnit = h("span", { id: `${id}-unit`, hidden: true });
    this.#unit = h(this.units.length > 1 ? "select" : "span", {
      class: "unit",
      onchange: onUnit,
    });
    const unitNames = this.units.map(({ unit }) => unit);
    fill(
      this.#unit,
      unitNames.length > 1 ? options(unitNames, null, (unit) => this.unitNamed(unit).label) : unitNames,
    );
    this.row = h(
      "div",
      { class: "field" },
      this.#label,
      this.input,
      !categories && [this.#unit, this.#spokenUnit, this.#minorRow],
      this.#note,
    );
  }

  get label() {
    return this.#label.textContent;
  }

  get entry() {
    const { unit, minor } = this.unitNamed(this.#unit.value);
    return { text: this.input.value.trim(), minor: minor ? this.#minor.value.trim() : "", unit };
  }

  unitNamed(name) {
    return this.units.find(({ unit }) => unit === name) ?? this.units[0];
  }

  /** The entry for an amount in the schema's unit. `write` words it, for a unit with one box. */
  entryFor(amount, unitName, write) {
    const { unit, minor, factor } = this.unitNamed(unitName);
    if (amount == null) return { text: "", minor: "", unit };
    if (!minor) return { text: write(amount), minor: "", unit };
    const small = Number(rounded((amount / factor) * minor.per, 1));
    return { text: `${Math.floor(small / minor.per)}`, minor: rounded(small % minor.per, 1), unit };
  }

  show({ label, entry, note, state }) {
    const { minor } = this.unitNamed(entry.unit);
    write(this.#label, label);
    // A box that already says this is left alone, or the caret would jump.
    if (this.input.value.trim() !== entry.text) this.input.value = entry.text;
    if (this.#minor.value.trim() !== entry.minor) this.#minor.value = entry.minor;
    this.#unit.value = entry.unit;
    write(this.#spokenUnit, entry.unit);
    if (this.units.length > 1) this.#unit.setAttribute("aria-label", `Unit of ${label}`);
    this.#minorRow.hidden = !minor;
    this.#minor.setAttribute("aria-label", `${label}, and ${minor?.unit}`);
    write(this.#minorUnit, minor?.label ?? "");
    write(this.#note, note);
    this.row.dataset.state = state;
    this.input.setAttribute("aria-invalid", state === "wrong" || state === "queried");
    if (state === "queried") this.row.closest("details")?.setAttribute("open", "");
  }

  /** {value, unit, said} for what an entry holds, where a value of null is not known; or else {mistake}. */
  read({ text, minor, unit: unitName }) {
    if (!text && !minor) return { value: null, said: "not known" };
    if (this.quantity.categories) return { value: text, said: text };
    const main = readAmount(text || "0", this.units);
    if (main.mistake) return main;
    const unit = main.unit ?? this.unitNamed(unitName); // one that was typed wins over the one beside the box
    const said = `${main.value} ${unit.label}`.trim();
    if (!unit.minor || !minor) return { value: main.value, unit: unit.unit || undefined, said };
    const small = readAmount(minor, [unit.minor]);
    if (small.mistake) return small;
    const { per, label } = unit.minor;
    if (small.value < 0 || small.value >= per)
      return { mistake: `needs under ${per} ${label} in its second box` };
    return {
      value: main.value * per + small.value,
      unit: unit.minor.unit,
      said: `${said} ${small.value} ${label}`,
    };
  }
}
