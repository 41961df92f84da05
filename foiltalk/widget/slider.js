// The what-if slider. It asks a question, and never changes the person's values.
import { fill, h, options, sendButton, write } from "./dom.js";
import { rounded } from "./vocabulary.js";

const SETTLE_MS = 500; // a run of arrow keys becomes one question

/** Its parts are built once and then only rewritten, so that no answer takes the keyboard's place away. */
export class WhatIfSlider {
  #picker = h("select", { "aria-label": "Value to try changing", onchange: () => this.#pick() });
  #slider = h("input", { type: "range", oninput: () => this.#moved(), onchange: () => this.#released() });
  #ends = [h("span"), h("strong"), h("span")];
  #real = h("p", { class: "hint" });
  #back = sendButton("Back to the real values", () => this.#ask(null), { class: "link" });
  #control = h(
    "div",
    {},
    this.#slider,
    h("div", { class: "ends", "aria-hidden": "true" }, this.#ends),
    h("div", { class: "real" }, this.#real, this.#back),
  );
  #empty = h("p", { class: "hint" }, "Give some values first. Then try changing one here.");
  heading = h("div", { class: "heading" }, h("h2", { id: "what-if-title" }, "What if…"), this.#picker);
  element = h(
    "section",
    { class: "what-if", "aria-labelledby": "what-if-title", tabindex: -1 },
    this.heading,
    this.#control,
    this.#empty,
  );
  #conversation;
  #listed = null;
  #chosen = null;
  #person = null;
  #inHand = false;
  #timer;

  constructor(conversation) {
    this.#conversation = conversation;
    conversation.addEventListener("ended", () => this.#letGo());
    conversation.addEventListener("change", () => conversation.model && this.#update());
    this.#slider.addEventListener("blur", () => (this.#inHand &&= Boolean(this.#timer)));
  }

  #update() {
    const { words, values, person, outbox } = this.#conversation;
    if (person !== this.#person) this.#letGo();
    this.#person = person;
    const known = words.features.filter(({ name }) => Object.hasOwn(values, name));
    if (!known.length && this.element.matches(":focus-within")) this.element.focus();
    this.#picker.hidden = this.#control.hidden = !known.length;
    this.#empty.hidden = known.length > 0;
    if (!known.length) return;

    const names = known.map(({ name }) => name);
    const listed = JSON.stringify([names, words.clinical]);
    if (listed !== this.#listed)
      fill(
        this.#picker,
        options(names, null, (name) => words.label(name)),
      );
    this.#listed = listed;
    const name = names.includes(this.#chosen)
      ? this.#chosen
      : (known.find(({ healthy }) => healthy) ?? known[0]).name;
    const isSame = this.#slider.name === name;
    this.#picker.value = this.#slider.name = name;
    if (!isSame) this.#letGo();
    if (!isSame || !(this.#inHand || outbox.length)) this.#place(words.feature(name));
  }

  /** The slider stands where the conversation does: on the supposed value, or else on the real one. */
  #place({ name, categories, range, valid }) {
    const { words, values } = this.#conversation;
    const supposed = this.#supposed();
    const [real, shown] = [values[name], supposed.get(name) ?? values[name]];
    const { decimals } = words.unit(name);
    const [min, max, value] = categories
      ? [0, categories.length - 1, categories.indexOf(shown)]
      : [...reach(range, valid, real, shown), shown].map((at) =>
          rounded(words.converted(name, at), decimals),
        );
    Object.assign(this.#slider, { min, max, step: categories ? 1 : `1e-${decimals}`, value });
    this.#slider.setAttribute("aria-label", `What if: ${words.label(name)}`);
    write(this.#ends[0], categories?.[min] ?? min);
    write(this.#ends[2], categories?.[max] ?? max);
    write(this.#real, `The real value stays ${words.withUnit(name, words.own(name, real))}.`);
    if (!supposed.size && this.#back.matches(":focus")) this.#slider.focus();
    this.#back.hidden = !supposed.size;
    this.#showReading();
  }

  /** What the last answer with this person's figures supposed, by feature. */
  #supposed() {
    const isFigures = ({ kind, data }) => kind === "values" || data.fact || data.flips != null;
    const { data } = this.#conversation.messagesAbout(this.#person).findLast(isFigures) ?? {};
    const changes = data?.flips != null && data.changes.map(({ feature, target }) => [feature, target]);
    return new Map(changes || Object.entries(data?.supposed ?? {}));
  }

  get #change() {
    const { words } = this.#conversation;
    const quantity = this.#slider.name;
    const at = this.#slider.valueAsNumber;
    const amount = words.feature(quantity).categories?.[at] ?? at;
    return { quantity, how: "set", amount, unit: words.unit(quantity).unit || undefined };
  }

  #spoken({ quantity, amount }) {
    return this.#conversation.words.withUnit(quantity, amount);
  }

  #showReading() {
    const reading = this.#spoken(this.#change);
    write(this.#ends[1], reading);
    this.#slider.setAttribute("aria-valuetext", reading);
  }

  #pick() {
    this.#chosen = this.#picker.value;
    this.#update();
  }

  #moved() {
    this.#letGo();
    this.#inHand = true;
    this.#showReading();
  }

  #released() {
    const { words, values } = this.#conversation;
    const change = this.#change;
    const isReal = words.number(change.quantity, values[change.quantity]) === `${change.amount}`;
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#ask(isReal ? null : change), SETTLE_MS);
  }

  #letGo() {
    this.#timer = clearTimeout(this.#timer);
    this.#inHand = false;
  }

  #ask(change) {
    const { words, person } = this.#conversation;
    this.#letGo();
    if (!change) return this.#conversation.send("Back to the real values", { ask: "predict", person });
    const text = `What if ${words.spokenName(change.quantity)} were ${this.#spoken(change)}?`;
    return this.#conversation.send(text, { ask: "suppose", person, scenarios: [[change]] });
  }
}

/** The model's range, less what no person can have, and stretched to hold the amounts shown. */
function reach([low, high], valid, ...amounts) {
  const [least, most] = valid ?? [low, high];
  return [Math.min(Math.max(low, least), ...amounts), Math.max(Math.min(high, most), ...amounts)];
}
