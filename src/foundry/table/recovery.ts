import type { Text } from "../../rules/text";

const FIRST_WAIT_MS = 5000;
const LONGEST_WAIT_MS = 600_000;

/** Tries again after a failure. The wait doubles while that fails too, so a lasting fault cannot flood the table. */
export class Recovery {
  #timer: ReturnType<typeof setTimeout> | undefined;
  #wait = FIRST_WAIT_MS;
  #failedAt = 0;
  /** What has failed since the last try that went well. */
  readonly #reasons = new Set<string>();

  /** `retry` resolves when all that it began is over. */
  constructor(private readonly retry: () => Promise<unknown>) {}

  /** Says whether the reason is news. */
  failed(reason: Text): boolean {
    if (this.#timer === undefined) {
      this.#wait = this.#reasons.size ? this.#wait * 2 : FIRST_WAIT_MS;
      this.#failedAt = Date.now();
      this.#timer = setTimeout(() => void this.#try(), Math.min(this.#wait, LONGEST_WAIT_MS));
    }
    return this.#reasons.size < this.#reasons.add(JSON.stringify(reason)).size;
  }

  /** While people are playing, no more than the first wait is kept. */
  hurry(): void {
    if (this.#timer !== undefined && Date.now() - this.#failedAt >= FIRST_WAIT_MS) void this.#try();
  }

  async #try(): Promise<void> {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    await this.retry();
    if (!(this.#timer as unknown)) this.#reasons.clear();
  }
}
