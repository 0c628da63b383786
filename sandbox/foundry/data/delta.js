import { merged } from "./objects.js";

/** An unlinked token's actor: the base actor's data, overlaid with the token's delta. */
export function applyDelta(base, { items, effects, ...delta }) {
  const overrides = Object.entries(delta).filter(([key, value]) => key !== "_id" && value !== null);
  const overlay = (inherited, own = []) => {
    const byId = new Map([...inherited, ...own].map((entry) => [entry._id, entry]));
    return [...byId.values()].filter((entry) => !entry._tombstone);
  };
  return {
    ...merged(base, Object.fromEntries(overrides)),
    items: overlay(base.items, items),
    effects: overlay(base.effects, effects),
  };
}

/** The delta after it takes over one embedded document; without `data`, after that document is deleted. */
export function adoptInDelta(delta, field, id, data, inherited) {
  const entries = new Map((delta[field] ?? []).map((entry) => [entry._id, entry]));
  if (data || inherited) entries.set(id, data ?? { _id: id, _tombstone: true });
  else entries.delete(id);
  return { ...delta, [field]: [...entries.values()] };
}
