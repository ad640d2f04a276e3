// Where things are. A proxy may serve the page under https, and below a path of its own.

const ROOM_PATH = /rooms\/([^/]+)\/*$/;

export function homeUrl() {
  return location.origin + location.pathname.replace(ROOM_PATH, "").replace(/\/*$/, "/");
}

/** @param {string} code */
export function roomUrl(code) {
  return `${homeUrl()}rooms/${encodeURIComponent(code)}`;
}

export function socketUrl() {
  return `${homeUrl().replace(/^http/, "ws")}ws`;
}

export function codeInAddress() {
  const written = ROOM_PATH.exec(location.pathname)?.[1];
  return written && codeIn(written);
}

/** The code in a link or an invite, or a code by itself, as a person might write it. @param {string} text */
export function codeIn(text) {
  const last =
    text
      .split(/[?#]/)[0]
      .split("/")
      .filter((part) => part.trim())
      .at(-1) ?? "";
  return last.toUpperCase().replace(/%[0-9A-F]{2}|[^A-Z0-9]/g, "");
}

export function isOnThisComputerOnly() {
  return /^(localhost|127\.[\d.]+|\[::1\])$/.test(location.hostname);
}
