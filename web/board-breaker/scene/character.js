import { drawFace } from "./face.js";
import { drawHammer } from "./hammer.js";

/** @import { Pen, Point } from "./pen.js" */
/** @import { Pose } from "./pose.js" */

/** The middle of his body, at rest. */
const PLACE = { x: 160, y: 320 };
const HIP_DROP = 25;
const SOLES = 390;
const SKIN = "#f7c59a";
const [SHIRT, TROUSERS] = ["#2f3b55", "#232a3d"];

/**
 * @param {Pen} pen
 * @param {Pose} pose
 * @param {import("./face.js").Look} look
 */
export function drawCharacter(pen, pose, look) {
  const hip = { x: PLACE.x + 26 * pose.lean, y: PLACE.y + HIP_DROP + pose.crouch };
  /** @type {(across: number, up: number) => Point} */
  const onBody = (across, up) => ({
    x: hip.x + across * Math.cos(pose.lean) + up * Math.sin(pose.lean),
    y: hip.y + across * Math.sin(pose.lean) - up * Math.cos(pose.lean),
  });

  pen.oval([PLACE.x + 4 + pose.step / 3, SOLES, 48 + pose.step / 2, 7], "#0004");
  drawHammer(pen, pose);
  drawArm(pen, onBody(9, 35), { x: pose.handX, y: pose.handY });
  drawLeg(pen, onBody(9, 0), PLACE.x + 15 + pose.step, pose.crouch);
  drawLeg(pen, onBody(-9, 0), PLACE.x - 17 - pose.step / 3, pose.crouch);
  pen.at({ ...hip, angle: pose.lean }, () => {
    pen.box([-21, -50, 42, 57, [17, 17, 10, 10]], SHIRT, 3);
    pen.line("M-18-5H18", "#1b2132", 5);
  });
  pen.at({ ...onBody(3, 75), angle: pose.lean * 0.45 }, () => drawFace(pen, SKIN, look));
  drawArm(pen, onBody(-11, 35), { x: pose.freeX, y: pose.freeY });
}

/**
 * @param {Pen} pen
 * @param {Point} shoulder
 * @param {Point} hand
 */
function drawArm(pen, shoulder, hand) {
  const [across, down] = [hand.x - shoulder.x, hand.y - shoulder.y];
  const slack = Math.max(3, 30 - 0.36 * Math.hypot(across, down));
  const elbow = `${across / 2 - (down > 0 ? slack : 0) * 0.5} ${down / 2 + slack * 0.6}`;
  pen.line(`M${shoulder.x} ${shoulder.y}q${elbow} ${across} ${down}`, "#3c4b6b", 11, 2.5);
  pen.oval([hand.x, hand.y, 9], SKIN, 2.5);
}

/**
 * @param {Pen} pen
 * @param {Point} hip
 * @param {number} foot
 * @param {number} crouch
 */
function drawLeg(pen, hip, foot, crouch) {
  const knee = `${(hip.x + foot) / 2 + 2 + crouch} ${(hip.y + SOLES) / 2 - 6}`;
  pen.line(`M${hip.x} ${hip.y}Q${knee} ${foot} ${SOLES - 10}`, TROUSERS, 13, 2.5);
  pen.box([foot - 9, SOLES - 12, 27, 12, [5, 11, 3, 3]], "#f4ead8", 2.5);
}
