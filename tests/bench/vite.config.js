import { resolve } from 'node:path';
import { defineConfig } from 'vite';

const ENTRIES = ['speed', 'balance', 'peak-memory', 'replay-thread', 'kills', 'fixtures'];

// Bundled as the app is, so that module boundaries cost what they cost there.
export default defineConfig({
  logLevel: 'warn',
  build: {
    ssr: true,
    target: 'node24',
    outDir: process.env.BENCH_FOLDER,
    emptyOutDir: true,
    rolldownOptions: {
      input: Object.fromEntries(
        ENTRIES.map((name) => [name, resolve(import.meta.dirname, `${name}.ts`)]),
      ),
      output: { entryFileNames: '[name].js', chunkFileNames: '[name]-[hash].js' },
    },
  },
});
