// The chat's frame: header, transcript, panel and message box. Every control sends a Question.
import { messageBox } from "./composer.js";
import { h, icon, sendButton } from "./dom.js";
import { forgetControl } from "./forget.js";
import { sidePanel } from "./panel.js";
import { peopleBar } from "./people.js";
import { problemBanner } from "./problem.js";
import { Transcript } from "./transcript.js";
import { capital } from "./vocabulary.js";

export function chat(conversation, memory, { title, isPage }) {
  // These change the transcript's height, so they must hear of a change before the transcript scrolls.
  const problem = problemBanner(conversation, () => transcript.focus());
  const people = peopleBar(conversation);
  const composer = messageBox(conversation, memory);
  const panel = sidePanel(conversation, memory);
  const transcript = new Transcript(conversation);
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
    audienceSwitch(conversation),
  );
  const summary = sendButton([icon("summary"), "Summary"], () => {
    panel.close();
    conversation.send("Give me a summary", { ask: "summary" });
  });
  const element = h(
    "section",
    { class: "chat", "aria-label": title },
    header,
    people,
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
    const choose = () =>
      audience !== conversation.audience &&
      conversation.send(`Use ${audience} wording`, { ask: "audience", audience });
    const choice = sendButton(capital(audience), choose);
    const update = () => choice.setAttribute("aria-pressed", audience === conversation.audience);
    conversation.addEventListener("change", update);
    return choice;
  });
  return h("div", { class: "switch", role: "group", "aria-label": "Wording" }, choices);
}
