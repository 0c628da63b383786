import { stableId } from "../../rules/entries";

import { notify } from "../words";
import { isDeputy } from "../write/deputy";
import { entriesOf, logOf } from "../events/log";
import { enter } from "../events/play";
import { isUnplayed, takeBack } from "../write/taking-back";
import { beginUndo, undoneByFoundry } from "../events/undo";
import { dropShareTakenBack, type MovedBack, takeBackOwnShare } from "./left-behind";
import type { Job, Report } from "./writer";

// The writer's two undoing jobs: a GM's request, and a move that Foundry took back.

export async function reverse(scene: Scene, { key, by, work }: Job, group: string | undefined): Promise<Report[]> {
  const inPlace = work.kind === "moved-back";
  const reply = group === undefined ? { result: {} } : await beginUndo(scene, group, key, inPlace);
  if (reply && "refused" in reply && inPlace) notify("warn", reply.refused);
  const id = stableId(`${key}/look`);
  if (!entriesOf(scene).some((entry) => entry.id === id))
    enter(scene, { id, group: id, by: by.id ?? "", event: { type: "look" } });
  return reply ? [{ key, scene: work.scene, reply }] : [];
}

export async function moveBack(scene: Scene, job: Job, work: MovedBack): Promise<Report[]> {
  const entries = logOf(scene).entries();
  // If it comes again it must not find an earlier move along the same way.
  const begun = entries.find(({ undoKey }) => undoKey === job.key)?.group;
  const group = begun ?? undoneByFoundry(entries, work.token, work.from, work.to);
  if (!begun && isDeputy() && !(await takeBackOwnShare(scene, job.key, work))) return reverse(scene, job, undefined);
  if (work.group === undefined) return reverse(scene, job, group);
  if (group === work.group) dropShareTakenBack(scene, job.by, group);
  return reverse(scene, job, group === work.group ? group : undefined);
}

/** Finishes undoing a group, whichever writer began it. */
export async function finishUndoing(scene: Scene, group: string): Promise<Report[]> {
  const entries = logOf(scene)
    .entries()
    .filter((entry) => entry.group === group && entry.state === "undoing");
  const error = await takeBack(scene, entries);
  const cancelled = error === undefined ? entries.filter(isUnplayed) : [];
  const key = entries[0]?.undoKey;
  return [
    ...cancelled.map(({ id }) => ({ key: id, reply: { result: { stopped: true } } })),
    ...(key === undefined ? [] : [{ key, reply: error === undefined ? { result: {} } : { error } }]),
  ].map((report) => ({ ...report, scene: scene.id ?? "" }));
}
