import socket
from contextlib import contextmanager

import pytest

from igroteka import command, lan


@pytest.fixture
def listened(monkeypatch, tmp_path):
    """Where `serve` asked to listen. Nothing is opened, and it is interrupted as soon as it waits."""
    calls = []

    @contextmanager
    def running(app, host, port, tls):
        calls.append((host, port, tls is not None))
        yield port

    def interrupt():
        raise KeyboardInterrupt

    monkeypatch.setattr(command, "running", running)
    monkeypatch.setattr(command, "_wait_for_interrupt", interrupt)
    monkeypatch.setattr(lan, "addresses", lambda: ["192.168.1.20"])
    monkeypatch.setattr(lan, "user_data_path", lambda *_, **__: tmp_path)
    return calls


def test_without_lan_it_listens_on_loopback_only(listened, tmp_path, capsys):
    command.serve(tmp_path, command.parse_arguments(["--no-browser"]))
    assert listened == [("127.0.0.1", 8000, False)]
    assert "http://127.0.0.1:8000/" in capsys.readouterr().out


def test_with_lan_it_serves_https_and_prints_a_qr_code(listened, tmp_path, capsys):
    command.serve(tmp_path, command.parse_arguments(["--no-browser", "--lan", "--port", "8443"]))
    assert listened == [("0.0.0.0", 8443, True)]
    printed = capsys.readouterr().out
    assert "https://192.168.1.20:8443/" in printed
    assert printed.count("█") > 100


def test_a_busy_port_gets_a_plain_message(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as holder:
        options = command.parse_arguments(["--no-browser", "--port", str(holder.getsockname()[1])])
        with pytest.raises(SystemExit, match=r"is in use.*--port"):
            command.serve(tmp_path, options)


@pytest.mark.parametrize("port", ["-1", "65536", "http", "", "８０"])
def test_a_bad_port_is_refused(port, capsys):
    with pytest.raises(SystemExit):
        command.parse_arguments([f"--port={port}"])
    assert "is not a port" in capsys.readouterr().err
