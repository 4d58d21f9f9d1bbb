/** @type {typeof import("./en.js").default} */
export default {
  "rival.title": "봇과 대전",
  "rival.noRecord": "봇이 먼저 시작해요. 이 대전은 기록에 남지 않아요.",
  "rival.unknown": "이 기기에 저장되지 않은 봇이에요. 먼저 랩에서 열어 주세요.",
  "rival.gone": "{name}: 더 이상 저장되어 있지 않아 차례를 넘겨요.",
  "rival.blocked": "{name}: 이 사이트의 Content-Security-Policy가 봇 실행을 막아 차례를 넘겨요.",
  "rival.slow": "{name}: 시간이 너무 오래 걸려 차례를 넘겨요.",
  "rival.slow.line": "{name}: {line}번째 줄에서 시간이 너무 오래 걸려 차례를 넘겨요.",
  "rival.failed": "{name}: 실행할 수 없어 차례를 넘겨요.",
  "rival.failed.line": "{name}: {line}번째 줄에서 오류가 나 차례를 넘겨요.",
  "rival.dawdled": "{name}: 제시간에 쏘지 않아 차례를 넘겨요.",
};
