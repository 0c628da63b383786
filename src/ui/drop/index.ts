import { MODULE } from "../../foundry/module";
import { attempt } from "../../foundry/words";
import { Catalogue } from "../../rules/catalogue";
import { entryId } from "../../rules/entries";
import type { Id } from "../../rules/ids";
import type { EntryKind } from "../../rules/text";
import { builtInRulesets } from "../../rulesets";

export interface Dragged {
  readonly kind: EntryKind;
  readonly id: Id;
}

const KINDS = ["terrain", "preset", "status"] as const;

const ENTRY = new RegExp(`^Compendium\\.${MODULE}\\.terrain\\.JournalEntry\\.(\\w+)`);

/** What a palette row carries, since a world's own terrain has no compendium entry. */
export const dragData = (entry: Dragged): object => ({ type: MODULE, entry });

function recognise({ type, uuid, entry }: { type?: unknown; uuid?: unknown; entry?: Dragged }): Dragged | undefined {
  if (type === MODULE) return typeof entry?.id === "string" && KINDS.includes(entry.kind) ? entry : undefined;
  const [, wanted] = ENTRY.exec(String(uuid)) ?? [];
  if (!wanted) return undefined;
  const shipped = new Catalogue(builtInRulesets);
  const entries = KINDS.flatMap((kind) => [...shipped.all(kind).keys()].map((id) => ({ kind, id })));
  return entries.find(({ kind, id }) => entryId(kind, id) === wanted);
}

export function registerDrops(): void {
  // Foundry makes a map note of a journal entry unless it is told at once not to.
  Hooks.on("dropCanvasData", ({ scene }, data, event?: { shiftKey: boolean }) => {
    const dragged = recognise(data);
    if (!dragged || !scene) return undefined;
    const drop = { ...dragged, scene, point: { x: data.x, y: data.y } };
    const ask = event?.shiftKey ?? false;
    attempt(import("./receive").then(({ receive }) => receive(drop, ask)));
    return false;
  });
}
