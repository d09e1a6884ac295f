"""Starting a game for the operator's own users."""

from sqlalchemy import Connection

from whist.backend import Backend
from whist.bots import LEVELS
from whist.errors import InvalidRequest, Refusal
from whist.store.changes import announce, choose, in_transaction, read_game, store
from whist.store.company import blocks_among, lock_people
from whist.store.idempotency import KeyedRequest
from whist.store.joining import Seated, draw, require_room
from whist.table.opening import GameRequest, open_hostless
from whist.table.play import let_server_move
from whist.table.seats import Person
from whist.table.table import Table


def start_game(backend: Backend, request: GameRequest, keyed: KeyedRequest) -> Seated:
    def attempt(connection: Connection) -> Table | str:
        if game_id := keyed.recall(connection):
            return game_id
        table = open_hostless(request, _people(backend, connection, request), draw(connection))
        let_server_move(table, choose)
        store(backend, connection, table)
        keyed.remember(connection, table.id)
        return table

    made = in_transaction(backend, attempt)
    if isinstance(made, str):
        return Seated(read_game(backend, None, made), is_new=False)
    announce(backend, made)
    return Seated(made, is_new=True)


def _people(backend: Backend, connection: Connection, request: GameRequest) -> dict[str, Person]:
    """The operator's games keep bans, blocks and the limit on unfinished games, like any other."""
    found, people = lock_people(connection, set(request.seats) - LEVELS.keys()), {}
    for number, choice in enumerate(request.seats):
        if choice in LEVELS:
            continue
        if choice not in found:
            raise InvalidRequest((f"seats.{number}", "There is no player with this id."))
        if choice in people:
            raise InvalidRequest((f"seats.{number}", "Name each player once."))
        if (person := found[choice]) is None:
            raise Refusal("banned", f"The player at seat {number} is banned.", player_id=choice)
        require_room(backend, connection, choice, f"The player at seat {number} is")
        people[choice] = person
    if not people:
        raise InvalidRequest(("seats", "Name at least one player."))
    if pairs := blocks_among(connection, people):
        first, second = sorted(map(request.seats.index, pairs[0]))
        raise Refusal("blocked", f"A block keeps the players at seats {first} and {second} apart.")
    return people
