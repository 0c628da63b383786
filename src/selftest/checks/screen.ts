import { found, MODULE } from "../scenarios/table";
import { type Check, eventually, expectSame } from "../bench.ts";

export const screenChecks: Record<string, Check> = {
  async sight(bench) {
    bench.needsScreen();
    const [viewer, target] = [
      await bench.token({ sight: { enabled: true, range: 50 } }),
      await bench.token({ x: 400 }),
    ];
    viewer.object?.control();
    bench.afterwards(() => viewer.object?.release());
    const looks = (seen: boolean) => {
      canvas.perception.update({ refreshVision: true });
      return eventually(`the other token to be ${seen ? "seen" : "hidden"}`, () => target.object?.isVisible === seen);
    };
    await looks(true);
    for (const mode of Object.values<object>({ ...CONFIG.Canvas.detectionModes }))
      bench.swap(mode, "_testPoint", () => false);
    await looks(false);
  },

  async "status-icon"(bench) {
    bench.needsScreen();
    await bench.needsEffects();
    const token = await bench.token();
    const img = `modules/${MODULE}/assets/icons/flame.svg`;
    const data = { name: "Probe", img, statuses: ["probe"], ...(game.release.generation >= 14 && { showIcon: 2 }) };
    await bench.make("ActiveEffect", data, {}, found(token.actor, "the token's actor"));
    await eventually("a sprite with the effect's texture", () => {
      const texture = foundry.canvas.getTexture(img);
      const image = texture && "baseTexture" in texture ? texture.baseTexture : undefined;
      const icons = (found<object>(token.object, "the token on the canvas") as Gaps.DrawnToken).effects?.children ?? [];
      return icons.some((icon) => icon instanceof PIXI.Sprite && icon.texture.baseTexture === image);
    });
  },

  async hud(bench) {
    bench.needsScreen();
    const token = await bench.token();
    const renders = bench.listen<[{ document: unknown }, HTMLElement]>("renderTokenHUD");
    const hud = found<object>(canvas.tokens?.hud, "the Token HUD") as Gaps.TokenHud;
    bench.afterwards(() => hud.close());
    await hud.bind(found(token.object, "the token on the canvas"));
    await eventually("renderTokenHUD", () => renders.length);
    const [app, element] = found(renders[0], "the HUD");
    expectSame("whether it is the token's", app.document === token, true);
    for (const column of [".col.left", ".col.right"]) found(element.querySelector(column), column);
  },

  async controls(bench) {
    bench.needsScreen();
    const renders = bench.listen("renderSceneControls");
    const controls = found(ui.controls, "ui.controls");
    const chosen = () => ({ control: controls.control?.name, tool: controls.tool?.name });
    const before = chosen();
    bench.afterwards(() => controls.activate(before));
    const wanted = { control: before.control === "regions" ? "tokens" : "regions" };
    await controls.activate(wanted);
    await eventually("renderSceneControls", () => renders.length);
    const after = chosen();
    await controls.render({ reset: true });
    expectSame("the control and tool after a reset", chosen(), { ...after, ...wanted });
  },

  async "chat-markup"(bench) {
    bench.needsScreen();
    const renders = bench.listen<[ChatMessage, HTMLElement]>("renderChatMessageHTML");
    const flags: object = { [MODULE]: { scene: bench.scene.id } };
    const card = found(await ChatMessage.create({ content: "<p>Probe</p>", flags }), "the new message");
    bench.afterwards(() => bench.table.settle().then((): unknown => card.delete()));
    const shown = () => renders.find(([message]) => message.id === card.id)?.[1];
    await eventually("renderChatMessageHTML", shown);
    expectSame(
      "the text in .message-content",
      shown()?.querySelector(".message-content")?.textContent?.trim(),
      "Probe",
    );
  },
};
