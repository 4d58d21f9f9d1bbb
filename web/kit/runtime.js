import runtime from "virtual:runtime";

// This file lies one folder below the site's root, as a source and in the built site alike.
const home = new URL(/* @vite-ignore */ `${"../"}${runtime.folder}`, import.meta.url).href;

/** Where the Python runtime is. The address is absolute, so that it means the same in a worker. */
export const RUNTIME = { ...runtime, home };
