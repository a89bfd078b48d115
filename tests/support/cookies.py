"""Reading the cookies of a server whose settings, and so whose cookie names, the test lacks."""


def csrf_token(browser):
    """Of an httpx client that has opened one site."""
    # From the jar, since httpx refuses to list a cookie that both the test and the server set.
    return [each.value for each in browser.cookies.jar if each.name.startswith("csrftoken")][-1]
