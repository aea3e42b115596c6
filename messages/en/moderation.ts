export default {
  title: 'Moderation',
  about: 'A ban signs a player out, takes their seats and hides their lines. Closing a table ends its series, unrated.',
  cancel: 'Cancel',
  firstPage: 'Back to the first',
  find: {
    title: 'Find',
    submit: 'Find',
    label: 'A name, or a table’s link',
    table: 'The table',
    players: 'Players',
    atTable: 'Who has sat or spoken there',
    nobody: 'Nobody was found.',
  },
  players: {
    departed: 'Has deleted the account',
    title: 'Banned players',
    nobody: 'Nobody is banned.',
    banned: 'Banned',
    moderator: 'Moderator',
    guestSince: 'Guest since {date}',
    memberSince: 'Member since {date}',
  },
  tables: {
    title: 'Public tables',
    none: 'No public table is open.',
    people: 'People',
    stages: { gathering: 'Gathering', playing: 'Playing', over: 'Series over', closed: 'Closed' },
  },
  reports: {
    textKind: '{kind, select, club {A club} event {An event} note {A note on a replay} other {A text}}',
    title: 'Reports',
    none: 'No report is waiting.',
    noneHandled: 'None has been dealt with lately.',
    handled: 'Dealt with lately',
    older: '{count, plural, one {And # earlier report.} other {And # earlier reports.}}',
    // `when` is such as "5 minutes ago".
    by: 'Reported by {name}, {when}',
    byVisitor: 'Reported by a visitor, {when}',
    table: 'The table',
    chat: 'The chat around it',
    reportedLine: 'Reported',
    spectator: 'Watching',
  },
  ban: {
    label: 'Ban',
    question: 'Ban {name}?',
    effect:
      'They are signed out everywhere, lose their seats, and cannot sign in until the ban is lifted. Their lines are hidden, nobody new can play from their browser, and newcomers from their address are kept from public tables for a day.',
  },
  unban: {
    label: 'Lift the ban',
    question: 'Lift the ban on {name}?',
    effect: 'They can then play again, with their history and rating as they were.',
  },
  dismiss: {
    label: 'Dismiss',
    question: 'Dismiss the reports about {name}?',
    effect: 'They leave the queue, and nothing happens to the player.',
  },
  close: {
    label: 'Close table',
    question: 'Close this table?',
    effect: 'Play stops for good, and a series under way is not rated. Finished rounds keep their replays.',
  },
  removeText: {
    label: 'Remove the text',
    question: 'Remove this text?',
    effect:
      'Its words are deleted for good, and the reports of it are settled. A club is also made private. Nothing happens to the author.',
  },
  banDeparted: {
    label: 'Ban',
    question: 'Ban {name}?',
    effect:
      'The account is gone. For 30 days nobody new can play from their browser, and for a day newcomers from their address are kept from public tables. This cannot be undone.',
  },
} as const;
