/** What a sentence around a link leaves stuck to its end. */
const PUNCTUATION = /[\p{P}\s>]+$/u;

/** @param {string} name of a parameter in the page's address */
export const inAddress = (name) => new URLSearchParams(location.search).get(name)?.replace(PUNCTUATION, "");

/** A portal shows the game from an address of its own, which is of no use to a friend. */
export const FRAMED = globalThis.top !== globalThis.self;

/** Whether this page is a game on the Lab's stage. */
export const STAGED = Boolean(globalThis.frameElement) && inAddress("lab") !== undefined;

/**
 * Reads a parameter and removes it, so that it bears on neither a later game nor a reload.
 * @param {string} name
 */
export function takeFromAddress(name) {
  const value = inAddress(name);
  if (value === undefined) return undefined;
  const address = new URL(location.href);
  address.searchParams.delete(name);
  history.replaceState(history.state, "", address);
  return value;
}

/**
 * Whether the link that led here asks for a part of the game, as the front page's links do.
 * @param {string} part
 */
export const linkedTo = (part) => inAddress("open") === part && Boolean(takeFromAddress("open"));

export const dropFragment = () =>
  history.replaceState(history.state, "", location.pathname + location.search);
