import type { Area, AreaIndex } from "../types";
import { rowsOf } from "./area";
import { eachRun, edge } from "./runs";

interface Entry<T> {
  readonly item: T;
  readonly area: Area;
  readonly order: number;
}

/** Never changed once made, so that all the spaces of a placement can share one. */
type Pile<T> = readonly Entry<T>[];

/** Above this many spaces for each item, asking every item is quicker than looking in every space. */
const SPACES_PER_ITEM = 16;

/** Knows what lies in each space, so a look-up tests no shape at all. Items come back in the order of adding. */
export class SpaceIndex<T> implements AreaIndex<T> {
  readonly #entries = new Map<T, Entry<T>>();
  readonly #lines = new Map<number, Map<number, Pile<T>>>();
  #added = 0;

  add(item: T, area: Area): void {
    this.remove(item);
    const entry = { item, area, order: this.#added++ };
    this.#restack(area, (pile) => [...pile, entry]);
    this.#entries.set(item, entry);
  }

  remove(item: T): void {
    const entry = this.#entries.get(item);
    if (!entry) return;
    this.#entries.delete(item);
    this.#restack(entry.area, (pile) => pile.filter((other) => other !== entry));
  }

  overlapping(area: Area): T[] {
    if (area.size > SPACES_PER_ITEM * this.#entries.size) {
      return [...this.#entries.values()].filter((entry) => entry.area.overlaps(area)).map(({ item }) => item);
    }
    let first: Pile<T> | undefined;
    let others: Set<Pile<T>> | undefined;
    for (const { line, runs } of rowsOf(area)) {
      const piles = this.#lines.get(line);
      for (let k = 0; piles && k < runs.length; k += 2) {
        for (let place = edge(runs, k); place < edge(runs, k + 1); place++) {
          const pile = piles.get(place);
          first ??= pile;
          if (pile && pile !== first) (others ??= new Set()).add(pile);
        }
      }
    }
    if (!first) return [];
    const entries = others ? [...new Set(first.concat([...others].flat()))].sort((a, b) => a.order - b.order) : first;
    return entries.map(({ item }) => item);
  }

  #restack(area: Area, change: (pile: Pile<T>) => Pile<T>): void {
    const changed = new Map<Pile<T> | undefined, Pile<T>>();
    for (const { line, runs } of rowsOf(area)) {
      const piles = this.#lines.get(line) ?? new Map<number, Pile<T>>();
      eachRun(runs, (start, end) => {
        for (let place = start; place < end; place++) {
          const before = piles.get(place);
          let after = changed.get(before);
          if (!after) changed.set(before, (after = change(before ?? [])));
          if (after.length > 0) piles.set(place, after);
          else piles.delete(place);
        }
      });
      if (piles.size > 0) this.#lines.set(line, piles);
      else this.#lines.delete(line);
    }
  }
}
