import type { Clock, Placement } from "./battlefield";
import { qualify, rulesetOf } from "./ids";
import { noteTerrain } from "./notes";
import type { Play } from "./play";

export const ROUND_SECONDS = 6;

/**
 * A scene's own time, against which terrain is dated, so that no Region is written to just because time passed.
 * It follows the world's time, except that during a combat it counts finished rounds and nothing else.
 */
type SceneTime = Readonly<{ offset: number }> | Readonly<{ combat: string; seconds: number }>;

const timeOf = (play: Play): SceneTime => (play.draft.memory.time as SceneTime | undefined) ?? { offset: 0 };

/** The combat whose rounds count on this scene. */
export function timingCombat(play: Play): string | null {
  const time = timeOf(play);
  return "combat" in time ? time.combat : null;
}

export function now(play: Play): number {
  const { event, field } = play.draft;
  if ("now" in event && event.now !== undefined) return event.now;
  const time = timeOf(play);
  return "combat" in time ? time.seconds : field.worldTime + time.offset;
}

/** Makes scene time follow a combat's rounds, or world time again, and advances it by `passed` seconds. */
export function keepTime(play: Play, combat: string | null, passed = 0): void {
  const seconds = now(play) + passed;
  play.draft.memory.time = combat ? { combat, seconds } : { offset: seconds - play.draft.field.worldTime };
}

type Timed = Pick<Placement, "terrain" | "options">;

/** A placement's duration in rounds; `null` if it is permanent. */
export function roundsOf(play: Play, { terrain, options }: Timed): number | null {
  if (options.permanent) return null;
  if (typeof options.rounds === "number") return options.rounds;
  return play.catalogue.get("terrain", terrain).lasts?.(options) ?? null;
}

/** The clock that this terrain would get if it were placed now. */
export function startClock(play: Play, placement: Timed): Clock | null {
  if (roundsOf(play, placement) === null || !play.draft.field.live) return null;
  return { since: now(play), combat: timingCombat(play) };
}

/** Seconds until a placement expires; `null` if it is permanent, or its duration has not begun to run. */
export function secondsLeft(play: Play, placement: Placement): number | null {
  const rounds = roundsOf(play, placement);
  const { clock } = placement;
  if (rounds === null || !clock) return null;
  // The round in which the terrain was placed does not count, as long as the same combat is running.
  const sameCombat = clock.combat !== null && clock.combat === timingCombat(play);
  let end = clock.since + ROUND_SECONDS * (sameCombat ? rounds + 1 : Math.max(1, rounds));
  const { goneWith } = play.catalogue.get("terrain", placement.terrain);
  const sweeping = goneWith && play.storedSwitch(qualify(rulesetOf(placement.terrain), goneWith));
  if (sweeping && sweeping.value) end = Math.min(end, Math.max(clock.since, sweeping.at) + ROUND_SECONDS);
  return Math.max(0, end - now(play));
}

/** Starts the clock of each timed placement that has none, and drops the clock of each permanent one. */
export function updateClocks(play: Play, placements: readonly Placement[]): void {
  for (const placement of placements) {
    const clock = roundsOf(play, placement) === null ? null : (placement.clock ?? startClock(play, placement));
    if (clock !== placement.clock) play.ground.put({ ...placement, clock });
  }
}

export function expire(play: Play): void {
  const expired = play.ground.all().filter((placement) => secondsLeft(play, placement) === 0);
  for (const placement of expired) play.ground.cut(placement.id);
  noteTerrain(play, "note.expired", expired);
}
