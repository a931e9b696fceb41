// Keeps every file of one version. The next is used only once it is whole and no page of this one is open.
import { Serwist } from "serwist";

/* global FILES -- written in by build.js */
/** `wire` is the gzipped size. @type {{url: string, revision: string, size: number, wire: number}[]} */
const files = FILES;
const byAddress = new Map(files.map((file) => [new URL(file.url, location.href).href, file]));
const total = files.reduce((sum, file) => sum + file.wire, 0);
const pages = new BroadcastChannel(registration.scope);
let [fetched, told] = [0, 0];

/** @param {number} bytes as on the wire */
function count(bytes) {
  fetched += bytes;
  const percent = Math.floor((100 * fetched) / total);
  if (percent > told) pages.postMessage((told = percent));
}

/** @param {ArrayBuffer} content */
async function sha256(content) {
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", content));
  return Array.from(digest, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** Not left to a request's `integrity`, which hides a file's progress. @param {{request: Request, response: Response}} fetch */
async function fetchDidSucceed({ request, response }) {
  const file = byAddress.get(request.url);
  if (!file || !response.ok) return response;
  const counting = new TransformStream({
    transform(chunk, onward) {
      count((chunk.length * file.wire) / file.size);
      onward.enqueue(chunk);
    },
  });
  const content = await new Response(response.clone().body.pipeThrough(counting)).arrayBuffer();
  // A host that is being updated may serve two versions at once. Some hosts add to a page's HTML.
  if (!file.url.endsWith(".html") && (await sha256(content)) !== file.revision) {
    throw new Error(`${file.url} belongs to another version`);
  }
  return response;
}

new Serwist({
  precacheEntries: files.map(({ url, revision }) => ({ url, revision })),
  precacheOptions: { concurrency: 8, ignoreURLParametersMatching: [/./], plugins: [{ fetchDidSucceed }] },
  clientsClaim: true,
}).addEventListeners();
