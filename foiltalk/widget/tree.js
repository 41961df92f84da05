// The Foil Tree, as nested lists: they fit a phone, and a screen reader can walk them.
import { h } from "./dom.js";

export function foilTree({ fact, foil, root }, words) {
  function branches({ feature, threshold, left, right }) {
    const name = words.label(feature);
    const tests = Array.isArray(threshold)
      ? [
          threshold,
          words.feature(feature).categories.filter((category) => !threshold.includes(category)),
        ].map((side) => `${name}: ${side.join(" or ")}`)
      : ["≤", ">"].map((sign) => `${name} ${sign} ${splitPoint(feature, threshold)}`);
    return h("ul", {}, branch(tests[0], left), branch(tests[1], right));
  }

  /** Between whole numbers, "≤ 3.7" means "≤ 3". */
  function splitPoint(feature, threshold) {
    return words.number(feature, words.feature(feature).integer ? Math.floor(threshold) : threshold);
  }

  function branch(test, node) {
    const label = h("span", { class: leadsToPerson(node) && "taken" }, test);
    if (node.role === "split") return h("li", {}, h("div", {}, label), branches(node));
    return h("li", {}, h("div", {}, label, leaf(node)));
  }

  function leaf({ role, chosen, foil_share: foilShare }) {
    const name = { fact: "Fact leaf: patient", foil: chosen ? "Nearest foil leaf" : "Foil leaf" }[role];
    const share = `${Math.round(foilShare * 100)}% foil`;
    return h(
      "span",
      { class: `leaf ${role}${chosen ? " chosen" : ""}` },
      name ? `${name} · ${share}` : share,
    );
  }

  if (root.role !== "split") return null;
  return h(
    "figure",
    { class: "tree" },
    h("figcaption", {}, `Foil Tree: ${fact} (fact) against ${foil} (foil)`),
    branches(root),
    h(
      "p",
      { class: "hint" },
      "Fitted near this patient with balanced classes, so a foil leaf can be under 50% foil. Its splits suggest the rule; the model itself sets the thresholds.",
    ),
  );
}

function leadsToPerson({ role, left, right }) {
  return role === "split" ? leadsToPerson(left) || leadsToPerson(right) : role === "fact";
}
