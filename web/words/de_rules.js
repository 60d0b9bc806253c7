// The rules in German, for a newcomer.

/** @type {typeof import('./en_rules.js').gipfLessons} */
export const gipfLessons = {
  goal: {
    title: 'Das Ziel',
    text: 'Du verlierst, wenn du schieben musst und dein Vorrat leer ist, oder wenn dein letzter GIPF-Stein weg ist. Hole also eigene Steine zurück und schlage die des Gegners. Weiß beginnt.',
  },
  push: {
    title: 'Einen Stein einschieben',
    text: 'In jedem Zug setzt du einen Stein aus deinem Vorrat auf einen Randpunkt und schiebst ihn einen Schritt eine Linie entlang. Die Steine im Weg rücken bis zur ersten Lücke weiter. In eine volle Linie kannst du nicht schieben.',
  },
  rows: {
    title: 'Vier in einer Reihe kommen vom Brett',
    text: 'Vier deiner Steine nebeneinander auf einer Linie kommen vom Brett, mit allen, die auf dieser Linie anschließen. Deine kehren in den Vorrat zurück, die des Gegners sind geschlagen. Bildest du eine Reihe des Gegners, nimmt er sie vor seinem Zug. Kreuzen sich zwei Reihen, wählt ihr Besitzer.',
  },
  gipfs: {
    title: 'GIPF-Steine',
    text: 'Ein Stein mit G ist ein Stapel aus zwei Steinen. Wer eine Reihe nimmt, wählt für jeden GIPF-Stein darin, gleich welcher Farbe, ob er stehen bleibt. Dein eigener kehrt als zwei Steine in den Vorrat zurück.',
  },
  variants: {
    title: 'Andere Regeln',
    text: 'Die Grundregeln kennen keine GIPF-Steine. Nach den Turnierregeln ist das Brett anfangs leer: Du setzt zuerst einen GIPF-Stein und darfst weitere setzen, bis zu deinem ersten einfachen Stein. Steht eine Stellung zum dritten Mal auf dem Brett, wertet Vierer das als Remis.',
  },
};

/** @type {typeof import('./en_rules.js').ngLessons} */
export const ngLessons = {
  goal: {
    title: 'Das Ziel',
    text: 'Werft abwechselnd einen Stein in eine Spalte. Vier eigene Steine waagerecht, senkrecht oder diagonal gewinnen. Nimmt keine Spalte mehr einen Stein auf, ist es remis. Mehr hat Vier gewinnt nicht; bei 4Gewinnt-NG kommen drei Feldarten dazu.',
  },
  arrows: {
    title: 'Pfeile',
    text: 'Ein Stein, der auf einen Pfeil fällt, rutscht ein Feld in dessen Richtung, wenn dort Platz ist, und fällt von da weiter. Sonst ist der Pfeil ein gewöhnliches Feld. Ein Stein kann auf einem Pfeil liegen bleiben.',
  },
  voids: {
    title: 'Lücken',
    text: 'Ein Stein fällt durch eine Lücke hindurch und bleibt nie darin liegen. Eine Lücke unterbricht eine Reihe.',
  },
  blocks: {
    title: 'Blöcke',
    text: 'Auf einem Block bleibt ein Stein liegen. Auch ein Block unterbricht eine Reihe, und nur ein Pfeil bringt einen Stein darunter.',
  },
  players: {
    title: 'Mehr Spieler',
    text: 'Beliebig viele können mitspielen, der Reihe nach. Wer zuerst vier in einer Reihe hat, gewinnt. Allein gilt es, eine Reihe mit möglichst wenigen Steinen zu bilden.',
  },
};
