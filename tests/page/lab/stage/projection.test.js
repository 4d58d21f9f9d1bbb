import { PerspectiveCamera, Vector3 } from "three";
import { expect, test } from "vitest";
import { projectLine, projectPoint } from "../../../../web/lab/stage/scene/projection.js";

const camera = new PerspectiveCamera(40, 1.5, 1, 500);
camera.position.set(3, 20, 30);
camera.lookAt(0, 0, 0);
camera.setViewOffset(600, 400, 40, -25, 600, 400);
camera.updateMatrixWorld();

function asThreeSees(place) {
  const { x, y } = new Vector3(...place).project(camera);
  return [expect.closeTo((1 + x) / 2), expect.closeTo((1 - y) / 2)];
}

test("a place is where the game's camera shows it, unless it is behind", () => {
  expect(projectPoint(camera, [4, 1, -7])).toEqual(asThreeSees([4, 1, -7]));
  expect(projectPoint(camera, [0, 0, 200])).toBeUndefined();
});

test("a line that passes behind the camera leaves the picture the way that it truly goes", () => {
  const [cut, seen] = projectLine(camera, [0, 0, 0], [0, 0, 200]);
  expect(seen).toEqual(asThreeSees([0, 0, 0]));
  const onTheWay = projectPoint(camera, [0, 0, 10]);
  const share = (onTheWay[1] - seen[1]) / (cut[1] - seen[1]);
  expect(cut[1]).toBeGreaterThan(1);
  expect(seen[0] + share * (cut[0] - seen[0])).toBeCloseTo(onTheWay[0], 6);
  expect(projectLine(camera, [0, 0, 100], [0, 0, 200])).toBeUndefined();
});
