"""Someone on the call: a browser with cookies and no script. All that it knows of the pages' forms is here."""

import json
import re
import socket
from http.client import HTTPSConnection
from http.cookiejar import CookieJar
from urllib.error import HTTPError
from urllib.parse import urlencode
from urllib.request import HTTPCookieProcessor, HTTPSHandler, ProxyHandler, Request, build_opener


class _OnLoopback(HTTPSHandler):
    def __init__(self, site, source):
        super().__init__()
        self.site, self.source = site, source

    def https_open(self, request):
        def connection(host, **options):
            made = HTTPSConnection(host, **options)
            plain = socket.create_connection(("127.0.0.1", self.site.port), 30, (self.source, 0))
            made.sock = self.site.trust.wrap_socket(plain, server_hostname=made.host)
            return made

        return self.do_open(connection, request, context=self.site.trust)


class Caller:
    def __init__(self, site, source="127.0.0.1"):
        self.site, self.cookies = site, CookieJar()
        self._opener = build_opener(ProxyHandler({}), _OnLoopback(site, source), HTTPCookieProcessor(self.cookies))

    def open(self, path, data=None, method=None, **headers):
        try:
            return self._opener.open(Request(self.site.url + path, data, headers, method=method))
        except HTTPError as refusal:
            return refusal

    def status(self, path, **headers):
        with self.open(path, **headers) as answer:
            return answer.status

    def text(self, path):
        with self.open(path) as answer:
            assert answer.status == 200
            return answer.read().decode()

    def api(self, path, body=None, method=None):
        data = body if body is None or isinstance(body, bytes) else json.dumps(body).encode()
        with self.open(
            f"/api{path}", data, method, Origin=self.site.url, **{"Content-Type": "application/json"}
        ) as got:
            assert got.status < 300, got.read()
            return json.load(got)

    def stamps(self, game):
        with self.open(f"/live/{game}") as stream:
            yield from (line[6:].strip().decode() for line in stream if line.startswith(b"data: "))

    def submit(self, page, action, **fields):
        token = re.search(r'name="csrf_token" value="([^"]+)"', self.text(page))[1]
        form = urlencode({"csrf_token": token, **fields}).encode()
        with self.open(action, form, Origin=self.site.url, Referer=self.site.url + page) as answer:
            assert answer.status == 200
            return answer.url

    def invite(self, game):
        """Gives the join code."""
        page = f"/games/{game}/seats"
        self.submit(page, f"{page}/share")
        return re.search(r'id="code">(\w+)', self.text(page))[1]

    def take_seat(self, game, code, who):
        """Gives the address that he lands on."""
        self.text(f"/join?code={code}")
        return self.submit(f"/join/{game}", f"/join/{game}", who=who, player="Mai")
