// "Forget me": asks first, can be called off until the request has left, and says so if the erasing failed.
import { button, fill, h } from "./dom.js";

export function forgetControl(conversation) {
  const outcome = h("p", { class: "mistake", role: "alert" });
  const keep = button("Keep it", () => dialog.close());
  const dialog = h(
    "dialog",
    { class: "confirm", "aria-labelledby": "forget-title", "aria-describedby": "forget-text" },
    h("h2", { id: "forget-title" }, "Erase this conversation?"),
    h(
      "p",
      { id: "forget-text" },
      "Its messages and values will be erased from the service. This cannot be undone.",
    ),
    outcome,
    h("div", { class: "actions" }, keep, button("Erase everything", erase, { class: "danger" })),
  );
  let wish = null; // the press of "Erase everything" that is being carried out

  function ask() {
    if (!keep.disabled) {
      wish = null;
      fill(outcome);
    }
    dialog.showModal();
  }

  async function erase() {
    if (wish) return;
    const own = (wish = {});
    fill(outcome, "Waiting for the service…");
    function isStillWanted() {
      if (wish !== own || !dialog.open) return false;
      keep.disabled = true;
      fill(outcome, "Erasing. It is too late to keep it.");
      return true;
    }
    try {
      await conversation.forget(isStillWanted);
      if (wish !== own) return;
      dialog.close();
    } catch {
      if (!dialog.open) dialog.showModal();
      fill(outcome, "The service did not confirm that it erased them. Please try again.");
    }
    keep.disabled = false;
    wish = null;
  }

  dialog.addEventListener("cancel", (event) => keep.disabled && event.preventDefault());
  return [button("Forget me", ask, { class: "link" }), dialog];
}
