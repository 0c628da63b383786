import { MODULE } from "../../foundry/module";
import { hasActor } from "../../foundry/read/characters";
import { catalogue } from "../../foundry/rulesets";
import { setting } from "../../foundry/settings";
import { attempt } from "../../foundry/words";
import { say } from "../../rules/text";
import { addTool, type Pointer, refreshControls, usePointer } from "../controls";
import { addHudButton } from "../hud";

interface Tool {
  start(): Pointer;
  stop(): void;
}

const allowed = (): boolean => game.user.isGM || setting("player-skills") !== "forbid";

/** A tool whose code is loaded when it is first chosen, by which time another may have been. */
function lazily(load: () => Promise<Tool>): (active: boolean) => void {
  let wanted = false;
  return (active) => {
    wanted = active;
    if (active) usePointer(load().then((tool) => (wanted ? tool.start() : {})));
    else attempt(load().then((tool) => wanted || tool.stop()));
  };
}

export function registerSkills(): void {
  addTool({
    name: "skill",
    order: 20,
    title: "LIVING_TERRAIN.skills.title",
    icon: "fa-solid fa-wand-sparkles",
    visible: () => allowed() && catalogue().all("tag").size > 0,
    onChange: lazily(() => import("./tool")),
  });
  // A player has no HUD on a token that is not theirs.
  addTool({
    name: "shove",
    order: 21,
    title: "LIVING_TERRAIN.shove.tool",
    icon: "fa-solid fa-hand",
    visible: allowed,
    onChange: lazily(() => import("../shove/tool")),
  });
  addHudButton({
    id: "shove",
    icon: "fa-solid fa-hand",
    title: say("shove.button"),
    visible: (token) => allowed() && hasActor(token),
    onClick: async (token) => (await import("../shove/window")).openShove(token),
  });
  Hooks.on("livingTerrain.rulesChanged", refreshControls);
  for (const hook of ["createSetting", "updateSetting"] as const) {
    Hooks.on(hook, ({ key }: Setting) => void (key === `${MODULE}.player-skills` && refreshControls()));
  }
}
