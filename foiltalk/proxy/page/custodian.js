// The token is kept in this variable only, so closing or reloading the page signs out.
let token = "";
const notice = document.getElementById("notice");

function say(message, { isError = false, secret = "" } = {}) {
  notice.className = isError ? "error" : "";
  notice.textContent = message;
  if (secret) notice.append(Object.assign(document.createElement("code"), { textContent: secret }));
  notice.focus();
}

function send(path, body) {
  const headers = { Authorization: `Bearer ${token}`, "Content-Type": "application/json" };
  return fetch(path, { method: body ? "POST" : "GET", headers, body: JSON.stringify(body), cache: "no-store" });
}

async function show() {
  const reply = await send("custodian");
  if (reply.status === 429 || reply.status >= 500) throw new Error(`its status was ${reply.status}`);
  const page = new DOMParser().parseFromString(await reply.text(), "text/html");
  document.querySelector("main").replaceWith(page.querySelector("main"));
  if (!reply.ok) say("That token is wrong, revoked, or not a custodian's.", { isError: true });
}

async function change(form, route) {
  const filled = [...form.elements].filter((field) => field.name && field.value);
  const body = filled.map((field) => [field.name, field.type === "number" ? field.valueAsNumber : field.value]);
  const reply = await send(`api/custodian/${route}`, Object.fromEntries(body));
  const answer = await reply.json();
  say(answer.message ?? answer.detail, { isError: !reply.ok, secret: answer.token });
  if (reply.ok || reply.status === 401) await show();
}

document.addEventListener("submit", async (event) => {
  event.preventDefault();
  const form = event.target;
  // Not through `form.dataset`, which a field of that name hides.
  const [route, question] = ["data-to", "data-confirm"].map((name) => form.getAttribute(name));
  if (question && !confirm(question)) return;
  if (form.hasAttribute("data-sign-in")) token = form.querySelector("#token").value.trim();
  const button = form.querySelector("button");
  button.disabled = true;
  say("");
  try {
    await (route ? change(form, route) : show());
  } catch (error) {
    // Added, so that a token that was just issued stays on the page.
    notice.append(` The proxy did not answer: ${error.message}.`);
    notice.className = "error";
  } finally {
    button.disabled = false;
  }
});
