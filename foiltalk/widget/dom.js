// Building elements. Strings only ever become text nodes, so nothing typed or in a schema can become markup.

const ICONS = {
  logo: "M12 21v-8M12 13 6.5 8M12 13l5.5-5M3 6a2.5 2.5 0 1 0 5 0 2.5 2.5 0 0 0-5 0M16 6a2.5 2.5 0 1 0 5 0 2.5 2.5 0 0 0-5 0",
  chat: "M5 4h14a2 2 0 0 1 2 2v9a2 2 0 0 1-2 2h-8l-5 4v-4H5a2 2 0 0 1-2-2V6a2 2 0 0 1 2-2z",
  close: "M6 6l12 12M18 6 6 18",
  send: "M12 19V5M6 11l6-6 6 6",
  down: "M6 9l6 6 6-6",
  values: "M9 6h11M9 12h11M9 18h11M4 6h1M4 12h1M4 18h1",
  slider: "M3 12h8M17 12h4M11 12a3 3 0 1 0 6 0 3 3 0 0 0-6 0",
  summary: "M6 3h8l5 5v13H6zM10 13h5M10 17h5",
  add: "M12 5v14M5 12h14",
  undo: "M8 5 4 9l4 4M4 9h10a5 5 0 0 1 0 10h-3",
  copy: "M9 9h11v11H9zM5 15H4V4h11v1",
  print: "M7 8V3h10v5M7 17H3V8h18v9h-4M7 13h10v8H7z",
  alert: "M3 12a9 9 0 1 0 18 0 9 9 0 0 0-18 0M12 7.5v5M12 16v.5",
  urgent: "M12 3 2 20h20zM12 10v4M12 17v.2",
};

/** Styles are set through the object model, which a strict content security policy allows. */
function build(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (name === "style") Object.assign(element.style, value);
    else if (typeof value === "function") element.addEventListener(name.slice("on".length), value);
    else if (value != null && value !== false) element.setAttribute(name, value === true ? "" : value);
  }
  return fill(element, children);
}

/** Replaces an element's children. Lists are flattened, and null, false and "" are left out. */
export function fill(element, ...children) {
  element.replaceChildren(...children.flat(Infinity).filter((child) => child || child === 0));
  return element;
}

/** Leaves unchanged text alone, so that a screen reader does not say it again. */
export function write(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

export function h(tag, attributes = {}, ...children) {
  return build(document.createElement(tag), attributes, children);
}

export function svg(tag, attributes = {}, ...children) {
  return build(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

export function icon(name) {
  return svg(
    "svg",
    { class: "icon", viewBox: "0 0 24 24", "aria-hidden": "true" },
    svg("path", { d: ICONS[name] }),
  );
}

export function button(content, onclick, attributes = {}) {
  return h("button", { type: "button", onclick, ...attributes }, content);
}

/** A button that sends something. The second click of a double click is not a second wish. */
export function sendButton(content, send, attributes) {
  return button(content, (event) => event.detail > 1 || send(), attributes);
}

export function form(attributes, submit, ...children) {
  function onsubmit(event) {
    event.preventDefault();
    submit();
  }
  return h("form", { ...attributes, onsubmit }, children);
}

export function options(values, selected, label = (value) => value) {
  return values.map((value) => h("option", { value, selected: value === selected }, label(value)));
}

/** The bot's plain text: a blank line separates paragraphs, and a list's lines start with "- ". */
export function prose(text) {
  const blocks = [];
  for (const paragraph of text.split(/\n{2,}/)) {
    let block = null;
    for (const line of paragraph.split("\n")) {
      const tag = line.startsWith("- ") ? "ul" : "p";
      if (block?.localName !== tag) blocks.push((block = h(tag)));
      else if (tag === "p") block.append(h("br"));
      block.append(tag === "ul" ? h("li", {}, line.slice("- ".length)) : line);
    }
  }
  return blocks;
}
