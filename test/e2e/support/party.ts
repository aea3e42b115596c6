import { expect, type Page } from '@playwright/test';
import type { Settings } from '@/game/table/settings';
import { signInOverHttp } from '../../support/sign-in';
import type { TableClient } from '../../support/table-client';
import type { Site } from './fixtures';
import { adoptCookie, socketAt } from './people';
import { openTable, seat } from './table';

export interface Guest {
  name: string;
  cookie: string;
  client: TableClient;
}

/** People seated over sockets, the first as host. They reach any point of a game quickly, and then a browser takes one of them over. */
export class Party {
  private constructor(
    readonly site: Site,
    readonly id: string,
    readonly guests: Guest[],
  ) {}

  static async gather(site: Site, names: string[], settings: Partial<Settings> = {}): Promise<Party> {
    const way = settings.rated ? 'register' : 'guest';
    const cookies = await Promise.all(
      names.map((name) => signInOverHttp(site.url, way, { name, password: 'a long enough password' })),
    );
    const id = await openTable(site, cookies[0], settings);
    const guests: Guest[] = [];

    for (const [index, cookie] of cookies.entries()) {
      const client = await socketAt(site, id, cookie);
      expect(await client.request({ name: 'sit' })).toBeNull();
      guests.push({ name: names[index], cookie, client });
    }

    return new Party(site, id, guests);
  }

  get link(): string {
    return `${this.site.wifiUrl}/table/${this.id}`;
  }

  get host(): TableClient {
    return this.guests[0].client;
  }

  /** In the first round a seat is a place in the list of names. */
  get inTurnOrder(): Guest[] {
    return this.host.view.dealt!.round.position.trick.waiting.map((place) => this.guests[place]);
  }

  /** The last round's finishing order. */
  get byRank(): Guest[] {
    return this.host.view.series!.ranking.map(
      (id) => this.guests[this.host.view.chairs.findIndex((occupant) => occupant?.id === id)],
    );
  }

  async until(holds: Parameters<TableClient['until']>[0]): Promise<void> {
    await Promise.all(this.guests.map(({ client }) => client.until(holds)));
  }

  async start(): Promise<void> {
    expect(await this.host.request({ name: 'start' })).toBeNull();
    await this.until((view) => view.phase === 'play');
  }

  /** Plays until so many rounds are over. */
  async playRounds(count: number): Promise<void> {
    const stops = this.guests.map(({ client }) => client.playOn((view) => view.series!.roundsPlayed < count));

    await this.until((view) => view.series!.roundsPlayed >= count);
    for (const stop of stops) stop();
  }

  async open(page: Page, { name, cookie }: Guest): Promise<Page> {
    await adoptCookie(page, this.site, cookie);
    await page.goto(this.link);
    await expect(seat(page, `${name} (you)`)).toBeVisible();

    return page;
  }

  close(): void {
    for (const { client } of this.guests) client.close();
  }
}
