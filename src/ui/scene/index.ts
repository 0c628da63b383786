import { catalogue } from "../../foundry/rulesets";
import { changeSetting, setting } from "../../foundry/settings";
import { asDocument, flagPath } from "../../foundry/stored";
import { submitAndNotify } from "../../foundry/network/commands";
import { isRepositioning } from "../../foundry/read/movers";
import { attempt } from "../../foundry/words";
import { addTool, refreshControls, type Tool } from "../controls";
import { bind } from "../keys";

/** While one of these is on the rules stand aside, which a GM must not be able to forget. */
export const MODES = {
  reposition: {
    icon: "fa-solid fa-up-down-left-right",
    active: () => isRepositioning(game.user),
    set: (on: boolean) => asDocument(game.user).update({ [flagPath("repositioning")]: on }),
  },
  pause: {
    icon: "fa-solid fa-circle-pause",
    active: () => game.user.isGM && setting("paused"),
    set: (on: boolean) => changeSetting("paused", on),
  },
};

export function registerSceneControls(): void {
  let place = 40;
  const add = (name: string, tool: Omit<Tool, "name" | "order" | "title">) =>
    addTool({ name, order: place++, title: `LIVING_TERRAIN.keys.${name}`, gm: true, ...tool });
  const button = (name: string, icon: string, run: (scene: Scene) => Promise<unknown> | void, visible = () => true) => {
    const onChange = () => canvas.scene && attempt(Promise.resolve(run(canvas.scene)));
    add(name, { icon: `fa-solid ${icon}`, button: true, visible, onChange });
  };

  for (const [name, { icon, active, set }] of Object.entries(MODES)) {
    add(name, { icon, active, toggle: true, withTokens: name === "reposition", onChange: (on) => attempt(set(on)) });
  }
  button("round", "fa-hourglass-half", (scene) => submitAndNotify(scene, { type: "pass-round" }));
  button(
    "end",
    "fa-flag-checkered",
    async (scene) => (await import("./end")).endScene(scene),
    () => catalogue().rulesets.some(({ on }) => on?.sceneEnd),
  );
  button(
    "switches",
    "fa-sliders",
    async () => (await import("./switches")).openSwitches(),
    () => catalogue().all("switch").size > 0,
  );

  const { reposition } = MODES;
  const shortcut = { key: "KeyM", modifiers: ["Shift"], when: () => canvas.ready };
  bind("reposition", shortcut, () => reposition.set(!reposition.active()));
  Hooks.once("ready", () => reposition.active() && attempt(reposition.set(false)));

  let shown = "";
  const state = () =>
    Object.entries(MODES)
      .flatMap(([name, { active }]) => (active() ? [name] : []))
      .join();
  Hooks.on("livingTerrain.rulesChanged", refreshControls);
  Hooks.on("updateUser", ({ isSelf }) => isSelf && state() !== shown && refreshControls());
  Hooks.on("renderSceneControls", () => {
    if (state() === shown) return;
    shown = state();
    attempt(import("./banner").then(({ showModes }) => showModes()));
  });
}
