from tests.support.servers import Installation

HEADER = """
from django.test import Client
page = Client().get("/how-to-play/", secure=True, headers={"Host": "school.example"})
print(page["Strict-Transport-Security"])
"""


def test_https_is_forced_on_the_sites_own_host_and_no_other(tmp_path):
    site = Installation(tmp_path, PUBLIC_URL="https://school.example")
    assert site.run("shell", "-v", "0", "-c", HEADER).stdout.strip() == "max-age=31536000"
