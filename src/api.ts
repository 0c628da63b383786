import { viewedPlane, tokenPosition } from "./foundry/core";
import { battlefieldOf } from "./foundry/read/battlefield";
import { boardOf } from "./foundry/read/board";
import { catalogue } from "./foundry/rulesets";
import { type Answered, answerQuestion, command, MOST_SPACES, myQuestions, undoGroup } from "./foundry/table/commands";
import { idle } from "./foundry/table/requests";
import { words } from "./foundry/words";
import { entriesOf } from "./foundry/write/ledger";
import type { Point, Shape, Space } from "./geometry/types";
import { traitsOf } from "./rules/catalogue";
import { assess } from "./rules/checks";
import { secondsLeft } from "./rules/clocks";
import type { Aim, GameEvent } from "./rules/events";
import { type Id, type Json, qualify } from "./rules/ids";
import { sees, survey } from "./rules/resolve";
import { BadInput, say } from "./rules/text";

// Every member here is a lasting promise. docs/api.md describes them.

type Fields = Readonly<Record<string, unknown>>;
export type Where = { spaces: readonly Space[] } | { shapes: readonly Shape[] };
export type SkillArea =
  | { targets: readonly TokenDocument[] }
  | { blast: { at: Point; radius: number } }
  | { line: { from: Point; to: Point } }
  | Where;
export type Outcome = { refused: string | false } & Readonly<Record<string, Json>>;

export interface Manner {
  /** Set-up: terrain and characters do not act on each other, and conflicts are replaced unasked. GMs only. */
  quiet?: boolean;
  /** Goes past a refusal. GMs only. */
  override?: boolean;
}

function sceneOf(value: unknown): Scene {
  const { documentName, parent } = (value ?? {}) as Partial<Gaps.Document>;
  if (documentName !== "Scene")
    throw new BadInput(
      say("error.wrongArgument", { wanted: "Scene", got: parent?.documentName ?? documentName ?? typeof value }),
    );
  return value as Scene;
}

function locate(token: TokenDocument): [scene: Scene, id: string] {
  if ((token as TokenDocument | undefined)?.documentName !== "Token" || !token.parent || !token.id) {
    throw new BadInput(say("error.wrongArgument", { wanted: "TokenDocument", got: typeof token }));
  }
  return [token.parent, token.id];
}

/** Macros are not typed, so an area can be anything at all. */
const partsOf = (area: unknown) =>
  (area ?? {}) as {
    spaces?: Space[];
    shapes?: Shape[];
    targets?: TokenDocument[];
    blast?: { at: Point; radius: number };
    line?: { from: Point; to: Point };
  };

function shapesOf(scene: Scene, where: unknown): Shape[] {
  const { shapes, spaces } = partsOf(where);
  if (Array.isArray(shapes)) return [...shapes];
  if (
    !Array.isArray(spaces) ||
    !spaces.every((space?: Space) => Number.isInteger(space?.i) && Number.isInteger(space?.j))
  ) {
    throw new BadInput(say("error.badArea"));
  }
  if (spaces.length > MOST_SPACES)
    throw new BadInput(say("error.tooLarge", { spaces: spaces.length, most: MOST_SPACES }));
  return boardOf(scene).fromSpaces(spaces).shapes();
}

function aimOf(scene: Scene, area: SkillArea): Aim {
  const { targets, blast, line } = partsOf(area);
  if (Array.isArray(targets)) return { shape: "targets", targets: targets.map((token) => locate(token)[1]) };
  if (blast) return { shape: "blast", ...blast };
  return line ? { shape: "line", ...line } : { shape: "area", shapes: shapesOf(scene, area) };
}

/** The viewed level's floor, or so many spaces above it. */
function planeOf(scene: Scene, spacesUp: unknown = 0) {
  if (typeof spacesUp !== "number")
    throw new BadInput(say("error.badField", { id: "elevation", value: JSON.stringify(spacesUp) }));
  const { elevation, level } = viewedPlane(scene);
  return { level, elevation: elevation + spacesUp * scene.grid.distance };
}

const outcome = ({ refused, result }: Answered): Outcome =>
  refused === undefined ? { ...result, refused: false } : { refused: words(refused) };

const play = async (scene: Scene, event: GameEvent, { quiet, override }: Manner = {}): Promise<Outcome> =>
  outcome(await command(sceneOf(scene), { ...event, quiet, override }));

function playFor(token: TokenDocument, event: (token: string) => GameEvent, manner?: Manner): Promise<Outcome> {
  const [scene, id] = locate(token);
  return play(scene, event(id), manner);
}

const look = (scene: Scene) => survey(battlefieldOf(sceneOf(scene)));

const commands = {
  place(scene: Scene, terrain: Id, where: Where, { elevation, ...options }: Fields = {}, manner?: Manner) {
    const plane = planeOf(sceneOf(scene), elevation);
    return play(scene, { type: "place", terrain, shapes: shapesOf(scene, where), options, plane }, manner);
  },
  erase: (scene: Scene, where: Where, { elevation }: Fields = {}) =>
    play(scene, { type: "erase", shapes: shapesOf(sceneOf(scene), where), plane: planeOf(scene, elevation) }),
  skill(scene: Scene, tag: Id, area: SkillArea) {
    const aim = aimOf(sceneOf(scene), area);
    const target = partsOf(area).targets?.[0];
    const { elevation, level } = target ? tokenPosition(target) : planeOf(scene);
    return play(scene, { type: "skill", tag, aim, plane: { elevation, level } });
  },
  shove: (token: TokenDocument, bearing: number, paces: number, manner?: Manner) =>
    playFor(token, (id) => ({ type: "shove", token: id, bearing, paces }), manner),
  give: (token: TokenDocument, status: Id, manner?: Manner) =>
    playFor(token, (id) => ({ type: "give", token: id, status }), manner),
  take: (token: TokenDocument, status: Id, manner?: Manner) =>
    playFor(token, (id) => ({ type: "take", token: id, status }), manner),
  set: (
    token: TokenDocument,
    { values = {}, traits = {} }: { values?: Record<Id, number | null>; traits?: Record<Id, boolean> },
    manner?: Manner,
  ) => playFor(token, (id) => ({ type: "set", token: id, values, traits }), manner),
  act: (token: TokenDocument, action: Id, args: Fields = {}, manner?: Manner) => {
    // A field's choices are short, but a caller may name a status by its whole id.
    const prefix = action.slice(0, action.indexOf(":") + 1);
    const short = (value: unknown) =>
      typeof value === "string" && value.startsWith(prefix) ? value.slice(prefix.length) : value;
    const own = Object.fromEntries(Object.entries(args).map(([key, value]) => [key, short(value)]));
    return playFor(token, (id) => ({ type: "act", token: id, action, args: own }), manner);
  },
  resolve: (token: TokenDocument, ruleset: string, fields: Fields, target?: TokenDocument, manner?: Manner) =>
    playFor(
      token,
      (id) => ({ type: "resolve", token: id, ruleset, fields, target: target ? locate(target)[1] : null }),
      manner,
    ),
  setSwitches: (scene: Scene, switches: Fields, manner?: Manner) => play(scene, { type: "switch", switches }, manner),
  passRound: (scene: Scene) => play(scene, { type: "pass-round" }),
  endScene: (scene: Scene) => play(scene, { type: "scene-end" }),
  async undo(scene: Scene, id: string) {
    if (!queries.history(scene).some((row) => row.id === id))
      return outcome({ refused: say("undo.unknown"), result: {} });
    return outcome(await undoGroup(scene, id));
  },
  async answer(id: string, answer: string | number) {
    const open = myQuestions().find(({ entry, question }) => `${entry.id}/${question.key}` === id);
    if (!open) throw new BadInput(say("error.noQuestion", { id }));
    await answerQuestion(open, answer);
  },
};

const queries = {
  check(token: TokenDocument, ruleset: string, fields: Fields, target?: TokenDocument) {
    const [scene, id] = locate(token);
    const { totals, lines, refused } = assess(look(scene), {
      token: id,
      ruleset,
      fields,
      target: target ? locate(target)[1] : null,
    });
    const worded = lines.map(({ modifier, amount, reason }) => ({ modifier, amount, reason: words(reason) }));
    return { totals, lines: worded, refused: refused !== undefined && words(refused) };
  },
  sees(viewer: TokenDocument, target: TokenDocument) {
    const [scene, id] = locate(viewer);
    return sees(look(scene), id, locate(target)[1]);
  },
  character(token: TokenDocument) {
    const [scene, id] = locate(token);
    const who = look(scene).character(id);
    const { traits, statuses } = who.figure.sheet;
    const values = Object.fromEntries([...catalogue().all("value").keys()].map((value) => [value, who.read(value)]));
    return { values, traits: [...traits], statuses: [...statuses.keys()], terrain: [...who.terrain()].sort() };
  },
  terrain(scene: Scene) {
    const seen = look(scene);
    return seen.ground
      .all()
      .filter(({ options }) => game.user.isGM || !options.secret)
      .map((patch) => ({
        region: patch.id.split("-")[0],
        terrain: patch.terrain,
        layer: seen.ground.layerOf(patch).id,
        options: structuredClone(patch.options),
        spaces: patch.area.spaces(),
        shapes: patch.area.shapes(),
        elevation: patch.extent.floor,
        secondsLeft: secondsLeft(seen, patch),
      }));
  },
  rulesets: () =>
    catalogue().rulesets.map((ruleset) => {
      const ids = (rows: readonly (string | { id: string })[] = []) =>
        rows.map((row) => (typeof row === "string" ? `${ruleset.id}:${row}` : qualify(ruleset.id, row.id)));
      const { id, terrains, presets, statuses, values, actions, tags, switches, settings } = ruleset;
      const traits = traitsOf(ruleset);
      const lists = { terrains, presets, statuses, values, traits, actions, tags, switches, settings };
      const named = Object.entries(lists).map(([kind, rows]) => [kind, ids(rows)]);
      return { id, ...(Object.fromEntries(named) as Record<keyof typeof lists, Id[]>) };
    }),
  questions: () =>
    myQuestions().map(({ scene, entry, question: { key, token, prompt, options, fallback } }) => ({
      id: `${entry.id}/${key}`,
      scene: scene.id,
      token,
      prompt: words(prompt),
      options: options.map(({ id, label }) => ({ id, label: words(label) })),
      fallback,
    })),
  history(scene: Scene) {
    const rows = new Map<string, { id: string; type: GameEvent["type"]; undone: boolean }>();
    for (const entry of entriesOf(sceneOf(scene))) {
      if (!entry.changed || rows.has(entry.group)) continue;
      rows.set(entry.group, { id: entry.group, type: entry.event.type, undone: entry.state === "undone" });
    }
    return [...rows.values()];
  },
  idle,
};

export type Api = Readonly<typeof commands & typeof queries>;

function worded(error: unknown): never {
  throw error instanceof BadInput ? new Error(words(error.reason), { cause: error }) : error;
}

/** Callers get errors in words: a command rejects with one, and a query throws it. */
export function createApi(): Api {
  type Member = (...args: never[]) => unknown;
  const wrap = (members: Record<string, Member>, wrapper: (member: Member) => Member) =>
    Object.entries(members).map(([name, member]) => [name, wrapper(member)]);
  const asCommand =
    (member: Member): Member =>
    (...args) =>
      new Promise((resolve) => resolve(member(...args))).catch(worded);
  const asQuery =
    (member: Member): Member =>
    (...args) => {
      try {
        return member(...args);
      } catch (error) {
        return worded(error);
      }
    };
  return Object.freeze(Object.fromEntries([...wrap(commands, asCommand), ...wrap(queries, asQuery)])) as Api;
}
