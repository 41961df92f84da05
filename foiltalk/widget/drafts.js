// What was typed in the form and is not stored yet, for each person apart. It outlives a reload.
//
// An entry stays until an answer shows that the bot took it, so no refusal or expiry loses it. One that was
// sent has `was`, its feature's value at the time, and `queried` if the bot then asked about it.

export class Drafts {
  #conversation;
  #memory;
  #sheets;

  constructor(conversation, memory) {
    this.#conversation = conversation;
    this.#memory = memory;
    this.#sheets = memory.get("sheets") ?? {};
    conversation.addEventListener("answered", ({ detail }) => this.#settle(detail));
    conversation.addEventListener("ended", ({ detail: person }) => this.#carryOver(person));
    conversation.addEventListener("erased", () => this.#keep({}));
  }

  get #sheet() {
    return (this.#sheets[this.#conversation.person] ??= { entries: [], units: [] });
  }

  entry(name) {
    return this.#sheet.entries.find((entry) => entry.name === name);
  }

  /** With no entry, the box goes back to what is stored. */
  setEntry(name, entry) {
    const others = this.#sheet.entries.filter((other) => other.name !== name);
    this.#sheet.entries = entry ? [...others, { ...entry, name }] : others;
    this.#keep(this.#sheets);
  }

  unit(name) {
    return new Map(this.#sheet.units).get(name);
  }

  setUnit(name, unit) {
    this.#sheet.units = [...new Map(this.#sheet.units).set(name, unit)];
    this.#keep(this.#sheets);
  }

  #settle(messages) {
    const { person, values } = this.#conversation;
    const own = messages.filter(({ data }) => (data?.person ?? person) === person);
    const queried = own.filter(({ kind }) => kind === "clarify").map(({ data }) => data?.quantity);
    const told = own.flatMap(({ understood }) => namesTold(understood));
    for (const entry of this.#sheet.entries.filter((entry) => "was" in entry)) {
      const { name, feature, was } = entry;
      const changed = (Object.hasOwn(values, feature) ? values[feature] : null) !== was;
      const isTaken = changed || (!queried.some(Boolean) && (told.includes(name) || told.includes(feature)));
      if (queried.includes(name)) this.setEntry(name, { ...entry, queried: true });
      else if (isTaken) this.setEntry(name, null);
    }
  }

  /** A new conversation starts with one person, who gets the sheet that was on show. */
  #carryOver(person) {
    const { entries = [], units = [] } = this.#sheets[person] ?? {};
    const unsent = entries.map(({ name, text, minor, unit }) => ({ name, text, minor, unit }));
    this.#keep({ [this.#conversation.person]: { entries: unsent, units } });
  }

  #keep(sheets) {
    this.#sheets = sheets;
    this.#memory.set("sheets", sheets);
  }
}

function namesTold(question) {
  if (question?.ask !== "tell") return [];
  return [...question.values.map(({ quantity }) => quantity), ...question.unknown];
}
