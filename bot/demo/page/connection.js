// The socket to `gamenight demo`. Who this tab is stays in its address, as ?as=player2.

const RETRY_MS = 1500;
const STOPPED = { problem: "The demo is not running." };

/** Tells of "open", "news" and "close". */
export const connection = new EventTarget();

const waiting = new Map();
let socket;
let retry;
let tickets = 0;

export function connect() {
  clearTimeout(retry);
  if (socket) {
    socket.onmessage = socket.onclose = null;
    socket.close();
  }
  socket = new WebSocket(`ws://${location.host}/socket${location.search}`);
  socket.onopen = () => tell("open");
  socket.onmessage = ({ data }) => {
    const { ticket, answer, ...news } = JSON.parse(data);
    tell("news", news);
    waiting.get(ticket)?.(answer);
    waiting.delete(ticket);
  };
  socket.onclose = () => {
    for (const settle of waiting.values()) settle(STOPPED);
    waiting.clear();
    tell("close");
    retry = setTimeout(connect, RETRY_MS);
  };
}

export function become(username) {
  history.replaceState(null, "", `?as=${username}`);
  connect();
}

/** Make one of the requests in requests.py. If it fails, the answer has a `problem`. */
export async function ask(action, details) {
  if (socket.readyState === WebSocket.CONNECTING) {
    await new Promise((resolve) => connection.addEventListener("open", resolve, { once: true }));
  }
  if (socket.readyState !== WebSocket.OPEN) return STOPPED;
  const ticket = ++tickets;
  // Half of an emoji, as a length limit can leave, is not valid text.
  const whole = (_, value) => (typeof value === "string" ? value.toWellFormed() : value);
  socket.send(JSON.stringify({ ticket, request: { do: action, ...details } }, whole));
  return new Promise((settle) => waiting.set(ticket, settle));
}

function tell(type, detail) {
  connection.dispatchEvent(new CustomEvent(type, { detail }));
}
