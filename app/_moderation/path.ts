/** Where a moderator deals with a table and everyone at it. */
export function moderationPath(tableId: string): string {
  return `/moderation?find=${tableId}`;
}
