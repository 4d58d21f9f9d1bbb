/** @type {typeof import("./en.js").default} */
export default {
  "online.about": "和朋友各用自己的手机或电脑，同场对战。",
  "online.invitedTo": "朋友正在这个房间里等你。",
  "online.needRival": "等朋友加入，或加一个电脑。",
  "online.hostStarts": "等待 {name} 开始战斗…",
  "online.starting": "正在载入战斗…",
  "online.leave.text": "本局余下时间将由电脑接管你的坦克。",
  "online.oneTeam": "不能所有人都在同一队。",
  "online.ready": "已就绪 {ready}/{all}",
};
