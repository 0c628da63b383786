import { zipSync } from "fflate";
import { Refusal } from "./command.js";
import { manifest } from "./module.js";

/** The manifest as released: checked against `tag`, and with the addresses of `repository` (a GitHub URL). */
export function releaseManifest({ tag, repository } = {}) {
  const expected = `v${manifest.version}`;
  if (tag !== undefined && tag !== expected) {
    throw new Refusal(
      `The tag is "${tag}", but module.json says ${manifest.version}, which needs the tag ${expected}.`,
    );
  }
  if (repository === undefined) return manifest;
  if (!/^https:\/\/[^/\s]+\/[\w.-]+\/[\w.-]+\/?$/.test(repository)) {
    throw new Refusal(`--repository must look like https://HOST/OWNER/NAME, not "${repository}".`);
  }
  const url = repository.replace(/(\.git)?\/?$/, "");
  return {
    ...manifest,
    url,
    bugs: `${url}/issues`,
    manifest: `${url}/releases/latest/download/module.json`,
    download: `${url}/releases/download/${expected}/module.zip`,
  };
}

/** The two files of a release, by name. */
export function releaseFiles(files, released) {
  const json = Buffer.from(`${JSON.stringify(released, null, 2)}\n`);
  // A zip stores local time, so a local date gives the same bytes in every time zone.
  const mtime = new Date(2000, 0, 1);
  const zip = zipSync({ ...Object.fromEntries(files), "module.json": json }, { level: 9, mtime });
  return { "module.json": json, "module.zip": zip };
}
