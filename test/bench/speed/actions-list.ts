import { randomInt } from 'node:crypto';
import { writeBotChoice } from '@/app/_rules/bot-game';
import { LABELS } from '@/game/puzzles/collection';
import { USUAL_BOT_GAME } from '@/game/table/new-tables';
import { defaultSettings } from '@/game/table/settings';
import { LANGUAGE_COOKIE } from '@/messages/negotiate';
import { isId } from '@/server/ids';
import { tieTo } from '@/server/store/clubs/members';
import type { Database } from '@/server/store/database';
import { tablesOfUser } from '@/server/store/tables/listings';
import { banUser } from '@/server/store/users/bans';
import { tokensOf } from '@/server/store/users/tokens';
import { findUser } from '@/server/store/users/users';
import { LATER_THIS_WEEK } from '../../support/clubs';
import type { TestUser } from '../../support/server';
import type { Cast, Scene } from './actions-site';
import type { ActionTimer } from './actions-timer';
import { PASSWORD } from './writes';

interface Pass extends Scene, Cast {
  timer: ActionTimer;
  database: Database;
}

async function sitsAt(database: Database, user: TestUser, tableId: string): Promise<boolean> {
  return (await tablesOfUser(database, user.id)).some(({ id }) => id === tableId);
}

/** A table that stayed open would play on, at the cost of whatever is timed next. */
async function closeTable({ timer, database, regular }: Pass, id: string): Promise<void> {
  await timer.time('closeTable', {
    by: regular,
    at: '/moderation?list=tables',
    args: [id],
    worked: () => database.prisma.table.count({ where: { id, status: 'closed' } }),
  });
}

async function findCompany(pass: Pass): Promise<void> {
  const { timer, database, host, friend, guest } = pass;

  const id = await timer.time('playNow', {
    by: host,
    at: '/',
    args: [],
    variant: 'alone',
    worked: (opened) => sitsAt(database, host, opened),
  });
  await closeTable(pass, id);

  const waiting = await timer.time('createTable', {
    by: host,
    at: '/new',
    args: [{ ...defaultSettings(), visibility: 'public' }],
    worked: (opened) => sitsAt(database, host, opened),
  });
  await timer.time('playNow', {
    by: friend,
    at: '/',
    args: [],
    variant: 'with people',
    worked: () => sitsAt(database, friend, waiting),
  });

  const at = `/table/${waiting}`;
  await timer.time('joinTable', { by: guest, at, args: [waiting], worked: () => sitsAt(database, guest, waiting) });
  await timer.time('transferToken', { by: guest, at, args: [], worked: (token) => token.length > 0 });
  await timer.time('serversBuild', { by: guest, at, args: [], worked: (stamp) => /^[\da-f-]+$/.test(String(stamp)) });
  await timer.time('accountNotice', { by: guest, at, args: [], worked: (notice) => notice === null });
  await timer.time('liveliestTable', { by: null, at: '/watch', args: [], worked: isId });
  await timer.time('exhibitionTable', { by: null, at: '/watch', args: [], worked: isId });
  await closeTable(pass, waiting);
}

async function playAlone(pass: Pass): Promise<void> {
  const { timer, database, host, dailyPlayer, dailyRoundId } = pass;
  const asHost = { by: host, worked: (id: string) => sitsAt(database, host, id) };
  const choice = writeBotChoice(USUAL_BOT_GAME);

  await closeTable(pass, await timer.time('playBots', { ...asHost, at: '/', args: [] }));
  await closeTable(pass, await timer.time('chooseAndPlayBots', { ...asHost, at: '/new/bots', args: [choice] }));

  const id = await timer.time('playDay', { ...asHost, at: '/daily', args: [null] });
  await timer.time('reportOnRound', {
    by: dailyPlayer,
    at: `/table/${id}`,
    args: [dailyRoundId],
    worked: (report) => report?.own,
  });
  await closeTable(pass, id);
}

async function keepRules({ timer, regular }: Pass): Promise<void> {
  const { preset, rules } = defaultSettings();
  const atForm = { by: regular, at: '/new' };
  const isSaved = (sets: { name: string }[] | null): boolean => sets?.some(({ name }) => name === 'Ours') ?? false;

  await timer.time('saveRuleSet', { ...atForm, args: [{ name: 'Ours', preset, rules }], worked: isSaved });
  await timer.time('readSavedRuleSets', { ...atForm, args: [], worked: ({ ruleSets }) => isSaved(ruleSets) });
  await timer.time('removeRuleSet', { ...atForm, args: ['Ours'], worked: (sets) => !isSaved(sets) });
}

async function study(pass: Pass): Promise<void> {
  const { timer, regular, friend, mistake } = pass;
  const { roundId, action } = mistake;
  const atReplay = { by: regular, at: `/replay/${roundId}` };

  await timer.time('changeKept', {
    ...atReplay,
    args: [roundId, { name: 'write', move: 0, text: friend.name, isShared: true }],
    worked: ({ notes }) => notes.some(({ text }) => text === friend.name),
  });
  await timer.time('readKept', { ...atReplay, args: [roundId], worked: ({ notes }) => notes.length > 0 });
  await closeTable(pass, await timer.time('openSharedReplay', { ...atReplay, args: [{ roundId }], worked: isId }));

  await timer.time('catchUp', { by: regular, at: '/me', args: [], worked: (left) => left === 0 });
  await timer.time('answerMistake', {
    by: regular,
    at: `/puzzles/mistakes/${roundId}/${action}`,
    args: [mistake, null],
    worked: ({ answer }) => answer === 'shown',
  });
}

async function solvePuzzle({ timer, host, friend }: Pass): Promise<void> {
  const { id } = LABELS[randomInt(LABELS.length)];
  const at = `/puzzles/${id}`;

  const { line } = await timer.time('solvePuzzle', {
    by: friend,
    at,
    args: [id],
    worked: ({ result }) => result.change !== null,
  });
  const moves = line.filter(({ seat }) => seat === line[0].seat).map(({ cards }) => cards);

  await timer.time('judgePuzzle', {
    by: host,
    at,
    args: [id, moves],
    worked: ({ judgement }) => judgement.kind === 'solved',
  });
}

async function joinClub({ timer, database, host, friend, guest, club: { id, invitation } }: Pass): Promise<void> {
  const at = `/clubs/${id}`;
  const hasTie = (user: TestUser, tie: string | null) => async () => (await tieTo(database, id, user.id)) === tie;

  await timer.time('acceptInvitation', {
    by: guest,
    at: `${at}/join/${invitation}`,
    args: [id, invitation, null],
    worked: hasTie(guest, 'member'),
  });
  await timer.time('askToJoin', { by: friend, at, args: [id], worked: hasTie(friend, 'applicant') });
  await timer.time('decideOn', {
    by: host,
    at: `${at}/members`,
    args: [id, friend.id, 'member'],
    worked: hasTie(friend, 'member'),
  });
  await timer.time('leaveClub', { by: friend, at, args: [id], worked: hasTie(friend, null) });
}

async function runClub(pass: Pass): Promise<void> {
  const { timer, database, host, club } = pass;
  const { id, invitation } = club;
  const { prisma } = database;
  const atClub = { by: host, at: `/clubs/${id}` };
  const atSettings = { by: host, at: `/clubs/${id}/settings` };

  await timer.time('changeClub', {
    ...atSettings,
    args: [id, { description: 'On Fridays', weekly: LATER_THIS_WEEK }],
    worked: () => prisma.club.count({ where: { id, description: 'On Fridays' } }),
  });
  await timer.time('renewInvitation', {
    ...atClub,
    args: [id, true],
    worked: () => prisma.club.count({ where: { id, invitation: { not: invitation } } }),
  });
  await timer.time('openNight', { ...atClub, args: [id], worked: isId });
  await closeTable(pass, await timer.time('openClubTable', { ...atClub, args: [id], worked: isId }));
  await timer.time('endSeason', {
    by: host,
    at: `/clubs/${id}/seasons/1`,
    args: [id, 1],
    worked: () => prisma.season.count({ where: { clubId: id, number: 2 } }),
  });
  await timer.time('deleteClub', {
    ...atSettings,
    args: [id],
    worked: async () => (await prisma.club.count({ where: { id } })) === 0,
  });
}

async function moderate({ timer, database, regular, friend, offender, chatTableId }: Pass): Promise<void> {
  const { prisma } = database;
  const inQueue = { by: regular, at: '/moderation' };
  const open = { reportedId: offender.id, handledAt: null };
  const isReported = (): Promise<number> => prisma.report.count({ where: open });
  const isSettled = async (): Promise<boolean> => (await isReported()) === 0;

  const id = await timer.time('createClub', {
    by: offender,
    at: '/clubs/new',
    args: [{ name: 'Something rude', isPublic: true }],
    worked: isId,
  });
  await timer.time('sendTextReport', {
    by: friend,
    at: `/clubs/${id}`,
    args: [{ kind: 'club', id, note: 'Rude' }],
    worked: isReported,
  });

  const report = await prisma.report.findFirstOrThrow({ where: open });
  await timer.time('removeText', { ...inQueue, args: [report.id], worked: isSettled });

  await timer.time('sendReport', {
    by: friend,
    at: `/table/${chatTableId}`,
    args: [{ playerId: offender.id, tableId: chatTableId, note: 'Rude again' }],
    worked: isReported,
  });
  await timer.time('dismissReports', { ...inQueue, args: [offender.id], worked: isSettled });
}

async function manageAccount({ timer, database, programmer, friend }: Pass): Promise<void> {
  const { id, name } = programmer;
  const atAccount = { by: programmer, at: '/account' };

  await timer.time('makeRecoveryCode', { ...atAccount, args: [name], worked: (code) => code.length > 0 });
  await timer.time('makeToken', { ...atAccount, args: ['My bot', name], worked: (token) => token.length > 0 });

  const [token] = await tokensOf(database, id);
  await timer.time('revokeToken', {
    ...atAccount,
    args: [token.id],
    worked: async () => (await tokensOf(database, id)).length === 0,
  });
  await timer.time('becomeBot', {
    ...atAccount,
    args: [name],
    worked: async () => (await findUser(database, id))?.bot,
  });

  await timer.time('changePassword', {
    by: friend,
    at: '/account',
    args: [friend.name, PASSWORD],
    worked: async () => (await findUser(database, friend.id))?.passwordHash,
  });
  await timer.time('chooseLanguage', {
    by: friend,
    at: '/',
    args: ['fr'],
    worked: (_nothing, cookiesSet) => cookiesSet.some((line) => line.startsWith(`${LANGUAGE_COOKIE}=fr;`)),
  });
}

async function leave({ timer, database, regular, host, offender }: Pass): Promise<void> {
  const isGone = (user: TestUser) => async () => (await findUser(database, user.id)) === null;
  const isBanned = async (): Promise<boolean> => Boolean((await findUser(database, offender.id))?.bannedAt);
  const inQueue = { by: regular, at: '/moderation' };

  await timer.time('ban', { ...inQueue, args: [offender.id], worked: isBanned });
  await timer.time('unban', {
    ...inQueue,
    at: '/moderation?list=banned',
    args: [offender.id],
    worked: async () => !(await isBanned()),
  });
  await banUser(database, offender.id);

  await timer.time('deleteBannedAccount', {
    by: null,
    at: '/account/banned',
    args: [{ name: offender.name, password: PASSWORD }],
    worked: isGone(offender),
  });
  await timer.time('deleteAccount', { by: host, at: '/account', args: [host.name], worked: isGone(host) });
}

/** Calls every action, from the page that offers it. */
export async function callEveryAction(pass: Pass): Promise<void> {
  const errands = [findCompany, playAlone, keepRules, study, solvePuzzle, joinClub, runClub, moderate, manageAccount];

  for (const errand of [...errands, leave]) await errand(pass);
}
