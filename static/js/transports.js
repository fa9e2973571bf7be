// The two ways to the server. Each gives `receive` the text of its messages and `end` the code with
// which it closes, and returns `send` and `close`. After `close` it calls neither.

import { version } from "./pushes.js";

export const NO_ANSWER = 1006;
const NORMAL_END = 1000;
const HANDSHAKE_MS = 4000;
const EVENT_PREFIX = "data: ";
/** These change what one connection is shown, so they must reach the server that holds it. */
const FOR_THE_STREAM = ["hint", "remove", "decline"];

export function openSocket(url, receive, end) {
  const socket = new WebSocket(url.href.replace(/^http/, "ws"));
  // Some phones leave a socket that they won't open waiting for minutes.
  const deadline = setTimeout(() => end(NO_ANSWER), HANDSHAKE_MS);
  socket.onopen = () => clearTimeout(deadline);
  socket.onmessage = ({ data }) => receive(data);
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
export function openStream(url, receive, end) {
  let requests = new AbortController();

  async function post(route, command, read) {
    const { signal } = requests;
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
    post("stream", command, async (response, signal) => {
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
      requests.abort();
      requests = new AbortController();
      return follow(command);
    }
    post("command", command, async (response) => {
      const reply = await response.text();
      if (reply) receive(reply);
    });
  }

  follow();
  return { send, close: () => requests.abort() };
}
