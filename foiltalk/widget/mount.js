// Puts the chat on a page, in a shadow root that the page's styles cannot reach.
import { Api } from "./api.js";
import { chat } from "./chat.js";
import { Conversation } from "./conversation.js";
import { button, h, icon } from "./dom.js";
import { TabMemory } from "./memory.js";

const STYLE_SHEETS = ["base.css", "chat.css", "panel.css", "pictures.css"];

export async function mount(script, base) {
  const { target, title = "Foiltalk" } = script.dataset;
  const mode = choice(script, "mode", target ? ["inline"] : ["launcher", "inline", "page"]);
  const theme = choice(script, "theme", ["auto", "light", "dark"]);
  const audience = choice(script, "audience", ["patient", "clinician"]);
  const container = target && document.querySelector(target);
  if (target && !container) throw new Error(`Foiltalk: nothing matches data-target="${target}".`);

  const host = h("foiltalk-chat", { "data-mode": mode });
  const shadow = host.attachShadow({ mode: "open" });
  shadow.adoptedStyleSheets = await Promise.all(STYLE_SHEETS.map((name) => styleSheet(name, base)));

  const memory = new TabMemory(`foiltalk ${base} ${audience}`);
  const conversation = new Conversation(new Api(base), memory, audience);
  const view = chat(conversation, { title, isPage: mode === "page" });
  const root = h("div", { class: `root ${mode} ${theme}`, lang: "en" }, view.element);
  shadow.append(root);
  // Otherwise the page would take what is typed here for its own keyboard shortcuts.
  for (const type of ["keydown", "keypress", "keyup"]) {
    root.addEventListener(type, (event) => event.stopPropagation());
  }

  if (container) container.append(host);
  else if (mode === "launcher" || !document.body.contains(script)) document.body.append(host);
  else script.after(host);

  if (mode === "launcher") addLauncher(root, view, conversation, memory);
  else conversation.sync();
}

/** A setting of the script tag. The first of the choices is the default. */
function choice(script, name, choices) {
  const chosen = script.dataset[name] ?? choices[0];
  if (choices.includes(chosen)) return chosen;
  throw new Error(`Foiltalk: data-${name} must be ${choices.join(" or ")}, not "${chosen}".`);
}

/** A sheet built in script needs no `style-src` in the page's content security policy. */
async function styleSheet(name, base) {
  const response = await fetch(new URL(`widget/${name}`, base));
  if (!response.ok) throw new Error(`Foiltalk: ${response.url} answered ${response.status}.`);
  return new CSSStyleSheet().replace(await response.text());
}

/** No conversation is opened until somebody opens the chat. */
function addLauncher(root, view, conversation, memory) {
  const opener = button([icon("chat"), "Ask about your risk"], () => toggle(true), { class: "opener" });
  const closer = button(icon("close"), () => toggle(false), {
    class: "plain",
    "aria-label": "Close the chat",
  });

  function show(open) {
    view.element.hidden = !open;
    opener.hidden = open;
    memory.set("open", open);
    if (open) conversation.sync();
  }

  function toggle(open) {
    show(open);
    if (open) view.resume();
    else opener.focus();
  }

  view.header.append(closer);
  root.append(opener);
  root.addEventListener("keydown", (event) => {
    if (event.key === "Escape" && !event.target.closest("dialog")) toggle(false);
  });
  show(memory.get("open") ?? false);
}
