// Joins the page's parts to the socket.

import { connect, connection } from "./connection.js";
import { clear, update } from "./conversation.js";
import { byId } from "./dom.js";
import { showRoom } from "./panel.js";
import { setLocale } from "./times.js";

connection.addEventListener("open", () => {
  byId("offline").hidden = true;
  clear();
});
connection.addEventListener("close", () => {
  byId("offline").hidden = false;
});
connection.addEventListener("news", ({ detail: news }) => {
  if (news.room) {
    setLocale(news.room.me.locale);
    showRoom(news.room);
  }
  update(news);
});
connect();
