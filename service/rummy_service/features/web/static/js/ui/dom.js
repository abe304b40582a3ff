// Building elements. Strings only ever become text nodes, so a name can never become markup.

const isProps = (value) => value?.constructor === Object;
const present = (children) => children.flat(Infinity).filter((child) => child || child === 0);

function build(create, selector, parts) {
  const [tag, ...classes] = selector.split(".");
  const element = create(tag);
  const props = isProps(parts[0]) ? parts.shift() : {};
  for (const [name, value] of Object.entries(props)) {
    if (value === undefined || value === null) continue;
    if (name === "is") classes.push(...Object.keys(value).filter((key) => value[key]));
    else if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
    else if (name.startsWith("--")) element.style.setProperty(name, value);
    else if (name.startsWith("aria-")) element.setAttribute(name, value);
    else if (value !== false) element.setAttribute(name, value === true ? "" : value);
  }
  if (classes.length) element.classList.add(...classes);
  element.append(...present(parts));
  return element;
}

/** `h("p.note", {is: {lit: true}, onclick, "--size": 2}, "text", child)`; props are optional. */
export const h = (selector, ...parts) =>
  build((tag) => document.createElement(tag), selector, parts);

export const svg = (selector, ...parts) =>
  build((tag) => document.createElementNS("http://www.w3.org/2000/svg", tag), selector, parts);

/** Replaces the children. The focus passes to the new control with the same `data-key`. */
export function fill(parent, ...children) {
  const key = parent.contains(document.activeElement) && document.activeElement.dataset.key;
  parent.replaceChildren(...present(children));
  if (key) parent.querySelector(`[data-key="${CSS.escape(key)}"]`)?.focus({ preventScroll: true });
}

export const plural = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;
