// Sends each of the workshop's forms once, however often its button is pressed meanwhile.
// A button with data-busy also says what it is waiting for.

// A page may stay, as after a download or the Stop button, and the browser doesn't tell.
const TIMEOUT_MS = 10_000;

// The second half of a double click may even land on the next page's button.
document.addEventListener("click", (event) => {
  if (event.detail > 1 && event.target.closest("form button")?.type === "submit") event.preventDefault();
});

// On the window, so that it comes after any script that sends its form itself.
addEventListener("submit", (event) => {
  const { target: form, submitter: button } = event;
  if (event.defaultPrevented || form.method !== "post" || form.target || button?.formTarget) return;
  if (form.hasAttribute("aria-busy")) return event.preventDefault();
  const label = button?.textContent;
  const release = () => {
    form.removeAttribute("aria-busy");
    if (button?.dataset.busy) Object.assign(button, { textContent: label, disabled: false });
  };
  form.setAttribute("aria-busy", "true");
  addEventListener("pageshow", release, { once: true }); // After the Back button.
  if (button?.dataset.busy) Object.assign(button, { textContent: button.dataset.busy, disabled: true });
  else setTimeout(release, TIMEOUT_MS);
});
