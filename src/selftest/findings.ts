/** Why a check was not made, or a scenario not played. */
export type Skip = "effects" | "short" | "stopped" | "screen" | "clients" | "eye" | "untried";

export interface Finding {
  readonly kind: "check" | "scenario";
  /** A check's id, or a scenario's file and name. */
  readonly name: string;
  readonly outcome: "passed" | "failed" | Skip;
  /** What went wrong or, for a check that passes either way, what Foundry was found to do. */
  readonly details: readonly string[];
}

export interface Findings {
  readonly findings: Finding[];
  /** What went wrong outside any check or scenario. */
  readonly faults: string[];
  /** Errors that were logged outside any check or scenario. */
  readonly logged: string[];
  /** The documents that could not be removed, and the settings that could not be put back. */
  readonly leftOver: string[];
}
