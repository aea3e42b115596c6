import { text } from 'node:stream/consumers';
import { beforeAll, describe, expect, test } from 'vitest';
import { check } from '@/game/record/check';
import { readRecord } from '@/game/record/read';
import { houseMove } from '@/game/table/moves';
import { nameKeyOf } from '@/server/accounts/name-keys';
import { setModerator } from '@/server/store/users/users';
import { dumpOf } from '../support/dump';
import { ok, type TestUser } from '../support/server';
import { sharedServer } from '../support/shared-server';
import type { TableClient } from '../support/table-client';

const PASSWORD = 'correct horse battery';
const NOBODY = { viewer: null, address: 'nobody' };
const ONE_ROUND = { length: { kind: 'rounds', rounds: 1 } } as const;

const server = sharedServer();

const register = async (name: string, caller: TestUser['caller'] = NOBODY) =>
  server.signIn(ok(await server.services.accounts.register(caller, name, PASSWORD)));
const isSignedIn = async (user: TestUser) => (await server.services.accounts.viewer(user.cookie)) !== null;
const expectDropped = (client: TableClient) => expect.poll(() => client.socket.connected).toBe(false);
const refused = (code: string) => expect.objectContaining({ refused: code });

async function finish(players: TableClient[]) {
  players.forEach((player) => player.playOn());

  return players[0].until(({ phase }) => phase === 'over');
}

describe('changing a password', () => {
  test('ends the other sign-ins and their sockets, and keeps this one', async () => {
    const { account, accounts } = server.services;
    const laptop = await register('Ann');
    const phone = await server.signIn(laptop);
    const { id, players } = await server.gather([laptop]);
    const onPhone = await server.connect(id, phone);

    expect(await account.changePassword(laptop.caller, PASSWORD, 'a new password')).toBeNull();

    await expectDropped(onPhone);
    expect([await isSignedIn(laptop), await isSignedIn(phone)]).toEqual([true, false]);
    expect(await players[0].say({ text: 'Still here' })).toBeNull();
    expect(await accounts.withPassword(NOBODY, 'Ann', PASSWORD)).toEqual(refused('wrong-password'));
    expect(await accounts.withPassword(NOBODY, 'Ann', 'a new password')).toMatchObject({ id: laptop.id });
  });

  test('needs the old one, a good new one, and a member', async () => {
    const { account, accounts } = server.services;
    const { caller, id } = await register('Ben');

    expect(await account.changePassword(caller, 'a guess', 'a new password')).toEqual(refused('wrong-password'));
    expect(await account.changePassword(caller, PASSWORD, 'short')).toEqual(refused('bad-password'));
    expect(await account.changePassword(caller, PASSWORD, { length: 9 })).toEqual(refused('malformed'));
    expect(await account.changePassword((await server.guest('Gus')).caller, 'Gus', PASSWORD)).toEqual(
      refused('no-password'),
    );
    expect(await accounts.withPassword(NOBODY, 'Ben', PASSWORD)).toMatchObject({ id });
  });
});

test('a download holds the account and replayable rounds, and no key or live card', async () => {
  const cat = await register('Cat');
  const { players } = await server.deal([cat, 'Dan'], 1, ONE_ROUND);
  ok(await players[0].say({ text: 'Mine' }));
  ok(await players[1].say({ text: 'Theirs' }));
  await finish(players);
  const live = await server.deal([cat], 2);

  const file = await text(ok(await server.services.account.download(cat.caller)));
  const { account, series } = JSON.parse(file);

  expect(account).toMatchObject({ name: 'Cat', chatLines: [{ text: 'Mine' }] });
  expect(series).toHaveLength(1);
  expect(check(readRecord(series[0].rounds[0].record))).toMatchObject({ ok: true, over: true });
  for (const secret of ['scrypt', cat.caller.viewer!.signInId, live.players[0].view.dealt!.id]) {
    expect(file).not.toContain(secret);
  }
});

describe('deleting an account', () => {
  test('takes its names out of everything stored, while replays and tables carry on', async () => {
    const { account, replays } = server.services;
    const asGuest = await server.guest('Quixotic');

    const opened = await server.gather([asGuest, 'Eve']);
    ok(await opened.players[0].request({ name: 'leave' }));
    const alone = await server.gather([asGuest]);
    ok(await server.live.runner.submit(alone.id, houseMove('close', { abandoned: true })));

    const finished = await server.deal(['Fay', asGuest], 1, ONE_ROUND);
    ok(await finished.players[1].say({ text: 'Hello from me' }));
    const roundId = (await finish(finished.players)).dealt!.id;

    const member = await register('Zanzibar', asGuest.caller);
    await finished.players[0].until(({ chairs }) => chairs[1]?.name === 'Zanzibar');
    const ousted = await server.deal(['Hal', member], 2);
    ok(await server.live.runner.submit(ousted.id, houseMove('forget', { player: member.id, name: member.name })));
    const playing = await server.deal([member, 'Ivy'], 1, ONE_ROUND);

    const traces = ['Quixotic', 'Zanzibar', nameKeyOf('Quixotic'), nameKeyOf('Zanzibar'), 'Hello from me'];
    const tracesLeft = async () => {
      const stored = JSON.stringify(await dumpOf(server.database.pool));

      return traces.filter((trace) => stored.includes(trace));
    };

    expect(await account.remove(member.caller, 'Zanzibar')).toEqual(refused('wrong-password'));
    expect(await tracesLeft()).toEqual(traces);
    expect(await account.remove(member.caller, PASSWORD)).toBeNull();
    expect(await tracesLeft()).toEqual([]);

    await expectDropped(playing.players[0]);
    expect([await isSignedIn(member), await isSignedIn(asGuest)]).toEqual([false, false]);
    expect((await replays.round(roundId))!.record.players.slice(0, 2)).toEqual(['Fay', 'Anonymous']);

    const { dealt } = await finish([playing.players[1]]);
    expect((await replays.round(dealt!.id))!.record.players.slice(0, 2)).toEqual(['Anonymous', 'Ivy']);
    expect(await tracesLeft()).toEqual([]);
    expect((await register('Zanzibar')).id).not.toBe(member.id);
  });

  test('takes a guest’s name in place of a password', async () => {
    const guest = await server.guest('Jo Ann');

    expect(await server.services.account.remove(guest.caller, 'Jo')).toEqual(refused('wrong-name'));
    expect(await server.services.account.remove(guest.caller, ' jo ann ')).toBeNull();
    expect(await isSignedIn(guest)).toBe(false);
  });

  test('in a rated series leaves the others to finish and be rated', async () => {
    const members = await Promise.all(['Kim', 'Lee', 'Max'].map(server.member));
    const { players } = await server.deal(members, 0, {
      rated: true,
      visibility: 'public',
      clock: 60,
      length: { kind: 'rounds', rounds: 3 },
    });

    expect(await server.services.account.remove(members[2].caller, 'Max')).toBeNull();

    const { series } = await finish(players.slice(0, 2));
    const { ratings, standings } = (await server.services.replays.series(series!.id))!;
    expect(ratings).toHaveLength(2);
    expect(standings.at(-1)!.name).toBe('Anonymous');
  });
});

describe('moderation', () => {
  let moderator: TestUser;

  beforeAll(async () => {
    const user = await server.member('Warden');
    await setModerator(server.database, user.id, true);
    moderator = await server.signIn(user);
  });

  test('a ban ends sign-ins, sockets and seats, and can be lifted', async () => {
    const { moderation, players: profiles } = server.services;
    const pest = await server.member('Pest');
    const tables = [await server.deal(['Ned', pest], 1, ONE_ROUND), await server.gather(['Oli', pest])];

    expect(await moderation.ban(moderator.caller, pest.id)).toBeNull();

    for (const { players } of tables) {
      await expectDropped(players[1]);
      await players[0].until(({ chairs }) => chairs.every((occupant) => occupant?.id !== pest.id));
    }
    await finish([tables[0].players[0]]);
    expect(await isSignedIn(await server.signIn(pest))).toBe(false);
    expect(await moderation.banned(moderator.caller, 0)).toMatchObject([{ name: 'Pest' }]);
    expect(await moderation.banned(moderator.caller, 1)).toEqual([]);

    expect(await moderation.unban(moderator.caller, pest.id)).toBeNull();
    expect(await profiles.profile(NOBODY, 'Pest')).toMatchObject({ banned: false });
    expect([await isSignedIn(pest), await isSignedIn(await server.signIn(pest))]).toEqual([false, true]);
  });

  test('a table’s link finds its guests and the spectators who spoke, and the table can be closed', async () => {
    const { moderation } = server.services;
    const { id, players } = await server.deal(['Pam'], 2);
    ok(await (await server.connect(id, await server.guest('Heckler'))).say({ text: 'Boo' }));

    const { table, found } = ok(await moderation.find(moderator.caller, ` https://cards.example.org/table/${id}?x=1 `));
    expect(table!.id).toBe(id);
    expect(found.map(({ name }) => name).sort()).toEqual(['Heckler', 'Pam']);

    expect(await moderation.closeTable(moderator.caller, id)).toBeNull();
    await players[0].until(({ closed }) => closed);
  });

  test.each([
    ['ARDE', ['Warden']],
    ['warden', ['Warden']],
    ['%', []],
    ['\0_', []],
    [`x${'🃏'.repeat(100)}`, []],
  ])('a search for %j is only text', async (search, names) => {
    const { found } = ok(await server.services.moderation.find(moderator.caller, search));

    expect(found.map(({ name }) => name)).toEqual(names);
  });

  test('moderators and ids that name nobody cannot be banned', async () => {
    const { moderation } = server.services;

    expect(await moderation.ban(moderator.caller, moderator.id)).toEqual(refused('moderator'));
    expect(await moderation.ban(moderator.caller, { not: '' })).toEqual(refused('no-such-player'));
  });
});

describe('a first sign-in through a provider', () => {
  const through = async (subject: string, name: string, caller: TestUser['caller'] = NOBODY, provider = 'github') =>
    ok(await server.services.accounts.withProvider(caller, { provider, subject }, name));

  test.each([
    ['tam', /^tam$/],
    ['Uma <the great>!', /^Uma the great$/],
    ['Wolfeschlegelsteinhausenbergerdorff', /^Wolfeschlegelsteinha$/],
    ['Anonymous', /^\w+ \w+ \d\d$/],
    ['Bot Basil', /^\w+ \w+ \d\d$/],
    ['', /^\w+ \w+ \d\d$/],
  ])('gives %j a valid name', async (offered, name) => {
    expect((await through(`id of ${offered}`, offered)).name).toMatch(name);
  });

  test('never leads to the member of that name, nor to the one who is signed in', async () => {
    const vic = await server.member('Vic');
    const first = await through('1', 'VIC', vic.caller);

    expect(first.name).toBe('VIC 2');
    expect((await through('1', 'A new name')).id).toBe(first.id);
    expect((await through('1', 'Vic', NOBODY, 'discord')).name).toBe('Vic 3');
  });

  test('leaves the member to set a password, which the next change then needs', async () => {
    const { account, accounts } = server.services;
    const { caller, id } = await server.signIn(await through('3', 'Xan'));

    expect(await account.changePassword(caller, 'Xan', PASSWORD)).toBeNull();
    expect(await accounts.withPassword(NOBODY, 'Xan', PASSWORD)).toMatchObject({ id });
    expect(await account.changePassword(caller, 'Xan', 'a new password')).toEqual(refused('wrong-password'));
  });

  test('gives no first password to a browser that was left signed in', async () => {
    const { caller, id } = await server.signIn(await through('left-open', 'Yan'));
    const createdAt = new Date(Date.now() - 11 * 60_000);
    await server.database.prisma.signIn.updateMany({ where: { userId: id }, data: { createdAt } });

    expect(await server.services.account.changePassword(caller, 'Yan', PASSWORD)).toEqual(refused('sign-in-again'));
  });

  test('makes a guest a member, with their seat', async () => {
    const { users, players } = await server.gather(['Sly Fox']);

    expect(await through('2', 'Wes', users[0].caller)).toMatchObject({ id: users[0].id, name: 'Wes' });
    await players[0].until(({ chairs }) => chairs[0]?.name === 'Wes');
  });
});
