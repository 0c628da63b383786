import { same } from "../../rules/ids";
import { BadInput, say } from "../../rules/text";
import { removal, tokenPosition, waypointAt } from "../versions";
import { ourOptions } from "../module";
import { moving } from "../read/board";
import { documentAt, holds, isOurs, type Paths, valueAt, versionStamp, type Write } from "./writes";

// Foundry changes the options that it is given, so each call gets its own.
const options = (more: object = {}) => ({ ...ourOptions({ written: true }), ...more });

/** Foundry keeps a token's every other update for Ctrl+Z, which would take back our flags instead of the move. */
const UNRECORDED = { isUndo: true };

/** Paths as Foundry takes them in an update. */
export function asUpdate(paths: Paths): Record<string, unknown> {
  const parts = Object.entries(paths).map(([path, value]) =>
    value === null && isOurs(path) ? removal(path) : { [path]: structuredClone(value) },
  );
  return Object.assign({}, ...parts, Object.keys(paths).some(isOurs) ? versionStamp : {}) as Record<string, unknown>;
}

interface Batch {
  readonly op: "create" | "delete" | "update";
  readonly parent: Gaps.Document;
  readonly type: string | undefined;
  readonly items: Map<string, Record<string, unknown>>;
  readonly writes: Write[];
}

function isDue(write: Extract<Write, { data: object }>): boolean {
  const parent = documentAt(write.parent);
  return parent !== undefined && !parent.getEmbeddedDocument(write.type, write.data._id) === (write.op === "create");
}

/** A game system has the last word on its own fields: one that stays as it was may only be at its limit. */
function isUnmade(write: Write): boolean {
  if ("data" in write) return isDue(write);
  const document = documentAt(write.uuid);
  if (!document || write.op === "move") return false;
  const isSheet = ["Actor", "Item", "Combatant"].includes(document.documentName);
  return Object.entries(write.after).some(([path, after]) => {
    const now = valueAt(document, path);
    return (isOurs(path) || !isSheet) && holds(now, write.before[path]) && !holds(now, after);
  });
}

/** What is still to do of some writes, as one call for each kind of write under each parent. */
function batches(writes: readonly Write[]): Batch[] {
  const all = new Map<string, Batch>();
  for (const write of writes) {
    const add = (op: Batch["op"], parent: Gaps.Document, type: string | undefined, id: string, data: object) => {
      const key = [op, parent.uuid, type].join();
      const batch: Batch = all.get(key) ?? { op, parent, type, items: new Map(), writes: [] };
      all.set(key, batch);
      batch.items.set(id, { ...batch.items.get(id), ...data });
      batch.writes.push(write);
    };
    if ("data" in write) {
      const parent = documentAt(write.parent);
      if (parent && isDue(write)) add(write.op, parent, write.type, write.data._id, structuredClone(write.data));
    } else if (write.op === "update") {
      const document = documentAt(write.uuid);
      // Only what is still as it was found is changed: so a write is made once, and never over someone else's.
      const due = Object.entries(write.after).filter(
        ([path]) => document && holds(valueAt(document, path), write.before[path]),
      );
      if (!document || due.length === 0) continue;
      const data = asUpdate(Object.fromEntries(due));
      // An unlinked token's actor has a parent, but is written like any actor.
      if (!document.parent || document.documentName === "Actor") add("update", document, undefined, document.id, data);
      else add("update", document.parent, document.documentName, document.id, { _id: document.id, ...data });
    }
  }
  return [...all.values()];
}

async function call({ op, parent, type, items }: Batch): Promise<unknown[]> {
  const data = [...items.values()];
  if (type === undefined) return [await parent.update(data[0] ?? {}, options())];
  if (op === "update") return parent.updateEmbeddedDocuments(type, data, options(type === "Token" ? UNRECORDED : {}));
  if (op === "delete") return parent.deleteEmbeddedDocuments(type, [...items.keys()], options());
  return parent.createEmbeddedDocuments(type, data, options({ keepId: true }));
}

export const vetoed = (type: string): BadInput => new BadInput(say("error.vetoed", { type }));

/** A system or another module can veto a write without an error. Foundry then leaves it out of the result. */
async function send(batch: Batch): Promise<void> {
  const made = (await call(batch)).filter(Boolean);
  if (made.length < batch.items.size && batch.writes.some(isUnmade))
    throw vetoed(batch.type ?? batch.parent.documentName);
}

/** A token that is deleted while its move is on its way is no failure. */
export async function moveIfThere(token: TokenDocument, waypoints: Gaps.Waypoint[], how: object): Promise<void> {
  try {
    await moving(token).move(waypoints, how);
  } catch (error) {
    if (documentAt(token.uuid)) throw error;
  }
}

function hasLostADocument({ op, parent, type, items }: Batch): boolean {
  if (!documentAt(parent.uuid)) return true;
  return type !== undefined && op !== "create" && [...items.keys()].some((id) => !parent.getEmbeddedDocument(type, id));
}

/**
 * Makes the writes that have not been made yet. A token that has gone elsewhere since they were planned stays there,
 * unless they are `fresh`: then it is still on the move that they cut short.
 */
export async function apply(writes: readonly Write[], fresh = false): Promise<void> {
  for (const write of writes) {
    const token = write.op === "move" ? (documentAt(write.uuid) as TokenDocument | undefined) : undefined;
    if (write.op !== "move" || !token || same(tokenPosition(token), write.after)) continue;
    if (!fresh && !same(tokenPosition(token), write.before)) continue;
    const waypoint = { ...waypointAt(write.after), action: "displace" };
    await moveIfThere(token, [waypoint], options({ constrainOptions: { ignoreWalls: true, ignoreCost: true } }));
  }
  for (const batch of batches(writes)) {
    try {
      await send(batch);
    } catch (error) {
      // Someone deleted one of its documents while it was on its way. That leaves less to do, and is no failure.
      if (!hasLostADocument(batch)) throw error;
      return apply(writes);
    }
  }
}
