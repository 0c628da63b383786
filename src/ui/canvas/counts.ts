import { iconPath } from "../../foundry/module";
import { hasActor } from "../../foundry/read/characters";
import { catalogue } from "../../foundry/rulesets";
import { systemAdapter } from "../../foundry/system-adapter";
import { shortId } from "../../rules/ids";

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
function drawCounts({ document, effects }: Gaps.DrawnToken): void {
  if (!hasActor(document)) return;
  const icons = effects?.children.filter((child) => child instanceof PIXI.Sprite) ?? [];
  for (const [id, { count }] of Object.entries(systemAdapter().statuses.read(document))) {
    if (count === undefined) continue;
    // A game system's own effect for the status has the short id.
    const effect = document.actor.effects.find(({ statuses: ids }) => ids.has(id) || ids.has(shortId(id)));
    const texture = foundry.canvas.getTexture(effect?.img ?? iconPath(catalogue().get("status", id).icon));
    const image = texture && "baseTexture" in texture ? texture.baseTexture : undefined;
    const icon = icons.find((sprite) => sprite.texture.baseTexture === image);
    if (icon) (labels.get(icon) ?? labelOn(icon)).text = count || "";
  }
}

export function registerStatusCounts(): void {
  Hooks.on("refreshToken", (token: object, flags: { refreshEffects?: boolean } = {}) => {
    if (flags.refreshEffects) drawCounts(token as Gaps.DrawnToken);
  });
}
