import { PRESETS } from '@/game/rules/presets';
import type { Rules } from '@/game/rules/rules';

export const YARDSTICK_RULES: Rules = { ...PRESETS.points.rules, twos: 'high', leaderMayPass: false };
