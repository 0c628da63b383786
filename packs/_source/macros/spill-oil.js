// name: Spill Oil
// icon: oil-drum

// Places oil one pace all round the selected token. Forge of Legends; GMs only.
const { api } = game.modules.get("living-terrain");
if (!token) return ui.notifications.warn("Select a token first.");

const radius = Math.max(token.w, token.h) / 2 + canvas.grid.size;
await api.place(canvas.scene, "forge:oily", { shapes: [{ type: "circle", ...token.center, radius }] });
