import clsx from 'clsx';
import type { ReactNode } from 'react';

const INK = '#20222f';
const GROUNDS = ['#f0c96b', '#ef9f86', '#9fcfd6', '#c3b1e6', '#f2b5c6', '#a9c4f2', '#cfd79a', '#e8d9bd'];
const SKINS = ['#ffe0c4', '#f3c7a0', '#dda878', '#bb8155', '#96603c'];
const HAIR_COLOURS = ['#2a2230', '#5b3520', '#9a4a22', '#d99a2b', '#f1ece4', '#39457a'];
const COATS = ['#1c3566', '#7d1f35', '#2d5d5a', '#4b3a78', '#30343f'];

/** Each is what lies behind the head, then what lies over it. */
const HAIRS = [
  ['', 'M11 19c-1-8 4-11 9-11s10 3 9 11c-2-2-3-4-3-6-4 2-9 2-12 1 0 2-1 4-3 5Z'],
  ['M9 31V19c0-15 22-15 22 0v12Z', 'M11 19c0-12 18-12 18 0-4-1-7-3-9-6-2 3-5 5-9 6Z'],
  ['M20 3a13 12 0 1 0 .1 0Z', 'M11 17c1-10 17-10 18 0-5-4-13-4-18 0Z'],
  ['M20 2a4.5 4.5 0 1 0 .1 0Z', 'M11 19c-1-14 19-14 18 0-2-4-5-5.5-9-5.5S13 15 11 19Z'],
  ['', 'M11 18c-2-6 1-9 4-9 3-4 12-3 15-2-1 3 1 6-1 11l-3-5c-4 1-8 1-12 0Z'],
  ['M8.5 26c-2-25 25-25 23 0Z', 'M11 16c0-10 18-10 18 0Z'],
  ['M8 17a4.5 6 0 1 0 .1 0Zm24 0a4.5 6 0 1 0 .1 0Z', 'M10.5 19c-1-15 20-15 19 0-5-1-8-4-9.5-6-1.5 2-4.5 5-9.5 6Z'],
];
const MOUTHS = ['M17 25q3 3 6 0', 'M17.5 26q3 1 5.5-1.5', 'M16.5 24.5q3.5 5 7 0Z', 'M18 25.5q2 1.5 4 0'];
const EXTRAS = [
  '',
  '',
  'M13.3 20a3 3 0 1 0 0-.1ZM20.7 20a3 3 0 1 0 0-.1Z',
  'M20.7 20a3 3 0 1 0 0-.1Zm6 .5 1 8',
  'm14.5 17 3-.7m5 0 3 .7',
];
const VISORS = ['M15.5 20h.1m8.8 0h.1', 'M14.5 20h11', 'M15.5 19v2m9-2v2', 'M14.5 20h2m7 0h2'];

type Picker = <Item>(items: readonly Item[]) => Item;

/** Draws from lists in a way that depends on the id alone, so a player has one face everywhere. */
function pickerFor(id: string): Picker {
  let state = [...id].reduce((hash, letter) => Math.imul(hash ^ letter.charCodeAt(0), 16777619), 2166136261);

  return (items) => {
    state = Math.imul(state ^ (state >>> 15), 2246822507) + 1;

    return items[(state >>> 8) % items.length];
  };
}

function personFace(pick: Picker): ReactNode {
  const [behind, over] = pick(HAIRS);
  const hair = pick(HAIR_COLOURS);
  const skin = pick(SKINS);

  return (
    <>
      <path d="M0 0h40v40H0Z" fill={pick(GROUNDS)} />
      <path d={behind} fill={hair} />
      <path d="M5 41c1-13 29-13 30 0Z" fill={pick(COATS)} />
      <path d="m15.5 31 4.5 7 4.5-7Z" fill="#fffdf7" />
      <ellipse cx="20" cy="20.5" rx="9" ry="10.5" fill={skin} />
      <path d={over} fill={hair} />
      <g fill="none" stroke={INK} strokeLinecap="round" strokeLinejoin="round">
        <path d="M16.3 20h.1m7.2 0h.1" strokeWidth="2.3" />
        <path d={pick(MOUTHS)} strokeWidth="1.2" />
        <path d={pick(EXTRAS)} strokeWidth=".9" />
      </g>
    </>
  );
}

function botFace(pick: Picker): ReactNode {
  const glow = pick(GROUNDS);

  return (
    <>
      <path d="M0 0h40v40H0Z" fill={pick(['#46536f', '#53496f', '#3d5c68', '#654a58'])} />
      <path d="M8 41c0-11 24-11 24 0ZM6 17h28v7H6Zm13-10h2v26h-2Z" fill="#97a3ba" />
      <circle cx="20" cy="6.5" r="2.4" fill={glow} />
      <rect x="8.5" y="11" width="23" height="19" rx={pick([3, 6, 9])} fill={pick(['#dde3ee', '#e9d5a4', '#e6c3ad'])} />
      <rect x="11.5" y="16" width="17" height="8" rx="4" fill={INK} />
      <path d={pick(VISORS)} stroke={glow} strokeWidth="3" strokeLinecap="round" />
      <path d="M16 27h8" stroke={INK} strokeWidth="1.4" strokeDasharray="1.4 .8" />
    </>
  );
}

interface AvatarProps {
  id: string;
  bot?: boolean;
  /** In pixels. A class may set the size instead. */
  size?: number;
  className?: string;
}

/** Decoration: the name belongs beside it. */
export function Avatar({ id, bot = id.startsWith('bot:'), size = 40, className }: AvatarProps): ReactNode {
  return (
    <svg
      viewBox="0 0 40 40"
      width={size}
      height={size}
      aria-hidden
      className={clsx('shrink-0 rounded-full', className)}
    >
      {(bot ? botFace : personFace)(pickerFor(id))}
    </svg>
  );
}
