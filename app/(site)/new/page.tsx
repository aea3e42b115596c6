import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { withRules } from '@/app/_rules/edit-settings';
import { RulesBadges } from '@/app/_rules/rules-badges';
import { currentCaller } from '@/app/_server/caller';
import { Notice } from '@/app/_ui/notice';
import { isRefusal } from '@/game/refusal';
import { differenceLabels } from '@/game/rules/describe';
import { readRulesLink } from '@/game/rules/link';
import { PRESETS } from '@/game/rules/presets';
import { defaultSettings } from '@/game/table/settings';
import { PageHeading } from '../_shell/page-heading';
import { type Query, readQuery } from '../_shell/query';
import { NewTable } from './new-table';

/** A shared link's preview says which rules it holds. */
export async function generateMetadata({ searchParams }: { searchParams: Query }): Promise<Metadata> {
  const query = await readQuery(searchParams);
  const linked = readRulesLink(String(query));
  if (isRefusal(linked) || !query.has('preset')) return { title: 'Create a table' };

  const { title, blurb } = PRESETS[linked.preset];
  const changes = differenceLabels(linked.rules, linked.preset);

  return {
    title: `Play by ${title} rules`,
    description: changes.length === 0 ? blurb : `House rules: ${changes.join('; ')}.`,
  };
}

export default async function NewTablePage({ searchParams }: { searchParams: Query }): Promise<ReactNode> {
  const { viewer } = await currentCaller();
  const query = String(await readQuery(searchParams));
  const linked = readRulesLink(query);

  return (
    <>
      <PageHeading title="Create a table">
        Pick your rules, then send the link to friends or fill the seats with bots.
      </PageHeading>
      {isRefusal(linked) && (
        <Notice tone="danger" className="mb-4">
          The rules in this link cannot be read, so the usual ones are shown. The fault: {linked.reason}
        </Notice>
      )}
      {!isRefusal(linked) && query.includes('preset=') && (
        <p className="mb-4 flex flex-wrap items-center gap-1.5 px-1">
          <span className="mr-1 text-sm font-semibold">From your link:</span> <RulesBadges {...linked} />
        </p>
      )}
      <NewTable
        key={query}
        initial={isRefusal(linked) ? defaultSettings() : withRules(defaultSettings(), linked)}
        signedIn={viewer !== null}
        member={viewer?.guest === false}
      />
    </>
  );
}
