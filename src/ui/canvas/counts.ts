import { iconPath } from "../../foundry/module";
import { catalogue } from "../../foundry/rulesets";
import type { StatusState } from "../../rules/battlefield";
import type { Id } from "../../rules/ids";

const labels = new WeakMap<PIXI.Sprite, PIXI.Text>();

/** The label is the icon's child, so it follows wherever Foundry or another module lays the icon out. */
function labelOn(icon: PIXI.Sprite): PIXI.Text {
  const style = { fontFamily: "Signika, sans-serif", fontSize: 48, fontWeight: "bold", lineJoin: "round" } as const;
  const label = icon.addChild(new PIXI.Text("", { ...style, fill: 0xffd45e, stroke: 0x17131d, strokeThickness: 12 }));
  const { width, height } = icon.texture;
  label.anchor.set(0.75, 0.72);
  label.position.set(width * (1 - icon.anchor.x), height * (1 - icon.anchor.y));
  label.scale.set(height / 60);
  icon.once("destroyed", () => label.destroyed || label.destroy());
  labels.set(icon, label);
  return label;
}

/** Writes each status's count on its icon, which is known by its picture. */
export function drawCounts({ document, effects }: Gaps.DrawnToken, statuses: Record<Id, StatusState>): void {
  for (const [id, { count }] of Object.entries(statuses)) {
    if (count === undefined) continue;
    const effect = document.actor?.effects.find((each) => each.statuses.has(id));
    const texture = foundry.canvas.getTexture(effect?.img ?? iconPath(catalogue().get("status", id).icon));
    const icon = effects?.children.find((child) => child instanceof PIXI.Sprite && child.texture === texture);
    if (icon instanceof PIXI.Sprite) (labels.get(icon) ?? labelOn(icon)).text = count;
  }
}
