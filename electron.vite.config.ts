import { globSync, readFileSync } from 'node:fs';
import { basename, resolve } from 'node:path';
import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig } from 'electron-vite';

const at = (...path: string[]): string => resolve(import.meta.dirname, ...path);
const out = process.env.BEADWHEEL_OUT ?? 'out';

/** Each `electron/workers/NAME.worker.ts` becomes an entry of its own: see `workerFile`. */
const workers = globSync('electron/workers/*.worker.ts', { cwd: at() }).map(
  (file) => [basename(file, '.ts'), at(file)] as const,
);

/** The few hundred icons that the sources name: `renderer/ui/icons.ts` starts with these. */
function namedIcons(): [string, string][] {
  const read = (path: string): string => readFileSync(at(path), 'utf8');
  const sources = globSync(['{renderer,shared}/**/*.{ts,svelte}', 'data/**/*.{yaml,json}'], {
    cwd: at(),
  });
  const names = new Set(
    sources.flatMap((file) => read(file).match(/(?<=['"])[\w-]+(?=['"])|(?<=icon: )[\w-]+/g) ?? []),
  );
  const { icons } = JSON.parse(read('node_modules/@iconify-json/game-icons/icons.json'));
  return Object.keys(icons).flatMap((name) => (names.has(name) ? [[name, icons[name].body]] : []));
}

/** Bundled packages keep their notices. */
const license = { fileName: 'third-party-licences.md' };

export default defineConfig({
  main: {
    build: {
      outDir: at(out, 'main'),
      target: 'node24',
      license,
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
    define: { 'import.meta.env.NAMED_ICONS': JSON.stringify(JSON.stringify(namedIcons())) },
    build: {
      outDir: at(out, 'renderer'),
      license,
      emptyOutDir: true,
      minify: true,
      reportCompressedSize: false,
      // The icon set alone is 6 MB, and the bundle is read from disk or the local network.
      chunkSizeWarningLimit: 10_000,
      rolldownOptions: {
        input: { index: at('renderer/index.html'), recovery: at('renderer/recovery.html') },
      },
    },
  },
});
