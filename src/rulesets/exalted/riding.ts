import type { Character } from "../../rules/character";
import type { Status } from "../../rules/ruleset";
import { isActing } from "../../rules/turns";

const TURNS_TO_CHARGE = 2;

type ByTarget = Readonly<Record<string, number>>;

/** How a character's latest turn began, and what it has done since. */
type TurnStart = Readonly<{
  x: number;
  y: number;
  /** Paces to everyone else. Only riders measure them. */
  paces?: ByTarget;
  /** The targets that the rider has charged in this turn. The turn does not count towards charging them again. */
  charged?: readonly string[];
}>;

const turnStartOf = (who: Character) => who.recall("outset") as TurnStart | undefined;
const runsOf = (who: Character) => (who.recall("runs") ?? {}) as ByTarget;
const othersThan = (who: Character) => who.play.characters().filter(({ id }) => id !== who.id);
const pacesBetween = (who: Character, target: Character) => who.play.board.distance(who.area, target.area);

export function recordTurnStart(who: Character): void {
  const { x, y } = who.position;
  const others = who.has("mounted") ? othersThan(who) : [];
  const paces = Object.fromEntries(others.map((other) => [other.id, pacesBetween(who, other)]));
  who.remember("outset", { x, y, paces });
  who.remember("moved", undefined);
}

/** Records that a rider moved, which its position cannot show if it ends where it began. */
export function noteStep(who: Character): undefined {
  if (who.has("mounted")) who.remember("moved", true);
}

export function mayEvadeOnRide(who: Character): boolean {
  const { x, y } = turnStartOf(who) ?? who.position;
  return who.has("mounted") && (who.recall("moved") === true || x !== who.position.x || y !== who.position.y);
}

function hasGainedOn(who: Character, target: Character): boolean {
  const start = turnStartOf(who);
  if (!start || start.charged?.includes(target.id)) return false;
  // No distance was stored if the character mounted, or the target appeared, during the turn.
  const before = start.paces?.[target.id] ?? who.play.board.distance(who.state.footprint(start), target.area);
  return pacesBetween(who, target) < before;
}

export function countRuns(who: Character): void {
  if (!who.has("mounted")) return;
  const runs = runsOf(who);
  const nearer = othersThan(who).filter((other) => hasGainedOn(who, other));
  who.remember("runs", Object.fromEntries(nearer.map(({ id }) => [id, (runs[id] ?? 0) + 1])));
}

export function isCharging(who: Character, target: Character): boolean {
  if (!who.has("mounted")) return false;
  const thisTurn = isActing(who) && hasGainedOn(who, target) ? 1 : 0;
  return (runsOf(who)[target.id] ?? 0) + thisTurn >= TURNS_TO_CHARGE;
}

export function spendCharge(who: Character, target: Character): void {
  const start = turnStartOf(who);
  if (!start || !isCharging(who, target)) return;
  who.remember("runs", { ...runsOf(who), [target.id]: 0 });
  who.remember("outset", { ...start, charged: [...(start.charged ?? []), target.id] });
  who.note("exalted.note.charged", { target: target.state.name });
}

export const mounted: Status = {
  id: "mounted",
  icon: "horse-head",
  lost: (who) => who.remember("runs", undefined),
};
