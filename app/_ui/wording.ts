const ORDINALS = new Intl.PluralRules('en', { type: 'ordinal' });
const SUFFIXES: Partial<Record<Intl.LDMLPluralRule, string>> = { one: 'st', two: 'nd', few: 'rd' };

const RELATIVE = new Intl.RelativeTimeFormat('en');
const SECONDS_IN: [Intl.RelativeTimeFormatUnit, number][] = [
  ['year', 365 * 86_400],
  ['month', 30 * 86_400],
  ['day', 86_400],
  ['hour', 3600],
  ['minute', 60],
];

export function signed(amount: number): string {
  if (amount === 0) return '0';

  return amount > 0 ? `+${amount}` : `−${-amount}`;
}

/** `place` counts from 0. */
export function placeName(place: number): string {
  return `${place + 1}${SUFFIXES[ORDINALS.select(place + 1)] ?? 'th'}`;
}

export function counted(count: number, thing: string): string {
  return `${count} ${thing}${count === 1 ? '' : 's'}`;
}

/** Needs no time zone, so the server and the browser agree. */
export function ago(iso: string, now = Date.now()): string {
  const seconds = (now - Date.parse(iso)) / 1000;
  const unit = SECONDS_IN.find(([, length]) => seconds >= length);

  return unit === undefined ? 'just now' : RELATIVE.format(-Math.floor(seconds / unit[1]), unit[0]);
}
