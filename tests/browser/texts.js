// All that a player sees or hears on the present screen, as a list of texts.
() => {
  // A toast has been said, and `lang` marks what is in another language on purpose.
  const left = ".toasts, noscript, script, style, body [lang], [translate=no]";
  const texts = [document.title];
  for (const element of document.body.querySelectorAll("*")) {
    if (element.closest(left)) continue;
    const own = [...element.childNodes].filter((node) => node.nodeType === Node.TEXT_NODE);
    const spoken = ["aria-label", "aria-description", "aria-valuetext", "alt", "placeholder", "title"];
    const drawn = ["::before", "::after"].map((part) => getComputedStyle(element, part).content);
    texts.push(
      ...own.map((node) => node.data),
      ...spoken.map((name) => element.getAttribute(name) ?? ""),
      ...drawn.filter((content) => content.startsWith('"')),
    );
  }
  return texts.filter((text) => text.trim());
};
