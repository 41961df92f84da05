// The gateway's routes.

const PATIENCE_MS = 30_000; // far above any real turn, so a silent connection counts as a dropped one

/** A call that failed. The status is 0 when no answer came. */
export class ApiError extends Error {
  constructor(status, detail, waitSeconds = 0) {
    super(typeof detail === "string" ? detail : "The service could not take that message.");
    this.status = status;
    this.retryAt = status === 429 && waitSeconds > 0 ? Date.now() + 1000 * waitSeconds : null;
  }

  /** Whether the same call may succeed later. */
  get isPassing() {
    return this.status === 0 || this.status === 429 || this.status >= 500;
  }
}

export class Api {
  #base;

  constructor(base) {
    this.#base = base;
  }

  model() {
    return this.#call("GET", "model");
  }

  open(opening) {
    return this.#call("POST", "conversations", opening);
  }

  read(id) {
    return this.#call("GET", `conversations/${id}`);
  }

  send(id, message) {
    return this.#call("POST", `conversations/${id}/messages`, message);
  }

  erase(id) {
    return this.#call("DELETE", `conversations/${id}`);
  }

  async #call(method, path, body) {
    const request = {
      method,
      credentials: "omit",
      cache: "no-store",
      signal: AbortSignal.timeout(PATIENCE_MS),
    };
    if (body)
      Object.assign(request, { body: JSON.stringify(body), headers: { "Content-Type": "application/json" } });
    let response;
    try {
      response = await fetch(new URL(`api/${path}`, this.#base), request);
      if (response.ok) return response.status === 204 ? null : await response.json();
    } catch {
      throw new ApiError(0);
    }
    const refusal = await response.json().catch(() => ({})); // a proxy's error page is not JSON
    throw new ApiError(response.status, refusal.detail, Number(response.headers.get("Retry-After")));
  }
}
