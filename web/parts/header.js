// The bar at the top: the modes, files, language and theme. And the button for the rules.

import {
  button,
  byId,
  copyButton,
  fill,
  html,
  icon,
  iconButton,
  input,
  messageOf,
  row,
} from '../dom.js';
import {LinkError} from '../engine/link.js';
import {Stored} from '../model/storage.js';
import {language, words} from '../words.js';
import {clearAlert, showAlert} from './alert.js';
import {showDialog} from './dialog.js';
import {makeOpener} from './opening.js';
import {showRules} from './rules.js';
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

function share() {
  const url = location.href;
  const link = input({readonly: true, value: url, 'aria-label': words.link}, () => {});
  const send = () => navigator.share({url}).catch(() => {}); // It fails if it is cancelled.
  showDialog(
    words.share,
    html('p', {}, words.howToShare),
    row(link, copyButton(link), 'share' in navigator && button(words.send, send)),
  );
}

/**
 * A position that Set up cannot use may stay there as a draft.
 * @param {import('../app.js').App} app
 * @param {string} mode
 */
async function switchMode(app, mode) {
  try {
    await app.switchTo(mode);
  } catch (error) {
    if (error instanceof LinkError || error instanceof DOMException) throw error;
    const leave = () => {
      app.history.look({...app.state, mode});
      app.show();
    };
    showAlert(
      messageOf(error),
      row(button(words.close, clearAlert), button(words.leaveDraft, leave)),
    );
  }
}

/** @param {import('../app.js').App} app */
export function makeHeader(app) {
  document.documentElement.lang = words.code;
  document.documentElement.dataset.theme = theme.value;
  const tabs = Object.entries(words.modes).map(([mode, label]) =>
    button(label, () => app.guard(() => switchMode(app, mode)), {'data-key': mode}),
  );
  fill(byId('modes'), ...tabs);
  const {code, name} = words.other;
  fill(
    byId('tools'),
    iconButton('open', words.open, makeOpener(app)),
    iconButton('save', words.save, () => app.guard(() => saveFile(app))),
    // The address of `serve` is of no use to a friend, and may hold its token.
    !app.isServed && iconButton('share', words.share, share),
    iconButton('theme', words.theme, switchTheme),
    button(code.toUpperCase(), switchLanguage, {
      class: 'icon',
      lang: code,
      title: name,
      'aria-label': name,
    }),
  );
  const rules = () => app.guard(async () => showRules(app.players.ui));
  byId('heading').append(
    button([icon('help'), html('span', {}, words.rules)], rules, {
      id: 'rules',
      'aria-label': words.rules,
    }),
  );
  app.listeners.push(() => {
    for (const tab of tabs) tab.setAttribute('aria-current', `${tab.dataset.key === app.mode}`);
  });
}
