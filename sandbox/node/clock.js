const SHORT_MS = 100;
const MAX_TURNS = 1e6;
const turn = () => new Promise((resolve) => setImmediate(resolve));

/** Virtual time. Messages need only the real event loop; timers fire when a test lets time pass. */
export class Clock {
  #start = Date.UTC(2025, 0, 1);
  #timers = new Map();
  #lastId = 0;
  #deferred = 0;
  elapsed = 0;

  now() {
    return this.#start + this.elapsed;
  }
  defer(task) {
    this.#deferred++;
    setImmediate(() => {
      this.#deferred--;
      task();
    });
  }
  setTimeout(task, ms = 0, { repeat = false } = {}) {
    const delay = Math.max(Number(ms) || 0, Number(repeat));
    this.#timers.set(++this.#lastId, { id: this.#lastId, task, delay, repeat, due: this.elapsed + delay });
    return this.#lastId;
  }
  clearTimeout(id) {
    this.#timers.delete(id);
  }

  /** Delivers messages, and fires the earliest timer for as long as any timer is `wanted`. */
  async #runWhile(wanted) {
    for (let turns = 0; turns < MAX_TURNS; turns++) {
      await turn();
      if (this.#deferred) continue;
      const timers = [...this.#timers.values()];
      if (!timers.some(wanted)) return;
      const next = timers.reduce((a, b) => (b.due < a.due ? b : a));
      this.elapsed = Math.max(this.elapsed, next.due);
      if (next.repeat) next.due += next.delay;
      else this.#timers.delete(next.id);
      next.task();
    }
    throw new Error("The world does not settle: messages or short timers keep coming");
  }
  settle() {
    return this.#runWhile(({ delay, repeat }) => !repeat && delay <= SHORT_MS);
  }
  async advance(ms) {
    const end = this.elapsed + ms;
    await this.#runWhile(({ due }) => due <= end);
    this.elapsed = Math.max(this.elapsed, end);
  }
}
