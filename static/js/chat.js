// The chat: what is being typed, what is unread, and a glimpse of each new message.
// Also the host's search for a guest to mute.

import { send } from "./connection.js";
import { beforePush, isConnected, onConnect, onPush, onSend } from "./pushes.js";

const PREVIEW_MS = 4500;
const PREVIEW_LINE_PX = 18;
const NARROWEST_PREVIEW_PX = 140;
const NEAR_THE_END_PX = 40;
/** Where a game's screen has only words, which a preview may cover. */
const SPARE_PLACES = ".dock .tale, .dock .dare, #standing";

const page = document.documentElement;
const byId = (id) => document.getElementById(id);
const numberOf = (message) => Number(message?.id.slice("said-".length) ?? 0);
const messagesAfter = (number) => [...byId("messages").children].filter((each) => numberOf(each) > number);
const isMine = (message) => message.firstChild.textContent === byId("unread").dataset.me;
const copyOf = (message) => [...message.cloneNode(true).childNodes];

/** It outlives the page, which is loaded again for each game of the night. */
const memory = { read: 0, draft: "" };
const memoryKey = () => `kaijus-chat:${byId("unread").dataset.night}`;

function withStorage(use) {
  try {
    use(sessionStorage);
  } catch {
    // The browser allows none.
  }
}

function remember(news) {
  Object.assign(memory, news);
  withStorage((storage) => storage.setItem(memoryKey(), JSON.stringify(memory)));
}

let [field, ticker, refusal, newest, previewTimer] = [];
/** It stays in the field until it shows up in the chat, so a refusal or a dropped line loses nothing. */
let sent = null;
let isAtTheEnd = true;

function clearIfDelivered(fresh) {
  if (!sent || !fresh.some((each) => isMine(each) && each.lastChild.textContent === sent.trim())) return;
  if (field.value.startsWith(sent)) field.value = field.value.slice(sent.length);
  sent = null;
  remember({ draft: field.value });
}

function countUnread() {
  if (byId("chat").open && memory.read !== newest) remember({ read: newest });
  const count = messagesAfter(memory.read).filter((each) => !isMine(each)).length;
  byId("unread").textContent = count ? `${count} unread` : "";
  page.toggleAttribute("data-unread", count > 0);
  page.style.setProperty("--unread", `"${Math.min(count, 99)}"`);
}

function endPreview() {
  clearTimeout(previewTimer);
  if (!byId("chat")) return;
  byId("chat-preview").replaceChildren();
  placePreview();
}

function preview(message) {
  endPreview();
  byId("chat-preview").append(...copyOf(message));
  previewTimer = setTimeout(endPreview, PREVIEW_MS);
}

/** With no place to spare, it is only read out. */
function placePreview() {
  const bubble = byId("chat-preview");
  const isOnShow = (place) => {
    const { x, y, width, height } = place.getBoundingClientRect();
    return width >= NARROWEST_PREVIEW_PX && place.contains(document.elementFromPoint(x + width / 2, y + height / 2));
  };
  const place = bubble.firstChild && !ticker && [...document.querySelectorAll(SPARE_PLACES)].find(isOnShow);
  bubble.className = place ? "said aloud" : "visually-hidden";
  if (!place) return bubble.removeAttribute("style");
  const { top, left, width, height } = place.getBoundingClientRect();
  Object.assign(bubble.style, { top: `${top}px`, left: `${left}px`, width: `${width}px` });
  bubble.style.setProperty("--lines", Math.max(1, Math.floor(height / PREVIEW_LINE_PX)));
}

/** A sheet covers the page's own notice. */
function repeatRefusal() {
  if (refusal === byId("refusal").firstChild) return;
  refusal = byId("refusal").firstChild;
  sent = null;
  if (byId("chat").open) byId("chat-refusal").textContent = refusal.textContent;
}

function update() {
  if (!byId("chat")) return;
  const last = byId("messages").lastElementChild;
  const fresh = messagesAfter(newest ?? Infinity);
  const isNewPage = field !== byId("chat-text");
  newest = numberOf(last);
  if (isNewPage) {
    withStorage((storage) => Object.assign(memory, JSON.parse(storage.getItem(memoryKey()))));
    field = byId("chat-text");
    field.value ||= memory.draft;
    refusal = byId("refusal").firstChild;
  }
  if (last && (fresh.length || ticker !== byId("latest"))) byId("latest")?.replaceChildren(...copyOf(last));
  ticker = byId("latest");
  clearIfDelivered(fresh);
  repeatRefusal();
  if (fresh.length && !byId("chat").open) preview(last);
  if (fresh.length || isNewPage) countUnread();
  placePreview();
  if (byId("chat").open && (isAtTheEnd || fresh.some(isMine))) scrollToTheEnd();
}

const scrollToTheEnd = () => byId("chat-log").scrollTo(0, byId("chat-log").scrollHeight);

beforePush(() => {
  const log = document.querySelector("#chat[open] #chat-log");
  if (log) isAtTheEnd = log.scrollHeight - log.scrollTop - log.clientHeight < NEAR_THE_END_PX;
});
onPush(update);
onConnect(() => setTimeout(() => (sent = null)));
onSend((command) => command.do === "say" && byId("chat-refusal").replaceChildren());
addEventListener("pointerdown", endPreview);

document.addEventListener("sheet:opened", ({ target }) => {
  if (target.id !== "chat") return;
  byId("chat-refusal").replaceChildren();
  countUnread();
  scrollToTheEnd();
});

document.addEventListener("submit", (event) => {
  if (event.target.id !== "chat-form") return;
  event.preventDefault();
  field.focus(); // The keyboard stays up.
  if (!field.value.trim() || sent === field.value || !isConnected()) return;
  sent = field.value;
  send({ do: "say", text: sent });
});

document.addEventListener("input", ({ target }) => {
  if (target === field) remember({ draft: field.value });
  if (target.id === "find-guest") findGuest(target.value);
});

/** By style, which a morph leaves alone. */
function findGuest(part) {
  for (const name of document.querySelectorAll("#guests-detail bdi")) {
    name.parentElement.style.display = name.textContent.toLowerCase().includes(part.trim().toLowerCase()) ? "" : "none";
  }
}

document.addEventListener("close", ({ target }) => target.id === "audience-and-chat" && (byId("find-guest").value = ""), true);

update();
