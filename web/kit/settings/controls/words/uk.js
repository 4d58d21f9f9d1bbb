/** @type {typeof import("./en.js").default} */
export default {
  speed: "Швидкість гри",
  "speed.about": "Сповільнення діє на всі три гри на цьому пристрої.",
  twoPresses: "Замах двома натисканнями",
  impacts: "Пауза при ударі й вібрація",
  "controls.keys": "Клавіатура",
  "controls.pad": "Геймпад",
  "controls.leftKeys": "Спільна: ліворуч",
  "controls.rightKeys": "Спільна: праворуч",
  "controls.choose": "Обери дію, яку хочеш змінити.",
  "controls.pressKey": "Натисни нову клавішу або Esc, щоб скасувати.",
  "controls.pressButton": "Натисни нову кнопку або Start, щоб скасувати.",
  "controls.reserved": "Ця клавіша потрібна браузеру. Спробуй іншу.",
  "controls.otherHalf": "Ця клавіша в іншого гравця. Спробуй іншу.",
  "controls.bound": "{action}: {control}.",
  "controls.reset": "Скинути",
};
