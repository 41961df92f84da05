// The Foil Tree, as nested lists: they fit a phone, and a screen reader can walk them.
import { h } from "./dom.js";

export function foilTree({ fact, foil, root, dropped = [], added = [] }, words) {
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
    const label = h("span", { class: leadsTo(({ role }) => role === "fact", node) && "taken" }, test);
    if (node.role === "split") return h("li", {}, h("div", {}, label), branches(node));
    return h("li", {}, h("div", {}, label, leaf(node)));
  }

  function leaf({ role, chosen, foil_share: foilShare }) {
    const name = { fact: "Fact leaf", foil: chosen ? "Foil leaf behind the rule" : "Foil leaf" }[role];
    const share = `${Math.round(foilShare * 100)}% foil`;
    return h(
      "span",
      { class: `leaf ${role}${chosen ? " chosen" : ""}` },
      name ? `${name} · ${share}` : share,
    );
  }

  if (root.role !== "split") return null;
  const listed = (names) => new Intl.ListFormat("en").format(names.map((name) => words.spokenName(name)));
  const hasChosen = leadsTo(({ chosen }) => chosen, root);
  const notes = [
    !hasChosen && "The rule does not come from a leaf of this tree, but from testing the model directly.",
    hasChosen && added.length > 0 && `The rule adds ${listed(added)}, found by testing the model directly.`,
    dropped.length > 0 && `The rule does without ${listed(dropped)}: the model needs no change there.`,
    "The tree is fitted near these values with balanced classes, so a foil leaf can be under 50% foil. The model itself sets the rule’s thresholds.",
  ];
  return h(
    "figure",
    { class: "tree" },
    h("figcaption", {}, `Foil Tree: ${fact} (fact) against ${foil} (foil)${words.supposedly}`),
    branches(root),
    h("p", { class: "hint" }, notes.filter(Boolean).join(" ")),
  );
}

function leadsTo(isWanted, node) {
  return node.role === "split"
    ? leadsTo(isWanted, node.left) || leadsTo(isWanted, node.right)
    : isWanted(node);
}
