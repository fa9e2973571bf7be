// The one hook that the page's scripts share: something has come down the socket, and is on show.

export function onPush(listener) {
  document.addEventListener("htmx:ws:after:message:incoming", listener);
}

export const version = () => Number(document.getElementById("version").dataset.version);
