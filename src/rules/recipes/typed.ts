// Values as people type them, in the spelling that is stored. Anything else is left as it is, for the schema to refuse.

/** A comma before three digits may separate thousands, so it is not taken for a decimal point. */
export function asNumber(input: unknown): unknown {
  const text = typeof input === "string" ? input.trim().replace(/,(?=\d{1,2}$)/, ".") : "";
  return /^[+-]?(\d+\.?|\d*\.\d+)$/.test(text) ? Number(text) : input;
}

export function asBoolean(input: unknown): unknown {
  const text = typeof input === "string" || typeof input === "number" ? String(input).trim() : "";
  if (/^(true|yes|1)$/i.test(text)) return true;
  return input === null || /^(false|no|0)$/i.test(text) ? false : input;
}

export function asDice(input: unknown): unknown {
  if (typeof input !== "string" && typeof input !== "number") return input;
  const text = String(input)
    .toLowerCase()
    .replace(/[−–]/g, "-")
    .replace(/\s+/g, " ")
    .replace(/(?:(\d) ?)?d ?(?=\d)/g, (_, count?: string) => `${count ?? "1"}d`)
    .replace(/^ ?\+?/, "")
    .trim();
  return /^[\dd +-]+$/.test(text) ? text : input;
}

export const DICE = /^([1-9]\d?d[1-9]\d{0,2}|\d{1,4})( ?[+-] ?([1-9]\d?d[1-9]\d{0,2}|\d{1,4})){0,5}$/;

export function asColour(input: unknown): unknown {
  const [, digits] = (typeof input === "string" && /^#?([\da-f]{3}|[\da-f]{6})$/i.exec(input.trim())) || [];
  if (!digits) return input;
  return `#${digits.length === 3 ? digits.replace(/./g, "$&$&") : digits}`;
}

/** One item may stand for a list of it. */
export const asList = (input: unknown): unknown =>
  input === null ? [] : typeof input === "object" && !Array.isArray(input) ? [input] : input;
