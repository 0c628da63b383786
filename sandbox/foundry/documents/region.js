import { SetField, StringField } from "../data/fields.js";
import { TypeDataModel } from "../data/model.js";
import { boundsOf, PolygonTree } from "../grid/polygons.js";
import { ringsOf } from "../grid/shapes.js";
import { Document } from "./document.js";
import { CanvasDocument } from "./scene.js";

export class Region extends CanvasDocument {
  prepareBaseData() {
    this.elevation.bottom ??= -Infinity;
    this.elevation.top ??= Infinity;
  }
  get polygonTree() {
    const outline = (shape) => ({ hole: shape.hole, rings: ringsOf(shape, this.parent?.grid) });
    return (this._derived.tree ??= PolygonTree.from(this._source.shapes.map(outline)));
  }
  get polygons() {
    return Array.from(this.polygonTree, (node) => node.polygon);
  }
  get bounds() {
    return (this._derived.bounds ??= boundsOf(this.polygonTree.children.flatMap((node) => node._corners)));
  }
  get tokens() {
    return new Set(this.parent.tokens.filter((token) => token.testInsideRegion(this)));
  }
  testPoint({ x, y, elevation }) {
    const { bottom, top, topInclusive = this._client.unconfirmed.topInclusiveV13 } = this.elevation;
    const within = elevation >= bottom && (elevation < top || (elevation === top && (topInclusive || top === bottom)));
    return within && this.polygonTree.testPoint({ x, y });
  }

  _afterHooks({ action, data, userId }) {
    for (const behavior of this.behaviors) {
      behavior._review(userId, { gone: action === "delete" });
      const reshaped = action === "update" && ["shapes", "elevation", "levels"].some((key) => key in data);
      if (reshaped && behavior.active) behavior._raise("regionBoundary", {}, userId);
    }
  }
}

const TOKEN_BORDER_EVENTS = ["tokenEnter", "tokenExit", "tokenMoveIn", "tokenMoveOut", "tokenMoveWithin"];

export class RegionBehavior extends Document {
  constructor(data, context = {}) {
    super(data, context);
    if (!this._client.game.documentTypes.RegionBehavior.includes(this.type)) {
      const { DataModelValidationError } = this._client.globals.foundry.data.validation;
      throw new DataModelValidationError(`"${this.type}" is not a valid type for the RegionBehavior Document class`);
    }
  }
  get region() {
    return this.parent;
  }
  get scene() {
    return this.parent?.parent ?? null;
  }
  get active() {
    const { region, scene } = this;
    const placed = scene?.regions.get(region.id) === region && region.behaviors.get(this.id) === this;
    return Boolean(placed && !this.disabled && !region._source.hidden);
  }
  get viewed() {
    return this.active && this.scene.isView;
  }
  hasEvent(name) {
    return (
      this.system instanceof RegionBehaviorType &&
      (name in this.system.constructor.events || this.system.events.has(name))
    );
  }
  get _watchesTokens() {
    return TOKEN_BORDER_EVENTS.some((name) => this.hasEvent(name));
  }
  get _affectsTerrain() {
    const effects = this.system._getTerrainEffects;
    return Boolean(effects) && effects !== RegionBehaviorType.prototype._getTerrainEffects;
  }
  get _listens() {
    const { system } = this;
    if (!(system instanceof RegionBehaviorType)) return false;
    return this._affectsTerrain || system.events.size > 0 || Object.keys(system.constructor.events).length > 0;
  }

  _raise(name, data, userId) {
    if (!this.hasEvent(name)) return;
    const { system, _client: client } = this;
    const event = { name, data, region: this.region, user: client.game.users.get(userId) };
    client.guarded(() => system.constructor.events[name]?.call(system, event));
    if (system.events.has(name)) client.guarded(() => system._handleRegionEvent(event));
  }
  /** Raises the events for whatever has changed since the last review; without a user, only takes note. */
  _review(userId, { gone = false } = {}) {
    if (!this._listens) return;
    const { active: wasActive, viewed: wasViewed, inside: before = new Set() } = this._state;
    const active = !gone && this.active;
    const inside = active && this._watchesTokens ? this.region.tokens : new Set();
    Object.assign(this._state, { active, viewed: active && this.viewed, inside });
    if (!userId) return;
    if (active && !wasActive) this._raise("behaviorActivated", {}, userId);
    if (this._state.viewed && !wasViewed) this._raise("behaviorViewed", {}, userId);
    for (const token of before) if (!inside.has(token)) this._raise("tokenExit", { token, movement: null }, userId);
    for (const token of inside) if (!before.has(token)) this._raise("tokenEnter", { token, movement: null }, userId);
    if (wasViewed && !this._state.viewed) this._raise("behaviorUnviewed", {}, userId);
    if (wasActive && !active) this._raise("behaviorDeactivated", {}, userId);
  }
  /** The same for one token, which has been created, moved or deleted. */
  _reviewToken(token, movement, userId) {
    const inside = (this._state.inside ??= new Set());
    const [was, is] = [inside.has(token), this.scene.tokens.has(token.id) && token.testInsideRegion(this.region)];
    inside[is ? "add" : "delete"](token);
    const names = [
      is && !was && "tokenEnter",
      movement && is && !was && "tokenMoveIn",
      movement && was && "tokenMoveWithin",
      movement && was && !is && "tokenMoveOut",
      was && !is && "tokenExit",
    ];
    for (const name of names) if (name) this._raise(name, { token, movement }, userId);
  }
  _afterHooks({ action, data, userId }) {
    this._review(action !== "update" || "disabled" in data ? userId : null);
  }
}

export class RegionBehaviorType extends TypeDataModel {
  static events = {};
  static defineSchema() {
    return {};
  }
  static _createEventsField({ events, initial } = {}) {
    return new SetField(new StringField({ required: true, choices: events }), { initial });
  }
  reset() {
    super.reset();
    this.events ??= new Set();
  }
  get behavior() {
    return this.parent;
  }
  get region() {
    return this.parent?.region ?? null;
  }
  get scene() {
    return this.parent?.scene ?? null;
  }
  async _handleRegionEvent() {}
  _getTerrainEffects() {
    return [];
  }
}
