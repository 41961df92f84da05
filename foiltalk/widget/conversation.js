// The conversation as this tab knows it. A message waits in the outbox until its answer arrives, and keeps
// its id through every retry and reload, so the gateway handles it once.
import { ApiError } from "./api.js";
import { Vocabulary } from "./vocabulary.js";

const EXPIRED = "The last conversation has ended, and what it held was erased. This is a new one.";
const ERASED = "Your conversation and your values have been erased. This is a new conversation.";
const BAD_LINK = "The values in that link could not be used.";
const NOBODY = { values: {}, person: 1, people: [], made_up: [] };

const notice = (text) => ({ from: "widget", text });

/**
 * Fires `change` whenever there is something new to show, and before that `answered` with the messages of a
 * turn, `returned` with typed text that the gateway did not take, or `ended` with who was in focus when the
 * gateway no longer holds the conversation. If it ended by the user's wish, `erased` follows.
 */
export class Conversation extends EventTarget {
  messages = [];
  model = null;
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
    this.#setPerson({ ...NOBODY, person: memory.get("person") });
    addEventListener("online", () => this.problem?.isPassing && this.sync());
  }

  get #id() {
    return this.#memory.get("id");
  }

  /** The last word on the real values of the person in focus. Other answers may be in other units. */
  get latestData() {
    return this.messagesAbout(this.person).findLast(({ kind }) => kind === "values")?.data ?? {};
  }

  get words() {
    return this.wordsFor({ units: this.latestData.units });
  }

  wordsFor(data) {
    return new Vocabulary(this.model.schema, this.audience, data ?? {});
  }

  /** Messages from before there were several people are about the first. */
  messagesAbout(person) {
    return this.messages.filter(({ data }) => data && (data.person ?? 1) === person);
  }

  get emergencyLine() {
    const contacts = this.model?.emergency_contacts ?? "Call your local emergency number.";
    return `In an emergency, do not wait. ${contacts}`;
  }

  /** With a Question, the text is only what the transcript shows. One that is on its way is not sent again. */
  send(text, question) {
    const isSame = (waiting) => JSON.stringify(waiting?.question) === JSON.stringify(question);
    if (!question || !isSame(this.outbox.at(-1))) {
      const id = crypto.getRandomValues(new Uint32Array(4)).join("-"); // randomUUID is missing on plain HTTP
      this.#setOutbox([...this.outbox, { text, question: question ?? undefined, message_id: id }]);
      this.#changed();
    }
    return this.sync();
  }

  /** Has the next `sync` start afresh from a link's opening, which is percent-encoded JSON. */
  follow(link) {
    this.#memory.set("link", link);
  }

  /** Opens or restores the conversation if need be, and delivers whatever waits. */
  sync() {
    return this.#inTurn(async () => {
      this.problem = null;
      this.busy = true;
      this.#changed();
      try {
        while (!this.#loaded || this.outbox.length || this.#memory.get("link") != null) await this.#step();
      } catch (error) {
        if (!(error instanceof ApiError)) throw error;
        this.problem = error;
      } finally {
        this.busy = false;
        this.#changed();
      }
    });
  }

  /**
   * Waits for the turn under way, and then erases if `isStillWanted()`.
   * Rejects unless the gateway has really erased the conversation.
   */
  async forget(isStillWanted) {
    await this.#inTurn(async () => {
      if (!isStillWanted()) return;
      if (this.#id) await this.#api.erase(this.#id);
      this.#memory.set("link", undefined);
      this.#erased([notice(ERASED)]);
    });
    this.sync();
  }

  #inTurn(task) {
    const done = this.#work.then(task);
    this.#work = done.catch(() => {});
    return done;
  }

  async #step() {
    this.model ??= await this.#api.model();
    if (this.#memory.get("link") != null) return this.#openLink(this.#memory.get("link"));
    if (!this.#id) return this.#load(await this.#api.open({ audience: this.audience }));
    const [waiting] = this.outbox;
    try {
      // After a reload the outbox goes first, since the transcript may or may not hold its message already.
      if (waiting) await this.#deliver(waiting);
      else this.#load(await this.#api.read(this.#id));
    } catch (error) {
      if (error.status !== 404) throw error;
      const unanswered = waiting ? `\n\nYour message was not answered. ${this.emergencyLine}` : "";
      this.#returnOutbox();
      this.#end([notice(EXPIRED + unanswered)]);
    }
  }

  /** What the tab held goes first: it is somebody else's, and nothing could reach it afterwards. */
  async #openLink(link) {
    if (this.#id) await this.#api.erase(this.#id);
    this.#erased([]);
    try {
      this.#load(await this.#api.open(JSON.parse(decodeURIComponent(link))));
    } catch (error) {
      if (error.isPassing) throw error;
      this.#notices = [notice(error instanceof ApiError ? `${BAD_LINK} ${error.message}` : BAD_LINK)];
    }
    if (this.#memory.get("link") === link) this.#memory.set("link", undefined);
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
    if (answer.forgotten) return this.#erased(answer.messages.map(({ text }) => notice(text)));
    if (this.#loaded) this.#take(answer, [{ from: "user", text: message.text }]);
    else this.#setPerson(answer);
    this.#tell("answered", answer.messages);
    if (this.#loaded) this.#changed();
  }

  #load(answer) {
    if (answer.id) this.#memory.set("id", answer.id);
    this.#loaded = true;
    this.messages = [];
    this.#take(answer, this.#notices.splice(0));
    this.#changed();
  }

  #take(answer, before) {
    this.messages.push(...before, ...answer.messages.map((message) => ({ from: "bot", ...message })));
    this.#setPerson(answer);
    this.audience = answer.audience ?? this.audience;
  }

  #setPerson(answer) {
    this.values = answer.values;
    this.person = answer.person ?? NOBODY.person;
    this.people = answer.people ?? NOBODY.people;
    this.madeUp = answer.made_up ?? NOBODY.made_up;
    this.#memory.set("person", this.person);
  }

  #erased(notices) {
    this.#setOutbox([]);
    this.#end(notices);
    this.#tell("erased");
    this.#changed();
  }

  #end(notices) {
    this.#memory.set("id", undefined);
    this.#loaded = false;
    this.#notices = notices;
    this.messages = [...notices];
    const { person } = this;
    this.#setPerson(NOBODY);
    this.#tell("ended", person);
    this.#changed();
  }

  /** A Question is not put in the message box: its control still holds it. */
  #returnOutbox() {
    const typed = this.outbox.filter(({ question }) => !question).map(({ text }) => text);
    this.#setOutbox([]);
    if (typed.length) this.#tell("returned", typed.join("\n"));
  }

  #setOutbox(messages) {
    this.outbox = messages;
    this.#memory.set("outbox", messages);
  }

  #changed() {
    this.#tell("change");
  }

  #tell(type, detail) {
    this.dispatchEvent(new CustomEvent(type, { detail }));
  }
}
