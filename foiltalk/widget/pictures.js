// Which pictures an answer gets. Its `data` is a result of the engine, known here by a key of its own.
import { evidenceBars, influenceBars } from "./bars.js";
import { beforeAndAfter, everyClass, hundredFigures } from "./chance.js";
import { gap, scenarios } from "./comparisons.js";
import { riskCurve } from "./curve.js";
import { h } from "./dom.js";
import * as groups from "./groups.js";
import { histogram } from "./histogram.js";
import { numberLine, ruleLines } from "./thresholds.js";
import { foilTree } from "./tree.js";

const MOST_MARGINS = 3;

const PERSON_PICTURES = {
  enough_values: (data, words) =>
    data.enough_values && [hundredFigures(data, words), !words.event && everyClass(data, words)],
  rule: (data, words) => [
    ruleLines(data, words),
    data.fact !== data.foil && evidenceBars(Object.entries(data.evidence), data, words),
  ],
  flips: ({ class_name: className, before, after, changes }, words) =>
    before.enough_values &&
    after.enough_values &&
    beforeAndAfter(className, before.probabilities, [{ ...after, changes }], words),
  scenarios,
  parts: gap,
  plan: ({ foil, probabilities, plan, alternatives }, words) =>
    plan && beforeAndAfter(words.event ?? foil, probabilities, [plan, ...alternatives], words),
  margins: ({ margins }, words) =>
    margins.slice(0, MOST_MARGINS).map(({ condition }) => numberLine(condition, words)),
  overall: (data, words) => [personalEvidence(data, words), influenceBars(data.overall, words)],
};

const GROUP_PICTURES = {
  sides: groups.sideBySide,
  too_small: groups.groupSize,
  mean: groups.average,
  median: groups.spread,
  rates: groups.outcomeRates,
  places: groups.standing,
  predicted: groups.predictions,
  influences: groups.groupImportance,
  switched: groups.groupWhatIf,
  pairs: groups.interactions,
  confusion: groups.performance,
  spots: groups.weakSpots,
  bins: groups.calibration,
};

/** The first picture that fits, and then those for the parts that any answer may carry. */
export function pictures({ data }, words) {
  if (!data || (!data.sides && (data.too_small || data.size?.too_small))) return null;
  try {
    const [, draw] =
      Object.entries({ ...PERSON_PICTURES, ...GROUP_PICTURES }).find(([key]) => key in data) ?? [];
    const distribution = data.bars ? data : data.distribution;
    const own = new Map([
      ...Object.entries(data.values ?? {}),
      ...(data.places ?? []).map(({ feature, value }) => [feature, value]),
    ]);
    const drawn = h(
      "div",
      { class: "pictures" },
      draw?.(data, words),
      data.calibration && groups.calibration(data.calibration, words),
      data.curve && riskCurve(data.curve, words),
      data.tree && foilTree(data.tree, words),
      distribution && histogram(distribution, own.get(distribution.feature), words),
    );
    return drawn.hasChildNodes() && drawn;
  } catch (error) {
    reportError(error); // the answer's text stands by itself, so it is still shown
    return null;
  }
}

function personalEvidence({ fact, personal }, words) {
  const against = personal.find(({ toward }) => toward !== fact)?.toward;
  const foil = against ?? (words.event ? words.classes.find((name) => name !== fact) : "another result");
  return evidenceBars(
    personal.map(({ feature, effect }) => [feature, effect.value]),
    { fact, foil },
    words,
  );
}
