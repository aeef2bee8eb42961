// How a message looks. Its parts come from drawing.py and markdown.py.

import { el } from "./dom.js";
import { time } from "./times.js";

const BUTTON = 2;
const BUTTON_STYLES = { 1: "main", 3: "good", 4: "danger" };
const TAGS = {
  title: "h3",
  heading: "h4",
  subheading: "h5",
  quote: "blockquote",
  block: "pre",
  bold: "strong",
  italic: "em",
  underline: "u",
  struck: "s",
  code: "code",
  mention: "bdi",
};
const GOLDEN_ANGLE = 137.5;

/** Every part has its place even when empty, so that an edit changes each where it stands. */
export function drawMessage(message, { busy, problem }) {
  const { author, context } = message;
  const marks = ["private", "pinged", "loading"].filter((mark) => message[mark]);
  return el(
    "article",
    { class: ["message", ...marks].join(" "), "data-id": message.id, tabindex: -1 },
    el(
      "p",
      { class: "context" },
      context && [el("bdi", {}, context.name), " ", ...drawText(context.text)],
    ),
    avatar(author),
    el(
      "header",
      {},
      el("bdi", { class: "author" }, author.name),
      author.bot && el("span", { class: "badge" }, "bot"),
      time(new Date(message.at), "t"),
      message.edited && el("span", {}, "edited"),
      !message.private &&
        el("button", { type: "button", class: "reply", "data-reply": "" }, "Reply"),
    ),
    el("div", { class: "body" }, message.loading ? "Thinking…" : drawText(message.body)),
    el(
      "p",
      { class: "reactions" },
      message.reactions.map((emoji) => el("span", {}, emoji)),
    ),
    el("div", { class: "pictures" }, message.pictures.map(picture)),
    el(
      "div",
      { class: "rows" },
      message.rows.map((row) =>
        el(
          "div",
          {},
          row.map((each) => control(each, busy)),
        ),
      ),
    ),
    el("p", { class: "problem" }, problem),
    el(
      "footer",
      {},
      message.open &&
        el("button", { type: "button", class: "invite", "data-invite": "" }, "Invite guests"),
      message.private && [
        "Only you can see this · ",
        el("button", { type: "button", "data-dismiss": "" }, "Dismiss"),
      ],
    ),
  );
}

export function drawText(nodes) {
  return nodes.map((node) => {
    if (typeof node === "string") return node;
    const children = drawText(node.children);
    switch (node.kind) {
      case "time":
        return time(new Date(node.at * 1000), node.style);
      case "link":
        return el("a", { href: node.url, target: "_blank", rel: "noreferrer" }, children);
      case "command":
        return el("button", { type: "button", class: "mention", "data-command": "" }, children);
      default:
        return el(TAGS[node.kind] ?? "p", { class: node.kind }, children);
    }
  });
}

export function avatar({ name, bot, number }) {
  if (bot) return el("img", { class: "avatar", src: "icon.svg", alt: "" });
  const [initial] = new Intl.Segmenter().segment(name);
  const element = el("span", { class: "avatar", "aria-hidden": true }, initial.segment);
  element.style.setProperty("--hue", 50 + number * GOLDEN_ANGLE);
  return element;
}

export function labelOf({ emoji, label }) {
  return [emoji?.name, label].filter(Boolean).join(" ");
}

function picture({ url, alt }) {
  return el("img", { src: url, alt: alt ?? "" });
}

function control(item, busy) {
  if (item.url) {
    return el(
      "a",
      { class: "button", href: item.url, target: "_blank", rel: "noreferrer" },
      labelOf(item),
    );
  }
  const attributes = {
    type: "button",
    "data-custom-id": item.custom_id,
    "aria-disabled": item.disabled, // A button that is really disabled drops the focus.
    "aria-busy": item.custom_id === busy,
  };
  if (item.type === BUTTON) {
    const style = BUTTON_STYLES[item.style] ?? "plain";
    return el("button", { ...attributes, class: `button ${style}` }, labelOf(item));
  }
  const chosen = item.options?.filter((option) => option.default).map(labelOf);
  const text = chosen?.join(", ") || item.placeholder || "Choose";
  return el("button", { ...attributes, class: "button menu", "aria-haspopup": "dialog" }, text);
}
