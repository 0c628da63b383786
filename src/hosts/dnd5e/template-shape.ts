import type { Point, Shape } from "../../geometry/types";

export interface Template extends Point {
  readonly t: "circle" | "cone" | "rect" | "ray";
  readonly elevation: number;
  readonly distance: number;
  readonly direction: number;
  readonly angle: number;
  readonly width: number;
}

const DEGREES_PER_CHORD = 3;

const along = ({ x, y }: Point, degrees: number, length: number): Point => ({
  x: x + length * Math.cos((degrees * Math.PI) / 180),
  y: y + length * Math.sin((degrees * Math.PI) / 180),
});

const polygon = (corners: Point[]): Shape => ({ type: "polygon", points: corners.flatMap(({ x, y }) => [x, y]) });

/** Worked out from the document, because a template has a shape only once it has been drawn. */
export function templateShape(template: Template, pixelsPerUnit: number): Shape {
  const { t, x, y, direction } = template;
  const length = template.distance * pixelsPerUnit;
  const end = along(template, direction, length);
  if (t === "circle") return { type: "circle", x, y, radius: length };
  // Its distance and direction are those of its diagonal.
  if (t === "rect") return polygon([template, { x: end.x, y }, end, { x, y: end.y }]);
  if (t === "ray") {
    const side = (point: Point, turn: number) => along(point, direction + turn, (template.width * pixelsPerUnit) / 2);
    return polygon([side(template, -90), side(end, -90), side(end, 90), side(template, 90)]);
  }
  const angle = template.angle || 90;
  const chords = Math.ceil(angle / DEGREES_PER_CHORD);
  const arc = Array.from({ length: chords + 1 }, (_, k) =>
    along(template, direction + angle * (k / chords - 0.5), length),
  );
  return polygon([template, ...arc]);
}
