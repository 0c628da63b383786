import { templatePath } from "../../foundry/module";
import { knownField } from "../../foundry/read/known";
import { attempt, words } from "../../foundry/words";
import type { Character } from "../../rules/character";
import { signed } from "../../rules/signed";
import { label, say, type Text } from "../../rules/text";
import { refusalOfCheck } from "../../rulesets/exalted/refusals";
import { onHook } from "../system";
import { diceOf, type Part, type AttackModifiers, modifiersByTarget } from "./modifiers";
import { refusedKinds } from "./refusals";
import { characterAt } from "./rules";
import { guarded, type Session } from "./session";
import { type Form, isAttack, type Roller, type Target } from "./shapes";
import { awaited, unpassedKinds } from "./steps";
import { ensureSession } from "./wrap";

// Our part of the roller's window: each modifier with its reason, and switches for what the roller cannot know.

/** In pixels, between our part and its neighbours. */
const GAP = 22;

const modifierName = (id: string) => label("modifier", `exalted:${id}`);

function rowOf(title: Text, { lines, included }: Part) {
  const reasons = lines.map(({ amount, reason }) => `${signed(amount)} ${words(reason)}`);
  const own = included ? words(say("exalted.roller.included", { amount: signed(included) })) : "";
  return reasons.length || own ? [{ title: words(title), reasons, own }] : [];
}

const remark = (title: Text, reason: Text) => [{ title: words(title), reasons: [words(reason)], own: "" }];

function rowsAgainst({ target, parts, clash, crash, defense, hardness }: AttackModifiers & { target: Target }) {
  const type = target.rollData.defenseType;
  const is = (name: Text, value: number) => say("exalted.roller.comesTo", { name, value });
  const verdict =
    typeof clash === "object" && say(`exalted.roller.${clash.won ? "won" : "lost"}`, { defense: clash.defense });
  const defends = !clash && (type === "parry" || type === "evasion");
  return [
    ...rowOf(modifierName("successes"), parts.successes),
    ...(clash ? remark(label("action", "exalted:clash"), verdict || say("exalted.roller.clash")) : []),
    ...(defends ? rowOf(is(label("choice", `exalted:${type}`), defense), parts[type]) : []),
    ...rowOf(modifierName("damage"), parts.damage),
    ...(crash ? remark(is(modifierName("hardness"), hardness), crash.reason) : []),
  ];
}

/** Only the switches that would change something. */
function switchesFor(who: Character, form: Form): string[] {
  const attack = isAttack(form);
  const deaf = attack && Object.keys(form.targets).some((id) => who.play.find(id)?.has("deafened"));
  const moves = !attack && ["crippled", "mounted", "prone", "clinched"].some((id) => who.has(id));
  return [
    ...(who.has("blinded") ? (attack ? ["only-sight"] : ["sight", "only-sight", "read"]) : []),
    ...(who.has("deafened") ? ["hearing", "only-hearing"] : []),
    ...(who.has("crippled") ? ["limb"] : []),
    ...(moves ? ["movement"] : []),
    ...(deaf ? ["unseen"] : []),
  ];
}

function contextOf(form: Form, session: Session) {
  const who = characterAt(session.token, knownField);
  if (!who) return undefined;
  const rolls = form.rollType !== "useOpposingCharms";
  const attacks = modifiersByTarget(form, session, who);
  const dice = diceOf(form, session, attacks.length === 1 ? attacks[0]?.target : undefined);
  const groups = [
    { name: "", rows: rolls ? rowOf(modifierName("dice"), dice) : [] },
    ...attacks.map((each) => ({ name: who.play.character(each.target.id).state.name, rows: rowsAgainst(each) })),
  ].filter(({ rows }) => rows.length);
  const switches = (rolls ? switchesFor(who, form) : []).map((id) => ({
    id,
    label: words(label(id === "unseen" ? "field" : "choice", `exalted:${id}`)),
    on: session.switches.has(id),
  }));
  const refused = words(refusalOfCheck(who, refusedKinds(who, unpassedKinds(form, session))) ?? "");
  const waiting = words(awaited(form, session) ?? "");
  return groups.length || switches.length || refused || waiting ? { groups, switches, refused, waiting } : undefined;
}

const contextFor = (app: Roller) => guarded(app, (session) => contextOf(app.object, session));

/** The open rollers, and what each shows. */
const shown = new Map<Roller, string | undefined>();

const heights = new WeakMap<Roller, number>();

/** The roller has a fixed height with nothing to spare, so it grows by what is added. */
function makeRoom(app: Roller, part: HTMLElement | null): void {
  const wanted = part ? part.offsetHeight + GAP : 0;
  const more = wanted - (heights.get(app) ?? 0);
  heights.set(app, wanted);
  if (more && app.position.height !== "auto") app.setPosition({ height: app.position.height + more });
}

async function draw(app: Roller): Promise<void> {
  await ensureSession(app);
  const context = contextFor(app);
  shown.set(app, JSON.stringify(context));
  const html =
    context && (await foundry.applications.handlebars.renderTemplate(templatePath("exalted-roller"), context));
  if (!app.rendered) return;
  app.element.querySelector(".lt-roller")?.remove();
  if (html) app.element.querySelector(".form-footer")?.insertAdjacentHTML("beforebegin", html);
  const part = app.element.querySelector<HTMLElement>(".lt-roller");
  makeRoom(app, part);
  // The change goes on to the roller's form, which draws itself again.
  part?.addEventListener("change", ({ target }) => {
    const { value, checked } = target as HTMLInputElement;
    guarded(app, ({ switches }) => (checked ? switches.add(value) : switches.delete(value)));
  });
}

/** Only a real change redraws a roller, since that loses what is half typed. */
function refresh(): void {
  for (const [app, before] of shown) {
    if (!app.rendered) shown.delete(app);
    else if (JSON.stringify(contextFor(app)) !== before) attempt(app.render());
  }
}

export function showInRoller(): void {
  onHook("renderRollForm", (app: Roller) => attempt(draw(app)));
  const soon = foundry.utils.debounce(refresh, 50);
  for (const hook of ["livingTerrain.settled", "updateScene"]) onHook(hook, () => void (shown.size && soon()));
}
