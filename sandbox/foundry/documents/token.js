import { OWNERSHIP } from "../constants.js";
import { applyDelta } from "../data/delta.js";
import { deepClone } from "../data/objects.js";
import { completePath, measurePath, positionOf } from "../movement/paths.js";
import { planMovement } from "../movement/plan.js";
import * as progress from "../movement/progress.js";
import { CanvasDocument } from "./scene.js";

export class Token extends CanvasDocument {
  static _computed = ["delta", "movementAction"];

  static _preOperation(entries, options) {
    if (options.action !== "update") return entries;
    const asked = options.movement ?? {};
    options._movement = {};
    return entries.filter((entry) => planMovement(entry, asked[entry.document.id], options));
  }

  get baseActor() {
    return this._client.world.Actor.get(this.actorId) ?? null;
  }
  get isLinked() {
    return this.actorLink;
  }
  get delta() {
    return this.actorLink ? null : { ...this._source.delta, syntheticActor: this.actor };
  }
  get actor() {
    const base = this.baseActor;
    if (this.actorLink || !base) return base;
    const state = this._state;
    // The same object must last, so it is brought up to date when the base actor or the delta has changed.
    const current = state.actor?.id === base.id;
    if (current && state.revision === base._state.revision && state.delta === this._source.delta) return state.actor;
    Object.assign(state, { revision: base._state.revision, delta: this._source.delta });
    const data = deepClone(applyDelta(base._source, this._source.delta));
    if (current) state.actor._replaceSource(data);
    else state.actor = new (this._client.classOf("Actor"))(data, { parent: this, stored: true });
    return state.actor;
  }
  getUserLevel(user) {
    return this.actor?.getUserLevel(user) ?? OWNERSHIP.OWNER;
  }
  hasStatusEffect(id) {
    return this.actor?.statuses.has(id) ?? false;
  }
  get combatant() {
    return this._client.game.combat?.getCombatantsByToken(this)[0] ?? null;
  }
  get inCombat() {
    return this.combatant !== null;
  }

  _footprint(data = {}) {
    const { width = this.width, height = this.height, shape = this.shape } = data;
    return this.parent.grid._footprint({ width, height, shape });
  }
  getSize(data) {
    const { width, height } = this._footprint(data);
    return { width, height };
  }
  getCenterPoint(data = {}) {
    const { x = this.x, y = this.y, elevation = this.elevation } = data;
    const { width, height, spaces } = this._footprint(data);
    if (!this.parent.grid.isHexagonal) return { x: x + width / 2, y: y + height / 2, elevation };
    const mean = (axis) => spaces.reduce((sum, space) => sum + space[axis], 0) / spaces.length;
    return { x: x + mean("x"), y: y + mean("y"), elevation };
  }
  /** The offset of the token's first space. */
  _anchor(data = {}) {
    const { x = this.x, y = this.y, elevation = this.elevation } = data;
    const [first = { x: 0, y: 0 }] = this._footprint(data).spaces;
    return this.parent.grid.getOffset({ x: x + first.x, y: y + first.y, elevation });
  }
  _positionAt({ i, j }, data) {
    const [{ x, y }, [first]] = [this.parent.grid.getCenterPoint({ i, j }), this._footprint(data).spaces];
    return { x: x - first.x, y: y - first.y };
  }
  getSnappedPosition(data = {}) {
    const { x = this.x, y = this.y, elevation = this.elevation } = data;
    return { x, y, elevation, ...(!this.parent.grid.isGridless && this._positionAt(this._anchor(data), data)) };
  }
  getOccupiedGridSpaceOffsets(data = {}) {
    const { x, y, elevation } = this.getSnappedPosition(data);
    const height = this._client.core >= 14 ? { elevation } : {};
    return this._footprint(data).spaces.map((at) =>
      this.parent.grid.getOffset({ x: x + at.x, y: y + at.y, ...height }),
    );
  }
  _testPoints(position) {
    const { spaces } = this._footprint(position);
    if (this._client.core < 14 || spaces.length < 2) return [this.getCenterPoint(position)];
    return spaces.map(({ x, y }) => ({ x: position.x + x, y: position.y + y, elevation: position.elevation }));
  }
  testInsideRegion(region, data = {}) {
    const position = { ...positionOf(this._source), ...data };
    return region._onLevel(position.level) && this._testPoints(position).some((point) => region.testPoint(point));
  }
  get regions() {
    return new Set(this.parent.regions.filter((region) => this.testInsideRegion(region)));
  }

  get movementAction() {
    return this._source.movementAction ?? this._client.globals.CONFIG.Token.movement.defaultAction;
  }
  get movementHistory() {
    return this._movementHistory.map((waypoint) => ({ ...waypoint, cost: waypoint.cost ?? Infinity }));
  }
  get movement() {
    return progress.currentMovement(this);
  }
  getCompleteMovementPath(waypoints) {
    return completePath(this, waypoints);
  }
  measureMovementPath(waypoints, options) {
    return measurePath(this, waypoints, options);
  }
  move(waypoints, options) {
    return progress.move(this, [waypoints].flat(), options);
  }
  pauseMovement(key) {
    return progress.pause(this, key);
  }
  resumeMovement(movementId, key) {
    progress.resume(this, movementId, key);
  }
  stopMovement() {
    return progress.stop(this);
  }
  async revertRecordedMovement(movementId) {
    const history = this._source._movementHistory;
    const first = movementId ? history.findIndex((waypoint) => waypoint.movementId === movementId) : 0;
    if (first < 0 || !history.length) return false;
    const waypoints = [{ ...positionOf(history[Math.max(first - 1, 0)]), action: "displace" }];
    const movement = { [this.id]: { waypoints, method: "undo" } };
    return Boolean(await this.update({ _movementHistory: history.slice(0, first) }, { movement, isUndo: true }));
  }
  async clearMovementHistory() {
    await this.update({ _movementHistory: [] });
  }
  _shouldRecordMovementHistory() {
    return this.combatant?.parent.started ?? false;
  }

  async _preCreate(data) {
    if (this._client.core >= 14 && !data.level) this.updateSource({ level: this.parent.initialLevel?.id });
  }
  _onCreate() {
    if (this.parent.isView) this._client.canvas.tokens._add(this);
  }
  _onUpdate(_changes, options, userId) {
    if (options._movement?.[this.id]) progress.arrive(this, options, userId);
  }
  _onDelete() {
    const client = this._client;
    client.canvas.tokens?._remove(this);
    progress.abandon(this);
    if (!client.askedHere || !client.user.isGM) return;
    for (const combat of client.game.combats) {
      for (const combatant of combat.getCombatantsByToken(this)) client.guarded(() => combatant.delete());
    }
  }
  _afterHooks({ action, options, userId }) {
    if (options._movement?.[this.id]) return progress.announce(this, options, userId);
    if (action !== "update") for (const behavior of this.parent._watchers) behavior._reviewToken(this, null, userId);
  }
}
