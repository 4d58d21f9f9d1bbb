import { DirectionalLight, HemisphereLight, Vector3 } from "three";

export const TOWARDS_LAMP = new Vector3(-0.62, 1, 0.42).setLength(60);

/** High's lights. */
export function deskLights() {
  const key = new DirectionalLight("#ffdcb0", 2.4);
  key.position.copy(TOWARDS_LAMP);
  const rim = new DirectionalLight("#8fb4ff", 0.9);
  rim.position.set(1, 0.5, -0.8);
  return { key, rim, fill: new HemisphereLight("#bcd0ff", "#4a3020", 0.35) };
}
