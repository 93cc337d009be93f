# English as players type it.
format: 1
articles: >-
  a an the his her its their your my our of some s
small_words: >-
  i me we us you he him she it they them this that these those there am is are was be been has have had do does did m
  ve re ll d t don doesn isn to in on at by for from with without into as and or but if then so now also too only just
  not no what how about instead when same case
conjunction: and
numbers: {0: "zero, nil", 1: "one, single", 2: "two, couple", 3: three, 4: four, 5: five, 6: six, 7: seven, 8: eight, 9: nine,
  10: ten, 11: eleven, 12: "twelve, dozen", 13: thirteen, 14: fourteen, 15: fifteen, 16: sixteen, 17: seventeen, 18: eighteen,
  19: nineteen, 20: twenty, 21: twenty one, 22: twenty two, 23: twenty three, 24: twenty four, 25: twenty five, 26: twenty six,
  30: thirty, 40: forty, 45: forty five, 50: fifty, 60: sixty, 70: seventy, 80: eighty, 90: ninety, 100: "hundred, one hundred"}
faces: {1: ones, 2: twos, 3: threes, 4: fours, 5: fives, 6: sixes}
