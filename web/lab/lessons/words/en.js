export default {
  "lessons.title": "Learn Python by playing",
  "lessons.text":
    "Ten short lessons take you from changing one number to a tank that beats the computer. Six are in ODD ARMS, and four in Crazy Tanks.\n\nYour bots and your stars are saved as you go.",
  "lessons.start": "Start lesson {number}",
  "lessons.step": "Lesson {number}: {title}. Stars: {stars}",
  "lessons.stars": "Stars: {stars}",
  "lessons.check": "Check",
  "lessons.hint": "Hint",
  "lessons.next": "Next lesson",
  "lessons.restart": "Start afresh (this text stays in My bots)",
  "lessons.checking": "Playing game {game} of {games}…",
  "lessons.watch": "Watch seed {seed}: {figure}",
  "lessons.short": "Not yet. {figure} on seed {seed}, and the goal is {mark}.",
  "lessons.passed": "Passed! {figure}. Get to {mark} for another star.",
  "lessons.perfect": "Three stars! Well done.",
  "lessons.finished": "Three stars, and that was the last lesson. Can you beat hard?",
  "lessons.mistake": "Mend the mistake on seed {seed}, and check again.",
  "lessons.noShot": "Not yet. No shell landed in your first turn on seed {seed}.",
  "lessons.lost": "Not yet. Your tank did not win on seed {seed}.",

  "first-steps.title": "First steps",
  "first-steps.text":
    "This Python program drives the cat. Press Run: it only creeps towards the yellow line! Change the number after `SPEED =` to make it faster, then press Check.",
  "first-steps.goal": "Steps to the right in {seconds} seconds",
  "first-steps.figure": "Steps: {reached}",
  "first-steps.hint":
    "A speed of `0` stands still, and `1` is as fast as the cat can go. Write a half with a dot: `0.5`.",

  "there-and-back.title": "There and back",
  "there-and-back.text":
    "The lines under an `if` run only when it is true. The cat turns round on the right, where `x > 9`, but never on the left, where `x` is below 0. Add an `if` that sends it back.",
  "there-and-back.goal": "Lines touched in {seconds} seconds",
  "there-and-back.figure": "Touches: {reached}",
  "there-and-back.hint":
    'Line it up with the other two. For more stars, turn sooner: the yellow lines are at 5 and -5.\n\n>>>if x < -9:\n    return [Command("move", 1, 0)]',

  "crystal-hunt.title": "Crystal hunt",
  "crystal-hunt.text":
    '`view` is all that your bot sees. `view["crystals"]` is a list, and `[0]` takes its first crystal. The bot works out how far `right` that is, from `"x"`. Work out `down` too, from `"z"`.',
  "crystal-hunt.goal": "Crystals in {seconds} seconds",
  "crystal-hunt.figure": "Crystals: {reached}",
  "crystal-hunt.hint":
    'Copy the line above it, with `"z"` in place of both `"x"`. For more stars, try another crystal: `[-1]` is the last in the list, and the nearest is best of all.',

  "tag.title": "Tag, with a loop",
  "tag.text":
    'Six enemies chase you, and your weapons do nothing! The bot runs from only the first. A loop, `for enemy in view["enemies"]:`, repeats the lines under it for every one. Use it.',
  "tag.goal": "Seconds without a bite",
  "tag.figure": "Seconds: {reached}",
  "tag.hint":
    'Put the `for` in place of the `if` and the line after it. To keep out of corners, begin with a pull to the middle:\n\n>>>right, down = -hero["x"], -hero["z"]',

  "bowling.title": "Bowling, with a function",
  "bowling.text":
    "`def` makes a function: it takes things in, and `return` gives its answer. The bot dashes at any enemy that is near, but `distance` always answers 100. Mend it. A dash that misses ends the count!",
  "bowling.goal": "Enemies bowled over in {seconds} seconds",
  "bowling.figure": "Enemies: {reached}",
  "bowling.hint":
    '`hypot(3, 4)` is 5: the straight way to a place 3 across and 4 down. Here the way across is `a["x"] - b["x"]`. What is the way down?',

  "treasure-run.title": "Treasure run",
  "treasure-run.text":
    "Your weapons work again, and the whole bot is yours to write. Bring your best ideas from lessons 3 to 5, and gather crystals. The count ends as soon as anything hurts you!",
  "treasure-run.goal": "Crystals in {seconds} seconds",
  "treasure-run.figure": "Crystals: {reached}",
  "treasure-run.hint":
    'The `nova` also pulls every crystal to you. Until it is ready, keep away as in lesson 4. Red circles hurt too, so put them in the same loop:\n\n>>>for enemy in view["enemies"] + view["warnings"]:',

  "first-shot.title": "Fire!",
  "first-shot.text":
    'A tank aims, then charges, then fires. While it charges, `view["charge"]` climbs to 100. This one fires at once, at its own feet! Make it wait with an `if`, and find the charge that hits.',
  "first-shot.goal": "First shot’s miss, in metres",
  "first-shot.figure": "Missed by {reached} m",
  "first-shot.hint":
    'Watch where it lands. If it falls short, wait for more.\n\n>>>if view["charge"] >= 40:\n    return [Command("fire")]',

  "find-the-range.title": "Find the range",
  "find-the-range.text":
    "Every island needs another power. `landing` tells where a shot would fall, and `miss` uses it to measure one power. Finish `best_power`: loop over `range(30, 101)` and keep the best.",
  "find-the-range.goal": "First shot’s miss, in metres",
  "find-the-range.figure": "Missed by {reached} m",
  "find-the-range.hint":
    "Inside the `if`, remember this power as the new `best`.\n\n>>>for power in range(30, 101):\n    if miss(view, power) < miss(view, best):",

  "crosswind.title": "Crosswind",
  "crosswind.text":
    "Now the wind blows. Give `landing` one more thing, `wind=True`, so that it knows. Then put a second loop inside the first, to try bearings a little to the left and right.",
  "crosswind.goal": "First shot’s miss, in metres",
  "crosswind.figure": "Missed by {reached} m",
  "crosswind.hint":
    "This tries every fourth degree. Move `shots.append` inside it too.\n\n>>>for turn in range(-16, 17, 4):\n    bearing = ahead + turn",

  "beat-normal.title": "Beat normal",
  "beat-normal.text":
    "A whole duel, and `normal` shoots first. Copy `miss`, `best_shot` and the imports from lesson 9. Good aim may not be enough, so let `best_shell` choose stronger shells while they last.",
  "beat-normal.goal": "Win, with this much armour left",
  "beat-normal.figure": "Armour: {reached}",
  "beat-normal.hint":
    "The Console lists the shells, from number 0. Cataclysm is 4, and Incendiary is 5.\n\n>>>for shell in [4, 5]:\n    if stock[shell] > 0:\n        return shell",
};
