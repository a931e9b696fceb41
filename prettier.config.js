export default {
  printWidth: 110,
  // Prettier would lay html`` templates out as HTML, but htm drops the spaces around a line break and HTML
  // keeps one, so words would run together.
  embeddedLanguageFormatting: "off",
};
