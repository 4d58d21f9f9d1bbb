/** @type {typeof import("./en.js").default} */
export default {
  "action.forward": "上へ移動",
  "action.left": "左へ移動",
  "action.back": "下へ移動",
  "action.right": "右へ移動",
  "action.raise": "砲身を上げる",
  "action.lower": "砲身を下げる",
  "action.anticlockwise": "左を狙う",
  "action.clockwise": "右を狙う",
  "action.lookUp": "カメラ上",
  "action.lookLeft": "カメラ左",
  "action.lookDown": "カメラ下",
  "action.lookRight": "カメラ右",
  "action.zoomOut": "ズームアウト",
  "action.zoomIn": "ズームイン",
  "action.weaker": "パワーを下げる",
  "action.stronger": "パワーを上げる",
};
