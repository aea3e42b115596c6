'use client';

import { useEffect, useState } from 'react';

/** True for a while after the key takes a new value other than null. It is a timer, so it holds under reduced motion too. */
export function useMoment(key: string | number | object | null, milliseconds: number): boolean {
  const [moment, setMoment] = useState({ key, over: false });
  if (moment.key !== key) setMoment({ key, over: false });

  useEffect(() => {
    if (key === null) return;

    const timer = setTimeout(() => setMoment({ key, over: true }), milliseconds);

    return () => clearTimeout(timer);
  }, [key, milliseconds]);

  return key !== null && !moment.over;
}
