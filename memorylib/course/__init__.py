"""The course's exercises, their marking, and the reader's files. No drawing, and no controls."""
