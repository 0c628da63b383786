import { DataField } from "../data/fields.js";
import { deepClone } from "../data/objects.js";
import { strict } from "../strict.js";

export function createSettings(client) {
  const registered = new Map();
  const menus = new Map();
  const documents = client.world.Setting;

  function configOf(namespace, key) {
    const config = registered.get(`${namespace}.${key}`);
    if (!config) throw new Error(`"${namespace}.${key}" is not a registered game setting`);
    return config;
  }
  const userOf = ({ scope }) => (scope === "user" ? client.userId : null);
  const documentOf = (config) => documents.find(({ key, user }) => key === config.id && user === userOf(config));

  function cast({ type }, value) {
    if (type instanceof DataField) return type.initialize(type.clean(value));
    return value !== null && ["String", "Number", "Boolean"].includes(type?.name) ? type(value) : value;
  }

  const settings = strict("game.settings", {
    settings: registered,
    menus,
    storage: new Map([
      ["client", client.storage],
      ["world", documents],
      ["user", documents],
    ]),
    register(namespace, key, data) {
      if (!namespace || !key) throw new Error("You must specify both namespace and key portions of the setting");
      const id = `${namespace}.${key}`;
      const initial = data.type instanceof DataField ? data.type.getInitialValue() : undefined;
      registered.set(id, { scope: "client", ...data, default: data.default ?? initial ?? null, id, namespace, key });
    },
    registerMenu(namespace, key, data) {
      if (!(data.type?.prototype instanceof client.globals.foundry.applications.api.ApplicationV2)) {
        throw new Error("You must provide a menu type that is an ApplicationV2 subclass");
      }
      menus.set(`${namespace}.${key}`, { ...data, key: `${namespace}.${key}`, namespace });
    },
    get(namespace, key) {
      const config = configOf(namespace, key);
      const json = config.scope === "client" ? client.storage.get(config.id) : documentOf(config)?._source.value;
      return cast(config, json === undefined ? deepClone(config.default) : JSON.parse(json));
    },
    async set(namespace, key, given, options = {}) {
      const config = configOf(namespace, key);
      const value = config.type instanceof DataField ? config.type.cleanChange(given, config.id) : given;
      const json = JSON.stringify(value === undefined ? config.default : value);
      if (config.scope === "client") {
        if (client.storage.get(config.id) === json) return value;
        client.storage.set(config.id, json);
        client.guarded(() => config.onChange?.(settings.get(namespace, key), options));
        client.hooks.callAll("clientSettingChanged", config.id, value, options);
      } else if (!client.game.ready) throw new Error("You may not set a World-level Setting before the Game is ready.");
      else if (documentOf(config)) await documentOf(config).update({ value: json }, options);
      else await client.classOf("Setting").create({ key: config.id, user: userOf(config), value: json }, options);
      return value;
    },
    _changed(setting, options, userId) {
      const config = registered.get(setting.key);
      if (!config || setting.user !== userOf(config)) return;
      client.guarded(() => config.onChange?.(cast(config, setting.value), options, userId));
    },
  });
  return settings;
}

export function createTime(client, settings) {
  let known;
  const time = strict("game.time", {
    get worldTime() {
      return (known ??= settings.get("core", "time"));
    },
    get serverTime() {
      return client.server.clock.now();
    },
    advance: (seconds, options) => time.set(time.worldTime + seconds, options),
    set: (seconds, options) => settings.set("core", "time", seconds, options),
  });
  const onChange = (now, options, userId) => {
    const delta = now - known;
    known = now;
    client.hooks.callAll("updateWorldTime", now, delta, options, userId);
  };
  settings.register("core", "time", { scope: "world", type: Number, default: 0, onChange });
  return time;
}
