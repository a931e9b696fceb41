// The database's files, in the browser's private file system. SQLite writes and syncs them as on any disk.

const FOLDER = "table-companion";
const FILES = ["", "-wal", "-journal"].map((suffix) => `table-companion.sqlite${suffix}`);
const [EIO, ENOSPC] = [29, 51]; // as Emscripten numbers them
const TRIES = 50;

/** A handle is exclusive, and the worker that had it last may still be closing. @param {FileSystemFileHandle} file */
async function hold(file) {
  for (let tries = 1; ; tries++) {
    try {
      return await file.createSyncAccessHandle();
    } catch (error) {
      if (tries === TRIES || !["NoModificationAllowedError", "InvalidStateError"].includes(error.name))
        throw error;
      await new Promise((resolve) => setTimeout(resolve, 100));
    }
  }
}

/** All are opened now, since opening waits and SQLite cannot. @returns {Promise<Map<string, FileSystemSyncAccessHandle>>} */
export async function openDisk() {
  const folder = await (await navigator.storage.getDirectory()).getDirectoryHandle(FOLDER, { create: true });
  const handles = new Map();
  for (const name of FILES) handles.set(name, await hold(await folder.getFileHandle(name, { create: true })));
  return handles;
}

/**
 * Makes the folder `place`. An empty handle stands for a file that is not there, and other files stay in memory.
 * @param {any} FS Emscripten's file system @param {string} place @param {Map<string, FileSystemSyncAccessHandle>} handles
 */
export function mountDisk(FS, place, handles) {
  /** @template T @param {() => T} work */
  function onDisk(work) {
    try {
      return work();
    } catch (error) {
      throw new FS.ErrnoError(error.name === "QuotaExceededError" ? ENOSPC : EIO);
    }
  }

  /** @param {any} node a file in memory @param {FileSystemSyncAccessHandle} handle takes over its content */
  function back(node, handle) {
    const { setattr } = node.node_ops;
    Object.defineProperty(node, "usedBytes", { get: () => onDisk(() => handle.getSize()) });
    node.node_ops = {
      ...node.node_ops,
      setattr(_, { size, ...others }) {
        if (size !== undefined) onDisk(() => handle.truncate(size));
        setattr(node, others);
      },
    };
    node.stream_ops = {
      llseek: node.stream_ops.llseek,
      read: (_, heap, start, length, at) =>
        onDisk(() => handle.read(heap.subarray(start, start + length), { at })),
      write(_, heap, start, length, at) {
        const written = onDisk(() => handle.write(heap.subarray(start, start + length), { at }));
        if (written !== length) throw new FS.ErrnoError(ENOSPC);
        return written;
      },
      fsync: () => onDisk(() => handle.flush()),
    };
  }

  const folder = FS.mkdir(place);
  const { mknod, unlink } = folder.node_ops;
  folder.node_ops = {
    ...folder.node_ops,
    mknod(parent, name, ...rest) {
      const node = mknod(parent, name, ...rest);
      if (handles.has(name)) back(node, handles.get(name));
      return node;
    },
    unlink(parent, name) {
      onDisk(() => handles.get(name)?.truncate(0));
      onDisk(() => handles.get(name)?.flush());
      unlink(parent, name);
    },
  };
  for (const [name, handle] of handles) if (handle.getSize()) FS.create(`${place}/${name}`);
}
