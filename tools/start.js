import { resolve } from "node:path";
import { command, Refusal } from "./command.js";
import { compile } from "./compile.js";
import { install, installFolder } from "./install.js";
import { manifest, root, shippedFiles } from "./module.js";

// Foundry itself listens on 30000.
const DEFAULT_PORT = "30013";

async function installIn(folder) {
  if (!folder) throw new Refusal("--foundry needs the path of Foundry's user data folder.");
  // npm runs scripts in the package's root, and keeps the folder that the user typed in as INIT_CWD.
  const target = installFolder(resolve(process.env.INIT_CWD ?? ".", folder));
  await compile();
  install(shippedFiles(), target);
  console.log(`Installed in ${target}\nRestart Foundry, then enable ${manifest.title} under Manage Modules.`);
}

async function serveSandbox(port) {
  if (!/^\d+$/.test(port) || port > 65535) throw new Refusal(`--port must be a number from 0 to 65535, not "${port}".`);
  await compile();
  const { serve } = await import("../sandbox/serve.js");
  try {
    const { url } = await serve({ port: Number(port), moduleDir: root });
    console.log(`The ${manifest.title} sandbox is at ${url}\nIt is a stand-in, not Foundry. Ctrl+C stops it.`);
  } catch (error) {
    if (error.code === "EADDRINUSE") throw new Refusal(`Port ${port} is in use. Try: npm start -- --port 0`);
    throw error;
  }
}

await command(
  {
    usage: "npm start [-- --port PORT]\n       npm start -- --foundry DATA_DIR",
    options: { port: { type: "string" }, foundry: { type: "string" } },
  },
  ({ port, foundry }) => {
    if (foundry === undefined) return serveSandbox(port ?? DEFAULT_PORT);
    if (port !== undefined)
      throw new Refusal("--foundry installs the module and serves nothing, so it takes no --port.");
    return installIn(foundry);
  },
);
