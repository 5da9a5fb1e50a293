import { defineConfig } from 'vitest/config';

// End-to-end tests and accuracy gates need outside programs and data, so each is a project of its own.
const SLOW = { testTimeout: 300_000, hookTimeout: 300_000, fileParallelism: false };

export default defineConfig({
  test: {
    projects: [
      {
        test: {
          name: 'unit',
          include: ['test/**/*.test.ts'],
          exclude: ['test/e2e/**', 'test/gates/**'],
          setupFiles: ['test/support/setup.ts'],
          isolate: false,
          expect: { poll: { timeout: 30_000, interval: 10 } },
          testTimeout: 60_000,
          hookTimeout: 60_000,
        },
      },
      { test: { name: 'gates', include: ['test/gates/**/*.test.ts'], ...SLOW } },
      {
        test: {
          name: 'e2e',
          include: ['test/e2e/**/*.test.ts'],
          globalSetup: 'test/e2e/harness/global-setup.ts',
          expect: { poll: { timeout: 30_000, interval: 100 } },
          ...SLOW,
        },
      },
    ],
  },
});
