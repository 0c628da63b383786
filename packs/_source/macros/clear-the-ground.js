// name: Clear the Ground
// icon: road

// Erases the terrain under each selected token. GMs only.
const { api } = game.modules.get("living-terrain");
const { controlled } = canvas.tokens;
if (controlled.length === 0) return ui.notifications.warn("Select a token first.");

const shapes = controlled.map(({ center, w, h }) => ({ type: "ellipse", ...center, radiusX: w / 2, radiusY: h / 2 }));
await api.erase(canvas.scene, { shapes });
