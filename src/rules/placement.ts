import type { Area } from "../geometry/types";
import type { Extent, Placement, Plane } from "./battlefield";
import { startClock } from "./clocks";
import { type Values, withInitials } from "./fields";
import { wholeOf } from "./ground";
import { extentAfter, extentOn, floorOn, onLevel } from "./heights";
import { type Id, rulesetOf, same, shortId } from "./ids";
import type { Play } from "./play";
import type { Choice, Option } from "./questions";
import { secrecyOf } from "./secrets";
import { say } from "./text";
import { isLeftAlone } from "./vitality";

export interface NewPlacement {
  readonly terrain: Id;
  readonly area: Area;
  /** Where it is laid, or the extent of the terrain that it comes of. */
  readonly plane: Plane | Extent;
  readonly options?: Values;
  /** Decides a conflict with existing terrain, so that the GM is not asked. */
  readonly conflict?: "replace" | "keep" | undefined;
  /** Whether a brush painted it. In a layer that allows overlap, only brush strokes merge with what they touch. */
  readonly stroke?: boolean | undefined;
  /** Whether it is what fire made of fuel. */
  readonly ignited?: boolean;
  /** Whether a reaction made it of secret terrain. */
  readonly reacted?: boolean | undefined;
}

/** Puts terrain on the map by the rules of its layer, and applies it to the characters who stand there. */
export function lay(
  play: Play,
  { terrain, area, plane, options: given = {}, conflict, stroke, ignited, reacted }: NewPlacement,
): void {
  const { layer } = play.catalogue.get("terrain", terrain);
  // Options at their initial value are left out, so that equal placements are stored alike.
  const fields = play.catalogue.optionsOf(terrain);
  const options = Object.fromEntries(
    Object.entries(withInitials(fields, given)).filter(
      ([id, value]) => !same(value, fields.find((f) => f.id === id)?.initial),
    ),
  );
  if (area.empty) return;
  const clock = startClock(play, { terrain, options });
  const extent = "levels" in plane ? extentAfter(layer, plane) : extentOn(layer, plane);
  const placement = play.ground.add({
    terrain,
    options,
    area,
    extent,
    clock,
    plain: true,
    ...(reacted && { reacted }),
  });
  const left = resolveOverlap(play, placement, conflict);
  if (!left) return;
  // Terrain that lay under what was replaced stays covered.
  const laid = raise(play, left);
  if (stroke || layer.conflict !== "overlap") join(play, laid);
  appear(play, laid, ignited);
}

/** Decides which terrain stays where a placement overlaps others of its layer. Returns what is left of it. */
function resolveOverlap(play: Play, placement: Placement, decided?: NewPlacement["conflict"]): Placement | undefined {
  const { ground, board } = play;
  const rivals = ground
    .overlapping(placement.area)
    .filter((other) => other.id !== placement.id && ground.rivals(placement, other));
  const others = rivals.filter(({ terrain }) => terrain !== placement.terrain);
  for (const rival of rivals) if (rival.terrain === placement.terrain) ground.cut(rival.id, placement.area);
  if (others.length === 0) return placement;

  const unasked = play.draft.quiet || ground.layerOf(placement).conflict === "replace";
  const contested = board.union(others.map(({ area }) => area.intersect(placement.area)));
  const answer = decided ?? (unasked ? "replace" : askConflict(play, placement, others, contested));
  if (answer !== "keep") for (const other of others) ground.cut(other.id, contested);
  if (answer === "replace" || answer === shortId(placement.terrain)) return placement;
  ground.cut(placement.id, contested);
  if (answer !== "keep" && answer !== "cancel") {
    lay(play, {
      terrain: play.as(rulesetOf(placement.terrain)).id(answer),
      area: contested,
      plane: placement.extent,
      options: { permanent: placement.options.permanent, ...secrecyOf(placement) },
      reacted: placement.reacted,
    });
  }
  return ground.get(placement.id);
}

/** Puts a placement on top of the rivals that it overlaps. They stay whole, and act again where it leaves them. */
export function raise({ ground }: Play, placement: Placement): Placement {
  const area = wholeOf(placement);
  const rivals = ground.stacked(area).filter((other) => other.id !== placement.id && ground.rivals(placement, other));
  if (rivals.length === 0) return placement;
  for (const rival of rivals) ground.put({ ...rival, whole: wholeOf(rival), area: rival.area.subtract(area) });
  const order = Math.max(placement.order ?? 0, ...rivals.map((rival) => (rival.order ?? 0) + 1));
  const raised = { ...placement, area, whole: undefined, order };
  ground.put(raised);
  return raised;
}

function askConflict(play: Play, placement: Placement, others: readonly Placement[], contested: Area): string {
  const { catalogue } = play;
  const name = (id: Id) => catalogue.name("terrain", id);
  const old = [...new Set(others.map(({ terrain }) => terrain))].sort();
  const [first = placement.terrain] = old;
  const names = { terrain: name(placement.terrain), old: old.length > 1 ? say("conflict.several") : name(first) };
  // The GM may choose a terrain of any layer: water poured on fire may leave nothing but a cloud.
  const combinations = [...catalogue.all("terrain")]
    .filter(([id]) => rulesetOf(id) === rulesetOf(placement.terrain))
    .map(([id]): Option => ({ id: shortId(id), label: say("conflict.combine", { terrain: name(id) }) }));
  const choice: Choice = {
    topic: `conflict:${placement.terrain}/${old.join("/")}`,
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
  };
  return String(play.ask(choice, contested));
}

/** Merges a new placement with the equal ones that it touches, so that painting leaves few Regions. */
function join(play: Play, placement: Placement): void {
  const { ground, board } = play;
  const comparable = ({ terrain, options, clock, extent, plain, order = 0, whole, reacted }: Placement) => ({
    reacted: Boolean(reacted && options.secret),
    order,
    covered: whole !== undefined,
    terrain,
    options,
    clock,
    extent,
    plain,
  });
  const equal = ground
    .overlapping(board.fringe(placement.area))
    .filter(
      (other) =>
        other.id !== placement.id &&
        same(comparable(other), comparable(placement)) &&
        board.touches(other.area, placement.area),
    );
  const [kept] = equal;
  if (!kept) return;
  for (const { id } of [placement, ...equal]) ground.cut(id);
  ground.put({ ...kept, area: board.union([placement, ...equal].map(({ area }) => area)) });
}

export function appear(play: Play, placement: Placement, ignited = false): void {
  const scope = rulesetOf(placement.terrain);
  const placedUnder = play.catalogue.ruleset(scope).on?.placedUnder;
  if (!placedUnder) return;
  for (const who of play.as(scope).characters()) {
    if (who.area.overlaps(placement.area) && who.isIn(placement.terrain) && !isLeftAlone(who))
      placedUnder(who, placement, ignited);
  }
}

/**
 * Removes all terrain in an area of one level, but ground terrain only at the plane's elevation. With `nearest`, a space
 * that has no ground there loses the ground that is nearest to it.
 */
export function erase({ ground, board }: Play, area: Area, plane: Plane, nearest = false): Placement[] {
  const there = ground.stacked(area).filter(({ extent }) => onLevel(extent, plane.level));
  const erased = there.filter((placement) => ground.layerOf(placement).id !== "ground");
  const grounds = there.filter((placement) => !erased.includes(placement));
  for (const { id } of erased) ground.cut(id, area);

  const heightOf = ({ extent }: Placement) => floorOn(extent, plane.level) - plane.elevation;
  const heights = nearest ? [...new Set(grounds.map(heightOf))] : [0];
  let left = area;
  for (const height of heights.sort((a, b) => Math.abs(a) - Math.abs(b) || b - a)) {
    const storey = grounds.filter((placement) => heightOf(placement) === height && wholeOf(placement).overlaps(left));
    for (const { id } of storey) ground.cut(id, left);
    erased.push(...storey);
    left = left.subtract(board.union(storey.map(wholeOf)));
  }
  return there.filter((placement) => erased.includes(placement));
}
