import type { GameEvent } from "../../rules/events";
import { BadInput, say } from "../../rules/text";
import { catalogue } from "../rulesets";
import { setting } from "../settings";
import { isDeputy, owns } from "../write/deputy";

export const isGmTrait = (trait: string): boolean =>
  catalogue().rulesets.some(({ id, gmTraits }) => gmTraits?.some((each) => `${id}:${each}` === trait));

/** Whether a player's event may go ahead, or needs a GM's yes first. Throws if it is not theirs to ask. */
export function checkPermission(user: User, scene: Scene, event: GameEvent): "granted" | "confirm" {
  if (user.isGM) return "granted";
  const denied = new BadInput(say("error.gmOnly"));
  if (event.quiet || event.override) throw denied;
  const own = () => {
    if (!("token" in event) || !owns(user, scene.tokens.get(event.token))) throw new BadInput(say("error.notYours"));
  };
  switch (event.type) {
    case "take":
      if (catalogue().find("status", event.status)?.defeats) throw denied;
      own();
      return "granted";
    case "move":
      // The writer sees real moves for itself. A mover only asks about setting out.
      if (event.steps.length) throw denied;
      own();
      return "granted";
    case "set":
      if (Object.keys(event.traits).some(isGmTrait)) throw denied;
      own();
      return "granted";
    case "give":
    case "act":
    case "resolve":
      own();
      return "granted";
    case "skill":
    case "shove":
      if (setting("player-skills") === "forbid") throw new BadInput(say("error.skillsForbidden"));
      // With no GM online it waits as if for leave, and the one who returns judges it afresh.
      return setting("player-skills") === "allow" && !isDeputy() ? "granted" : "confirm";
    default:
      throw denied;
  }
}
