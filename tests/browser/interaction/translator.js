// Translates the page as Chromium does, now and as it changes, and lists the words that are then written again.
(() => {
  const LABELS = ["aria-label", "title"];
  const translated = (text) => `«${text}»`;
  const original = (nodes) => [...nodes].map((node) => node.textContent.replace(/[«»]/g, "")).join("");
  harness.rewritten = [];

  function translate() {
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    const texts = [];
    while (walker.nextNode()) texts.push(walker.currentNode);
    for (const text of texts.filter(({ data }) => /\p{L}/u.test(data) && !data.startsWith("«"))) {
      text.replaceWith(Object.assign(document.createElement("font"), { textContent: translated(text.data) }));
    }
    for (const label of LABELS) {
      for (const element of document.querySelectorAll(`[${label}]:not([${label}^="«"])`))
        element.setAttribute(label, translated(element.getAttribute(label)));
    }
    observer.takeRecords();
  }

  const observer = new MutationObserver((changes) => {
    for (const { target, attributeName, oldValue, addedNodes, removedNodes } of changes) {
      const words = attributeName ? target.getAttribute(attributeName) : original(addedNodes);
      const same = attributeName ? oldValue === translated(words) : original(removedNodes) === words;
      if (same && /\p{L}/u.test(words)) harness.rewritten.push(words);
    }
    translate();
  });
  observer.observe(document.body, {
    subtree: true,
    childList: true,
    attributeFilter: LABELS,
    attributeOldValue: true,
  });
  document.documentElement.lang = "fr";
  translate();
})();
