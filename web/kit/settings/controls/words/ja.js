/** @type {typeof import("./en.js").default} */
export default {
  speed: "ゲームの速さ",
  "speed.about": "オンラインでは通常の速さです。遅くした記録も有効で、印がつきます。",
  twoPresses: "長押しのかわりに、2回押してためる",
  impacts: "ヒットストップと振動",
  "controls.keys": "キーボード",
  "controls.pad": "パッド",
  "controls.leftKeys": "共用・左",
  "controls.rightKeys": "共用・右",
  "controls.choose": "変えたい操作を選んでください。",
  "controls.pressKey": "新しいキーを押してください。Escで中止。",
  "controls.pressButton": "新しいボタンを押してください。Startで中止。",
  "controls.reserved": "そのキーはブラウザが使います。別のキーをどうぞ。",
  "controls.otherHalf": "そのキーはもう一人が使っています。別のキーをどうぞ。",
  "controls.bound": "{action}：{control}。",
  "controls.reset": "元に戻す",
};
