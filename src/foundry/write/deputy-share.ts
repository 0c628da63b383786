import type { Battlefield, Placement } from "../../rules/battlefield";
import { secondsLeft } from "../../rules/clocks";
import { type Settled, survey } from "../../rules/resolve";
import { say } from "../../rules/text";
import { battlefieldOf } from "../read/battlefield";
import { tokenPosition } from "../versions";
import { isDeputy, owns } from "./deputy";
import { isFull, ownTurns, withLatestClocks } from "./deputy-turns";
import { type Entry, tokenOf } from "../events/entry";

// How an event is divided between a deputy, who plays its own user's share at once, and the GM who plays the remainder.

/** A deputy cannot take away terrain whose time is up, but it need not let that hurt anyone. */
function withoutExpired(field: Battlefield, { event }: Entry): Battlefield {
  const [play, { placements }] = [survey(field, event), field];
  const lasts = (placement: Placement | undefined) => placement !== undefined && secondsLeft(play, placement) !== 0;
  const left = {
    all: () => [...placements.all()].filter(lasts),
    get: (id: string) => [placements.get(id)].find(lasts),
    overlapping: (area: Placement["area"]) => placements.overlapping(area).filter(lasts),
  };
  return { ...field, placements: left };
}

/** The scene that an entry is played on. For a remainder that is the scene as it is now, with its token as it was. */
export function fieldFor(scene: Scene, entry: Entry): Battlefield {
  const field = battlefieldOf(scene);
  if (isDeputy()) return withoutExpired(withLatestClocks(scene, field), entry);
  const character = (id: string) => {
    const now = field.character(id);
    return now && id === tokenOf(entry.event) ? { ...now, ...entry.remainder } : now;
  };
  return { ...field, character };
}

/** An outcome as what a player may write, and the rest. */
function divide(scene: Scene, player: User | undefined, { changes }: Settled) {
  const theirs = ({ token }: { token: string }) => player !== undefined && owns(player, scene.tokens.get(token));
  return {
    own: { characters: changes.characters.filter(theirs), placements: [], memory: {} },
    rest: { ...changes, characters: changes.characters.filter((change) => !theirs(change)) },
  };
}

/** What a deputy does of an outcome now. */
export function deputyShare(scene: Scene, { event }: Entry, outcome: Settled): Settled & Pick<Entry, "remainder"> {
  if (event.type === "tracker") return ownTurns(scene, outcome);
  const { own, rest } = divide(scene, game.user, outcome);
  const left = [rest.characters, rest.placements, Object.keys(rest.memory), outcome.followUps].some(
    ({ length }) => length > 0,
  );
  const subject = battlefieldOf(scene).character(tokenOf(event) ?? "");
  if (!left || !subject || isFull(scene)) return { ...outcome, changes: own, followUps: [] };
  const notes = [...outcome.notes, { text: say("deputy.waits") }];
  return {
    ...outcome,
    changes: own,
    followUps: [],
    notes,
    remainder: { sheet: subject.sheet, memory: subject.memory },
  };
}

function remainderOf(scene: Scene, { by }: Entry, outcome: Settled): Settled {
  return {
    ...outcome,
    changes: divide(scene, game.users.get(by), outcome).rest,
    notes: [{ text: say("deputy.caughtUp") }],
  };
}

/** A move that waited for a GM cannot stop a token that has long since gone elsewhere. */
function withoutPuttingBack(scene: Scene, { event, route }: Entry, outcome: Settled): Settled {
  const token = event.type === "move" ? scene.tokens.get(event.token) : undefined;
  if (event.type !== "move" || !token) return outcome;
  const { x, y } = tokenPosition(token);
  if ([event.from, event.steps.at(-1), route?.destination].some((end) => end?.x === x && end.y === y)) return outcome;
  const characters = outcome.changes.characters.map((change) =>
    change.token === token.id ? { ...change, position: undefined } : change,
  );
  return { ...outcome, changes: { ...outcome.changes, characters } };
}

/** What a GM's client does of the outcome of a deputy's entry. */
export const gmShare = (scene: Scene, entry: Entry, outcome: Settled): Settled =>
  entry.remainder ? remainderOf(scene, entry, outcome) : withoutPuttingBack(scene, entry, outcome);
