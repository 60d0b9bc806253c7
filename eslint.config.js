import js from '@eslint/js';
import globals from 'globals';

export default [
  {ignores: ['build']},
  js.configs.recommended,
  {
    rules: {
      eqeqeq: 'error',
      'prefer-const': 'error',
      'no-unused-vars': ['error', {argsIgnorePattern: '^_'}],
      // Text from a file or an address must never become markup.
      'no-restricted-properties': [
        'error',
        ...['innerHTML', 'outerHTML', 'insertAdjacentHTML'].map((property) => ({property})),
      ],
    },
  },
  {
    files: ['web/**', 'site/**', 'tests/web/**', 'bench/**'],
    languageOptions: {globals: globals.browser},
  },
  {files: ['tests/web/**', 'bench/**', 'site/build.js'], languageOptions: {globals: globals.node}},
];
