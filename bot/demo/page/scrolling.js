// The conversation follows its newest message, unless the reader has scrolled back.

import { byId } from "./dom.js";

const NEARLY = 24;
const scroller = byId("scroller");
const latest = byId("latest");
let isFollowing = false;
let lastTop = 0;

export function follow() {
  isFollowing = true;
  latest.hidden = true;
  scroller.scrollTop = scroller.scrollHeight;
  lastTop = scroller.scrollTop;
}

/** Call it straight after a change, or a shift that the browser makes passes for the reader's. */
export function keepUp() {
  if (isFollowing) follow();
}

export function noteArrival() {
  latest.hidden = isFollowing;
}

scroller.addEventListener("scroll", () => {
  const { scrollTop, scrollHeight, clientHeight } = scroller;
  // Only moving up lets go: the foot also moves away whenever the conversation grows.
  if (scrollHeight - scrollTop - clientHeight < NEARLY) isFollowing = latest.hidden = true;
  else if (scrollTop < lastTop) isFollowing = false;
  lastTop = scrollTop;
});

const sizes = new ResizeObserver(keepUp);
sizes.observe(scroller);
sizes.observe(byId("conversation"));
latest.addEventListener("click", follow);
