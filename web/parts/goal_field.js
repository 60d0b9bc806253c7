// The fields in which a goal is chosen: its kind, and its number of moves.

import {field, input, rangeFault, select} from '../dom.js';
import {AIMS, goalOf, needsMoves, partsOf} from '../model/goal.js';
import {words} from '../words.js';

/** @typedef {import('../model/goal.js').Aim} Aim */

const USUAL_MOVES = '2';

export class GoalField {
  #aim;
  #movesField;
  #onChange;
  moves;
  elements;

  /** @param {() => void} onChange */
  constructor(onChange) {
    this.#onChange = onChange;
    this.moves = input({type: 'number', min: 1, max: 9999}, () => {
      this.moves.setCustomValidity('');
      onChange();
    });
    this.#aim = select(
      AIMS.map((aim) => [aim, words.aims[aim]]),
      'win',
      () => {
        if (needsMoves(this.#chosen)) this.moves.value ||= USUAL_MOVES;
        this.#update();
        onChange();
      },
    );
    this.#movesField = field(words.limit, this.moves);
    this.#movesField.classList.add('narrow');
    this.elements = [field(words.goal, this.#aim), this.#movesField];
  }

  get isValid() {
    return this.moves.validity.valid;
  }

  /** Requires that it is valid. */
  get value() {
    return goalOf({aim: this.#chosen, moves: this.moves.valueAsNumber || undefined});
  }

  set value(goal) {
    const {aim, moves} = partsOf(goal);
    this.#aim.value = aim;
    this.moves.value = `${moves ?? ''}`;
    this.#update();
  }

  /**
   * Offers only the goals that this game has.
   * @param {import('../engine/rules.js').BoardData} board
   */
  fit({game, players}) {
    const forTwo = players.length === 2;
    const fits = {win: true, best: true, survive: forTwo, only: forTwo, capture: game === 'gipf'};
    AIMS.forEach((aim, i) => {
      const option = this.#aim.options[i];
      option.hidden = option.disabled = !fits[aim];
    });
    if (fits[this.#chosen]) return;
    this.value = undefined;
    this.#onChange();
  }

  /** Shows what is wrong with the number, and returns whether nothing is. */
  report() {
    this.moves.setCustomValidity('');
    this.moves.setCustomValidity(rangeFault(this.moves));
    return this.moves.reportValidity();
  }

  get #chosen() {
    return /** @type {Aim} */ (this.#aim.value);
  }

  #update() {
    const aim = this.#chosen;
    const hasMoves = aim === 'win' || needsMoves(aim);
    if (!hasMoves) this.moves.value = '';
    this.moves.setCustomValidity('');
    this.moves.required = needsMoves(aim);
    this.moves.placeholder = aim === 'win' ? '∞' : '';
    this.#movesField.hidden = !hasMoves;
  }
}
