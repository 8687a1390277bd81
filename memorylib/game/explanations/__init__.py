"""Values explained case by case: a `derivation`, its `wording` and its `layout`."""
