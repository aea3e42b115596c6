import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { isRefusal } from '@/game/refusal';
import { holdsUnder, QUESTIONS, rulesFrom } from '@/game/rules/by-example';
import { type Example, playOut } from '@/game/rules/example';
import { PRESET_NAMES, PRESETS } from '@/game/rules/presets';
import type { Rules } from '@/game/rules/rules';
import { packFor } from '@/game/round/deal';

test.each(PRESET_NAMES)('someone who plays %s reaches it, unchanged', (preset) => {
  const { rules } = PRESETS[preset];
  const answers = QUESTIONS.map((question) => question.answers.filter((answer) => holdsUnder(answer, rules)));

  expect(answers.map((fitting) => fitting.length)).toEqual(QUESTIONS.map(() => 1));
  expect(rulesFrom(answers.flat())).toEqual({ preset, rules });
});

test('someone who is sure of nothing gets the default', () => {
  expect(rulesFrom([])).toEqual({ preset: 'points', rules: PRESETS.points.rules });
});

test('a group with one rule of its own gets the preset and that rule', () => {
  const rules: Rules = { ...PRESETS.college.rules, jokers: 2 };
  const answers = QUESTIONS.flatMap((question) => question.answers.filter((answer) => holdsUnder(answer, rules)));

  expect(rulesFrom(answers)).toEqual({ preset: 'college', rules });
});

/** What the last action brings about, as the kinds of its happenings. */
function outcome(example: Example, rules: Rules): string {
  const cards = example.actions.flatMap((action) => action.split(' ').slice(2));
  if (!cards.every((card) => packFor(rules, 4).includes(card))) return 'not in the pack';

  const turn = playOut(example, rules);

  return isRefusal(turn) ? 'refused' : turn.happenings.map(({ kind }) => kind).join(' ');
}

const PAIR_ON_A_TWO = ['0 play 2H', '1 play 2C 2D'];
const TWO_ON_A_PAIR = ['0 play KC KD', '1 play 2H'];
const FOUR_THREES = ['0 play 3C 3D 3H 3S'];
const BOMB_ON_A_SINGLE = ['0 play KD', '1 play 6C 6D 6H 6S'];

/** For each answer: what its words say of the picture, and of any other play that they mention. */
const CLAIMS: Record<string, [picture: RegExp, ...others: [string[], RegExp][]]> = {
  'No, it has to be higher': [/^refused$/],
  'Yes, and play goes on as usual': [/^play$/],
  'Yes, and the next player is skipped': [/^play skip$/],
  'Yes, and the next player must match it or pass': [/^play duty$/],
  'Only that it is the highest rank': [/^play$/, [PAIR_ON_A_TWO, /refused/], [TWO_ON_A_PAIR, /refused/]],
  'It is highest, but a pair of 2s can go on it': [/^play$/, [PAIR_ON_A_TWO, /^play/]],
  'It clears the pile at once': [/^play cut/, [TWO_ON_A_PAIR, /refused/]],
  'It clears the pile, and one 2 even beats a pair': [/^play cut/, [TWO_ON_A_PAIR, /^play/]],
  'No, not until the next trick': [/^refused$/],
  'Yes, a pass is only for one turn': [/^play$/],
  'No, a pair needs a pair': [/^refused$/],
  'Yes, four of a kind beats pairs and triples': [/^play special/, [BOMB_ON_A_SINGLE, /refused/]],
  'Yes, and it beats single cards too': [/^play special/, [BOMB_ON_A_SINGLE, /^play/]],
  'No, low cards never win': [/^refused$/, [FOUR_THREES, /^play$/]],
  'No, only four 3s turn the order upside down': [/^refused$/, [FOUR_THREES, /revolution/]],
  'Yes, any four of a kind turns the order upside down': [/^play revolution/],
  'No, we leave the jokers in the box': [/^not in the pack$/],
  'Yes, we play with jokers': [/^play$/],
  'No, only cards of one rank go together': [/^refused$/],
  'Yes, that is a run': [/^play$/],
};

describe.each(QUESTIONS)('$text', (question) => {
  const otherAnswers = fc.tuple(
    ...QUESTIONS.filter((other) => other !== question).map(({ answers }) => fc.subarray(answers, { maxLength: 1 })),
  );

  test.each(question.answers)('"$label" is true of the engine, whatever else is answered', (answer) => {
    const [ofPicture, ...others] = CLAIMS[answer.label];

    fc.assert(
      fc.property(otherAnswers, (rest) => {
        const { rules } = rulesFrom([answer, ...rest.flat()]);

        expect(outcome(question, rules)).toMatch(ofPicture);
        for (const [actions, claim] of others) expect(outcome({ actions }, rules)).toMatch(claim);
      }),
    );
  });
});
