import { viewedPlane } from "../foundry/versions";
import { boardOf } from "../foundry/read/board";
import { MOST_SPACES } from "../foundry/network/permissions";
import type { Point, Shape, Space } from "../geometry/types";
import type { Aim, EventOf } from "../rules/events";
import { BadInput, say } from "../rules/text";
import { locate } from "./arguments";

export type Where = { spaces: readonly Space[] } | { shapes: readonly Shape[] };
export type Carried = { around: TokenDocument; radius: number } | { behind: TokenDocument };
export type SkillArea =
  | { targets: readonly TokenDocument[] }
  | { blast: { at: Point; radius: number } }
  | { line: { from: Point; to: Point } }
  | Where;

/** Macros are not typed, so an area can be anything at all. */
export const partsOf = (area: unknown) =>
  (area ?? {}) as {
    spaces?: Space[];
    shapes?: Shape[];
    around?: TokenDocument;
    radius?: number;
    behind?: TokenDocument;
    targets?: TokenDocument[];
    blast?: { at: Point; radius: number };
    line?: { from: Point; to: Point };
  };

export function shapesOf(scene: Scene, where: unknown): Shape[] {
  const { shapes, spaces } = partsOf(where);
  if (Array.isArray(shapes)) return [...shapes];
  if (
    !Array.isArray(spaces) ||
    !spaces.every((space?: Space) => Number.isInteger(space?.i) && Number.isInteger(space?.j))
  ) {
    throw new BadInput(say("error.badArea"));
  }
  if (spaces.length > MOST_SPACES)
    throw new BadInput(say("error.tooLarge", { spaces: spaces.length, most: MOST_SPACES }));
  return boardOf(scene).fromSpaces(spaces).shapes();
}

/** The part of a `place` event that says where. */
export function placeOf(scene: Scene, where: unknown): Pick<EventOf<"place">, "shapes" | "around" | "behind"> {
  const { around, behind, radius = 0 } = partsOf(where);
  const carrier = around ?? behind;
  if (!carrier) return { shapes: shapesOf(scene, where) };
  const [on, token] = locate(carrier);
  if (on !== scene) throw new BadInput(say("error.noCharacter", { id: token }));
  return around ? { shapes: [], around: { token, radius } } : { shapes: [], behind: token };
}

export function aimOf(scene: Scene, area: SkillArea): Aim {
  const { targets, blast, line } = partsOf(area);
  if (Array.isArray(targets)) return { shape: "targets", targets: targets.map((token) => locate(token)[1]) };
  if (blast) return { shape: "blast", ...blast };
  return line ? { shape: "line", ...line } : { shape: "area", shapes: shapesOf(scene, area) };
}

/** The viewed level's floor, or so many spaces above it. */
export function planeOf(scene: Scene, spacesUp: unknown = 0) {
  if (typeof spacesUp !== "number")
    throw new BadInput(say("error.badField", { id: "elevation", value: JSON.stringify(spacesUp) }));
  const { elevation, level } = viewedPlane(scene);
  return { level, elevation: elevation + spacesUp * scene.grid.distance };
}
