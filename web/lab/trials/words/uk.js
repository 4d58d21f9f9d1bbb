/** @type {typeof import("./en.js").default} */
export default {
  "trials.try": "Зіграти 20 ігор",
  "trials.stop": "Припинити",
  "trials.worst": "Показати найгіршу гру",
  "trials.progress": "{who}: {count} із {all}",
  "trials.seeds": "Усі двадцять ігор",
  "trials.seed.waiting": "Зерно {seed}",
  "trials.seed.won": "Зерно {seed}: перемога",
  "trials.seed.lost": "Зерно {seed}: поразка",
  "trials.seed.failed": "Зерно {seed}: помилка",
  "trials.bot": "Бот",
  "trials.won": "Перемоги (інтервал 95%)",
  "trials.notYet": "ще не грав",
  "trials.soFar": "із {count}",
  "trials.version": "Версія {number}",
  "trials.open": "Відкрити цю версію як окремого бота",
  "trials.builtIn": "вбудований",
  "trials.note":
    "Кожне зерно дає іншу гру, і всі боти грають ті самі двадцять. Числа в таблиці — середні. Інтервал показує, як часто бот міг би перемагати в усіх інших іграх: якщо два інтервали сильно перетинаються, різниця може бути випадковою.",
};
