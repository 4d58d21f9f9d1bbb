/** @type {typeof import("./en.js").default} */
export default {
  "action.up": "上へ移動",
  "action.left": "左へ移動",
  "action.down": "下へ移動",
  "action.right": "右へ移動",
  "action.dash": "ダッシュ",
  "action.nova": "ノヴァ",
  "action.reroll": "カードを引き直す",
  "action.pick0": "1枚目のカード",
  "action.pick1": "2枚目のカード",
  "action.pick2": "3枚目のカード",
};
