import { boxesMeet, boxOf, corners } from "../boxes";
import { heading, towards } from "../segments";
import type { Box, Point, Wall } from "../types";
import { clip, merge } from "./clipping";
import { solid } from "./figures";
import { gap } from "./overlap";
import { surrounds, type Part } from "./rings";

/** In pixels, from a wall's end to the corners of its slab: thick enough to outlast rounding, too thin to see. */
const SLAB = 0.3;

/** Cuts the walls out of the scene, and keeps the piece that holds the start. */
export function fill(start: Point, bounds: Box, walls: readonly Wall[]): Part[] {
  const slabs = walls.filter(({ a, b }) => boxesMeet(boxOf([a, b]), bounds)).map(slab);
  const rooms = clip("difference", solid(corners(bounds)), [merge(slabs)]);
  const room =
    rooms.find((part) => surrounds(part, start)) ?? rooms.find((part) => gap([part], [[[start]]], 2 * SLAB) < 2 * SLAB);
  return room ? [room] : [];
}

function slab({ a, b }: Wall): Part[] {
  const corner = (end: Point, eighths: number): Point => towards(end, heading(a, b) + (eighths * Math.PI) / 4, SLAB);
  return [[[corner(b, -1), corner(b, 1), corner(a, 3), corner(a, 5)]]];
}
