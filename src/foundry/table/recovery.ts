const FIRST_WAIT_MS = 5000;

/** Tries again after a failure. The wait doubles while that fails too, so a lasting fault cannot flood the table. */
export class Recovery {
  #timer: ReturnType<typeof setTimeout> | undefined;
  #wait = FIRST_WAIT_MS;
  /** When it last failed or tried again. */
  #at = -Infinity;

  constructor(private readonly retry: () => void) {}

  /** Says whether this is the first failure since the last try. */
  failed(): boolean {
    if (this.#timer !== undefined) return false;
    this.#wait = this.#isRecent() ? this.#wait * 2 : FIRST_WAIT_MS;
    this.#at = Date.now();
    this.#timer = setTimeout(() => this.#try(), this.#wait);
    return true;
  }

  /** While people are playing, no more than the first wait is kept. */
  hurry(): void {
    if (this.#timer !== undefined && !this.#isRecent()) this.#try();
  }

  #isRecent(): boolean {
    return Date.now() - this.#at < FIRST_WAIT_MS;
  }

  #try(): void {
    clearTimeout(this.#timer);
    [this.#timer, this.#at] = [undefined, Date.now()];
    this.retry();
  }
}
