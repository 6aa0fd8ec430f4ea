import { availableParallelism } from 'node:os';
import { defineConfig } from '@playwright/test';
import { findTestBrowser, LAUNCH_OPTIONS } from './scripts/launch/browser.js';

export default defineConfig({
  testDir: 'tests',
  testMatch: '{browser,outside}/**/*.spec.ts',
  fullyParallel: true,
  forbidOnly: Boolean(process.env.CI),
  // One more than the cores, because a test spends part of its time waiting.
  workers: availableParallelism() + 1,
  reporter: 'list',
  // No test measures time; these only stop a hang.
  timeout: 120_000,
  expect: { timeout: 20_000 },
  use: {
    viewport: { width: 1366, height: 768 },
    locale: 'en-GB',
    actionTimeout: 30_000,
    // Precaching the whole app in every test is slow. Offline tests allow it themselves.
    serviceWorkers: 'block',
    launchOptions: { executablePath: findTestBrowser(), args: LAUNCH_OPTIONS.args },
  },
});
