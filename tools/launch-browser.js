import { chromium } from "playwright-core";
import { findBrowser } from "./find-browser.js";

/** WebGL runs in software, so that it is the same everywhere. Composing the page that way too costs four times the time. */
const args = ["--use-angle=swiftshader", "--disable-gpu-compositing"];

export const launchBrowser = async () => chromium.launch({ executablePath: await findBrowser(), args });

/** A browser that other processes on this computer drive through `chromium.connect`. */
export const launchBrowserServer = async () =>
  chromium.launchServer({ executablePath: await findBrowser(), args, host: "127.0.0.1" });
