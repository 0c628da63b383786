import * as v from "valibot";
import type { Area, Polygon } from "../../geometry/types";
import type { Placement } from "../../rules/battlefield";
import type { Character } from "../../rules/character";
import { shapeSchema } from "../../rules/events";
import type { Json } from "../../rules/ids";
import type { Step } from "../../rules/movement";
import { seenAs } from "../../rules/notes";
import type { Verdict } from "../../rules/ruleset";
import type { Text } from "../../rules/text";
import { features, without } from "./qualities";

// Confining features in a mass battle.

/** A cohort's place in the order of arrival at one feature, and where it came from if it walked in. */
type Arrival = Readonly<{ order: number; from?: readonly Readonly<Polygon>[] }>;
type Arrivals = Readonly<Record<string, Arrival | undefined>>;

export const arrivalsSchema = v.record(
  v.string(),
  v.object({ order: v.number(), from: v.optional(v.array(shapeSchema)) }),
);

const arrivalsOf = (who: Character): Arrivals => (who.recall("arrivals") ?? {}) as Arrivals;

const orderIn = (who: Character, { id }: Placement): number => arrivalsOf(who)[id]?.order ?? 0;

const othersIn = (who: Character, { id }: Placement): Character[] =>
  who.play
    .characters()
    .filter(
      (other) =>
        other.id !== who.id && other.is("cohort") && other.placements().some((placement) => placement.id === id),
    );

const confining = (who: Character, placements?: readonly Placement[]): Placement[] =>
  who.is("cohort") ? features(who, "confining", placements) : [];

const inBattle = (who: Character): boolean => who.play.switch("encounter") === "mass-battle";

const heldAhead = (who: Character, { left, entered }: Step): Placement | undefined =>
  without(confining(who, entered), left).find((feature) => othersIn(who, feature).length > 0);

/** Records the cohort's arrival at each confining feature, in any encounter, since that may become a mass battle. */
export function recordArrivals(who: Character, step?: Step): void {
  const known = arrivalsOf(who);
  const arrive = (feature: Placement, from?: Area): Arrival => ({
    order: 1 + Math.max(0, ...othersIn(who, feature).map((other) => orderIn(other, feature))),
    ...(from && { from: from.shapes() }),
  });
  const walkedInto = step ? without(step.entered, step.left) : [];
  const arrivals = confining(who).map((feature) => [
    feature.id,
    walkedInto.some(({ id }) => id === feature.id)
      ? arrive(feature, step?.from)
      : (known[feature.id] ?? arrive(feature)),
  ]);
  if (arrivals.length) who.remember("arrivals", Object.fromEntries(arrivals) as Json);
  else if (who.recall("arrivals")) who.remember("arrivals", undefined);
}

/** With zones, a move ends in the first space of a feature that another cohort holds. */
export function haltInZone(who: Character, step: Step): Verdict {
  const held = step.how === "move" && inBattle(who) && who.play.switch("zones") && heldAhead(who, step);
  if (!held) return undefined;
  who.play.because(seenAs(who.play, held), () => who.note("l5r.note.halted"));
  who.notice([held.id]);
  return "stop";
}

function passesThrough(who: Character, feature: Placement, to: Area): boolean {
  const { board } = who.play;
  const { order = 0, from } = arrivalsOf(who)[feature.id] ?? {};
  // A cohort that was placed in the feature, and did not walk in, may leave in any direction.
  if (!from || board.touches(board.fromShapes(from), to)) return false;
  return othersIn(who, feature).some((other) => orderIn(other, feature) < order);
}

export function refusesMove(who: Character, _how: Step["how"], steps: readonly Step[]): Text | undefined {
  if (!inBattle(who)) return undefined;
  const zones = who.play.switch("zones");
  for (const step of steps) {
    const leaving = zones ? without(confining(who, step.left), step.entered) : [];
    const barred = leaving.find((feature) => passesThrough(who, feature, step.to));
    if (barred) return who.says("l5r.refusal.through", { terrain: seenAs(who.play, barred) });
    const held = heldAhead(who, step);
    // With zones the move will end here, so the rest of it does not matter.
    if (held) return zones ? undefined : who.says("l5r.refusal.held", { terrain: seenAs(who.play, held) });
  }
  return undefined;
}
