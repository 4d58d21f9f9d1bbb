import * as v from "valibot";
import { Store } from "../../kit/storage/store.js";

export const MOST_STARS = 3;
const SCHEMA = v.object({ stars: v.record(v.string(), v.picklist([1, 2, 3])) });

/** The most stars that each lesson has earned. */
export class Stars {
  store = new Store("lab:lessons", { version: 1, schema: SCHEMA, fresh: { stars: {} } });

  /** @param {string} lesson */
  of(lesson) {
    return this.store.data.stars[lesson] ?? 0;
  }

  /**
   * @param {string} lesson
   * @param {number} earned
   */
  keep(lesson, earned) {
    if (earned <= this.of(lesson)) return;
    this.store.update(({ stars }) => {
      const most = /** @type {1 | 2 | 3} */ (Math.max(earned, stars[lesson] ?? 0));
      return { stars: { ...stars, [lesson]: most } };
    });
  }
}
