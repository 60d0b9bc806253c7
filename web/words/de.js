// The page's words in German.

import {letterOf} from '../ng/position.js';

/** @param {number} count */
const moves = (count) => (count === 1 ? '1 Zug' : `${count} Zügen`);
/** @param {number} nodes */
const positions = (nodes) => `${nodes.toLocaleString('de', {notation: 'compact'})} Stellungen`;

/**
 * One saying for each of GIPF's players.
 * @param {string} english a pattern for what follows the name
 * @param {string} german
 * @returns {[RegExp, string][]}
 */
const ofEither = (english, german) => [
  [new RegExp(`^White ${english}`), `Weiß ${german}`],
  [new RegExp(`^Black ${english}`), `Schwarz ${german}`],
];

/** @type {typeof import('./en.js').en} */
export const de = {
  code: 'de',
  other: {code: 'en', name: 'English'},
  modes: {
    play: 'Spielen',
    setup: 'Aufbauen',
    solve: 'Lösen',
    analyse: 'Analyse',
    problems: 'Aufgaben',
  },
  games: {gipf: 'GIPF', connect4: 'Vier gewinnt', '4gewinnt-ng': '4Gewinnt-NG'},
  variants: {'gipf-basic': 'GIPF, Grundregeln', 'gipf-tournament': 'GIPF, Turnierregeln'},

  theme: 'Hell oder dunkel',
  protocol: 'Protokoll',
  close: 'Schließen',
  back: 'Zurück',
  tryAgain: 'Noch einmal',
  zoomIn: 'Vergrößern',
  zoomOut: 'Verkleinern',
  zoomFit: 'Das ganze Brett zeigen',
  board: 'Das Brett. Die Pfeiltasten wählen, die Eingabetaste bestätigt.',
  serverGone: 'Vierer antwortet nicht. Starte „vierer serve“ neu; dein Spiel steht in der Adresse.',
  tooManyPages: 'Zu viele Seiten benutzen Vierer. Schließe eine.',
  tooLarge: 'Das ist zu groß für die Seite, sie nimmt 3 MB. Benutze die Kommandozeile.',
  badAddress: 'Die Adresse enthält kein gültiges Spiel.',

  white: 'Weiß',
  black: 'Schwarz',
  others: 'die anderen',
  reserve: 'Vorrat',
  draw: 'Remis',
  moves: 'Züge',
  noMoves: 'Noch keine Züge',
  stepping: ['Zum Anfang', 'Einen Zug zurück', 'Einen Zug vor', 'Zum Ende'],
  typeMove: 'Zug eintippen',
  notYourTurn: 'Gerade ist kein Zug gefragt.',
  makeMainLine: 'Zur Hauptvariante machen',
  deleteMove: 'Ab hier löschen',
  ngSeat: (seat, players) => (players > 2 ? `Spieler ${letterOf(seat)}` : ['Rot', 'Gelb'][seat]),
  toMove: (name) => `${name} ist am Zug`,
  thinks: (name) => `${name} denkt nach`,
  hasWon: (name) => `${name} gewinnt!`,
  column: (number) => `Spalte ${number}`,
  howToDrop: 'Wähle eine Spalte.',
  howToPush:
    'Ziehe von einem Randpunkt eine Linie entlang, oder klicke erst ihn und dann die Linie an.',
  enterGipf: 'Als GIPF-Stein',
  howToRemove: 'Klicke einen umkreisten Stein an, um ihn zu nehmen oder stehen zu lassen.',
  take: (count) => ['Nichts nehmen', '1 Stein nehmen'][count] ?? `${count} Steine nehmen`,
  otherRemoval: (index, count) => `Anders (${index}/${count})`,

  newGame: 'Neues Spiel',
  moreGames: 'Weitere Bretter und Regeln …',
  start: 'Los',
  person: 'Mensch',
  level: (level) => `Vierer, Stufe ${level}${{1: ' (leicht)', 10: ' (am stärksten)'}[level] ?? ''}`,
  undo: 'Rückgängig',
  hint: 'Tipp',
  hintIs: (move) => `Tipp: ${move}`,
  restart: 'Von vorn',
  playAgain: 'Noch ein Spiel',
  playOn: 'Weiterspielen',
  coach: 'Sag mir, wenn ein Zug schlecht ist',
  badMove: (before, after) => `Damit sinkt deine Chance von ${before} % auf ${after} %.`,

  game: 'Spiel',
  title: 'Titel',
  goal: 'Sieg in',
  mover: 'Am Zug',
  rules: 'Regeln',
  entering: 'Darf GIPFe setzen',
  both: 'Beide',
  gipfRules: {standard: 'Standard', basic: 'Grundregeln', tournament: 'Turnier'},
  gipfTools: ['Weiß', 'Schwarz', 'Weißer GIPF', 'Schwarzer GIPF'],
  ngTools: ['Block', 'Links', 'Rechts', 'Lücke', 'Stein', 'Löschen'],
  erase: 'Löschen',
  columns: 'Spalten',
  rows: 'Reihen',
  players: 'Spieler',
  stonesOf: 'Steine von',
  howToPlace: 'Wähle einen Stein und klicke seine Felder an.',
  howToPaint: 'Wähle eine Feldart und male.',
  clearBoard: 'Brett leeren',
  removeStones: 'Steine entfernen',
  useFor: {solve: 'Jetzt lösen', play: 'Von hier spielen'},
  legalPosition: 'Die Stellung ist gültig.',
  reservesMissing: 'Trage beide Vorräte ein.',
  noSpot: (word) => `„${word}“ ist kein Feld. Schreibe e5, oder Ge5 für einen GIPF-Stein.`,
  namedTwice: (place) => `${place} steht zweimal in den Listen.`,
  discard: 'Änderungen verwerfen',
  overAlready: (reason) => `Das Spiel ist schon aus: ${reason}`,

  solve: 'Gewinn suchen',
  stop: 'Anhalten',
  limit: 'In höchstens so vielen Zügen',
  howToSolve:
    'Vierer beweist den kürzesten Gewinn des Spielers am Zug und nennt jeden Schlüsselzug.',
  solving: 'Vierer rechnet',
  questions: {
    win: (count) => `Gibt es einen Sieg in ${count}?`,
    loss: (count) => `Ist es ein Verlust in ${count}?`,
    keys: () => 'Welche Züge sind Schlüsselzüge?',
  },
  wins: (name, count) => `${name} gewinnt in ${moves(count)}.`,
  loses: (name, count) => `${name} verliert: Der Gegner gewinnt in ${moves(count)}.`,
  noWin: (name, count) => `${name} kann in ${moves(count)} keinen Sieg erzwingen.`,
  tooSlow: (name) => `${name} hat alle Züge verbraucht.`,
  isDrawn: 'Bei bestem Spiel ist es remis.',
  notSolved: 'Nicht gelöst.',
  againstAll: 'Das gilt gegen alle anderen zusammen.',
  keys: (count) => (count === 1 ? 'Schlüsselzug' : 'Schlüsselzüge'),
  bestMoves: 'Am besten',
  maybeMoreKeys: 'Vorzeitig angehalten: Es kann weitere Schlüsselzüge geben.',
  notListed: (count) => `${count} weitere sind nicht aufgeführt.`,
  mainLine: 'Hauptvariante',
  answer: 'Die Lösung',
  copy: 'Kopieren',
  copied: 'Kopiert',
  backToProblem: 'Zurück zur Aufgabe',
  tryADefence: 'Probiere eine Verteidigung',
  losesAtOnce: 'verliert',
  refutedBy: (name, move) => `Das gewinnt nicht rechtzeitig. ${name} antwortet mit ${move}.`,
  effort: (seconds, nodes) =>
    `${seconds.toFixed(seconds < 1 ? 2 : 1).replace('.', ',')} s, ${positions(nodes)}`,

  engine: 'Engine',
  mistakes: 'Fehler',
  better: (move) => `besser: ${move}`,
  thinkOn: 'Weiterrechnen',
  depth: (depth, nodes) => `Tiefe ${depth}, ${positions(nodes)}`,
  winIn: (count) => `Sieg in ${count}`,
  lossIn: (count) => `Verlust in ${count}`,
  winInAtMost: (count) => `Sieg in höchstens ${count}`,
  lossInAtMost: (count) => `Verlust in höchstens ${count}`,
  chanceOf: (name) => `Die Chance von ${name}`,

  pickAProblem: 'Wähle eine Aufgabe. Du greifst an, Vierer verteidigt.',
  findWin: (name, count) => `Gewinne mit ${name} in ${moves(count)}.`,
  goodMove: 'Das ist richtig.',
  notInTime: 'Das gewinnt nicht rechtzeitig.',
  solved: 'Gelöst!',
  nextProblem: 'Nächste Aufgabe',

  open: 'Aufgabe, Brett oder Partie öffnen',
  save: 'Als Datei speichern',
  whatToSave: 'Eine Datei fasst eine Aufgabe oder eine Zugfolge. Ein Lesezeichen bewahrt alles.',
  theProblem: 'Die Aufgabe',
  theLine: 'Die gezeigten Züge',
  chooseFile: 'Datei wählen …',
  pasteHere: 'Oder füge hier ihren Text ein, eine Stellung oder eine Zugliste',
  openText: 'Text öffnen',
  entry: (number) => `Stellung ${number}`,

  sayings: [
    [/^\S+ has a line from .*/, 'Vier in einer Reihe'],
    [/^no column is playable/, 'Keine Spalte ist mehr frei'],
    [/^the position has stood three times/, 'Die Stellung stand dreimal auf dem Brett'],
    [/^(\d+) turns have been played/, '$1 Züge sind gespielt'],
    ...ofEither('has no GIPF piece.*', 'hat keinen GIPF-Stein'),
    ...ofEither('must push and has no reserve', 'hat keinen Vorrat mehr'),
    ...ofEither(
      'has (\\d+) pieces on the board and (\\d+) in reserve, but owns only (\\d+).*',
      'hat $1 Steine auf dem Brett und $2 im Vorrat, besitzt aber nur $3 (ein GIPF-Stein zählt doppelt).',
    ),
    ...ofEither(
      'has just moved, and would have had to remove the row (.*);.*',
      'hat gerade gezogen und hätte die Reihe $1 nehmen müssen. Prüfe diese Steine, und wer am Zug ist.',
    ),
    [/^basic rules have no GIPF pieces.*/, 'Nach den Grundregeln gibt es keine GIPF-Steine.'],
    [
      /^.*column (\d+), row (\d+) from the top,? floats.*/,
      'Der Stein in Spalte $1, Reihe $2 von oben schwebt.',
    ],
    [/^two players have a line.*/, 'Zwei Spieler haben schon vier in einer Reihe.'],
    [
      /^(".*") is no column; write a number from 1 to (\d+).*/,
      '$1 ist keine Spalte; schreibe eine Zahl von 1 bis $2.',
    ],
    [/^column (\d+) is full.*/, 'Spalte $1 ist voll.'],
    [/^the line (\S+) is full.*/, 'Die Linie $1 ist voll.'],
  ],
};
