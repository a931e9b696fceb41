from functools import partial

from companion_api.server import command
from tests.toy.api import WITH_PEBBLES

command.create_app = partial(command.create_app, games=WITH_PEBBLES)
command.main()
