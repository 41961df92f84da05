// The one script that a page includes. It is a classic script, since only those can find their own tag.
(() => {
  const script = document.currentScript;
  const base = new URL(".", script.src);

  async function start() {
    const { mount } = await import(new URL("widget/mount.js", base));
    await mount(script, base);
  }

  if (document.readyState === "loading") document.addEventListener("DOMContentLoaded", start);
  else start();
})();
