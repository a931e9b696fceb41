// Files for the player to keep or pass on.
import { request } from "./api.js";

/** A phone offers its share sheet, where it has one that takes the file. Anything else downloads it. @param {File} file */
export async function saveFile(file) {
  if (matchMedia("(pointer: coarse)").matches && navigator.canShare?.({ files: [file] })) {
    try {
      return await navigator.share({ files: [file] });
    } catch (error) {
      // Chrome refuses some types, JSON and zip among them, only now.
      if (/** @type {Error} */ (error).name === "AbortError") return;
    }
  }
  const link = Object.assign(document.createElement("a"), {
    download: file.name,
    href: URL.createObjectURL(file),
  });
  link.click();
  setTimeout(URL.revokeObjectURL, 60000, link.href);
}

/**
 * Saves what the API answers, and each further part that it links to. A refusal is thrown.
 * @param {string} path under /api/v1 @param {string | null} [token]
 */
export async function download(path, token) {
  const response = await request("GET", path, { token });
  const name = response.headers.get("Content-Disposition")?.match(/filename="(.+)"/)?.[1];
  const content = await response.blob();
  await saveFile(new File([content], name ?? "", { type: content.type.split(";")[0] }));
  const next = response.headers.get("Link")?.match(/<.*\/api\/v1(.+)>; rel="next"/)?.[1];
  if (next) await download(next, token);
}
