export default {
  title: 'Moderación',
  about:
    'Suspender a un jugador cierra su sesión, le quita sus asientos y oculta sus mensajes. Cerrar una mesa termina su partida, sin efecto en el rating.',
  cancel: 'Cancelar',
  firstPage: 'Volver al principio',
  find: {
    title: 'Buscar',
    submit: 'Buscar',
    label: 'Un nombre o el enlace de una mesa',
    table: 'La mesa',
    players: 'Jugadores',
    atTable: 'Quién se ha sentado o ha escrito allí',
    nobody: 'No se encontró a nadie.',
  },
  players: {
    departed: 'Ha eliminado su cuenta',
    title: 'Cuentas suspendidas',
    nobody: 'No hay cuentas suspendidas.',
    banned: 'Suspendida',
    moderator: 'Moderador',
    guestSince: 'Invitado desde el {date}',
    memberSince: 'Miembro desde el {date}',
  },
  tables: {
    title: 'Mesas públicas',
    none: 'No hay mesas públicas abiertas.',
    people: 'Personas',
    stages: { gathering: 'En espera', playing: 'En juego', over: 'Fin de partida', closed: 'Cerrada' },
  },
  reports: {
    textKind: '{kind, select, club {Un club} event {Un torneo} note {Una nota en una repetición} other {Un texto}}',
    title: 'Denuncias',
    none: 'No hay denuncias pendientes.',
    noneHandled: 'No se ha resuelto ninguna hace poco.',
    handled: 'Resueltas hace poco',
    older: '{count, plural, one {Y # denuncia anterior.} other {Y # denuncias anteriores.}}',
    by: 'Denuncia de {name}, {when}',
    byVisitor: 'Denuncia de un visitante, {when}',
    table: 'La mesa',
    chat: 'El chat de ese momento',
    reportedLine: 'Denunciado',
    spectator: 'Mirando',
  },
  ban: {
    label: 'Suspender',
    question: '¿Suspender a {name}?',
    effect:
      'Se cierran todas sus sesiones, pierde sus asientos y no puede entrar hasta que se levante la suspensión. Sus mensajes se ocultan, nadie nuevo puede jugar desde su navegador, y quien llegue por primera vez desde su dirección no podrá entrar en mesas públicas durante un día.',
  },
  unban: {
    label: 'Levantar suspensión',
    question: '¿Levantar la suspensión de {name}?',
    effect: 'Podrá volver a jugar, con su historial y su rating tal como estaban.',
  },
  dismiss: {
    label: 'Desestimar',
    question: '¿Desestimar las denuncias contra {name}?',
    effect: 'Se quitan de la lista, y al jugador no le pasa nada.',
  },
  close: {
    label: 'Cerrar mesa',
    question: '¿Cerrar esta mesa?',
    effect:
      'El juego se detiene para siempre, y la partida en curso no cuenta para el rating. Las rondas terminadas conservan sus repeticiones.',
  },
  removeText: {
    label: 'Quitar el texto',
    question: '¿Quitar este texto?',
    effect:
      'El texto se borra para siempre y sus denuncias quedan resueltas. Un club pasa además a ser privado. A quien lo escribió no le ocurre nada.',
  },
  banDeparted: {
    label: 'Suspender',
    question: '¿Suspender a {name}?',
    effect:
      'La cuenta ya no existe. Durante 30 días nadie nuevo podrá jugar desde su navegador, y durante un día quien llegue desde su dirección no podrá entrar en mesas públicas. No se puede deshacer.',
  },
};
