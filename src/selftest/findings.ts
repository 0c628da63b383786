export interface Choices {
  /** Every scenario, and not only the short spread. */
  readonly all: boolean;
  /** The GM allows world time to move. */
  readonly disposable: boolean;
}

/** Why a check was not made, or a scenario not played. */
export type Skip = "time" | "effects" | "short" | "unsafe" | "stopped" | "screen" | "clients" | "eye" | "untried";

export interface Finding {
  readonly kind: "check" | "scenario";
  /** A check's id, or a scenario's file and name. */
  readonly name: string;
  readonly outcome: "passed" | "failed" | Skip;
  /** What went wrong; or which way Foundry does something that the module takes either way. */
  readonly details: readonly string[];
}

/** Something that could not be removed or put back. */
export interface LeftOver {
  readonly what:
    "scene" | "actor" | "combat" | "setting" | "stored" | "time" | "active" | "encounter" | "note" | "unreadable";
  /** A document's name, a setting's id, or the seconds that world time is owed. */
  readonly name: string;
  /** Nothing if the write was vetoed. */
  readonly cause?: string | undefined;
}

export interface Findings {
  readonly findings: Finding[];
  /** What went wrong outside any check or scenario. */
  readonly faults: string[];
  /** Errors that were logged outside any check or scenario. */
  readonly logged: string[];
  readonly leftOver: LeftOver[];
}
