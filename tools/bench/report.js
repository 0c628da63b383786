import { Refusal } from "../command.js";
import { FIGURES } from "./figures.js";

/** Prints the figures with the given keys, and then refuses if any misses its target or was not measured. */
export function report(keys, measured, { json }) {
  const rows = keys.map((key) => {
    const [{ least, most }, value] = [FIGURES[key], measured[key] ?? NaN];
    const [target, met] =
      least === undefined ? [`${most} or less`, value <= most] : [`${least} or more`, value >= least];
    return [key, { measured: Math.round(value * 100) / 100, target, met }];
  });
  if (json) console.log(JSON.stringify(Object.fromEntries(rows.map(([key, row]) => [key, row.measured]))));
  else console.table(Object.fromEntries(rows));
  const missed = rows.filter(([, { met }]) => !met).map(([key]) => key);
  if (missed.length) throw new Refusal(`Missed the target: ${missed.join(", ")}`);
}
