import type { Placement } from "./battlefield";
import type { Character } from "./character";
import type { EventOf } from "./events";
import type { Values } from "./fields";
import { noteTerrain, seenAs } from "./notes";
import type { Play } from "./play";
import type { Value } from "./ruleset";
import { isSecret, secretsIn, STAYS_SECRET } from "./secrets";
import { BadInput, say } from "./text";
import { isLeftAlone } from "./vitality";

const PERCEPTION = "common:perception";
const USUAL_PERCEPTION = 10;

/** Passive Perception, for the game systems that have none. Shared by all rulesets, so that a GM maps it once. */
export const perception: Value = {
  id: PERCEPTION,
  initial: null,
  min: 0,
  shown: (who) =>
    who.draft.sheet.base.creature?.perception === undefined &&
    (who.read(PERCEPTION) !== null || who.play.ground.all().some(({ options }) => options.notice !== undefined)),
};

const perceptionOf = (who: Character): number =>
  who.draft.sheet.base.creature?.perception ?? who.draft.sheet.values[PERCEPTION] ?? USUAL_PERCEPTION;

function setOptions({ ground }: Play, id: string, options: Values): void {
  const placement = ground.get(id);
  if (placement) ground.put({ ...placement, options: { ...placement.options, ...options } });
}

/** A trap that has gone off is there for all to see, and does not go off again until it is reset. */
export function spring(play: Play, { id }: Placement): void {
  setOptions(play, id, { trap: "sprung" });
  play.draft.noticed.add(id);
}

/** A player's token notices the secret terrain beside it that its passive Perception meets. Says whether it did. */
export function spot(who: Character): boolean {
  const { board, ground, draft } = who.play;
  if (!who.state.playerOwned || draft.quiet || who.draft.buried) return false;
  const [near, eye] = [board.fringe(who.area), board.centre(who.area)];
  const inSight = ({ area }: Placement) => {
    const part = area.intersect(near);
    const points = part.spaces().map((space) => board.grid.centre(space));
    const walls = draft.field.walls(who.position.level);
    return (points.length ? points : [board.centre(part)]).some((point) => !board.blocked(eye, point, walls));
  };
  const isFound = (each: Placement) =>
    isSecret(each) &&
    typeof each.options.notice === "number" &&
    each.options.notice <= perceptionOf(who) &&
    !each.options[STAYS_SECRET] &&
    !draft.noticed.has(each.id) &&
    !isLeftAlone(who) &&
    inSight(each);
  const found = ground.at(near, who.position).filter(isFound);
  for (const placement of found) {
    who.note("trap.noticed", { terrain: seenAs(who.play, placement) });
    draft.noticed.add(placement.id);
  }
  return found.length > 0;
}

/** The secret placements that acted or were noticed in this event. The GM's card has buttons for them. */
export function trapsIn({ draft }: Play): string[] {
  const named = draft.notes.flatMap(({ text, cause }) => [...secretsIn(text), ...secretsIn(cause)]);
  return [...new Set([...draft.noticed, ...named])].filter((id) => draft.field.placements.get(id));
}

/** What a GM does from a trap's card. */
export function handleTrap(play: Play, { placement: id, how }: EventOf<"trap">): void {
  const placement = play.ground.get(id);
  if (!placement) throw new BadInput(say("trap.gone"));
  const { trap = "armed" } = placement.options;
  if (how === "reveal" && isSecret(placement)) {
    if (placement.options[STAYS_SECRET]) setOptions(play, id, { [STAYS_SECRET]: false });
    play.draft.noticed.add(id);
  } else if (how === "disarm" && trap !== "disarmed") {
    setOptions(play, id, { trap: "disarmed" });
    noteTerrain(play, "trap.disarmed", [placement], isSecret(placement));
  } else if (how === "reset" && (trap !== "armed" || !isSecret(placement))) {
    setOptions(play, id, { trap: undefined, secret: true });
    noteTerrain(play, "trap.wasReset", [placement], true);
  } else {
    play.refuse(say(`trap.already.${how}`));
  }
}
