// How text is broken into lines.

/** The words of visible controls and titles that are split over two lines, or that stick out of their box. */
export function brokenWords(page) {
  return page.evaluate(() => {
    const top = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;
    const texts = document.createTreeWalker(top, NodeFilter.SHOW_TEXT);
    const broken = new Set();
    while (texts.nextNode()) {
      const { currentNode: text } = texts;
      const parent = text.parentElement;
      const control = parent.closest("button, label, summary, .dialog-head h2");
      if (!control || parent.closest(".unseen, bdi")) continue;
      if (getComputedStyle(parent).clipPath !== "none") continue;
      if (!parent.checkVisibility({ visibilityProperty: true })) continue;
      for (const { 0: word, index } of text.data.matchAll(/[\p{L}’]+/gu)) {
        const range = new Range();
        range.setStart(text, index);
        range.setEnd(text, index + word.length);
        const { left, right } = range.getBoundingClientRect();
        const room = control.getBoundingClientRect();
        const isOutside =
          left < Math.max(0, room.left) - 1 || right > Math.min(innerWidth, room.right) + 1;
        const lines = new Set([...range.getClientRects()].map(({ y }) => Math.round(y)));
        if (isOutside || lines.size > 1) broken.add(word);
      }
    }
    return [...broken];
  });
}

export function countLines(locator) {
  return locator.evaluate((element) => {
    const { height } = element.getBoundingClientRect();
    return Math.round(height / Number.parseFloat(getComputedStyle(element).lineHeight));
  });
}
