import type { Ruleset } from "../rules/ruleset";

/** By id, in the order in which they act when several are enabled. Each is loaded only where it is needed. */
export const builtInRulesets: Readonly<Record<string, () => Promise<Ruleset>>> = {
  forge: async () => (await import("./forge")).forge,
  l5r: async () => (await import("./l5r")).l5r,
  realms: async () => (await import("./realms")).realms,
  exalted: async () => (await import("./exalted")).exalted,
  elemental: async () => (await import("./elemental")).elemental,
};

export const isBuiltIn = (id: string): boolean => Object.hasOwn(builtInRulesets, id);

export const loadRulesets = (ids: readonly string[] = Object.keys(builtInRulesets)): Promise<Ruleset[]> =>
  Promise.all(Object.entries(builtInRulesets).flatMap(([id, load]) => (ids.includes(id) ? [load()] : [])));
