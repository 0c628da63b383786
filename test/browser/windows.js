// Short ways to the module's windows, and to what they should have changed.

/** A name that would show a picture and log an error, were it ever taken for HTML. */
export const MARKUP = `<img src="x" class="injected"> & <b>Co</b>`;

export const withRules = (...rulesets) => JSON.stringify({ "living-terrain.rulesets": rulesets });

export const sheetOf = (table, name) =>
  table.asGM((name) => window.table.api.character(game.scenes.active.tokens.getName(name)), name);

export const columnOf = (table, name) => table.asGM((name) => game.scenes.active.tokens.getName(name).x / 100, name);

/** Calls a member of the API that takes a token, as the GM. It does not wait for questions to be answered. */
export async function callFor(table, member, name, ...rest) {
  const call = ([member, name, rest]) =>
    void window.table.api[member](game.scenes.active.tokens.getName(name), ...rest);
  await table.asGM(call, [member, name, rest]);
  await table.settle();
}

export const messagesOf = async (table) => (await table.notifications()).map(({ message }) => message).join("\n");

export const button = (within, name) => within.getByRole("button", { name, exact: typeof name === "string" });

/** Clicks a button, and waits for what it sets off. */
export async function press(table, within, name) {
  await button(within, name).click();
  await table.settle();
}

export async function openPanel(table, name) {
  await (await table.openHUD(name)).getByLabel("Living Terrain: character panel").click();
  const panel = table.page.locator(".lt-character");
  await panel.waitFor();
  return panel;
}
