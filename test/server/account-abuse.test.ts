import { text } from 'node:stream/consumers';
import { beforeAll, describe, expect, test, vi } from 'vitest';
import type { ChatLine } from '@/game/table/protocol';
import { RATES } from '@/server/limits';
import { pruneVisitsAndBlocks } from '@/server/store/users/bans';
import { daysFromNow } from '@/server/store/days';
import { beginMerge } from '@/server/store/users/merge';
import { pruneReports } from '@/server/store/reports/reports';
import { findUser, setModerator } from '@/server/store/users/users';
import { wholeQueue } from '../support/reports';
import { newBrowser } from '../support/account-browser';
import { dumpOf } from '../support/dump';
import { ok, type TestUser } from '../support/server';
import { sharedServer } from '../support/shared-server';
import type { TableClient } from '../support/table-client';

const PASSWORD = 'correct horse battery';
const PUBLIC = { visibility: 'public', clock: 60 } as const;

const server = sharedServer();
let warden: TestUser;

beforeAll(async () => {
  const user = await server.member('Warden');
  await setModerator(server.database, user.id, true);
  warden = await server.signIn(user);
});

const ban = async ({ id }: TestUser) => ok(await server.services.moderation.ban(warden.caller, id));
const linesOf = (client: TableClient) =>
  (client.all('chatHistory').at(-1) as { text: string }[]).map((line) => line.text);
const lastLineId = (client: TableClient) => (client.all('said').at(-1) as ChatLine).id;

async function reportsAbout({ id }: TestUser, state: 'open' | 'handled' = 'open') {
  return (await wholeQueue(server, warden, state)).find(({ player }) => player.id === id)?.reports ?? [];
}

describe('a report', () => {
  test('keeps the chat around a line after the table has closed, for 30 days', async () => {
    const { reports, moderation } = server.services;
    const { id: tableId, users, players } = await server.gather(['Amy', 'Rude']);
    ok(await players[0].say({ text: 'Good luck' }));
    ok(await players[1].say({ text: 'Get lost' }));
    const lineId = lastLineId(players[1]);
    ok(await players[0].say({ text: 'Charming' }));
    const report = { playerId: users[1].id, tableId, lineId, note: 'Unkind' };

    ok(await reports.send(users[0].caller, report));
    ok(await reports.send(users[0].caller, { ...report, note: '' }));
    ok(await moderation.closeTable(warden.caller, tableId));

    const age = async (days: number) => {
      await server.database.prisma.report.updateMany({ where: { tableId }, data: { createdAt: daysFromNow(-days) } });
      await pruneReports(server.database);

      return reportsAbout(users[1]);
    };
    const lines = [{ text: 'Good luck' }, { id: report.lineId, name: 'Rude', text: 'Get lost' }, { text: 'Charming' }];

    expect(await age(29)).toMatchObject([{ reporter: 'Amy', note: 'Unkind', lineId: report.lineId, lines }]);
    expect(await age(31)).toEqual([]);
    expect(JSON.stringify(await dumpOf(server.database.pool))).not.toContain('Get lost');
  });

  test('can come from a visitor, is limited, and leaves the queue when dismissed', async () => {
    const target = await server.guest('Odd Name');
    const send = () =>
      server.services.reports.send({ viewer: null, address: 'eager' }, { playerId: target.id, note: '' });

    for (let sent = 0; sent < RATES.reportByUser.points; sent++) expect(await send()).toBeNull();
    expect(await send()).toMatchObject({ refused: 'too-many' });
    expect((await reportsAbout(target))[0]).toMatchObject({ reporter: null, lines: [] });

    ok(await server.services.moderation.dismissReports(warden.caller, target.id));
    expect(await reportsAbout(target)).toEqual([]);
    expect(await reportsAbout(target, 'handled')).not.toEqual([]);
  });

  test('cannot be buried under later ones, and so dismissed unread', async () => {
    const { reports, moderation } = server.services;
    const { id: tableId, users, players } = await server.gather(['Victim', 'Sly']);
    const playerId = users[1].id;
    ok(await players[1].say({ text: 'An insult' }));
    ok(await reports.send(users[0].caller, { playerId, tableId, note: '' }));
    await server.database.prisma.report.updateMany({ where: { tableId }, data: { createdAt: daysFromNow(-1) } });
    for (let sent = 0; sent < 8; sent++) {
      ok(await reports.send({ viewer: null, address: 'sly' }, { playerId, note: '' }));
    }

    ok(await moderation.dismissReports(warden.caller, playerId));
    expect(await reportsAbout(users[1])).toMatchObject([{ reporter: 'Victim', lines: [{ text: 'An insult' }] }]);

    ok(await moderation.dismissReports(warden.caller, playerId));
    expect(await reportsAbout(users[1])).toEqual([]);
  });

  test('is listed under its own player, with as few queries in a long queue as in a short one', async () => {
    const { reports, moderation } = server.services;

    async function reportAnother(note: string): Promise<TestUser> {
      const player = await server.guest(note);
      ok(await reports.send({ viewer: null, address: note }, { playerId: player.id, note }));

      return player;
    }

    async function queriesForQueue(): Promise<number> {
      const query = vi.spyOn(server.database.pool, 'query');
      ok(await moderation.queue(warden.caller, 'open', 0));
      const ofReports = query.mock.calls.filter((call) => JSON.stringify(call[0]).includes('Report'));
      query.mockRestore();

      return ofReports.length;
    }

    await reportAnother('First');
    const inShortQueue = await queriesForQueue();
    const players = [await reportAnother('Second'), await reportAnother('Third')];

    expect(inShortQueue).toBeGreaterThan(0);
    expect(await queriesForQueue()).toBe(inShortQueue);
    for (const player of players) expect(await reportsAbout(player)).toMatchObject([{ note: player.name }]);
  });

  test('comes up on one page of a long queue, the longest waiting first', async () => {
    const { reports, moderation } = server.services;
    const ids: string[] = [];

    while (ids.length < 12) {
      const { id } = await server.guest(`Queued ${ids.length}`);
      ok(await reports.send({ viewer: null, address: id }, { playerId: id, note: 'Rude' }));
      ids.push(id);
    }

    const first = ok(await moderation.queue(warden.caller, 'open', 0));
    const queued = (await wholeQueue(server, warden)).map(({ player }) => player.id);

    expect([first.players.length, first.next]).toEqual([5, 5]);
    expect(queued.slice(-12)).toEqual(ids);
  });

  test('cannot pin a line on someone else, or name oneself or a bot', async () => {
    const { id: tableId, users, players } = await server.gather(['Bea', 'Cy'], 1);
    ok(await players[0].say({ text: 'My own words' }));
    const send = (playerId: string, lineId?: string) =>
      server.services.reports.send(users[0].caller, { playerId, tableId, lineId, note: '' });

    expect(await send(users[1].id, lastLineId(players[0]))).toMatchObject({ refused: 'no-such-line' });
    expect(await send(users[0].id)).toMatchObject({ refused: 'own-report' });
    expect(await send(players[0].view.chairs[2]!.id)).toMatchObject({ refused: 'no-such-player' });
  });

  test('is in its author’s download, is not given away by the other’s, and loses its author’s words with their account', async () => {
    const { account, reports } = server.services;
    const { id: tableId, users, players } = await server.gather(['Witness', 'Lout']);
    ok(await players[0].say({ text: 'Please stop' }));
    ok(await players[1].say({ text: 'Shan’t' }));
    ok(await reports.send(users[0].caller, { playerId: users[1].id, tableId, note: 'All evening' }));

    expect(await text(ok(await account.download(users[0].caller)))).toContain('All evening');
    expect(await text(ok(await account.download(users[1].caller)))).not.toMatch(/All evening|Please stop/);

    ok(await account.remove(users[0].caller, 'Witness'));
    expect(await reportsAbout(users[1])).toMatchObject([{ reporter: null, note: '', lines: [{ text: 'Shan’t' }] }]);
  });
});

describe('a ban', () => {
  test('tells the banned, hides their lines at once, settles their reports, and can be undone', async () => {
    const browser = newBrowser(server);
    const pest = ok(await browser.signIn('guest', { name: 'Pest' }));
    const { id, users, players } = await server.gather(['Dan', pest]);
    ok(await players[1].say({ text: 'Spam' }));
    ok(await players[0].say({ text: 'Oh dear' }));
    ok(await server.services.reports.send(users[0].caller, { playerId: pest.id, tableId: id, note: '' }));

    await ban(pest);
    await expect.poll(() => linesOf(players[0])).toEqual(['Oh dear']);
    expect(await browser.notice()).toMatchObject({ code: 'account.youAreBanned' });
    expect(await reportsAbout(pest)).toEqual([]);

    ok(await server.services.moderation.unban(warden.caller, pest.id));
    await expect.poll(() => linesOf(players[0])).toEqual(['Spam', 'Oh dear']);
    expect((await browser.caller()).viewer).toMatchObject({ id: pest.id });
    browser.dropSession();
    expect(await browser.signIn('guest', { name: 'Reformed' })).toMatchObject({ name: 'Reformed' });
  });

  test('remembers the browser after a sign-out and after the account is deleted, but lets a member in', async () => {
    const browser = newBrowser(server);
    const outlaw = { name: 'Outlaw', password: PASSWORD };
    ok(await newBrowser(server).signIn('register', { name: 'Sister', password: PASSWORD }));
    await ban(ok(await browser.signIn('register', outlaw)));

    expect(await browser.signIn('guest', { name: 'Not Me' })).toMatchObject({ code: 'account.youAreBanned' });
    browser.dropSession();
    ok(await server.services.account.removeBanned(await browser.caller(), outlaw));

    expect(await browser.signIn('guest', { name: 'Not Me' })).toMatchObject({ code: 'account.browserBanned' });
    expect(await browser.signIn('register', outlaw)).toMatchObject({ code: 'account.browserBanned' });
    expect(await browser.signIn('password', { name: 'Sister', password: PASSWORD })).toMatchObject({ name: 'Sister' });
  });

  test('of a guest who is being merged falls on their account', async () => {
    const [guest, member] = [await server.guest('Fleeing'), await server.member('Refuge')];
    await beginMerge(server.database, guest.id, member.id);

    await ban(guest);

    expect(await findUser(server.database, member.id)).toMatchObject({ bannedAt: expect.any(Date) });
  });

  test('keeps newcomers of that address from public tables for a day, and harms nobody else', async () => {
    const arrive = async (name: string, address = '192.0.2.1') =>
      ok(await newBrowser(server, address).signIn('guest', { name }));
    const [friend, troll] = [await arrive('Friend'), await arrive('Troll')];
    const [open, byLink] = [await server.gather(['Eve'], 0, PUBLIC), await server.gather(['Fay'])];
    await ban(troll);

    const newcomer = await arrive('Troll Two');
    const tryAt = async (tableId: string, user: TestUser) => {
      const client = await server.connect(tableId, user);

      return [await client.say({ text: 'Hello' }), await client.request({ name: 'sit' })].map(
        (answer) => answer?.refused,
      );
    };
    const ALLOWED = [undefined, undefined];

    expect(await tryAt(open.id, newcomer)).toEqual(['kept-from-public', 'kept-from-public']);
    expect(await server.services.tables.playNow(newcomer.caller)).toMatchObject({ refused: 'kept-from-public' });
    expect(await tryAt(byLink.id, newcomer)).toEqual(ALLOWED);
    expect(await tryAt(open.id, friend)).toEqual(ALLOWED);
    expect(await tryAt(open.id, await arrive('Stranger', '192.0.2.2'))).toEqual(ALLOWED);

    ok(await server.services.accounts.register(newcomer.caller, 'Troll Two', PASSWORD));
    expect(await tryAt(open.id, newcomer)).toEqual(['kept-from-public', 'kept-from-public']);
    expect(JSON.stringify(await dumpOf(server.database.pool))).not.toContain('192.0.2');

    await server.database.pool.query(`UPDATE "Block" SET "expiresAt" = "expiresAt" - interval '1 day'`);
    expect(await tryAt(open.id, newcomer)).toEqual(ALLOWED);

    await pruneVisitsAndBlocks(server.database);
    expect(await server.database.prisma.block.findMany({ where: { userId: troll.id } })).toMatchObject([
      { source: 'browser' },
    ]);
  });
});

test('a table forgets the address that opened it once it has closed, or its opener has deleted their account', async () => {
  const { account, moderation, tables } = server.services;
  const users = [await server.guest('Stays'), await server.guest('Closes'), await server.guest('Deletes')];
  const ids = await Promise.all(users.map(async ({ caller }) => ok(await tables.playBots(caller))));

  ok(await moderation.closeTable(warden.caller, ids[1]));
  await pruneVisitsAndBlocks(server.database);
  ok(await account.remove(users[2].caller, 'Deletes'));

  const remembered = await server.database.prisma.table.findMany({
    where: { id: { in: ids }, openedFrom: { not: null } },
    select: { id: true },
  });
  expect(remembered).toEqual([{ id: ids[0] }]);
});
