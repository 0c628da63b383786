import type { Area } from "../geometry/types";
import type { Patch, Plane } from "./battlefield";
import type { Character } from "./character";
import { onLevel, reaches } from "./ground";
import { type Id, qualify, rulesetOf, shortId } from "./ids";
import { lay } from "./placement";
import type { Play } from "./play";
import type { Leaving, Reaction } from "./ruleset";
import { say } from "./text";

interface Hit {
  readonly patch: Patch;
  readonly area: Area;
  readonly reaction: Reaction;
}

/** The patches that an area takes in from a plane: the clouds at that height, and the nearest ground at or below it. */
export function exposed(play: Play, area: Area, plane: Plane): { patch: Patch; area: Area }[] {
  const { ground } = play;
  const there = ground.overlapping(area).filter((patch) => onLevel(patch.extent, plane.level));
  const isGround = (patch: Patch) => ground.layerOf(patch).id === "ground";
  const floors = there.filter((patch) => isGround(patch) && patch.extent.floor <= plane.elevation);
  const volumes = there.filter((patch) => !isGround(patch) && reaches(ground.layerOf(patch), patch.extent, plane));
  const heights = new Set(floors.map(({ extent }) => extent.floor));
  const covered = (patch: Patch, part: Area) =>
    floors.reduce((rest, over) => (over.extent.floor > patch.extent.floor ? rest.subtract(over.area) : rest), part);
  return [...floors, ...volumes]
    .map((patch) => {
      const part = patch.area.intersect(area);
      return { patch, area: heights.size > 1 && isGround(patch) ? covered(patch, part) : part };
    })
    .filter((hit) => !hit.area.empty);
}

/**
 * Lets terrain react to a tag. Each space changes once, judged by what it held before.
 * Tags are matched by their short id, so fire from one ruleset also lights another's oil.
 */
export function react(play: Play, tag: string, struck: readonly { patch: Patch; area: Area }[]): void {
  const hits = spread(
    play,
    struck.flatMap(({ patch, area }) => {
      const reaction = play.catalogue.get("terrain", patch.terrain).reactions?.[shortId(tag)];
      return reaction ? [{ patch, area, reaction }] : [];
    }),
  );
  for (const { patch, area, reaction } of hits) {
    const stays = reaction.survivesIf ? patch.options[reaction.survivesIf] : reaction.stays;
    if (!stays) play.ground.cut(patch.id, area);
  }
  const results = gather(play, hits);
  // What stays in its own layer comes first, since it stands against what falls or rises from another.
  for (const { from, leaving, terrain, area, crosses } of results.sort(
    (a, b) => Number(a.crosses) - Number(b.crosses),
  )) {
    const plane = { elevation: from.extent.floor, level: from.extent.levels[0] ?? null };
    const free = leaving.conflict === "ask" ? area.subtract(settledFor(play, terrain, area, plane, hits)) : area;
    const conflict = crosses ? (leaving.conflict === "ask" ? undefined : "keep") : "replace";
    lay(play, { terrain, area: free, plane, options: leaving.options ?? {}, conflict });
  }
  noteReactions(play, hits);
}

/** The character sets fire to this ruleset's fuel, in the spaces where it stands. */
export function kindle(who: Character): void {
  const { play } = who;
  const struck = who
    .patches()
    .filter(({ terrain }) => rulesetOf(terrain) === play.scope && play.catalogue.get("terrain", terrain).fuel)
    .map((patch) => ({ patch, area: patch.area.intersect(who.area) }));
  if (struck.length === 0) return;
  // The terrain changes for all to see, but a hidden character is not named.
  play.because(who.state.hidden ? say("note.spark") : who.says("note.kindled"), () => react(play, "fire", struck));
}

/** Widens the hits on a terrain that reacts as far as it connects, across placements. */
function spread(play: Play, hits: readonly Hit[]): Hit[] {
  const { board, ground } = play;
  const result = hits.filter(({ reaction }) => !reaction.connected);
  let seeds = hits.filter(({ reaction }) => reaction.connected);
  for (let first = seeds[0]; first; first = seeds[0]) {
    const { patch: model, reaction } = first;
    const alike = (patch: Patch) =>
      patch.terrain === model.terrain && (patch.id === model.id || ground.rivals(model, patch));
    const kin = ground.all().filter(alike);
    const seed = board.union(seeds.filter(({ patch }) => alike(patch)).map(({ area }) => area));
    const reached = board.connected(seed, board.union(kin.map(({ area }) => area)));
    for (const patch of kin) {
      if (patch.area.overlaps(reached)) result.push({ patch, area: patch.area.intersect(reached), reaction });
    }
    seeds = seeds.filter(({ patch }) => !alike(patch));
  }
  return result;
}

interface Result {
  readonly from: Patch;
  readonly leaving: Leaving;
  readonly terrain: Id;
  readonly area: Area;
  /** Whether it lands in another layer than it came from. */
  readonly crosses: boolean;
}

/** One placement for each thing that is left behind, however many patches left it. */
function gather(play: Play, hits: readonly Hit[]): Result[] {
  const groups = new Map<string, Omit<Result, "area"> & { areas: Area[] }>();
  for (const { patch: from, area, reaction } of hits) {
    for (const leaving of reaction.leaves) {
      const terrain = qualify(rulesetOf(from.terrain), leaving.terrain);
      const crosses = play.ground.layerOf({ terrain }).id !== play.ground.layerOf(from).id;
      const key = JSON.stringify([terrain, leaving, crosses, from.extent.floor, from.extent.levels]);
      const group = groups.get(key) ?? { from, leaving, terrain, crosses, areas: [] };
      group.areas.push(area);
      groups.set(key, group);
    }
  }
  return [...groups.values()].map(({ areas, ...result }) => ({ ...result, area: play.board.union(areas) }));
}

/** Where terrain from another layer does not land: that layer has reacted itself, or holds the same kind already. */
function settledFor(play: Play, terrain: Id, area: Area, plane: Plane, hits: readonly Hit[]): Area {
  const { ground, board } = play;
  const reacted = hits.filter(({ patch }) => ground.layerOf(patch).id === ground.layerOf({ terrain }).id);
  return board.union([...reacted.map((hit) => hit.area), play.areaOf(terrain, ground.at(area, plane))]);
}

function noteReactions(play: Play, hits: readonly Hit[]): void {
  const name = (id: Id) => play.catalogue.name("terrain", id);
  for (const id of new Set(hits.map(({ patch }) => patch.terrain))) {
    const own = hits.filter(({ patch }) => patch.terrain === id);
    const [leaving] = own[0]?.reaction.leaves ?? [];
    const data = { terrain: name(id), spaces: Math.ceil(own.reduce((sum, { area }) => sum + area.size, 0)) };
    const text = leaving
      ? say("note.reacted", { ...data, result: name(qualify(rulesetOf(id), leaving.terrain)) })
      : say("note.consumed", data);
    play.note(
      text,
      own.every(({ patch }) => patch.options.secret),
    );
  }
}
