import { commands } from "./api/commands";
import { queries } from "./api/queries";
import { words } from "./foundry/words";
import { BadInput } from "./rules/text";

// Every command and query is a lasting promise. docs/api.md describes them.

export type Api = Readonly<typeof commands & typeof queries>;

function worded(error: unknown): never {
  throw error instanceof BadInput ? new Error(words(error.reason), { cause: error }) : error;
}

/** Callers get errors in words: a command rejects with one, and a query throws it. */
export function createApi(): Api {
  type Member = (...args: never[]) => unknown;
  const wrap = (members: Record<string, Member>, wrapper: (member: Member) => Member) =>
    Object.entries(members).map(([name, member]) => [name, wrapper(member)]);
  const asCommand =
    (member: Member): Member =>
    (...args) =>
      new Promise((resolve) => resolve(member(...args))).catch(worded);
  const asQuery =
    (member: Member): Member =>
    (...args) => {
      try {
        return member(...args);
      } catch (error) {
        return worded(error);
      }
    };
  return Object.freeze(Object.fromEntries([...wrap(commands, asCommand), ...wrap(queries, asQuery)])) as Api;
}
