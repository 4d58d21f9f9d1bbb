// Evaluated in the page by `Player.layout_faults`.
(panelSelector) => {
  const scope = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document;
  const shown = (selector) =>
    [...scope.querySelectorAll(selector)].filter((element) => {
      const { width, height } = element.getBoundingClientRect();
      return (
        element.checkVisibility({ visibilityProperty: true, opacityProperty: true }) &&
        width > 1 &&
        height > 1
      );
    });
  const name = (element) =>
    `${element.id || element.className || element.tagName} "${element.textContent.trim().slice(0, 24)}"`;
  const scrolls = (element) =>
    element && (/auto|scroll/.test(getComputedStyle(element).overflowY) || scrolls(element.parentElement));
  for (const animation of document.getAnimations()) animation.cancel();
  const faults = [];

  const panels = shown(panelSelector);
  for (const [index, first] of panels.entries()) {
    for (const second of panels.slice(index + 1)) {
      const [a, b] = [first, second].map((panel) => panel.getBoundingClientRect());
      const across = Math.min(a.right, b.right) - Math.max(a.left, b.left);
      const down = Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);
      const nested = first.contains(second) || second.contains(first);
      if (across > 1 && down > 1 && !nested) faults.push(`${name(first)} overlaps ${name(second)}`);
    }
  }
  for (const element of new Set([...panels, ...shown("button, a, select, h1, h2, p, label")])) {
    const { left, right, top, bottom } = element.getBoundingClientRect();
    const outside = (top < -1 || bottom > innerHeight + 1) && !scrolls(element.parentElement);
    if (left < -1 || right > innerWidth + 1 || outside) faults.push(`${name(element)} is off screen`);
    if (element.clientWidth > 0 && element.scrollWidth > element.clientWidth + 1)
      faults.push(`${name(element)} is clipped`);
  }
  for (const target of shown("button, select, [type=range]")) {
    if (Math.min(target.offsetWidth, target.offsetHeight) < 44) faults.push(`${name(target)} is under 44 px`);
  }
  for (const element of shown("button, label, h1, h2, h3, a")) {
    const texts = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
    while (texts.nextNode()) {
      const range = new Range();
      range.selectNode(texts.currentNode);
      const lines = range.getClientRects().length;
      if (lines > 1 && texts.currentNode.data.trim().length <= 2 * lines)
        faults.push(`${name(element)} is stacked letter by letter`);
      // Only what a player has typed can be longer.
      for (const { 0: word, index } of texts.currentNode.data.matchAll(/\b[A-Za-z]{2,11}\b/g)) {
        range.setStart(texts.currentNode, index);
        range.setEnd(texts.currentNode, index + word.length);
        if (range.getClientRects().length > 1) faults.push(`${name(element)} breaks inside "${word}"`);
      }
    }
  }
  for (const answer of shown("#settings .primary, #paused .primary, #question button")) {
    if (answer.getBoundingClientRect().bottom > scope.getBoundingClientRect().bottom)
      faults.push(`${name(answer)} is cut`);
  }
  if (document.documentElement.scrollWidth > innerWidth) faults.push("the page scrolls sideways");
  return faults;
};
