/** @type {typeof import("./en.js").default} */
export default {
  "lab.title": "Лабораторія",
  "lab.game": "Гра",
  "lab.code": "Код",
  "lab.screen": "Екран гри",
  "lab.tools": "Інструменти",
  "game.odd-arms": "ODD ARMS",
  "game.crazy-tanks": "Crazy Tanks",
  "tab.lessons": "Уроки",
  "tab.reference": "Довідка",
  "tab.console": "Консоль",
  "tab.inspector": "Інспектор",
  "tab.trials": "20 ігор",
  "tab.fold": "Показати інструменти",
  "bots.first.odd-arms": "Мій герой",
  "bots.first.crazy-tanks": "Мій танк",
  "bots.parted": "Цього бота змінили і в іншій вкладці. Збережено обох: цей тепер має нову назву.",
};
