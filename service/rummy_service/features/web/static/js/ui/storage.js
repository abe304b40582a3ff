// What this browser remembers. Where storage is refused, it lasts as long as the page.

const unsaved = new Map();

export function kept(name) {
  if (unsaved.has(name)) return unsaved.get(name);
  try {
    return JSON.parse(localStorage.getItem(`rummy.${name}`));
  } catch {
    return null;
  }
}

export function keep(name, value) {
  try {
    localStorage.setItem(`rummy.${name}`, JSON.stringify(value));
    unsaved.delete(name);
  } catch {
    unsaved.set(name, value);
  }
  return value;
}

export function forget(name) {
  unsaved.delete(name);
  try {
    localStorage.removeItem(`rummy.${name}`);
  } catch {
    // Nothing was stored.
  }
}
