// What loader.js and worker.js share with wasm-bindgen's glue.

declare function importScripts(...urls: string[]): void;
declare function wasm_bindgen(options: { module_or_path: string | WebAssembly.Module }): Promise<WebAssembly.Exports>;
declare var partLoaders: Record<string, (callback: number, data: number) => void>;
