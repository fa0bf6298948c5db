// Written to build/wasm by scripts/lib/wasm.mjs.

declare module "#native/engine" {
  export default function start(hooks: {
    instantiateWasm(
      imports: WebAssembly.Imports,
      receive: (instance: WebAssembly.Instance) => void,
    ): object;
  }): Promise<import("./generated/bindings.js").MainModule>;
}

declare module "#native/bytes" {
  /** The WebAssembly, deflated, in base 64. */
  const bytes: string;
  export default bytes;
}
