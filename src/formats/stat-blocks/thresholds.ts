/** Where the reader's guesses tip over. Each has an input on either side of it. Counts are of words unless they say otherwise. */

/** Evidence that scores begin a block: one for each score and one for an attack, less one if HP are missing. */
export const EVIDENCE = {
  /** Alone on their line, or after a marked name: `4 HP, 12 STR` and `Hound: 4 HP, bite (d6)`, but not `12 STR, 9 DEX`. */
  marked: 2,
  /** After plain words: `Dust hound 4 HP, 12 STR, 9 DEX`, but not `Its bite drains 2 HP, 1 STR`. */
  plain: 3,
  /** After more words than a name has: a long sentence must go on to `4 HP, 12 STR, 9 DEX, 8 WIL`. */
  inProse: 4,
};

export const NAME = {
  /** Before the scores: `The Very Old Keeper of the Seventh Lower Pump Room: 4 HP, 9 STR`. One word more is a sentence. */
  longest: 10,
  /** In a bullet that is not bold: `- Keeper of the Pump Room: 4 HP, 9 STR`. */
  longestInBullet: 5,
  /** So short that HP alone will do: `Old Dock Rat: 2 HP`, but not `Anyone who drinks it: 2 HP`. */
  brief: 3,
  /** More than this before a full stop end the block before: `It hates bright light. Goblin: 4 HP`, but not `Dr. Vane: 4 HP`. */
  beforeStop: 2,
  /** Characters, on a line of its own. A paragraph above the scores is no name. */
  longestLine: 80,
  /** With a full stop: `Keeper of Pumps.` is a name, and `It keeps the pumps.` is not. */
  longestWithStop: 3,
  /** Lines of description between a heading and its scores. */
  furthestHeading: 12,
  /** Of a block that was not read, on its line after a blank one: `Salt Jackal` ends the block before. */
  longestUnread: 5,
  /** Before a bare Traveller profile: `Captain Ysolde Quarrie 73888C`. Beside an age or terms it may be `longestProfiled`. */
  longestUnsigned: 5,
  longestProfiled: 14,
};

export const ATTACK = {
  /** Around dice with no brackets: `rusty old boarding pike d8`, but not `anyone who stands too close takes d8`. */
  longestBareName: 5,
  /** Before the brackets, on a line of its own: `long barbed tail with a sting (d8)`. */
  longestName: 7,
  /** After its dice: `bite (d6) when cornered` is an attack, and `Packs (2d6) roam the lower decks at night` is not. */
  longestTail: 4,
  /** Of an entry in a list that ends with dice: `short sword` in `short sword, bite or claw (d6)`. */
  longestListed: 3,
  /** Before the scores, when the attack comes first: `barbed tail (d6), 4 HP`. */
  longestFirst: 4,
  /** Tokens in a quality: `controllato dall’IA`. */
  longestQuality: 5,
};

/** Tokens of a remark between two scores: `4 HP, while it sleeps, 12 STR` is one line of scores. */
export const LONGEST_REMARK = 5;

/** Tokens after the scores, at the end of a line, for which the next line may still bring an attack: `Hound: 4 HP, bite` and `(d6)`. */
export const LONGEST_DANGLER = 4;

/** More than this before scores in brackets make a sentence: `It can call up servants (2 HP, 8 STR)`, but not `Wax Servant (2 HP, 8 STR)`. */
export const LONGEST_BEFORE_BRACKETS = 3;

/** How far the reader looks, which keeps its time linear. None of these decides what a text means. */
export const REACH = {
  /** Tokens on either side of some scores, for a name and an attack. */
  tokens: 60,
  /** Runs of scores in a line that are tried as the start of a block. */
  runs: 3,
  /** Tokens after a second HP in a line, for dice that make it another block's. */
  secondBlock: 6,
  /** Lines of one wrapped stat line, or of an old-school table. */
  lines: 40,
  /** Characters in a row of another game's table. */
  row: 1000,
  /** Rows of titles above a spreadsheet's headings. */
  titleRows: 20,
};
