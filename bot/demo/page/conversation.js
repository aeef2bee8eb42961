// The list of messages: keeping it up to date, and what a press on one does.

import { replyTo, write } from "./composer.js";
import { ask } from "./connection.js";
import { chooseFrom, fillIn } from "./dialogs.js";
import { byId, onClick, patch } from "./dom.js";
import { drawMessage } from "./message.js";
import { follow, keepUp, noteArrival } from "./scrolling.js";

const ANSWER_MS = 3000;
/** A real round trip takes this long, so a double tap must not reach the next screen sooner. */
const HOLD_MS = 300;
const list = byId("messages");
/** By id: the `message`, its `element`, the control that is `busy`, and the last `problem`. */
const entries = new Map();
let pressedAt = -Infinity;

export function clear() {
  entries.clear();
  list.replaceChildren();
}

export function update({ messages = [], gone = [] }) {
  const hadFocus = document.activeElement.closest(".message");
  const wasEmpty = entries.size === 0;
  for (const id of gone) {
    entries.get(id).element.remove();
    entries.delete(id);
  }
  for (const message of messages) {
    if (entries.has(message.id)) {
      redraw(entries.get(message.id), { message });
    } else {
      const element = list.appendChild(drawMessage(message, {}));
      entries.set(message.id, { message, element });
      const answersPress = message.private && performance.now() - pressedAt < ANSWER_MS;
      if (wasEmpty || answersPress) follow();
      else noteArrival();
    }
  }
  keepUp();
  // Someone on the keyboard keeps their place when the button under them goes.
  if (hadFocus && document.activeElement === document.body) {
    (hadFocus.isConnected ? hadFocus : list.lastChild)?.focus({ preventScroll: true });
  }
}

function redraw(entry, changes) {
  Object.assign(entry, changes);
  patch(entry.element, drawMessage(entry.message, entry));
}

async function use(entry, customId) {
  if (list.ariaBusy) return;
  const control = entry.message.rows.flat().find((each) => each.custom_id === customId);
  const values = control.options && (await chooseFrom(control));
  if (values === null) return;
  pressedAt = performance.now();
  // All messages are held, as the answer may be a new one in the same place.
  list.ariaBusy = true;
  setTimeout(() => list.removeAttribute("aria-busy"), HOLD_MS);
  redraw(entry, { busy: customId, problem: null });
  const details = { message: entry.message.id, custom_id: customId, values };
  const { problem, form } = await ask(values ? "pick" : "click", details);
  redraw(entry, { busy: null, problem });
  if (form && (await fillIn(form))) follow();
}

const entryOf = (element) => entries.get(element.closest(".message").dataset.id);

onClick(list, "[data-custom-id]", (button) => use(entryOf(button), button.dataset.customId));
onClick(list, "[data-reply]", (button) => replyTo(entryOf(button).message));
onClick(list, "[data-command]", (button) => write(`${button.textContent} `));
onClick(list, "[data-dismiss]", (button) =>
  ask("dismiss", { message: entryOf(button).message.id }),
);
