import { removal } from "./core";
import { isDerived } from "./derived";
import { INTERLUDE } from "./interlude";
import { BEHAVIOUR, marked, MODULE } from "./module";
import { sourceOf } from "./read/regions";
import { rulesChanged } from "./rulesets";
import { changeSetting } from "./settings";
import { asDocument, rawFlags } from "./stored";
import { idle } from "./table/pending";

export type Kind = "region" | "behaviour" | "light" | "status" | "data" | "card" | "setting";

/** One thing that the module stored. */
export interface Trace {
  readonly kind: Kind;
  /** The name of the scene, actor, user or setting that holds it; nothing for the chat log. */
  readonly place: string;
  /** Documents of one type under one parent are deleted in one call. Anything else has its own way to go. */
  readonly how: { parent: Gaps.Document | null; type: string; id: string } | (() => Promise<unknown>);
}

export interface Failure {
  readonly place: string;
  readonly cause: string;
}

interface Delta {
  readonly flags?: object;
  readonly effects?: readonly { _id: string }[];
  readonly items?: readonly { _id: string }[];
}

const FLAGS = `flags.${MODULE}`;
/** An event that was under way when the clean-up began may still write, so the world is searched again. */
const SWEEPS = 3;

const written = () => marked({ written: true });
const isMarked = (source: object | null | undefined): boolean => rawFlags(source ?? {}) !== undefined;

function deletion(kind: Kind, place: string, document: object): Trace {
  const { parent, documentName: type, id } = asDocument(document);
  return { kind, place, how: { parent, type, id } };
}

const unmarking = (place: string, document: object, path = FLAGS): Trace => ({
  kind: "data",
  place,
  how: () => asDocument(document).update(removal(path), written()),
});

const flagsOn = (place: string, documents: Iterable<object>): Trace[] =>
  [...documents].filter((each) => isMarked(asDocument(each)._source)).map((each) => unmarking(place, each));

/** A Region that the GM drew, or gave another behaviour, is theirs. */
function* inRegion(place: string, region: RegionDocument): Generator<Trace> {
  const source = sourceOf(region);
  const ours = source.behaviors.filter((each) => each.type === BEHAVIOUR || isDerived(each));
  if (isMarked(source) && ours.length === source.behaviors.length) {
    yield deletion("region", place, region);
    return;
  }
  const parent = asDocument(region);
  for (const { _id } of ours) yield { kind: "behaviour", place, how: { parent, type: "RegionBehavior", id: _id } };
  const others = region.behaviors.filter(({ id }) => !ours.some(({ _id }) => _id === id));
  yield* flagsOn(place, [region, ...others]);
}

/** `isOwn` leaves out what an unlinked token only inherits. */
function* onActor(place: string, actor: Actor, isOwn = (_id: string) => true): Generator<Trace> {
  for (const each of [...actor.effects, ...actor.items].map(asDocument)) {
    if (isOwn(each.id) && isMarked(each._source)) yield deletion("status", place, each);
  }
  for (const item of actor.items) if (isOwn(item.id ?? "")) yield* flagsOn(place, item.effects);
}

function* onToken(place: string, token: TokenDocument): Generator<Trace> {
  yield* flagsOn(place, [token]);
  const delta = (asDocument(token).toObject().delta ?? {}) as Delta;
  const actor = token.actorLink ? null : token.actor;
  if (isMarked(delta)) yield actor ? unmarking(place, actor) : unmarking(place, token, `delta.${FLAGS}`);
  const own = [...(delta.effects ?? []), ...(delta.items ?? [])];
  if (actor) yield* onActor(place, actor, (id) => own.some(({ _id }) => _id === id));
}

function* onScene(scene: Scene): Generator<Trace> {
  const { name } = scene;
  for (const region of scene.regions) yield* inRegion(name, region);
  for (const light of scene.lights) {
    yield* isDerived(light._source) ? [deletion("light", name, light)] : flagsOn(name, [light]);
  }
  for (const token of scene.tokens) yield* onToken(name, token);
  yield* flagsOn(name, [scene]);
}

function* inWorld(): Generator<Trace> {
  // Actors come first, since unlinked tokens inherit from them.
  for (const actor of game.actors) {
    yield* [...onActor(actor.name, actor), ...flagsOn(actor.name, [actor])];
    if (isMarked(actor._source.prototypeToken)) yield unmarking(actor.name, actor, `prototypeToken.${FLAGS}`);
  }
  for (const scene of game.scenes) yield* onScene(scene);
  for (const item of game.items) yield* flagsOn(item.name, [item, ...item.effects]);
  for (const combat of game.combats) yield* flagsOn(combat.scene?.name ?? "", [combat, ...combat.combatants]);
  for (const user of game.users) yield* flagsOn(user.name, [user]);
  for (const message of game.messages) if (isMarked(message._source)) yield deletion("card", "", message);
  for (const stored of game.settings.storage.get("world") as Iterable<Setting>) {
    if (!stored.key.startsWith(`${MODULE}.`)) continue;
    yield { kind: "setting", place: stored.key.slice(MODULE.length + 1), how: () => stored.delete() };
  }
}

/** All that the module has stored in this world. It goes by marks alone, so damaged and newer data is found too. */
export const traces = (): Trace[] => [...inWorld()];

/** As few calls as will remove them, in the order found. */
function callsFor(found: readonly Trace[]): { place: string; run: () => Promise<unknown> }[] {
  const batches = new Map<string, string[]>();
  return found.flatMap(({ place, how }) => {
    if (typeof how === "function") return { place, run: how };
    const { parent, type, id } = how;
    const key = `${parent?.uuid ?? ""}/${type}`;
    if (batches.get(key)?.push(id)) return [];
    const ids = [id];
    batches.set(key, ids);
    const run = () =>
      parent ? parent.deleteEmbeddedDocuments(type, ids, written()) : ChatMessage.deleteDocuments(ids);
    return { place, run };
  });
}

/**
 * Removes every trace. The module then does nothing on any client that is connected, until that reloads.
 * @returns the calls that failed in the last sweep; `traces` gives what is left
 */
export async function cleanUp(): Promise<Failure[]> {
  await changeSetting(INTERLUDE, JSON.stringify({ kind: "clean-up", run: foundry.utils.randomID() }));
  await idle();
  let failures: Failure[] = [];
  for (let sweep = 0; sweep < SWEEPS && traces().length > 0; sweep++) {
    failures = [];
    for (const { place, run } of callsFor(traces())) {
      await run().catch((error: unknown) => {
        failures.push({ place, cause: error instanceof Error ? error.message : String(error) });
      });
    }
  }
  rulesChanged();
  return failures;
}
