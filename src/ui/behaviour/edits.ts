import type { Values } from "../../rules/fields";
import { type Id, type Json, same } from "../../rules/ids";

/** What the terrain behaviour's sheet shows. */
export interface Draft {
  readonly terrain: Id;
  readonly options: Values;
  readonly active: boolean;
}

/** What a user has changed in the sheet. An option that is `undefined` was taken off. */
export interface Edits extends Partial<Omit<Draft, "options">> {
  readonly options: Readonly<Record<string, Json | undefined>>;
}

/** The edits, with all that differs between two states of the form. */
export function withChanges(edits: Edits, before: Draft, after: Draft): Edits {
  const ids = Object.keys({ ...before.options, ...after.options });
  const changed = ids.filter((id) => !same(before.options[id], after.options[id]));
  return {
    ...edits,
    ...(before.terrain !== after.terrain && { terrain: after.terrain }),
    ...(before.active !== after.active && { active: after.active }),
    options: { ...edits.options, ...Object.fromEntries(changed.map((id) => [id, after.options[id]])) },
  };
}

export function edited(stored: Draft, edits: Edits): Draft {
  const options = Object.entries({ ...stored.options, ...edits.options }).filter(([, value]) => value !== undefined);
  return { ...stored, ...edits, options: Object.fromEntries(options) };
}
