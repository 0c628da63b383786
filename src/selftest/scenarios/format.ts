import * as v from "valibot";

/** Spaces along each side of a scenario's scene. */
export const SIDE = 20;

const name = v.pipe(v.string(), v.nonEmpty());
const names = v.array(name);
const count = v.pipe(v.number(), v.integer(), v.minValue(0));
const coordinate = v.pipe(v.number(), v.minValue(0), v.maxValue(SIDE - 1));
const cell = v.strictTuple([coordinate, coordinate]);
const cells = v.pipe(v.array(cell), v.nonEmpty());
const rows = v.array(v.string());
const fields = v.record(v.string(), v.unknown());
const value = v.nullable(v.number());
const switches = v.record(v.string(), v.union([v.boolean(), v.number(), v.string(), v.array(v.string())]));
const yes = v.optional(v.boolean());
const amount = v.optional(v.number());

/** The points of the compass, clockwise from north. */
export const DIRECTIONS = ["N", "NE", "E", "SE", "S", "SW", "W", "NW"] as const;

const expectedToken = v.objectWithRest(
  { at: v.optional(cell), statuses: v.optional(names), terrain: v.optional(names) },
  value,
);
const players = v.strictObject({ read: v.optional(names), never: v.optional(names) });
const expectation = v.objectWithRest(
  { ground: v.optional(rows), clouds: v.optional(rows), players: v.optional(players) },
  expectedToken,
);

/** What any step may add to its verb, given the keys that the verb's result has. */
const extras = <R extends v.ObjectEntries>(result: R) => ({
  answers: v.optional(v.array(v.union([v.string(), v.number()]))),
  dice: v.optional(v.array(v.pipe(count, v.minValue(1)))),
  result: v.optional(v.strictObject(result)),
  expect: v.optional(expectation),
});

/** The totals of a check, as they stand when no modifier applies. */
export const NO_MODIFIERS = { dice: 0, tn: 0, successes: 0, defense: 0, damage: 0, hardness: null };
const totals = extras({
  ...v.entriesFromList(["dice", "tn", "successes", "defense", "damage"], amount),
  hardness: v.optional(value),
  refused: yes,
});

const tracker = extras({ round: v.optional(count), acting: v.optional(v.nullable(name)) });

const steps = {
  move: v.strictObject({
    move: name,
    to: cell,
    via: v.optional(v.array(cell)),
    action: v.optional(v.picklist(["walk", "fly", "jump", "burrow", "blink", "displace"])),
    method: v.optional(v.picklist(["dragging", "keyboard", "api"]), "dragging"),
    ...extras({ cost: amount, refused: yes }),
  }),
  shove: v.strictObject({ shove: name, direction: v.picklist(DIRECTIONS), paces: count, ...extras({ refused: yes }) }),
  place: v.strictObject({ place: name, cells, options: v.optional(fields), ...extras({}) }),
  erase: v.strictObject({ erase: cells, ...extras({}) }),
  skill: v.pipe(
    v.strictObject({
      skill: name,
      targets: v.optional(names),
      blast: v.optional(v.strictObject({ at: cell, radius: v.pipe(v.number(), v.minValue(0)) })),
      line: v.optional(v.strictObject({ from: cell, to: cell })),
      ...extras({ caught: v.optional(names) }),
    }),
    v.check(
      ({ targets, blast, line }) => [targets, blast, line].filter(Boolean).length === 1,
      "a skill needs exactly one of targets, blast and line",
    ),
  ),
  give: v.strictObject({ give: name, status: name, ...extras({}) }),
  take: v.strictObject({ take: name, status: name, ...extras({}) }),
  set: v.strictObject({ set: name, values: v.record(v.string(), value), ...extras({}) }),
  act: v.strictObject({
    act: name,
    action: name,
    status: v.optional(name),
    target: v.optional(name),
    rolls: v.optional(v.record(v.string(), count)),
    ...extras({ refused: yes, winner: v.optional(v.nullable(name)) }),
  }),
  // A check's other fields are its ruleset's own, and the module rejects those that it does not know.
  check: v.looseObject({ check: name, target: v.optional(name), ...totals }),
  resolve: v.looseObject({ resolve: name, target: v.optional(name), ...totals }),
  look: v.strictObject({ look: name, target: name, ...extras({ seen: yes }) }),
  turn: v.strictObject({ turn: name, ...extras({}) }),
  rounds: v.strictObject({ rounds: count, ...extras({}) }),
  replay: v.strictObject({ replay: v.literal(true), ...extras({}) }),
  next: v.strictObject({ next: v.picklist(["turn", "round"]), times: v.optional(count), ...tracker }),
  back: v.strictObject({ back: v.picklist(["turn", "round"]), times: v.optional(count), ...tracker }),
  round: v.strictObject({ round: count, ...tracker }),
  initiative: v.strictObject({ initiative: v.record(name, v.number()), ...tracker }),
  scene: v.strictObject({ scene: switches, ...extras({}) }),
  wait: v.strictObject({ wait: v.pipe(v.number(), v.minValue(0)), ...extras({}) }),
  end: v.strictObject({ end: v.picklist(["combat", "scene"]), ...extras({}) }),
  undo: v.strictObject({ undo: v.literal(true), ...extras({}) }),
  expect: v.strictObject({ ...extras({}), expect: expectation }),
};

const token = v.objectWithRest(
  {
    at: cell,
    size: v.optional(v.pipe(count, v.minValue(1))),
    elevation: amount,
    traits: v.optional(names),
    statuses: v.optional(names),
    dead: yes,
    "copy-of": v.optional(name),
    npc: yes,
    hidden: yes,
  },
  value,
);

const scenario = v.strictObject({
  name,
  grid: v.optional(v.picklist(["square", "hex-rows", "hex-columns", "gridless"]), "square"),
  scene: v.optional(switches, {}),
  settings: v.optional(switches, {}),
  walls: v.optional(v.array(v.strictTuple([count, count, count, count])), []),
  ground: v.optional(rows, []),
  clouds: v.optional(rows, []),
  terrain: v.optional(v.array(v.strictObject({ id: name, cells, options: v.optional(fields) })), []),
  tokens: v.optional(v.record(name, token), {}),
  combat: v.optional(names, []),
  steps: v.pipe(v.array(fields), v.nonEmpty("a scenario needs at least one step")),
});

const legendEntry = v.lazy((entry) =>
  typeof entry === "string"
    ? v.pipe(
        name,
        v.transform((id) => ({ id, options: {} })),
      )
    : v.strictObject({ id: name, options: v.optional(fields, {}) }),
);

const file = v.strictObject({
  ruleset: name,
  legend: v.optional(v.record(v.pipe(v.string(), v.regex(/^[^.]$/u, "a legend key is one letter")), legendEntry), {}),
  // Each scenario is validated when it is played, so that a mistake in one fails only that one.
  scenarios: v.pipe(v.array(v.looseObject({ name })), v.nonEmpty("the file has no scenarios")),
});

export type Cell = v.InferOutput<typeof cell>;
export type Expectation = v.InferOutput<typeof expectation>;
export type TokenSetUp = v.InferOutput<typeof token>;
export type ScenarioFile = v.InferOutput<typeof file>;
export type Verb = keyof typeof steps;
export type StepOf<V extends Verb> = v.InferOutput<(typeof steps)[V]>;
export interface Step<V extends Verb = Verb> {
  readonly verb: V;
  readonly data: StepOf<V>;
}
export type Scenario = Omit<v.InferOutput<typeof scenario>, "steps"> & { readonly steps: readonly Step[] };

function describe(issue: v.BaseIssue<unknown>): string {
  const path = v.getDotPath(issue);
  if (!path) return issue.message;
  if (issue.type === "strict_object" && issue.expected === "never") return `unknown key "${path}"`;
  return issue.received === "undefined" ? `"${path}" is missing` : `${path}: ${issue.message}`;
}

function read<S extends v.GenericSchema>(schema: S, data: unknown, where = ""): v.InferOutput<S> {
  const parsed = v.safeParse(schema, data);
  if (!parsed.success) throw new Error(where + parsed.issues.map(describe).join("; "));
  return parsed.output;
}

const isVerb = (key: string): key is Verb => Object.hasOwn(steps, key);

function readStep(data: Record<string, unknown>, index: number): Step {
  const [verb = ""] = Object.keys(data);
  const where = `step ${String(index + 1)}: `;
  if (!isVerb(verb)) throw new Error(`${where}unknown step "${verb}"`);
  return { verb, data: read(steps[verb], data, where) };
}

export const readFile = (data: unknown): ScenarioFile => read(file, data);

export function readScenario(data: unknown): Scenario {
  const parsed = read(scenario, data);
  return { ...parsed, steps: parsed.steps.map(readStep) };
}
