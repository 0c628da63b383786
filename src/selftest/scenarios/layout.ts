import type { Point, Space } from "../../geometry/types";
import { type Cell, type Scenario, SIDE } from "./format";

const PIXELS = 100;
/** Scene units to a space. It is not 1, so that mixing up the two shows. */
export const DISTANCE = 5;
const GRID_TYPES = { gridless: 0, square: 1, "hex-rows": 2, "hex-columns": 4 } as const;
/** A hex from point to point. */
const HEX_LENGTH = (2 * PIXELS) / Math.sqrt(3);

type GridKind = Scenario["grid"];

export const sceneDimensions = (kind: GridKind) => ({
  width: SIDE * PIXELS,
  height: SIDE * PIXELS,
  padding: 0,
  grid: { type: GRID_TYPES[kind] as CONST.GRID_TYPES, size: PIXELS, distance: DISTANCE },
});

/** The spaces of each letter, in the order in which the letters first appear. */
export function lettered(rows: readonly string[]): Map<string, Cell[]> {
  const letters = new Map<string, Cell[]>();
  rows.forEach((line, row) => {
    Array.from(line).forEach((letter, column) => {
      if (letter === ".") return;
      if (Math.max(row, column) >= SIDE)
        throw new Error(`"${letter}" at ${JSON.stringify([column, row])} is off the scene`);
      letters.set(letter, [...(letters.get(letter) ?? []), [column, row]]);
    });
  });
  return letters;
}

const hundredths = (n: number) => Math.round(n * 100) / 100 + 0;

/** Converts between a file's `[column, row]` and the scene's pixels. */
export class Layout {
  constructor(
    readonly kind: GridKind,
    private readonly grid: foundry.grid.BaseGrid,
  ) {}

  space([j, i]: Cell): Space {
    if (Number.isInteger(i) && Number.isInteger(j)) return { i, j };
    throw new Error(`${JSON.stringify([j, i])} is no whole space`);
  }

  centre(cell: Cell): Point {
    if (this.kind === "gridless") return { x: (cell[0] + 0.5) * PIXELS, y: (cell[1] + 0.5) * PIXELS };
    const { x, y } = this.grid.getCenterPoint(this.space(cell));
    return { x, y };
  }

  /** The size at which a scene of hexes holds the centres of the last row and column, and of none beyond. */
  hexBounds() {
    // The last row and column are odd ones, which are the furthest out.
    const { x, y } = this.centre([SIDE - 1, SIDE - 1]);
    return { width: Math.round(x + PIXELS * 0.45), height: Math.round(y + PIXELS * 0.45) };
  }

  /** The top-left corner of a space, where walls end. */
  corner(cell: Cell): Point {
    const { x, y } = this.#box(cell);
    const inset = HEX_LENGTH / 4;
    return {
      x: Math.round(this.kind === "hex-columns" ? x + inset : x),
      y: Math.round(this.kind === "hex-rows" ? y + inset : y),
    };
  }

  /** Where a token is when this is its top-left space. */
  position(cell: Cell, size: number): Point {
    const [box, indent] = [this.#box(cell), this.#indent(size)];
    return { x: Math.round(box.x - indent.x), y: Math.round(box.y - indent.y) };
  }

  /** A token's top-left space, with fractions if it stands off the grid. */
  cellAt(position: Point, size: number): Cell {
    if (this.kind === "gridless") return [hundredths(position.x / PIXELS), hundredths(position.y / PIXELS)];
    const indent = this.#indent(size);
    const { i, j } = this.grid.getOffset({
      x: position.x + indent.x + this.grid.sizeX / 2,
      y: position.y + indent.y + this.grid.sizeY / 2,
    });
    const snapped = this.position([j, i], size);
    // Positions are whole pixels, and the corners of hexes are not.
    const off = (pixels: number) => (Math.abs(pixels) <= 1 ? 0 : pixels / PIXELS);
    return [hundredths(j + off(position.x - snapped.x)), hundredths(i + off(position.y - snapped.y))];
  }

  /** Scene units as spaces. */
  spaces(distance: number): number {
    return hundredths(distance / DISTANCE);
  }

  #box(cell: Cell): Point {
    if (this.kind === "gridless") return { x: cell[0] * PIXELS, y: cell[1] * PIXELS };
    return this.grid.getTopLeftPoint(this.space(cell));
  }

  /** A large token on hexes is rounded, so its first space is set in from the corner of its bounds. */
  #indent(size: number): Point {
    const indent = (Math.floor((size - 1) / 2) * PIXELS) / 2;
    return { x: this.kind === "hex-rows" ? indent : 0, y: this.kind === "hex-columns" ? indent : 0 };
  }
}
