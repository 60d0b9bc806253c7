import {execSync} from 'node:child_process';

const executablePath = process.env.CHROMIUM || execSync('command -v chromium').toString().trim();

export default {
  outputDir: '../../build/tests/web/any',
  reporter: 'list',
  workers: 1,
  // Generous, since other tests run beside these.
  timeout: 180_000,
  expect: {timeout: 30_000},
  use: {
    launchOptions: {executablePath, args: ['--disable-gpu', '--disable-quic']},
    contextOptions: {reducedMotion: 'reduce'},
    actionTimeout: 30_000,
    locale: 'en-GB',
    viewport: {width: 1280, height: 800},
    screenshot: 'only-on-failure',
  },
};
