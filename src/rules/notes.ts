import type { Patch } from "./battlefield";
import type { Play } from "./play";
import { say, type Text } from "./text";

/** What players may be told of a patch, or of another terrain that it counts as. */
export const seenAs = (play: Play, patch: Patch, terrain = patch.terrain): Text =>
  patch.options.secret ? say("note.unseen") : play.catalogue.name("terrain", play.id(terrain));

/** One line for each terrain among some patches. What is secret is told to GMs alone. */
export function noteTerrain(
  play: Play,
  key: string,
  patches: readonly Pick<Patch, "terrain" | "options">[],
  gm = false,
): void {
  for (const id of new Set(patches.map(({ terrain }) => terrain))) {
    const secret = patches.every(({ terrain, options }) => terrain !== id || options.secret);
    play.note(say(key, { terrain: play.catalogue.name("terrain", id) }), gm || secret);
  }
}
