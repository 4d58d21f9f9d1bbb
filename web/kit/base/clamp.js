/** @type {(value: number, least: number, most: number) => number} `least` wins where the two cross */
export const clamp = (value, least, most) => Math.max(least, Math.min(value, most));
