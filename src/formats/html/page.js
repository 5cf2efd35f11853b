"use strict";
const all = (selector) => [...document.querySelectorAll(selector)];
const one = (id) => document.getElementById(id);
const frames = all(".frame"), plays = all("#board [data-from]"), rows = all("#moves tbody tr");
const charts = all(".chart"), list = one("moves"), last = frames.length - 1;
const tried = all("#board .tried"), tries = all(".tries button");
let now = last;

// The board of one frame. With a button of a side line, that line is laid on it as far as the button's move.
function draw(frame, chosen) {
  for (const play of plays) {
    const from = Number(play.dataset.from), until = Number(play.dataset.until ?? Infinity);
    play.classList.toggle("off", frame < from || frame >= until);
    play.classList.toggle("new", frame === from && !chosen);
  }
  for (const play of tried) {
    const ahead = play.dataset.line === chosen?.dataset.line ? play.dataset.ply - chosen.dataset.ply : 1;
    play.classList.toggle("off", ahead > 0);
    play.classList.toggle("new", ahead === 0);
  }
  tries.forEach((button) => button.setAttribute("aria-pressed", button === chosen));
}

function show(frame) {
  frames[now].hidden = true;
  rows[now - 1]?.classList.remove("now");
  now = Math.max(0, Math.min(last, frame));
  frames[now].hidden = false;
  draw(now);
  const row = rows[now - 1];
  row?.classList.add("now");
  // scrollIntoView would move the page too, and take the board off a phone's screen.
  list.scrollTop = row ? row.offsetTop - list.clientHeight / 2 : 0;
  for (const chart of charts) {
    chart.querySelector(".cursor").setAttribute("transform", `translate(${chart.dataset.width * now / last})`);
  }
  one("first").disabled = one("back").disabled = now === 0;
  one("next").disabled = one("last").disabled = now === last;
}

const keys = { Home: "first", ArrowLeft: "back", ArrowRight: "next", End: "last" };
one("first").onclick = () => show(0);
one("back").onclick = () => show(now - 1);
one("next").onclick = () => show(now + 1);
one("last").onclick = () => show(last);
tries.forEach((button) => {
  button.onclick = () => button.getAttribute("aria-pressed") === "true" ? draw(now) : draw(Number(button.dataset.from), button);
});
rows.forEach((row, index) => { row.onclick = () => show(index + 1); });
charts.forEach((chart) => chart.addEventListener("click", (event) => {
  const point = new DOMPoint(event.clientX, event.clientY).matrixTransform(chart.getScreenCTM().inverse());
  show(Math.round(point.x * last / chart.dataset.width));
}));
document.addEventListener("keydown", (event) => {
  if (keys[event.key] && !(event.altKey || event.ctrlKey || event.metaKey)) {
    event.preventDefault();
    one(keys[event.key]).click();
  }
});
document.querySelector("nav").hidden = false;
show(0);
