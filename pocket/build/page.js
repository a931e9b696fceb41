// The pocket edition's index.html and icons, made from the server edition's.
import fs from "node:fs";
import path from "node:path";
import { initWasm, Resvg } from "@resvg/resvg-wasm";

const START = '<script type="module" src="web/main.js"></script>';
const POCKET_START = `<link rel="manifest" href="manifest.json" />
    <link rel="apple-touch-icon" href="icons/full-180.png" />
    <link rel="modulepreload" href="web/main.js" />
    <script type="module" src="web/pocket/start.js"></script>`;

/** @param {string} root @param {string} out */
export function writeIndex(root, out) {
  const page = fs.readFileSync(path.join(root, "web/index.html"), "utf8").replaceAll('"/web/', '"web/');
  if (!page.includes(START)) throw new Error("web/index.html no longer starts web/main.js as it did.");
  fs.writeFileSync(path.join(out, "index.html"), page.replace(START, POCKET_START));
}

/** @param {string} root @param {string} out */
export async function writeIcons(root, out) {
  await initWasm(fs.readFileSync(path.join(root, "pocket/node_modules/@resvg/resvg-wasm/index_bg.wasm")));
  const icon = fs.readFileSync(path.join(root, "web/icon.svg"), "utf8");
  const { theme_color } = JSON.parse(fs.readFileSync(path.join(root, "pocket/manifest.json"), "utf8"));
  // A phone cuts its own shape out of a full icon, so the drawing keeps clear of the edge.
  const full = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 10 10">
    <rect width="10" height="10" fill="${theme_color}" />${icon.replace("<svg", '<svg x="1.6" y="1.4" width="6.8" height="6.8"')}
  </svg>`;
  const icons = { "icon-192": icon, "icon-512": icon, "full-180": full, "full-512": full };
  fs.mkdirSync(path.join(out, "icons"));
  for (const [name, drawing] of Object.entries(icons)) {
    const picture = new Resvg(drawing, { fitTo: { mode: "width", value: Number(name.split("-")[1]) } });
    fs.writeFileSync(path.join(out, `icons/${name}.png`), picture.render().asPng());
  }
}
