/** @type {typeof import("./en.js").default} */
export default {
  "rival.title": "ボットと対戦",
  "rival.noRecord": "ボットが先攻です。この対戦は記録に残りません。",
  "rival.unknown": "このボットはこの端末に保存されていません。先にラボで開いてください。",
  "rival.gone": "{name}はもう保存されていないため、パスします。",
  "rival.blocked": "このサイトの Content-Security-Policy ではボットを実行できないため、{name}はパスします。",
  "rival.slow": "{name}は時間がかかりすぎたため、パスします。",
  "rival.slow.line": "{name}は{line}行目で時間がかかりすぎたため、パスします。",
  "rival.failed": "{name}を実行できなかったため、パスします。",
  "rival.failed.line": "{name}は{line}行目でエラーになったため、パスします。",
  "rival.dawdled": "{name}は時間内に撃たなかったため、パスします。",
};
