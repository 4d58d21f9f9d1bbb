/** @type {typeof import("./en.js").default} */
export default {
  "party.player": "プレイヤー{number}",
  "party.buddy": "相棒",
  "party.down": "ねじを巻いて！",
  "party.cards": "レベルアップ！",
  "party.cards.more": "レベルアップ！×{queued}",
};
