import js from '@eslint/js';
import compat from 'eslint-plugin-compat';
import svelte from 'eslint-plugin-svelte';
import { defineConfig, globalIgnores } from 'eslint/config';
import globals from 'globals';
import typescript from 'typescript-eslint';
import svelteConfig from './svelte.config.js';

const DETERMINISM = 'Rules are a function of their seed and inputs: use the context.';

export default defineConfig(
  globalIgnores(['out', 'dist', 'test-results']),
  js.configs.recommended,
  typescript.configs.recommended,
  svelte.configs.recommended,
  svelte.configs.prettier,
  {
    rules: {
      eqeqeq: 'error',
      'max-lines': ['error', 400],
      '@typescript-eslint/no-unused-vars': [
        'error',
        { argsIgnorePattern: '^_', ignoreUsingDeclarations: true, ignoreRestSiblings: true },
      ],
    },
  },
  {
    files: ['{shared,electron,renderer}/**/*.ts'],
    rules: { '@typescript-eslint/explicit-module-boundary-types': 'error' },
  },
  {
    files: ['*.js', '{bin,scripts,tests}/**/*.js'],
    languageOptions: { globals: globals.node },
  },
  {
    files: ['**/renderer/**/*.{svelte,svelte.ts}'],
    languageOptions: {
      globals: globals.browser,
      parserOptions: { parser: typescript.parser, svelteConfig },
    },
    // svelte-check does this, and knows the types too.
    rules: { 'no-undef': 'off' },
  },
  {
    // Refuses what a browser of the browserslist lacks. The language itself has polyfills.
    files: ['renderer/**/*.{ts,svelte}'],
    plugins: { compat },
    settings: { polyfills: ['es:all'] },
    rules: { 'compat/compat': 'error' },
  },
  { files: ['renderer/public/*.js'], languageOptions: { globals: globals.browser } },
  {
    // Only the language itself and these few globals exist here: no DOM, no Node, no timers.
    files: ['shared/**/*.ts'],
    languageOptions: {
      globals: { TextDecoder: 'readonly', TextEncoder: 'readonly', structuredClone: 'readonly' },
      parserOptions: { lib: ['esnext'] },
    },
    rules: {
      'no-undef': 'error',
      'no-restricted-globals': [
        'error',
        ...['Date', 'Temporal', 'globalThis'].map((name) => ({ name, message: DETERMINISM })),
      ],
      'no-restricted-properties': [
        'error',
        { object: 'Math', property: 'random', message: DETERMINISM },
      ],
    },
  },
);
