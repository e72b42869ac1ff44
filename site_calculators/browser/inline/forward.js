// Sends the reader on from a page's former address, with their query and their anchor.
{
  const links = /** @type {HTMLAnchorElement[]} */ ([...document.links]);
  const section = links.find(({ dataset }) => dataset.was && `#${encodeURI(dataset.was)}` === location.hash);
  const address = new URL((section ?? links[0])?.href ?? "");
  address.search = location.search;
  if (location.hash && !section) address.hash = location.hash;
  location.replace(address);
}
