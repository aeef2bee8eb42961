// Forms and menus. They open over the conversation, where no edit can disturb them.

import { ask } from "./connection.js";
import { byId, el } from "./dom.js";
import { drawText, labelOf } from "./message.js";

const PARAGRAPH = 2;
const dialog = byId("dialog");

/** Whether the form was submitted. */
export async function fillIn({ title, parts }) {
  const problem = el("p", { class: "problem", role: "alert" });
  const form = frame(title, [...parts.map(drawPart), problem], "Submit");
  const fields = [...form.querySelectorAll("input, textarea, select")];
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    const answer = await ask("submit", { texts: fields.map((field) => field.value) });
    if (answer.problem) problem.textContent = answer.problem;
    else if (form.isConnected) dialog.close("done");
  });
  return show(form, fields[0]);
}

/** The chosen values, or null if the menu was closed. */
export async function chooseFrom({ placeholder, options, min_values = 1, max_values = 1 }) {
  const title = placeholder || "Choose";
  if (max_values === 1) {
    const buttons = options.map((option) =>
      el(
        "button",
        { type: "submit", class: "option", value: `=${option.value}` },
        describe(option),
      ),
    );
    const isChosen = await show(frame(title, buttons), buttons[0]);
    return isChosen ? [dialog.returnValue.slice(1)] : null;
  }
  const boxes = options.map((option) =>
    el("input", { type: "checkbox", value: option.value, checked: option.default && "" }),
  );
  const rows = options.map((option, at) =>
    el("label", { class: "option" }, boxes[at], describe(option)),
  );
  const note = el("p", { class: "note" }, `Choose ${min_values} to ${max_values}.`);
  const form = frame(title, [note, ...rows], "Done");
  const chosen = () => boxes.filter((box) => box.checked).map((box) => box.value);
  const check = () => {
    const { length } = chosen();
    form.querySelector("[type=submit]").disabled = length < min_values || length > max_values;
  };
  form.addEventListener("change", check);
  check();
  return (await show(form, boxes[0])) ? chosen() : null;
}

function describe(option) {
  return el("span", {}, labelOf(option), option.description && el("small", {}, option.description));
}

function drawPart({ body, label, field }) {
  if (body) return el("div", { class: "body" }, drawText(body));
  if (field.options) {
    const options = field.options.map((each) =>
      el("option", { value: each.value, selected: each.default && "" }, labelOf(each)),
    );
    return el("label", {}, label, el("select", {}, options));
  }
  const input = el(field.style === PARAGRAPH ? "textarea" : "input", {
    placeholder: field.placeholder,
    minlength: field.min_length,
    maxlength: field.max_length,
    required: field.required !== false && "",
    autocapitalize: "off",
  });
  input.value = field.value ?? "";
  return el("label", {}, label, input);
}

function frame(title, content, submitLabel) {
  const cancel = el("button", { type: "button", class: "button" }, "Cancel");
  cancel.addEventListener("click", () => dialog.close(""));
  const submit =
    submitLabel &&
    el("button", { type: "submit", class: "button main", value: "done" }, submitLabel);
  return el(
    "form",
    { method: "dialog" },
    el("h2", { id: "dialog-title" }, title),
    el("div", { class: "fields" }, content),
    el("footer", {}, cancel, submit),
  );
}

function show(form, first) {
  dialog.replaceChildren(form);
  dialog.returnValue = "";
  dialog.showModal();
  first?.focus();
  return new Promise((resolve) => {
    dialog.addEventListener("close", () => resolve(dialog.returnValue !== ""), { once: true });
  });
}
