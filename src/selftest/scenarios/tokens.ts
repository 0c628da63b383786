import type { Scenario, TokenSetUp } from "./format";
import { DISTANCE } from "./layout";
import type { Removals } from "./settings";
import type { ScenarioContext } from "./context";
import { found, type Client, temporary } from "./table";

type Tokens = Scenario["tokens"];

const OWNER = 3 as CONST.DOCUMENT_OWNERSHIP_LEVELS;
const TOKEN_KEYS = new Set(["at", "size", "elevation", "traits", "statuses", "dead", "copy-of", "npc", "hidden"]);
/** These belong to one token or combatant, and not to the actor that a copy shares. */
const NOT_COPIED = new Set(["elevation", "statuses", "dead", "initiative"]);

/** A token's set-up with what it inherits through `copy-of`, and the name of the original token. */
function inherit(
  tokens: Tokens,
  name: string,
  copies: readonly string[] = [],
): { original: string; setUp: TokenSetUp } {
  const own = tokens[name];
  if (!own) throw new Error(`unknown token "${name}"`);
  if (copies.includes(name)) throw new Error(`${name} is a copy of itself`);
  if (!own["copy-of"]) return { original: name, setUp: own };
  const { original, setUp } = inherit(tokens, own["copy-of"], [...copies, name]);
  const copied = Object.fromEntries(Object.entries(setUp).filter(([key]) => !NOT_COPIED.has(key)));
  return { original, setUp: Object.assign(copied, own) };
}

async function createActor({ game, CONFIG }: Client, name: string, owner: Client, removals: Removals) {
  const types = game.documentTypes.Actor;
  const type = found(types.find((candidate): boolean => candidate !== "base") ?? types[0], "a type of actor");
  const ownership = { [owner.game.user.id]: OWNER };
  const data = { name, type, ownership, ...temporary() };
  const actor = found(await CONFIG.Actor.documentClass.create(data), `the actor of ${name}`);
  removals.push(() => actor.delete());
  return { actorId: actor.id, owner };
}

export async function placeTokens(context: ScenarioContext, tokens: Tokens, removals: Removals): Promise<void> {
  const players = context.table.clients.filter(({ game }) => !game.user.isGM);
  const planned = Object.keys(tokens).map((name) => ({ name, ...inherit(tokens, name) }));
  const actors = new Map<string, { actorId: string; owner: Client }>();
  for (const { name, original, setUp } of planned) {
    if (["ground", "clouds", "players"].includes(name)) throw new Error(`a token cannot be called "${name}"`);
    const { client, scene } = context.gm();
    const player = (setUp.npc ? client : players[actors.size % players.length]) ?? client;
    const actor = actors.get(original) ?? (await context.script.run(createActor(client, original, player, removals)));
    actors.set(original, actor);
    const { at, size = 1, elevation = 0 } = setUp;
    const data = {
      name,
      actorId: actor.actorId,
      actorLink: planned.filter((other) => other.original === original).length === 1,
      ...context.layout.position(at, size),
      hidden: setUp.hidden ?? false,
      width: size,
      height: size,
      elevation: elevation * DISTANCE,
    };
    const [token] = await context.script.run(scene.createEmbeddedDocuments("Token", [data]));
    context.tokens.set(name, { id: found(token, `the token of ${name}`).id, owner: actor.owner });
  }
}

export async function createCombat(
  context: ScenarioContext,
  names: readonly string[],
  removals: Removals,
): Promise<void> {
  if (!names.length) return;
  if (new Set(names).size < names.length) throw new Error("combat names a token twice");
  const gm = context.gm();
  const combatants = names.map((name, index) => ({
    // Nobody is given an initiative that the file does not name, and the tracker breaks ties by id.
    _id: `${context.sceneId.slice(0, 12)}${String(index).padStart(4, "0")}`,
    sceneId: context.sceneId,
    tokenId: context.idOf(name),
    actorId: gm.token(name).actorId,
  }));
  removals.push(() => gm.combat?.delete());
  const data = { scene: context.sceneId, active: true, ...temporary() };
  await context.script.run(gm.client.CONFIG.Combat.documentClass.create(data));
  const combat = found(gm.combat, "the new combat");
  await context.script.run(combat.createEmbeddedDocuments("Combatant", combatants, { keepId: true }));
}

export async function prepareCharacters(context: ScenarioContext, tokens: Tokens): Promise<void> {
  const { ids, script } = context;
  const quiet = { quiet: true };
  for (const name of Object.keys(tokens)) {
    const { setUp } = inherit(tokens, name);
    const gm = context.gm();
    const token = gm.token(name);
    // A scenario's token has only the traits that it lists, whether or not a player happens to own it.
    const traits = {
      ...Object.fromEntries(gm.api.character(token).traits.map((trait) => [trait, false])),
      ...ids.wholeKeys("traits", Object.fromEntries((setUp.traits ?? []).map((trait) => [trait, true]))),
    };
    const given = Object.entries(setUp).filter((entry): entry is [string, number | null] => !TOKEN_KEYS.has(entry[0]));
    const values = ids.wholeKeys("values", Object.fromEntries(given));
    if (Object.keys(traits).length) await script.run(gm.api.set(token, { traits }, quiet));
    if (given.length) await script.run(gm.api.set(token, { values }, quiet));
    for (const status of (setUp.statuses ?? []).map((short) => ids.whole("statuses", short))) {
      // A value may have brought it already, and a status that stacks must not be counted again.
      if (!gm.api.character(token).statuses.includes(status)) await script.run(gm.api.give(token, status, quiet));
    }
    if (setUp.dead) {
      const actor = found(token.actor, `the actor of ${name}`);
      await script.run(actor.toggleStatusEffect(gm.client.CONFIG.specialStatusEffects.DEFEATED, { active: true }));
    }
  }
}
