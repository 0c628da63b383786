// Promises, JSON, Handlebars and test frameworks probe every object for these.
const PROBES = /^(then|toJSON|toHTML|inspect|asymmetricMatch|nodeType|tagName|hasAttribute|_isMockFunction|[$@]{2}.*)$/;

/**
 * A prototype that throws on every read that reaches it. At the end of the chain, it costs known members nothing.
 * `absent` names members that real Foundry may lack too, such as V14's on V13: they read as `undefined`.
 */
export function guard(describe, absent = () => false) {
  return new Proxy(
    {},
    {
      get(target, key, receiver) {
        if (typeof key === "symbol" || key in target) return Reflect.get(target, key, receiver);
        if (PROBES.test(key) || absent(key, receiver)) return undefined;
        throw new Error(`The stand-in has no ${describe(receiver)}.${key}; add it only with a source`);
      },
    },
  );
}

export const strict = (name, members, absent = []) =>
  Object.setPrototypeOf(
    members,
    guard(
      () => name,
      (key) => absent.includes(key),
    ),
  );
