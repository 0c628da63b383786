import type { Lattice } from "./lattice";

/** A move to a neighbouring space. */
export interface Step {
  readonly lines: number;
  readonly halves: number;
  readonly cost: number;
}

/** How a grid counts paces. */
export interface Metric {
  readonly steps: readonly Step[];
  /** The paces that the summed costs of some steps come to. */
  readonly round: (cost: number) => number;
  /** The paces between two spaces so many lines and halves apart. */
  readonly paces: (lines: number, halves: number) => number;
}

const exact = (cost: number): number => cost;
const EQUIDISTANT = { cost: 1, round: exact };

/** In the order of Foundry's `CONST.GRID_DIAGONALS`. Alternating diagonals cost 1.5 each, rounded at the end. */
const DIAGONALS = [
  EQUIDISTANT,
  { cost: Math.SQRT2, round: exact },
  { cost: 1.5, round: exact },
  { cost: 2, round: exact },
  { cost: 1.5, round: Math.floor },
  { cost: 1.5, round: Math.ceil },
  { cost: Infinity, round: exact },
];

function mirrored(lines: number, halves: number, cost: number): Step[] {
  const both = (value: number): number[] => (value === 0 ? [0] : [value, -value]);
  return both(lines).flatMap((down) => both(halves).map((along) => ({ lines: down, halves: along, cost })));
}

export function metricOf(lattice: Lattice): Metric {
  if (lattice.hex) {
    return {
      steps: [...mirrored(0, 2, 1), ...mirrored(1, 1, 1)],
      round: exact,
      paces: (lines, halves) => lines + Math.max(0, (halves - lines) / 2),
    };
  }
  const { cost, round } = DIAGONALS[lattice.grid.diagonals] ?? EQUIDISTANT;
  // A forbidden diagonal is walked as two straight steps.
  const extra = Math.min(cost, 2) - 1;
  return {
    steps: [...mirrored(0, 2, 1), ...mirrored(1, 0, 1), ...mirrored(1, 2, cost)],
    round,
    paces: (lines, halves) => round(Math.max(lines, halves / 2) + extra * Math.min(lines, halves / 2)),
  };
}
