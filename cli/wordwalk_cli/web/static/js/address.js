// The address holds all that is shown, as #/route?name=value, so reload, Back and bookmarks work.

export function current() {
  const [, route, query] = location.hash.match(/^#?\/?([^?]*)\??(.*)$/s);
  return { route, params: Object.fromEntries(new URLSearchParams(query)) };
}

export function link(route, params = {}) {
  const given = Object.entries(params).filter(([, value]) => value || value === 0);
  const query = String(new URLSearchParams(given)).replace(/%2C|%2F/g, decodeURIComponent);
  return `#/${route}${query && "?"}${query}`;
}

/** Put what is already shown into the address; as a step that Back undoes, unless `replace`. */
export function record(route, params, { replace = false, state = null } = {}) {
  const address = link(route, params);
  if (replace || address === location.hash) history.replaceState(history.state, "", address);
  else history.pushState(state, "", address);
  dispatchEvent(new Event("recorded"));
}

/** Show what an address holds. The `state` is kept with this step, also through a reload. */
export function go(route, params, state = null) {
  record(route, params, { state });
  dispatchEvent(new Event("hashchange"));
}

export function pick(params, ...names) {
  return Object.fromEntries(names.map((name) => [name, params[name] ?? ""]));
}

export const listIn = (text) => (text ?? "").split(",").filter(Boolean);

export const without = (text, word) => listIn(text).filter((other) => other !== word);
