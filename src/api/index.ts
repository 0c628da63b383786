import type { commands } from "./commands";
import { queries } from "./queries";
import { load } from "../foundry/loading";
import { words } from "../foundry/words";
import { BadInput } from "../rules/text";

// Every command and query is a lasting promise. docs/api.md describes them.

export type Api = Readonly<Pick<typeof commands, (typeof COMMANDS)[number]> & typeof queries>;

function worded(error: unknown): never {
  throw error instanceof BadInput ? new Error(words(error.reason), { cause: error }) : error;
}

type Member = (...args: never[]) => unknown;
type Commands = Record<keyof typeof commands, Member>;

const COMMANDS = [
  "place",
  "erase",
  "skill",
  "shove",
  "give",
  "take",
  "set",
  "act",
  "resolve",
  "setSwitches",
  "passRound",
  "endScene",
  "undo",
  "answer",
] as const;

let loadedCommands: Commands | undefined;

/** Only macros and other modules give commands, so their code is loaded with the first. `idle` waits for that too. */
function run(name: keyof Commands, args: never[]): Promise<unknown> {
  return new Promise((resolve, reject) => {
    // The caller may change its arguments while the code loads. Documents among them are not copied.
    const kept = loadedCommands ? args : foundry.utils.deepClone(args);
    const start = (all: Commands) => resolve((loadedCommands = all)[name](...kept));
    if (loadedCommands) start(loadedCommands);
    else load(import("./commands"), (part) => start(part.commands)).catch(reject);
  });
}

/** Callers get errors in words: a command rejects with one, and a query throws it. */
export function createApi(): Api {
  const asQuery =
    (member: Member): Member =>
    (...args) => {
      try {
        return member(...args);
      } catch (error) {
        return worded(error);
      }
    };
  const members = [
    ...COMMANDS.map((name) => [name, (...args: never[]) => run(name, args).catch(worded)]),
    ...Object.entries(queries).map(([name, member]) => [name, asQuery(member)]),
  ];
  return Object.freeze(Object.fromEntries(members)) as Api;
}
