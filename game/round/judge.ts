import { capitalised, cardName, numberWord } from '../card-names';
import { type Card, heldAs, holdsAll, JOKER_RANK, strengthOf, without } from '../cards';
import { refuse, type Refusal } from '../refusal';
import { effectsOf } from '../rules/effects';
import type { Requirement, SpecialPlay } from '../rules/option';
import type { Rules } from '../rules/rules';
import { pairingsOf } from './exchange';
import { type Play, playName, readSet, shapeName } from './play';
import { isOver, isReversed, pileOf, type Position, type Seat } from './position';

const sameShape: Requirement = {
  holds: (play, pile) => play.shape === pile.shape && play.cards.length === pile.cards.length,
  refusal: (_play, pile) => refuse('wrong-shape', `${capitalised(shapeName(pile))} needs ${shapeName(pile)}.`),
};

const stronger: Requirement = {
  holds(play, pile, position) {
    const reversed = isReversed(position);
    if (strengthOf(play.rank, reversed) > strengthOf(pile.rank, reversed)) return true;

    return effectsOf(position.rules).ties.some((ties) => ties(play, pile));
  },
  refusal(play, pile, position) {
    const why = isReversed(position) && pile.rank !== JOKER_RANK ? ': low cards win for now' : '';

    return refuse('too-weak', `${capitalised(playName(play))} cannot beat ${playName(pile)}${why}.`);
  },
};

export function readPlay(cards: readonly Card[], rules: Rules): Play | null {
  let play = readSet(cards);

  for (const shape of effectsOf(rules).shape) play ??= shape.read(cards);

  return play;
}

function firstUnmet(play: Play, pile: Play, position: Position): Requirement | undefined {
  if (!sameShape.holds(play, pile, position)) return sameShape;
  if (!stronger.holds(play, pile, position)) return stronger;

  return effectsOf(position.rules).requirement.find((requirement) => !requirement.holds(play, pile, position));
}

function hasTurn(position: Position, seat: Seat): boolean {
  return position.trick.waiting[0] === seat;
}

export function isOrdinary(position: Position, seat: Seat, play: Play): boolean {
  if (!hasTurn(position, seat)) return false;

  const pile = pileOf(position);
  if (pile !== null) return firstUnmet(play, pile, position) === undefined;

  return position.mustInclude === null || play.cards.includes(position.mustInclude);
}

export function specialPlayFor(position: Position, seat: Seat, play: Play): SpecialPlay | undefined {
  const pile = pileOf(position);
  if (pile === null) return undefined;

  const inTurn = hasTurn(position, seat);

  return effectsOf(position.rules).special.find(
    (special) => (inTurn || special.outOfTurn) && special.allows(play, pile, position),
  );
}

/** Whether the seat may make this play, given that it holds the cards and that play is under way. */
export function isLegal(position: Position, seat: Seat, play: Play): boolean {
  return isOrdinary(position, seat, play) || specialPlayFor(position, seat, play) !== undefined;
}

/** What would make this play a foul finish, such as "a 2". A foul is legal, so this is for warnings too. */
export function foulIn(position: Position, seat: Seat, play: Play): string | null {
  if (play.cards.length < position.counts[seat]) return null;

  return effectsOf(position.rules).foul.reduce<string | null>((found, foul) => found ?? foul(play, position), null);
}

const NOT_YOUR_TURN = refuse('not-your-turn', 'It is not your turn.');

function refuseOutsidePlay(position: Position): Refusal | null {
  if (position.givers.length > 0) return refuse('exchange-first', 'The exchange is not finished.');

  return isOver(position) ? refuse('round-over', 'The round is over.') : null;
}

function refuseUnheld(hand: readonly Card[], cards: readonly Card[]): Refusal | null {
  if (holdsAll(hand, cards)) return null;

  const [missing] = without(cards.map(heldAs), hand);
  const article = hand.includes(missing) ? 'another' : 'the';

  return refuse('not-held', `You do not hold ${article} ${cardName(missing).toLowerCase()}.`);
}

function refuseOpening(card: Card): Refusal {
  return refuse('must-open', `The first play must include the ${cardName(card).toLowerCase()}.`);
}

function refuseShapeless(cards: readonly Card[], rules: Rules): Refusal {
  if (cards.length === 0) return refuse('no-cards', 'Choose the cards to play.');

  const orRun = rules.runs ? ', or a run of three or more in one suit' : '';

  return refuse('not-a-play', `Cards played together must be of one rank${orRun}.`);
}

function refuseIllegal(position: Position, seat: Seat, play: Play): Refusal {
  if (!hasTurn(position, seat)) return NOT_YOUR_TURN;

  const pile = pileOf(position);
  const unmet = pile && firstUnmet(play, pile, position);

  return unmet ? unmet.refusal(play, pile, position) : refuseOpening(position.mustInclude ?? '');
}

/** The play that these cards make, or why the seat may not make it. */
export function judgePlay(
  position: Position,
  seat: Seat,
  hand: readonly Card[],
  cards: readonly Card[],
): Play | Refusal {
  const refusal = refuseOutsidePlay(position) ?? refuseUnheld(hand, cards);
  if (refusal !== null) return refusal;

  const play = readPlay(cards, position.rules);
  if (play === null) return refuseShapeless(cards, position.rules);

  return isLegal(position, seat, play) ? play : refuseIllegal(position, seat, play);
}

export function judgePass(position: Position, seat: Seat): Refusal | null {
  const refusal = refuseOutsidePlay(position);
  if (refusal !== null) return refusal;
  if (!hasTurn(position, seat)) return NOT_YOUR_TURN;
  if (pileOf(position) !== null) return null;

  if (position.mustInclude !== null) return refuseOpening(position.mustInclude);
  if (!position.rules.leaderMayPass) return refuse('must-lead', 'You have the lead, so you must play.');

  return position.trick.waiting.length === 1
    ? refuse('must-lead', 'Everyone else has passed, so you must lead.')
    : null;
}

/** How many cards the seat has yet to give back in the exchange. */
export function cardsOwed(position: Position, seat: Seat): number {
  if (!position.givers.includes(seat)) return 0;

  return pairingsOf(position.rules, position.previous).find((pairing) => pairing.receiver === seat)?.count ?? 0;
}

export function judgeGift(
  position: Position,
  seat: Seat,
  hand: readonly Card[],
  cards: readonly Card[],
): Refusal | null {
  const owed = cardsOwed(position, seat);
  if (owed === 0) return refuse('nothing-to-give', 'You have no cards to give back.');
  if (cards.length !== owed) {
    return refuse('wrong-count', `Give back exactly ${numberWord(owed)} ${owed === 1 ? 'card' : 'cards'}.`);
  }
  if (cards.some((card) => card !== heldAs(card))) {
    return refuse('not-held', 'A joker stands for a card only in a run.');
  }

  return refuseUnheld(hand, cards);
}
