import { beforeAll, describe, expect, test } from 'vitest';
import { daysFromNow } from '@/server/store/days';
import { pruneReports } from '@/server/store/reports/reports';
import { setModerator } from '@/server/store/users/users';
import { newBrowser } from '../../support/account-browser';
import { gatherClub } from '../../support/clubs';
import { dumpOf } from '../../support/dump';
import { wholeQueue } from '../../support/reports';
import { ok, type TestUser } from '../../support/server';
import { sharedServer } from '../../support/shared-server';

const server = sharedServer();
let warden: TestUser;

beforeAll(async () => {
  const user = await server.member('Warden');
  await setModerator(server.database, user.id, true);
  warden = await server.signIn(user);
});

const queue = () => wholeQueue(server, warden);
const entryOf = async ({ id }: { id: string }) => (await queue()).find(({ player }) => player.id === id);
const everything = async () => JSON.stringify(await dumpOf(server.database.pool));

describe('a reported text', () => {
  test('is copied, is laid to whoever wrote it, and can be removed by a moderator alone', async () => {
    const { clubs, moderation, reports } = server.services;
    const {
      id,
      users: [ann, lout, witness],
    } = await gatherClub(server, ['Ann', 'Lout', 'Witness'], { isPublic: true });
    ok(await clubs.roster.decide(ann.caller, id, lout.id, 'organiser'));
    ok(await clubs.organising.change(lout.caller, id, { description: 'An insult' }));
    ok(await clubs.organising.change(ann.caller, id, { timeZone: 'Asia/Tokyo' }));

    const report = { kind: 'club', id, note: 'Unkind' };
    ok(await reports.sendAboutText(witness.caller, report));
    ok(await reports.sendAboutText(witness.caller, { ...report, note: '' }));
    expect(await reports.sendAboutText(lout.caller, report)).toMatchObject({ refused: 'own-report' });
    ok(await clubs.organising.change(lout.caller, id, { description: 'Who, me?' }));

    const { reports: shown } = (await entryOf(lout))!;
    expect(shown).toMatchObject([
      { note: 'Unkind', quoted: { kind: 'club', text: 'The Lunch Club\nAn insult', path: `/clubs/${id}` } },
    ]);
    expect(await moderation.removeText(witness.caller, shown[0].id)).toMatchObject({ refused: 'not-a-moderator' });

    ok(await moderation.removeText(warden.caller, shown[0].id));
    expect(await clubs.pages.club(ann.caller, id)).toMatchObject({ name: '', description: '', isPublic: false });
    expect(await entryOf(lout)).toBeUndefined();
  });

  test('reaches the moderators when its author has already gone', async () => {
    const { account, moderation, reports } = server.services;
    const {
      id,
      users: [founder, heir],
    } = await gatherClub(server, ['Founder', 'Heir'], { name: 'Parting Shot' });
    ok(await account.remove(founder.caller, 'Founder'));

    ok(await reports.sendAboutText(heir.caller, { kind: 'club', id, note: '' }));
    const entry = (await queue()).find(({ reports: [first] }) => first.quoted?.text === 'Parting Shot')!;
    ok(await moderation.removeText(warden.caller, entry.reports[0].id));

    expect(await everything()).not.toMatch(new RegExp(`Parting Shot|${entry.player.id}`));
  });
});

describe('a reported player who deletes their account', () => {
  async function insultAndFlee(name: string) {
    const browser = newBrowser(server, name);
    const pest = ok(await browser.signIn('guest', { name }));
    const { id: tableId, users, players } = await server.gather(['Victim', pest]);

    ok(await players[1].say({ text: `An insult by ${name}` }));
    ok(await server.services.reports.send(users[0].caller, { playerId: pest.id, tableId, note: 'Unkind' }));
    ok(await server.services.account.remove(pest.caller, name));
    browser.dropSession();

    return { browser, pest };
  }

  test('stays in the queue with their lines, and their browser can still be banned', async () => {
    const { browser, pest } = await insultAndFlee('Houdini');

    expect(await entryOf(pest)).toMatchObject({
      player: { name: 'Houdini' },
      departed: true,
      reports: [{ reporter: 'Victim', note: 'Unkind', lines: [{ speaker: pest.id, text: 'An insult by Houdini' }] }],
    });
    expect(await server.services.moderation.ban((await server.guest('Nosy')).caller, pest.id)).toMatchObject({
      refused: 'not-a-moderator',
    });

    ok(await server.services.moderation.ban(warden.caller, pest.id));
    expect(await browser.signIn('guest', { name: 'Not Me' })).toMatchObject({ code: 'account.browserBanned' });
    expect(await server.database.prisma.block.count({ where: { expiresAt: { gt: daysFromNow(30) } } })).toBe(0);
    expect(await everything()).not.toContain('Houdini');
  });

  test('is forgotten when the report is dismissed, or runs out', async () => {
    const [first, second] = [await insultAndFlee('Dismissed'), await insultAndFlee('Expired')];

    ok(await server.services.moderation.dismissReports(warden.caller, first.pest.id));
    expect(await everything()).toContain('Expired');
    expect(await everything()).not.toContain('Dismissed');

    await server.database.prisma.report.updateMany({
      where: { departedId: second.pest.id },
      data: { createdAt: daysFromNow(-31) },
    });
    await pruneReports(server.database);
    expect(await everything()).not.toContain('Expired');
    expect(await first.browser.signIn('guest', { name: 'Reformed' })).toMatchObject({ name: 'Reformed' });
  });
});
