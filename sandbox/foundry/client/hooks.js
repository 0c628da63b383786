import { strict } from "../strict.js";

/** Handlers are never awaited, and one that fails does not stop the others. */
export function createHooks(client) {
  const events = {};
  let lastId = 0;
  const run = ({ hook, id, fn, once }, args) => {
    if (once) Hooks.off(hook, id);
    return client.guarded(() => fn(...args));
  };
  const Hooks = strict("Hooks", {
    events,
    on(hook, fn, { once = false } = {}) {
      events[hook] = [...(events[hook] ?? []), { hook, id: ++lastId, fn, once }];
      return lastId;
    },
    once: (hook, fn) => Hooks.on(hook, fn, { once: true }),
    off(hook, which) {
      events[hook] = (events[hook] ?? []).filter(({ id, fn }) => id !== which && fn !== which);
    },
    callAll(hook, ...args) {
      for (const entry of events[hook] ?? []) run(entry, args);
      return true;
    },
    call: (hook, ...args) => (events[hook] ?? []).every((entry) => run(entry, args) !== false),
    onError(location, error, { msg = "", notify = null } = {}) {
      if (notify) client.globals.ui.notifications[notify](msg || error.message);
      client.report(error);
    },
  });
  return Hooks;
}
