// Starts each server as a process of its own, on loopback.
import { spawn } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import path from "node:path";

const HERE = path.dirname(new URL(import.meta.url).pathname);
const ROOT = path.join(HERE, "../..");
const running = new Set();
process.on("exit", () => running.forEach((child) => child.kill("SIGKILL")));

/** In the clone, because /tmp may be memory. */
const scratch = () => fs.mkdtempSync(path.join(HERE, "data-"));

/** @param {string} command @param {string[]} flags @param {string} [folder] removed when it stops */
async function start(command, flags, folder) {
  const child = spawn(command, flags, { cwd: ROOT, env: { ...process.env, NODE_ENV: "production" }, stdio: ["ignore", "pipe", "inherit"] });
  running.add(child);
  let output = "";
  await new Promise((resolve, reject) => {
    child.stdout.on("data", (text) => (output += text).includes("Ctrl-C") && resolve());
    child.on("exit", () => reject(new Error(`${command} stopped: ${output}`)));
  });
  return {
    port: Number(output.match(/127\.0\.0\.1:(\d+)/)[1]),
    /** Resident memory, in MiB. */
    memory: () => Number(fs.readFileSync(`/proc/${child.pid}/status`, "utf8").match(/VmRSS:\s+(\d+)/)[1]) / 1024,
    async stop() {
      child.kill("SIGINT");
      await once(child, "exit");
      running.delete(child);
      if (folder) fs.rmSync(folder, { recursive: true });
    },
  };
}

export function startOurs() {
  const folder = scratch();
  return start(process.env.PYTHON ?? path.join(ROOT, ".venv/bin/python"), ["-m", "companion_api", "--host", "127.0.0.1", "--port", "0", "--data", folder], folder);
}

export const startPeer = () => start(process.execPath, [path.join(HERE, "peer-server.cjs")]);

/** Milliseconds for each of many small synced appends, on the disk that our database uses. */
export function syncTimes() {
  const folder = scratch();
  const file = fs.openSync(path.join(folder, "probe"), "w");
  const times = Array.from({ length: 200 }, () => {
    const began = performance.now();
    fs.writeSync(file, Buffer.alloc(4096));
    fs.fsyncSync(file);
    return performance.now() - began;
  });
  fs.closeSync(file);
  fs.rmSync(folder, { recursive: true });
  return times;
}
