import type { Battlefield, Placement } from "./battlefield";
import { type Phrase, say, type Text } from "./text";

// How the rules mark what is secret. Who may know what is decided in `foundry/read/known.ts`.

export const isSecret = ({ options }: Pick<Placement, "options">): boolean => Boolean(options.secret);

export const STAYS_SECRET = "stays-secret";

/** The options that terrain inherits from the terrain that it is made of. */
export const secrecyOf = ({ options }: Pick<Placement, "options">) =>
  options.secret ? { secret: true, [STAYS_SECRET]: Boolean(options[STAYS_SECRET]) } : {};

/** A battlefield with each placement exchanged for another, or for none. */
export function withPlacements(
  field: Battlefield,
  change: (placement: Placement) => Placement | undefined,
): Battlefield {
  const { placements } = field;
  const changed = (all: Iterable<Placement>) => [...all].flatMap((placement) => change(placement) ?? []);
  return {
    ...field,
    placements: {
      all: () => changed(placements.all()),
      get(id) {
        const placement = placements.get(id);
        return placement && change(placement);
      },
      overlapping: (area) => changed(placements.overlapping(area)),
    },
  };
}

export const withoutSecrets = (field: Battlefield): Battlefield =>
  withPlacements(field, (placement) => (isSecret(placement) ? undefined : placement));

const UNSEEN = "note.unseen";

/** Reads as "Something unseen" wherever it is shown. It keeps the terrain's name for the GM's card. */
export const secretName = (terrain: Text, placements: readonly Placement[] = []): Phrase =>
  say(UNSEEN, { terrain, placements: placements.map(({ id }) => id).join() });

export const isSecretName = (text: Text | undefined): boolean => typeof text === "object" && text.key === UNSEEN;

/** The ids of the secret placements that a text speaks of. */
export function secretsIn(text: Text | undefined): string[] {
  if (typeof text !== "object") return [];
  if (!isSecretName(text)) return Object.values(text.data ?? {}).flatMap(secretsIn);
  const ids = text.data?.placements;
  return typeof ids === "string" && ids ? ids.split(",") : [];
}

/** A text with each secret name in it exchanged for what `name` returns, if anything. */
export function withSecretsNamed(text: Text, name: (terrain: Text, placements: string[]) => Text | undefined): Text {
  if (typeof text !== "object" || !text.data) return text;
  if (isSecretName(text)) return name(text.data.terrain ?? "", secretsIn(text)) ?? text;
  const parts = Object.entries(text.data).map(([key, part]) => [key, withSecretsNamed(part, name)] as const);
  return say(text.key, Object.fromEntries(parts));
}
