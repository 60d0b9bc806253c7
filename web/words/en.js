// The page's words in English.

import {letterOf} from '../ng/position.js';

/** @param {number} count */
const moves = (count) => (count === 1 ? '1 move' : `${count} moves`);
/** @param {number} nodes */
const positions = (nodes) => `${nodes.toLocaleString('en', {notation: 'compact'})} positions`;

export const en = {
  code: 'en',
  other: {code: 'de', name: 'Deutsch'},
  modes: {play: 'Play', setup: 'Set up', solve: 'Solve', analyse: 'Analyse', problems: 'Problems'},
  games: {gipf: 'GIPF', connect4: 'Connect Four', '4gewinnt-ng': '4Gewinnt-NG'},
  variants: {'gipf-basic': 'GIPF, basic rules', 'gipf-tournament': 'GIPF, tournament rules'},

  // Around the board
  theme: 'Light or dark',
  protocol: 'Protocol',
  close: 'Close',
  back: 'Back',
  tryAgain: 'Try again',
  zoomIn: 'Zoom in',
  zoomOut: 'Zoom out',
  zoomFit: 'Show the whole board',
  board: 'The board. The arrow keys choose, and Enter confirms.',
  serverGone: 'Vierer does not answer. Start "vierer serve" again; your game is in the address.',
  tooManyPages: 'Too many pages are using Vierer. Close one.',
  tooLarge: 'That is too large for the page, which takes 3 MB. Use the command line.',
  badAddress: 'The address holds no legal game.',

  // Players and moves
  white: 'White',
  black: 'Black',
  others: 'the others',
  reserve: 'Reserve',
  draw: 'Draw',
  moves: 'Moves',
  noMoves: 'No moves yet',
  stepping: ['To the start', 'One move back', 'One move on', 'To the end'],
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
  howToDrop: 'Pick a column.',
  howToPush: 'Drag from a dot along a line, or click the dot and then the line.',
  enterGipf: 'As a GIPF piece',
  howToRemove: 'Click a circled piece to take it or leave it.',
  /** @type {(count: number) => string} */
  take: (count) => ['Take nothing', 'Take 1 piece'][count] ?? `Take ${count} pieces`,
  /** @type {(index: number, count: number) => string} */
  otherRemoval: (index, count) => `Another way (${index}/${count})`,

  // Play
  newGame: 'New game',
  moreGames: 'More boards and rules…',
  start: 'Start',
  person: 'Person',
  /** @type {(level: number) => string} */
  level: (level) => `Vierer, level ${level}${{1: ' (easiest)', 10: ' (strongest)'}[level] ?? ''}`,
  undo: 'Undo',
  hint: 'Hint',
  /** @type {(move: string) => string} */
  hintIs: (move) => `Hint: ${move}`,
  restart: 'Start over',
  playAgain: 'Play again',
  playOn: 'Play on',
  coach: 'Tell me when a move is bad',
  /** @type {(before: number, after: number) => string} */
  badMove: (before, after) => `That takes your chance from ${before}% to ${after}%.`,

  // Set up
  game: 'Game',
  title: 'Title',
  goal: 'Win in',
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
  howToPlace: 'Pick a piece, and click its spots.',
  howToPaint: 'Pick a kind of cell, and paint.',
  clearBoard: 'Clear the board',
  removeStones: 'Remove the stones',
  useFor: {solve: 'Solve it', play: 'Play from here'},
  legalPosition: 'The position is legal.',
  reservesMissing: 'Enter both reserves.',
  /** @type {(word: string) => string} */
  noSpot: (word) => `"${word}" is no spot. Write e5, or Ge5 for a GIPF piece.`,
  /** @type {(place: string) => string} */
  namedTwice: (place) => `${place} is named twice in the lists.`,
  discard: 'Discard changes',
  /** @type {(reason: string) => string} */
  overAlready: (reason) => `The game is over already: ${reason}`,

  // Solve
  solve: 'Find the win',
  stop: 'Stop',
  limit: 'In at most so many moves',
  howToSolve: 'Vierer proves the shortest forced win of the player to move, and names every key.',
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
  /** @type {(name: string) => string} */
  tooSlow: (name) => `${name} has used up the moves.`,
  isDrawn: 'With best play it is a draw.',
  notSolved: 'Not solved.',
  againstAll: 'That holds against all the others together.',
  /** @type {(count: number) => string} */
  keys: (count) => (count === 1 ? 'Key' : 'Keys'),
  bestMoves: 'Best',
  maybeMoreKeys: 'Stopped early: there may be more keys.',
  /** @type {(count: number) => string} */
  notListed: (count) => `${count} more are not listed.`,
  mainLine: 'Main line',
  answer: 'The answer',
  copy: 'Copy',
  copied: 'Copied',
  backToProblem: 'Back to the problem',
  tryADefence: 'Try a defence',
  losesAtOnce: 'loses',
  /** @type {(name: string, move: string) => string} */
  refutedBy: (name, move) => `That does not win in time. ${name} answers with ${move}.`,
  /** @type {(seconds: number, nodes: number) => string} */
  effort: (seconds, nodes) => `${seconds.toFixed(seconds < 1 ? 2 : 1)} s, ${positions(nodes)}`,

  // Analyse
  engine: 'Engine',
  mistakes: 'Mistakes',
  /** @type {(move: string) => string} */
  better: (move) => `better: ${move}`,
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
  pickAProblem: 'Pick a problem. You attack, and Vierer defends.',
  /** @type {(name: string, count: number) => string} */
  findWin: (name, count) => `Win with ${name} in ${moves(count)}.`,
  goodMove: 'That is right.',
  notInTime: 'That does not win in time.',
  solved: 'Solved!',
  nextProblem: 'Next problem',

  // Files
  open: 'Open a problem, a board or a game',
  save: 'Save as a file',
  whatToSave:
    'A file holds a problem, or one line of moves. To keep everything, bookmark this page.',
  theProblem: 'The problem',
  theLine: 'The moves shown',
  chooseFile: 'Choose a file…',
  pasteHere: 'Or paste its text here, or a position, or a list of moves',
  openText: 'Open the text',
  /** @type {(number: number) => string} */
  entry: (number) => `Position ${number}`,
};
