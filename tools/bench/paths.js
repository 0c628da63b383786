import { Polygon, Rectangle } from "pixi.js";
import { boardOf, fieldOf, FLOOR, placementOf, SIZE, source } from "./fields.js";
import { agree, ratio } from "./measure.js";

const KINDS = ["tangled", "burning", "icy", "corrosive", "spiked"].map((id) => `forge:${id}`);
const STEPS = Array.from({ length: 30 }, (_, n) => ({
  x: (n + 1) * SIZE,
  y: 0,
  ...FLOOR,
  paces: 1,
  flying: false,
  teleport: false,
}));

const board = boardOf("square", 200);

/** Blocks of 3 by 3 spaces, 40 to a row. The path crosses the first 8, however many there are. */
function placements(count) {
  return Array.from({ length: count }, (_, n) => {
    const [x, y] = [(n % 40) * 4 * SIZE, Math.floor(n / 40) * 4 * SIZE];
    return placementOf(
      `placement-${n}`,
      KINDS[n % KINDS.length],
      board.fromShapes([{ type: "rectangle", x, y, width: 3 * SIZE, height: 3 * SIZE }]),
    );
  });
}

/** Without an index: each placement's bounds, and if they hold the space, its shape. PixiJS's figures are ready-made. */
function scanning(placements) {
  const figures = placements.map((placement) => {
    const { x, y, width, height } = placement.area.bounds;
    return {
      placement,
      bounds: new Rectangle(x, y, width, height),
      shape: new Polygon(placement.area.shapes()[0].points),
    };
  });
  return (area) => {
    const { x, y } = board.centre(area);
    return figures
      .filter(({ bounds, shape }) => bounds.contains(x, y) && shape.contains(x, y))
      .map(({ placement }) => placement);
  };
}

/** What the ruler and the mover work out: the path's cost, and the terrain that each step enters. */
function walk(field) {
  const who = source.survey(field).character("walker");
  const extra = source.meter(who);
  const steps = source.stepsOf(who, who.position, STEPS);
  return {
    cost: steps.reduce((sum, step) => sum + step.paces + extra(step), 0),
    triggers: steps.map(({ entered }) => entered[0]?.terrain),
  };
}

export async function pathRatios() {
  const [few, many] = [placements(20), placements(1000)];
  const [small, large, scanned] = [fieldOf(board, few), fieldOf(board, many), fieldOf(board, many, scanning(many))];
  agree("paths", walk(large), walk(scanned));
  agree("paths", walk(large), walk(small));
  agree("paths", walk(large).cost, 53);
  return {
    pathSpeedup: await ratio(
      () => walk(scanned),
      () => walk(large),
      15,
    ),
    pathGrowth: await ratio(
      () => walk(large),
      () => walk(small),
      15,
    ),
  };
}
