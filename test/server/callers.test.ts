// Who may call each service that a server action or a route stands on, and with what.
import { text } from 'node:stream/consumers';
import { beforeAll, describe, expect, test } from 'vitest';
import { isRefusal } from '@/game/refusal';
import { PRESETS } from '@/game/rules/presets';
import { defaultSettings } from '@/game/table/settings';
import type { Caller } from '@/server/accounts/accounts';
import { RATES } from '@/server/limits';
import { banUser } from '@/server/store/users/bans';
import { findUser, setModerator } from '@/server/store/users/users';
import { ok, type TestUser } from '../support/server';
import { sharedServer } from '../support/shared-server';

const PASSWORD = 'correct horse battery';
const NOBODY = { viewer: null, address: 'nobody' };
const FRIDAY = { name: 'Friday', preset: 'college', rules: PRESETS.college.rules };
const NOT_TEXT = [undefined, null, 7, ['Friday'], { not: '' }];

const server = sharedServer();

const refused = (code: string) => expect.objectContaining({ refused: code });
const register = async (name: string) =>
  server.signIn(ok(await server.services.accounts.register(NOBODY, name, PASSWORD)));

/** As a new request with that cookie would arrive. */
const callerOf = async ({ id, cookie }: TestUser): Promise<Caller> => ({
  viewer: await server.services.accounts.viewer(cookie),
  address: id,
});

async function moderator(name: string) {
  const user = await server.member(name);
  await setModerator(server.database, user.id, true);

  return server.signIn(user);
}

/** Their sign-in is left standing, so that only the ban itself shuts them out. */
async function banned(user: TestUser) {
  await banUser(server.database, user.id);

  return callerOf(user);
}

let warden: TestUser;
let target: TestUser;
let tableId: string;

beforeAll(async () => {
  warden = await moderator('Warden');
  target = await register('Target');
  tableId = (await server.gather([target])).id;
});

const FOR_USERS: Record<string, (caller: Caller) => Promise<unknown>> = {
  playNow: (caller) => server.services.tables.playNow(caller),
  playBots: (caller) => server.services.tables.playBots(caller),
  join: (caller) => server.services.tables.join(caller, tableId),
  createTable: (caller) => server.services.tables.create(caller, defaultSettings()),
  saveRuleSet: (caller) => server.services.ruleSets.save(caller, FRIDAY),
  removeRuleSet: (caller) => server.services.ruleSets.remove(caller, 'Friday'),
  transferToken: (caller) => server.services.accounts.transferToken(caller),
  changePassword: (caller) => server.services.account.changePassword(caller, 'a guess', 'a new password'),
  makeRecoveryCode: (caller) => server.services.account.makeRecoveryCode(caller, 'a guess'),
  download: (caller) => server.services.account.download(caller),
  deleteAccount: (caller) => server.services.account.remove(caller, 'a guess'),
};

const FOR_MODERATORS: typeof FOR_USERS = {
  find: (caller) => server.services.moderation.find(caller, tableId),
  tables: (caller) => server.services.moderation.tables(caller),
  banned: (caller) => server.services.moderation.banned(caller, 0),
  queue: (caller) => server.services.moderation.queue(caller, 'open', 0),
  ban: (caller) => server.services.moderation.ban(caller, target.id),
  unban: (caller) => server.services.moderation.unban(caller, target.id),
  dismissReports: (caller) => server.services.moderation.dismissReports(caller, target.id),
  closeTable: (caller) => server.services.moderation.closeTable(caller, tableId),
};

/** The code of each call that is refused. */
async function refusalsOf(calls: typeof FOR_USERS, caller: Caller) {
  const refusals: Record<string, string> = {};

  for (const [name, call] of Object.entries(calls)) {
    const answer = await call(caller);
    if (isRefusal(answer)) refusals[name] = answer.refused;
  }

  return refusals;
}

const all = (calls: typeof FOR_USERS, code: string) =>
  Object.fromEntries(Object.keys(calls).map((name) => [name, code]));
const SHUT_OUT = all(FOR_USERS, 'signed-out');

test.each<[string, () => Promise<Caller>, Record<string, string>]>([
  ['a signed-out caller', async () => NOBODY, SHUT_OUT],
  ['a banned member', async () => banned(await register('Pest')), SHUT_OUT],
  ['a banned guest', async () => banned(await server.guest('Gnat')), SHUT_OUT],
  ['a banned moderator', async () => banned(await moderator('Tyrant')), SHUT_OUT],
  [
    'a guest',
    async () => (await server.guest('Gus')).caller,
    {
      join: 'no-deal-soon',
      changePassword: 'no-password',
      makeRecoveryCode: 'no-password',
      deleteAccount: 'wrong-name',
    },
  ],
  [
    'a member',
    async () => (await register('Mia')).caller,
    {
      join: 'no-deal-soon',
      transferToken: 'not-a-guest',
      changePassword: 'wrong-password',
      makeRecoveryCode: 'wrong-password',
      deleteAccount: 'wrong-password',
    },
  ],
])('what %s is refused', async (_who, arrive, expected) => {
  const caller = await arrive();

  expect(await refusalsOf(FOR_USERS, caller)).toEqual(expected);
  expect(await refusalsOf(FOR_MODERATORS, caller)).toEqual(all(FOR_MODERATORS, 'not-a-moderator'));
  expect((await callerOf(target)).viewer).not.toBeNull();
  expect((await server.stored(tableId)).state.G.closed).toBe(false);
});

test('a moderator who is removed is refused from their next request', async () => {
  const former = await moderator('Former');
  await setModerator(server.database, former.id, false);

  expect(await refusalsOf(FOR_MODERATORS, await callerOf(former))).toEqual(all(FOR_MODERATORS, 'not-a-moderator'));
});

test('nobody else sees or changes a member’s rule sets, tables, account or data', async () => {
  const { account, ruleSets, tables } = server.services;
  ok(await ruleSets.save(target.caller, FRIDAY));

  for (const caller of [
    NOBODY,
    (await server.guest('Nosy')).caller,
    (await register('Prying')).caller,
    warden.caller,
  ]) {
    expect([await ruleSets.list(caller), await tables.mine(caller)]).toEqual([[], []]);
    expect((await account.own(caller))?.id).toBe(caller.viewer?.id);
    if (caller.viewer === null) continue;

    expect(await text(ok(await account.download(caller)))).not.toContain(target.id);
    ok(await ruleSets.save(caller, { ...FRIDAY, preset: 'french', userId: target.id }));
    expect(await ruleSets.remove(caller, 'Friday')).toEqual([]);
  }

  expect(await ruleSets.list(target.caller)).toEqual([FRIDAY]);
  expect(await tables.mine(target.caller)).toMatchObject([{ id: tableId }]);
});

test.each(NOT_TEXT.map((value) => [value]))('%j as an argument is refused, and reaches no query', async (given) => {
  const { account, moderation, ruleSets, tables } = server.services;
  const { caller } = target;

  const answers = await Promise.all([
    tables.create(caller, given),
    ruleSets.save(caller, given),
    ruleSets.save(caller, { ...FRIDAY, name: given }),
    // An option that is left out has its default.
    ruleSets.save(caller, { ...FRIDAY, rules: { ...FRIDAY.rules, twos: given ?? null } }),
    ruleSets.remove(caller, given),
    account.changePassword(caller, given, PASSWORD),
    account.changePassword(caller, PASSWORD, given),
    account.remove(caller, given),
    account.makeRecoveryCode(caller, given),
    server.services.reports.send(caller, { playerId: warden.id, note: given }),
    server.services.reports.send(caller, { playerId: given, note: '' }),
    account.downloadBanned(NOBODY, { name: given, password: PASSWORD }),
    account.removeBanned(NOBODY, given),
  ]);

  expect(answers).toEqual(answers.map(() => refused('malformed')));
  expect(await moderation.ban(warden.caller, given)).toEqual(refused('no-such-player'));
  expect(await moderation.unban(warden.caller, given)).toEqual(refused('no-such-player'));
  expect(await moderation.closeTable(warden.caller, given)).toEqual(refused('no-such-table'));
});

test.each(['', '\0', '%', '🃏', '0000000000000000'])('an address that ends in %j finds nothing', async (id) => {
  const { players, replays, tables } = server.services;
  const found = [replays.round(id), replays.series(id), tables.find(id), players.profile(NOBODY, id, id)];

  expect(await Promise.all(found)).toEqual([null, null, null, null]);
});

test('an account keeps 30 rule sets, even when more are saved at once, and can still replace one', async () => {
  const { ruleSets } = server.services;
  const { caller } = await server.member('Hoarder');
  const answers = await Promise.all(
    Array.from({ length: 35 }, (_, set) => ruleSets.save(caller, { ...FRIDAY, name: `Set ${set}` })),
  );
  const kept = await ruleSets.list(caller);

  expect(answers.filter(isRefusal)).toEqual(Array(5).fill(refused('too-many')));
  expect(await ruleSets.save(caller, { ...kept[0], preset: 'french' })).toHaveLength(30);
});

test('a review needs no sign-in, and is counted by address', async () => {
  const { reviews } = server.services;
  const caller = { viewer: null, address: 'eager' };
  const review = () => reviews.ofRecord(caller, '', () => undefined);

  for (let asked = 0; asked < RATES.review.points; asked++) expect(await review()).toEqual(refused('invalid-record'));

  expect(await review()).toEqual(refused('too-many'));
});

test('guesses at the password of an account that is signed in run out', async () => {
  const { account } = server.services;
  const { caller } = await register('Careless');
  await Promise.all(Array.from({ length: RATES.signInByName.points }, () => account.remove(caller, 'a guess')));

  expect(await account.changePassword(caller, PASSWORD, 'a new password')).toEqual(refused('too-many'));
});

describe('a banned member', () => {
  test('gets their data and deletes their account with their password, and nobody does without it', async () => {
    const { account, moderation } = server.services;
    const { id } = await register('Outlaw');
    const credentials = { name: ' outlaw ', password: PASSWORD };
    const guess = { ...credentials, password: 'a guess' };
    ok(await moderation.ban(warden.caller, id));

    expect(await account.downloadBanned(warden.caller, guess)).toEqual(refused('wrong-password'));
    expect(await account.removeBanned(warden.caller, guess)).toEqual(refused('wrong-password'));
    expect(JSON.parse(await text(ok(await account.downloadBanned(NOBODY, credentials)))).account.id).toBe(id);
    expect(await account.removeBanned(NOBODY, credentials)).toBeNull();
    expect(await findUser(server.database, id)).toBeNull();
  });

  test('is the only one whom that way serves', async () => {
    const credentials = { name: 'Target', password: PASSWORD };

    expect(await server.services.account.downloadBanned(NOBODY, credentials)).toEqual(refused('not-banned'));
    expect(await server.services.account.removeBanned(NOBODY, credentials)).toEqual(refused('not-banned'));
  });

  test('takes no seat with a request that began before the ban', async () => {
    const user = await server.member('Quick');
    await banned(user);

    expect(await server.services.tables.playBots(user.caller)).toEqual(refused('signed-out'));
  });
});
