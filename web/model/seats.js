// Who plays: a person, by name or as "me", or the engine at a level.

import {Stored} from './storage.js';

export const TOP_LEVEL = 10;
const USUAL_LEVEL = 3;

const lastChosen = new Stored('seats', /** @type {string[]} */ ([]));
const chosenFor = new Stored('seatsByPlayers', /** @type {{[players: number]: string[]}} */ ({}));

/**
 * The engine's level on a seat, or 0 for a person.
 * @param {string} seat
 */
export function levelOf(seat) {
  const match = /^engine[\s:=]*(\d*)$/i.exec(seat);
  return match ? Math.min(Math.max(Number(match[1] || USUAL_LEVEL), 1), TOP_LEVEL) : 0;
}

/**
 * The name of the person on a seat, if it has one.
 * @param {string} seat
 */
export function nameOn(seat) {
  return levelOf(seat) || /^(me|ich)$/i.test(seat) ? '' : seat;
}

/**
 * One person, and on each other seat the engine at the level that was last chosen.
 * @param {number} players
 * @param {number} person
 */
export function seatsAround(players, person) {
  const level = lastChosen.value.map(levelOf).findLast(Boolean) ?? USUAL_LEVEL;
  return Array.from({length: players}, (_, seat) => (seat === person ? 'me' : `engine:${level}`));
}

/**
 * For a new game: as they were last chosen for as many players.
 * @param {number} players
 */
export function usualSeats(players) {
  if (lastChosen.value.length === players) return lastChosen.value;
  return chosenFor.value[players] ?? seatsAround(players, 0);
}

/** @param {string[]} seats */
export function rememberSeats(seats) {
  chosenFor.value = {...chosenFor.value, [lastChosen.value.length]: lastChosen.value};
  lastChosen.value = seats;
}
