import { words } from "../../foundry/words";
import { span } from "../../geometry/segments";
import type { Board, Point } from "../../geometry/types";
import type { EventOf } from "../../rules/events";
import { say } from "../../rules/text";
import { Painting } from "../canvas/paint";
import { shownField } from "../canvas/shown";
import { characterRows, terrainRows, terrainChangesOf } from "../skills/effects";
import { AIMED, CAUGHT, outlineOf, paintTerrainChanges } from "../skills/marks";
import { previewEvent } from "../skills/preview";

function arrow({ grid: { size } }: Board, from: Point, to: Point): PIXI.Graphics {
  const length = span(from, to);
  const [tail, neck, shaft, head] = [Math.min(0.3 * size, length / 3), length - 0.3 * size, 0.06 * size, 0.2 * size];
  const graphics = new PIXI.Graphics().lineStyle(0.03 * size, 0x17131d, 0.8).beginFill(AIMED);
  graphics.drawPolygon([tail, -shaft, neck, -shaft, neck, -head, length, 0, neck, head, neck, shaft, tail, shaft]);
  graphics.position.copyFrom(from);
  graphics.rotation = Math.atan2(to.y - from.y, to.x - from.x);
  return graphics.endFill();
}

/** Where a shove would end and what it would set off, in words and as marks for the map. */
export function forecastShove(scene: Scene, event: EventOf<"shove">): { forecast: object; marks: Painting } {
  const [field, marks] = [shownField(scene), new Painting()];
  const outcome = previewEvent(scene, field, event);
  if (outcome.kind === "refused") return { forecast: { refused: words(outcome.reason) }, marks };
  const [{ board }, { changes, notes }, who] = [field, outcome, field.character(event.token)];
  const terrainChanges = terrainChangesOf(field, changes);
  const end = changes.characters.find(({ token }) => token === event.token)?.position;
  marks.addChild(paintTerrainChanges(board, terrainChanges));
  if (who) {
    const [from, to] = [who.footprint(who.position), who.footprint(end ?? who.position)];
    marks.addChild(outlineOf(board, to, CAUGHT, 0.25));
    if (end) marks.addChild(arrow(board, board.centre(from), board.centre(to)));
  }
  const noted = (key: string) => notes.some(({ text }) => JSON.stringify(text).includes(`"${key}"`));
  const remarks = [
    ...(noted("note.slid") ? [say("shove.slides")] : []),
    ...(noted("note.obstructed") ? [say("shove.collides")] : []),
  ].map(words);
  const characters = characterRows(scene, field, changes, [event.token]);
  return { forecast: { remarks, terrain: terrainRows(field, terrainChanges), characters }, marks };
}
