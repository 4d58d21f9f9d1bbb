// What the page and the sandbox's worker say to each other.

export type Files = Record<"worker" | "loader" | "glue" | "wasm" | "library" | "playbench", Blob> & {
  /** The memory of the first worker's Python, from before any bot had run. */
  snapshot?: Blob;
};

/** `request` is JSON. A bot that `follows` is asked only by questions. */
export type Start = { source: string; request: string; follows: boolean };

export type ToWorker = { files: Files; lock: import("pyodide").Lockfile } | Start | { question: string };

/** A string is a report from src/playbench/lab/run.py, as JSON. */
export type FromWorker =
  | string
  | { snapshot: BlobPart }
  | { failure: { name: string; message: string } }
  | { calling: true }
  | { crash: string; outOfMemory: boolean };
