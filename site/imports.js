// The functions that engine.cc declares. Emscripten links this file, and worker.js supplies what
// they call.

/* global addToLibrary, Module */

addToLibrary({
  NotifyHost__proxy: 'async',
  NotifyHost__sig: 'v',
  NotifyHost: () => Module.onOutput(),
  HostAsksToStop: () => Module.asksToStop(),
});
