"""Text recognition: a picture of a page as words and rules, for the PDF reader to lay out."""
