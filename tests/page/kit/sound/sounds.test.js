// @vitest-environment happy-dom
import { expect, test, vi } from "vitest";
import { Sounds } from "../../../../web/kit/sound/sounds.js";

const node = () => ({ gain: {}, connect() {} });

test("a pause lets the sound device go, and play takes it back", async () => {
  vi.useFakeTimers();
  const heard = {};
  const sets = (what, value) => async () => Object.assign(heard, { [what]: value });
  const context = {
    createGain: node,
    createMediaElementSource: node,
    resume: sets("device", true),
    suspend: sets("device", false),
  };
  const music = { getAttribute() {}, play: sets("music", true), pause: sets("music", false) };
  for (const [name, instance] of Object.entries({
    AudioContext: context,
    Audio: music,
    DynamicsCompressorNode: node(),
  })) {
    vi.stubGlobal(
      name,
      class {
        constructor() {
          Object.assign(this, instance);
        }
      },
    );
  }
  const sounds = new Sounds({ sounds: { common: { music: "music.ogg" }, modes: {} } }, Promise.resolve());
  await vi.runAllTimersAsync();
  dispatchEvent(new KeyboardEvent("keydown"));
  expect(heard).toEqual({ device: true, music: true });

  sounds.music = false;
  expect(heard).toEqual({ device: true, music: false });
  vi.runAllTimers();
  expect(heard).toEqual({ device: false, music: false });
  sounds.music = true;
  expect(heard).toEqual({ device: true, music: true });
});
