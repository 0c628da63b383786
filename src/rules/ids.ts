/** `<ruleset>:<id>`. Never holds a dot, so it is safe as a key in a document update. */
export type Id = string;

export type Json = string | number | boolean | null | readonly Json[] | { readonly [key: string]: Json };

/** Makes a short id whole by adding the ruleset. An id that is whole already is left as it is. */
export const qualify = (ruleset: string, id: string): Id => (id.includes(":") ? id : `${ruleset}:${id}`);

export const rulesetOf = (id: Id): string => id.slice(0, Math.max(0, id.indexOf(":")));

export const shortId = (id: Id): string => id.slice(id.indexOf(":") + 1);

/** Whether two JSON values are the same, whatever the order of their keys. */
export function same(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (typeof a !== "object" || typeof b !== "object" || !a || !b) return false;
  const left = Object.entries(a);
  return (
    Array.isArray(a) === Array.isArray(b) &&
    left.length === Object.keys(b).length &&
    left.every(([key, value]) => same(value, (b as Record<string, unknown>)[key]))
  );
}
