import type { Character } from "./character";
import { keepTime, now, ROUND_SECONDS, timingCombat } from "./clocks";
import type { EventOf } from "./events";
import type { Play } from "./play";
import { say } from "./text";

/** Our own record of a combat. It only goes forwards, whatever the tracker does. */
export type TurnClock = Readonly<{
  round: number;
  acting: EventOf<"tracker">["acting"];
  /** The combatants whose turn has begun in this round. */
  acted: readonly string[];
}>;

export const TURN_CLOCK = "turn:";

// A typo in the tracker's round must not queue a million rounds.
const MOST_ROUNDS_AT_ONCE = 100;

const turnClock = (play: Play, combat: string | null): TurnClock | undefined =>
  combat === null ? undefined : (play.draft.memory[TURN_CLOCK + combat] as TurnClock | undefined);

const turnKey = (combat: string, round: number, combatant: string): string => `${combat}/${round}/${combatant}`;

/** Names the current round of the character's running combat; `null` outside one. */
export function roundOf(who: Character): string | null {
  const { event } = who.play.draft;
  const { combat } = who.state;
  const round = (event.type === "turn-end" ? event.round : undefined) ?? turnClock(who.play, combat)?.round;
  return combat === null ? null : `${combat}/${round ?? 1}`;
}

/** Names the current turn of the character's running combat, whoever's it is; `null` outside one. */
export function turnOf(who: Character): string | null {
  const round = roundOf(who);
  return round === null ? null : `${round}/${turnClock(who.play, who.state.combat)?.acting?.combatant ?? ""}`;
}

export const isActing = (who: Character): boolean => turnClock(who.play, who.state.combat)?.acting?.token === who.id;

/** Whether its turn has begun in this round. */
export const hasActed = ({ play, state }: Character): boolean =>
  turnClock(play, state.combat)?.acted.includes(state.combatant ?? "") ?? false;

/** Compares the tracker with our clock, and plays the turn's end, the round's end and the turn's start that lie between. */
export function followTracker(
  play: Play,
  { combat, round, acting, tokens = [], passed = [] }: EventOf<"tracker">,
): void {
  const clock = turnClock(play, combat);
  if (round === 0) {
    if (clock) endCombat(play, combat, tokens);
    return;
  }
  if (timingCombat(play) === null) keepTime(play, combat);
  if (clock && round < clock.round) return;
  const sameRound = clock?.round === round;
  if (sameRound && (acting ? clock.acted.includes(acting.combatant) : !clock.acting)) return;

  if (passed.length) play.note(say("note.turnsPassed", { names: passed.join(", ") }), true);
  if (clock?.acting?.token)
    play.later({
      type: "turn-end",
      token: clock.acting.token,
      turn: turnKey(combat, clock.round, clock.acting.combatant),
      now: now(play),
      round: clock.round,
    });
  if (clock && !sameRound && timingCombat(play) === combat) {
    keepTime(play, combat, ROUND_SECONDS * (round - clock.round));
    for (let n = Math.min(round - clock.round, MOST_ROUNDS_AT_ONCE); n > 0; n--) play.later({ type: "round-end" });
  }
  if (!clock) play.later({ type: "time" });
  if (acting?.token)
    play.later({ type: "turn-start", token: acting.token, turn: turnKey(combat, round, acting.combatant) });
  const acted = [...(sameRound ? clock.acted : []), ...(acting ? [acting.combatant] : [])];
  play.draft.memory[TURN_CLOCK + combat] = { round, acting, acted } satisfies TurnClock;
}

function endCombat(play: Play, combat: string, tokens: string[]): void {
  play.draft.memory[TURN_CLOCK + combat] = undefined;
  if (timingCombat(play) === combat) keepTime(play, null);
  play.later({ type: "combat-end", tokens });
}

/** Gives each character outside a combat one turn, and lets a round pass unless a combat is counting them. */
export function passRound(play: Play): void {
  play.note(say("note.roundPassed"));
  const outside = play.characters().filter(({ state }) => state.combat === null);
  // With no initiative to order them, all these turns start together and end together.
  for (const type of ["turn-start", "turn-end"] as const)
    for (const { id: token } of outside) play.later({ type, token, now: now(play) });
  if (timingCombat(play) !== null) return;
  keepTime(play, null, ROUND_SECONDS);
  play.later({ type: "round-end" });
}
