import type { NamedRules } from '@/game/record/read-rules';
import { asJson, type Database } from './database';

export interface RuleSet extends NamedRules {
  name: string;
}

export async function ruleSetsOf({ prisma }: Database, userId: string): Promise<RuleSet[]> {
  const rows = await prisma.ruleSet.findMany({
    where: { userId },
    select: { name: true, preset: true, rules: true },
    orderBy: { name: 'asc' },
  });

  return rows as unknown as RuleSet[];
}

export async function saveRuleSet(
  { prisma }: Database,
  userId: string,
  { name, preset, rules }: RuleSet,
): Promise<void> {
  const fields = { preset, rules: asJson(rules) };

  await prisma.ruleSet.upsert({
    where: { userId_name: { userId, name } },
    create: { userId, name, ...fields },
    update: fields,
  });
}

export async function deleteRuleSet({ prisma }: Database, userId: string, name: string): Promise<void> {
  await prisma.ruleSet.deleteMany({ where: { userId, name } });
}
