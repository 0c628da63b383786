import { Document } from "./document.js";

export class Combat extends Document {
  static _computed = ["scene"];

  get scene() {
    return this._client.world.Scene.get(this._source.scene) ?? null;
  }
  get started() {
    return this.round > 0;
  }
  get combatant() {
    return this.turn === null ? undefined : this.turns[this.turn];
  }
  get isActive() {
    return this.active && (!this.scene || this.scene.isView);
  }
  get current() {
    const { round, turn, combatant } = this;
    return { round, turn, combatantId: combatant?.id ?? null, tokenId: combatant?.tokenId ?? null };
  }
  get previous() {
    return this._state.previous ?? this.current;
  }
  getCombatantsByToken(token) {
    return this.combatants.filter(({ tokenId }) => tokenId === (token.id ?? token));
  }
  getCombatantsByActor(actor) {
    return actor.isToken
      ? this.getCombatantsByToken(actor.token)
      : this.combatants.filter((c) => c.actorId === (actor.id ?? actor));
  }
  _sortCombatants(a, b) {
    return (b.initiative ?? -Infinity) - (a.initiative ?? -Infinity) || (a.id > b.id ? 1 : -1);
  }
  setupTurns() {
    return (this.turns = this.combatants.contents.sort(this._sortCombatants));
  }
  prepareDerivedData() {
    this.setupTurns();
    this._state.seen ??= this.current;
  }

  async activate() {
    const others = this._client.game.combats.filter((other) => other.active && other !== this);
    await this.constructor.updateDocuments([
      ...others.map(({ id }) => ({ _id: id, active: false })),
      { _id: this.id, active: true },
    ]);
    return this;
  }
  async setInitiative(id, initiative) {
    await this.combatants.get(id, { strict: true }).update({ initiative });
  }
  getTimeDelta(fromRound, fromTurn, toRound, toTurn) {
    const { roundTime, turnTime } = this._client.globals.CONFIG.time;
    const time = (round, turn) =>
      round < 1 ? 0 : (round - 1) * (roundTime + this.turns.length * turnTime) + (turn ?? 0) * turnTime;
    return time(toRound, toTurn) - time(fromRound, fromTurn);
  }
  async _step(hook, round, turn, direction) {
    const changes = { round, turn };
    const options = { direction, worldTime: { delta: this.getTimeDelta(this.round, this.turn, round, turn) } };
    this._client.hooks.callAll(hook, this, changes, options);
    await this.update(changes, options);
    return this;
  }
  async startCombat() {
    const changes = { round: 1, turn: 0 };
    this._client.hooks.callAll("combatStart", this, changes);
    await this.update(changes);
    return this;
  }
  async nextRound() {
    return this._step("combatRound", this.round + 1, this.turn === null && this.started ? null : 0, 1);
  }
  async previousRound() {
    if (!this.started) return this;
    return this._step(
      "combatRound",
      this.round - 1,
      this.round === 1 || this.turn === null ? null : Math.max(this.turns.length - 1, 0),
      -1,
    );
  }
  async nextTurn() {
    const turn = (this.turn ?? -1) + 1;
    return !this.started || turn >= this.turns.length
      ? this.nextRound()
      : this._step("combatTurn", this.round, turn, 1);
  }
  async previousTurn() {
    return this.turn ? this._step("combatTurn", this.round, this.turn - 1, -1) : this.previousRound();
  }

  _afterChange({ type, action, options }) {
    const late = action === "delete" && this._client.unconfirmed.turnsInDeleteHook === "stale";
    if (type === "Combatant" && !late) this._reorder(options);
  }
  _reorder(options) {
    this._apply("combatTurn" in options ? { turn: options.combatTurn } : {});
  }
  _onUpdate(_changes, options) {
    this._noteTurn(options, false);
  }
  _noteTurn(options, resorted) {
    const [previous, current, client] = [this._state.seen, this.current, this._client];
    if (["round", "turn", "combatantId"].every((key) => previous[key] === current[key])) return;
    Object.assign(this._state, { previous, seen: current });
    const { turnChangeOnResort, turnChangeOnRewind, turnChangeWaits } = client.unconfirmed;
    if (options.turnEvents === false || !this.started) return;
    if (resorted && previous.combatantId === current.combatantId && !turnChangeOnResort) return;
    const forwards = (current.round - previous.round || (current.turn ?? -1) - (previous.turn ?? -1)) > 0;
    if (!forwards && !turnChangeOnRewind && !resorted) return;
    const lifeCycle =
      forwards && !resorted && client.user.isActiveGM && client.guarded(() => this._runTurns(previous, current));
    const announce = () => client.hooks.callAll("combatTurnChange", this, previous, current);
    if (lifeCycle && turnChangeWaits) lifeCycle.then(announce, announce);
    else announce();
  }
  /** The life cycle that the active GM runs. Turns that were jumped over begin and end too, as `skipped`. */
  async _runTurns(previous, current) {
    const { turns } = this;
    let { round, turn } = previous;
    if (round > 0 && turns[turn]) await this._onEndTurn(turns[turn], { round, turn, skipped: false });
    for (turn = (turn ?? -1) + 1; round <= current.round; round++, turn = 0) {
      const last = round === current.round;
      if (round > previous.round) await this._onStartRound({ round, skipped: !last });
      for (; round > 0 && turn < turns.length && (!last || turn <= (current.turn ?? -1)); turn++) {
        const context = { round, turn, skipped: !last || turn < current.turn };
        await this._onStartTurn(turns[turn], context);
        if (context.skipped) await this._onEndTurn(turns[turn], context);
        else await turns[turn].token?.clearMovementHistory();
      }
      if (round > 0 && !last) await this._onEndRound({ round, skipped: round > previous.round });
    }
  }
  async _onStartRound() {}
  async _onStartTurn() {}
  async _onEndTurn() {}
  async _onEndRound() {}
}

export class Combatant extends Document {
  /** The turn follows whoever is acting, wherever the new order puts them. */
  static _preOperation(entries, options) {
    const combat = options.parent;
    if (!combat.started || !combat.combatant || !entries.length) return entries;
    const after = new Map(combat.combatants.entries());
    for (const { document, changes } of entries) {
      if (options.action === "delete") after.delete(document.id);
      else after.set(document.id ?? document, changes ? document.clone(changes, { keepId: true }) : document);
    }
    const order = [...after.values()].sort(combat._sortCombatants).map(({ id }) => id);
    const acting = combat.turns.slice(combat.turn).find(({ id }) => after.has(id));
    const turn = acting ? order.indexOf(acting.id) : 0;
    if (turn !== combat.turn) options.combatTurn = turn;
    return entries;
  }
  static _computed = ["name", "img"];

  get combat() {
    return this.parent;
  }
  get token() {
    return this._client.world.Scene.get(this.sceneId ?? this.parent?._source.scene)?.tokens.get(this.tokenId) ?? null;
  }
  get actor() {
    return this.token?.actor ?? this._client.world.Actor.get(this.actorId) ?? null;
  }
  get name() {
    return this._source.name || (this.token ?? this.actor)?.name || "Unknown";
  }
  get img() {
    return this._source.img ?? this.token?.texture.src ?? null;
  }
  get isDefeated() {
    return this.defeated || Boolean(this.actor?.statuses.has("dead"));
  }
  get players() {
    return this._client.game.users.filter((user) => !user.isGM && this.testUserPermission(user, "OWNER"));
  }
  getUserLevel(user) {
    return this.actor?.getUserLevel(user) ?? 0;
  }
  _afterHooks({ action, options }) {
    if (action === "delete") this.parent._reorder(options);
    this.parent._noteTurn(options, true);
  }
}
