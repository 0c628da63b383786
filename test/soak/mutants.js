/**
 * Faults that the soak must catch, each by the invariant named. A mutant is the module with `find` replaced by
 * `replace` in `file`, where `find` must occur exactly once. When the source changes, point the row at the new code.
 */
export const MUTANTS = [
  {
    fault: "an event that is in the log is played again",
    invariant: "eventsPlayOnce",
    file: "src/foundry/events/queue.ts",
    find: "if (known) return",
    replace: "if (false) return",
  },
  {
    fault: "every turn effect runs twice",
    invariant: "turnsPlayOnce",
    file: "src/rules/resolve.ts",
    find: "on?.[name]?.(who.as(id))",
    replace: "[1, 2].map(() => on?.[name]?.(who.as(id)))",
  },
  {
    fault: "a turn that changed something is played again after a slip",
    invariant: "turnsPlayOnce",
    file: "src/rules/turns.ts",
    find: "if (wasApplied(memory, event)) return;",
    replace: "",
  },
  {
    fault: "the turn clock only goes forwards",
    invariant: "noTurnIsLost",
    file: "src/rules/tracker.ts",
    find: "this.#goToDue() ?? this.#goBack()",
    replace: "clock",
  },
  {
    fault: "undo writes nothing",
    invariant: "undoRestores",
    file: "src/foundry/events/undo.ts",
    find: "({ writes = [] }) => inverse(writes)",
    replace: "() => []",
  },
  {
    fault: "a failed write is not rolled back",
    invariant: "failedWritesRollBack",
    file: "src/foundry/write/apply.ts",
    find: "for (const step of begun) await apply(inverse(asDealt(step, dealt)));",
    replace: "",
  },
  {
    fault: "terrain never expires",
    invariant: "terrainExpires",
    file: "src/rules/clocks.ts",
    find: "secondsLeft(play, placement) === 0",
    replace: "false",
  },
  {
    fault: "a turn's end is never played",
    invariant: "noTurnIsLost",
    file: "src/rules/resolve.ts",
    find: 'trigger(play, token, "turnEnd")',
    replace: "undefined",
  },
];
