// Crazy Tanks' part of the shared picture: the player's tank on a sandbank, against the sun.
import { DirectionalLight, HemisphereLight, PerspectiveCamera, Scene } from "three";
import { glow, rays, shadow } from "../../kit/replays/sharing/brushes.js";
import { el } from "../../kit/ui/dom.js";
import { say } from "../../kit/words/language.js";
import { colourOf, setupOf } from "../catalogue.js";
import { TankFigure } from "../scene/tanks/tank.js";
import { tankName, verdictOf } from "../ui/naming.js";

/** @import { Stance, State } from "../catalogue.js" */

const POSE = { position: [0, 0, 0], normal: [0, 1, 0], heading: 222, bearing: 248, elevation: 32 };

/** @type {ReturnType<typeof studio> | undefined} */
let photograph;

/**
 * @param {import("../../kit/stage/stage.js").Stage} stage
 * @param {import("../../kit/models/model-slots.js").ModelSlots} modelSlots
 * @returns {import("../../kit/replays/adapter.js").Pictures<State>}
 */
export function pictures(stage, modelSlots) {
  photograph ??= studio(stage, modelSlots);
  const take = photograph;
  return {
    figure(config, side) {
      const { tanks, colours } = setupOf(config);
      const [seat] = config.seats;
      return take(tanks[seat], side, colours?.[seat]);
    },
    async poster(_, { state, outcome }) {
      const { tanks, trick } = state;
      const build = (trick ? tanks.slice(0, 1) : tanks).map(async (tank) => ({
        picture: await take(tank.tank, 160, tank.colour),
        name: trick ? say(`trick.${trick.id}`) : tankName(tank),
        note: tank.fate ? say(tank.fate) : `${say("armour")} ${tank.armour}`,
      }));
      return {
        headline: trick ? say(`trick.verdict.${trick.stars}`) : verdictOf(state, outcome).headline,
        build: await Promise.all(build),
        paint,
      };
    },
  };
}

/**
 * @param {import("../../kit/stage/stage.js").Stage} stage
 * @param {import("../../kit/models/model-slots.js").ModelSlots} modelSlots
 */
function studio(stage, modelSlots) {
  const figure = new TankFigure(modelSlots);
  const sun = new DirectionalLight("#fff2d8", 2.5);
  sun.position.set(-2, 4, 4);
  const scene = new Scene().add(figure, sun, new HemisphereLight("#c4e6ff", "#e8d6a0", 0.8));
  scene.environmentIntensity = 0.25;
  const camera = new PerspectiveCamera(20, 1, 1, 200);
  camera.position.set(0.4, 14, 41);
  camera.lookAt(0.4, 3.4, 0);
  return async (/** @type {string} */ tank, /** @type {number} */ side, colour = colourOf(tank)) => {
    await modelSlots.load([`${tank}-body`, `${tank}-cannon`]);
    const stance = /** @type {Stance} */ ({ ...POSE, tank, colour });
    figure.settle(stance);
    figure.draw({ eye: camera.position, close: Infinity });
    const picture = el("canvas", { width: side, height: side });
    stage.photographLarge(scene, camera, picture);
    return picture;
  };
}

/** @param {CanvasRenderingContext2D} pen */
function paint(pen) {
  const { width, height } = pen.canvas;
  /** @type {(from: number[], to: number[], colours: string[]) => void} */
  const blend = ([x, y], [toX, toY], colours) => {
    const gradient = pen.createLinearGradient(x, y, toX, toY);
    for (const [index, colour] of colours.entries())
      gradient.addColorStop(index / (colours.length - 1), colour);
    pen.fillStyle = gradient;
  };
  /** @type {(y: number, across: number, down: number, colour: string) => void} */
  const shoal = (y, across, down, colour) => {
    pen.fillStyle = colour;
    pen.beginPath();
    for (let turn = 0; turn < 2 * Math.PI; turn += 0.05) {
      const wander = 1 + 0.035 * Math.sin(7 * turn + across) + 0.04 * Math.sin(3 * turn);
      pen.lineTo(960 + across * wander * Math.cos(turn), y + down * wander * Math.sin(turn));
    }
    pen.fill();
  };
  blend([0, 0], [0, 310], ["#2fa9e6", "#8fdcf5", "#fff6e0"]);
  pen.fillRect(0, 0, width, height);
  rays(pen, 960, 300, 560, "#ffffff", 0.55);
  glow(pen, 960, 280, 280, "#fff2b8", 1);
  blend([0, 300], [0, height], ["#1d9fc0", "#35c3d3"]);
  pen.fillRect(0, 300, width, height);
  shoal(446, 360, 122, "#6ee7c088");
  shoal(436, 284, 98, "#ffffffd0");
  shoal(432, 268, 90, "#dcb978");
  shoal(422, 258, 84, "#f7dfa4");
  shadow(pen, 955, 416, 250, "#7a5520");
  blend([480, 0], [820, 0], ["#0f3b42", "#0f3b42f0", "#0f3b42b0", "#0f3b4200"]);
  pen.fillRect(0, 0, width, height);
}
