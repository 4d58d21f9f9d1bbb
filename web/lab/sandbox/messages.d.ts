// What the page and the sandbox's worker say to each other.

export type Files = Record<"worker" | "loader" | "glue" | "wasm" | "library" | "playbench", Blob>;

export type ToWorker =
  { files: Files; lock: import("pyodide").Lockfile } | { source: string; request: string };

/** A string is a report from src/playbench/lab/run.py, as JSON. */
export type FromWorker =
  | string
  | { ready: true }
  | { failure: { name: string; message: string } }
  | { calling: true }
  | { crash: string; outOfMemory: boolean };
