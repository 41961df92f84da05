// The values of the person in focus, as a form. Saving tells the bot the changed ones, and the bot checks them.
import { fill, form, h, icon, sendButton, write } from "./dom.js";
import { Drafts } from "./drafts.js";
import { Field } from "./field.js";
import { capital, rounded } from "./vocabulary.js";

const NOTES = {
  queried: "Not saved. Please check it, or answer in the chat.",
  "made-up": "Made-up example",
};

export class ValuesForm {
  #title = h("h2", { id: "values-title" });
  #mistake = h("p", { class: "mistake", role: "status" });
  heading = h("div", { class: "heading" }, this.#title);
  element = h("section", { class: "values", "aria-labelledby": "values-title", tabindex: -1 }, this.heading);
  #conversation;
  #drafts;
  #onSent;
  #fields = null;
  #wrong = null;
  #shownPerson = null;

  constructor(conversation, memory, onSent) {
    this.#conversation = conversation;
    this.#drafts = new Drafts(conversation, memory);
    this.#onSent = onSent;
    conversation.addEventListener("change", () => conversation.model && this.#update());
  }

  /** Built once and then only rewritten, so that no answer takes the keyboard's place away. */
  #build(features) {
    this.#fields = [];
    const row = (quantity, feature) => {
      const field = new Field({
        quantity,
        feature,
        id: `value-${this.#fields.length}`,
        onEdit: () => this.#edited(field),
        onUnit: () => this.#unitChosen(field),
      });
      this.#fields.push(field);
      return field.row;
    };
    const rows = features.map((feature) => [
      row(feature, feature),
      feature.derived_from.length > 0 &&
        h(
          "details",
          { open: true },
          h(
            "summary",
            {},
            `Or work it out from ${feature.derived_from.map(({ name }) => name).join(" and ")}`,
          ),
          feature.derived_from
            .filter(({ name }) => ![...features, ...this.#fields].some((other) => other.name === name))
            .map((part) => row(part, feature)),
        ),
    ]);
    const undo = sendButton([icon("undo"), "Undo"], () => {
      this.#conversation.send("Undo", { ask: "undo" });
      this.#onSent();
    });
    const save = h(
      "button",
      { class: "primary", onclick: (event) => event.detail > 1 && event.preventDefault() },
      "Save values",
    );
    this.element.append(
      h("p", { class: "hint" }, "Leave blank what is not known."),
      form(
        { autocomplete: "off" },
        () => this.#save(),
        rows,
        h("div", { class: "save" }, this.#mistake, save, undo),
      ),
    );
  }

  #update() {
    const { words, person, people, madeUp } = this.#conversation;
    if (!this.#fields) this.#build(words.features);
    if (person !== this.#shownPerson) this.#complain(null, "");
    this.#shownPerson = person;
    const label = capital(people.find(({ id }) => id === person)?.label ?? words.person);
    write(this.#title, label === "You" ? "Your values" : `Values: ${label}`);
    for (const field of this.#fields) {
      const draft = this.#drafts.entry(field.name);
      const isMadeUp = !draft && madeUp.includes(field.name);
      const state = field === this.#wrong ? "wrong" : draft?.queried ? "queried" : isMadeUp ? "made-up" : "";
      field.show({
        label:
          field.quantity === field.feature
            ? words.label(field.name)
            : capital(field.quantity.label ?? field.name),
        entry: draft ?? this.#stored(field, words),
        note: NOTES[state] ?? "",
        state,
      });
    }
  }

  /** What the bot holds, in the unit chosen here, or else in the one that the person used. */
  #stored(field, words) {
    const { name } = field;
    const chosen = this.#drafts.unit(name);
    if (field.quantity === field.feature) {
      const unit = chosen ?? words.unit(name).unit;
      const shown = this.#conversation.wordsFor({ units: { [name]: unit } });
      return field.entryFor(this.#value(name), unit, (amount) => shown.own(name, amount));
    }
    const { ingredients = {}, units } = this.#conversation.latestData;
    const { unit, factor, offset, decimals } = field.unitNamed(chosen ?? units?.[name]);
    return field.entryFor(ingredients[name], unit, (amount) =>
      rounded((amount - offset) / factor, decimals + 1),
    );
  }

  #value(name) {
    const { values } = this.#conversation;
    return Object.hasOwn(values, name) ? values[name] : null;
  }

  #edited(field) {
    const { words, madeUp } = this.#conversation;
    const { entry, name } = field;
    const stored = this.#stored(field, words);
    const isStored = ["text", "minor", "unit"].every((key) => entry[key] === stored[key]);
    // Typing a made-up value again makes it real, and emptying a queried box answers the query.
    const says =
      madeUp.includes(name) || this.#drafts.entry(name)?.queried || this.#drafts.entry(name)?.answers;
    this.#drafts.setEntry(name, isStored && !says ? null : { ...entry, answers: Boolean(says) });
    this.#complain(null, "");
    this.#update();
  }

  /** Choosing another unit converts a stored value, and leaves one that is being typed as it is. */
  #unitChosen(field) {
    this.#drafts.setUnit(field.name, field.entry.unit);
    if (this.#drafts.entry(field.name)) this.#edited(field);
    else this.#update();
  }

  #save() {
    const edited = this.#fields.filter(({ name }) => this.#drafts.entry(name));
    const readings = edited.map((field) => ({ field, ...field.read(field.entry) }));
    const wrong = readings.find(({ mistake }) => mistake);
    if (wrong) {
      this.#complain(wrong.field, `${wrong.field.label} ${wrong.mistake}.`);
      wrong.field.row.closest("details")?.setAttribute("open", "");
      wrong.field.input.focus();
    } else if (edited.length) this.#tell(readings);
    else this.#complain(null, "Nothing has changed.");
    this.#update();
  }

  #tell(readings) {
    for (const { field } of readings) {
      const feature = field.feature.name;
      this.#drafts.setEntry(field.name, { ...field.entry, feature, was: this.#value(feature) });
    }
    const known = readings.filter(({ value }) => value !== null);
    this.#conversation.send(readings.map(({ field, said }) => `${field.label}: ${said}`).join("; "), {
      ask: "tell",
      person: this.#conversation.person,
      values: known.map(({ field, value, unit }) => ({ quantity: field.name, value, unit })),
      unknown: readings.filter(({ value }) => value === null).map(({ field }) => field.name),
    });
    this.#onSent();
  }

  #complain(field, mistake) {
    this.#wrong = field;
    fill(this.#mistake, mistake);
  }
}
