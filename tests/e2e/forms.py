"""Reads a page as a browser without scripts would: its text, its links and its forms."""

from html.parser import HTMLParser


class Page(HTMLParser):
    def __init__(self, reply):
        super().__init__()
        self.status, self.links, self.forms, self.tags, self._texts = reply.status, [], [], set(), []
        self._open = self._select = None
        self.feed(reply.text)
        self.text = " ".join(" ".join(self._texts).split())

    def handle_starttag(self, tag, attributes):
        keys = dict(attributes)
        self.tags.add(tag)
        self._open = tag
        if tag == "a":
            self.links.append(keys["href"])
        elif tag == "form":
            self.forms.append({"action": keys["action"], "fields": {}, "button": ""})
        elif tag == "input" and (keys.get("type") != "checkbox" or "checked" in keys):
            self.forms[-1]["fields"][keys["name"]] = keys.get("value", "on")
        elif tag in ("select", "textarea"):
            self._select = keys["name"]
        elif tag == "option" and ("selected" in keys or self._select not in self.forms[-1]["fields"]):
            self.forms[-1]["fields"][self._select] = keys["value"]

    def handle_endtag(self, tag):
        self._open = None

    def handle_data(self, data):
        self._texts.append(data)
        if self._open == "button":
            self.forms[-1]["button"] += data
        elif self._open == "textarea":
            self.forms[-1]["fields"][self._select] = data.removeprefix("\n")

    def form(self, button, place=0):
        return [form for form in self.forms if button in form["button"]][place]

    def press(self, client, button, place=0, /, **fields):
        """Posts the form with this button, with some of its fields changed."""
        form = self.form(button, place)
        return client.form(form["action"], **{**form["fields"], **fields})
