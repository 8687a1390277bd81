from . import chance


def figures():
    return {"3/13": chance(8, 3, "match")}
