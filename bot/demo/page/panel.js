// The things to try, who is here, and who this tab is.

import { send } from "./composer.js";
import { ask, become } from "./connection.js";
import { byId, el, onClick, patchChildren } from "./dom.js";
import { avatar } from "./message.js";

const PARTY = 4;
const profile = byId("profile");
let room;

export function showRoom(latest) {
  const { me, people, guests, languages } = latest;
  if (JSON.stringify(me) !== JSON.stringify(room?.me)) {
    const options = Object.entries(languages).map(([value, name]) => el("option", { value }, name));
    patchChildren(profile.elements.locale, options);
    profile.elements.locale.value = me.locale;
    profile.elements.name.value = me.name;
  }
  room = latest;
  byId("messages").lang = me.locale;
  document.title = `${me.name} · Game Night demo`;
  byId("me").replaceChildren(
    avatar(me),
    el("bdi", {}, me.name),
    el("span", { "aria-hidden": true }, "☰"),
  );
  byId("me").ariaLabel = `${me.name}: people and games`;
  patchChildren(byId("people"), people.map(drawPerson));
  patchChildren(
    byId("guests"),
    guests.map((guest) => el("span", {}, nameTag(guest))),
  );
  byId("send-home").ariaDisabled = guests.length === 0;
  document.body.classList.toggle("has-guests", guests.length > 0);
}

function nameTag(person) {
  const badges = person.badges.map((badge) => el("span", { class: "badge" }, badge));
  return [avatar(person), el("bdi", {}, person.name), ...badges];
}

function drawPerson(person) {
  const { name, username } = person;
  return el(
    "li",
    {},
    el(
      "button",
      { type: "button", "data-become": username, "aria-current": username === room.me.username },
      nameTag(person),
    ),
    el(
      "a",
      {
        class: "icon",
        href: `?as=${username}`,
        target: "_blank",
        title: "Open in a new tab",
        "aria-label": `Be ${name} in a new tab`,
      },
      "↗\uFE0E",
    ),
  );
}

async function change(action, details) {
  const { problem } = await ask(action, details);
  byId("panel-problem").textContent = problem ?? "";
  return !problem;
}

function close() {
  if (byId("panel").matches(":popover-open")) byId("panel").hidePopover();
}

function saveProfile(event) {
  event.preventDefault();
  change("change", Object.fromEntries(new FormData(profile)));
}

byId("shortcuts").append(...[...byId("starters").children].map((each) => each.cloneNode(true)));
onClick(document, "[data-send]", ({ dataset }) => {
  close();
  send(dataset.send);
});
onClick(byId("people"), "[data-become]", ({ dataset }) => {
  close();
  become(dataset.become);
});
onClick(document, "[data-invite]", () => change("invite", { count: PARTY }));
onClick(document, "#invite", () => change("invite", { count: room.guests.length + 1 }));
onClick(document, "#send-home", () => change("sendhome"));
matchMedia("(width >= 50rem)").addEventListener("change", close);
profile.addEventListener("change", saveProfile);
profile.addEventListener("submit", saveProfile);
byId("add").addEventListener("submit", async (event) => {
  event.preventDefault();
  if (await change("add", { name: event.target.elements.name.value })) event.target.reset();
});
