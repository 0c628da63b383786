import type { Changes, CharacterChange, Note } from "../../rules/draft";
import { stableId } from "../../rules/entries";
import type { Json } from "../../rules/ids";
import { label, say } from "../../rules/text";
import { tokenPosition } from "../versions";
import { type TokenWithActor, systemAdapter } from "../system-adapter";
import { combatantOf, hasActor, storeOf, valuePath } from "../read/characters";
import { catalogue } from "../rulesets";
import { flagPath } from "../stored";
import { sparesUnreadable } from "./effects";
import { planTerrain } from "./plan-terrain";
import { type Paths, update, type Write } from "./writes";

const memoryPaths = (memory: Readonly<Record<string, Json | undefined>>): Paths =>
  Object.fromEntries(
    Object.entries(memory).map(([key, value]) => [
      flagPath(`memory.${key}`),
      value == null ? null : JSON.stringify(value),
    ]),
  );

function* statusWrites(token: TokenWithActor, { statuses }: CharacterChange, key: string): Generator<Write> {
  for (const [id, state] of Object.entries(statuses)) {
    yield* systemAdapter()
      .statuses.write(token, id, state, stableId(`${key}/${token.id}/${id}`))
      .filter(sparesUnreadable);
    const combatant = catalogue().find("status", id)?.defeats ? combatantOf(token) : undefined;
    if (combatant && combatant.defeated !== (state !== null)) yield update(combatant, { defeated: state !== null });
  }
}

function* characterWrites(token: TokenWithActor, change: CharacterChange, key: string): Generator<Write> {
  const { actor, name, uuid } = token;
  if (change.position) {
    yield {
      op: "move",
      uuid,
      before: tokenPosition(token),
      after: change.position,
      about: say("undo.place", { name }),
    };
  }
  for (const [id, value] of Object.entries(change.values)) {
    const about = say("undo.value", { name, value: label("value", id) });
    yield* storeOf(token, id)?.write(token, value) ?? [update(actor, { [valuePath(id)]: value }, about)];
  }
  if (change.traits) {
    const given = systemAdapter().traits(token);
    const traits = change.traits.filter((id) => !given.includes(id));
    yield update(actor, { [flagPath("traits")]: traits }, say("undo.traits", { name }));
  }
  yield* statusWrites(token, change, key);
  if (Object.keys(change.memory).length) yield update(token, memoryPaths(change.memory));
}

/**
 * The document writes that make the rules' changes, and notes of where the game system changed the damage.
 * New ids come from the event's key, so a repeat makes no copy.
 */
export async function plan(scene: Scene, changes: Changes, key: string): Promise<{ writes: Write[]; notes: Note[] }> {
  const bearers = changes.characters.flatMap((change) => {
    const token = scene.tokens.get(change.token);
    return hasActor(token) ? [{ token, change }] : [];
  });
  const writes = [
    ...planTerrain(scene, changes.placements, key),
    ...bearers.flatMap(({ token, change }) => [...characterWrites(token, change, key)]),
  ];
  const notes: Note[] = [];
  for (const { token, change } of bearers.filter(({ change }) => change.harm.length)) {
    const wounds = (await import("./plan-harm")).planHarm(token, change.harm);
    writes.push(...wounds.writes);
    notes.push(...wounds.notes);
  }
  return { writes, notes };
}
