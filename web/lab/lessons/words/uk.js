/** @type {typeof import("./en.js").default} */
export default {
  "lessons.title": "Вивчай Python у грі",
  "lessons.text":
    "Десять коротких уроків: від зміни одного числа до танка, що перемагає комп’ютер. Шість із них — в ODD ARMS, а чотири — у Crazy Tanks.\n\nТвої боти й зірки зберігаються самі.",
  "lessons.start": "Почати урок {number}",
  "lessons.step": "Урок {number}: {title}. Зірок: {stars}",
  "lessons.stars": "Зірок: {stars}",
  "lessons.check": "Перевірити",
  "lessons.hint": "Підказка",
  "lessons.next": "Далі",
  "lessons.restart": "Почати спочатку (цей текст лишиться в «Моїх ботах»)",
  "lessons.checking": "Триває гра {game} з {games}…",
  "lessons.watch": "Переглянути зерно {seed}: {figure}",
  "lessons.short": "Ще ні. {figure} (зерно {seed}), а мета — {mark}.",
  "lessons.passed": "Зараховано! {figure}. Для ще однієї зірки треба {mark}.",
  "lessons.perfect": "Три зірки! Чудова робота.",
  "lessons.finished": "Три зірки, і це був останній урок. А hard переможеш?",
  "lessons.mistake": "Виправ помилку (зерно {seed}) і перевір знову.",
  "lessons.noShot": "Ще ні. За твій перший хід не впав жоден снаряд (зерно {seed}).",
  "lessons.lost": "Ще ні. Твій танк не переміг (зерно {seed}).",

  "first-steps.title": "Перші кроки",
  "first-steps.text":
    "Ця програма на Python керує котом. Натисни «Запустити»: він ледве повзе до жовтої лінії! Зміни число після `SPEED =`, щоб він побіг, і натисни «Перевірити».",
  "first-steps.goal": "Кроків праворуч за {seconds} с",
  "first-steps.figure": "Кроків: {reached}",
  "first-steps.hint":
    "Зі швидкістю `0` кіт стоїть, а `1` — найбільша. Дроби пиши з крапкою, а не з комою: `0.5`.",

  "there-and-back.title": "Туди й назад",
  "there-and-back.text":
    "Рядки під `if` («якщо») виконуються, лише коли умова справджується. Кіт розвертається праворуч, де `x > 9`, але не ліворуч, де `x` менший за 0. Додай `if`, який поверне його.",
  "there-and-back.goal": "Дотиків до ліній за {seconds} с",
  "there-and-back.figure": "Дотиків: {reached}",
  "there-and-back.hint":
    'Вирівняй його з двома іншими. Щоб мати більше зірок, розвертайся раніше: жовті лінії — на 5 і -5.\n\n>>>if x < -9:\n    return [Command("move", 1, 0)]',

  "crystal-hunt.title": "Полювання на кристали",
  "crystal-hunt.text":
    '`view` — це все, що бачить бот. `view["crystals"]` — список, а `[0]` бере з нього перший кристал. За `"x"` бот обчислює `right`: наскільки той правіше. Обчисли за `"z"` і `down`: наскільки нижче.',
  "crystal-hunt.goal": "Кристалів за {seconds} с",
  "crystal-hunt.figure": "Кристалів: {reached}",
  "crystal-hunt.hint":
    'Зроби як у рядку вище, замінивши обидва `"x"` на `"z"`. Щоб мати більше зірок, вибери інший кристал: `[-1]` — останній у списку, а найкраще брати найближчий.',

  "tag.title": "Квач і цикл",
  "tag.text":
    'За тобою женуться шестеро, а зброя не діє! Бот тікає лише від першого. Цикл `for enemy in view["enemies"]:` повторює рядки під собою для кожного ворога. Скористайся ним.',
  "tag.goal": "Секунд без укусу",
  "tag.figure": "Секунд: {reached}",
  "tag.hint":
    'Постав `for` замість `if` і наступного рядка. Щоб не забігати в кут, почни з тяжіння до середини:\n\n>>>right, down = -hero["x"], -hero["z"]',

  "bowling.title": "Боулінг і функція",
  "bowling.text":
    "`def` створює функцію: вона щось отримує, а `return` дає її відповідь. Бот робить ривок на близького ворога, але `distance` (відстань) завжди відповідає 100. Виправ її. Ривок повз ціль зупиняє лічбу!",
  "bowling.goal": "Збитих ворогів за {seconds} с",
  "bowling.figure": "Ворогів: {reached}",
  "bowling.hint":
    '`hypot(3, 4)` дає 5: це шлях навпростець до місця, що на 3 вбік і на 4 вниз. Тут шлях убік — це `a["x"] - b["x"]`. А який шлях униз?',

  "treasure-run.title": "По скарби",
  "treasure-run.text":
    "Зброя знову діє, а всього бота пишеш ти. Візьми найкраще з уроків 3–5 і збирай кристали. Щойно тебе щось поранить, лічба зупиниться!",
  "treasure-run.goal": "Кристалів за {seconds} с",
  "treasure-run.figure": "Кристалів: {reached}",
  "treasure-run.hint":
    '`nova` ще й притягує до тебе всі кристали. Поки вона не готова, тікай, як в уроці 4. Червоні кола теж ранять, тож додай їх у той самий цикл:\n\n>>>for enemy in view["enemies"] + view["warnings"]:',

  "first-shot.title": "Вогонь!",
  "first-shot.text":
    'Танк цілиться, заряджає і стріляє. Під час заряджання `view["charge"]` росте до 100. Цей стріляє одразу, собі під ніс! Змусь його чекати за допомогою `if` і добери влучний заряд.',
  "first-shot.goal": "Промах першого пострілу в метрах",
  "first-shot.figure": "Промах на {reached} м",
  "first-shot.hint":
    'Дивися, куди падає снаряд. Якщо не долітає, чекай довше.\n\n>>>if view["charge"] >= 40:\n    return [Command("fire")]',

  "find-the-range.title": "Пристрілювання",
  "find-the-range.text":
    "На кожному острові потрібна інша сила. `landing` каже, куди впаде снаряд, а `miss` вимірює промах для однієї сили. Допиши `best_power`: перебери в циклі `range(30, 101)` і запам’ятай найкращу.",
  "find-the-range.goal": "Промах першого пострілу в метрах",
  "find-the-range.figure": "Промах на {reached} м",
  "find-the-range.hint":
    "Усередині `if` запам’ятай цю силу як нову `best`.\n\n>>>for power in range(30, 101):\n    if miss(view, power) < miss(view, best):",

  "crosswind.title": "Бічний вітер",
  "crosswind.text":
    "Тепер дме вітер. Передай у `landing` ще й `wind=True`, щоб його врахувати. Потім уклади в цикл другий цикл, який спробує напрямки (`bearing`) трохи лівіше й правіше.",
  "crosswind.goal": "Промах першого пострілу в метрах",
  "crosswind.figure": "Промах на {reached} м",
  "crosswind.hint":
    "Так ти спробуєш кожен четвертий градус. Посунь усередину й `shots.append`.\n\n>>>for turn in range(-16, 17, 4):\n    bearing = ahead + turn",

  "beat-normal.title": "Переможи normal",
  "beat-normal.text":
    "Справжня дуель, і `normal` стріляє першим. Скопіюй з уроку 9 `miss`, `best_shot` та імпорти. Самої влучності може забракнути, тож хай `best_shell` вибирає сильніші снаряди, поки вони є.",
  "beat-normal.goal": "Переможи, зберігши стільки броні",
  "beat-normal.figure": "Броня: {reached}",
  "beat-normal.hint":
    "У Консолі є список снарядів, починаючи з номера 0. Cataclysm — це 4, а Incendiary — 5.\n\n>>>for shell in [4, 5]:\n    if stock[shell] > 0:\n        return shell",
};
