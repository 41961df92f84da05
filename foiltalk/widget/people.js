// Whom the conversation is about, and the way to somebody else.
import { fill, h, icon, options, sendButton, write } from "./dom.js";
import { capital } from "./vocabulary.js";

export function peopleBar(conversation) {
  const picker = h("select", { id: "person", onchange: turnToChosen });
  const newLabel = h("span");
  const add = sendButton([icon("add"), newLabel], () =>
    conversation.send(newLabel.textContent, { ask: "focus" }),
  );
  const label = h("label", { for: "person" }, "About");
  const bar = h("div", { class: "people", hidden: true }, label, picker, add);
  let listed = null;

  function turnToChosen() {
    conversation.send(`Switch to: ${picker.selectedOptions[0].text}`, {
      ask: "focus",
      person: Number(picker.value),
    });
  }

  conversation.addEventListener("change", () => {
    const { people, person, values, audience, outbox } = conversation;
    bar.hidden = !people.length || (people.length === 1 && !Object.keys(values).length);
    write(newLabel, audience === "clinician" ? "New patient" : "Someone else");
    const labels = new Map(people.map(({ id, label }) => [id, capital(label)]));
    const state = JSON.stringify([...labels]);
    if (state !== listed)
      fill(
        picker,
        options([...labels.keys()], person, (id) => labels.get(id)),
      );
    listed = state;
    if (!outbox.length) picker.value = person;
  });
  return bar;
}
