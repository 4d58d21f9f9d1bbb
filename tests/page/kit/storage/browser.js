// A browser's storage, with room that can run out, and tabs that share it.
import { IDBFactory, IDBObjectStore } from "fake-indexeddb";
import { vi } from "vitest";

const KIT = "../../../../web/kit";

/** Empties all storage. Set `refuses` on the result to make a write of some keys fail. */
export function newBrowser() {
  vi.restoreAllMocks();
  const disk = { refuses: (_key) => false };
  const check = (key) => {
    if (disk.refuses(key)) throw new DOMException("", "QuotaExceededError");
  };
  const methods = {
    getItem: (key) => texts[key] ?? null,
    removeItem: (key) => delete texts[key],
    setItem(key, text) {
      check(key);
      texts[key] = text;
    },
  };
  const texts = Object.create(methods);
  const { put } = IDBObjectStore.prototype;
  vi.spyOn(IDBObjectStore.prototype, "put").mockImplementation(function (value, key) {
    // A full disk aborts the transaction after the call has returned.
    const request = put.call(this, value, key);
    if (disk.refuses(key)) request.onsuccess = () => this.transaction.abort();
    return request;
  });
  vi.stubGlobal("localStorage", texts);
  vi.stubGlobal("indexedDB", new IDBFactory());
  vi.stubGlobal("navigator", { userAgent: "" });
  vi.stubGlobal("addEventListener", () => {});
  return disk;
}

export function blockStorage() {
  const refuse = () => {
    throw new DOMException("", "SecurityError");
  };
  const blocked = new Proxy({}, { get: refuse, ownKeys: refuse });
  vi.stubGlobal("localStorage", blocked);
  vi.stubGlobal("indexedDB", blocked);
}

/** A fresh copy of the storage code, with the `warnings` that it has given. */
export async function newTab() {
  vi.resetModules();
  const warnings = [];
  (await import(`${KIT}/base/warnings.js`)).onWarning((key) => warnings.push(key));
  return {
    warnings,
    ...(await import(`${KIT}/storage/store.js`)),
    ...(await import(`${KIT}/storage/database.js`)),
  };
}

export const setAsideTexts = () =>
  Object.entries(localStorage).flatMap(([key, text]) => (key.includes(":set-aside:") ? text : []));
