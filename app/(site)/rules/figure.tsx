import type { ReactNode } from 'react';
import { ExamplePicture } from '@/app/_rules/example-picture';
import { differenceLabels } from '@/game/rules/describe';
import { DEFAULT_PRESET, PRESETS } from '@/game/rules/presets';
import type { Picture } from './pictures';

export function Figure({ picture, className }: { picture: Picture; className?: string }): ReactNode {
  const rule = differenceLabels({ ...PRESETS[DEFAULT_PRESET].rules, ...picture.rules }, DEFAULT_PRESET).at(-1);

  return (
    <figure className={className}>
      <ExamplePicture example={picture} verdict={picture.shows === 'refused' ? 'refused' : 'allowed'} />
      <figcaption className="mt-2 text-sm text-muted">
        {rule && <b className="text-ink">{rule}. </b>}
        {picture.caption}
      </figcaption>
    </figure>
  );
}
