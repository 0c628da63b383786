import { cp, mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { extractPack } from "@foundryvtt/foundryvtt-cli";

/** Reads the compiled packs as `{ [name]: documents }`. Opening a LevelDB rewrites and locks it, so this opens copies. */
export async function readPacks(moduleDir, manifest) {
  const scratch = await mkdtemp(join(tmpdir(), "living-terrain-packs-"));
  const packs = {};
  try {
    for (const { name, path = `packs/${name}` } of manifest.packs ?? []) {
      await cp(join(moduleDir, path), join(scratch, name), { recursive: true }).catch((cause) => {
        throw new Error(`The pack "${name}" is not compiled at ${path}. Run npm run build.`, { cause });
      });
      packs[name] = [];
      // Returning false keeps the entry from being written to a file.
      const transformEntry = (entry) => (packs[name].push(entry), false);
      await extractPack(join(scratch, name), join(scratch, `${name}.out`), { transformEntry });
    }
    return packs;
  } finally {
    await rm(scratch, { recursive: true, force: true });
  }
}
