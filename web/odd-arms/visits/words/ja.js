/** @type {typeof import("./en.js").default} */
export default {
  "share.link": "リンク",
  "share.copy": "コピー",
  "share.copied": "リンクをコピーしました。友だちに送りましょう。",
  "share.selected": "リンクを選択しました。そこからコピーしてください。",
  "visit.byLink": "このリンクを開いた人は、おもちゃが歩くのを見て、自分の棚に置けます。",
  "visit.byFile":
    "このファイル（{size} KB）を送ってください。ODD ARMSにドロップするか、GLBの読み込みから開けます。",
  "visit.tooLong":
    "リンクには入りきらないので、ファイル（{size} KB）を送ってください。ODD ARMSにドロップするか、GLBの読み込みから開けます。",
  "visit.saveFile": "ファイルに保存",
  "visit.holds": "入っているのは絵と名前とパワーだけです。どこにもアップロードされません。",
  "visit.holdsPhoto":
    "入っているのは切り抜いた絵と名前とパワーだけで、写真のほかの部分は入りません。どこにもアップロードされません。",
  "visit.arrived": "おもちゃが遊びに来たよ！",
  "visit.unnamed": "お客さん",
  "visit.play": "これで遊ぶ",
  "visit.keep": "棚に置く",
  "visit.nothingReplaced": "あなたのおもちゃはそのままです。",
  "visit.kept": "棚に置きました。",
  "visit.keptForNow": "このページを閉じるまで棚にあります。",
  "visit.hadIt": "もう棚にあります。",
  "visit.refused": "そのおもちゃは開けません",
  "visit.notWorn": "表示できない絵がありました。{reason}",
  "refused.notToy": "このファイルはおもちゃではありません。",
  "refused.toyDamaged":
    "壊れているか、途中で切れています。もう一度、またはファイルで送ってもらってください。",
  "refused.toyNewer": "新しいバージョンで作られています。再読み込みして最新版にしてください。",
  "refused.toyBytes": "おもちゃの上限（{most} KB）を超えています。",
  "refused.toyUnpacked": "展開すると、おもちゃの上限（{most} MB）を超えます。",
  "refused.toyPicture": "画像が上限（{most} × {most}ピクセル）を超えています。",
  "refused.toyHas.marks": "線と塗りの数が上限（{most}）を超えています。",
  "refused.toyHas.numbers": "線の座標の数が上限（{most}）を超えています。",
  "refused.toyHas.ink": "線の長さが上限（{most}）を超えています。",
  "refused.toyHas.stamps": "スタンプの数が上限（{most}）を超えています。",
  "refused.toyHas.limbs": "手足のしるしの数が上限（{most}）を超えています。",
};
