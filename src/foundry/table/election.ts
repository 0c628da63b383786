import { type Message, send } from "./messages";

/** Time for the other clients to answer, before a newcomer takes their silence for absence. */
const GREETING_MS = 1000;

/** How long the writer may be silent while work waits, and then how long it has to answer. */
const PATIENCE_MS = 5000;

interface Peer {
  readonly user: string;
  readonly writing: boolean;
}

/**
 * Elects the one client that writes. Clients are told apart by an id of their own, since one GM can have two tabs.
 * The writer keeps its role while it lives, and there is no heartbeat: it is asked only when work waits for it.
 */
export class Election {
  readonly #id = foundry.utils.randomID();
  /** The other GM clients. */
  readonly #peers = new Map<string, Peer>();
  #greeted = false;
  #writing = false;
  #writer: string | undefined;
  #watch: ReturnType<typeof setTimeout> | undefined;

  constructor(private readonly onChange: () => void) {}

  get isWriter(): boolean {
    return this.#writing;
  }

  get hasWriter(): boolean {
    return this.#writer !== undefined;
  }

  start(): void {
    this.#announce("hello");
    setTimeout(() => {
      this.#greeted = true;
      this.#decide();
    }, GREETING_MS);
    globalThis.addEventListener("pagehide", () => this.#announce("bye"));
    Hooks.on("userConnected", (user, connected) => {
      if (connected || !user.isGM) return;
      // Which of that user's tabs went is not said, so those that are left are asked to show themselves.
      if (game.users.some(({ isGM, active }) => isGM && active))
        this.#rollCall(GREETING_MS, (peer) => peer.user === user.id);
      else this.#forget([...this.#peers.keys()]);
    });
  }

  receive(message: Extract<Message, { client: string }>, sender: User): void {
    if (message.type === "hello") this.#announce("here");
    if (!sender.isGM) return;
    if (message.type === "bye") this.#peers.delete(message.client);
    else this.#peers.set(message.client, { user: sender.id ?? "", writing: message.writing });
    this.#decide();
  }

  /** Work waits for the writer. If it still does in a while, the writer has to show that it is there. */
  expect(stillWaiting: () => boolean): void {
    if (this.#writing || this.#watch !== undefined || this.#peers.size === 0) return;
    this.#watch = setTimeout(() => {
      this.#watch = undefined;
      if (!stillWaiting()) return;
      this.#rollCall(PATIENCE_MS, () => true);
      this.expect(stillWaiting);
    }, PATIENCE_MS);
  }

  /** Something happened that the writer should act on, but that it will not report. It is asked once. */
  doubt(): void {
    let asked = false;
    this.expect(() => !asked && (asked = true));
  }

  #rollCall(wait: number, doubted: (peer: Peer) => boolean): void {
    const before = [...this.#peers].filter(([, peer]) => doubted(peer));
    this.#announce("hello");
    // An answer replaces a peer's record, so one that is still the same object has been silent.
    setTimeout(() => this.#forget(before.filter(([id, peer]) => this.#peers.get(id) === peer).map(([id]) => id)), wait);
  }

  #forget(ids: readonly string[]): void {
    for (const id of ids) this.#peers.delete(id);
    this.#decide();
  }

  #announce(type: "hello" | "here" | "bye"): void {
    if (type === "hello" || game.user.isGM) send({ type, client: this.#id, writing: this.#writing });
  }

  #decide(): void {
    const claims = [...this.#peers].filter(([, { writing }]) => writing).map(([id]) => id);
    const standing = game.user.isGM && this.#greeted;
    const first = standing && claims.length === 0 && [...this.#peers.keys()].every((id) => this.#id < id);
    // Should two ever claim it, the lower id keeps it.
    const [writer] = [...claims, ...(this.#writing || first ? [this.#id] : [])].sort();
    if (writer === this.#writer) return;
    const was = this.#writing;
    [this.#writer, this.#writing] = [writer, writer === this.#id];
    if (this.#writing !== was) this.#announce("here");
    this.onChange();
  }
}
