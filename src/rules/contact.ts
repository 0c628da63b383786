import type { Character } from "./character";
import { listOf } from "./fields";
import type { Entries } from "./memory";
import type { Step } from "./movement";
import type { Terrain } from "./ruleset";
import type { Text } from "./text";
import { roundOf } from "./turns";

/** Counts a terrain as entered in this round, or outside combat in this move. Returns whether that is news. */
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
 * Runs something for each row of a table that the character is in, in the table's order, with that terrain as the cause.
 * A terrain that an earlier row removed is passed over. Return `false` to end the round of rows.
 */
export function eachUnderfoot<T extends Terrain>(
  who: Character,
  table: readonly T[],
  run: (terrain: T) => unknown,
): void {
  let under = who.terrain();
  for (const terrain of under.size ? table : []) {
    if (!under.has(who.play.id(terrain.id))) continue;
    if (who.play.because(who.sees(terrain.id), () => run(terrain)) === false) return;
    under = who.terrain();
  }
}

/**
 * The same for the end of a turn. Play goes on while its questions are open, so terrain counts as it lay when the
 * turn ended, even if the round has taken it since.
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
