/** @type {typeof import("./en.js").default} */
export default {
  speed: "게임 속도",
  "speed.about": "온라인에서는 원래 속도예요. 느리게 한 기록도 인정되고 표시가 붙어요.",
  twoPresses: "길게 누르는 대신 두 번 눌러 충전",
  impacts: "타격 멈춤과 진동",
  "controls.keys": "키보드",
  "controls.pad": "게임패드",
  "controls.leftKeys": "공유: 왼쪽",
  "controls.rightKeys": "공유: 오른쪽",
  "controls.choose": "바꿀 동작을 고르세요.",
  "controls.pressKey": "새 키를 누르세요. Esc를 누르면 취소돼요.",
  "controls.pressButton": "새 버튼을 누르세요. Start를 누르면 취소돼요.",
  "controls.reserved": "그 키는 브라우저가 써요. 다른 키를 누르세요.",
  "controls.otherHalf": "그 키는 다른 플레이어가 써요. 다른 키를 누르세요.",
  "controls.bound": "{action}: {control}.",
  "controls.reset": "초기화",
};
