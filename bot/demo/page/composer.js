// Where chat, replies and commands are typed. slash.py makes the picker's suggestions.

import { ask } from "./connection.js";
import { fillIn } from "./dialogs.js";
import { byId, el, onClick } from "./dom.js";
import { follow } from "./scrolling.js";

const input = byId("text");
const picker = byId("picker");
const list = byId("suggestions");
const replying = byId("replying");
const NONE = -1;

let suggestions = [];
let highlighted = NONE;
let repliedTo = null;

export function write(text) {
  input.value = text;
  input.focus();
  input.scrollLeft = input.scrollWidth;
  suggest();
}

export function replyTo(message) {
  repliedTo = message?.id ?? null;
  replying.hidden = !message;
  if (message) {
    replying.querySelector("bdi").textContent = message.author.name;
    input.focus();
  }
}

/** Whether it went through. */
export async function send(text) {
  const answered = ask("send", { text, reply_to: repliedTo });
  replyTo(null);
  follow();
  const { problem, form } = await answered;
  byId("problem").textContent = problem ?? "";
  if (form) fillIn(form);
  return !problem;
}

async function suggest() {
  const text = input.value;
  byId("problem").textContent = "";
  // Until the new ones come, Enter must not pick a suggestion made for older text.
  highlight(NONE);
  const offer = text.startsWith("/") ? await ask("suggest", { text }) : {};
  if (input.value === text) showPicker(document.activeElement === input ? offer : {});
}

function showPicker(offer) {
  suggestions = offer.suggestions ?? [];
  picker.hidden = !offer.help;
  input.ariaExpanded = suggestions.length > 0;
  byId("help").textContent = offer.help ?? "";
  list.replaceChildren(
    ...suggestions.map(({ label, hint }, index) =>
      el(
        "div",
        { role: "option", id: `suggestion-${index}`, "data-index": index },
        el("b", {}, label),
        el("small", {}, hint),
      ),
    ),
  );
  highlight(offer.ready || suggestions.length === 0 ? NONE : 0);
}

function highlight(index) {
  highlighted = index;
  for (const [at, option] of [...list.children].entries()) option.ariaSelected = at === index;
  input.setAttribute("aria-activedescendant", list.children[index]?.id ?? "");
  list.children[index]?.scrollIntoView({ block: "nearest" });
}

/** Whether the key was used up. */
function pressInPicker({ key, shiftKey }) {
  const count = suggestions.length;
  if (key === "Escape") showPicker({});
  else if (count === 0) return false;
  else if (key === "ArrowDown") highlight((highlighted + 1) % count);
  else if (key === "ArrowUp") highlight((Math.max(highlighted, 0) + count - 1) % count);
  else if (key === "Tab" && !shiftKey) write(suggestions[Math.max(highlighted, 0)].text);
  else if (key === "Enter" && highlighted !== NONE) write(suggestions[highlighted].text);
  else return false;
  return true;
}

input.addEventListener("input", suggest);
input.addEventListener("blur", () => showPicker({}));
input.addEventListener("keydown", (event) => {
  if (event.isComposing) return;
  if (!picker.hidden && pressInPicker(event)) event.preventDefault();
  else if (event.key === "Escape") replyTo(null);
});

// As in any chat, typing goes to the composer from wherever the focus is. Space presses a button.
document.addEventListener("keydown", ({ key, ctrlKey, metaKey, target }) => {
  const isTyping = /^\S$/u.test(key) && !ctrlKey && !metaKey;
  if (isTyping && !target.closest("input, select, dialog")) input.focus();
});

const composer = byId("composer");
// A tap beside the field leaves the focus in it, and so a phone's keyboard stays up.
composer.addEventListener("mousedown", (event) => event.target === input || event.preventDefault());
composer.addEventListener("submit", async (event) => {
  event.preventDefault();
  const text = input.value;
  input.value = "";
  showPicker({});
  if (!(await send(text))) input.value ||= text;
});
onClick(list, "[role=option]", (option) => write(suggestions[option.dataset.index].text));
onClick(replying, "button", () => replyTo(null));
byId("slash").addEventListener("click", () => {
  write(input.value === "/" && !picker.hidden ? "" : "/");
});
