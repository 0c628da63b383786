import { type Message, send } from "./socket";

/** Time for the other clients to answer, before a newcomer takes their silence for absence. */
const GREETING_MS = 1000;

/** How long the writer may be silent while work waits, and then how long it has to answer. */
const PATIENCE_MS = 5000;

interface Peer {
  readonly user: User;
  readonly writing: boolean;
}

/**
 * Elects the one client that writes. Clients are told apart by an id of their own, since one GM can have two tabs.
 * The writer keeps its role while it lives, and there is no heartbeat: it is asked only when work waits for it.
 * With no GM's client there, each player's own tabs elect a deputy in the same way.
 */
export class Election {
  readonly #id = foundry.utils.randomID();
  /** The GMs' clients, and this user's other tabs. */
  readonly #peers = new Map<string, Peer>();
  #greeted = false;
  #writing = false;
  #writer: string | undefined;
  #watch: ReturnType<typeof setTimeout> | undefined;

  constructor(private readonly onChange: () => void) {}

  /** Whether this client writes, as a GM or as a deputy. */
  get isWriter(): boolean {
    return this.#writing;
  }

  get hasWriter(): boolean {
    return this.#writer !== undefined;
  }

  /** Whether another GM's client, or another tab of this user, is there. */
  get hasPeers(): boolean {
    return this.#peers.size > 0;
  }

  /** Whether a GM's client is there, or it is too early to say that none is. */
  get hasGm(): boolean {
    return game.user.isGM || !this.#greeted || [...this.#peers.values()].some(({ user }) => user.isGM);
  }

  start(): void {
    this.#announce("hello");
    setTimeout(() => {
      this.#greeted = true;
      this.#decide();
    }, GREETING_MS);
    globalThis.addEventListener("pagehide", () => this.#announce("bye"));
    // Which of that user's tabs went is not said, so those that are left are asked to show themselves.
    Hooks.on("userConnected", (user, connected) => {
      if (!connected) this.#rollCall(GREETING_MS, (peer) => peer.user === user);
    });
  }

  receive(message: Extract<Message, { client: string }>, user: User): void {
    if (message.type === "hello" && (game.user.isGM || user.isSelf)) this.#announce("here");
    if (!user.isGM && !user.isSelf) return;
    if (message.type === "bye") this.#peers.delete(message.client);
    else this.#peers.set(message.client, { user, writing: message.writing });
    this.#decide();
  }

  /** Something waits for the writer. If `chase` says in a while that it still does, the writer has to show that it is there. */
  expect(chase: () => boolean): void {
    if (this.#writing || this.#watch !== undefined) return;
    this.#watch = setTimeout(() => {
      this.#watch = undefined;
      if (!chase()) return;
      this.#rollCall(PATIENCE_MS, () => true);
      this.expect(chase);
    }, PATIENCE_MS);
  }

  #rollCall(wait: number, doubted: (peer: Peer) => boolean): void {
    const before = [...this.#peers].filter(([, peer]) => doubted(peer));
    if (before.length === 0) return;
    this.#announce("hello");
    setTimeout(() => {
      // An answer replaces a peer's record, so one that is still the same object has been silent.
      for (const [id, peer] of before) if (this.#peers.get(id) === peer) this.#peers.delete(id);
      this.#decide();
    }, wait);
  }

  #announce(type: "hello" | "here" | "bye"): void {
    send({ type, client: this.#id, writing: this.#writing });
  }

  #decide(): void {
    const { hasGm } = this;
    const rivals = [...this.#peers].filter(([, { user }]) => user.isGM === hasGm);
    const claims = rivals.filter(([, { writing }]) => writing).map(([id]) => id);
    const first = claims.length === 0 && rivals.every(([id]) => this.#id < id);
    const stands = this.#greeted && game.user.isGM === hasGm && (this.#writing || first);
    // Should two ever claim it, the lower id keeps it.
    const [writer] = [...claims, ...(stands ? [this.#id] : [])].sort();
    if (writer === this.#writer) return;
    const was = this.#writing;
    [this.#writer, this.#writing] = [writer, writer === this.#id];
    if (this.#writing !== was) this.#announce("here");
    this.onChange();
  }
}
