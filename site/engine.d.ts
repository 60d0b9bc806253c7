// The module that Emscripten makes of engine.cc.

export interface Engine {
  _OpenSession(threads: number, hashMegabytes: number): number;
  _Hear(session: number, line: number): void;
  _TakeOutput(session: number): number;
  _free(pointer: number): void;
  stringToNewUTF8(text: string): number;
  UTF8ToString(pointer: number): string;
  FS: {writeFile(path: string, bytes: Uint8Array): void};
}

export interface Settings {
  wasmMemory: WebAssembly.Memory;
  mainScriptUrlOrBlob: string;
  instantiateWasm(
    imports: WebAssembly.Imports,
    done: (instance: WebAssembly.Instance, program: WebAssembly.Module) => void,
  ): void;
  onAbort(cause: unknown): void;
  asksToStop(): boolean;
  onOutput(): void;
}

export default function createEngine(settings: Settings): Promise<Engine>;

// What imports.js finds where Emscripten runs it.
declare global {
  const Module: Settings;
  function addToLibrary(functions: object): void;
}
