// name: Undo the Last Event
// icon: yin-yang

// Reverses the latest event on this scene that still stands. GMs only.
const { api } = game.modules.get("living-terrain");
const last = api.history(canvas.scene).findLast(({ undone }) => !undone);
if (!last) return ui.notifications.info("There is nothing to undo.");

const { refused } = await api.undo(canvas.scene, last.id);
if (refused) ui.notifications.warn(foundry.utils.escapeHTML(refused));
