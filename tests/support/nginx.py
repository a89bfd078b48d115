"""nginx, running the site file from deploy/ with only its addresses changed."""

import ssl
import subprocess

from tests.support.environment import ROOT
from tests.support.processes import Process, free_port, program

MAIN = """
daemon off;
master_process off;
pid nginx.pid;
events {}
http {
    access_log off;
    client_body_temp_path body;
    proxy_temp_path proxy;
    fastcgi_temp_path fastcgi;
    uwsgi_temp_path uwsgi;
    scgi_temp_path scgi;
    include site.conf;
}
"""
CERTIFICATE = (
    "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -days 2 -subj /CN=localhost"
    " -addext subjectAltName=IP:127.0.0.1 -keyout privkey.pem -out fullchain.pem"
)


class Nginx(Process):
    """Made before its servers, which need `settings`; started once `route_to` has named them."""

    def __init__(self, folder, websockets=True):
        folder.mkdir(exist_ok=True)
        command = [program("nginx"), "-p", folder, "-c", "nginx.conf", "-e", "stderr"]
        super().__init__(command, folder / "log", free_port())
        self.folder, self.websockets = folder, websockets
        self.plain_port = free_port()
        self.url = f"https://127.0.0.1:{self.port}"
        self.settings = {"PUBLIC_URL": self.url, "TRUSTED_PROXIES": "127.0.0.1"}
        openssl = [program("openssl"), *CERTIFICATE.split()]
        subprocess.run(openssl, cwd=folder, check=True, capture_output=True)
        self.ssl_context = ssl.create_default_context(cafile=folder / "fullchain.pem")

    def route_to(self, *servers):
        changes = {
            "server 127.0.0.1:8000;": " ".join(f"server 127.0.0.1:{s.port};" for s in servers),
            "listen 80;": f"listen 127.0.0.1:{self.plain_port};",
            "listen 443 ": f"listen 127.0.0.1:{self.port} ",
            "/etc/ssl/memorium": str(self.folder),
        }
        if not self.websockets:
            changes["location / {"] = "location / { if ($http_upgrade) { return 403; }"
        site = (ROOT / "deploy" / "nginx.conf").read_text(encoding="utf-8")
        for written, changed in changes.items():
            assert written in site
            site = site.replace(written, changed)
        (self.folder / "site.conf").write_text(site, encoding="utf-8")
        (self.folder / "nginx.conf").write_text(MAIN, encoding="utf-8")
        return self
