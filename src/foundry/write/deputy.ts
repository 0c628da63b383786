import type { Battlefield } from "../../rules/battlefield";
import type { GameEvent } from "../../rules/events";
import type { Settled } from "../../rules/resolve";
import { say } from "../../rules/text";
import { flagsOf } from "../stored";
import { type Entry, tokenOf } from "./entry";

// While no GM is online, one client of each player is a deputy: it plays what happens to that player's own tokens.
// What else comes of it, such as burning oil, is the remainder, which a GM's client plays on its return.

export const isDeputy = (): boolean => !game.user.isGM;

/** The scenes for which a user keeps a ledger of their own. */
export const deputedScenes = (user: User): string[] =>
  Object.keys((flagsOf(user) as { deputed?: object } | undefined)?.deputed ?? {});

export const owns = (user: User, token: TokenDocument | undefined): boolean =>
  user.isGM || (token?.testUserPermission(user, "OWNER") ?? false);

const OWN_TOKEN_EVENTS: readonly GameEvent["type"][] = [
  "move",
  "give",
  "take",
  "set",
  "changed",
  "act",
  "resolve",
  "turn-start",
  "turn-end",
];

/** Whether an event is one that a player may play as a deputy. */
export function isDeputable(user: User, scene: Scene, event: GameEvent): boolean {
  const own = OWN_TOKEN_EVENTS.includes(event.type) && owns(user, scene.tokens.get(tokenOf(event) ?? ""));
  return own && !event.quiet && !event.override;
}

/** What a player may ask for, but only a GM's client can play. A deputy stores it for one. */
export const needsGm = ({ type }: GameEvent): boolean => type === "skill" || type === "shove";

/** Nobody causes a turn, so of a token's owners the first by id plays it. */
export function fallsToMe(scene: Scene, event: GameEvent): boolean {
  const deputies = game.users.filter((user) => user.active && !user.isGM && isDeputable(user, scene, event));
  return deputies.map(({ id }) => id).sort()[0] === game.user.id;
}

/** An outcome as what a player may write, and the rest. */
function divide(scene: Scene, player: User | undefined, { changes }: Settled) {
  const theirs = ({ token }: { token: string }) => player !== undefined && owns(player, scene.tokens.get(token));
  return {
    own: { characters: changes.characters.filter(theirs), patches: [], memory: {} },
    rest: { ...changes, characters: changes.characters.filter((change) => !theirs(change)) },
  };
}

/** What a deputy does of an outcome now. */
export function deputyShare(
  scene: Scene,
  field: Battlefield,
  { event }: Entry,
  outcome: Settled,
): Settled & Pick<Entry, "remainder"> {
  // The turn clock is kept for the deputy's own use. A GM's client follows the tracker for itself.
  if (event.type === "tracker")
    return { ...outcome, sequels: outcome.sequels.filter((sequel) => fallsToMe(scene, sequel)) };
  const { own, rest } = divide(scene, game.user, outcome);
  const left = [rest.characters, rest.patches, Object.keys(rest.memory), outcome.sequels].some(
    ({ length }) => length > 0,
  );
  const subject = field.character(tokenOf(event) ?? "");
  if (!left || !subject) return { ...outcome, changes: own, sequels: [] };
  const notes = [...outcome.notes, { text: say("deputy.waits") }];
  return { ...outcome, changes: own, sequels: [], notes, remainder: { sheet: subject.sheet, memory: subject.memory } };
}

/** The scene for playing a remainder: as it is now, but with the event's token as it was. */
export function rewound(field: Battlefield, { event, remainder }: Entry): Battlefield {
  if (!remainder) return field;
  const character = (id: string) => {
    const now = field.character(id);
    return now && id === tokenOf(event) ? { ...now, ...remainder } : now;
  };
  return { ...field, character };
}

export function remainderOf(scene: Scene, { by }: Entry, outcome: Settled): Settled {
  return {
    ...outcome,
    changes: divide(scene, game.users.get(by), outcome).rest,
    notes: [{ text: say("deputy.caughtUp") }],
  };
}
