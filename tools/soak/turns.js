/**
 * Works out from the combat tracker alone how many starts and ends of turns each token may have had, and must have had.
 * A turn must be played if the tracker stepped forwards to it for the first time in a fight. A turn that the tracker showed in any
 * other way, such as by Previous Turn or the deletion of a combatant, may be played, but only once.
 */
export class TurnTally {
  /** By combat id: its fight and round, every turn shown, and the turns shown since the last one that had to be played. */
  #combats = new Map();
  #changes = new Set();
  /** Starts and ends that are not known to have been played, by turn and moment. */
  #open = new Map();
  #played = new Set();

  /** Every tab reports each change. Showing the same turn again changes nothing. */
  watch({ globals: { Hooks } }) {
    Hooks.on("updateCombat", (combat, _, { direction, livingTerrain: { key } = {} }) => {
      if (!key || !this.#changes.has(key)) this.#show(combat, direction ?? 0);
      this.#changes.add(key);
    });
    Hooks.on("combatTurnChange", (combat) => queueMicrotask(() => this.#show(combat)));
  }

  #show({ id, round, combatant }, direction) {
    if (!this.#combats.has(id)) this.#combats.set(id, { fight: 0, round: 0, shown: new Set(), recent: [] });
    const record = this.#combats.get(id);
    if (direction === undefined && round !== record.round) return;
    const back = direction < 0 || round < record.round;
    if (back) record.due = undefined;
    // From round 1, the same turns may or may not belong to a new fight.
    if (round === 0 && record.round > 0)
      Object.assign(record, { fight: record.fight + 1, restarted: true, unsure: record.unsure || record.round === 1 });
    record.round = round;
    if (round === 0) return;
    const turn = { combat: id, key: `${id}/${record.fight}/${round}/${combatant?.id}`, name: combatant?.token?.name };
    const isDue = direction !== undefined && !back && !record.unsure && !record.shown.has(turn.key);
    record.shown.add(turn.key);
    // A turn ends when the tracker steps on, even to a turn that it has shown before.
    if (record.due && direction !== undefined && record.due.key !== turn.key) {
      this.#expect(record.due, "end", true);
      record.due = undefined;
    }
    if (isDue) Object.assign(record, { due: turn, recent: [] });
    record.recent.push(turn);
    this.#expect(turn, "start", isDue);
    this.#expect(turn, "end", false);
  }

  #expect(turn, moment, must) {
    const key = `${turn.key}/${moment}`;
    if (!this.#played.has(key)) this.#open.set(key, { ...turn, moment, must: must || this.#open.get(key)?.must });
  }

  /** The bounds since the last `settle`. Turns of a combat that has been deleted need no longer be played. */
  bounds(name, moment, combats) {
    const open = [...this.#open.values()].filter((each) => each.name === name && each.moment === moment);
    return { least: open.filter(({ must, combat }) => must && combats.has(combat)).length, most: open.length };
  }

  /** Begins a new count. `complete` says that every turn that had to be played was. */
  settle(complete, combats) {
    for (const [key, each] of this.#open) {
      const record = this.#combats.get(each.combat);
      if (complete && each.must) this.#played.add(key);
      const isPast = complete && !record.recent.some((turn) => turn.key === each.key);
      if (this.#played.has(key) || isPast || !combats.has(each.combat)) this.#open.delete(key);
      each.must = false;
    }
    // The end of a turn whose start may have been lost may be lost too.
    for (const record of this.#combats.values()) {
      // A round 0 that no writer saw began no new fight.
      if (!complete) Object.assign(record, { due: undefined, unsure: record.unsure || record.restarted });
      record.restarted = false;
    }
  }
}
