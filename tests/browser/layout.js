// What is wrong with the present screen's layout, as a list of sentences.
() => {
  const problems = [];
  const root = document.documentElement;
  const describe = (element) => element.outerHTML.slice(0, 120);
  const shown = (selector) =>
    [...document.querySelectorAll(selector)].filter((it) => it.checkVisibility({ visibilityProperty: true }) && !it.closest(".unseen"));

  for (const control of shown("button, a.button, a.item, input:not([type=file]), select, summary")) {
    const { width, height } = control.getBoundingClientRect();
    const least = control.matches(".spot") ? 39.5 : 43.5;
    if (Math.min(width, height) < least) problems.push(`${width}×${height} px target: ${describe(control)}`);
  }
  for (const size of ["100%", "200%"]) {
    root.style.fontSize = size;
    for (const scroller of [root, ...shown("dialog, .dock")]) {
      if (scroller.scrollWidth > scroller.clientWidth + 1) problems.push(`at ${size} text it scrolls sideways: ${describe(scroller)}`);
    }
    // Names on the table screen are shortened on purpose, so that everyone fits.
    for (const element of shown("main :not(svg, svg *, input, select, .names *, .shortened), dialog :not(svg, svg *, input, select)")) {
      const { overflowX, overflowY } = getComputedStyle(element);
      const cut =
        (/hidden|clip/.test(overflowX) && element.scrollWidth > element.clientWidth + 1) ||
        (/hidden|clip/.test(overflowY) && element.scrollHeight > element.clientHeight + 1);
      if (cut && element.innerText?.trim()) problems.push(`at ${size} text this is cut off: ${describe(element)}`);
    }
  }
  root.style.fontSize = "";
  return problems;
}
