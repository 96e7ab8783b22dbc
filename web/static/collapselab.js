import { connect } from './runtime.js';

/**
 * JSON would turn NaN and Infinity into null. As text they reach Go, which names the field.
 * @param {unknown} value
 */
const toJSON = (value) => JSON.stringify(value, (_, v) => (typeof v === 'number' && !Number.isFinite(v) ? String(v) : v)) ?? 'null';

/** @type {typeof import('./collapselab.d.ts').load} */
export async function load() {
  const call = await connect();
  return {
    run: async (scene, files) => call('run', toJSON(scene), files),
    export: async (scene, files, format, options = {}) => call('export', toJSON(scene), files, String(format), toJSON(options)),
    link: async (scene, files) => call('link', toJSON(scene), files),
    check: async (scene, files) => call('check', toJSON(scene), files),
    audit: async (scene, files) => call('audit', toJSON(scene), files),
    fit: async (scene, files) => call('fit', toJSON(scene), files),
    open: async (fragment) => call('open', String(fragment)),
  };
}
