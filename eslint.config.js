import js from '@eslint/js';
import svelte from 'eslint-plugin-svelte';
import { defineConfig, globalIgnores } from 'eslint/config';
import ts from 'typescript-eslint';
import { boundaries } from './scripts/lint/boundaries.js';
import { cycles } from './scripts/lint/cycles.js';

export default defineConfig(
  globalIgnores(['.cache', '.output', '.wxt', 'locales', '**/*.{css,html,json,txt,svg}']),
  js.configs.recommended,
  ts.configs.strictTypeChecked,
  svelte.configs.recommended,
  {
    languageOptions: {
      parserOptions: {
        projectService: true,
        tsconfigRootDir: import.meta.dirname,
        extraFileExtensions: ['.svelte'],
      },
    },
    rules: {
      // The type check knows every name.
      'no-undef': 'off',
      eqeqeq: 'error',
      '@typescript-eslint/no-confusing-void-expression': [
        'error',
        { ignoreArrowShorthand: true, ignoreVoidReturningFunctions: true },
      ],
      '@typescript-eslint/restrict-plus-operands': ['error', { allowAny: false, allowNullish: false }],
      // Piles and moves are strings of plain letters.
      '@typescript-eslint/no-misused-spread': 'off',
      // `!` marks what the rules guarantee, such as the top card of a pile that is being moved from.
      '@typescript-eslint/no-non-null-assertion': 'off',
      '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }],
      '@typescript-eslint/no-unused-vars': ['error', { ignoreRestSiblings: true }],
      // Indexed access is not typed as possibly missing here, so this would reject real checks for a missing item.
      '@typescript-eslint/no-unnecessary-condition': 'off',
    },
  },
  {
    files: ['**/*.svelte', '**/*.svelte.ts'],
    languageOptions: { parserOptions: { parser: ts.parser } },
    rules: {
      // `void state` is how an effect names something that it depends on.
      '@typescript-eslint/no-meaningless-void-operator': 'off',
      // This cannot tell state from a Set or Date that lives for one call.
      'svelte/prefer-svelte-reactivity': 'off',
    },
  },
  {
    // ESLint sees the props of another component as `any`. svelte-check knows their types, and checks them.
    files: ['**/*.svelte'],
    rules: Object.fromEntries(
      ['argument', 'assignment', 'call', 'member-access', 'return'].map((use) => [
        `@typescript-eslint/no-unsafe-${use}`,
        'off',
      ]),
    ),
  },
  {
    files: ['**/*.{ts,svelte}'],
    ignores: ['tests/**'],
    rules: { '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }] },
  },
  {
    // Tests need no types, but a promise that nobody awaits is an assertion that never runs.
    files: ['tests/**/*.ts'],
    rules: {
      ...ts.configs.disableTypeChecked.rules,
      '@typescript-eslint/no-floating-promises': 'error',
      // Playwright reads a fixture's needs from its first parameter, even when it has none.
      'no-empty-pattern': ['error', { allowObjectPatternsAsParameters: true }],
    },
  },
  boundaries,
  cycles,
);
