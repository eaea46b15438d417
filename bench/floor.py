"""The floor for a tap: a bare Flask route on waitress that makes one durable SQLite commit, and its page."""

import sqlite3
import sys

from flask import Flask
from waitress.server import create_server

app = Flask(__name__)
db = sqlite3.connect(sys.argv[1], check_same_thread=False)
db.executescript("PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA fullfsync = ON; CREATE TABLE tap (n)")


@app.get("/")
def page() -> str:
    return """<!doctype html><button>Tap</button><p>0</p><script>
    document.querySelector("button").onclick = async () => {
      document.querySelector("p").textContent = await (await fetch("/", { method: "POST" })).text() + Date.now();
      document.dispatchEvent(new Event("redrawn"));
    };</script>"""


@app.post("/")
def tap() -> str:
    with db:
        db.execute("INSERT INTO tap VALUES (1)")
    return "ok"


server = create_server(app, host="127.0.0.1", port=0)
print(f"http://127.0.0.1:{server.effective_port}/", flush=True)
server.run()
