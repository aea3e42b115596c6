export default {
  title: 'Moderation',
  about:
    'Eine Sperre meldet die Person ab, nimmt ihr die Plätze und blendet ihre Nachrichten aus. Wird ein Tisch geschlossen, endet seine Partie ohne Wertung.',
  cancel: 'Abbrechen',
  firstPage: 'Zurück zum Anfang',
  find: {
    title: 'Suche',
    submit: 'Suchen',
    label: 'Ein Name oder der Link eines Tisches',
    table: 'Der Tisch',
    players: 'Spieler',
    atTable: 'Wer dort gesessen oder geschrieben hat',
    nobody: 'Niemand gefunden.',
  },
  players: {
    departed: 'Hat das Konto gelöscht',
    title: 'Gesperrte Spieler',
    nobody: 'Niemand ist gesperrt.',
    banned: 'Gesperrt',
    moderator: 'Moderator',
    guestSince: 'Gast seit {date}',
    memberSince: 'Mitglied seit {date}',
  },
  tables: {
    title: 'Öffentliche Tische',
    none: 'Es gibt gerade keinen öffentlichen Tisch.',
    people: 'Personen',
    stages: { gathering: 'Vor dem Start', playing: 'Läuft', over: 'Partie vorbei', closed: 'Geschlossen' },
  },
  reports: {
    textKind: '{kind, select, club {Ein Club} event {Ein Turnier} note {Eine Notiz zu einem Replay} other {Ein Text}}',
    title: 'Meldungen',
    none: 'Keine offenen Meldungen.',
    noneHandled: 'Zuletzt wurde keine Meldung erledigt.',
    handled: 'Zuletzt erledigt',
    older: '{count, plural, one {Und # frühere Meldung.} other {Und # frühere Meldungen.}}',
    by: 'Gemeldet von {name}, {when}',
    byVisitor: 'Gemeldet von einem Besucher, {when}',
    table: 'Der Tisch',
    chat: 'Der Chat drumherum',
    reportedLine: 'Gemeldet',
    spectator: 'Schaut zu',
  },
  ban: {
    label: 'Sperren',
    question: '{name} sperren?',
    effect:
      'Die Person wird überall abgemeldet, verliert ihre Plätze und kann sich bis zum Ende der Sperre nicht anmelden. Ihre Nachrichten werden ausgeblendet, in ihrem Browser kann niemand neu anfangen, und Neue mit ihrer Adresse kommen einen Tag lang an keine öffentlichen Tische.',
  },
  unban: {
    label: 'Entsperren',
    question: '{name} entsperren?',
    effect: 'Die Person kann dann wieder spielen, mit ihren bisherigen Spielen und ihrer Wertung.',
  },
  dismiss: {
    label: 'Verwerfen',
    question: 'Meldungen zu {name} verwerfen?',
    effect: 'Sie verschwinden aus der Liste, und der Person passiert nichts.',
  },
  close: {
    label: 'Tisch schließen',
    question: 'Diesen Tisch schließen?',
    effect:
      'Das Spiel endet für immer, und eine laufende Partie wird nicht gewertet. Beendete Runden behalten ihre Replays.',
  },
  removeText: {
    label: 'Text entfernen',
    question: 'Diesen Text entfernen?',
    effect:
      'Der Text wird endgültig gelöscht, und die Meldungen dazu sind erledigt. Ein Club wird außerdem privat. Wer ihn geschrieben hat, bleibt unbehelligt.',
  },
  banDeparted: {
    label: 'Sperren',
    question: '{name} sperren?',
    effect:
      'Das Konto ist gelöscht. 30 Tage lang kann in diesem Browser niemand Neues spielen, und einen Tag lang dürfen Neue von dieser Adresse nicht an öffentliche Tische. Das lässt sich nicht rückgängig machen.',
  },
};
