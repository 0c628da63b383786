import { MODULE } from "./scenarios/table";
import { NOTE, writeNote } from "./note.ts";
import { put, settings, stored, valueOf } from "./settings.ts";

export const DIAGONALS = "core.gridDiagonals";

/** Mapped paths, saved answers and paused automation would each change what a scenario does. */
const NEUTRAL = ["value-paths", "standing-answers", "paused"].map((key) => `${MODULE}.${key}`);
const NEVER_CHANGED = [NOTE, `${MODULE}.custom-terrains`, `${MODULE}.greeted`];

const mayChange = (id: string) => id === DIAGONALS || (id.startsWith(`${MODULE}.`) && !NEVER_CHANGED.includes(id));

export async function noteWorld(movesTime: boolean): Promise<void> {
  const ids = [...settings().settings]
    .filter(([id, { scope }]) => scope === "world" && mayChange(id))
    .map(([id]) => id);
  await writeNote({
    settings: Object.fromEntries(ids.map((id) => [id, valueOf(id)])),
    unset: ids.filter((id) => !stored(id)),
    play: {
      active: game.scenes.active?.id ?? null,
      viewed: canvas.scene?.id ?? null,
      // Only one is active in a world, so each of the self-test's own takes that from the GM's.
      encounters: game.combats.filter(({ active }) => active).map(({ id }) => id),
      time: movesTime ? game.time.worldTime : null,
    },
  });
}

export async function neutraliseSettings(): Promise<void> {
  for (const id of NEUTRAL) await put(id, settings().settings.get(id)?.default);
  await put(`${MODULE}.question-timeout`, 0);
}
