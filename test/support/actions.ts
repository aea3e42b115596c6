import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from './process';

export interface BuiltAction {
  id: string;
  exportedName: string;
  filename: string;
}

/** Every server action that a browser can call in the built site. */
export function builtActions(): BuiltAction[] {
  const manifest = readFileSync(join(ROOT, '.next', 'server', 'server-reference-manifest.json'), 'utf8');
  const byId: Record<string, Omit<BuiltAction, 'id'>> = JSON.parse(manifest).node;

  return Object.entries(byId).map(([id, { exportedName, filename }]) => ({ id, exportedName, filename }));
}

export function actionId(name: string, actions = builtActions()): string {
  const action = actions.find(({ exportedName }) => exportedName === name);
  if (action === undefined) throw new Error(`The build has no action named ${name}.`);

  return action.id;
}

/** Calls an action as a browser does that has this page open. Throws if it fails, or the page that is sent with its answer does. */
export async function callAction(
  pageUrl: string,
  id: string,
  args: unknown[],
  headers: Record<string, string>,
): Promise<{ answer: unknown; cookies: string[] }> {
  const response = await fetch(pageUrl, {
    method: 'POST',
    headers: { ...headers, origin: new URL(pageUrl).origin, accept: 'text/x-component', 'next-action': id },
    body: JSON.stringify(args),
  });

  // React sends numbered rows. The answer is in row 1, and an error's row begins with E.
  const rows = await response.text();
  const answer = /^1:(.*)$/m.exec(rows)?.[1];
  if (!response.ok || answer === undefined || /^\w+:E\{/m.test(rows)) {
    throw new Error(`An action at ${pageUrl} failed with ${response.status}: ${rows.slice(0, 500)}`);
  }

  return { answer: JSON.parse(answer), cookies: response.headers.getSetCookie() };
}
