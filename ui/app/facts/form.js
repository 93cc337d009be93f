// Each change of a field goes to the address at once. The fields follow the server only when it has caught up.
const DOUBLE_TAP_MS = 450;
const FINGER_PIXELS = 30;

const formOnPage = () => document.querySelector(".facts-form");
const drawnState = () => JSON.parse(document.querySelector(".facts-state")?.dataset.state ?? "null");
const isHere = (place) => Object.entries(place).every(([name, value]) => parameter(name) === value);
const fieldsOf = (holder) => [...holder.querySelectorAll(":scope > .field, :scope > fieldset > .field")];
const outermost = (element) => element.closest(".facts-form > .field");
const currentFacts = () => factsInAddress() ?? drawnState()?.facts ?? {};
const listOf = (field) => [currentFacts()[field.dataset.fact] ?? []].flat();

const change = (changes) => {
  const form = formOnPage();
  if (!form || !isHere(JSON.parse(form.dataset.place))) return; // the page is on its way elsewhere
  const facts = { ...currentFacts(), ...changes };
  const stated = fieldsOf(form).map((field) => field.dataset.fact).filter((name) => (facts[name] ?? null) !== null);
  storeFacts(Object.fromEntries(stated.map((name) => [name, facts[name]])));
};

// Text goes as it was typed, and the server reads the number in it.
const valueOf = (field) => {
  if (field.matches(".group")) {
    const parts = fieldsOf(field).map((part) => [part.dataset.fact, valueOf(part)]);
    return Object.fromEntries(parts.filter(([, value]) => value !== null));
  }
  if (field.querySelector(".toggle")) return JSON.parse(field.querySelector(":checked")?.value || "null");
  const input = field.querySelector("input, select");
  const text = input.value.trim();
  return (input.dataset.unit && /\d[.,]?$/.test(text) ? `${text} ${input.dataset.unit}` : text) || null;
};

const show = (field, shown) => {
  if (field.matches("[data-list]")) return showItems(field.querySelector(".items"), shown);
  if (field.matches(".group")) return fieldsOf(field).forEach((part) => show(part, shown[part.dataset.fact]));
  for (const input of field.querySelectorAll("input:not([data-typing]), select")) {
    if (input.type === "radio") input.checked = input.value === shown;
    else if (input.value !== shown) input.value = shown;
  }
};

const showItems = (holder, texts) => {
  if (JSON.stringify([...holder.children].map((item) => item.textContent)) === JSON.stringify(texts)) return;
  holder.replaceChildren(...texts.map((textContent) => Object.assign(document.createElement("button"), { textContent })));
};

// The parts of a list's next item wait for its Add button.
const commit = (input) => {
  const field = outermost(input);
  delete input.dataset.typing;
  if (!field.matches("[data-list]")) change({ [field.dataset.fact]: valueOf(field) });
  else if (!field.matches(".group") && input.value) add(field);
};

const add = (field) => {
  change({ [field.dataset.fact]: [...listOf(field), valueOf(field)] });
  for (const input of field.querySelectorAll("input, select")) {
    if (input.type === "radio") input.checked = input.defaultChecked;
    else input.value = "";
  }
};

const remove = (item) => {
  const field = outermost(item);
  const index = [...item.parentNode.children].indexOf(item);
  const rest = listOf(field).filter((_, place) => place !== index);
  item.remove();
  change({ [field.dataset.fact]: rest.length ? rest : null });
};

const step = (button) => {
  const [by, least, most] = JSON.parse(button.dataset.step);
  const input = button.parentNode.querySelector("input");
  if (!/^\s*(-?\d+)?\s*$/.test(input.value)) return;
  input.value = Math.max(least, Math.min(most, Number(input.value) + by));
  commit(input);
};

// Only what the remedy changes, since other facts may have changed after its link was drawn.
const applyRemedy = (link) => {
  const remedied = JSON.parse(new URL(link.href).searchParams.get("facts"));
  const drawn = drawnState().facts;
  const differs = ([name, value]) => JSON.stringify(value) !== JSON.stringify(drawn[name]);
  change(Object.fromEntries(Object.entries(remedied).filter(differs)));
  document.querySelector('[data-testid="stMain"]').scrollTo(0, 0);
};

// These go away when tapped, so the second half of a double tap would hit whatever takes their place.
const VANISHING = {
  ".remedies a": applyRemedy,
  ".facts-form .items > button": remove,
  ".facts-form button.add": (button) => add(outermost(button)),
  ".confirm-facts": () => change({}),
};
let vanished = null;
const isSecondHalf = (tap) =>
  vanished &&
  tap.timeStamp - vanished.timeStamp < DOUBLE_TAP_MS &&
  Math.hypot(tap.clientX - vanished.clientX, tap.clientY - vanished.clientY) < FINGER_PIXELS;
const swallow = (event) => {
  event.preventDefault();
  event.stopPropagation();
};

const tapped = (event) => {
  if (isSecondHalf(event)) return swallow(event);
  if (!formOnPage() || !drawnState() || event.ctrlKey || event.metaKey || event.shiftKey) return;
  // Safari leaves the focus in a field when a button is tapped.
  document.querySelectorAll(".facts-form [data-typing]").forEach((input) => input === event.target || commit(input));
  if (event.target.matches('.facts-form [type="radio"]')) commit(event.target);
  if (event.target.matches(".facts-form [data-step]")) step(event.target);
  for (const [selector, act] of Object.entries(VANISHING)) {
    const target = event.target.closest(selector);
    if (!target) continue;
    swallow(event);
    vanished = event.detail ? event : null; // a key press has no place
    return act(target);
  }
};

const listen = (type, selector, act) =>
  document.addEventListener(type, (event) => event.target.matches?.(`.facts-form ${selector}`) && act(event.target, event));

document.addEventListener("click", tapped, true);
document.addEventListener("mousedown", (event) => isSecondHalf(event) && swallow(event), true);
listen("input", '[type="text"]', (input) => (input.dataset.typing = ""));
listen("change", "select", commit);
listen("focusout", "[data-typing]", commit);
listen("keydown", '[type="text"]', (input, event) => {
  if (event.key !== "Enter") return;
  if (input.matches("[data-typing]")) commit(input);
  if (matchMedia("(pointer: coarse)").matches) input.blur(); // the keyboard would cover the verdict
});
addEventListener("popstate", (event) => {
  if (event.isTrusted) document.querySelectorAll(".facts-form [data-typing]").forEach((input) => delete input.dataset.typing);
});
steadyWhileTapping(".facts-form", ".st-key-check-verdict, .st-key-answer-verdict, .st-key-answer-notes");

keepUp(() => {
  const [form, state] = [formOnPage(), drawnState()];
  if (!form || !state || !isHere(state.address) || !isHere(JSON.parse(form.dataset.place))) return;
  if (state.converted) return storeFacts(state.facts, "replaceState");
  for (const field of fieldsOf(form).filter((field) => field.dataset.fact in state.shown)) {
    show(field, state.shown[field.dataset.fact]);
    field.classList.toggle("missing", state.missing.includes(field.dataset.fact));
  }
  const fold = form.closest(".facts-fold:not([data-opened])");
  if (fold && (state.address.facts || state.missing.length)) {
    fold.open = true;
    fold.dataset.opened = ""; // once, so that it can be closed
  }
});
