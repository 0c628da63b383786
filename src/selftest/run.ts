import { play } from "./scenarios/play";
import { messageOf, type Table } from "./scenarios/table";
import { Bench, newScene, Skipped } from "./bench.ts";
import { CHECKS, NOT_CHECKED } from "./checks/index.ts";
import type { Choices, Finding, Findings } from "./findings.ts";
import { hasNote } from "./note.ts";
import { type Billed, repertoire } from "./repertoire.ts";
import { restoreWorld } from "./restore.ts";
import { hideDiceConfiguration } from "./settings.ts";
import { openTable, pause, swap } from "./table.ts";
import { neutraliseSettings, noteWorld } from "./world.ts";

/** What the self-test cannot do from outside the module. */
export interface RunOptions {
  /** Turns the game system's adapter off, until the returned function is called. */
  useGenericHost(): () => void;
  idle(): Promise<void>;
  /** Whether an error is the module's word that an Active Effect was refused. */
  isVeto(problem: string): boolean;
  /** Asked before each check and scenario. */
  shouldStop(): boolean;
  onProgress(progress: Progress): void;
}

export interface Progress extends Pick<Finding, "kind" | "name"> {
  readonly done: number;
  readonly total: number;
}

type Verdict = Pick<Finding, "outcome" | "details">;

async function check(bench: Bench, run: (typeof CHECKS)[string]): Promise<Verdict> {
  const verdict = await bench.try(run).then(
    (seen): Verdict => ({ outcome: "passed", details: seen ? [seen] : [] }),
    (error: unknown): Verdict =>
      error instanceof Skipped
        ? { outcome: error.why, details: [] }
        : { outcome: "failed", details: [messageOf(error)] },
  );
  // An error in a hook is logged and not thrown, and may come just after the check.
  await pause();
  const errors = [...new Set(bench.table.takeErrors())].map((error) => `error in a client: ${error}`);
  return errors.length ? { outcome: "failed", details: [...verdict.details, ...errors] } : verdict;
}

async function perform(
  table: Table,
  { file, data }: Billed,
  isExcused: (problem: string) => boolean,
): Promise<Verdict> {
  const details = await play(table, file, data);
  if (details.some(isExcused)) return { outcome: "effects", details: [] };
  return { outcome: details.length ? "failed" : "passed", details };
}

async function examine(table: Table, home: Scene, choices: Choices, options: RunOptions, report: Findings) {
  const { findings, logged } = report;
  const bench = new Bench(table, home, choices.disposable);
  const effects = await bench.try((each) => each.takesEffects());
  const billed = await repertoire(choices, effects);
  const total = Object.keys(CHECKS).length + billed.filter(({ skip }) => !skip).length;
  let done = 0;
  const next = async (kind: Finding["kind"], name: string, work: () => Promise<Verdict>) => {
    if (options.shouldStop()) return findings.push({ kind, name, outcome: "stopped", details: [] });
    options.onProgress({ kind, name, done: done++, total });
    logged.push(...table.takeErrors());
    return findings.push({ kind, name, ...(await work()) });
  };

  for (const [id, run] of Object.entries(CHECKS)) await next("check", id, () => check(bench, run));
  for (const [name, outcome] of Object.entries(NOT_CHECKED))
    findings.push({ kind: "check", name, outcome, details: [] });
  await bench.view("square");
  const isExcused = (problem: string) => !effects && options.isVeto(problem);
  // The module knows by its options that it has issued a move again, and without them would never stop doing so.
  const unsafe = findings.some(({ name, outcome }) => name === "move-options" && outcome === "failed");
  for (const each of billed) {
    const skip = each.skip ?? (unsafe ? "unsafe" : undefined);
    if (skip) findings.push({ kind: "scenario", name: each.name, outcome: skip, details: [] });
    else await next("scenario", each.name, () => perform(table, each, isExcused));
  }
}

/** Checks Foundry, plays the scenarios, and leaves the world as it was whatever happens. */
export async function selfTest(choices: Choices, options: RunOptions): Promise<Findings> {
  const report: Findings = { findings: [], faults: [], logged: [], leftOver: [] };
  const earlier = await restoreWorld({ late: true });
  // Noting the world now would take an earlier run's settings for the GM's own.
  if (hasNote()) return { ...report, leftOver: earlier };
  const restores: (() => void)[] = [];
  try {
    await options.idle();
    await noteWorld(choices.disposable);
    // Some systems move world time with every turn.
    restores.push(options.useGenericHost(), swap(CONFIG.time, "roundTime", 0), swap(CONFIG.time, "turnTime", 0));
    restores.push(hideDiceConfiguration());
    const home = await newScene("square");
    const table = openTable(home, () => options.idle());
    restores.push(
      () => table.close(),
      () => void report.logged.push(...table.takeErrors()),
    );
    await home.activate();
    await table.settle();
    await neutraliseSettings();
    await examine(table, home, choices, options, report);
  } catch (error) {
    report.faults.push(messageOf(error));
  }
  for (const restore of restores.reverse()) restore();
  return { ...report, leftOver: await restoreWorld({ late: false }) };
}
