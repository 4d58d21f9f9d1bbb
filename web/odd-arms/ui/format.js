import { say } from "../../kit/words/language.js";

const { format } = new Intl.NumberFormat("en");

/** @param {number} amount */
export const grouped = (amount) => format(Math.round(amount));

/** @param {{daily?: string, level: number}} run one of Night Shift */
export const shiftName = ({ daily, level }) =>
  daily ? say("dailyOf", { date: daily }) : say("nightLevel", { level });
