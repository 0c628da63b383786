import * as v from "valibot";
import { eventSchema } from "../../rules/events";
import type { Result } from "../../rules/resolve";
import type { Text } from "../../rules/text";
import { MODULE } from "../module";
import type { Sighting } from "../table/writer";

const id = v.pipe(v.string(), v.regex(/^[A-Za-z0-9]{16}$/));
const name = v.pipe(v.string(), v.maxLength(400));

const requestSchema = v.variant("kind", [
  v.object({ kind: v.literal("event"), scene: id, event: eventSchema }),
  v.object({
    kind: v.literal("answer"),
    scene: id,
    entry: id,
    key: name,
    answer: v.union([name, v.number()]),
    remember: v.boolean(),
  }),
  v.object({ kind: v.literal("undo"), scene: id, group: id }),
]);

export type Request = v.InferOutput<typeof requestSchema>;

export type Reply = { readonly result: Result } | { readonly refused: Text } | { readonly error: Text };

const isObject = (input: unknown): boolean => typeof input === "object" && input !== null;
const reply = v.custom<Reply>(isObject);

const messageSchema = v.variant("type", [
  // The election. `hello` asks everyone to answer `here`.
  v.object({ type: v.picklist(["hello", "here", "bye"]), client: id, writing: v.boolean() }),
  v.object({ type: v.literal("request"), nonce: id, request: requestSchema }),
  // A game system's dice dialog was not what its adapter expects.
  v.object({ type: v.literal("unfit") }),
  // From a GM's client, for a writer that joined too late to see it. A player's would be a claim, so they only remind.
  v.object({ type: v.literal("sighting"), key: id, by: id, work: v.custom<Sighting>(isObject) }),
  // Asks for a report again.
  v.object({ type: v.literal("reminder"), key: id, scene: id }),
  // The writer's answer to a reminder of something that it never saw.
  v.object({ type: v.literal("unseen"), key: id }),
  // From the writer. With no reply, it says that the event is stored and waits for an answer.
  v.object({ type: v.literal("report"), key: id, scene: id, reply: v.optional(reply), event: v.optional(eventSchema) }),
]);

export type Message = v.InferOutput<typeof messageSchema>;

const CHANNEL = `module.${MODULE}`;

/** A player may send this many messages at once, and then this many a second. */
const BURST = 100;
const PER_SECOND = 20;

const allowances = new Map<string, { left: number; at: number }>();

function flooding(sender: User): boolean {
  if (sender.isGM) return false;
  const now = Date.now();
  const { left, at } = allowances.get(sender.id ?? "") ?? { left: BURST, at: now };
  const allowed = Math.min(BURST, left + ((now - at) / 1000) * PER_SECOND);
  allowances.set(sender.id ?? "", { left: Math.max(0, allowed - 1), at: now });
  return allowed < 1;
}

export function send(message: Message): void {
  game.socket.emit(CHANNEL, message);
}

/** The server names the sender, which no payload can forge. What is malformed or too much is dropped. */
export function listen(receive: (message: Message, sender: User) => void): void {
  game.socket.on(CHANNEL, (payload: unknown, senderId: string) => {
    const sender = game.users.get(senderId);
    if (!sender || flooding(sender)) return;
    const parsed = v.safeParse(messageSchema, payload, { abortEarly: true });
    if (parsed.success) receive(parsed.output, sender);
  });
}
