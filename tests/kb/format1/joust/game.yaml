# A made-up game as release 0.1.0 took it. These files never change.
format: 1
id: joust
name: {en: Joust, ru: Турнир, de: Tjost, fr: Joute}
original: {document: joust.txt, language: en}
sections:
- id: lists
  title: {en: The lists, ru: Ристалище, de: Die Schranken, fr: La lice}
