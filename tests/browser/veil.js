// Makes the page transparent, which spares the browser painting it. It is still laid out, and takes input.
(() => {
  const veil = new CSSStyleSheet();
  veil.replaceSync(":root { opacity: 0 }");
  document.adoptedStyleSheets.push(veil);
  harness.veil = veil;

  /** For a check that passes over whatever cannot be seen. */
  harness.unveiled = async (look) => {
    const before = veil.disabled;
    veil.disabled = true;
    try {
      return await look();
    } finally {
      veil.disabled = before;
    }
  };
})();
