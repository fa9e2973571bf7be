// Opens the <dialog> that a button names in data-opens. Any button in it, or a tap beside it,
// closes it.

document.addEventListener("click", ({ target }) => {
  const button = target.closest("button");
  if (button?.dataset.opens) {
    document.getElementById(button.dataset.opens).showModal();
  } else if (button) {
    button.closest("dialog")?.close();
  } else if (target.matches("dialog") && !("settling" in document.documentElement.dataset)) {
    target.close();
  }
});
