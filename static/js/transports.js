// The two ways to the server. Each gives `receive` the text of its messages and `end` the code with
// which it closes, and returns `send` and `close`. After `close` it calls neither. A reply that comes
// by a request of its own goes to `show`, because it doesn't prove that the stream is alive.

import { version } from "./pushes.js";

export const NO_ANSWER = 1006;
const NORMAL_END = 1000;
const OPENING_MS = 5000;
const EVENT_PREFIX = "data: ";
/** These change what one connection is shown, so they must reach the server that holds it. */
const FOR_THE_STREAM = ["hint", "remove", "decline"];

export function openSocket(url, receive, end) {
  const socket = new WebSocket(url.href.replace(/^http/, "ws"));
  // Some phones and proxies leave a socket silent for minutes, instead of refusing it.
  const deadline = setTimeout(() => end(NO_ANSWER), OPENING_MS);
  socket.onmessage = ({ data }) => {
    clearTimeout(deadline);
    receive(data);
  };
  socket.onclose = ({ code }) => end(code);
  return {
    send: (command) => socket.send(JSON.stringify(command)),
    close() {
      clearTimeout(deadline);
      socket.onmessage = socket.onclose = null;
      socket.close();
    },
  };
}

async function* eventsIn(response) {
  const reader = response.body.getReader();
  const decoder = new TextDecoder();
  let unfinished = "";
  for (let chunk; !(chunk = await reader.read()).done; ) {
    const events = (unfinished + decoder.decode(chunk.value, { stream: true })).split("\n\n");
    unfinished = events.pop();
    yield* events.map((event) => event.slice(EVENT_PREFIX.length));
  }
}

const isHintOnShow = (command) => command?.do === "hint" && command.seen === version();

/** Plain HTTP, as in app/api/streams.py: one long response, and a request for each command. */
export function openStream(url, receive, end, show) {
  const commands = new AbortController();
  let stream = new AbortController();

  async function post(route, command, { signal }, read) {
    try {
      const options = { method: "POST", body: JSON.stringify(command), signal };
      const response = await fetch(new URL(route + url.search, url), options);
      if (response.ok) await read(response, signal);
      else end(NO_ANSWER);
    } catch {
      if (!signal.aborted) end(NO_ANSWER);
    }
  }

  const follow = (command) =>
    post("stream", command, stream, async (response, signal) => {
      for await (const text of eventsIn(response)) {
        if (signal.aborted) return;
        const code = Number(text);
        // The new stream would take the hint away, unless it is asked for again.
        if (code === NORMAL_END) return follow(isHintOnShow(command) ? command : undefined);
        if (code) return end(code);
        await receive(text);
      }
      end(NO_ANSWER);
    });

  function send(command) {
    if (FOR_THE_STREAM.includes(command.do)) {
      stream.abort();
      stream = new AbortController();
      return follow(command);
    }
    post("command", command, commands, async (response) => {
      const reply = await response.text();
      if (reply) show(reply);
    });
  }

  follow();
  return { send, close: () => [commands, stream].forEach((requests) => requests.abort()) };
}
