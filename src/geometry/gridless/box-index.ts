import { Buckets } from "../buckets";
import type { Area, AreaIndex, Grid } from "../types";

interface Entry<T> {
  readonly item: T;
  readonly area: Area;
  readonly order: number;
}

/** Tests only the outlines whose boxes are nearby. Items come back in the order of adding. */
export class BoxIndex<T> implements AreaIndex<T> {
  readonly #entries = new Map<T, Entry<T>>();
  readonly #buckets: Buckets<Entry<T>>;
  #added = 0;

  constructor(grid: Grid) {
    this.#buckets = new Buckets(grid);
  }

  add(item: T, area: Area): void {
    this.remove(item);
    const entry = { item, area, order: this.#added++ };
    this.#entries.set(item, entry);
    this.#buckets.add(entry, area.bounds);
  }

  remove(item: T): void {
    const entry = this.#entries.get(item);
    if (entry) this.#buckets.remove(entry, entry.area.bounds);
    this.#entries.delete(item);
  }

  overlapping(area: Area): T[] {
    return this.#buckets
      .near(area.bounds)
      .filter((entry) => area.overlaps(entry.area))
      .sort((a, b) => a.order - b.order)
      .map(({ item }) => item);
  }
}
