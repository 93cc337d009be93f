"""Training and measuring the reader that works from what a check declares."""
