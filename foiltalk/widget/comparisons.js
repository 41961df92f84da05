// Chances side by side: of several scenarios, or of two people with each value's part in the gap.
import { divergingBars } from "./bars.js";
import { chances } from "./chance.js";
import { capital, inHundred } from "./vocabulary.js";

const LEAST_REACH = 0.05; // of the bars' scale, as a chance: a small part must look small

export function scenarios({ scenarios: tried, before, class_name: className }, words) {
  const named = tried.map(({ label, chance }) => [capital(label), chance]);
  const asThingsAre = before?.probabilities?.[className] ?? before;
  return chances(
    words.chanceOf(className),
    [asThingsAre && ["As things are", asThingsAre], ...named].filter(Boolean),
    words,
  );
}

export function gap({ class_name: className, first, second, parts, labels }, words) {
  if (!first.enough_values || !second.enough_values) return null;
  const [one, other] = labels.map(capital);
  const named = [
    [one, first.probabilities[className]],
    [other, second.probabilities[className]],
  ];
  const shown = (feature, value) => (value === null ? "not known" : words.own(feature, value));
  const bars = parts.map(({ feature, first: from, second: to, effect }) => ({
    name: `${words.label(feature)}, ${shown(feature, to)} against ${shown(feature, from)}`,
    size: effect.value,
    text: `${inHundred(Math.abs(effect.value)) || "<1"}`,
  }));
  return [
    chances(words.chanceOf(className), named, words),
    divergingBars({
      title: `Each value’s part in the gap, ${words.clinical ? "in percentage points" : "in 100"}`,
      bars,
      sides: [one, other].map((label) => `Higher chance: ${label}`),
      reach: LEAST_REACH,
      note: `Values: “${other}” against “${one}”.`,
    }),
  ];
}
