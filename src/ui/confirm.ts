import { words } from "../foundry/words";
import { say, type Text } from "../rules/text";

interface Button {
  readonly label: string;
  readonly default?: boolean;
}

async function ask(title: Text, question: Text, yes: Button, no: Button): Promise<boolean> {
  const answer = await foundry.applications.api.DialogV2.confirm({
    classes: ["lt-dialog"],
    window: { title: words(title) },
    content: `<p>${foundry.utils.escapeHTML(words(question))}</p>`,
    yes,
    no,
  });
  return answer === true;
}

/** A question with one button to go ahead, which Enter presses. */
export const confirm = (title: Text, question: Text, yes: Text): Promise<boolean> =>
  ask(title, question, { label: words(yes), default: true }, { label: words(say("controls.cancel")), default: false });

/** Confirms an action that cannot be undone, so Enter presses `no`. */
export const confirmLoss = (title: Text, question: Text, yes: Text, no: Text): Promise<boolean> =>
  ask(title, question, { label: words(yes) }, { label: words(no) });
