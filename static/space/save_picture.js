// Saves the ending's newspaper as a picture. The painter is fetched only when it is wanted.

document.addEventListener("click", async ({ target }) => {
  const button = target.closest("#save-picture");
  if (!button) return;
  try {
    const { pictureOf } = await import("../js/picture.js");
    const picture = await pictureOf(document.querySelector(".newspaper"));
    const link = { href: URL.createObjectURL(picture), download: "daily-rubble.png" };
    Object.assign(document.createElement("a"), link).click();
    button.textContent = "Save picture";
  } catch (error) {
    button.textContent = "Not saved. Retry?";
    throw error;
  }
});
