import { blockOf, boardOf, fieldOf, FLOOR, placementOf, source } from "./fields.js";
import { agree, ratio } from "./measure.js";

/** Lights a slick of so many connected spaces, from the event to the shapes of the new Regions. */
function fireOver(count, ragged) {
  const board = boardOf("square", 300);
  const block = board.fromSpaces(blockOf(count, ragged));
  const at = board.grid.centre(block.spaces()[count >> 1]);
  const slick = board.connected(board.around(at), block);
  const field = fieldOf(board, [placementOf("slick", "forge:oily", slick)]);
  const event = { type: "skill", tag: "forge:fire", plane: FLOOR, aim: { shape: "blast", at, radius: 0 } };
  const ignite = () =>
    source.resolve(event, field).changes.placements.flatMap(({ after }) => after?.area.shapes() ?? []);
  agree("fire", board.fromShapes(ignite()).spaces(), slick.spaces());
  agree("fire", slick.size > 0.99 * count, true);
  return ignite;
}

export async function fireGrowth() {
  const growths = [];
  for (const ragged of [false, true]) growths.push(await ratio(fireOver(25_000, ragged), fireOver(2500, ragged)));
  return { fireGrowth: Math.max(...growths) };
}
