import { suspended } from "../../foundry/suspended";
import { answerQuestion } from "../../foundry/network/commands";
import { isWriter, myQuestions } from "../../foundry/network/submit";
import type { OpenQuestion } from "../../foundry/events/questions";
import { attempt } from "../../foundry/words";
import type { Form } from "./shapes";

// Rising and a Shift's Join Battle are rolled in the system's roller, and its result answers the rules' question.

const RISING = 2;

const ROLLS: Readonly<Record<string, object | undefined>> = {
  "exalted:join-battle": { rollType: "joinBattle", pool: "joinbattle" },
  "exalted:rise": {
    rollType: "ability",
    attribute: "dexterity",
    ability: "dodge",
    pool: "movement",
    difficulty: RISING,
  },
};

/** The open question that a roll is for. */
export function questionFor({ id }: TokenDocument, { rollType }: Form): OpenQuestion | undefined {
  const topic = { joinBattle: "exalted:join-battle", ability: "exalted:rise" }[rollType];
  return myQuestions().find(({ question }) => question.token === id && question.topic === topic);
}

export function answerWithRoll(token: TokenDocument, form: Form): void {
  const open = questionFor(token, form);
  const rose = (form.diceRollTotal ?? 0) >= RISING ? "pass" : "fail";
  // The system adds a Join Battle roll to Initiative itself, which leaves nothing for the rules to add.
  if (open) attempt(answerQuestion(open, form.rollType === "joinBattle" ? 0 : rose));
}

/** One user rolls: the first of the token's players who is online, or else the GM who is the writer. */
function rollsFor(actor: Actor): boolean {
  const player = game.users.find((user) => user.active && !user.isGM && actor.testUserPermission(user, "OWNER"));
  return player ? player.isSelf : isWriter();
}

export function openRollsForQuestions(): void {
  let known = new Set<string>();
  Hooks.on("updateScene", (_scene, changed) => {
    if (!("flags" in changed) || suspended()) return;
    const questions = myQuestions();
    const fresh = questions.filter(({ entry }) => !known.has(entry.id));
    known = new Set(questions.map(({ entry }) => entry.id));
    for (const { scene, question } of fresh) {
      const data = ROLLS[question.topic];
      const actor = scene.tokens.get(question.token ?? "")?.actor as
        (Actor & { actionRoll(data: object): Promise<void> }) | null;
      if (data && actor && rollsFor(actor)) attempt(actor.actionRoll({ ...data }));
    }
  });
}
