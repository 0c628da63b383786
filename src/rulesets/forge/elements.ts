import type { Area } from "../../geometry/types";
import type { Character } from "../../rules/character";
import { inOneLayer } from "../../rules/layers";
import type { Play } from "../../rules/play";
import { exposed, react } from "../../rules/reactions";
import type { Skill } from "../../rules/ruleset";
import { hiddenByCloud, withinAPace } from "../../rules/sight";
import { label } from "../../rules/text";

// What fire, water and cloud do beyond the reaction table.

/** A lightning blast or line also takes in the water next to the water in its area. */
export function conduct(play: Play, { tag, shape, area, plane }: Skill): Area {
  if (tag !== "lightning" || shape === "targets") return area;
  const { board, ground } = play;
  const wetIn = (part: Area) =>
    board.union(
      exposed(play, part, plane).flatMap((hit) => (hit.placement.terrain === play.id("wet") ? [hit.area] : [])),
    );
  const struck = wetIn(area);
  if (struck.empty) return area;
  if (!play.setting("lightning-chains")) return area.union(wetIn(board.within(struck, 1)));
  return area.union(board.connected(struck, wetIn(play.areaOf("wet", ground.all()))));
}

/** Fuelled fire ignites the tangles and oil that touch it. */
export function spreadFire(play: Play): void {
  if (!play.switch("spread")) return;
  const { board, ground } = play;
  const fuel = [play.id("tangled"), play.id("oily")];
  const fires = ground.all().filter(({ terrain, options }) => terrain === play.id("burning") && options.fuelled);
  const struck = fires.flatMap((fire) => {
    const fringe = board.fringe(fire.area);
    return ground
      .overlapping(fringe)
      .filter(
        (placement) =>
          fuel.includes(placement.terrain) &&
          inOneLayer(play.draft.field, fire, placement) &&
          board.touches(placement.area, fire.area),
      )
      .map((placement) => ({ placement, area: placement.area.intersect(fringe) }));
  });
  play.because(label("field", play.id("spread")), () => react(play, "fire", struck));
}

export function hides(viewer: Character, target: Character): boolean {
  const { play } = viewer;
  const { board } = play;
  if (hiddenByCloud(viewer, target)) return true;
  if (!play.setting("clouds-block-sight") || withinAPace(viewer, target)) return false;
  const between = board.line(board.centre(viewer.area), board.centre(target.area));
  return [viewer, target].some(
    ({ position }) => !play.areaOf("obscuring-cloud", play.ground.at(between, position)).empty,
  );
}
