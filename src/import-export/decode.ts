import { BadInput, say } from "../rules/text";

const MOST_MEGABYTES = 5;

export function checkLength(bytes: number): void {
  if (bytes <= MOST_MEGABYTES * 2 ** 20) return;
  const size = Math.ceil((bytes / 2 ** 20) * 10) / 10;
  throw new BadInput(say("exchange.refused.size", { size, most: MOST_MEGABYTES }));
}

/** JSON begins with an ASCII character, so without a mark the byte that is zero tells UTF-16's order. */
function encodingOf([first, second]: Uint8Array): string {
  if ((first === 0xff && second === 0xfe) || (first !== 0 && second === 0)) return "utf-16le";
  return (first === 0xfe && second === 0xff) || first === 0 ? "utf-16be" : "utf-8";
}

/** A file's text without its mark. `guessed` says that it was no Unicode, and was read as Windows would have saved it. */
export function decode(bytes: Uint8Array): { text: string; guessed: boolean } {
  checkLength(bytes.length);
  const encoding = encodingOf(bytes);
  const read = (label: string, fatal: boolean) => new TextDecoder(label, { fatal }).decode(bytes);
  try {
    const text = read(encoding, encoding === "utf-8").replace(/^\uFEFF+/, "");
    if (text.slice(0, 2).includes("\0")) throw new BadInput(say("exchange.refused.encoding"));
    return { text, guessed: false };
  } catch (error) {
    if (error instanceof BadInput) throw error;
    return { text: read("windows-1252", false), guessed: true };
  }
}
