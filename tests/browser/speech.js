// Stands in for the browser's speech, and writes down what it is asked to say.
/** @param {string[]} locales one voice for each */
(locales) => {
  const synthesis = Object.assign(new EventTarget(), {
    locales,
    getVoices: () => synthesis.locales.map((lang) => ({ lang, localService: true, default: false })),
    cancel() {},
    speak({ text, lang }) {
      sessionStorage.spoken = JSON.stringify([...JSON.parse(sessionStorage.spoken ?? "[]"), [lang, text]]);
    },
  });
  Object.defineProperty(window, "speechSynthesis", { value: synthesis });
  window.SpeechSynthesisUtterance = class {
    constructor(text) {
      this.text = text;
    }
  };
};
