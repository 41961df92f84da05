// The conversation as this tab knows it. A message waits in the outbox until its answer arrives, and keeps
// its id through every retry and reload, so the gateway handles it once.
import { ApiError } from "./api.js";
import { Vocabulary } from "./vocabulary.js";

const EXPIRED = "The last conversation has ended, and what it held was erased. This is a new one.";
const ERASED = "Your conversation and your values have been erased. This is a new conversation.";

/**
 * Fires `change` whenever there is something new to show, `returned` with text that the gateway did not
 * take, `ended` when the gateway no longer holds the conversation, and then `erased` if `forget` did that.
 */
export class Conversation extends EventTarget {
  messages = [];
  values = {};
  words = null;
  problem = null;
  busy = false;
  #api;
  #memory;
  #loaded = false;
  #notices = [];
  #work = Promise.resolve();

  constructor(api, memory, audience) {
    super();
    this.#api = api;
    this.#memory = memory;
    this.audience = audience;
    this.outbox = memory.get("outbox") ?? [];
    addEventListener("online", () => this.problem?.isPassing && this.sync());
  }

  get #id() {
    return this.#memory.get("id");
  }

  send(text) {
    const id = crypto.getRandomValues(new Uint32Array(4)).join("-"); // randomUUID is missing on plain HTTP
    this.#setOutbox([...this.outbox, { text, message_id: id }]);
    this.#changed();
    return this.sync();
  }

  /** Opens or restores the conversation if need be, and delivers whatever waits. */
  sync() {
    return this.#inTurn(async () => {
      this.problem = null;
      this.busy = true;
      this.#changed();
      try {
        while (!this.#loaded || this.outbox.length) await this.#step();
      } catch (error) {
        if (!(error instanceof ApiError)) throw error;
        this.problem = error;
      } finally {
        this.busy = false;
        this.#changed();
      }
    });
  }

  /** Rejects unless the gateway has really erased the conversation. */
  async forget() {
    await this.#inTurn(async () => {
      try {
        if (this.#id) await this.#api.erase(this.#id);
      } catch (error) {
        if (error.status !== 404) throw error;
      }
      this.#setOutbox([]);
      this.#end([{ from: "widget", text: ERASED }]);
      this.dispatchEvent(new Event("erased"));
    });
    this.sync();
  }

  #inTurn(task) {
    const done = this.#work.then(task);
    this.#work = done.catch(() => {});
    return done;
  }

  async #step() {
    this.words ??= new Vocabulary((await this.#api.model()).schema);
    if (!this.#id) return this.#load(await this.#api.open(this.audience));
    try {
      // After a reload the outbox goes first, since the transcript may or may not hold its message already.
      if (this.outbox.length) await this.#deliver(this.outbox[0]);
      else this.#load(await this.#api.read(this.#id));
    } catch (error) {
      if (error.status !== 404) throw error;
      this.#returnOutbox();
      this.#end([{ from: "widget", text: EXPIRED }]);
    }
  }

  async #deliver(message) {
    let answer;
    try {
      answer = await this.#api.send(this.#id, message);
    } catch (error) {
      if (!error.isPassing) this.#returnOutbox();
      throw error;
    }
    this.#setOutbox(this.outbox.slice(1));
    if (answer.forgotten) this.#end(answer.messages.map(({ text }) => ({ from: "widget", text })));
    else if (this.#loaded) this.#take(answer, [{ from: "user", text: message.text }]);
  }

  #load(answer) {
    if (answer.id) this.#memory.set("id", answer.id);
    this.#loaded = true;
    this.messages = [];
    this.#take(answer, this.#notices.splice(0));
  }

  #take(answer, before) {
    this.messages.push(...before, ...answer.messages.map((message) => ({ from: "bot", ...message })));
    this.values = answer.values ?? {};
    this.audience = answer.audience ?? this.audience;
    this.#changed();
  }

  #end(notices) {
    this.#memory.set("id", undefined);
    this.#loaded = false;
    this.#notices = notices;
    this.messages = [...notices];
    this.values = {};
    this.dispatchEvent(new Event("ended"));
    this.#changed();
  }

  #returnOutbox() {
    const detail = this.outbox.map(({ text }) => text).join("\n");
    this.#setOutbox([]);
    if (detail) this.dispatchEvent(new CustomEvent("returned", { detail }));
  }

  #setOutbox(messages) {
    this.outbox = messages;
    this.#memory.set("outbox", messages);
  }

  #changed() {
    this.dispatchEvent(new Event("change"));
  }
}
