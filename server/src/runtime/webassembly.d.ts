// Node has this global, but TypeScript declares it only among those of browsers.
declare namespace WebAssembly {
  type Module = object;
  type Imports = object;
  const Module: new (bytes: Uint8Array) => Module;
  const Instance: new (module: Module, imports: Imports) => object;
}
