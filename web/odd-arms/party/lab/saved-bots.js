import { Library, LONGEST_NAME } from "../../../lab/bots/library.js";

/** This game's bots in the Lab, the last edited first. */
export const savedBots = () =>
  new Library()
    .all()
    .filter(({ game }) => game === "odd-arms")
    .map((bot) => ({ ...bot, name: [...bot.name].slice(0, LONGEST_NAME).join("") }));
