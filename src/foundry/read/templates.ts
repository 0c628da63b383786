import { isOnLevel, measuredAreas } from "../versions";
import { BEHAVIOUR } from "../module";
import { shapesOf, sourceOf } from "./regions";
import type { Point, Shape } from "../../geometry/types";

const VISIBLE_TO_ALL = 2;
const DEGREES_PER_SIDE = 3;

const polygon = (corners: readonly Point[]): Shape => ({
  type: "polygon",
  points: corners.flatMap(({ x, y }) => [x, y]),
});

/** The shape on the canvas, which follows Foundry's grid settings and the game system's own ways. */
function asDrawn({ x, y, object }: MeasuredTemplateDocument): Shape | undefined {
  const shape = object?.shape;
  if (!shape) return undefined;
  if ("points" in shape) return { type: "polygon", points: shape.points.map((value, at) => value + (at % 2 ? y : x)) };
  const at = { x: x + shape.x, y: y + shape.y };
  if ("radius" in shape) return { type: "circle", ...at, radius: shape.radius };
  return { type: "rectangle", ...at, width: shape.width, height: shape.height };
}

/** A direction is in degrees clockwise from east, and a rectangle's distance is its diagonal. */
export function asStored({ grid }: Scene, template: MeasuredTemplateDocument): Shape {
  const { t, x, y, direction } = template;
  const pixels = (units: number | null | undefined) => ((units ?? 0) * grid.size) / grid.distance;
  const towards = (degrees: number, length: number, from: Point = { x, y }): Point => ({
    x: from.x + Math.cos((degrees * Math.PI) / 180) * length,
    y: from.y + Math.sin((degrees * Math.PI) / 180) * length,
  });
  const radius = pixels(template.distance);
  const end = towards(direction, radius);
  if (t === "rect") return polygon([{ x, y }, { x: end.x, y }, end, { x, y: end.y }]);
  if (t === "ray") {
    const side = (turn: number, from?: Point) => towards(direction + turn, pixels(template.width) / 2, from);
    return polygon([side(-90), side(-90, end), side(90, end), side(90)]);
  }
  const angle = template.angle || 90;
  if (t !== "cone" || angle >= 360) return { type: "circle", x, y, radius };
  const sides = Math.ceil(angle / DEGREES_PER_SIDE);
  const arc = Array.from({ length: sides + 1 }, (_, at) => towards(direction + angle * (at / sides - 0.5), radius));
  return polygon([{ x, y }, ...arc]);
}

function shapesFor(scene: Scene, measured: MeasuredTemplateDocument | RegionDocument): Shape[] | undefined {
  if (measured.documentName === "MeasuredTemplate") {
    return measured.hidden && !measured.isOwner ? undefined : [asDrawn(measured) ?? asStored(scene, measured)];
  }
  const source = sourceOf(measured);
  const known = measured.isOwner || (!source.hidden && measured.visibility === VISIBLE_TO_ALL);
  return known && !source.behaviors.some(({ type }) => type === BEHAVIOUR) ? shapesOf(source, measured) : undefined;
}

/** The outline of each spell area on a level that this user may see. */
export const templatesOn = (scene: Scene, level: string | null): Shape[][] =>
  measuredAreas(scene)
    .filter(({ _source }) => isOnLevel(_source, level))
    .map((measured) => shapesFor(scene, measured) ?? [])
    .filter(({ length }) => length > 0);
