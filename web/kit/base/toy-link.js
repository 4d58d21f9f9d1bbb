// A toy in a link's fragment, which no server ever sees.

/** Chat apps cut a message at about 4,096 characters. */
export const LONGEST_LINK = 4000;

/**
 * Gives nothing if it would be too long to send.
 * @param {string} address
 * @param {string} toy as text
 */
export function linkWithToy(address, toy) {
  const link = `${address}#toy=${toy}`;
  return link.length <= LONGEST_LINK ? link : undefined;
}

/** @param {string} message what a sentence has left stuck to the link's end is ignored */
export const toyInLink = (message) => message.match(/#toy=([\w-]*)/)?.[1];
