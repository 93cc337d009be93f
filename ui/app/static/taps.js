// Guards the controls that write to the library; writing.py is the other half.
if (!window.umpireTaps) {
  window.umpireTaps = true;
  const WRITES = '[class*="st-key-write-"]', DOUBLE_TAP_MS = 800, PATIENCE_MS = 4000;
  const taps = () => document.querySelector("[data-taps]")?.dataset.taps;
  const sorted = (query) => [...new URLSearchParams(query)].filter(([, value]) => value).sort().join();
  const behind = () => sorted(document.querySelector(".bar")?.dataset.address) !== sorted(location.search);
  const uploading = () => document.querySelector('[data-testid="stFileChipIconSpinner"]');
  const overlap = (a, b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
  let last, sent, replaying;

  const send = () => { sent = { taps: taps(), at: performance.now() }; };
  // Streamlit can drop a message that another follows at once, and drops an upload whose page is left.
  const unanswered = () => {
    if (sent && uploading()) sent.at = performance.now();
    return sent && sent.taps === taps() && performance.now() - sent.at < PATIENCE_MS;
  };
  const hold = (event, waiting, replay) => {
    event.preventDefault();
    event.stopImmediatePropagation();
    const timer = setInterval(() => {
      if (waiting()) return;
      clearInterval(timer);
      replaying = true;
      replay();
      replaying = false;
    }, 30);
  };

  addEventListener("click", (event) => {
    if (replaying) return;
    const link = event.target.closest('a[href^="?"]'), button = event.target.closest(`${WRITES} [data-testid*="FormSubmit"] button`);
    const before = last;
    last = button && { at: event.timeStamp, box: button.getBoundingClientRect() };
    if (link && unanswered() && !(event.ctrlKey || event.metaKey || event.shiftKey)) {
      hold(event, unanswered, () => {
        if (document.querySelector("[data-refused]")) return; // leaving would take the reason and the text away
        const there = link.isConnected ? link : document.body.appendChild(link.cloneNode());
        there.click();
        if (there !== link) there.remove();
      });
    } else if (button && before && last.at - before.at < DOUBLE_TAP_MS && overlap(last.box, before.box)) {
      // The page may have been redrawn in between, with another button under the finger.
      event.preventDefault();
      event.stopImmediatePropagation();
    } else if (button) {
      // A button acts on the page that it was drawn with, so that page must be the one that was asked for.
      const key = [...button.closest(WRITES).classList].find((name) => name.startsWith("st-key-")), since = performance.now();
      const current = () => document.querySelector(`.${key} button`);
      const stale = () => (behind() || current()?.closest('[data-stale="true"]')) && performance.now() - since < PATIENCE_MS;
      const waiting = () => unanswered() || uploading() || stale();
      if (!waiting()) send();
      else hold(event, waiting, () => { if (current()) send(); current()?.click(); });
    }
  }, true);
  addEventListener("animationstart", (event) => { if (event.animationName === "refused") event.target.scrollIntoView({ block: "nearest" }); });
  addEventListener("input", () => { last = null; }, true);
  addEventListener("keydown", (event) => { if (!["Enter", " "].includes(event.key)) last = null; }, true);
  for (const type of ["change", "drop"]) {
    addEventListener(type, (event) => { if (event.target.closest(`${WRITES} .stFileUploader`)) send(); }, true);
  }
}
