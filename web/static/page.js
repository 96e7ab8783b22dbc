import { read, start } from './runtime.js';

/** @typedef {{name: string, file: File}} NamedFile */

/**
 * @param {FileSystemEntry} entry
 * @returns {AsyncGenerator<NamedFile>}
 */
async function* walk(entry) {
  if (entry.isFile) {
    const file = await new Promise((resolve, reject) => /** @type {FileSystemFileEntry} */ (entry).file(resolve, reject));
    yield { name: entry.fullPath.slice(1), file };
    return;
  }
  const reader = /** @type {FileSystemDirectoryEntry} */ (entry).createReader();
  for (;;) {
    /** @type {FileSystemEntry[]} */
    const batch = await new Promise((resolve, reject) => reader.readEntries(resolve, reject));
    if (batch.length === 0) return;
    for (const child of batch) if (!child.name.startsWith('.')) yield* walk(child);
  }
}

/**
 * Runs one request on the store of saved scenes, and of files that are too large for a link.
 * @param {IDBTransactionMode} mode
 * @param {(store: IDBObjectStore) => IDBRequest} request
 */
function stash(mode, request) {
  return new Promise((resolve, reject) => {
    const opening = indexedDB.open('collapselab', 1);
    opening.onupgradeneeded = () => opening.result.createObjectStore('stash');
    opening.onerror = () => reject(opening.error);
    opening.onsuccess = () => {
      const transaction = opening.result.transaction('stash', mode);
      const asked = request(transaction.objectStore('stash'));
      transaction.oncomplete = () => resolve(asked.result);
      transaction.onabort = () => reject(transaction.error);
      opening.result.close();
    };
  });
}

const page = {
  load: read,

  worker: new URL('worker.js', import.meta.url).href,

  /** @param {FileList} files */
  picked: async (files) => [...files].map((file) => ({ name: file.webkitRelativePath || file.name, file })),

  /**
   * Lists what was dropped, folders too, and stops once there is more than the limit.
   * @param {DataTransfer} transfer
   * @param {number} limit
   */
  async dropped(transfer, limit) {
    const entries = [...transfer.items].flatMap((item) => item.webkitGetAsEntry() ?? []);
    if (entries.length === 0) return page.picked(transfer.files); // such as an image from another page
    const found = [];
    for (const entry of entries) {
      for await (const file of walk(entry)) if (found.push(file) > limit) return found;
    }
    return found;
  },

  /**
   * Stores content, and removes what it replaces, both or neither.
   * @type {(key: string, content: Uint8Array | Record<string, Uint8Array>, replaces?: string) => Promise<unknown>}
   */
  store: (key, content, replaces = key) => stash('readwrite', (store) => (store.delete(replaces), store.put(content, key))),

  /** @param {string} key */
  remove: (key) => stash('readwrite', (store) => store.delete(key)),

  keys: () => stash('readonly', (store) => store.getAllKeys()),

  /** @param {string} key */
  fetch: (key) => stash('readonly', (store) => store.get(key)),
};

/** @type {(text: string, offer: string) => void} */
function crash(text, offer) {
  const notice = Object.assign(document.createElement('p'), { className: 'splash', role: 'alert', textContent: text });
  notice.append(Object.assign(document.createElement('button'), { className: 'primary', textContent: offer, onclick: () => location.reload() }));
  document.body.replaceChildren(notice);
}

try {
  const { ended } = await start({ page });
  await ended;
  crash('Collapse Lab has crashed. Your scene is safe in the address. If it crashes again, go Back to the one before.', 'Get my scene back');
} catch (error) {
  crash(`Collapse Lab could not start: ${error}`, 'Try again');
}
