import { join } from 'node:path';
import { defineConfig } from '@playwright/test';

export default defineConfig({
  testDir: 'tests/e2e',
  outputDir: join(process.env.BEADWHEEL_OUT ?? 'out', 'test-results'),
  // Only on Linux does each worker get a display of its own: see tests/support/fixtures.ts.
  workers: process.platform === 'linux' ? 2 : 1,
  forbidOnly: Boolean(process.env.CI),
  // Time limits only catch hangs: no test asserts on speed.
  timeout: 180_000,
  expect: { timeout: 20_000 },
  reporter: 'list',
});
