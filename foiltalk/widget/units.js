// The units that a quantity can be given in, and amounts as people type them.

const POUND = 0.45359237;
const INCH = 0.0254;
// One of a unit is `factor` kilograms or metres. One with a `minor` unit is typed in two boxes.
const EVERYDAY = [
  [
    { unit: "kg", factor: 1, decimals: 1 },
    { unit: "lb", factor: POUND, decimals: 0 },
    {
      unit: "stone",
      factor: 14 * POUND,
      decimals: 1,
      label: "st",
      minor: { unit: "lb", label: "lb", per: 14 },
    },
  ],
  [
    { unit: "cm", factor: 0.01, decimals: 0 },
    { unit: "m", factor: 1, decimals: 2 },
    { unit: "ft", factor: 12 * INCH, decimals: 1, minor: { unit: "inch", label: "in", per: 12 } },
    { unit: "inch", factor: INCH, decimals: 0, label: "in" },
  ],
];

/** Each is {unit, label, factor, offset, decimals}, where `factor` and `offset` lead to the schema's unit. */
export function unitsOf({ unit, decimals, unit_aliases: aliases, other_units: others }) {
  const family = EVERYDAY.find((units) => units.some((each) => each.unit === unit)) ?? [];
  const own = family.find((each) => each.unit === unit);
  const all = [
    ...family.map((each) => ({ ...each, factor: each.factor / own.factor })),
    { unit: unit ?? "", factor: 1, aliases, ...(decimals != null && { decimals }) },
    ...others,
  ];
  const byName = new Map();
  for (const each of all) {
    byName.set(each.unit, { label: each.unit, offset: 0, decimals: 1, ...byName.get(each.unit), ...each });
  }
  return [...byName.values()];
}

const AMOUNT = /^([-+]?(?:\d+[.,]?\d*|[.,]\d+))\s*(\D.*)?$/;
const THOUSANDS_OR_DECIMALS = /^[-+]?[1-9]\d{0,2},\d{3}$/;

/** {value, unit} for a number with perhaps one of `units` after it, or else {mistake}. */
export function readAmount(text, units) {
  const [, number, rest] = AMOUNT.exec(text.replace("−", "-").replace("·", ".")) ?? [];
  const isMeant = ({ unit, label, aliases = [] }) =>
    [unit, label, ...aliases].some((name) => name.toLowerCase() === rest.toLowerCase());
  const unit = rest && units.find(isMeant);
  if (!number || (rest && !unit)) return { mistake: /\d/.test(text) ? "needs one number" : "needs a number" };
  if (THOUSANDS_OR_DECIMALS.test(number))
    return { mistake: "can be read in two ways. Leave out the comma, or use a point" };
  return { value: Number(number.replace(",", ".")), unit };
}
