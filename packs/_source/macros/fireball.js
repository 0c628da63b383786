// name: Fireball
// icon: fire-zone

// A fire blast of two paces round your target, and the burning condition for all whom it catches. Forge of Legends.
const { api } = game.modules.get("living-terrain");
const [target] = game.user.targets;
if (!target) return ui.notifications.warn("Target a token first.");

const { refused, caught } = await api.skill(canvas.scene, "forge:fire", { blast: { at: target.center, radius: 2 } });
if (refused) return ui.notifications.warn(foundry.utils.escapeHTML(refused));

// A player may give a status only to their own tokens.
const victims = caught.map((id) => canvas.scene.tokens.get(id)).filter(({ isOwner }) => isOwner);
for (const victim of victims) await api.give(victim, "forge:burning");
