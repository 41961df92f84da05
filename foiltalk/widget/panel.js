// The form and the slider: beside the transcript when there is room, and otherwise a drawer for one at a time.
import { button, fill, h, icon } from "./dom.js";
import { WhatIfSlider } from "./slider.js";
import { ValuesForm } from "./values.js";

export function sidePanel(conversation, memory) {
  const count = h("span", { class: "count" });
  const parts = [
    { label: [icon("values"), "Values", count], view: new ValuesForm(conversation, memory, closeAndRefocus) },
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
    const toggle = opened?.toggle;
    open(null);
    toggle?.focus();
  }

  for (const part of parts) {
    part.toggle = button(part.label, () => open(part === opened ? null : part), { class: "toggle" });
    part.view.heading.append(
      button(icon("close"), closeAndRefocus, { class: "plain shut", "aria-label": "Close the drawer" }),
    );
  }
  element.addEventListener("keydown", (event) => {
    if (event.key !== "Escape" || !opened) return;
    event.stopPropagation();
    event.preventDefault(); // or a modal launcher would close too
    closeAndRefocus();
  });
  conversation.addEventListener("change", () => fill(count, Object.keys(conversation.values).length || ""));
  // A drawer would hide a warning.
  conversation.addEventListener("answered", ({ detail: messages }) => {
    if (!messages.some(({ kind }) => kind === "urgent")) return;
    if (element.matches(":focus-within")) closeAndRefocus();
    else open(null);
  });
  open(null);
  return { element, toggles: parts.map(({ toggle }) => toggle), close: () => open(null) };
}
