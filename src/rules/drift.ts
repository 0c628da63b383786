import type { Area, Wall } from "../geometry/types";
import type { Placement } from "./battlefield";
import { isCarried } from "./carriers";
import { wholeOf } from "./ground";
import type { Play } from "./play";

const amount = ({ options }: Placement, option: string): number => Number(options[option] ?? 0);

/** The walls that stop a placement: those of each level that it is on. */
const wallsFor = ({ draft }: Play, { extent: { levels } }: Placement): readonly Wall[] =>
  levels.length > 1 ? levels.flatMap((level) => draft.field.walls(level)) : draft.field.walls(levels[0] ?? null);

/** The areas that a placement takes at a round's end, pace by pace of its drift, and then grown. */
export function courseOf(play: Play, placement: Placement): Area[] {
  const [drift, grow] = [amount(placement, "drift"), amount(placement, "grow")];
  if (isCarried(placement) || drift + grow === 0) return [];
  const [{ board }, walls, course] = [play, wallsFor(play, placement), [] as Area[]];
  let area = wholeOf(placement);
  const go = (next: Area) => !next.equals(area) && course.push((area = next));
  for (let pace = 0; pace < drift && go(board.drift(area, amount(placement, "bearing"), walls)); pace++);
  if (grow > 0) go(board.spread(area, grow, walls));
  return course;
}

/** Where a placement will be after this round's end, if it will have moved or grown. */
export const nextArea = (play: Play, placement: Placement): Area | undefined => courseOf(play, placement).at(-1);
