// Copies text, and says whether it could. Plain http has no navigator.clipboard.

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
