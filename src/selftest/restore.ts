import { removeCards } from "./scenarios/set-up";
import { isTemporary, messageOf } from "./scenarios/table";
import type { LeftOver } from "./findings.ts";
import { hasNote, NOTE, type Note, readNote, textOf } from "./note.ts";
import { holds, put, stored, valueOf } from "./settings.ts";
import { canvasCatchesUp, seat } from "./table.ts";

/** Goes on after a failure, and judges each step by its result: a write that a hook vetoes throws nothing. */
class Clearing {
  readonly leftOver: LeftOver[] = [];

  async ensure(what: LeftOver["what"], name: string, isDone: () => boolean, work: () => unknown): Promise<void> {
    let cause: string | undefined;
    try {
      if (!isDone()) await work();
    } catch (error) {
      cause = messageOf(error);
    }
    if (!isDone()) this.leftOver.push({ what, name, cause });
  }

  async removeTemporary(): Promise<void> {
    await canvasCatchesUp().catch(() => undefined);
    for (const combat of game.combats.filter((each) => isTemporary(each) || isTemporary(each.scene))) {
      const isGone = () => !game.combats.has(combat.id);
      await this.ensure("combat", "", isGone, () => combat.delete());
    }
    for (const scene of game.scenes.filter(isTemporary)) {
      const isGone = () => !game.scenes.has(scene.id);
      // Its cards are found by way of the scene, so it stays as long as they do.
      await this.ensure("scene", scene.name, isGone, () => removeCards(seat, scene.id).then(() => scene.delete()));
    }
    for (const actor of game.actors.filter(isTemporary)) {
      const isGone = () => !game.actors.has(actor.id);
      await this.ensure("actor", actor.name, isGone, () => actor.delete());
    }
  }

  /** The value is set first, so that nothing depends on what deleting its document does. */
  async setting(id: string, value: unknown, unset: boolean): Promise<void> {
    const isBack = () => holds(id, value);
    await this.ensure("setting", id, isBack, () => put(id, value));
    const isUnset = () => !stored(id);
    if (unset && isBack()) await this.ensure("stored", id, isUnset, () => stored(id)?.delete());
  }

  /** @returns a note of the settings that are still not back, if there are any */
  async settings({ settings, unset, left }: Note): Promise<Note | undefined> {
    const due = Object.entries(settings).filter(([id]) => !left || holds(id, left[id]));
    for (const [id, value] of due) await this.setting(id, value, unset.includes(id));
    const owed = due.filter(([id, value]) => !holds(id, value));
    if (owed.length === 0) return undefined;
    const leftAt = Object.fromEntries(owed.map(([id]) => [id, valueOf(id)]));
    return { settings: Object.fromEntries(owed), unset: unset.filter((id) => id in leftAt), left: leftAt };
  }

  async play({ time, encounters, ...ids }: NonNullable<Note["play"]>): Promise<void> {
    const drift = () => (time === null ? 0 : time - game.time.worldTime);
    const isOnTime = () => drift() === 0;
    await this.ensure("time", String(drift()), isOnTime, () => game.time.advance(drift()));
    const [active, viewed] = [ids.active, ids.viewed].map((id) => game.scenes.get(id ?? ""));
    const isActive = () => active?.active ?? true;
    await this.ensure("active", active?.name ?? "", isActive, () => active?.activate().then(canvasCatchesUp));
    // Which scene is in view is plain to see, and no part of the world.
    if (viewed && viewed !== canvas.scene) await viewed.view().catch(() => undefined);
    for (const combat of game.combats.filter(({ id }) => encounters.includes(id))) {
      const isShown = () => combat.active;
      await this.ensure("encounter", "", isShown, () => combat.activate());
    }
  }

  async replaceNote(note: Note | undefined): Promise<void> {
    const text = note ? textOf(note) : "";
    const isReplaced = () => holds(NOTE, text);
    await this.ensure("note", NOTE, isReplaced, async () => {
      try {
        await put(NOTE, text);
      } finally {
        if (!note) await stored(NOTE)?.delete();
      }
    });
    if (!note && isReplaced()) await this.setting(NOTE, "", true);
  }
}

/**
 * Removes what the self-test made and puts back what it changed. Only settings that could not be put back stay in the
 * note, and keep the rules off. A note that cannot be read is left as it is.
 * @param late whether the run ended some time ago, so that play may have gone on
 */
export async function restoreWorld({ late }: { late: boolean }): Promise<LeftOver[]> {
  const note = readNote();
  if (hasNote() && !note) return [{ what: "unreadable", name: "" }];
  // A run leaves a scene of its own active, or none.
  const playedSince = late && game.scenes.some((scene) => scene.active && !isTemporary(scene));
  const clearing = new Clearing();
  await clearing.removeTemporary();
  if (!note) return clearing.leftOver;
  const owed = await clearing.settings(note);
  if (note.play && !playedSince) await clearing.play(note.play);
  await clearing.replaceNote(owed);
  return clearing.leftOver;
}

/** Removes what the self-test made and its note, and leaves the settings as they are now. */
export async function discardNote(): Promise<LeftOver[]> {
  const clearing = new Clearing();
  await clearing.removeTemporary();
  await clearing.replaceNote(undefined);
  return clearing.leftOver;
}
