"""Stock Firefox and WebKit, through Selenium, since Playwright drives only its own builds of them."""

import os
import subprocess
import time
from contextlib import ExitStack, contextmanager

from selenium import webdriver
from selenium.common import exceptions
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

from tests.needs import need_engine

# The page may be redrawn between finding an element and touching it.
_REDRAWN = (exceptions.StaleElementReferenceException, exceptions.ElementNotInteractableException)


def _firefox(stack, downloads):
    browser, driver = need_engine("Firefox")
    options = webdriver.FirefoxOptions()
    options.binary_location = browser
    options.add_argument("-headless")
    # Without names it can reach nothing but the app.
    options.set_preference("network.dns.disabled", True)
    options.set_preference("browser.download.folderList", 2)
    options.set_preference("browser.download.dir", str(downloads))
    options.set_preference("browser.download.alwaysOpenPanel", False)
    options.set_preference("pdfjs.disabled", True)
    return webdriver.Firefox(options, webdriver.FirefoxService(driver))


def _webkit(stack, downloads):
    driver, xvfb = need_engine("WebKit")
    # A display each, so that no window takes the focus from another.
    line = [xvfb, "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1400x1000x24"]
    display = stack.enter_context(subprocess.Popen(line, stdout=subprocess.PIPE, text=True))
    stack.callback(display.terminate)
    environment = os.environ | {"DISPLAY": f":{display.stdout.readline().strip()}", "HOME": str(downloads)}
    environment["WEBKIT_DISABLE_COMPOSITING_MODE"] = "1"
    return webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), webdriver.WebKitGTKService(driver, env=environment))


ENGINES = {"Firefox": _firefox, "WebKit": _webkit}


@contextmanager
def window(engine, width, height, downloads):
    with ExitStack() as stack:
        driver = ENGINES[engine](stack, downloads)
        stack.callback(driver.quit)
        driver.set_window_size(width, height)
        yield Window(driver)


class Window:
    """Someone's browser. Whatever he looks for, he waits for."""

    def __init__(self, driver):
        self.driver, self._tapped = driver, 0

    def until(self, true, what):
        waiting = WebDriverWait(self.driver, 30, poll_frequency=0.05, ignored_exceptions=_REDRAWN)
        try:
            return waiting.until(lambda _: true())
        except exceptions.TimeoutException:
            raise AssertionError(f"Gave up waiting for {what}. The page says: {' '.join(self.words.split())}") from None

    @property
    def words(self):
        return self.driver.execute_script("return document.body?.innerText") or ""

    def sees(self, words):
        """In any case, since labels are set in capitals."""
        self.until(lambda: words.lower() in self.words.lower(), f"“{words}”")

    def all(self, selector, words=""):
        """Those that are shown, and whose label or text has the words."""
        return self.driver.execute_script(
            """return [...document.querySelectorAll(arguments[0])].filter((one) => one.checkVisibility() &&
                (one.ariaLabel ?? (one.labels?.[0] ?? one).textContent).includes(arguments[1]))""",
            selector,
            words,
        )

    def find(self, selector, words=""):
        return self.until(lambda: self.all(selector, words), f"{selector} “{words}”")[0]

    def go(self, address):
        self.driver.get(address)
        self.settle()

    def settle(self):
        self.until(lambda: self.driver.find_elements(By.CSS_SELECTOR, ".scripted:not([aria-busy=true])"), "the app")

    def tap(self, words="", among="button, a, summary, label"):
        def tapped():
            target = self.find(among, words)
            # Clear of the bars that stick to the edges.
            self.driver.execute_script("arguments[0].scrollIntoView({block: 'center'})", target)
            # Any quicker would be a double click, which the page takes as one.
            time.sleep(max(0, self._tapped + 0.45 - time.monotonic()))
            target.click()
            self._tapped = time.monotonic()
            return True

        self.until(tapped, f"a tap on “{words}”")
        self.settle()

    def field(self, label):
        return self.find("textarea, input[type=text]", label)

    def type(self, label, words):
        self.tap(label, "textarea, input[type=text]")
        self.field(label).send_keys(words)

    def go_on(self, words):
        """Types wherever the focus is."""
        self.driver.switch_to.active_element.send_keys(words)
