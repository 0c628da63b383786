import * as v from "valibot";
import type { StatusState } from "../../rules/battlefield";
import type { Id } from "../../rules/ids";
import { say } from "../../rules/text";
import type { Bearer, StatusStore } from "../host";
import { MODULE } from "../module";
import { catalogue, statusEffect } from "../rulesets";
import { flagPath, flagsOf, jsonText, readStored, VERSION } from "../stored";
import { words } from "../words";
import { borrowedData, hasNative, isBorrowed } from "./borrowed";
import { create, remove, update } from "./writes";

const effectSchema = v.object({ status: v.optional(v.string()), state: v.optional(jsonText, "{}") });

/** The status that a document is, if the module marked it as its own. No other effect is ever touched. */
export function markOf(document: { name: string | null }): { status: Id; state: StatusState } | undefined {
  const raw = flagsOf(document);
  const { status, state } = (raw ? readStored(effectSchema, raw, document.name ?? "") : undefined) ?? {};
  return status === undefined ? undefined : { status, state: state as StatusState };
}

/** One that terrain holds is read even if it is no longer defined, or nothing would ever take it off. */
export function markedStatuses(documents: readonly { name: string | null }[]): Record<Id, StatusState> {
  const marks = documents.flatMap((document) => markOf(document) ?? []);
  const known = marks.filter(({ status, state }) => state.held ?? catalogue().find("status", status));
  return Object.fromEntries(known.map(({ status, state }) => [status, state]));
}

export const statusFlags = (status: Id, state: StatusState): object => ({
  [MODULE]: { version: VERSION, status, state: JSON.stringify(state) },
});

export const aboutStatus = (token: Bearer, id: Id) =>
  say("undo.status", { name: token.name, status: catalogue().name("status", id) });

function nameOf(id: Id, { count }: StatusState): string {
  const status = catalogue().name("status", id);
  return words(count === undefined ? status : say("effect.counted", { status, count }));
}

/** Statuses as Active Effects on the token's actor. */
export const activeEffects: StatusStore = {
  listed(id) {
    const status = catalogue().find("status", id);
    return !isBorrowed(status) && !status?.unlisted;
  },

  read({ actor }) {
    const statuses: Record<Id, StatusState> = {};
    for (const [id, { native }] of catalogue().all("status")) if (native && hasNative(actor, native)) statuses[id] = {};
    return { ...statuses, ...markedStatuses(actor.effects.contents) };
  },

  write(token, id, state, _id) {
    const present = token.actor.effects.filter((effect) => markOf(effect)?.status === id);
    const about = aboutStatus(token, id);
    if (state === null) return present.map((effect) => remove(effect, about));
    const name = nameOf(id, state);
    if (present.length)
      return present.map((effect) => update(effect, { name, [flagPath("state")]: JSON.stringify(state) }));
    const status = catalogue().get("status", id);
    const own = borrowedData(status, state);
    const statuses = status.native ? own.statuses : [id, ...(own.statuses ?? [])];
    const flags = { ...own.flags, ...statusFlags(id, state), ...(status.defeats && { core: { overlay: true } }) };
    const data = { _id, ...statusEffect(id), ...own, statuses, flags };
    return [create(token.actor, "ActiveEffect", data, about)];
  },
};
