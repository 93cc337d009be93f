// Each tap adds its event to the address at once, whatever the server is still drawing.
const DOUBLE_TAP_MS = 1000;
const NOTICE_MS = 5000;

const eventsSoFar = () => [factsInAddress()?.events ?? []].flat();
const boxesOf = (pad) => [...pad.querySelectorAll("input")];
const nameOf = (box) => box.parentNode.textContent;
let chosen = null; // outlives the buttons, which a change of language replaces
let lastBreak = -Infinity;
let notice;

const update = () => {
  const pad = document.querySelector(".taps");
  if (!pad) return;
  if (chosen) boxesOf(pad).forEach((box) => (box.checked = chosen.includes(nameOf(box))));
  const count = eventsSoFar().length;
  const full = count >= Number(pad.dataset.longest);
  for (const button of pad.querySelectorAll("[data-event]")) {
    button.disabled = full || ("units" in JSON.parse(button.dataset.event) && !pad.querySelector(":checked"));
  }
  pad.querySelector(".undo").disabled = !count;
  pad.querySelector(".full").hidden = !full;
};

// Other events do come in quick pairs, but a second break would eliminate.
const isDoubleBreak = (event, time) =>
  event.kind === "break" &&
  time - lastBreak < DOUBLE_TAP_MS &&
  JSON.stringify(event) === JSON.stringify(eventsSoFar().at(-1));

document.addEventListener("click", ({ target, timeStamp }) => {
  const pad = target.closest(".taps");
  if (!pad || parameter("check") !== pad.dataset.check) return;
  const units = boxesOf(pad).filter((box) => box.checked).map(nameOf);
  const countedOnce = pad.querySelector(".counted-once");
  countedOnce.hidden = true;
  if (target.matches("input")) {
    chosen = units;
    update();
  } else if (target.matches(".undo")) {
    storeFacts({ events: eventsSoFar().slice(0, -1) });
  } else if (target.matches("[data-event]")) {
    const event = JSON.parse(target.dataset.event);
    event.units &&= units;
    if (isDoubleBreak(event, timeStamp)) {
      countedOnce.hidden = false;
      clearTimeout(notice);
      notice = setTimeout(() => (countedOnce.hidden = true), NOTICE_MS);
      return;
    }
    if (event.kind === "break") lastBreak = timeStamp;
    storeFacts({ events: [...eventsSoFar(), event] });
  }
});
steadyWhileTapping(".taps", ".st-key-tracker-verdict");
keepUp(update);
