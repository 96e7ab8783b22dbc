import { start } from './runtime.js';

/**
 * JSON would turn NaN and Infinity into null. As text they reach Go, which names the field.
 * @param {unknown} value
 */
const toJSON = (value) => JSON.stringify(value, (_, v) => (typeof v === 'number' && !Number.isFinite(v) ? String(v) : v)) ?? 'null';

/** @type {typeof import('./collapselab.d.ts').load} */
export async function load() {
  const host = /** @type {{call: (method: string, ...args: unknown[]) => {value: any, error?: string}}} */ ({});
  await start(host);

  /** @type {(method: string, ...args: unknown[]) => any} */
  const call = (method, ...args) => {
    const { value, error } = host.call(method, ...args);
    if (error !== undefined) throw new Error(error);
    return value;
  };
  return {
    run: async (scene, files) => call('run', toJSON(scene), files),
    export: async (scene, files, format, options = {}) => call('export', toJSON(scene), files, String(format), toJSON(options)),
    link: async (scene, files) => call('link', toJSON(scene), files),
    open: async (fragment) => call('open', String(fragment)),
  };
}
