import { words } from "../../foundry/words";
import type { EventOf } from "../../rules/events";
import { survey } from "../../rules/resolve";
import { aimSkill } from "../../rules/skills";
import { Painting } from "../canvas/paint";
import { shownField } from "../canvas/shown";
import { characterRows, terrainRows, terrainChangesOf } from "./effects";
import { AIMED, CAUGHT, outlineOf, paintTerrainChanges } from "./marks";
import { previewEvent } from "./preview";

/** What a skill would change and whom it would catch, in words and as marks for the map. */
export function forecastSkill(scene: Scene, event: EventOf<"skill">): { forecast: object; marks: Painting } {
  const [field, marks] = [shownField(scene), new Painting()];
  const outcome = previewEvent(scene, field, event);
  if (outcome.kind === "refused") return { forecast: { refused: words(outcome.reason) }, marks };
  const [{ board }, play, { changes, result }] = [field, survey(field), outcome];
  const [terrainChanges, caught] = [terrainChangesOf(field, changes), (result.caught ?? []) as string[]];
  marks.addChild(
    paintTerrainChanges(board, terrainChanges),
    outlineOf(board, aimSkill(play, event).area, AIMED, 0.12),
    ...caught.map((id) => outlineOf(board, play.character(id).area, CAUGHT)),
  );
  const characters = characterRows(scene, field, changes, caught);
  return { forecast: { terrain: terrainRows(field, terrainChanges), characters }, marks };
}
