/** A modifier as it is shown, with a true minus sign. */
export const signed = (amount: number): string => (amount > 0 ? `+${amount}` : String(amount).replace("-", "−"));
