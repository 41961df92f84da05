// Taking a summary away: to the clipboard, or to paper.
import { button, fill, h, icon, prose } from "./dom.js";

export function summaryActions(text, shownText) {
  const outcome = h("span", { class: "hint", role: "status" });

  async function copy() {
    try {
      await navigator.clipboard.writeText(text);
      fill(outcome, "Copied.");
    } catch {
      // Plain HTTP has no clipboard, and a page may forbid it.
      getSelection().selectAllChildren(shownText);
      fill(outcome, "The summary is selected. Copy it with your keyboard or menu.");
    }
  }

  const printButton = button([icon("print"), "Print"], () => print(text, printButton));
  return h("div", { class: "actions" }, button([icon("copy"), "Copy"], copy), printButton, outcome);
}

/** Prints from a frame of its own, so that nothing of the surrounding page is on the paper. */
function print(text, control) {
  const frame = h("iframe", {
    class: "unseen",
    title: "Summary to print",
    tabindex: -1,
    "aria-hidden": "true",
  });
  control.parentNode.querySelector("iframe")?.remove();
  control.after(frame);
  const page = frame.contentDocument;
  page.title = "Summary";
  Object.assign(page.body.style, { font: "12pt/1.5 sans-serif", margin: "1.5cm" });
  fill(page.body, h("h1", { style: { fontSize: "16pt" } }, "Summary"), prose(text));
  frame.contentWindow.print();
}
