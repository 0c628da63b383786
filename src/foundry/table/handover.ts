import { stableId } from "../../rules/entries";
import { say } from "../../rules/text";
import { marked } from "../module";
import { combatantOf } from "../read/characters";
import { asDocument, flagPath } from "../stored";
import { notify, reasonOf } from "../words";
import { asUpdate } from "../write/apply";
import { deputedScenes, isDeputable, needsGm, owns } from "../write/deputy";
import type { Entry } from "../write/entry";
import { Ledger, ledgerOf } from "../write/ledger";
import { enter } from "../write/playing";
import type { Write } from "../write/writes";
import { admit } from "./admission";

import type { Sighting } from "./writer";

/** On a player's client: stores what it saw for a writer that joined too late to see it. */
export async function handOver(id: string, work: Extract<Sighting, { kind: "seen" }>): Promise<void> {
  const scene = game.scenes.get(work.scene);
  if (!scene) return;
  enter(scene, { id, by: game.user.id, event: work.event, group: work.group ?? id, route: work.route });
  await ledgerOf(scene).flush();
}

/** A player can put anything in their own flags, so only writes to what is theirs are taken over. */
function writesOf(user: User, scene: Scene, { writes = [] }: Entry): Write[] {
  const theirs = scene.tokens
    .filter((token) => owns(user, token))
    .flatMap((token) => [token, token.actor, combatantOf(token)]);
  const within = (uuid: string) => theirs.some((each) => each && `${uuid}.`.startsWith(`${each.uuid}.`));
  return writes.filter((write) => within("uuid" in write ? write.uuid : write.parent));
}

/** A deputy's entry as the scene's own: finished, or still to be played, and then what was left of it. */
function adopted(user: User, scene: Scene, entry: Entry): Omit<Entry, "order">[] {
  const { id, group, event, subject, route, answers, notes, changed, remainder, state } = entry;
  const base = { id, group, event, subject, route, scene: scene.id ?? "", by: user.id ?? "", deputed: true };
  if (state === "queued" || state === "asking") return [{ ...base, state: "queued", answers }];
  const own = { ...base, state, notes, changed, writes: writesOf(user, scene, entry) };
  return remainder ? [own, { ...base, id: stableId(`${id}/remainder`), state: "queued", answers, remainder }] : [own];
}

function adopt(user: User, scene: Scene, entry: Entry): void {
  const ledger = ledgerOf(scene);
  if (isDeputable(user, scene, entry.event)) {
    for (const each of adopted(user, scene, entry)) ledger.stage({ ...each, order: ledger.nextOrder });
  } else if (needsGm(entry.event)) {
    try {
      admit(scene, entry.id, user, entry.event);
    } catch (error) {
      notify("warn", say("deputy.refused", { user: user.name, reason: reasonOf(error) }));
    }
  }
}

/** Moves what the players' clients did while no GM was online into the scenes' ledgers. Returns those scenes. */
export async function takeOverFromDeputies(): Promise<Scene[]> {
  const scenes = new Set<Scene>();
  for (const user of game.users.filter((each) => deputedScenes(each).length > 0)) {
    for (const scene of deputedScenes(user).flatMap((id) => game.scenes.get(id) ?? [])) {
      const ledger = ledgerOf(scene);
      if (!ledger.usable) continue;
      const known = new Set(ledger.entries().map(({ id }) => id));
      const ours = (id: string) => /^\w{16}$/.test(id) && !known.has(id);
      for (const entry of new Ledger(scene, user).entries()) if (ours(entry.id)) adopt(user, scene, entry);
      await ledger.flush();
      scenes.add(scene);
    }
    await asDocument(user).update(asUpdate({ [flagPath("deputed")]: null }), marked({ written: true }));
  }
  return [...scenes];
}
