import type { Battlefield, Patch } from "../../rules/battlefield";
import { secondsLeft } from "../../rules/clocks";
import { type Settled, survey } from "../../rules/resolve";
import { say } from "../../rules/text";
import { battlefieldOf } from "../read/battlefield";
import { notify } from "../words";
import { fallsToMe, isDeputy, owns } from "./deputy";
import { type Entry, tokenOf } from "./entry";
import { ledgerOf } from "./ledger";

// How an event is divided between a deputy, who plays its own user's share at once, and the GM who plays the remainder.

/** A deputy cannot take away terrain whose time is up, but it need not let that hurt anyone. */
function withoutExpired(field: Battlefield, { event }: Entry): Battlefield {
  const [play, { patches }] = [survey(field, event), field];
  const lasts = (patch: Patch | undefined) => patch !== undefined && secondsLeft(play, patch) !== 0;
  const left = {
    all: () => [...patches.all()].filter(lasts),
    get: (id: string) => [patches.get(id)].find(lasts),
    overlapping: (area: Patch["area"]) => patches.overlapping(area).filter(lasts),
  };
  return { ...field, patches: left };
}

/** The scene that an entry is played on. For a remainder that is the scene as it is now, with its token as it was. */
export function fieldFor(scene: Scene, entry: Entry): Battlefield {
  const field = battlefieldOf(scene);
  if (isDeputy()) return withoutExpired(field, entry);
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
    own: { characters: changes.characters.filter(theirs), patches: [], memory: {} },
    rest: { ...changes, characters: changes.characters.filter((change) => !theirs(change)) },
  };
}

/** The turn clock is kept for the deputy's own use. A GM's client follows the same steps again for the other turns. */
function ownTurns(scene: Scene, outcome: Settled): Settled {
  const sequels = outcome.sequels.filter((sequel) => fallsToMe(scene, sequel));
  const first = !ledgerOf(scene)
    .entries()
    .some(({ event }) => event.type === "tracker");
  if (first && sequels.length < outcome.sequels.length) notify("info", say("deputy.turnsWait"));
  return { ...outcome, sequels };
}

/** What a deputy does of an outcome now. */
export function deputyShare(scene: Scene, { event }: Entry, outcome: Settled): Settled & Pick<Entry, "remainder"> {
  if (event.type === "tracker") return ownTurns(scene, outcome);
  const { own, rest } = divide(scene, game.user, outcome);
  const left = [rest.characters, rest.patches, Object.keys(rest.memory), outcome.sequels].some(
    ({ length }) => length > 0,
  );
  const subject = battlefieldOf(scene).character(tokenOf(event) ?? "");
  if (!left || !subject) return { ...outcome, changes: own, sequels: [] };
  const notes = [...outcome.notes, { text: say("deputy.waits") }];
  return { ...outcome, changes: own, sequels: [], notes, remainder: { sheet: subject.sheet, memory: subject.memory } };
}

export function remainderOf(scene: Scene, { by }: Entry, outcome: Settled): Settled {
  return {
    ...outcome,
    changes: divide(scene, game.users.get(by), outcome).rest,
    notes: [{ text: say("deputy.caughtUp") }],
  };
}
