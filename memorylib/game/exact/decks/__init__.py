"""Values card by card, for any deck, and for play that the three moves leave out.

`deck` is the public class, `layouts` encodes what lies on the table, `flips` defines the value of
each flip, and `layout_tables` computes those values quickly for a whole deck.
"""
