import { host, useHost } from "../../foundry/host";
import { interlude } from "../../foundry/interlude";
import { loadBuiltIn, rulesChanged } from "../../foundry/rulesets";
import { idle } from "../../foundry/table/pending";
import { isWriter } from "../../foundry/table/requests";
import { openQuestions } from "../../foundry/table/timeouts";
import { isRepositioning } from "../../foundry/watch/moves";
import { notify, words } from "../../foundry/words";
import { generic } from "../../hosts/generic";
import { BadInput, say, type Phrase } from "../../rules/text";
import type { Choices, Findings } from "../../selftest/findings";
import { type Backstage, selfTest } from "../../selftest/run";
import { restoreWorld } from "../../selftest/world";
import { MODES } from "../scene";

let running = false;

const others = (): string[] => game.users.filter(({ active, isSelf }) => active && !isSelf).map(({ name }) => name);

/** Why the self-test cannot start now. */
export function refusals(): Phrase[] {
  // A combat of its own is one that an interrupted run left behind.
  const fighting = interlude() !== "self-test" && game.combats.some(({ started }) => started);
  const reasons = [
    others().length > 0 && say("selftest.refusal.others", { names: others().join(", ") }),
    fighting && say("selftest.refusal.combat"),
    !interlude() && openQuestions().length > 0 && say("selftest.refusal.questions"),
    others().length === 0 && !isWriter() && say("selftest.refusal.tab"),
    !canvas.initialized && say("selftest.refusal.canvas"),
    interlude() === "clean-up" && say("interlude.clean-up"),
  ];
  return reasons.filter((reason) => reason !== false);
}

function useGenericHost(): () => void {
  const use = (adapter: typeof generic) => {
    useHost(adapter);
    rulesChanged();
  };
  const own = host();
  use(generic);
  return () => use(own);
}

export async function runSelfTest(
  choices: Choices,
  audience: Pick<Backstage, "shouldStop" | "onProgress">,
): Promise<Findings> {
  const [refusal] = refusals();
  if (refusal) throw new BadInput(refusal);
  const veto = words(say("error.vetoed", { type: "ActiveEffect" }));
  const repositioning = isRepositioning(game.user);
  running = true;
  try {
    // A ruleset's settings exist only once it is loaded.
    await loadBuiltIn();
    if (repositioning) await MODES.reposition.set(false);
    return await selfTest(choices, {
      idle,
      useGenericHost,
      isVeto: (problem) => problem.includes(veto),
      shouldStop: () => audience.shouldStop() || others().length > 0,
      onProgress: (progress) => audience.onProgress(progress),
    });
  } finally {
    running = false;
    // The GM's scenes have been left alone, and are now looked at again.
    rulesChanged();
    if (repositioning) await MODES.reposition.set(true);
  }
}

/** Clears up after a run that a reload cut short. */
export async function recover(): Promise<void> {
  if (running) return;
  await loadBuiltIn();
  const problems = await restoreWorld();
  rulesChanged();
  if (problems.length) notify("error", say("selftest.leftOver", { cause: problems.join("; ") }));
  else notify("info", say("selftest.recovered"));
}
