// Fills each [data-lazy] place from its address, once it is about to be seen.

async function fill(place) {
  try {
    const response = await fetch(place.dataset.lazy);
    if (!response.ok) throw new Error(response.statusText);
    place.innerHTML = await response.text();
  } catch {
    place.textContent = "This part didn't load. Try reloading the page.";
  }
  delete place.dataset.lazy;
}

const watcher = new IntersectionObserver(
  (entries) => {
    for (const { target } of entries.filter((entry) => entry.isIntersecting)) {
      watcher.unobserve(target);
      fill(target);
    }
  },
  { rootMargin: "100px" },
);

for (const place of document.querySelectorAll("[data-lazy]")) watcher.observe(place);
