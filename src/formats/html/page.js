"use strict";
const all = (selector) => [...document.querySelectorAll(selector)];
const one = (id) => document.getElementById(id);
const frames = all(".frame"), plays = all("#board [data-from]"), rows = all("#moves tbody tr");
const charts = all(".chart"), list = one("moves"), last = frames.length - 1;
let now = last;

function show(frame) {
  frames[now].hidden = true;
  rows[now - 1]?.classList.remove("now");
  now = Math.max(0, Math.min(last, frame));
  frames[now].hidden = false;
  for (const play of plays) {
    const from = Number(play.dataset.from), until = Number(play.dataset.until ?? Infinity);
    play.classList.toggle("off", now < from || now >= until);
    play.classList.toggle("new", now === from);
  }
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
