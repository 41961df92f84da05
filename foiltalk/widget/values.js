// The person's values, as a form. Saving sends the changed ones in words, and the bot checks them.
import { fill, form, h, options } from "./dom.js";
import { capital } from "./vocabulary.js";

const BARE_NUMBER = /^[-+\d\s.,/]+$/;

export class ValuesForm {
  element = h("section", { class: "values", "aria-labelledby": "values-title", tabindex: -1 });
  #conversation;
  #onSaved;
  #title = h("h2", { id: "values-title" });
  #mistake = h("p", { class: "mistake", role: "status" });
  #fields = null;

  constructor(conversation, onSaved) {
    this.#conversation = conversation;
    this.#onSaved = onSaved;
    conversation.addEventListener("ended", () => (this.#fields = null));
    conversation.addEventListener("change", () => conversation.words && this.#update());
  }

  #update() {
    const { words, values, outbox } = this.#conversation;
    if (!this.#fields) this.#build(words);
    fill(this.#title, words.clinical ? "Patient’s values" : "Your values");
    if (!outbox.length) for (const field of this.#fields) field.show(field.describe(values));
  }

  #build(words) {
    this.#fields = [];
    const add = (field) => this.#fields.push(field) && field.row;
    const rows = words.features.map((feature, index) => [
      add(featureField(feature, words, `value-${index}`)),
      feature.derived_from.length > 0 &&
        h(
          "details",
          {},
          h("summary", {}, `Work it out from ${feature.derived_from.map(({ name }) => name).join(" and ")}`),
          feature.derived_from.map((part, place) => add(ingredientField(part, `value-${index}-${place}`))),
        ),
    ]);
    const save = h("div", { class: "save" }, this.#mistake, h("button", { class: "primary" }, "Save values"));
    fill(this.#mistake);
    fill(
      this.element,
      this.#title,
      h("p", { class: "hint" }, "Leave blank what is not known."),
      form({ autocomplete: "off" }, () => this.#save(), rows, save),
    );
  }

  #save() {
    const edited = this.#fields.filter((field) => field.isEdited);
    const unreadable = edited.find((field) => !field.isReadable);
    for (const field of this.#fields) field.input.setAttribute("aria-invalid", field === unreadable);
    if (unreadable) {
      fill(this.#mistake, `${unreadable.label.textContent} needs a number.`);
      unreadable.input.focus();
    } else if (!edited.length) {
      fill(this.#mistake, "Nothing has changed.");
    } else {
      fill(this.#mistake);
      this.#conversation.send(edited.map((field) => field.submit()).join("; ") + this.#ending());
      this.#onSaved();
    }
  }

  /** A box left blank means "not known", so the bot should not go on to ask for it. */
  #ending() {
    const { values, messages, words } = this.#conversation;
    const wouldAsk = !Object.keys(values).length || messages.at(-1).kind === "ask_value";
    const hasBlanks = this.#fields.some(({ name, input }) => words.feature(name) && !input.value.trim());
    return wouldAsk && hasBlanks ? ". Skip the rest" : "";
  }
}

/** One row. What was typed and not yet saved outlives the answers that arrive meanwhile. */
class Field {
  #shown = "";

  /** `describe(values)` gives the label, the text and the unit to show. `units` are those to choose from. */
  constructor({ name, id, categories, units, describe }) {
    this.name = name;
    this.describe = describe;
    this.label = h("label", { for: id });
    this.input = categories
      ? h(
          "select",
          { id },
          options(["", ...categories], "", (category) => category || "Not known"),
        )
      : h("input", { id, inputmode: "decimal", maxlength: 30, "aria-describedby": `${id}-unit` });
    this.unit = h(units.length > 1 ? "select" : "span", { id: `${id}-unit`, class: "unit" });
    fill(this.unit, units.length > 1 ? options(units) : units[0]);
    this.unit.value = units[0] ?? "";
    this.row = h("div", { class: "field" }, this.label, this.input, !categories && this.unit);
  }

  get #text() {
    return this.input.value.trim();
  }

  get isEdited() {
    return this.#text !== this.#shown;
  }

  get isReadable() {
    return this.input.localName === "select" || !this.#text || /\d/.test(this.#text);
  }

  show({ label, text, unit }) {
    fill(this.label, label);
    if (this.unit.localName === "select") this.unit.setAttribute("aria-label", `Unit of ${label}`);
    if (this.isEdited) return;
    this.input.value = this.#shown = text;
    if (text) this.unit.value = unit;
  }

  /** The words for this change. A unit that was typed wins over the one beside the box. */
  submit() {
    const text = (this.#shown = this.#text);
    return `${this.name}: ${BARE_NUMBER.test(text) ? `${text} ${this.unit.value}`.trim() : text || "unknown"}`;
  }
}

function featureField({ name, categories, unit, other_units: others }, words, id) {
  let known = null;
  const shownIn = (terms) => ({
    label: terms.label(name),
    text: known === null ? "" : terms.own(name, known),
    unit: terms.unit(name).unit,
  });
  function describe(values) {
    known = Object.hasOwn(values, name) ? values[name] : null;
    return shownIn(words);
  }
  const units = unit ? [unit, ...others.map((other) => other.unit)] : [];
  const field = new Field({ name, id, categories, units, describe });
  // Choosing another unit converts a saved value, and leaves one that is being typed as it is.
  field.unit.addEventListener("change", () => field.show(shownIn(words.inUnit(name, field.unit.value))));
  return field;
}

function ingredientField({ name, unit }, id) {
  const describe = () => ({ label: capital(name), text: "", unit });
  return new Field({ name, id, units: unit ? [unit] : [], describe });
}
