import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig } from 'vitest/config';

export default defineConfig({
  plugins: [svelte()],
  test: {
    include: ['tests/{shared,electron,renderer,conformance,project}/**/*.test.{ts,js}'],
    // Loading the modules and content afresh for each file would take longer than the tests do.
    isolate: false,
    maxWorkers: '100%',
    // Time limits only catch hangs: no test asserts on speed.
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
