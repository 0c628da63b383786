import type { Area } from "../geometry/types";
import type { Placement, Plane } from "./battlefield";
import type { Character } from "./character";
import { inOneLayer } from "./ground";
import { fills, floorOn, onLevel } from "./heights";
import { type Id, qualify, rulesetOf, shortId } from "./ids";
import { lay } from "./placement";
import type { Play } from "./play";
import type { Product, Reaction } from "./ruleset";
import { isSecret, secrecyOf } from "./secrets";
import { say } from "./text";
import { isLeftAlone } from "./vitality";

interface Hit {
  readonly placement: Placement;
  readonly area: Area;
  readonly reaction: Reaction;
}

/** The placements that an area hits from a plane: clouds at that height, and the nearest ground at or below it. */
export function exposed(play: Play, area: Area, plane: Plane): { placement: Placement; area: Area }[] {
  const { ground } = play;
  const there = ground.overlapping(area).filter((placement) => onLevel(placement.extent, plane.level));
  const isGround = (placement: Placement) => ground.layerOf(placement).id === "ground";
  const floorOf = ({ extent }: Placement) => floorOn(extent, plane.level);
  const floors = there.filter((placement) => isGround(placement) && floorOf(placement) <= plane.elevation);
  const volumes = there.filter((placement) => !isGround(placement) && fills(placement.extent, plane));
  const heights = new Set(floors.map(floorOf));
  const covered = (placement: Placement, part: Area) =>
    floors.reduce((rest, over) => (floorOf(over) > floorOf(placement) ? rest.subtract(over.area) : rest), part);
  return [...floors, ...volumes]
    .map((placement) => {
      const part = placement.area.intersect(area);
      return { placement, area: heights.size > 1 && isGround(placement) ? covered(placement, part) : part };
    })
    .filter((hit) => !hit.area.empty);
}

/**
 * Lets terrain react to a tag. Each space changes once, judged by what it held before.
 * Tags are matched by their short id, so fire from one ruleset also lights another's oil.
 */
export function react(play: Play, tag: string, struck: readonly { placement: Placement; area: Area }[]): void {
  const hits = spread(
    play,
    struck.flatMap(({ placement, area }) => {
      const reaction = play.catalogue.get("terrain", placement.terrain).reactions?.[shortId(tag)];
      return reaction ? [{ placement, area, reaction }] : [];
    }),
  );
  for (const { placement, area, reaction } of hits) {
    const stays = reaction.survivesIf ? placement.options[reaction.survivesIf] : reaction.stays;
    if (!stays) play.ground.cut(placement.id, area);
  }
  const results = gather(play, hits);
  // Results that stay in their layer are placed first, because they win over results from another layer.
  for (const result of results.sort((a, b) => Number(a.crosses) - Number(b.crosses))) {
    const { from, product, terrain, area, crosses } = result;
    const plane = { elevation: from.extent.floor, level: from.extent.levels[0] ?? null };
    const free = product.conflict === "ask" ? area.subtract(settledFor(play, result, plane, hits)) : area;
    const conflict = crosses ? (product.conflict === "ask" ? undefined : "keep") : "replace";
    const ignited = shortId(tag) === "fire" && play.catalogue.get("terrain", from.terrain).fuel === true;
    const options = { ...product.options, ...secrecyOf(from) };
    lay(play, { ignited, terrain, area: free, plane: from.extent, options, conflict, reacted: isSecret(from) });
  }
  noteReactions(play, hits);
}

/** The character sets fire to this ruleset's fuel, in the spaces where it stands. */
export function kindle(who: Character): void {
  const { play } = who;
  const struck = who
    .placements()
    .filter(({ terrain }) => rulesetOf(terrain) === play.scope && play.catalogue.get("terrain", terrain).fuel)
    .map((placement) => ({ placement, area: placement.area.intersect(who.area) }));
  if (struck.length === 0 || isLeftAlone(who)) return;
  play.because(who.says("note.kindled"), () => react(play, "fire", struck));
}

/** Extends each hit with a `connected` reaction to all of that terrain that touches it, across placements. */
function spread(play: Play, hits: readonly Hit[]): Hit[] {
  const { board, ground } = play;
  const result = hits.filter(({ reaction }) => !reaction.connected);
  let seeds = hits.filter(({ reaction }) => reaction.connected);
  for (let first = seeds[0]; first; first = seeds[0]) {
    const { placement: model, reaction } = first;
    const alike = (placement: Placement) =>
      placement.terrain === model.terrain &&
      (placement.id === model.id || inOneLayer(play.draft.field, model, placement));
    const sameTerrain = ground.all().filter(alike);
    const seed = board.union(seeds.filter(({ placement }) => alike(placement)).map(({ area }) => area));
    const reached = board.connected(seed, board.union(sameTerrain.map(({ area }) => area)));
    for (const placement of sameTerrain) {
      if (placement.area.overlaps(reached))
        result.push({ placement, area: placement.area.intersect(reached), reaction });
    }
    seeds = seeds.filter(({ placement }) => !alike(placement));
  }
  return result;
}

interface Result {
  readonly from: Placement;
  readonly product: Product;
  readonly terrain: Id;
  readonly area: Area;
  /** Whether the new terrain is in another layer than the terrain that reacted. */
  readonly crosses: boolean;
}

/** Groups what the reactions leave behind, so that each result becomes one placement. */
function gather(play: Play, hits: readonly Hit[]): Result[] {
  const groups = new Map<string, Omit<Result, "area"> & { areas: Area[] }>();
  for (const { placement: from, area, reaction } of hits) {
    for (const product of reaction.leaves) {
      const terrain = qualify(rulesetOf(from.terrain), product.terrain);
      const crosses = play.ground.layerOf({ terrain }).id !== play.ground.layerOf(from).id;
      const key = JSON.stringify([
        terrain,
        product,
        crosses,
        from.extent.floor,
        from.extent.floors,
        from.extent.levels,
        secrecyOf(from),
      ]);
      const group = groups.get(key) ?? { from, product, terrain, crosses, areas: [] };
      group.areas.push(area);
      groups.set(key, group);
    }
  }
  return [...groups.values()].map(({ areas, ...result }) => ({ ...result, area: play.board.union(areas) }));
}

/** Where a result from another layer is not placed: its own layer reacted there too, or has that terrain already. */
function settledFor(play: Play, { from, terrain, area }: Result, plane: Plane, hits: readonly Hit[]): Area {
  const { ground, board } = play;
  const counts = (placement: Placement) => isSecret(placement) === isSecret(from);
  const reacted = hits.filter(
    ({ placement }) => counts(placement) && ground.layerOf(placement).id === ground.layerOf({ terrain }).id,
  );
  return board.union([...reacted.map((hit) => hit.area), play.areaOf(terrain, ground.at(area, plane).filter(counts))]);
}

function noteReactions(play: Play, hits: readonly Hit[]): void {
  const name = (id: Id) => play.catalogue.name("terrain", id);
  for (const id of new Set(hits.map(({ placement }) => placement.terrain))) {
    const own = hits.filter(({ placement }) => placement.terrain === id);
    const [product] = own[0]?.reaction.leaves ?? [];
    const data = { terrain: name(id), spaces: Math.ceil(own.reduce((sum, { area }) => sum + area.size, 0)) };
    const text = product
      ? say("note.reacted", { ...data, result: name(qualify(rulesetOf(id), product.terrain)) })
      : say("note.consumed", data);
    play.note(text, false, { spaces: own.map(({ placement, area }) => ({ ...placement, area })) });
  }
}
