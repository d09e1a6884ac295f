"""The listening socket, whose options its clients' sockets inherit."""

import socket
from contextlib import suppress

from whist.errors import StartupError
from whist.settings import Settings

BACKLOG = 4096
MOST_UNSENT_BYTES = 16_384


def listen(settings: Settings) -> socket.socket:
    host, port = settings.host, settings.port
    try:
        family, *_, address = socket.getaddrinfo(host.strip("[]"), port, type=socket.SOCK_STREAM)[0]
        both = address[0] == "::" and socket.has_dualstack_ipv6()
        listener = socket.create_server(
            address, family=family, backlog=BACKLOG, dualstack_ipv6=both
        )
    except (OSError, UnicodeError) as error:
        cause = str(getattr(error, "strerror", error)).partition(" (while")[0]
        raise StartupError(
            f"Cannot listen on {host}:{port}: {cause}. Choose another --host or --port."
        ) from None

    # For a client that stops reading, the kernel would keep megabytes, and no write would ever
    # wait. So it keeps little, and hangs up when the client has taken none of that for too long.
    options = {
        "TCP_NOTSENT_LOWAT": MOST_UNSENT_BYTES,
        "TCP_USER_TIMEOUT": max(1000, round(settings.client_timeout * 1000)),
    }
    for name, value in options.items():
        with suppress(AttributeError, OSError):  # not every system has both
            listener.setsockopt(socket.IPPROTO_TCP, getattr(socket, name), value)
    return listener
