import type { Area, AreaIndex } from "../types";
import { rowsOf } from "./area";
import { eachRun, edge } from "./runs";

/** What lies in a space, oldest first. Never changed once made, so that all the spaces of a placement can share one. */
type Pile<T> = readonly T[];

const NOTHING: Pile<never> = [];

/** Above this many spaces for each item, asking every item is quicker than looking in every space. */
const SPACES_PER_ITEM = 16;

/** Knows what lies in each space, so a look-up tests no shape at all. Items come back in the order of adding. */
export class SpaceIndex<T> implements AreaIndex<T> {
  readonly #entries = new Map<T, { readonly area: Area; readonly order: number }>();
  readonly #lines = new Map<number, Map<number, Pile<T>>>();
  #added = 0;

  add(item: T, area: Area): void {
    this.remove(item);
    this.#restack(area, (pile) => [...pile, item]);
    this.#entries.set(item, { area, order: this.#added++ });
  }

  remove(item: T): void {
    const entry = this.#entries.get(item);
    if (!entry) return;
    this.#entries.delete(item);
    this.#restack(entry.area, (pile) => pile.filter((other) => other !== item));
  }

  overlapping(area: Area): readonly T[] {
    const rows = rowsOf(area);
    const [row] = rows;
    // One space is what a ruler asks about at every step.
    if (row && rows.length === 1 && row.runs.length === 2 && edge(row.runs, 1) - edge(row.runs, 0) === 1) {
      return this.#lines.get(row.line)?.get(edge(row.runs, 0)) ?? NOTHING;
    }
    if (area.size > SPACES_PER_ITEM * this.#entries.size) {
      return [...this.#entries].filter(([, entry]) => entry.area.overlaps(area)).map(([item]) => item);
    }
    const piles = new Set<Pile<T>>();
    for (const { line, runs } of rows) {
      const onLine = this.#lines.get(line);
      eachRun(runs, (start, end) => {
        for (let place = start; onLine && place < end; place++) piles.add(onLine.get(place) ?? NOTHING);
      });
    }
    const order = (item: T): number => this.#entries.get(item)?.order ?? 0;
    return [...new Set([...piles].flatMap((pile) => pile))].sort((a, b) => order(a) - order(b));
  }

  #restack(area: Area, change: (pile: Pile<T>) => Pile<T>): void {
    const changed = new Map<Pile<T> | undefined, Pile<T>>();
    for (const { line, runs } of rowsOf(area)) {
      const piles = this.#lines.get(line) ?? new Map<number, Pile<T>>();
      eachRun(runs, (start, end) => {
        for (let place = start; place < end; place++) {
          const before = piles.get(place);
          let after = changed.get(before);
          if (!after) changed.set(before, (after = change(before ?? NOTHING)));
          if (after.length > 0) piles.set(place, after);
          else piles.delete(place);
        }
      });
      if (piles.size > 0) this.#lines.set(line, piles);
      else this.#lines.delete(line);
    }
  }
}
