import type { Character } from "./character";
import { listOf } from "./fields";
import type { Entries } from "./memory";
import type { Step } from "./movement";
import type { Terrain } from "./ruleset";
import type { Text } from "./text";
import { roundOf } from "./turns";
import { isLeftAlone } from "./vitality";

/** Records that a terrain was entered in this round, or outside combat in this move. Returns `false` on a repeat. */
export function markEntry(who: Character, terrain: string): boolean {
  const round = roundOf(who);
  const key = who.play.id("entered");
  const stored = who.recall(key) as Entries | undefined;
  const entered = round === null ? listOf(who.journey[key]) : stored?.round === round ? stored.terrains : [];
  if (entered.includes(terrain)) return false;
  if (round === null) who.journey[key] = [...entered, terrain];
  else who.remember(key, { round, terrains: [...entered, terrain] } satisfies Entries);
  return true;
}

export const fromOutside = (who: Character, step: Step, terrain: string): boolean =>
  !who.terrain(step.left).has(who.play.id(terrain));

/** In combat, the first step of a round into a terrain; otherwise the first step of a move from outside it. */
export const firstEntry = (who: Character, step: Step, terrain: string): boolean =>
  (roundOf(who) !== null || fromOutside(who, step, terrain)) && markEntry(who, terrain);

/**
 * Calls `run` for each of the terrains that the character is in, in the table's order, with that terrain as the cause.
 * A terrain that an earlier call removed is skipped. `run` returns `false` to skip all the rest.
 */
export function eachUnderfoot<T extends Terrain>(
  who: Character,
  table: readonly T[],
  run: (terrain: T) => unknown,
): void {
  if (isLeftAlone(who)) return;
  let under = who.terrain();
  for (const terrain of under.size ? table : []) {
    if (!under.has(who.play.id(terrain.id))) continue;
    if (who.play.because(who.sees(terrain.id), () => run(terrain)) === false) return;
    under = who.terrain();
  }
}

/**
 * Like `eachUnderfoot`, for the end of a turn. The game goes on while a question is open, so this uses the terrain
 * that was there when the turn ended, even if it has expired since.
 */
export function eachAtTurnEnd<T extends Terrain>(who: Character, table: readonly T[], run: (terrain: T) => void): void {
  const { play } = who;
  const present = who.terrain();
  const names = play.draft.answers.recall(play.id("underfoot"), () =>
    Object.fromEntries(
      table.filter(({ id }) => present.has(play.id(id))).map(({ id }) => [id, JSON.stringify(who.sees(id))]),
    ),
  );
  for (const terrain of table) {
    const name = names[terrain.id];
    const removedJustNow = present.has(play.id(terrain.id)) && !who.isIn(terrain.id);
    if (name && !removedJustNow) play.because(JSON.parse(name) as Text, () => run(terrain));
  }
}
