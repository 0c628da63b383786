import { DEFAULT_LEVEL } from "../constants.js";
import { GridlessGrid } from "../grid/gridless.js";
import { HexagonalGrid } from "../grid/hexagonal.js";
import { Rectangle } from "../grid/polygons.js";
import { SquareGrid } from "../grid/square.js";
import { Document } from "./document.js";

export class Scene extends Document {
  static _computed = ["grid"];

  get grid() {
    const { grid } = this._source;
    if (this._state.gridSource === grid) return this._state.grid;
    const { unconfirmed, game } = this._client;
    const Grid = [GridlessGrid, SquareGrid][grid.type] ?? HexagonalGrid;
    const layout = { columns: grid.type >= 4, even: grid.type % 2 === 1 };
    this._state.grid = new Grid({
      ...grid,
      ...layout,
      unconfirmed,
      diagonals: game.settings.get("core", "gridDiagonals"),
    });
    this._state.gridSource = grid;
    return this._state.grid;
  }
  get dimensions() {
    return (this._derived.dimensions ??= this.getDimensions());
  }
  getDimensions() {
    const { grid, width: sceneWidth, height: sceneHeight } = this;
    const { x, y, ...whole } = grid.calculateDimensions(sceneWidth, sceneHeight, this.padding);
    return {
      ...{ ...whole, sceneX: x, sceneY: y, sceneWidth, sceneHeight, size: grid.size, units: grid.units },
      ...{
        rect: new Rectangle(0, 0, whole.width, whole.height),
        sceneRect: new Rectangle(x, y, sceneWidth, sceneHeight),
      },
      ...{ distance: grid.distance, distancePixels: grid.size / grid.distance, ratio: sceneWidth / sceneHeight },
      maxR: Math.hypot(whole.width, whole.height),
    };
  }
  get isView() {
    return this._client.viewedScene === this;
  }
  /** The behaviours that subscribe to events or affect movement. */
  get _listeners() {
    return (this._state.listeners ??= this.regions.contents.flatMap((region) =>
      region.behaviors.filter((b) => b._listens),
    ));
  }
  /** The active ones that follow tokens across their borders. */
  get _watchers() {
    return (this._state.watchers ??= this._listeners.filter((behavior) => behavior.active && behavior._watchesTokens));
  }
  /** The active ones that may change the cost of movement. */
  get _terrain() {
    return (this._state.terrain ??= this._listeners.filter((behavior) => behavior.active && behavior._affectsTerrain));
  }
  get firstLevel() {
    return this.levels?.contents[0];
  }
  prepareBaseData() {
    if (this._client.core >= 14) this.initialLevel = this.levels.get(this._source.initialLevel) ?? this.firstLevel;
  }

  async view({ level } = {}) {
    await this._client.canvas.draw(this, level);
    return this;
  }
  async activate() {
    return this.active ? this : this.update({ active: true });
  }

  async _preCreate(data) {
    if (!("active" in data) && !this._client.game.scenes.active) this.updateSource({ active: true });
    if (this._client.core >= 14 && !this.levels.size)
      this.updateSource({ levels: [{ _id: DEFAULT_LEVEL, name: "Level" }] });
  }
  _onCreate() {
    if (this.active) this._client.guarded(() => this.view());
  }
  _onUpdate(changes) {
    const redraw = this.isView && ["grid", "width", "height", "padding"].some((key) => key in changes);
    if (changes.regions) this._forgetBehaviors();
    if (changes.grid) for (const region of this.regions) region.reset();
    if (changes.active || redraw) this._client.guarded(() => this.view());
  }
  _onDelete() {
    const client = this._client;
    if (this.isView) client.guarded(() => client.canvas.draw(null));
    if (!client.askedHere) return;
    for (const combat of client.game.combats)
      if (combat._source.scene === this.id) client.guarded(() => combat.delete());
  }
  _afterChange({ type }) {
    if (["Region", "RegionBehavior"].includes(type)) this._forgetBehaviors();
  }
  _forgetBehaviors() {
    Object.assign(this._state, { listeners: null, watchers: null, terrain: null });
  }
}

export class Level extends Document {
  prepareBaseData() {
    this.elevation.bottom ??= -Infinity;
    this.elevation.top ??= Infinity;
    const { bottom, top } = this.elevation;
    this.elevation.base = Number.isFinite(bottom) ? bottom : Math.min(top, 0);
  }
}

/** A document that is placed on a scene. */
export class CanvasDocument extends Document {
  get object() {
    return this._state.object ?? null;
  }
  get rendered() {
    return this.object !== null;
  }
  _onLevel(id) {
    const { level, levels } = this._source;
    return level ? level === id : !levels?.length || levels.includes(id);
  }
  get includedInLevel() {
    return this._client.core >= 14 ? (level) => this._onLevel(level.id ?? level) : undefined;
  }
  getUserLevel(user = this._client.user) {
    const { ownership, author } = this._source;
    return author === user.id ? 3 : (ownership?.[user.id] ?? ownership?.default ?? 0);
  }
}

export class Wall extends CanvasDocument {
  get isDoor() {
    return this.door > 0;
  }
  get isOpen() {
    return this.isDoor && this.ds === 1;
  }
}
