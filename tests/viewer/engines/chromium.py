"""Debian's Chromium, through chromedriver and the DevTools protocol."""

import json

from selenium import webdriver
from selenium.webdriver.chrome.service import Service

from .engine import Engine, program

# Parts of the browser's own window, and spare processes: no test sees them, and they slow each page.
COSTLY = ("WebUIOmniboxPopup,WebUIOmniboxAimPopup,WebUIOmniboxFullPopup,InitialWebUI,WebUIReloadButton,"
          "PreloadTopChromeWebUI,SpareRendererForSitePerProcess,BackForwardCache,RenderDocument")


class Chromium(Engine):
    def start(self):
        options = webdriver.ChromeOptions()
        # The sandbox refuses root. With no host to be found, the browser's own services call nobody.
        for argument in ("--headless", "--no-sandbox", "--disable-dev-shm-usage", "--disable-gpu",
                         "--no-proxy-server", "--host-resolver-rules=MAP * ^NOTFOUND, EXCLUDE 127.0.0.1",
                         "--remote-debugging-pipe", f"--disable-features={COSTLY}"):
            options.add_argument(argument)
        options.add_experimental_option("perfLoggingPrefs", {"enablePage": False})
        options.set_capability("goog:loggingPrefs", {"browser": "ALL", "performance": "ALL"})
        options.ignore_local_proxy_environment_variables()
        self.driver = webdriver.Chrome(service=Service(program("chromedriver"), env=self.environment), options=options)

    def send(self, command, **parameters):
        self.driver.execute_cdp_cmd(command, parameters)

    def dress(self, looks):
        self.send("Emulation.setDeviceMetricsOverride",
                  width=looks.width, height=looks.height, deviceScaleFactor=1 + looks.phone, mobile=looks.phone)
        self.send("Emulation.setTouchEmulationEnabled", enabled=looks.phone)
        self.send("Emulation.setEmulatedMedia", features=[{"name": "prefers-color-scheme", "value": looks.scheme}])
        self.send("Emulation.setScriptExecutionDisabled", value=not looks.scripts)

    def overhear(self):
        events = (json.loads(entry["message"])["message"] for entry in self.driver.get_log("performance"))
        urls = [event["params"]["request"]["url"] for event in events if event["method"] == "Network.requestWillBeSent"]
        messages = [entry["message"] for entry in self.driver.get_log("browser")]
        return [message for message in messages if "Launched external handler for 'mailto:" not in message] + urls
