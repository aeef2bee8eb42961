// Making and updating elements. Strings only ever become text nodes.

export const byId = (id) => document.getElementById(id);

/** Attributes and children that are false, null or undefined are left out. */
export function el(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (isGiven(value)) element.setAttribute(name, value);
  }
  element.append(...children.flat().filter(isGiven));
  return element;
}

const isGiven = (value) => value !== false && value !== null && value !== undefined;

/** Make `old` look like `fresh` in place, so that focus, a selection and a half-made click last. */
export function patch(old, fresh) {
  if (old.nodeName !== fresh.nodeName) {
    old.replaceWith(fresh);
  } else if (old.nodeType === Node.TEXT_NODE) {
    if (old.data !== fresh.data) old.data = fresh.data;
  } else {
    for (const name of old.getAttributeNames()) {
      if (!fresh.hasAttribute(name)) old.removeAttribute(name);
    }
    for (const { name, value } of fresh.attributes) {
      if (old.getAttribute(name) !== value) old.setAttribute(name, value);
    }
    patchChildren(old, [...fresh.childNodes]);
  }
}

export function patchChildren(parent, children) {
  const present = [...parent.childNodes];
  for (const [index, child] of children.entries()) {
    if (present[index]) patch(present[index], child);
    else parent.append(child);
  }
  for (const extra of present.slice(children.length)) extra.remove();
}

/** One listener for every match of `selector` inside `parent`, now or later. */
export function onClick(parent, selector, handle) {
  parent.addEventListener("click", (event) => {
    const target = event.target.closest(selector);
    if (target && target.ariaDisabled !== "true") handle(target);
  });
}
