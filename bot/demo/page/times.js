// Discord's timestamps, in the reader's language. Countdowns stay live.

import { el } from "./dom.js";

const UNITS = { year: 31536000, month: 2592000, day: 86400, hour: 3600, minute: 60, second: 1 };
const STYLES = {
  t: { timeStyle: "short" },
  T: { timeStyle: "medium" },
  d: { dateStyle: "short" },
  D: { dateStyle: "long" },
  f: { dateStyle: "long", timeStyle: "short" },
  F: { dateStyle: "full", timeStyle: "short" },
  s: { dateStyle: "short", timeStyle: "short" },
  S: { dateStyle: "short", timeStyle: "medium" },
};

let locale;

export function setLocale(chosen) {
  locale = chosen;
}

export function time(date, style) {
  const datetime = date.toISOString();
  // A screen reader does not read out each tick of a timer.
  if (style === "R") return el("time", { datetime, role: "timer" }, fromNow(date));
  return el("time", { datetime }, date.toLocaleString(locale, STYLES[style]));
}

function fromNow(date) {
  const seconds = Math.round((date - Date.now()) / 1000);
  const unit = Object.keys(UNITS).find((each) => Math.abs(seconds) >= UNITS[each]) ?? "second";
  return new Intl.RelativeTimeFormat(locale).format(Math.round(seconds / UNITS[unit]), unit);
}

setInterval(() => {
  for (const timer of document.querySelectorAll("time[role=timer]")) {
    const text = fromNow(new Date(timer.dateTime));
    if (timer.textContent !== text) timer.textContent = text;
  }
}, 500);
