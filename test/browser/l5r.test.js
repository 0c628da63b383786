import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { documentTypes } from "../l5r/system.js";
import { openTable } from "./table.js";

const HERE = { i: 9, j: 7 };
const east = (spaces) => ({ ...HERE, j: HERE.j + spaces });
const folder = "Legend of the Five Rings";
const settings = JSON.stringify({ "living-terrain.rulesets": ["l5r"] });

/** A table on which the imitated system loads before the module. */
async function openRokugan(parameters) {
  const system = readFileSync(new URL("../l5r/system.js", import.meta.url), "utf8");
  const prepare = async (page) => {
    await page.route("**/l5r5e.js", (route) =>
      route.fulfill({ contentType: "text/javascript", body: `${system}\ninstall(window, document);` }),
    );
    await page.route("**/installed.json", async (route) => {
      const json = await (await route.fetch()).json();
      json.manifest.esmodules.unshift("l5r5e.js");
      await route.fulfill({ json: { ...json, system: { documentTypes } } });
    });
  };
  return openTable({ system: "l5r5e", ...parameters }, {}, prepare);
}

const sheet = (table, name) => table.evaluate((name) => table.api.character(canvas.scene.tokens.getName(name)), name);

async function endScene(table) {
  await table.tool("livingTerrain", "end");
  await table.page.locator(".dialog [data-action=yes]").click();
}

async function openPanel(table, name) {
  await (await table.openHUD(name)).locator("[data-lt-hud=character]").click();
  return table.page.locator(".lt-panel");
}

describe("on the l5r5e system", () => {
  it("a player corrects and rolls a check in the dice picker", async () => {
    const table = await openRokugan({ user: "player" });
    await table.addToken("Ana", HERE);
    await table.place("l5r:entangling", [HERE]);
    await table.place("l5r:open", [HERE]);
    await table.place("l5r:dangerous", [HERE], { secret: true });
    await table.evaluate(() => {
      new game.l5r5e.DicePickerDialog({ actor: game.actors.getName("Ana"), skillId: "fitness" }).render(true);
    });
    const { page } = table;
    const total = () => page.locator(".lt-picker-total").textContent();
    await expect.poll(total).toBe("TN 2 → 4");
    await page.getByLabel("Movement action").check();
    await expect.poll(total).toBe("TN 2 → 3");
    await page.getByRole("button", { name: "+1" }).click();
    await expect.poll(total).toBe("TN 3 → 4");
    await page.getByLabel("Entangling: moving in it").uncheck();
    await expect.poll(total).toBe("TN 3 → 2");
    expect(await page.locator(".lt-picker").textContent()).not.toContain("Dangerous");

    await page.locator(".lt-picker summary").click();
    await page.getByLabel("Movement action").waitFor({ state: "hidden" });
    await page.getByRole("button", { name: "Roll", exact: true }).click();
    await expect.poll(() => table.evaluate(() => game.l5r5e.lastRoll?.l5r5e.difficulty)).toBe(2);
    await table.evaluate(async () => void (await game.l5r5e.lastRoll.keep({ strife: 2 })));
    await expect.poll(async () => (await sheet(table, "Ana")).values["l5r:fatigue"]).toBe(2);
  });

  it("a GM ends the scene, reopens its check from the question, and ties a token to a cohort", async () => {
    const table = await openRokugan({ core: 14 });
    await table.addToken("Ana", HERE);
    await table.place("l5r:defiled", [HERE]);
    await endScene(table);
    const against = table.page.getByLabel("Against defilement");
    expect(await against.isChecked()).toBe(true);
    await table.evaluate(() => [...game.l5r5e.pickers][0].close());
    await table.page.locator(".lt-question [data-action=roll]").click();
    await against.waitFor();
    await table.page.locator("dialog [type=submit]").click();
    await table.settle();
    await table.evaluate(async () => void (await game.l5r5e.lastRoll.keep({ successes: 1 })));
    await expect.poll(() => table.evaluate(() => [...game.actors.getName("Ana").statuses])).toEqual(["afflicted"]);

    await table.tool("tokens");
    await table.addToken("Banner", east(3), { friendly: false });
    await table.evaluate(async () => {
      const system = { battle_readiness: { casualties_strength: { value: 7 } } };
      await Actor.create({ name: "Lion", type: "army", items: [{ name: "Spears", type: "army_cohort", system }] });
    });
    const panel = await openPanel(table, "Banner");
    await panel.getByLabel("Stands for").selectOption({ label: "Spears" });
    await expect.poll(() => panel.getByLabel("Attrition", { exact: true }).inputValue()).toBe("7");
    await panel.getByLabel("Stands for").selectOption({ label: "No cohort" });
    await expect.poll(async () => (await sheet(table, "Banner")).traits).toEqual([]);

    // A newer version's data arrives while the choice is still on screen.
    const stored = await table.evaluate(async () => {
      const token = canvas.scene.tokens.getName("Banner");
      const select = [...document.querySelectorAll(".lt-character select")].find((each) =>
        /Spears/.test(each.textContent),
      );
      token.updateSource({ "flags.living-terrain.version": 99 });
      select.value = [...select.options].find(({ text }) => text === "Spears").value;
      select.dispatchEvent(new Event("change", { bubbles: true }));
      return token.toObject().flags["living-terrain"];
    });
    await table.settle();
    expect(await table.evaluate(() => canvas.scene.tokens.getName("Banner").flags["living-terrain"])).toEqual(stored);
    expect(JSON.stringify(await table.notifications())).toContain("cannot read its own data on Banner");

    const hers = (await openPanel(table, "Ana")).last();
    await expect
      .poll(() => hers.locator("option", { hasText: "Spears" }).evaluate(({ disabled }) => disabled))
      .toBe(true);
  });
});

describe("on any other system", () => {
  it("a preset is dropped by range band, and the character panel gives the TN and the damage", async () => {
    const table = await openTable({ settings });
    await table.addToken("Ana", HERE);
    await table.addToken("Bo", east(4), { friendly: false });
    await table.dropEntry("Cliff", east(-2), { folder });
    const drop = table.page.locator(".lt-drop");
    await drop.locator("[name=band]").selectOption({ label: "Range 2" });
    await drop.getByLabel("Takes a climb").check();
    await drop.locator("[type=submit]").click();
    await expect
      .poll(async () => (await sheet(table, "Ana")).terrain.sort())
      .toEqual(["l5r:dangerous", "l5r:elevated"]);
    const placed = await table.evaluate(() => table.api.terrain(canvas.scene).map(({ spaces }) => spaces.length));
    expect(placed).toEqual([25, 25]);

    await table.tool("tokens");
    await table.target("Bo");
    const panel = await openPanel(table, "Ana");
    await panel.locator("button[data-tab=check]").click();
    await panel.locator("[data-field=skill] select").selectOption("ranged");
    await expect.poll(() => panel.locator(".lt-total dd").textContent()).toBe("1");
    await panel.getByLabel("Strife kept").fill("2");
    await panel.locator("[data-use=record]").click();
    await expect.poll(async () => (await sheet(table, "Ana")).values["l5r:fatigue"]).toBe(2);
  });

  it("the GM answers a climb, and the end of a scene, in the questions window", async () => {
    const table = await openTable({ settings });
    await table.addToken("Ana", HERE);
    await table.place("l5r:defiled", [east(1)]);
    await table.place("l5r:elevated", [east(3), east(4)], { climb: true });
    const fail = () => table.page.locator(".lt-question [data-answer=fail]").click();
    await table.drag("Ana", east(4));
    await table.page.locator(".lt-question").waitFor();
    await fail();
    await table.settle();
    expect(await table.evaluate(() => canvas.scene.tokens.getName("Ana").x)).toBe(east(2).j * 100);
    await endScene(table);
    await fail();
    await expect.poll(async () => (await sheet(table, "Ana")).statuses).toEqual(["l5r:afflicted"]);
  });

  it("the GM paints one feature in two strokes for a cohort to hold, and reveals a secret one", async () => {
    const table = await openTable({ settings });
    const { page } = table;
    await table.addToken("Crab", east(5));
    await table.addToken("Lion", HERE);
    await table.evaluate(async () => {
      for (const token of canvas.scene.tokens) await table.api.set(token, { traits: { "l5r:cohort": true } });
    });
    await table.tool("livingTerrain", "brush");
    await page.locator('[data-id="l5r:confining"]').first().click();
    await table.drag(east(2), east(3));
    await table.drag(east(4), east(5));
    await expect
      .poll(() => table.evaluate(() => table.api.terrain(canvas.scene).map((t) => t.spaces.length)))
      .toEqual([4]);
    await table.tool("livingTerrain", "switches");
    await page.locator(".lt-switches").getByLabel("Encounter").selectOption("mass-battle");
    await page.locator(".lt-switches [data-action=close]").click();
    await table.tool("tokens");
    await table.drag("Lion", east(2));
    await expect.poll(async () => JSON.stringify(await table.notifications())).toContain("another cohort holds it");

    await table.place("l5r:entangling", [HERE], { secret: true });
    const reason = () =>
      table.evaluate(
        () => table.api.check(canvas.scene.tokens.getName("Lion"), "l5r", { kinds: ["move"] }).lines[0].reason,
      );
    expect(await reason()).toBe("Something unseen");
    await table.tool("livingTerrain", "inspect");
    await table.page.locator(".lt-inspector [aria-label=Entangling] [data-action=visible]").click();
    await expect.poll(reason).toBe("Entangling: moving in it");
  });

  it("obscuring terrain hides a token from a player until the GM overrides it", async () => {
    const table = await openTable({ settings, user: "player" });
    await table.addToken("Ana", HERE);
    await table.addToken("Bo", east(3), { friendly: false });
    await table.place("l5r:obscuring", [1, 2, 3].map(east));
    const seen = () => table.evaluate(() => canvas.scene.tokens.getName("Bo").object.isVisible);
    await expect.poll(seen).toBe(false);
    await table.asGM(() =>
      table.api.set(game.scenes.active.tokens.getName("Ana"), { traits: { "l5r:clear-sighted": true } }),
    );
    await expect.poll(seen).toBe(true);
  });
});

it("a dropped Hallowed is not laid until a ring is ticked", async () => {
  const table = await openTable({ settings });
  await table.tool("livingTerrain");
  const row = table.page.locator('#lt-palette li[data-id="l5r:hallowed"]');
  await row.dragTo(table.page.locator("#board"), { targetPosition: { x: 800, y: 300 } });
  const dialog = table.page.locator(".lt-drop");
  const place = dialog.getByRole("button", { name: "Place" });
  await place.click();
  await table.page.getByText("Hallowed needs at least one tick under Rings.").waitFor();
  await dialog.getByLabel("Fire").check();
  await place.click();
  await expect.poll(() => table.evaluate(() => canvas.scene.regions.size)).toBe(1);
});
