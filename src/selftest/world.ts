import * as v from "valibot";
import { removeCards } from "../scenarios/set-up.ts";
import { messageOf, MODULE } from "../scenarios/table.ts";
import { canvasCatchesUp, seat } from "./table.ts";

// What the self-test changes in the world is noted there first, so that it can be put back even after a reload.

const NOTE = "interlude";
const DICE = "core.diceConfiguration";

/** Mapped paths, saved answers, paused automation and dice rolled by hand would each change what a scenario does. */
const NEUTRAL = ["value-paths", "standing-answers", "paused"].map((key) => `${MODULE}.${key}`);
const NEVER_CHANGED = [NOTE, "custom-terrains", "greeted"].map((key) => `${MODULE}.${key}`);

const noteSchema = v.object({
  kind: v.literal("self-test"),
  version: v.literal(1),
  settings: v.record(v.string(), v.unknown()),
  /** The world settings that had never been set. */
  unset: v.array(v.string()),
  active: v.nullable(v.string()),
  viewed: v.nullable(v.string()),
  /** Only if the self-test may move it. */
  time: v.nullable(v.number()),
});

interface Settings extends Gaps.Settings {
  readonly settings: ReadonlyMap<string, { namespace: string; key: string; scope: string; default?: unknown }>;
  readonly storage: { get(scope: "world"): Iterable<{ key: string; delete(): Promise<unknown> }> };
}

const settings = () => game.settings as unknown as Settings;
const stored = (id: string) => [...settings().storage.get("world")].find(({ key }) => key === id);

async function put(id: string, value: unknown): Promise<void> {
  const config = settings().settings.get(id);
  if (!config || JSON.stringify(settings().get(config.namespace, config.key)) === JSON.stringify(value)) return;
  await settings().set(config.namespace, config.key, value);
}

/** From here on the module's rules leave the GM's own scenes alone. */
export async function noteWorld(movesTime: boolean): Promise<void> {
  const ours = (id: string, scope: string) => id.startsWith(`${MODULE}.`) && scope === "world";
  const kept = [...settings().settings].filter(
    ([id, { scope }]) => [DICE, "core.gridDiagonals"].includes(id) || (ours(id, scope) && !NEVER_CHANGED.includes(id)),
  );
  const note: v.InferOutput<typeof noteSchema> = {
    kind: "self-test",
    version: 1,
    settings: Object.fromEntries(kept.map(([id, { namespace, key }]) => [id, settings().get(namespace, key)])),
    unset: kept.filter(([id, { scope }]) => scope === "world" && !stored(id)).map(([id]) => id),
    active: game.scenes.active?.id ?? null,
    viewed: canvas.scene?.id ?? null,
    time: movesTime ? game.time.worldTime : null,
  };
  await settings().set(MODULE, NOTE, JSON.stringify(note));
}

export async function neutraliseSettings(): Promise<void> {
  for (const id of NEUTRAL) await put(id, settings().settings.get(id)?.default);
  await put(`${MODULE}.question-timeout`, 0);
  await put(DICE, {});
}

const isTemporary = ({ _source }: { _source: { flags: object } }): boolean =>
  (_source.flags as Record<string, { temporary?: unknown } | undefined>)[MODULE]?.temporary === true;

async function removeScene(scene: Scene): Promise<void> {
  for (const combat of game.combats.filter((each) => each.scene === scene)) await combat.delete();
  await removeCards(seat, scene.id ?? "");
  await scene.delete();
}

/**
 * Removes what the self-test made and puts back what it changed. One failure does not stop the rest.
 * @returns what could not be done; if anything, the note stays for another try
 */
export async function restoreWorld(): Promise<string[]> {
  const text = settings().get(MODULE, NOTE) as string;
  if (!text.startsWith('{"kind":"self-test"')) return [];
  const note = v.parse(noteSchema, JSON.parse(text));
  const problems: string[] = [];
  const step = (work: Promise<unknown> | undefined) => work?.catch((error: unknown) => problems.push(messageOf(error)));

  await step(canvasCatchesUp());
  for (const scene of game.scenes.filter(isTemporary)) await step(removeScene(scene));
  for (const actor of game.actors.filter(isTemporary)) await step(actor.delete());
  for (const [id, value] of Object.entries(note.settings)) await step(put(id, value));
  for (const id of note.unset) await step(stored(id)?.delete());
  const drift = note.time === null ? 0 : note.time - game.time.worldTime;
  if (drift) await step(game.time.advance(drift));
  const [active, viewed] = [note.active, note.viewed].map((id) => game.scenes.get(id ?? ""));
  if (active && !active.active) await step(active.activate().then(canvasCatchesUp));
  if (viewed && viewed !== canvas.scene) await step(viewed.view());

  if (problems.length === 0) await step(stored(`${MODULE}.${NOTE}`)?.delete());
  return problems;
}
