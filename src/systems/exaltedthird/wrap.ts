import { answerWithRoll } from "./questions";
import { diceOf, reckon, reckonAll, rest } from "./reckoning";
import { catchUpInitiative, guarded, meet, type Session, sessionOf } from "./session";
import { type Form, isAttack, type Methods, type Roller, type RollerClass, type Target } from "./shapes";
import { afterAccuracy, afterResults, aim, declare, leave, mayRoll } from "./steps";

// The system fires no hooks, so its roller's methods are wrapped. Our modifiers are added where the roller uses a
// number and never where it keeps one, so they reach neither its inputs nor its saved rolls.

type Wrappers = {
  [Name in keyof Methods]: (
    app: Roller,
    original: Methods[Name],
    ...args: Parameters<Methods[Name]>
  ) => ReturnType<Methods[Name]>;
};

/** The first call meets the roller, whichever of its methods that comes from. */
export async function attend(app: Roller): Promise<void> {
  await meet(app, (session) => declare(app.object, session));
}

const offersAnswered = (app: Roller) => Promise.allSettled([...(sessionOf(app)?.offers ?? [])]);

async function cleared(app: Roller): Promise<boolean> {
  await attend(app);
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
    await attend(app);
    await offersAnswered(app);
    if (!(await cleared(app))) return false;
    const result = await roll();
    guarded(app, (session) => leave(app.object, session));
    return result;
  },

  close(app, close, ...args) {
    guarded(app, (session) => leave(app.object, session));
    return close(...args);
  },

  async _resolveRoll(app, resolveRoll) {
    await attend(app);
    guarded(app, (session) => catchUpInitiative(app, session));
    await resolveRoll();
    guarded(app, ({ token }) => answerWithRoll(token, app.object));
  },

  async _attackRoll(app, attackRoll) {
    const form = app.object;
    const step = form.rollType;
    const takeBack = guarded(app, (session) => {
      const reckoning = form.target && reckon(form, session, form.target);
      return reckoning ? aim(form, reckoning) : undefined;
    });
    await attackRoll().finally(takeBack);
    if (step === "accuracy") guarded(app, (session) => afterAccuracy(form, session));
    else if (form.rollType === "damageResults") guarded(app, (session) => afterResults(form, session));
  },

  async _assembleDicePool(app, assemble, display) {
    await attend(app);
    const form = app.object;
    const more = guarded(app, (session) => rest(diceOf(form, session, display ? shownTarget(form) : form.target)));
    return (await assemble(display)) + (more ?? 0);
  },

  // For its button the roller reads the target directly, and does so before it first waits.
  _assembleDamagePool(app, assemble, display) {
    const reckonShown = (session: Session) => {
      catchUpInitiative(app, session);
      return reckonAll(app.object, session);
    };
    const reckonings = display ? guarded(app, reckonShown) : [];
    const kept = (reckonings ?? []).map(({ target: { rollData }, defense, parts }) => {
      const own = { defense: rollData.defense, damageModifier: rollData.damageModifier };
      Object.assign(rollData, { defense, damageModifier: own.damageModifier + rest(parts.damage) });
      return [rollData, own] as const;
    });
    try {
      return assemble(display);
    } finally {
      for (const [rollData, own] of kept) Object.assign(rollData, own);
    }
  },

  async _updateRollerResources(app, updateResources) {
    await attend(app);
    guarded(app, (session) => catchUpInitiative(app, session));
    await updateResources();
    // An extended roll comes here once for each interval.
    guarded(app, () => (app.object.originalInitiative = app.object.characterInitiative));
  },

  // The system takes off its own status dice again whenever a saved roll is used, and keeps its last target's numbers.
  getSavedRollData(app, save) {
    const saved = save();
    guarded(app, ({ share, engagements }) => {
      saved.diceModifier -= share.modifier;
      const untargeted = { targetSpecificDiceMod: 0, targetSpecificSuccessMod: 0, targetSpecificDamageMod: 0 };
      if (engagements.size && isAttack(saved))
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
    const held = event.type === "submit" && !(await cleared(this));
    return handler.call(this, held ? { type: "change" } : event, ...rest);
  };
}
