# The original's rule numbers and their lines.
format: 1
rules:
  '1': [8, 29]
  '2': [31, 47]
  '3': [49, 75]
  '4': [77, 87]
  '5': [89, 96]
