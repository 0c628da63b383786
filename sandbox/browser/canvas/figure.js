import { PrimaryCanvasGroup } from "./groups.js";
import { loadTexture, spriteOf } from "./textures.js";

const SPACES_PER_SECOND = 6;
const ALWAYS = 2;

/** V13 shows an effect that has a status or a duration. On V14 a status is not enough: `showIcon` decides. */
function showsIcon(effect) {
  const { duration, disabled } = effect;
  if (disabled) return false;
  if (game.release.generation < 14)
    return effect.statuses.size > 0 || Boolean(duration.seconds || duration.rounds || duration.turns);
  return effect.showIcon === ALWAYS || (effect.showIcon > 0 && Number.isFinite(duration.value));
}

export const shownEffects = (actor) => actor?.effects.filter(showsIcon) ?? [];

/** What is drawn of a token: its picture in the primary group, and its border and icons on the token layer. */
export class Figure {
  #token;
  #route = [];
  #arrived;
  mesh = canvas.primary.addChild(new PIXI.Container());
  marks = canvas.tokens.addChild(new PIXI.Container());

  constructor(token) {
    this.#token = token;
    this.mesh.sortLayer = PrimaryCanvasGroup.SORT_LAYERS.TOKENS;
    this.#place(token.document._source);
  }

  get moving() {
    return this.#route.length > 0;
  }

  set visible(visible) {
    this.mesh.visible = this.marks.visible = visible;
  }
  get visible() {
    return this.mesh.visible;
  }

  refresh() {
    const { document, controlled, hover, isTargeted } = this.#token;
    const { width, height } = document.getSize();
    for (const part of [this.mesh, this.marks])
      for (const child of part.removeChildren()) child.destroy({ children: true });
    this.mesh
      .addChild(spriteOf(document.texture.src, Math.min(width, height)))
      .position.set(Math.max(0, width - height) / 2, Math.max(0, height - width) / 2);
    Object.assign(this.mesh, { elevation: document.elevation, alpha: document.hidden ? 0.5 : 1 });
    canvas.primary.sortDirty = true;

    const lines = this.marks.addChild(new PIXI.Graphics());
    if (controlled || hover)
      lines.lineStyle(4, controlled ? 0xff9829 : 0xf1e7cf).drawRoundedRect(0, 0, width, height, 8);
    if (isTargeted) lines.lineStyle(5, 0xe33b3b).drawCircle(width / 2, height / 2, width / 2 + 4);
    const effects = (this.effects = this.marks.addChild(new PIXI.Container()));
    const size = canvas.grid.size * 0.3;
    shownEffects(document.actor).forEach(({ img }, n) => {
      const [x, y] = [Math.floor(n / 3) * size, (n % 3) * size];
      lines.lineStyle(0).beginFill(0x14121a, 0.85).drawRoundedRect(x, y, size, size, 5).endFill();
      effects.addChild(spriteOf(img, size - 4)).position.set(x + 2, y + 2);
    });
    // Foundry loads a token's icons, then refreshes it with the flag `refreshEffects`. (Typings, placeables/token)
    Promise.all(shownEffects(document.actor).map(({ img }) => img && loadTexture(img))).then(
      () => effects.destroyed || Hooks.callAll("refreshToken", this.#token, { refreshEffects: true }),
    );
    if (!controlled && !hover) return;
    const name = this.marks.addChild(
      new PIXI.Text(document.name, { fontSize: 24, fill: 0xffffff, strokeThickness: 5, lineJoin: "round" }),
    );
    name.position.set((width - name.width) / 2, height + 2);
  }

  walk(waypoints) {
    this.#route.push(...waypoints);
    if (this.moving) this.#token.movementAnimationPromise ??= new Promise((resolve) => (this.#arrived = resolve));
  }

  #stop() {
    this.#token.movementAnimationPromise = null;
    this.#arrived?.();
  }

  advance(milliseconds) {
    let reach = (milliseconds / 1000) * SPACES_PER_SECOND * canvas.grid.size;
    while (this.moving && reach > 0) {
      const [from, to] = [this.mesh.position, this.#route[0]];
      const length = Math.hypot(to.x - from.x, to.y - from.y);
      const share = length <= reach || CONFIG.Token.movement.actions[to.action]?.teleport ? 1 : reach / length;
      this.#place({ x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share });
      if (share === 1) this.#route.shift();
      reach -= length;
      if (!this.moving) this.#stop();
    }
  }

  #place({ x, y }) {
    for (const part of [this.mesh, this.marks]) part.position.set(x, y);
  }

  destroy() {
    this.#stop();
    for (const part of [this.mesh, this.marks]) part.destroy({ children: true });
  }
}
