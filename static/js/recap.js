// Fetches an ending's recap, and keeps trying until it comes.

import { onPush } from "./pushes.js";

const RETRY_MS = 3000;

let isFetching = false;

async function fetchRecap() {
  const standIn = document.querySelector("[data-recap]");
  if (!standIn || isFetching) return;
  isFetching = true;
  try {
    const response = await fetch(standIn.dataset.recap);
    if (!response.ok) throw new Error(response.statusText);
    standIn.outerHTML = await response.text();
    isFetching = false;
  } catch {
    setTimeout(() => {
      isFetching = false;
      fetchRecap();
    }, RETRY_MS);
  }
}

fetchRecap();
onPush(fetchRecap);
