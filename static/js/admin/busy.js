// A button with data-busy says so while its form is on its way, and can't be pressed twice.

document.addEventListener("submit", ({ submitter: button }) => {
  if (!button?.dataset.busy) return;
  const label = button.textContent;
  button.textContent = button.dataset.busy;
  button.disabled = true;
  const restore = () => Object.assign(button, { textContent: label, disabled: false });
  addEventListener("pageshow", restore, { once: true }); // After the Back button.
});
