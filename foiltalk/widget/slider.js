// The what-if slider. It asks a question, and never changes the person's values.
import { fill, h, options } from "./dom.js";
import { rounded } from "./vocabulary.js";

const SETTLE_MS = 500; // a run of arrow keys becomes one question

export class WhatIfSlider {
  element = h("section", { class: "what-if", "aria-labelledby": "what-if-title", tabindex: -1 });
  #conversation;
  #control = h("div");
  #chosen = null;
  #shownFor = null;
  #timer;

  constructor(conversation) {
    this.#conversation = conversation;
    conversation.addEventListener("ended", () => clearTimeout(this.#timer));
    conversation.addEventListener("change", () => conversation.words && this.#update());
  }

  #update() {
    const { words, values } = this.#conversation;
    const known = words.features.filter(({ name }) => Object.hasOwn(values, name));
    const names = known.map(({ name }) => name);
    // Rebuilding for every answer would pull the slider out of the user's hand.
    const state = JSON.stringify([values, words.clinical, names.map((name) => words.unit(name).unit)]);
    if (state === this.#shownFor) return;
    this.#shownFor = state;

    const title = h("h2", { id: "what-if-title" }, "What if…");
    if (!known.length) {
      fill(
        this.element,
        title,
        h("p", { class: "hint" }, "Give some values first. Then try changing one here."),
      );
      return;
    }
    const choose = (name) => fill(this.#control, this.#controlFor(words.feature(name)));
    const first = names.includes(this.#chosen)
      ? this.#chosen
      : (known.find(({ healthy }) => healthy) ?? known[0]).name;
    const picker = h(
      "select",
      { "aria-label": "Value to try changing", onchange: () => choose((this.#chosen = picker.value)) },
      options(names, first, (name) => words.label(name)),
    );
    choose(first);
    fill(this.element, h("div", { class: "heading" }, title, picker), this.#control);
  }

  #controlFor({ name, categories, range, valid }) {
    const { words, values } = this.#conversation;
    const { decimals } = words.unit(name);
    const position = (amount) => rounded(words.converted(name, amount), decimals);
    const real = values[name];
    const [min, max, value] = categories
      ? [0, categories.length - 1, categories.indexOf(real)]
      : [...reach(range, valid, real), real].map(position);
    const spoken = (at) => (categories ? categories[at] : words.withUnit(name, at));

    const reading = h("strong");
    const slider = h("input", {
      type: "range",
      min,
      max,
      step: 10 ** -decimals,
      value,
      "aria-label": `What if: ${words.label(name)}`,
      oninput: () => {
        clearTimeout(this.#timer);
        show();
      },
      onchange: () => {
        const question = `What if ${name} were ${spoken(slider.value)}?`;
        this.#timer = setTimeout(() => this.#conversation.send(question), SETTLE_MS);
      },
    });
    function show() {
      fill(reading, spoken(slider.value));
      slider.setAttribute("aria-valuetext", spoken(slider.value));
    }
    show();
    return [
      slider,
      h(
        "div",
        { class: "ends", "aria-hidden": "true" },
        h("span", {}, categories?.[min] ?? min),
        reading,
        h("span", {}, categories?.[max] ?? max),
      ),
      h("p", { class: "hint" }, `The real value stays ${spoken(value)}.`),
    ];
  }
}

/** The model's range, less what no person can have, and stretched to hold the real value. */
function reach([low, high], valid, real) {
  const [least, most] = valid ?? [low, high];
  return [Math.min(Math.max(low, least), real), Math.max(Math.min(high, most), real)];
}
