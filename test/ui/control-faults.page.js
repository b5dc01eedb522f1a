// Runs in the page, and lists the controls that a finger could not use. With a dialog open, only its own count.
(() => {
  const TOUCH_PIXELS = 44;
  /** A sheet that scrolls must show this much at a time. */
  const SHEET_PIXELS = 120;
  /** Layout rounds to fractions of a pixel. */
  const SLACK = 1;

  const scope = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;
  const shown = (selector) => [...scope.querySelectorAll(selector)].filter((it) => it.checkVisibility());
  const nameOf = (it) => (it.ariaLabel ?? (it.textContent || it.outerHTML)).trim().slice(0, 40);
  const scrolls = (overflow) => overflow === "auto" || overflow === "scroll";
  const ancestorsOf = (it) => (it === scope ? [] : [it.parentElement, ...ancestorsOf(it.parentElement)]);
  const holds = (outer, inner) =>
    inner.left >= outer.left - SLACK &&
    inner.top >= outer.top - SLACK &&
    inner.right <= outer.right + SLACK &&
    inner.bottom <= outer.bottom + SLACK;

  /** Unlike `scrollIntoView`, it moves only what the player can scroll. */
  function scrollTo(control) {
    for (const sheet of ancestorsOf(control)) {
      const [inner, outer] = [control, sheet].map((it) => it.getBoundingClientRect());
      const { overflowX, overflowY } = getComputedStyle(sheet);
      if (scrolls(overflowX)) sheet.scrollLeft += (inner.left + inner.right - outer.left - outer.right) / 2;
      if (scrolls(overflowY)) sheet.scrollTop += (inner.top + inner.bottom - outer.top - outer.bottom) / 2;
    }
  }

  function faultOf(control) {
    scrollTo(control);
    const box = control.getBoundingClientRect();
    const frames = ancestorsOf(control)
      .filter((it) => getComputedStyle(it).overflow !== "visible")
      .map((it) => it.getBoundingClientRect());
    if (Math.min(box.width, box.height) < TOUCH_PIXELS - 0.01) return "is too small to touch";
    if (![new DOMRect(0, 0, innerWidth, innerHeight), ...frames].every((frame) => holds(frame, box)))
      return "is clipped";
    if (control.matches("button, a") && control.scrollWidth > control.clientWidth + SLACK)
      return "is too narrow for its words";
    const hits = [box.left + 4, box.left + box.width / 2, box.right - 4].flatMap((x) =>
      [box.top + 4, box.top + box.height / 2, box.bottom - 4].map((y) => document.elementFromPoint(x, y)),
    );
    const cover = hits.find((hit) => !control.contains(hit));
    return cover === undefined ? null : `is covered by ${cover && nameOf(cover)}`;
  }

  const sheets = shown("*").filter((it) => scrolls(getComputedStyle(it).overflowY));
  const places = sheets.map(({ scrollLeft, scrollTop }) => [scrollLeft, scrollTop]);
  const faults = [
    ...sheets
      .filter((it) => it.scrollHeight > it.clientHeight + SLACK && it.clientHeight < SHEET_PIXELS)
      .map((it) => `${nameOf(it)} scrolls in only ${it.clientHeight} px`),
    ...shown("button, a[href], input, select, summary").flatMap((control) => {
      const fault = faultOf(control);
      return fault ? `${nameOf(control)} ${fault}` : [];
    }),
  ];
  sheets.forEach((sheet, at) => sheet.scrollTo(...places[at]));
  return faults;
})();
