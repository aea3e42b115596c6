import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { PlayButtons } from '@/app/_lobby/play-buttons';
import { Panel } from '@/app/_ui/panel';
import { PageHeading } from '../_shell/page-heading';
import { Exchange, Idea, Playing, Series, Titles } from './basics';
import { Options } from './options';
import { Presets } from './presets';
import { Tips } from './tips';

export const metadata: Metadata = {
  title: 'How to play',
  description:
    'The rules of the card game President in pictures, with strategy tips, seven presets and every house rule.',
};

function Ready(): ReactNode {
  return (
    <div className="felt rounded-panel p-5 shadow-panel sm:p-8">
      <h2 className="text-2xl">That is all you need</h2>
      <p className="mt-1 mb-4 text-muted">The table shows you which cards you can play, and says why when you can’t.</p>
      <PlayButtons />
    </div>
  );
}

interface Chapter {
  id: string;
  title: string;
  Content: () => ReactNode;
}

const LESSON: Chapter[] = [
  { id: 'idea', title: 'The idea', Content: Idea },
  { id: 'playing', title: 'Playing cards', Content: Playing },
  { id: 'titles', title: 'Titles', Content: Titles },
  { id: 'exchange', title: 'The exchange', Content: Exchange },
];

const FURTHER: Chapter[] = [
  { id: 'tips', title: 'Strategy tips', Content: Tips },
  { id: 'series', title: 'A series', Content: Series },
  { id: 'presets', title: 'Presets', Content: Presets },
  { id: 'options', title: 'Every option', Content: Options },
];

function chapter({ id, title, Content }: Chapter): ReactNode {
  return (
    <Panel key={id} id={id} title={title} className="scroll-mt-4">
      <div className="flex flex-col gap-4">
        <Content />
      </div>
    </Panel>
  );
}

export default function RulesPage(): ReactNode {
  return (
    <>
      <PageHeading title="How to play">
        Two minutes to learn. Three to eight players, and best with four or more.
      </PageHeading>
      <div className="grid grid-cols-1 items-start gap-4 lg:grid-cols-[minmax(0,1fr)_13rem] lg:gap-8">
        <nav
          aria-label="On this page"
          className="flex flex-wrap gap-1.5 lg:sticky lg:top-6 lg:order-last lg:flex-col lg:gap-0"
        >
          {[...LESSON, ...FURTHER].map(({ id, title }) => (
            <a
              key={id}
              href={`#${id}`}
              className="px-3 py-1.5 text-sm font-semibold text-muted hover:text-ink max-lg:rounded-full max-lg:border lg:border-l-2"
            >
              {title}
            </a>
          ))}
        </nav>
        <div className="flex flex-col gap-4 sm:gap-6">
          {LESSON.map(chapter)}
          <Ready />
          {FURTHER.map(chapter)}
        </div>
      </div>
    </>
  );
}
