from agon_bot import View


def choose(view: View, moves: list[str]) -> str:
    assert view["seat"] in (0, 1) and view["game"]["type"] == "nim"
    assert view["options"] == {"bold": True}
    assert all({"event", "seat", "move"} <= event.keys() for event in view["history"])
    return moves[-1] if view["rows"] else ""
