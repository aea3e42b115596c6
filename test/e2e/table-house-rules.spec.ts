import { expect, PHONE } from './support/fixtures';
import { test } from './support/stacked';

test('a skip is shown and explained', async ({ stacked }) => {
  const { others, story, seat } = await stacked({
    hands: ['KC 3C', '9C 3D', '9D 3H'],
    leader: 1,
    rules: { equal: 'skips' },
  });

  await others('1 play 9C', '2 play 9D');
  await expect(story).toContainText('Chidi matched the 9, so Ada is skipped.');
  await expect(seat('Ada')).toContainText('Skipped');
});

test('a duty to match and a suit lock narrow what can be played', async ({ stacked }) => {
  const hands = ['9H KC KD', '9C 4C 3D', '9D 5C 3H'];
  const duty = await stacked({ hands, leader: 1, rules: { equal: 'match-or-pass' } });
  await duty.others('1 play 9C', '2 play 9D');
  await expect(duty.seat('Ada')).toContainText('Must match');
  await duty.tap('King of clubs');
  await expect(duty.page.getByText('you must play a 9 or pass')).toBeVisible();

  const lock = await stacked({ hands, leader: 1, rules: { suitLock: true } });
  await lock.others('1 play 4C', '2 play 5C');
  await expect(lock.page.getByText('It takes a 6 or higher in clubs.')).toBeVisible();
  await expect(lock.button('King of diamonds')).toHaveAccessibleDescription('Cannot be played');
  await expect(lock.button('King of clubs')).toHaveAccessibleDescription('');
});

test('a revolution is announced, and the hand turns round', async ({ stacked }) => {
  const { page, others, cards, story } = await stacked({
    hands: ['3C 9C 2C', '5C 5D 5H 5S 4C', '6C 7C 8C TC'],
    leader: 1,
    rules: { revolution: 'any-four' },
  });
  await expect(cards.first()).toHaveAccessibleName('Three of clubs');

  await others('1 play 5C 5D 5H 5S');
  await expect(page.getByText('Revolution: low wins')).toBeVisible();
  await expect(cards.first()).toHaveAccessibleName('Two of clubs');
  await expect(story).toContainText('Revolution! Low cards now beat high ones.');
});

test('the play that cuts a trick stays to be read, and is then swept', async ({ stacked }) => {
  const { page, tap, pile, story } = await stacked({ hands: ['8C 3C', '4C', '5C'], rules: { eightCut: true } });
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);

  await tap('Eight of clubs', 'Play');
  await expect(story).toContainText('An 8 cuts the trick short.');
  await page.clock.runFor(1000);
  await expect(pile.getByRole('img')).toHaveAccessibleName('Eight of clubs');
  await page.clock.runFor(1000);
  await expect(pile).toHaveCount(0);
});

test('a run takes two taps on a phone, and a joker asks only when it could be two cards', async ({ stacked }) => {
  const scene = {
    hands: ['4H 5H 6H 7H 9S JS QS JK', '3C 3D', '3H 3S'],
    rules: { runs: true, jokers: 1 as const },
    device: PHONE,
  };

  const plain = await stacked(scene);
  await plain.button('Four of hearts').tap();
  await plain.button('Seven of hearts').tap();
  await expect(plain.selected).toHaveCount(4);
  await plain.tap('Nine of spades', 'Jack of spades', 'Joker', 'Play');
  await expect.poll(() => plain.actions()[0]).toBe('0 play 9S JK=TS JS');

  const ambiguous = await stacked(scene);
  await ambiguous.tap('Five of hearts', 'Six of hearts', 'Joker', 'Play', 'The run 5 to 7 of hearts');
  await expect.poll(() => ambiguous.actions()[0]).toBe('0 play 5H 6H JK=7H');
});

const SLAP = { hands: ['9H 9S 3C', '9C 9D 3D', 'KC KD 3H'], leader: 1, rules: { completion: 'any-time' as const } };

test('a completion is slapped down out of turn', async ({ stacked }) => {
  const { page, others, tap, actions, story } = await stacked(SLAP);

  await others('1 play 9C 9D');
  await expect(page.getByText('You can complete the four with a pair of 9s.')).toBeVisible();
  await tap('Nine of hearts', 'Play');
  await expect.poll(actions).toContain('0 play 9H 9S');
  await expect(story).toContainText('That completes the four 9s');
});

test('a slap that comes too late is taken back calmly', async ({ stacked }) => {
  const { page, others, tap, line, cards, pile } = await stacked(SLAP);
  await others('1 play 9C 9D');
  await expect(pile).toContainText('Bo');

  line.hold();
  await tap('Nine of hearts', 'Play');
  await expect(cards).toHaveCount(1);
  await others('2 play KC KD');
  line.release();

  await expect(page.getByText('Someone was quicker. You keep your cards.')).toBeVisible();
  await expect(cards).toHaveCount(3);
  await expect(pile).toContainText('Chidi');
});

test('a foul finish is warned of, and still allowed', async ({ stacked }) => {
  const { page, tap, seat } = await stacked({ hands: ['2C', '4C 4D', '5C 5D'], rules: { foulFinish: true } });

  await tap('Two of clubs');
  await expect(page.getByText('Going out on a 2 is a foul')).toBeVisible();
  await tap('Play');
  await expect(seat('Ada')).toContainText('Foul');
});

test('a downfall is shown, with the new President', async ({ stacked }) => {
  const rules = { downfall: true, trade: 0 as const, laterLead: 'scum' as const };
  const { page, others, seat, cards } = await stacked({
    hands: ['KC', '4C 4D', '5C 5D', '9C'],
    previous: [0, 1, 2, 3],
    rules,
  });
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);

  await others('3 play 9C');
  await expect(page.getByText('is the new President, and Ada falls')).toBeVisible();
  await expect(seat('Ada')).toContainText('Fallen');
  await expect(cards).toHaveCount(0);
});
