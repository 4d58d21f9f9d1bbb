import dracoWorker from "virtual:draco-worker";
import { DRACO_GLTF_CONFIG, DRACOLoader } from "three/addons/loaders/DRACOLoader.js";

export async function dracoLoader() {
  // The worker's script is fetched here too, since the loader would not notice a worker that fails to load.
  const paths = { ...DRACO_GLTF_CONFIG, js: dracoWorker };
  const loader = new DRACOLoader().setDecoderPath(paths).setWorkerLimit(1).preload();
  await Reflect.get(loader, "decoderPending");
  return Object.assign(loader, { workerSourceURL: dracoWorker });
}
