/** A "no" as a value: `refused` names the cause for programs, and `reason` says it to a person. */
export interface Refusal {
  refused: string;
  reason: string;
}

export function refuse(refused: string, reason: string): Refusal {
  return { refused, reason };
}

export function isRefusal(value: unknown): value is Refusal {
  return typeof value === 'object' && value !== null && 'refused' in value;
}
