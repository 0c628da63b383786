import type { Pattern } from "../rules/looks";

/** Words that other modules' terrain is known by, each with a colour, a pattern and an icon. The first match counts. */
const LOOKS: readonly [RegExp, string, Pattern, string][] = [
  [/web/, "#e4e0d4", "web", "spider-web"],
  [/rubble|rock/, "#8d8578", "stones", "stone-pile"],
  [/plants|jungle|vine/, "#2f8a4b", "vines", "thorny-vine"],
  [/magic/, "#9a6bdb", "runes", "pentagram-rose"],
  [/crowd|furniture/, "#b08a5a", "dots", "village"],
  [/current|water|coast|river/, "#2f7fd1", "waves", "waves"],
  [/arctic|snow|\bic[ey]/, "#bfe6f2", "drifts", "snowing"],
  [/desert|sand/, "#d9b96a", "dunes", "desert"],
  [/forest|wood/, "#3f7a38", "vines", "forest"],
  [/grass/, "#86b04a", "tufts", "grass"],
  [/mountain/, "#8a8f98", "peaks", "mountaintop"],
  [/swamp|mud|bog/, "#6b6a32", "mud", "sticky-boot"],
  [/underdark|cave/, "#5a4a78", "cracks", "underground-cave"],
  [/urban/, "#a0705a", "bricks", "castle"],
  [/fire|lava/, "#f2701d", "flames", "fire-zone"],
];

export function lookFor(name: string, own: string | undefined, usual = "#c98f3c") {
  const [, colour = usual, pattern = "crosshatch", icon = "foot-trip"] =
    LOOKS.find(([words]) => words.test(name.toLowerCase())) ?? [];
  return { icon, look: { colour: own ?? colour, pattern } };
}
