const LURKER = "Lurker";

/** The hidden token is an unlinked token of this actor, so one player may know of it and the other may not. */
const ACTOR = "Fighter 4";

/** Adds a hidden token to the arena, where random events treat it like any other. */
export function addLurker(table, scene) {
  const actor = scene.tokens.getName(ACTOR).baseActor;
  return scene.createEmbeddedDocuments("Token", [{ ...table.tokenFor(actor), name: LURKER, hidden: true }]);
}

/** What every client may know of a token. Clouds can keep a player from seeing the terrain under it. */
export const commonKnowledge = (api, token) => (token.hidden ? null : { ...api.character(token), terrain: null });

export function* noCardNamesAHiddenToken(table) {
  for (const { game, user } of table.clients) {
    if (game.actors.getName(ACTOR).isOwner) continue;
    if (game.messages.some(({ visible, content }) => visible && content.includes(LURKER)))
      yield `${user.name} can read a card that names the hidden ${LURKER}`;
  }
}
