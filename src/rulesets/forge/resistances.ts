import type { Character } from "../../rules/character";

type ByTag = Readonly<Record<string, readonly string[] | undefined>>;

const RESISTED_WHILE: ByTag = { fire: ["chilled", "wet"], ice: ["burning", "oiled"], water: ["oiled"] };
const VULNERABLE_WHILE: ByTag = { fire: ["oiled"], ice: ["wet"], lightning: ["wet"] };

/** Resistance or immunity, from a trait or a condition. */
export const resists = (who: Character, tag: string): boolean =>
  who.is(`${tag}-resistant`) || who.is(`${tag}-immune`) || (RESISTED_WHILE[tag] ?? []).some((id) => who.has(id));

export const isVulnerable = (who: Character, tag: string): boolean =>
  (VULNERABLE_WHILE[tag] ?? []).some((id) => who.has(id));
