"""Data in, picture out. A picture is a list of `marks`; nothing here has a control."""
