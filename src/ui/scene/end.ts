import { order } from "../../foundry/table/commands";
import { say } from "../../rules/text";
import { confirm } from "../confirm";

/** It asks first, since it can send a question to every player. */
export async function endScene(scene: Scene): Promise<void> {
  const title = say("keys.end");
  if (await confirm(title, say("scene.end", { scene: scene.name }), title)) order(scene, { type: "scene-end" });
}
