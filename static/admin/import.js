// Keeps an import's preview true to the chosen file, and says when a file didn't get through.

const form = document.getElementById("import");
const outcome = document.getElementById("outcome");

form.addEventListener("change", () => outcome.replaceChildren());

// A browser won't send a file again once it has been saved anew, and doesn't say so.
form.addEventListener("htmx:error", () => {
  const problem = Object.assign(document.createElement("p"), {
    className: "problem",
    textContent:
      "The file didn't get through. If you have saved it since, choose it again. " +
      "Otherwise check its size, and that the server is running.",
  });
  outcome.replaceChildren(problem);
  form.reset();
});
