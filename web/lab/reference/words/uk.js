/** @type {typeof import("./en.js").default} */
export default {
  "reference.search": "Пошук у довідці",
  "reference.none": "Таких слів тут немає.",
  "reference.view": "Що бачить твій бот",
  "reference.commands": "Що він може робити",
  "reference.functions": "Що можна імпортувати з playbench",
  "reference.insert": "Вставити {code} у твого бота",
};
