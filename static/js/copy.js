// Copies text, and says whether it could; also for any [data-copies] button.
// Plain http has no navigator.clipboard.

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
