import type { Area, Board, Point } from "../../geometry/types";
import { partsOf } from "./outline";
import { Painting } from "./paint";
import type { Mark } from "./shown";

export const MARK_COLOURS = { inactive: "#c4c4c4", secret: "#d5a8ff", badge: "#ffc53d", time: "#f6eedd" };

/** Labels are drawn large and scaled down, so that they stay sharp when the map is zoomed in. */
const HEIGHT = 64;

/**
 * A point just inside an area's top or bottom edge, where a label clearly belongs to it and a round token does not
 * cover it.
 */
function anchorOf(area: Area, { grid }: Board, below: boolean): Point {
  const down = below ? grid.size : -grid.size;
  const space = area.spaces().at(below ? -1 : 0);
  if (space) return { x: grid.centre(space).x, y: grid.centre(space).y + down * 0.4 };
  const corners = partsOf(area).flatMap(([outline]) => outline);
  const edge = area.bounds.y + (below ? area.bounds.height : 0);
  const [first, last = first] = corners.filter(({ y }) => Math.abs(y - edge) < 0.1);
  return { x: first && last ? (first.x + last.x) / 2 : area.bounds.x, y: edge - down * 0.1 };
}

/**
 * A small label with a placement's marks: at the top for ground, else at the bottom, so that a cloud's label hides no
 * other.
 */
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
    x += 20;
    words.x = x;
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
