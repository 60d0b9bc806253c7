// The page's words in English.

import {letterOf} from '../ng/position.js';
import {gipfLessons, ngLessons} from './en_rules.js';

/** @typedef {import('../model/goal.js').Aim} Aim */

/** @param {number} count */
const moves = (count) => (count === 1 ? '1 move' : `${count} moves`);
/** @param {number} nodes */
const positions = (nodes) => `${nodes.toLocaleString('en', {notation: 'compact'})} positions`;

/** @type {(own: number, captured: number) => string} */
const rowTaken = (own, captured) =>
  `${own} back to the reserve${captured > 0 ? `, ${captured} captured` : ''}`;

export const en = {
  code: 'en',
  other: {code: 'de', name: 'Deutsch'},
  modes: {play: 'Play', setup: 'Set up', solve: 'Solve', analyse: 'Analyse', problems: 'Problems'},
  games: {gipf: 'GIPF', connect4: 'Connect Four', '4gewinnt-ng': '4Gewinnt-NG'},
  variants: {
    'gipf-basic': {name: 'GIPF, basic rules', about: 'Without GIPF pieces. The best way to learn.'},
    'gipf-tournament': {
      name: 'GIPF, tournament rules',
      about: 'From an empty board, with as many GIPF pieces as you dare.',
    },
  },
  // By their titles in positions/ng/.
  boards: {
    '4Gewinnt-NG': {title: '4Gewinnt-NG', about: 'A large board with every kind of cell.'},
    Arena: {title: 'Arena', about: 'Two shelves give everybody a second floor to build on.'},
    Crossing: {
      title: 'Crossing',
      about: 'Facing arrows swap their columns, until a stone shuts one.',
    },
    Delta: {title: 'Delta', about: 'The middle feeds the sides until they are full.'},
    Maze: {title: 'Maze', about: 'A puzzle: make a line with the fewest stones.'},
    Pyramid: {title: 'Pyramid', about: 'Stones roll down both slopes.'},
    Sieve: {title: 'Sieve', about: 'Voids break most rows and columns, so the diagonals decide.'},
  },
  problem: 'Problem',
  puzzle: 'Puzzle',
  gipfLessons,
  ngLessons,

  // Around the board
  toolbar: {
    home: 'To the start',
    pageup: 'One move back',
    pagedown: 'One move on',
    end: 'To the end',
    undo: 'Undo',
    redo: 'Redo',
    hint: 'Hint',
  },
  goOn: 'Go on',
  loading: 'Vierer is loading',
  notLoaded: 'A part of Vierer could not be loaded. Check the connection.',
  cannotRun:
    'Vierer cannot run in this browser. It needs one of 2023 or later, with WebAssembly on.',
  engineFailed: 'The engine has stopped, maybe for lack of memory. Your game is safe.',
  updated: 'A new version of Vierer is ready. Your game stays as it is.',
  reload: 'Reload',
  serverGone:
    'Vierer does not answer. Start "vierer serve" again. If it prints another address, paste that here, and your game moves there.',
  serverMoved:
    'The server has a new address. Paste the one that "vierer serve" has printed, and your game moves there.',
  newAddress: 'New address, if any',
  notAnAddress: 'Paste the whole address, from http:// on.',
  badAddress: 'The address holds no legal game.',
  cutAddress: 'The address seems to be cut off, so its end is left out.',
  noStart: 'It has no position.',
  /** @type {(least: string, most: string) => string} */
  wholeNumber: (least, most) => `Enter a whole number from ${least} to ${most}.`,
  theme: 'Light or dark',
  protocol: 'Protocol',
  close: 'Close',
  back: 'Back',
  tryAgain: 'Try again',
  zoomIn: 'Zoom in',
  zoomOut: 'Zoom out',
  zoomFit: 'Show the whole board',
  board: 'The board. The arrow keys choose, and Enter confirms.',
  tooManyPages: 'Too many pages are using Vierer. Close one.',
  tooLarge: 'That is too large for the page, which takes 3 MB. Use the command line.',

  // Players and moves
  white: 'White',
  black: 'Black',
  others: 'the others',
  reserve: 'Reserve',
  picture: {
    title: 'Read a picture',
    choose: 'From a picture',
    photograph: 'Take a photo',
    hint: 'A picture of a GIPF diagram opens too. You can also paste or drop one anywhere.',
    reading: 'Reading the picture …',
    damaged:
      'This picture is damaged, or in a format that the browser cannot show. Save it anew as PNG or JPEG.',
    isPdf: 'A PDF is not read. Take a screenshot of the diagram, and paste that.',
    /** @type {(width: number, height: number, most: number) => string} */
    tooLarge: (width, height, most) =>
      `The picture has ${width} by ${height} pixels, and at most ${most} million are read. Crop it, or make it smaller.`,
    noBoard: 'No GIPF board was found in this picture.',
    sideways: 'The board lies on its side. Turn the lines until their names fit.',
    /** @type {(host: string) => string} */
    staysHere: (host) =>
      `Pictures are read by the engine, which runs on ${host}. This one stays on your device unless you send it. You can also trace it by hand.`,
    /** @type {(host: string) => string} */
    sendTo: (host) => `Send it to ${host}`,
    dragCorners: 'Drag the four rings onto the outer dots that they name.',
    /** @type {(name: string) => string} */
    corner: (name) => `Corner ${name}`,
    useCorners: 'Use these corners',
    turn: 'Turn',
    moveCorners: 'Move the corners',
    which: 'The picture has several diagrams. Choose one.',
    show: 'Show the picture',
    /** @type {(spots: string[]) => string} */
    doubtful: (spots) =>
      `Check ${spots.length > 8 ? 'the marked spots' : spots.join(', ')}: the picture is not clear there.`,
    confirm: 'Confirm as shown',
    noGipfs: 'No GIPF piece was seen. Is this the basic game?',
    basic: 'Yes, basic rules',
  },
  draw: 'Draw',
  moves: 'Moves',
  noMoves: 'No moves yet',
  typeMove: 'Type a move',
  notYourTurn: 'No move is asked for just now.',
  makeMainLine: 'Make main line',
  deleteMove: 'Delete from here',
  /** @type {(seat: number, players: number) => string} */
  ngSeat: (seat, players) => (players > 2 ? `Player ${letterOf(seat)}` : ['Red', 'Yellow'][seat]),
  /** @type {(name: string) => string} */
  toMove: (name) => `${name} to move`,
  /** @type {(name: string) => string} */
  thinks: (name) => `${name} is thinking`,
  /** @type {(name: string) => string} */
  hasWon: (name) => `${name} wins!`,
  fourInARow: 'Four in a row',
  /** @type {(number: number) => string} */
  column: (number) => `column ${number}`,
  /** @type {(names: string[]) => string} */
  columnsOf: (names) => `${names.length > 1 ? 'columns' : 'column'} ${names.join(', ')}`,
  howToDrop: 'Pick a column.',
  howToPush: 'Drag from a dot along a line, or tap the dot and then the line.',
  enterGipf: 'As a GIPF piece',
  howToRemove: 'Four in a row! Tap a circled piece to take it or leave it.',
  mustRemove: 'This row must come off, and that ends the game.',
  /** @type {(name: string, own: number, captured: number) => string} */
  rowComesOff: (name, own, captured) => `${name} had a row: ${rowTaken(own, captured)}. Now push.`,
  /** @type {(name: string, own: number, captured: number) => string} */
  tookRow: (name, own, captured) => `${name} took a row: ${rowTaken(own, captured)}.`,
  /** @type {(count: number) => string} */
  take: (count) => ['Take nothing', 'Take 1 piece'][count] ?? `Take ${count} pieces`,
  /** @type {(index: number, count: number) => string} */
  otherRemoval: (index, count) => `Another way (${index}/${count})`,

  // Play
  newGame: 'New game',
  moreGames: 'More boards',
  gameAndOpponent: 'Choose a game and an opponent',
  earlierGames: 'Earlier games',
  keptHere: 'This browser keeps your latest games and designs.',
  nothingKept: 'The games that you play and the boards that you design will be kept here.',
  aDesign: 'A position in Set up',
  /** @type {(count: number) => string} */
  movesPlayed: (count) => moves(count),
  /** @type {(count: number) => string} */
  forPlayers: (count) => (count === 1 ? 'For one player' : `For ${count} players`),
  person: 'Person',
  name: 'Name',
  /** @type {(colour: string) => string} */
  nameOf: (colour) => `Name of ${colour}`,
  engineWaits: 'It is Vierer’s move. It waits until you say so.',
  reviewGame: 'Review the game',
  /** @type {(move: string) => string} */
  missedWin: (move) => `You could have won at once, with ${move}.`,
  /** @type {(name: string, move: string) => string} */
  allowsWin: (name, move) => `Now ${name} can win at once, with ${move}.`,
  /** @type {(level: number) => string} */
  level: (level) => `Vierer, level ${level}${{1: ' (easiest)', 10: ' (strongest)'}[level] ?? ''}`,
  follower: 'Vierer, adapts to you',
  byElo: 'Vierer, Elo',
  /** @type {(elo: number) => string} */
  atElo: (elo) => `Vierer, Elo ${elo}`,
  /** @type {(colour: string) => string} */
  eloOf: (colour) => `Elo of ${colour}`,
  /** @type {(elo: number) => string} */
  yourRating: (elo) => `Your rating: ${elo}`,
  /** @type {(games: number, level: number) => string} */
  ratingAfter: (games, level) => `(≈ level ${level}, ${games} ${games === 1 ? 'game' : 'games'})`,
  ratingCounts: {
    all: 'Vierer plays at this Elo. It rises when you win, and falls when you lose or resign.',
    loss: 'After a hint, an analysis or a take-back, only a loss counts.',
    none: 'Vierer plays at this Elo, but this game does not count.',
  },
  /** @type {(before: number, after: number) => string} */
  ratingMoved: (before, after) => `Your rating goes from ${before} to ${after}.`,
  /** @type {(elo: number) => string} */
  ratingStays: (elo) => `Your rating stays at ${elo}.`,
  resign: 'Resign',
  resetRating: 'Reset the rating',
  whatResetDoes: 'Vierer forgets your results in this game, and begins again with an easy level.',
  reset: 'Reset',
  /** @type {(move: string, rest: string) => string} */
  hintIs: (move, rest) => `Hint: ${move}${rest && `, and then ${rest}`}`,
  restart: 'Start over',
  playAgain: 'Play again',
  playOn: 'Play on',
  coach: 'Tell me when a move is bad',
  /** @type {(before: number, after: number) => string} */
  badMove: (before, after) => `That takes your chance from ${before}% to ${after}%.`,

  // Set up
  game: 'Game',
  title: 'Title',
  goal: 'Goal',
  aims: {
    win: 'Win',
    best: 'Best move',
    survive: 'Survive',
    only: 'Only defence',
    capture: 'Capture a GIPF piece',
  },
  mover: 'To move',
  rules: 'Rules',
  entering: 'May enter GIPFs',
  both: 'Both',
  gipfRules: {standard: 'Standard', basic: 'Basic', tournament: 'Tournament'},
  gipfTools: ['White', 'Black', 'White GIPF', 'Black GIPF'],
  ngTools: ['Block', 'Left', 'Right', 'Void', 'Stone', 'Erase'],
  erase: 'Erase',
  columns: 'Columns',
  rows: 'Rows',
  players: 'Players',
  stonesOf: 'Stones of',
  clearBoard: 'Clear the board',
  removeStones: 'Remove the stones',
  useFor: {solve: 'Solve it', play: 'Play from here'},
  legalPosition: 'The position is legal.',
  reservesMissing: 'Enter both reserves.',
  /** @type {(word: string) => string} */
  noSpot: (word) => `"${word}" is no spot. Write e5, or Ge5 for a GIPF piece.`,
  /** @type {(place: string) => string} */
  namedTwice: (place) => `${place} is named twice in the lists.`,
  leaveDraft: 'Back to the game',
  discard: 'Discard changes',
  /** @type {(reason: string) => string} */
  overAlready: (reason) => `The game is over already: ${reason}`,
  isItFair: 'Is it fair?',
  /** @type {(text: string) => string} */
  warning: (text) => `Warning: ${text}.`,
  /** @type {(name: string, count: number | null) => string} */
  provedWin: (name, count) => `With best play ${name} wins${count ? ` in ${moves(count)}` : ''}.`,
  notProved: 'The result of best play is not proved.',
  /** @type {(games: number) => string} */
  selfPlay: (games) => `Wins when Vierer plays itself quickly (games: ${games}):`,
  /** @type {(name: string) => string} */
  favours: (name) => `In these games the board favours ${name}.`,
  favoursNobody: 'These games show no advantage for any seat.',

  // Solve
  solve: 'Find the key',
  stop: 'Stop',
  limit: 'In moves',
  rateEach: 'Rate every move',
  howToSolve:
    'Vierer proves the answer for the player to move, and names every key. If you stop it first, it names the move that looks best.',
  solving: 'Solving',
  questions: {
    win: (/** @type {number} */ count) => `Is there a win in ${count}?`,
    loss: (/** @type {number} */ count) => `Is it a loss in ${count}?`,
    keys: (/** @type {number} */ _count) => 'Which moves are keys?',
  },
  /** @type {(name: string, count: number) => string} */
  wins: (name, count) => `${name} wins in ${moves(count)}.`,
  /** @type {(name: string, count: number) => string} */
  loses: (name, count) => `${name} loses: the opponent wins in ${moves(count)}.`,
  /** @type {(name: string, count: number) => string} */
  noWin: (name, count) => `${name} has no forced win within ${moves(count)}.`,
  /** @type {(name: string, count: number) => string} */
  holds: (name, count) => `${name} can survive ${moves(count)} of the opponent.`,
  /** @type {(name: string, count: number) => string} */
  noDefence: (name, count) => `${name} cannot stop a win within ${moves(count)}.`,
  /** @type {(name: string, count: number) => string} */
  captures: (name, count) => `${name} captures a GIPF piece, or wins, in ${moves(count)}.`,
  /** @type {(name: string, count: number) => string} */
  noCapture: (name, count) => `${name} cannot force a capture within ${moves(count)}.`,
  isCaptured: 'A GIPF piece is captured.',
  cooked: 'The problem is cooked: it has several keys, or a shorter solution.',
  looksBest: 'Best, but not proved',
  /** @type {(name: string, percent: number) => string} */
  chanceIs: (name, percent) => `The chance of ${name} is about ${percent}%.`,
  /** @type {(count: number) => string} */
  openAfter: (count) => `undecided after ${count}`,
  /** @type {(score: number) => string} */
  score: (score) => `score ${score}`,
  legendOfValues: '+3 wins in 3 moves, −3 loses in 3, >3 does neither in 3, and = is a draw.',
  /** @type {(name: string) => string} */
  tooSlow: (name) => `${name} has used up the moves.`,
  isDrawn: 'With best play it is a draw.',
  notSolved: 'Not solved.',
  againstAll: 'That holds against all the others together.',
  /** @type {(count: number) => string} */
  keys: (count) => (count === 1 ? 'Key' : 'Keys'),
  bestMoves: 'Best',
  maybeMoreKeys: 'Stopped early: there may be more keys.',
  maybeFewerKeys: 'Stopped early: a longer search may leave fewer keys.',
  /** @type {(count: number) => string} */
  notListed: (count) => `${count} more are not listed.`,
  mainLine: 'Main line',
  mainLineOfColumns: 'Main line, by column:',
  answer: 'The answer',
  copy: 'Copy',
  copied: 'Copied',
  backToProblem: 'Back to the problem',
  tryADefence: 'Try a defence',
  /** @type {(name: string, move: string) => string} */
  answersWith: (name, move) => `${name} answers with ${move}.`,
  /** @type {(move: string) => string} */
  after: (move) => `After ${move}`,
  losesAtOnce: 'loses',
  /** @type {(seconds: number, nodes: number) => string} */
  effort: (seconds, nodes) => `${seconds.toFixed(seconds < 1 ? 2 : 1)} s, ${positions(nodes)}`,

  // Analyse
  engine: 'Engine',
  legend:
    '+3 wins in 3 moves, −3 loses in 3, ≤ is at most, and = a draw. A percentage is a chance. A line lists columns.',
  reviewing: 'Review',
  mistakes: 'Mistakes',
  better: 'better',
  thinkOn: 'Think on',
  /** @type {(depth: number, nodes: number) => string} */
  depth: (depth, nodes) => `depth ${depth}, ${positions(nodes)}`,
  /** @type {(count: number) => string} */
  winIn: (count) => `win in ${count}`,
  /** @type {(count: number) => string} */
  lossIn: (count) => `loss in ${count}`,
  /** @type {(count: number) => string} */
  winInAtMost: (count) => `win in at most ${count}`,
  /** @type {(count: number) => string} */
  lossInAtMost: (count) => `loss in at most ${count}`,
  /** @type {(name: string) => string} */
  chanceOf: (name) => `The chance of ${name}`,

  // Problems
  pickAProblem: 'Pick a problem. You move first, and Vierer answers.',
  /** @type {Record<Aim, (count: number) => string>} On a problem's tile. */
  tasks: {
    win: (count) => `win in ${count}`,
    best: () => 'best move',
    survive: (count) => `survive ${count}`,
    only: () => 'defend',
    capture: (count) => `take in ${count}`,
  },
  /** @type {Record<Aim, (name: string, count: number) => string>} */
  find: {
    win: (name, count) => `Win with ${name}${count ? ` in ${moves(count)}` : ''}.`,
    best: (name) => `Find the best move for ${name}.`,
    survive: (name, count) => `Keep ${name} from losing for ${moves(count)}.`,
    only: (name) => `Find the only defence for ${name}.`,
    capture: (name, count) => `Capture a GIPF piece with ${name} in ${moves(count)}.`,
  },
  notTheKey: 'That is not the key.',
  noCaptureInTime: 'That does not capture in time.',
  goodMove: 'That is right.',
  notInTime: 'That does not win in time.',
  solved: 'Solved!',
  solutionSeen: 'That is the solution.',
  howToEarnATick: 'For a tick, find every move here, without a hint.',
  nextProblem: 'Next problem',

  // Files
  open: 'Open a problem, a board or a game',
  save: 'Save as a file',
  whatToSave: 'The moves that you have tried may give the solution away.',
  theProblem: 'The problem alone',
  withTheMoves: 'With the moves',
  share: 'Send as a link',
  howToShare: 'The link holds the game with all its variations, and opens at this position.',
  link: 'The link',
  send: 'Send…',
  chooseFile: 'Choose a file…',
  pasteHere: 'Or paste its text here, or a position, or a list of moves',
  openText: 'Open the text',
  /** @type {(number: number) => string} */
  entry: (number) => `Position ${number}`,
};
