import type { Note } from "../../rules/draft";
import { stableId } from "../../rules/entries";
import { same } from "../../rules/ids";
import { label, say, type Text } from "../../rules/text";
import { iconPath, ourOptions, MODULE, templatePath } from "../module";
import { catalogue } from "../rulesets";
import { asDocument, VERSION } from "../stored";
import { words } from "../words";
import type { Entry } from "./entry";
import { logOf } from "./log";

/** What a card keeps in its flags, for its buttons. */
export interface CardFlags {
  readonly scene: string;
  /** The group that Undo reverses. */
  readonly group?: string;
  /** A refused move or event that a GM may allow, as JSON. */
  readonly refused?: string;
  /** A GM has allowed it. */
  readonly allowed?: boolean;
}

export interface Section {
  readonly title: string;
  readonly portrait?: string | undefined;
  readonly lines: { text: string; cause: string; icon?: string | undefined }[];
}

/** A token's picture for an `<img>`, which cannot show the videos that a token can. */
export function portraitOf(token: TokenDocument | undefined): string | undefined {
  const pictures = [token?.texture.src, token?.actor?.img];
  return pictures.find((src) => src && !/\.(webm|mp4|m4v|ogv)(\?|$)/i.test(src)) ?? undefined;
}

/** The icon of the first status or terrain that a text names. A secret one is not named, so it has no icon either. */
function iconIn(text: Text | undefined): string | undefined {
  const rules = catalogue();
  for (const kind of ["status", "terrain"] as const) {
    for (const [id, { icon }] of rules.all(kind)) if (same(rules.name(kind, id), text)) return iconPath(icon);
  }
  const { name: _bearer, ...parts } = typeof text === "object" ? (text.data ?? {}) : {};
  return Object.values(parts).map(iconIn).find(Boolean);
}

export function titleOf({ event, subject }: Pick<Entry, "event" | "subject">): Text {
  const what =
    event.type === "skill" ? label("tag", event.tag) : event.type === "act" ? label("action", event.action) : "";
  return say(`card.title.${event.type}`, { name: subject?.name ?? "", what });
}

function sectionsOf(scene: Scene, entries: readonly Entry[], shown: (note: Note, entry: Entry) => boolean): Section[] {
  const sections: Section[] = [];
  for (const entry of entries) {
    const notes = (entry.notes ?? []).filter((note) => shown(note, entry));
    const lines = notes.map(({ text, cause }) => ({
      text: words(text),
      cause: words(cause ?? ""),
      icon: iconIn(text) ?? iconIn(cause),
    }));
    const [title, last] = [words(titleOf(entry)), sections.at(-1)];
    const portrait = portraitOf(scene.tokens.get("token" in entry.event ? entry.event.token : ""));
    if (last?.title === title) last.lines.push(...lines);
    else if (lines.length) sections.push({ title, portrait, lines });
  }
  return sections;
}

export const gmIds = (): string[] => game.users.filter(({ isGM }) => isGM).map(({ id }) => id);

/** Chat makes links and rolls of text with square brackets, escaped or not. An invisible joiner keeps a name a name. */
function inert({ title, lines, ...section }: Section): Section {
  const plain = (text: string) => text.replaceAll("[", "\u2060[");
  return {
    ...section,
    title: plain(title),
    lines: lines.map((line) => ({ ...line, text: plain(line.text), cause: plain(line.cause) })),
  };
}

/** Creates a card, or rewrites the one that has this id. */
export async function putCard(
  _id: string,
  card: { sections: Section[]; undone?: boolean },
  flags: CardFlags,
  whisper: string[],
) {
  const content = await foundry.applications.handlebars.renderTemplate(templatePath("chat/card"), {
    ...card,
    sections: card.sections.map(inert),
  });
  const message = game.messages.get(_id);
  // A card's id can be foreseen, so a player could have made one of their own for the secrets to be written into.
  if (message && whisper.length > 0 && !message.author?.isGM) await message.delete();
  else if (message) {
    const mine = game.user.isGM || message.author?.isSelf;
    if (mine && message.content !== content)
      await asDocument(message).update({ content }, ourOptions({ written: true }));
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
async function writeCards(scene: Scene, group: string): Promise<void> {
  const entries = logOf(scene)
    .entries()
    .filter((entry) => entry.group === group);
  const undone = entries.some(({ state }) => state === "undone" || state === "undoing");
  const secret = (note: Note, { subject }: Entry) => Boolean(note.gm) || Boolean(subject?.hidden);
  // Whoever posts a whisper can read it, so a deputy leaves that card to the GM who returns.
  for (const forGms of game.user.isGM ? [false, true] : [false]) {
    const sections = sectionsOf(scene, entries, (note, entry) => secret(note, entry) === forGms);
    if (sections.length === 0) continue;
    await putCard(
      stableId(`${group}/card/${forGms}`),
      { sections, undone },
      { scene: scene.id ?? "", group },
      forGms ? gmIds() : [],
    );
  }
}

/** By group. */
const owed = new Map<string, Scene>();

/** An event does not fail for want of its card: one that cannot be posted is owed. */
export const postCard = (scene: Scene, group: string): Promise<void> =>
  writeCards(scene, group).catch(() => void owed.set(group, scene));

export async function postOwedCards(): Promise<void> {
  await Promise.all([...owed].map(([group, scene]) => writeCards(scene, group).then(() => owed.delete(group))));
}
