/** @type {typeof import("./en.js").default} */
export default {
  loading: "불러오는 중… {percent}%",
  faultTitle: "문제가 생겼어요",
  loadFailed: "{file} 파일을 불러오지 못했어요. 연결을 확인해 주세요.",
  loadMissing:
    "사이트가 {file} 파일을 제대로 보내지 않았어요. 업데이트 중일 수 있으니 잠시 후 다시 시도해 주세요.",
  blocked:
    "이 사이트의 Content-Security-Policy가 {file} 항목을 차단하고 있어요. 사이트 운영자가 허용해야 해요.",
  sandboxed:
    "샌드박스 프레임 안에서는 게임을 불러올 수 없어요. 사이트 운영자가 allow-same-origin을 추가해야 해요.",
  fromDisk: "파일에서 바로 실행할 수 없어요. 웹 서버를 통해 열어 주세요.",
  noMemory: "메모리가 부족해 게임을 시작할 수 없어요. 다른 탭이나 앱을 닫아 주세요.",
  wasmFailed: "이 브라우저에서 게임의 WebAssembly를 시작하지 못했어요: {reason}",
  notStored:
    "오프라인 상태이고, 이 페이지는 아직 기기에 저장되지 않았어요. 온라인에서 한 번 열면 오프라인에서도 쓸 수 있어요.",
  crashed: "오류 때문에 게임이 멈췄어요.",
  retry: "다시 시도",
  restart: "다시 시작",
  unsupported:
    "이 게임에는 {feature} 기능이 필요하지만 이 브라우저에서는 쓸 수 없어요. 최신 Chrome, Firefox, Safari를 사용해 보세요.",
  notKept: "이 브라우저에는 저장할 수 없어서 페이지를 닫으면 기록이 사라져요.",
  allGames: "모든 게임",
  sound: "소리",
  settings: "설정",
  musicVolume: "음악",
  effectsVolume: "효과음",
  quality: "화질",
  "quality.auto": "자동",
  "quality.high": "높음",
  "quality.low": "낮음",
  shake: "화면 흔들림",
  done: "완료",
  language: "언어",
  modelSet: "모델",
  modelFailed: "{file} 파일을 불러오지 못해 임시 모형으로 보여 드려요.",
  setFailed: "{file} 파일을 불러오지 못해 지금 모델을 그대로 써요.",
  noHighQuality: "이 기기는 높은 화질을 표시할 수 없어 낮은 화질을 유지해요.",
  graphicsLost: "그래픽이 중단되어 게임을 일시 정지했어요.",
  "record.newer":
    "더 새로운 버전에서 저장한 기록이라 보여 드릴 수 없어요. 기록은 그대로 있으니 새로 고침해서 업데이트해 주세요.",
  "record.damaged": "저장된 데이터 일부가 손상되어 그것 없이 계속해요. 사본은 보관돼요.",
  "leave.title": "이 게임을 끝낼까요?",
  "leave.text": "진행 중인 게임은 사라져요.",
  "leave.keep": "그대로 두기",
  "leave.discard": "끝내기",
  backup: "모든 게임의 저장 데이터",
  "backup.make": "백업",
  "backup.restore": "복원",
  "backup.offline": "백업 기능을 불러오지 못했어요. 연결을 확인하고 새로 고침해 주세요.",
  padUnknown:
    "브라우저가 이 게임패드의 버튼 배치를 몰라요. XInput 모드나 다른 브라우저를 써 보거나 키보드, 터치로 플레이하세요.",
};
