import type { Area } from "../geometry/types";
import type { Patch, Plane } from "./battlefield";
import { startClock } from "./clocks";
import { readFields, type Values } from "./fields";
import { extentOn, onLevel } from "./ground";
import { type Id, rulesetOf, same, shortId } from "./ids";
import type { Play } from "./play";
import type { Option } from "./questions";
import { say } from "./text";

export interface Placement {
  readonly terrain: Id;
  readonly area: Area;
  readonly plane: Plane;
  readonly options?: Values;
  /** Settles a conflict unasked. */
  readonly conflict?: "replace" | "keep" | undefined;
  /** Where terrain overlaps, each placement is a thing of its own, except that a brush adds to what it touches. */
  readonly stroke?: boolean | undefined;
}

/** Puts terrain on the map, by the rules of its layer, and lets it act on those whom it appears under. */
export function lay(play: Play, { terrain, area, plane, options: given = {}, conflict, stroke }: Placement): void {
  const { layer } = play.catalogue.get("terrain", terrain);
  // Options at their initial value are left out, so that like placements are stored alike.
  const fields = play.catalogue.optionsOf(terrain);
  const options = Object.fromEntries(
    Object.entries(readFields(fields, given)).filter(
      ([id, value]) => !same(value, fields.find((f) => f.id === id)?.initial),
    ),
  );
  if (area.empty) return;
  const clock = startClock(play, { terrain, options });
  const patch = play.ground.add({ terrain, options, area, extent: extentOn(layer, plane), clock, plain: true });
  const laid = contest(play, patch, conflict);
  if (!laid) return;
  if (stroke || layer.conflict !== "overlap") join(play, laid);
  appear(play, laid);
}

/** Settles a patch's claim against all others in its layer. Returns what is left of it. */
export function contest(play: Play, patch: Patch, decided?: Placement["conflict"]): Patch | undefined {
  const { ground, board } = play;
  const rivals = ground.overlapping(patch.area).filter((other) => other.id !== patch.id && ground.rivals(patch, other));
  const others = rivals.filter(({ terrain }) => terrain !== patch.terrain);
  for (const rival of rivals) if (rival.terrain === patch.terrain) ground.cut(rival.id, patch.area);
  if (others.length === 0) return patch;

  const unasked = play.draft.quiet || ground.layerOf(patch).conflict === "replace";
  const answer = decided ?? (unasked ? "replace" : askConflict(play, patch, others));
  const contested = board.union(others.map(({ area }) => area.intersect(patch.area)));
  if (answer !== "keep") for (const other of others) ground.cut(other.id, contested);
  if (answer === "replace" || answer === shortId(patch.terrain)) return patch;
  ground.cut(patch.id, contested);
  if (answer !== "keep" && answer !== "cancel") {
    const plane = { elevation: patch.extent.floor, level: patch.extent.levels[0] ?? null };
    const { permanent, secret } = patch.options;
    lay(play, {
      terrain: play.as(rulesetOf(patch.terrain)).id(answer),
      area: contested,
      plane,
      options: { permanent, secret },
    });
  }
  return ground.get(patch.id);
}

function askConflict(play: Play, patch: Patch, others: readonly Patch[]): string {
  const { catalogue } = play;
  const name = (id: Id) => catalogue.name("terrain", id);
  const old = [...new Set(others.map(({ terrain }) => terrain))].sort();
  const [first = patch.terrain] = old;
  const names = { terrain: name(patch.terrain), old: old.length > 1 ? say("conflict.several") : name(first) };
  // Of any layer: water poured on fire may leave nothing but a cloud.
  const combinations = [...catalogue.all("terrain")]
    .filter(([id]) => rulesetOf(id) === rulesetOf(patch.terrain))
    .map(([id]): Option => ({ id: shortId(id), label: say("conflict.combine", { terrain: name(id) }) }));
  const answer = play.ask({
    topic: `conflict:${patch.terrain}/${old.join("/")}`,
    token: null,
    to: "gm",
    prompt: say("conflict.prompt", names),
    options: [
      { id: "replace", label: say("conflict.replace", names) },
      { id: "keep", label: say("conflict.keep", names) },
      { id: "cancel", label: say("conflict.cancel") },
      ...combinations,
    ],
    fallback: "replace",
  });
  return String(answer);
}

/** Joins a new patch with the like ones that it touches, so that painting leaves few Regions. */
function join(play: Play, patch: Patch): void {
  const { ground, board } = play;
  const likeness = ({ terrain, options, clock, extent, plain }: Patch) => ({ terrain, options, clock, extent, plain });
  const like = ground
    .overlapping(board.fringe(patch.area))
    .filter(
      (other) =>
        other.id !== patch.id && same(likeness(other), likeness(patch)) && board.touches(other.area, patch.area),
    );
  const [kept] = like;
  if (!kept) return;
  for (const { id } of [patch, ...like]) ground.cut(id);
  ground.put({ ...kept, area: board.union([patch, ...like].map(({ area }) => area)) });
}

export function appear(play: Play, patch: Patch): void {
  const scope = rulesetOf(patch.terrain);
  const placedUnder = play.catalogue.ruleset(scope).on?.placedUnder;
  if (!placedUnder) return;
  for (const who of play.as(scope).characters()) {
    if (who.area.overlaps(patch.area) && who.isIn(patch.terrain)) placedUnder(who, patch);
  }
}

/** Removes every terrain in an area of one level; of ground, only that which lies on the plane. */
export function erase(play: Play, area: Area, plane: Plane): Patch[] {
  const { ground } = play;
  const there = ground.overlapping(area).filter(({ extent }) => onLevel(extent, plane.level));
  const erased = there.filter(
    (patch) => ground.layerOf(patch).id !== "ground" || patch.extent.floor === plane.elevation,
  );
  for (const { id } of erased) ground.cut(id, area);
  return erased;
}
