import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { command } from "./command.js";
import { compile } from "./compile.js";
import { root, shippedFiles } from "./module.js";
import { releaseFiles, releaseManifest } from "./release.js";

await command(
  {
    usage: "npm run package [-- --tag vVERSION --repository URL]",
    options: { tag: { type: "string" }, repository: { type: "string" } },
  },
  async (flags) => {
    const released = releaseManifest(flags);
    await compile();
    mkdirSync(join(root, "dist"), { recursive: true });
    for (const [name, bytes] of Object.entries(releaseFiles(shippedFiles(), released))) {
      writeFileSync(join(root, "dist", name), bytes);
      console.log(`dist/${name}  ${Math.ceil(bytes.length / 1000)} kB`);
    }
  },
);
