import type { Moment, Option } from '../option';

function topple({ after, seat, happenings }: Moment): void {
  const president = after.previous?.[0];
  if (president === undefined || after.out.length > 1 || after.counts[president] === 0) return;

  after.fallen = president;
  after.counts = after.counts.with(president, 0);

  happenings.push({
    kind: 'downfall',
    seat: president,
    tell: (name) => `${name(seat)} went out first, so ${name(president)} falls from power and is out of the round.`,
  });
}

export const downfall: Option<boolean> = {
  title: 'Downfall',
  group: 'Going out',
  choices: [
    { value: false, label: 'No downfall', sentence: 'A President who is not first out plays on.', absent: true },
    {
      value: true,
      label: 'Downfall',
      sentence: 'When someone else goes out first, the President falls at once, below everyone who does not foul.',
      effects: { afterGoingOut: topple },
    },
  ],
};
