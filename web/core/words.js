// The page's words, in this phone's language. See docs/words.md.
import { FluentBundle, FluentResource } from "../vendor/fluent.js";
import { contents, loadContents } from "./contents.js";
import { fetchFile } from "./files.js";
import { recall, remember } from "./memory.js";

/** @import {ComponentChildren} from "preact" */
/** @import {Language} from "./contents.js" */
/** @typedef {Record<string, string | number | Date>} Values */

const ENGLISH = "en";
// Stands for a drawn value while its sentence is formatted. No name can hold a control character.
const SLOT = "\u0001";

/** One language's catalogues, each fetched once. */
class Words {
  /** @type {Map<string, Promise<void>>} */
  #fetched = new Map();

  /** @param {Language} language */
  constructor(language) {
    this.language = language;
    this.bundle = new FluentBundle(language.locale, { useIsolating: false });
  }

  /** Fails if any cannot be fetched, and tries that one again the next time. */
  async load() {
    // A module that arrives meanwhile may need one more.
    for (let count = 0; count < needed.size;) {
      count = needed.size;
      await Promise.all([...needed].map((name) => this.#catalogue(name)));
    }
  }

  /** @param {string} name @returns {Promise<void>} */
  #catalogue(name) {
    const fetching = this.#fetched.get(name) ?? this.#fetch(name);
    this.#fetched.set(name, fetching);
    return fetching;
  }

  /** @param {string} name */
  async #fetch(name) {
    const [folder, file] = name.split("/");
    try {
      const response = await fetchFile(`${folder}/words/${this.language.tag}/${file}.ftl`);
      // A catalogue that nobody has translated yet is read in English.
      if (response.status === 404 && this.language.tag !== ENGLISH)
        return await wordsOf(ENGLISH).#catalogue(name);
      if (!response.ok) throw new Error(`${name}: ${response.status}`);
      this.bundle.addResource(new FluentResource(await response.text()));
    } catch (error) {
      this.#fetched.delete(name);
      throw error;
    }
  }

  /** @param {string} id @param {Values} [values] */
  text(id, values) {
    const pattern = this.bundle.getMessage(id)?.value;
    if (!pattern) return null;
    /** @type {Error[]} */
    const errors = [];
    const text = this.bundle.formatPattern(pattern, values, errors);
    if (errors.length) console.error(`${id}: ${errors.join()}`);
    return text;
  }
}

const needed = new Set(["core/page"]);
/** @type {Map<string, Words>} */
const known = new Map();
/** @type {Set<() => void>} */
const watchers = new Set();
/** @type {Set<string>} */
const missed = new Set();
/** @type {Words} */
let current;
let switches = 0;

/** @param {string} tag */
function wordsOf(tag) {
  const language = contents.languages.find((each) => each.tag === tag) ?? contents.languages[0];
  const words = known.get(language.tag) ?? new Words(language);
  known.set(language.tag, words);
  return words;
}

/** The menu's choice, or else the first of the browser's languages that is spoken here. */
function wanted() {
  const asked = [recall("language") ?? [], navigator.languages]
    .flat()
    .flatMap((tag) => [tag, tag.split("-")[0]]);
  return asked.find((tag) => contents.languages.some((each) => each.tag === tag)) ?? ENGLISH;
}

/**
 * Changes nothing until all its words are in, and nothing at all if it fails or a later call overtakes it.
 * @param {string} [tag] @param {Promise<unknown>} [ready] is waited for too
 * @returns {Promise<boolean>} whether it is now spoken
 */
export async function speak(tag = wanted(), ready = undefined) {
  const [words, turn] = [wordsOf(tag), ++switches];
  // Nothing is drawn before the first language is in, but the first screen is already loading.
  current ??= words;
  await ready;
  await words.load();
  if (turn !== switches) return false;
  current = words;
  document.documentElement.lang = words.language.tag;
  watchers.forEach((watcher) => watcher());
  return true;
}

/** From the menu. Fails offline even if the catalogues are here, since the server has half the words. @param {string} tag */
export async function chooseLanguage(tag) {
  if (await speak(tag, loadContents())) remember("language", tag);
}

/** An effect that fetches words from the server lists its `tag`, to run again when that changes. */
export const language = () => current.language;

/** @param {() => void} watcher called whenever the words change @returns {() => void} stops it */
export function watchWords(watcher) {
  watchers.add(watcher);
  return () => void watchers.delete(watcher);
}

/**
 * Called at the top of a module, which `useModule` then holds back until the catalogue is in.
 * @param {string} name such as "parks/play", for web/parks/words/LANGUAGE/play.ftl
 */
export function loadWords(name) {
  needed.add(name);
}

export const wordsLoaded = () => current.load();

/** English is fetched only once the phone's own language turns out to have a gap. @param {string} id */
async function fallBack(id) {
  missed.add(id);
  await wordsOf(ENGLISH).load();
  if (wordsOf(ENGLISH).bundle.hasMessage(id)) watchers.forEach((watcher) => watcher());
  else console.error(`No catalogue has the message ${id}`);
}

/** One whole sentence or label. Call it while drawing, so that it follows the language. @param {string} id @param {Values} [values] */
export function t(id, values) {
  const text = current.text(id, values) ?? known.get(ENGLISH)?.text(id, values);
  if (text == null && !missed.has(id)) fallBack(id).catch(() => missed.delete(id));
  return text ?? "";
}

/**
 * As `t`, for a sentence with drawn things in it: a token, a link, a bold figure.
 * @param {string} id @param {Record<string, ComponentChildren>} drawn @param {Values} [values]
 * @returns {ComponentChildren[]}
 */
export function rich(id, drawn, values) {
  const slots = Object.fromEntries(Object.keys(drawn).map((name) => [name, SLOT + name + SLOT]));
  const parts = t(id, { ...values, ...slots }).split(SLOT);
  return parts.map((part, index) => (index % 2 ? drawn[part] : part));
}
