import { answerWithRoll } from "./questions";
import { diceOf, modifiersAgainst, modifiersByTarget, unapplied } from "./modifiers";
import { catchUpInitiative, guarded, startSession, type Session, sessionOf } from "./session";
import { type Form, isAttack, type Methods, type Roller, type RollerClass, type Target } from "./shapes";
import { afterAccuracy, afterResults, applyModifiers, declare, giveOwedOnslaught, mayRoll } from "./steps";

// The system fires no hooks, so its roller's methods are wrapped. Our modifiers are added where the roller uses a
// number and never where it keeps one, so they reach neither its inputs nor its saved rolls.

type Wrappers = {
  [Name in keyof Methods]: (
    app: Roller,
    original: Methods[Name],
    ...args: Parameters<Methods[Name]>
  ) => ReturnType<Methods[Name]>;
};

/** Any of the roller's methods may be the first that is called, so each starts the session if there is none. */
export async function ensureSession(app: Roller): Promise<void> {
  await startSession(app, (session) => declare(app.object, session));
}

const offersAnswered = (app: Roller) => Promise.allSettled([...(sessionOf(app)?.offers ?? [])]);

async function mayProceed(app: Roller): Promise<boolean> {
  await ensureSession(app);
  if (guarded(app, (session) => mayRoll(app.object, session)) === false) return false;
  await offersAnswered(app);
  return true;
}

/** The roller's button shows a target's numbers only when there is just one. */
function shownTarget({ targets }: Form): Target | undefined {
  const all = Object.values(targets);
  return all.length === 1 ? all[0] : undefined;
}

const wrappers: Wrappers = {
  // A quick roll has no dialog to wait in.
  async roll(app, roll) {
    if (!app.object.skipDialog) return roll();
    await ensureSession(app);
    await offersAnswered(app);
    if (!(await mayProceed(app))) return false;
    const result = await roll();
    guarded(app, (session) => giveOwedOnslaught(app.object, session));
    return result;
  },

  close(app, close, ...args) {
    guarded(app, (session) => giveOwedOnslaught(app.object, session));
    return close(...args);
  },

  async _resolveRoll(app, resolveRoll) {
    await ensureSession(app);
    guarded(app, (session) => catchUpInitiative(app, session));
    await resolveRoll();
    guarded(app, ({ token }) => answerWithRoll(token, app.object));
  },

  async _attackRoll(app, attackRoll) {
    const form = app.object;
    const step = form.rollType;
    const takeBack = guarded(app, (session) => {
      const modifiers = form.target && modifiersAgainst(form, session, form.target);
      return modifiers ? applyModifiers(form, modifiers) : undefined;
    });
    await attackRoll().finally(takeBack);
    if (step === "accuracy") guarded(app, (session) => afterAccuracy(form, session));
    else if (form.rollType === "damageResults") guarded(app, (session) => afterResults(form, session));
  },

  async _assembleDicePool(app, assemble, display) {
    await ensureSession(app);
    const form = app.object;
    const more = guarded(app, (session) => unapplied(diceOf(form, session, display ? shownTarget(form) : form.target)));
    return (await assemble(display)) + (more ?? 0);
  },

  // For its button the roller reads the target directly, and does so before it first waits.
  _assembleDamagePool(app, assemble, display) {
    const shownModifiers = (session: Session) => {
      catchUpInitiative(app, session);
      return modifiersByTarget(app.object, session);
    };
    const attacks = display ? guarded(app, shownModifiers) : [];
    const kept = (attacks ?? []).map(({ target: { rollData }, defense, parts }) => {
      const own = { defense: rollData.defense, damageModifier: rollData.damageModifier };
      Object.assign(rollData, { defense, damageModifier: own.damageModifier + unapplied(parts.damage) });
      return [rollData, own] as const;
    });
    try {
      return assemble(display);
    } finally {
      for (const [rollData, own] of kept) Object.assign(rollData, own);
    }
  },

  async _updateRollerResources(app, updateResources) {
    await ensureSession(app);
    guarded(app, (session) => catchUpInitiative(app, session));
    await updateResources();
    // An extended roll comes here once for each interval.
    guarded(app, () => (app.object.originalInitiative = app.object.characterInitiative));
  },

  // The system takes off its own status dice again whenever a saved roll is used, and keeps its last target's numbers.
  getSavedRollData(app, save) {
    const saved = save();
    guarded(app, ({ share, targetStates }) => {
      saved.diceModifier -= share.modifier;
      const untargeted = { targetSpecificDiceMod: 0, targetSpecificSuccessMod: 0, targetSpecificDamageMod: 0 };
      if (targetStates.size && isAttack(saved))
        Object.assign(saved, untargeted, { defense: 0, hardness: 0, isClash: false });
    });
    return saved;
  },
};

export function wrapRoller({ prototype, DEFAULT_OPTIONS: { form } }: RollerClass): void {
  type Method = (...args: unknown[]) => unknown;
  const methods = prototype as Record<keyof Methods, Method>;
  for (const [name, wrapper] of Object.entries(wrappers) as [keyof Methods, Method][]) {
    const original = methods[name];
    methods[name] = function (...args) {
      return wrapper(this, original.bind(this), ...args);
    };
  }
  const { handler } = form;
  // A step that is held up counts as an edit of the form, which leaves the roller where it is.
  form.handler = async function (event, ...rest) {
    const held = event.type === "submit" && !(await mayProceed(this));
    return handler.call(this, held ? { type: "change" } : event, ...rest);
  };
}
