// Follows a rematch that begins while this page is open. Whoever comes later just gets the link.

const link = () => document.getElementById("rematch");

if (!link()) {
  const watcher = new MutationObserver(() => {
    if (!link()) return;
    watcher.disconnect();
    location.assign(link().href);
  });
  watcher.observe(document.body, { childList: true, subtree: true });
}
