import { z } from 'zod';
import { LONGEST_ANNOUNCEMENT } from '@/game/event/format';
import { ENDING_EARLY, hasStageToCome, isInStage, resumed } from '@/game/event/progress';
import { isRefusal, type Refusal } from '@/game/refusal';
import { typedLine } from '@/game/table/schemas';
import type { Caller } from '@/server/accounts/accounts';
import { SIGNED_OUT } from '@/server/accounts/viewer';
import { readWith } from '@/server/input';
import type { Limits } from '@/server/limits';
import type { Database, Transaction } from '@/server/store/database';
import { saveAnnouncement } from '@/server/store/events/announcements';
import { entrantsOf, isToBeSeated, readmit, remove } from '@/server/store/events/entrants';
import { changeEvent, type EventChange, lockEvent, type StoredEvent } from '@/server/store/events/events';
import { accessTo } from './access';
import { refuse } from './refusals';
import type { EventRunner } from './runner';

const ORDERS = ['start', 'pause', 'resume', 'end', 'finish-stage', 'announce', 'remove', 'readmit'];

const orderSchema = z.discriminatedUnion('order', [
  z.object({ order: z.literal(['start', 'pause', 'resume', 'end']) }),
  z.object({ order: z.literal('finish-stage'), stage: z.int() }),
  z.object({ order: z.literal('announce'), text: typedLine }),
  z.object({ order: z.literal(['remove', 'readmit']), player: z.string() }),
]);

type Order = z.input<typeof orderSchema>;

async function start(transaction: Transaction, event: StoredEvent): Promise<EventChange | Refusal> {
  if (isInStage(event) || !hasStageToCome(event)) return refuse.alreadyStarted();
  if (!(await entrantsOf(transaction, event)).some(isToBeSeated)) return refuse.nobodyJoined();

  return { dueAt: Date.now(), pausedAt: null, ...(event.status === 'open' && { startsAt: Date.now() }) };
}

/** What the order changes in the event's own row, once it has changed any others. */
async function carryOut(
  transaction: Transaction,
  event: StoredEvent,
  order: Order,
  authorId: string,
): Promise<EventChange | Refusal> {
  switch (order.order) {
    case 'start':
      return start(transaction, event);
    case 'pause':
      return event.status === 'open' ? refuse.notStarted() : { pausedAt: event.pausedAt ?? Date.now() };
    case 'resume':
      return resumed(event, Date.now());
    case 'finish-stage':
      // It names its stage, so that a second press cannot finish the next.
      return isInStage(event) && event.stagesBegun === order.stage
        ? { dueAt: Date.now(), pausedAt: null }
        : refuse.noStageUnderWay();
    case 'end':
      return ENDING_EARLY;
    case 'announce':
      if (order.text === '') return refuse.emptyAnnouncement();
      if ([...order.text].length > LONGEST_ANNOUNCEMENT) {
        return refuse.announcementTooLong({ longest: LONGEST_ANNOUNCEMENT });
      }

      await saveAnnouncement(transaction, { eventId: event.id, authorId, text: order.text });

      return {};
    case 'remove':
    case 'readmit': {
      const entrant = (await entrantsOf(transaction, event)).find(({ id }) => id === order.player);
      if (entrant === undefined) return refuse.noSuchPlayer();

      await (order.order === 'remove' ? remove : readmit)(transaction, entrant.id);

      return {};
    }
  }
}

/** An organiser's orders. Each is stored first, and the runner then has the tables follow, so a crash loses none. */
export class EventOrganising {
  constructor(
    private readonly runner: EventRunner,
    private readonly database: Database,
    private readonly limits: Limits,
  ) {}

  async order(caller: Caller, id: string, name: string, given: unknown): Promise<Refusal | null> {
    if (!ORDERS.includes(name)) return refuse.noSuchCall({ call: name });

    const { viewer } = caller;
    const access = await accessTo(this.database, caller, id);
    if (isRefusal(access)) return access;
    if (viewer === null) return SIGNED_OUT;
    if (!access.organises) return refuse.notOrganiser();

    const order = readWith(orderSchema, { ...Object(given), order: name });
    if (isRefusal(order)) return order;

    const tooMany = await this.limits.spend(order.order === 'announce' ? 'announce' : 'eventOrder', viewer.id);

    return tooMany ?? (await this.store(id, order, viewer.id)) ?? this.runner.advance(id);
  }

  private store(id: string, order: Order, authorId: string): Promise<Refusal | null> {
    return this.database.prisma.$transaction(async (transaction) => {
      const event = await lockEvent(transaction, id);
      if (event === null) return refuse.noSuchEvent();
      if (event.status === 'over') return refuse.over();

      const change = await carryOut(transaction, event, order, authorId);
      if (isRefusal(change)) return change;

      await changeEvent(transaction, event, change);

      return null;
    });
  }
}
