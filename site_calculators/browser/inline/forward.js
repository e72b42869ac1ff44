// Sends the reader on from a page's former address, with their query and their anchor.
location.replace(document.querySelector("link")?.href + location.search + location.hash);
