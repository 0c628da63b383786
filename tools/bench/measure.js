import { deepStrictEqual } from "node:assert";

export const median = (numbers) => numbers.toSorted((a, b) => a - b)[numbers.length >> 1];

/** The least that one sample takes, so that the clock's grain does not show. */
const SAMPLE_MS = 20;

async function millisecondsOf(run) {
  const start = performance.now();
  let runs = 0;
  do {
    const running = run();
    if (running instanceof Promise) await running;
    runs++;
  } while (performance.now() - start < SAMPLE_MS);
  return (performance.now() - start) / runs;
}

/**
 * How many times as long the first takes as the second, as the ratio of their medians. They are sampled in turn, so
 * that whatever else the machine is doing slows both alike.
 */
export async function ratio(first, second, samples = 9) {
  const times = [[], []];
  // The first round warms both up and is not counted.
  for (let sample = 0; sample <= samples; sample++) {
    for (const [side, run] of [first, second].entries()) times[side].push(await millisecondsOf(run));
  }
  const [a, b] = times.map((each) => median(each.slice(1)));
  return a / b;
}

export function agree(what, ours, baseline) {
  deepStrictEqual(ours, baseline, `${what}: the two sides do not give the same answer`);
}
