// What the host's Content-Security-Policy has blocked, in this page or worker. To a script that looks like a lost connection.

/** @type {string[]} */
const blocked = [];

/** @param {(url: string) => void} watcher told of each of the site's own files and sockets that is blocked */
export function onBlocked(watcher) {
  // The build reads this file too, in Node.
  globalThis.addEventListener?.("securitypolicyviolation", ({ blockedURI, disposition }) => {
    const ours = blockedURI.startsWith(origin) || /^wss?:/.test(blockedURI);
    if (ours && disposition === "enforce") watcher(blockedURI);
  });
}

onBlocked((url) => blocked.push(url));

/** @param {string} file with or without the hash in its name */
export async function wasBlocked(file) {
  // The browser reports a violation in a task of its own.
  await new Promise((resolve) => setTimeout(resolve));
  return blocked.some((url) => url.includes(file.replace(/\.\w+$/, "")));
}
