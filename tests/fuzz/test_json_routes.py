"""Schemathesis sends each route good and bad requests, and holds it to the OpenAPI document."""

from collections import Counter
from random import Random

import pytest
import schemathesis
from hypothesis import given
from hypothesis import strategies as st
from schemathesis import GenerationMode
from schemathesis.checks import not_a_server_error
from schemathesis.specs.openapi import checks

from app.api import json_routes
from app.api.json_models import Snapshot
from support.json_client import Api, next_move
from support.live_server import PATIENCE_SECONDS
from support.sampling import sample

ROUTES = [(method, route.path) for route in json_routes.router.routes for method in route.methods]
CHECKS = [
    not_a_server_error,
    checks.status_code_conformance,
    checks.content_type_conformance,
    checks.response_schema_conformance,
]


@pytest.fixture(scope="module")
def document(fuzzed_server):
    with Api(fuzzed_server.url) as api:
        return api.get("/openapi.json").json()


@pytest.fixture(scope="module")
def finished(fuzzed_server):
    with Api(fuzzed_server.url) as api:
        seats, rng = api.game(tokens_needed=1), Random(0)
        while move := next_move(seats, rng):
            move[0].act(move[1]["id"])
        return seats


@pytest.mark.parametrize(("method", "path"), ROUTES)
def test_a_route_answers_as_documented(api, document, finished, method, path):
    operation = schemathesis.openapi.from_dict(document)[path][method]
    cases = st.one_of(operation.as_strategy(generation_mode=mode) for mode in GenerationMode)
    tables = [api.lobby(), api.game(), finished]
    statuses = Counter()

    def call(case, seat, real_code, real_token):
        if real_code and "{code}" in path:
            case.path_parameters = {"code": seat.code}
        headers = {"Authorization": f"Bearer {seat.token}"} if real_token else {}
        response = case.call(str(api.base_url), headers=headers, timeout=PATIENCE_SECONDS)
        statuses[response.status_code] += 1
        case.validate_response(response, checks=CHECKS)

    mostly = st.sampled_from([True, True, True, False])

    @sample(20)
    @given(cases, st.integers(0, 2), st.integers(0, 1), mostly, mostly)
    def fuzz(case, table, seat, real_code, real_token):
        call(case, tables[table][seat], real_code, real_token)

    fuzz()

    assert set(statuses) - {401, 404}


def test_the_document_has_every_field_of_a_snapshot(api):
    assert set(api.game()[0].snapshot()) == set(Snapshot.model_fields)


def test_the_document_says_which_routes_need_a_token(api, document):
    for method, path in ROUTES:
        security = document["paths"][path][method.lower()].get("security", [{}])
        answer = api.request(method, path.format(code=api.lobby(1)[0].code), json={})

        assert (answer.status_code == 401) == ({} not in security), path
