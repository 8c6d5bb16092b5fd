// What is ticked for a reprint. A lot is the copies of a piece that have one mark, or none.

export const RULES = { key: "rules", count: 1 };

// How many copies, by a lot's key.
export const ticks = new Map();

export const ticked = ({ key, count }) => Math.min(ticks.get(key) ?? 0, count);

// Ticks outlive a piece that an edit or a player count takes away, but do not count meanwhile.
// While there is any, `isOn`: a reprint of nothing must not be taken for the whole kit.
export function reprint({ sections = [], game }) {
  const pieces = sections.flatMap((section) => section.pieces);
  if (game?.has_rules) pieces.push({ ...RULES, lots: [RULES] });
  const only = [];
  let total = 0;
  for (const { key, count, lots } of pieces) {
    const wanted = lots.reduce((sum, lot) => sum + ticked(lot), 0);
    if (wanted === count) only.push(key);
    else only.push(...lots.filter(ticked).map((lot) => `${lot.key}:${ticked(lot)}`));
    total += wanted;
  }
  return { only, total, isOn: ticks.size > 0 };
}
