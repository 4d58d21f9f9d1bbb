// What the build adds to a page, and takes from it.

/**
 * A game's page as the root of a site of its own, with no way to a front page or to the Lab.
 * @param {string} html
 */
export function standingAlone(html) {
  return html.replace(/<a class="(all-games|to-lab)[^>]*>.*?<\/a>/gs, "").replaceAll('="../', '="./');
}

/**
 * What lets a browser install a page, taken from the page's own head.
 * @param {string} html
 */
export function webManifest(html) {
  const first = (/** @type {RegExp} */ pattern) => html.match(pattern)?.[1];
  const colour = first(/name="theme-color"\s+content="(.*?)"/);
  return JSON.stringify({
    name: first(/<title>(.*?)(?: — |<)/),
    description: first(/name="description"\s+content="(.*?)"/),
    lang: first(/<html lang="(.*?)"/),
    start_url: ".",
    display: "standalone",
    theme_color: colour,
    background_color: colour,
    icons: [{ src: first(/rel="apple-touch-icon"\s+href="(.*?)"/), sizes: "512x512", type: "image/png" }],
  });
}

/**
 * Hosts that do not compress, and the online page, send every byte.
 * @param {string} html
 */
export const withoutIndents = (html) => html.replace(/\n\s+/g, "\n");

export const PREVIEW = "preview.jpg";

/**
 * Adds what chat apps show of a link, taken from the page's own head.
 * @param {string} html
 */
export function withLinkPreview(html) {
  const properties = {
    "og:type": "website",
    "og:title": html.match(/<title>(.*?)</)?.[1],
    "og:description": html.match(/name="description"\s+content="(.*?)"/)?.[1],
    "og:image": PREVIEW,
    "og:image:width": 1200,
    "og:image:height": 630,
  };
  const tags = Object.entries(properties).map(
    ([name, value]) => `<meta property="${name}" content="${value}">`,
  );
  return html.replace(
    "</head>",
    `${tags.join("")}<meta name="twitter:card" content="summary_large_image"></head>`,
  );
}
