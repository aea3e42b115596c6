import type * as account from '@/app/(site)/account/actions';
import type * as notice from '@/app/_account/actions';
import type * as clubs from '@/app/_clubs/actions';
import type * as daily from '@/app/_daily/actions';
import type * as language from '@/app/_language-picker/actions';
import type * as moderation from '@/app/_moderation/actions';
import type * as notes from '@/app/_notes/actions';
import type * as puzzles from '@/app/_puzzles/actions';
import type * as accuracy from '@/app/_replay/review/accuracy/actions';
import type * as connection from '@/app/_room/connection/actions';
import type * as joining from '@/app/_room/joining/actions';
import type * as rules from '@/app/_rules/actions';
import type * as tables from '@/app/_server/table-actions';
import type * as together from '@/app/_together/actions';
import type * as watch from '@/app/watch/actions';
import { isRefusal, type Refusal } from '@/game/refusal';
import { actionId, builtActions, callAction } from '../../support/actions';
import type { SiteProcess } from '../../support/process';
import type { TestUser } from '../../support/server';
import { fromNewAddress } from './sites';
import { cpuStopwatch } from './usage';

type Actions = typeof account &
  typeof accuracy &
  typeof clubs &
  typeof connection &
  typeof daily &
  typeof joining &
  typeof language &
  typeof moderation &
  typeof notes &
  typeof notice &
  typeof puzzles &
  typeof rules &
  typeof tables &
  typeof together &
  typeof watch;

type Answer<Name extends keyof Actions> = Exclude<Awaited<ReturnType<Actions[Name]>>, Refusal>;

export interface Call<Name extends keyof Actions> {
  /** Null is a visitor. */
  by: Pick<TestUser, 'cookie'> | null;
  /** The page that is open, which some actions render again. */
  at: string;
  args: Parameters<Actions[Name]>;
  /** Tells apart two uses of one action. */
  variant?: string;
  /** Many actions answer alike whether or not they found anything to do. */
  worked: (answer: Answer<Name>, cookiesSet: string[]) => unknown;
}

export interface Sample {
  cpuMs: number;
  /** Until the answer has come, and so with Postgres's work. */
  waitMs: number;
}

/** Calls one site's actions, checks that each has worked, and keeps what it cost. */
export class ActionTimer {
  readonly samples = new Map<string, Sample[]>();
  readonly healthMs: number[] = [];
  private readonly built = builtActions();
  private readonly timedIds = new Set<string>();

  constructor(private readonly site: SiteProcess) {}

  async time<Name extends keyof Actions>(name: Name, call: Call<Name>): Promise<Answer<Name>> {
    const { by, at, args, variant, worked } = call;
    const id = actionId(name, this.built);
    const label = variant === undefined ? name : `${name}, ${variant}`;
    const headers = { ...fromNewAddress(), cookie: by?.cookie ?? '' };

    await this.timeHealth();

    const [cpuMs, began] = [cpuStopwatch(this.site.pid), performance.now()];
    const { answer, cookies } = await callAction(this.site.url + at, id, args, headers);
    const sample = { waitMs: performance.now() - began, cpuMs: cpuMs() };

    if (isRefusal(answer) || !(await worked(answer as Answer<Name>, cookies))) {
      throw new Error(`${label} did not work. It answered ${JSON.stringify(answer)}.`);
    }

    this.timedIds.add(id);
    this.samples.set(label, [...(this.samples.get(label) ?? []), sample]);

    return answer as Answer<Name>;
  }

  /** The build's actions that have not been called. */
  untimed(): string[] {
    return this.built
      .filter(({ id }) => !this.timedIds.has(id))
      .map(({ exportedName, filename }) => `${exportedName} in ${filename}`);
  }

  private async timeHealth(): Promise<void> {
    const cpuMs = cpuStopwatch(this.site.pid);
    const response = await fetch(`${this.site.url}/api/health`);
    await response.arrayBuffer();
    if (!response.ok) throw new Error(`/api/health answered ${response.status}.`);

    this.healthMs.push(cpuMs());
  }
}
