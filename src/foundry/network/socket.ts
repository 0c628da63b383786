import * as v from "valibot";
import { idSchema, type Report, requestSchema } from "../events/task";
import { MODULE } from "../module";

const messageSchema = v.variant("type", [
  // For the election. Every GM's client answers a `hello` with `here`.
  v.object({
    type: v.literal("presence"),
    state: v.picklist(["hello", "here", "bye"]),
    client: idSchema,
    writing: v.boolean(),
  }),
  v.object({ type: v.literal("request"), nonce: idSchema, request: requestSchema }),
  // Only a GM's reports are heard, so they are not checked further.
  v.object({ type: v.literal("report"), reports: v.custom<readonly Report[]>(Array.isArray) }),
  // A game system's dice dialog was not what its adapter expects.
  v.object({ type: v.literal("warning") }),
]);

export type Message = v.InferOutput<typeof messageSchema>;

const CHANNEL = `module.${MODULE}`;

export function send(message: Message): void {
  game.socket.emit(CHANNEL, message);
}

/** The server names the sender, which no payload can forge. A malformed message is dropped. */
export function listen(receive: (message: Message, sender: User) => void): void {
  game.socket.on(CHANNEL, (payload: unknown, senderId: string) => {
    const sender = game.users.get(senderId);
    const parsed = v.safeParse(messageSchema, payload, { abortEarly: true });
    if (sender && parsed.success) receive(parsed.output, sender);
  });
}
