import { systemAdapter, useSystemAdapter } from "../../foundry/system-adapter";
import { suspended } from "../../foundry/suspended";
import { loadBuiltIn, rulesChanged } from "../../foundry/rulesets";
import { hasPeers, idle, isWriter } from "../../foundry/network/submit";
import { openQuestions } from "../../foundry/events/questions";
import { isRepositioning } from "../../foundry/read/movers";
import { notify, words } from "../../foundry/words";
import { generic } from "../../systems/generic";
import { BadInput, say, type Phrase } from "../../rules/text";
import { isTemporary } from "../../selftest/scenarios/table";
import type { Choices, Findings, LeftOver } from "../../selftest/findings";
import { hasNote, readNote } from "../../selftest/note";
import { discardNote, restoreWorld } from "../../selftest/restore";
import { type RunOptions, selfTest } from "../../selftest/run";
import { MODES } from "../scene";
import { leftOverText } from "./report";

let running = false;
let clearing: Promise<unknown> = Promise.resolve();

const others = (): string[] => game.users.filter(({ active, isSelf }) => active && !isSelf).map(({ name }) => name);

const isUnreadable = (): boolean => hasNote() && !readNote();

/** Whether a run that has ended keeps the rules off. Only the writer knows that no other client is running one. */
export const isStuck = (): boolean => hasNote() && !running && isWriter();

/** Why the self-test cannot start now. */
export function refusals(): Phrase[] {
  // A combat of its own is one that an interrupted run left behind.
  const fighting = game.combats.some((combat) => combat.started && !isTemporary(combat));
  const reasons = [
    others().length > 0 && say("selftest.refusal.others", { names: others().join(", ") }),
    fighting && say("selftest.refusal.combat"),
    !suspended() && openQuestions().length > 0 && say("selftest.refusal.questions"),
    others().length === 0 && (hasPeers() || !isWriter()) && say("selftest.refusal.tab"),
    !canvas.initialized && say("selftest.refusal.canvas"),
    isUnreadable() && say("selftest.left.unreadable"),
    suspended() === "clean-up" && say("suspended.clean-up"),
  ];
  return reasons.filter((reason) => reason !== false);
}

function useGenericHost(): () => void {
  const use = (adapter: typeof generic) => {
    useSystemAdapter(adapter);
    rulesChanged();
  };
  const own = systemAdapter();
  use(generic);
  return () => use(own);
}

export async function runSelfTest(
  choices: Choices,
  audience: Pick<RunOptions, "shouldStop" | "onProgress">,
): Promise<Findings> {
  const [refusal] = refusals();
  if (refusal) throw new BadInput(refusal);
  const veto = words(say("error.vetoed", { type: "ActiveEffect" }));
  const repositioning = isRepositioning(game.user);
  running = true;
  try {
    await clearing;
    // A ruleset's settings exist only once it is loaded.
    await loadBuiltIn();
    // A reload ends this mode in any case, so it is not noted in the world.
    if (repositioning) await MODES.reposition.set(false);
    return await selfTest(choices, {
      idle,
      useGenericHost,
      isVeto: (problem) => problem.includes(veto),
      shouldStop: () => audience.shouldStop() || others().length > 0 || hasPeers(),
      onProgress: (progress) => audience.onProgress(progress),
    });
  } finally {
    running = false;
    // The GM's scenes have been left alone, and are now looked at again.
    rulesChanged();
    if (repositioning) await MODES.reposition.set(true);
  }
}

/** Clears up after a run that has ended, one attempt at a time, and says how it went. */
function clear(how: () => Promise<LeftOver[]>, success: Phrase): Promise<void> {
  const attempt = clearing.then(async () => {
    if (running || !hasNote()) return;
    await loadBuiltIn();
    const leftOver = await how();
    rulesChanged();
    if (leftOver.length)
      notify("error", say("selftest.notRecovered", { causes: leftOver.map(leftOverText).join(" ") }));
    else notify("info", success);
  });
  clearing = attempt.catch(() => undefined);
  return attempt;
}

/** For a run that a reload cut short. */
export const recover = (): Promise<void> => clear(() => restoreWorld({ late: true }), say("selftest.recovered"));

export const discard = (): Promise<void> => clear(discardNote, say("selftest.discarded"));

/** The clean-up would take the note of the settings that have yet to be put back. One that cannot be read is no loss. */
export async function makeWayForCleanUp(): Promise<void> {
  if (!isUnreadable()) throw new BadInput(say("suspended.self-test"));
  await discardNote();
}
