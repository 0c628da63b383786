import { parseArgs } from "node:util";

/** A mistake of the user's, reported in a line and without a stack. */
export class Refusal extends Error {}

/** Runs a command-line tool: reads its flags strictly, answers `--help`, and turns refusals into exit code 1. */
export async function command({ usage, options = {}, allowPositionals = false }, run) {
  try {
    const { values, positionals } = parseArgs({
      options: { ...options, help: { type: "boolean", short: "h" } },
      allowPositionals,
    });
    if (values.help) console.log(`Usage: ${usage}`);
    else await run(values, positionals);
  } catch (error) {
    const misuse = String(error.code).startsWith("ERR_PARSE_ARGS");
    // The system's own refusals, such as a read-only folder, already name their cause and path.
    if (!misuse && !error.syscall && !(error instanceof Refusal)) throw error;
    console.error(misuse ? `${error.message}\nUsage: ${usage}` : error.message);
    process.exitCode = 1;
  }
}
