import type { Note } from "../../rules/draft";
import { stableId } from "../../rules/entries";
import { label, say, type Text } from "../../rules/text";
import { marked, MODULE, templatePath } from "../module";
import { asDocument, VERSION } from "../stored";
import { words } from "../words";
import type { Entry } from "./entry";
import { ledgerOf } from "./ledger";

/** What a card keeps in its flags, for its buttons. */
export interface CardFlags {
  readonly scene: string;
  /** The group that Undo reverses. */
  readonly group?: string;
  /** A refused move or event that a GM may allow, as JSON. */
  readonly refused?: string;
}

export interface Section {
  readonly title: string;
  readonly lines: { text: string; cause: string }[];
}

export function titleOf({ event, subject }: Pick<Entry, "event" | "subject">): Text {
  const what =
    event.type === "skill" ? label("tag", event.tag) : event.type === "act" ? label("action", event.action) : "";
  return say(`card.title.${event.type}`, { name: subject?.name ?? "", what });
}

function sectionsOf(entries: readonly Entry[], shown: (note: Note, entry: Entry) => boolean): Section[] {
  const sections: Section[] = [];
  for (const entry of entries) {
    const notes = (entry.notes ?? []).filter((note) => shown(note, entry));
    const lines = notes.map(({ text, cause }) => ({ text: words(text), cause: words(cause ?? "") }));
    const [title, last] = [words(titleOf(entry)), sections.at(-1)];
    if (last?.title === title) last.lines.push(...lines);
    else if (lines.length) sections.push({ title, lines });
  }
  return sections;
}

export const gmIds = (): string[] => game.users.filter(({ isGM }) => isGM).map(({ id }) => id);

/** Creates a card, or rewrites the one that has this id. */
export async function putCard(
  _id: string,
  card: { sections: Section[]; undone?: boolean },
  flags: CardFlags,
  whisper: string[],
) {
  const content = await foundry.applications.handlebars.renderTemplate(templatePath("chat/card"), card);
  const message = game.messages.get(_id);
  if (message) {
    if (message.content !== content) await asDocument(message).update({ content }, marked({ written: true }));
    return;
  }
  // A card that the GM cleared from the chat is not brought back just to be struck out.
  if (card.undone) return;
  const data = {
    _id,
    content,
    whisper,
    speaker: { alias: words(say("title")) },
    flags: { [MODULE]: { version: VERSION, ...flags } },
  };
  await ChatMessage.create(data as ChatMessage.CreateData, { keepId: true });
}

/** One card says what a group's events did and why. What players may not know goes on a second, to GMs alone. */
export async function postCard(scene: Scene, group: string): Promise<void> {
  const entries = ledgerOf(scene)
    .entries()
    .filter((entry) => entry.group === group);
  const undone = entries.some(({ state }) => state === "undone" || state === "undoing");
  const secret = (note: Note, { subject }: Entry) => Boolean(note.gm) || Boolean(subject?.hidden);
  for (const forGms of [false, true]) {
    const sections = sectionsOf(entries, (note, entry) => secret(note, entry) === forGms);
    if (sections.length === 0) continue;
    await putCard(
      stableId(`${group}/card/${forGms}`),
      { sections, undone },
      { scene: scene.id ?? "", group },
      forGms ? gmIds() : [],
    );
  }
}
