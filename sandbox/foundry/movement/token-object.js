import { guard } from "../strict.js";
import { cutAtWalls, hitsWall, withTerrain } from "./obstacles.js";
import { completePath, fillWaypoints } from "./paths.js";

/** A token on the canvas. Only a client that views the scene has one, and only it knows walls and cost. */
export class TokenObject {
  controlled = false;
  hover = false;
  isPreview = false;
  movementAnimationPromise = null;
  /** Made by `initializeLightSource`. The typings give these members; wfrp4e-night-vision and vision-5e extend them. */
  light = undefined;
  renderFlags = { set: ({ refreshVisibility }) => refreshVisibility && this._refreshVisibility() };

  constructor(document) {
    this.document = document;
  }
  get id() {
    return this.document.id;
  }
  get name() {
    return this.document.name;
  }
  get actor() {
    return this.document.actor;
  }
  get scene() {
    return this.document.parent;
  }
  get isOwner() {
    return this.document.isOwner;
  }
  get isVisible() {
    return !this.document.hidden || this.document._client.user.isGM;
  }
  get isTargeted() {
    return this.document._client.user.targets.has(this);
  }
  get w() {
    return this.document.getSize().width;
  }
  get h() {
    return this.document.getSize().height;
  }
  get center() {
    const { x, y } = this.document.getCenterPoint();
    return { x, y };
  }

  _refreshVisibility() {}
  _isLightSource() {
    const { hidden, light } = this.document;
    return !hidden && Math.max(light.dim, light.bright) > 0;
  }
  getLightRadius(units) {
    const { size, distance } = this.scene.grid;
    return units && (units * size) / distance + Math.max(this.w, this.h) / 2;
  }
  _getLightSourceData() {
    const { light, elevation } = this.document;
    const [dim, bright] = [light.dim, light.bright].map((units) => this.getLightRadius(units));
    return { ...light, ...this.center, elevation, dim, bright };
  }
  initializeLightSource() {
    this.light = this._isLightSource() ? { data: this._getLightSourceData() } : undefined;
  }

  control({ releaseOthers = true } = {}) {
    const { canvas, hooks } = this.document._client;
    if (!this.isOwner) return false;
    if (releaseOthers) for (const other of canvas.tokens.controlled) if (other !== this) other.release();
    if (this.controlled) return true;
    this.controlled = true;
    return hooks.callAll("controlToken", this, true);
  }
  release() {
    if (!this.controlled) return true;
    this.controlled = false;
    return this.document._client.hooks.callAll("controlToken", this, false);
  }
  setTarget(targeted = true, { releaseOthers = true } = {}) {
    const { user, hooks } = this.document._client;
    if (releaseOthers)
      for (const other of user.targets) if (other !== this) other.setTarget(false, { releaseOthers: false });
    if (targeted === this.isTargeted) return;
    user.targets[targeted ? "add" : "delete"](this);
    hooks.callAll("targetToken", user, this, targeted);
  }

  checkCollision(destination, { origin = this.center, type = "move" } = {}) {
    return hitsWall(this.scene, origin, destination, { type, level: this.document._source.level });
  }
  _getMovementCostFunction(options) {
    const { document } = this;
    const terrainCost = document._client.globals.CONFIG.Token.movement.TerrainData.getMovementCostFunction(
      document,
      options,
    );
    return (from, to, distance, segment) => {
      const base = terrainCost?.(from, to, distance, segment) ?? distance;
      return segment.actionConfig.getCostFunction(document, options)(base, from, to, distance, segment);
    };
  }
  measureMovementPath(waypoints, options = {}) {
    return this.document.measureMovementPath(waypoints, {
      cost: this._getMovementCostFunction({ preview: false, ...options }),
    });
  }
  createTerrainMovementPath(waypoints, options) {
    return withTerrain(this.document, fillWaypoints(this.document, waypoints), options);
  }
  constrainMovementPath(waypoints, { preview = false, ignoreWalls = false, ignoreCost = false } = {}) {
    const whole = fillWaypoints(this.document, waypoints);
    const path = (!ignoreWalls && cutAtWalls(this.document, whole)) || whole;
    if (ignoreCost) return [path, path !== whole];
    const steps = completePath(this.document, path);
    const impassable = this.measureMovementPath(steps, { preview }).waypoints.findIndex(
      ({ cost }) => cost === Infinity,
    );
    if (impassable < 0) return [path, path !== whole];
    const reached = steps.slice(0, impassable);
    reached.at(-1).intermediate = false;
    return [reached.filter((step) => !step.intermediate), true];
  }
}

Object.setPrototypeOf(
  TokenObject.prototype,
  guard(() => "canvas Token"),
);
