import { tokenPosition, viewedPlane } from "../../foundry/versions";
import { boardOf } from "../../foundry/read/board";
import { templatesOn } from "../../foundry/read/templates";
import { MOST_SPACES } from "../../foundry/network/permissions";
import { spacesIn } from "../../geometry/board";
import type { Area, Point, Shape } from "../../geometry/types";
import type { Aim, EventOf } from "../../rules/events";
import type { Id } from "../../rules/ids";
import { tokenAt, tokensInView } from "./preview";

export interface Choices {
  tag: Id;
  shape: Aim["shape"];
  radius: number;
}

/** Smallest first, so that one inside another can be picked. */
export function measuredOn(scene: Scene): { shapes: Shape[]; area: Area }[] {
  const board = boardOf(scene);
  return templatesOn(scene, viewedPlane(scene).level)
    .filter((shapes) => spacesIn(board.grid, shapes) <= MOST_SPACES)
    .map((shapes) => ({ shapes, area: board.fromShapes(shapes) }))
    .sort((a, b) => a.area.size - b.area.size);
}

/** On a grid, every point of a space aims alike. */
export function snapped(scene: Scene, point: Point): Point {
  const { grid } = boardOf(scene);
  const { x, y } = grid.kind === "gridless" ? point : grid.centre(grid.spaceAt(point));
  return { x: Math.round(x), y: Math.round(y) };
}

function aimAt(scene: Scene, { shape, radius }: Choices, at: Point, from = at): Aim | undefined {
  if (shape === "blast") return { shape, at, radius };
  if (shape === "line") return { shape, from, to: at };
  if (shape === "area") {
    const under = measuredOn(scene).find(({ area }) => area.contains(at));
    return under && { shape, shapes: under.shapes };
  }
  const pointedAt = tokenAt(scene, at);
  const targets = tokensInView(scene).flatMap(({ token }) =>
    token.id && (token === pointedAt || token.object?.isTargeted) ? [token.id] : [],
  );
  return targets.length ? { shape, targets } : undefined;
}

/** The skill that a click here would be. `from` is where a line began. */
export function skillAt(scene: Scene, choices: Choices, at: Point, from?: Point): EventOf<"skill"> | undefined {
  const aim = aimAt(scene, choices, at, from);
  const target = aim?.shape === "targets" ? scene.tokens.get(aim.targets[0] ?? "") : undefined;
  const { elevation, level } = target ? tokenPosition(target) : viewedPlane(scene);
  return aim && { type: "skill", tag: choices.tag, aim, plane: { elevation, level } };
}
