function glowTexture() {
  const element = Object.assign(document.createElement("canvas"), { width: 128, height: 128 });
  const context = element.getContext("2d");
  context.fillStyle = context.createRadialGradient(64, 64, 0, 64, 64, 64);
  for (const [stop, colour] of [
    [0, "#ffff"],
    [0.45, "#fff6"],
    [1, "#fff0"],
  ])
    context.fillStyle.addColorStop(stop, colour);
  context.fillRect(0, 0, 128, 128);
  return PIXI.Texture.from(element);
}

/** Lights as soft glows. They show where light is shed, and take no part in who sees what. */
export class Lights extends PIXI.Container {
  #texture = glowTexture();

  refresh() {
    for (const child of this.removeChildren()) child.destroy();
    const ambient = canvas.scene.lights.map((light) => [light, light, light.config]);
    const carried = canvas.tokens.placeables.map(({ document, center }) => [document, center, document.light]);
    for (const [{ hidden }, { x, y }, { dim = 0, bright = 0, color, alpha = 0.5 }] of [...ambient, ...carried]) {
      const width = (Math.max(dim, bright) * 2 * canvas.grid.size) / canvas.grid.distance;
      if (hidden || !width) continue;
      const look = { tint: color?.valueOf() ?? 0xfff1d6, alpha: 0.15 + alpha * 0.5, blendMode: PIXI.BLEND_MODES.ADD };
      this.addChild(Object.assign(new PIXI.Sprite(this.#texture), look, { x, y, width, height: width })).anchor.set(
        0.5,
      );
    }
  }
}
