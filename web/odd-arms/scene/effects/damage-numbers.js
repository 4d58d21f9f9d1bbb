import { CanvasTexture, LinearMipmapNearestFilter } from "three";
import { Quads } from "../../../kit/effects/quads.js";
import { settings } from "../../../kit/settings/settings.js";
import { popIn } from "../figures/stance.js";
import { createPen } from "../pen.js";

const GLYPHS = "0123456789!";
const CELL = 96;
const MOST_NUMBERS = 28;
const LIFE = 0.65;
const STYLES = {
  hit: { size: 0.42, colour: 0 },
  crit: { size: 0.66, colour: 1 },
  hurt: { size: 0.8, colour: 2 },
};

const vertexShader = /* glsl */ `
  attribute vec4 place; // x, y, z, size
  attribute vec4 look; // glyph, its place in the number, colour, opacity
  varying vec2 vUv;
  flat varying vec4 vColour;
  const vec3 COLOURS[3] = vec3[3](vec3(1.0, 0.94, 0.84), vec3(1.3, 0.72, 0.06), vec3(1.2, 0.1, 0.06));
  void main() {
    // A glyph fills only this much of its cell.
    vec2 corner = position.xy * vec2(0.56, 0.88);
    vUv = vec2((look.x + corner.x * 0.5 + 0.5) / ${GLYPHS.length}.0, corner.y * 0.5 + 0.5);
    vColour = vec4(COLOURS[int(look.z)], look.w);
    vec4 seen = modelViewMatrix * vec4(place.xyz, 1.0);
    seen.xy += (corner + vec2(look.y * 0.84, 0.0)) * place.w;
    // Nearer than any toy, yet behind a hero who has been brought to the front.
    gl_Position = projectionMatrix * vec4(seen.xyz * 0.7, 1.0);
  }`;

const fragmentShader = /* glsl */ `
  uniform sampler2D glyphs;
  varying vec2 vUv;
  flat varying vec4 vColour;
  void main() {
    vec4 glyph = texture2D(glyphs, vUv);
    gl_FragColor = vec4(mix(vec3(0.004, 0.008, 0.03), vColour.rgb, glyph.r), glyph.a * vColour.a);
    #include <colorspace_fragment>
  }`;

/** Damage numbers, which pop up, rise and fade. */
export class DamageNumbers extends Quads {
  /** @type {{text: string, x: number, z: number, age: number, size: number, colour: number}[]} */
  #shown = [];
  #plainShare;

  /** @param {number} plainShare the share of the numbers on show that may be plain hits */
  constructor(plainShare) {
    super(MOST_NUMBERS * 4, {
      vertexShader,
      fragmentShader,
      uniforms: { glyphs: { value: atlas() } },
    });
    this.renderOrder = 15;
    this.#plainShare = plainShare;
  }

  reset() {
    this.#shown = [];
  }

  /**
   * @param {keyof typeof STYLES} style
   * @param {number} damage
   * @param {{x: number, z: number}} at
   */
  show(style, damage, { x, z }) {
    // In a storm of hits, the plain ones give way.
    if (
      !settings.data.numbers ||
      this.#shown.length >= MOST_NUMBERS * (style === "hit" ? this.#plainShare : 1)
    )
      return;
    // A volley that lands on one enemy would print its numbers on top of each other.
    const crowded = this.#shown.some(
      (shown) => shown.age < 0.2 && Math.hypot(shown.x - x, shown.z - z) < 1.1,
    );
    if (crowded && style === "hit") return;
    const text = `${Math.round(damage)}${style === "crit" ? "!" : ""}`;
    this.#shown.push({ text, x, z, age: 0, ...STYLES[style] });
  }

  /** @param {number} seconds */
  draw(seconds) {
    this.begin();
    // They are in order of age.
    while (this.#shown[0]?.age >= LIFE) this.#shown.shift();
    for (const number of this.#shown) {
      const { text, x, z, age, size, colour } = number;
      const opacity = Math.min(1, (LIFE - age) * 6);
      for (let digit = 0; digit < text.length; digit++) {
        const along = digit - (text.length - 1) / 2;
        this.put(
          x,
          2 + 2.4 * Math.sqrt(age),
          z,
          size * popIn(0.3 + age * 6),
          GLYPHS.indexOf(text[digit]),
          along,
          colour,
          opacity,
        );
      }
      number.age += seconds;
    }
  }
}

function atlas() {
  const pen = createPen(CELL * GLYPHS.length, CELL);
  const texture = Object.assign(new CanvasTexture(pen.canvas), { minFilter: LinearMipmapNearestFilter });
  const letter = () => {
    Object.assign(pen, {
      font: `${CELL * 0.78}px Anton`,
      textAlign: "center",
      lineWidth: 11,
      lineJoin: "round",
      fillStyle: "#fff",
    });
    for (const [index, glyph] of [...GLYPHS].entries()) {
      pen.strokeText(glyph, (index + 0.5) * CELL, CELL * 0.84);
      pen.fillText(glyph, (index + 0.5) * CELL, CELL * 0.84);
    }
    texture.needsUpdate = true;
  };
  document.fonts.load("1px Anton").then(letter, letter);
  return texture;
}
