import runtime from "virtual:runtime";

// This file lies one folder below the site's root, as a source and in the built site alike.
const ONE_UP = "../";

/** The site's root. It is absolute, so that it means the same in a worker. */
export const SITE = new URL(ONE_UP, import.meta.url).href;

/** Where the Python runtime is, and what it consists of. */
export const RUNTIME = { ...runtime, home: SITE + runtime.folder };
