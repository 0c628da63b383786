import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, it } from "vitest";
import { createWorld } from "../../sandbox/node/world.js";

const folder = mkdtempSync(join(tmpdir(), "stand-in-"));
const FILES = {
  "module.json": JSON.stringify({
    ...{ id: "probe", esmodules: ["main.mjs"], socket: true },
    languages: [{ lang: "en", path: "en.json" }],
  }),
  "en.json": JSON.stringify({ "PROBE.hello": "Hello, {name}" }),
  "card.hbs": `<p>{{localize "PROBE.hello" name=name}}</p>`,
  "lazy.mjs": "export const whoAmI = () => game.user.name;",
  "main.mjs": `
    const api = { stages: [], ticks: 0, lazy: () => import("./lazy.mjs"), now: () => Date.now() };
    api.secure = [crypto.randomUUID, crypto.subtle, navigator.locks, globalThis.process];
    for (const hook of ["init", "i18nInit", "setup", "ready"]) Hooks.once(hook, () => api.stages.push([hook, Boolean(game.user)]));
    setInterval(() => api.ticks++, 1000);
    globalThis.addEventListener("pagehide", () => game.socket.emit("module.probe", "bye"));
    game.modules.get("probe").api = api;`,
};
for (const [name, text] of Object.entries(FILES)) writeFileSync(join(folder, name), text);
afterAll(() => rmSync(folder, { recursive: true }));

async function open() {
  const users = ["gm", "ana"].map((name, n) => ({ name, role: n ? 1 : 4 }));
  const world = await createWorld({ module: folder, users });
  return { world, gm: await world.join("gm"), ana: await world.join("ana") };
}
const apiOf = (client) => client.game.modules.get("probe").api;

it("runs a copy of the module and its lazy chunks in each tab, as over plain HTTP", async () => {
  const { gm, ana } = await open();
  expect([(await apiOf(gm).lazy()).whoAmI(), (await apiOf(ana).lazy()).whoAmI()]).toEqual(["gm", "ana"]);
  expect(apiOf(gm).stages.join(" ")).toBe("init,false i18nInit,false setup,true ready,true");
  expect(apiOf(gm).secure.filter(Boolean)).toEqual([]);
});

it("fires long timers only when time is advanced, and never in a closed tab", async () => {
  const { world, gm, ana } = await open();
  const start = apiOf(gm).now();
  await world.advance(2500);
  ana.close();
  await world.advance(1000);
  expect([apiOf(gm).ticks, apiOf(ana).ticks, apiOf(gm).now() - start]).toEqual([3, 2, 3500]);
});

it("lets a closing tab say goodbye, and keeps its user active until their last tab has gone", async () => {
  const { world, gm, ana } = await open();
  const heard = [];
  gm.game.socket.on("module.probe", (word) => heard.push(word));
  const second = await world.join("ana");
  const closing = async (tab, how) => (
    await world.run(tab.close(how)),
    [heard.length, gm.game.users.get(tab.userId).active]
  );
  expect(await closing(ana)).toEqual([1, true]);
  expect(await closing(second, { pagehide: false })).toEqual([1, false]);
});

it("renders templates with names as text, and reports a missing language key", async () => {
  const { world, gm } = await open();
  const { renderTemplate } = gm.globals.foundry.applications.handlebars;
  expect(await renderTemplate("modules/probe/card.hbs", { name: "<b>" })).toBe("<p>Hello, &lt;b&gt;</p>");
  gm.game.i18n.localize("PROBE.missing");
  expect(world.errors.map(String)).toEqual(["Error: No translation for PROBE.missing"]);
});
