import type { Lattice } from "./lattice";
import type { Rows } from "./rows";
import { eachRun, edge, firstAfter } from "./runs";

/** Spreads from run to run rather than from space to space, taking each once. */
export function connected(lattice: Lattice, seed: Rows, whole: Rows): Rows {
  const lines = new Map(whole.map(({ line, runs }) => [line, { runs, taken: new Uint8Array(runs.length / 2) }]));
  const pending: { line: number; start: number; end: number }[] = [];

  function take(line: number, start: number, end: number): void {
    const row = lines.get(line);
    if (!row) return;
    for (let k = firstAfter(row.runs, start); edge(row.runs, k) < end; k += 2) {
      if (row.taken[k >> 1]) continue;
      row.taken[k >> 1] = 1;
      pending.push({ line, start: edge(row.runs, k), end: edge(row.runs, k + 1) });
    }
  }

  for (const { line, runs } of seed) {
    eachRun(runs, (start, end) => {
      take(line, start, end);
    });
  }
  for (let run = pending.pop(); run; run = pending.pop()) {
    const from = lattice.halves(run.line, run.start - 1);
    const to = lattice.halves(run.line, run.end);
    for (let line = run.line - 1; line <= run.line + 1; line += 2) {
      take(line, lattice.placeFrom(line, from), lattice.placeAfter(line, to));
    }
  }
  return [...lines]
    .map(([line, { runs, taken }]) => ({ line, runs: runs.filter((_, k) => taken[k >> 1]) }))
    .filter(({ runs }) => runs.length > 0);
}
