// The rules in English, for a newcomer.

export const gipfLessons = {
  goal: {
    title: 'The goal',
    text: 'You lose when you must push and your reserve is empty, or when your last GIPF piece is gone. So win your own pieces back, and capture the opponent’s. White begins.',
  },
  push: {
    title: 'Push a piece in',
    text: 'Each turn, put a piece from your reserve on a dot at the edge, and push it one step along a line. The pieces in its way move on, up to the first gap. You cannot push along a line that is full.',
  },
  rows: {
    title: 'Four in a row come off',
    text: 'Four of your pieces next to each other on a line come off, with all that adjoin them on that line. Yours return to your reserve, and the opponent’s are captured. If you make a row for the opponent, it comes off before the opponent’s push. Where two rows cross, their owner chooses.',
  },
  gipfs: {
    title: 'GIPF pieces',
    text: 'A piece with a G is a stack of two. Whoever removes a row chooses for each GIPF piece in it, of either colour, whether it stays. Your own returns to your reserve as two pieces.',
  },
  variants: {
    title: 'Other rules',
    text: 'The basic rules have no GIPF pieces. Under tournament rules the board starts empty: you enter a GIPF piece first, and may enter more until your first single piece. Vierer calls a draw when a position comes up for the third time.',
  },
};

export const ngLessons = {
  goal: {
    title: 'The goal',
    text: 'Take turns to drop a stone into a column. Four of your stones in a row, a column or a diagonal win. If no column takes a stone any more, it is a draw. That is all of Connect Four; 4Gewinnt-NG adds three kinds of cell.',
  },
  arrows: {
    title: 'Arrows',
    text: 'A stone that falls onto an arrow slides one cell that way, if there is room, and falls on from there. Otherwise the arrow is an ordinary cell. A stone may rest on an arrow.',
  },
  voids: {
    title: 'Voids',
    text: 'A stone falls through a void, and never rests in it. A void breaks a line.',
  },
  blocks: {
    title: 'Blocks',
    text: 'A stone rests on a block. A block breaks a line too, and only an arrow brings a stone beneath it.',
  },
  players: {
    title: 'More players',
    text: 'Any number can play, one after the other. The first to have four in a row wins. Alone, the task is to make a line with the fewest stones.',
  },
};
