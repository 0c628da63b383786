import type { TokenWithActor } from "../../foundry/system-adapter";
import { hasActor } from "../../foundry/read/characters";
import { myKnowledge } from "../../foundry/read/known";
import type { Field, Values } from "../../rules/fields";

/** What a panel is drawn from, besides the rules. */
export interface View {
  readonly scene: Scene;
  readonly target: TokenWithActor | undefined;
  /** The panel as it stands. What is typed for actions and checks lives nowhere else. */
  readonly form: ParentNode;
}

const isKnownToken = ({ id, parent }: TokenDocument): boolean =>
  parent !== null && myKnowledge(parent).ofToken(id ?? "");

/** The first token that this user targets and still knows of, other than the character itself. */
export const targetOf = (token: TokenDocument): TokenWithActor | undefined =>
  [...game.user.targets]
    .map(({ document }) => document)
    .filter(hasActor)
    .find((other) => other.parent === token.parent && other !== token && isKnownToken(other));

/** A field that wants a token starts with the target. */
export const aimedAt = (fields: readonly Field[], { target }: View): Values =>
  Object.fromEntries(fields.filter(({ type }) => type === "token").map(({ id }) => [id, target?.id]));
