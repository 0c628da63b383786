import type { Scenario, TokenSetUp } from "./format";
import { DISTANCE } from "./layout";
import type { Removals } from "./settings";
import type { Stage } from "./stage";
import { found, type Seat, temporary } from "./table";

type Tokens = Scenario["tokens"];

const OWNER = 3 as CONST.DOCUMENT_OWNERSHIP_LEVELS;
const TOKEN_KEYS = new Set(["at", "size", "elevation", "traits", "statuses", "copy-of"]);
/** These belong to one token or combatant, and not to the actor that a copy shares. */
const NOT_COPIED = new Set(["elevation", "statuses", "initiative"]);

/** A token's set-up with what it takes from the one that it copies, and the name of the first in that line. */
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

async function createActor({ game, CONFIG }: Seat, name: string, owner: Seat, removals: Removals) {
  const types = game.documentTypes.Actor;
  const type = found(types.find((candidate): boolean => candidate !== "base") ?? types[0], "a type of actor");
  const ownership = { [owner.game.user.id]: OWNER };
  const data = { name, type, ownership, ...temporary() };
  const actor = found(await CONFIG.Actor.documentClass.create(data), `the actor of ${name}`);
  removals.push(() => actor.delete());
  return { actorId: actor.id, owner };
}

export async function placeTokens(stage: Stage, tokens: Tokens, removals: Removals): Promise<void> {
  const players = stage.table.seats.filter(({ game }) => !game.user.isGM);
  const cast = Object.keys(tokens).map((name) => ({ name, ...inherit(tokens, name) }));
  const actors = new Map<string, { actorId: string; owner: Seat }>();
  for (const { name, original, setUp } of cast) {
    if (name === "ground" || name === "clouds") throw new Error(`a token cannot be called "${name}"`);
    const { seat, scene } = stage.gm();
    const player = players[actors.size % players.length] ?? seat;
    const actor = actors.get(original) ?? (await stage.script.run(createActor(seat, original, player, removals)));
    actors.set(original, actor);
    const { at, size = 1, elevation = 0 } = setUp;
    const data = {
      name,
      actorId: actor.actorId,
      actorLink: cast.filter((other) => other.original === original).length === 1,
      ...stage.layout.position(at, size),
      width: size,
      height: size,
      elevation: elevation * DISTANCE,
    };
    const [token] = await stage.script.run(scene.createEmbeddedDocuments("Token", [data]));
    stage.tokens.set(name, { id: found(token, `the token of ${name}`).id, owner: actor.owner });
  }
}

export async function enlist(stage: Stage, names: readonly string[], removals: Removals): Promise<void> {
  if (!names.length) return;
  if (new Set(names).size < names.length) throw new Error("combat names a token twice");
  const gm = stage.gm();
  const combatants = names.map((name, index) => ({
    // Nobody is given an initiative that the file does not name, and the tracker breaks ties by id.
    _id: `${stage.sceneId.slice(0, 12)}${String(index).padStart(4, "0")}`,
    sceneId: stage.sceneId,
    tokenId: stage.idOf(name),
    actorId: gm.token(name).actorId,
  }));
  removals.push(() => gm.combat?.delete());
  const data = { scene: stage.sceneId, active: true, ...temporary() };
  await stage.script.run(gm.seat.CONFIG.Combat.documentClass.create(data));
  const combat = found(gm.combat, "the new combat");
  await stage.script.run(combat.createEmbeddedDocuments("Combatant", combatants, { keepId: true }));
}

export async function prepareCharacters(stage: Stage, tokens: Tokens): Promise<void> {
  const { words, script } = stage;
  const quiet = { quiet: true };
  for (const name of Object.keys(tokens)) {
    const { setUp } = inherit(tokens, name);
    const gm = stage.gm();
    const token = gm.token(name);
    const traits = words.wholeKeys("traits", Object.fromEntries((setUp.traits ?? []).map((trait) => [trait, true])));
    const given = Object.entries(setUp).filter((entry): entry is [string, number | null] => !TOKEN_KEYS.has(entry[0]));
    const values = words.wholeKeys("values", Object.fromEntries(given));
    if (setUp.traits?.length) await script.run(gm.api.set(token, { traits }, quiet));
    if (given.length) await script.run(gm.api.set(token, { values }, quiet));
    for (const status of (setUp.statuses ?? []).map((short) => words.whole("statuses", short))) {
      // A value may have brought it already, and a status that stacks must not be counted again.
      if (!gm.api.character(token).statuses.includes(status)) await script.run(gm.api.give(token, status, quiet));
    }
  }
}
