"""Play over Wi-Fi with no internet. Browsers withhold WebCrypto and microphones from plain HTTP."""

import os
import ssl
from datetime import UTC, datetime, timedelta
from ipaddress import IPv4Address
from pathlib import Path

import ifaddr
import segno
from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.x509.oid import ExtendedKeyUsageOID, NameOID
from platformdirs import user_data_path

from igroteka.server import LOOPBACK

LIFETIME = timedelta(days=365)
RENEW_BEFORE = timedelta(days=7)
VIRTUAL_ADAPTERS = ("docker", "br-", "virbr", "veth", "vmnet", "vbox", "tun", "utun", "wg", "tailscale")


def addresses() -> list[str]:
    """This machine's addresses, the likeliest to be its Wi-Fi first. Sends nothing to find them."""
    found = [
        (adapter.nice_name.lower().startswith(VIRTUAL_ADAPTERS), IPv4Address(address.ip))
        for adapter in ifaddr.get_adapters()
        for address in adapter.ips
        if isinstance(address.ip, str)
    ]
    ranked = sorted(found, key=lambda pair: (pair[0], not pair[1].is_private, pair[1].packed[0] != 192))
    return [str(ip) for _, ip in ranked if not (ip.is_loopback or ip.is_link_local)] or [LOOPBACK]


def tls_context(hosts: list[str], folder: Path | None = None) -> ssl.SSLContext:
    """The certificate is kept between runs, so that each phone has to accept it only once."""
    path = (folder or user_data_path("igroteka", appauthor=False)) / "lan.pem"
    context = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    try:
        if _still_good(x509.load_pem_x509_certificate(path.read_bytes()), hosts):
            context.load_cert_chain(path)
            return context
    except (OSError, ValueError, x509.ExtensionNotFound):
        pass  # Missing or damaged: make another.
    path.parent.mkdir(parents=True, exist_ok=True)
    with open(path, "wb", opener=lambda name, flags: os.open(name, flags, 0o600)) as file:
        file.write(_key_and_certificate(hosts))
    context.load_cert_chain(path)
    return context


def _still_good(certificate: x509.Certificate, hosts: list[str]) -> bool:
    names = certificate.extensions.get_extension_for_class(x509.SubjectAlternativeName).value
    covered = {str(address) for address in names.get_values_for_type(x509.IPAddress)}
    return hosts[0] in covered and datetime.now(UTC) + RENEW_BEFORE < certificate.not_valid_after_utc


def _key_and_certificate(hosts: list[str]) -> bytes:
    key = ec.generate_private_key(ec.SECP256R1())
    name = x509.Name([x509.NameAttribute(NameOID.COMMON_NAME, "Igroteka on this network")])
    covered = [x509.IPAddress(IPv4Address(host)) for host in dict.fromkeys([*hosts, LOOPBACK])]
    now = datetime.now(UTC)
    certificate = (
        x509.CertificateBuilder()
        .subject_name(name)
        .issuer_name(name)
        .public_key(key.public_key())
        .serial_number(x509.random_serial_number())
        .not_valid_before(now - timedelta(days=1))  # A phone's clock may be behind.
        .not_valid_after(now + LIFETIME)
        .add_extension(x509.SubjectAlternativeName([x509.DNSName("localhost"), *covered]), critical=False)
        .add_extension(x509.BasicConstraints(ca=False, path_length=None), critical=True)
        .add_extension(x509.ExtendedKeyUsage([ExtendedKeyUsageOID.SERVER_AUTH]), critical=False)
        .sign(key, hashes.SHA256())
    )
    pem = serialization.Encoding.PEM
    private = key.private_bytes(pem, serialization.PrivateFormat.PKCS8, serialization.NoEncryption())
    return private + certificate.public_bytes(pem)


def print_invitation(urls: list[str]) -> None:
    if LOOPBACK in urls[0]:
        print("This machine is on no network, so phones cannot reach it. Join a Wi-Fi and start again.")
        return
    try:
        segno.make_qr(urls[0]).terminal(compact=True, border=2)
    except UnicodeEncodeError:
        segno.make_qr(urls[0]).terminal(border=2)
    print("Scan the code with a phone on the same Wi-Fi.")
    print("The browser will warn about the certificate, which this machine made itself: choose to go on.")
    if urls[1:]:
        print("If the page does not open, try", " or ".join(urls[1:]))
