import { parseArgs } from "node:util";
import { runCommand } from "../build/problems.ts";
import { EXTRAS, SYSTEM } from "../build/project.ts";
import { release } from "./release.ts";

const NO_URLS = `Notice: the manifests have no url, manifest or download, so this release installs by hand and never updates itself.
To add them, pass --base-url URL or set GITHUB_REPOSITORY=owner/name.`;

await runCommand("release", async () => {
  const { values } = parseArgs({ options: { "base-url": { type: "string" }, out: { type: "string" } } });
  const hosting = { baseUrl: values["base-url"], repository: process.env.GITHUB_REPOSITORY };
  for (const owner of [SYSTEM, EXTRAS]) {
    const { zip, manifest, version, urls } = release({ ...hosting, out: values.out }, owner);
    console.log(`${owner.id} ${version}:\n  ${zip}\n  ${manifest}`);
    if (urls) console.log(`Once both are published, Foundry installs it from ${urls.manifest}`);
    else if (owner === EXTRAS) console.log(NO_URLS);
  }
});
