// Sends a TV that can't run this page to the plain board. It is no module, and must stay in ES5.

(function () {
  var PATIENCE_MS = 15000;
  var board = document.getElementById("too-old").getAttribute("data-board");

  // Chromium 87 and Safari 14.1 are the first to have both.
  if (!(document.getAnimations && window.CSS && CSS.supports("inset", "0"))) return location.replace(board);

  // A script may still fail, or nothing may get through. If the server is away too, it is better to wait.
  function leaveIfBoardAnswers() {
    var request = new XMLHttpRequest();
    request.open("GET", board);
    request.onload = function () {
      if (request.status === 200) location.replace(board);
    };
    request.send();
  }

  var timer = setInterval(leaveIfBoardAnswers, PATIENCE_MS);
  document.addEventListener("push:shown", function () {
    clearInterval(timer);
  });
})();
