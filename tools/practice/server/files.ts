/** Everything served over HTTP: the page, the client bundle, icons and the packages' folders. */
import type { IncomingMessage, RequestListener, ServerResponse } from "node:http";
import sirv from "sirv";
import { escapeHTML } from "../common/utils.ts";
import { ownFiles } from "./own-files.ts";
import { isInside, type Package } from "./packages.ts";

/** Many Foundry servers sit under a prefix, where root-absolute URLs break. */
export const PREFIX = "/table/";

const TYPES: Record<string, string> = { js: "text/javascript", css: "text/css", svg: "image/svg+xml" };

function page(packages: Package[]): string {
  const imports = packages.flatMap(({ kind, route, manifest }) =>
    (manifest.styles ?? []).map((style) => {
      const { src, layer = kind === "system" ? "system" : "modules" } =
        typeof style === "string" ? { src: style } : style;
      return `@import url("${encodeURI(`${route}/${src}`)}")${layer ? ` layer(${escapeHTML(layer)})` : ""};`;
    }),
  );
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${escapeHTML(packages[0]?.manifest.title)} · practice table</title>
<link rel="icon" href="icons/table/tables.svg">
<style>
@layer reset, variables, elements, applications, system, modules;
@import url("table.css");
${imports.join("\n")}
</style>
<script type="module" src="table.js"></script>
</head>
<body class="vtt game"></body>
</html>`;
}

/** Stops other sites, and names that merely resolve to loopback, from reaching the world. */
export function isOwnOrigin({ headers, socket }: IncomingMessage): boolean {
  const hosts = ["127.0.0.1", "localhost"].map((name) => new URL(`http://${name}:${socket.localPort}`).host);
  if (!hosts.includes(headers.host ?? "")) return false;
  if (headers.origin !== undefined && headers.origin !== `http://${headers.host}`) return false;
  // A tag sends no origin, and a page on another port of this machine counts as the same site. A link may be followed.
  const site = headers["sec-fetch-site"] ?? "none";
  return site === "none" || site === "same-origin" || headers["sec-fetch-dest"] === "document";
}

/** A package under development may hold `.git`, `.env` and links to elsewhere. */
function isPublic(folder: string, route: string): boolean {
  try {
    const file = decodeURI(route);
    return !file.includes("/.") && isInside(folder, `.${file}`);
  } catch {
    return false;
  }
}

function reply(response: ServerResponse, status: number, body: string, type = "text/plain"): void {
  response.writeHead(status, { "content-type": `${type}; charset=utf-8`, "cache-control": "no-cache" }).end(body);
}

export async function serveFiles(packages: Package[]): Promise<RequestListener> {
  const own = await ownFiles();
  const folders = packages.map(({ route, folder }) => ({
    route,
    folder,
    serve: sirv(folder, { dev: true, etag: true, extensions: [] }),
  }));
  return (request, response) => {
    if (!isOwnOrigin(request)) return reply(response, 403, "The practice table answers only its own pages.");
    if (request.method !== "GET" && request.method !== "HEAD") return reply(response, 405, "Method not allowed.");
    const url = URL.parse(request.url ?? "", "http://localhost");
    if (!url) return reply(response, 400, "Bad request.");
    const notFound = (): void => reply(response, 404, "Not found.");
    if (["/", PREFIX, PREFIX.slice(0, -1)].includes(url.pathname)) {
      response.writeHead(302, { location: `${PREFIX}game${url.search}` }).end();
      return;
    }
    if (!url.pathname.startsWith(PREFIX)) return notFound();
    const route = url.pathname.slice(PREFIX.length);
    if (route === "game") return reply(response, 200, page(packages), "text/html");
    const text = own.get(route);
    if (text) return reply(response, 200, text, TYPES[route.split(".").at(-1) ?? ""]);
    const owner = folders.find((folder) => route.startsWith(`${folder.route}/`));
    // An encoded separator could climb out of the folder once decoded.
    if (!owner || /%(2f|5c|00)/i.test(route)) return notFound();
    request.url = route.slice(owner.route.length);
    if (!isPublic(owner.folder, request.url)) return notFound();
    owner.serve(request, response, notFound);
  };
}
