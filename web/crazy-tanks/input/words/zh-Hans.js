/** @type {typeof import("./en.js").default} */
export default {
  "action.forward": "向上行驶",
  "action.left": "向左行驶",
  "action.back": "向下行驶",
  "action.right": "向右行驶",
  "action.raise": "抬高炮管",
  "action.lower": "压低炮管",
  "action.anticlockwise": "向左瞄准",
  "action.clockwise": "向右瞄准",
  "action.lookUp": "镜头向上",
  "action.lookLeft": "镜头向左",
  "action.lookDown": "镜头向下",
  "action.lookRight": "镜头向右",
  "action.zoomOut": "缩小",
  "action.zoomIn": "放大",
  "action.weaker": "减小力度",
  "action.stronger": "增大力度",
};
