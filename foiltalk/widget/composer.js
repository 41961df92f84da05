// The message box. What is in it outlives a reload.
import { fill, form, h, icon } from "./dom.js";

const MAX_MESSAGE_LENGTH = 4000; // the gateway's limit

export function messageBox(conversation, memory) {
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
    memory.set("draft", text);
    const excess = [...text.trim()].length - MAX_MESSAGE_LENGTH;
    fill(
      tooLong,
      excess > 0 && [
        `A message can have ${MAX_MESSAGE_LENGTH} characters. This has ${excess} too many. `,
        conversation.emergencyLine,
      ],
    );
    fit();
  }

  function fit() {
    box.style.height = "";
    if (box.value && box.scrollHeight) box.style.height = `${box.scrollHeight}px`;
  }

  function submit() {
    const text = box.value.trim();
    if (!text || tooLong.textContent) return;
    write("");
    conversation.send(text);
  }

  write(memory.get("draft") ?? "");
  conversation.addEventListener("change", fit);
  conversation.addEventListener("returned", ({ detail }) => write(`${detail}\n${box.value}`.trim()));
  conversation.addEventListener("erased", () => write(""));
  const send = h("button", { class: "primary", "aria-label": "Send" }, icon("send"));
  const element = form({}, submit, tooLong, h("div", { class: "composer" }, box, send));
  return { element, focus: () => box.focus() };
}
