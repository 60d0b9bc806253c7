// The bar at the top: the modes, files, language and theme.

import {button, byId, fill, iconButton} from '../dom.js';
import {Stored} from '../storage.js';
import {language, words} from '../words.js';
import {makeOpener} from './opening.js';
import {saveFile} from './saving.js';

const theme = new Stored('theme', '');

function switchTheme() {
  const system = matchMedia('(prefers-color-scheme: dark)').matches ? 'dark' : 'light';
  const next = (theme.value || system) === 'dark' ? 'light' : 'dark';
  theme.value = next === system ? '' : next;
  document.documentElement.dataset.theme = theme.value;
}

function switchLanguage() {
  language.value = words.other.code;
  location.reload();
}

/**
 * Returns the function that brings it up to date.
 * @param {import('../app.js').App} app
 */
export function makeHeader(app) {
  document.documentElement.lang = words.code;
  document.documentElement.dataset.theme = theme.value;
  const tabs = Object.entries(words.modes).map(([mode, label]) =>
    button(label, () => app.guard(() => app.switchTo(mode)), {'data-key': mode}),
  );
  fill(byId('modes'), ...tabs);
  const {code, name} = words.other;
  fill(
    byId('tools'),
    iconButton('open', words.open, makeOpener(app)),
    iconButton('save', words.save, () => app.guard(() => saveFile(app))),
    iconButton('theme', words.theme, switchTheme),
    button(code.toUpperCase(), switchLanguage, {
      class: 'icon',
      lang: code,
      title: name,
      'aria-label': name,
    }),
  );
  return () => {
    for (const tab of tabs) tab.setAttribute('aria-current', `${tab.dataset.key === app.mode}`);
  };
}
