import { type RefObject, useLayoutEffect, useState } from 'react';

export interface Size {
  width: number;
  height: number;
}

/** Null until the element has been laid out. */
export function useSize(element: RefObject<HTMLElement | null>): Size | null {
  const [size, setSize] = useState<Size | null>(null);

  useLayoutEffect(() => {
    const measured = element.current;
    if (measured === null) return;

    const measure = (): void => setSize({ width: measured.clientWidth, height: measured.clientHeight });
    const observer = new ResizeObserver(measure);

    // A page in the background observes nothing until it is shown.
    measure();
    observer.observe(measured);

    return () => observer.disconnect();
  }, [element]);

  return size;
}
