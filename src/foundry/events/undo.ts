import type { Position } from "../../rules/battlefield";
import { same } from "../../rules/ids";
import { say } from "../../rules/text";
import { tokenPosition } from "../versions";

import { words } from "../words";

import { conflictsOf } from "./conflicts";
import type { Entry } from "./entry";
import { logOf } from "./log";
import type { Ending } from "./play";
import { inverse, type Write } from "../write/writes";

const placeOf = ({ x, y, elevation, level }: Position): Position => ({ x, y, elevation, level });

/** Where a move left its token: where it was put back, stopped or held for an answer, or else where it was headed. */
function endOf(entries: readonly Entry[]): Position | undefined {
  const { event, route, result, state } = entries.at(-1) ?? {};
  const putBack = entries.flatMap(({ writes = [] }) => writes).findLast((write) => write.op === "move");
  const halted = result?.stopped === true || (state !== "done" && state !== "applying");
  const last = halted && event?.type === "move" ? event.steps.at(-1) : undefined;
  return putBack?.after ?? (last ? placeOf(last) : route?.destination);
}

/** Foundry made a token's own move, so no entry holds it as a write; undoing it still takes the token back. */
function moveOf(scene: Scene, entries: readonly Entry[]): Write[] {
  const [{ event, route } = {}] = entries;
  const token = event?.type === "move" ? scene.tokens.get(event.token) : undefined;
  if (!token || !route) return [];
  // Something else, such as another Region, may have cut the move short after any of its stretches.
  const stretchEnds = entries.flatMap(({ event: each }) =>
    each.type === "move" ? each.steps.slice(-1).map(placeOf) : [],
  );
  const now = tokenPosition(token);
  const after = [route.origin, ...stretchEnds].find((end) => same(end, now)) ?? endOf(entries) ?? route.destination;
  return [
    { op: "move", uuid: token.uuid, before: route.origin, after, about: say("undo.place", { name: token.name }) },
  ];
}

/**
 * Stores that a group is to be undone, unless the request has ended here. With `inPlace` its token stays, because
 * Foundry has moved that back itself.
 */
export async function beginUndo(
  scene: Scene,
  group: string,
  key: string,
  inPlace: boolean,
): Promise<Ending | undefined> {
  const ledger = logOf(scene);
  const entries = ledger.entries().filter((entry) => entry.group === group);
  if (entries.length === 0) return { refused: say("undo.unknown") };
  if (entries.every(({ state }) => state === "undone" || state === "undoing")) {
    // The same request comes again when its writer closed before replying.
    const own = entries.find(({ undoKey }) => undoKey === key);
    if (!own) return { refused: say("undo.already") };
    return own.state === "undone" ? { result: {} } : undefined;
  }

  const move = moveOf(scene, entries);
  const planned = entries.map((entry, index): Entry => {
    const own = (entry.writes ?? []).filter(({ op }) => op !== "move" || move.length === 0);
    const { question: _question, ...rest } = entry;
    return { ...rest, state: "undoing", undoKey: key, writes: index === 0 && !inPlace ? [...move, ...own] : own };
  });
  const back = inverse(planned.flatMap(({ writes = [] }) => writes));
  const conflicts = new Set(conflictsOf(scene, back, entries[0]?.event.type === "drawn").map(words));
  if (conflicts.size) return { refused: say("undo.conflicts", { conflicts: [...conflicts].join("; ") }) };

  for (const entry of planned) ledger.stage(entry);
  try {
    await ledger.flush();
  } catch (error) {
    for (const entry of entries) ledger.stage(entry);
    throw error;
  }
  return undefined;
}

/** The group of the move that Foundry's own undo has just taken back, if anything came of that move. */
export function undoneByFoundry(
  entries: readonly Entry[],
  token: string,
  from: Position,
  to: Position,
): string | undefined {
  const moves = entries.filter(
    (entry) => entry.event.type === "move" && entry.event.token === token && entry.state !== "undone",
  );
  const last = moves.filter(({ group }) => group === moves.at(-1)?.group);
  const began = last.some(
    ({ event, route }) => same(route?.origin, to) || (event.type === "move" && same(event.from, to)),
  );
  return began && same(endOf(last), from) ? last[0]?.group : undefined;
}
