// Who plays: a person, by name or as "me", or the engine: at a level, at an Elo, or at the
// person's rating.

import {Stored} from './storage.js';

export const TOP_LEVEL = 10;
export const FOLLOWER = 'engine:auto';
const USUAL_LEVEL = 3;
// A number from here on is an Elo.
const LEAST_ELO = 400;

const lastChosen = new Stored('seats', /** @type {string[]} */ ([]));
const chosenFor = new Stored('seatsByPlayers', /** @type {{[players: number]: string[]}} */ ({}));

/**
 * How well the engine plays on a seat. Nothing for a person.
 * @param {string} seat
 * @returns {{level?: number, elo?: number, follows?: boolean} | null}
 */
export function engineOn(seat) {
  const match = /^engine(?:[\s:=]*(\d*)|[\s:=]+(auto))$/i.exec(seat);
  if (!match) return null;
  if (match[2]) return {follows: true};
  const number = Number(match[1] || USUAL_LEVEL);
  return number >= LEAST_ELO ? {elo: number} : {level: Math.min(Math.max(number, 1), TOP_LEVEL)};
}

/** @param {string[]} seats */
export function hasFollower(seats) {
  return seats.some((seat) => engineOn(seat)?.follows);
}

/**
 * The seat of the person, in a game for two against the engine that follows him.
 * @param {string[]} seats
 */
export function ratedSeat(seats) {
  const person = seats.findIndex((seat) => !engineOn(seat));
  return seats.length === 2 && hasFollower(seats) && person >= 0 ? person : null;
}

/**
 * The name of the person on a seat, if it has one.
 * @param {string} seat
 */
export function nameOn(seat) {
  return engineOn(seat) || /^(me|ich)$/i.test(seat) ? '' : seat;
}

/**
 * One person, and on each other seat the engine as it was last chosen.
 * @param {number} players
 * @param {number} person
 */
export function seatsAround(players, person) {
  const engine = lastChosen.value.findLast(engineOn) ?? `engine:${USUAL_LEVEL}`;
  return Array.from({length: players}, (_, seat) => (seat === person ? 'me' : engine));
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
