// Texts stored by name for as long as the tab lives. One that is damaged or out of date is not there.

const MOST = 50; // the entries that a browser's history holds
// Another version of this script may mean something else by the same text.
const script = /** @type {HTMLScriptElement} */ (document.currentScript);

/** @type {(text: string) => number} FNV-1a */
function hash(text) {
  let sum = 0x811c9dc5;
  for (let i = 0; i < text.length; i++) sum = Math.imul(sum ^ text.charCodeAt(i), 0x01000193);
  return sum;
}

export class Shelf {
  /**
   * @param {string} key
   * @param {() => string} basis what the texts rest on
   */
  constructor(key, basis) {
    this.key = `explosive-nim ${key}`;
    this.basis = basis;
    /** @type {number | undefined} */
    this.seal = undefined;
    /** @type {Map<string, string>} what this page has put, in case storage is off or full */
    this.own = new Map();
  }

  /** @type {(text: string) => string} */
  sum(text) {
    this.seal ??= hash(script.src + script.text + this.basis());
    return String(hash(this.seal + text));
  }

  /** @returns {Map<string, string>} oldest first */
  all() {
    try {
      const [sum, text] = sessionStorage.getItem(this.key)?.split('\n') ?? [];
      if (text && sum === this.sum(text)) return new Map(JSON.parse(text));
    } catch {
      // The reader has turned storage off.
    }
    return this.own;
  }

  /** @param {string} name */
  get(name) {
    return this.own.get(name) ?? this.all().get(name);
  }

  latest() {
    return [...this.all().values()].at(-1);
  }

  /**
   * @param {string} name
   * @param {string} text
   */
  put(name, text) {
    const all = this.all();
    for (const texts of [all, this.own]) {
      texts.delete(name);
      texts.set(name, text);
    }
    // If storage is full, the oldest make room.
    for (let count = Math.min(all.size, MOST); count > 0; count >>= 1) {
      const list = JSON.stringify([...all].slice(-count));
      try {
        sessionStorage.removeItem(this.key); // so that a text too large to keep leaves no older one in its place
        return sessionStorage.setItem(this.key, `${this.sum(list)}\n${list}`);
      } catch {
        continue;
      }
    }
  }
}
