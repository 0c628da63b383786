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
    const pixels = (units) => (units * canvas.grid.size) / canvas.grid.distance;
    const ambient = canvas.scene.lights
      .filter(({ hidden }) => !hidden)
      .map(({ x, y, config }) => ({ ...config, x, y, dim: pixels(config.dim), bright: pixels(config.bright) }));
    const carried = canvas.tokens.placeables.flatMap(({ light }) => light?.data ?? []);
    for (const { x, y, dim, bright, color, alpha } of [...ambient, ...carried]) {
      const width = Math.max(dim, bright) * 2;
      if (!width) continue;
      const look = { tint: color?.valueOf() ?? 0xfff1d6, alpha: 0.15 + alpha * 0.5, blendMode: PIXI.BLEND_MODES.ADD };
      this.addChild(Object.assign(new PIXI.Sprite(this.#texture), look, { x, y, width, height: width })).anchor.set(
        0.5,
      );
    }
  }
}
