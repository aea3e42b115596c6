import { describe, expect, test } from 'vitest';
import { calendarText, standingsRows } from '@/app/_events/files';
import { ANONYMOUS } from '@/game/table/player-names';
import { english } from '@/messages/catalogues';
import { findEvent } from '@/server/store/events/events';
import { findUser, setModerator } from '@/server/store/users/users';
import { GuestMerger } from '@/server/services/guest-merger';
import { createLog } from '@/server/log';
import { NOBODY } from '../support/daily';
import { guests, openEvent } from '../support/events';
import { ok, type TestUser } from '../support/server';
import { sharedServer } from '../support/shared-server';

/** No clock runs out, so a table stands still until a test moves it. */
const server = sharedServer({ second: 60_000 });

const SMALL = { tableSize: 3, stages: 2 };

function inDays(days: number): string {
  return new Date(Date.now() + days * 86_400_000).toISOString();
}

async function signInTo(guest: TestUser, { id }: TestUser): Promise<void> {
  const merger = new GuestMerger(server.live.runner, server.live.chat, server.database, createLog('silent'));

  await merger.merge(guest.id, (await findUser(server.database, id))!);
}

async function botAccount(name: string): Promise<TestUser> {
  const member = await server.member(name);
  ok(await server.services.programs.becomeBot(member.caller, name));

  return server.signIn(member);
}

async function download({ caller }: TestUser) {
  let text = '';
  for await (const piece of ok(await server.services.account.download(caller))) text += piece;

  return JSON.parse(text);
}

describe('making one', () => {
  test.each([
    [{ name: ' \u200b ' }, 'event.noName'],
    [{ name: 'x'.repeat(61) }, 'event.nameTooLong'],
    [{ stages: 0 }, 'server.malformed'],
    [{ tablesize: 4 }, 'server.malformedPacket'],
    [{ stages: 1, finalTable: true }, 'event.finalNeedsStages'],
    [{ startsAt: inDays(-1) }, 'event.startsInPast'],
    [{ startsAt: inDays(400) }, 'event.startsTooLate'],
    [{ settings: { clock: 0 } }, 'event.needsClock'],
    [{ settings: { rated: true, botsWelcome: true } }, 'table.ratedNeedsNoBotAccounts'],
    [{ visibility: 'club' }, 'event.clubVisibility'],
    [{ clubId: 'nothing' }, 'event.noSuchClub'],
  ])('%j is refused', async (request, code) => {
    const { caller } = await server.guest('Olga');

    expect(await server.services.events.planning.create(caller, { name: 'Friday', ...request })).toMatchObject({
      code,
    });
  });

  test('the lobby lists public events only, and two of one organiser', async () => {
    const { planning, reading } = server.services.events;
    const { caller } = await server.guest('Olga');

    ok(await planning.create(caller, { name: 'By link', startsAt: inDays(0.5) }));
    for (const days of [3, 1, 2]) {
      ok(await planning.create(caller, { name: `In ${days}`, visibility: 'public', startsAt: inDays(days) }));
    }

    expect((await reading.listed()).map(({ name }) => name)).toEqual(['In 1', 'In 2']);
  });

  test('it can be changed until it starts, but not so as to shut out those who have joined', async () => {
    const event = await openEvent(server, await guests(server, 1));
    const revise = (request: object) =>
      server.services.events.planning.revise(event.organiser.caller, event.id, request);

    ok(await revise({ name: 'Saturday', tableSize: 5 }));
    expect(await event.view()).toMatchObject({ name: 'Saturday', settings: { seats: 5 }, standings: { length: 1 } });
    expect(await revise({ name: 'Rated', settings: { rated: true } })).toMatchObject({ code: 'event.ratedWithGuests' });

    ok(await event.order('start'));
    expect(await revise({ name: 'Sunday' })).toMatchObject({ code: 'event.alreadyStarted' });
  });

  test('its calendar file has its time, and keeps its name on one line', async () => {
    const startsAt = `${new Date().getUTCFullYear()}-12-31T23:59:00-11:00`;
    const event = await openEvent(server, [], { name: 'Cards; cake,\r\nEND:VEVENT', startsAt });
    const text = calendarText(
      english,
      ok(await server.services.events.reading.scheduled(NOBODY, event.id)),
      server.url,
    );

    expect(text).toMatch(/^DTSTART:\d{4}0101T105900Z\r$/m);
    expect(text).toContain('SUMMARY:Cards\\; cake\\, END:VEVENT\r\n');
  });
});

describe('joining', () => {
  test('twice is once, a namesake is refused, and leaving before the start leaves no trace', async () => {
    const [ann, other] = [await server.guest('Ann'), await server.guest('ANN')];
    const event = await openEvent(server, [ann, ann]);

    expect((await event.view()).standings).toHaveLength(1);
    expect(await event.join(other)).toMatchObject({ code: 'event.nameTaken' });

    const poser = await server.guest('Poser');
    ok(await event.join(poser));
    expect(await server.services.accounts.asGuest(poser.caller, 'ann')).toMatchObject({ code: 'account.nameInGroup' });
    ok(await event.leave(poser));
    ok(await event.leave(ann));
    expect((await event.view()).standings).toEqual([]);
    expect(await event.order('start')).toMatchObject({ code: 'event.nobodyJoined' });
  });

  test('a rated event takes no guests, and only one that says so takes bot accounts', async () => {
    const rated = await openEvent(server, [await server.member('Rita')], { settings: { rated: true } });
    const bot = await botAccount('Robbie');

    expect(await rated.join(await server.guest('Gus'))).toMatchObject({ code: 'event.membersOnly' });
    expect(await (await openEvent(server, [])).join(bot)).toMatchObject({ code: 'event.botsNotWelcome' });
    expect(await (await openEvent(server, [], { settings: { botsWelcome: true } })).join(bot)).toBeNull();
  });

  test('a bot account can join its own event, whatever other settings it gave', async () => {
    const { planning, entries } = server.services.events;
    const { caller } = await botAccount('Planner');
    const id = ok(await planning.create(caller, { name: 'Bots', settings: { pace: 'fast' } }));

    expect(await entries.join(caller, id)).toBeNull();
  });

  test('nobody who has joined as a person plays on as a bot account', async () => {
    const [guest, member] = [await server.guest('Gail'), await server.member('Turncoat')];
    const bot = await botAccount('Heir');
    const event = await openEvent(server, [guest, member], SMALL);
    expect(await server.services.programs.becomeBot(member.caller, member.name)).toMatchObject({
      code: 'program.stillSeated',
    });

    ok(await event.order('start'));
    const client = await event.goToTable(member);
    await signInTo(guest, bot);
    await client.until(({ chairs }) => chairs.every((chair) => chair?.id !== guest.id));
    expect(client.view.chairs.map((chair) => chair?.id)).not.toContain(bot.id);

    ok(await event.order('finish-stage', { stage: 1 }));
    const { stages } = await event.until(({ stage }) => stage === 2);
    expect(stages[1].tables[0].players).toMatchObject([{ name: member.name }]);
  });

  test('calls that change nothing do not make a seating begin again', async () => {
    const [ann, namesake] = [await server.guest('Ann'), await server.guest('ANN')];
    const event = await openEvent(server, [ann]);
    const version = async () => (await findEvent(server.database, event.id))!.version;
    const before = await version();

    ok(await event.leave(namesake));
    expect(await event.join(namesake)).not.toBeNull();
    expect(await version()).toBe(before);

    ok(await event.leave(ann));
    expect(await version()).toBeGreaterThan(before);
  });

  test('the last of 200 places goes to one of two who ask at once', async () => {
    const event = await openEvent(server, []);
    const users = Array.from({ length: 199 }, (_, index) => ({ id: `crowd${index}`, name: `Crowd ${index}` }));
    await server.database.prisma.user.createMany({ data: users });
    await server.database.prisma.entrant.createMany({
      data: users.map(({ id }) => ({ id, userId: id, eventId: event.id })),
    });

    const answers = await Promise.all((await guests(server, 2)).map(event.join));

    expect(answers.filter((answer) => answer !== null)).toMatchObject([{ code: 'event.full' }]);
  });
});

describe('running one', () => {
  test('only its organiser gives orders, and of two starts at once one seats the stage', async () => {
    const [ann, bob] = await guests(server, 2);
    const event = await openEvent(server, [ann, bob], SMALL);

    for (const order of ['start', 'pause', 'end', 'announce', 'remove']) {
      expect(await event.order(order, {}, ann)).toMatchObject({ code: 'event.notOrganiser' });
    }
    await Promise.all([event.order('start'), event.order('start')]);

    expect((await event.view()).stages).toMatchObject([{ tables: [{ players: { length: 2 } }] }]);
    expect(await event.order('start')).toMatchObject({ code: 'event.alreadyStarted' });
  });

  test('a pause stops the tables and the time limit, and an announcement reaches them', async () => {
    const [ann] = await guests(server, 1);
    const event = await openEvent(server, [ann], { ...SMALL, stageMinutes: 10 });
    ok(await event.order('start'));
    const client = await event.goToTable(ann);
    await client.until(() => client.decision);

    ok(await event.order('pause'));
    ok(await event.order('announce', { text: 'Pizza!' }));
    await client.until(({ intervention }) => intervention === 'paused');
    const { msLeft } = await event.view();

    expect(await client.answer()).not.toBeNull();
    expect(await server.services.events.reading.atTable(ann.caller, client.tableId)).toMatchObject({
      paused: true,
      msLeft,
      announcements: [{ text: 'Pizza!' }],
    });

    ok(await event.order('resume'));
    await client.until(({ intervention }) => intervention === null);
    expect(await client.answer()).toBeNull();

    const madeAt = new Date(Date.now() - 11 * 60_000);
    await server.database.prisma.announcement.updateMany({ where: { eventId: event.id }, data: { madeAt } });
    expect((await event.view()).announcements).toEqual([]);
  });

  test('when time is up bots finish the round, and the next stage seats a latecomer but not someone who left', async () => {
    const [ann, bob, late] = await guests(server, 3);
    const event = await openEvent(server, [ann, bob], { ...SMALL, roundsPerStage: 3, stageMinutes: 10 });
    ok(await event.order('start'));
    const [client] = await Promise.all([ann, bob].map(event.goToTable));
    await client.until(({ dealt }) => dealt);

    ok(await event.join(late));
    ok(await event.leave(bob));
    await server.database.prisma.event.update({ where: { id: event.id }, data: { dueAt: new Date() } });
    const { stages, standings } = await event.until(({ stage }) => stage === 2);

    expect(stages[0].tables[0].rounds).toHaveLength(1);
    expect(new Set(stages[1].tables[0].players.map(({ name }) => name))).toEqual(new Set([ann.name, late.name]));
    expect(standings.find(({ name }) => name === bob.name)).toMatchObject({
      withdrawn: true,
      rounds: 1,
      absent: false,
    });
    expect(await event.order('finish-stage', { stage: 1 })).toMatchObject({ code: 'event.noStageUnderWay' });
    expect(await event.join(await server.guest('Later'))).toMatchObject({ code: 'event.tooLate' });
  });

  test('a removed player loses their seat and their place, and ending early still names a winner', async () => {
    const [ann, rude] = await guests(server, 2);
    const event = await openEvent(server, [ann, rude], SMALL);
    ok(await event.order('start'));
    const [client] = await Promise.all([ann, rude].map(event.goToTable));
    await client.until(({ dealt }) => dealt);

    const player = (await event.view(rude)).you!.id;
    ok(await event.order('remove', { player }));
    await client.until(({ chairs }) => chairs.every((chair) => chair?.id !== rude.id));
    expect(await event.join(rude)).toMatchObject({ code: 'event.removed' });
    expect((await event.view(ann)).removed).toEqual([]);

    ok(await event.order('end'));
    const over = await event.until(({ status }) => status === 'over');

    expect(over).toMatchObject({ stage: 1, standings: [{ name: ann.name, place: 1 }], removed: [{ id: player }] });
    expect(standingsRows(english, over).map((row) => row.slice(0, 3))).toEqual([
      ['Place', 'Name', 'Points'],
      [1, ann.name, over.standings[0].points],
    ]);
    expect(await event.order('resume')).toMatchObject({ code: 'event.over' });
  });
});

test('a report quotes an event’s name and announcements, and a moderator removes both', async () => {
  const { events, moderation, reports } = server.services;
  const [ann] = await guests(server, 1);
  const event = await openEvent(server, [ann], { name: 'A slur', visibility: 'public' });
  const warden = await server.member('Warden');
  await setModerator(server.database, warden.id, true);
  const { caller } = await server.signIn(warden);
  ok(await event.order('announce', { text: 'An insult' }));

  ok(await reports.sendAboutText(ann.caller, { kind: 'event', id: event.id, note: '' }));
  const [entry] = ok(await moderation.queue(caller, 'open', 0)).players;
  expect(entry).toMatchObject({
    player: { id: event.organiser.id },
    reports: [{ quoted: { kind: 'event', text: 'A slur\nAn insult', path: `/events/${event.id}` } }],
  });

  ok(await moderation.removeText(caller, entry.reports[0].id));
  expect(await events.reading.live(ann.caller, event.id)).toMatchObject({ name: '', announcements: [] });
  expect((await events.reading.listed()).map(({ id }) => id)).not.toContain(event.id);
});

describe('accounts', () => {
  test('a guest who signs in keeps their seat and results, and a deleted account leaves only its results', async () => {
    const [guest, leaver] = [await server.guest('Gwen'), await server.guest('Quitter')];
    const member = await server.member('Gwendolyn');
    const event = await openEvent(server, [guest, leaver, ...(await guests(server, 1))], {
      ...SMALL,
      roundsPerStage: 2,
    });
    ok(await event.order('start'));
    ok(await event.order('announce', { text: 'Welcome' }));
    const { you } = await event.view(guest);

    await signInTo(guest, member);
    expect((await event.view(member)).you).toEqual(you);
    expect((await download(member)).events.entered).toMatchObject([{ event: { id: event.id }, seats: [{ stage: 1 }] }]);
    expect((await download(event.organiser)).events).toMatchObject({
      organised: [{ name: 'Friday' }],
      announcements: [{ text: 'Welcome' }],
    });

    ok(await server.services.account.remove(leaver.caller, leaver.name));
    ok(await event.order('finish-stage', { stage: 1 }));
    await event.until(({ stage }) => stage === 2);
    ok(await server.services.account.remove(event.organiser.caller, event.organiser.name));
    const view = await event.view(member);

    expect(view).toMatchObject({ status: 'playing', announcements: [] });
    expect(view.standings.map(({ name }) => name).sort()).toEqual([ANONYMOUS, 'Guest 2', 'Gwendolyn'].sort());
    expect(view.stages[1].tables[0].players).toHaveLength(2);
  });

  test('a guest who signs in to another player’s account leaves it one seat and one line in the standings', async () => {
    const members = await Promise.all(['Ida', 'Joy', 'Kit'].map((name) => server.member(name)));
    const guest = await server.guest('Second Phone');
    const event = await openEvent(server, [guest, ...members], SMALL);
    ok(await event.order('start'));
    const tableOf = async (user: TestUser) => (await event.view(user)).you!.table!.id;
    const [second, ...others] = await Promise.all([guest, ...members].map(tableOf));
    const member = members[others.findIndex((id) => id !== second)];
    const own = await tableOf(member);

    await signInTo(guest, member);

    await expect
      .poll(() => server.services.tables.mine(member.caller), { timeout: 30_000 })
      .toMatchObject([{ id: own, assigned: true }]);
    expect(await event.view()).toMatchObject({ standings: { length: 3 }, removed: [] });
  });

  test('an event that has not begun goes with its organiser', async () => {
    const event = await openEvent(server, await guests(server, 1));
    ok(await server.services.account.remove(event.organiser.caller, event.organiser.name));

    expect(await server.services.events.reading.view(NOBODY, event.id)).toMatchObject({ code: 'event.noSuchEvent' });
  });
});
