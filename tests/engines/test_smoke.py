"""Firefox and WebKit: Python's three starts, answers, search, offline use, tables, the reader's place, and a fight."""

import json
import shutil

import pytest
from selenium import webdriver
from selenium.common.exceptions import StaleElementReferenceException
from selenium.webdriver.common.by import By
from selenium.webdriver.common.keys import Keys
from selenium.webdriver.support.wait import WebDriverWait

from tests.support.offline import SHOT, SNAPSHOT
from tests.support.pages import PATIENCE_MS
from tests.support.python_worker import break_direct_start
from tests.support.server import StaticHost


def start_firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location = shutil.which("firefox-esr") or shutil.which("firefox")
    options.add_argument("--headless")
    return webdriver.Firefox(options, webdriver.FirefoxService(shutil.which("geckodriver")))


def start_webkit():
    return webdriver.WebKitGTK(
        webdriver.WebKitGTKOptions(), webdriver.WebKitGTKService(shutil.which("WebKitWebDriver"))
    )


@pytest.fixture(params=[start_firefox, start_webkit], ids=["firefox", "webkit"])
def driver(request):
    with request.param() as started:
        started.set_window_size(1280, 900)
        yield started


def find(driver, selector):
    waiting = WebDriverWait(driver, PATIENCE_MS / 1000, 0.1, [StaleElementReferenceException])
    return waiting.until(lambda _: driver.find_element(By.CSS_SELECTOR, selector), selector)


def wait_for_result(driver, name, value):
    find(driver, f"[data-state=live] [data-result={name}][data-value='{json.dumps(value)}']")


def retype(driver, name, text):
    control = find(driver, f"[data-calculator] [name={name}]")
    driver.execute_script("arguments[0].scrollIntoView({block: 'center'})", control)
    control.send_keys(Keys.END, Keys.BACKSPACE * 5, text)


def search(driver, query, page):
    find(driver, ".md-search__input").send_keys(query)
    find(driver, f".md-search-result__item:first-child > a[href*='{page}']")


def go_on_in_another_window(driver):
    """WebKit's driver browses privately, where a cache is emptied unless some window holds it open."""
    # The service worker deletes the snapshot's cache as it takes over.
    wait_until(driver, "navigator.serviceWorker.controller?.state === 'activated'")
    driver.execute_script("return caches.open('paravent:/games/rules/:snapshot').then((it) => void (window.held = it))")
    driver.switch_to.new_window("window")
    driver.set_window_size(1280, 900)


def test_python_search_and_offline_use(driver, built_site):
    with StaticHost({"/games/rules/": built_site}) as host:
        driver.get(host.url + SHOT)
        wait_for_result(driver, "state", "damaged")
        retype(driver, "damage", "8")
        wait_for_result(driver, "state", "exploded")
        search(driver, "break dc", "en/structures/breaking/")
        find(driver, "html[data-offline=ready][data-python=direct]")
        go_on_in_another_window(driver)
        driver.get(host.url + SHOT)
        wait_for_result(driver, "state", "damaged")
        wait_until(driver, f"caches.match({SNAPSHOT}).then(Boolean)")

    driver.get(f"{host.url}fr/rigger/barriers/?calc=barrier-collision&speed=120&barrier=4")
    wait_for_result(driver, "speed_after", 40)
    find(driver, "html[data-python=restored]")
    retype(driver, "speed", "200")
    wait_for_result(driver, "speed_after", 120)
    search(driver, "materiau", "fr/structures/materials/")
    # With no network, a question whose dice need icepool, then a roll.
    find(driver, ".md-search__input").send_keys(Keys.END, Keys.BACKSPACE * 10, "2d6!kl1")
    find(driver, "[data-ask=dice] [name=expression][value='2d6!kl1']")
    find(driver, "[data-ask=dice] [data-part=roll]").click()
    find(driver, "[data-ask=dice] [data-fate=dropped]")
    driver.get(f"{host.url}en/actions/stun/")
    # WebKit's driver comes back before the page's script has run.
    wait_until(driver, "document.readyState === 'complete'")
    driver.execute_script("arguments[0].click()", find(driver, "article [data-dice]"))
    find(driver, ".pv-tray [data-total]")
    driver.get(f"{host.url}en/nowhere/")
    find(driver, "html[data-kind=unknown]")


def test_python_starts_through_load_pyodide_if_it_cannot_start_directly(driver, built_site):
    with StaticHost({"/": built_site}) as host:
        break_direct_start(host)
        driver.get(host.url + SHOT)
        wait_for_result(driver, "state", "damaged")
        find(driver, "html[data-python=stock]")


def wait_until(driver, condition):
    WebDriverWait(driver, PATIENCE_MS / 1000, 0.1).until(
        lambda _: driver.execute_script(f"return {condition}"), condition
    )


def test_a_tables_view_its_cards_and_the_position_come_back(driver, built_site):
    row_top = "document.querySelector('#vehicles-airliner')?.getBoundingClientRect().top"
    with StaticHost({"/": built_site}) as host:
        driver.get(f"{host.url}en/vehicles/?vehicles.sort=-speed")
        find(driver, "[aria-sort=descending]")
        wait_until(driver, "getComputedStyle(document.querySelector('#vehicles-tank')).display === 'table-row'")
        driver.set_window_size(500, 800)
        wait_until(driver, "getComputedStyle(document.querySelector('#vehicles-tank')).display === 'flex'")
        find(driver, ".pv-filter").send_keys("air")
        driver.execute_script(f"scrollBy(0, {row_top} - 100)")
        driver.execute_script("document.querySelector('[rel=next]').click()")
        find(driver, "[data-calculator]")
        for come_back in (driver.back, driver.refresh, lambda: find(driver, "[data-language-switch]").click()):
            come_back()
            find(driver, "[data-table=vehicles][data-count='2']")
            wait_until(driver, f"Math.abs({row_top} - 100) < 15")
        find(driver, "html[lang=fr]")


def tap(driver, selector):
    control = find(driver, f".pv-fight:not([aria-busy]) {selector}")
    driver.execute_script("arguments[0].click()", control)


def test_a_ram_is_played_then_undone_after_a_reload(driver, built_site):
    def wait_for_debts(count):
        wait_until(driver, "document.querySelectorAll('.pv-fight:not([aria-busy]) .pv-row').length === 2")
        wait_until(driver, f"document.querySelectorAll('.pv-row__owed').length === {count}")

    with StaticHost({"/": built_site}) as host:
        driver.get(f"{host.url}en/screen/")
        for speed in ("120", "75"):
            tap(driver, '[data-opens=".add"]')
            tap(driver, '[data-adds="rigged-vehicle"]')
            driver.execute_script("arguments[0].value = arguments[1]", find(driver, ".pv-fight [name=speed]"), speed)
            tap(driver, "[type=submit]")
        for control in (".pv-row", '[data-plays="ramming"]', "[data-picks]", "[data-settle]"):
            tap(driver, control)
        # 120 − 75 is 45, so each vehicle has 5M to resist.
        wait_for_debts(2)
        find(driver, "[data-playing=vehicle-resistance] [data-result=target_number][data-value='5']")
        driver.refresh()
        wait_for_debts(2)
        tap(driver, "[data-history=undo]")
        wait_for_debts(0)
