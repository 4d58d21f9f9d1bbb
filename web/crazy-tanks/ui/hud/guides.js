import { clamp } from "../../../kit/base/clamp.js";
import { find, mark } from "../../../kit/ui/dom.js";
import { HUMAN, isAiming } from "../../catalogue.js";
import { above, direction, vector } from "../../scene/space.js";

/** @import { Vector3 } from "three" */

const LANDING_RADIUS = 4.5;
const RING_POINTS = 28;

/** Lines over the field. They are drawn on the page, so dashes are even and the sea cannot mirror them. */
export class Guides {
  #world;

  /** @param {import("../../scene/world.js").World} world */
  constructor(world) {
    this.#world = world;
  }

  /** @param {import("../../catalogue.js").State} state */
  draw(state) {
    const { arc, leap } = this.#world;
    const tank = state.tanks[state.seat];
    const aiming = isAiming(state) && tank.player === HUMAN;
    const landing = arc[arc.length - 1];
    const { camera, heightMap } = this.#world;
    const hidden = (/** @type {Vector3} */ point) => heightMap.hides(point, camera.position);
    const flight = aiming ? this.#line(arc) : "";
    // The dashes carry on behind a hill, but lose their bright edge there.
    const covered = aiming ? arc.findIndex(hidden) : -1;
    find("#guides").classList.toggle("screened", aiming && hidden(landing));
    const paths = {
      arc: flight,
      "arc-halo": covered > 0 ? this.#line(arc.slice(0, covered)) : flight,
      landing: aiming ? this.#ring(landing, LANDING_RADIUS) : "",
      "landing-mark": aiming ? this.#line([landing, landing]) : "",
      leap: aiming && leap ? this.#hop(vector(tank.position), leap) : "",
      "last-shot": aiming && tank.mark ? this.#cross(vector(tank.mark)) : "",
      "fire-zones": aiming
        ? state.fires.map(({ position, radius }) => this.#ring(vector(position), radius)).join("")
        : "",
    };
    for (const [id, path] of Object.entries(paths)) mark(find(`#${id}`), "d", path);
  }

  /** @param {Vector3[]} points */
  #line(points) {
    const spots = points.map((point) => this.#world.camera.onScreen(point));
    return spots
      .map((spot, index) =>
        spot ? `${spots[index - 1] ? "L" : "M"}${spot.x.toFixed(1)} ${spot.y.toFixed(1)}` : "",
      )
      .join("");
  }

  /**
   * A line that lies on the ground, through points of a circle.
   * @param {Vector3} centre
   * @param {number} radius
   * @param {number[]} bearings
   */
  #draped(centre, radius, bearings) {
    const points = bearings.map((bearing) => direction(bearing).multiplyScalar(radius).add(centre));
    // It does not run all the way up a cliff.
    const level = (/** @type {Vector3} */ point) =>
      clamp(this.#world.heightMap.surface(point), centre.y - 1.5 * radius, centre.y + 1.5 * radius);
    return this.#line(points.map((point) => point.setY(level(point))));
  }

  /**
   * @param {Vector3} centre
   * @param {number} radius
   */
  #ring(centre, radius) {
    return this.#draped(
      centre,
      radius,
      Array.from({ length: RING_POINTS + 1 }, (_, index) => (index * 360) / RING_POINTS),
    );
  }

  /**
   * Where a jump would end, and a bow that leads there.
   * @param {Vector3} from
   * @param {Vector3} to
   */
  #hop(from, to) {
    const shares = Array.from({ length: 13 }, (_, index) => index / 12);
    const bow = shares.map((share) => above(from.clone().lerp(to, share), 48 * share * (1 - share)));
    return this.#line(bow) + this.#ring(to, LANDING_RADIUS);
  }

  /** @param {Vector3} centre */
  #cross(centre) {
    const { bearing } = this.#world.camera;
    return [45, 135]
      .map((turn) => this.#draped(centre, 2.5, [bearing + turn, bearing + turn + 180]))
      .join("");
  }
}
