/**
 * The spaces held on one line, as ascending `start, end` pairs with each end left out.
 * Runs never touch, so equal sets have equal arrays.
 */
export type Runs = readonly number[];

/** Past the last run, an edge is infinitely far: that ends every sweep without a test of its own. */
export function edge(runs: Runs, index: number): number {
  return index < runs.length ? (runs[index] ?? Infinity) : Infinity;
}

/** How many edges are at or before a place. It is odd when a run holds the place. */
export function rank(runs: Runs, place: number): number {
  let low = 0;
  let high = runs.length;
  while (low < high) {
    const mid = (low + high) >> 1;
    if (edge(runs, mid) <= place) low = mid + 1;
    else high = mid;
  }
  return low;
}

/** The index of the first run that ends after a place. */
export function firstAfter(runs: Runs, place: number): number {
  return rank(runs, place) & ~1;
}

export function eachRun(runs: Runs, visit: (start: number, end: number) => void): void {
  for (let k = 0; k < runs.length; k += 2) visit(edge(runs, k), edge(runs, k + 1));
}

/** Adds a run that starts no earlier than the last one. */
function append(runs: number[], start: number, end: number): void {
  const last = runs.length - 1;
  if (last > 0 && edge(runs, last) >= start) runs[last] = Math.max(end, edge(runs, last));
  else runs.push(start, end);
}

/** Adds or erases a run anywhere, in place. */
export function paint(runs: number[], start: number, end: number, held = true): void {
  if (start >= end) return;
  if (held && (runs.length === 0 || start >= edge(runs, runs.length - 2))) {
    append(runs, start, end);
    return;
  }
  const from = rank(runs, start - 1);
  const to = rank(runs, end);
  const parity = held ? 0 : 1;
  const edges = from % 2 === parity ? [start] : [];
  if (to % 2 === parity) edges.push(end);
  runs.splice(from, to - from, ...edges);
}

export function unite(a: Runs, b: Runs): Runs {
  const runs: number[] = [];
  for (let p = 0, q = 0; p < a.length || q < b.length;) {
    if (edge(a, p) <= edge(b, q)) append(runs, edge(a, p++), edge(a, p++));
    else append(runs, edge(b, q++), edge(b, q++));
  }
  return runs;
}

/** Searches `b`, so the cost is that of `a` and the result. */
export function common(a: Runs, b: Runs): Runs {
  const runs: number[] = [];
  eachRun(a, (start, end) => {
    for (let k = firstAfter(b, start); edge(b, k) < end; k += 2) {
      runs.push(Math.max(start, edge(b, k)), Math.min(end, edge(b, k + 1)));
    }
  });
  return runs;
}

export function without(a: Runs, b: Runs): Runs {
  const runs: number[] = [];
  eachRun(a, (start, end) => {
    let from = start;
    for (let k = firstAfter(b, start); edge(b, k) < end; k += 2) {
      if (edge(b, k) > from) runs.push(from, edge(b, k));
      from = edge(b, k + 1);
    }
    if (from < end) runs.push(from, end);
  });
  return runs;
}

export function meet(a: Runs, b: Runs): boolean {
  for (let k = 0; k < a.length; k += 2) {
    if (edge(b, firstAfter(b, edge(a, k))) < edge(a, k + 1)) return true;
  }
  return false;
}
