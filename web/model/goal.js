// A problem's goal. As in the protocol, a win in N is the number, and any other is its English text.

/** @typedef {number | string} Goal */
/** @typedef {'win' | 'best' | 'survive' | 'only' | 'capture'} Aim */
/** @typedef {{aim: Aim, moves?: number}} Parts */

/** @type {Record<Aim, string>} */
const TEXTS = {
  win: 'win',
  best: 'best move',
  survive: 'survive #',
  only: 'only defence',
  capture: 'capture a GIPF piece in #',
};

export const AIMS = /** @type {Aim[]} */ (Object.keys(TEXTS));

/** @param {Aim} aim */
export function needsMoves(aim) {
  return TEXTS[aim].includes('#');
}

/** @param {string} text */
function aimIn(text) {
  return AIMS.find((aim) => TEXTS[aim] === text.replace(/ [1-9]\d{0,5}$/, ' #'));
}

/**
 * No goal is a win of any length.
 * @param {Goal | undefined} goal
 * @returns {Parts}
 */
export function partsOf(goal) {
  if (typeof goal !== 'string') return {aim: 'win', moves: goal};
  return {aim: aimIn(goal) ?? 'win', moves: Number(/\d+$/.exec(goal)) || undefined};
}

/**
 * @param {Parts} parts
 * @returns {Goal | undefined}
 */
export function goalOf({aim, moves}) {
  return aim === 'win' ? moves : TEXTS[aim].replace('#', `${moves}`);
}

/**
 * @param {string} text as an address has it
 * @returns {Goal | undefined}
 */
export function readGoal(text) {
  if (/^\d{1,6}$/.test(text)) return Number(text) || undefined;
  return aimIn(text) && !text.includes('#') ? text : undefined;
}
