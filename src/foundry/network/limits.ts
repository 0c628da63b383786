import { spacesIn } from "../../geometry/board";
import type { Shape } from "../../geometry/types";
import type { GameEvent } from "../../rules/events";
import { BadInput, say } from "../../rules/text";
import { boardOf } from "../read/board";

export const MOST_SPACES = 250_000;

/** In spaces. */
const LONGEST_LINE = 10_000;

export function checkSize(scene: Scene, shapes: readonly Shape[]): void {
  const spaces = spacesIn(boardOf(scene).grid, shapes);
  if (spaces > MOST_SPACES)
    throw new BadInput(say("error.tooLarge", { spaces: Math.round(spaces), most: MOST_SPACES }));
}

export function checkSizeOf(scene: Scene, event: GameEvent): void {
  const area = event.type === "skill" ? event.aim : event;
  if ("shapes" in area) checkSize(scene, area.shapes);
  if (!("shape" in area) || area.shape !== "line") return;
  const { from, to } = area;
  if (Math.hypot(to.x - from.x, to.y - from.y) > LONGEST_LINE * scene.grid.size)
    throw new BadInput(say("error.tooLong", { most: LONGEST_LINE }));
}
