from prometheus_client.parser import text_string_to_metric_families

from tests.support.clients import Client, register
from tests.support.servers import eventually


def test_metrics_add_up_over_workers_with_bounded_labels(serve, database_url):
    # Not forked, since the sums depend on the order in which a server loads its parts.
    server = serve(DATABASE_URL=database_url, WHIST_WORKERS=2, forked=False)

    def read():
        families = text_string_to_metric_families(Client(server.url).get("/metrics").decode())
        samples = (sample for family in families for sample in family.samples)
        return {
            (s.name, *(value for _, value in sorted(s.labels.items()))): s.value for s in samples
        }

    ana = register(server)
    game = ana.finish(ana.create("me", "easy", "easy", rules={"schedule": [8, 8]}))
    for number in range(3):
        ana.send("GET", f"/unknown/{number}")
    with ana.stream(ana.create(turn_seconds=1)):
        assert read()["whist_waiting_clients", "stream"] == 1
        eventually(lambda: read().get(("whist_clock_lag_seconds_count",)) == 2)

    metrics = read()
    assert metrics["whist_requests_total", "playCard", "201"] == 16
    assert metrics["whist_request_seconds_count", "makeBid"] == 2
    assert metrics["whist_requests_total", "other", "404"] == 3
    assert (metrics["whist_moves_total", "person"], metrics["whist_moves_total", "auto"]) == (18, 2)
    assert metrics["whist_moves_total", "bot"] >= 36
    assert (
        metrics["whist_pool_connections", "idle"] + metrics["whist_pool_connections", "busy"] >= 1
    )
    assert game["id"] not in str(metrics)
