// Builds elements. Strings only ever become text nodes, so what comes from a run is never markup.

/** Returns an HTML element. Attributes named on… are listeners; false and null leave things out. */
export function h(tag, attributes, ...children) {
  return fill(document.createElement(tag), attributes, children);
}

export function svg(tag, attributes, ...children) {
  return fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

function fill(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
    else if (isPresent(value)) element.setAttribute(name, value);
  }
  element.append(...children.flat(Infinity).filter(isPresent));
  return element;
}

function isPresent(value) {
  return value !== false && value !== null && value !== undefined;
}

const keys = new WeakMap();

/**
 * Gives `parent` one child for each item. The child of an item that it had before is not touched,
 * so focus, a selection and what was typed all outlive a refresh.
 */
export function sync(parent, items, create, keyOf = (item) => JSON.stringify(item)) {
  const wanted = new Map(items.map((item) => [keyOf(item), item]));
  const kept = new Map();
  for (const child of [...parent.children]) {
    if (wanted.has(keys.get(child))) kept.set(keys.get(child), child);
    else child.remove();
  }
  let next = parent.firstElementChild;
  for (const [key, item] of wanted) {
    const child = kept.get(key) ?? create(item);
    keys.set(child, key);
    if (child === next) next = next.nextElementSibling;
    else parent.insertBefore(child, next);
  }
}

/** Shows a message in an element, or hides the element if there is none. */
export function say(element, message) {
  element.hidden = !message;
  if (element.textContent !== message) element.textContent = message;
}
