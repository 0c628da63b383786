// name: Shield Bash
// icon: cracked-shield

// Shoves your target two paces away from the selected token.
const { api } = game.modules.get("living-terrain");
const [target] = game.user.targets;
if (!token || !target) return ui.notifications.warn("Select your token and target another.");

const [from, to] = [token.center, target.center];
const bearing = (Math.atan2(to.x - from.x, from.y - to.y) * 180) / Math.PI;
const { refused } = await api.shove(target.document, bearing, 2);
if (refused) ui.notifications.warn(foundry.utils.escapeHTML(refused));
