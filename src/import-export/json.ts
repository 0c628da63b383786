import { printParseErrorCode, visit } from "jsonc-parser";
import { BadInput, say, type Text } from "../rules/text";
import { type Data, isUnsafe, type Skipped } from "./data";

const MOST_LEVELS = 32;
const MOST_QUOTED = 30;

const CAUSES: Readonly<Record<string, string | undefined>> = {
  CommaExpected: "comma",
  ColonExpected: "colon",
  PropertyNameExpected: "key",
  ValueExpected: "value",
  EndOfFileExpected: "more",
  CloseBraceExpected: "bracket",
  CloseBracketExpected: "bracket",
  UnexpectedEndOfString: "quote",
};

const placeAt = (line: number, column: number): Text => say("exchange.place", { line: line + 1, column: column + 1 });

function refuse(cause: Text, line: number, column: number): never {
  throw new BadInput(say("exchange.refused.at", { place: placeAt(line, column), cause }));
}

/**
 * Parses JSON as people edit it, with comments and trailing commas, and stops at the first fault. `JSON.parse` would
 * not say where that is, nor stop at a depth, nor notice that a key comes twice.
 */
export function parseJson(text: string): { value: unknown; skipped: Skipped[] } {
  if (!text.trim()) throw new BadInput(say("exchange.refused.empty"));
  const top: unknown[] = [];
  const open: (Record<string, unknown> | unknown[])[] = [top];
  const skipped: Skipped[] = [];
  let key = "";

  function put(value: unknown): void {
    const holder = open.at(-1) ?? top;
    if (Array.isArray(holder)) holder.push(value);
    else if (!isUnsafe(key)) holder[key] = value;
  }
  const begin = (make: () => Data | unknown[]) => (_at: number, _length: number, line: number, column: number) => {
    if (open.length > MOST_LEVELS) refuse(say("exchange.cause.depth", { most: MOST_LEVELS }), line, column);
    const made = make();
    put(made);
    open.push(made);
  };

  const visitor: Parameters<typeof visit>[1] = {
    onObjectBegin: begin(() => ({})),
    onArrayBegin: begin(() => []),
    onObjectEnd: () => void open.pop(),
    onArrayEnd: () => void open.pop(),
    onLiteralValue: put,
    onObjectProperty(name, _at, _length, line, column) {
      key = name;
      const quoted = name.slice(0, MOST_QUOTED);
      if (isUnsafe(key)) skipped.push({ what: placeAt(line, column), why: say("exchange.why.key", { key: quoted }) });
      else if (Object.hasOwn(open.at(-1) ?? top, key))
        refuse(say("exchange.cause.twice", { key: quoted }), line, column);
    },
    onError(code, at, length, line, column) {
      const found = text.slice(at, at + Math.min(length, MOST_QUOTED));
      const cause = at >= text.length ? "end" : (CAUSES[printParseErrorCode(code)] ?? "symbol");
      refuse(say(`exchange.cause.${cause}`, { found }), line, column);
    },
  };
  visit(text, visitor, { allowTrailingComma: true });
  return { value: top[0], skipped };
}
