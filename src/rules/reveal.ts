import { noteTerrain } from "./notes";
import { raise } from "./placement";
import type { Play } from "./play";
import { isSecret, secretsIn, STAYS_SECRET, withSecretsNamed } from "./secrets";

/** Reveals the secret placements that the players noticed in this event. Says whether it did. */
export function revealNoticed(play: Play): boolean {
  const { draft, ground } = play;
  const noticed = [...draft.noticed].flatMap((id) => ground.get(id) ?? []).filter(isSecret);
  if (noticed.length === 0) return false;
  const revealed = noticed.filter(({ options }) => !options[STAYS_SECRET]);
  const named = draft.notes.flatMap(({ text, cause }) => [...secretsIn(text), ...secretsIn(cause)]);
  const unnamed = noticed.filter((placement) => !revealed.includes(placement) && !named.includes(placement.id));
  for (const placement of revealed) {
    const visible = { ...placement, options: { ...placement.options, secret: false } };
    ground.put(visible);
    raise(play, visible);
  }

  const name: Parameters<typeof withSecretsNamed>[1] = (terrain, ids) =>
    revealed.some(({ id }) => ids.includes(id)) ? terrain : undefined;
  for (const [index, note] of draft.notes.entries()) {
    const cause = note.cause === undefined ? {} : { cause: withSecretsNamed(note.cause, name) };
    draft.notes[index] = { ...note, text: withSecretsNamed(note.text, name), ...cause };
  }
  noteTerrain(
    play,
    "note.revealed",
    revealed.flatMap(({ id }) => ground.get(id) ?? []),
  );
  noteTerrain(play, "note.staysSecret", unnamed, true);
  return revealed.length > 0;
}
