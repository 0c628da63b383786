import { myQuestions } from "../../foundry/network/submit";
import { APPROVAL, type Entry } from "../../foundry/events/entry";
import type { OpenQuestion } from "../../foundry/events/questions";
import { battlefieldOf } from "../../foundry/read/battlefield";
import type { Area } from "../../geometry/types";
import type { Battlefield } from "../../rules/battlefield";
import { resolve } from "../../rules/resolve";
import { BadInput } from "../../rules/text";
import { Painting } from "../canvas/paint";
import { partsOf } from "../placing/paint/entries";
import { forecastShove } from "../shove/forecast";
import { forecastSkill } from "../skills/forecast";
import { CAUGHT, outlineOf, paintTerrainChanges } from "../skills/marks";

let drawn: Painting | undefined;

function areaAskedAbout({ event, answers }: Entry, field: Battlefield): Area | undefined {
  try {
    const outcome = resolve(event, field, answers);
    return outcome.kind === "question" ? outcome.area : undefined;
  } catch (error) {
    // Its terrain may be gone. The queue then withdraws the question, and reports why.
    if (error instanceof BadInput) return undefined;
    throw error;
  }
}

/** The spaces that a question is about, over the terrain that waits to be placed. */
function drawSpaces({ scene, entry }: OpenQuestion): PIXI.Container[] {
  const { event } = entry;
  const field = battlefieldOf(scene);
  const area = areaAskedAbout(entry, field);
  if (!area) return [];
  const { board } = field;
  const waiting =
    event.type === "place" ? partsOf(event.terrain).map((to) => ({ to, area: board.fromShapes(event.shapes) })) : [];
  return [paintTerrainChanges(board, waiting), outlineOf(board, area, CAUGHT, 0.3)];
}

/** What a player's skill or shove would do, if it is approved. */
function drawRequest({ scene, entry: { event } }: OpenQuestion): PIXI.Container[] {
  if (event.type === "skill") return [forecastSkill(scene, event).marks];
  return event.type === "shove" ? [forecastShove(scene, event).marks] : [];
}

/** Shows a GM on the map what the open questions about terrain are about. */
export function drawQuestions(): void {
  drawn?.destroy();
  if (!canvas.app || !canvas.ready) return;
  const marks = myQuestions()
    .filter(({ scene, question }) => scene === canvas.scene && question.to === "gm" && question.token === null)
    .flatMap((open) => (open.question.key === APPROVAL ? drawRequest(open) : drawSpaces(open)));
  if (marks.length === 0) return;
  drawn = canvas.interface?.addChild(Object.assign(new Painting(), { zIndex: 300 }));
  drawn?.addChild(...marks);
}
