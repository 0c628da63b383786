import { blocked } from "../segments";
import type { Point, Space, Wall } from "../types";
import type { Lattice } from "./lattice";

const keyOf = ({ i, j }: Space): string => `${i},${j}`;

/** Each space one step on, except those that a wall or the scene's edge holds back, and those in line behind them. */
export function stepped(lattice: Lattice, spaces: readonly Space[], step: Point, walls: readonly Wall[]): Space[] {
  const { grid } = lattice;
  const scene = lattice.window(grid.bounds);
  const held = new Set<string>();
  const ahead = ({ x, y }: Point) => x * step.x + y * step.y;
  return spaces
    .map((space) => ({ space, from: grid.centre(space) }))
    .sort((a, b) => ahead(b.from) - ahead(a.from))
    .map(({ space, from }) => {
      const to = { x: from.x + step.x, y: from.y + step.y };
      const next = grid.spaceAt(to);
      const isOnScene = lattice.holds(scene, lattice.lineOf(next), lattice.placeOf(next));
      if (isOnScene && !held.has(keyOf(next)) && !blocked(from, to, walls)) return next;
      held.add(keyOf(space));
      return space;
    });
}
