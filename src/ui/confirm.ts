import { words } from "../foundry/words";
import { say, type Text } from "../rules/text";

/** A question with one button to go ahead, which Enter presses. */
export async function confirm(title: Text, question: Text, yes: Text): Promise<boolean> {
  const answer = await foundry.applications.api.DialogV2.confirm({
    window: { title: words(title) },
    content: `<p>${foundry.utils.escapeHTML(words(question))}</p>`,
    yes: { label: words(yes), default: true },
    no: { label: words(say("controls.cancel")), default: false },
  });
  return answer === true;
}
