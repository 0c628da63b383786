import { myQuestions } from "../../foundry/network/submit";
import { Painting } from "../canvas/paint";
import { forecastShove } from "../shove/forecast";
import { forecastSkill } from "../skills/forecast";

let drawn: Painting | undefined;

/** A GM who is asked to approve a player's skill or shove sees on the map what it would do. */
export function drawApprovalRequests(): void {
  drawn?.destroy();
  if (!canvas.app || !canvas.ready) return;
  const requests = myQuestions().filter(({ scene, question }) => question.key === "leave" && scene === canvas.scene);
  if (requests.length === 0) return;
  drawn = canvas.interface?.addChild(Object.assign(new Painting(), { zIndex: 300 }));
  for (const { scene, entry } of requests) {
    const { event } = entry;
    if (event.type === "skill") drawn?.addChild(forecastSkill(scene, event).marks);
    if (event.type === "shove") drawn?.addChild(forecastShove(scene, event).marks);
  }
}
