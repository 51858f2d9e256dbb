"""What is true of the data whatever the rule: separability and the margin. See docs/theory.md."""
