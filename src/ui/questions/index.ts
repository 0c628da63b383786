import { suspended } from "../../foundry/suspended";
import { myQuestions } from "../../foundry/network/commands";
import { attempt } from "../../foundry/words";

let loading: Promise<typeof import("./window")> | undefined;

function follow(afterReload = false): void {
  // The self-test answers its own questions.
  if (suspended() === "self-test") return;
  if (!loading && myQuestions().length === 0) return;
  attempt((loading ??= import("./window")).then(({ followQuestions }) => followQuestions(afterReload)));
}

/** Questions are in the ledgers, so those that were open before a reload are found again. Call at `ready`. */
export function registerQuestions(): void {
  Hooks.on("updateScene", (_scene, changed) => void ("flags" in changed && follow()));
  Hooks.on("updateUser", (user, changed) => void (user.isSelf && "flags" in changed && follow()));
  Hooks.on("updateActor", (_actor, changed) => void ("ownership" in changed && follow()));
  Hooks.on("deleteScene", () => follow());
  follow(true);
}
