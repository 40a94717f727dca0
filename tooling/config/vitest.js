import { fileURLToPath } from 'node:url';

export default {
  test: {
    include: ['src/**/*.test.ts', 'test/**/*.test.ts'],
    setupFiles: [fileURLToPath(new URL('../testing/seed.js', import.meta.url))],
    // Generous, because no test measures speed and a busy machine must not fail one.
    testTimeout: 120_000,
    hookTimeout: 120_000,
    outputFile: { json: 'coverage/tests.json' },
    coverage: {
      include: ['src/**/*.ts'],
      exclude: ['**/*.d.ts'],
      reporter: ['text-summary', 'json-summary'],
    },
  },
};
