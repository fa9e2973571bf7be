// Talks to the server, and asks for the password without leaving the page if the log-in has ended.

const dialog = document.getElementById("login");
const login = dialog.querySelector("form");
const NO_ANSWER = "The server didn't answer. Your work is still here, so try again.";

export const post = (url, form) => send(url, new URLSearchParams(new FormData(form)));

// Answers as the server does, with its JSON or its `image`, or else with `refusal` in words.
export async function send(url, body) {
  try {
    const answer = await fetch(url, { method: "POST", body });
    if (answer.status === 401) return { refusal: "You are logged out.", isLoggedOut: true };
    const type = answer.headers.get("Content-Type");
    if (type === "image/webp") return { image: await createImageBitmap(await answer.blob()) };
    return type === "application/json" ? await answer.json() : { refusal: await reasonIn(answer) };
  } catch {
    return { refusal: NO_ANSWER };
  }
}

async function reasonIn(answer) {
  const page = new DOMParser().parseFromString(await answer.text(), "text/html");
  return page.querySelector("main .panel p")?.textContent ?? NO_ANSWER;
}

export function askToLogIn(then) {
  const problem = login.querySelector(".problem");
  problem.hidden = true;
  dialog.showModal();
  login.onsubmit = async (event) => {
    event.preventDefault();
    const body = new URLSearchParams(new FormData(login));
    const button = login.querySelector("button");
    button.disabled = true;
    const sent = fetch(login.action, { method: "POST", body, redirect: "manual" });
    const answer = await sent.catch(() => null);
    button.disabled = false;
    if (answer?.type === "opaqueredirect") {
      login.reset();
      dialog.close();
      then();
    } else {
      Object.assign(problem, { hidden: false, textContent: answer ? await reasonIn(answer) : NO_ANSWER });
    }
  };
}
