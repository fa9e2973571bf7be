from importlib import import_module
from pkgutil import walk_packages
from typing import get_args

from app import tables
from app.api.pages.commands import Message, Request
from app.tables.changes import Command
from app.tables.crowd import Shout
from app.tables.pencilling import PencilIn, PencilLast, Propose, Saying


def test_every_command_and_request_is_a_message_that_the_socket_reads():
    for module in walk_packages(tables.__path__, "app.tables."):
        import_module(module.name)

    sayings = {*Saying.__subclasses__(), *PencilIn.__subclasses__()} - {PencilLast, Propose}
    known = {
        *Command.__subclasses__(),
        *Request.__subclasses__(),
        *sayings,
        *Shout.__subclasses__(),
    }
    assert known == set(get_args(Message))
