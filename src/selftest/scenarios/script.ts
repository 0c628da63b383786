import { apiOf, messageOf, type Question, type Client, type Table, walked } from "./table";

const METHOD = "living-terrain-scenario";
/** On a busy machine one wait can outlast the time limit, so time alone does not prove that a step is stuck. */
const LEAST_WAITS = 10;

type Answer = string | number;

/** Gives a step's answers and dice to the module as it asks for them. */
export class Script {
  #answers: Answer[] = [];
  #dice: number[] = [];
  #problems: string[] = [];
  readonly #awaited = new WeakSet<Promise<void>>();

  constructor(
    private readonly table: Table,
    private readonly gm: Client,
    /** Says who answers a question, and which option the file's word stands for. */
    private readonly reply: (question: Question, answer: Answer) => { client: Client; value: Answer },
  ) {}

  /** Makes every client's rolls take the step's dice, until the returned function is called. */
  loadDice(): () => void {
    const handler = (term: { faces?: number | undefined }) => Promise.resolve(this.#roll(term.faces ?? Infinity));
    const unloads = this.table.clients.map(({ CONFIG: { Dice } }) => {
      const { methods, defaultMethod } = Dice.fulfillment;
      Object.assign(methods, { [METHOD]: { label: METHOD, interactive: false, handler } });
      Dice.fulfillment.defaultMethod = METHOD;
      return () => {
        Dice.fulfillment.defaultMethod = defaultMethod;
        Reflect.deleteProperty(methods, METHOD);
      };
    });
    return () => {
      for (const unload of unloads) unload();
    };
  }

  begin(answers: readonly Answer[] = [], dice: readonly number[] = []): void {
    this.#answers = [...answers];
    this.#dice = [...dice];
  }

  /** What went wrong with the answers and dice since `begin`. */
  finish(): string[] {
    const problems = this.#problems.splice(0);
    if (this.#answers.length) problems.push(`unused answers: ${this.#answers.splice(0).join(", ")}`);
    if (this.#dice.length) problems.push(`unused dice: ${this.#dice.splice(0).join(", ")}`);
    return problems;
  }

  /** Waits for some work and all its consequences, answering their questions on the way. */
  async run<T>(work: Promise<T>, busy: () => boolean = () => false): Promise<T> {
    const pending = new Set<Promise<unknown>>();
    const failures: unknown[] = [];
    const watch = (promise: Promise<unknown>) => {
      pending.add(promise);
      void promise.catch((error: unknown) => failures.push(error)).finally(() => pending.delete(promise));
    };
    watch(work);
    const answered = new Set<string>();
    let since = Date.now();
    let waits = 0;
    for (;;) {
      await this.table.settle();
      if (failures.length) throw new Error(messageOf(failures[0]));
      for (const animation of this.#newAnimations()) {
        watch(animation);
        [since, waits] = [Date.now(), 0];
      }
      const open = apiOf(this.gm).questions();
      const [oldest] = open;
      if (!oldest && !pending.size && !busy()) return work;
      if (oldest && !answered.has(oldest.id)) {
        answered.add(oldest.id);
        watch(this.#answer(oldest));
        [since, waits] = [Date.now(), 0];
      } else if (++waits > LEAST_WAITS && Date.now() - since > this.table.patience) {
        throw new Error(oldest ? `"${oldest.prompt}" stayed open after its answer` : "it never finished");
      }
    }
  }

  /** Lets a scenario that failed half way run to its end, so that the next one finds nothing waiting. */
  async abandon(): Promise<void> {
    const api = apiOf(this.gm);
    const answered = new Set<string>();
    for (let [open] = api.questions(); open && !answered.has(open.id); [open] = api.questions()) {
      answered.add(open.id);
      // The scenario has failed already, and nothing that goes wrong now would add to that.
      api.answer(open.id, open.fallback).catch(() => undefined);
      await this.table.settle();
    }
    // Deleting a token while it is being animated may throw.
    await this.run(Promise.resolve()).catch(() => undefined);
  }

  /** The movement animations, on every client, that have not been waited for yet. */
  #newAnimations(): Promise<void>[] {
    const tokens = this.table.clients.flatMap(({ game }) => game.scenes.active?.tokens.contents ?? []);
    const fresh = tokens.flatMap((token) => walked(token) ?? []).filter((each) => !this.#awaited.has(each));
    for (const animation of fresh) this.#awaited.add(animation);
    return fresh;
  }

  #answer(question: Question): Promise<unknown> {
    const options = question.options.map(({ id }) => id);
    const asked = `"${question.prompt}" (${options.join(", ") || "a number"})`;
    const answer = this.#answers.shift();
    if (answer === undefined) throw new Error(`no answer left for ${asked}`);
    const { client, value } = this.reply(question, answer);
    const fits = options.length ? options.includes(String(value)) : typeof value === "number";
    if (!fits) throw new Error(`"${String(answer)}" is no answer to ${asked}`);
    return apiOf(client).answer(question.id, value);
  }

  #roll(faces: number): number {
    const face = this.#dice.shift();
    if (face !== undefined && face <= faces) return face;
    const die = `a d${String(faces)}`;
    this.#problems.push(face === undefined ? `no die left for ${die}` : `${die} has no face ${String(face)}`);
    return 1;
  }
}
