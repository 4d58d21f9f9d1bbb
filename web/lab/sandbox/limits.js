// What a bot may use. The worker holds it to these, and the page does again.

export const CALL_MS = 2000;
export const MEMORY_BYTES = 256 << 20;
/** Characters of JSON. */
export const LONGEST_REPORT = 500_000;
export const ALL_REPORTS = 64_000_000;
