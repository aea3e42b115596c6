export default {
  title: '管理',
  about:
    '利用停止にすると、その人はログアウトされて席を失い、発言も非表示になります。卓を閉じると、試合はレート変動なしで終了します。',
  cancel: 'キャンセル',
  firstPage: '最初に戻る',
  find: {
    title: '検索',
    submit: '検索',
    label: '名前、または卓のリンク',
    table: '該当する卓',
    players: 'プレイヤー',
    atTable: 'この卓で着席・発言した人',
    nobody: '誰も見つかりませんでした。',
  },
  players: {
    departed: 'アカウント削除済み',
    title: '利用停止中のプレイヤー',
    nobody: '利用停止中の人はいません。',
    banned: '利用停止中',
    moderator: 'モデレーター',
    guestSince: '{date}からゲスト',
    memberSince: '{date}から会員',
  },
  tables: {
    title: '公開卓',
    none: '開いている公開卓はありません。',
    people: '参加者',
    stages: { gathering: '募集中', playing: '対戦中', over: '試合終了', closed: '閉鎖済み' },
  },
  reports: {
    textKind: '{kind, select, club {クラブ} event {大会} note {リプレイのメモ} other {文章}}',
    title: '通報',
    none: '未対応の通報はありません。',
    noneHandled: '最近対応した通報はありません。',
    handled: '最近対応した通報',
    older: 'ほかに以前の通報が{count, number}件あります。',
    by: '{name}が通報（{when}）',
    byVisitor: '訪問者が通報（{when}）',
    table: '該当する卓',
    chat: '前後のチャット',
    reportedLine: '通報対象',
    spectator: '観戦者',
  },
  ban: {
    label: '利用停止',
    question: '{name}を利用停止にしますか？',
    effect:
      'すべての端末でログアウトされて席を失い、解除までログインできなくなります。発言は非表示になり、そのブラウザでは新しく遊び始められません。同じアドレスからの新規プレイヤーは、1日のあいだ公開卓に入れません。',
  },
  unban: {
    label: '停止を解除',
    question: '{name}の利用停止を解除しますか？',
    effect: '戦績とレートは元のまま、また遊べるようになります。',
  },
  dismiss: {
    label: '却下',
    question: '{name}への通報を却下しますか？',
    effect: '通報は未対応の一覧から外れ、プレイヤーには何も起きません。',
  },
  close: {
    label: '卓を閉じる',
    question: 'この卓を閉じますか？',
    effect: '対戦は打ち切られ、進行中の試合はレートに反映されません。終わったゲームのリプレイは残ります。',
  },
  removeText: {
    label: '文章を削除',
    question: 'この文章を削除しますか？',
    effect:
      '文章は完全に削除され、その通報は対応済みになります。クラブの場合は非公開になります。書いた人には何も起こりません。',
  },
  banDeparted: {
    label: '利用停止',
    question: '{name}を利用停止にしますか？',
    effect:
      'アカウントは削除済みです。30日間はそのブラウザから新しく遊べなくなり、1日間は同じアドレスからの新規ユーザーが公開卓に入れなくなります。取り消しはできません。',
  },
};
