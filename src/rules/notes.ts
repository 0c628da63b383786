import type { Placement } from "./battlefield";
import type { Play } from "./play";
import { isSecret, secretName } from "./secrets";
import { say, type Text } from "./text";

/** The name that players see for a placement, or for a terrain that it counts as. A secret one is not named. */
export function seenAs(play: Play, placement: Placement, terrain = placement.terrain): Text {
  const name = play.catalogue.name("terrain", play.id(terrain));
  return isSecret(placement) ? secretName(name, [placement]) : name;
}

/** Adds a line to the chat card for each terrain among the placements. Players read it if they can see some of it. */
export function noteTerrain(play: Play, key: string, placements: readonly Placement[], gm = false): void {
  for (const id of new Set(placements.map(({ terrain }) => terrain))) {
    const spaces = placements.filter(({ terrain }) => terrain === id);
    play.note(say(key, { terrain: play.catalogue.name("terrain", id) }), gm, { spaces });
  }
}
