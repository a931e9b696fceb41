// A browser's translation swaps text nodes for elements of its own, and Preact would go on updating the nodes that
// are gone. So they are put back for each redraw, and a translation stays only where its text has not changed.
import { options } from "../vendor/preact.js";

/** The children that Preact drew, of each parent whose text was swapped. @type {Map<Node, Node[]>} */
const drawn = new Map();

/** @param {MutationRecord[]} records none of them Preact's own */
function note(records) {
  for (const { target, removedNodes } of records) {
    if (drawn.has(target) || ![...removedNodes].some((node) => node instanceof Text)) continue;
    /** @type {Node[]} */
    let children = [...target.childNodes];
    for (const change of records.filter((record) => record.target === target).reverse()) {
      children = children.filter((node) => ![...change.addedNodes].includes(node));
      const at = change.nextSibling ? children.indexOf(change.nextSibling) : children.length;
      children.splice(at, 0, ...change.removedNodes);
    }
    drawn.set(target, children);
  }
}

/** Moves as little as it can, since a control that is moved loses the focus. @param {Node} parent @param {Node[]} children */
function arrange(parent, children) {
  for (const node of [...parent.childNodes]) if (!children.includes(node)) node.remove();
  children.forEach((node, at) => {
    if (parent.childNodes[at] !== node) parent.insertBefore(node, parent.childNodes[at] ?? null);
  });
}

/** @param {Node} parent */
const contents = (parent) => [...parent.childNodes].flatMap((node) => [node, node.nodeValue]);

/** Puts Preact's nodes back, and gives what restores the translation. @param {[Node, Node[]]} swapped */
function untranslate([parent, children]) {
  /** @type {Node[]} */
  const translated = [...parent.childNodes];
  const whole = children.every((node) => node instanceof Text || translated.includes(node));
  arrange(parent, children);
  const before = contents(parent);
  return () => {
    const after = contents(parent);
    const same = after.length === before.length && after.every((part, at) => part === before[at]);
    if (whole && same && parent.isConnected) arrange(parent, translated);
    else drawn.delete(parent);
  };
}

const observer = new MutationObserver(note);
observer.observe(document.body, { childList: true, subtree: true });

options.debounceRendering = (redraw) =>
  queueMicrotask(() => {
    note(observer.takeRecords());
    const restores = [...drawn].map(untranslate);
    redraw();
    restores.forEach((restore) => restore());
    observer.takeRecords();
  });
