import { parseArgs } from "node:util";
import { runCommand } from "../build/problems.ts";
import { release } from "./release.ts";

const NO_URLS = `Notice: the manifest has no url, manifest or download, so this release installs by hand and never updates itself.
To add them, pass --base-url URL or set GITHUB_REPOSITORY=owner/name.`;

await runCommand("release", async () => {
  const { values } = parseArgs({ options: { "base-url": { type: "string" }, out: { type: "string" } } });
  const hosting = { baseUrl: values["base-url"], repository: process.env.GITHUB_REPOSITORY };
  const { zip, manifest, version, urls } = release({ ...hosting, out: values.out });
  console.log(`Plerion ${version}:\n  ${zip}\n  ${manifest}`);
  console.log(urls ? `Once both are published, Foundry installs it from ${urls.manifest}` : NO_URLS);
});
