import type { EventOf, Waypoint } from "../../rules/events";
import { positionOf } from "../versions";
import { boardOf, footprint, moving } from "./board";

/** A step of a path, with its index among `everyWaypoint` of that path. */
export interface PathStep {
  readonly step: Waypoint;
  readonly index: number;
}

const actionOf = ({ action = "" }: Gaps.Waypoint) => CONFIG.Token.movement.actions[action];

/** An unmeasured move is a token being put somewhere else, which is no step. */
export const isDisplacement = (waypoint: Gaps.Waypoint): boolean => actionOf(waypoint)?.measure === false;

/** Without a grid, a straight stretch is cut into equal steps of at most one pace. */
export function paceOut(from: Gaps.Waypoint, to: Gaps.Waypoint, size: number): Gaps.Waypoint[] {
  // Positions are whole pixels, so a whole number of paces can measure a hair more.
  const count = Math.max(1, Math.ceil(Math.hypot(to.x - from.x, to.y - from.y) / size - 0.02));
  return Array.from({ length: count }, (_, index) => {
    if (index === count - 1) return to;
    const part = (key: "x" | "y" | "elevation") => from[key] + ((to[key] - from[key]) * (index + 1)) / count;
    const between = { x: Math.round(part("x")), y: Math.round(part("y")), elevation: part("elevation") };
    return { ...to, ...between, checkpoint: false, explicit: false, snapped: false, intermediate: true };
  });
}

/** A path with a waypoint for each space or pace, and without its origin. */
export function everyWaypoint(
  token: TokenDocument,
  scene: Scene,
  origin: Gaps.Waypoint,
  waypoints: Gaps.Waypoint[],
): Gaps.Waypoint[] {
  if (boardOf(scene).grid.kind !== "gridless")
    return moving(token)
      .getCompleteMovementPath([origin, ...waypoints])
      .slice(1);
  return waypoints.flatMap((to, index) =>
    actionOf(to)?.teleport ? [to] : paceOut(waypoints[index - 1] ?? origin, to, scene.grid.size),
  );
}

/** Counts the paces of a path. A waypoint that leaves the token in the spaces where it was is no step. */
export function stepsAlong(
  token: TokenDocument,
  scene: Scene,
  origin: Gaps.Waypoint,
  waypoints: Gaps.Waypoint[],
): PathStep[] {
  const board = boardOf(scene);
  const steps: PathStep[] = [];
  let last = { position: positionOf(origin), area: footprint(board, token, origin) };
  const path = everyWaypoint(token, scene, origin, waypoints);
  for (const [index, at] of path.entries()) {
    const [position, area] = [positionOf({ ...origin, ...at }), footprint(board, token, at)];
    const sameHeight = position.elevation === last.position.elevation && position.level === last.position.level;
    if (sameHeight && area.equals(last.area)) {
      // Core puts a waypoint on the border of a Region that has a behaviour of its own. A step ends beyond that.
      const step = steps.at(-1)?.step;
      const ends = at === path.at(-1) || at.snapped;
      if (step && ends && step.x === last.position.x && step.y === last.position.y) {
        steps[steps.length - 1] = { index, step: { ...step, ...position } };
        last = { position, area };
      }
      continue;
    }
    const paces =
      scene.grid.measurePath([board.centre(last.area), board.centre(area)], {}).distance / scene.grid.distance;
    const [flying, teleport] = [at.action === "fly", actionOf(at)?.teleport ?? false];
    if (!isDisplacement(at)) steps.push({ index, step: { ...position, paces, flying, teleport } });
    last = { position, area };
  }
  return steps;
}

/** One stretch of a move. `cleared` says that the rules have already been asked about its first step. */
export const moveEvent = (
  token: TokenDocument,
  journey: string,
  from: Gaps.Waypoint,
  steps: readonly PathStep[],
  cleared: boolean,
): EventOf<"move"> => ({
  type: "move",
  token: token.id ?? "",
  journey,
  from: positionOf(from),
  steps: steps.map(({ step }) => step),
  cleared,
});
