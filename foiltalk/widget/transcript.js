// The messages, their pictures, and the questions suggested next.
import { button, fill, h, icon, prose, sendButton } from "./dom.js";
import { pictures } from "./pictures.js";
import { summaryActions } from "./summary.js";

const WARNINGS = new Map([
  ["urgent", "Please get help now"],
  ["alert", "Needs attention"],
]);
const SCROLL_MARGIN = 12;
const TALLEST_QUESTION = 120; // in pixels; a taller one is scrolled past, to leave room for its answer

export class Transcript {
  #conversation;
  #log = h("div", { class: "log", role: "log", "aria-live": "polite", "aria-label": "Messages" });
  #waiting = h("div", { class: "log" });
  #suggestions = h("div", { class: "suggestions", role: "group", "aria-label": "Suggested questions" });
  #messages = null;
  #latest = null;
  #offered = null;

  constructor(conversation) {
    this.#conversation = conversation;
    this.element = h(
      "div",
      { class: "transcript", role: "region", "aria-label": "Conversation", tabindex: 0 },
      this.#log,
      this.#waiting,
      this.#suggestions,
    );
    this.#addMoreButton();
    conversation.addEventListener("change", () => this.#update());
  }

  focus() {
    this.element.focus({ preventScroll: true });
  }

  /** A long answer is shown from its start, and never scrolled past. */
  showLatest() {
    const { top } = this.element.getBoundingClientRect();
    const isTall = this.#latest?.matches(".user") && this.#latest.offsetHeight > TALLEST_QUESTION;
    const start = isTall ? this.#latest.nextElementSibling : this.#latest;
    if (start) this.element.scrollTop += start.getBoundingClientRect().top - top - SCROLL_MARGIN;
  }

  /** A phone hides its scroll bars, so nothing else would show that an answer goes on. */
  #addMoreButton() {
    const pageDown = () => this.element.scrollBy({ top: 0.8 * this.element.clientHeight });
    const more = button([icon("down"), "More"], pageDown, { class: "primary", hidden: true, tabindex: -1 });
    const end = h("div");
    this.element.append(end, h("div", { class: "more" }, more));
    const update = (changes) => (more.hidden = changes.at(-1).isIntersecting);
    new IntersectionObserver(update, { root: this.element }).observe(end);
  }

  #update() {
    const { messages, outbox, busy, problem } = this.#conversation;
    const replaced = messages !== this.#messages;
    if (replaced) fill(this.#log);
    this.#messages = messages;
    // A transcript restored after a reload is not news, so it is not read out.
    const restored = replaced && messages.some(({ from }) => from === "user");
    const fresh = messages.slice(this.#log.children.length);
    if (fresh.length) this.#log.setAttribute("aria-live", restored ? "off" : "polite");

    for (const [index, message] of fresh.entries()) {
      const element = this.#render(message);
      this.#log.append(element);
      if (index === 0 || message.from === "user") this.#latest = element;
    }
    fill(
      this.#waiting,
      outbox.map(({ text }) => userMessage(text, problem && "Not answered yet")),
      busy && h("div", { class: "typing", "aria-hidden": "true" }, h("i"), h("i"), h("i")),
    );
    this.element.toggleAttribute("data-busy", busy);
    this.#suggest(outbox.length ? [] : lastButtons(messages));

    if (outbox.length) this.element.scrollTop = this.element.scrollHeight;
    else if (fresh.length) this.showLatest();
  }

  #suggest(buttons) {
    const offered = JSON.stringify(buttons);
    if (offered === this.#offered) return;
    this.#offered = offered;
    if (this.#suggestions.matches(":focus-within")) this.focus(); // or the keyboard's place would be lost
    fill(
      this.#suggestions,
      buttons.map(({ title, text, question }) =>
        sendButton(title, () => this.#conversation.send(text, question)),
      ),
    );
  }

  /** Groups or scenarios side by side come as one message each, after or in one with the picture of them all. */
  #isDrawnAlready(message) {
    const place = this.#messages.indexOf(message);
    return this.#messages.some(({ data }, earlier) => {
      const following = data?.scenarios?.length ?? (data?.sides?.length ?? 1) - 1;
      return earlier < place && place <= earlier + following;
    });
  }

  #render(message) {
    const { from, kind, text, data } = message;
    if (from === "user") return userMessage(text);
    if (from === "widget") return h("div", { class: "notice" }, prose(text));
    const body = h("div", { class: "text" }, prose(text));
    const warning = WARNINGS.get(kind);
    return h(
      "div",
      { class: "message bot", "data-kind": kind, role: warning && "alert" },
      warning ? h("p", { class: "warning" }, icon(kind), warning) : speaker("Answer:"),
      body,
      !this.#isDrawnAlready(message) && pictures(message, this.#conversation.wordsFor(data)),
      kind === "summary" && summaryActions(text, body),
    );
  }
}

const speaker = (name) => h("span", { class: "unseen" }, name);

function userMessage(text, note) {
  return h("div", { class: "message user" }, speaker("You:"), h("p", {}, text), note && h("small", {}, note));
}

/** Every button offered in the last turn, once. */
function lastButtons(messages) {
  const turn = messages.slice(messages.findLastIndex(({ from }) => from === "user") + 1);
  const offered = turn.flatMap(({ buttons }) => buttons ?? []);
  return [...new Map(offered.map((offer) => [JSON.stringify([offer.title, offer.text]), offer])).values()];
}
