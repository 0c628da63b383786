import { command } from "./command.js";
import { compile, compileCode } from "./compile.js";

await command(
  { usage: "npm run build [-- --code]\n--code leaves the packs as they are.", options: { code: { type: "boolean" } } },
  ({ code }) => (code ? compileCode() : compile()),
);
