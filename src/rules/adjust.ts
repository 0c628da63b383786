import { startClock } from "./clocks";
import type { EventOf } from "./events";
import { readFields } from "./fields";
import { isDormant } from "./layers";
import { noteTerrain } from "./notes";
import { takePlace } from "./placement";
import type { Play } from "./play";
import { BadInput, say } from "./text";

/** The options that can change without the terrain being laid again. */
export const ADJUSTABLE = [
  "dc",
  "dice",
  "notice",
  "bearing",
  "drift",
  "grow",
  "delay",
  "once",
  "source",
  "look",
  "exempt",
];

export function adjust(play: Play, { placement: id, options: given }: EventOf<"adjust">): void {
  const before = play.ground.get(id);
  if (!before) throw new BadInput(say("error.unknownId", { kind: "placement", id }));
  const fields = play.catalogue.optionsOf(before.terrain).filter((field) => ADJUSTABLE.includes(field.id));
  const values = readFields(fields, given);
  const changed = Object.keys(given).map((key) => [key, given[key] === null ? undefined : values[key]] as const);
  const all = Object.entries({ ...before.options, ...Object.fromEntries(changed) });
  const after = { ...before, options: Object.fromEntries(all.filter(([, value]) => value !== undefined)) };
  noteTerrain(play, "note.adjusted", [before], true);
  if (isDormant(before) === isDormant(after)) return play.ground.put(after);
  const timed = { ...after, clock: startClock(play, after) };
  play.ground.put(timed);
  if (!isDormant(timed)) takePlace(play, timed);
}
