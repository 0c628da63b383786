import type { Point } from "../../geometry/types";
import type { Character } from "../../rules/character";
import type { Play } from "../../rules/play";
import { say } from "../../rules/text";

/** The key under which a game system gives the spaces at which its own range bands start. */
export const BAND_STARTS = "l5r:band-starts";

const USUAL_STARTS = [0, 1, 2, 3, 6, 10, 15];
const SIGHT_BAND = 2;

/** How many whole spaces each band reaches. The last has no end, so it is taken to be as deep as the one before. */
function reaches({ draft }: Play): number[] {
  const starts = (draft.field.systemSwitch(BAND_STARTS) as readonly number[] | undefined) ?? USUAL_STARTS;
  return starts.map((start, band) => {
    const end = starts[band + 1] ?? 2 * start - (starts[band - 1] ?? 0);
    return Math.max(0, Math.ceil(end) - 1);
  });
}

export const seenInto = (play: Play): number => reaches(play)[SIGHT_BAND] ?? 0;

export const sizes = (play: Play) => reaches(play).map((paces, band) => ({ label: say("l5r.band", { band }), paces }));

/** The middle of the character's space that is nearest to a point. */
function nearest({ play: { board }, area }: Character, to: Point): Point {
  const far = ({ x, y }: Point) => Math.hypot(x - to.x, y - to.y);
  const centres = area.spaces().map((space) => board.grid.centre(space));
  return centres.sort((a, b) => far(a) - far(b))[0] ?? board.centre(area);
}

export function hides(viewer: Character, target: Character): boolean {
  if (viewer.is("clear-sighted") || target.is("in-plain-view")) return false;
  const { play } = viewer;
  const { board, ground } = play;
  const from = nearest(viewer, board.centre(target.area));
  const to = nearest(target, from);
  const line = board.line(from, to);
  const obscuring = [viewer, target]
    .flatMap(({ position }) => ground.at(line, position))
    .filter((placement) => placement.terrain === play.id("obscuring") && !viewer.exempt(placement));
  if (obscuring.length === 0) return false;
  const obscured = board
    .trace(from, to)
    .filter((point) => !viewer.area.contains(point) && obscuring.some(({ area }) => area.contains(point)));
  return obscured.length > seenInto(play);
}
