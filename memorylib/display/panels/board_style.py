"""How the board looks, in a notebook and in a plain page: it leans on no class of either.

The table brings its own colours, so it is the same in both themes. Its parts have fixed heights,
so that nothing moves during a game. Doubled classes outrank a host's own, hover and focus included.
"""

from functools import cache
from urllib.parse import quote

from ...common.typesetting import face_colour
from ...game.deck_text import RANKS
from ...game.rules import face_name
from ..pictures.cards import BACK, BACK_EDGE, FACE, KNOWN
from ..pictures.marks import DARK
from ..pictures.picture import Picture
from ..pictures.shapes import NAMES, shape

MOST_COLUMNS = 13
GOLD, RED = "#ffd866", "#c01c28"

TABLE = f"""
.ml-board.ml-board {{ container-type:inline-size; width:100%; max-width:860px; margin:0 }}
.ml-board.ml-board.ml-large {{ max-width:1300px }}
.ml-board .ml-table {{ background:radial-gradient(ellipse at 50% 45%, #27705a, #17483a); color:#fff;
  border-radius:14px; padding:12px; gap:0; box-sizing:border-box; overflow:visible; margin:0 }}
.ml-board .ml-table:focus {{ outline:none }}
.ml-table .ml-status.ml-status {{ margin:0; width:100%; color:#fff }}
.ml-table .ml-scores {{ display:flex; justify-content:center; gap:10px }}
.ml-table .ml-score {{ display:flex; align-items:center; justify-content:space-between; gap:6px;
  flex:0 1 200px; height:40px; padding:0 16px; box-sizing:border-box; border-radius:20px;
  background:#0005; color:#fff; font-size:16px; line-height:1.1; position:relative }}
.ml-table .ml-score b {{ font-size:26px; font-variant-numeric:tabular-nums }}
.ml-table .ml-lit {{ background:{GOLD}; color:{DARK}; font-weight:700 }}
.ml-table .ml-lit::after {{ content:""; position:absolute; left:calc(50% - 7px); top:100%;
  border:7px solid transparent; border-top-color:{GOLD}; border-bottom:0 }}
.ml-table .ml-spoken {{ position:absolute; opacity:0 }}
.ml-table .ml-news, .ml-table .ml-line, .ml-table .ml-about {{ display:flex; align-items:center;
  justify-content:center; text-align:center; color:#fff }}
.ml-table .ml-news {{ height:26px; margin-top:10px; font-size:18px; line-height:22px;
  font-weight:700 }}
.ml-table .ml-line {{ height:22px; font-size:14px; line-height:16px }}
.ml-table .ml-hint {{ color:{GOLD}; font-weight:700 }}
.ml-table .ml-about {{ display:block; font-size:13px; line-height:17px; margin-top:6px }}
.ml-table .ml-actions {{ justify-content:center; align-items:center; gap:6px; margin:12px 0 0;
  overflow:visible }}
.ml-board .ml-action.ml-action, .ml-board .ml-quiet.ml-quiet {{ height:36px; min-height:0; margin:0;
  padding:0 14px; border:1px solid #fff7; border-radius:18px; background:#0003; color:#fff;
  font-size:14px; line-height:1; box-shadow:none; cursor:pointer; touch-action:manipulation }}
.ml-board .ml-action.ml-action:hover {{ background:#0007 }}
.ml-board .ml-action.ml-action.ml-due {{ background:{FACE}; color:{DARK} }}
.ml-board .ml-quiet.ml-quiet {{ margin:8px 6px 0 0; border-color:#888; background:none;
  color:var(--jp-ui-font-color1, inherit) }}
.ml-table .ml-typed.ml-typed {{ height:36px; margin:0 0 0 6px; align-items:center }}
.ml-table .ml-typed.ml-typed, .ml-table .ml-typed.ml-typed > :not(input) {{
  color:#fff; font-size:14px }}
.ml-table .ml-typed.ml-typed input {{ height:32px; min-height:0; width:90px; min-width:0;
  padding:0 8px; border:0; border-radius:6px; background:{FACE}; color:{DARK}; font-size:14px }}
.ml-table .ml-typed.ml-typed input::placeholder {{ color:#666 }}
.ml-board .ml-table button:focus:not(:focus-visible) {{ outline:none !important }}
.ml-board .ml-table :is(button, input):focus-visible {{
  outline:3px solid #fff !important; outline-offset:3px }}
.ml-board .ml-settings {{ margin:8px 0 0; padding:8px 12px; border:1px solid #888;
  border-radius:10px }}
.ml-board .ml-coach {{ min-height:380px }}
"""
CARDS = f"""
.ml-board {{ --ml-size:84px; --ml-shape:3/4 }}
.ml-board .ml-crowded {{ --ml-size:62px; --ml-shape:4/5 }}
.ml-board.ml-large .ml-felt {{ --ml-size:120px }}
.ml-board .ml-felt.ml-felt {{ --ml-columns:var(--ml-wide); --ml-gap:8px;
  gap:var(--ml-gap) !important; --ml-card:min(var(--ml-size),
    (100cqi - 24px + var(--ml-gap)) / var(--ml-columns) - var(--ml-gap));
  grid-template-columns:repeat(var(--ml-columns), var(--ml-card)); justify-content:center;
  width:100%; margin:4px 0 0; overflow:visible }}
.ml-felt .ml-card.ml-card {{ width:100% !important; min-width:0; height:auto; min-height:0;
  aspect-ratio:var(--ml-shape); margin:0; padding:0; box-sizing:border-box; overflow:hidden;
  border:2px solid {BACK_EDGE}; border-radius:10%/8%; color:#fff; cursor:pointer;
  font-size:max(15px, var(--ml-card) * .28); font-weight:600; line-height:1.2; white-space:nowrap;
  text-overflow:clip; touch-action:manipulation; user-select:none; box-shadow:0 2px 4px #0006;
  background:radial-gradient(circle closest-side, {BACK} 74%, {BACK_EDGE} 76% 78%, #0000 80%),
    repeating-linear-gradient(45deg, #fff1 0 3px, #0000 3px 8px),
    repeating-linear-gradient(-45deg, #fff1 0 3px, #0000 3px 8px) {BACK} }}
@media (hover:hover) {{ .ml-felt .ml-card.ml-card:not(.ml-taken):hover {{ border-color:{GOLD} }} }}
.ml-felt .ml-card.ml-card.ml-faced {{ display:flex; align-items:flex-end; justify-content:center;
  padding-bottom:6%; color:{DARK}; font-size:max(12px, var(--ml-card) * .18); letter-spacing:-.03em;
  background:var(--ml-face) no-repeat 50% 22% / 70% {FACE}; border-color:{FACE} }}
.ml-felt.ml-crowded .ml-card.ml-card.ml-faced {{ font-weight:400 }}
.ml-felt .ml-card.ml-card.ml-turned {{ box-shadow:0 0 0 3px #f08a3c; animation:ml-turn .18s }}
.ml-felt .ml-card.ml-card.ml-won {{ box-shadow:0 0 0 3px {GOLD}, 0 0 16px 4px {GOLD} }}
.ml-felt .ml-card.ml-card.ml-known {{ background:var(--ml-face) no-repeat 50% 30% / 46% {KNOWN};
  border:2px dashed {BACK} }}
.ml-felt .ml-card.ml-card.ml-taken {{ background:#0001; border:2px dotted #fff3; box-shadow:none;
  color:transparent; font-size:12px; font-weight:400; white-space:normal; cursor:default }}
.ml-felt .ml-card.ml-card.ml-taken.ml-faced {{ border-style:solid; opacity:.45;
  background:var(--ml-face) no-repeat 50% / 70% {FACE} }}
@keyframes ml-turn {{ from {{ transform:scaleX(.1) }} }}
@media (prefers-reduced-motion) {{ .ml-felt .ml-card {{ animation:none !important }} }}
"""
PLAYING_CARDS = f"""
.ml-felt .ml-card.ml-card.ml-faced.ml-playing {{ position:relative; justify-content:flex-start;
  padding:0 0 2px 2px; font-size:12px; font-weight:400; line-height:1; color:#555;
  --ml-face:none }}
.ml-playing::before, .ml-playing::after {{ position:absolute; color:var(--ml-ink); line-height:1 }}
.ml-playing::before {{ content:var(--ml-rank); left:7%; top:5%;
  font:700 calc(var(--ml-card) * .42)/1 sans-serif; letter-spacing:-.08em }}
.ml-playing::after {{ content:var(--ml-suit); right:3%; bottom:2%;
  font-size:calc(var(--ml-card) * .52) }}
.ml-felt .ml-card.ml-card.ml-faced.ml-playing.ml-taken {{ color:transparent }}
.ml-spades {{ --ml-suit:"\\2660\\fe0e"; --ml-ink:{DARK} }}
.ml-clubs {{ --ml-suit:"\\2663\\fe0e"; --ml-ink:{DARK} }}
.ml-hearts {{ --ml-suit:"\\2665\\fe0e"; --ml-ink:{RED} }}
.ml-diamonds {{ --ml-suit:"\\2666\\fe0e"; --ml-ink:{RED} }}
"""
NARROW = """
@container (max-width:740px) {
  .ml-board .ml-felt.ml-felt { --ml-columns:var(--ml-medium); --ml-gap:6px }
  .ml-board .ml-coach { min-height:440px } }
@container (max-width:680px) { .ml-table .ml-news { height:44px; font-size:17px } }
@container (max-width:560px) {
  .ml-board .ml-felt.ml-felt { --ml-columns:var(--ml-narrow) }
  .ml-table .ml-score { padding:0 12px; font-size:14px }
  .ml-table .ml-line { height:32px }
  .ml-board .ml-action.ml-action { height:40px; padding:0 11px }
  .ml-notes :is(th, td) { padding-inline:4px !important }
  .ml-board .ml-coach { min-height:580px } }
@container (max-width:345px) {
  .ml-board .ml-felt.ml-felt { --ml-gap:4px }
  .ml-table .ml-news { height:54px; font-size:15px; line-height:18px }
  .ml-board .ml-action.ml-action { padding:0 9px; font-size:13px }
  .ml-board .ml-coach { min-height:660px } }
"""


@cache
def style_sheet() -> str:
    """Return the board's styles, with a class for each picture and for each width of grid."""
    rules = [
        f".ml-{width}-{columns} {{ --ml-{width}:{columns} }}"
        for width in ("wide", "medium", "narrow")
        for columns in range(1, MOST_COLUMNS + 1)
    ]
    for index in range(len(NAMES)):
        drawing = Picture(44, 44, "", [shape(index, 22, 22, 40, face_colour(face_name(index)))])
        image = f'url("data:image/svg+xml,{quote(drawing.svg(), safe=" ,=:/;")}")'
        rules.append(f".ml-face-{index} {{ --ml-face:{image} }}")
    rules += [f'.ml-rank-{rank} {{ --ml-rank:"{rank}" }}' for rank in RANKS]
    return f"<style>{TABLE}{CARDS}{PLAYING_CARDS}{NARROW}{''.join(rules)}</style>"
