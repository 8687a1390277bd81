"""What a lesson shows: `pictures`, and the `panels` that a reader operates."""
