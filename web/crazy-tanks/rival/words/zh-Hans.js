/** @type {typeof import("./en.js").default} */
export default {
  "rival.title": "与机器人对战",
  "rival.noRecord": "机器人先手。本场对战不计入战绩。",
  "rival.unknown": "此设备上没有保存这个机器人，请先在实验室中打开它。",
  "rival.gone": "{name}已不在此设备上，跳过本回合。",
  "rival.blocked": "此网站的 Content-Security-Policy 不允许运行机器人，{name}跳过本回合。",
  "rival.slow": "{name}用时过长，跳过本回合。",
  "rival.slow.line": "{name}在第 {line} 行用时过长，跳过本回合。",
  "rival.failed": "{name}无法运行，跳过本回合。",
  "rival.failed.line": "{name}在第 {line} 行出错，跳过本回合。",
  "rival.dawdled": "{name}未能及时开火，跳过本回合。",
};
