import time

import gevent

from whist.db.watches import Listener, Watch
from whist.store.following import wake_stale_watches


def test_a_nudge_that_comes_just_as_a_wait_runs_out_is_not_lost():
    watch = Watch(Listener(), "token", "game", "player")
    waiting = gevent.spawn(watch.wait, 0.2)
    gevent.sleep(0)
    with gevent.get_hub().loop.timer(0.1) as nudge:
        nudge.start(watch.wake)
        time.sleep(0.3)  # holds up the loop, so that both fall due in one of its turns
        assert waiting.get() is True
    assert watch.wait(0) is False


def test_the_look_for_lost_nudges_wakes_only_those_who_are_behind(backend, ana):
    quiet, changed = ana.create(), ana.create()
    watches = [Watch(backend.listener, "token", game["id"]) for game in (quiet, changed)]
    watches[0].versions, watches[1].versions = ({g["id"]: g["version"]} for g in (quiet, changed))
    ana.move(changed)
    wake_stale_watches(backend)
    assert [watch.wait(0) for watch in watches] == [False, True]
