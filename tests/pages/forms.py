"""Forms as a browser sends them."""

import re


def form_on(client, path):
    """What a browser would send from the page, left as it is."""
    inputs = re.findall(r"<input [^>]*>", client.get(path).text)
    sent = [tag for tag in inputs if 'type="hidden"' in tag or " checked" in tag]
    return dict(re.search(r'name="(\w+)" value="([^"]*)"', tag).groups() for tag in sent)
