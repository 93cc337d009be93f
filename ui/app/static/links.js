// A plain link would reload the page and start a new session. Streamlit redraws on popstate, so use that.
if (!window.umpireLinks) {
  window.umpireLinks = true;
  // A switch changes its own parameter only, since the address may have moved on after the bar was drawn.
  const switched = (link) => {
    const [drawn, wanted, now] = [link.closest(".bar").dataset.address, link.search, location.search].map(
      (query) => new URLSearchParams(query),
    );
    for (const name of new Set([...drawn.keys(), ...wanted.keys()])) {
      if (!wanted.has(name)) now.delete(name);
      else if (wanted.get(name) !== drawn.get(name)) now.set(name, wanted.get(name));
    }
    return new URL(`?${now}`, location).href;
  };
  document.addEventListener("click", (event) => {
    // A page of a PDF is too small on a phone, so a tap opens it at full size.
    if (event.target.matches('[data-testid="stImage"] img')) open(event.target.src);
    const link = event.target.closest('a[href^="?"]');
    if (!link || event.button || event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    const address = link.closest(".bar .switch") ? switched(link) : link.href;
    if (address !== location.href) history.pushState({}, "", address);
    dispatchEvent(new PopStateEvent("popstate"));
    if (!link.closest("[data-stay], .st-key-offers")) document.querySelector('[data-testid="stMain"]').scrollTo(0, 0);
  });
  // A restarted server knows no button until it has drawn the page, and would ignore the first tap.
  const state = "data-test-connection-state";
  new MutationObserver((changes) => {
    const isBack = changes.some(({ oldValue, target }) => oldValue !== "CONNECTED" && target.getAttribute(state) === "CONNECTED");
    if (isBack) dispatchEvent(new PopStateEvent("popstate"));
  }).observe(document.body, { subtree: true, attributeFilter: [state], attributeOldValue: true });
  // On a phone the keyboard would cover the verdict.
  document.addEventListener("keyup", (event) => {
    const asked = event.key === "Enter" && event.target.closest(".st-key-question");
    if (asked && matchMedia("(pointer: coarse)").matches) event.target.blur();
  });
}
