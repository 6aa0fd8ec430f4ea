import { defineConfig } from '@playwright/test';

export default defineConfig({
  reporter: 'list',
  forbidOnly: Boolean(process.env.CI),
  // The windows share one display, and a game pauses when another takes the focus.
  workers: 1,
  timeout: 120_000,
  expect: { toPass: { timeout: 20_000 } },
  outputDir: '../../test-results/engines',
  projects: [{ name: 'webkit' }, { name: 'firefox', testMatch: 'jobs.spec.ts' }],
});
