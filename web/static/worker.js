import { connect } from './runtime.js';

const connecting = connect();

/** @param {MessageEvent<{method: string, args: unknown[]}>} event */
globalThis.onmessage = async ({ data: { method, args } }) => {
  try {
    postMessage({ value: await (await connecting)(method, ...args) });
  } catch (error) {
    postMessage({ error: /** @type {Error} */ (error).message });
  }
};
