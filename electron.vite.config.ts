import { globSync } from 'node:fs';
import { basename, resolve } from 'node:path';
import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig } from 'electron-vite';

const at = (...path: string[]): string => resolve(import.meta.dirname, ...path);
const out = process.env.BEADWHEEL_OUT ?? 'out';

/** Each `electron/workers/NAME.worker.ts` becomes an entry of its own: see `workerFile`. */
const workers = globSync('electron/workers/*.worker.ts', { cwd: at() }).map(
  (file) => [basename(file, '.ts'), at(file)] as const,
);

export default defineConfig({
  main: {
    build: {
      outDir: at(out, 'main'),
      target: 'node24',
      rolldownOptions: {
        input: {
          index: at('electron/main/index.ts'),
          cli: at('electron/cli/index.ts'),
          ...Object.fromEntries(workers),
        },
        // Chunks lie beside the entries, so that any module finds the rest of the build.
        output: { format: 'es', entryFileNames: '[name].js', chunkFileNames: '[name]-[hash].js' },
      },
    },
  },
  preload: {
    build: {
      outDir: at(out, 'preload'),
      target: 'node24',
      // A sandboxed preload must be one CommonJS file.
      externalizeDeps: false,
      rolldownOptions: {
        input: at('electron/preload/index.ts'),
        output: { format: 'cjs', entryFileNames: 'index.cjs' },
      },
    },
  },
  renderer: {
    root: at('renderer'),
    plugins: [svelte({ configFile: at('svelte.config.js') })],
    build: {
      outDir: at(out, 'renderer'),
      emptyOutDir: true,
      minify: true,
      reportCompressedSize: false,
      // The icon set alone is 6 MB, and the bundle is read from disk or the local network.
      chunkSizeWarningLimit: 10_000,
      rolldownOptions: { input: at('renderer/index.html') },
    },
  },
});
