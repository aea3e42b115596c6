export default {
  title: 'Modération',
  about:
    'Bannir un joueur le déconnecte, libère ses places et masque ses messages. Fermer une table met fin à sa partie, qui n’est pas classée.',
  cancel: 'Annuler',
  firstPage: 'Revenir au début',
  find: {
    title: 'Recherche',
    submit: 'Chercher',
    label: 'Un nom, ou le lien d’une table',
    table: 'La table',
    players: 'Joueurs',
    atTable: 'Qui y a joué ou écrit',
    nobody: 'Personne n’a été trouvé.',
  },
  players: {
    departed: 'A supprimé son compte',
    title: 'Joueurs bannis',
    nobody: 'Personne n’est banni.',
    banned: 'Compte banni',
    moderator: 'Modérateur',
    guestSince: 'Invité depuis le {date}',
    memberSince: 'Membre depuis le {date}',
  },
  tables: {
    title: 'Tables publiques',
    none: 'Aucune table publique n’est ouverte.',
    people: 'Personnes',
    stages: { gathering: 'En attente', playing: 'En cours', over: 'Partie terminée', closed: 'Fermée' },
  },
  reports: {
    textKind: '{kind, select, club {Un club} event {Un tournoi} note {Une note sur un replay} other {Un texte}}',
    title: 'Signalements',
    none: 'Aucun signalement en attente.',
    noneHandled: 'Aucun n’a été traité récemment.',
    handled: 'Traités récemment',
    older: '{count, plural, one {Et # signalement plus ancien.} other {Et # signalements plus anciens.}}',
    by: 'Signalé par {name}, {when}',
    byVisitor: 'Signalé par un visiteur, {when}',
    table: 'La table',
    chat: 'Les messages autour',
    reportedLine: 'Signalé',
    spectator: 'Spectateur',
  },
  ban: {
    label: 'Bannir',
    question: 'Bannir {name} ?',
    effect:
      'Cette personne est déconnectée partout, perd ses places et ne peut plus se connecter tant que le bannissement dure. Ses messages sont masqués, aucun nouveau joueur ne peut utiliser son navigateur, et les nouveaux venus de son adresse sont écartés des tables publiques pendant un jour.',
  },
  unban: {
    label: 'Lever le bannissement',
    question: 'Lever le bannissement visant {name} ?',
    effect: 'Cette personne pourra rejouer, avec son historique et sa cote intacts.',
  },
  dismiss: {
    label: 'Classer sans suite',
    question: 'Classer sans suite les signalements visant {name} ?',
    effect: 'Ils quittent la file, sans conséquence pour le joueur.',
  },
  close: {
    label: 'Fermer la table',
    question: 'Fermer cette table ?',
    effect:
      'Le jeu s’arrête pour de bon, et la partie en cours n’est pas classée. Les manches terminées gardent leurs replays.',
  },
  removeText: {
    label: 'Retirer le texte',
    question: 'Retirer ce texte ?',
    effect:
      'Le texte est effacé pour de bon, et ses signalements sont classés. Un club devient en outre privé. Rien n’arrive à la personne qui l’a écrit.',
  },
  banDeparted: {
    label: 'Bannir',
    question: 'Bannir {name} ?',
    effect:
      'Le compte n’existe plus. Pendant 30 jours, personne de nouveau ne peut jouer depuis son navigateur, et pendant un jour les nouveaux venus de son adresse sont écartés des tables publiques. C’est irréversible.',
  },
};
