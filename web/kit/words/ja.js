/** @type {typeof import("./en.js").default} */
export default {
  loading: "読み込み中… {percent}%",
  faultTitle: "問題が発生しました",
  loadFailed: "{file} を読み込めませんでした。接続を確認してください。",
  loadMissing:
    "サイトから {file} が正しく届きませんでした。更新中かもしれません。少し待ってからお試しください。",
  blocked:
    "このサイトの Content-Security-Policy が {file} をブロックしています。サイト管理者の許可が必要です。",
  sandboxed:
    "サンドボックス内のフレームではゲームを読み込めません。サイト管理者が allow-same-origin を追加する必要があります。",
  fromDisk: "ファイルから直接は起動できません。ウェブサーバー経由で開いてください。",
  noMemory: "メモリが足りないため起動できません。ほかのタブやアプリを閉じてください。",
  wasmFailed: "このブラウザではゲームの WebAssembly を起動できませんでした: {reason}",
  notStored:
    "オフラインです。このページはまだ端末に保存されていません。一度オンラインで開くと、オフラインでも使えます。",
  crashed: "エラーのためゲームが止まりました。",
  retry: "再試行",
  restart: "再起動",
  unsupported:
    "このゲームには {feature} が必要ですが、このブラウザでは使えません。最新の Chrome、Firefox、Safari でお試しください。",
  notKept: "このブラウザには保存できないため、記録はページを閉じると消えます。",
  allGames: "ゲーム一覧",
  sound: "サウンド",
  settings: "設定",
  musicVolume: "音楽",
  effectsVolume: "効果音",
  quality: "画質",
  "quality.auto": "自動",
  "quality.high": "高",
  "quality.low": "低",
  shake: "画面の揺れ",
  done: "完了",
  language: "言語",
  modelSet: "モデル",
  modelFailed: "{file} を読み込めなかったため、代わりの形で表示します。",
  setFailed: "{file} を読み込めなかったため、今のモデルのままにします。",
  noHighQuality: "この端末では高画質を表示できないため、低画質のままです。",
  graphicsLost: "グラフィックが中断されたため、一時停止しました。",
  "record.newer":
    "新しいバージョンで保存された記録のため、表示できません。記録は残っています。再読み込みして更新してください。",
  "record.damaged": "保存データの一部が壊れているため、使わずに続けます。コピーは残してあります。",
  "leave.title": "このゲームをやめますか？",
  "leave.text": "プレイ中のゲームは失われます。",
  "leave.keep": "やめない",
  "leave.discard": "やめる",
  backup: "全ゲームの保存データ",
  "backup.make": "バックアップ",
  "backup.restore": "復元",
  "backup.offline": "バックアップ機能を読み込めませんでした。接続を確認して再読み込みしてください。",
  padUnknown:
    "このゲームパッドのボタン配置をブラウザが認識できません。XInput モードか別のブラウザを試すか、キーやタッチで遊んでください。",
};
