import { fileURLToPath } from "node:url";
import { Client } from "../foundry/client.js";
import { Server } from "../foundry/server.js";
import { Clock } from "./clock.js";
import { loadModule } from "./module.js";
import { installTemplates } from "./templates.js";
import { installWindow } from "./window.js";

const CHECKOUT = fileURLToPath(new URL("../..", import.meta.url));

/** A server on virtual time, whose clients each run their own copy of the built module. See sandbox/README.md. */
export async function createWorld({ module: folder = CHECKOUT, seed = 1, ...options } = {}) {
  const module = folder === null ? null : loadModule(folder);
  const clock = new Clock();
  const server = new Server({
    ...options,
    seed,
    clock,
    manifest: module?.manifest,
    translations: module?.translations,
  });

  const world = {
    server,
    errors: server.errors,
    get clients() {
      return [...server.clients].filter((client) => !client.closed);
    },
    settle: () => clock.settle(),
    advance: (ms) => clock.advance(ms),
    dump: () => server.dump(),

    async run(promise) {
      let outcome = () => {
        throw new Error("The promise is still pending although the world has settled");
      };
      const finish = () => (outcome = () => promise);
      Promise.resolve(promise).then(finish, finish);
      await clock.settle();
      return outcome();
    },
    async join(user, tab = {}) {
      const client = new Client(server, { ...tab, user });
      installWindow(client, module);
      installTemplates(client, module);
      return world.run(client.start(() => module?.run(client.globals)));
    },
    async reload(client, closing) {
      client.close(closing);
      return world.join(client.userId, { canvas: client.hasCanvas, storage: client.storage });
    },
  };
  return world;
}
