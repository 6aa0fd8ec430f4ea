import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['tests/{unit,outside}/**/*.test.ts'],
    maxWorkers: '100%',
    // No test measures time; this only stops a hang.
    testTimeout: 60_000,
  },
});
