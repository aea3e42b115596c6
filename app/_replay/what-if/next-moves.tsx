import clsx from 'clsx';
import { Bot } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useTranslator } from '#translator';
import { Button, IconButton } from '@/app/_ui/controls/button';
import { UserName } from '@/app/_ui/user-name';
import { normal } from '@/game/bots/normal';
import { isRefusal } from '@/game/refusal';
import { type Action, actionOf, writeAction } from '@/game/round/action';
import { judgePass } from '@/game/round/judge';
import { legalPlays } from '@/game/round/legal-plays';
import { awaited, holders, isOver, type Seat } from '@/game/round/position';
import { type Question, questionFor } from '@/game/round/question';
import { act, handOf, type Round } from '@/game/round/round';
import { resultOf } from '@/game/round/titles';
import { viewOf } from '@/game/round/view';
import { LONGEST_WHAT_IF, type WhatIf } from '@/game/table/together/scene';
import { titleName } from '@/messages/words/players';
import { ActionPicture, Cards } from '../action-picture';
import { useReplay } from '../context';

const ROW = 'flex h-13 items-center gap-1.5 overflow-x-auto px-0.5 whitespace-nowrap';

const CHIP =
  'flex h-12 min-w-11 shrink-0 items-center justify-center rounded-control border border-edge bg-surface px-1.5 hover:bg-sunken';

/** The actions by which Normal bots would finish a round. */
function playedOut(start: Round): string[] {
  let round = start;

  while (!isOver(round.position)) {
    const next = act(round, normal(viewOf(round, awaited(round.position)[0])));
    if (isRefusal(next)) break;

    round = next;
  }

  return round.actions.slice(start.actions.length);
}

interface ChoiceProps {
  seat: Seat;
  onChoose: (action: Action) => void;
}

function Plays({ seat, onChoose }: ChoiceProps): ReactNode {
  const { round, names } = useReplay();
  const { position } = round;
  const plays = legalPlays(position, seat, handOf(round, seat)).map(({ cards }) => actionOf(seat, 'play', cards));
  const choices = judgePass(position, seat) === null ? [actionOf(seat, 'pass', []), ...plays] : plays;
  if (choices.length === 0) return null;

  return (
    <div role="group" aria-label={names[seat]} className="flex shrink-0 items-center gap-1.5">
      <UserName className="max-w-18! font-semibold">{names[seat]}</UserName>
      {choices.map((action) => (
        <button key={action.cards.join()} type="button" className={CHIP} onClick={() => onChoose(action)}>
          <ActionPicture action={action} />
        </button>
      ))}
    </div>
  );
}

function Answer({ seat, question, onChoose }: ChoiceProps & { question: Question }): ReactNode {
  const t = useTranslator();
  const { round, names } = useReplay();
  const [picked, setPicked] = useState<number[]>([]);
  const hand = handOf(round, seat);
  const cards = picked.map((index) => hand[index]);

  function toggle(index: number): void {
    setPicked(
      picked.includes(index) ? picked.filter((other) => other !== index) : [...picked, index].slice(-question.most),
    );
  }

  return (
    <div role="group" aria-label={names[seat]} className="flex shrink-0 items-center gap-1.5">
      <UserName className="max-w-18! font-semibold">{names[seat]}</UserName>
      <Button
        size="sm"
        variant="primary"
        disabled={cards.length < question.fewest}
        onClick={() => onChoose(actionOf(seat, question.verb, cards))}
      >
        {t(`replay.whatIf.${question.verb}`, { count: cards.length, most: question.most })}
      </Button>
      {hand.map((card, index) => (
        <button
          key={index}
          type="button"
          aria-pressed={picked.includes(index)}
          className={clsx(CHIP, picked.includes(index) && 'forced-chosen bg-brass!')}
          onClick={() => toggle(index)}
        >
          <Cards cards={[card]} faceDown={false} />
        </button>
      ))}
    </div>
  );
}

function Outcome(): ReactNode {
  const t = useTranslator();
  const { round, names, titleSet } = useReplay();
  const { order, titles } = resultOf(round.position);

  return (
    <ol tabIndex={0} className={clsx(ROW, 'gap-x-4')}>
      {order.map((seat) => (
        <li key={seat} className="leading-tight">
          <span className="block text-xs text-muted">{titleName(t, titleSet, titles[seat])}</span>
          <UserName className="max-w-28! font-semibold">{names[seat]}</UserName>
        </li>
      ))}
    </ol>
  );
}

/** Every move that could come next in a what-if. One that is chosen replaces whatever followed. */
export function NextMoves({ whatIf: { actions, step } }: { whatIf: WhatIf }): ReactNode {
  const t = useTranslator();
  const { round, scene, goTo, playLine } = useReplay();
  const { position } = round;
  if (isOver(position)) return <Outcome />;

  const made = actions.slice(0, step);
  const [mover] = awaited(position);
  const question = questionFor(position, mover);
  // A seat's choices would show its hand.
  const seats = [...new Set([mover, ...holders(position)])].filter((seat) => scene.isOpen || seat === scene.seat);

  function choose(action: Action): void {
    goTo(scene.move, { whatIf: { actions: [...made, writeAction(action, position.rules.pack)], step: step + 1 } });
  }

  function playOut(): void {
    const line = [...made, ...playedOut(round)].slice(0, LONGEST_WHAT_IF);

    playLine(scene.move, line, { whatIf: { actions: line, step } });
  }

  return (
    <div className="flex items-center gap-1">
      <div key={step} className={clsx(ROW, 'min-w-0 flex-1')}>
        {question === null && seats.map((seat) => <Plays key={seat} seat={seat} onChoose={choose} />)}
        {question !== null && seats.includes(mover) && <Answer seat={mover} question={question} onChoose={choose} />}
      </div>
      <IconButton label={t('replay.whatIf.playOut')} variant="secondary" onClick={playOut}>
        <Bot />
      </IconButton>
    </div>
  );
}
