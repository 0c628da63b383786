import { MODULE } from "../../../foundry/module";
import { boardOf, footprint } from "../../../foundry/read/board";
import { builtInRulesets, catalogue, enabledIds, isBuiltIn } from "../../../foundry/rulesets";
import { changeSetting } from "../../../foundry/settings";
import { attempt, notify } from "../../../foundry/words";
import { Catalogue } from "../../../rules/catalogue";
import { entryId } from "../../../rules/entries";
import { rulesetOf } from "../../../rules/ids";
import { BadInput, label, rulesetName, say } from "../../../rules/text";
import { confirm } from "../../confirm";
import { choices } from "../paint/choices";
import { submitDrop } from "../paint/history";
import { DropDialog } from "./dialog";
import { type Dragged, type Drop, placeDrop, rememberedPlan } from "./plan";

const KINDS = ["terrain", "preset", "status"] as const;

const ENTRY = new RegExp(`^Compendium\\.${MODULE}\\.terrain\\.JournalEntry\\.(\\w+)`);

/** Whether the entry's ruleset is enabled. If it is not, a GM is offered to enable it. */
async function enabled({ kind, id }: Drop): Promise<boolean> {
  const ruleset = rulesetOf(id);
  if (enabledIds().includes(ruleset) || !isBuiltIn(ruleset)) return true;
  const names = { name: label(kind, id), ruleset: rulesetName(ruleset) };
  if (!game.user.isGM) notify("warn", say("drop.disabled.player", names));
  else if (await confirm(say("drop.disabled.title"), say("drop.disabled.gm", names), say("drop.disabled.yes", names))) {
    await changeSetting("rulesets", [...enabledIds(), ruleset]);
    return true;
  }
  return false;
}

function tokenAt({ scene, point }: Pick<Drop, "scene" | "point">): TokenDocument | undefined {
  const board = boardOf(scene);
  const [token] = scene.tokens
    .filter((each) => each.object?.visible === true && footprint(board, each, each._source).contains(point))
    .sort((a, b) => b.elevation - a.elevation || b.sort - a.sort);
  return token;
}

function giveStatus({ scene, token, id }: Drop): void {
  if (!token) notify("warn", say("drop.noToken", { name: catalogue().name("status", id) }));
  else if (!token.actor) notify("warn", say("drop.noActor", { name: token.name }));
  else submitDrop(scene, { type: "give", token: token.id ?? "", status: id });
}

/** Finds the terrain, preset or status that a compendium entry describes, whether or not its ruleset is enabled. */
function identify(entry: string): Dragged {
  const rules = new Catalogue(builtInRulesets());
  const found = KINDS.flatMap((kind) => [...rules.all(kind).keys()].map((id) => ({ kind, id }))).find(
    ({ kind, id }) => entryId(kind, id) === entry,
  );
  if (!found) throw new BadInput(say("drop.unknownEntry"));
  return found;
}

async function receive(dragged: Dragged | string, where: Pick<Drop, "scene" | "point">, ask: boolean): Promise<void> {
  const drop = { ...(typeof dragged === "string" ? identify(dragged) : dragged), ...where, token: tokenAt(where) };
  if (drop.kind !== "status" && !game.user.isGM) return notify("warn", say("drop.gmOnly"));
  if (!(await enabled(drop))) return;
  catalogue().get(drop.kind, drop.id);
  if (drop.kind === "status") return giveStatus(drop);
  const board = boardOf(drop.scene);
  const { x, y, width, height } = board.grid.bounds;
  const [across, down] = [drop.point.x - x, drop.point.y - y];
  if (across < 0 || down < 0 || across >= width || down >= height) throw new BadInput(say("drop.offTheMap"));
  const laid = { ...drop, token: drop.token?.actor ? drop.token : undefined };
  const plan = rememberedPlan(laid);
  if (ask || choices().ask || plan.carried) await DropDialog.open(laid);
  else placeDrop(laid, plan);
}

/** What a palette row carries, since a world's own terrain has no compendium entry. */
export const dragData = (entry: Dragged): object => ({ type: MODULE, entry });

/** Reads drop data: a palette row, or the id of an entry that is in the module's compendium or came from it. */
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
  const imported = game.journal.get(/^JournalEntry\.(\w+)/.exec(String(uuid))?.[1] ?? "");
  return ENTRY.exec(String(imported?._stats.compendiumSource ?? uuid))?.[1];
}

export function registerDrops(): void {
  // Foundry makes a map note of a journal entry unless it is told at once not to.
  Hooks.on("dropCanvasData", ({ scene }, data, event?: { shiftKey: boolean }) => {
    const dragged = recognise(data);
    if (!dragged || !scene) return undefined;
    const where = { scene, point: { x: data.x, y: data.y } };
    const ask = event?.shiftKey ?? false;
    attempt(receive(dragged, where, ask));
    return false;
  });
}
