// A game as the page holds it: a start, a tree of moves, and the place in it that is shown.
// Whether they are legal, only the engine knows.

/** A node of the tree: a move, and the position after it. */
export class Step {
  /** @type {Step[]} The main line first. */
  children = [];
  /** @type {number | undefined} The first player's chance, once it has been analysed. */
  chance;
  /** @type {import('./engine/searcher.js').Review | undefined} Of the move that led here. */
  review;
  /** The milliseconds that `review` was given. */
  reviewTime = 0;

  /**
   * @param {Step | null} parent
   * @param {string} move
   */
  constructor(parent, move) {
    this.parent = parent;
    this.move = move;
    /** @type {number} */
    this.ply = parent ? parent.ply + 1 : 0;
  }

  /**
   * The step after these moves, which are added where they are new.
   * @param {string[]} moves
   */
  after(moves) {
    /** @type {Step} */
    let step = this;
    for (const move of moves) {
      const known = step.children.find((child) => child.move === move);
      if (!known) step.children.push(new Step(step, move));
      step = known ?? step.children[step.children.length - 1];
    }
    return step;
  }

  /**
   * Adds moves from here, with each variation in brackets after the move that it replaces.
   * Returns the steps in the order of the tokens, this one first.
   * @param {string[]} tokens
   */
  addLines(tokens) {
    /** @type {Step} */
    let step = this;
    const steps = [step];
    const resumeAt = [];
    for (const token of tokens) {
      if (token === '(') {
        resumeAt.push(step);
        step = step.parent ?? this;
      } else if (token === ')') {
        step = resumeAt.pop() ?? step;
      } else {
        step = step.after([token]);
        steps.push(step);
      }
    }
    return steps;
  }

  /** From the start to this one. */
  path() {
    const steps = [];
    for (let step = /** @type {Step | null} */ (this); step; step = step.parent) steps.push(step);
    return steps.reverse();
  }

  moves() {
    return this.path()
      .slice(1)
      .map((step) => step.move);
  }

  /** The end of the main line from here. */
  end() {
    /** @type {Step} */
    let step = this;
    while (step.children.length > 0) step = step.children[0];
    return step;
  }

  isMainLine() {
    return this.path().every((step) => !step.parent || step.parent.children[0] === step);
  }

  makeMainLine() {
    for (const step of this.path()) {
      step.remove();
      step.parent?.children.unshift(step);
    }
  }

  remove() {
    if (this.parent) this.parent.children = this.parent.children.filter((each) => each !== this);
  }
}

export class Game {
  root = new Step(null, '');
  now = this.root;
  /** @type {import('./engine/rules.js').BoardData | undefined} Set when it is first shown. */
  startBoard;

  /**
   * @param {object} about
   * @param {string} about.start a position string
   * @param {string} [about.title]
   * @param {number} [about.goal] the mover at the start wins in so many
   * @param {string[]} [about.seats] as in a record: "me", a name, or "engine:5"
   * @param {string} [about.result] a record's words for how its main line ended
   * @param {Record<string, string>} [about.tags] date, author, event and source
   */
  constructor({start, title = '', goal, seats = [], result = '', tags = {}}) {
    this.start = start;
    this.title = title;
    this.goal = goal;
    this.seats = seats;
    this.result = result;
    this.tags = tags;
  }

  /**
   * A goal is that of the position after a file's moves, so a problem starts there.
   * @param {import('./engine/rules.js').Entry} entry
   */
  static of(entry) {
    const about = {...entry, tags: tagsOf(entry)};
    if (entry.goal) return new Game({...about, start: entry.position});
    const game = new Game(about);
    game.now = game.root.after(entry.moves);
    game.root.addLines(entry.annotated?.filter((token) => !token.startsWith('{')) ?? []);
    return game;
  }

  get players() {
    return this.startBoard?.players.length ?? 0;
  }

  /** @param {Step} step */
  moverAt({ply}) {
    return ((this.startBoard?.mover ?? 0) + ply) % this.players;
  }

  /**
   * The number of the move that led to this step: "3." if it begins its round, and else "3…".
   * @param {Step} step
   */
  numberOf({ply}) {
    const turns = (this.startBoard?.mover ?? 0) + ply - 1;
    return `${Math.floor(turns / this.players) + 1}${turns % this.players > 0 ? '…' : '.'}`;
  }

  /**
   * The engine's level on a seat, or 0 for a person.
   * @param {number} seat
   */
  levelOf(seat) {
    const match = /^engine[\s:=]*(\d*)$/i.exec(this.seats[seat] ?? '');
    return match ? Math.min(Math.max(Number(match[1] || USUAL_LEVEL), 1), TOP_LEVEL) : 0;
  }

  /**
   * If the seats are not set, gives the mover to a person and the other seats to the engine.
   * @param {number} players
   * @param {number} mover
   */
  fillSeats(players, mover) {
    if (this.seats.length === players) return;
    const seatOf = (/** @type {number} */ i) => (i === mover ? 'me' : `engine:${USUAL_LEVEL}`);
    this.seats = Array.from({length: players}, (_, i) => seatOf(i));
  }
}

/**
 * @param {object} fields of an entry or of an address
 * @returns {Record<string, string>}
 */
export function tagsOf(fields) {
  const names = ['date', 'author', 'event', 'source'];
  return Object.fromEntries(Object.entries(fields).filter(([name]) => names.includes(name)));
}

export const TOP_LEVEL = 10;
const USUAL_LEVEL = 3;
