// Copies text, and says whether it could; also for any [data-copies] or [data-shares] button.
// Plain http has neither navigator.clipboard nor navigator.share.

const SAID_MS = 3000;

export function copy(text) {
  const fill = (event) => {
    event.clipboardData.setData("text/plain", text);
    event.preventDefault();
  };
  // Safari copies only while something is selected.
  getSelection().selectAllChildren(document.body);
  document.addEventListener("copy", fill);
  const copied = document.execCommand("copy");
  document.removeEventListener("copy", fill);
  getSelection().removeAllRanges();
  return copied;
}

document.addEventListener("click", ({ target }) => {
  const button = target.closest("[data-copies]");
  if (button) button.textContent = copy(button.dataset.copies) ? "Copied" : "Hold the link to copy it";
});

document.addEventListener("click", ({ target }) => {
  const button = target.closest("[data-shares]");
  if (!button) return;
  const url = button.dataset.shares;
  if (navigator.share) return void navigator.share({ url }).catch(() => {}); // They changed their mind.
  const label = (button.dataset.label ??= button.textContent);
  button.textContent = copy(url) ? "Link copied. Paste it anywhere!" : url;
  setTimeout(() => (button.textContent = label), SAID_MS);
});
