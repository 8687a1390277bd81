"""A hand-in as text, for a browser that cannot save a file.

It is the file, compressed, in base64 between two markers. Unlike JSON, that survives an email or a
school's text box, which may curl quotes, wrap lines, or add a greeting and HTML.
"""

import re
import zlib
from base64 import b64decode, b64encode
from html import unescape

from .record import MOST_BYTES, Damaged, Work, encoded

BEGIN, END = "BEGIN-MEMORY-HAND-IN", "END-MEMORY-HAND-IN"


def as_text(work: Work) -> str:
    """Return the text for a student to copy."""
    code = b64encode(zlib.compress(encoded(work), 9)).decode()
    return " ".join([BEGIN, *re.findall(".{1,30}", code), END])


def pasted_in(content: bytes) -> list[str]:
    """Return what follows each first marker in a file of text or HTML, in UTF-8 or UTF-16."""
    return content.replace(b"\0", b"").decode("latin-1").split(BEGIN)[1:]


def unpacked(pasted: str) -> bytes:
    """Return the file in one item of `pasted_in`, or just enough to show that it is too large.

    >>> [unpacked(each) for each in pasted_in(f"Dear Sir, {as_text({})} Bye".encode())]
    [b'{}\\n']
    """
    code, end, _ = pasted.partition(END)
    letters = re.sub("[^A-Za-z0-9+/=]", "", unescape(re.sub("<[^<>]*>", "", code)))
    unpacker = zlib.decompressobj()
    try:
        content = unpacker.decompress(b64decode(letters), MOST_BYTES + 1)
    except (ValueError, zlib.error):
        content = b""
    if not (end and (unpacker.eof or len(content) > MOST_BYTES)):
        raise Damaged("its text was cut short or changed; ask for all of it again")
    return content
