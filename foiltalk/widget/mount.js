// Puts the chat on a page, in a shadow root that the page's styles cannot reach.
import { Api } from "./api.js";
import { chat } from "./chat.js";
import { Conversation } from "./conversation.js";
import { h } from "./dom.js";
import { launcher } from "./launcher.js";
import { TabMemory } from "./memory.js";

const STYLE_SHEETS = ["base.css", "chat.css", "panel.css", "pictures.css"];
const LINK_PREFIX = "#open=";

export async function mount(script, base) {
  const { target, title = "Foiltalk" } = script.dataset;
  const mode = choice(script, "mode", target ? ["inline"] : ["launcher", "inline", "page"]);
  const theme = choice(script, "theme", ["auto", "light", "dark"]);
  const audience = choice(script, "audience", ["patient", "clinician"]);
  const container = target && document.querySelector(target);
  if (target && !container) throw new Error(`Foiltalk: nothing matches data-target="${target}".`);

  const host = h("foiltalk-chat", { "data-mode": mode });
  const shadow = host.attachShadow({ mode: "open" });
  if (container) container.append(host);
  else if (mode === "launcher" || !document.body.contains(script)) document.body.append(host);
  else script.after(host);

  const memory = TabMemory.claim(`foiltalk ${base} ${audience}`, placeAmongAlike(script), host);
  const conversation = new Conversation(new Api(base), memory, audience);
  if (mode === "page") takeLink(conversation);
  shadow.adoptedStyleSheets = await Promise.all(STYLE_SHEETS.map((name) => styleSheet(name, base)));

  const view = chat(conversation, memory, { title, isPage: mode === "page" });
  const content = mode === "launcher" ? launcher(view, conversation, memory) : view;
  const root = h("div", { class: `root ${mode} ${theme}`, lang: "en" }, content.element);
  shadow.append(root);
  // Otherwise the page would take what is typed here for its own keyboard shortcuts.
  for (const type of ["keydown", "keypress", "keyup"]) {
    root.addEventListener(type, (event) => event.stopPropagation());
  }

  if (mode === "page") addEventListener("hashchange", () => takeLink(conversation) && conversation.sync());
  if (mode === "launcher") content.restore();
  else conversation.sync();
}

/** A setting of the script tag. The first of the choices is the default. */
function choice(script, name, choices) {
  const chosen = script.dataset[name] ?? choices[0];
  if (choices.includes(chosen)) return chosen;
  throw new Error(`Foiltalk: data-${name} must be ${choices.join(" or ")}, not "${chosen}".`);
}

/** Scripts may load in any order, so it is a tag's place in the page that tells two chats apart. */
function placeAmongAlike(script) {
  const audience = ({ dataset }) => dataset.audience ?? "patient";
  const isAlike = (other) => other.src === script.src && audience(other) === audience(script);
  return Math.max(0, [...document.scripts].filter(isAlike).indexOf(script));
}

/** A sheet built in script needs no `style-src` in the page's content security policy. */
async function styleSheet(name, base) {
  const response = await fetch(new URL(`widget/${name}`, base));
  if (!response.ok) throw new Error(`Foiltalk: ${response.url} answered ${response.status}.`);
  return new CSSStyleSheet().replace(await response.text());
}

/** A health record's link holds values in its fragment, which is taken out of the address at once. */
function takeLink(conversation) {
  if (!location.hash.startsWith(LINK_PREFIX)) return false;
  const encoded = location.hash.slice(LINK_PREFIX.length);
  history.replaceState(null, "", location.pathname + location.search);
  conversation.follow(encoded);
  return true;
}
