export interface Choices {
  /** Every scenario, and not only the short spread. */
  readonly all: boolean;
  /** The GM allows world time to move. */
  readonly disposable: boolean;
}

/** Why a check was not made, or a scenario not played. */
export type Skip = "time" | "effects" | "short" | "unsafe" | "stopped" | "screen" | "clients" | "eye";

export interface Finding {
  readonly kind: "check" | "scenario";
  /** A check's id, or a scenario's file and name. */
  readonly name: string;
  readonly outcome: "passed" | "failed" | Skip;
  /** What went wrong; or which way Foundry does something that the module takes either way. */
  readonly details: readonly string[];
}

export interface Findings {
  readonly findings: Finding[];
  /** What went wrong outside any check or scenario. */
  readonly faults: string[];
  /** What could not be removed or put back. */
  readonly leftOver: string[];
}
