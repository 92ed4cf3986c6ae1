import js from '@eslint/js';
import reactHooks from 'eslint-plugin-react-hooks';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import tseslint from 'typescript-eslint';
import { namesNoGame } from './scripts/names-no-game.js';

// The rules that need types or the React compiler are in .oxlintrc.json.
export default defineConfig(
  { ignores: ['dist/', 'dist-*/', 'release/', 'test-results/', 'playwright-report/'] },
  js.configs.recommended,
  tseslint.configs.recommended,
  { rules: { '@typescript-eslint/no-unused-vars': ['error', { ignoreRestSiblings: true }] } },
  { files: ['**/*.{js,cjs}'], languageOptions: { globals: globals.node } },
  {
    files: ['{shared,app,electron,renderer,starters}/**/*.{ts,tsx}'],
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      eqeqeq: 'error',
    },
  },
  {
    files: ['{shared,app,electron,renderer}/**/*.{ts,tsx}'],
    ignores: ['shared/games/*.ts', 'renderer/games/*{r,R}egistry.ts'],
    plugins: { levelwright: { rules: { 'names-no-game': namesNoGame } } },
    rules: { 'levelwright/names-no-game': 'error' },
  },
  {
    files: ['renderer/**/*.{ts,tsx}'],
    plugins: { 'react-hooks': reactHooks },
    rules: {
      'react-hooks/rules-of-hooks': 'error',
      'react-hooks/exhaustive-deps': 'warn',
      'no-restricted-syntax': [
        'error',
        {
          selector:
            ':matches(Program, Program > ExportNamedDeclaration) > VariableDeclaration[kind!="const"]',
          message: 'What changes belongs to a session: use perSession or sessionStore.',
        },
        {
          selector: 'NewExpression[arguments.1.object.type="MetaProperty"] > Literal[value=/^[.][.]/]',
          message: 'Start a worker from its own folder: the check of imports does not follow addresses.',
        },
      ],
    },
  },
  {
    files: ['shared/**/*.ts'],
    rules: {
      'no-restricted-globals': [
        'error',
        { name: 'Date', message: 'shared/ reads no clock: pass the time in.' },
        // The types of some packages bring Node's with them, so the compiler lets these through.
        ...['process', 'Buffer', 'performance', 'setTimeout'].map((name) => ({
          name,
          message: 'shared/ runs anywhere, and reads no clock.',
        })),
      ],
      'no-restricted-properties': [
        'error',
        { object: 'Math', property: 'random', message: 'shared/ draws from a seeded Rng.' },
      ],
    },
  },
);
