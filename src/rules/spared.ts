import type { Placement } from "./battlefield";
import { carrierOf } from "./carriers";
import type { Character } from "./character";
import { listOf } from "./fields";

// Whom a placement spares. Besides dispositions and whole trait ids, its `exempt` option takes `allies`, `token:<id>`,
// `up-to:<size>`, `from:<size>`, `type:<creature type>` and `way:<movement action>`.

export const SIZES = ["tiny", "small", "medium", "large", "huge", "gargantuan"] as const;
export const WAYS = ["walk", "fly", "swim", "burrow", "crawl", "climb", "jump"] as const;
// prettier-ignore
export const CREATURE_TYPES = [
  "aberration", "beast", "celestial", "construct", "dragon", "elemental", "fey", "fiend", "giant", "humanoid",
  "monstrosity", "ooze", "plant", "undead",
] as const;

export type Size = (typeof SIZES)[number];

/** Gives a character a creature type where the game system has none. */
export const TYPE_TRAIT = "creature:";

/** Above 0 if the character is larger than this size, and below 0 if it is smaller. */
export const sizeAgainst = ({ state }: Character, size: string): number =>
  SIZES.indexOf(state.size ?? "medium") - SIZES.findIndex((each) => each === size);

const isOfType = ({ draft: { sheet } }: Character, type: string): boolean =>
  (sheet.base.creature?.types?.includes(type) ?? false) ||
  [...sheet.traits].some((trait) => trait.toLowerCase().endsWith(`:${TYPE_TRAIT}${type}`));

/** Allies have the disposition of the token that the placement's source belongs to, or else of its carrier. */
function isAlly({ play, state }: Character, placement: Placement): boolean {
  const [{ field }, { source }] = [play.draft, placement.options];
  const id = (typeof source === "string" ? field.tokenOf?.(source) : undefined) ?? carrierOf(placement);
  return id !== undefined && field.character(id)?.disposition === state.disposition;
}

/** `way` is the movement action by which the character is there. */
export function isSpared(who: Character, placement: Placement, way: string | undefined): boolean {
  if (carrierOf(placement) === who.id) return true;
  return listOf(placement.options.exempt).some((id) => {
    const [kind, which = ""] = id.split(":");
    if (id === "allies") return isAlly(who, placement);
    if (kind === "token") return which === who.id;
    if (kind === "up-to") return sizeAgainst(who, which) <= 0;
    if (kind === "from") return sizeAgainst(who, which) >= 0;
    if (kind === "type") return isOfType(who, which);
    if (kind === "way") return which === way;
    return id === who.state.disposition || who.draft.sheet.traits.has(id);
  });
}
