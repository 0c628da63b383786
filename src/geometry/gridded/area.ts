import { boxOf, NO_BOX } from "../boxes";
import type { Area, Box, Point, Polygon, Space } from "../types";
import type { Lattice } from "./lattice";
import { outline } from "./outline";
import { runsOn, type Row, type Rows } from "./rows";
import { common, eachRun, edge, meet, rank, unite, without } from "./runs";

export function rowsOf(area: Area): Rows {
  if (area instanceof GriddedArea) return area.rows;
  throw new TypeError("An area from a gridless scene cannot be used on a grid.");
}

function shorterFirst<T extends readonly unknown[]>(a: T, b: T): [T, T] {
  return a.length <= b.length ? [a, b] : [b, a];
}

/** Whole spaces, kept as runs so that the cost of an area follows its outline and not its size. */
export class GriddedArea implements Area {
  readonly rows: Rows;
  readonly #lattice: Lattice;
  #size: number | undefined;
  #bounds: Box | undefined;

  constructor(lattice: Lattice, rows: Rows) {
    this.#lattice = lattice;
    this.rows = rows;
  }

  get empty(): boolean {
    return this.rows.length === 0;
  }

  get size(): number {
    if (this.#size !== undefined) return this.#size;
    let size = 0;
    for (const { runs } of this.rows) eachRun(runs, (start, end) => (size += end - start));
    return (this.#size = size);
  }

  get bounds(): Box {
    if (this.empty) return NO_BOX;
    const lattice = this.#lattice;
    const corner = (line: number, place: number, tip: number): Point =>
      lattice.turn({ x: lattice.along(lattice.halves(line, place) - 1), y: lattice.across(line) + tip });
    return (this.#bounds ??= boxOf(
      this.rows.flatMap(({ line, runs }) => [
        corner(line, edge(runs, 0), -lattice.tip),
        corner(line, edge(runs, runs.length - 1), lattice.tip),
      ]),
    ));
  }

  union(other: Area): Area {
    const theirs = rowsOf(other);
    const rows = this.rows.map((row) => {
      const runs = runsOn(theirs, row.line);
      return runs ? { line: row.line, runs: unite(row.runs, runs) } : row;
    });
    const added = theirs.filter(({ line }) => !runsOn(this.rows, line));
    return this.#with(rows.concat(added).sort((a, b) => a.line - b.line));
  }

  intersect(other: Area): Area {
    const [few, many] = shorterFirst(this.rows, rowsOf(other));
    return this.#with(
      few.map(({ line, runs }) => ({ line, runs: common(...shorterFirst(runs, runsOn(many, line) ?? [])) })),
    );
  }

  subtract(other: Area): Area {
    const theirs = rowsOf(other);
    return this.#with(
      this.rows.map((row) => {
        const runs = runsOn(theirs, row.line);
        return runs ? { line: row.line, runs: without(row.runs, runs) } : row;
      }),
    );
  }

  overlaps(other: Area): boolean {
    const [few, many] = shorterFirst(this.rows, rowsOf(other));
    return few.some(({ line, runs }) => {
      const theirs = runsOn(many, line);
      return theirs !== undefined && meet(...shorterFirst(runs, theirs));
    });
  }

  contains(point: Point): boolean {
    const space = this.#lattice.grid.spaceAt(point);
    const runs = runsOn(this.rows, this.#lattice.lineOf(space));
    return runs !== undefined && rank(runs, this.#lattice.placeOf(space)) % 2 === 1;
  }

  equals(other: Area): boolean {
    const theirs = rowsOf(other);
    const same = ({ line, runs }: Row, row: Row | undefined): boolean =>
      row?.line === line && row.runs.length === runs.length && runs.every((place, k) => place === row.runs[k]);
    return this.rows.length === theirs.length && this.rows.every((row, k) => same(row, theirs[k]));
  }

  spaces(): Space[] {
    const spaces: Space[] = [];
    for (const { line, runs } of this.rows) {
      eachRun(runs, (start, end) => {
        for (let place = start; place < end; place++) spaces.push(this.#lattice.space(line, place));
      });
    }
    return this.#lattice.columns ? spaces.sort((a, b) => a.i - b.i) : spaces;
  }

  shapes(): Polygon[] {
    return outline(this.#lattice, this.rows);
  }

  #with(rows: Rows): Area {
    return new GriddedArea(
      this.#lattice,
      rows.filter(({ runs }) => runs.length > 0),
    );
  }
}
