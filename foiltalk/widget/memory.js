// What survives a reload. It is kept for this tab only, since clinics share their computers.

const holders = new Map(); // a key of the storage, and the element whose chat uses it

export class TabMemory {
  #key;
  #items = {};

  /** The memory for the chat in `host`: the first, from `place` on, that no other chat on the page uses. */
  static claim(name, place, host) {
    const key = place ? `${name} ${place + 1}` : name;
    if (holders.get(key)?.isConnected) return TabMemory.claim(name, place + 1, host);
    holders.set(key, host);
    return new TabMemory(key);
  }

  constructor(key) {
    this.#key = key;
    try {
      this.#items = JSON.parse(sessionStorage.getItem(key)) ?? {};
    } catch {
      // A browser may forbid storage. The chat then works until the page is left.
    }
  }

  get(name) {
    return this.#items[name];
  }

  set(name, value) {
    this.#items[name] = value;
    try {
      sessionStorage.setItem(this.#key, JSON.stringify(this.#items));
    } catch {
      // As above.
    }
  }
}
