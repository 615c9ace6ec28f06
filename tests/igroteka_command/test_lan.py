from datetime import timedelta

import ifaddr

from igroteka import lan


def certificate_for(folder, *hosts):
    lan.tls_context(list(hosts), folder)
    return (folder / "lan.pem").read_bytes()


def test_the_certificate_is_private_and_kept_until_the_address_changes(tmp_path):
    first = certificate_for(tmp_path, "192.168.1.20")
    assert (tmp_path / "lan.pem").stat().st_mode & 0o077 == 0
    assert certificate_for(tmp_path, "192.168.1.20") == first
    assert certificate_for(tmp_path, "192.168.1.21") != first


def test_a_damaged_or_expiring_certificate_is_replaced(tmp_path, monkeypatch):
    (tmp_path / "lan.pem").write_text("damaged")
    monkeypatch.setattr(lan, "LIFETIME", timedelta(days=1))
    expiring = certificate_for(tmp_path, "192.168.1.20")
    assert b"BEGIN CERTIFICATE" in expiring
    assert certificate_for(tmp_path, "192.168.1.20") != expiring


def with_adapters(monkeypatch, **ips):
    adapters = [ifaddr.Adapter(name, name, [ifaddr.IP(ip, 24, name)]) for name, ip in ips.items()]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: adapters)


def test_the_wifi_address_comes_before_those_of_containers_and_tunnels(monkeypatch):
    with_adapters(
        monkeypatch,
        lo="127.0.0.1",
        docker0="172.17.0.1",
        eth0="169.254.3.4",
        eth1=("fe80::1", 0, 2),
        wlan0="192.168.1.20",
    )
    assert lan.addresses() == ["192.168.1.20", "172.17.0.1"]


def test_a_machine_on_no_network_says_so(monkeypatch, capsys):
    with_adapters(monkeypatch, lo="127.0.0.1")
    lan.print_invitation([f"https://{address}:8000/" for address in lan.addresses()])
    assert "no network" in capsys.readouterr().out
