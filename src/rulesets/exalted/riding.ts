import type { Character } from "../../rules/character";
import type { Status } from "../../rules/ruleset";
import { isActing } from "../../rules/turns";

const TURNS_TO_CHARGE = 2;

type ByTarget = Readonly<Record<string, number>>;

/** How a character's latest turn began, and what it has done since. */
type Outset = Readonly<{
  x: number;
  y: number;
  /** Paces to everyone else. Only riders measure them. */
  paces?: ByTarget;
  /** The targets that it has charged, for whom this turn does not count again. */
  charged?: readonly string[];
}>;

const outsetOf = (who: Character) => who.recall("outset") as Outset | undefined;
const runsOf = (who: Character) => (who.recall("runs") ?? {}) as ByTarget;
const othersThan = (who: Character) => who.play.characters().filter(({ id }) => id !== who.id);
const pacesBetween = (who: Character, target: Character) => who.play.board.distance(who.area, target.area);

export function setOut(who: Character): void {
  const { x, y } = who.position;
  const others = who.has("mounted") ? othersThan(who) : [];
  const paces = Object.fromEntries(others.map((other) => [other.id, pacesBetween(who, other)]));
  who.remember("outset", { x, y, paces });
  who.remember("moved", undefined);
}

/** A ride that ends where it began shows in nothing but its steps. */
export function noteStep(who: Character): undefined {
  if (who.has("mounted")) who.remember("moved", true);
}

export function mayEvadeOnRide(who: Character): boolean {
  const { x, y } = outsetOf(who) ?? who.position;
  return who.has("mounted") && (who.recall("moved") === true || x !== who.position.x || y !== who.position.y);
}

function hasGainedOn(who: Character, target: Character): boolean {
  const outset = outsetOf(who);
  if (!outset || outset.charged?.includes(target.id)) return false;
  // Nothing was measured if it mounted, or the target appeared, during the turn.
  const before = outset.paces?.[target.id] ?? who.play.board.distance(who.state.footprint(outset), target.area);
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
  const outset = outsetOf(who);
  if (!outset || !isCharging(who, target)) return;
  who.remember("runs", { ...runsOf(who), [target.id]: 0 });
  who.remember("outset", { ...outset, charged: [...(outset.charged ?? []), target.id] });
  who.note("exalted.note.charged", { target: target.state.name });
}

export const mounted: Status = {
  id: "mounted",
  icon: "horse-head",
  lost: (who) => who.remember("runs", undefined),
};
