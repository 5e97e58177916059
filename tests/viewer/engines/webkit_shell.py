"""A bare WebKit browser for WebKitWebDriver to start. Unlike MiniBrowser, it can be as narrow as a phone, change its
looks between pages, and tell what a page asks for.

Usage: webkit_shell.py FOLDER
It reads FOLDER/looks before each page, and adds the console's messages and the requested URLs to FOLDER/heard.
"""

import json
import subprocess
import sys
from pathlib import Path

import gi

gi.require_versions({"Gtk": "3.0", "WebKit2": "4.1"})
from gi.repository import Gtk, WebKit2  # noqa: E402

FOLDER = Path(sys.argv[1])
# Under a driver WebKit keeps its console to itself, so this passes on what would be written there.
CONSOLE = """{
    const tell = (...words) => webkit.messageHandlers.heard.postMessage(words.join(' '));
    for (const level of ['debug', 'log', 'info', 'warn', 'error']) console[level] = tell;
    addEventListener('error', event => tell(event.message));
    addEventListener('unhandledrejection', event => tell(event.reason));
}""" + Path(__file__).with_name("ears.js").read_text()


def note(text):
    with open(FOLDER / "heard", "a") as heard:
        print(text, file=heard)


def decide(view, decision, kind):
    if kind == WebKit2.PolicyDecisionType.RESPONSE:
        return False
    url = decision.get_navigation_action().get_request().get_uri()
    if url.startswith("mailto:"):
        subprocess.run([FOLDER / "xdg-email", url], check=True)
        decision.ignore()
        return True
    if url.startswith(("file:", "http:")):
        looks = json.loads((FOLDER / "looks").read_text())
        view.get_settings().set_enable_javascript(looks["scripts"])
        Gtk.Settings.get_default().props.gtk_application_prefer_dark_theme = looks["scheme"] == "dark"
    return False


def new_view(session, context):
    # Without access to its own file, a page learns of its errors only as "Script error."
    settings = WebKit2.Settings(enable_smooth_scrolling=False, allow_file_access_from_file_urls=True,
                                hardware_acceleration_policy=WebKit2.HardwareAccelerationPolicy.NEVER)
    view = WebKit2.WebView(web_context=context, settings=settings, is_controlled_by_automation=True)
    view.connect("decide-policy", decide)
    view.connect("resource-load-started", lambda _, resource, request: note(request.get_uri()))
    content = view.get_user_content_manager()
    content.connect("script-message-received", lambda _, message: note(message.get_js_value().to_string()))
    content.register_script_message_handler("heard")
    content.add_script(WebKit2.UserScript(
        CONSOLE, WebKit2.UserContentInjectedFrames.ALL_FRAMES, WebKit2.UserScriptInjectionTime.START))
    # GTK's scroll bars lie over the content and catch clicks, which those of a phone do not.
    content.add_style_sheet(WebKit2.UserStyleSheet(
        "* { scrollbar-width: none }", WebKit2.UserContentInjectedFrames.ALL_FRAMES, WebKit2.UserStyleLevel.USER))
    window = Gtk.Window(child=view)
    view.connect("close", lambda _: window.destroy())
    window.show_all()
    window.present()
    view.grab_focus()
    return view


def begin(context, session):
    about = WebKit2.ApplicationInfo()
    about.set_name("MiniBrowser")
    session.set_application_info(about)
    session.connect("create-web-view", new_view, context)
    session.connect("will-close", Gtk.main_quit)


def main():
    context = WebKit2.WebContext()
    context.set_automation_allowed(True)
    context.connect("automation-started", begin)
    Gtk.main()


if __name__ == "__main__":
    main()
