import type { Box, Grid } from "./types";

const PACES_PER_BUCKET = 4;

/** Files things by their boxes, so that a search looks only at those nearby. */
export class Buckets<T> {
  readonly #buckets = new Map<number, Set<T>>();
  readonly #bounds: Box;
  readonly #side: number;

  constructor(grid: Grid) {
    this.#bounds = grid.bounds;
    this.#side = grid.size * PACES_PER_BUCKET;
  }

  add(item: T, box: Box): void {
    for (const key of this.#keys(box)) this.#buckets.set(key, (this.#buckets.get(key) ?? new Set<T>()).add(item));
  }

  remove(item: T, box: Box): void {
    for (const key of this.#keys(box)) {
      const bucket = this.#buckets.get(key);
      if (bucket?.delete(item) && bucket.size === 0) this.#buckets.delete(key);
    }
  }

  /** All whose boxes meet this one, and perhaps some of their neighbours. */
  near(box: Box): T[] {
    const found = new Set<T>();
    for (const key of this.#keys(box)) this.#buckets.get(key)?.forEach((item) => found.add(item));
    return [...found];
  }

  #keys(box: Box): number[] {
    const { x, y, width, height } = this.#bounds;
    const stride = this.#slot(width, width) + 1;
    const [left, right] = [this.#slot(box.x - x, width), this.#slot(box.x + box.width - x, width)];
    const bottom = this.#slot(box.y + box.height - y, height);
    const keys: number[] = [];
    for (let row = this.#slot(box.y - y, height); row <= bottom; row++) {
      for (let column = left; column <= right; column++) keys.push(row * stride + column);
    }
    return keys;
  }

  /** Whatever lies beyond the scene shares the buckets on its edge, so no box is too large to file. */
  #slot(offset: number, extent: number): number {
    return Math.floor(Math.max(0, Math.min(extent, offset)) / this.#side);
  }
}
