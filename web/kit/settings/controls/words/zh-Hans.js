/** @type {typeof import("./en.js").default} */
export default {
  speed: "游戏速度",
  "speed.about": "在线对战保持正常速度。减速的成绩同样有效，并会注明。",
  twoPresses: "按两次蓄力，无需按住",
  impacts: "命中停顿与振动",
  "controls.keys": "键盘",
  "controls.pad": "手柄",
  "controls.leftKeys": "共用：左",
  "controls.rightKeys": "共用：右",
  "controls.choose": "选择要更改的操作。",
  "controls.pressKey": "请按下新按键，按 Esc 取消。",
  "controls.pressButton": "请按下新按钮，按 Start 取消。",
  "controls.reserved": "该键由浏览器使用，请换一个。",
  "controls.otherHalf": "该键已被另一位玩家使用，请换一个。",
  "controls.bound": "{action}：{control}。",
  "controls.reset": "恢复默认",
};
