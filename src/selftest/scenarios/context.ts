import type { Cell, ScenarioFile } from "./format";
import type { Layout } from "./layout";
import { Script } from "./script";
import { apiOf, found, type Client, type Table } from "./table";
import type { Ids } from "./ids";

/** One scenario's scene, as one client has it. */
export class View {
  constructor(
    readonly client: Client,
    private readonly context: ScenarioContext,
  ) {}

  get api() {
    return apiOf(this.client);
  }

  get scene(): Scene {
    return found(this.client.game.scenes.get(this.context.sceneId), "the scene");
  }

  get combat(): Combat | undefined {
    return this.client.game.combats.find((combat) => combat.scene?.id === this.context.sceneId);
  }

  token(name: string): TokenDocument {
    return found(this.scene.tokens.get(this.context.idOf(name)), `the token of ${name}`);
  }

  at(name: string): Cell {
    // The prepared position is animated.
    const { x, y, width } = this.token(name)._source;
    return this.context.layout.cellAt({ x, y }, width);
  }
}

/** A scenario that is being played: its scene, its tokens by name, and the client that owns each. */
export class ScenarioContext {
  readonly tokens = new Map<string, { readonly id: string; readonly owner: Client }>();
  readonly views: readonly View[];
  readonly script: Script;
  /** The tokens that have had a turn in this round. */
  acted: ReadonlySet<string> = new Set();
  /** How to undo each step that changed something, oldest first. */
  readonly undoes: (() => Promise<void>)[] = [];
  readonly #gms: readonly View[];
  #nextGm = 0;

  constructor(
    readonly table: Table,
    readonly sceneId: string,
    readonly layout: Layout,
    readonly ids: Ids,
    private readonly legend: ScenarioFile["legend"],
  ) {
    this.views = table.clients.map((client) => new View(client, this));
    this.#gms = this.views.filter(({ client }) => client.game.user.isGM);
    this.script = new Script(table, this.gm().client, (question, answer) => {
      const owner = [...this.tokens.values()].find(({ id }) => id === question.token)?.owner;
      const mayAnswer =
        owner &&
        apiOf(owner)
          .questions()
          .some(({ id }) => id === question.id);
      const named = this.tokens.get(String(answer))?.id;
      const value = question.options.find(({ id }) => id === named)?.id ?? answer;
      return { client: mayAnswer ? owner : this.gm().client, value };
    });
  }

  /** The GMs' tabs take turns, so that most requests come from one that is not the writer. */
  gm(): View {
    return found(this.#gms[this.#nextGm++ % this.#gms.length], "a GM");
  }

  owner(name: string): View {
    return new View(this.#named(name).owner, this);
  }

  idOf(name: string): string {
    return this.#named(name).id;
  }

  nameOf(id: string): string {
    return [...this.tokens].find(([, token]) => token.id === id)?.[0] ?? id;
  }

  letter(letter: string) {
    const entry = this.legend[letter];
    if (!entry) throw new Error(`"${letter}" is not in the legend`);
    return entry;
  }

  where(cells: readonly Cell[]) {
    return { spaces: cells.map((cell) => this.layout.space(cell)) };
  }

  #named(name: string) {
    const token = this.tokens.get(name);
    if (!token) throw new Error(`unknown token "${name}"`);
    return token;
  }
}
