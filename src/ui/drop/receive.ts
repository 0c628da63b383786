import { boardOf, footprint } from "../../foundry/read/board";
import { catalogue, enabledIds } from "../../foundry/rulesets";
import { changeSetting } from "../../foundry/settings";
import { order } from "../../foundry/table/commands";
import { notify } from "../../foundry/words";
import { rulesetOf } from "../../rules/ids";
import { BadInput, label, rulesetName, say } from "../../rules/text";
import { builtInRulesets } from "../../rulesets";
import { confirm } from "../confirm";
import { choices } from "../paint/choices";
import { DropDialog } from "./dialog";
import { type Drop, placeDrop, rememberedPlan } from "./plan";

/** Whether the entry's ruleset is enabled, which a GM is offered. */
async function enabled({ kind, id }: Drop): Promise<boolean> {
  const ruleset = rulesetOf(id);
  if (enabledIds().includes(ruleset) || !builtInRulesets.some((shipped) => shipped.id === ruleset)) return true;
  const names = { name: label(kind, id), ruleset: rulesetName(ruleset) };
  if (!game.user.isGM) notify("warn", say("drop.disabled.player", names));
  else if (await confirm(say("drop.disabled.title"), say("drop.disabled.gm", names), say("drop.disabled.yes", names))) {
    await changeSetting("rulesets", [...enabledIds(), ruleset]);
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
  else order(scene, { type: "give", token: token.id ?? "", status: id });
}

export async function receive(drop: Drop, ask: boolean): Promise<void> {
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
