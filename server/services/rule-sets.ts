import { z } from 'zod';
import { isRefusal, refuse, type Refusal } from '@/game/refusal';
import { PRESET_NAMES } from '@/game/rules/presets';
import type { Caller } from '@/server/accounts/accounts';
import { SIGNED_OUT } from '@/server/accounts/viewer';
import { readWith, rulesSchema, typedLine } from '@/server/input';
import type { Database } from '@/server/store/database';
import { deleteRuleSet, type RuleSet, ruleSetsOf, saveRuleSet } from '@/server/store/rule-sets';

const MOST_RULE_SETS = 30;

const name = typedLine.pipe(z.string().min(1, 'Give the rule set a name').max(40, 'At most 40 characters'));
const ruleSetSchema = z.object({ name, preset: z.enum(PRESET_NAMES), rules: rulesSchema });

const TOO_MANY = refuse('too-many', `An account keeps at most ${MOST_RULE_SETS} rule sets.`);

/** The rule sets saved to an account. Each change answers with the new list. */
export class RuleSetService {
  constructor(private readonly database: Database) {}

  async list({ viewer }: Caller): Promise<RuleSet[]> {
    return viewer === null ? [] : ruleSetsOf(this.database, viewer.id);
  }

  /** Replaces a set of the same name. */
  async save(caller: Caller, given: unknown): Promise<RuleSet[] | Refusal> {
    if (caller.viewer === null) return SIGNED_OUT;

    const ruleSet = readWith(ruleSetSchema, given);
    if (isRefusal(ruleSet)) return ruleSet;

    const isSaved = await saveRuleSet(this.database, caller.viewer.id, ruleSet, MOST_RULE_SETS);

    return isSaved ? this.list(caller) : TOO_MANY;
  }

  async remove(caller: Caller, given: unknown): Promise<RuleSet[] | Refusal> {
    if (caller.viewer === null) return SIGNED_OUT;

    const read = readWith(name, given);
    if (isRefusal(read)) return read;

    await deleteRuleSet(this.database, caller.viewer.id, read);

    return this.list(caller);
  }
}
