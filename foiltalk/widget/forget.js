// "Forget me": asks first, and says so if the erasing failed.
import { button, fill, h } from "./dom.js";

export function forgetControl(conversation) {
  const failure = h("p", { class: "mistake", role: "alert" });
  const dialog = h(
    "dialog",
    { "aria-labelledby": "forget-title", "aria-describedby": "forget-text" },
    h("h2", { id: "forget-title" }, "Erase this conversation?"),
    h(
      "p",
      { id: "forget-text" },
      "Your messages and values will be erased from the service. This cannot be undone.",
    ),
    failure,
    h(
      "div",
      { class: "actions" },
      button("Keep it", () => dialog.close()),
      button("Erase everything", erase, { class: "danger" }),
    ),
  );

  function ask() {
    fill(failure);
    dialog.showModal();
  }

  async function erase() {
    try {
      await conversation.forget();
      dialog.close();
    } catch {
      fill(failure, "The service did not confirm that it erased them. Please try again.");
    }
  }

  return [button("Forget me", ask, { class: "link" }), dialog];
}
