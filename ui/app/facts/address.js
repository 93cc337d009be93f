const STEADY_MS = 1200;

const parameter = (name) => new URLSearchParams(location.search).get(name) || null;

// Null where the address has none, or damaged ones, which the server reports.
const factsInAddress = () => {
  try {
    return JSON.parse(parameter("facts"));
  } catch {
    return null;
  }
};

// As one step of the browser's history, unless `how` is "replaceState". Streamlit redraws on popstate.
const storeFacts = (facts, how = "pushState") => {
  const query = new URLSearchParams(location.search);
  const text = JSON.stringify(facts);
  if (query.get("facts") === text) return;
  query.set("facts", text);
  history[how]({}, "", `?${query}`);
  dispatchEvent(new PopStateEvent("popstate"));
};

// Now, and whenever the address or the page has changed.
const keepUp = (update) => {
  new MutationObserver(update).observe(document.body, { childList: true, subtree: true });
  addEventListener("popstate", update);
  update();
};

// While taps keep coming, what stands above keeps its height, so that nothing moves from under the finger.
const steadyWhileTapping = (controls, above) => {
  let release;
  document.addEventListener("pointerdown", (event) => {
    if (!event.target.closest(controls)) return;
    for (const box of document.querySelectorAll(above)) {
      const height = `${box.getBoundingClientRect().height}px`;
      Object.assign(box.style, { minHeight: height, maxHeight: height, overflow: "hidden" });
    }
    clearTimeout(release);
    release = setTimeout(() => document.querySelectorAll(above).forEach((box) => box.removeAttribute("style")), STEADY_MS);
  });
};
