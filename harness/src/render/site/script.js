// Search, opening the fault that a link points at, and keeping that place under the other profile.
// The rest of the site needs no script.
"use strict";

const form = document.getElementById("search");
const input = form.querySelector("input");
const found = form.querySelector(".found");

function search(query) {
  const words = query.toLowerCase().split(/\s+/).filter(Boolean);
  const hasAll = (text) => words.every((word) => text.toLowerCase().includes(word));
  // A page has one title, or one for each profile.
  const pages = PAGES.map(([kind, titles, ...rest]) => [kind, titles[form.dataset.profile] ?? titles[0], ...rest]);
  const hits = pages.filter(([kind, title, , more]) => hasAll(`${kind} ${title} ${more}`));
  return hits.sort((a, b) => hasAll(b[1]) - hasAll(a[1]));
}

function item([kind, title, path]) {
  const [row, link, label] = ["li", "a", "small"].map((tag) => document.createElement(tag));
  link.href = new URL(path, new URL(form.dataset.front, location.href));
  label.textContent = kind;
  link.append(label, title);
  row.append(link);
  return row;
}

function show() {
  found.hidden = input.value.trim() === "";
  const hits = found.hidden ? [] : search(input.value);
  found.querySelector("p").textContent = hits.length ? `${hits.length} found` : "Nothing found";
  found.querySelector("ul").replaceChildren(...hits.map(item));
}

form.hidden = false;
for (const type of ["input", "focus", "click"]) input.addEventListener(type, show);
form.addEventListener("submit", (event) => {
  event.preventDefault();
  show();
  found.querySelector("a")?.click();
});
form.addEventListener("keydown", (event) => {
  const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  if (step) {
    event.preventDefault();
    if (found.hidden) show();
    const stops = [input, ...found.querySelectorAll("a")];
    stops[stops.indexOf(document.activeElement) + step]?.focus();
  } else if (event.key === "Escape") {
    input.focus();
    found.hidden = true;
  }
});
for (const type of ["click", "focusin"]) {
  document.addEventListener(type, (event) => {
    if (!form.contains(event.target)) found.hidden = true;
  });
}
document.addEventListener("keydown", (event) => {
  if (event.key === "/" && event.target !== input) {
    event.preventDefault();
    input.focus();
  }
});

function followAnchor() {
  document.querySelector("details:target")?.setAttribute("open", "");
  for (const link of document.querySelectorAll(".switch a")) link.hash = location.hash;
}
addEventListener("hashchange", followAnchor);
addEventListener("load", followAnchor);
