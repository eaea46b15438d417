"""The GM's screen through Flask's test client, pressed as a browser without JavaScript would."""

from html.parser import HTMLParser

from werkzeug.datastructures import MultiDict


class Controls(HTMLParser):
    """Each form's fields as they would be sent, and its buttons."""

    def __init__(self, html):
        super().__init__()
        self.fields, self.buttons, self.choices, self.words = {}, [], [], []
        self._form = self._text = self._button = None
        self.feed(html)

    def handle_starttag(self, tag, pairs):
        attrs = dict(pairs)
        if tag == "form":
            self._form = attrs.get("id")
            self.fields[self._form] = MultiDict()
        elif tag == "button" and "name" in attrs and "disabled" not in attrs:
            self._button = attrs | {"form": attrs.get("form", self._form), "words": ""}
            self.buttons.append(self._button)
        elif tag == "textarea":
            self._text = attrs["name"]
            self.fields[self._form][self._text] = ""
        elif tag == "input" and attrs.get("type") in ("radio", "checkbox") and "checked" not in attrs:
            self.choices.append(attrs | {"form": self._form})
        elif tag == "input" and "name" in attrs:
            self.fields[self._form].add(attrs["name"], attrs.get("value", ""))

    def handle_endtag(self, tag):
        self._text = None
        if tag == "button":
            self._button = None

    def handle_data(self, data):
        self.words.append(data)
        if self._text:
            self.fields[self._form][self._text] += data
        if self._button:
            self._button["words"] += data


class Screen:
    def __init__(self, client, id):
        self.client, self.id = client, id
        self.open()

    @property
    def view(self):
        return self.client.application.extensions["table"].view(self.id)

    @property
    def words(self):
        return " ".join(" ".join(self.controls.words).split())

    def open(self, query=""):
        self._show(self.client.get(f"/games/{self.id}?{query}"))

    def _show(self, answer):
        assert answer.status_code < 500
        self.answer, self.controls = answer, Controls(answer.text)

    def button(self, words):
        return next(one for one in self.controls.buttons if words in (one["words"].strip(), one.get("aria-label")))

    def field(self, ending):
        return next(name for fields in self.controls.fields.values() for name in fields if name.endswith(ending))

    def press(self, button, typed=None):
        button = self.button(button) if isinstance(button, str) else button
        form = self.controls.fields[button["form"]].copy()
        for name, value in (typed or {}).items():
            form.setlist(name, value if isinstance(value, list) else [value])
        form.add(button["name"], button["value"])
        address = "/switch" if button["form"] == "switch" else self.answer.request.full_path
        self._show(self.client.post(address, data=form, follow_redirects=True))
        return self.answer.status_code
