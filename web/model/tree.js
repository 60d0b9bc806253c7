// A tree of moves. It is a value: each change returns a new tree. A path names a position by the
// moves that lead to it. Whether they are legal, only the engine knows.

/**
 * @typedef {object} Node
 * @property {string} move
 * @property {string} intro a comment that stands before the move
 * @property {string} comment
 * @property {Node[]} children the one that continues the line comes first
 */

/** @typedef {readonly string[]} Path */

/**
 * The game itself is the line of first children, for `length` moves. All else is variations, also
 * what goes on from its end.
 * @typedef {{root: Node, length: number}} Tree
 */

/** @type {(move: string) => Node} */
const leaf = (move) => ({move, intro: '', comment: '', children: []});

/** @type {(node: Node, move: string) => Node | undefined} */
const childOf = (node, move) => node.children.find((child) => child.move === move);

/** @type {Tree} */
export const NO_MOVES = {root: leaf(''), length: 0};

/** @type {(path: Path, start: Path) => boolean} */
export const startsWith = (path, start) => start.every((move, ply) => move === path[ply]);

/** @type {(a: Path, b: Path) => boolean} */
export const isSamePath = (a, b) => a.length === b.length && startsWith(a, b);

/**
 * The root, and the node of each move. A move that the tree lacks gets a node outside it.
 * @param {Tree} tree
 * @param {Path} path
 */
export function nodesOn({root}, path) {
  const nodes = [root];
  for (const move of path) nodes.push(childOf(nodes[nodes.length - 1], move) ?? leaf(move));
  return nodes;
}

/** @type {(tree: Tree, path: Path) => Node} */
export const nodeAt = (tree, path) => nodesOn(tree, path)[path.length];

/**
 * @param {Tree} tree
 * @param {Path} path
 * @param {number} most moves in all
 */
function continued(tree, path, most = Infinity) {
  const line = [...path];
  let [node] = nodeAt(tree, path).children;
  for (; node && line.length < most; [node] = node.children) line.push(node.move);
  return line;
}

/** @type {(tree: Tree) => Path} */
export const mainLine = (tree) => continued(tree, [], tree.length);

/** @type {(tree: Tree, path: Path) => boolean} */
export const isOnMainLine = (tree, path) => startsWith(mainLine(tree), path);

/**
 * The whole line that passes through this position.
 * @type {(tree: Tree, path: Path) => Path}
 */
export const lineThrough = (tree, path) =>
  isOnMainLine(tree, path) ? mainLine(tree) : continued(tree, path);

/**
 * The path to each end of a line.
 * @param {Tree} tree
 */
export function allLines({root}) {
  /** @type {Path[]} */
  const lines = [];
  /** @type {string[]} */
  const path = [];
  for (const open = [{node: root, ply: 0}]; open.length > 0;) {
    const [{node, ply}] = open.splice(-1);
    if (ply > 0) path.splice(ply - 1, Infinity, node.move);
    if (node.children.length === 0) lines.push([...path]);
    for (const child of node.children.toReversed()) open.push({node: child, ply: ply + 1});
  }
  return lines;
}

/**
 * True if the first tree has every move of the second.
 * @param {Tree} tree
 * @param {Tree} part
 */
export function holdsAllOf(tree, part) {
  for (const open = [[tree.root, part.root]]; open.length > 0;) {
    const [[node, other]] = open.splice(-1);
    for (const child of node === other ? [] : other.children) {
      const twin = childOf(node, child.move);
      if (!twin) return false;
      open.push([twin, child]);
    }
  }
  return true;
}

/**
 * Copies the nodes above `last`, which takes the place at the end of the path.
 * @param {Tree} tree
 * @param {Path} path
 * @param {Node} last
 * @param {boolean} toFront whether each move of the path becomes the first among its siblings
 */
function rebuilt(tree, path, last, toFront) {
  return nodesOn(tree, path)
    .slice(0, -1)
    .reduceRight((child, parent) => {
      const others = parent.children.filter(({move}) => move !== child.move);
      const known = parent.children.findIndex(({move}) => move === child.move);
      const place = toFront ? 0 : known < 0 ? others.length : known;
      return {...parent, children: others.toSpliced(place, 0, child)};
    }, last);
}

/**
 * Adds the moves that are new as a variation.
 * @type {(tree: Tree, path: Path) => Tree}
 */
export const withVariation = (tree, path) => ({
  root: rebuilt(tree, path, nodeAt(tree, path), false),
  length: tree.length,
});

/**
 * Makes the game lead through this position. The moves that it replaces become a variation.
 * @type {(tree: Tree, path: Path) => Tree}
 */
export const withMainLine = (tree, path) =>
  isOnMainLine(tree, path)
    ? tree
    : {root: rebuilt(tree, path, nodeAt(tree, path), true), length: path.length};

/**
 * Deletes the path's last move, and all that follows it.
 * @param {Tree} tree
 * @param {Path} path
 * @returns {Tree}
 */
export function without(tree, path) {
  const before = path.slice(0, -1);
  const parent = nodeAt(tree, before);
  const children = parent.children.filter(({move}) => move !== path.at(-1));
  return {
    root: rebuilt(tree, before, {...parent, children}, false),
    length: isOnMainLine(tree, path) ? before.length : tree.length,
  };
}

/**
 * Reads moves as a record has them: a variation in round brackets after the move that it
 * replaces, and a comment in curly ones.
 * @param {string} text
 * @param {number} [at] the path leads to this move of the text, from 1; by default to the game's end
 * @returns {{tree: Tree, path: Path}}
 */
export function readMoves(text, at) {
  /** @typedef {{node: Node, before: Step | null}} Step */
  /** @type {Step} */
  let step = {node: leaf(''), before: null};
  const steps = [step];
  /** @type {Step[]} */
  const resumeAt = [];
  /** @type {string | null} Not null between a bracket and its first move. */
  let intro = null;
  const joined = (/** @type {string[]} */ ...texts) => texts.join(' ').trim();
  for (const token of text.match(/\{[^}]*\}?|[()]|[^\s(){]+/g) ?? []) {
    if (token === '(') {
      resumeAt.push(step);
      step = step.before ?? step;
      intro = '';
    } else if (token === ')') {
      step = resumeAt.pop() ?? step;
      intro = null;
    } else if (token.startsWith('{')) {
      const comment = token.replace(/^\{|\}$/g, '');
      if (intro === null) step.node.comment = joined(step.node.comment, comment);
      else intro = joined(intro, comment);
    } else {
      const node = childOf(step.node, token) ?? leaf(token);
      if (!step.node.children.includes(node)) step.node.children.push(node);
      node.intro = joined(node.intro, intro ?? '');
      intro = null;
      step = {node, before: step};
      steps.push(step);
    }
  }
  const pathTo = (/** @type {Step} */ end) => {
    const path = [];
    for (let each = end; each.before; each = each.before) path.push(each.node.move);
    return path.reverse();
  };
  const main = pathTo(resumeAt[0] ?? step);
  const tree = withMainLine({root: steps[0].node, length: 0}, main);
  return {tree, path: at !== undefined && steps[at] ? pathTo(steps[at]) : main};
}

/**
 * The text and the number that `readMoves` takes.
 * @param {Tree} tree
 * @param {Path} path
 */
export function writeMoves(tree, path = []) {
  /** @type {(Node | string)[]} */
  const tokens = [];
  /** @type {(...texts: string[]) => void} */
  const comment = (...texts) => {
    if (texts.some(Boolean)) tokens.push(`{${texts.join(' ').trim()}}`);
  };
  /** @type {(first: Node, repeated?: Node) => void} */
  const variation = (first, repeated) => {
    tokens.push('(');
    comment(repeated ? '' : first.intro);
    tokens.push(...(repeated ? [repeated, first] : [first]));
    comment(repeated ? first.intro : '', first.comment);
    line(first, Infinity);
    tokens.push(')');
  };
  /** @type {(from: Node, length: number) => Node} */
  const line = (from, length) => {
    let node = from;
    for (let ply = 0; ply < length && node.children.length > 0; ++ply) {
      const [next, ...others] = node.children;
      tokens.push(next);
      comment(next.intro, next.comment);
      for (const other of others) variation(other);
      node = next;
    }
    return node;
  };
  comment(tree.root.comment);
  const end = line(tree.root, tree.length);
  // A variation replaces the move before it, so one that goes on from the end repeats that move.
  for (const tried of end.children) variation(tried, end === tree.root ? undefined : end);
  const moves = tokens.filter((token) => typeof token !== 'string');
  return {
    text: tokens.map((token) => (typeof token === 'string' ? token : token.move)).join(' '),
    at: moves.indexOf(nodeAt(tree, path)) + 1,
  };
}
