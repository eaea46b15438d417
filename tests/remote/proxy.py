"""The app behind nginx on loopback, both started as docs/remote.md says."""

import re
import signal
import socket
import ssl
import subprocess
import time
from contextlib import ExitStack, contextmanager

import trustme

from companion.paths import ROOT
from tests.cli.serving import COMPANION, environment
from tests.needs import need_nginx

NAME = "carry.test"
MANUAL = (ROOT / "docs" / "remote.md").read_text(encoding="utf-8")
# What a system's own nginx.conf would supply, kept inside the test's folder.
SURROUNDINGS = """
daemon off; master_process off; pid nginx.pid; error_log stderr; events {}
http {
    access_log off; include carry.conf;
    client_body_temp_path body; proxy_temp_path proxy;
    fastcgi_temp_path fastcgi; uwsgi_temp_path uwsgi; scgi_temp_path scgi;
}
"""


class Site:
    """`url` is the public address. Its name must be mapped to 127.0.0.1, and `trust` accepts its certificate."""

    def __init__(self, folder):
        self.data, self.app = folder / "data", None
        with socket.create_server(("127.0.0.1", 0)) as one, socket.create_server(("127.0.0.1", 0)) as other:
            self.port, self.app_port = one.getsockname()[1], other.getsockname()[1]
        self.url = f"https://{NAME}:{self.port}"
        self.trust = ssl.create_default_context()

    def start_app(self, public=True):
        words = re.search(r"companion (serve .*)", MANUAL)[1].replace("8068", str(self.app_port))
        words = words.replace("https://carry.example.org", self.url) if public else words.partition("--public-url")[0]
        line = [*COMPANION, *words.split(), "--no-browser", "--data", self.data]
        self.app = subprocess.Popen(line, stdout=subprocess.PIPE, env=environment())
        assert b"Carry Companion is at" in self.app.stdout.readline()

    def stop_app(self):
        if app := self.app:
            self.app = None
            with app, ExitStack() as last:
                last.callback(app.kill)
                app.send_signal(signal.SIGINT)
                assert app.wait(20) == 0

    @property
    def key(self):
        return (self.data / "gm-key").read_text(encoding="ascii")


@contextmanager
def behind_nginx(folder):
    nginx, site, authority = need_nginx(), Site(folder), trustme.CA()
    authority.configure_trust(site.trust)
    certificate = authority.issue_cert(NAME)
    certificate.cert_chain_pems[0].write_to_path(folder / "fullchain.pem")
    certificate.private_key_pem.write_to_path(folder / "privkey.pem")
    configuration = re.search(r"```nginx\n(.*?)```", MANUAL, re.S)[1]
    for documented, here in {
        "/etc/letsencrypt/live/carry.example.org/": "",
        "carry.example.org": NAME,
        "127.0.0.1:8068": f"127.0.0.1:{site.app_port}",
        "listen 443": f"listen 127.0.0.1:{site.port}",
    }.items():
        assert documented in configuration
        configuration = configuration.replace(documented, here)
    (folder / "carry.conf").write_text(configuration, encoding="utf-8")
    (folder / "nginx.conf").write_text(SURROUNDINGS, encoding="utf-8")
    with subprocess.Popen([nginx, "-p", folder, "-c", folder / "nginx.conf"]) as proxy, ExitStack() as last:
        last.callback(proxy.kill)
        last.callback(site.stop_app)
        site.start_app()
        # nginx writes this once it is listening.
        while not (folder / "nginx.pid").exists():
            assert proxy.poll() is None, "nginx refused the configuration."
            time.sleep(0.05)
        yield site
