// Opens the <dialog> that a button names in data-opens, at the part named in data-at, and with
// data-closes in place of its own. Any other button in it, unless within [data-stays-open], or a tap
// beside it, closes it.

function open({ opens, at }) {
  const sheet = document.getElementById(opens);
  sheet.showModal();
  if (at) document.getElementById(at).focus();
  sheet.dispatchEvent(new Event("sheet:opened", { bubbles: true }));
}

document.addEventListener("click", ({ target }) => {
  const button = target.closest("button");
  if (button?.dataset.opens) {
    if ("closes" in button.dataset) button.closest("dialog").close();
    open(button.dataset);
  } else if (button) {
    if (!button.closest("[data-stays-open]")) button.closest("dialog")?.close();
  } else if (target.matches("dialog")) {
    target.close();
  }
});
