// The chat's frame: header, transcript, panel and message box. Every control sends ordinary words.
import { button, fill, form, h, icon } from "./dom.js";
import { forgetControl } from "./forget.js";
import { Transcript } from "./transcript.js";
import { ValuesForm } from "./values.js";
import { WhatIfSlider } from "./slider.js";
import { capital } from "./vocabulary.js";

const MAX_MESSAGE_LENGTH = 4000; // the gateway's limit
const EMERGENCY = "In an emergency, do not wait: call your local emergency number.";

export function chat(conversation, { title, isPage }) {
  const send = (text) => conversation.send(text);
  // The banner changes the transcript's height, so it must hear of a change before the transcript scrolls.
  const problem = problemBanner(conversation, () => transcript.focus());
  const transcript = new Transcript(conversation);
  const composer = messageBox(conversation);
  const audiences = audienceSwitch(conversation);
  const panel = sidePanel(conversation);
  // An open drawer would hide the answer, which may be urgent.
  composer.element.addEventListener("focusin", panel.close);

  const header = h(
    "div",
    { class: "header" },
    h("span", { class: "logo" }, icon("logo")),
    h(
      "div",
      { class: "name" },
      h(isPage ? "h1" : "h2", {}, title),
      h("p", {}, "Risk predictions, explained"),
    ),
    audiences,
  );
  const summary = button([icon("summary"), "Summary"], () => {
    panel.close();
    send("Give me a summary");
  });
  const element = h(
    "section",
    { class: "chat", "aria-label": title },
    header,
    transcript.element,
    panel.element,
    h(
      "div",
      { class: "footer" },
      problem,
      h("div", { class: "tools" }, panel.toggles, summary),
      composer.element,
      h(
        "div",
        { class: "small-print" },
        h("p", {}, "A prediction, not a diagnosis."),
        forgetControl(conversation),
      ),
    ),
  );

  function resume() {
    transcript.showLatest();
    composer.focus();
  }
  return { element, header, resume };
}

function audienceSwitch(conversation) {
  const choices = ["patient", "clinician"].map((audience) => {
    const choose = () => audience !== conversation.audience && conversation.send(`Use ${audience} wording`);
    const choice = button(capital(audience), choose);
    const update = () => choice.setAttribute("aria-pressed", audience === conversation.audience);
    conversation.addEventListener("change", update);
    return choice;
  });
  return h("div", { class: "switch", role: "group", "aria-label": "Wording" }, choices);
}

function messageBox(conversation) {
  const box = h("textarea", {
    rows: 1,
    "aria-label": "Your message",
    placeholder: "Type a value or a question",
    autocomplete: "off",
    enterkeyhint: "send",
    spellcheck: "false", // some browsers send what they check to a third party
    oninput: () => write(box.value),
    onkeydown(event) {
      if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
      event.preventDefault();
      submit();
    },
  });
  const tooLong = h("p", { class: "mistake", role: "status" });

  function write(text) {
    if (box.value !== text) box.value = text;
    const excess = [...text.trim()].length - MAX_MESSAGE_LENGTH;
    fill(
      tooLong,
      excess > 0 && `A message can have ${MAX_MESSAGE_LENGTH} characters. This has ${excess} too many.`,
    );
    box.style.height = "";
    if (text) box.style.height = `${box.scrollHeight}px`;
  }

  function submit() {
    const text = box.value.trim();
    if (!text || tooLong.textContent) return;
    write("");
    conversation.send(text);
  }

  conversation.addEventListener("returned", ({ detail }) => write(`${detail}\n${box.value}`.trim()));
  conversation.addEventListener("erased", () => write(""));
  const sendButton = h("button", { class: "primary", "aria-label": "Send" }, icon("send"));
  const element = form({}, submit, tooLong, h("div", { class: "composer" }, box, sendButton));
  return { element, focus: () => box.focus() };
}

/** Beside the transcript when there is room. Otherwise one part at a time opens below it. */
function sidePanel(conversation) {
  const count = h("span", { class: "count" });
  const parts = [
    { label: [icon("values"), "Values", count], view: new ValuesForm(conversation, () => closeAndRefocus()) },
    { label: [icon("slider"), "What if"], view: new WhatIfSlider(conversation) },
  ];
  const element = h(
    "div",
    { class: "panel" },
    parts.map(({ view }) => view.element),
  );
  let opened = null;

  function open(chosen) {
    opened = chosen;
    for (const part of parts) {
      part.view.element.classList.toggle("open", part === chosen);
      part.toggle.setAttribute("aria-expanded", part === chosen);
    }
    chosen?.view.element.focus();
  }

  function closeAndRefocus() {
    opened?.toggle.focus();
    open(null);
  }

  for (const part of parts) {
    part.toggle = button(part.label, () => open(part === opened ? null : part), { class: "toggle" });
  }
  element.addEventListener("keydown", (event) => {
    if (event.key !== "Escape" || !opened) return;
    event.stopPropagation();
    closeAndRefocus();
  });
  conversation.addEventListener("change", () => fill(count, Object.keys(conversation.values).length || ""));
  open(null);
  return { element, toggles: parts.map(({ toggle }) => toggle), close: () => open(null) };
}

function problemBanner(conversation, moveFocus) {
  const banner = h("div", { class: "problem", role: "alert" });
  let shown = null;

  function retry() {
    moveFocus();
    conversation.sync();
  }

  conversation.addEventListener("change", () => {
    if (conversation.problem === shown) return;
    shown = conversation.problem;
    fill(banner, shown && [h("p", {}, describe(shown)), shown.isPassing && button("Try again", retry)]);
  });
  return banner;
}

function describe({ status, message }) {
  if (status === 0) return `The connection was lost. ${EMERGENCY}`;
  if (status === 409) return `${message} “Forget me” does that.`;
  return status >= 500 ? `The service cannot answer just now. ${EMERGENCY}` : message;
}
