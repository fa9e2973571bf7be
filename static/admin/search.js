// Searches a set's list as one types, and fetches its next page as one nears the end.

const PAUSE_MS = 120;

const form = document.getElementById("search");
const found = document.getElementById("found");
let timer;
let newestRequest = 0;

// Resolves to nothing if a newer request has begun, or the server can't be reached.
async function fetched(query) {
  const request = ++newestRequest;
  const answer = await fetch(form.dataset.asks + query).catch(() => null);
  const page = new DOMParser().parseFromString((await answer?.text()) ?? "", "text/html");
  if (request !== newestRequest) return null;
  const list = page.getElementById("found");
  if (!list) document.getElementById("count").textContent = "No answer. Reload the page.";
  return list;
}

async function search() {
  const asked = new URLSearchParams([...new FormData(form)].filter(([, value]) => value));
  const query = `?${asked}`;
  nearing.disconnect();
  const list = await fetched(query);
  if (!list) return;
  history.replaceState(null, "", `${asked}` ? query : location.pathname);
  document.getElementById("count").textContent = list.dataset.count;
  found.replaceChildren(...list.children);
  watchForMore();
}

const nearing = new IntersectionObserver(
  async ([{ isIntersecting, target: more }]) => {
    if (!isIntersecting) return;
    nearing.disconnect();
    const list = await fetched(more.search);
    if (!list) return;
    more.replaceWith(...list.children);
    watchForMore();
  },
  { rootMargin: "150% 0px" },
);

function watchForMore() {
  const more = document.getElementById("more");
  if (more) nearing.observe(more);
}

form.addEventListener("input", () => {
  clearTimeout(timer);
  timer = setTimeout(search, PAUSE_MS);
});
form.addEventListener("submit", (event) => {
  event.preventDefault();
  search();
});
watchForMore();
