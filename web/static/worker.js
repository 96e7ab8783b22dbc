import { load } from './collapselab.js';

const loading = load();

/** @param {MessageEvent<{method: keyof import('./collapselab.js').Lab, args: unknown[]}>} event */
globalThis.onmessage = async ({ data: { method, args } }) => {
  try {
    const lab = await loading;
    postMessage({ value: await Reflect.apply(lab[method], lab, args) });
  } catch (error) {
    postMessage({ error: /** @type {Error} */ (error).message });
  }
};
