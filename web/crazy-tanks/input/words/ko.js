/** @type {typeof import("./en.js").default} */
export default {
  "action.forward": "위로 이동",
  "action.left": "왼쪽으로 이동",
  "action.back": "아래로 이동",
  "action.right": "오른쪽으로 이동",
  "action.raise": "포신 올리기",
  "action.lower": "포신 내리기",
  "action.anticlockwise": "왼쪽 조준",
  "action.clockwise": "오른쪽 조준",
  "action.lookUp": "카메라 위",
  "action.lookLeft": "카메라 왼쪽",
  "action.lookDown": "카메라 아래",
  "action.lookRight": "카메라 오른쪽",
  "action.zoomOut": "축소",
  "action.zoomIn": "확대",
  "action.weaker": "파워 낮추기",
  "action.stronger": "파워 높이기",
};
