import { createWorld } from "../../sandbox/node/world.js";
import { play } from "./runner.js";

export const CORES = [13, 14];

const GM = 4;
const PLAYER = 1;

/** The tabs that are open, in the order in which they join. */
export const CLIENTS = {
  solo: [{ name: "gm", role: GM }],
  crowd: [
    { name: "gm", role: GM },
    { name: "gm", role: GM },
    { name: "second gm", role: GM, canvas: false },
    { name: "first player", role: PLAYER },
    { name: "second player", role: PLAYER },
  ],
};

/** Long enough, in the stand-in's virtual time, for the module to elect its writer. */
const ELECTION = 3000;
const BETWEEN_SCENARIOS = 5000;

async function openTable({ clients, ...options }) {
  const tabs = CLIENTS[clients];
  const users = [...new Map(tabs.map(({ name, role }) => [name, { name, role }])).values()];
  const world = await createWorld({ ...options, users });
  for (const { name, canvas = true } of tabs) await world.join(name, { canvas });
  await world.advance(ELECTION);
  const shownErrors = (client) => client.notifications.splice(0).filter(({ type }) => type === "error");
  return {
    world,
    clients: world.clients.map(({ globals }) => globals),
    settle: () => world.settle(),
    takeErrors: () =>
      [...world.errors.splice(0), ...world.clients.flatMap(shownErrors)].map(
        (error) => error?.message ?? String(error),
      ),
    patience: 500,
  };
}

/** Plays scenarios one after another in a world on the stand-in, as they would be in a GM's own. */
export class ScenarioWorld {
  #options;
  #table;

  /** @param {{ core: number, clients: "solo" | "crowd", module?: string, unconfirmed?: object }} options */
  constructor(options) {
    this.#options = options;
  }

  async table() {
    return (this.#table ??= await openTable(this.#options));
  }

  /** Resolves to what went wrong. A failure may leave the module stuck, so the next scenario gets a new world. */
  async play(file, scenario) {
    const problems = await this.table().then(
      async (table) => {
        // Virtual time hardly moves in play, so without a pause the players of many scenarios would seem to be flooding.
        await table.world.advance(BETWEEN_SCENARIOS);
        return play(table, file, scenario);
      },
      (error) => [`the module did not start: ${error.message}`],
    );
    if (problems.length) await this.close();
    return problems;
  }

  async close() {
    for (const client of [...(this.#table?.world.clients ?? [])]) await client.close();
    this.#table = undefined;
  }
}
