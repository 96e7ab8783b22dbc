import './wasm_exec.js';

/**
 * Reads one of the site's files.
 * @param {string} name
 * @returns {Promise<Uint8Array<ArrayBuffer>>}
 */
export async function read(name) {
  const url = new URL(name, import.meta.url);
  if (url.protocol === 'file:') {
    const fs = 'node:fs/promises'; // a variable, so that bundlers leave it alone
    return (await import(/* @vite-ignore */ /* webpackIgnore: true */ fs)).readFile(url);
  }
  const response = await fetch(url);
  if (!response.ok) throw new Error(`${url} could not be loaded (${response.status})`);
  return new Uint8Array(await response.arrayBuffer());
}

/**
 * Starts the Go program, which takes `host` and adds its entry points to it.
 * @param {object} host
 * @returns {Promise<{ended: Promise<void>}>} `ended` settles only if the program crashes.
 */
export async function start(host) {
  /** @type {any} */
  const global = globalThis;
  const go = new global.Go();
  const { instance } = await WebAssembly.instantiate(await read('collapselab.wasm'), go.importObject);
  // Vecty will not start without a document. Go runs until it first waits, so both globals can go at once.
  const lent = { collapselabHost: host, ...(global.document ? {} : { document: {} }) };
  Object.assign(global, lent);
  const ended = go.run(instance);
  for (const name of Object.keys(lent)) delete global[name];
  return { ended };
}

/**
 * Starts the program without a page, and returns a function that calls its methods, and fetches the data that they ask for.
 * @returns {Promise<(method: string, ...args: unknown[]) => Promise<any>>}
 */
export async function connect() {
  const host = /** @type {{call: (method: string, ...args: unknown[]) => {value: any, error?: string, needs?: string}}} */ ({});
  await start(host);
  return async (method, ...args) => {
    for (;;) {
      const { value, error, needs } = host.call(method, ...args);
      if (error !== undefined) throw new Error(error);
      if (needs === undefined) return value;
      host.call('supply', needs, await read(needs));
    }
  };
}
