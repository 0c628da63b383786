import { takeStep } from "./auras";
import type { Character } from "./character";
import type { EventOf } from "./events";
import { judge, refusalOf, stepTo } from "./movement";
import type { Verdict } from "./ruleset";
import { arrive } from "./statuses";
import { say } from "./text";
import { isLeftAlone } from "./vitality";

/** Pushes a character one space, unless a wall, another token or the scene's edge is in the way. */
function push(who: Character, bearing: number): Verdict | "slide" | "obstructed" {
  const { board, draft } = who.play;
  const { position, area } = who;
  const spaces = area.spaces();
  const centres = spaces.length ? spaces.map((space) => board.grid.centre(space)) : [board.centre(area)];
  const { x, y } = board.pace(centres[0] ?? position, bearing);
  const to = { ...position, x: Math.round(position.x + x), y: Math.round(position.y + y) };
  const step = stepTo(who, { ...to, paces: 1, flying: who.state.flying, teleport: false }, "shove");

  const walls = draft.field.walls(position.level);
  const inTheWay = (other: Character) =>
    other.position.level === position.level &&
    other.position.elevation === position.elevation &&
    other.area.overlaps(step.to) &&
    !other.area.overlaps(area);
  if (!board.inBounds(step.to) || who.play.characters().some(inTheWay)) return "obstructed";
  if (centres.some((from) => board.blocked(from, { x: from.x + x, y: from.y + y }, walls))) return "obstructed";

  if (judge(who, "beforeStep", step) === "stop") return "stop";
  takeStep(who, to, step);
  draft.pushedTo.push({ ...to, flying: step.flying });
  if (judge(who, "step", step) === "stop") return "stop";
  return who.placements().some(({ terrain }) => who.play.catalogue.get("terrain", terrain).slides)
    ? "slide"
    : undefined;
}

export function shove(who: Character, { bearing, paces }: EventOf<"shove">): void {
  arrive(who);
  who.play.refuse(refusalOf(who, "shove", []));
  who.touch().displaced = true;
  who.note("note.shoved", { paces });
  for (let pace = 1; pace <= paces; pace++) {
    const first = push(who, bearing);
    if (first === "slide") who.note("note.slid");
    const last = first === "slide" ? push(who, bearing) : first;
    if (last === "stop") return;
    if (last !== "obstructed") continue;
    const notBegun = paces - pace + (first === "obstructed" ? 1 : 0);
    who.note("note.obstructed");
    if (isLeftAlone(who)) return;
    who.play.because(say("note.collision"), () => who.play.each(({ id, on }) => on?.collision?.(who.as(id), notBegun)));
    return;
  }
}
