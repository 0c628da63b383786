import { submitAndNotify } from "../../foundry/network/commands";
import { say } from "../../rules/text";
import { confirm } from "../confirm";

/** It asks first, since it can send a question to every player. */
export async function endScene(scene: Scene): Promise<void> {
  const title = say("keys.end");
  if (await confirm(title, say("scene.end", { scene: scene.name }), title))
    submitAndNotify(scene, { type: "scene-end" });
}
