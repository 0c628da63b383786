import { stableId } from "../../rules/entries";
import { marked } from "../module";
import { combatantOf } from "../read/characters";
import { asDocument, flagPath } from "../stored";
import { asUpdate } from "./apply";
import { deputedScenes, isDeputable, owns } from "./deputy";
import type { Entry } from "./entry";
import { Ledger, ledgerOf } from "./ledger";
import type { Write } from "./writes";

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

/** Moves what the players' clients did while no GM was online into the scenes' ledgers. Returns those scenes. */
export async function takeOverFromDeputies(): Promise<Scene[]> {
  const scenes = new Set<Scene>();
  for (const user of game.users.filter((each) => deputedScenes(each).length > 0)) {
    for (const scene of deputedScenes(user).flatMap((id) => game.scenes.get(id) ?? [])) {
      const ledger = ledgerOf(scene);
      const known = new Set(ledger.entries().map(({ id }) => id));
      const ours = (id: string) => /^\w{16}$/.test(id) && !known.has(id);
      for (const entry of new Ledger(scene, user).entries()) {
        if (!ours(entry.id) || !isDeputable(user, scene, entry.event)) continue;
        for (const each of adopted(user, scene, entry)) ledger.stage({ ...each, order: ledger.nextOrder });
      }
      await ledger.flush();
      scenes.add(scene);
    }
    await asDocument(user).update(asUpdate({ [flagPath("deputed")]: null }), marked({ written: true }));
  }
  return [...scenes];
}
