/** @type {typeof import("./en.js").default} */
export default {
  "online.about": "친구들과 각자의 휴대폰이나 노트북으로 한 판을 함께 해요.",
  "online.invitedTo": "이 방에서 친구가 기다리고 있어요.",
  "online.needRival": "친구를 기다리거나 AI를 추가하세요.",
  "online.hostStarts": "{name} 님이 전투를 시작하길 기다리는 중…",
  "online.starting": "전투를 불러오는 중…",
  "online.leave.text": "남은 경기는 AI가 내 탱크를 맡아요.",
  "online.oneTeam": "모두가 한 팀일 수는 없어요.",
  "online.ready": "준비 완료 {ready}/{all}",
};
