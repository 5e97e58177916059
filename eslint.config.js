import js from '@eslint/js';
import stylistic from '@stylistic/eslint-plugin';
import globals from 'globals';

export default [
    js.configs.recommended,
    stylistic.configs.customize({indent: 4, semi: true, braceStyle: '1tbs'}),
    {files: ['web/service-worker.js'], languageOptions: {globals: globals.serviceworker}},
    {
        languageOptions: {ecmaVersion: 2020, globals: globals.browser},
        rules: {
            'eqeqeq': 'error',
            'no-shadow': 'error',
            'prefer-const': 'error',
            'max-lines-per-function': ['error', 70],
            'no-restricted-properties': ['error', ...['innerHTML', 'outerHTML', 'insertAdjacentHTML']
                .map(property => ({property, message: 'Build nodes with dom.js: a report is never markup.'}))],
            '@stylistic/arrow-parens': ['error', 'as-needed'],
            '@stylistic/max-len': ['error', 120],
            '@stylistic/multiline-ternary': 'off',
            '@stylistic/object-curly-spacing': ['error', 'never'],
        },
    },
];
