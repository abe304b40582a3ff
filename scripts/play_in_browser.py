"""Plays a hand of each game at the table in Firefox or WebKit, which the tests do not drive.

    python -m scripts.play_in_browser firefox                 # needs geckodriver
    xvfb-run python -m scripts.play_in_browser webkit         # needs WebKitWebDriver

It needs `pip install selenium`. It starts a server of its own, plays by clicks and keys,
and after each turn compares the cards on the screen with the API's.
"""

import argparse
import json
import shutil
import tempfile
import time
from pathlib import Path

from selenium import webdriver
from selenium.common.exceptions import (
    ElementClickInterceptedException,
    NoSuchElementException,
    StaleElementReferenceException,
)
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

from harness.client import Caller, over_http, path_of
from harness.site import Site

NOT_YET = (ElementClickInterceptedException, NoSuchElementException, StaleElementReferenceException)
AT_REST = ".table.my-turn[aria-busy=false], .result"
AFTER_A_PAINT = "requestAnimationFrame(() => requestAnimationFrame(arguments[0]))"
NOTE_ERRORS = """
    localStorage["rummy.pace"] = '"fast"';
    window.errors = [];
    addEventListener("error", (event) => errors.push(event.message));
    // The page's own listener may run after this one.
    addEventListener("unhandledrejection", (event) =>
        setTimeout(() => event.defaultPrevented || errors.push(`unhandled ${event.reason}`)));
"""


def installed(program):
    if found := shutil.which(program):
        return found
    raise SystemExit(f"{program} is not on PATH.")


def firefox():
    options = webdriver.FirefoxOptions()
    options.add_argument("-headless")
    return webdriver.Firefox(options, webdriver.FirefoxService(installed("geckodriver")))


def webkit():
    return webdriver.WebKitGTK(service=webdriver.WebKitGTKService(installed("WebKitWebDriver")))


class Table:
    def __init__(self, driver):
        self.driver = driver
        self.until = WebDriverWait(driver, 60, 0.1, NOT_YET).until

    def find(self, selector):
        return self.until(lambda driver: driver.find_element(By.CSS_SELECTOR, selector))

    def look(self):
        """A person's pause. The table ignores a press that comes before it could be seen."""
        self.driver.execute_async_script(AFTER_A_PAINT)
        time.sleep(0.6)

    def click(self, selector):
        self.find(selector)
        self.look()
        self.until(lambda driver: driver.find_element(By.CSS_SELECTOR, selector).click() or True)

    def cards(self, place):
        script = "return [...document.querySelectorAll(arguments[0])].map((c) => c.dataset.card)"
        return self.driver.execute_script(script, f"{place} [data-card]")


def arrange(table):
    """Drags the last card to the front."""
    *rest, last = table.cards(".hand")
    cards = table.driver.find_elements(By.CSS_SELECTOR, ".hand .card")
    edge = 4 - cards[0].size["width"] // 2
    hand = webdriver.ActionChains(table.driver).click_and_hold(cards[-1]).move_by_offset(-30, 0)
    hand.move_to_element_with_offset(cards[0], edge, 0).release().perform()
    table.until(lambda _: table.cards(".hand") == [last, *rest])
    table.look()


def play_a_hand(table, nobody, game, shoot):
    """Each step is the hint's: by a double click on the stock, by keys, or by the buttons."""
    table.driver.get(str(nobody.http.base_url))
    table.driver.execute_script(NOTE_ERRORS)
    table.click(f"[data-key='game {game}']")
    table.click("[data-key=Start]")
    table.find(AT_REST)
    guest = json.loads(table.driver.execute_script("return localStorage['rummy.guest']"))
    me = Caller(nobody.http, guest["token"], guest["id"])
    match = me.get("/matches")["items"][0]
    steps = 0
    while "result" not in table.find(AT_REST).get_attribute("class"):
        hand = me.hand(match, 1)
        assert sorted(table.cards(".hand")) == sorted(hand["cards"])
        move = me.get(f"{path_of(match)}/hands/1/hint")["move"]
        table.look()
        if not steps:
            arrange(table)
        if move["type"] == "draw":
            webdriver.ActionChains(table.driver).double_click(table.find(".stock")).perform()
        elif steps % 3:
            table.click("[data-key=Hint]")
            table.click("[data-key='Play it']")
        else:
            webdriver.ActionChains(table.driver).send_keys("h").perform()
            table.find("[data-key='Play it']:focus")
            table.look()
            shoot(f"{game}-table")
            webdriver.ActionChains(table.driver).send_keys(webdriver.Keys.ENTER).perform()
        events = me.get(f"{path_of(match)}/events", after=hand["seq"], wait=30)["items"]
        assert events[0]["data"]["move"] == move
        steps += 1

    moves = me.get(f"{path_of(match)}/hands/1/moves", limit=1000)["items"]
    assert sum(event["data"]["by"] != "bot" for event in moves) == steps
    result = me.hand(match, 1)["result"]
    left = [card for seat in result["seats"] for card in seat["left"]]
    assert sorted(table.cards(".left")) == sorted(left)
    table.find(".proved .good")
    shoot(f"{game}-result")
    table.click("[data-key=Scores]")
    table.click("dialog [data-key=Close]")
    table.click(".onward a[href*=replay]")
    table.click("[data-key='Last step']")
    table.find(".working")
    shoot(f"{game}-replay")
    errors = table.driver.execute_script("return errors")
    assert not errors, errors
    return f"{game}: {steps} moves of ours, ending in {result['outcome']}"


def main():
    browsers = {"firefox": firefox, "webkit": webkit}
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("browser", choices=browsers)
    parser.add_argument("--screenshots", type=Path, help="a folder to save them in")
    asked = parser.parse_args()

    def shoot(name):
        if asked.screenshots:
            asked.screenshots.mkdir(parents=True, exist_ok=True)
            driver.save_screenshot(asked.screenshots / f"{asked.browser}-{name}.png")

    with (
        tempfile.TemporaryDirectory() as folder,
        Site(folder).serve() as server,
        over_http(server.url) as nobody,
        browsers[asked.browser]() as driver,
    ):
        driver.set_window_size(1280, 900)
        print(driver.capabilities["browserName"], driver.capabilities["browserVersion"])
        for game in ("gin", "rummy"):
            print(play_a_hand(Table(driver), nobody, game, shoot))


if __name__ == "__main__":
    main()
