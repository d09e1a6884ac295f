import pytest

from tests.support.clients import Client
from tests.support.issuers import AUDIENCE, RealProvider, own_issuers, self_signed
from tests.support.servers import ADMIN_TOKEN, CONTROLLED, Server

DENYLIST = "\ufeffAss\r\n\r\n prost \r\nnăuc\r\nbad apple\r\na$$\r\n88\r\n笨蛋"


@pytest.fixture(scope="session")
def _certificate(tmp_path_factory):
    return self_signed(tmp_path_factory.mktemp("tls"))


@pytest.fixture(scope="session")
def issuers(_certificate):
    with (
        own_issuers("steady", "slashed/", "rotating", "slow", "broken", "moved") as plain,
        own_issuers("secure", tls=_certificate[0]) as secure,
    ):
        yield plain | secure


@pytest.fixture(scope="session")
def provider():
    return RealProvider()


@pytest.fixture(scope="session")
def _store_server(tmp_path_factory, issuers, provider, _certificate):
    folder = tmp_path_factory.mktemp("store")
    (folder / "words").write_bytes(DENYLIST.encode())
    pairs = [f"{each.url.rstrip('/')}={AUDIENCE}" for each in (provider, *issuers.values())]
    server = Server(
        folder / "log",
        *CONTROLLED,
        WHIST_ADMIN_TOKEN=ADMIN_TOKEN,
        WHIST_OIDC_PROVIDERS=", ".join([*pairs, f"{issuers['steady'].url}=second-app"]),
        SSL_CERT_FILE=_certificate[1],
        WHIST_SIGNUP="closed",
        WHIST_NAME_DENYLIST=folder / "words",
        WHIST_POOL_SIZE=4,
        WHIST_POOL_PER_PLAYER=2,
        **{f"WHIST_{name}_TIMEOUT": 60 for name in ("POOL", "LOCK", "STATEMENT")},
        WHIST_RATE_LIMITS="on",
        WHIST_RATE_NEW_PLAYERS="4/hour",
        WHIST_RATE_NEW_TOKENS="10/hour",
        WHIST_RATE_WRONG_TOKENS="3/hour",
        WHIST_RATE_WRONG_RECOVERY_CODES="2/hour",
        WHIST_RATE_REPORTS="2/hour",
        WHIST_RATE_EXPORTS="2/hour",
        WHIST_RATE_SCORESHEETS="2/hour",
        WHIST_MAX_TOKENS=8,
        WHIST_MAX_IDENTITIES=3,
        WHIST_MAX_BLOCKS=2,
    )
    try:
        yield server.wait_until_ready()
    finally:
        server.stop()
    assert [line for line in server.log_lines() if line["level"] == "error"] == []


@pytest.fixture
def store(_store_server):
    """An empty server, set up as for an app in the stores, with small limits."""
    _store_server.reset()
    return _store_server


@pytest.fixture
def member(store):
    """Makes the players of `store`, which takes none by name alone."""

    def sign_in(external_id):
        body = {"external_id": external_id}
        made = Client(store.url, ADMIN_TOKEN).post("/v1/admin/sessions", body)
        return Client(store.url, made["token"], made["id"])

    return sign_in
