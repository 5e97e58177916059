"""The OpenAPI description, held against the server."""

import functools
import json
import re

import jsonschema

from web import Client, WebTest


def strict(part):
    """The published schemas allow for later members. These refuse any that they do not describe."""
    return {"additionalProperties": False, **part} if "properties" in part and "type" in part else part


def pointed_at(schema, pointer):
    return functools.reduce(dict.get, pointer.split("/")[1:], schema)


def inlined(part, whole):
    """A part of a schema, without references to the rest."""
    if isinstance(part, list):
        return [inlined(each, whole) for each in part]
    if not isinstance(part, dict):
        return part
    if "$ref" in part:
        return inlined(pointed_at(whole, part["$ref"]), whole)
    return {key: inlined(value, whole) for key, value in part.items()}


class Description(WebTest):
    def setUp(self):
        super().setUp()
        self.world.add_group("Alpha", "Drone", 10, 1)
        self.begin()
        self.serve("body_bytes = 1000\n[limits]\nrace_letters = 30")
        self.document = json.loads(self.visitor().get("/api/openapi.json").body, object_hook=strict)
        self.operations = {(method.upper(), path): operation for path, item in self.document["paths"].items()
                           for method, operation in item.items() if method != "parameters"}
        self.seen = set()

    def resolved(self, part):
        """With its references replaced by what they name."""
        if isinstance(part, list):
            return [self.resolved(each) for each in part]
        if not isinstance(part, dict):
            return part
        if part.get("$ref", "").startswith("#/components/"):
            kind, name = part["$ref"].split("/")[2:]
            return self.resolved(self.document["components"][kind][name])
        if "$ref" in part:
            file, _, pointer = part["$ref"].partition("#")
            whole = json.loads(self.visitor().get(f"/api/{file}").body, object_hook=strict)
            return inlined(pointed_at(whole, pointer), whole) if pointer else whole
        return {key: self.resolved(value) for key, value in part.items()}

    def fits(self, client, method, path, status, query="", body=None):
        reply = client.ask(method, path.format(game="demo", number=1, deed="refuse") + query, body)
        self.assertEqual(reply.status, status, f"{path}{query}: {reply.text}")
        operation = self.resolved(self.operations[method, path])
        response = operation["responses"][str(status)]
        kind = reply.headers.get_content_type()
        jsonschema.Draft202012Validator(response["content"][kind]["schema"]).validate(
            reply.json if kind == "application/json" else reply.text)
        if status != 200:
            self.assertRegex(response["description"], rf"[:,] {reply.json['code']}[,.]")
        self.assertLessEqual(set(re.findall(r"(\w+)=", query)),
                             {parameter["name"] for parameter in operation.get("parameters", [])})
        self.seen.add((method, path, status))

    def test_it_has_the_servers_routes_and_no_others(self):
        routes = [line.split()[:3] for line in self.host.run("galaxy-web", "--routes").splitlines()]
        self.assertEqual({key: "program" if operation.get("security", self.document["security"]) else "anybody"
                          for key, operation in self.operations.items()},
                         {(method, path): audience for method, path, audience in routes
                          if path.startswith("/api/") or path == "/health"})
        for schema in self.resolved(self.document)["components"]["schemas"].values():
            jsonschema.Draft202012Validator.check_schema(schema)

    def test_real_answers_fit_it(self):
        alpha, game = self.program("Alpha"), "/api/games/{game}/"
        self.turns()
        self.host.admin("create", "next", "--description", "Soon")
        self.host.attempt("galaxy-turn")
        for method, path in self.operations:
            if "{game}" not in path:
                self.fits(self.visitor(), method, path, 200)
            else:
                self.fits(Client(self.server, "guess"), method, path, 401)
        for route, status, query in (("state", 200, ""), ("report", 200, ""), ("report", 200, "?turn=0&format=text"),
                                     ("report", 400, "?turn=7")):
            self.fits(alpha, "GET", game + route, status, query)
        for route in ("check", "order", "finish", "unfinish"):
            example = self.resolved(self.operations["POST", game + route])["requestBody"]["content"]["text/plain"]
            for status, query, body in ((200, "?turn=1", example["example"] + "Z\nF\nC\nK 9"), (200, "?turn=2", "K 9"),
                                        (409, "?turn=0", ""), (409, "?turn=1&position=old", ""),
                                        (400, "?turn=1", b"\xff"), (413, "?turn=1", "A" * 1001)):
                self.fits(alpha, "POST", game + route, status, query, body)
        self.fits(alpha, "POST", game + "check", 200, body="@ SCOUT Drone")
        text = self.operations["POST", game + "treaties"]["requestBody"]["content"]["text/plain"]["example"]
        for status, query in (200, "?to=Beta,Gamma&turn=1"), (400, "?to=Nobody"), (409, "?to=Beta&position=old"):
            self.fits(alpha, "POST", game + "treaties", status, query, text)
        self.fits(alpha, "GET", game + "treaties", 200)
        for status, query in (409, "?turn=0"), (200, ""), (400, ""):
            self.fits(alpha, "POST", game + "treaties/{number}/{deed}", status, query)
        battle = self.operations["POST", game + "simulate"]["requestBody"]["content"]["text/plain"]["example"]
        self.fits(alpha, "POST", game + "simulate", 200, body=battle)
        self.fits(alpha, "POST", game + "simulate", 400)
        self.assertEqual({(method, path) for method, path, status in self.seen if status == 200}, set(self.operations))
        for _ in range(30):
            alpha.post("/api/games/demo/finish")
        self.fits(alpha, "POST", game + "finish", 429)
        self.host.admin("ban", "alpha@example.org")
        self.fits(alpha, "POST", game + "check", 403)
        self.server.restart("2040-01-01T00:00:00Z")
        self.fits(self.visitor(), "GET", "/health", 503)
