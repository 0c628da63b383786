import { BadInput, say } from "../rules/text";

export type Fields = Readonly<Record<string, unknown>>;

export function sceneOf(value: unknown): Scene {
  const { documentName, parent } = (value ?? {}) as Partial<Gaps.Document>;
  if (documentName !== "Scene")
    throw new BadInput(
      say("error.wrongArgument", { wanted: "Scene", got: parent?.documentName ?? documentName ?? typeof value }),
    );
  return value as Scene;
}

export function locate(token: TokenDocument): [scene: Scene, id: string] {
  if ((token as TokenDocument | undefined)?.documentName !== "Token" || !token.parent || !token.id) {
    throw new BadInput(say("error.wrongArgument", { wanted: "TokenDocument", got: typeof token }));
  }
  return [token.parent, token.id];
}
