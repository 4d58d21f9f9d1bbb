import runtime from "virtual:runtime";

// This file lies two folders below the site's root as a source, and one in the built site.
const UP = import.meta.env.DEV ? "../../" : "../";

/** The site's root. It is absolute, so that it means the same in a worker. */
export const SITE = new URL(UP, import.meta.url).href;

/** Where the Python runtime is, and what it consists of. */
export const RUNTIME = { ...runtime, home: SITE + runtime.folder };
