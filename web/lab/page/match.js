import { el, find, textButton } from "../../kit/ui/dom.js";

const RIVALS = ["gentle", "easy", "normal", "hard"];
const HIGHEST_SEED = 2 ** 32 - 1;

/**
 * Above the stage: the seed that Run plays, and the rivals' level where there are rivals.
 * @param {import("../lab.js").Lab} lab
 */
export function mountMatch(lab) {
  const seed = el("input", { type: "number", min: 0, max: HIGHEST_SEED, required: "" });
  const rival = el("select", {}, ...RIVALS.map((level) => el("option", { translate: "no" }, level)));
  /** @type {(words: string, control: HTMLElement) => HTMLElement} */
  const field = (words, control) => el("label", {}, el("span", { "data-say": words }), control);
  const rivalField = field("match.rival", rival);
  /** @type {(words: string, address: string) => HTMLElement} */
  const wayToGame = (words, address) =>
    textButton(words, () => {
      // The game finds it among the saved bots, and a starting text is not there yet.
      lab.edit({ source: lab.source });
      location.assign(address + lab.bot.id);
    });
  const duel = wayToGame("match.duel", "../crazy-tanks/?rival=");
  const teamUp = wayToGame("match.teamUp", "../odd-arms/?friend=");
  find("#match").append(el("div", { class: "choices" }, duel, teamUp, rivalField, field("match.seed", seed)));

  /** @param {Partial<import("../types.js").Request["config"]>} change */
  const change = (change) => {
    lab.request = { game: lab.game, config: { ...lab.request.config, ...change } };
  };
  seed.addEventListener("input", () => seed.validity.valid && change({ seed: seed.valueAsNumber }));
  // Puts back the last seed that was one.
  seed.addEventListener("change", () => change({}));
  rival.addEventListener("change", () =>
    change({
      players: lab.request.config.players.map((name) => (RIVALS.includes(name) ? rival.value : name)),
    }),
  );
  lab.on("request", ({ config }) => {
    if (seed.valueAsNumber !== config.seed) seed.valueAsNumber = config.seed;
    rival.value = config.players.find((name) => RIVALS.includes(name)) ?? "";
    duel.hidden = lab.game !== "crazy-tanks";
    teamUp.hidden = lab.game !== "odd-arms";
    rivalField.hidden = !rival.value;
  });
}
