/** Answering requests from one release alone, and leaving the rest of the origin alone. */
/* global RELEASE */

import { read } from "./files.js";
import { chosenLanguages } from "./languages.js";
import { own, served } from "./release.js";
import { unregister, root } from "./scope.js";

const LOOPBACK = /^(localhost|127\.[\d.]+|\[::1\])$/;
const PREVIEW_TIMEOUT_MS = 1000;
const PAGE = /(\/[^./]*|\.html)$/;
const LANGUAGE_FOLDER = /\/[a-z]{2}(-[A-Za-z]{2,4})?\//;

/**
 * The response, or nothing if the request is for no file of this site.
 * @param {Request} request
 * @returns {Promise<Response> | undefined}
 */
export function answer(request) {
  const url = new URL(request.url);
  if (request.method !== "GET" || !url.href.startsWith(root.href)) return;
  const path = decoded(url.pathname.slice(root.pathname.length));
  const isNewPage = request.mode === "navigate";
  const isOurs = own.find(path) || [...RELEASE.languages, "assets", "api"].includes(path.split("/")[0]);
  const isOfNestedSite = LANGUAGE_FOLDER.test(path) || RELEASE.languages.some((language) => path.includes(`/${language}/`));
  if (!isOurs && (!isNewPage || isOfNestedSite)) return;
  return served(isNewPage).then((release) => {
    const file = release.find(path);
    // A page that this release lacks may be a newer release's, which must not meet this one's calculators.
    const isUnknownPage = !file && release.description.languages.includes(path.split("/")[0]) && PAGE.test(`/${path}`);
    if (isNewPage) return file || isUnknownPage ? openPage(release, url, path) : fetch(request).catch(() => notice(release, "unknown"));
    if (file) return read(file).then((whole) => partAskedFor(whole, request), () => Response.error());
    return isUnknownPage ? new Response(null, { status: 404 }) : fetch(request);
  });
}

/**
 * @param {import("./release.js").Release} release
 * @param {URL} url
 * @param {string} path
 */
async function openPage(release, url, path) {
  if (await isPreview()) {
    await unregister();
    return Response.redirect(url.href, 307);
  }
  const file = release.find(path);
  if (!file) {
    url.pathname += "/";
    return release.find(`${path}/`) ? Response.redirect(url.href) : notice(release, "unknown");
  }
  const shell = [...release.description.shell, ...(file.language ? [`assets/words/${file.language}.js`] : [])];
  const needed = [file, ...shell.flatMap((each) => release.find(each) ?? [])];
  return Promise.all(needed.map(read)).then(([page]) => page, () => unavailable(release, path, file.language));
}

/**
 * A page of a language that is not saved leads to the same page in those that are.
 * @param {import("./release.js").Release} release
 * @param {string} path
 * @param {string} language
 */
async function unavailable(release, path, language) {
  const { rootLanguage, twins = [] } = release.description;
  const chosen = language ? await chosenLanguages() : [];
  if (!chosen.length || chosen.includes(language)) return notice(release, "unsaved");
  const prefix = (/** @type {string} */ code) => (code === rootLanguage ? "" : `${code}/`);
  const page = path.slice(prefix(language).length).replace(/(^|\/)index\.html$/, "$1");
  const group = twins.find((each) => each[language] === page);
  const saved = chosen.map((code) => {
    const twin = release.find(prefix(code) + (group?.[code] ?? page)) ?? release.find(prefix(code));
    return [code, twin?.url];
  });
  return notice(release, "unchosen", JSON.stringify(Object.fromEntries(saved)));
}

/**
 * Sound and video ask for a range of bytes. They cannot be sought in, and Safari will not play them, without it.
 * @param {Response} whole
 * @param {Request} request
 */
async function partAskedFor(whole, request) {
  const [, first, last] = /^bytes=(\d*)-(\d*)$/.exec(request.headers.get("Range") ?? "") ?? [];
  if (!first && !last) return whole;
  const content = await whole.blob();
  // With no first byte, the other number counts back from the end.
  const start = first ? Number(first) : Math.max(0, content.size - Number(last));
  const end = Math.min(first && last ? Number(last) + 1 : Infinity, content.size);
  if (start >= end) return new Response(null, { status: 416, headers: { "Content-Range": `bytes */${content.size}` } });
  const headers = {
    "Accept-Ranges": "bytes",
    "Content-Length": String(end - start),
    "Content-Range": `bytes ${start}-${end - 1}/${content.size}`,
    "Content-Type": content.type,
  };
  return new Response(content.slice(start, end), { status: 206, headers });
}

/** Whether an author now previews their work where a built site was. They must not see even one saved page. */
async function isPreview() {
  if (!LOOPBACK.test(location.hostname)) return false;
  const timeout = new AbortController();
  setTimeout(() => timeout.abort(), PREVIEW_TIMEOUT_MS);
  try {
    const response = await fetch(location.href, { cache: "no-store", signal: timeout.signal });
    return (await response.text()).startsWith("// preview\n");
  } catch {
    return false;
  }
}

/**
 * @param {import("./release.js").Release} release
 * @param {"unknown" | "unsaved" | "unchosen"} kind
 * @param {string} [twins] the page's address in each saved language, as JSON
 */
function notice({ description: { pages, rootMark, twinsMark } }, kind, twins = "") {
  const escaped = (/** @type {string} */ text) => text.replaceAll("&", "&amp;").replaceAll('"', "&quot;");
  let page = (pages[kind] ?? pages.unsaved).replaceAll(rootMark, () => escaped(root.pathname));
  if (twinsMark) page = page.replace(twinsMark, () => escaped(twins));
  const headers = { "Content-Type": "text/html; charset=utf-8" };
  return new Response(page, { status: kind === "unknown" ? 404 : 503, headers });
}

/** @param {string} path */
function decoded(path) {
  try {
    return decodeURIComponent(path);
  } catch {
    return path;
  }
}
