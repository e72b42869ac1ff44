"""Driving the search box as a reader does."""

from playwright.sync_api import expect

# The first link of each page's group, once the list is the answer to this very query.
_HITS = """async ([query, whole]) => {
    const result = document.querySelector(".md-search-result");
    const box = document.querySelector(".md-search__input");
    const type = (text) => new Promise((answered) => {
        new MutationObserver(answered).observe(result.firstElementChild, {childList: true});
        box.value = text;
        box.dispatchEvent(new Event("input"));
    });
    if (box.value !== query) await type(query);
    // The last pages follow the first. Matches and near misses are counted apart, and twenty are listed at first.
    const counts = result.firstElementChild.textContent.match(/[0-9]+/g) ?? [];
    const count = Math.min(20, counts.reduce((total, each) => total + Number(each), 0));
    while (whole && result.querySelectorAll("li").length < count) await new Promise(requestAnimationFrame);
    return [...result.querySelectorAll("li > a:first-child")].map((link) => [link.href, link.textContent]);
}"""


class SearchBox:
    """The search of one language of a site. `root` is that language's address."""

    def __init__(self, page, root, path=""):
        self.page, self.root = page, root
        page.goto(root + path)
        self.input = page.locator(".md-search__input")
        self.links = page.locator(".md-search-result__link")

    def open(self):
        button = self.page.locator(".pv-search-button")
        (button if button.is_visible() else self.input).click()
        expect(self.page.locator("#__search")).to_be_checked()
        return self

    def hits(self, query, *, whole=True):
        """Each listed page's best hit: its address from the language's root, and its text.

        The whole list comes after a pause, which a look at its top need not wait for.
        """
        return [(url.removeprefix(self.root), text) for url, text in self.page.evaluate(_HITS, [query, whole])]

    def summary(self, query):
        self.hits(query)
        return self.page.locator(".md-search-result__meta").text_content()

    def places(self, query):
        return [place for place, _ in self.hits(query)]

    def top_three_pages(self, query):
        return [place.partition("#")[0] for place, _ in self.hits(query, whole=False)[:3]]

    def pages(self, query):
        return [place.partition("#")[0] for place in self.places(query)]
