import { format } from "node:util";
import { strict } from "../foundry/strict.js";

/** Node's own globals, which a browser tab lacks. */
const NODE_ONLY = ["process", "Buffer", "global", "setImmediate", "require"];

/** Completes a client's globals into a tab's `globalThis`: served over plain HTTP, and on virtual time. */
export function installWindow(client, module) {
  const { globals, events, server } = client;
  const { clock } = server;
  const clear = (id) => clock.clearTimeout(id);
  const timer =
    (repeat) =>
    (task, ms, ...args) => {
      const id = clock.setTimeout(() => (client.closed ? clear(id) : client.guarded(() => task(...args))), ms, {
        repeat,
      });
      return id;
    };
  const record = (...args) => void client.logged.push(format(...args));
  client.logged = [];

  Object.assign(globals, Object.fromEntries(NODE_ONLY.map((name) => [name, undefined])), {
    ...{ globalThis: globals, window: globals, self: globals },
    ...{ setTimeout: timer(false), setInterval: timer(true), clearTimeout: clear, clearInterval: clear },
    requestAnimationFrame: (task) => timer(false)(() => task(clock.elapsed), 16),
    cancelAnimationFrame: clear,
    Date: class extends Date {
      static now = () => clock.now();
      constructor(...args) {
        super(...(args.length ? args : [clock.now()]));
      }
    },
    performance: { now: () => clock.elapsed },
    crypto: {
      getRandomValues: (array) =>
        Object.assign(
          array,
          array.map(() => server.random() * 2 ** 32),
        ),
    },
    navigator: { userAgent: "Stand-in", language: "en" },
    matchMedia: () => ({ matches: false, addEventListener() {} }),
    // A global in both cores (the typings' types/augments/pixi). Nothing is drawn here, so only a class to extend is needed.
    PIXI: strict("PIXI", { Container: class {} }),
    addEventListener: (name, listener, options) =>
      events.addEventListener(name, (event) => void client.guarded(() => listener(event)), options),
    fetch: async (url) => {
      const text = module.file(url);
      return { ok: true, status: 200, text: async () => text, json: async () => JSON.parse(text) };
    },
    console: {
      ...{ log: record, info: record, debug: record, warn: record },
      error: (...args) => client.report(args.find((arg) => arg instanceof Error) ?? new Error(format(...args))),
    },
  });
  Object.setPrototypeOf(globals, LANGUAGE);
}

const LANGUAGE = Object.fromEntries(
  ["Array", "Error", "Intl", "JSON", "Map", "Math", "Number", "Object", "Promise", "Set", "String", "Symbol", "URL"]
    .concat("structuredClone", "queueMicrotask")
    .map((name) => [name, globalThis[name]]),
);
