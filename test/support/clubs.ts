import { vi } from 'vitest';
import { DEFAULT_FORMAT, type EventFormat } from '@/game/event/format';
import { newId } from '@/server/ids';
import type { ClubChange } from '@/server/services/clubs/input';
import { findClub } from '@/server/store/clubs/clubs';
import { createNight } from '@/server/store/clubs/nights';
import { ok, type TestServer, type TestUser } from './server';

export const SHORT_NIGHT: EventFormat = {
  ...DEFAULT_FORMAT,
  stages: 1,
  roundsPerStage: 1,
  tableSize: 3,
  duplicate: true,
};

/** Some days off, so that no night falls due while a test runs. */
export const LATER_THIS_WEEK = { weekday: ((new Date().getUTCDay() + 2) % 7) + 1, time: '19:00' };

/** The first of these people is its organiser, and the others have come by invitation. */
export async function gatherClub(server: TestServer, people: (string | TestUser)[], club: ClubChange = {}) {
  const { organising, pages, roster } = server.services.clubs;
  const users: TestUser[] = [];
  for (const person of people) users.push(typeof person === 'string' ? await server.guest(person) : person);

  const id = ok(await organising.create(users[0].caller, { name: 'The Lunch Club', ...club }));
  const invitation = (await pages.club(users[0].caller, id))!.invitation!;
  for (const { caller } of users.slice(1)) ok(await roster.accept(caller, id, invitation));

  return { id, users, invitation };
}

/** Stores a night as one that has just ended in this order, without playing it. */
export async function recordNight({ database }: Pick<TestServer, 'database'>, clubId: string, order: { id: string }[]) {
  const club = (await findClub(database, clubId))!;

  return database.prisma.$transaction(async (transaction) => {
    const eventId = await createNight(transaction, club, null);

    await transaction.entrant.createMany({
      data: order.map(({ id: userId }, index) => ({ id: newId(), eventId, userId, place: index + 1, came: true })),
    });
    await transaction.event.update({
      where: { id: eventId },
      data: { status: 'over', endedAt: new Date(), placedPlayers: order.length },
    });

    return eventId;
  });
}

/** Opens a club night, and has these members play it to its end. The first is an organiser. */
export async function playNight(server: TestServer, clubId: string, users: TestUser[]) {
  const { clubs, events } = server.services;
  const eventId = ok(await clubs.organising.openNight(users[0].caller, clubId));
  const viewOf = async ({ caller }: TestUser) => ok(await events.reading.view(caller, eventId));

  for (const { caller } of users) ok(await events.entries.join(caller, eventId));
  ok(await events.organising.order(users[0].caller, eventId, 'start', {}));
  await vi.waitUntil(async () => (await viewOf(users[0])).you?.table, 100_000);

  const players = await Promise.all(
    users.map(async (user) => server.connect((await viewOf(user)).you!.table!.id, user)),
  );
  players.forEach((player) => player.playOn());
  await vi.waitUntil(async () => (await viewOf(users[0])).status === 'over', 100_000);
  players.forEach((player) => player.close());

  return viewOf(users[0]);
}
