// What the plugins in tools/vite provide.

declare module "virtual:runtime" {
  const runtime: { folder: string; sizes: Record<string, number>; lock: import("pyodide").Lockfile };
  export default runtime;
}

declare module "virtual:game/*" {
  const bundle: GameBundle;
  export default bundle;
}

interface SlotShape {
  anchor: "ground" | "hull" | "centre" | "joint";
  size: number;
}

type SetName = "detailed" | "simple";

interface GameBundle {
  name: string;
  /** The rules' `catalogue()`. Each game gives it a type. */
  catalogue: unknown;
  facts: import("./rules/protocol.js").Facts;
  /** `bridge` is the Python that starts them. */
  rules: { game: string; bridge: string; url: string; size: number };
  models: {
    /** The slots that every mode uses. */
    slots: Record<string, SlotShape>;
    /** By mode, the further slots that only it uses. */
    modes: Record<string, Record<string, SlotShape>>;
    sets: Record<SetName, { label: string; urls: Record<string, string> }>;
  };
  sounds: { common: Record<string, string>; modes: Record<string, Record<string, string>> };
  fonts: { family: string; url: string; unicodeRange: string }[];
}

/** In the service worker alone: the files that each page needs, by the page's folder. */
declare const RELEASE: {
  name: string;
  /** Each file's integrity hash, by path. */
  files: Record<string, string>;
  /** A page's `needs` are stored with it. */
  pages: Record<string, { mark: string; language?: string; needs: string[] }>;
  /** Files that are stored together, once one of them has been used. */
  sets: Record<string, string[]>;
  words: Record<string, Record<string, string>>;
};

declare module "virtual:draco-worker" {
  const url: string;
  export default url;
}

declare module "virtual:stage" {
  const url: string;
  export default url;
}

declare module "virtual:netplay" {
  const url: string;
  export default url;
}

declare module "virtual:sandbox" {
  const files: Record<"library" | "playbench" | "worker", { url: string; size: number }>;
  export default files;
  export const facts: Record<string, SandboxFacts>;
}

interface SandboxFacts {
  rate: number;
  commands: string[];
  mostTicks: number;
  mostCommands: number;
  largestValue: number;
}

interface Window {
  /** The rules' worker that a built page's first script has started, until the page takes it over. */
  earlyPython?: { worker: Worker; progress: MessagePort };
}
