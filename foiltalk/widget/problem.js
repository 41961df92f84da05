// The banner that says why a message has no answer. That message may have been an emergency.
import { button, fill, h, write } from "./dom.js";

const TICK_MS = 250;

export function problemBanner(conversation, moveFocus) {
  const reason = h("span", { role: "alert" });
  const countdown = h("span", { role: "timer" }); // outside the alert, or every second would be read out
  const again = button("Try again", retry, { hidden: true });
  const banner = h("div", { class: "problem" }, h("p", {}, reason, " ", countdown), again);
  let shown = null;
  let ticker;

  function retry() {
    if (again.matches(":focus")) moveFocus();
    conversation.sync();
  }

  function tick() {
    const seconds = Math.ceil((shown.retryAt - Date.now()) / 1000);
    if (seconds > 0) return write(countdown, `Trying again in ${seconds} s.`);
    clearInterval(ticker);
    retry();
  }

  conversation.addEventListener("change", () => {
    if (conversation.problem === shown) return;
    shown = conversation.problem;
    clearInterval(ticker);
    banner.classList.toggle("shown", Boolean(shown));
    fill(reason, shown && `${describe(shown)} ${conversation.emergencyLine}`);
    fill(countdown);
    again.hidden = !shown?.isPassing;
    if (!shown?.retryAt) return;
    ticker = setInterval(tick, TICK_MS);
    tick();
  });
  return banner;
}

function describe({ status, message }) {
  if (status === 0) return "The connection was lost.";
  if (status === 409) return `${message} “Forget me” does that.`;
  if (status === 429) return "The service has too many requests just now.";
  return status >= 500 ? "The service cannot answer just now." : message;
}
