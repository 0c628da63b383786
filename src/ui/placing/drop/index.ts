import { MODULE } from "../../../foundry/module";
import { attempt } from "../../../foundry/words";
import type { Id } from "../../../rules/ids";
import type { EntryKind } from "../../../rules/text";

export interface Dragged {
  readonly kind: EntryKind;
  readonly id: Id;
}

export const KINDS = ["terrain", "preset", "status"] as const;

const ENTRY = new RegExp(`^Compendium\\.${MODULE}\\.terrain\\.JournalEntry\\.(\\w+)`);

/** What a palette row carries, since a world's own terrain has no compendium entry. */
export const dragData = (entry: Dragged): object => ({ type: MODULE, entry });

/** A palette row, or the id of an entry in the module's compendium. */
function recognise({
  type,
  uuid,
  entry,
}: {
  type?: unknown;
  uuid?: unknown;
  entry?: Dragged;
}): Dragged | string | undefined {
  if (type === MODULE) return typeof entry?.id === "string" && KINDS.includes(entry.kind) ? entry : undefined;
  return ENTRY.exec(String(uuid))?.[1];
}

export function registerDrops(): void {
  // Foundry makes a map note of a journal entry unless it is told at once not to.
  Hooks.on("dropCanvasData", ({ scene }, data, event?: { shiftKey: boolean }) => {
    const dragged = recognise(data);
    if (!dragged || !scene) return undefined;
    const where = { scene, point: { x: data.x, y: data.y } };
    const ask = event?.shiftKey ?? false;
    attempt(import("./receive").then(({ receive }) => receive(dragged, where, ask)));
    return false;
  });
}
