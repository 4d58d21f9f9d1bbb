/**
 * All the commands of a game so far, for a bot that is to follow it from here.
 * @param {import("../../kit/rules/rules.js").Transport} transport
 * @returns {Promise<import("../../kit/rules/protocol.js").Row[]>}
 */
export async function rowsSoFar({ save }) {
  const file = new Blob([(await save?.()) ?? ""]);
  return (await new Response(file.stream().pipeThrough(new DecompressionStream("gzip"))).json()).commands;
}
