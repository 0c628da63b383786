import { myQuestions } from "../../foundry/network/commands";
import { Painting } from "../canvas/paint";
import { forecastShove } from "../shove/forecast";
import { forecastSkill } from "../skills/forecast";

let drawn: Painting | undefined;

/** A GM who is asked for leave sees on the map what the player's skill or shove would do. */
export function drawRequests(): void {
  drawn?.destroy();
  if (!canvas.ready) return;
  drawn = canvas.interface?.addChild(Object.assign(new Painting(), { zIndex: 300 }));
  for (const { scene, entry, question } of myQuestions()) {
    if (question.key !== "leave" || scene !== canvas.scene) continue;
    const { event } = entry;
    if (event.type === "skill") drawn?.addChild(forecastSkill(scene, event).marks);
    if (event.type === "shove") drawn?.addChild(forecastShove(scene, event).marks);
  }
}

Hooks.on("canvasReady", drawRequests);
