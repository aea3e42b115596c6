import clsx from 'clsx';
import type { ReactNode } from 'react';
import { describeRules } from '@/game/rules/describe';
import type { Rules } from '@/game/rules/rules';
import { retitle, type TitleSet } from '@/game/table/title-names';

interface RuleSentencesProps {
  rules: Rules;
  titleSet?: TitleSet;
  className?: string;
}

/** A table's rules in plain sentences, in its own names for the titles. */
export function RuleSentences({ rules, titleSet = 'president', className }: RuleSentencesProps): ReactNode {
  return (
    <dl className={clsx('space-y-4', className)}>
      {describeRules(rules).map(({ group, sentences }) => (
        <div key={group} className="break-inside-avoid">
          <dt className="mb-1.5 eyebrow">{group}</dt>
          <dd>
            <ul className="list-disc space-y-1 pl-5 marker:text-brass-dark">
              {sentences.map((sentence) => (
                <li key={sentence}>{retitle(sentence, titleSet)}</li>
              ))}
            </ul>
          </dd>
        </div>
      ))}
    </dl>
  );
}
