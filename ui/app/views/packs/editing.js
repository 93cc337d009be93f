const editor = () => document.querySelector(".st-key-code-file textarea");

// A tap on a mistake selects its line.
document.addEventListener("click", (event) => {
  const [fault, area] = [event.target.closest("[data-line]"), editor()];
  if (!fault || !area) return;
  const [lines, line] = [area.value.split("\n"), Number(fault.dataset.line) - 1];
  const start = lines.slice(0, line).reduce((length, text) => length + text.length + 1, 0);
  area.focus();
  area.setSelectionRange(start, start + (lines[line] ?? "").length);
  area.scrollTop = (line - 3) * parseFloat(getComputedStyle(area).lineHeight);
  area.scrollIntoView({ block: "center" });
});

// A phone would capitalise each key and curl each quotation mark.
keepUp(() => {
  for (const [name, value] of Object.entries({ spellcheck: "false", autocapitalize: "off", autocorrect: "off" })) {
    editor()?.setAttribute(name, value);
  }
});
