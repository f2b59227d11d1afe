// A value that the browser keeps. If it refuses, the value lasts until the page is loaded again.

export function kept(name, storage = "sessionStorage", parse = JSON.parse, write = JSON.stringify) {
  let value = null;
  try {
    value = parse(window[storage].getItem(name));
  } catch {}
  return {
    get: () => value,
    set(next) {
      value = next;
      try {
        window[storage].setItem(name, write(next));
      } catch {}
    },
  };
}
