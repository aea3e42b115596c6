import { isRefusal, type Refusal } from '@/game/refusal';
import { houseMove } from '@/game/table/moves';
import type { Accounts, Caller } from '@/server/accounts/accounts';
import { nameKeyOf } from '@/server/accounts/name-keys';
import { refuse } from '@/server/accounts/refusals';
import { isId } from '@/server/ids';
import { typedLine } from '@/game/table/schemas';
import type { Chat } from '@/server/live/chat';
import type { TableRunner } from '@/server/live/tables/runner';
import type { Log } from '@/server/log';
import { refuse as refuseServer } from '@/server/refusals';
import { banUser, unbanUser } from '@/server/store/users/bans';
import type { Database } from '@/server/store/database';
import { bannedUsers, type Overseen, usersAt, usersNamed } from '@/server/store/users/oversight';
import { type ListedTable, listedTable, publicTables, tablesOfUser } from '@/server/store/tables/listings';
import { findNewOrganisers } from '@/server/store/clubs/people';
import { banDeparted, departedPlayers } from '@/server/store/reports/departed';
import {
  markHandled,
  markShownHandled,
  markTextHandled,
  type QueuePage,
  type ReportState,
  reportedPlayers,
  textOfReport,
} from '@/server/store/reports/queue';
import { findUser, type User } from '@/server/store/users/users';
import { refuse as refuseClub } from './clubs/refusals';
import { REPORTABLES, type TextKind } from './reportables';

const LONGEST_SEARCH = 200;

export interface Findings {
  /** The table whose link was searched for. */
  table: ListedTable | null;
  /** Those who have sat or spoken at that table, or else those of the name searched for. */
  found: Overseen[];
}

export class ModerationService {
  constructor(
    private readonly runner: TableRunner,
    private readonly chat: Chat,
    private readonly database: Database,
    private readonly accounts: Accounts,
    private readonly log: Log,
  ) {}

  /** `search` is part of a name, or a table's link or id. */
  async find({ viewer }: Caller, search: string): Promise<Findings | Refusal> {
    if (!viewer?.moderator) return refuse.notAModerator();

    const text = typedLine.parse(search.slice(0, LONGEST_SEARCH));
    if (text === '') return { table: null, found: [] };

    const id = /\/table\/(\w+)/.exec(text)?.[1] ?? text;
    const table = isId(id) ? await listedTable(this.database, id) : null;
    const found = table === null ? usersNamed(this.database, text, nameKeyOf(text)) : usersAt(this.database, table.id);

    return { table, found: await found };
  }

  /** A link-only table is not listed even here: a moderator needs its link, like anyone else. */
  async tables({ viewer }: Caller): Promise<ListedTable[] | Refusal> {
    if (!viewer?.moderator) return refuse.notAModerator();

    return [...(await publicTables(this.database, 'playing')), ...(await publicTables(this.database, 'waiting'))];
  }

  async banned({ viewer }: Caller, skipped: number): Promise<Overseen[] | Refusal> {
    return viewer?.moderator ? bannedUsers(this.database, skipped) : refuse.notAModerator();
  }

  async queue({ viewer }: Caller, state: ReportState, skipped: number): Promise<QueuePage | Refusal> {
    return viewer?.moderator ? reportedPlayers(this.database, state, skipped) : refuse.notAModerator();
  }

  /** Ends their sockets and seats, hides their lines, and settles the reports against them. Their history stays. */
  async ban(caller: Caller, userId: unknown): Promise<Refusal | null> {
    if (caller.viewer?.moderator && isId(userId) && (await banDeparted(this.database, userId))) {
      this.log.info({ moderator: caller.viewer.id, player: userId }, 'A moderator banned a deleted account');

      return null;
    }

    const user = await this.target(caller, userId);
    if (isRefusal(user)) return user;
    // A ban of this guest would go with their row, when the merge ends.
    if (user.mergingInto !== null) return this.ban(caller, user.mergingInto);
    if (user.moderator) return refuse.moderator();

    await this.chat.resendAround(user.id, async () => {
      this.accounts.announceEnded(await banUser(this.database, user.id));
    });
    await markHandled(this.database, user.id);
    await findNewOrganisers(this.database, user.id);
    this.log.info({ moderator: caller.viewer?.id, player: user.id }, 'A moderator banned a player');

    return this.unseat(user);
  }

  async unban(caller: Caller, userId: unknown): Promise<Refusal | null> {
    const user = await this.target(caller, userId);
    if (isRefusal(user)) return user;

    if (user.bannedAt === null) return null;

    await this.chat.resendAround(user.id, () => unbanUser(this.database, user.id));
    this.log.info({ moderator: caller.viewer?.id, player: user.id }, 'A moderator lifted a ban');

    return null;
  }

  /** Takes the reports that are shown against a player out of the queue, with no ban. */
  async dismissReports(caller: Caller, userId: unknown): Promise<Refusal | null> {
    const [departed] = caller.viewer?.moderator && isId(userId) ? await departedPlayers(this.database, [userId]) : [];
    const user = departed ?? (await this.target(caller, userId));
    if (isRefusal(user)) return user;

    await markShownHandled(this.database, user.id);
    this.log.info({ moderator: caller.viewer?.id, player: user.id }, 'A moderator dismissed reports');

    return null;
  }

  /** Takes away the words that a report is about, as they are now, and settles every report of them. */
  async removeText({ viewer }: Caller, reportId: unknown): Promise<Refusal | null> {
    if (!viewer?.moderator) return refuse.notAModerator();

    const text = isId(reportId) ? await textOfReport(this.database, reportId) : null;
    if (text === null) return refuseClub.noSuchText();

    await REPORTABLES[text.textKind as TextKind].remove(this.database, text.textId);
    await markTextHandled(this.database, text);
    this.log.info({ moderator: viewer.id, kind: text.textKind, id: text.textId }, 'A moderator removed a text');

    return null;
  }

  async closeTable({ viewer }: Caller, tableId: unknown): Promise<Refusal | null> {
    if (!viewer?.moderator) return refuse.notAModerator();
    if (!isId(tableId)) return refuseServer.noSuchTable();

    const refusal = await this.runner.submit(tableId, houseMove('close', { abandoned: false }));
    if (refusal === null) this.log.info({ moderator: viewer.id, table: tableId }, 'A moderator closed a table');

    return refusal;
  }

  private async target({ viewer }: Caller, userId: unknown): Promise<User | Refusal> {
    if (!viewer?.moderator) return refuse.notAModerator();

    return (isId(userId) ? await findUser(this.database, userId) : null) ?? refuse.noSuchPlayer();
  }

  /** Tables are listed a page at a time, and each one that they leave drops off the list. */
  private async unseat({ id, name }: User): Promise<Refusal | null> {
    for (;;) {
      const [table] = await tablesOfUser(this.database, id);
      if (table === undefined) return null;

      const refusal = await this.runner.submit(table.id, houseMove('forget', { player: id, name }));
      if (refusal !== null) return refusal;
    }
  }
}
