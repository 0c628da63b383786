import type { Area, Board, Point } from "../../geometry/types";
import { partsOf } from "./outline";
import { Painting } from "./paint";
import type { Mark } from "./shown";

export const MARK_COLOURS = { inactive: "#c4c4c4", secret: "#d5a8ff", badge: "#ffc53d", time: "#f6eedd" };

/** Labels are drawn large and scaled down, so that they stay sharp when the map is zoomed in. */
const HEIGHT = 64;

/** Where a label hangs: on the middle of an area's top edge, or of its bottom edge. */
function anchorOf(area: Area, { grid }: Board, below: boolean): Point {
  const corners = partsOf(area).flatMap(([outline]) => outline);
  const y = area.bounds.y + (below ? area.bounds.height : 0);
  const nearest = corners.reduce((best, at) => (Math.abs(at.y - y) < Math.abs(best.y - y) - 0.1 ? at : best));
  if (grid.kind === "gridless") return nearest;
  const space = area.spaces().at(below ? -1 : 0);
  const centre = space ? grid.centre(space) : nearest;
  return { x: centre.x, y: centre.y + (below ? grid.size : -grid.size) / 2 };
}

/** One small pill with a patch's marks. Ground has it above and all else below, so that a cloud's never hides it. */
export function drawLabel(marks: readonly Mark[], area: Area, board: Board, below: boolean): Painting {
  const label = new Painting();
  const pill = label.addChild(new PIXI.Graphics());
  let x = 4;
  for (const { kind, text } of marks) {
    const style = {
      fontFamily: "Signika, sans-serif",
      fontSize: 42,
      fontWeight: "600",
      fill: MARK_COLOURS[kind],
    } as const;
    const words = label.addChild(new PIXI.Text(text, style));
    words.anchor.set(0, 0.5);
    words.x = x += 20;
    x += words.width;
  }
  x += 24;
  pill
    .lineStyle(3, 0xffffff, 0.35)
    .beginFill(0x17131d, 0.85)
    .drawRoundedRect(0, -HEIGHT / 2, x, HEIGHT, HEIGHT / 2);
  label.pivot.x = x / 2;
  label.scale.set((board.grid.size * 0.26) / HEIGHT);
  label.position.copyFrom(anchorOf(area, board, below));
  return label;
}
