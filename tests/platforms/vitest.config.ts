import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['tests/platforms/*.check.ts'],
    reporters: 'verbose',
    // Time limits only catch hangs: no test asserts on speed.
    testTimeout: 300_000,
    hookTimeout: 600_000,
    expect: { poll: { timeout: 30_000, interval: 100 } },
  },
});
