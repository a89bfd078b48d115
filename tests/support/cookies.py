"""Reading the cookies of a server whose settings, and so whose cookie names, the test lacks."""


def csrf_token(browser):
    """Of an httpx client that has opened one site."""
    return [value for name, value in browser.cookies.items() if name.startswith("csrftoken")][-1]
