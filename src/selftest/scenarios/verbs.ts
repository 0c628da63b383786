import { snapshot } from "./expectations";
import { DIRECTIONS, NO_MODIFIERS, type Step, type StepOf, type Verb } from "./format";
import { DISTANCE } from "./layout";
import { move } from "./move";
import type { Outcome } from "./outcome";
import type { Stage, View } from "./stage";
import { found } from "./table";
import { endCombat, replay, takeTurns } from "./tracker";

/** What the API's commands and checks may return. */
interface Result {
  readonly refused: string | false;
  readonly caught?: readonly string[];
  readonly winner?: string;
  readonly totals?: Readonly<Record<string, number | null>>;
}

const STEP_KEYS = new Set(["check", "resolve", "target", "answers", "dice", "result", "expect"]);

/** Sends one command from one client, and puts its result in the file's words. */
async function command(stage: Stage, view: View, send: (view: View) => Result | Promise<Result>): Promise<Outcome> {
  const { refused, totals, caught = [], winner } = await stage.script.run(Promise.resolve(send(view)));
  return {
    result: {
      ...NO_MODIFIERS,
      ...totals,
      refused: Boolean(refused),
      caught: caught.map((id) => stage.nameOf(id)),
      winner: winner ? stage.nameOf(winner) : null,
    },
  };
}

const byGm = (stage: Stage, send: (gm: View) => Promise<Result>) => command(stage, stage.gm(), send);

function roll(stage: Stage, method: "check" | "resolve", name: string, step: { target?: string | undefined }) {
  const fields = Object.fromEntries(Object.entries(step).filter(([key]) => !STEP_KEYS.has(key)));
  return command(stage, stage.owner(name), (owner) =>
    owner.api[method](
      owner.token(name),
      stage.words.ruleset.id,
      fields,
      step.target ? owner.token(step.target) : undefined,
    ),
  );
}

function aim({ layout }: Stage, gm: View, { targets, blast, line }: StepOf<"skill">) {
  if (blast) return { blast: { at: layout.centre(blast.at), radius: blast.radius } };
  if (line) return { line: { from: layout.centre(line.from), to: layout.centre(line.to) } };
  return { targets: found(targets, "the skill's area").map((name) => gm.token(name)) };
}

function actionArguments(stage: Stage, { status, target, rolls }: StepOf<"act">) {
  return {
    ...(status && { status: stage.words.whole("statuses", status) }),
    ...(target && { target: stage.idOf(target) }),
    ...(rolls && { rolls: Object.fromEntries(Object.entries(rolls).map(([name, n]) => [stage.idOf(name), n])) }),
  };
}

/** The module erases ground at one height, as a GM's eraser does, and a file means all of it. */
async function erase(stage: Stage, { erase: cells }: StepOf<"erase">): Promise<Outcome> {
  const { api, scene } = stage.gm();
  const heights = new Set([0, ...api.terrain(scene).map(({ elevation }) => elevation / DISTANCE)]);
  for (const elevation of heights) await byGm(stage, (gm) => gm.api.erase(gm.scene, stage.where(cells), { elevation }));
  return {};
}

async function wait(stage: Stage, seconds: number): Promise<Outcome> {
  if (!seconds) return {};
  const advance = (by: number) => stage.script.run(stage.gm().seat.game.time.advance(by));
  await advance(seconds);
  return { rewindFirst: () => advance(-seconds) };
}

const VERBS: { [V in Verb]: (stage: Stage, step: StepOf<V>) => Outcome | Promise<Outcome> } = {
  move,
  shove: (stage, { shove, direction, paces }) =>
    byGm(stage, (gm) => gm.api.shove(gm.token(shove), DIRECTIONS.indexOf(direction) * 45, paces)),
  place: (stage, { place, cells, options = {} }) =>
    byGm(stage, (gm) => gm.api.place(gm.scene, stage.words.placeable(place), stage.where(cells), options)),
  erase,
  skill: (stage, step) =>
    byGm(stage, (gm) => gm.api.skill(gm.scene, stage.words.whole("tags", step.skill), aim(stage, gm, step))),
  give: (stage, { give, status }) =>
    byGm(stage, (gm) => gm.api.give(gm.token(give), stage.words.whole("statuses", status))),
  take: (stage, { take, status }) =>
    byGm(stage, (gm) => gm.api.take(gm.token(take), stage.words.whole("statuses", status))),
  set: (stage, { set, values }) =>
    byGm(stage, (gm) => gm.api.set(gm.token(set), { values: stage.words.wholeKeys("values", values) })),
  act: (stage, step) =>
    command(stage, stage.owner(step.act), (owner) =>
      owner.api.act(owner.token(step.act), stage.words.whole("actions", step.action), actionArguments(stage, step)),
    ),
  check: (stage, step) => roll(stage, "check", step.check, step),
  resolve: (stage, step) => roll(stage, "resolve", step.resolve, step),
  look: (stage, { look, target }) => {
    const owner = stage.owner(look);
    return { result: { seen: owner.api.sees(owner.token(look), owner.token(target)) } };
  },
  turn: (stage, { turn }) => takeTurns(stage, 1, turn),
  rounds: (stage, { rounds }) => takeTurns(stage, rounds),
  replay,
  scene: (stage, { scene }) =>
    byGm(stage, (gm) => gm.api.setSwitches(gm.scene, stage.words.wholeKeys("switches", scene))),
  wait: (stage, step) => wait(stage, step.wait),
  end: (stage, { end }) => (end === "combat" ? endCombat(stage) : byGm(stage, (gm) => gm.api.endScene(gm.scene))),
  undo: async (stage) => {
    await stage.undoes.pop()?.();
    return {};
  },
  expect: () => ({}),
};

async function undo(stage: Stage, events: readonly string[], { rewindFirst, rewindLast }: Outcome): Promise<void> {
  await rewindFirst?.();
  for (const event of [...events].reverse()) {
    const { api, scene } = stage.gm();
    const { refused } = await stage.script.run(api.undo(scene, event));
    if (refused) throw new Error(`the undo was refused: ${refused}`);
  }
  await rewindLast?.(events.length);
}

/** All that these change shows in a snapshot. Their events may only say why nothing did, as when a status is blocked. */
const PLAIN_TO_SEE: readonly Verb[] = ["give", "take", "set", "act", "place", "erase", "skill", "shove"];

/** Carries out a step's verb, and remembers how to undo it if it changed anything. */
export async function perform<V extends Verb>(stage: Stage, { verb, data }: Step<V>): Promise<Outcome> {
  const { api, scene } = stage.gm();
  const history = () => api.history(scene).map(({ id }) => id);
  const earlier = new Set(history());
  const state = () => (PLAIN_TO_SEE.includes(verb) ? snapshot(stage).join() : undefined);
  const before = state();
  const outcome = await VERBS[verb](stage, data);
  if (before !== undefined && before === state()) return outcome;
  // A move that never set out may still have left a card, saying why.
  if (verb === "move" && !outcome.rewindLast) return outcome;
  if (verb === "undo" || verb === "replay") return outcome;
  const events = history().filter((id) => !earlier.has(id));
  if (events.length || outcome.rewindFirst || outcome.rewindLast) stage.undoes.push(() => undo(stage, events, outcome));
  return outcome;
}
