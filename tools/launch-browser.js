import { chromium } from "playwright-core";
import { findBrowser } from "./find-browser.js";

/** WebGL runs in software, so that it is the same everywhere. Composing the page that way too costs four times the time. */
export async function launchBrowser() {
  const args = ["--use-angle=swiftshader", "--disable-gpu-compositing"];
  return chromium.launch({ executablePath: await findBrowser(), args });
}
