import clsx from 'clsx';
import { Bot, Plus, WifiOff } from 'lucide-react';
import type { ReactNode } from 'react';
import { Avatar } from '@/app/_ui/avatar';
import { TitleMark } from '@/app/_ui/title-mark';
import { useMoment } from '@/app/_ui/use-moment';
import { signed } from '@/app/_ui/wording';
import { capitalised } from '@/game/card-names';
import { TITLE_NAMES, type TitleSet } from '@/game/table/title-names';
import { ClockRing } from './clock-ring';
import type { TablePlayer, TurnClock } from './props';
import styles from './seat-plate.module.css';

const REACTION_SHOWN_MS = 3000;

const ABSENCES = { away: { Icon: WifiOff, label: 'Away' }, minded: { Icon: Bot, label: 'A bot is playing' } };

interface SeatPlateProps {
  player: TablePlayer;
  titleSet: TitleSet;
  isViewer?: boolean;
  /** The cards in hand. */
  count?: number;
  inTurn?: boolean;
  /** Out of the trick or the round. */
  resting?: boolean;
  tag?: SeatTag | null;
  clock?: TurnClock | null;
  onClick?: () => void;
}

function Reaction({ id, emoji }: { id: string; emoji: string }): ReactNode {
  return (
    useMoment(id, REACTION_SHOWN_MS) && (
      <span key={id} className={styles.reaction}>
        {emoji}
      </span>
    )
  );
}

function Details({ player, titleSet }: Pick<SeatPlateProps, 'player' | 'titleSet'>): ReactNode {
  const { title, level, score = null, forfeits = 0 } = player;
  const standing = title === null ? level && `${capitalised(level)} bot` : TITLE_NAMES[titleSet][title];

  return (
    <span className={styles.details}>
      {standing && <span className={styles.standing}>{standing}</span>}
      {title !== null && level !== null && <span className="sr-only">{level} bot</span>}
      <span className={styles.tallies}>
        {score !== null && (
          <b>
            {signed(score)}
            <span className="sr-only"> points</span>
          </b>
        )}
        {forfeits > 0 && (
          <b title="Forfeits" className={styles.forfeits}>
            ✕{forfeits}
            <span className="sr-only"> forfeits</span>
          </b>
        )}
      </span>
    </span>
  );
}

export function SeatPlate(props: SeatPlateProps): ReactNode {
  const { player, titleSet, isViewer, count = 0, inTurn = false, resting = false, tag, clock, onClick } = props;
  const absence = player.absence ? ABSENCES[player.absence] : null;
  const Frame = onClick ? 'button' : 'div';

  return (
    <Frame
      className={styles.seat}
      aria-current={inTurn}
      data-resting={resting || player.absence === 'away'}
      onClick={onClick}
    >
      <span className={styles.plate}>
        <span className={styles.name} title={player.name}>
          <bdi>{player.name}</bdi>
          {isViewer && <span className="sr-only"> (you)</span>}
        </span>
        <Details player={player} titleSet={titleSet} />
      </span>
      <span className={styles.portrait}>
        <Avatar id={player.id} bot={player.level !== null} className={styles.face} />
        {clock && <ClockRing clock={clock} />}
        {player.title && (
          <TitleMark title={player.title} className={clsx(styles.mark, player.title === 'president' && styles.crown)} />
        )}
        {count > 0 && (
          <span className={styles.count} data-few={count <= 2}>
            {count}
            <span className="sr-only">{count === 1 ? ' card' : ' cards'}</span>
          </span>
        )}
        {absence && (
          <span role="img" aria-label={absence.label} title={absence.label} className={styles.absence}>
            <absence.Icon />
          </span>
        )}
        {player.reaction && <Reaction {...player.reaction} />}
      </span>
      {tag && (
        <span key={tag.text} className={styles.tag} data-tone={tag.tone}>
          {tag.text}
        </span>
      )}
    </Frame>
  );
}

/** With `onClick` it is a button, and its label says what that does: "Sit here", "Add a bot". */
export function EmptyChair({ label = 'Empty', onClick }: { label?: string; onClick?: () => void }): ReactNode {
  const Frame = onClick ? 'button' : 'div';

  return (
    <Frame className={clsx(styles.seat, styles.empty)} onClick={onClick}>
      <span className={styles.plate}>
        <span className={styles.name}>{label}</span>
      </span>
      <span className={styles.portrait}>{onClick && <Plus />}</span>
    </Frame>
  );
}
