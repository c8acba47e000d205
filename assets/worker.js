// Starts the worker binary that this worker is named for. Trunk's own loader lets a failed download
// pass in silence; this one raises an error that the page hears.

/* global importScripts, wasm_bindgen */

importScripts(`${self.name}.js`);
wasm_bindgen({ module_or_path: `${self.name}_bg.wasm` }).catch(reportError);
