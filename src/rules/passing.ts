import type { Area } from "../geometry/types";
import type { Placement } from "./battlefield";
import type { Character } from "./character";
import { recordTerrain } from "./past";
import { advance } from "./placement";
import type { Play } from "./play";

// What terrain does to those it comes to is a follow-up, and by then moving terrain may have gone on.

/** Lets a placement act where it has just moved. The follow-ups of those it has reached remember it. */
export function passOver(play: Play, placement: Placement, former: Area): void {
  const { followUps } = play.draft;
  const first = followUps.length;
  advance(play, placement, former);
  for (const [index, event] of followUps.slice(first).entries())
    if (event.type === "sequel" && play.find(event.token)?.area.overlaps(placement.area))
      followUps[first + index] = { ...event, passed: placement.id };
}

/** For this event, a character is also in the placement that passed over it. */
export function standIn(who: Character, id: string): void {
  const { draft, ground } = who.play;
  const passed = ground.get(id);
  if (!passed || who.exempt(passed)) return;
  const row = { id, terrain: passed.terrain, options: passed.options };
  const here = Object.entries(recordTerrain(who, [{ ...who.position, flying: who.draft.flying }]));
  for (const [key, now] of here)
    draft.past = { ...draft.past, [key]: [...(draft.past?.[key] ?? now).filter((each) => each.id !== id), row] };
}
