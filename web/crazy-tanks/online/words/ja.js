/** @type {typeof import("./en.js").default} */
export default {
  "online.about": "友だちと、それぞれのスマホやパソコンで対戦できます。",
  "online.invitedTo": "このルームで友だちが待っています。",
  "online.needRival": "友だちを待つか、AIを追加してください。",
  "online.hostStarts": "{name} がバトルを始めるのを待っています…",
  "online.starting": "バトルを読み込み中…",
  "online.leave.text": "この試合の残りはAIがあなたの戦車を動かします。",
  "online.oneTeam": "全員が同じチームでは始められません。",
  "online.ready": "準備完了 {ready}/{all}",
};
