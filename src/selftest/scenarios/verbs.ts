import { snapshot } from "./expectations";
import { DIRECTIONS, NO_MODIFIERS, type Step, type StepOf, type Verb } from "./format";
import { DISTANCE } from "./layout";
import { move } from "./move";
import type { Outcome } from "./outcome";
import type { ScenarioContext, View } from "./context";
import { found } from "./table";
import { endCombat, pressButton, replay, setInitiative, takeTurns, typeRound } from "./tracker";

/** What the API's commands and checks may return. */
interface Result {
  readonly refused: string | false;
  readonly caught?: readonly string[];
  readonly winner?: string;
  readonly totals?: Readonly<Record<string, number | null>>;
}

const STEP_KEYS = new Set(["check", "resolve", "target", "answers", "dice", "result", "expect"]);

/** Sends one command from one client, and gives its result with the names and short ids that the file uses. */
async function command(
  context: ScenarioContext,
  view: View,
  send: (view: View) => Result | Promise<Result>,
): Promise<Outcome> {
  const { refused, totals, caught = [], winner } = await context.script.run(Promise.resolve(send(view)));
  return {
    result: {
      ...NO_MODIFIERS,
      ...totals,
      refused: Boolean(refused),
      caught: caught.map((id) => context.nameOf(id)),
      winner: winner ? context.nameOf(winner) : null,
    },
  };
}

const byGm = (context: ScenarioContext, send: (gm: View) => Promise<Result>) => command(context, context.gm(), send);

/** Who is asked for a token: its owner, unless the scene has secrets, which a player's queries leave out. */
function informed(context: ScenarioContext, name: string): View {
  const gm = context.gm();
  const hasSecrets =
    gm.api.terrain(gm.scene).some(({ options }) => options.secret) || gm.scene.tokens.some(({ hidden }) => hidden);
  return hasSecrets ? gm : context.owner(name);
}

function roll(
  context: ScenarioContext,
  method: "check" | "resolve",
  name: string,
  step: { target?: string | undefined },
) {
  const fields = Object.fromEntries(Object.entries(step).filter(([key]) => !STEP_KEYS.has(key)));
  return command(context, method === "check" ? informed(context, name) : context.owner(name), (owner) =>
    owner.api[method](
      owner.token(name),
      context.ids.ruleset.id,
      fields,
      step.target ? owner.token(step.target) : undefined,
    ),
  );
}

function aim({ layout }: ScenarioContext, gm: View, { targets, blast, line }: StepOf<"skill">) {
  if (blast) return { blast: { at: layout.centre(blast.at), radius: blast.radius } };
  if (line) return { line: { from: layout.centre(line.from), to: layout.centre(line.to) } };
  return { targets: found(targets, "the skill's area").map((name) => gm.token(name)) };
}

function actionArguments(context: ScenarioContext, { status, target, rolls }: StepOf<"act">) {
  return {
    ...(status && { status: context.ids.whole("statuses", status) }),
    ...(target && { target: context.idOf(target) }),
    ...(rolls && { rolls: Object.fromEntries(Object.entries(rolls).map(([name, n]) => [context.idOf(name), n])) }),
  };
}

/** The module erases ground at one elevation, but a scenario means every elevation. */
async function erase(context: ScenarioContext, { erase: cells }: StepOf<"erase">): Promise<Outcome> {
  const { api, scene } = context.gm();
  const heights = new Set([0, ...api.terrain(scene).map(({ elevation }) => elevation / DISTANCE)]);
  for (const elevation of heights)
    await byGm(context, (gm) => gm.api.erase(gm.scene, context.where(cells), { elevation }));
  return {};
}

async function wait(context: ScenarioContext, seconds: number): Promise<Outcome> {
  if (!seconds) return {};
  const advance = (by: number) => context.script.run(context.gm().client.game.time.advance(by));
  await advance(seconds);
  return { rewindFirst: () => advance(-seconds) };
}

const VERBS: { [V in Verb]: (context: ScenarioContext, step: StepOf<V>) => Outcome | Promise<Outcome> } = {
  move,
  shove: (context, { shove, direction, paces }) =>
    byGm(context, (gm) => gm.api.shove(gm.token(shove), DIRECTIONS.indexOf(direction) * 45, paces)),
  place: (context, { place, cells, options = {} }) =>
    byGm(context, (gm) => gm.api.place(gm.scene, context.ids.placeable(place), context.where(cells), options)),
  erase,
  skill: (context, step) =>
    byGm(context, (gm) => gm.api.skill(gm.scene, context.ids.whole("tags", step.skill), aim(context, gm, step))),
  give: (context, { give, status }) =>
    byGm(context, (gm) => gm.api.give(gm.token(give), context.ids.whole("statuses", status))),
  take: (context, { take, status }) =>
    byGm(context, (gm) => gm.api.take(gm.token(take), context.ids.whole("statuses", status))),
  set: (context, { set, values }) =>
    byGm(context, (gm) => gm.api.set(gm.token(set), { values: context.ids.wholeKeys("values", values) })),
  act: (context, step) =>
    command(context, context.owner(step.act), (owner) =>
      owner.api.act(owner.token(step.act), context.ids.whole("actions", step.action), actionArguments(context, step)),
    ),
  check: (context, step) => roll(context, "check", step.check, step),
  resolve: (context, step) => roll(context, "resolve", step.resolve, step),
  look: (context, { look, target }) => {
    const owner = informed(context, look);
    return { result: { seen: owner.api.sees(owner.token(look), owner.token(target)) } };
  },
  turn: (context, { turn }) => takeTurns(context, 1, turn),
  rounds: (context, { rounds }) => takeTurns(context, rounds),
  replay,
  next: (context, { next, times }) => pressButton(context, next === "turn" ? "nextTurn" : "nextRound", times),
  back: (context, { back, times }) => pressButton(context, back === "turn" ? "previousTurn" : "previousRound", times),
  round: (context, { round }) => typeRound(context, round),
  initiative: (context, { initiative }) => setInitiative(context, initiative),
  scene: (context, { scene }) =>
    byGm(context, (gm) => gm.api.setSwitches(gm.scene, context.ids.wholeKeys("switches", scene))),
  wait: (context, step) => wait(context, step.wait),
  end: (context, { end }) => (end === "combat" ? endCombat(context) : byGm(context, (gm) => gm.api.endScene(gm.scene))),
  undo: async (context) => {
    await context.undoes.pop()?.();
    return {};
  },
  expect: () => ({}),
};

async function undo(
  context: ScenarioContext,
  events: readonly string[],
  { rewindFirst, rewindLast }: Outcome,
): Promise<void> {
  await rewindFirst?.();
  for (const event of [...events].reverse()) {
    const { api, scene } = context.gm();
    // Going back in the tracker has already brought back the terrain that expired.
    if (
      rewindFirst &&
      api.history(scene).some(({ id, type, undone }) => id === event && type === "round-end" && undone)
    )
      continue;
    const { refused } = await context.script.run(api.undo(scene, event));
    if (refused) throw new Error(`the undo was refused: ${refused}`);
  }
  await rewindLast?.(events.length);
}

/** A snapshot shows all that these verbs change. An event of theirs may only report that a status was blocked. */
const PLAIN_TO_SEE: readonly Verb[] = ["give", "take", "set", "act", "place", "erase", "skill", "shove"];

/** Carries out a step's verb, and remembers how to undo it if it changed anything. */
export async function perform<V extends Verb>(context: ScenarioContext, { verb, data }: Step<V>): Promise<Outcome> {
  const { api, scene } = context.gm();
  const history = () => api.history(scene).map(({ id }) => id);
  const earlier = new Set(history());
  const state = () => (PLAIN_TO_SEE.includes(verb) ? snapshot(context).join() : undefined);
  const before = state();
  const outcome = await VERBS[verb](context, data);
  if (before !== undefined && before === state()) return outcome;
  // A move that was refused may still have left a card that says why.
  if (verb === "move" && !outcome.rewindLast) return outcome;
  if (verb === "undo" || verb === "replay") return outcome;
  const events = history().filter((id) => !earlier.has(id));
  if (events.length || outcome.rewindFirst || outcome.rewindLast)
    context.undoes.push(() => undo(context, events, outcome));
  return outcome;
}
