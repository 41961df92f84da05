// What survives a reload. It is kept for this tab only, since clinics share their computers.

export class TabMemory {
  #key;
  #items = {};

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
