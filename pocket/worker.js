// Runs the API in Python, and answers the page's requests one at a time. See web/pocket/transport.js.
import { unzipSync } from "fflate";
import { mountDisk, openDisk } from "./disk.js";
import { loadPyodide } from "./python/pyodide.mjs";

const DATA = "/data";
const indexURL = new URL("python/", location.href).href;

/** @param {string} name */
async function fetchArchive(name) {
  const response = await fetch(`${indexURL}${name}.bin`);
  if (!response.ok) throw new Error(`${name}.bin: ${response.status}`);
  return new Response(response.body.pipeThrough(new DecompressionStream("gzip"))).blob();
}

/** @param {any} FS @param {string} place @param {Blob} archive */
async function unpack(FS, place, archive) {
  for (const [name, content] of Object.entries(unzipSync(new Uint8Array(await archive.arrayBuffer())))) {
    FS.mkdirTree(`${place}/${name}`.replace(/\/[^/]*$/, ""));
    FS.writeFile(`${place}/${name}`, content, { canOwn: true });
  }
}

/** Pyodide has no option for any of this, and would only log a failure and wait for ever. @returns {Promise<never>} */
function superviseRuntime() {
  const instantiate = WebAssembly.instantiateStreaming;
  return new Promise((_, fail) => {
    const load = async (fetching, imports) => {
      // SQLite commits with fdatasync, which Emscripten ignores.
      imports.env.__syscall_fdatasync = (file) => -(imports.env.fd_sync(file) ?? 0);
      // A plain host may not know the type.
      const headers = { "Content-Type": "application/wasm" };
      return instantiate(new Response((await fetching).body, { headers }), imports);
    };
    WebAssembly.instantiateStreaming = (...given) => load(...given).catch(fail);
  });
}

async function startPython() {
  const [standard, ...archives] = await Promise.all(["standard", "packages", "app"].map(fetchArchive));
  const stdLibURL = URL.createObjectURL(standard);
  const python = await Promise.race([superviseRuntime(), loadPyodide({ indexURL, stdLibURL })]);
  URL.revokeObjectURL(stdLibURL);
  const place = python.runPython("import gc, site; gc.disable(); site.getsitepackages()[0]");
  for (const archive of archives) await unpack(python.FS, place, archive);
  return python;
}

/** @param {Error} error @returns {string} a trouble of web/pocket/state.js */
function diskTrouble({ name }) {
  if (name === "QuotaExceededError") return "disk-full";
  return ["NoModificationAllowedError", "InvalidStateError"].includes(name) ? "held" : "blocked";
}

/** @param {any} python @param {any} phone a `Phone` of companion_api/pocket */
function serve(python, phone) {
  const [answer, close, work] = [phone.answer, phone.close, phone.work];
  let timer = 0;

  // One step at a time, so that a request waits for no more than one.
  function workLater() {
    clearTimeout(timer);
    timer = setTimeout(() => {
      try {
        if (work()) workLater();
      } catch (error) {
        console.error(error);
        workLater();
      }
    });
  }

  return ({ data: { number, method, path, headers, body } }) => {
    if (!method) return close(number);
    const tell = (news) => postMessage({ number, news: news.toJs() });
    const sent = [python.toPy(headers), python.toPy(body)];
    const answered = answer(number, method, path, ...sent, tell);
    postMessage({ number, answer: answered.toJs({ create_pyproxies: false }) });
    [answered, ...sent].forEach((each) => each.destroy());
    workLater();
  };
}

async function start() {
  const disk = openDisk().catch(diskTrouble);
  const [python, handles] = await Promise.all([startPython(), disk]);
  if (typeof handles === "string") return handles;
  mountDisk(python.FS, DATA, handles);
  const address = new URL("./#", location.href).href;
  // The page names the worker for its language.
  const phone = python.pyimport("companion_api.pocket.start").start(DATA, address, self.name);
  if (typeof phone === "string") return phone;
  onmessage = serve(python, phone);
  return null;
}

start()
  .catch((error) => (console.warn(error), "unstarted"))
  .then((trouble) => postMessage({ trouble }));
