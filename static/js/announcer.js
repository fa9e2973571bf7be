// Reads lines out to a screen reader, through the page's live log.

const MOST_ANNOUNCED = 60;

export function announce(lines) {
  const announcer = document.getElementById("announcer");
  for (const line of lines) {
    const said = document.createElement("p");
    said.textContent = line.textContent;
    announcer.append(said);
  }
  while (announcer.childElementCount > MOST_ANNOUNCED) announcer.firstElementChild.remove();
}
