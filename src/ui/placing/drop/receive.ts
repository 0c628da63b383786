import { loaded } from "../../../foundry/loading";
import { boardOf, footprint } from "../../../foundry/read/board";
import { catalogue, enabledIds, loadBuiltIn, loadedRulesets } from "../../../foundry/rulesets";
import { changeSetting } from "../../../foundry/settings";
import { submitAndNotify } from "../../../foundry/network/commands";
import { notify } from "../../../foundry/words";
import { Catalogue } from "../../../rules/catalogue";
import { entryId } from "../../../rules/entries";
import { rulesetOf } from "../../../rules/ids";
import { BadInput, label, rulesetName, say } from "../../../rules/text";
import { isBuiltIn } from "../../../rulesets/index";
import { confirm } from "../../confirm";
import { choices } from "../paint/choices";
import { DropDialog } from "./dialog";
import { type Drop, placeDrop, rememberedPlan } from "./plan";
import { type Dragged, KINDS } from ".";

/** Whether the entry's ruleset is enabled, which a GM is offered. */
async function enabled({ kind, id }: Drop): Promise<boolean> {
  const ruleset = rulesetOf(id);
  if (enabledIds().includes(ruleset) || !isBuiltIn(ruleset)) return true;
  const names = { name: label(kind, id), ruleset: rulesetName(ruleset) };
  if (!game.user.isGM) notify("warn", say("drop.disabled.player", names));
  else if (await confirm(say("drop.disabled.title"), say("drop.disabled.gm", names), say("drop.disabled.yes", names))) {
    await changeSetting("rulesets", [...enabledIds(), ruleset]);
    await loaded();
    return true;
  }
  return false;
}

function giveStatus({ scene, point, id }: Drop): void {
  const board = boardOf(scene);
  const [token] = scene.tokens
    .filter((each) => each.object?.visible === true && footprint(board, each, each._source).contains(point))
    .sort((a, b) => b.elevation - a.elevation || b.sort - a.sort);
  if (!token) notify("warn", say("drop.noToken", { name: catalogue().name("status", id) }));
  else if (!token.actor) notify("warn", say("drop.noActor", { name: token.name }));
  else submitAndNotify(scene, { type: "give", token: token.id ?? "", status: id });
}

/** What a compendium entry is. The other games' rulesets are loaded only if no enabled one has it. */
async function identify(entry: string): Promise<Dragged> {
  const findIn = (rules: Catalogue) =>
    KINDS.flatMap((kind) => [...rules.all(kind).keys()].map((id) => ({ kind, id }))).find(
      ({ kind, id }) => entryId(kind, id) === entry,
    );
  const found = findIn(catalogue()) ?? (await loadBuiltIn().then(() => findIn(new Catalogue(loadedRulesets()))));
  if (!found) throw new BadInput(say("drop.unknownEntry"));
  return found;
}

export async function receive(
  dragged: Dragged | string,
  where: Pick<Drop, "scene" | "point">,
  ask: boolean,
): Promise<void> {
  const drop = { ...(typeof dragged === "string" ? await identify(dragged) : dragged), ...where };
  if (drop.kind !== "status" && !game.user.isGM) return notify("warn", say("drop.gmOnly"));
  if (!(await enabled(drop))) return;
  catalogue().get(drop.kind, drop.id);
  if (drop.kind === "status") return giveStatus(drop);
  const board = boardOf(drop.scene);
  const { x, y, width, height } = board.grid.bounds;
  const [across, down] = [drop.point.x - x, drop.point.y - y];
  if (across < 0 || down < 0 || across >= width || down >= height) throw new BadInput(say("drop.offTheMap"));
  if (ask || choices().ask) await DropDialog.open(drop);
  else placeDrop(drop, rememberedPlan(drop));
}
