import {
  CanvasTexture,
  Color,
  LinearMipmapNearestFilter,
  Mesh,
  MeshLambertMaterial,
  PlaneGeometry,
  ShaderMaterial,
  SRGBColorSpace,
} from "three";
import { tiered } from "../../kit/stage/tiers.js";

export const MAT_SIZE = 50;
const PIXELS = 2048;
const INK = "#b9d2ff";

// The mat fills the screen, so Low shows its colours as they are, with no conversion for each pixel.
const AS_PRINTED = {
  vertexShader: /* glsl */ `
    varying vec2 vUv;
    void main() {
      vUv = uv;
      gl_Position = projectionMatrix * modelViewMatrix * vec4(position, 1.0);
    }`,
  fragmentShader: /* glsl */ `
    uniform sampler2D print;
    varying vec2 vUv;
    void main() {
      gl_FragColor = texture2D(print, vUv);
    }`,
};

/** The navy cutting mat, printed with its grid, its rulers and the game's name. */
export function cuttingMat() {
  const canvas = Object.assign(document.createElement("canvas"), { width: PIXELS, height: PIXELS });
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  const sharp = Object.assign(new CanvasTexture(canvas), { anisotropy: 8, colorSpace: SRGBColorSpace });
  const plain = Object.assign(new CanvasTexture(canvas), { minFilter: LinearMipmapNearestFilter });
  pen.setTransform(PIXELS / MAT_SIZE, 0, 0, PIXELS / MAT_SIZE, PIXELS / 2, PIXELS / 2);
  printGround(pen);
  printGrid(pen);
  const letter = () => {
    printLettering(pen);
    sharp.needsUpdate = plain.needsUpdate = true;
  };
  document.fonts.load("1px Anton").then(letter, letter);

  const mat = new Mesh(new PlaneGeometry(MAT_SIZE, MAT_SIZE).rotateX(-Math.PI / 2));
  mat.receiveShadow = true;
  mat.renderOrder = -1;
  return tiered(mat, {
    high: { material: new MeshLambertMaterial({ map: sharp, color: new Color(1.15, 1.15, 1) }) },
    low: { material: new ShaderMaterial({ ...AS_PRINTED, uniforms: { print: { value: plain } } }) },
  });
}

/** @param {CanvasRenderingContext2D} pen */
function printGround(pen) {
  const half = MAT_SIZE / 2;
  const lamplight = pen.createRadialGradient(-13, -12, 1, -6, -5, 40);
  lamplight.addColorStop(0, "#5a4a52");
  lamplight.addColorStop(0.3, "#28345a");
  lamplight.addColorStop(0.6, "#182849");
  lamplight.addColorStop(1, "#14213d");
  pen.fillStyle = lamplight;
  pen.fillRect(-half, -half, MAT_SIZE, MAT_SIZE);

  // Old knife cuts, scattered by the golden angle.
  stroke(pen, 0.03, 0.07, () => {
    for (let cut = 0; cut < 90; cut++) {
      const [x, y] = [Math.cos(cut * 2.4), Math.sin(cut * 2.4)].map((way) => way * 2.6 * Math.sqrt(cut));
      pen.moveTo(x, y);
      pen.lineTo(x + 3 * Math.sin(cut * 7.3), y + 2 * Math.cos(cut * 3.1));
    }
  });
}

/** @param {CanvasRenderingContext2D} pen */
function printGrid(pen) {
  const edge = MAT_SIZE / 2 - 1;
  for (const [step, width, opacity] of [
    [1, 0.03, 0.1],
    [4, 0.06, 0.16],
  ]) {
    stroke(pen, width, opacity, () => {
      for (let line = -edge; line <= edge; line += step) {
        pen.moveTo(line, -edge);
        pen.lineTo(line, edge);
        pen.moveTo(-edge, line);
        pen.lineTo(edge, line);
      }
    });
  }
  for (const radius of [4, 12]) stroke(pen, 0.06, 0.16, () => pen.arc(0, 0, radius, 0, 2 * Math.PI));
  onEachSide(pen, () =>
    stroke(pen, 0.05, 0.3, () => {
      pen.moveTo(-edge, edge);
      pen.lineTo(edge, edge);
      for (let tick = -edge; tick <= edge; tick += 0.25) {
        pen.moveTo(tick, edge);
        pen.lineTo(tick, edge + (tick % 1 ? 0.25 : 0.55));
      }
    }),
  );
  onEachSide(pen, () =>
    stroke(pen, 0.04, 0.1, () => {
      pen.moveTo(2.83, 2.83);
      pen.lineTo(16, 16);
    }),
  );
}

/** @param {CanvasRenderingContext2D} pen */
function printLettering(pen) {
  Object.assign(pen, { font: "2.2px Anton", textAlign: "center", textBaseline: "middle", fillStyle: INK });
  pen.globalAlpha = 0.34;
  for (const x of [-18, 18]) for (const y of [-21.8, 22.2]) pen.fillText("ODD ARMS", x, y);
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {() => void} print
 */
function onEachSide(pen, print) {
  for (let side = 0; side < 4; side++) {
    print();
    pen.rotate(Math.PI / 2);
  }
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {number} lineWidth
 * @param {number} globalAlpha
 * @param {() => void} trace
 */
function stroke(pen, lineWidth, globalAlpha, trace) {
  Object.assign(pen, { lineWidth, globalAlpha, strokeStyle: INK }).beginPath();
  trace();
  pen.stroke();
}
