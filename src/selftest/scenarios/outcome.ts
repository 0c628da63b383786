/** What a step did. The module's history covers the module's own changes; the two rewinds cover Foundry's. */
export interface Outcome {
  readonly result?: Readonly<Record<string, unknown>>;
  /** Run before the step's events are undone, since what they bring back depends on it. */
  readonly rewindFirst?: () => Promise<unknown>;
  /** Run after the step's events are undone, and told how many there were. */
  readonly rewindLast?: (events: number) => Promise<unknown>;
}
