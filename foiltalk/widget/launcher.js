// The button in the corner of a page, and the window that it opens. No conversation is opened before that.
import { button, h, icon } from "./dom.js";

const FILLS_SCREEN = matchMedia("(max-width: 480px)"); // as in base.css

export function launcher(view, conversation, memory) {
  const opener = button([icon("chat"), "Ask about your risk"], () => toggle(true), { class: "opener" });
  const label = view.element.getAttribute("aria-label");
  const frame = h("dialog", { class: "window", "aria-label": label }, view.element);

  /** While the chat covers the page it is modal, so that the keyboard cannot get behind it. */
  function show(open) {
    const focused = frame.querySelector(":focus");
    frame.close();
    if (open && FILLS_SCREEN.matches) frame.showModal();
    else frame.open = open;
    focused?.focus();
    opener.hidden = open;
    memory.set("open", open);
    if (open) conversation.sync();
  }

  function toggle(open) {
    show(open);
    if (open) view.resume();
    else opener.focus();
  }

  view.header.append(
    button(icon("close"), () => toggle(false), { class: "plain", "aria-label": "Close the chat" }),
  );
  frame.addEventListener("keydown", (event) => {
    if (event.key === "Escape" && event.target.closest("dialog") === frame) toggle(false);
  });
  frame.addEventListener("cancel", () => toggle(false)); // a phone's back gesture
  FILLS_SCREEN.addEventListener("change", () => frame.isConnected && frame.open && show(true));
  return { element: [frame, opener], restore: () => show(memory.get("open") ?? false) };
}
