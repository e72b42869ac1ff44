// Sends the reader to the language that they last chose, or else to their browser's.
{
  const links = [...document.querySelectorAll("a")];
  const wanted = [...navigator.languages];
  try {
    wanted.unshift(localStorage.getItem(`paravent:${new URL(".", location.href).pathname}:language`) ?? "");
  } catch {
    // Storage is blocked: the browser's languages decide.
  }
  /** The link whose code is the same, or else the same but for its region. @param {string} tag */
  const closest = (tag) => {
    const [whole, primary] = [tag.toLowerCase(), tag.toLowerCase().split("-")[0]];
    const having = (/** @type {string} */ code) => links.find((link) => link.hreflang.toLowerCase() === code);
    return having(whole) ?? having(primary) ?? links.find((link) => link.hreflang.split("-")[0] === primary);
  };
  const matches = [...wanted, "en"].map(closest);
  location.replace((matches.find(Boolean) ?? links[0]).href);
}
