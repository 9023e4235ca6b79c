import { BuildError } from "../build/problems.ts";
import { type Package, SYSTEM } from "../build/project.ts";

export function zipName({ id }: Package): string {
  return `${id}.zip`;
}

/** Where the release will be published. `baseUrl` wins. */
export interface Hosting {
  /** The web folder that will hold the files. */
  baseUrl?: string;
  /** A GitHub repository, as `owner/name`. */
  repository?: string;
}

export interface ReleaseUrls {
  url: string;
  /** What Foundry polls for updates, so it names no version. */
  manifest: string;
  download: string;
  /** Only a repository has these. */
  bugs?: string;
  readme?: string;
}

function inFolder(baseUrl: string, owner: Package): ReleaseUrls {
  const base = /^https?:\/\/\S+$/i.test(baseUrl) && URL.canParse(baseUrl) ? new URL(baseUrl) : null;
  if (!base) throw new BuildError(`--base-url must be a full http:// or https:// address, not "${baseUrl}".`);
  if (base.username || base.password) throw new BuildError("--base-url must hold no password: the manifest is public.");
  if (/[?#]/.test(baseUrl) || /\.(json|zip)$/i.test(base.pathname)) {
    throw new BuildError(
      `--base-url must be the folder that will hold the files, with no file name, ? or #: "${baseUrl}".`,
    );
  }
  const url = base.href.replace(/\/+$/, "");
  return { url, manifest: `${url}/${owner.manifest}`, download: `${url}/${zipName(owner)}` };
}

function onGitHub(repository: string, version: string, owner: Package): ReleaseUrls {
  if (!/^[\w-]+\/[\w.-]+$/.test(repository)) {
    throw new BuildError(`GITHUB_REPOSITORY must be owner/name, not "${repository}".`);
  }
  const url = `https://github.com/${repository}`;
  return {
    url,
    manifest: `${url}/releases/latest/download/${owner.manifest}`,
    download: `${url}/releases/download/v${version}/${zipName(owner)}`,
    bugs: `${url}/issues`,
    readme: `${url}/blob/v${version}/${owner === SYSTEM ? "README.md" : "docs/extras.md"}`,
  };
}

/** Null when nothing says where the release will be: a made-up address is worse than none. */
export function releaseUrls(
  { baseUrl, repository }: Hosting,
  version: string,
  owner: Package = SYSTEM,
): ReleaseUrls | null {
  if (baseUrl !== undefined) return inFolder(baseUrl, owner);
  return repository ? onGitHub(repository, version, owner) : null;
}
