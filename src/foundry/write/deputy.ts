import type { GameEvent } from "../../rules/events";
import type { Choice } from "../../rules/questions";
import { flagsOf, isRecord } from "../stored";
import { tokenOf } from "../events/entry";

// While no GM is online, one client of each player is a deputy: it plays what happens to that player's own tokens.
// What else comes of it, such as burning oil, is the remainder, which a GM's client plays on its return.

export const isDeputy = (): boolean => !game.user.isGM;

let gmIsThere = (): boolean => false;

/** The election knows whether a GM's client is there. */
export function knowGmBy(test: () => boolean): void {
  gmIsThere = test;
}

/** A GM's client follows the tracker from the moment it joins, so a deputy leaves it even a turn that it has begun. */
export const isGmsAgain = (event: GameEvent): boolean =>
  isDeputy() && (event.type === "tracker" || "turn" in event) && gmIsThere();

type Unchecked = Readonly<Record<string, unknown>>;
type Books = Readonly<Record<string, { readonly ledger?: Unchecked; readonly memory?: Unchecked } | null | undefined>>;

/** The ledgers that a user keeps as a deputy, by scene and unchecked. */
export function booksOf(user: User | undefined): Books {
  const books = user && (flagsOf(user) as { deputed?: unknown } | undefined)?.deputed;
  return isRecord(books) ? (books as Books) : {};
}

const isBlank = (data: unknown): boolean => isRecord(data) && Object.values(data).every(isBlank);

export const hasBooks = (user: User): boolean => !isBlank(booksOf(user));

export const owns = (user: User, token: TokenDocument | undefined): boolean =>
  user.isGM || (token?.testUserPermission(user, "OWNER") ?? false);

export const mayAnswer = (user: User, scene: Scene, { to, token }: Choice): boolean =>
  user.isGM || (to === "owner" && owns(user, scene.tokens.get(token ?? "")));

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
