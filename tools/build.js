import { bundle } from "./bundle.js";
import { command } from "./command.js";

await command({ usage: "npm run build [-- --code]", options: { code: { type: "boolean" } } }, async () => {
  await bundle();
});
