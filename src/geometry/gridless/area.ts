import { boxesMeet, boxOf } from "../boxes";
import type { Area, Box, Point, Polygon, Space } from "../types";
import { clip } from "./clipping";
import { overlapsConvex } from "./overlap";
import { isConvex, signedArea, SLIVER, surrounds, type Part, type Ring } from "./rings";

export function gridless(area: Area): GridlessArea {
  if (area instanceof GridlessArea) return area;
  throw new TypeError("An area from a scene with a grid cannot be used on a gridless one.");
}

const boxes = new WeakMap<Part, Box>();

export function boxOfPart(part: Part): Box {
  let box = boxes.get(part);
  if (!box) boxes.set(part, (box = boxOf(part[0])));
  return box;
}

/** Any outline. Only the parts near another area are ever clipped against it. */
export class GridlessArea implements Area {
  readonly parts: readonly Part[];
  readonly bounds: Box;
  readonly #pace: number;
  #convex: boolean | undefined;

  constructor(pace: number, parts: readonly Part[]) {
    this.#pace = pace;
    this.parts = parts;
    this.bounds = boxOf(parts.flatMap(([outline]) => outline));
  }

  get empty(): boolean {
    return this.parts.length === 0;
  }

  get size(): number {
    return this.parts.flat().reduce((sum, ring) => sum + signedArea(ring), 0) / this.#pace ** 2;
  }

  union(other: Area): Area {
    const [near, far] = this.#split(other);
    const [theirNear, theirFar] = gridless(other).#split(this);
    const apart = near.length === 0 || theirNear.length === 0;
    return this.#with([...far, ...(apart ? [...near, ...theirNear] : clip("union", near, [theirNear])), ...theirFar]);
  }

  intersect(other: Area): Area {
    const [near] = this.#split(other);
    return this.#with(near.length > 0 ? clip("intersection", near, [gridless(other).#split(this)[0]]) : []);
  }

  subtract(other: Area): Area {
    const [near, far] = this.#split(other);
    if (near.length === 0) return this;
    return this.#with([...far, ...clip("difference", near, [gridless(other).#split(this)[0]])]);
  }

  overlaps(other: Area): boolean {
    const that = gridless(other);
    if (this.empty || that.empty || !boxesMeet(this.bounds, that.bounds, -SLIVER)) return false;
    const extent = ({ bounds }: Area): number => bounds.width + bounds.height;
    const [small, large] = extent(this) <= extent(that) ? [this, that] : [that, this];
    const convex = small.#convexOutline();
    if (!convex) return !this.intersect(that).empty;
    return overlapsConvex(convex, small.bounds, large.#split(small)[0].flat());
  }

  contains(point: Point): boolean {
    return this.parts.some((part) => surrounds(part, point));
  }

  equals(other: Area): boolean {
    return this.subtract(other).empty && other.subtract(this).empty;
  }

  spaces(): Space[] {
    return [];
  }

  /** Only a part with holes can surround another, and only one smaller than itself. */
  shapes(): Polygon[] {
    const room = (part: Part): number => (part.length > 1 ? signedArea(part[0]) : 0);
    return [...this.parts]
      .sort((a, b) => room(b) - room(a))
      .flatMap((part) =>
        part.map((ring, k): Polygon => ({ type: "polygon", points: ring.flatMap(({ x, y }) => [x, y]), hole: k > 0 })),
      );
  }

  #convexOutline(): Ring | undefined {
    const [part] = this.parts;
    this.#convex ??= this.parts.length === 1 && part?.length === 1 && isConvex(part[0]);
    return this.#convex ? part?.[0] : undefined;
  }

  /** The parts that might meet another area, and those that cannot. */
  #split(other: Area): [Part[], Part[]] {
    const near: Part[] = [];
    const far: Part[] = [];
    for (const part of this.parts) (!other.empty && boxesMeet(boxOfPart(part), other.bounds) ? near : far).push(part);
    return [near, far];
  }

  #with(parts: readonly Part[]): Area {
    return new GridlessArea(this.#pace, parts);
  }
}
