// This page answers a form. It takes the form's own address, so Back and Reload send nothing again.

const cameFromHere = document.referrer.startsWith(`${location.origin}/`);
if (cameFromHere) history.replaceState(null, "", document.referrer);
