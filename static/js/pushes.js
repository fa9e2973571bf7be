// The hooks that the page's scripts share. connection.js calls them.

const hook = (name) => (listener) => document.addEventListener(name, ({ detail }) => listener(detail));

/** Something has come from the server, and is about to be shown. */
export const beforePush = hook("push:coming");
/** Something has come from the server, and is on show. */
export const onPush = hook("push:shown");
/** There is a new connection, so any reply that was awaited is lost. */
export const onConnect = hook("link:opened");
/** The listener is given each command that the page sends. */
export const onSend = hook("command:sent");

export const version = () => Number(document.getElementById("version").dataset.version);
export const isConnected = () => document.documentElement.dataset.link === "up";
