import {CHROMIUM} from './hosts.js';

// Most files run against each host. Those named here are about one of them.
const OWN_FILES = ['server.spec.js', 'site.spec.js', 'update.spec.js', 'browsers.spec.js'];
// They would make ./dev test too slow.
const LONG_FILES = ['random.spec.js', 'study.spec.js'];
// Threads and the offline cache make a difference to these.
const SEARCHING_FILES = ['goals.spec.js', 'play.spec.js', 'study.spec.js'];
const except = (...names) => OWN_FILES.filter((name) => !names.includes(name));

export default {
  outputDir: '../../build/tests/web/any',
  reporter: 'list',
  workers: 1,
  // Generous, since other tests run beside these.
  timeout: 180_000,
  expect: {timeout: 30_000},
  use: {
    launchOptions: CHROMIUM,
    contextOptions: {reducedMotion: 'reduce'},
    actionTimeout: 30_000,
    locale: 'en-GB',
    viewport: {width: 1280, height: 800},
    screenshot: 'only-on-failure',
  },
  projects: [
    {name: 'serve', use: {host: 'serve'}, testIgnore: [...except('server.spec.js'), ...LONG_FILES]},
    {name: 'serve-long', use: {host: 'serve'}, testMatch: LONG_FILES},
    // Without its service worker the site has no threads, and with it, it has.
    {
      name: 'site',
      use: {host: 'site', serviceWorkers: 'block'},
      testIgnore: except('site.spec.js', 'update.spec.js', 'browsers.spec.js'),
    },
    {name: 'offline', use: {host: 'offline'}, testMatch: SEARCHING_FILES},
  ],
};
