import { refuse } from '@/game/refusal';

/** Stands in for the answer to a request that never reached the server. */
export const OFFLINE = refuse('offline', 'The server cannot be reached. Try again in a moment.');
