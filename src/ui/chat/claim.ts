import * as v from "valibot";
import { flagsOf } from "../../foundry/stored";
import type { Overridable } from "../../foundry/network/commands";
import { checkPermission } from "../../foundry/network/permissions";
import { owns } from "../../foundry/read/characters";
import { tokenIdOf } from "../../foundry/events/entry";
import { eventSchema } from "../../rules/events";
import { BadInput, say } from "../../rules/text";

const number = v.pipe(v.number(), v.finite());
const mark = v.optional(v.boolean());
const isAction = (action: string) => Object.hasOwn(CONFIG.Token.movement.actions, action);

const waypoint = v.object({
  x: number,
  y: number,
  elevation: number,
  level: v.optional(v.string()),
  action: v.optional(v.pipe(v.string(), v.check(isAction))),
  snapped: mark,
  explicit: mark,
  checkpoint: mark,
});

const flagsSchema = v.object({
  scene: v.string(),
  refused: v.pipe(
    v.string(),
    v.parseJson(),
    v.union([
      v.object({ event: eventSchema }),
      v.object({ token: v.string(), waypoints: v.pipe(v.array(waypoint), v.nonEmpty(), v.maxLength(1000)) }),
    ]),
  ),
});

/** What a refusal's card asks a GM to allow. */
export interface Claim {
  readonly scene: Scene;
  readonly token: TokenDocument | undefined;
  readonly refused: Overridable;
}

/**
 * The refused user wrote the card, so only a request that this user was allowed to make is accepted. Throws `BadInput`.
 */
export function claimOf(message: ChatMessage): Claim {
  const parsed = v.safeParse(flagsSchema, flagsOf(message));
  const { author } = message;
  if (!parsed.success || !author) throw new BadInput(say("chat.fault.unreadable"));
  const { refused } = parsed.output;
  const scene = game.scenes.get(parsed.output.scene);
  const id = "event" in refused ? tokenIdOf(refused.event) : refused.token;
  const token = scene?.tokens.get(id ?? "");
  if (!scene || (id !== undefined && !token)) throw new BadInput(say("chat.fault.gone"));
  if (!owns(author, token)) throw new BadInput(say("chat.fault.notTheirs", { user: author.name }));
  if ("event" in refused) {
    // A move is allowed by its waypoints. As an event it would have its consequences without the token going anywhere.
    if (refused.event.type === "move") throw new BadInput(say("chat.fault.unreadable"));
    checkPermission(author, scene, refused.event);
  }
  return { scene, token, refused };
}
